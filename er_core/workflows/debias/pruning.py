"""Deleting the artifacts of old training runs."""

import math
import time
from collections.abc import Collection

from sqlalchemy import Engine

from er_core.job import Job
from er_core.store import jobs, retention
from er_core.store.models import model_urls
from er_core.workflows.artifacts import exists, files_in, folders_in, job_url, read_json, remove
from er_core.workflows.retention import SECONDS_A_DAY, apply_retention


def prune_job(engine: Engine, job: Job, artifact_url: str) -> None:
    """Apply all of a job's retention, as the debias DAG does after each of its runs."""
    apply_retention(engine, job, artifact_url)
    with engine.connect() as connection:
        keep = model_urls(connection, job.name)
    prune(artifact_url, job.name, keep_runs=job.retention.training_runs, keep_models=keep)


def prune_after_command(engine: Engine, job: Job, artifact_url: str) -> None:
    """`prune_job` for `er train`, which unlike the DAG may run beside any number of trainings.

    So it spares the last day's runs, and the models that the database doesn't know. It also
    spares the runs from before an upgrade, when the command deleted nothing.
    """
    apply_retention(engine, job, artifact_url)
    with engine.connect() as connection:
        upgraded = retention.upgraded_at(connection, jobs.find_job(connection, job.name))
    period = upgraded, time.time() - SECONDS_A_DAY
    _remove_runs(artifact_url, job.name, job.retention.training_runs, period)


def prune(
    artifact_url: str, job_name: str, *, keep_runs: int | None = 3, keep_models: Collection[str]
) -> None:
    """Delete all but the latest runs, and the models that neither they nor `keep_models` name."""
    needed = {url.rstrip("/").rpartition("/")[2] for url in keep_models} | {
        read_json(f"{url}/report.json")["model_digest"]
        for url in _remove_runs(artifact_url, job_name, keep_runs)
        if exists(f"{url}/report.json")
    }
    models = job_url(artifact_url, job_name, "models")
    for digest in set(folders_in(models)) - needed:
        _remove(f"{models}/{digest}")


def _remove_runs(
    artifact_url: str, job_name: str, keep: int | None, period: tuple[float, float] = (0, math.inf)
) -> list[str]:
    """Return the URLs of the latest runs, and delete the others that were used in the period."""
    runs = job_url(artifact_url, job_name, "runs")
    # A run without its snapshot is being started, or was killed in the first seconds.
    used = {
        url: read_json(f"{url}/snapshot.json")["used_at"]
        for url in (f"{runs}/{run}" for run in folders_in(runs))
        if exists(f"{url}/snapshot.json")
    }
    latest = sorted(used, key=used.__getitem__, reverse=True)[:keep]
    for url, used_at in used.items():
        if url not in latest and period[0] <= used_at < period[1]:
            _remove(url)
    return latest


def _remove(url: str) -> None:
    # The marks of finished steps go first, so that a kill leaves no step looking done.
    for name in files_in(url):
        if name.endswith(".json") and name.count("/") < 2 and name != "snapshot.json":
            remove(f"{url}/{name}")
    remove(url)
