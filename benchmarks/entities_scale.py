"""What `er resolve` takes on large tables: as one process, and step by step as the DAG's tasks.

    python benchmarks/entities_scale.py [RECORDS...] [--kind people|firms] [--tables FOLDER]
        [--model DIR] [--only whole|steps]

The tables come from generated_tables.py, and are kept in FOLDER if one is given. The model is
trained on them with no labels, unless one is given. Each row is a process, imports included, and
its memory is its peak resident size, with the mapped pages that it touched. Disk is the most that
the run's folder held. The steps are those of the DAG without the database, so `cluster` writes
the file; one task takes all of a step's parts or shards.
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from entity_runs import er, pairwise, python, read_truth
from markdown_tables import header, row

STEPS = ("block", "search", "shards", "score", "cluster")


def run_step(step, work):
    from er_core.job import load_job
    from er_core.matching import load_model
    from er_core.output import replacing, write_frame
    from er_core.records.mapped import set_aside
    from er_core.resolving.clustering import find_entities
    from er_core.workflows import artifacts
    from er_core.workflows.inputs.current import Inputs
    from er_core.workflows.inputs.loading import load_tables
    from er_core.workflows.resolve import frozen
    from er_core.workflows.resolve.candidates import Candidates
    from er_core.workflows.serving.bound_model import BoundModel

    job, model, run = load_job(work / "job.yaml"), load_model(work / "model"), str(work / "run")
    candidates = Candidates(run)
    if step == "block":
        inputs = Inputs(job, "", set_aside(load_tables(job)), {}, {})
        bound = BoundModel.to_tables(model, job, inputs.tables)
        artifacts.write_json(f"{run}/spellings.json", bound.model.spellings)
        candidates.index(bound)
        frozen.freeze(run, inputs, bound)
        return
    bound = BoundModel.to_spellings(model, job, artifacts.read_json(f"{run}/spellings.json"))
    if step == "search":
        candidates.search(range(candidates.part_count))
    elif step == "shards":
        candidates.cut()
    elif step == "score":
        with frozen.shard_scorer(run, bound) as score_rows:
            candidates.score(score_rows)
    else:
        bound = bound.with_tables(frozen.frozen_inputs(run, job, "").tables)
        scored, threshold = candidates.scored, bound.threshold
        found = find_entities(bound.tuned_job, bound.tables, scored, threshold=threshold)
        with replacing(work / "steps.csv") as file:
            write_frame(file, found.members)


def measure(records, name, folder, command, *arguments):
    """Run a command and print its row, looking at the folder's size as it goes."""
    most, done = 0, False
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(command, *arguments)
        while not done:
            done = bool(wait([running], 0.25).done)
            with suppress(FileNotFoundError):
                most = max(most, sum(file.stat().st_size for file in folder.rglob("*")))
    cost = running.result()
    seconds = (f"{cost.wall:.1f} s", f"{cost.cpu:.1f} s")
    row([f"{records:,}", name, *seconds, f"{cost.gigabytes:.2f} GB", f"{most / 1e9:.2f} GB"])


def at_size(records, options, work):
    """Print the rows of one size, and return its files of entities and of the truth."""
    folder = (options.tables or work).absolute() / f"{options.kind}-{records}"
    if not folder.exists():
        python(Path(__file__).with_name("generated_tables.py"), options.kind, records, folder)
    job, model, temporary = work / "job.yaml", work / "model", work / "temporary"
    temporary.mkdir()
    environ["TMPDIR"] = str(temporary)
    tables = sorted(set(folder.glob("*.csv")) - {folder / "entities.csv"})
    measure(records, "`er init`", temporary, er, "init", *tables, "--out", job)
    if options.model:
        model.symlink_to(options.model.absolute())
    else:
        measure(records, "`er train`", temporary, er, "train", job, "--out", model)
    files = []
    if options.only != "steps":
        files.append(out := work / "whole.csv")
        command = "resolve", job, "--model", model, "--out", out
        measure(records, "`er resolve --out`", temporary, er, *command)
    if options.only != "whole":
        files.append(work / "steps.csv")
        for step in STEPS:
            measure(records, f"`{step}`", work / "run", python, __file__, "--step", step, work)
    return files, folder / "entities.csv"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=int, nargs="*", default=[500_000])
    parser.add_argument("--kind", choices=["people", "firms"], default="people")
    parser.add_argument("--tables", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--only", choices=["whole", "steps"])
    options = parser.parse_args()
    header("", "Records", "Step", "Time", "Processor", "Memory", "Disk")
    with TemporaryDirectory() as scratch:
        results = {}
        for records in options.records:
            (work := Path(scratch, str(records))).mkdir()
            results[records] = at_size(records, options, work)
        # Only now, since a new process begins with the memory of the one that starts it.
        for records, (files, truth) in results.items():
            assert files[0].read_bytes() == files[-1].read_bytes(), "the steps gave other entities"
            print(f"\nPairwise F1 of {records:,}: {pairwise(files[0], read_truth(truth))[0]:.2f}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--step"]:
        run_step(sys.argv[2], Path(sys.argv[3]))
    else:
        main()
