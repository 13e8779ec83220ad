"""`er resolve` into Postgres beside a file, nights of 1% changes, and what the stream waits.

    python benchmarks/publishing.py [RECORDS] [--kind people|firms] [--tables FOLDER]
        [--model FOLDER] [--nights N] [--only-first]

The tables come from generated_tables.py, and are kept in FOLDER if one is given. Without a model,
one is trained with no labels. Each night, 1% of the rows change: a third are new, a third edited
and a third gone. Each time is that of a whole process. Processor time includes Postgres's.
"""

import argparse
import itertools
import json
import os
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pandas as pd
from entity_runs import er, pairwise, read_truth
from generated_tables import TABLES, WRITERS
from markdown_tables import header, row
from stream_rig import services

from er_core.job import load_job
from er_core.local.people import mistyped
from er_core.store import jobs, query
from er_core.store.batches import Entry
from er_core.store.dead_letters import Message
from er_core.store.offsets import OvertakenError
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.ingesting import Ingester
from er_core.workflows.tools.exporting import export_to_file

BATCH_RECORDS, BATCH_SECONDS = 100, 0.5


class Nights:
    """Copies of the tables, which lack some rows at first, and change night by night."""

    def __init__(self, paths, folder, nights):
        self._rng, self._tables, self._later = random.Random(0), {}, {}
        self.paths = [folder / path.name for path in paths]
        for path, copy in zip(paths, self.paths, strict=True):
            table = pd.read_csv(path, dtype=str, keep_default_na=False, index_col="id")
            later = table.sample(len(table) // 300 * nights, random_state=0)
            self._tables[copy], self._later[copy] = table.drop(later.index), later
            self._tables[copy].to_csv(copy)

    def change(self):
        for path, table in self._tables.items():
            count = (len(table) + len(self._later[path])) // 300
            new, self._later[path] = self._later[path][:count], self._later[path][count:]
            chosen = self._rng.sample(range(len(table)), 2 * count)
            for place, name in enumerate(table):
                rows = [n for n in chosen[place : count : table.shape[1]] if table[name].iat[n]]
                table.iloc[rows, place] = [mistyped(v, self._rng) for v in table[name].take(rows)]
            self._tables[path] = pd.concat([table.drop(table.index[chosen[count:]]), new])
            self._tables[path].to_csv(path)

    def messages(self):
        """Endless new records, each a copy of a row."""
        table = self._tables[self.paths[0]]
        rows = table.sample(min(len(table), 20_000), random_state=1).to_dict("records")
        for number, values in enumerate(itertools.cycle(rows)):
            content = {"source": "left", "record": {"id": f"streamed-{number}", **values}}
            yield Message("records", 0, number, number, None, json.dumps(content).encode(), "id")


class Stream:
    """Commits batches as a drain does, but for Kafka."""

    def __init__(self, engine, job, messages):
        self._engine, self._job, self._messages = engine, job, messages
        self._cache, self._ingester = ModelCache(engine, job), None

    def beside(self, work):
        """The longest that a batch waited for the job's lock during `work`, and took in all."""
        self._batch()
        done, times = threading.Event(), []

        def drain():
            last = False
            while not last:
                last = done.wait(BATCH_SECONDS)
                times.append(self._batch())

        with ThreadPoolExecutor(1) as thread:
            draining = thread.submit(drain)
            try:
                work()
            finally:
                done.set()
            draining.result()
        return [f"{max(column):.2f} s" for column in zip(*times, strict=True)]

    def _batch(self):
        started, waited = time.perf_counter(), 0
        messages = list(itertools.islice(self._messages, BATCH_RECORDS))
        while True:
            if self._ingester is None:
                with self._engine.connect() as connection:
                    state = jobs.read_state(connection, self._job)
                bound = self._cache.serving(self._job, state.serving, state.layout)
                self._ingester = Ingester(self._engine, state, bound)
            changes, _ = (ingester := self._ingester).decode(messages)
            ingester.prepare(changes)
            with suppress(OvertakenError), self._engine.begin() as connection:
                asked = time.perf_counter()
                state = jobs.lock(connection, self._job)
                waited += time.perf_counter() - asked
                effect = ingester.effect_of(connection, state, changes)
                ingester.store(connection, state, effect, {}, Entry("stream", len(messages)))
                break
            self._ingester = None
        return waited, time.perf_counter() - started


def measure(rig, options, folder):
    nights = Nights([folder / n for n in TABLES[options.kind]], rig.folder, options.nights + 1)
    path, out = rig.folder / "job.yaml", rig.folder / "entities.csv"
    er("init", *nights.paths, "--out", path)
    if not (model := options.model):
        er("train", path, "--out", model := rig.folder / "model")
    rig.serve(job := load_job(path), model)
    os.environ["ER_DATABASE_URL"] = rig.postgres.url("er")
    os.environ["ER_ARTIFACT_URL"] = str(rig.folder / "artifacts")
    truth = read_truth(folder / "entities.csv")

    def run(name, *arguments, of=None):
        before = rig.processor_seconds()[1]
        cost = er("resolve", path, *arguments)
        processor = cost.cpu + rig.processor_seconds()[1] - before
        if "--out" not in arguments:
            export_to_file(rig.engine, job, "entities", out)
        ratio = f"{cost.wall / of:.2f}" if of else ""
        f1 = pairwise(out, truth[truth.index.isin(pd.read_csv(out, dtype=str)["id"])])[0]
        memory = f"{cost.gigabytes:.1f} GB"
        row([name, f"{cost.wall:.1f} s", ratio, f"{processor:.1f} s", memory, f"{f1:.2f}"])
        out.unlink()
        return cost.wall

    header("", f"{options.records:,} {options.kind}", "Time", "Ratio", "Processor", "Memory", "F1")
    to_file = run("To a file", "--model", model, "--out", out)
    first = run("Into Postgres, ÷ the file", of=to_file)
    if options.only_first:
        return
    for night in range(options.nights):
        nights.change()
        run(f"Night {night + 1} of 1% changes, ÷ the first run", of=first)
    assert query(rig.engine, "SELECT count(changed) FROM er.resolutions").iat[0, 0] == night + 1
    run("A full run of that night, ÷ the file", "--full", of=to_file)

    rate = f"{BATCH_RECORDS} streamed records every {BATCH_SECONDS} s"
    header("", rate, "Longest wait for the lock", "Longest batch")
    stream = Stream(rig.engine, job, nights.messages())
    nights.change()
    row(["Beside a night's run", *stream.beside(lambda: er("resolve", path))])
    row(["Beside a full run", *stream.beside(lambda: er("resolve", path, "--full"))])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=int, nargs="?", default=500_000)
    parser.add_argument("--kind", choices=TABLES, default="people")
    parser.add_argument("--tables", type=Path)
    parser.add_argument("--model", type=lambda name: Path(name).absolute())
    parser.add_argument("--nights", type=int, default=3)
    parser.add_argument("--only-first", action="store_true", help="stop after the first two runs")
    options = parser.parse_args()
    with services(with_kafka=False) as rig:
        folder = (options.tables or rig.folder).absolute() / f"{options.kind}-{options.records}"
        if not folder.exists():
            WRITERS[options.kind](folder, options.records, 0)
        measure(rig, options, folder)


if __name__ == "__main__":
    main()
