"""Pairwise F1 from raw tables, with no labels and with 100 answers, beside other tools.

    python benchmarks/whole_tables.py FOLDER... [--seeds 3] [--batches 5] [--wrong 0.05]
        [--rivals PYTHON]

A folder has a CSV for each source, with an `id` column, and truth.csv (`source,id,entity`); or it
is a benchmark with a job file and entity labels. Each goes through `er init`, `er train` and
`er resolve` with no setting touched but the seed. The truth answers `er label`, 20 pairs at a time.
With an interpreter that has Splink, GoldenMatch and Polars, --rivals adds their figures.
"""

import argparse
import io
import logging
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from markdown_tables import header, row
from plain_tfidf import plain_tfidf

from er_core.cli.app import app
from er_core.job import load_job
from er_core.records import read_table

BATCH = 20
SET_UP_FOR_SPLINK = ("historical-people", "febrl4")
RIVALS_SECONDS = 900


def er(*arguments):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        app(list(map(str, arguments)), standalone_mode=False)


def read_folder(folder):
    """The tables, and the true entity of each `source:id`."""
    if (folder / "truth.csv").exists():
        files = sorted(path for path in folder.glob("*.csv") if path.name != "truth.csv")
        truth = read_table(folder / "truth.csv")
    else:
        sources = load_job(folder / "job.yaml").sources
        files = [source.table for source in sources.values()]
        truth = pd.concat(read_table(folder / f"{s}.csv") for s in ("train", "valid", "test"))
        names = {name: source.table.stem for name, source in sources.items()}
        truth["source"] = truth["source"].map(names) if len(files) > 1 else files[0].stem
    return files, truth.set_index(truth["source"] + ":" + truth["id"])["entity"]


def keys(frame, files, side=""):
    """A job of one table calls its source `left`, and may leave it out."""
    return (frame[f"{side}source"] if len(files) > 1 else files[0].stem) + ":" + frame[f"{side}id"]


def f1(found, truth):
    """In percent. It is 100 if there is no pair to find and none is found."""
    both = pd.DataFrame({"found": found[truth.index], "true": truth})
    right, claimed, true = ((n * (n - 1)).sum() for n in map(both.value_counts, (None, *both)))
    return 200 * right / (claimed + true) if claimed + true else 100.0


def ours(files, truth, seed, options, work):
    """The F1 before any answer and after each batch."""
    job, model, setting = work / "job.yaml", work / "model", f"--set=seed={seed}"
    er("init", *files, "--out", job)
    total = BATCH * options.batches
    wrong = np.random.default_rng(seed).permutation(total) < options.wrong * total
    figures = []
    for batch in range(options.batches + 1):
        if batch:
            path = work / f"batch-{batch}.csv"
            er("label", job, "--model", model, "--count", BATCH, "--out", path, setting)
            sheet = read_table(path)
            left, right = (truth[keys(sheet, files, s)].to_numpy() for s in ("left_", "right_"))
            labels = (left == right) ^ wrong[BATCH * (batch - 1) :][: len(sheet)]
            sheet.assign(label=labels.astype(int)).to_csv(path, index=False)
            er("label", job, "--model", model, "--answers", path)
        er("train", job, "--out", model, setting)
        er("resolve", job, "--model", model, "--out", out := work / f"entities-{batch}.csv")
        entities = read_table(out)
        figures.append(f1(entities["entity_id"].set_axis(keys(entities, files)), truth))
    return figures


def rivals(folder, files, truth, python, work):
    """GoldenMatch's F1 in its better mode, and Splink's at its best threshold, without labels."""

    def ran(script, *arguments):
        command = [python, Path(__file__).with_name(script), *arguments]
        try:
            done = subprocess.run(command, capture_output=True, timeout=RIVALS_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            return False
        return not done.returncode

    figures = [
        f1(pd.read_csv(work / mode, index_col="key")["entity_id"], truth)
        for mode in ["stack"] + ["link"] * (len(files) == 2)
        if ran("goldenmatch_runs.py", mode, work / mode, *files)
    ]
    cells = [f"{max(figures):.1f}" if figures else "failed", "-"]
    if folder.name in SET_UP_FOR_SPLINK and ran("splink_runs.py", folder, work):
        by_id = truth.set_axis(truth.index.str.split(":", n=1).str[1])
        found = (read_table(path).set_index("id")["entity_id"] for path in work.glob("*.csv"))
        cells[1] = f"{max(f1(entities, by_id) for entities in found):.1f}"
    return cells


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--batches", type=int, default=5)
    parser.add_argument("--wrong", type=float, default=0, help="The share of wrong answers.")
    parser.add_argument("--rivals", metavar="PYTHON", help="The interpreter that runs them.")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    answers = [f"{BATCH * (n + 1)} answers" for n in range(options.batches)]
    others = ["GoldenMatch", "Splink"] if options.rivals else []
    header("", "Set", "Plain TF-IDF", "No labels", *answers, "Largest fall in a batch", *others)
    for folder in options.folders:
        files, truth = read_folder(folder)
        runs = []
        for seed in range(options.seeds):
            with TemporaryDirectory() as work:
                runs.append(ours(files, truth, seed, options, Path(work)))
        figures = [f1(plain_tfidf(files), truth), *np.mean(runs, axis=0)]
        fall = abs(np.diff(runs).min(initial=0))
        with TemporaryDirectory() as work:
            theirs = rivals(folder, files, truth, options.rivals, Path(work)) if others else []
        row([folder.name, *(f"{figure:.1f}" for figure in (*figures, fall)), *theirs])


if __name__ == "__main__":
    main()
