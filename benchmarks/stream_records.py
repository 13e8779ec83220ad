"""Record messages: their entities beside a batch run's, and their cost in a large store.

    python benchmarks/stream_records.py accuracy JOB [--model DIR] [--set KEY=VALUE]
    python benchmarks/stream_records.py growth [--stored 1000000]

`accuracy` streams every record of a job with entity labels in random order, and scores both results
on the test entities. `growth` resolves generated people into the database, and then times drains of
1,000 new records, each opening the saved index anew.
"""

import argparse
import json
import os
import random
import statistics
import time
from pathlib import Path

from entities_scale import SETTINGS
from entity_runs import er
from markdown_tables import print_table
from stream_rig import services, train

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import read_table
from er_core.store import jobs, query
from er_core.streaming.sender import send
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.resolve.in_memory import resolve
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.linking import Linker

NEW, TRIALS = 1000, 5


def messages(source, table):
    return [
        (key.encode(), json.dumps({"source": source, "record": {"id": key, **row}}).encode())
        for key, row in table.to_dict("index").items()
    ]


def pairwise_f1(members, truth):
    """Over the pairs with a labelled record: a labelled entity has all its records listed."""

    def pairs(frame, *columns):
        sizes = frame.groupby(list(columns)).size()
        return (sizes * (sizes - 1) // 2).sum()

    both = members.merge(truth, how="left", on=[c for c in ("source", "id") if c in truth])
    found = pairs(both, "entity_id") - pairs(both[both["entity"].isna()], "entity_id")
    return 2 * pairs(both, "entity_id", "entity") / (found + pairs(truth, "entity"))


def accuracy(rig, options):
    job = load_job(options.job, options.set)
    folder = (options.model or train(job, rig.folder / "model")).absolute()
    tables, truth = load_tables(job), read_table(job.labels.test)
    cache = ModelCache(rig.engine, job)
    model = cache.model(str(folder))
    started = time.perf_counter()
    batch = resolve(job, tables, model).members
    batch_seconds = time.perf_counter() - started

    rig.serve(job, folder)
    records = [
        message for name in job.sources for message in messages(name, tables.of_source(name))
    ]
    send(rig.broker, job.topic, random.Random(0).sample(records, len(records)))
    started = time.perf_counter()
    drain(rig.engine, rig.broker, job, idle_seconds=0, max_seconds=1e9, cache=cache)
    seconds = time.perf_counter() - started
    streamed = query(rig.engine, "SELECT source, record_id AS id, entity_id FROM er.entities")
    assert len(streamed) == len(records)
    print_table(
        (f"{job.name}, {len(records):,} records", "Pairwise F1", "Time"),
        [
            ("Whole tables", f"{100 * pairwise_f1(batch, truth):.2f}", f"{batch_seconds:.0f} s"),
            ("Streamed", f"{100 * pairwise_f1(streamed, truth):.2f}", f"{seconds:.0f} s"),
        ],
    )


def growth(rig, options):
    small = write_demo_job(
        rig.folder / "small", entities=2500, seed=1, dedupe=True, settings=SETTINGS
    )
    folder = train(load_job(small), rig.folder / "model")
    people = (options.stored + NEW * TRIALS) // 2
    job = load_job(path := write_demo_job(rig.folder / "all", entities=people, dedupe=True))
    table = load_tables(job).of_source("left")  # Ids are random, and so its last rows are.
    table[: options.stored].to_csv(job.sources["left"].table, index_label="id")
    rig.serve(job, folder)
    os.environ["ER_DATABASE_URL"] = rig.postgres.url("er")
    os.environ["ER_ARTIFACT_URL"] = artifacts = str(rig.folder / "artifacts")
    resolving = er("resolve", path)
    with rig.engine.begin() as connection:
        state = jobs.read_state(connection, job)
    cache = ModelCache(rig.engine, job)
    started = time.perf_counter()
    bound = cache.serving(job, state.serving, state.layout)
    Linker(rig.engine, bound, state.serving).save(artifacts)
    indexing, times = time.perf_counter() - started, []
    for at in range(options.stored, len(table), NEW):
        send(rig.broker, job.topic, messages("left", table[at : at + NEW]))
        started = time.perf_counter()
        drain(rig.engine, rig.broker, job, idle_seconds=0, artifact_url=artifacts, cache=cache)
        times.append(time.perf_counter() - started)
    print_table(
        (f"{options.stored:,} stored records", "Measured"),
        [
            ("`er resolve` into Postgres", f"{resolving}, {resolving.gigabytes:.1f} GB"),
            ("Building and saving the index, once", f"{indexing:.0f} s"),
            (
                f"Adding {NEW:,} records: median (worst) of {len(times)}",
                f"{statistics.median(times):.1f} s ({max(times):.1f} s)",
            ),
        ],
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)
    part = parts.add_parser("accuracy")
    part.set_defaults(run=accuracy)
    part.add_argument("job", type=Path)
    part.add_argument("--model", type=Path)
    part.add_argument("--set", action="append", default=[])
    part = parts.add_parser("growth")
    part.set_defaults(run=growth)
    part.add_argument("--stored", type=int, default=1_000_000)
    options = parser.parse_args()
    with services() as rig:
        options.run(rig, options)


if __name__ == "__main__":
    main()
