"""Dates with a time of day, and whatever else a column may use to say which record is newer."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.text.folding import plain_characters, replace
from er_core.text.spelling import Spelling, normalise

_TIME = (
    r"(?:,? +|t)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:[.,]\d+)?))?"
    r" ?(?P<half>[ap]m)?[a-z ]*(?:(?P<sign>[+-])(?P<zone_hour>\d\d):?(?P<zone_minute>\d\d)?)?$"
)
_NUMBER = r"^-?\d+(?:\.\d+)?$"
_COMPACT = r"^((?:19|20)\d\d)(\d\d)(\d\d)t?(\d\d)(\d\d)(\d\d)z?$"
# As seconds this is in the year 5138, so a greater count is of a smaller unit.
_MAX_SECONDS = 1e11


def without_time(values: pd.Series) -> pd.Series:
    """The values in plain characters, less any time of day at their end."""
    return pd.Series(replace(plain_characters(values), _TIME, ""), dtype="str")


def as_seconds(values: pd.Series, spelling: Spelling) -> NDArray[np.float64]:
    """Each value's seconds since 1970, or itself if it is a count such as a version, or NaN.

    A time without a zone is in UTC.

    >>> times = pd.Series(["1970-01-02T01:00:00+01:00", "1/2/1970 12:01 AM", "7", "soon"])
    >>> as_seconds(times, Spelling(is_date=True, day_first=False)).tolist()
    [86400.0, 86460.0, 7.0, nan]
    """
    text = replace(plain_characters(values), _COMPACT, r"\1-\2-\3 \4:\5:\6")
    days = normalise(pd.Series(replace(text, _TIME, ""), dtype="str"), spelling)
    midnight = pc.strptime(days, "%Y-%m-%d", "s", error_is_null=True).cast(pa.int64())
    seconds = midnight.to_numpy(zero_copy_only=False) + _seconds_into_day(text)
    seconds[seconds > _MAX_SECONDS] = np.nan  # 9999-12-31 stands for "never".
    counts = _numbers(days, np.nan)
    thousands = np.ceil(np.log10(np.fmax(np.abs(counts) / _MAX_SECONDS, 1)) / 3)
    return np.asarray(np.where(np.isnan(seconds), counts / 1000**thousands, seconds), np.float64)


def _seconds_into_day(text: pa.Array) -> NDArray[np.float64]:
    time = pc.extract_regex(text, _TIME)

    def number(name: str) -> NDArray[np.float64]:
        return _numbers(pc.replace_substring(pc.struct_field(time, name), ",", "."), 0)

    def says(name: str, word: str) -> NDArray[np.bool_]:
        return np.asarray(pc.equal(pc.struct_field(time, name), word).fill_null(False))

    hour = number("hour")
    hour = np.select([says("half", "am"), says("half", "pm")], [hour % 12, hour % 12 + 12], hour)
    zone = (60 * number("zone_hour") + number("zone_minute")) * np.where(says("sign", "-"), -1, 1)
    return 3600 * hour + 60 * (number("minute") - zone) + number("second")


def _numbers(text: pa.Array, otherwise: float) -> NDArray[np.float64]:
    numbers = pc.if_else(pc.match_substring_regex(text, _NUMBER), text, None).cast(pa.float64())
    return np.asarray(numbers.fill_null(otherwise), np.float64)
