"""A run among the job's others: it takes over from an unfinished one, and yields to a later one."""

import hashlib
import logging
import uuid
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import numpy as np
from sqlalchemy import Engine

from er_core.arrow import arrow_of
from er_core.errors import UserError
from er_core.job import Job
from er_core.store import jobs, resolutions
from er_core.text.buffers import bytes_of
from er_core.workflows import artifacts
from er_core.workflows.resolve.candidates import Candidates
from er_core.workflows.retention import dated_folders
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

_EPOCH, _MICROSECOND = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)


def run_url(artifact_url: str, job: Job, read_at: str) -> str:
    """A folder for a new run. Its name says when it read the tables."""
    root = artifacts.job_url(artifact_url, job.name, "resolves")
    microseconds = (datetime.fromisoformat(read_at) - _EPOCH) // _MICROSECOND
    return f"{root}/{microseconds}-{uuid.uuid4().hex[:8]}"


def shards_digest(bound: BoundModel, model_digest: str | None) -> str:
    """A hash of all that the shards depend on. They name records by row, so order counts."""
    tables, job = bound.tables, bound.tuned_job
    settings = [model_digest, bound.uses_context, job.candidates, tables.about]
    digest = hashlib.sha256(repr(settings).encode())
    for column in (tables.keys, *(tables.records[name] for name in tables.fields)):
        characters, starts = bytes_of(arrow_of(column))
        digest.update(characters[starts[0] : starts[-1]].data)
        digest.update(np.diff(starts).astype(np.uint32).data)
    return digest.hexdigest()


def index_or_take_over(run: str, bound: BoundModel) -> None:
    """Index the tables, or else copy the shards of the latest run with the same digest."""
    digest = _planned(run, "digest")
    for url in reversed(dated_folders(run.rpartition("/")[0])) if digest else ():
        if url != run and _planned(url, "digest") == digest:
            with suppress(UserError):  # That run has no shards yet, or is being deleted.
                Candidates(run).take_over(Candidates(url))
                log.info("The inputs are those of an unfinished run, whose scored shards are kept")
                return
    Candidates(run).index(bound)


def is_superseded(engine: Engine, job: Job, run: str) -> bool:
    """Whether a run that read the tables later has published, or is about to with a newer model.

    Any step of this one may then fail, since the other deletes its files.
    """
    root, _, name = run.rpartition("/")
    read_at = _EPOCH + int(name.partition("-")[0]) * _MICROSECOND
    with engine.connect() as connection:
        state = jobs.read_state(connection, job)
        if done := resolutions.published_from(connection, state.job_id, read_at.isoformat()):
            return not done["same"]
    runs = list(dated_folders(root))
    if not state.serving or run not in runs:
        return False
    set_ids = (_planned(url, "set_id") for url in runs[runs.index(run) :])
    serves = map(state.serving.continues, set_ids)
    return not next(serves) and any(serves)


def _planned(run: str, key: str) -> Any:
    """None if the run is just beginning, or is being deleted."""
    with suppress(UserError):
        return artifacts.read_json(f"{run}/plan.json").get(key)
    return None
