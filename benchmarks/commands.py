"""Every command and DAG, timed on generated people at several sizes.

    python benchmarks/commands.py [RECORDS...] [--no-dags]

The two tables hold RECORDS between them. Models are trees with context, without debiasing rounds.
Each command is a new process, so its time includes Python's imports.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path

from entity_runs import er
from markdown_tables import print_table
from stream_rig import own_stack

from er_core.job import load_job
from er_core.local import walkthrough
from er_core.local.people import write_demo_job
from er_core.records import read_table
from er_core.store import connect
from er_core.streaming import Broker

JOB = {"matcher": {"transformer": "never"}, "debias": {"max_rounds": 0}, "schedule": None}


def commands(job):
    """A name and the arguments of each command, in an order in which they can run."""
    here = job.parent
    model, scores, pairs = ("--model", here / "model"), here / "scores.csv", here / "test.csv"
    pair = read_table(pairs).iloc[0]
    yield "--help", ["--help"]
    yield "init", ["init", here / "left.csv", here / "right.csv", "--out", here / "new.yaml"]
    yield "train --out", ["train", job, "--out", here / "model"]
    yield "score --no-context", ["score", job, pairs, *model, "--out", scores, "--no-context"]
    yield "score", ["score", job, pairs, *model, "--out", scores]
    yield "explain", ["explain", job, pair["left_id"], pair["right_id"], *model]
    yield "audit", ["audit", scores]
    yield "rank", ["rank", scores, "--top-k", 20]
    yield "label", ["label", job, *model, "--out", here / "sheet.csv"]
    yield "resolve --out", ["resolve", job, *model, "--out", here / "entities.out.csv"]
    yield "train", ["train", job, "--set", "promotion=manual"]
    yield "promote, the first model", ["promote", job]
    yield "send", ["send", job, pairs]
    yield "drain", ["drain", job, "--idle-seconds", 0]
    yield "resolve", ["resolve", job]
    yield "resolve, again", ["resolve", job]
    er("train", job, "--set", "promotion=manual", "--set", "seed=1")
    yield "promote, rescoring", ["promote", job]
    yield "replay", ["replay", job]
    yield "sql", ["sql", "SELECT * FROM er.entities"]


def dags(stack, job_file):
    """A name and the seconds of each DAG, from its trigger or first message to its end."""
    job = load_job(job_file)
    began = time.monotonic()
    walkthrough.run_debias_dag(stack, job, {"seed": 2})
    yield "er_debias", time.monotonic() - began
    began = time.monotonic()
    with stack.airflow.api() as api:
        assert api.follow(api.trigger(f"er_resolve_{job.name}", {})) == "success"
    yield "er_resolve", time.monotonic() - began
    engine, began = connect(stack.database_url), time.monotonic()
    er("send", job_file, job.labels.valid)
    with Broker(stack.kafka.client_config) as broker:
        walkthrough.wait_until_drained(engine, broker, job)
    yield "er_stream, from `er send`", time.monotonic() - began
    engine.dispose()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=int, nargs="*", default=[1000, 100_000])
    parser.add_argument("--dags", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    rows = defaultdict(list)
    with own_stack() as (stack, folder):
        jobs = [
            write_demo_job(Path(folder, f"n{n}"), entities=n // 2, settings=JOB | {"name": f"n{n}"})
            for n in options.records
        ]
        stack.up(airflow=False)
        for job in jobs:
            for name, arguments in commands(job):
                cost = er(*arguments)
                rows[f"`er {name}`"].append(f"{cost.wall:.1f} s, {cost.gigabytes:.1f} GB")
        if options.dags:
            stack.up(jobs)
            for job in jobs:
                for name, seconds in dags(stack, job):
                    rows[f"DAG {name}"].append(f"{seconds:.0f} s")
    sizes = [f"{n:,} records" for n in options.records]
    print_table(["", *sizes], [(name, *cells) for name, cells in rows.items()])


if __name__ == "__main__":
    main()
