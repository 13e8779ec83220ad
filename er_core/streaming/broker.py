"""The Kafka cluster: clients made from the user's settings, and what is asked of it."""

import logging
import math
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
from confluent_kafka.admin import (  # type: ignore[attr-defined]
    AclOperation,
    AdminClient,
    OffsetSpec,
)
from confluent_kafka.cimpl import NewTopic

from er_core.errors import UserError
from er_core.limits import MAX_MESSAGE_BYTES
from er_core.streaming.rights import NOT_AUTHORIZED, MissingRightError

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
_REFUSALS = (KafkaError.TOPIC_EXCEPTION, KafkaError.POLICY_VIOLATION)
# The broker logs every refusal, and the sensor asks every second.
_REFUSAL_STANDS_SECONDS = 60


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
        self.timeout_seconds = timeout_seconds
        self._trouble: list[KafkaError] = []
        self._reached = False
        self._mirroring: list[Future[Any]] = []
        self._forbidden_groups: set[str] = set()
        self._refused_at: dict[str, float] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Drop the connections."""
        self._mirroring = []
        vars(self).pop("_admin", None)

    @property
    def address(self) -> str:
        """The brokers, as the settings name them."""
        return str(self._config.get("bootstrap.servers"))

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
        found = self._description(name)
        return found and Topic(str(found.topic_id), len(found.partitions))

    def describe_if_allowed(self, name: str) -> Topic | None:
        """`describe`, for a topic that the user need have no right on."""
        if time.monotonic() - self._refused_at.get(name, -math.inf) > _REFUSAL_STANDS_SECONDS:
            try:
                return self.describe(name)
            except MissingRightError:
                self._refused_at[name] = time.monotonic()
        return None

    def require(self, operation: str, name: str) -> bool:
        """Whether the topic exists. Raises if the broker says that the user lacks this right."""
        found = self._description(name, operation, include_authorized_operations=True)
        allowed = found and found.authorized_operations
        if allowed and {AclOperation[operation.upper()], AclOperation.ALL}.isdisjoint(allowed):
            raise MissingRightError(operation, name)
        return found is not None

    def create(self, name: str, *, only_try: bool = False) -> None:
        """Create the topic to write to, with the cluster's defaults, unless it exists."""
        if self._description(name, "Write") is None:
            self._ask(
                "Create",
                name,
                lambda seconds: self._admin.create_topics(
                    [NewTopic(name)], request_timeout=seconds, validate_only=only_try
                ),
                unless=KafkaError.TOPIC_ALREADY_EXISTS,
            )

    def delete(self, name: str) -> None:
        """Delete the topic, if it exists."""
        self._ask(
            "Delete",
            name,
            lambda seconds: self._admin.delete_topics([name], request_timeout=seconds),
            unless=KafkaError.UNKNOWN_TOPIC_OR_PART,
        )

    def bounds(self, name: str, partitions: Iterable[int]) -> dict[int, tuple[int, int]]:
        """Each partition's oldest offset, and the one after its last committed message."""
        wanted = [TopicPartition(name, partition) for partition in partitions]

        def offsets(which: OffsetSpec) -> dict[int, int]:
            found = self._ask(
                "Read",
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
        group = self.group(job_name)
        if final:
            wait(self._mirroring, 5)
        elif not all(request.done() for request in self._mirroring):
            return
        self._mirroring_problem(group)
        if group in self._forbidden_groups:
            return
        places = [TopicPartition(*partition, at) for partition, at in offsets.items()]
        request = ConsumerGroupTopicPartitions(group, places)
        answers = self._admin.alter_consumer_group_offsets([request], request_timeout=5)
        self._mirroring = list(answers.values())
        if final:
            wait(self._mirroring)
            if problem := self._mirroring_problem(group):
                log.warning("The group %s is behind: %s", group, problem.str())

    def may_mirror(self, job_name: str) -> bool:
        """False if the broker says that the user may not commit to the job's group."""
        (answer,) = self._admin.describe_consumer_groups(
            [self.group(job_name)],
            include_authorized_operations=True,
            request_timeout=self.timeout_seconds,
        ).values()
        try:
            allowed = answer.result().authorized_operations
        except KafkaException as error:
            return bool(error.args[0].code() != KafkaError.GROUP_AUTHORIZATION_FAILED)
        return not allowed or not {AclOperation.READ, AclOperation.ALL}.isdisjoint(allowed)

    def unavailable(self, error: KafkaError) -> BrokerUnavailableError:
        """One message for a failed request, with the cause that the client last reported."""
        causes = [e for e in self._trouble if e.code() != KafkaError._ALL_BROKERS_DOWN]
        if causes and error.code() < 0:  # Negative codes are the client's own, such as timeouts.
            error = causes[-1]
        what = "cannot reach" if error.code() < 0 else "an error from"
        detail = error.str().rpartition(" (after ")[0] or error.str()
        return BrokerUnavailableError(f"{what} the Kafka broker at {self.address}: {detail}")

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

    def _description(self, name: str, operation: str = "Read", **options: bool) -> Any:
        """A right to read or write includes that to describe, so a refusal asks for `operation`."""
        found = self._ask(
            operation,
            name,
            lambda seconds: self._admin.describe_topics(
                TopicCollection([name]), request_timeout=seconds, **options
            ),
            unless=KafkaError.UNKNOWN_TOPIC_OR_PART,
        )
        return found.get(name)

    def _mirroring_problem(self, group: str) -> KafkaError | None:
        """Why the last request failed. A missing right is no problem, and ends the mirroring."""
        requests, self._mirroring = self._mirroring, []
        try:
            places = [p for done in requests if done.done() for p in done.result().topic_partitions]
            problem: KafkaError | None = next((p.error for p in places if p.error), None)
        except KafkaException as error:
            problem = error.args[0]
        if problem and problem.code() == KafkaError.GROUP_AUTHORIZATION_FAILED:
            log.info("Offsets are not mirrored for lag tools: no Read on the group %s", group)
            self._forbidden_groups.add(group)
            return None
        return problem

    def _ask(
        self,
        operation: str,
        topic: str,
        request: Callable[[float], Mapping[Any, Future[Any]]],
        *,
        unless: int | None = None,
    ) -> dict[Any, Any]:
        """The answers to an admin request about a topic, or none for the error `unless`.

        A cluster that has answered before gets until the timeout to come back.
        """
        deadline = time.monotonic() + self.timeout_seconds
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
                elif cause.code() in NOT_AUTHORIZED:
                    raise MissingRightError(operation, topic) from None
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
