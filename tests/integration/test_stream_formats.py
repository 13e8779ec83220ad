"""Which unreadable messages are dead letters, and which stop the stream, on real Kafka."""

import json

import pytest

from er_core.store import jobs, records
from er_core.store.records import NO_MESSAGE, Record
from er_core.streaming.formats import UnreadableTopicError, check_topic
from er_core.streaming.registry import Registry, RegistryUnavailableError
from er_core.workflows.stream.dead_letters import replay
from tests.integration.test_stream_drain import drain, topics  # noqa: F401
from tests.registry import LoopbackRegistry, avro_record
from tests.streams import delete, edited, make_job, pair, rows, serve, stored_scores

pytestmark = pytest.mark.usefixtures("hash_models")

SIDE = avro_record("Side", id="long", v="string")
PROTOBUF = b"\x08\x05\x12\x03Ann"


@pytest.fixture
def server():
    with LoopbackRegistry() as server:
        yield server


class Stream:
    """A served job and its topic of two partitions."""

    def __init__(self, request, **keys):
        self.engine, self.broker, self._topics, self._drain = map(
            request.getfixturevalue, ("engine", "broker", "topics", "drain")
        )
        self.job = make_job(**keys)
        serve(self.engine, self.job)
        self._topics.create(self.job, 2)

    def send(self, *payloads, partitions=(0,), key=None):
        self._topics.send(self.job, payloads, partitions, key)

    def drain(self, **options):
        return self._drain(self.job, **options)

    def assert_stops(self, reason, *, at, letters=0, **options):
        with pytest.raises(UnreadableTopicError, match=reason):
            self.drain(**options)
        offsets = rows(self.engine, "SELECT next_offset FROM er.offsets ORDER BY partition")
        assert ([offset for (offset,) in offsets], self.letters()) == (at, letters)
        assert "can't be read" in self.problem()

    def problem(self):
        return rows(self.engine, "SELECT coalesce(stream_problem, '') FROM er.jobs")[0][0]

    def letters(self):
        return rows(self.engine, "SELECT count(*) FROM er.dead_letters")[0][0]


@pytest.mark.parametrize("batch_size", [1, 1000])
def test_strays_are_dead_letters_and_a_changed_format_stops_the_stream(request, batch_size):
    stream = Stream(request, stream={"batch_size": batch_size})
    stream.send(PROTOBUF)
    assert stream.drain().dead_letters == 1
    stream.send(*[PROTOBUF] * 5, pair("a", "b"), b"\0\0\0\0\x07!", b"oops", b"oops", b"oops")
    assert stream.drain().dead_letters == 9
    assert check_topic(stream.broker, stream.job, stream.job.topic) == 11

    stream.send(pair("c", "d"), *[PROTOBUF] * 30, pair("e", "f"))
    for _ in range(2):
        stream.assert_stops(
            r"offset 12 of partition 0: binary.*skip-unread", at=[12, 0], letters=10
        )
    assert set(stored_scores(stream.engine)) == {("a", "b"), ("c", "d")}
    stream.job = edited(stream.job, stream={"batch_size": 1000})
    assert stream.drain(skip_unreadable=True).dead_letters == 30
    assert ("e", "f") in stored_scores(stream.engine)
    assert not stream.problem()


def test_a_trickle_stops_at_its_third_and_a_readable_message_lets_it_go_on(request):
    stream = Stream(request)
    for partition in (0, 1):
        stream.send(PROTOBUF, partitions=[partition])
        assert stream.drain().dead_letters == 1
    stream.send(PROTOBUF)
    stream.assert_stops("name a stream.decoder", at=[1, 1], letters=2)
    with pytest.raises(UnreadableTopicError, match="binary"):
        check_topic(stream.broker, stream.job, stream.job.topic)
    stream.send(pair("a", "b"), partitions=[1])
    summary = stream.drain()
    assert (summary.pairs, summary.dead_letters) == (1, 1)
    stream.send(*[b"a,b"] * 20, partitions=[0, 1])
    stream.assert_stops("not valid JSON", at=[2, 2], letters=3)


def test_avro_waits_for_its_registry_and_loses_nothing(request, server):
    stream, write = Stream(request), server.avro(avro_record("Pair", left=SIDE, right="Side"))
    sent = [write({"left": {"id": n, "v": "x"}, "right": {"id": n, "v": "y"}}) for n in range(4)]
    stream.send(*sent, partitions=[0, 1])
    stream.assert_stops("ER_SCHEMA_REGISTRY_URL", at=[0, 0], registry=Registry(dict))
    with LoopbackRegistry() as other:
        stream.assert_stops("does not have its schema 1", at=[0, 0], registry=other.client())
    server.failure = 503, b""
    with pytest.raises(RegistryUnavailableError):
        stream.drain(registry=server.client(), skip_unreadable=True)
    server.failure = None
    summary = stream.drain(registry=server.client())
    assert (summary.pairs, stream.letters()) == (4, 0)


def test_deletes_erase_letters_in_avro_even_from_before_the_registry(request, server, monkeypatch):
    stream = Stream(request)
    write = server.avro(avro_record("Record", source="string", record=SIDE))
    sent = [write({"source": "left", "record": {"id": n, "v": "Ann"}}) for n in (1001, 1002, 1003)]
    stream.send(*sent, delete("left", 1001))
    assert stream.drain(registry=Registry(dict)).dead_letters == stream.letters() == 3

    monkeypatch.setenv("ER_SCHEMA_REGISTRY_CONFIG", json.dumps(server.settings))
    unusable = write({"source": "left", "record": {"id": 1004, "v": "\0"}})
    stream.send(unusable, delete("left", 1002), delete("left", 1004))
    assert stream.drain().dead_letters == stream.letters() == 1
    assert replay(stream.engine, stream.job).replayed == 1
    assert rows(stream.engine, "SELECT record_id FROM er.records") == [("1003",)]


def test_encoded_dates_stop_the_stream_though_some_rows_have_none(request):
    stream = Stream(request, dedupe=True, stream={"decoder": "debezium"})
    with stream.engine.begin() as connection:
        row = Record({"v": "Bo", "born": "1984-02-24"}, NO_MESSAGE, streamed=False)
        records.write(connection, jobs.lock(connection, stream.job).job_id, {"left:0": row}, {})

    def event(number, born):
        return json.dumps({"op": "c", "after": {"id": number, "v": "Ann", "born": born}}).encode()

    stream.send(event(1, 5167), event(2, None))
    assert stream.drain().dead_letters == 1
    stream.send(*(event(n, None if n % 2 else 5167) for n in range(3, 9)))
    stream.assert_stops("'born' is a date.*schemas.enable=true", at=[3, 0], letters=1)
    typed = edited(stream.job, types={"born": "date"})
    with pytest.raises(UnreadableTopicError, match="'born' is a date"):
        check_topic(stream.broker, typed, typed.topic)
