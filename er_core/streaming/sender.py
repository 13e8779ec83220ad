"""Publishes messages, and makes sure that the broker has them."""

import logging
import time
from collections.abc import Iterable

from confluent_kafka import KafkaError, KafkaException

from er_core.errors import UserError
from er_core.streaming.broker import Broker, BrokerUnavailableError
from er_core.streaming.rights import NOT_AUTHORIZED, MissingRightError

log = logging.getLogger(__name__)


class Sender:
    """A producer for one topic, which is created if need be. After a failure, make a new one."""

    def __init__(self, broker: Broker, topic: str, *, in_order: bool = False) -> None:
        broker.create(topic)
        self.topic, self.delivered = topic, 0
        self._broker, self._producer = broker, broker.producer(in_order=in_order)
        self._failures: list[KafkaError] = []

    def put(self, key: bytes | None, value: bytes | None) -> None:
        """Queue a message."""
        while True:
            try:
                return self._producer.produce(self.topic, value, key, on_delivery=self._report)
            except BufferError:
                self.flush()
            except KafkaException as error:
                self._failures.append(error.args[0])
                self.flush()

    def flush(self) -> None:
        """Return once the broker has every queued message."""
        try:
            while self._producer.flush(0.5):  # In short steps, so that Ctrl-C is heard.
                pass
        except (KafkaException, SystemError) as error:
            # An idempotent producer's fatal error comes wrapped if a delivery was reported next.
            fatal = error.__cause__ or error
            if not isinstance(fatal, KafkaException):
                raise
            self._failures.insert(0, fatal.args[0])
        if any(failure.code() in NOT_AUTHORIZED for failure in self._failures):
            raise MissingRightError("Write", self.topic)
        if self._failures:
            raise self._broker.unavailable(self._failures[0])

    def _report(self, error: KafkaError | None, _message: object) -> None:
        if error:
            self._failures.append(error)
        else:
            self.delivered += 1


def send(
    broker: Broker,
    topic: str,
    messages: Iterable[tuple[bytes | None, bytes | None]],
    *,
    batch_size: int | None = None,
    interval: float = 0.0,
) -> int:
    """Send (key, value) messages, pausing `interval` seconds between batches; return how many."""
    sender = Sender(broker, topic)
    try:
        for count, (key, value) in enumerate(messages):
            if count and batch_size and count % batch_size == 0:
                sender.flush()
                log.info("Sent %s pairs", f"{count:,}")
                time.sleep(interval)
            sender.put(key, value)
        sender.flush()
    except BrokerUnavailableError as error:
        raise UserError(
            f"{error}. {sender.delivered:,} messages were delivered; "
            "sending them again does no harm"
        ) from None
    return sender.delivered
