"""How a column writes its dates and numbers. One value may not tell, but the others settle it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.arrow import arrow_of
from er_core.text import dates, numbers
from er_core.text.folding import as_array, at_once, changed_where, plain_characters, plain_numbers

_MAX_CHARACTERS = 60
_ISO_DATE = r"^\d{4}-\d\d-\d\d$"


@dataclass(frozen=True)
class Spelling:
    """One column's habits. The defaults suit a column of which nothing is known."""

    is_date: bool = False
    day_first: bool | None = None
    """Whether 01/02/2024 is in February. With None, such a value is left as it is."""
    year_first: bool | None = None
    """Whether 24-02-15 is in 2024."""
    last_year: int = dates.USUAL_LAST_YEAR
    """Two-digit years lie in the hundred years that end with this one."""
    decimal_comma: bool = False
    """Whether 1,234 is a little over one, and 1.234 over a thousand."""


class Column:
    """A column's distinct values that could be a date or a number, for finding its `Spelling`."""

    def __init__(self, values: pd.Series) -> None:
        text = arrow_of(values).cast(pa.large_string()).fill_null("")
        lengths = pc.utf8_length(text)
        self.filled = int(np.count_nonzero(lengths))
        short = pc.less_equal(lengths, _MAX_CHARACTERS)
        counted = (text if pc.all(short).as_py() else text.filter(short)).value_counts()
        counted = counted.filter(pc.match_substring_regex(counted.field("values"), r"\p{Nd}"))
        self._text = plain_characters(pd.Series(counted.field("values"), dtype="str"))
        self._counts = counted.field("counts").to_numpy()

    def count(self, pattern: str) -> int:
        """How many of the values fit a regular expression."""
        return int(self._counts[_fit(self._text, pattern)].sum())

    def count_dates(self) -> int:
        """How many of the values are written as dates, and not in digits only."""
        other = _fit(self._text, dates.MAY_BE_DATE) & ~_fit(self._text, _ISO_DATE)
        parsed = map(dates.parse, self._text.filter(other).to_pylist())
        plausible = np.array([bool(date and date.is_plausible) for date in parsed], bool)
        return self.count(_ISO_DATE) + int(self._counts[other][plausible].sum())

    def distinct_dates(self) -> tuple[list[int], list[dates.Written]]:
        """The years of the dates written as `YYYY-MM-DD`, which need no parsing, and the others."""
        iso = _fit(self._text, _ISO_DATE)
        years = pc.utf8_slice_codeunits(self._text.filter(iso), 0, 4).cast(pa.int64())
        other = _fit(self._text, f"{dates.MAY_BE_DATE}|{dates.DIGITS_ONLY}") & ~iso
        parsed = map(dates.parse, self._text.filter(other).to_pylist())
        return years.to_pylist(), [date for date in parsed if date]

    def unclear_date(self) -> str | None:
        """One of the dates that could be either of two days, if most of the values are such."""
        unclear = [
            value
            for value in self._text.filter(~_fit(self._text, _ISO_DATE)).to_pylist()
            if (date := dates.parse(value)) and date.order[0] == "?"
            if date.numbers[0] != date.numbers[1] and not date.year_is_first(None)
        ]
        return str(unclear[0]) if len(unclear) > len(self._text) / 2 else None

    def has_decimal_comma(self) -> bool:
        """Whether this is a column of numbers, of which those that tell have a decimal comma."""
        if not self.count(r"\d,\d") or self.count(numbers.LONE_NUMBER) <= self.filled / 2:
            return False
        lone = self._text.filter(_fit(self._text, numbers.LONE_NUMBER))
        commas, points = (
            _fit(lone, pattern).sum()
            for pattern in (numbers.SHOWS_DECIMAL_COMMA, numbers.SHOWS_DECIMAL_POINT)
        )
        return bool(commas > 4 * points)


def holds_dates(columns: Sequence[Column]) -> bool:
    """Whether a field, given as its column in each table, is mostly dates.

    19840224 counts as a date only where a fair share of some column can be nothing else.
    """
    counts = [column.count_dates() for column in columns]
    if not any(count > column.filled / 4 for count, column in zip(counts, columns, strict=True)):
        return False
    readable = sum(counts) + sum(column.count(dates.DIGITS_ONLY) for column in columns)
    return readable > sum(column.filled for column in columns) / 2


def spellings_of(columns: Sequence[Column], *, is_date: bool | None = None) -> list[Spelling]:
    """The spelling of a field in each table. `is_date` is worked out unless it is given.

    The tables settle the century together, so that a two-digit year means the same in all.
    """
    if not (holds_dates(columns) if is_date is None else is_date):
        return [Spelling(decimal_comma=column.has_decimal_comma()) for column in columns]
    orders, two_digit_years, full_years = [], list[int](), list[int]()
    for column in columns:
        iso_years, written = column.distinct_dates()
        year_first = dates.year_comes_first(written)
        starts = dates.day_and_month(written, year_first)
        orders.append((dates.day_comes_first(starts), year_first) if starts or year_first else None)
        full_years += iso_years
        for date in written:
            (full_years if date.has_century else two_digit_years).append(date.year(year_first))
    last_year = dates.last_year(two_digit_years, full_years)
    # A column with no date that needs an order takes another's, so records can change sides.
    borrowed = next(filter(None, orders), (None, None))
    return [Spelling(True, *(order or borrowed), last_year) for order in orders]


def field_spellings(tables: Sequence[pd.DataFrame], field: str) -> list[Spelling]:
    """`spellings_of` a column that all these tables have."""
    return spellings_of([Column(table[field]) for table in tables])


def normalise(
    values: pd.Series | pa.Array, spelling: Spelling, *, stray_dates: bool = False
) -> pa.Array:
    """`fold`, with the column's dates as `YYYY-MM-DD` and its numbers read as it writes them.

    With `stray_dates`, a value that can only be a date is read in any column.

    >>> normalise(pd.Series(["02/24/84", "24FEB1984"]), Spelling(is_date=True)).to_pylist()
    ['1984-02-24', '1984-02-24']
    """

    def respelled(value: str) -> str:
        date = dates.parse(value)
        if date is None or not (spelling.is_date or date.is_surely_date):
            return value
        return date.iso(spelling.day_first, spelling.year_first, spelling.last_year) or value

    text = plain_characters(values)
    if spelling.is_date:
        # A regular expression for every spelling is slow to compile, and here most values fit it.
        text = changed_where(text, ~_fit(text, rf"{_ISO_DATE}|^\D*$"), respelled)
    elif stray_dates and (numbered := _fit(text, r"\d\D+\d") & ~_fit(text, _ISO_DATE)).any():
        text = changed_where(text, numbered & _fit(text, dates.MAY_BE_DATE), respelled)
    return plain_numbers(text, decimal_comma=spelling.decimal_comma)


def normalise_all(
    columns: Sequence[pd.Series | pa.Array],
    spellings: Sequence[Spelling],
    *,
    stray_dates: bool = False,
) -> list[pa.Array]:
    """`normalise` for several columns. Those spelled alike are done at once, for speed."""
    alike = defaultdict(list)
    for number, spelling in enumerate(spellings):
        alike[spelling].append(number)
    done: dict[int, pa.Array] = {}
    for spelling, chosen in alike.items():
        read = partial(normalise, spelling=spelling, stray_dates=stray_dates)
        done.update(zip(chosen, at_once(read, [as_array(columns[n]) for n in chosen]), strict=True))
    return [done[number] for number in range(len(columns))]


def _fit(text: pa.Array, pattern: str) -> NDArray[np.bool_]:
    return np.asarray(pc.match_substring_regex(text, pattern).to_numpy(zero_copy_only=False), bool)
