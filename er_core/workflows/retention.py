"""Deleting the copies of records that nobody came back for."""

import logging
import time

from sqlalchemy import Engine

from er_core.job import Job
from er_core.store import dead_letters, jobs
from er_core.workflows import artifacts

log = logging.getLogger(__name__)

_SECONDS_A_DAY = 86_400


def apply_retention(engine: Engine, job: Job, artifact_url: str | None) -> None:
    """Delete the dead letters and unfinished resolves that are older than the job allows."""
    if days := job.retention.dead_letter_days:
        with engine.begin() as connection:
            expired = dead_letters.expire(connection, jobs.read_state(connection, job).job_id, days)
        if expired:
            log.warning("Deleted %d dead letters that were over %g days old", expired, days)
    if artifact_url and (days := job.retention.unfinished_resolve_days):
        root = artifacts.job_url(artifact_url, job.name, "resolves")
        for url, read_at in resolve_folders(root).items():
            if read_at < time.time() - days * _SECONDS_A_DAY:
                artifacts.remove(url)


def resolve_folders(root: str) -> dict[str, float]:
    """The runs under a job's `resolves`, oldest first, with the times at which they read."""
    runs = {}
    for name in artifacts.folders_in(root):
        microseconds, dash, _ = name.partition("-")
        runs[f"{root}/{name}"] = int(microseconds) / 1e6 if dash and microseconds.isdigit() else 0
    return dict(sorted(runs.items(), key=lambda run: run[1]))
