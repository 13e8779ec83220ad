"""The stream beside its matcher: throughput, the time of one batch, and memory.

    python benchmarks/stream_speed.py [JOB [--model DIR]] [--pairs 20000] [--set KEY=VALUE]

Without a JOB it uses generated people, and without --model it trains one. The pairs are the job's
labelled ones, topped up with the blocker's candidates. Kafka and Postgres share the machine.
"""

import argparse
import statistics
import threading
import time
from pathlib import Path

import pandas as pd
import psutil
from markdown_tables import print_table
from stream_rig import services, train

from er_core.blocking import candidates
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import PAIR
from er_core.store import query
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.sending import send_pairs

TRIALS = 3
SMALL_BATCH = 600


def choose_pairs(data, count):
    pairs = pd.concat([data.train, data.valid, data.test])[PAIR]
    if len(pairs) < count:
        pairs = pd.concat(
            [pairs, candidates(data.tables)[pairs.columns].sample(frac=1, random_state=0)]
        )
    return pairs.drop_duplicates().head(count).sample(frac=1, random_state=0, ignore_index=True)


def in_process(model, tables, pairs, size):
    """Pairs a second, from frames of records that are ready in memory, `size` to a call."""
    frames = [tables.take(pairs[at : at + size]) for at in range(0, len(pairs), size)]
    started = time.perf_counter()
    for left, right in frames:
        model.score(left, right)
    return len(pairs) / (time.perf_counter() - started)


def streamed(rig, job, cache):
    """Seconds from the call of the drain to its last commit."""
    started = pd.Timestamp.now("UTC")
    drain(rig.engine, rig.broker, job, idle_seconds=0, cache=cache)
    last = query(rig.engine, "SELECT max(committed_at) FROM er.batches").iloc[0, 0]
    return (last - started).total_seconds()


def memory(rig, job, tables, pairs, cache, repeats=5):
    """The drain's memory in MB, early and late in a long backlog."""
    send_pairs(rig.broker, job, tables, pd.concat([pairs] * repeats, ignore_index=True))
    samples = []
    worker = threading.Thread(target=streamed, args=(rig, job, cache))
    worker.start()
    while worker.is_alive():
        samples.append(psutil.Process().memory_info().rss / 1e6)
        time.sleep(0.05)
    fifth = len(samples) // repeats
    return len(pairs) * repeats, max(samples[:fifth]), max(samples[-fifth:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", nargs="?", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--pairs", type=int, default=20_000)
    parser.add_argument("--set", action="append", default=[])
    options = parser.parse_args()
    with services() as rig:
        path = options.job or write_demo_job(rig.folder / "job")
        job = load_job(path, options.set)
        folder = (options.model or train(job, rig.folder / "model")).absolute()
        data = load_dataset(job)
        tables, pairs = data.tables, choose_pairs(data, options.pairs)
        cache = ModelCache(rig.engine, job)
        model = cache.model(str(folder))
        model.score(*tables.take(pairs[:2000]))

        def fresh_job(name, *settings):
            job = load_job(path, [*options.set, f"name={name}", "stream.topic=null", *settings])
            rig.serve(job, folder)
            return job

        whole, batched, stream, cpu = [], [], [], []
        for trial in range(TRIALS):
            trial_job = fresh_job(f"trial{trial}")
            send_pairs(rig.broker, trial_job, tables, pairs)
            marks = [time.process_time()]
            whole.append(in_process(model, tables, pairs, len(pairs)))
            marks.append(time.process_time())
            batched.append(in_process(model, tables, pairs, job.stream.usual_batch_size))
            marks.append(time.process_time())
            before = sum(rig.processor_seconds())
            stream.append(len(pairs) / streamed(rig, trial_job, cache))
            draining = sum(rig.processor_seconds()) - before
            cpu.append((marks[1] - marks[0], marks[2] - marks[1], draining))
        small_job, small = fresh_job("small", f"stream.batch_size={SMALL_BATCH}"), []
        for at in range(0, min(len(pairs) - SMALL_BATCH + 1, 10 * SMALL_BATCH), SMALL_BATCH):
            send_pairs(rig.broker, small_job, tables, pairs[at : at + SMALL_BATCH])
            small.append(streamed(rig, small_job, cache))
        backlog, early, late = memory(rig, fresh_job("long"), tables, pairs, cache)

    whole, batched, stream = map(statistics.median, (whole, batched, stream))
    costs = [f"{statistics.median(c) / len(pairs) * 1e6:,.0f}" for c in zip(*cpu, strict=True)]
    print_table(
        (f"{job.name}, {len(pairs):,} pairs", "Measured"),
        [
            ("In process, one call", f"{whole:,.0f} pairs/s"),
            (
                f"In process, {job.stream.usual_batch_size:,} pairs a call",
                f"{batched:,.0f} pairs/s",
            ),
            ("Kafka to committed top-k", f"{stream:,.0f} pairs/s"),
            ("As a share of those two", f"{stream / whole:.0%} and {stream / batched:.0%}"),
            ("Processor time a pair for the three, servers included", " / ".join(costs) + " µs"),
            (
                f"One batch of {SMALL_BATCH}, connecting included: median (worst)",
                f"{statistics.median(small):.2f} s ({max(small):.2f} s)",
            ),
            (
                f"Peak memory in the first and last fifth of {backlog:,} messages",
                f"{early:,.0f} MB and {late:,.0f} MB",
            ),
        ],
    )


if __name__ == "__main__":
    main()
