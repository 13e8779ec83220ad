"""What whole tables tell about their columns, so that a few records can later be read alike."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.field_types import FieldType
from er_core.job import Job
from er_core.records import Tables
from er_core.records.ids import are_among
from er_core.text import spelling
from er_core.text.spelling import Spelling
from er_core.text.timestamps import without_time
from er_core.text.types import Counted, find_placeholders, infer_type
from er_core.text.types.headers import says_birth
from er_core.text.types.placeholders import look_like_placeholders

_COMMONEST = 2000
_SHORT = 5
_NAMING = ("person_name", "given_name", "family_name", "company")


@dataclass(frozen=True)
class Column:
    """A column's type, and what its values don't tell when seen one at a time."""

    type: FieldType
    placeholders: tuple[str, ...] = ()
    """Values that look real, but that too many entities share."""
    real: tuple[str, ...] = ()
    """Values that look like placeholders, but fit this column, as NA does among countries."""
    spellings: dict[str, Spelling] = field(default_factory=dict)
    """How each source writes the column's dates, if it holds dates."""

    def are_values(self, distinct: pa.Array) -> NDArray[np.bool_]:
        """Which of these are neither empty nor placeholders."""
        written = pd.Series(distinct, dtype="str")
        real = ~look_like_placeholders(written, self.type) | written.isin(self.real)
        return np.asarray(real & ~written.isin(["", *self.placeholders]), bool)


def check_golden_rules(job: Job, tables: Tables) -> None:
    """Refuse a rule for a column that no table has."""
    known = set(map(column_key, tables.records.columns))
    for name in job.golden.columns:
        if column_key(name) not in known:
            raise UserError(
                f"no table has the column {name!r}, which `golden` names; "
                f"the columns are {', '.join(tables.records.columns[:30])}"
            )


def study_columns(tables: Tables, job: Job | None = None) -> dict[str, Column]:
    """Every column of whole tables. The job's `types` outrank the inferred ones."""
    records = tables.records.reset_index(drop=True)
    types, common_or_short = {}, {}
    for name, values in records.items():
        counted = Counted(values)
        types[name] = (job and job.type_of(name)) or infer_type(name, counted)
        common_or_short[name] = _common_or_short(counted)
    names = next((records[name] for name in types if types[name] in _NAMING), None)
    columns = {}
    for name, kind in types.items():
        # A value that is rare and long is judged by its looks alone, so it needn't be read here.
        telling = common_or_short[name]
        rows = are_among(records[name], telling)
        their_names = None if names is None else names[rows]
        # A day that thousands share is a default among birthdays, but elsewhere a bulk load.
        shared = kind == "date" and not says_birth(name)
        counted = Counted(records[name][rows])
        found = set(find_placeholders(counted, kind, names=their_names, shared=shared))
        by_looks = set(telling[look_like_placeholders(telling, kind)])
        exceptions = tuple(sorted(found - by_looks)), tuple(sorted(by_looks - found))
        columns[name] = Column(kind, *exceptions, _date_spellings(tables, name))
    return columns


def _common_or_short(column: Counted) -> pd.Series:
    distinct, counts = column.distinct, column.counts
    chosen = np.asarray(pc.utf8_length(distinct)) <= _SHORT
    order = [("count", "descending"), ("value", "ascending")]
    table = pa.table({"count": counts, "value": distinct})
    if len(table):
        chosen[pc.select_k_unstable(table, _COMMONEST, order).to_numpy()] = True
    return pd.Series(distinct.filter(chosen), dtype="str")


def _date_spellings(tables: Tables, name: str) -> dict[str, Spelling]:
    by_source = {source: tables.records[name][tables.source == source] for source in tables.columns}
    samples = [without_time(_spread(values)) for values in by_source.values()]
    found = spelling.spellings_of([spelling.Column(values) for values in samples])
    return {source: own for source, own in zip(by_source, found, strict=True) if own.is_date}


def _spread(values: pd.Series) -> pd.Series:
    """Some of the values from all over a column, whatever the order of its rows."""
    if len(values) <= _COMMONEST:
        return values
    distinct = Counted(values).distinct.sort()
    return pd.Series(distinct[:: len(distinct) // _COMMONEST + 1], dtype="str")
