"""Cuts a topic's messages into micro-batches."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from confluent_kafka import Consumer, KafkaError, TopicPartition

from er_core.job import Job
from er_core.store.dead_letters import Message
from er_core.store.offsets import Spans
from er_core.streaming.broker import Partition, Topic
from er_core.streaming.rights import NOT_AUTHORIZED, MissingRightError

BATCH_BYTES = 16 * 1024 * 1024
_LARGEST_BATCH = 10_000
_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Batch:
    """Messages, and for each partition that moved, its first offset and the one to read next.

    A span can be longer than its messages, or have none: transaction markers, aborted messages
    and compaction all use up offsets.
    """

    messages: list[Message]
    spans: Spans
    size: int


class ReadError(Exception):
    """The consumer can't go on from where it is."""

    def __init__(self, cause: KafkaError) -> None:
        super().__init__(cause.str())
        self.cause = cause


class Reader:
    """Reads some partitions from given offsets. It commits nothing."""

    def __init__(
        self,
        consumer: Consumer,
        job: Job,
        topics: Mapping[str, Topic],
        starts: Mapping[Partition, int],
    ) -> None:
        self._topics = topics
        self._consumer = consumer
        self._stream = job.stream
        self._next = dict(starts)
        self._behind = set(starts)
        self._last_message = time.monotonic()
        consumer.assign([TopicPartition(*partition, at) for partition, at in starts.items()])

    @property
    def caught_up(self) -> bool:
        """Whether every partition has been read to its end."""
        return not self._behind

    @property
    def quiet_seconds(self) -> float:
        """How long ago the last message came."""
        return time.monotonic() - self._last_message

    def read(self, wait_seconds: float, in_backlog: int = 0) -> Batch:
        """A batch that is full or `max_wait_seconds` old; empty if none begins in time.

        Unless the job sets a size, it holds up to `in_backlog` messages while more are waiting.
        """
        usual = self._stream.usual_batch_size
        most = self._stream.batch_size or min(max(in_backlog, usual), _LARGEST_BATCH)
        starts = dict(self._next)
        messages: list[Message] = []
        size = 0
        closes = time.monotonic() + wait_seconds
        due = float("inf")
        while len(messages) < (usual if self.caught_up else most) and size < BATCH_BYTES:
            fresh = self._poll(most - len(messages))
            if fresh and not messages:
                closes = time.monotonic() + self._stream.max_wait_seconds
                due = fresh[0].timestamp_ms / 1000 + self._stream.max_wait_seconds
            messages += fresh
            size += sum(len(message.payload or b"") for message in fresh)
            # Messages that have already waited in the topic need wait no longer for company.
            if time.monotonic() >= closes or (self.caught_up and time.time() >= due):
                break
        spans: dict[str, dict[int, tuple[int, int]]] = {}
        for (topic, number), end in self._next.items():
            if end != (start := starts[topic, number]):
                spans.setdefault(topic, {})[number] = start, end
        return Batch(messages, spans, size)

    def _poll(self, count: int) -> list[Message]:
        messages = []
        for event in self._consumer.consume(min(count, 1000), _POLL_SECONDS):
            partition = event.topic() or "", event.partition() or 0
            offset = event.offset() or 0
            if (error := event.error()) is None:
                topic, number = partition
                place = topic, number, offset, event.timestamp()[1]
                topic_id = self._topics[topic].topic_id
                messages.append(Message(*place, event.key(), event.value(), topic_id))
                self._next[partition] = offset + 1
                self._behind.add(partition)
            elif error.code() == KafkaError._PARTITION_EOF:
                self._next[partition] = max(self._next[partition], offset)
                self._behind.discard(partition)
            elif error.code() in NOT_AUTHORIZED:
                raise MissingRightError("Read", event.topic() or " or ".join(self._topics))
            # The client looks for its group's coordinator, though reading needs no group.
            elif error.code() != KafkaError.GROUP_AUTHORIZATION_FAILED:
                raise ReadError(error)
        if messages:
            self._last_message = time.monotonic()
        return messages
