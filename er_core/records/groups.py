"""The group of a record."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.job import OTHERS, Sensitive

_INTERSECTION = " & "


def _fold(value: str) -> str:
    return value.strip().casefold()


def _group(sensitive: Sensitive, values: Sequence[str]) -> str:
    parts = [_fold(value) for value in values]
    if not all(parts):
        return ""
    value = _INTERSECTION.join(parts)
    if not sensitive.groups:
        return value
    for name, rule in sensitive.groups.items():
        if any(_fold(text) in value for text in rule.contains) or value in map(_fold, rule.equals):
            return name
    return OTHERS


def group_of(sensitive: Sensitive | None, record: Mapping[str, str]) -> str:
    """The first rule that fits, else `others`; "" when a sensitive value is empty or absent.

    >>> group_of(Sensitive(column=["sex", "town"]), {"sex": "F", "town": " Leeds"})
    'f & leeds'
    """
    if sensitive is None or sensitive.estimate:
        return ""
    return _group(sensitive, [record.get(column, "") for column in sensitive.columns])


def assign_groups(
    sensitive: Sensitive | None, frame: pd.DataFrame, *, estimates: bool = False
) -> NDArray[np.object_]:
    """`group_of` for each row, computed once for each distinct value.

    Groups estimated from names must never be stored or shown for a person, so they are given only
    to callers that ask for `estimates`.
    """
    if (
        sensitive is None
        or (sensitive.estimate and not estimates)
        or frame.empty
        or not set(sensitive.columns) <= set(frame.columns)
    ):
        return np.full(len(frame), "", dtype=object)
    values = frame[list(sensitive.columns)].fillna("").reset_index(drop=True)
    codes = values.groupby(list(values), sort=False).ngroup()
    distinct = values[~codes.duplicated()].to_numpy().tolist()
    if sensitive.estimate:
        from er_core.records.estimates import estimate_groups  # needs the `names` extra

        groups = estimate_groups(sensitive.estimate, map(" ".join, distinct))
    else:
        groups = [_group(sensitive, row) for row in distinct]
    return np.array(groups, dtype=object).take(np.asarray(codes))
