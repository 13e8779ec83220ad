"""What golden records add to a drain, and what sending and exporting them cost.

    python benchmarks/golden_records.py [--stored 100000] [--topic]

It resolves generated people into Postgres, and then drains new records. Times are processor
time, of this process and Postgres together. `--topic` sets `stream.changes_topic`.
"""

import argparse
import os
import time
from contextlib import ExitStack
from functools import partial
from unittest import mock

from markdown_tables import print_table
from stored_people import SETTINGS
from stream_records import messages
from stream_rig import services, train

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.store import golden, pins
from er_core.streaming.sender import send
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.changes_topic import ChangesTopic, send_changes
from er_core.workflows.stream.draining import drain
from er_core.workflows.tools.exporting import export

NEW = 5000
GOLDEN = ((golden, "refresh"), (golden, "erase"), (pins, "follow"))


def timed(rig, work):
    """The result of `work`, and its processor time."""

    def so_far():
        server = rig.postgres.daemon.processes()
        return time.process_time() + sum(sum(process.cpu_times()[:4]) for process in server)

    started = so_far()
    return work(), so_far() - started


def share_of_golden(rig, work):
    """The cells of a row: `work` without the time in `GOLDEN`, that time, and their ratio."""
    spent = []

    def counted(function, *arguments, **options):
        spent.append(timed(rig, partial(function, *arguments, **options))[1])

    with ExitStack() as patches:
        for module, name in GOLDEN:
            wrapped = partial(counted, getattr(module, name))
            patches.enter_context(mock.patch.object(module, name, wrapped))
        # Sending overlaps with the drain's writing, so it is timed afterwards.
        patches.enter_context(mock.patch.object(ChangesTopic, "send_all", return_value=0))
        rest = timed(rig, work)[1] - sum(spent)
    return f"{rest:.1f} s", f"{sum(spent):.2f} s", f"{sum(spent) / rest:.0%}"


def measure(rig, options):
    small = write_demo_job(
        rig.folder / "small", entities=2500, seed=1, dedupe=True, settings=SETTINGS
    )
    folder = train(load_job(small), rig.folder / "model")
    settings = {"stream": {"changes_topic": "changes" if options.topic else None}}
    people = (options.stored + NEW + 1) // 2 + 1
    job = load_job(
        write_demo_job(rig.folder / "all", entities=people, dedupe=True, settings=settings)
    )
    table = load_tables(job).of_source("left")  # Ids are random, and so its last rows are.
    table[: options.stored].to_csv(job.sources["left"].table, index_label="id")
    rig.serve(job, folder)

    artifacts, cache = str(rig.folder / "artifacts"), ModelCache(rig.engine, job)
    resolve_to_database(rig.engine, job, artifacts)
    draining = partial(
        drain, rig.engine, rig.broker, job, idle_seconds=0, artifact_url=artifacts, cache=cache
    )
    send(rig.broker, job.topic, messages("left", table[-1:]))
    share_of_golden(rig, draining)  # This one opens the model and the index.
    send(rig.broker, job.topic, messages("left", table[options.stored :][:NEW]))
    step = f"Draining {NEW:,} new records", *share_of_golden(rig, draining)
    print_table((f"{options.stored:,} records", "The rest", "Golden records", "Added"), [step])

    os.environ["ER_CONNECTION_DWH"] = rig.postgres.create_database("dwh")
    copy = partial(export, rig.engine, job, "golden_records")
    outputs = {
        "Kafka": partial(send_changes, rig.engine, rig.broker, job),
        "CSV": partial(copy, str(rig.folder / "golden.csv")),
        "Parquet": partial(copy, str(rig.folder / "golden.parquet")),
        "A table in Postgres": partial(copy, "dwh:golden"),
    }
    rates = {name: timed(rig, work) for name, work in outputs.items()}
    print_table(
        ("Golden records to", "A second"),
        [(name, f"{count / seconds:,.0f}") for name, (count, seconds) in rates.items() if count],
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=100_000)
    parser.add_argument("--topic", action="store_true")
    options = parser.parse_args()
    with services() as rig:
        measure(rig, options)


if __name__ == "__main__":
    main()
