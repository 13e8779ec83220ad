"""A source's `combine`: columns that are the values of others with spaces between them."""

from collections.abc import Mapping, Sequence

import pandas as pd

from er_core.column_names import column_key, value_of
from er_core.errors import UserError

Combine = Mapping[str, Sequence[str]]


def with_combined_columns(frame: pd.DataFrame, combine: Combine, where: str) -> pd.DataFrame:
    """A table with its combined columns."""
    for name, parts in combine.items():
        if name in frame:
            raise UserError(
                f"{where} has a column {name!r} already; to combine it with others, `rename` it"
            )
        if missing := [part for part in parts if part not in frame]:
            raise UserError(f"{where}: no column {missing[0]!r}, which `combine` names")
        text = frame[parts[0]]
        for part in parts[1:]:
            text = (text + " " + frame[part]).str.strip()
        frame = frame.assign(**{name: text})
    return frame


def with_combined_values(record: dict[str, str], combine: Combine) -> dict[str, str]:
    """A record with its combined values made afresh. One without any part keeps what it has.

    >>> with_combined_values({"first": "Ann", "last": "Lee"}, {"name": ["first", "mid", "last"]})
    {'first': 'Ann', 'last': 'Lee', 'name': 'Ann Lee'}
    """
    for name, parts in combine.items():
        if not set(map(column_key, parts)).isdisjoint(map(column_key, record)):
            record = record | {name: " ".join(filter(None, (value_of(record, p) for p in parts)))}
    return record
