"""Entities, read and changed a few at a time or all at once. Writers need the job's lock.

A change to those in use goes through `replace`, which brings golden records, pins and the outbox
along.
"""

from collections.abc import Collection

import pandas as pd
import pyarrow as pa
from sqlalchemy import Connection

from er_core.keys import SIDES, RecordKey
from er_core.records.ids import are_among
from er_core.resolving.identity import (
    ENTITY_COLUMNS,
    KEY,
    Entities,
    as_members,
    member_keys,
    no_changes,
)
from er_core.resolving.neighbourhoods import Links, links_of
from er_core.store import bulk, generations, golden, pins, sql
from er_core.store.copying import copy_out
from er_core.store.database import as_json, json_parts, run
from er_core.store.frames import as_json_parts, read_frame
from er_core.store.golden_rows import Merged
from er_core.store.jobs import ScoreSet

_SCORE_TYPES = {"left_key": "str", "right_key": "str", "score": "float64"}
_OWN = f"er_store.entities WHERE generation = {sql.ENTITIES}"
_MEMBERS = (
    f"jsonb_array_elements_text(:keys) wanted, LATERAL {sql.record('wanted', 'entities')} own"
)
_SCORES_AMONG = f"""
    SELECT * FROM (
        SELECT {sql.PAIR_KEYS}, score FROM {sql.scores_on("left")} WHERE NOT unscored OFFSET 0
    ) pairs WHERE right_key = ANY (CAST(:rights AS text[]))
"""


def exist(connection: Connection, job_id: int) -> bool:
    """Whether the job has any entity."""
    statement = f"SELECT 1 FROM {_OWN} ORDER BY entity_id LIMIT 1"
    return run(connection, statement, job=job_id).first() is not None


def all_members(connection: Connection, job_id: int) -> pd.DataFrame:
    """`source, id, entity_id` for every record that has an entity."""
    statement = f"SELECT source, record_id, entity_id FROM {_OWN}"
    types = dict.fromkeys(ENTITY_COLUMNS, pa.large_string())
    return copy_out(connection, statement, types, job=job_id).to_pandas()


def entities_with(
    connection: Connection, job_id: int, keys: Collection[RecordKey], *, most: int | None = None
) -> dict[RecordKey, str]:
    """The entity of each record that shares one with these, up to `most` records for an entity."""
    statement = f"""
        SELECT key, entity_id FROM (
            SELECT DISTINCT entity_id FROM {_MEMBERS}
        ) e, LATERAL (
            SELECT {sql.RECORD_KEY} AS key FROM {_OWN}
            AND entity_id = e.entity_id LIMIT :most OFFSET 0
        ) m
    """
    rows = run(connection, statement, job=job_id, keys=as_json(list(keys)), most=most)
    return dict(rows.all())


def members_with(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> pd.DataFrame:
    """`source, id, entity_id` for the whole entities of these records."""
    return as_members(entities_with(connection, job_id, keys))


def all_scores(connection: Connection, scores: ScoreSet) -> pd.DataFrame:
    """`left_key, right_key, score, sent` for every pair of the set that the model has scored."""
    statement = f"""
        SELECT {sql.PAIR_KEYS}, score, sent FROM er_store.scores
        WHERE set_id = :set AND NOT unscored
    """
    return read_frame(connection, statement, _SCORE_TYPES | {"sent": "bool"}, set=scores.set_id)


def scores_among(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> pd.DataFrame:
    """`left_key, right_key, score` for the pairs that have both their records among these."""
    wanted = {"keys": as_json(list(keys)), "rights": list(keys)}
    return read_frame(connection, _SCORES_AMONG, _SCORE_TYPES, set=scores.set_id, **wanted)


def few_scores_among(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> list[tuple[RecordKey, RecordKey, float]]:
    """`scores_among` as rows, which are sooner to come and take more room."""
    wanted = {"keys": as_json(list(keys)), "rights": list(keys)}
    return list(map(tuple, run(connection, _SCORES_AMONG, set=scores.set_id, **wanted).all()))


def matches_of(connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]) -> Links:
    """For each of these records, those whose score with it reaches the threshold."""
    statement = " UNION ALL ".join(
        f"SELECT wanted, {other}_source || ':' || {other}_id FROM {sql.scores_on(side)}"
        " WHERE score >= :threshold"
        for side, other in (SIDES, SIDES[::-1])
    )
    wanted = {"threshold": scores.threshold, "keys": as_json(list(keys))}
    return links_of(run(connection, statement, set=scores.set_id, **wanted).all())


def matched_with(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> set[RecordKey]:
    """The records that match any of these."""
    return set().union(*matches_of(connection, scores, keys).values()) if keys else set()


def ids_in_use(connection: Connection, job_id: int, ids: list[str]) -> list[str]:
    """Those of the ids that an entity has, or had before a merge."""
    statement = f"""
        SELECT wanted FROM jsonb_array_elements_text(:ids) wanted, LATERAL (
            SELECT FROM {_OWN} AND entity_id = wanted
            UNION ALL
            SELECT FROM er_store.entity_changes
            WHERE job_id = (SELECT :job) AND old_entity_id = wanted
            LIMIT 1
        ) used
    """
    return list(run(connection, statement, job=job_id, ids=as_json(ids)).scalars())


def former_ids(connection: Connection, job_id: int) -> set[str]:
    """The ids that a merge or a split has named."""
    statement = "SELECT DISTINCT old_entity_id FROM er_store.entity_changes WHERE job_id = :job"
    return set(run(connection, statement, job=job_id).scalars())


def remove(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Take these records out of their entities, and leave the other members together."""
    previous = members_with(connection, job_id, keys)
    kept = previous[~are_among(member_keys(previous), keys)]
    replace(connection, job_id, None, previous, Entities(kept, no_changes(), 0.0))


def put_members(
    connection: Connection, job_id: int, previous: pd.DataFrame, members: pd.DataFrame
) -> pd.DataFrame:
    """Write what differs, and nothing that follows from it.

    It returns the `key` of each record in either, with its entity `before` and `now`.
    """
    both = previous.merge(members, how="outer", on=KEY, suffixes=("_before", ""))
    both = both.assign(
        key=member_keys(both), before=both["entity_id_before"], now=both["entity_id"]
    )
    differs = both[both["now"] != both["before"]]
    delete = f"DELETE FROM er_store.entities WHERE ctid = ANY (ARRAY(SELECT place FROM {_MEMBERS}))"
    for keys in json_parts(differs.loc[differs["before"].notna(), "key"].tolist()):
        run(connection, delete, job=job_id, keys=keys)
    if len(added := differs[differs["now"].notna()]):
        bulk.load_members(connection, generations.in_use(connection, job_id).entities, added)
    return both[["key", "before", "now"]]


def log_changes(
    connection: Connection, job_id: int, version: int | None, changes: pd.DataFrame
) -> None:
    """Add merges and splits to `er.entity_changes`."""
    statement = """
        INSERT INTO er_store.entity_changes
            (job_id, kind, old_entity_id, new_entity_id, records, version)
        SELECT :job, r ->> 0, r ->> 1, r ->> 2, (r -> 3)::integer, :version
        FROM jsonb_array_elements(:rows) r
    """
    for rows in as_json_parts(changes):
        run(connection, statement, job=job_id, version=version, rows=rows)


def replace(
    connection: Connection,
    job_id: int,
    version: int | None,
    previous: pd.DataFrame,
    entities: Entities,
    *,
    changed: Collection[RecordKey] = (),
    ahead: Merged | None = None,
) -> None:
    """Put `entities` in place of the `previous` members, writing only what differs.

    Golden records are merged from the stored records, of which `changed` have new values, unless
    they were merged `ahead`.
    """
    both = put_members(connection, job_id, previous, entities.members)
    moved = both["now"] != both["before"]
    log_changes(connection, job_id, version, entities.changes)
    left = both.loc[moved, "before"].dropna()
    generations.note(
        connection, job_id, both.loc[moved | are_among(both["before"], left), "key"].tolist()
    )

    golden.erase(connection, job_id, both.loc[both["now"].isna(), "key"].tolist())
    successors = entities.successors
    pins.follow(connection, job_id, left, successors)
    due = both[moved | are_among(both["key"], changed)]
    ids = pd.concat([due["before"], due["now"]]).dropna().unique().tolist()
    golden.refresh(connection, job_id, ids, successors, ahead=ahead)
