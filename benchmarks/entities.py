"""From tables to entities, beside Splink.

    python benchmarks/entities.py DATA {blocking,labels,no-labels} [--set KEY.PATH=VALUE]

`labels` trains on each people benchmark's labels and times `er resolve`. `no-labels` starts from
none, and then answers the queue of `er label` from the true entities. Splink's threshold is the
best of several on the reported split, which favours it; ours never sees that split.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx
import pandas as pd
from entity_runs import er, pairwise, python, read_truth
from markdown_tables import header, row

from er_core.blocking import candidates
from er_core.job import load_job
from er_core.records import pair_names, read_pairs, read_table
from er_core.records.pairs import with_ids
from er_core.workflows.inputs.loading import load_tables

PEOPLE = ("historical-people", "febrl4")
SPLITS = ("train", "valid", "test")
DEFAULTS = ("matcher.transformer=never", "matcher.context=false", "debias.max_rounds=0")


def blocking(options, _work):
    columns = "Pairs", "Matches kept", "Pairs, trimmed", "Matches kept, trimmed"
    header("Blocking", "Benchmark", "Candidates a record", *columns)
    for path in sorted(options.data.glob("*/job.yaml")):
        tables = load_tables(job := load_job(path))
        files, cells = [path.parent / f"{split}.csv" for split in SPLITS], []
        for trimmed in (False, True):
            pairs = candidates(tables, job.candidates, trimmed=trimmed)
            if path.parent.name in PEOPLE:
                kept = joined(with_ids(pairs, tables.sources), read_truth(*files))
            else:
                labels = pd.concat(read_pairs(file, tables) for file in files)
                matches = pair_names(labels[labels["label"] == 1]).drop_duplicates()
                kept = f"{matches.isin(pair_names(pairs)).mean():.2%}"
            cells += [f"{len(pairs):,}", kept]
        row([path.parent.name, job.candidates, *cells])


def joined(pairs, truth):
    """The share of matches that true candidates join, and that are candidates themselves."""
    true = pairs[pairs["left_id"].map(truth) == pairs["right_id"].map(truth)]
    graph = nx.from_pandas_edgelist(true, "left_id", "right_id")
    reached = sum(len(part) * (len(part) - 1) for part in nx.connected_components(graph))
    total = sum(size * (size - 1) for size in truth.value_counts())
    return f"{reached / total:.2%} joined, {2 * len(true) / total:.2%} directly"


def ours(options, folder, work, label, *settings):
    settings = [f"--set={setting}" for setting in (*DEFAULTS, *options.set, *settings)]
    job, model, out = folder / "job.yaml", work / "model", work / "entities.csv"
    training = er("train", job, "--out", model, *settings)
    out.unlink(missing_ok=True)
    resolving = er("resolve", job, "--model", model, "--out", out, *settings)
    figures = pairwise(out, read_truth(folder / f"{options.split}.csv"))
    row([folder.name, label, *(f"{figure:.2f}" for figure in figures), training, resolving])
    return settings


def splink(options, folder, work, label, *flags):
    (out := work / label).mkdir()
    python(Path(__file__).with_name("splink_runs.py"), folder, out, *flags)
    truth = read_truth(folder / f"{options.split}.csv")
    figures = max(pairwise(path, truth) for path in out.glob("*.csv"))
    wall, cpu = json.loads((out / "seconds.json").read_text())
    cost = f"{wall:.1f} s ({cpu:.1f} s CPU), with training"
    row([folder.name, label, *(f"{figure:.2f}" for figure in figures), "", cost])


def table(title):
    header(title, "Benchmark", "Run", "Pairwise F1", "Precision", "Recall", "Train", "Resolve")


def labels(options, work):
    table("With the training labels")
    for name in PEOPLE:
        (here := work / name).mkdir()
        ours(options, options.data / name, here, "er")
        splink(options, options.data / name, here, "Splink", "--labels")
        if name == PEOPLE[0]:
            splink(
                options,
                options.data / name,
                here,
                "Splink, tutorial",
                "--labels",
                "--setup=tutorial",
            )


def no_labels(options, work):
    table("Without labels")
    folder = options.data / PEOPLE[0]
    unlabelled = "labels=null", f"answers={work / 'answers.csv'}"
    settings = ours(options, folder, work, "er", *unlabelled)
    asking = "label", folder / "job.yaml", "--model", work / "model", *settings
    er(*asking, "--count", 300, "--out", sheet := work / "sheet.csv")
    truth, queue = read_truth(*(folder / f"{split}.csv" for split in SPLITS)), read_table(sheet)
    same = queue["left_id"].map(truth) == queue["right_id"].map(truth)
    queue.assign(label=same.astype(int)).to_csv(sheet, index=False)
    er(*asking, "--answers", sheet)
    ours(options, folder, work, f"er, after {len(queue)} answers", *unlabelled)
    splink(options, folder, work, "Splink")
    splink(options, folder, work, "Splink, tutorial", "--setup=tutorial")


def main():
    parts = {"blocking": blocking, "labels": labels, "no-labels": no_labels}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the benchmarks' folders")
    parser.add_argument("part", choices=parts)
    parser.add_argument("--split", choices=("valid", "test"), default="test")
    parser.add_argument("--set", action="append", default=[], help="key.path=value, for every job")
    parser.add_argument("--keep", type=Path, help="a new folder to leave the models and results in")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        (work := (options.keep or Path(scratch)).absolute()).mkdir(exist_ok=True)
        parts[options.part](options, work)


if __name__ == "__main__":
    main()
