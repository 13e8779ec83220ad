"""Dates, times and intervals as databases have them, beyond what Python's own types hold.

Each function gives a value for `to_text`, so that a table and its change events read alike.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

from er_core.records.values import to_text

MICROSECONDS_A_DAY = 86_400 * 10**6

_EPOCH = datetime(1970, 1, 1)
# The calendar repeats itself after so many years.
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097
_LAST_YEAR = 5_874_897  # Postgres's. Debezium writes infinity as a later one.
_MOMENT = re.compile(r"([+-]?\d{4,9})(-\d\d-\d\d[^B]*?)( BC)?")
_POSTGRES_INTERVAL = re.compile(
    r"(?:([+-]?\d+) years? ?)?(?:([+-]?\d+) mons? ?)?(?:([+-]?\d+) days? ?)?"
    r"(?:([+-]?)(\d+):(\d\d):(\d\d(?:\.\d+)?))?"
)
_ISO_INTERVAL = re.compile(
    r"P(?:(-?\d+)Y)?(?:(-?\d+)M)?(?:(-?\d+)D)?"
    r"()(?:T(?:(-?\d+)H)?(?:(-?\d+)M)?(?:(-?\d+(?:\.\d+)?)S)?)?"
)
_DAYS_A_MONTH = Decimal("30.4375")  # As Debezium counts, which sends only a total.


def moment_after_epoch(microseconds: int, *, zoned: bool = False) -> object:
    """The moment so long after the start of 1970.

    >>> [to_text(moment_after_epoch(days * MICROSECONDS_A_DAY)) for days in (1, -735160, 2**31)]
    ['1970-01-02', '0044-03-15 BC', 'infinity']
    """
    epoch = _EPOCH.replace(tzinfo=UTC) if zoned else _EPOCH
    try:
        return epoch + timedelta(microseconds=microseconds)
    except OverflowError:
        cycles, rest = divmod(microseconds, _CYCLE_DAYS * MICROSECONDS_A_DAY)
        return _far_moment(epoch + timedelta(microseconds=rest), cycles)


def parse_moment(text: str) -> object:
    """A date or a timestamp in ISO 8601 or as Postgres writes it. Other text stays as it is.

    >>> [parse_moment(text) for text in ("-0043-03-15T12:00", "0044-03-15T12:00:00 BC", "soon")]
    ['0044-03-15 12:00:00 BC', '0044-03-15 12:00:00 BC', 'soon']
    """
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    if found := _MOMENT.fullmatch(text):
        year = 1 - int(found[1]) if found[3] else int(found[1])
        cycles, near = divmod(year - 2000, _CYCLE_YEARS)
        with suppress(ValueError):
            return _far_moment(datetime.fromisoformat(f"{2000 + near}{found[2]}"), cycles)
    return text


def _far_moment(near: datetime, cycles: int) -> str:
    """The text of the moment that is so many cycles of the calendar after another."""
    text = to_text(near)
    year = date.fromisoformat(text[:10]).year + cycles * _CYCLE_YEARS
    if abs(year) > _LAST_YEAR:
        return "infinity" if year > 0 else "-infinity"
    return f"{year:04}{text[4:]}" if year > 0 else f"{1 - year:04}{text[4:]} BC"


def time_after_midnight(microseconds: int) -> str:
    """A time of day. Postgres has 24:00, and MySQL has times far on either side.

    >>> time_after_midnight(1_500_000), time_after_midnight(MICROSECONDS_A_DAY)
    ('00:00:01.500000', '24:00:00')
    """
    hours, rest = divmod(abs(microseconds), 3600 * 10**6)
    minutes_on = str((_EPOCH + timedelta(microseconds=rest)).time())[2:]
    return f"{'-' * (microseconds < 0)}{hours:02}{minutes_on}"


def parse_time(text: str) -> object:
    """A time of day in ISO 8601, with or without a zone. Other text stays as it is."""
    with suppress(ValueError):
        return text if text.startswith("24") else time.fromisoformat(text)
    return text


def parse_interval(text: str) -> object:
    """An interval in ISO 8601 or in Postgres's usual style. Other text stays as it is.

    >>> [str(parse_interval(text)) for text in ("1 mon -02:00:00", "P0Y1M0DT-2H0M0S")]
    ['30 days, 8:30:00', '30 days, 8:30:00']
    """
    if not text or not (
        found := _POSTGRES_INTERVAL.fullmatch(text) or _ISO_INTERVAL.fullmatch(text)
    ):
        return text
    years, months, days, hours, minutes, seconds = (
        Decimal(number or 0) for number in found.group(1, 2, 3, 5, 6, 7)
    )
    clock = (3600 * hours + 60 * minutes + seconds) * (-1 if found[4] == "-" else 1)
    days += (12 * years + months) * _DAYS_A_MONTH
    with suppress(OverflowError):
        return timedelta(microseconds=int(days * MICROSECONDS_A_DAY + clock * 10**6))
    return text
