"""Each source's text, in an order that its content decides, since that order breaks ties."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from er_core.blocking.keys import record_text
from er_core.parallel import in_threads
from er_core.records import Tables
from er_core.records.ids import hash_rows
from er_core.records.mapped import release_memory
from er_core.text.hashing import hash_text
from er_core.text.spelling import Spelling, field_spellings

_COPIES_LISTED = 3
_CHUNK_RECORDS = 250_000


class SourceText(NamedTuple):
    """Only a few copies of a record are listed, or they would take all of each other's places."""

    text: pa.Array
    """That of each listed record."""
    listed: NDArray[np.int32]
    """The number of each listed record."""
    numbers: NDArray[np.int32]
    """The number of every record, with copies side by side."""
    text_rows: NDArray[np.int32]
    """For every record, the row in `text` of its first copy."""


def read_sources(
    tables: Tables, names: Sequence[str]
) -> tuple[NDArray[np.int32], list[SourceText]]:
    """The table's row of each number, and each source's text. Numbers go by source, and then id."""
    records = tables.records[list(tables.fields)].reset_index(drop=True)
    rows = list(map(tables.rows_of, names))
    frames = [_rows(records, own) for own in rows]
    spellings = in_threads(partial(field_spellings, frames), tables.fields)
    sources, start = [], 0
    for n, frame in enumerate(frames):
        by_id = np.asarray(tables.keys.take(rows[n]).argsort())
        own = {field: each[n] for field, each in zip(tables.fields, spellings, strict=True)}
        sources.append(_read(frame, own, by_id, start))
        rows[n] = rows[n][by_id]
        start += len(frame)
        pa.default_memory_pool().release_unused()
    return np.concatenate(rows, dtype=np.int32), sources


def _rows(records: pd.DataFrame, rows: NDArray[np.intp]) -> pd.DataFrame:
    """Taking rows copies them, which a source that is in one piece can be spared."""
    if len(rows) and rows[-1] - rows[0] == len(rows) - 1:
        return records.iloc[rows[0] : rows[-1] + 1]
    return records.take(rows)


def _read(
    frame: pd.DataFrame, spellings: Mapping[str, Spelling], by_id: NDArray[np.intp], start: int
) -> SourceText:
    parts = [
        record_text(frame.iloc[at : at + _CHUNK_RECORDS], list(spellings), spellings)
        for at in range(0, max(len(frame), 1), _CHUNK_RECORDS)
    ]
    release_memory()
    hashes = np.concatenate(in_threads(hash_text, parts))[by_id]
    text = pa.concat_arrays([part.cast(pa.large_string()) for part in parts])
    del parts
    release_memory()
    order, is_new = _by_content(frame, by_id, hashes)
    places = np.arange(len(order), dtype=np.int32)
    first_copy = np.maximum.accumulate(places * is_new)
    listed = places - first_copy < _COPIES_LISTED
    numbers = order.astype(np.int32) + start
    text_rows = (listed.cumsum(dtype=np.int32) - 1)[first_copy]
    return SourceText(text.take(by_id[order[listed]]), numbers[listed], numbers, text_rows)


def _by_content(
    frame: pd.DataFrame, by_id: NDArray[np.intp], hashes: NDArray[np.uint64]
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """The records by their text's hash, values and id, and which are no copy of the one before."""
    order = np.argsort(hashes)
    is_new = np.ones(len(order) + 1, bool)
    is_new[1:-1] = np.diff(hashes[order]) != 0
    # Only records that share their text need their values read.
    if len(tied := np.flatnonzero(~(is_new[:-1] & is_new[1:]))):
        own = order[tied]
        chunks = np.array_split(by_id[own], len(own) // _CHUNK_RECORDS + 1)
        parts = (frame.take(rows) for rows in chunks)
        content = np.concatenate([hash_rows([part[name] for name in part]) for part in parts])
        again = np.lexsort((own, content, hashes[own]))
        order[tied] = own[again]
        is_new[tied[1:]] |= np.diff(content[again]) != 0
    return order, is_new[:-1]
