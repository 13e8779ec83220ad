"""What the labelling queue was last filled from, and how far the page has learned since."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from er_core.keys import RecordKey
from er_core.store import sql
from er_core.store.database import AnyRow, as_json, run

STUDY_DAYS = 1
"""How long the page learns with one study, which holds a copy of the records."""


class Moment(NamedTuple):
    """A point in a job's history."""

    read_at: str
    change: int
    """The last change to a record."""
    learned_from: int
    """The last answer."""


def now(connection: Connection, job_id: int) -> Moment:
    """The job's present moment."""
    statement = f"""
        SELECT to_json(clock_timestamp()),
               (SELECT coalesce(max(change), 0) FROM er_store.records
                WHERE generation = {sql.RECORDS}),
               (SELECT coalesce(max(answer_id), 0) FROM er_store.answers WHERE job_id = :job)
    """
    return Moment(*run(connection, statement, job=job_id).one())


def save(
    connection: Connection,
    job_id: int,
    moment: Moment,
    *,
    version: int,
    found: int,
    url: str | None,
    progress: Sequence[Mapping[str, Any]] = (),
) -> None:
    """Replace the last fill. `url` is that of its study. Needs the job's lock."""
    statement = """
        DELETE FROM er_store.review_fills WHERE job_id = :job;
        INSERT INTO er_store.review_fills
            (job_id, version, found, url, read_at, change, learned_from, progress, progress_to)
        VALUES (:job, :version, :found, :url, CAST(:read_at AS timestamptz), :change,
                :learned_from, :progress, :learned_from)
    """
    fill = {"version": version, "found": found, "url": url, "progress": as_json(progress)}
    run(connection, statement, job=job_id, **fill, **moment._asdict())


def last(connection: Connection, job_id: int) -> AnyRow | None:
    """The last fill, with the `new_answers` to learn from, and whether it is `outdated`.

    A resolve outdates it, since the study may hold rows that have now left the tables.
    """
    statement = """
        SELECT f.*,
               (SELECT count(*) FROM er_store.answers
                WHERE job_id = :job AND answer_id > f.learned_from AND split = 'train'
               ) AS new_answers,
               f.overruled OR f.read_at < now() - make_interval(days => :days)
               OR EXISTS (SELECT FROM er_store.models WHERE job_id = :job AND version > f.version)
               OR EXISTS (
                   SELECT FROM er_store.resolutions WHERE job_id = :job AND published_at > f.read_at
               ) AS outdated
        FROM er_store.review_fills f WHERE job_id = :job
    """
    return run(connection, statement, job=job_id, days=STUDY_DAYS).first()


def deleted_since(connection: Connection, fill: AnyRow) -> list[RecordKey]:
    """The records that the fill may have read, and that the stream has deleted."""
    statement = f"""
        SELECT {sql.RECORD_KEY} FROM er_store.records
        WHERE generation = {sql.RECORDS} AND change > :change AND fields IS NULL
    """
    return list(run(connection, statement, job=fill.job_id, change=fill.change).scalars())


def note_learning(
    connection: Connection,
    fill: AnyRow,
    learned_from: int,
    *,
    overruled: bool = False,
    problem: str | None = None,
) -> bool:
    """Say how learning went, and return True, unless someone else has filled or learned since."""
    statement = """
        UPDATE er_store.review_fills
        SET learned_from = :learned_from, overruled = :overruled, problem = :problem
        WHERE job_id = :job AND url = :url AND learned_from = :before
    """
    outcome = {"learned_from": learned_from, "overruled": overruled, "problem": problem}
    which = {"job": fill.job_id, "url": fill.url, "before": fill.learned_from}
    return bool(run(connection, statement, **which, **outcome).rowcount)
