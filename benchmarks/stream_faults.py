"""Sends pairs through real Kafka and Postgres while breaking things, then checks every result.

    python benchmarks/stream_faults.py [--pairs 100000] [--faults 56] [--seed 0]

The seed fixes the messages, the order of the faults and their delays. Each fault waits until a
drain is committing, and then for a random moment more. Exits 1 if a check fails.
"""

import argparse
import json
import random
import sys
import time
from collections import Counter

import pandas as pd
from markdown_tables import print_table
from stream_rig import services, train

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model
from er_core.records import assign_groups
from er_core.store import query
from er_core.streaming.sender import send
from er_core.workflows.inputs.loading import load_tables

SETTINGS = {
    "matcher": {"transformer": "never", "context": False},
    "stream": {"top_k": 200, "batch_size": 50, "max_wait_seconds": 0.2},
}
FAULTS = (
    "drain killed",
    "broker restarted",
    "drain killed",
    "Postgres crashed",
    "two drains at once",
    "messages sent twice",
    "promotion killed",
)
SPOILERS = (
    lambda good: good[:-5],
    lambda good: good.replace(b"left", b"l\xe9ft"),
    lambda good: good.replace(b'"id"', b'"key"'),
    lambda good: good.replace(b'"town": "', b'"town": "\\u0000'),
    lambda good: None,
    lambda good: good + b" " * 2**20,
    lambda good: b"[" * 50_000,
)


class Traffic:
    """Makes the messages, and remembers what they should add up to."""

    def __init__(self, rng, job_path, count):
        self.rng = rng
        tables = load_tables(job := load_job(job_path))
        self.records = {side: tables.of_source(side).to_dict("index") for side in job.sources}
        known = pd.read_csv(job_path.parent / "train.csv", dtype=str).head(count // 3)
        pairs = dict.fromkeys(zip(known["left_id"], known["right_id"], strict=True))
        lefts, rights = map(list, self.records.values())
        while len(pairs) < count:
            pairs[rng.choice(lefts), rng.choice(rights)] = None
        self.pairs = rng.sample(list(pairs), count)
        self.good, self.bad, self.sent = [], [], 0

    def messages(self, pairs):
        """A message for each pair. Now and then a record has changed, or a bad message follows."""
        messages = []
        for ids in pairs:
            records = {
                side: self.records[side][i] for side, i in zip(self.records, ids, strict=True)
            }
            if self.rng.random() < 0.01:
                self.rng.choice(list(records.values()))["street"] += "s"
            message = {
                side: {"id": i, **records[side]} for side, i in zip(records, ids, strict=True)
            }
            self.good.append(json.dumps(message | {"version": len(self.good)}).encode())
            messages.append(self.good[-1])
            if len(self.good) % 300 == 0:
                self.bad.append(SPOILERS[len(self.bad) % len(SPOILERS)](self.good[-1]))
                messages.append(self.bad[-1])
        return messages


class Harness:
    def __init__(self, rig, rng, job_path, traffic):
        self.rig, self.rng, self.job_path, self.traffic = rig, rng, job_path, traffic
        self.job = load_job(job_path)
        self.drains = []
        self.serving = 1
        self.log = rig.folder / "commands.log"

    def er(self, *arguments):
        return self.rig.er(*arguments, output=self.log)

    def printed(self, *arguments):
        """The CSV that a command prints."""
        output = self.rig.folder / f"{arguments[0]}.csv"
        self.rig.er(*arguments, output=output).join()
        return pd.read_csv(output, converters={"left_id": str, "right_id": str, "score": float})

    def value(self, sql):
        return query(self.rig.engine, sql).iloc[0, 0]

    def committed(self):
        return self.value("SELECT coalesce(sum(messages), 0) FROM er.batches")

    def send(self, payloads):
        keyed = [(self.rng.randbytes(4), payload) for payload in payloads]
        self.traffic.sent += send(self.rig.broker, self.job.topic, keyed)

    def start_drain(self):
        self.drains.append(self.er("drain", self.job_path, "--idle-seconds", 600))

    def stop_drains(self, keep=0):
        while len(self.drains) > keep:
            drain = self.drains.pop(self.rng.randrange(len(self.drains)))
            drain.kill()
            drain.join()

    def wait_for(self, condition):
        """Meanwhile a drain that has ended is started again, as Airflow would."""
        deadline = time.monotonic() + 300
        while not condition():
            self.drains = [drain for drain in self.drains if drain.is_alive()]
            if not self.drains:
                self.start_drain()
            if time.monotonic() > deadline:
                sys.exit(f"The stream is stuck:\n{self.log.read_text()[-3000:]}")
            time.sleep(0.02)

    def step(self, fault, pairs, delay):
        """Send some pairs and inject a fault. Returns whether messages were waiting just then."""
        if fault == "two drains at once":
            self.stop_drains()
            self.start_drain()
            self.start_drain()
        if fault == "promotion killed":
            self.serving = 3 - self.serving
            promoting = self.er("promote", self.job_path, self.serving)
            pending = "SELECT pending_version IS NOT NULL FROM er.jobs"
            self.wait_for(lambda: self.value(pending) or not promoting.is_alive())
        before = self.committed()
        self.send(self.traffic.messages(pairs))
        if fault != "promotion killed":
            self.wait_for(lambda: self.committed() > before)
        time.sleep(delay)
        under_load = self.committed() < self.traffic.sent
        match fault:
            case "drain killed":
                self.stop_drains()
            case "broker restarted":
                self.rig.kafka.restart(crash=delay < 0.1)
            case "Postgres crashed":
                self.rig.postgres.restart(crash=True)
            case "two drains at once":
                self.wait_for(lambda: self.committed() >= self.traffic.sent)
                self.stop_drains(keep=1)
            case "messages sent twice":
                self.send(self.rng.sample(self.traffic.good, len(pairs) // 2))
            case "promotion killed":
                promoting.kill()
                promoting.join()
                promoting = self.er("promote", self.job_path, self.serving)
                promoting.join()
                if promoting.exitcode:
                    sys.exit("The promotion did not resume")
        return under_load

    def checks(self):
        traffic, engine = self.traffic, self.rig.engine
        scores = query(engine, "SELECT left_id, right_id, score, match::integer FROM er.scores")
        left, right = (
            pd.DataFrame([traffic.records[side][i] for i in scores[f"{side}_id"]], dtype="str")
            for side in ("left", "right")
        )
        fresh = load_model(self.rig.folder / f"model-{self.serving}").score(left, right)
        scores.assign(
            left_group=assign_groups(self.job.sensitive, left),
            right_group=assign_groups(self.job.sensitive, right),
        ).to_csv(path := self.rig.folder / "scores.csv", index=False)
        top = """SELECT rank, left_id, right_id, score, group_name AS "group"
                 FROM er.top_matches ORDER BY rank"""
        ranked = self.printed("rank", path, "--top-k", self.job.stream.top_k)
        stored = self.printed("sql", top)
        letters = query(engine, "SELECT payload FROM er.dead_letters")["payload"]
        return {
            f"Each of {traffic.sent:,} messages is in one batch": self.committed() == traffic.sent,
            f"Each of {len(traffic.pairs):,} pairs is in `er.scores` once": (
                sorted(zip(scores["left_id"], scores["right_id"], strict=True))
                == sorted(traffic.pairs)
            ),
            "Each score is the serving model's, of the latest records": (
                abs(scores["score"] - fresh).max() < 1e-9
            ),
            f"Each of {len(traffic.bad):,} bad messages is in `er.dead_letters` once": (
                Counter(None if p is None else bytes(p) for p in letters) == Counter(traffic.bad)
            ),
            f"`er.top_matches` ({len(stored)} rows) equals `er rank` on all the scores": (
                len(stored) > 0 and stored.equals(ranked)
            ),
            "No command printed a traceback": "Traceback" not in self.log.read_text(),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100_000)
    parser.add_argument("--faults", type=int, default=56)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    faults = [FAULTS[n % len(FAULTS)] for n in range(options.faults)]
    plan = [(fault, rng.uniform(0, 0.3)) for fault in rng.sample(faults, len(faults))]
    started = time.monotonic()
    with services() as rig:
        people = max(options.pairs // 10, 300)
        job_path = write_demo_job(rig.folder / "job", entities=people, settings=SETTINGS)
        job = load_job(job_path)
        for version in (1, 2):
            other = write_demo_job(rig.folder / "t", entities=300, seed=version, settings=SETTINGS)
            rig.register(job, train(load_job(other), rig.folder / f"model-{version}"))
        rig.serve(job, rig.folder / "model-1")
        traffic = Traffic(rng, job_path, options.pairs)
        harness = Harness(rig, random.Random(options.seed), job_path, traffic)
        under_load = Counter()
        try:
            for number, (fault, delay) in enumerate(plan):
                seconds = time.monotonic() - started
                print(f"{seconds:.0f} s, {number + 1} of {len(plan)}: {fault}", file=sys.stderr)
                under_load[fault] += harness.step(fault, traffic.pairs[number :: len(plan)], delay)
            harness.wait_for(lambda: harness.committed() >= traffic.sent)
        finally:
            harness.stop_drains()
        harness.er("drain", job_path, "--idle-seconds", 0).join()  # Should find nothing to do.
        checks = harness.checks()
        if not all(checks.values()):
            print(harness.log.read_text()[-5000:], file=sys.stderr)
    print_table(
        ("Fault", "Injected", "With messages waiting"),
        [(fault, count, under_load[fault]) for fault, count in Counter(faults).items()],
    )
    print_table(("Check", "Holds"), [(c, "yes" if ok else "**NO**") for c, ok in checks.items()])
    print(f"Seed {options.seed}, {time.monotonic() - started:.0f} s.")
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
