"""Dates in their many spellings, rewritten as year, month, day."""

import calendar
import datetime
import re

import pandas as pd

from er_core.errors import UserError

_MIDNIGHT = r"(?:[ t]0?0:00(?::00(?:\.0+)?)?z?)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_MIDNIGHT}")
_DIGITS_ONLY = re.compile(r"([12]\d{3})([01]\d)([0-3]\d)")
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{{4}}){_MIDNIGHT}")
_DAY_MONTH = re.compile(r"(\d\d?)(?:st|nd|rd|th)?\W+([a-z]{3,9})\W+(\d{4}|\d\d)")
_MONTH_DAY = re.compile(r"([a-z]{3,9})\W+(\d\d?)(?:st|nd|rd|th)?\W+(\d{4}|\d\d)")
_MONTHS = {
    spelling: str(number)
    for number, name in enumerate(calendar.month_name[1:], 1)
    for spelling in (name.lower(), name.lower()[:3], name.lower()[:4])
}
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_FIRST_YEAR_OF_TWO_DIGITS = 1950


def day_first(values: pd.Series, where: str) -> bool | None:
    """Whether a column's 01/02/2024 is 1 February, or None if no date in it is written so.

    The column's other dates tell: 24/02/2024 has its day first.
    """
    parts = [m.groups() for v in values.unique() if (m := _YEAR_LAST.fullmatch(v.lower()))]
    days = sum(int(first) > 12 >= int(second) for first, second, _ in parts)
    months = sum(int(second) > 12 >= int(first) for first, second, _ in parts)
    # Typos make a few dates point the wrong way.
    if max(days, months) > 4 * min(days, months):
        return days > months
    unclear = [date for date in parts if int(date[0]) != int(date[1])]
    if len(unclear) > values.nunique() / 2:
        raise UserError(
            f"{where}: cannot tell whether {'/'.join(unclear[0])} has its day or its month first; "
            "write the column's dates as YYYY-MM-DD"
        )
    return None


def respelled(values: pd.Series, day_first: bool | None) -> pd.Series:
    """A column with `respell` applied to what it can read."""
    odd = values[~values.str.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|")].unique().tolist()
    changed = {value: date for value in odd if (date := respell(value, day_first))}
    return values.mask(values.isin(changed), values.map(changed).array) if changed else values


def respell(value: str, day_first: bool | None) -> str | None:
    """A date column's value as `YYYY-MM-DD`, or None. Impossible dates are typos, and stay.

    >>> {respell(text, True) for text in ("31-Mar-15", "March 31, 2015", "31.3.2015", "42094")}
    {'2015-03-31'}
    """
    value = value.lower()
    if re.fullmatch(r"[0-9]{5}", value):
        return (_SPREADSHEET_EPOCH + datetime.timedelta(int(value))).isoformat()
    if found := _YEAR_FIRST.fullmatch(value) or _DIGITS_ONLY.fullmatch(value):
        year, month, day = found.groups()
    elif found := _YEAR_LAST.fullmatch(value):
        day, month, year = found.groups()
        if day_first is None and max(int(day), int(month)) <= 12 and int(day) != int(month):
            return None
        if day_first is False or (day_first is None and int(month) > 12):
            day, month = month, day
    elif (found := _DAY_MONTH.fullmatch(value)) and found[2] in _MONTHS:
        day, month, year = found[1], _MONTHS[found[2]], found[3]
    elif (found := _MONTH_DAY.fullmatch(value)) and found[1] in _MONTHS:
        day, month, year = found[2], _MONTHS[found[1]], found[3]
    else:
        return None
    if len(year) == 2:
        year = str(_FIRST_YEAR_OF_TWO_DIGITS + (int(year) - _FIRST_YEAR_OF_TWO_DIGITS) % 100)
    return f"{year}-{month:0>2}-{day:0>2}"
