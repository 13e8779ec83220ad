"""Dates and decimals that Debezium has encoded, in rows that came without a schema.

A date is then a count of days, and nothing in the message says so. Only its table does.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from er_core.column_names import column_key
from er_core.job import Job
from er_core.store.records import Fields
from er_core.streaming.parsing import Cause, UnreadableError
from er_core.streaming.rows import RowReader

SAMPLE_ROWS = 500

_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|-?infinity$")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_YEAR_OR_DAY = re.compile(r"(19|20)\d\d([01]\d[0-3]\d)?")
_BASE64 = re.compile(r"(?:[\w+/]{4})*[\w+/]{2}(?:[\w+/]{2}|[\w+/]=|==)", re.ASCII)
_WORD_OR_NUMBER = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\+?\d+")

_Test = Callable[[object], bool]


class TableSample(NamedTuple):
    """What is known of a table's values."""

    rows: Collection[Fields] = ()
    dates: Collection[str] = ()
    """The fields that are matched as dates, which counts where the rows show nothing."""


def job_dates(job: Job) -> list[str]:
    """The fields that the job file says are dates."""
    return [name for name, kind in job.types.items() if kind == "date"]


class EncodedColumns:
    """Tells one table's encoded values. `sample` is called when the first row is checked."""

    def __init__(self, reader: RowReader, sample: Callable[[str], TableSample]) -> None:
        self._reader, self._sample = reader, sample
        self._tests_for = lru_cache(maxsize=256)(self._find_tests)

    def check(self, row: Mapping[str, Any]) -> None:
        """Refuse a row that has an encoded value, which would match nothing."""
        for key, is_encoded in self._tests_for(tuple(row)):
            if is_encoded(row[key]):
                what = "a decimal" if is_encoded in _DECIMAL_TESTS else "a date or a time"
                reason = f"{key[:80]!r} is {what} as Debezium encodes it, and there is no schema"
                raise UnreadableError(reason, Cause.NO_SCHEMAS)

    def _find_tests(self, keys: Iterable[str]) -> list[tuple[str, _Test]]:
        tests = ((key, self._tests.get(column_key(self._reader.name(key)))) for key in keys)
        return [(key, test) for key, test in tests if test]

    @cached_property
    def _tests(self) -> dict[str, _Test | None]:
        rows, dates = self._sample(self._reader.source)
        columns: dict[str, list[str]] = {}
        for row in rows:
            for name, text in row.items():
                if text:
                    columns.setdefault(column_key(name), []).append(text)
        tests: dict[str, _Test | None] = dict.fromkeys(map(column_key, dates), _is_count_not_date)
        return tests | {key: _test_for(texts) for key, texts in columns.items()}


def _test_for(texts: Collection[str]) -> _Test | None:
    if sum(bool(_DATE_OR_TIME.match(text)) for text in texts) > 0.9 * len(texts):
        return _is_count
    if not all(map(_NUMBER.fullmatch, texts)):
        return None
    # Whole numbers may be codes in a column of text, whose next value has letters.
    return _is_decimal if any("." in text for text in texts) else _is_surely_decimal


def _is_count(value: object) -> bool:
    return type(value) is int


def _is_count_not_date(value: object) -> bool:
    """A table may keep a date as the number 1984 or 19840224."""
    return type(value) is int and not _YEAR_OR_DAY.fullmatch(str(value))


def _is_surely_decimal(value: object) -> bool:
    if type(value) is str:
        return value[-1:] == "=" and bool(_BASE64.fullmatch(value))
    return type(value) is dict and value.keys() == {"scale", "value"}


def _is_decimal(value: object) -> bool:
    if type(value) is str:
        return bool(_BASE64.fullmatch(value)) and not _WORD_OR_NUMBER.fullmatch(value)
    return _is_surely_decimal(value)


_DECIMAL_TESTS = (_is_decimal, _is_surely_decimal)
