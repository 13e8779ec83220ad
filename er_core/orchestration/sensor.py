"""Waits for work on a job's topic, holding no worker slot and consuming nothing."""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from airflow.sdk import BaseSensorOperator, Context
from airflow.triggers.base import (
    BaseTrigger,
    TaskFailedEvent,
    TaskSkippedEvent,
    TaskSuccessEvent,
    TriggerEvent,
)

from er_core.errors import UserError
from er_core.job import Job, load_job
from er_core.orchestration.connections import Connections

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from er_core.streaming import Broker
    from er_core.workflows.stream.status import StreamStatus


class StreamSensor(BaseSensorOperator):
    """Succeeds once the topic holds messages that Postgres lacks, and a model serves.

    The Kafka provider's sensors commit the message that wakes them, and so would lose it.
    """

    def __init__(self, *, job_file: Path, connections: Connections, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.job_file = job_file
        self.connections = connections

    def execute(self, context: Context) -> None:
        """Hand the waiting to the triggerer, which also ends the task."""
        read_at = time.time()
        trigger = StreamTrigger(
            job_file=str(self.job_file),
            job=load_job(self.job_file).model_dump_json(),
            read_at=read_at,
            seconds=self.poke_interval,
            postgres=self.connections.postgres,
            kafka=self.connections.kafka,
        )
        self.defer(trigger=trigger, method_name="execute")


class StreamTrigger(BaseTrigger):
    """Checks the stream every `seconds`, and logs why it waits whenever that changes.

    Trouble fails the task once it has lasted `patience_seconds`. A restarting broker then raises
    no alarm, and a lasting fault fails one run a minute, not one after another.

    The triggerer opens no DAG bundle, so the trigger carries the `job`, as JSON. Only a new run
    gets a new version of the bundle, so a wait without work ends as skipped after `renew_seconds`,
    or as soon as the job file is seen to have changed since `read_at`.
    """

    def __init__(
        self,
        job_file: str,
        postgres: str,
        kafka: str,
        seconds: float,
        patience_seconds: float = 60,
        job: str | None = None,
        read_at: float = 0,
        renew_seconds: float = 300,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.job_file = job_file
        self.connections = Connections(postgres=postgres, kafka=kafka)
        self.seconds = seconds
        self.patience_seconds = patience_seconds
        self.job = job
        self.read_at = read_at
        self.renew_seconds = renew_seconds
        self._open = ExitStack()
        self._services: tuple[Engine, Broker] | None = None
        self._job_was_stored = False

    def serialize(self) -> tuple[str, dict[str, Any]]:
        """The class and its arguments, from which the triggerer makes its own instance."""
        return f"{__name__}.{type(self).__name__}", {
            "job_file": self.job_file,
            "seconds": self.seconds,
            "patience_seconds": self.patience_seconds,
            "job": self.job,
            "read_at": self.read_at,
            "renew_seconds": self.renew_seconds,
            "postgres": self.connections.postgres,
            "kafka": self.connections.kafka,
        }

    async def run(self) -> AsyncIterator[TriggerEvent]:
        """Yield the event that ends the task."""
        began = time.monotonic()
        logged, last_sound = "", began
        while True:
            if self.job is not None and await asyncio.to_thread(self._job_file_changed):
                self.log.info("The job file has changed, so the next run takes over")
                yield TaskSkippedEvent()
                return
            try:
                # In a thread: the clients block, and every trigger shares this event loop.
                status = await asyncio.to_thread(self._check)
            except Exception as error:  # A missing connection, too, must not fail run after run.
                reason = str(error)
                if time.monotonic() - last_sound >= self.patience_seconds:
                    self.log.error("%s", reason, exc_info=not isinstance(error, UserError))
                    yield TaskFailedEvent()
                    return
            else:
                reason, last_sound = status.reason, time.monotonic()
                if status.ready:
                    self.log.info("%s", reason)
                    yield TaskSuccessEvent()
                    return
                # The next run would bring back a job that has been deleted or renamed.
                job_has_gone = self._job_was_stored and not status.job_stored
                if last_sound - began >= self.renew_seconds and not job_has_gone:
                    self.log.info("Nothing to do: %s. The next run goes on waiting", reason)
                    yield TaskSkippedEvent()
                    return
            if reason != logged:
                self.log.info("Waiting: %s", reason)
                logged = reason
            await asyncio.sleep(self.seconds)

    async def cleanup(self) -> None:
        """Close the clients."""
        await asyncio.to_thread(self._close)

    def _job_file_changed(self) -> bool:
        """Only its time is read: the triggerer may have no file there, or an outdated copy."""
        try:
            return os.stat(self.job_file).st_ctime > self.read_at
        except OSError:
            return False

    def _check(self) -> StreamStatus:
        from er_core.workflows.stream.health import failures_noted
        from er_core.workflows.stream.status import check_stream

        try:
            # A trigger that release 0.1.0 left in Airflow's database has only the file's path.
            job = Job.model_validate_json(self.job) if self.job else load_job(self.job_file)
            if self._services is None:
                engine = self._open.enter_context(self.connections.database())
                with failures_noted(engine, job.name):
                    self._services = engine, self._open.enter_context(self.connections.broker())
            # A job that was there and has gone was deleted or renamed, and must not come back.
            status = check_stream(
                *self._services, job, add_job=not self._job_was_stored, announces=True
            )
            self._job_was_stored |= status.job_stored
            return status
        except Exception:
            self._close()  # The next check reads the connections again: they may have been mended.
            raise

    def _close(self) -> None:
        self._services = None
        self._open.close()
