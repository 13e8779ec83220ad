"""The drain on real Kafka and real Postgres."""

import random
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from confluent_kafka import Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewPartitions, NewTopic

from er_core.errors import UserError
from er_core.streaming import Broker, BrokerUnavailableError, MissedMessages
from er_core.workflows.stream import draining
from er_core.workflows.stream.dead_letters import replay
from er_core.workflows.stream.status import check_stream, resume
from tests.streams import (
    GROUPS,
    HashModel,
    edited,
    expected,
    make_job,
    pair,
    random_messages,
    rows,
    serve,
    stored_scores,
    stored_top_k,
)
from tests.unit.test_messages import BAD

pytestmark = pytest.mark.usefixtures("hash_models")


class Topics:
    """The other side of the stream: its producers and its administrator."""

    def __init__(self, broker, bootstrap):
        self.broker, self.bootstrap = broker, bootstrap
        self.admin = AdminClient({"bootstrap.servers": bootstrap})
        self.reconnect()
        self.clock = int(time.time() * 1000) - 60_000

    def reconnect(self):
        """A new producer, which knows the topics as they are now."""
        settings = {"bootstrap.servers": self.bootstrap, "message.max.bytes": 2**21}
        self.producer = Producer(settings)

    def create(self, job, partitions=3, **config):
        config = {name.replace("_", "."): value for name, value in config.items()}
        self.admin.create_topics([NewTopic(job.topic, partitions, config=config)])[
            job.topic
        ].result()
        until(lambda: self.broker.describe(job.topic))

    def remake(self, job, partitions):
        self.broker.delete(job.topic)
        until(lambda: not self.broker.describe(job.topic))
        self.create(job, partitions)
        self.reconnect()

    def send(self, job, payloads, partitions=(0, 1, 2), key=None):
        """Deal the payloads to the partitions, and return them with their timestamps."""
        sent = []
        for number, payload in enumerate(payloads):
            self.clock += 1
            partition = partitions[number % len(partitions)]
            self.producer.produce(job.topic, payload, key, partition, timestamp=self.clock)
            sent.append((self.clock, payload))
        assert self.producer.flush(30) == 0
        return sent


@pytest.fixture
def topics(broker, kafka_bootstrap):
    return Topics(broker, kafka_bootstrap)


@pytest.fixture
def drain(engine, broker):
    return lambda job, **options: draining.drain(
        engine, broker, job, **{"idle_seconds": 0} | options
    )


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def stored(engine):
    return stored_scores(engine), stored_top_k(engine)


def read_once(engine):
    return rows(engine, "SELECT sum(messages) FROM er.batches")[0][0]


@pytest.mark.parametrize(("batch_size", "dedupe"), [(1, False), (17, True), (1000, False)])
def test_any_batch_size_gives_the_oracles_result(engine, broker, topics, drain, batch_size, dedupe):
    job = make_job(dedupe, sensitive=GROUPS, stream={"batch_size": batch_size})
    model = serve(engine, job)
    topics.create(job)
    sent = topics.send(job, random_messages(random.Random(0), 120, versions=dedupe))
    assert check_stream(engine, broker, job).lag == 120
    assert drain(job).messages == 120
    assert stored(engine) == expected(job, model, sent)
    assert rows(engine, "SELECT max(messages) FROM er.batches")[0][0] <= batch_size
    assert not check_stream(engine, broker, job).ready
    assert drain(job).messages == 0
    with closing(broker.consumer(job.name)) as consumer:
        mirrored = consumer.committed([TopicPartition(job.topic, p) for p in range(3)], 30)
    assert [place.offset for place in mirrored] == [40, 40, 40]


@pytest.mark.parametrize("shares", [[(0, 1)] * 3, [(0, 2), (1, 2), (4, 5)]])
def test_drains_at_once_give_the_result_of_one(engine, topics, drain, shares, monkeypatch):
    monkeypatch.setattr("er_core.workflows.stream.pipeline._SHARE_SECONDS", 0)
    job = make_job(sensitive=GROUPS, stream={"batch_size": 20})
    model = serve(engine, job)
    topics.create(job)
    sent = topics.send(job, random_messages(random.Random(1), 300))
    with ThreadPoolExecutor(3) as pool:
        summaries = list(pool.map(lambda share: drain(job, share=share), shares))
    assert sum(summary.messages for summary in summaries) == read_once(engine) == 300
    assert stored(engine) == expected(job, model, sent)


def test_an_idle_share_stays_while_another_works(engine, topics, drain, monkeypatch):
    monkeypatch.setattr("er_core.workflows.stream.pipeline._SHARE_SECONDS", 1.5)
    job = make_job(stream={"batch_size": 1})
    serve(engine, job)
    topics.create(job, 2)
    topics.send(job, random_messages(random.Random(1), 200), partitions=[0])
    with ThreadPoolExecutor(2) as pool:
        shares = [pool.submit(drain, job, share=(n, 2)) for n in range(2)]
        until(lambda: read_once(engine) > 150)
        topics.send(job, [pair("late", "comer")], partitions=[1])
    assert [share.result().messages for share in shares] == [200, 1]


def test_a_promotion_during_a_drain_never_shows_a_mixed_or_partial_ranking(engine, topics, drain):
    job = make_job(sensitive=GROUPS, stream={"batch_size": 10})
    serve(engine, job, "1")
    topics.create(job)
    sent = topics.send(job, random_messages(random.Random(2), 60, ids=60))
    drain(job)
    sent += topics.send(job, random_messages(random.Random(2), 900, ids=60))
    view = """SELECT rank, score, model_version, left_record ->> 'v', right_record ->> 'v'
              FROM er.top_matches ORDER BY rank"""
    with ThreadPoolExecutor(2) as pool:
        draining_now = pool.submit(drain, job)
        until(lambda: read_once(engine) > 100)
        promoting = pool.submit(lambda: [serve(engine, job, url) for url in "2312"])
        while not (draining_now.done() and promoting.done()):
            ranking = rows(engine, view)
            assert [row[0] for row in ranking] == [1, 2, 3, 4, 5, 6]
            for _, score, version, left, right in ranking:
                assert score == HashModel(str(version)).score_of(left, right)
            time.sleep(0.01)
    assert draining_now.result().messages == 900
    assert stored(engine) == expected(job, promoting.result()[-1], sent)


def test_a_stream_without_a_model_waits_and_loses_nothing(engine, broker, topics, drain):
    job = make_job()
    assert not check_stream(engine, broker, job).ready
    topics.create(job)
    topics.send(job, [pair("a", "b")])
    status = check_stream(engine, broker, job)
    assert (status.ready, status.lag) == (False, 1)
    assert "no promoted model" in status.reason
    with pytest.raises(UserError, match="no promoted model"):
        drain(job)
    serve(engine, job)
    assert check_stream(engine, broker, job).ready
    assert drain(job).pairs == 1


def test_changed_settings_wake_the_stream_and_apply_without_messages(engine, broker, topics, drain):
    job = make_job(sensitive=GROUPS)
    model = serve(engine, job)
    topics.create(job)
    sent = topics.send(job, random_messages(random.Random(3), 60))
    drain(job)
    job = edited(job, threshold=0.2, sensitive={"column": "g"}, stream={"top_k": 9})
    assert check_stream(engine, broker, job).ready
    drain(job)
    assert stored(engine) == expected(job, model, sent)
    assert not check_stream(engine, broker, job).ready


def test_every_bad_message_is_kept_whole_and_the_stream_goes_on(engine, topics, drain):
    job = make_job()
    serve(engine, job)
    topics.create(job)
    payloads = [payload for payload, _ in BAD.values()]
    topics.send(job, [*payloads, pair("a", "b")], partitions=[1], key=b"\xff")
    assert (drain(job).dead_letters, list(stored_scores(engine))) == (len(BAD), [("a", "b")])
    letters = rows(engine, 'SELECT "offset", payload, key FROM er.dead_letters ORDER BY letter_id')
    assert [(o, p if p is None else bytes(p), bytes(k)) for o, p, k in letters] == [
        (offset, payload, b"\xff") for offset, payload in enumerate(payloads)
    ]
    summary = replay(engine, job)
    assert (summary.replayed, summary.remaining) == (0, len(BAD))


def test_a_replay_takes_effect_and_never_overwrites_a_newer_version(engine, topics, drain):
    job = make_job()
    serve(engine, job)
    topics.create(job)
    misnamed = pair("a", "b", "0.6").replace(b'"v"', b'"value"', 1)
    topics.send(job, [misnamed, b"{", pair("a", "c", "0.9")], partitions=[0])
    drain(job)
    summary = replay(engine, edited(job, rename={"left": {"value": "v"}}))
    assert (summary.replayed, summary.remaining) == (1, 1)
    assert stored_scores(engine) == {("a", "b"): 0.9, ("a", "c"): 0.9}

    ((letter_id,),) = rows(engine, "SELECT letter_id FROM er.dead_letters")
    with pytest.raises(UserError, match="can't be used either: not valid JSON"):
        replay(engine, job, [letter_id], corrected=b"{{")
    assert replay(engine, job, [letter_id], corrected=pair("d", "e", "0.7")).replayed == 1
    assert stored_scores(engine)["d", "e"] == 0.7
    with pytest.raises(UserError, match="no dead letter"):
        replay(engine, job, [letter_id])


def test_retention_that_passed_unread_messages_stops_the_stream(engine, broker, topics, drain):
    job = make_job()
    serve(engine, job)
    topics.create(job, 2)
    topics.send(job, [pair("a", "0"), pair("b", "0")], partitions=[0, 1])
    drain(job)
    topics.send(job, [pair("a", "1"), pair("a", "2"), pair("a", "3")], partitions=[0])
    topics.send(job, [pair("b", "1")], partitions=[1])
    for answer in topics.admin.delete_records([TopicPartition(job.topic, 0, 3)]).values():
        answer.result()
    for attempt in (lambda: drain(job), lambda: check_stream(engine, broker, job)):
        with pytest.raises(MissedMessages, match=r"partition 0.* offsets 1 to 2 .*`er resume JOB`"):
            attempt()
    assert len(resume(engine, job, who="ann")) == 1
    assert drain(job).messages == 2
    assert set(stored_scores(engine)) == {tuple(ids) for ids in ("a0", "b0", "a3", "b1")}
    assert rows(engine, "SELECT accepted_by FROM er.gaps") == [("ann",)]
    assert resume(engine, job, who="ann") == []


@pytest.mark.parametrize("running", [False, True])
def test_a_remade_topic_stops_the_stream_even_when_it_is_longer(engine, topics, drain, running):
    job = make_job()
    serve(engine, job)
    topics.create(job, 2)
    topics.send(job, [pair("old", "0"), pair("old", "1")], partitions=[0, 1])
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(drain, job, idle_seconds=4 * running)
        until(lambda: read_once(engine) == 2 and (running or first.done()))
        topics.remake(job, 1)
        topics.send(job, [pair("new", str(n)) for n in range(5)], partitions=[0])
        assert isinstance(first.exception(), MissedMessages | None)
    with pytest.raises(MissedMessages, match="deleted and made again"):
        drain(job)
    assert read_once(engine) == 2
    resume(engine, job, who="ann")
    assert drain(job).messages == 5
    assert len(stored_scores(engine)) == 7


def test_a_running_drain_picks_up_new_partitions(engine, topics, drain):
    job = make_job()
    serve(engine, job)
    topics.create(job, 1)
    topics.send(job, [pair("a", "0")], partitions=[0])
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(drain, job, idle_seconds=2)
        until(lambda: read_once(engine) == 1)
        topics.admin.create_partitions([NewPartitions(job.topic, 3)])[job.topic].result()
        topics.reconnect()
        topics.send(job, [pair("a", "1"), pair("a", "2")], partitions=[1, 2])
    assert running.result().messages + drain(job).messages == len(stored_scores(engine)) == 3


def test_only_committed_transactions_are_read(engine, broker, kafka_bootstrap, topics, drain):
    job = make_job()
    serve(engine, job)
    topics.create(job, 1)
    topics.producer = Producer({"bootstrap.servers": kafka_bootstrap, "transactional.id": job.name})
    topics.producer.init_transactions(60)
    for name, end in ("kept", "commit"), ("dropped", "abort"), ("late", "commit"), ("z", "abort"):
        topics.producer.begin_transaction()
        topics.send(job, [pair(name, "r")], partitions=[0])
        drain(job)
        assert (name, "r") not in stored_scores(engine)
        assert not check_stream(engine, broker, job).ready
        getattr(topics.producer, f"{end}_transaction")(60)
        until(lambda: check_stream(engine, broker, job).ready)
    drain(job)
    assert set(stored_scores(engine)) == {("kept", "r"), ("late", "r")}
    assert not check_stream(engine, broker, job).ready


def test_a_compacted_topic_is_read_across_its_holes(engine, broker, topics, drain):
    job = make_job()
    serve(engine, job)
    topics.create(job, 1, cleanup_policy="compact", segment_ms="100", min_cleanable_dirty_ratio="0")
    check_stream(engine, broker, job)
    topics.send(job, [pair("a", "b", f"0.{n}") for n in range(10)], partitions=[0], key=b"ab")
    topics.clock += 10_000  # Closes the segment, which the cleaner may then take.
    topics.send(job, [pair("c", "d", "0.7")], partitions=[0], key=b"cd")

    def compacted():
        with closing(broker.consumer(job.name)) as consumer:
            consumer.assign([TopicPartition(job.topic, 0, 0)])
            return consumer.poll(30).offset() == 9

    until(compacted)
    assert drain(job).messages == 2
    assert stored_scores(engine) == {("a", "b"): 0.9, ("c", "d"): 0.7}
    assert not check_stream(engine, broker, job).ready


def test_debezium_topics_for_each_source(engine, broker, topics, drain):
    job = make_job(threshold=0)
    left, right = (edited(job, stream={"topic": f"{job.name}.{side}"}) for side in "lr")
    job = edited(job, stream={"topics": {"left": left.topic, "right": right.topic}})
    job = edited(job, stream={"decoder": "debezium"})
    serve(engine, job)
    event = b'{"op": "c", "before": null, "after": {"id": 7, "v": "marie curie"}}'
    for side in (left, right):
        topics.create(side, 1)
        topics.send(side, [event, b"junk"], partitions=[0])
        assert check_stream(engine, broker, job).lag == 2
        assert drain(job).dead_letters == 1
    assert list(stored_scores(engine)) == [("7", "7")]
    topics.send(right, [None], partitions=[0], key=b'{"id": 7}')
    drain(job)
    assert rows(engine, "SELECT source, record_id FROM er.records") == [("left", "7")]
    assert stored(engine) == ({}, [])


def test_an_unreachable_broker_gives_one_line(engine):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        with (
            Broker({"bootstrap.servers": address}) as broker,
            pytest.raises(
                BrokerUnavailableError, match=f"^cannot reach .* at {address}: .*refused$"
            ),
        ):
            draining.drain(engine, broker, make_job())


def test_the_sensors_check_imports_no_pandas():
    code = "import sys, er_core.workflows.stream.status; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
