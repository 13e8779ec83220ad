"""The log of people's corrections, and what they bind. Writers need the job's lock."""

from collections.abc import Collection, Mapping
from typing import Literal

import pandas as pd
from sqlalchemy import Connection

from er_core.keys import KeyPair, RecordKey
from er_core.store import sql
from er_core.store.answers import Author
from er_core.store.database import AnyRow, as_json, run
from er_core.store.frames import read_frame

Kind = Literal["merge", "split", "split off", "unlabel", "pin"]


def add(
    connection: Connection,
    job_id: int,
    kind: Kind,
    author: Author,
    why: str,
    left_key: RecordKey,
    right_key: RecordKey | None = None,
    *,
    field: str | None = None,
    pin_id: int | None = None,
) -> int:
    """Log a correction that has yet to change any entity, and return its number."""
    statement = f"""
        INSERT INTO er_store.corrections
            (job_id, kind, left_key, right_key, entity_id, field, pin_id, author, author_id, why)
        SELECT :job, :kind, :left, :right,
               (SELECT entity_id FROM {sql.record(":left", "entities")} e),
               :field, :pin, :name, :id, :why
        RETURNING correction_id
    """
    about = {"left": left_key, "right": right_key, "field": field, "pin": pin_id, "why": why}
    added = run(connection, statement, job=job_id, kind=kind, **about, **author._asdict())
    return int(added.scalar_one())


def keep_together(
    connection: Connection, job_id: int, number: int, members: Mapping[RecordKey, str]
) -> None:
    """Bind the members of a merge, given with their entities, once its own answer is stored."""
    statement = f"""
        INSERT INTO er_store.merged_records (job_id, correction_id, record_key, entity_id, seen)
        SELECT :job, :number, key, value, (SELECT fields FROM {sql.record("key")} r)
        FROM jsonb_each_text(:members);
        UPDATE er_store.corrections SET answer_id = (
            SELECT answer_id FROM er_store.answers WHERE (job_id, correction_id) = (:job, :number)
        ) WHERE (job_id, correction_id) = (:job, :number)
    """
    run(connection, statement, job=job_id, number=number, members=as_json(members))


def merged(connection: Connection, job_id: int, number: int) -> list[RecordKey]:
    """The records that a correction has bound, if it is a merge."""
    statement = """
        SELECT record_key FROM er_store.merged_records
        WHERE (job_id, correction_id) = (:job, :number)
    """
    return list(run(connection, statement, job=job_id, number=number).scalars())


def withdraw_answers(
    connection: Connection,
    job_id: int,
    number: int,
    sides: tuple[Collection[RecordKey], Collection[RecordKey]],
    *,
    label: int | None = None,
) -> list[KeyPair]:
    """Withdraw everyone's answers between two sets of records, or those with this label."""
    statement = """
        UPDATE er_store.answers a
        SET withdrawn_by = c.author, withdrawn_at = c.made_at, withdrawn_in = c.correction_id
        FROM er_store.corrections c
        WHERE (c.job_id, c.correction_id) = (:job, :number) AND a.job_id = :job
            AND a.withdrawn_at IS NULL AND (:label IS NULL OR a.label = :label) AND (
                a.left_key = ANY (:one) AND a.right_key = ANY (:other)
                OR a.left_key = ANY (:other) AND a.right_key = ANY (:one)
            )
        RETURNING a.left_key, a.right_key
    """
    one, other = map(list, sides)
    rows = run(connection, statement, job=job_id, number=number, label=label, one=one, other=other)
    return [(left, right) for left, right in rows]


def find(connection: Connection, job_id: int, number: int) -> AnyRow | None:
    """A correction, with `pinned_entity` if its pin is still there."""
    statement = """
        SELECT c.*, p.entity_id AS pinned_entity
        FROM er_store.corrections c LEFT JOIN er_store.pins p USING (job_id, pin_id)
        WHERE job_id = :job AND correction_id = CAST(:number AS numeric)
    """
    return run(connection, statement, job=job_id, number=number).first()


def latest_by(connection: Connection, job_id: int, author: Author) -> int | None:
    """The number of the author's latest correction that was not undone."""
    statement = """
        SELECT max(correction_id) FROM er_store.corrections
        WHERE job_id = :job AND author_id = :id AND undone_at IS NULL
    """
    return run(connection, statement, job=job_id, id=author.id).scalar()


def of_pins(connection: Connection, job_id: int, pin_ids: Collection[int]) -> list[int]:
    """The numbers of the corrections that made these pins, oldest first."""
    statement = """
        SELECT correction_id FROM er_store.corrections
        WHERE job_id = :job AND pin_id = ANY (CAST(:pins AS bigint[])) ORDER BY 1
    """
    return list(run(connection, statement, job=job_id, pins=list(pin_ids)).scalars())


def undo(
    connection: Connection, job_id: int, number: int, author: Author, why: str
) -> list[KeyPair]:
    """Withdraw a correction's answers, bring back those that it withdrew, and give the pairs."""
    statement = """
        WITH logged AS (
            UPDATE er_store.corrections
            SET undone_by = :name, undone_why = :why, undone_at = clock_timestamp()
            WHERE (job_id, correction_id) = (:job, :number)
        )
        UPDATE er_store.answers SET withdrawn_in = NULL,
            withdrawn_by = CASE WHEN correction_id = :number THEN :name END,
            withdrawn_at = CASE WHEN correction_id = :number THEN clock_timestamp() END
        WHERE job_id = :job AND :number IN (correction_id, withdrawn_in)
        RETURNING left_key, right_key
    """
    rows = run(connection, statement, job=job_id, number=number, name=author.name, why=why)
    return [(left, right) for left, right in rows]


def bonds(
    connection: Connection, job_id: int, keys: Collection[RecordKey] | None = None
) -> pd.DataFrame:
    """`left_key, right_key, label` for all that people have put together or apart, oldest first.

    Given `keys`, it reads only the answers about those records, and the merges that bind them.
    """
    answered, linked = sql.ANSWERS_ABOUT_KEYS, sql.MERGES_OF_KEYS
    if keys is None:
        answered = "er_store.standing_answers WHERE job_id = :job"
        linked = "er_store.merge_links WHERE job_id = :job"
    # Where they contradict each other, the first gives way: a merge parts between its entities.
    statement = f"""
        SELECT left_key, right_key, label FROM (
            SELECT left_key, right_key, label, answer_id, 2 AS turn FROM {answered}
            UNION ALL
            SELECT left_key, right_key, 1, answer_id, within::integer FROM {linked}
        ) said ORDER BY label IS NOT NULL, answer_id, turn, left_key, right_key
    """
    types = {"left_key": "str", "right_key": "str", "label": "Int64"}
    return read_frame(connection, statement, types, job=job_id, keys=as_json(list(keys or ())))


def erase(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Take deleted records out of merges and the log, with the reasons that may speak of them."""
    statement = """
        DELETE FROM er_store.merged_records WHERE job_id = :job AND record_key = ANY (:keys);
        UPDATE er_store.pins SET why = '' WHERE job_id = :job AND pin_id = ANY (ARRAY(
            SELECT pin_id FROM er_store.corrections WHERE job_id = :job AND left_key = ANY (:keys)
        ));
        UPDATE er_store.corrections SET why = '', undone_why = left(undone_why, 0),
            left_key = CASE WHEN left_key <> ALL (:keys) THEN left_key END,
            right_key = CASE WHEN right_key <> ALL (:keys) THEN right_key END
        WHERE job_id = :job AND (left_key = ANY (:keys) OR right_key = ANY (:keys))
    """
    if keys:
        run(connection, statement, job=job_id, keys=list(keys))
