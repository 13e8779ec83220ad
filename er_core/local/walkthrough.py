"""Takes a job through both of its DAGs on the local Airflow, as a user would by hand."""

from __future__ import annotations

import logging
import time
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.fairness import Report
from er_core.job import Job
from er_core.local.stack import Stack
from er_core.store import models
from er_core.streaming import Broker
from er_core.workflows.stream.status import check_stream

log = logging.getLogger(__name__)

_STALLED_SECONDS = 300


def run_debias_dag(stack: Stack, job: Job, params: Mapping[str, Any]) -> dict[str, Any]:
    """Trigger the DAG, wait for its end, and return its decision: version, action and message."""
    dag_id = f"er_debias_{job.name}"
    log.info("Running %s; watch it at %s/dags/%s", dag_id, stack.airflow.url, dag_id)
    with stack.airflow.api() as api:
        run = api.trigger(dag_id, params)
        api.follow(run)
        for task in api.tasks(run):
            if task["state"] == "failed" and task["task_id"] != "fail_if_rejected":
                raise UserError(f"{task['task_id']} of {dag_id} failed: {api.failure(run, task)}")
        decision = api.get(f"{run}/taskInstances/promote_or_reject/xcomEntries/return_value")
    return dict(decision["value"])


def read_report(engine: Engine, job: Job, version: int) -> Report:
    """The report of a model version."""
    with engine.connect() as connection:
        return models.report(connection, job.name, version)


def wait_until_drained(engine: Engine, broker: Broker, job: Job) -> None:
    """Return once the stream DAG has stored every message on the job's topic."""
    lag, moved = None, time.monotonic()
    while (status := check_stream(engine, broker, job)).lag:
        if status.lag != lag:
            lag, moved = status.lag, time.monotonic()
        elif time.monotonic() - moved > _STALLED_SECONDS:
            raise UserError(f"er_stream_{job.name} makes no progress: {status.reason}")
        time.sleep(0.25)
