"""Where a job's blocking index was saved, and which of its records that copy holds."""

from typing import NamedTuple

from sqlalchemy import Connection

from er_core.store import sql
from er_core.store.database import run


class SavedIndex(NamedTuple):
    """A saved index."""

    url: str
    fields: list[str]
    change: int
    """It holds the job's records up to this change."""
    built_version: int
    """The model that served when it was built from nothing."""


def read(connection: Connection, job_id: int) -> SavedIndex | None:
    """The job's saved index."""
    row = run(
        connection,
        f"SELECT {', '.join(SavedIndex._fields)} FROM er_store.record_indexes WHERE job_id = :job",
        job=job_id,
    ).first()
    return SavedIndex(*row) if row else None


def replace(connection: Connection, job_id: int, saved: SavedIndex) -> SavedIndex | None:
    """Point to a newer copy, and return the one before. Needs the job's lock."""
    before = read(connection, job_id)
    run(
        connection,
        """
        DELETE FROM er_store.record_indexes WHERE job_id = :job;
        INSERT INTO er_store.record_indexes
        VALUES (:job, :url, :fields, :change, :built_version)
        """,
        job=job_id,
        **saved._asdict(),
    )
    return before


def outdate(connection: Connection, job_id: int) -> None:
    """Say that the saved index holds none of the records as they now are. Needs the job's lock."""
    run(connection, "UPDATE er_store.record_indexes SET change = 0 WHERE job_id = :job", job=job_id)


def count_current(connection: Connection, job_id: int, saved: SavedIndex) -> int:
    """How many records are still as the saved index has them: not deleted, and not changed."""
    current = run(
        connection,
        "SELECT count(fields) FROM er_store.records"
        f" WHERE generation = {sql.RECORDS} AND change <= :change",
        job=job_id,
        change=saved.change,
    )
    return int(current.scalar_one())
