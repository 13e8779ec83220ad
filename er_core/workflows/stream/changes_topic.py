"""From the outbox to `stream.changes_topic`.

One sender at a time takes the oldest changes, and deletes them only once Kafka has them. So a kill
loses none, and the next sender repeats them before it sends any later one.
"""

import logging
import time
from collections.abc import Callable

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.store import jobs, outbox
from er_core.streaming import Broker
from er_core.streaming.entity_changes import encode
from er_core.streaming.sender import Sender

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.25
_RETRY_SECONDS = 30.0
_WAITING = "The changes wait in er.unsent_changes: %s"


class ChangesTopic:
    """Sends a job's changes to entities, whoever made them."""

    def __init__(self, engine: Engine, broker: Broker, job_name: str) -> None:
        self._engine, self._broker, self._name = engine, broker, job_name
        self._sender: Sender | None = None
        self._next_look = 0.0
        self.sent = 0

    def send_all(self) -> int:
        """Empty the outbox, and return how many changes have been sent in all."""
        while self._send_oldest():
            pass
        return self.sent

    def keep_up(self) -> None:
        """`send_all` now and then. A topic that refuses them doesn't stop the caller's work."""
        if time.monotonic() < self._next_look:
            return
        pause = _LOOK_SECONDS
        try:
            self.send_all()
        except UserError as error:
            log.warning(_WAITING, error)
            pause = _RETRY_SECONDS
        self._next_look = time.monotonic() + pause

    def _send_oldest(self) -> bool:
        with self._engine.begin() as connection:
            job_id = jobs.find_job(connection, self._name)
            if not outbox.waiting_topic(connection, job_id):
                return False
            changes = outbox.take(connection, job_id)
            # Asked after reading, so that changes meant for a new topic don't go to the old one.
            if topic := outbox.waiting_topic(connection, job_id):
                self._deliver(topic, changes)
                outbox.remove(connection, job_id, changes)
                self.sent += len(changes)
        return True

    def _deliver(self, topic: str, changes: list[outbox.Change]) -> None:
        sender, self._sender = self._sender, None
        try:
            if sender is None or sender.topic != topic:
                sender = Sender(self._broker, topic, in_order=True)
            for change in changes:
                sender.put(*encode(self._name, change))
            sender.flush()
        except UserError as error:
            raise UserError(f"cannot send changes to the topic {topic}: {error}") from None
        self._sender = sender


def send_changes(engine: Engine, broker: Broker, job: Job) -> int:
    """Send the changes that wait in the outbox, and return how many. Safe to repeat."""
    return ChangesTopic(engine, broker, job.name).send_all()


def send_if_possible(engine: Engine, job_name: str, open_broker: Callable[[], Broker]) -> int:
    """`send_changes` for whoever has just changed entities. Their work is done even if it fails."""
    try:
        with engine.connect() as connection:
            if not outbox.waiting_topic(connection, jobs.find_job(connection, job_name)):
                return 0
        with open_broker() as broker:
            return ChangesTopic(engine, broker, job_name).send_all()
    except UserError as error:
        log.warning(_WAITING, error)
        return 0
