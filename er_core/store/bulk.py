"""Whole tables of records, scores and entities, into a generation and out of the one in use."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from sqlalchemy import Connection

from er_core.keys import SIDES, RecordKey, split_key
from er_core.records import Tables
from er_core.records.ids import hash_rows
from er_core.resolving.identity import ENTITY_COLUMNS
from er_core.store import sql
from er_core.store.copying import as_jsonb, copy_in, copy_out, json_objects, text
from er_core.store.database import as_json, json_parts, run
from er_core.store.jobs import ScoreSet
from er_core.store.records import NO_MESSAGE, NO_VERSION, Record

_TEXT = pa.large_string()
_OF_MESSAGE = {
    "version": pa.int64(),
    "timestamp_ms": pa.int64(),
    "kafka_partition": pa.int32(),
    "kafka_offset": pa.int64(),
    "topic_id": _TEXT,
    "row_key": _TEXT,
}
_RECORDS = f"er_store.records WHERE generation = {sql.RECORDS}"


def digests(records: pd.DataFrame) -> NDArray[np.int64]:
    """A hash of each row's key and values."""
    return hash_rows([records.index, *(column for _, column in records.items())]).view(np.int64)


def stored_digests(connection: Connection, job_id: int) -> pd.DataFrame:
    """The `key` and the `digest` of each stored record that is simply its row in a table."""
    query = f"SELECT {sql.RECORD_KEY}, digest FROM {_RECORDS} AND NOT streamed"
    return copy_out(connection, query, {"key": _TEXT, "digest": pa.int64()}, job=job_id).to_pandas()


def save_digests(connection: Connection, job_id: int, records: pd.DataFrame) -> None:
    """Note that these stored records are now these rows. Needs the job's lock."""
    statement = f"""
        WITH found AS MATERIALIZED (
            SELECT place, (r -> 1)::bigint AS own
            FROM jsonb_array_elements(:rows) r, LATERAL {sql.record("r ->> 0")} stored
        )
        UPDATE er_store.records SET digest = own FROM found
        WHERE ctid = place AND ctid = ANY (ARRAY(SELECT place FROM found))
    """
    for rows in json_parts([*zip(records.index.tolist(), digests(records).tolist(), strict=True)]):
        run(connection, statement, job=job_id, rows=rows)


def last_change(connection: Connection, generation: int) -> int:
    """The number of the latest change to a generation's records, or 0."""
    statement = "SELECT max(change) FROM er_store.records WHERE generation = (SELECT :own)"
    return int(run(connection, statement, own=generation).scalar() or 0)


def last_messages(connection: Connection, job_id: int) -> pa.Table:
    """The `key` of each stored record that a message has named, and what is kept of the message."""
    query = f"""
        SELECT {sql.RECORD_KEY}, {", ".join(_OF_MESSAGE)} FROM {_RECORDS}
            AND (kafka_offset >= 0 OR version IS NOT NULL)
    """
    return copy_out(connection, query, {"key": _TEXT} | _OF_MESSAGE, job=job_id)


def load_rows(
    connection: Connection,
    generation: int,
    source: str,
    rows: pd.DataFrame,
    *,
    ids: pd.Index,
    row_digests: NDArray[np.int64],
    messages: pa.Table,
) -> None:
    """Add rows of a source's table. `messages` has a row of `last_messages` for each, or nulls."""
    values = {str(name): text(column) for name, column in rows.items()}
    columns = {
        "generation": pa.scalar(generation, pa.int32()),
        "source": pa.scalar(source, _TEXT),
        "record_id": text(ids),
        "fields": as_jsonb(json_objects(values) if values else text(["{}"] * len(rows))),
        "digest": pa.array(row_digests),
        "streamed": pa.scalar(False),
    }
    defaults = None, *NO_MESSAGE[1:], None
    for (name, kind), default in zip(_OF_MESSAGE.items(), defaults, strict=True):
        if (own := messages[name]).null_count < len(own):
            columns[name] = own.fill_null(pa.scalar(default, kind))
        elif default is not None:
            columns[name] = pa.scalar(default, kind)
    copy_in(connection, "records", columns)


def load_records(
    connection: Connection, generation: int, records: Mapping[RecordKey, Record]
) -> None:
    """Add records that the stream has changed."""
    own = list(records.values())

    def jsonb(values: list[dict[str, str] | None]) -> pa.Array:
        return as_jsonb(text([None if value is None else as_json(value) for value in values]))

    of_messages = [
        (None if r.version[0] == NO_VERSION else r.version[0], *r.version[1:], r.row_key)
        for r in own
    ]
    columns = {
        "generation": pa.scalar(generation, pa.int32()),
        "source": text([split_key(key)[0] for key in records]),
        "record_id": text([split_key(key)[1] for key in records]),
        "fields": jsonb([record.fields for record in own]),
        "table_row": jsonb([record.table_row for record in own]),
    }
    for name in ("streamed", "in_table", "linked"):
        columns[name] = pa.array([getattr(record, name) for record in own], pa.bool_())
    for place, (name, kind) in enumerate(_OF_MESSAGE.items()):
        columns[name] = pa.array([message[place] for message in of_messages], kind)
    copy_in(connection, "records", columns)


def sent_pairs(connection: Connection, scores: ScoreSet) -> pd.DataFrame:
    """`left_key, right_key, score` for the pairs that messages have named."""
    query = f"SELECT {sql.PAIR_KEYS}, score FROM er_store.scores WHERE set_id = :set AND sent"
    types = {"left_key": _TEXT, "right_key": _TEXT, "score": pa.float64()}
    return copy_out(connection, query, types, set=scores.set_id).to_pandas()


def load_scores(
    connection: Connection, into: ScoreSet, tables: Tables, pairs: pd.DataFrame, groups: pa.Array
) -> None:
    """Add pairs of the tables' rows with their `score` and `sent`, as if nobody had answered."""
    match = pairs["score"].to_numpy() >= into.threshold
    columns = {"set_id": pa.scalar(into.set_id, pa.int32())}
    for side in SIDES:
        columns[f"{side}_source"] = text(tables.source.take(pairs[side]))
        columns[f"{side}_id"] = text(tables.ids.take(pairs[side]))
    columns["score"] = pa.array(pairs["score"].to_numpy(np.float64))
    columns["sent"] = pa.array(pairs["sent"].to_numpy(bool))
    every = np.arange(len(pairs))
    columns["group_name"] = groups.take(pa.array(every, mask=~match))
    if into.settings.groups_from_values:
        columns["unmatched_group"] = groups.take(pa.array(every, mask=match))
    copy_in(connection, "scores", columns)


def load_members(connection: Connection, generation: int, members: pd.DataFrame) -> None:
    """Add `source, id, entity_id` for records that have no entity yet."""
    own = (text(members[name]) for name in ENTITY_COLUMNS)
    columns = dict(zip(("source", "record_id", "entity_id"), own, strict=True))
    copy_in(connection, "entities", {"generation": pa.scalar(generation, pa.int32())} | columns)
