"""Record messages: their entities beside a batch run's, and their speed in a large store.

    python benchmarks/stream_records.py accuracy JOB [--model DIR] [--set KEY=VALUE]
    python benchmarks/stream_records.py speed [--stored N] [--backlog N] [--matcher cascade]
                                              [--tables DIR] [--keep DIR]

`accuracy` streams every record of a job with entity labels in random order, and scores both results
on the test entities. `speed` resolves generated people into the database, and then times drains of
new records. With --keep, a later run or lookup_speed.py goes on from the same database.
"""

import argparse
import json
import random
import time
from pathlib import Path

import pandas as pd
from markdown_tables import print_table
from stored_people import add_options, store_of
from stream_rig import services, train

from er_core.job import load_job
from er_core.records import read_table
from er_core.store import connect, query
from er_core.streaming.sender import send
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.resolve.in_memory import resolve
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.draining import drain

FEW = 1000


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


def speed(rig, options):
    store = store_of(rig, options.stored, options)
    job, engine = store.job, connect(rig.postgres.url(store.folder.name))
    cache = ModelCache(engine, job)
    taken = int(query(engine, "SELECT sum(messages) FROM er.batches").iloc[0, 0])
    unstored = store.unstored.set_index("id")[taken:]
    assert len(unstored) >= options.backlog + 2 * FEW, "the kept store has had all its records"

    def drained(records):
        """Seconds from the call of the drain to its last commit, and processor seconds."""
        send(rig.broker, job.topic, messages("left", records))
        before, started = rig.processor_seconds(), pd.Timestamp.now("UTC")
        drain(engine, rig.broker, job, idle_seconds=0, artifact_url=store.artifacts, cache=cache)
        work = [now - then for now, then in zip(rig.processor_seconds(), before, strict=True)]
        batches = query(engine, "SELECT * FROM er.batches WHERE committed_at > :t", {"t": started})
        assert batches["messages"].sum() == len(records)
        return (batches["committed_at"].max() - started).total_seconds(), work, batches

    first, second = (drained(unstored[at : at + FEW])[0] for at in (0, FEW))
    seconds, work, batches = drained(unstored[2 * FEW :][: options.backlog])
    engine.dispose()
    print_table(
        (f"{options.stored + taken:,} stored records, {options.matcher}", "Measured"),
        [
            (f"A backlog of {options.backlog:,}", f"{options.backlog / seconds:,.0f} records/s"),
            (
                "Processor time a record: the drain / Postgres / Kafka",
                " / ".join(f"{part / options.backlog * 1e6:,.0f}" for part in work) + " µs",
            ),
            ("Pairs scored for a record", f"{batches['pairs'].sum() / options.backlog:.1f}"),
            (
                "The job's lock is held for: median (worst)",
                "{:.1f} s ({:.1f} s)".format(*batches["write_seconds"].agg(["median", "max"])),
            ),
            (f"A drain of {FEW:,}: the first, the second", f"{first:.1f} s, {second:.1f} s"),
        ],
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)
    part = parts.add_parser("accuracy")
    part.set_defaults(run=accuracy, keep=None)
    part.add_argument("job", type=Path)
    part.add_argument("--model", type=Path)
    part.add_argument("--set", action="append", default=[])
    part = parts.add_parser("speed")
    part.set_defaults(run=speed)
    add_options(part)
    part.add_argument("--backlog", type=int, default=30_000)
    part.add_argument("--stored", type=int, default=1_000_000)
    options = parser.parse_args()
    with services(keep=options.keep) as rig:
        options.run(rig, options)


if __name__ == "__main__":
    main()
