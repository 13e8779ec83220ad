"""Frames of text: their required columns, and the limits on their size."""

from collections.abc import Iterable, Sequence

import pandas as pd
import pyarrow as pa

from er_core.errors import UserError
from er_core.limits import MAX_COLUMNS, MAX_VALUE_BYTES
from er_core.records.values import column_key, text_column

Required = Sequence[str | tuple[str, ...]]
"""Column names; a tuple lists the accepted spellings, and its first is the name returned."""


class MissingColumnError(UserError):
    """A required column is absent."""


def as_text(table: pa.Table | pd.DataFrame) -> pd.DataFrame:
    """Typed columns as text, numbered from 1."""
    if isinstance(table, pa.Table):
        table = table.to_pandas(integer_object_nulls=True, ignore_metadata=True)
    columns = [text_column(column) for _, column in table.items()]
    frame = pd.concat(columns, axis=1).astype("str") if columns else pd.DataFrame()
    return frame.set_axis(range(1, len(frame) + 1))


def tidy(frame: pd.DataFrame, required: Required, where: str) -> pd.DataFrame:
    """Check a frame of text against the limits, name its columns and drop its empty rows."""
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
    for name in frame.columns:
        frame[name] = frame[name].str.strip()
        _check_values(frame[name], where)
    return frame[(frame != "").any(axis=1)]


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


def _check_values(column: pd.Series, where: str) -> None:
    # A character is at most four bytes, so only long values need encoding.
    for line, value in column[column.str.len() > MAX_VALUE_BYTES // 4].items():
        if len(value.encode()) > MAX_VALUE_BYTES:
            raise UserError(too_long(f"{where}, line {line}, column {column.name!r}"))
    if (nul := column.str.contains("\0", regex=False)).any():
        raise UserError(f"{where}, line {nul.idxmax()}: {column.name!r} holds a NUL character")


def _spellings(name: str | tuple[str, ...]) -> tuple[str, ...]:
    return (name,) if isinstance(name, str) else name
