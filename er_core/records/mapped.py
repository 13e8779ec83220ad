"""Tables as an Arrow file, which takes a process's memory only for the pages that it reads."""

import json
import mmap
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from weakref import WeakSet

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from er_core.arrow import arrow_of
from er_core.records.tables import Tables

_ROWS_AT_A_TIME = 500_000
_WORTH_A_FILE = 1_000_000

_maps: WeakSet[mmap.mmap] = WeakSet()


def write_tables(tables: Tables, path: Path) -> None:
    """Write everything, uncompressed so that it can be mapped."""
    about = {"about": json.dumps(tables.about)}
    with path.open("wb") as file:
        _write(_as_arrow(tables.records).replace_schema_metadata(about), file)


def map_tables(path: Path) -> Tables:
    """The tables that `write_tables` wrote. They outlive the file's name."""
    with path.open("rb") as file:
        return _as_tables(_mapped(file))


def read_rows(path: Path, rows: NDArray[np.integer]) -> Tables:
    """Only these rows, which are in order. The file is mapped a stretch at a time."""
    edges = np.flatnonzero(np.diff(rows // _ROWS_AT_A_TIME)) + 1
    with path.open("rb") as file:
        parts = [_mapped(file)[:0]]
        for own in np.split(rows, edges) if len(rows) else ():
            parts.append(_mapped(file)[own[0] : own[-1] + 1].take(own - own[0]))
    table = pa.concat_tables(parts)
    del parts
    for number, name in enumerate(table.column_names):  # So that only one is held twice.
        table = table.set_column(number, name, table[number].combine_chunks())
    return _as_tables(table)


def set_aside(tables: Tables) -> Tables:
    """Large tables, mapped from a temporary file that has no name. Small ones stay as they are."""
    records = frame_aside(tables.records)
    return tables if records is tables.records else tables.with_records(records)


def frame_aside(frame: pd.DataFrame) -> pd.DataFrame:
    """`set_aside` for a frame whose columns and index are text."""
    if len(frame) < _WORTH_A_FILE:
        return frame
    with TemporaryFile(prefix="er-") as file:
        _write(_as_arrow(frame), file)
        file.flush()
        return _as_frame(_mapped(file))


def release_memory() -> None:
    """Hand back the pages of mapped tables, which are read again when needed, and freed memory."""
    for pages in list(_maps):
        pages.madvise(mmap.MADV_DONTNEED)
    pa.default_memory_pool().release_unused()


def _write(table: pa.Table, file: IO[bytes]) -> None:
    with pa.ipc.new_file(file, table.schema) as writer:
        writer.write_table(table)


def _mapped(file: IO[bytes]) -> pa.Table:
    _maps.add(pages := mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    return pa.ipc.open_file(pa.py_buffer(pages)).read_all()


def _as_arrow(frame: pd.DataFrame) -> pa.Table:
    columns = [frame.index, *(column for _, column in frame.items())]
    names = [str(frame.index.name), *frame.columns]
    return pa.table([arrow_of(column, pa.large_string()) for column in columns], names)


def _as_frame(table: pa.Table) -> pd.DataFrame:
    index, *columns = (pd.array(column, dtype="str") for column in table.columns)
    named = dict(zip(table.column_names[1:], columns, strict=True))
    return pd.DataFrame(named, pd.Index(index, name=table.column_names[0]), copy=False)


def _as_tables(table: pa.Table) -> Tables:
    return Tables.of_frame(_as_frame(table), json.loads(table.schema.metadata[b"about"]))
