"""A job's records."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job, Side, Source
from er_core.records.files import read_numbered
from er_core.records.frames import Required, Usage, as_text, tidy
from er_core.records.ids import as_known, content_ids
from er_core.records.pairs import name_columns
from er_core.records.values import column_namer

if TYPE_CHECKING:
    from sqlalchemy import Engine

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Tables:
    """Frames of text indexed by id. In a deduplication job `right` is `left`."""

    left: pd.DataFrame
    right: pd.DataFrame
    fields: tuple[str, ...]
    dedupe: bool

    @property
    def sources(self) -> dict[Side, pd.DataFrame]:
        """Each table once, by the name of its source."""
        return {"left": self.left} if self.dedupe else {"left": self.left, "right": self.right}

    def positions(
        self, pairs: pd.DataFrame, where: str = "pairs"
    ) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The row numbers of each pair's records. `pairs` is indexed by line, for the error."""
        found = []
        for side, table in (("left", self.left), ("right", self.right)):
            rows = table.index.get_indexer(pairs[f"{side}_id"])
            if len(unknown := pairs[f"{side}_id"][rows < 0]):
                more = f" (and {len(unknown) - 1:,} more)" if len(unknown) > 1 else ""
                raise UserError(
                    f"{where}, line {unknown.index[0]}: {side}_id {unknown.iloc[0]!r} "
                    f"names no record{more}"
                )
            found.append(rows)
        return found[0], found[1]

    def with_own_ids(self, pairs: pd.DataFrame, where: str = "pairs") -> pd.DataFrame:
        """A user's pairs with their ids as the tables spell them. Unknown ids are refused."""
        pairs = pairs.assign(
            left_id=as_known(pairs["left_id"], self.left.index),
            right_id=as_known(pairs["right_id"], self.right.index),
        )
        self.positions(pairs, where)
        return pairs

    def take(self, pairs: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The records of each pair, as two row-aligned frames."""
        left, right = self.positions(pairs)
        return (
            self.left.take(left).reset_index(drop=True),
            self.right.take(right).reset_index(drop=True),
        )


def read_tables(
    job: Job, engines: Mapping[str, "Engine"] | None = None, *, only: Collection[str] | None = None
) -> Tables:
    """Read and check the job's tables. `engines` has one for each connection that it names."""
    left = _read_side(job, "left", job.left, engines or {})
    right = job.right and _read_side(job, "right", job.right, engines or {})
    return make_tables(job, left, right, only=only)


def make_tables(
    job: Job,
    left: pd.DataFrame,
    right: pd.DataFrame | None = None,
    *,
    only: Collection[str] | None = None,
) -> Tables:
    """Choose the fields to match on, from frames of text indexed by id.

    If the job lists none, they are the shared columns, or `only` those of them.
    A frame that is still indexed by line, as its job has no id column, gets ids from those fields.
    """
    sides = {_label(job.left): left}
    if right is not None:
        right = name_columns(right, *left.columns)
        sides[_label(job.right) + " "] = right
    sensitive = job.sensitive.columns if job.sensitive else ()
    for name in sensitive:
        if all(name not in frame for frame in sides.values()):
            raise UserError(f"no table has the sensitive column {name!r}")
    usable = usable_columns(job, list(sides.values()))
    kept = [name for name in usable if column_key(name) in map(column_key, only or ())]
    fields = tuple(dict.fromkeys(job.fields or kept or usable))
    for where, frame in sides.items():
        if missing := [name for name in fields if name not in frame]:
            raise UserError(
                f"{where.strip()}: no column {missing[0]!r}, which `fields` names; "
                f"its columns are {', '.join(map(repr, frame.columns))}"
            )
        if unused := [name for name in frame if name not in (*fields, *sensitive)]:
            log.info("%s: not used for matching: %s", where.strip(), ", ".join(unused))
    if not fields:
        raise UserError("the tables share no column to match on; pair them up with `rename`")
    if not job.has_id_column and not job.fields and "id" in map(column_key, fields):
        raise UserError(
            "the tables have a column 'id'; name it as the job's `id`, or list `fields`"
        )
    frames = [
        frame.set_axis(content_ids(frame, fields).rename(job.id))
        if not job.has_id_column and frame.index.dtype.kind == "i"
        else frame
        for frame in sides.values()
    ]
    return Tables(frames[0], frames[-1], fields, dedupe=right is None)


def usable_columns(job: Job, frames: Sequence[pd.DataFrame]) -> list[str]:
    """The columns that all the tables have, but for those that record a sensitive group."""
    hidden = job.sensitive.columns if job.sensitive and not job.sensitive.estimate else ()
    return [name for name in frames[0] if name not in hidden and all(name in f for f in frames)]


def index_frame(job: Job, side: Side, frame: pd.DataFrame) -> pd.DataFrame:
    """A DataFrame of any types as one of the job's tables, ready for `make_tables`."""
    usage = _usage(job, side)
    text = tidy(as_text(frame, usage), _required(job, side), side, usage)
    return index_records(job, side, text, side)


def index_records(job: Job, side: Side, frame: pd.DataFrame, where: str) -> pd.DataFrame:
    """Apply `rename`, and index a numbered frame of text by its id column if the job names one."""
    keys = set(map(column_key, frame.columns))
    for old in getattr(job.rename, side):
        if column_key(old) not in keys:
            raise UserError(f"{where}: no column {old!r}, which `rename` names")
    names = column_namer(job, side)
    frame = frame.rename(columns=lambda name: names.get(column_key(name), name))
    if frame.columns.has_duplicates:
        name = frame.columns[frame.columns.duplicated()][0]
        raise UserError(f"{where}: after `rename`, two columns are called {name!r}")
    if frame.empty:
        raise UserError(f"{where} has no records")
    if not job.has_id_column:
        return frame
    ids = frame[job.id]
    if (empty := ids == "").any():
        raise UserError(f"{where}, line {empty.idxmax()}: the id is empty")
    if (repeated := ids.duplicated()).any():
        value = ids[repeated].iloc[0]
        first, second = ids.index[ids == value][:2]
        raise UserError(f"{where}: the id {value!r} is on line {first} and again on line {second}")
    return frame.set_index(job.id)


def _required(job: Job, side: Side) -> list[str]:
    """The columns by which this side's header is known, as they are called before `rename`."""
    old_names = {column_key(new): old for old, new in getattr(job.rename, side).items()}
    names = [job.id] if job.has_id_column else job.fields or ()
    return [old_names.get(column_key(name), name) for name in names]


def _label(source: Source | None) -> str:
    return str(getattr(source, "table", source))


def _usage(job: Job, side: Side) -> Usage:
    named = {*column_namer(job, side), *map(column_key, job.resolve.never_conflict)}
    return Usage(frozenset(named), other_text=job.fields is None, other_binary=False)


def _read_side(
    job: Job, side: Side, source: Source, engines: Mapping[str, "Engine"]
) -> pd.DataFrame:
    if not isinstance(source, Path) and source.connection not in engines:
        raise UserError(f"{side}: the connection {source.connection!r} is not defined")
    frame = read_source(source, engines, _required(job, side), job.encoding, _usage(job, side))
    return index_records(job, side, frame, _label(source))


def read_source(
    source: Source, engines: Mapping[str, "Engine"], required: Required, encoding: str, usage: Usage
) -> pd.DataFrame:
    """A file or a database's table, as a numbered frame of text."""
    if isinstance(source, Path):
        return read_numbered(source, required=required, encoding=encoding, usage=usage)
    from er_core.records.sql import read_sql  # jobs on files shouldn't pay for SQLAlchemy's import

    frame = read_sql(engines[source.connection], source.table, usage)
    return tidy(frame, required, source.table, usage)
