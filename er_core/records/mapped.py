"""Tables as an Arrow file, which takes a process's memory only for the pages that it reads."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from er_core.records.tables import Tables

_ROWS_AT_A_TIME = 500_000


def write_tables(tables: Tables, path: Path) -> None:
    """Write everything, uncompressed so that it can be mapped."""
    columns = [tables.keys, *(column for _, column in tables.records.items())]
    table = pa.table(
        [pa.array(column, pa.large_string()) for column in columns],
        ["key", *tables.records.columns],
        metadata={"about": json.dumps(tables.about)},
    )
    with pa.OSFile(str(path), "wb") as file, pa.ipc.new_file(file, table.schema) as writer:
        writer.write_table(table)


def map_tables(path: Path) -> Tables:
    """The tables that `write_tables` wrote. They outlive the file's name."""
    return _as_tables(_mapped(path))


def read_rows(path: Path, rows: NDArray[np.integer]) -> Tables:
    """Only these rows, which are in order. The file is mapped a stretch at a time."""
    edges = np.flatnonzero(np.diff(rows // _ROWS_AT_A_TIME)) + 1
    parts = [_mapped(path)[:0]]
    for own in np.split(rows, edges) if len(rows) else ():
        parts.append(_mapped(path)[own[0] : own[-1] + 1].take(own - own[0]))
    return _as_tables(pa.concat_tables(parts).combine_chunks())


def _mapped(path: Path) -> pa.Table:
    with pa.memory_map(str(path)) as file:
        return pa.ipc.open_file(file).read_all()


def _as_tables(table: pa.Table) -> Tables:
    keys, *columns = (pd.array(column, dtype="str") for column in table.columns)
    named = dict(zip(table.column_names[1:], columns, strict=True))
    records = pd.DataFrame(named, pd.Index(keys, name="key"), copy=False)
    return Tables.of_frame(records, json.loads(table.schema.metadata[b"about"]))
