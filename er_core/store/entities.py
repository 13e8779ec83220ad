"""Entities, read and changed a few at a time or all at once. Writers need the job's lock."""

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
import pandas as pd
from sqlalchemy import Connection

from er_core.keys import SIDES, RecordKey
from er_core.resolving.identity import ENTITY_COLUMNS, KEY, Entities, member_keys
from er_core.store import sql
from er_core.store.database import CHUNK_CHARACTERS, as_json, chunks, json_parts, run
from er_core.store.jobs import ScoreSet

CHUNK_ROWS = 50_000
_CELL = 16  # What jsonb spends on a value besides its text, with room to spare.
_SCORE_TYPES = {"left_key": "str", "right_key": "str", "score": "float64"}
_MEMBERS = (
    f"jsonb_array_elements_text(:keys) wanted, LATERAL {sql.record('wanted', 'entities')} own"
)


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
            SELECT DISTINCT entity_id FROM {_MEMBERS}
        ) e, LATERAL (
            SELECT source, record_id, entity_id FROM er_store.entities
            WHERE job_id = (SELECT :job) AND entity_id = e.entity_id OFFSET 0
        ) m
    """
    types = dict.fromkeys(ENTITY_COLUMNS, "str")
    return _frame(connection, statement, types, job=job_id, keys=as_json(list(keys)))


def all_scores(connection: Connection, scores: ScoreSet) -> pd.DataFrame:
    """`left_key, right_key, score, sent` for every pair of the set."""
    statement = f"SELECT {sql.PAIR_KEYS}, score, sent FROM er_store.scores WHERE set_id = :set"
    return _frame(connection, statement, _SCORE_TYPES | {"sent": "bool"}, set=scores.set_id)


def scores_among(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> pd.DataFrame:
    """`left_key, right_key, score` for the pairs that have both their records among these."""
    statement = f"""
        SELECT * FROM (SELECT {sql.PAIR_KEYS}, score FROM {sql.scores_on("left")} OFFSET 0) pairs
        WHERE right_key = ANY (CAST(:rights AS text[]))
    """
    wanted = {"keys": as_json(list(keys)), "rights": list(keys)}
    return _frame(connection, statement, _SCORE_TYPES, set=scores.set_id, **wanted)


def matched_with(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> set[RecordKey]:
    """The records that match any of these."""
    statement = " UNION ".join(
        f"SELECT {other}_source || ':' || {other}_id FROM {sql.scores_on(side)}"
        " WHERE score >= :threshold"
        for side, other in (SIDES, SIDES[::-1])
    )
    wanted = {"threshold": scores.threshold, "keys": as_json(list(keys))}
    return set(run(connection, statement, set=scores.set_id, **wanted).scalars())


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


def remove(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Take these records out of their entities."""
    delete = f"DELETE FROM er_store.entities WHERE ctid = ANY (ARRAY(SELECT place FROM {_MEMBERS}))"
    for part in json_parts(list(keys)):
        run(connection, delete, job=job_id, keys=part)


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
    remove(connection, job_id, member_keys(differs[differs["entity_id_before"].notna()]).tolist())
    for rows in as_json_parts(differs.loc[differs["entity_id"].notna(), ENTITY_COLUMNS]):
        run(
            connection,
            "INSERT INTO er_store.entities"
            " SELECT :job, r ->> 0, r ->> 1, r ->> 2 FROM jsonb_array_elements(:rows) r",
            job=job_id,
            rows=rows,
        )
    for rows in as_json_parts(entities.changes):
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


def as_json_parts(frame: pd.DataFrame) -> Iterator[str]:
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
