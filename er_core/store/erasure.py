"""Removing what is stored about deleted records."""

from collections.abc import Collection

from sqlalchemy import Connection

from er_core.resolving.ranking import RecordKey
from er_core.store import copies
from er_core.store.database import run


def erase_pairs(
    connection: Connection, job_id: int, dedupe: bool, keys: Collection[RecordKey]
) -> list[tuple[str, str]]:
    """Delete the pairs that hold these records, and return them. Needs the job's lock.

    A pending set is only told, through its queue: its rescorer may be about to write these pairs.
    """
    erased = []
    for side, ids in _by_side(keys, dedupe).items():
        rows = run(
            connection,
            f"""
            WITH job AS (SELECT * FROM er_store.jobs WHERE job_id = :job), erased AS (
                DELETE FROM er_store.scores WHERE ctid = ANY (ARRAY(
                    SELECT s.ctid FROM unnest(CAST(:ids AS text[])) deleted, LATERAL (
                        SELECT ctid FROM er_store.scores
                        WHERE set_id = (SELECT serving_set FROM job) AND {side}_id = deleted
                        OFFSET 0
                    ) s
                )) RETURNING left_id, right_id
            ), queued AS (
                INSERT INTO er_store.rescore_queue (set_id, left_id, right_id)
                SELECT pending_set, left_id, right_id FROM job, erased WHERE pending_set IS NOT NULL
            )
            SELECT * FROM erased
            """,
            job=job_id,
            ids=ids,
        )
        erased += [(left_id, right_id) for left_id, right_id in rows]
    return erased


def erase(
    connection: Connection, job_id: int, dedupe: bool, deleted: Collection[RecordKey]
) -> list[tuple[str, str]]:
    """Delete the records' pairs, answers and copies, and return the pairs."""
    if not deleted:
        return []
    run(
        connection,
        """
        DELETE FROM er_store.answers WHERE job_id = :job
            AND (left_id = ANY (CAST(:left AS text[])) OR right_id = ANY (CAST(:right AS text[])))
        """,
        job=job_id,
        **_by_side(deleted, dedupe),
    )
    copies.erase(connection, job_id, dedupe, deleted)
    return erase_pairs(connection, job_id, dedupe, deleted)


def _by_side(keys: Collection[RecordKey], dedupe: bool) -> dict[str, list[str]]:
    """The ids to look for on each side of a pair."""
    return {
        side: [record_id for source, record_id in keys if dedupe or source == side]
        for side in ("left", "right")
    }
