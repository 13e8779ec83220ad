"""All of a job's records, in one table."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike, NDArray

from er_core.column_names import column_key, value_of
from er_core.errors import UserError
from er_core.job import Pairing
from er_core.keys import SIDES, RecordKey, for_display
from er_core.parallel import blocks
from er_core.records.frames import in_one_piece
from er_core.records.ids import rows_among
from er_core.records.values import select_fields

PAIR = ["left_key", "right_key"]
"""The columns of a frame of pairs. Row numbers of `Tables.records` go under `left` and `right`."""
_KEYS_AT_ONCE = 250_000

# Looking it up by name costs more than a small column does.
_TEXT = pd.api.types.pandas_dtype("str")


def split_keys(keys: pd.Index | pd.Series) -> tuple[pd.Index, pd.Index]:
    """The source and the id of each key."""
    source, record_id = _parts_of(keys, [0, 1])
    return source, record_id


def _parts_of(keys: pd.Index | pd.Series, wanted: Sequence[int]) -> list[pd.Index]:
    """A block at a time, since the lists that splitting makes are larger than the keys."""
    text = pa.array(in_one_piece(pd.Series(keys, dtype="str")), pa.large_string())
    pieces: list[list[pa.Array]] = [[] for _ in wanted]
    for block in blocks(len(text), _KEYS_AT_ONCE):
        parts = pc.split_pattern(text[block], ":", max_splits=1)
        for own, number in zip(pieces, wanted, strict=True):
            own.append(pc.list_element(parts, number))
    return [pd.Index(pa.chunked_array(own).combine_chunks(), dtype="str") for own in pieces]


def _keys_of(source: str, ids: pd.Index) -> pd.Index:
    text = pa.array(ids.astype("str"), pa.large_string())
    name, colon = (pa.scalar(part, pa.large_string()) for part in (source, ":"))
    pa.default_memory_pool().release_unused()  # What reading has freed would add to the peak.
    return pd.Index(pc.binary_join_element_wise(name, text, colon), dtype="str")


@dataclass(frozen=True)
class Tables:
    """The records of every source as one frame of text, indexed by key."""

    records: pd.DataFrame
    fields: tuple[str, ...]
    """The columns to match on."""
    sources: Pairing
    columns: Mapping[str, tuple[str, ...]]
    """The columns that each source has. Its records are empty in the others."""

    @classmethod
    def stack(
        cls, frames: Mapping[str, pd.DataFrame], fields: Iterable[str], sources: Pairing
    ) -> Self:
        """From a frame of text for each source, indexed by id."""
        columns = {name: tuple(frame.columns) for name, frame in frames.items()}
        names = list(dict.fromkeys(name for own in columns.values() for name in own))
        parts = [
            frame.reindex(columns=names, fill_value="").set_axis(_keys_of(name, frame.index))
            for name, frame in frames.items()
        ]
        stacked = pd.concat(parts).astype("str")
        keys = pd.Index(in_one_piece(pd.Series(stacked.index)), name="key")
        whole = {name: in_one_piece(stacked[name]).array for name in names}
        records = pd.DataFrame(whole, keys, stacked.columns, copy=False)
        return cls(records, tuple(fields), sources, columns)

    @classmethod
    def of_records(
        cls, records: Mapping[RecordKey, Mapping[str, str]], fields: Sequence[str], sources: Pairing
    ) -> Self:
        """Just these fields of some records, whose names may be spelled in another case."""
        rows = list(records.values())
        structs = pa.array(rows, pa.struct(dict.fromkeys(fields, pa.large_string())))
        values = {}
        for name, column in zip(dict.fromkeys(fields), structs.flatten(), strict=True):
            if column.null_count:
                lacking = column.is_null()
                found = [value_of(rows[row], name) for row in np.flatnonzero(lacking).tolist()]
                column = pc.replace_with_mask(column, lacking, pa.array(found, column.type))
            values[name] = pd.arrays.ArrowStringArray(column, dtype=_TEXT)
        frame = pd.DataFrame(values, pd.Index(list(records), dtype=_TEXT), copy=False)
        return cls(frame, tuple(fields), sources, dict.fromkeys(sources.names, tuple(fields)))

    def __len__(self) -> int:
        return len(self.records)

    @property
    def keys(self) -> pd.Index:
        return self.records.index

    @cached_property
    def source(self) -> pd.Index:
        """The name of each record's source."""
        return _parts_of(self.keys, [0])[0]

    @cached_property
    def ids(self) -> pd.Index:
        """Each record's id in its source."""
        return _parts_of(self.keys, [1])[0]

    def rows_at(self, keys: Iterable[RecordKey]) -> NDArray[np.intp]:
        """The row number of each key, or -1. A call reads all the keys, so ask for many at once."""
        return rows_among(self.keys, keys)

    def rows_of(self, source: str) -> NDArray[np.intp]:
        """The row numbers of one source's records."""
        return np.flatnonzero(self.source == source)

    def of_source(self, source: str) -> pd.DataFrame:
        """One source's table: its own columns, indexed by id."""
        own = self.source == source
        return self.records.loc[own, list(self.columns[source])].set_axis(self.ids[own])

    def fields_by_source(self, fields: Sequence[str]) -> dict[str, tuple[str, ...]]:
        """Those of `fields` that each source has, under any spelling."""
        having = {name: set(map(column_key, own)) for name, own in self.columns.items()}
        return {s: tuple(f for f in fields if column_key(f) in own) for s, own in having.items()}

    def for_matcher(self, fields: Sequence[str], rows: ArrayLike | None = None) -> pd.DataFrame:
        """These fields of some or all of the records, indexed by the name of their source."""
        if rows is None:
            return select_fields(self.records, fields).set_axis(self.source)
        return select_fields(self.records.take(rows), fields).set_axis(self.source.take(rows))

    def with_records(self, records: pd.DataFrame) -> Self:
        """The same sources with other records."""
        return replace(self, records=records)

    def positions(
        self, pairs: pd.DataFrame, where: str = "pairs"
    ) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The row numbers of each pair's records. `pairs` is indexed by line, for the error."""
        found = []
        for side, column in zip(SIDES, PAIR, strict=True):
            rows = self.rows_at(pairs[column])
            if len(unknown := pairs[column][rows < 0]):
                more = f" (and {len(unknown) - 1:,} more)" if len(unknown) > 1 else ""
                raise UserError(
                    f"{where}, line {unknown.index[0]}: {side}_id {for_display(unknown.iloc[0])!r} "
                    f"names no record{more}"
                )
            found.append(rows)
        return found[0], found[1]

    def as_rows(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """Pairs by row number instead of by key, without those whose records aren't here."""
        left, right = (self.rows_at(pairs[column]) for column in PAIR)
        return pairs.drop(columns=PAIR).assign(left=left, right=right)[(left >= 0) & (right >= 0)]

    def as_keys(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """Pairs by key instead of by row number."""
        keys = {c: self.keys.take(pairs[side]) for side, c in zip(SIDES, PAIR, strict=True)}
        return pd.DataFrame(keys, pairs.index).join(pairs.drop(columns=list(SIDES)))

    def take(self, pairs: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The records of each pair, as two row-aligned frames."""
        left, right = (self.records.take(rows) for rows in self.positions(pairs))
        return left.reset_index(drop=True), right.reset_index(drop=True)

    @property
    def about(self) -> dict[str, Any]:
        """Everything but the records. It can be saved as JSON."""
        rule = {"within": sorted(self.sources.within), "unique": sorted(self.sources.unique)}
        return {"fields": self.fields, "columns": list(self.columns.items()), **rule}

    @classmethod
    def of_frame(cls, records: pd.DataFrame, about: Mapping[str, Any]) -> Self:
        """The tables that have these `records` and this `about`."""
        columns = {name: tuple(own) for name, own in about["columns"]}
        rule = Pairing(tuple(columns), frozenset(about["within"]), frozenset(about["unique"]))
        return cls(records, tuple(about["fields"]), rule, columns)

    def to_parquet(self) -> bytes:
        """Everything, as one file."""
        frame = self.records.copy(deep=False)
        frame.attrs = self.about
        return bytes(frame.to_parquet())

    @classmethod
    def from_parquet(cls, content: bytes) -> Self:
        """Read what `to_parquet` gave."""
        records = pd.read_parquet(io.BytesIO(content))
        about, records.attrs = records.attrs, {}
        return cls.of_frame(records, about)
