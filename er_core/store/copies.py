"""The copies of records that the pages show, which must go when a record is deleted."""

from collections.abc import Collection

from sqlalchemy import Connection

from er_core.resolving.ranking import RecordKey
from er_core.store.database import run

_TABLES = ("review_queue", "replay_ranks")


def erase(connection: Connection, job_id: int, dedupe: bool, keys: Collection[RecordKey]) -> None:
    """Remove the pairs that hold any of these records."""
    right_source = "left" if dedupe else "right"
    for table in _TABLES:
        run(
            connection,
            f"""
            DELETE FROM er_store.{table}
            WHERE job_id = :job AND (left_id = ANY(:lefts) OR right_id = ANY(:rights))
            """,
            job=job_id,
            lefts=[record_id for source, record_id in keys if source == "left"],
            rights=[record_id for source, record_id in keys if source == right_source],
        )


def erase_deleted(connection: Connection, job_id: int, dedupe: bool) -> None:
    """Remove what was just copied of records deleted since they were read. Needs the job's lock."""
    deleted = """
        (SELECT fields IS NULL FROM er_store.records
         WHERE (job_id, source, record_id) = (c.job_id, {source}, c.{side}_id))
    """
    left = deleted.format(source="'left'", side="left")
    right = deleted.format(source=":right_source", side="right")
    for table in _TABLES:
        run(
            connection,
            f"DELETE FROM er_store.{table} c WHERE job_id = :job AND ({left} OR {right})",
            job=job_id,
            right_source="left" if dedupe else "right",
        )
