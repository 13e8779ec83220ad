"""The copies of records that the pages show, which must go when a record is deleted."""

from collections.abc import Collection

from sqlalchemy import Connection

from er_core.keys import RecordKey
from er_core.store import sql
from er_core.store.database import run

TABLES = ("review_queue", "replay_ranks")


def erase(
    connection: Connection,
    job_id: int,
    keys: Collection[RecordKey],
    tables: Collection[str] = TABLES,
) -> None:
    """Delete the rows of pairs that hold these records. Needs the job's lock."""
    for table in tables if keys else ():
        statement = f"""
            DELETE FROM er_store.{table}
            WHERE job_id = :job AND (left_key = ANY (:keys) OR right_key = ANY (:keys))
        """
        run(connection, statement, job=job_id, keys=list(keys))


def erase_deleted(connection: Connection, job_id: int) -> None:
    """Remove what was just copied of records deleted since they were read. Needs the job's lock."""
    left, right = (
        f"(SELECT fields IS NULL FROM {sql.record(key)} r)" for key in ("c.left_key", "c.right_key")
    )
    for table in TABLES:
        delete = f"DELETE FROM er_store.{table} c WHERE job_id = :job AND ({left} OR {right})"
        run(connection, delete, job=job_id)
