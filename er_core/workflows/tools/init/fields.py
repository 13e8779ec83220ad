"""The fields of a job in the making, each with the columns that the sources have for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd
import pyarrow as pa

from er_core.column_names import column_key
from er_core.text import spelling
from er_core.text.types import Counted, FieldType, infer_type
from er_core.workflows.tools.init.reading import ReadSource

_SAMPLE_RECORDS = 5000


@dataclass(eq=False)
class Column:
    """One source's values for a field."""

    name: str
    values: pd.Series
    parts: tuple["Field", ...] = ()
    """The fields that it is combined from, if the table has no such column."""
    beside: Sequence[str] = ()
    """The names of the table's columns."""

    @cached_property
    def filled(self) -> pd.Series:
        return self.values != ""

    @cached_property
    def sample(self) -> pd.Series:
        """Filled values, from all over the table."""
        filled = self.values[self.filled]
        return filled.sample(min(len(filled), _SAMPLE_RECORDS), random_state=0)

    def normalise(self, values: pd.Series) -> pa.Array:
        """Some of its values, with dates and numbers read as the column spells them."""
        return spelling.normalise(values, self._spelling)

    @cached_property
    def _spelling(self) -> spelling.Spelling:
        return spelling.spellings_of([spelling.Column(self.sample)])[0]


@dataclass(eq=False)
class Field:
    name: str
    columns: dict[str, Column] = field(default_factory=dict)
    """By the name of their source."""
    why_left_out: str | None = None

    @cached_property
    def values(self) -> pd.Series:
        return pd.concat([column.values for column in self.columns.values()], ignore_index=True)

    @cached_property
    def counted(self) -> Counted:
        return Counted(self.values)

    @cached_property
    def type(self) -> FieldType:
        beside = [name for column in self.columns.values() for name in column.beside]
        return infer_type(self.name, self.counted, beside)

    def is_called(self, name: str) -> bool:
        """Whether this is its name in the job, or in one of the tables."""
        names = (self.name, *(column.name for column in self.columns.values()))
        return column_key(name) in map(column_key, names)


def fields_by_name(sources: Sequence[ReadSource]) -> list[Field]:
    """A field for each name that a column has, however it is spelled."""
    fields: dict[str, Field] = {}
    for source in sources:
        for name in source.column_names:
            values = source.frame[name].reset_index(drop=True)
            column = Column(name, values, beside=source.column_names)
            fields.setdefault(column_key(name), Field(name)).columns[source.name] = column
    return list(fields.values())
