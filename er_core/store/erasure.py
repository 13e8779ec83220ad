"""Removing what is stored about deleted records. All of it needs the job's lock."""

from collections.abc import Collection

from sqlalchemy import Connection

from er_core.keys import SIDES, KeyPair, RecordKey
from er_core.store import copies, corrections, golden, sql
from er_core.store.database import json_parts, run
from er_core.store.jobs import ScoreSet


def erase_pairs(
    connection: Connection, serving: ScoreSet, keys: Collection[RecordKey]
) -> list[KeyPair]:
    """Delete the pairs that hold these records, and return them.

    A pending set is only told, through its queue: its rescorer may be about to write these pairs.
    """
    erased = []
    for part in json_parts(list(keys)):
        for side in SIDES:
            statement = f"""
                WITH erased AS (
                    DELETE FROM er_store.scores
                    WHERE ctid = ANY (ARRAY(SELECT place FROM {sql.scores_on(side)}))
                    RETURNING {sql.PAIR_KEYS}
                ), queued AS (
                    INSERT INTO er_store.rescore_queue (set_id, left_key, right_key)
                    SELECT pending_set, left_key, right_key FROM er_store.jobs, erased
                    WHERE job_id = :job AND pending_set IS NOT NULL
                )
                SELECT * FROM erased
            """
            rows = run(connection, statement, job=serving.job_id, set=serving.set_id, keys=part)
            erased += [(left, right) for left, right in rows]
    return erased


def erase(
    connection: Connection, serving: ScoreSet, deleted: Collection[RecordKey]
) -> list[KeyPair]:
    """Delete the records' pairs, answers, corrections, pins and copies, and return the pairs."""
    copies.erase(connection, serving.job_id, deleted, ("answers", *copies.TABLES))
    corrections.erase(connection, serving.job_id, deleted)
    golden.erase(connection, serving.job_id, deleted)
    return erase_pairs(connection, serving, deleted)
