"""Streams records while killing drains, the broker and Postgres, then checks the topic of changes.

    python benchmarks/changes_faults.py [--records 6000] [--faults 12] [--seed 0]

Each fault waits until changes are in the outbox. A trigger keeps a copy of all that were ever put
there. Exits 1 if a check fails.
"""

import argparse
import json
import random
import sys
import time
from contextlib import closing

from confluent_kafka import TopicPartition
from markdown_tables import print_table
from stored_people import SETTINGS
from stream_records import messages
from stream_rig import services, train

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.store import query
from er_core.streaming.sender import send
from er_core.workflows.inputs.loading import load_tables

TOPIC = "changes"
FAULTS = ("drains killed",) * 4 + ("broker killed", "Postgres crashed")
COPY = """
    CREATE TABLE written (entity_id text, change_id bigint);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO written VALUES (new.entity_id, new.change_id); RETURN NULL; END';
    CREATE TRIGGER note AFTER INSERT ON er_store.outbox FOR EACH ROW EXECUTE FUNCTION note()
"""


def inject(rig, rng, job_path, fault):
    """Start two drains, and break something while they have changes to send."""
    log = rig.folder / "drains.log"
    drains = [rig.er("drain", job_path, "--idle-seconds", 600, output=log) for _ in range(2)]
    newest = "SELECT coalesce(max(change_id), 0) FROM er.unsent_changes"
    try:
        before, deadline = query(rig.engine, newest).iloc[0, 0], time.monotonic() + 120
        while query(rig.engine, newest).iloc[0, 0] <= before:
            if time.monotonic() > deadline:
                sys.exit(f"The stream is stuck:\n{log.read_text()[-3000:]}")
            time.sleep(0.02)
        time.sleep(rng.uniform(0, 1.5))
        if fault == "broker killed":
            rig.kafka.restart(crash=True)
        elif fault == "Postgres crashed":
            rig.postgres.restart(crash=True)
    finally:
        for drain in drains:
            drain.kill()
            drain.join()


def read_topic(broker):
    partitions = range(broker.describe(TOPIC).partitions)
    count, found = sum(end for _, end in broker.bounds(TOPIC, partitions).values()), []
    with closing(broker.consumer("benchmark")) as consumer:
        consumer.assign([TopicPartition(TOPIC, number, 0) for number in partitions])
        while len(found) < count:
            if not (message := consumer.poll(60)).error():
                found.append(json.loads(message.value()))
    return found


def checks(rig):
    received, last, kept = read_topic(rig.broker), {}, set()
    for message in received:  # As the manual tells a consumer to.
        entity_id, number = message["entity_id"], message["change_id"]
        if entity_id not in last or number > last[entity_id]["change_id"]:
            last[entity_id] = message
            kept.add((entity_id, number))
    written = set(query(rig.engine, "SELECT * FROM written").itertuples(index=False, name=None))
    stored = query(rig.engine, "SELECT entity_id, record, lineage FROM er.golden_records")
    copy = {e: [m["record"], m["lineage"]] for e, m in last.items() if m["kind"] == "changed"}
    repeats = len(received) - len(kept)
    return {
        f"With {repeats:,} repeats dropped, each of {len(written):,} changes came, in order": (
            kept == written
        ),
        f"The consumer's copy equals `er.golden_records` ({len(stored):,} rows)": (
            copy == {entity_id: rest for entity_id, *rest in stored.to_numpy().tolist()}
        ),
        "No drain printed a traceback": "Traceback" not in (rig.folder / "drains.log").read_text(),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=6000)
    parser.add_argument("--faults", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    settings = SETTINGS | {"stream": {"changes_topic": TOPIC, "batch_size": 50}}
    with services() as rig:
        people = options.records // 2
        path = write_demo_job(rig.folder / "job", entities=people, dedupe=True, settings=settings)
        rig.serve(job := load_job(path), train(job, rig.folder / "model"))
        with rig.engine.begin() as connection:
            connection.exec_driver_sql(COPY)
        records = messages("left", load_tables(job).of_source("left"))
        for number in range(options.faults):
            send(rig.broker, job.topic, records[number :: options.faults])
            inject(rig, rng, path, FAULTS[number % len(FAULTS)])
        rig.er("drain", path, "--idle-seconds", 0, output=rig.folder / "drains.log").join()
        results = checks(rig)
    print_table(("Check", "Holds"), [(c, "yes" if ok else "**NO**") for c, ok in results.items()])
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
