"""Dates in their many spellings, rewritten as year, month, day.

The text is in lower case and without accents. Nothing here depends on today's date or the locale.
"""

import datetime
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

USUAL_LAST_YEAR = 2030
"""Two-digit years run up to this one, unless a column shows otherwise."""

_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "januar februar marz april mai juni juli august september oktober november dezember",
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "januari februari maart april mei juni juli augustus september oktober november december",
)
_MONTHS = {
    name[:length]: number
    for language in _MONTH_NAMES
    for number, name in enumerate(language.split(), 1)
    for length in (3, 4, None)
    if name[:length] != "jui"  # juin or juillet
} | {"mrz": 3, "mrt": 3}

_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+)?"
_MIDNIGHT = (
    r"\.?(?:(?:,? +|[t:])(?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? ?am)"
    r"(?: ?(?:z|utc|gmt|[+-]\d\d(?::?\d\d)?))?)?"
)
_GAP = r"(?:[-/.] ?| )"
_DAY = r"(\d\d?)(?:st|nd|rd|th|er)?"
_NAME = r"([a-z]{3,10})"
_YEAR = r"(\d{4}|\d\d)"
# With the order of their parts: year, month, day, or ? for a number that the column settles.
_FORMS = (
    ("ymd", rf"(\d{{4}}){_GAP}(\d\d?){_GAP}(\d\d?)"),
    ("??y", rf"(\d\d?){_GAP}(\d\d?){_GAP}(\d{{4}})"),
    ("???", r"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d\d)"),
    ("dmy", rf"{_DAY}\W*(?:of |de )?{_NAME}\W*(?:del? )?{_YEAR}"),
    ("mdy", rf"{_NAME}\W*{_DAY}\W+{_YEAR}"),
    ("ymd", rf"(\d{{4}})\W*{_NAME}\W*{_DAY}"),
    ("ymd", r"(\d{4}) *[年년] *(\d\d?) *[月월] *(\d\d?) *[日일] *"),
)
_COMPILED = [(order, re.compile(_WEEKDAY + form + _MIDNIGHT, re.ASCII)) for order, form in _FORMS]

MAY_BE_DATE = rf"^{_WEEKDAY}(?:{'|'.join(form for _, form in _FORMS)}){_MIDNIGHT}$"
"""Every value that `parse` reads fits this, so Arrow can pick them out of a column."""
DIGITS_ONLY = r"^(?:[12]\d{3}[01]\d[0-3]\d|\d{5})$"
"""19840224, or a spreadsheet's count of days. Only in a column of dates are these dates."""

_DIGITS_ONLY = re.compile(DIGITS_ONLY, re.ASCII)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_LAST_YEARS = np.arange(1600, 2200)
_REMEMBERED = 2**16
"""A column has few distinct dates, and each step of a run reads them again."""
_CLEAR_YEARS = 8
_YEARS_WORTH_A_DATE = 20


class Written(NamedTuple):
    """A date's three numbers as they stand, and their order as far as the value itself tells."""

    order: str
    numbers: tuple[int, int, int]
    has_century: bool

    @property
    def is_plausible(self) -> bool:
        """Whether its numbers make a date in some order that it may have."""
        a, b, c = self.numbers
        if self.has_century and not 1000 <= self.year(None) < 3000:
            return False
        days = {"ymd": [(b, c)], "???": [(a, b), (b, a), (b, c)]}.get(self.order, [(a, b), (b, a)])
        return any(1 <= month <= 12 and 1 <= day <= 31 for month, day in days)

    @property
    def is_surely_date(self) -> bool:
        """12-03-56 may as well be a bank's code, or a version."""
        return self.order != "???" and self.is_plausible

    def year_is_first(self, year_first: bool | None) -> bool:
        """`year_first` is the column's habit in dates such as 24-02-15, if it has one."""
        if self.order != "???":
            return self.order == "ymd"
        return self.numbers[0] > 31 >= self.numbers[2] if year_first is None else year_first

    def year(self, year_first: bool | None) -> int:
        return self.numbers[0 if self.year_is_first(year_first) else 2]

    def iso(self, day_first: bool | None, year_first: bool | None, last_year: int) -> str | None:
        """`YYYY-MM-DD`, or None if it could be either of two days. Impossible dates are typos.

        >>> {parse(text).iso(True, False, 2030) for text in ("31mar45", "31.3.45", "1945-3-31")}
        {'1945-03-31'}
        """
        first, second, third = self.numbers
        if self.year_is_first(year_first):
            month, day = second, third
        elif self.order[0] != "?":
            month, day = (first, second) if self.order == "mdy" else (second, first)
        elif day_first is None and max(first, second) <= 12 and first != second:
            return None
        elif day_first is False or (day_first is None and second > 12):
            month, day = first, second
        else:
            month, day = second, first
        year = self.year(year_first)
        if not self.has_century:
            year = last_year - (last_year - year) % 100
        return f"{year:04}-{month:02}-{day:02}"


@lru_cache(_REMEMBERED)
def parse(value: str) -> Written | None:
    """The date that is the whole of a value, if it is one or is `DIGITS_ONLY`."""
    for order, form in _COMPILED:
        if found := form.fullmatch(value):
            parts = found.groups()
            a, b, c = (int(part) if part.isdigit() else _MONTHS.get(part) for part in parts)
            if a is None or b is None or c is None:
                return None
            return Written(order, (a, b, c), order == "ymd" or len(parts[2]) == 4)
    if not _DIGITS_ONLY.match(value):
        return None
    if len(value) == 8:
        return Written("ymd", (int(value[:4]), int(value[4:6]), int(value[6:])), True)
    date = _SPREADSHEET_EPOCH + datetime.timedelta(int(value))
    return Written("ymd", (date.year, date.month, date.day), True)


def year_comes_first(dates: Iterable[Written]) -> bool | None:
    """Whether a column's 24-02-15 is in 2024, or None if its other dates don't tell."""
    ends = [date.numbers[::2] for date in dates if date.order == "???"]
    return _majority(sum(a > 31 >= b for a, b in ends), sum(b > 31 >= a for a, b in ends))


def day_and_month(dates: Iterable[Written], year_first: bool | None) -> list[tuple[int, int]]:
    """The first two numbers of the dates that don't say which of them is the day."""
    open_dates = (d for d in dates if d.order[0] == "?" and not d.year_is_first(year_first))
    return [date.numbers[:2] for date in open_dates]


def day_comes_first(starts: Sequence[tuple[int, int]]) -> bool | None:
    """Whether a column's 01/02/2024 is 1 February, as it is beside 24/02/2024; None if unclear."""
    return _majority(sum(a > 12 >= b for a, b in starts), sum(b > 12 >= a for a, b in starts))


def last_year(two_digit_years: Sequence[int], full_years: Sequence[int]) -> int:
    """The end of the hundred years in which a field's two-digit years lie.

    The best span holds the years that are written in full, begins and ends where the field has few
    dates, and otherwise ends near `USUAL_LAST_YEAR`.

    >>> last_year([45, 84], []), last_year([*range(20, 100), *range(6)], []) < 2020
    (2030, True)
    """
    full = np.sort(np.array(full_years, np.int64))
    inside = np.searchsorted(full, _LAST_YEARS + 1) - np.searchsorted(full, _LAST_YEARS - 99)
    counts = np.bincount(np.append(full, np.array(two_digit_years, np.int64)) % 100, minlength=100)
    from_end = np.abs((np.arange(100) - _LAST_YEARS[:, None] - 0.5 + 50) % 100 - 50)
    crowding = (1 - from_end / _CLEAR_YEARS).clip(0) @ counts
    unusual = np.abs(_LAST_YEARS - USUAL_LAST_YEAR) / _YEARS_WORTH_A_DATE
    return int(_LAST_YEARS[np.argmin(crowding - _CLEAR_YEARS * inside + unusual)])


def _majority(yes: int, no: int) -> bool | None:
    # Typos make a few dates point the wrong way.
    return yes > no if max(yes, no) > 4 * min(yes, no) else None
