"""Deleting the copies of records that nobody came back for."""

import logging
import time

from sqlalchemy import Engine

from er_core.job import Job
from er_core.store import dead_letters, generations, jobs
from er_core.store.review_fills import STUDY_DAYS
from er_core.workflows import artifacts

log = logging.getLogger(__name__)

_SECONDS_A_DAY = 86_400


def apply_retention(engine: Engine, job: Job, artifact_url: str | None) -> None:
    """Delete the dead letters, unfinished resolves and studies that are too old to keep.

    What a resolve that was killed has left in the database goes at once.
    """
    with engine.connect() as connection:
        job_id = jobs.read_state(connection, job).job_id
    generations.sweep(engine, job_id)
    if days := job.retention.dead_letter_days:
        with engine.begin() as connection:
            expired = dead_letters.expire(connection, job_id, days)
        if expired:
            log.warning("Deleted %d dead letters that were over %g days old", expired, days)
    if artifact_url:
        if days := job.retention.unfinished_resolve_days:
            _expire(artifacts.job_url(artifact_url, job.name, "resolves"), days)
        _expire(artifacts.job_url(artifact_url, job.name, "review"), STUDY_DAYS)


def _expire(root: str, days: float) -> None:
    for url, read_at in dated_folders(root).items():
        if read_at < time.time() - days * _SECONDS_A_DAY:
            artifacts.remove(url)


def dated_folders(root: str) -> dict[str, float]:
    """The folders under a job's `resolves` or `review`, oldest first, with their times."""
    runs = {}
    for name in artifacts.folders_in(root):
        microseconds, dash, _ = name.partition("-")
        runs[f"{root}/{name}"] = int(microseconds) / 1e6 if dash and microseconds.isdigit() else 0
    return dict(sorted(runs.items(), key=lambda run: run[1]))
