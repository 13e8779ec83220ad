"""What a batch costs as the store grows, and whether the example queries use its indexes.

    python benchmarks/stream_scale.py [--large 1000000]

Times the batch's transaction: records, scores, ranking and commit. Scoring costs the same at any
size, so it is timed once, with the fastest matcher (trees alone), and added for the whole batch.
The hub is one record that is in a tenth of the pairs, all of them better than any other.
"""

import argparse
import json
import random
import statistics
import time
import timeit
from pathlib import Path

import numpy as np
import psutil
from markdown_tables import print_table
from stream_rig import services, train

from er_core.job import Job, load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model
from er_core.store import batches, connect, jobs, models, query, ranks, rescoring, sql
from er_core.store.database import run
from er_core.store.dead_letters import Message
from er_core.store.jobs import Settings
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.stream.ingesting import Ingester

SMALL, BATCH, TRIALS = 10_000, 1000, 15
HUB = "left:0000000"
JOB = Job(name="people", left="l.csv", right="r.csv", id="id", sensitive={"column": "region"})

# A record is in five pairs, and a fifth of the pairs are matches.
FILL = f"""
    INSERT INTO er_store.records
    SELECT {sql.RECORDS}, source, lpad(n::text, 7, '0'),
           jsonb_build_object('family_name', repeat('x', 100), 'region', (n % 3)::text),
           NULL, 0, 0, 0
    FROM generate_series(0, :pairs / 5) n, unnest(ARRAY['left', 'right']) source;
    INSERT INTO er_store.scores
        (set_id, left_source, right_source, left_id, right_id, score, group_name)
    SELECT :set, 'left', 'right', lpad(l::text, 7, '0'), lpad(r::text, 7, '0'), score,
           CASE WHEN score >= 0.8 THEN least(l % 3, r % 3)::text END
    FROM (
        SELECT CASE WHEN hub THEN 0 ELSE 1 + n / 5 END AS l,
               CASE WHEN hub THEN n / 10 ELSE (n * 7919) % (:pairs / 5) END AS r,
               CASE WHEN hub THEN 0.99 + random() / 100 ELSE random() * 0.99 END AS score
        FROM generate_series(0::bigint, :pairs - 1) n, LATERAL (SELECT :hub AND n % 10 = 0 AS hub) h
    ) pairs;
"""


class NoModel:
    """No record changes here, so the store never has a pair of its own to score."""

    job = JOB
    fields = ("family_name",)
    reads_sets = False

    def __call__(self, pairs):
        assert not pairs
        return []


class Store:
    """A database of its own with `pairs` stored pairs."""

    def __init__(self, postgres, pairs, hub):
        self.engine = connect(postgres.create_database(f"pairs_{pairs}_{hub}"))
        self.pairs, self.hub, self.clock, self.rng = pairs, hub, 0, random.Random(0)
        report = dict.fromkeys(("verdict", "model_digest", "data_digest", "job_digest"), "")
        with self.engine.begin() as connection:
            models.register(connection, JOB, "", report)
            job_id = jobs.ensure_job(connection, JOB.name)
            settings = Settings.of(JOB)
            serving = rescoring.begin(connection, JOB, version=1, threshold=0.8, settings=settings)
            rescoring.flip(connection, serving)
            run(connection, FILL, job=job_id, set=serving.set_id, pairs=pairs, hub=hub)
            ranks.work_out(connection, serving)  # As a resolve or a promotion does, with no lock.
        with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            run(connection, "VACUUM ANALYZE")
            run(connection, "CHECKPOINT")

    def batch(self):
        """Elapsed and processor seconds to commit new pairs of stored records."""
        messages = []
        for n in range(BATCH):
            ids = [self.rng.randrange(1, self.pairs // 5) for _ in "lr"]
            ids[0] *= not (self.hub and n % 10 == 0)
            left, right = (
                {"id": f"{i:07d}", "family_name": "x" * 100, "region": str(i % 3)} for i in ids
            )
            self.clock += 1
            payload = json.dumps({"left": left, "right": right}).encode()
            messages.append(Message("", 0, self.clock, self.clock, None, payload))
        with self.engine.begin() as connection:
            ingester = Ingester(self.engine, jobs.read_state(connection, JOB), NoModel())
        changes, _ = ingester.decode(messages)
        scored = {
            pair[:2]: (pair, self.rng.uniform(*(0, 0.99) if pair.left_key != HUB else (0.99, 1)))
            for pair in ingester.sent_pairs(changes)
        }
        with self.engine.begin() as connection:
            server = psutil.Process(run(connection, "SELECT pg_backend_pid()").scalar())

            def clocks():
                return np.array(
                    [time.perf_counter(), time.process_time() + sum(server.cpu_times()[:2])]
                )

            started = clocks()
            state = jobs.lock(connection, JOB)
            effect = ingester.effect_of(connection, state, changes)
            ingester.store(connection, state, effect, scored, batches.Entry("stream", BATCH))
        return clocks() - started


def scoring_seconds(folder):
    settings = {"matcher": {"transformer": "never", "context": False}}
    job = load_job(write_demo_job(folder, entities=1000, settings=settings))
    model, data = load_model(train(job, folder / "model")), load_dataset(job)
    left, right = data.tables.take(data.train[:BATCH])
    return statistics.median(
        timeit.repeat(lambda: model.score(left, right), number=1, timer=time.process_time)
    )


def whole_scans(plan):
    """The large tables that a plan reads more than a little of."""
    read = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    found = [plan["Relation Name"]] if "Relation Name" in plan and read > 1000 else []
    return found + [name for inner in plan.get("Plans", ()) for name in whole_scans(inner)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", type=int, default=1_000_000)
    large = parser.parse_args().large
    costs, examples = [], []
    with services(with_kafka=False) as rig:
        scoring = scoring_seconds(rig.folder / "job")
        for hub in (False, True):
            stores = [Store(rig.postgres, pairs, hub) for pairs in (SMALL, large)]
            first = [store.batch() for store in stores][1]
            times = np.array([[store.batch() for store in stores] for _ in range(TRIALS)])
            for kind, clock in (("elapsed", 0), ("processor", 1)):
                few, many = times[:, :, clock].mean(axis=0)
                milliseconds = [f"{s * 1000:,.0f} ms" for s in (few, many, first[clock])]
                ratios = [f"{(many + extra) / (few + extra):.2f}" for extra in (0, scoring)]
                costs.append((f"{'With a hub' if hub else 'Even'}, {kind}", *milliseconds, *ratios))
        for path in sorted((Path(__file__).parents[1] / "sql" / "examples").glob("*.sql")):
            example = path.read_text().replace("'demo'", "'people'")
            explain = f"EXPLAIN (ANALYZE, FORMAT JSON)\n{example}"
            (result,) = query(stores[1].engine, explain).iloc[0, 0]
            seconds = result["Planning Time"] + result["Execution Time"]
            scans = ", ".join(whole_scans(result["Plan"])) or "none"
            examples.append((path.name, f"{seconds:.1f} ms", scans))
    header = (f"{SMALL:,} stored", f"{large:,} stored", "The first batch after loading those")
    ratios = ("Ratio", f"Ratio with scoring ({scoring * 1000:.0f} ms)")
    print_table((f"A batch of {BATCH:,}, mean of {TRIALS}", *header, *ratios), costs)
    print_table((f"Query, {large:,} pairs", "Time", "Tables with over 1,000 rows read"), examples)


if __name__ == "__main__":
    main()
