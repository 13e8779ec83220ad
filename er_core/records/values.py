"""Values and column names in the one form that the rest of the product sees."""

import datetime
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from er_core.column_names import column_key
from er_core.job import Job

_MOST_ZEROS = 40
_TEXTS_AT_ONCE = 50_000

_JSON = json.JSONDecoder(parse_float=Decimal)


def parse_json(text: str) -> Any:
    """JSON with every digit of its numbers, which a float would round."""
    if text and text[0] == "{" and text[-1] == "}":  # Spares the search for spaces around it.
        value, end = _JSON.raw_decode(text)
        if end == len(text):
            return value
    return _JSON.decode(text)


def to_text(value: object) -> str:
    """The one text of a typed value, whether it came from a file, a database or a message.

    >>> [to_text(value) for value in (None, 7.0, Decimal("2.50"), True, " a ", b"Ann", [], [1.0])]
    ['', '7', '2.5', 'true', 'a', 'Ann', '', '[1]']
    """
    match value:
        case str():
            return value.strip()
        case None:
            return ""
        case bool() | np.bool_():
            return str(value).lower()
        case int():
            return str(value)
        case float() | Decimal() | np.floating():
            return _number_text(str(value))  # A float prints the fewest digits that identify it.
        case bytes() | bytearray() | memoryview():
            return bytes(value).decode().strip() if is_text(value) else "\\x" + value.hex()
        case list() | tuple() | dict() | np.ndarray():
            return _json_text(value) if len(value) else ""
        case _ if pd.isna(value) is True:
            return ""
        case datetime.datetime():
            return _moment_text(value)
        case np.datetime64():
            return _moment_text(pd.Timestamp(value))
        case datetime.time() if value.utcoffset():
            on_any_day = datetime.datetime.combine(datetime.date(2000, 1, 1), value)
            return str(on_any_day.astimezone(datetime.UTC).timetz())
        case pd.Timedelta():
            return str(value.to_pytimedelta())
    return str(value)


def is_text(data: bytes | bytearray | memoryview) -> bool:
    """Whether bytes are UTF-8 text, as opposed to a picture or a hash."""
    try:
        return "\0" not in bytes(data).decode()
    except UnicodeDecodeError:
        return False


def _number_text(printed: str) -> str:
    """Plain digits with no zeros ending a fraction. An exponent stays only if it is huge.

    >>> [_number_text(n) for n in ("19.90", "-0.0", "1.5E+3", "1e-07", "1E+999", "NaN")]
    ['19.9', '0', '1500', '0.0000001', '1e999', '']
    """
    if printed[-1].isdigit() and len(printed) <= _MOST_ZEROS and "e" not in printed.lower():
        plain = printed.rstrip("0").removesuffix(".") if "." in printed else printed
        return "0" if plain == "-0" else plain
    number = Decimal(printed)
    if not number.is_finite():
        return "" if number.is_nan() else str(float(number))
    if not number:
        return "0"
    sign, digits, _ = number.as_tuple()
    significant, power = "".join(map(str, digits)).rstrip("0"), number.adjusted()
    shortest = f"{'-' * sign}{significant[0]}.{significant[1:]}".removesuffix(".") + f"e{power}"
    huge = not -_MOST_ZEROS <= power < _MOST_ZEROS + len(significant)
    return shortest if huge else f"{Decimal(shortest):f}"


def _moment_text(moment: datetime.datetime) -> str:
    """In UTC if it has a zone, since each source reports it in its own; at midnight, the date."""
    if moment.utcoffset():
        with suppress(OverflowError):  # The first and last hours of the calendar keep their zone.
            moment = moment.astimezone(datetime.UTC)
    return moment.date().isoformat() if moment.time() == datetime.time() else str(moment)


def _json_text(value: object) -> str:
    """JSON whose values are spelled by `to_text`. Keys are sorted, as a database reorders them."""
    match value:
        case str():
            return json.dumps(value, ensure_ascii=False)
        case dict():
            items = sorted((_json_text(to_text(k)), _json_text(v)) for k, v in value.items())
            return "{" + ", ".join(f"{key}: {item}" for key, item in items) + "}"
        case list() | tuple() | np.ndarray():
            return "[" + ", ".join(map(_json_text, value)) + "]"
    text = to_text(value)
    bare = isinstance(value, int | float | Decimal | np.number | np.bool_)
    return "null" if not text else text if bare else _json_text(text)


def select_fields(records: pd.DataFrame, fields: Sequence[str]) -> pd.DataFrame:
    """These columns as text, under any spelling of their names; empty where there is none."""
    spellings: dict[str, list[str]] = {}
    for column in records.columns:
        spellings.setdefault(column_key(str(column)), []).append(column)
    columns = {}
    for name in fields:
        found = [text_column(records[column]) for column in spellings.get(column_key(name), [])]
        columns[name] = found[0] if found else pd.Series("", records.index, dtype="str")
        for other in found[1:]:
            columns[name] = columns[name].where(columns[name] != "", other)
    return pd.DataFrame(columns, index=records.index)


def text_column(column: pd.Series) -> pd.Series:
    """`to_text` for a column of any type."""
    if column.dtype == "str":
        return column.fillna("")
    if column.dtype == object and pd.api.types.infer_dtype(column) == "string":
        return column.astype("str").fillna("").str.strip()
    # As Python's floats, narrower ones would gain digits: 19.99 would be 19.989999771118164.
    narrow = column.dtype.kind == "f" and column.dtype.itemsize < 8
    values = column.to_numpy(f"f{column.dtype.itemsize}") if narrow else column.tolist()
    return pd.Series(list(map(to_text, values)), column.index, dtype="str", name=column.name)


def each_text(column: pd.Series | pd.Index) -> Iterator[str]:
    """The values as Python's strings, several times as fast as pandas gives them, a few at once."""
    for start in range(0, len(column), _TEXTS_AT_ONCE):
        yield from column.array[start : start + _TEXTS_AT_ONCE].to_numpy(object).tolist()


def column_namer(job: Job, source: str) -> Mapping[str, str]:
    """From `column_key` to the job's own spelling, for the columns that the job names."""
    own, sensitive = job.sources[source], job.sensitive.columns if job.sensitive else ()
    combined = (*own.combine, *(part for parts in own.combine.values() for part in parts))
    return _namer((*combined, *(job.fields or ()), *sensitive, own.id), tuple(own.rename.items()))


@lru_cache(maxsize=64)
def _namer(named: tuple[str, ...], renames: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    names = {column_key(name): name for name in named}
    return names | {column_key(old): names.get(column_key(new), new) for old, new in renames}
