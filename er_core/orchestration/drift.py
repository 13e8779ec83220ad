"""The task that turns a clear shift into a failed run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from airflow.sdk import task
from airflow.sdk.exceptions import AirflowFailException

from er_core.job import Job
from er_core.orchestration.connections import Connections

if TYPE_CHECKING:
    from er_core.store.drift import Step

_SHIFTS_SHOWN = 5


def fail_on_drift_after(checked: Any, step: Step, job: Job, connections: Connections) -> None:
    """With `on_drift: fail`, add a task after the one that checks. Nothing waits for it."""

    @task
    def fail_if_drifted() -> None:
        """Fail once for each shift from the training data, so that alerts fire."""
        from er_core.store import drift, jobs

        with connections.database() as engine, engine.begin() as connection:
            checks = drift.unreported(connection, jobs.find_job(connection, job.name), step)
        if shifts := [str(shift) for check in checks for shift in check.shifts]:
            raise AirflowFailException(" ".join([*shifts[:_SHIFTS_SHOWN], "See er.drift."]))

    if job.on_drift == "fail":
        checked >> fail_if_drifted()
