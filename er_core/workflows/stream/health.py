"""Keeping the stream's health on record. The sensor runs this, so it imports no pandas."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from er_core.errors import UserError
from er_core.job import Job
from er_core.store import DatabaseUnavailableError, health
from er_core.streaming import Broker
from er_core.streaming.positions import describe, topics_of

log = logging.getLogger(__name__)

_CAUSE_CHARACTERS = 1000
_LOGIN_IN_URL = re.compile(r"(?<=://)\S*@")
_QUERY_OF_URL = re.compile(r"(://[^\s?]*)\?\S+")


class NoModelError(UserError):
    """The stream waits for a model. That is a state of its own, and no failure."""


def cause_of(error: Exception) -> str:
    """What every reader of `er.jobs` may see. Others' messages may quote a record or a password.

    >>> cause_of(KeyError("Ann Lee"))
    'an unexpected KeyError, which the log of the task or command explains'
    >>> cause_of(UserError("s3://key:secret@bucket/er?token=secret does not exist"))
    's3://bucket/er does not exist'
    """
    if not isinstance(error, UserError):
        kind = type(error).__name__
        return f"an unexpected {kind}, which the log of the task or command explains"
    text = _QUERY_OF_URL.sub(r"\1", _LOGIN_IN_URL.sub("", str(error)))
    return "".join(c if c.isprintable() else " " for c in text[:_CAUSE_CHARACTERS])


@contextmanager
def failures_noted(engine: Engine, job_name: str, *, share: int | None = None) -> Iterator[None]:
    """Put an error on record as that of a share's drain, or else of the sensor, and raise it."""
    try:
        yield
    except (DatabaseUnavailableError, NoModelError):
        raise
    except Exception as error:
        with suppress(UserError, SQLAlchemyError), engine.begin() as connection:
            health.note_failure(connection, job_name, share, cause_of(error))
        raise


def note_measurement(connection: Connection, job: Job) -> None:
    """Say that the lag has just been measured."""
    health.note_measurement(connection, job.name, topics_of(job), job.stream.max_silence_seconds)


@contextmanager
def lag_measured(engine: Engine, broker: Broker, job: Job) -> Iterator[None]:
    """Keep measuring the lag, as the sensor did until the drain began.

    A thread does it, since a drain may spend minutes on rescoring or on its index.
    """
    ended = threading.Event()

    def measure_until_ended() -> None:
        while not ended.wait(health.MEASURE_SECONDS):
            try:
                _measure(engine, broker, job)
            except (UserError, SQLAlchemyError) as error:  # If it lasts, the drain meets it too.
                log.warning("Could not measure the lag: %s", cause_of(error))

    thread = threading.Thread(target=measure_until_ended, name="lag", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def _measure(engine: Engine, broker: Broker, job: Job) -> None:
    ends = {}
    for name, topic in describe(broker, job).items():
        bounds = broker.bounds(name, range(topic.partitions))
        ends[topic.topic_id] = {partition: end for partition, (_, end) in bounds.items()}
    with engine.begin() as connection:
        health.raise_ends(connection, job.name, ends)
    with engine.begin() as connection:
        note_measurement(connection, job)
