"""Entities, read and changed a few at a time or all at once. Writers need the job's lock."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from sqlalchemy import Connection

from er_core.resolving.identity import ENTITY_COLUMNS, KEY, Entities
from er_core.resolving.ranking import RecordKey
from er_core.store.database import CHUNK_CHARACTERS, as_json, chunks, run
from er_core.store.jobs import ScoreSet

CHUNK_ROWS = 50_000
_CELL = 16  # What jsonb spends on a value besides its text, with room to spare.
_SCORE_TYPES = {"left_id": "str", "right_id": "str", "score": "float64"}

# As elsewhere in the store, LIMIT and OFFSET keep the planner to index lookups.
_MEMBER = """LATERAL (
    SELECT ctid AS place, entity_id FROM er_store.entities
    WHERE (job_id, source, record_id) = ((SELECT :job), r ->> 0, r ->> 1) LIMIT 1
)"""
_PAIRS_ON = """jsonb_array_elements_text(:{side}s) wanted, LATERAL (
    SELECT left_id, right_id, score FROM er_store.scores
    WHERE set_id = (SELECT :set) AND {side}_id = wanted OFFSET 0
) s"""


def exist(connection: Connection, job_id: int) -> bool:
    """Whether the job has any entity."""
    statement = "SELECT 1 FROM er_store.entities WHERE job_id = :job ORDER BY entity_id LIMIT 1"
    return run(connection, statement, job=job_id).first() is not None


def all_members(connection: Connection, job_id: int) -> pd.DataFrame:
    """`source, id, entity_id` for every record that has an entity."""
    statement = "SELECT source, record_id, entity_id FROM er_store.entities WHERE job_id = :job"
    return _frame(connection, statement, dict.fromkeys(ENTITY_COLUMNS, "str"), job=job_id)


def members_with(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> pd.DataFrame:
    """`source, id, entity_id` for the whole entities of these records."""
    statement = f"""
        SELECT m.* FROM (
            SELECT DISTINCT entity_id FROM jsonb_array_elements(:keys) r, {_MEMBER} own
        ) e, LATERAL (
            SELECT source, record_id, entity_id FROM er_store.entities
            WHERE job_id = (SELECT :job) AND entity_id = e.entity_id OFFSET 0
        ) m
    """
    types = dict.fromkeys(ENTITY_COLUMNS, "str")
    return _frame(connection, statement, types, job=job_id, keys=as_json(list(keys)))


def all_scores(connection: Connection, scores: ScoreSet) -> pd.DataFrame:
    """`left_id, right_id, score, sent` for every pair of the set."""
    statement = "SELECT left_id, right_id, score, sent FROM er_store.scores WHERE set_id = :set"
    return _frame(connection, statement, _SCORE_TYPES | {"sent": "bool"}, set=scores.set_id)


def scores_among(
    connection: Connection, scores: ScoreSet, lefts: Sequence[str], rights: Sequence[str]
) -> pd.DataFrame:
    """`left_id, right_id, score` for the pairs that have both their records among these."""
    statement = f"""
        SELECT * FROM (SELECT s.* FROM {_PAIRS_ON.format(side="left")} OFFSET 0) pairs
        WHERE right_id = ANY (CAST(:rights AS text[]))
    """
    ids = {"lefts": as_json(lefts), "rights": list(rights)}
    return _frame(connection, statement, _SCORE_TYPES, set=scores.set_id, **ids)


def matched_with(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> set[RecordKey]:
    """The records that match any of these."""
    rows = run(
        connection,
        f"""
        SELECT :right_source, right_id FROM {_PAIRS_ON.format(side="left")}
        WHERE score >= :threshold
        UNION
        SELECT 'left', left_id FROM {_PAIRS_ON.format(side="right")}
        WHERE score >= :threshold
        """,
        set=scores.set_id,
        threshold=scores.threshold,
        right_source=scores.right_source,
        lefts=as_json([key for source, key in keys if source == "left"]),
        rights=as_json([key for source, key in keys if source == scores.right_source]),
    )
    return {(source, record_id) for source, record_id in rows}


def answers(connection: Connection, job_name: str) -> pd.DataFrame:
    """The latest answer to each pair, oldest first. The label is missing if it was withdrawn."""
    statement = """
        SELECT left_id, right_id, label FROM er.answers WHERE job = :name
        ORDER BY answered_at, left_id, right_id
    """
    types = {"left_id": "str", "right_id": "str", "label": "Int64"}
    return _frame(connection, statement, types, name=job_name)


def ids_in_use(connection: Connection, job_id: int, ids: list[str]) -> list[str]:
    """Those of the ids that an entity has, or had before a merge."""
    statement = """
        SELECT wanted FROM jsonb_array_elements_text(:ids) wanted, LATERAL (
            SELECT FROM er_store.entities WHERE job_id = (SELECT :job) AND entity_id = wanted
            UNION ALL
            SELECT FROM er_store.entity_changes
            WHERE job_id = (SELECT :job) AND old_entity_id = wanted
            LIMIT 1
        ) used
    """
    return list(run(connection, statement, job=job_id, ids=as_json(ids)).scalars())


def replace(
    connection: Connection,
    job_id: int,
    version: int | None,
    previous: pd.DataFrame,
    entities: Entities,
) -> None:
    """Put `entities` in place of the `previous` members, writing only what differs."""
    both = previous.merge(entities.members, how="outer", on=KEY, suffixes=("_before", ""))
    differs = both[both["entity_id"] != both["entity_id_before"]]
    for rows in as_rows(differs.loc[differs["entity_id_before"].notna(), KEY]):
        run(
            connection,
            f"""
            DELETE FROM er_store.entities WHERE ctid = ANY (ARRAY(
                SELECT place FROM jsonb_array_elements(:rows) r, {_MEMBER} own
            ))
            """,
            job=job_id,
            rows=rows,
        )
    for rows in as_rows(differs.loc[differs["entity_id"].notna(), ENTITY_COLUMNS]):
        run(
            connection,
            "INSERT INTO er_store.entities"
            " SELECT :job, r ->> 0, r ->> 1, r ->> 2 FROM jsonb_array_elements(:rows) r",
            job=job_id,
            rows=rows,
        )
    for rows in as_rows(entities.changes):
        run(
            connection,
            """
            INSERT INTO er_store.entity_changes
                (job_id, kind, old_entity_id, new_entity_id, records, version)
            SELECT :job, r ->> 0, r ->> 1, r ->> 2, (r -> 3)::integer, :version
            FROM jsonb_array_elements(:rows) r
            """,
            job=job_id,
            version=version,
            rows=rows,
        )


def as_rows(frame: pd.DataFrame) -> Iterator[str]:
    """A frame as JSON parameters, a chunk of rows in each."""
    sizes = np.full(len(frame), max(CHUNK_CHARACTERS // CHUNK_ROWS, _CELL * frame.shape[1]))
    for _, column in frame.select_dtypes("str").items():
        sizes += column.str.len().to_numpy()
    for _, rows in frame.groupby(sizes.cumsum() // CHUNK_CHARACTERS):
        yield as_json(rows.to_numpy().tolist())


def _frame(
    connection: Connection, statement: str, types: dict[str, str], **parameters: Any
) -> pd.DataFrame:
    """A query's rows, converted a chunk at a time, since tuples take ten times the room."""
    parts = [
        pd.DataFrame(
            {
                name: pd.array(values, types[name])
                for name, values in zip(types, zip(*rows, strict=True), strict=True)
            }
        )
        for rows in chunks(connection, statement, CHUNK_ROWS, **parameters)
    ]
    return pd.concat(parts or [pd.DataFrame(columns=list(types)).astype(types)], ignore_index=True)
