"""`stream.changes_topic` on real Kafka and real Postgres."""

import json
import random
import signal
import subprocess
import sys
import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from confluent_kafka import TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.steward import Steward
from er_core.store import golden, outbox
from er_core.streaming.sender import send
from er_core.workflows.resolve import steps
from er_core.workflows.stream.changes_topic import send_changes
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.status import check_stream
from tests.golden import Customers, match_equal_values, payload, stored_golden, tables_holding
from tests.integration.test_stream_drain import until
from tests.pages import Host, Visitor
from tests.streams import edited, rows

# A sender that is killed once so many of its messages have reached the broker.
KILLED = """
import os, signal, sys
from er_core.job import Job
from er_core.store import connect
from er_core.streaming import Broker
from er_core.streaming.sender import Sender
from er_core.workflows.stream.changes_topic import send_changes

url, bootstrap, job, count = sys.argv[1:]
put = Sender.put

def put_then_die(sender, key, value):
    put(sender, key, value)
    sender.flush()
    if sender.delivered == int(count):
        os.kill(os.getpid(), signal.SIGKILL)

Sender.put = put_then_die
send_changes(connect(url), Broker({"bootstrap.servers": bootstrap}), Job.model_validate_json(job))
"""


class Subscriber:
    """An application that keeps its own copy of the golden records."""

    def __init__(self, broker, bootstrap, **config):
        self.broker, self.topic = broker, f"changes-{uuid.uuid4().hex}"
        admin = AdminClient({"bootstrap.servers": bootstrap})
        admin.create_topics([NewTopic(self.topic, 3, config=config)])[self.topic].result()
        until(lambda: broker.describe(self.topic))

    def messages(self):
        """All that the topic has, each entity's in Kafka's order."""
        count = sum(end for _, end in self.broker.bounds(self.topic, range(3)).values())
        found, partitions = [], {}
        with closing(self.broker.consumer("subscriber")) as consumer:
            consumer.assign([TopicPartition(self.topic, p, 0) for p in range(3)])
            while len(found) < count:
                if not (message := consumer.poll(30)).error():
                    found.append(json.loads(message.value()))
                    assert message.key().decode() == found[-1]["entity_id"]
                    own = partitions.setdefault(message.key(), message.partition())
                    assert own == message.partition()
        return found

    def copy(self):
        """What applying every message gives, with no care for repeats."""
        last = {message["entity_id"]: message for message in self.messages()}
        return {
            entity_id: (m["record"], m["lineage"], m["records"])
            for entity_id, m in last.items()
            if m["kind"] == "changed"
        }


@pytest.fixture
def subscriber(broker, kafka_bootstrap):
    return Subscriber(broker, kafka_bootstrap)


@pytest.fixture
def customers(engine, tmp_path, hash_models, monkeypatch, subscriber):
    match_equal_values(monkeypatch)
    found = Customers(engine, tmp_path, stream={"changes_topic": subscriber.topic})
    found.resolve()
    return found


def unsent(engine):
    return rows(engine, "SELECT entity_id, change_id FROM er.unsent_changes ORDER BY change_id")


def random_changes(rng, count):
    """Records that keep moving between a few entities, and deletes."""
    return [
        name if rng.random() < 0.1 else {"id": name, "v": rng.choice("abcdefgh") * 3, "email": name}
        for name in (f"r{rng.randrange(14)}" for _ in range(count))
    ]


def test_each_kind_of_change_has_its_message(customers, engine, broker, subscriber):
    ann, bob, cyd = map(customers.entity_of, "145")
    assert "are waiting for" in check_stream(engine, broker, customers.job).reason
    assert drain(engine, broker, customers.job, idle_seconds=0).changes_sent == 3
    assert not check_stream(engine, broker, customers.job).ready

    customers.resolve()
    assert unsent(engine) == []
    customers.send({"id": "4", "v": "ann"}, "5")
    customers.locked(golden.pin, ann, "email", value="ann@typed.example", who="kim")
    assert send_changes(engine, broker, customers.job) == 4
    merge, *ends, pin = sorted(subscriber.messages(), key=lambda m: m["change_id"])[3:]
    assert merge["members"] == [{"source": "left", "id": name} for name in "1234"]
    assert {(m["entity_id"], m["kind"], m["merged_into"], m["record"]) for m in ends} == {
        (bob, "merged", ann, None),
        (cyd, "ended", None, None),
    }
    assert (pin["job"], pin["lineage"]["email"]["pinned_by"]) == (customers.job.name, "kim")
    assert subscriber.copy() == stored_golden(engine)


def test_commands_that_change_entities_send_them_at_once(
    customers, engine, subscriber, tmp_path, database_url, kafka_bootstrap, monkeypatch
):
    monkeypatch.setenv("ER_DATABASE_URL", database_url)
    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", kafka_bootstrap)
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path / "runs"))
    (path := tmp_path / "job.yaml").write_text(customers.job.model_dump_json())
    sizes = []
    for line in ("resolve", "merge 4 5", "split 2", "pin 1 phone 303-1", "undo", "undo"):
        name, *arguments = line.split()
        CliRunner().invoke(app, [name, str(path), *arguments], catch_exceptions=False)
        copy = subscriber.copy()
        assert copy == stored_golden(engine), line
        sizes.append(len(copy))
    assert sizes == [3, 2, 3, 3, 3, 2]


def test_the_page_and_python_send_at_once_but_never_to_another_databases_broker(
    customers, engine, subscriber, tmp_path, database_url, kafka_bootstrap, monkeypatch, caplog
):
    (path := tmp_path / "job.yaml").write_text(customers.job.model_dump_json())
    local = {"database_url": "postgresql://127.0.0.1/other", "kafka_bootstrap": kafka_bootstrap}
    (tmp_path / "services.json").write_text(json.dumps(local))
    monkeypatch.setenv("ER_HOME", str(tmp_path))
    for variable in ("ER_KAFKA_BOOTSTRAP", "ER_KAFKA_CONFIG"):
        monkeypatch.delenv(variable, raising=False)
    (steward := Steward(path, database_url=database_url)).merge("4", "5")
    assert (subscriber.copy(), "Set ER_KAFKA_BOOTSTRAP" in caplog.text) == ({}, True)

    visitor = Visitor(Host(engine, customers.job.name, kafka=kafka_bootstrap))
    visitor.post("entities/correct", action="split off", one="2").raise_for_status()
    assert (subscriber.copy(), len(stored_golden(engine))) == (stored_golden(engine), 3)

    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", kafka_bootstrap)
    steward.undo()
    assert (subscriber.copy(), len(stored_golden(engine))) == (stored_golden(engine), 4)


def test_killed_senders_lose_nothing_and_keep_each_entitys_order(
    customers, engine, broker, subscriber, database_url, kafka_bootstrap
):
    rng, written = random.Random(0), set()
    for killed_after in (lambda waiting: waiting // 2, lambda waiting: waiting):
        for _ in range(4):
            customers.send(*(c for c in random_changes(rng, 5) if not isinstance(c, str)))
        written |= set(waiting := unsent(engine))
        job, count = customers.job.model_dump_json(), str(killed_after(len(waiting)))
        command = [sys.executable, "-c", KILLED, database_url, kafka_bootstrap, job, count]
        sender = subprocess.run(command, cwd=Path(__file__).parents[2], check=False)
        assert (sender.returncode, unsent(engine)) == (-signal.SIGKILL, waiting)
    send_changes(engine, broker, customers.job)

    messages, first, order = subscriber.messages(), {}, defaultdict(list)
    for message in messages:
        if message["change_id"] not in first:
            order[message["entity_id"]].append(message["change_id"])
        assert first.setdefault(message["change_id"], message) == message
    assert len(messages) > 2 * len(written)
    assert {(entity_id, n) for entity_id, ids in order.items() for n in ids} == written
    assert all(ids == sorted(ids) for ids in order.values())
    assert subscriber.copy() == stored_golden(engine)


def test_drains_at_once_send_each_change_once_while_records_are_erased(
    customers, engine, broker, subscriber, monkeypatch
):
    monkeypatch.setattr(outbox, "_CHUNK_CHANGES", 4)
    job = edited(customers.job, stream={"batch_size": 6})
    send(broker, job.topic, [(b"k", payload(c)) for c in random_changes(random.Random(1), 60)])
    with ThreadPoolExecutor(2) as pool:
        done = list(pool.map(lambda _: drain(engine, broker, job, idle_seconds=0), range(2)))
    messages = subscriber.messages()
    assert len({m["change_id"] for m in messages}) == sum(d.changes_sent for d in done)
    by_entity = [(m["entity_id"], m["change_id"]) for m in messages]
    assert sorted(by_entity, key=lambda change: change[0]) == sorted(set(by_entity))
    assert subscriber.copy() == stored_golden(engine)


def test_a_topic_that_refuses_them_fails_the_drain_but_not_its_work(
    customers, engine, broker, kafka_bootstrap, subscriber
):
    strict = Subscriber(broker, kafka_bootstrap, **{"max.message.bytes": "100"})
    job = edited(customers.job, stream={"changes_topic": strict.topic})
    send(broker, job.topic, [(None, payload({"id": "6", "v": "dee"})), (None, payload("5"))])
    with pytest.raises(UserError, match=f"cannot send changes to the topic {strict.topic}"):
        drain(engine, broker, job, idle_seconds=0)
    assert customers.golden_of("6")[0]["v"] == "dee"
    assert tables_holding(engine, "cyd@home") == []

    drain(engine, broker, customers.job, idle_seconds=0)
    assert subscriber.copy() == stored_golden(engine)
    assert "cyd" not in json.dumps(subscriber.messages())


def test_an_entity_too_large_for_a_message_holds_up_no_other(customers, engine, broker, subscriber):
    for number in range(12):
        customers.rows["4"][f"note{number}"] = random.Random(number).randbytes(45_000).hex()
    customers.resolve()
    assert send_changes(engine, broker, customers.job) == 6
    last = {message["entity_id"]: message for message in subscriber.messages()}
    large = last[customers.entity_of("4")]
    assert (large["kind"], large["record"], large["left_out"][-1]) == ("changed", None, "record")


def test_the_drain_applies_new_rules_and_a_new_topic_gets_every_entity(
    engine, tmp_path, hash_models, monkeypatch, broker, subscriber
):
    match_equal_values(monkeypatch)
    (customers := Customers(engine, tmp_path)).resolve()
    begun = steps.block(engine, customers.job, str(tmp_path / "runs"))
    keys = {"golden": {"email": {"latest": "at"}}, "stream": {"changes_topic": subscriber.topic}}
    job = edited(customers.job, **keys)
    assert "`golden`" in check_stream(engine, broker, job).reason
    assert drain(engine, broker, job, idle_seconds=0).changes_sent == 3
    assert subscriber.copy()[customers.entity_of("1")][0]["email"] == "ann@new.example"

    # A resolve that began before the file was edited doesn't undo that.
    steps.score(begun, range(steps.shard_count(begun)))
    steps.cluster(engine, begun)
    assert not check_stream(engine, broker, job).ready
    assert subscriber.copy() == stored_golden(engine)

    customers.send({"id": "6", "v": "dee"})
    assert drain(engine, broker, customers.job, idle_seconds=0).changes_sent == 0
    assert unsent(engine) == []


def test_one_task_announces_a_change_and_so_does_its_retry(customers, engine, broker):
    send_changes(engine, broker, customers.job)
    assert check_stream(engine, broker, customers.job, announces=True).ready
    told = [customers.locked(outbox.announce, by=task) for task in "aba"]
    assert told == [True, False, True]
    customers.send({"id": "4", "phone": "000-000-0000"})
    assert not check_stream(engine, broker, customers.job, announces=True).ready
    customers.send("4")
    assert customers.locked(outbox.announce, by="b")
