"""Frames of text: their required columns, and the limits on their size."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.arrow import arrow_of
from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.limits import MAX_COLUMNS, MAX_VALUE_BYTES
from er_core.parallel import blocks
from er_core.records.values import is_text, text_column

log = logging.getLogger(__name__)

_VALUES_AT_ONCE = 100_000

Required = Sequence[str | tuple[str, ...]]
"""Column names; a tuple lists the accepted spellings, and its first is the name returned."""


class MissingColumnError(UserError):
    """A required column is absent."""


@dataclass(frozen=True)
class Usage:
    """Which columns will be used. What the others hold is no reason to refuse a table."""

    named: frozenset[str] = frozenset()
    """The `column_key` of each column that is used, whatever it holds."""
    other_text: bool = True
    other_binary: bool = True

    def uses(self, column: str) -> bool:
        return self.other_text or column_key(column) in self.named

    def skips(self, column: str, values: Iterable[object]) -> bool:
        """Whether to leave out a column for holding bytes that aren't text, such as pictures."""
        if self.other_binary or column_key(column) in self.named:
            return False
        return any(isinstance(v, bytes | bytearray | memoryview) and not is_text(v) for v in values)


EVERY_COLUMN = Usage()


def as_text(table: pd.DataFrame, usage: Usage = EVERY_COLUMN) -> pd.DataFrame:
    """Typed columns as text, numbered from 1."""
    columns = [
        text_column(column)
        for name, column in table.items()
        if column.dtype != object or not usage.skips(str(name), column)
    ]
    frame = pd.concat(columns, axis=1).astype("str") if columns else pd.DataFrame()
    return frame.set_axis(range(1, len(frame) + 1))


def in_one_piece(column: pd.Series) -> pd.Series:
    """A column of text from which rows are quickly taken: Arrow first joins any pieces."""
    if (pieces := _pieces(column)).num_chunks < 2:
        return column
    return pd.Series(pieces.combine_chunks(), column.index, dtype="str", name=column.name)


def tidy(
    frame: pd.DataFrame,
    required: Required,
    where: str,
    usage: Usage = EVERY_COLUMN,
    *,
    empty_rows: bool = False,
) -> pd.DataFrame:
    """Check a frame of text against the limits, and name its columns. Empty rows go by default."""
    check_width(len(frame.columns), where)
    frame = frame.set_axis([str(name).strip() for name in frame.columns], axis=1)
    frame = frame.loc[:, frame.columns != ""]
    keys = pd.Index(map(column_key, frame.columns))
    if keys.has_duplicates:
        raise UserError(f"{where}: the column {frame.columns[keys.duplicated()][0]!r} is repeated")
    require(list(frame.columns), required, where)
    for spellings in map(_spellings, required):
        found = next(key for key in map(column_key, spellings) if key in keys)
        frame = frame.rename(columns={frame.columns[keys.get_loc(found)]: spellings[0]})
    filled = np.zeros(len(frame), bool)
    for name in frame.columns:
        frame[name] = _storable(_stripped(frame[name]), where, used=usage.uses(name))
        if not filled.all():
            filled |= (frame[name] != "").to_numpy()
    return frame if empty_rows or filled.all() else frame[filled]


def require(header: Sequence[str], required: Required, where: object) -> None:
    """Refuse a header that lacks a required column."""
    if missing := missing_from(header, required):
        found = ", ".join(repr(name[:40]) for name in header[:30]) or "none"
        raise MissingColumnError(
            f"{where}: no column {' or '.join(map(repr, missing))}; its columns are {found}"
        )


def missing_from(header: Iterable[str], required: Required) -> list[str]:
    keys = set(map(column_key, header))
    return [
        spellings[0]
        for spellings in map(_spellings, required)
        if keys.isdisjoint(map(column_key, spellings))
    ]


def check_width(columns: int, where: object) -> None:
    if columns > MAX_COLUMNS:
        raise UserError(f"{where}: {columns:,} columns, over the limit of {MAX_COLUMNS:,}")


def too_long(where: str) -> str:
    return f"{where}: a value is over the limit of {MAX_VALUE_BYTES // 1000} kB"


def _stripped(column: pd.Series) -> pd.Series:
    """Without spaces around its values. It is the same column if there were none, not a copy."""
    parts = (column.iloc[block] for block in blocks(len(column), _VALUES_AT_ONCE))
    bare = all(_sizes(part.str.strip()).sum() == _sizes(part).sum() for part in parts)
    return column if bare else column.str.strip()


def _sizes(column: pd.Series) -> NDArray[np.int64]:
    """In bytes."""
    return np.asarray(pc.binary_length(_pieces(column)))


def _pieces(column: pd.Series) -> pa.ChunkedArray:
    return pa.table({"text": arrow_of(column)})["text"].cast(pa.large_string())


def _storable(column: pd.Series, where: str, *, used: bool) -> pd.Series:
    """The column, if its values can be stored. In an unused one, those that can't are emptied."""
    over = column.index[_sizes(column) > MAX_VALUE_BYTES].tolist()
    # Looking through all the bytes at once is far quicker than asking each value.
    data = (piece.buffers()[2] or b"" for piece in _pieces(column).chunks)
    if not over and all(np.frombuffer(own, np.uint8).all() for own in data):
        return column
    nul = column.str.contains("\0", regex=False)
    if not over and not nul.any():
        return column
    if used and over:
        raise UserError(too_long(f"{where}, line {over[0]}, column {column.name!r}"))
    if used:
        raise UserError(f"{where}, line {nul.idxmax()}: {column.name!r} holds a NUL character")
    log.info("%s: left out values of %r that are too long or not text", where, column.name)
    return column.mask(nul | column.index.isin(over), "")


def _spellings(name: str | tuple[str, ...]) -> tuple[str, ...]:
    return (name,) if isinstance(name, str) else name
