"""The user's tables with the stream's changes laid over them.

A delete stands until the record is sent anew. A streamed value stands until the table's value for
that field differs from the one that the last published run read.
"""

from collections.abc import Collection, Mapping
from hashlib import blake2b
from typing import Protocol

import numpy as np
import pandas as pd

from er_core.column_names import column_key
from er_core.keys import RecordKey, source_of
from er_core.records.ids import are_among
from er_core.records.tables import Tables

Fields = dict[str, str]


class Streamed(Protocol):
    """What the store knows of a record that the stream has changed."""

    @property
    def fields(self) -> Fields | None: ...
    @property
    def table_row(self) -> Fields | None: ...
    @property
    def in_table(self) -> bool: ...


def _hash(value: str) -> str:
    return value and blake2b(value.encode(), digest_size=6).hexdigest()


def hashed_row(row: Fields) -> Fields:
    """Enough of a row to tell later which values have changed, without keeping any of them."""
    return {name: _hash(value) for name, value in row.items()}


def rows_of(tables: Tables, keys: Collection[RecordKey]) -> dict[RecordKey, Fields]:
    """Those of the records that the tables have, each with its own source's columns."""
    rows: dict[RecordKey, Fields] = {}
    wanted = are_among(tables.keys, keys)
    for source, names in tables.columns.items():
        part = tables.records.loc[wanted & (tables.source == source), list(names)]
        for key, values in zip(part.index.tolist(), part.to_numpy().tolist(), strict=True):
            rows[key] = dict(zip(names, values, strict=True))
    return rows


def merge(row: Fields | None, record: Streamed, when_read: Fields | None) -> Fields | None:
    """What a record holds, given its row in the table. None if it is deleted or gone with its row.

    `when_read` are its stored values at the time that the table was read. What has been streamed
    since is newer than the row.
    """
    if record.fields is None or (row is None and record.in_table and record.fields == when_read):
        return None
    if row is None:
        return record.fields
    published = {column_key(name): value for name, value in (record.table_row or {}).items()}
    # A row that the last run didn't find was empty. Of a column that it didn't, nothing is known.
    unseen = "" if record.table_row == {} else None
    spelling = {column_key(name): name for name in row}
    merged = dict(row)
    for name, value in record.fields.items():
        was, column = published.get(column_key(name), unseen), spelling.get(column_key(name))
        if _hash(value) == was:
            continue
        edited = column is not None and was is not None and _hash(row[column]) != was
        if not edited or (when_read or {}).get(name) != value:
            merged[column or name] = value
    return merged


def with_changes(tables: Tables, changes: Mapping[RecordKey, Fields | None]) -> Tables:
    """The tables with these records in place of their rows, or after them. None drops a row."""
    if not changes:
        return tables
    table = tables.records
    spellings = {s: {column_key(name): name for name in own} for s, own in tables.columns.items()}
    living = {
        key: {
            spellings[source_of(key)].get(column_key(name)): text for name, text in fields.items()
        }
        for key, fields in sorted(changes.items())
        if fields is not None
    }
    keys = pd.Index(living, name=table.index.name, dtype="str")
    new = pd.DataFrame(list(living.values()), keys, table.columns, dtype="str").fillna("")
    rows, gone = tables.rows_at(keys), tables.rows_at(list(changes.keys() - living.keys()))
    # Rows of the table with `new` under it. Numbers, since pandas would make an object of each key.
    order, own = np.arange(len(table)), len(table) + np.arange(len(new))
    order[rows[rows >= 0]] = own[rows >= 0]
    order = np.append(np.delete(order, gone[gone >= 0]), own[rows < 0])
    return tables.with_records(pd.concat([table, new]).take(order))
