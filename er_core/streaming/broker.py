"""The Kafka cluster: clients made from the user's settings, and what is asked of it."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, wait
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar

from confluent_kafka import (
    Consumer,
    ConsumerGroupTopicPartitions,
    IsolationLevel,
    KafkaError,
    KafkaException,
    Producer,
    TopicCollection,
    TopicPartition,
)
from confluent_kafka.admin import AdminClient, OffsetSpec  # type: ignore[attr-defined]
from confluent_kafka.cimpl import NewTopic

from er_core.errors import UserError
from er_core.limits import MAX_MESSAGE_BYTES

log = logging.getLogger(__name__)

T = TypeVar("T")
Partition = tuple[str, int]
"""A topic's name, and a partition's number."""

_DEFAULTS = {"client.id": "er", "log_level": 0, "reconnect.backoff.max.ms": 1000}
_CONSUMER_DEFAULTS = {
    # Little is fetched ahead, to keep memory flat, so fetching must start again promptly.
    "queued.max.messages.kbytes": 16_384,
    "fetch.queue.backoff.ms": 20,
    "fetch.wait.max.ms": 100,
}
# Postgres holds the offsets. Whatever the user's settings say, nothing else may move or reset them.
_CONSUMER = {
    "enable.auto.commit": False,
    "enable.auto.offset.store": False,
    "auto.offset.reset": "error",
    "isolation.level": "read_committed",
    "enable.partition.eof": True,
    "allow.auto.create.topics": False,
}
_PRODUCER_DEFAULTS = {
    "compression.type": "lz4",
    "linger.ms": 20,
    "message.timeout.ms": 60_000,
    "message.max.bytes": 2 * MAX_MESSAGE_BYTES,
}
# Not idempotent: that takes half a second to start, and a pair that a retry repeats is harmless.
_PRODUCER = {"acks": "all"}
_IN_ORDER = {"enable.idempotence": True}
_REFUSALS = (
    KafkaError.TOPIC_AUTHORIZATION_FAILED,
    KafkaError.CLUSTER_AUTHORIZATION_FAILED,
    KafkaError.TOPIC_EXCEPTION,
    KafkaError.POLICY_VIOLATION,
)


class BrokerUnavailableError(UserError):
    """Kafka can't be reached, or refuses us."""


class Topic(NamedTuple):
    """A topic. One that is deleted and made again has the same name and another id."""

    topic_id: str
    partitions: int


class Broker:
    """A cluster, given by librdkafka settings such as an Airflow connection holds."""

    def __init__(self, config: Mapping[str, Any], *, timeout_seconds: float = 30) -> None:
        self._config = {**_DEFAULTS, **config, "error_cb": self._note}
        self._users_error_cb = config.get("error_cb")
        self._timeout = timeout_seconds
        self._trouble: list[KafkaError] = []
        self._reached = False
        self._mirroring: list[Future[Any]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Drop the connections."""
        self._mirroring = []
        vars(self).pop("_admin", None)

    def group(self, job_name: str) -> str:
        """The consumer group that mirrors a job's offsets."""
        return f"{self._config.get('group.id', 'er')}.{job_name}"

    def consumer(self, job_name: str) -> Consumer:
        """A consumer that reads only committed messages, from where it is told to."""
        settings = {**_CONSUMER_DEFAULTS, **self._config, **_CONSUMER}
        return self._client(Consumer, settings | {"group.id": self.group(job_name)})

    def producer(self, *, in_order: bool = False) -> Producer:
        """A producer that waits for every replica. `in_order`, a retry is never overtaken."""
        settings = {**_PRODUCER_DEFAULTS, **self._config, **_PRODUCER}
        return self._client(Producer, settings | (_IN_ORDER if in_order else {}))

    def describe(self, name: str) -> Topic | None:
        """The topic as it is now, if it exists."""
        found = self._ask(
            name,
            lambda seconds: self._admin.describe_topics(
                TopicCollection([name]), request_timeout=seconds
            ),
            unless=KafkaError.UNKNOWN_TOPIC_OR_PART,
        )
        return Topic(str(found[name].topic_id), len(found[name].partitions)) if found else None

    def create(self, name: str) -> None:
        """Create the topic, with the cluster's defaults, unless it exists."""
        if self.describe(name) is None:
            self._ask(
                name,
                lambda seconds: self._admin.create_topics(
                    [NewTopic(name)], request_timeout=seconds
                ),
                unless=KafkaError.TOPIC_ALREADY_EXISTS,
            )

    def delete(self, name: str) -> None:
        """Delete the topic, if it exists."""
        self._ask(
            name,
            lambda seconds: self._admin.delete_topics([name], request_timeout=seconds),
            unless=KafkaError.UNKNOWN_TOPIC_OR_PART,
        )

    def bounds(self, name: str, partitions: Iterable[int]) -> dict[int, tuple[int, int]]:
        """Each partition's oldest offset, and the one after its last committed message."""
        wanted = [TopicPartition(name, partition) for partition in partitions]

        def offsets(which: OffsetSpec) -> dict[int, int]:
            found = self._ask(
                name,
                lambda seconds: self._admin.list_offsets(
                    dict.fromkeys(wanted, which),
                    isolation_level=IsolationLevel.READ_COMMITTED,
                    request_timeout=seconds,
                ),
            )
            return {place.partition: result.offset for place, result in found.items()}

        oldest = offsets(OffsetSpec.earliest())  # type: ignore[no-untyped-call]
        end = offsets(OffsetSpec.latest())  # type: ignore[no-untyped-call]
        return {partition: (oldest[partition], end[partition]) for partition in oldest}

    def mirror(self, job_name: str, offsets: Mapping[Partition, int], *, final: bool) -> None:
        """Copy offsets to the job's consumer group, for lag tools. Failing to is harmless.

        Only the `final` call waits; the others are dropped while one is still under way.
        """
        if final:
            wait(self._mirroring, 5)
        elif not all(request.done() for request in self._mirroring):
            return
        places = [TopicPartition(*partition, at) for partition, at in offsets.items()]
        request = ConsumerGroupTopicPartitions(self.group(job_name), places)
        answers = self._admin.alter_consumer_group_offsets([request], request_timeout=5)
        self._mirroring = list(answers.values())
        if final:
            try:
                (answer,) = self._mirroring
                problem = next((p.error for p in answer.result().topic_partitions if p.error), None)
            except KafkaException as error:
                problem = error.args[0]
            if problem:
                log.warning("The group %s is behind: %s", request.group_id, problem.str())

    def unavailable(self, error: KafkaError) -> BrokerUnavailableError:
        """One message for a failed request, with the cause that the client last reported."""
        causes = [e for e in self._trouble if e.code() != KafkaError._ALL_BROKERS_DOWN]
        if causes and error.code() < 0:  # Negative codes are the client's own, such as timeouts.
            error = causes[-1]
        what = "cannot reach" if error.code() < 0 else "an error from"
        detail = error.str().rpartition(" (after ")[0] or error.str()
        where = self._config.get("bootstrap.servers")
        return BrokerUnavailableError(f"{what} the Kafka broker at {where}: {detail}")

    @cached_property
    def _admin(self) -> AdminClient:
        return self._client(AdminClient, self._config)

    def _client(self, kind: Callable[[dict[str, Any]], T], config: dict[str, Any]) -> T:
        try:
            return kind(config)
        except KafkaException as error:
            raise UserError(f"the Kafka settings are wrong: {error.args[0].str()}") from None
        except (TypeError, ValueError) as error:
            raise UserError(f"the Kafka settings are wrong: {error}") from None

    def _note(self, error: KafkaError) -> None:
        self._trouble = [*self._trouble[-9:], error]
        if self._users_error_cb:
            self._users_error_cb(error)

    def _ask(
        self,
        topic: str,
        request: Callable[[float], Mapping[Any, Future[Any]]],
        *,
        unless: int | None = None,
    ) -> dict[Any, Any]:
        """The answers to an admin request about a topic, or none for the error `unless`.

        A cluster that has answered before gets until the timeout to come back.
        """
        deadline = time.monotonic() + self._timeout
        while True:
            answers = request(max(deadline - time.monotonic(), 1))
            try:
                while wait(answers.values(), 0.2).not_done:
                    self._admin.poll(0)
                    down = [e for e in self._trouble if e.code() == KafkaError._ALL_BROKERS_DOWN]
                    if down and not self._reached:
                        error = self.unavailable(down[-1])
                        self._trouble = []
                        raise error
                results = {key: answer.result() for key, answer in answers.items()}
            except KafkaException as failure:
                cause: KafkaError = failure.args[0]
                if cause.code() == unless:
                    results = {}
                elif cause.code() in _REFUSALS:
                    raise UserError(
                        f"Kafka refused a request on the topic {topic}: {cause.str()}"
                    ) from None
                elif time.monotonic() > deadline:
                    raise self.unavailable(cause) from None
                else:
                    time.sleep(0.2)
                    continue
            self._admin.poll(0)  # Serves the callback that renews an OAuth token.
            self._reached, self._trouble = True, []
            return results
