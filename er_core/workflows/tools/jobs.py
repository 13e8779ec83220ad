"""`er jobs`: how each job stands, and renaming or erasing one with all that it has."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job.file import NAME_PATTERN
from er_core.store import jobs, offsets, whole_jobs
from er_core.store.database import AnyRow
from er_core.workflows import artifacts


class Holdings(NamedTuple):
    """What a job has."""

    summary: AnyRow | None
    """None for a job that only left artifacts, as one whose first training failed does."""
    folders: list[str]


def health(job: AnyRow) -> str:
    """What is amiss with a row of `whole_jobs.summaries`, or "ok"."""
    serves, resolved = job.serving_version is not None, job.published_at is not None
    unfair = job.verdict in ("not_met", "not_measurable")
    outdated = serves and resolved and job.resolved_version != job.serving_version
    problems = {
        "no model": not job.models,
        "no model is promoted": job.models and not serves,
        f"fairness {str(job.verdict).replace('_', ' ')}": unfair,
        f"promoting version {job.pending_version}": job.pending_version,
        "never resolved": serves and not resolved,
        "entities are another model's": outdated,
        "the data has drifted": any(job.shifted_by_step.values()),
        f"stream {job.stream_status}": job.stream_problem,
        f"{job.lag or 0:,} messages wait": job.lag,
        f"{job.dead_letters:,} dead letters": job.dead_letters,
        f"{job.unsent_changes:,} changes are unsent": job.unsent_changes,
    }
    return "; ".join(problem for problem, holds in problems.items() if holds) or "ok"


def holdings(engine: Engine, name: str, artifact_url: str | None) -> Holdings:
    """What `delete` would erase."""
    _check_name(name)
    with engine.connect() as connection:
        summary = next((row for row in whole_jobs.summaries(connection) if row.job == name), None)
        urls = whole_jobs.urls(connection, [jobs.find_job(connection, name)])
    folders = [
        f"{root}/{name}"
        for root in _roots(name, artifact_url, urls)
        if any(map(artifacts.files_in, _folders(root, name)))
    ]
    if summary is None and not folders:
        raise jobs.no_such_job(name)
    return Holdings(summary, folders)


def delete(engine: Engine, name: str, artifact_url: str | None) -> None:
    """Erase a job from the artifacts and the database. If it is cut short, run it again."""
    _check_name(name)
    with engine.begin() as connection:
        urls = whole_jobs.urls(connection, whole_jobs.hold(connection, name))
        whole_jobs.delete(connection, name)
        # Before the commit, since only these rows say where earlier artifact URLs were.
        for root in _roots(name, artifact_url, urls):
            _remove(root, name)


def rename(engine: Engine, old: str, new: str, artifact_url: str | None) -> list[str]:
    """Rename a job, and return the topics that it has read.

    The artifacts are copied before the database changes, and the originals removed after it.
    """
    _check_name(old)
    _check_name(new)
    with engine.begin() as connection:
        if not (job_id := jobs.find_job(connection, old)):
            raise jobs.no_such_job(old)
        urls = whole_jobs.urls(connection, whole_jobs.hold(connection, old))
        # A stream's sensor makes a job that only waits, as soon as the job file has the new name.
        if old == new or not whole_jobs.only_waits(connection, whole_jobs.hold(connection, new)):
            raise UserError(f"there is a job {new!r} already")
        if old.casefold() == new.casefold():
            raise UserError(
                "the names differ only in case, which some file systems ignore; "
                "rename the job to a third name first"
            )
        whole_jobs.delete(connection, new)
        moved = {}
        for root in _roots(old, artifact_url, urls):
            for kind in artifacts.JOB_FOLDERS:
                before, after = (artifacts.job_url(root, name, kind) for name in (old, new))
                # An unfinished resolve would publish under the name that it began with.
                if kind != "resolves" and artifacts.files_in(before):
                    artifacts.copy_folder(before, after)
                    moved[before] = after
        whole_jobs.rename(connection, old, new, moved)
        topics = offsets.topics(connection, job_id)
    for root in _roots(old, artifact_url, urls):
        _remove(root, old)
    return topics


def _check_name(name: str) -> None:
    if not re.fullmatch(NAME_PATTERN, name):
        raise UserError(
            f"{name!r:.120} is no job's name: that is up to 100 letters, digits, - and _, "
            "beginning with a letter or digit"
        )


def _roots(name: str, artifact_url: str | None, urls: Iterable[str]) -> list[str]:
    """Today's artifact URL, and any other under which the job has stored something."""
    within = re.compile(f"(.+)/{name}/(?:{'|'.join(artifacts.JOB_FOLDERS)})/[^/]+")
    found = {match[1] for match in map(within.fullmatch, urls) if match}
    return sorted(found | ({artifacts.absolute(artifact_url)} if artifact_url else set()))


def _folders(root: str, name: str) -> list[str]:
    return [artifacts.job_url(root, name, kind) for kind in artifacts.JOB_FOLDERS]


def _remove(root: str, name: str) -> None:
    """Remove only what jobs write, since a user's own folder may have the job's name."""
    for folder in _folders(root, name):
        artifacts.remove(folder)
    if not artifacts.files_in(f"{root}/{name}"):
        artifacts.remove(f"{root}/{name}")
