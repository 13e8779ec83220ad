"""How fast the pages answer through a real Airflow, its login check included.

    python benchmarks/pages.py [--pairs 1000000]

The store is filled directly: two records for every five pairs, a top-k of 10,000, and a tenth as
many batches, dead letters and answers as pairs. "First" is the first request after Airflow starts.
"""

import argparse
import re
import statistics
import time
from html import unescape
from pathlib import Path

import httpx
from markdown_tables import print_table
from stream_rig import own_stack

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.local.state import recall
from er_core.store import batches, connect, jobs, query, sql
from er_core.store.database import run
from er_core.streaming import Broker
from er_core.workflows.debias import promotion
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.replay import steps as replay_steps
from er_core.workflows.replay.settings import ReplaySettings
from er_core.workflows.steward import review

TRIALS = 15
JOB = {
    "schedule": None,
    "matcher": {"transformer": "never", "context": False},
    "debias": {"beta": 0, "max_rounds": 1, "cross_validate_below": 0, "stage_recall": False},
    "stream": {"top_k": 10_000},
}
FILL = f"""
    INSERT INTO er_store.records
    SELECT {sql.RECORDS}, source, 'n' || n, jsonb_build_object(
               'given_name', left(md5(n::text), 6), 'family_name', right(md5(n::text), 9),
               'born', (date '1940-01-01' + n % 20000)::text, 'town', left(md5(source || n), 10),
               'street', n % 200 || ' ' || left(md5(n::text), 12) || ' Road',
               'postcode', lpad((n % 99999)::text, 5, '0'), 'region', (n % 3)::text
           ), NULL, 0, 0, 0
    FROM generate_series(0, :pairs / 5 + 5) n, unnest(ARRAY['left', 'right']) source;
    INSERT INTO er_store.entities
    SELECT {sql.ENTITIES}, source, record_id, 'e' || record_id FROM er_store.records
    WHERE generation = {sql.RECORDS};
    INSERT INTO er_store.golden_records
    SELECT {sql.ENTITIES}, 'e' || record_id, fields, '{{}}', 2, 0 FROM er_store.records
    WHERE generation = {sql.RECORDS} AND source = 'left';
    INSERT INTO er_store.scores
        (set_id, left_source, left_id, right_source, right_id, score, group_name)
    SELECT :set, 'left', 'n' || n / 5, 'right', 'n' || n / 5 + n % 5,
           CASE WHEN n % 5 = 0 THEN 1 - random() / 100 ELSE random() / 100 END,
           CASE WHEN n % 5 = 0 THEN (n / 5 % 3)::text END
    FROM generate_series(0, :pairs - 1) n;
    INSERT INTO er_store.batches (
        job_id, kind, version, messages, pairs, rescored, dead_letters, offsets,
        score_seconds, write_seconds, ranked, group_counts, short_groups
    ) SELECT :job, 'stream', 1, 10, 10, 0, 0, '{{}}', 0, 0, 0, '{{}}', '{{}}'
    FROM generate_series(1, :pairs / 10);
    INSERT INTO er_store.dead_letters
        (job_id, topic, kafka_partition, kafka_offset, timestamp_ms, reason)
    SELECT :job, 'topic', 0, n, 0, 'not valid JSON' FROM generate_series(1, :pairs / 10) n;
    INSERT INTO er_store.answers (job_id, left_key, right_key, label, split, answered_by)
    SELECT :job, 'left:n' || n, 'right:n' || n, 1, 'train', 'admin'
    FROM generate_series(1, :pairs / 10) n;
    ANALYZE
"""


def fill(stack, job, pairs):
    """Train, replay and queue as the DAGs would, then add the bulk. Return the top pair."""
    engine = connect(stack.database_url)
    promotion.promote_or_reject(engine, job, debias_steps.run_loop(job, stack.artifact_url))
    promotion.promote(engine, job, who="benchmark")
    review.fill_queue(engine, job)
    with Broker(stack.kafka.client_config) as broker:
        settings = ReplaySettings(top_k=10_000, pairs_per_increment=10_000)
        replay_steps.replay(engine, broker, job, settings, run_id="run", who="benchmark")
    with engine.begin() as connection:
        serving = jobs.lock(connection, job).serving
        run(connection, FILL, job=serving.job_id, set=serving.set_id, pairs=pairs)
        batches.rank_and_log(connection, serving, batches.Entry("stream"))
    first = query(engine, "SELECT left_id, right_id FROM er.top_matches WHERE rank = 1").iloc[0]
    engine.dispose()
    return first


def settle(stack):
    """Wait for the stream's sensor. The first task of all keeps the API server busy for seconds."""
    with stack.airflow.api() as api:
        while not api.get("dags/~/dagRuns/~/taskInstances", state="deferred")["task_instances"]:
            time.sleep(1)


def measure(client, left, right):
    def milliseconds(path):
        began = time.perf_counter()
        client.get(path).raise_for_status()
        return 1000 * (time.perf_counter() - began)

    def row(name, path, trials=TRIALS):
        first, *others = (milliseconds(f"/er/{path}") for _ in range(1 + trials))
        return name, *(f"{ms:,.0f}" for ms in (first, statistics.median(others), max(others)))

    chart = "fairness/chart?version=1&round=0&split=valid&head=pair_only&name="
    rows = [
        row("Live", "live"),
        row("Live, ranks from 9,951", "live?after=9950"),
        row("A pair's records", f"pair?left=left:{left}&right=right:{right}"),
        row("A pair's effects (trees)", f"pair/effects?left=left:{left}&right=right:{right}"),
        row("Replay", "replay"),
        row("Fairness", "fairness"),
        *(row(f"Chart of {name}", chart + name) for name in ("groups", "rounds", "scores")),
        row("Review", "review"),
        row("Entities worth a look", "entities"),
        row("Entities, by id", f"entities?q={left}"),
        row("Entities, one step of a search", "entities/search?q=no+such+words"),
        row("An entity", f"entities/record?source=left&id={left}"),
        row("Spreadsheet of 10,000 ranks", "live.xlsx", trials=1),
    ]
    print_table(["Request", "First, ms", "Median after, ms", "Slowest after, ms"], rows)

    began, more = time.perf_counter(), ["/er/entities/search?q=no+such+words"]
    while more:
        more = re.findall('data-load="([^"]*)"', client.get(unescape(more[0])).text)
    print(f"A search that finds nothing ends after {time.perf_counter() - began:.1f} s.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=1_000_000)
    pairs = parser.parse_args().pairs
    with own_stack() as (stack, folder):
        job_file = write_demo_job(Path(folder, "job"), entities=1000, settings=JOB)
        stack.up(airflow=False)
        left, right = fill(stack, load_job(job_file), pairs)
        stack.up([job_file])
        settle(stack)
        login = {"username": "admin", "password": recall(stack.airflow.password_file)["admin"]}
        with httpx.Client(base_url=stack.airflow.url, timeout=120, trust_env=False) as client:
            token = client.post("/auth/token", json=login).json()["access_token"]
            client.cookies.set("_token", token)
            print(f"{pairs:,} stored pairs\n")
            measure(client, left, right)


if __name__ == "__main__":
    main()
