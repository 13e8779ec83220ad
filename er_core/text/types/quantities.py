"""Dates, numbers and coordinates."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.text.folding import replace
from er_core.text.types.pairs import Level, Levels, Pairs, first_that_holds, fits

_DECIMAL = r"-?\d{1,30}(?:\.\d{1,30})?"
# A thousandth of a degree is about a hundred metres.
_DEGREES_APART = ((Level.EQUIVALENT, 0.0002), (Level.TYPO, 0.002), (Level.PARTLY_ALIKE, 0.05))


def date_form(text: pa.Array) -> pa.Array:
    """`YYYY-MM-DD` for 19840224 too, which `normalise` reads only beside other spellings."""
    return replace(pc.utf8_trim_whitespace(text), r"^([12]\d{3})(\d\d)(\d\d)$", r"\1-\2-\3")


def compare_dates(pairs: Pairs) -> Levels:
    """A year alone, or its first of January, is partly like every day of that year."""
    year, month, day = _numbers_in(
        pairs.values, r"^(?P<y>\d{4})(?:-(?P<m>\d\d)(?:-(?P<d>\d\d))?|$)"
    )
    # A date whose column didn't settle the order is still as it was written.
    unsettled = _numbers_in(pairs.values, r"^(?P<d>\d\d?)\D(?P<m>\d\d?)\D(?P<y>\d{4})$")
    day, month, year = np.where(np.isnan(year), unsettled, [day, month, year])
    left, right = pairs.left, pairs.right
    same_year, same_month, same_day = (part[left] == part[right] for part in (year, month, day))
    swapped = (month[left] == day[right]) & (day[left] == month[right])
    year_only = np.isnan(month) | ((month == 1) & (day == 1))
    has_day = pairs.both(~np.isnan(day) & ~year_only)
    two_parts = (same_year & (same_month | same_day)) | (same_month & same_day & has_day)
    (short_year,) = _numbers_in(pairs.values, r"^'?(?P<y>\d\d)$")
    in_century = np.where(np.isnan(short_year), year % 100, short_year)
    shortened = pairs.either(~np.isnan(short_year)) & (in_century[left] == in_century[right])
    next_year = pairs.both(year_only) & (np.abs(year[left] - year[right]) == 1)
    return first_that_holds(
        (Level.EQUIVALENT, same_year & (swapped | (same_month & same_day))),
        (Level.EQUIVALENT, shortened & pairs.both(year_only)),
        (Level.TYPO, (pairs.edits(1) == 1) & ~pairs.both(year_only & ~np.isnan(in_century))),
        (Level.PARTLY_ALIKE, two_parts | next_year | (same_year & pairs.either(year_only))),
    )


def number_form(text: pa.Array) -> pa.Array:
    """A lone number without its currency or leading zeros. Anything else stays as it is."""
    bare = replace(pc.utf8_trim_whitespace(text), r"^[\p{Sc}+] ?| ?\p{Sc}$", "")
    return replace(bare, r"^(-?)0+(\d+(?:\.\d+)?)$", r"\1\2")


def compare_numbers(pairs: Pairs) -> Levels:
    """Equivalent if one is the other rounded, and otherwise by their ratio."""
    (number,) = _numbers_in(pairs.values, rf"^[^\d.-]{{0,4}}(?P<n>{_DECIMAL})\D*$")
    left, right = number[pairs.left], number[pairs.right]
    gap, size = np.abs(left - right), np.maximum(np.abs(left), np.abs(right))
    rounded = (np.round(left) == right) | (np.round(right) == left)
    return first_that_holds(
        (Level.EQUIVALENT, (gap == 0) | (rounded & (gap <= 0.01 * size))),
        (Level.TYPO, gap <= 0.03 * size),
        (Level.PARTLY_ALIKE, gap <= 0.25 * size),
    )


def coordinates_form(text: pa.Array) -> pa.Array:
    """One or two numbers of degrees, with a space between them. South and west are negative."""
    signed = replace(text, r"(\d+(?:\.\d+)?)[° ]*[sw]\b", r"-\1")
    return pc.utf8_trim_whitespace(replace(signed, r"[^\d.-]+", " "))


def compare_coordinates(pairs: Pairs) -> Levels:
    """By the larger of the differences in latitude and in longitude."""
    first, second = _numbers_in(pairs.values, rf"^(?P<a>{_DECIMAL})(?: (?P<b>{_DECIMAL}))?$")
    degrees = np.stack([first, np.where(fits(pairs.values, " "), second, 0)])
    gaps = np.abs(degrees[:, pairs.left] - degrees[:, pairs.right]) % 360
    gap = np.minimum(gaps, 360 - gaps).max(axis=0)
    return first_that_holds(*((level, gap <= most) for level, most in _DEGREES_APART))


def _numbers_in(text: pa.Array, pattern: str) -> NDArray[np.float64]:
    """A row for each group of a regular expression, with NaN where a value lacks it."""
    groups = pc.extract_regex(text, pattern).flatten()
    numbers = [pc.if_else(pc.equal(group, ""), None, group).cast(pa.float64()) for group in groups]
    return np.stack([number.to_numpy(zero_copy_only=False) for number in numbers])
