"""Deleting what is past its retention. Every drain, resolve and training does this."""

import logging
import time

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.store import generations, jobs, retention
from er_core.store.review_fills import STUDY_DAYS
from er_core.workflows import artifacts

log = logging.getLogger(__name__)

SECONDS_A_DAY = 86_400


def apply_retention(engine: Engine, job: Job, artifact_url: str | None) -> None:
    """Delete the rows, models, unfinished resolves and studies that are too old to keep.

    What a resolve that was killed has left in the database goes at once.
    """
    keep = job.retention
    with engine.connect() as connection:
        job_id = jobs.read_state(connection, job).job_id
    generations.sweep(engine, job_id)
    with engine.begin() as connection:
        letters = retention.expire_dead_letters(connection, job_id, keep.dead_letter_days)
    if letters:
        log.warning("Deleted %d dead letters over %g days old", letters, keep.dead_letter_days)
    retention.expire_batches(engine, job_id, keep.batch_days)
    with engine.begin() as connection:
        retention.expire_resolutions(connection, job_id, keep.resolution_days)
        versions = retention.expire_models(
            connection, job_id, keep.model_days, keep.rollback_models
        )
    if versions:
        log.info("These versions of the model have expired: %s", ", ".join(map(str, versions)))
    if artifact_url:
        _delete_expired_models(engine, job, job_id)
        if days := keep.unfinished_resolve_days:
            _expire(artifacts.job_url(artifact_url, job.name, "resolves"), days)
        _expire(artifacts.job_url(artifact_url, job.name, "review"), STUDY_DAYS)


def _delete_expired_models(engine: Engine, job: Job, job_id: int) -> None:
    try:
        with engine.begin() as connection:
            for url, shared in retention.take_expired_models(connection, job_id):
                # A folder anywhere else is not one that training wrote.
                if not shared and url.rpartition("/")[0].endswith(f"/{job.name}/models"):
                    artifacts.remove(url)
    except (UserError, OSError) as error:  # A stream may run with no right to delete models.
        log.warning("The files of expired models stay until the next run: %s", error)


def _expire(root: str, days: float) -> None:
    for url, read_at in dated_folders(root).items():
        if read_at < time.time() - days * SECONDS_A_DAY:
            artifacts.remove(url)


def dated_folders(root: str) -> dict[str, float]:
    """The folders under a job's `resolves` or `review`, oldest first, with their times."""
    runs = {}
    for name in artifacts.folders_in(root):
        microseconds, dash, _ = name.partition("-")
        runs[f"{root}/{name}"] = int(microseconds) / 1e6 if dash and microseconds.isdigit() else 0
    return dict(sorted(runs.items(), key=lambda run: run[1]))
