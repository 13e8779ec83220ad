"""Arrow's columns into tables and out of queries, by COPY, with no Python object for a row."""

import io
import json
import struct
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa
from pyarrow import csv
from sqlalchemy import Connection

from er_core.arrow import arrow_of
from er_core.text.buffers import bytes_of

_BYTES = pa.large_binary()
_HEADER, _TRAILER = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"
_JSONB_VERSION = b"\x01"


def copy_in(connection: Connection, table: str, columns: Mapping[str, Any]) -> None:
    """Add rows. A column is an array or a scalar of Arrow's, of just the width that the table has.

    Text goes in as it is, and jsonb through `as_jsonb`.
    """
    parts = [struct.pack(">h", len(columns))]
    for column in columns.values():
        if isinstance(column, pa.Scalar):
            parts.append(joined(*_field(pa.array([column], column.type)))[0].as_py())
        else:
            parts += _field(column)
    if len(rows := joined(*parts)):
        content, starts = bytes_of(rows.view(pa.large_string()))
        file = io.BytesIO(b"".join([_HEADER, content[starts[0] : starts[-1]].data, _TRAILER]))
        statement = f"COPY er_store.{table} ({', '.join(columns)}) FROM STDIN (FORMAT binary)"
        connection.execute(sa.text(statement).execution_options(copy=file))


def copy_out(
    connection: Connection, query: str, types: Mapping[str, pa.DataType], **parameters: Any
) -> pa.Table:
    """A query's rows, whose columns get these names and types."""
    file = io.BytesIO()
    statement = sa.text(f"COPY ({query}) TO STDOUT (FORMAT csv)")
    connection.execute(statement.execution_options(copy=file), parameters)
    if not file.tell():
        return pa.schema(types).empty_table()
    return csv.read_csv(
        pa.BufferReader(file.getbuffer()),
        csv.ReadOptions(column_names=list(types)),
        csv.ParseOptions(newlines_in_values=True),
        csv.ConvertOptions(
            column_types=types,
            null_values=[""],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )


def text(values: pd.Index | pd.Series | pa.Array | pa.ChunkedArray | list[Any]) -> pa.Array:
    """Any column of text as one array."""
    if not isinstance(values, pa.Array | pa.ChunkedArray):
        values = arrow_of(values, pa.large_string())
    values = values.cast(pa.large_string())
    return values.combine_chunks() if isinstance(values, pa.ChunkedArray) else values


def joined(*parts: pa.Array | bytes | str) -> pa.Array:
    """For each row, the bytes of these arrays and constants, end to end. Null if any is."""
    merged: list[Any] = []
    for part in parts:
        own = part.encode() if isinstance(part, str) else part
        if isinstance(own, bytes) and merged and isinstance(merged[-1], bytes):
            merged[-1] += own
        else:
            merged.append(own)
    arrays = (pa.scalar(p, _BYTES) if isinstance(p, bytes) else p.cast(_BYTES) for p in merged)
    return pc.binary_join_element_wise(*arrays, pa.scalar(b"", _BYTES))


def json_objects(columns: Mapping[str, pa.Array]) -> pa.Array:
    r"""For each row, a JSON object of its texts. There must be a column.

    >>> json_objects({"a": text(['5" \\']), "é": text(["\n"])}).to_pylist()
    [b'{"a":"5\\" \\\\","\\u00e9":"\\n"}']
    """
    parts: list[Any] = []
    for name, values in columns.items():
        parts += [f'{"," if parts else "{"}{json.dumps(name)}:"', _escaped(values), '"']
    return joined(*parts, "}")


def as_jsonb(texts: pa.Array) -> pa.Array:
    """JSON in the form in which `copy_in` takes jsonb."""
    return joined(_JSONB_VERSION, texts)


def _escaped(values: pa.Array) -> pa.Array:
    content, starts = bytes_of(values)
    content = content[starts[0] : starts[-1]]
    special = np.unique(content[(content < ord(" ")) | (content == ord('"')) | (content == 92)])
    # The backslash is the highest of these, and must come before the escapes that add more.
    for character in map(chr, special[::-1]):
        values = pc.replace_substring(values, character, json.dumps(character)[1:-1])
    return values


def _field(values: pa.Array) -> list[pa.Array]:
    """Each value's length, which is -1 for null, and its bytes."""
    if isinstance(values, pa.ChunkedArray):
        values = values.combine_chunks()
    if pa.types.is_primitive(values.type):
        plain = values.fill_null(pa.scalar(0).cast(values.type)).to_numpy(zero_copy_only=False)
        content = _big_endian(plain)
        values = pc.if_else(values.is_valid(), content, None) if values.null_count else content
    lengths = pc.binary_length(values).fill_null(-1).to_numpy().astype(np.int32)
    return [_big_endian(lengths), values.cast(_BYTES).fill_null(b"")]


def _big_endian(numbers: np.ndarray) -> pa.Array:
    starts = np.arange(len(numbers) + 1, dtype=np.int64) * numbers.itemsize
    content = numbers.astype(numbers.dtype.newbyteorder(">")).tobytes()
    buffers = [None, pa.py_buffer(starts), pa.py_buffer(content)]
    return pa.Array.from_buffers(_BYTES, len(numbers), buffers)
