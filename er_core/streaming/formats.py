"""Whether unreadable messages are strays, or their topic is in a format that can't be read.

A stray is a dead letter, so that no one message can stop a stream. A whole topic must not become
dead letters while the stream looks well. What tells them apart is what else the topic has, and
that is asked of Kafka, so the answer doesn't depend on how the stream was cut into batches.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from typing import NamedTuple

from er_core.errors import UserError
from er_core.job import Job
from er_core.records import Tables
from er_core.store.dead_letters import DeadLetter, Message
from er_core.streaming import debezium
from er_core.streaming.broker import Broker, BrokerUnavailableError
from er_core.streaming.encoded import SAMPLE_ROWS, TableSample, job_dates
from er_core.streaming.messages import Decoder
from er_core.streaming.parsing import BadMessageError, Cause, UnreadableError, parse_json
from er_core.streaming.reader import Batch, Reader, ReadError
from er_core.streaming.registry import Registry, schema_id

_WINDOW = 25
"""How far on a readable message still shows that those before it were strays."""
_ENOUGH = dict.fromkeys(Cause, 3) | {Cause.TEXT: 20}  # Text is what people send by hand.
_STALLED_SECONDS = 60.0


class UnreadableTopicError(UserError):
    """A topic's messages are in a format that the job can't read."""


class Stop(NamedTuple):
    """Why a stream stops, and the part of its batch that comes before that."""

    error: UnreadableTopicError
    batch: Batch


class FormatCheck:
    """Judges a job's topics by the messages that its decoder can't read."""

    def __init__(self, broker: Broker, job: Job, decoder: Decoder) -> None:
        self._broker, self._job, self._decoder = broker, job, decoder

    def find_stop(self, batch: Batch, letters: Iterable[DeadLetter]) -> Stop | None:
        """None if those of the batch's dead letters that are unreadable are strays."""
        faults = {m[:3]: fault for m, _, _ in letters if (fault := self._fault(m))}
        for messages in _by_partition(batch.messages) if faults else ():
            strays_through: dict[Cause, int] = {}
            for place, message in enumerate(messages):
                fault = faults.get(message[:3])
                if fault is None or message.offset <= strays_through.get(fault.cause, -1):
                    continue
                last = self._last_stray(messages[place : place + _WINDOW], fault.cause)
                if last is None:
                    return Stop(_stopped(message, fault), _before(batch, message.topic, faults))
                strays_through[fault.cause] = last
        return None

    def check_newest(self, messages: Sequence[Message]) -> None:
        """Raise if a topic's newest messages would stop a stream, or none of them can be read."""
        faults = [(message, fault) for message in messages if (fault := self._fault(message))]
        for cause, count in Counter(fault.cause for _, fault in faults).most_common():
            if count == len(messages) or self._ends_in(messages, cause):
                message, fault = next(found for found in faults if found[1].cause is cause)
                raise UnreadableTopicError(_explained(message, fault))

    def _last_stray(self, window: list[Message], cause: Cause) -> int | None:
        """Up to which offset the first message and its like are strays. None if it isn't one."""
        topic, partition, offset = window[0][:3]
        readable = self._first_readable(window, cause)
        if readable is None and len(window) < _WINDOW:
            window = _read(self._broker, self._job, topic, {partition: offset}) or window
            readable = self._first_readable(window, cause)
        if readable is not None:
            return readable.offset
        if len(window) >= _WINDOW:
            stops = self._count(window, cause) >= _ENOUGH[cause]
        else:
            stops = self._ends_in(newest_messages(self._broker, self._job, topic), cause)
        return None if stops else window[-1].offset

    def _ends_in(self, newest: Sequence[Message], cause: Cause) -> bool:
        """Whether enough have this cause since the last readable message of any partition."""
        last_readable, trailing = -1, []
        for messages in _by_partition(newest):
            readable = self._first_readable(reversed(messages), cause)
            trailing += [m for m in messages if readable is None or m.offset > readable.offset]
            last_readable = max(last_readable, readable.timestamp_ms if readable else -1)
        since = (message for message in trailing if message.timestamp_ms >= last_readable)
        return self._count(since, cause) >= _ENOUGH[cause]

    def _first_readable(self, messages: Iterable[Message], cause: Cause) -> Message | None:
        """The first that shows the topic to be free of the cause.

        A tombstone has no format. A row without a schema may just have no date in it.
        """
        for message in messages:
            if (value := message.payload) is None or self._fault(message):
                continue
            if value != b"null" and (cause is not Cause.NO_SCHEMAS or _has_schema(value)):
                return message
        return None

    def _count(self, messages: Iterable[Message], cause: Cause) -> int:
        return sum(fault.cause is cause for fault in map(self._fault, messages) if fault)

    def _fault(self, message: Message) -> UnreadableError | None:
        with suppress(BadMessageError):
            try:
                self._decoder.decode(message.payload, message.key, message.topic)
            except UnreadableError as error:
                return error
        return None


def check_topic(
    broker: Broker,
    job: Job,
    name: str,
    *,
    tables: Tables | None = None,
    registry: Registry | None = None,
) -> int:
    """Raise a `UserError` if the job can't read a topic. Returns how many messages were tried.

    `tables` show which columns hold dates and decimals. No database or model is needed.
    """

    def sample(source: str) -> TableSample:
        if tables is None:
            return TableSample(dates=job_dates(job))
        rows = tables.records[tables.source == source].head(SAMPLE_ROWS)
        return TableSample(rows.to_dict("records"), job_dates(job))

    fields, columns = (tables.fields, tables.columns) if tables else (job.fields or (), None)
    messages = newest_messages(broker, job, name)
    FormatCheck(broker, job, Decoder(job, fields, columns, registry, sample)).check_newest(messages)
    return len(messages)


def newest_messages(broker: Broker, job: Job, name: str) -> list[Message]:
    """The last few messages of each of a topic's partitions."""
    topic = broker.describe(name)
    bounds = broker.bounds(name, range(topic.partitions)) if topic else {}
    starts = {p: max(oldest, end - _WINDOW) for p, (oldest, end) in bounds.items() if end > oldest}
    return _read(broker, job, name, starts)


def _read(broker: Broker, job: Job, name: str, starts: Mapping[int, int]) -> list[Message]:
    """A window of messages in each of these partitions, or as many as it has."""
    if not starts or not (topic := broker.describe(name)):
        return []
    stream = job.stream.model_copy(update={"batch_size": _WINDOW, "max_wait_seconds": 0.01})
    places = {(name, partition): offset for partition, offset in starts.items()}
    found: dict[int, list[Message]] = {partition: [] for partition in starts}
    ends = {partition: end for partition, (_, end) in broker.bounds(name, starts).items()}
    with closing(broker.consumer(job.name)) as consumer:
        reader = Reader(consumer, job.model_copy(update={"stream": stream}), {name: topic}, places)
        while ends and not reader.caught_up:
            try:
                batch = reader.read(wait_seconds=0.01)
            except ReadError as error:
                raise broker.unavailable(error.cause) from None
            for message in batch.messages:
                if len(found[message.partition]) < _WINDOW:
                    found[message.partition].append(message)
            for partition, (_, end) in batch.spans.get(name, {}).items():
                if len(found[partition]) == _WINDOW or end >= ends.get(partition, 0):
                    ends.pop(partition, None)
            if reader.quiet_seconds > _STALLED_SECONDS:
                raise BrokerUnavailableError(f"a partition of {name} does not answer")
    return [message for messages in found.values() for message in messages]


def _by_partition(messages: Iterable[Message]) -> Iterable[list[Message]]:
    partitions: dict[tuple[str, int], list[Message]] = {}
    for message in messages:
        partitions.setdefault((message.topic, message.partition), []).append(message)
    return partitions.values()


def _has_schema(value: bytes) -> bool:
    with suppress(BadMessageError):
        return bool(schema_id(value)) or debezium.has_schema(parse_json(value))
    return False


def _before(batch: Batch, topic: str, unreadable: Collection[tuple[str, int, int]]) -> Batch:
    """The batch up to the first unreadable message in each partition of a topic."""
    spans = dict(batch.spans[topic])
    for name, partition, offset in unreadable:
        if name == topic:
            start, end = spans[partition]
            spans[partition] = start, min(end, offset)
    messages = [m for m in batch.messages if m.topic != topic or m.offset < spans[m.partition][1]]
    moved = {**batch.spans, topic: {p: span for p, span in spans.items() if span[0] < span[1]}}
    return replace(batch, messages=messages, spans={t: own for t, own in moved.items() if own})


def _explained(message: Message, fault: UnreadableError) -> str:
    return (
        f"the messages on {message.topic} can't be read. At offset {message.offset} of partition "
        f"{message.partition}: {fault}"
    )


def _stopped(message: Message, fault: UnreadableError) -> UnreadableTopicError:
    return UnreadableTopicError(
        f"{_explained(message, fault)}. The stream waits there, and nothing is lost. To make such "
        "messages dead letters instead, run `er drain JOB --skip-unreadable`."
    )
