"""Reading a job's sources into its one table of records."""

import logging
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job, Table
from er_core.records.combining import with_combined_columns
from er_core.records.files import read_numbered
from er_core.records.frames import Required, Usage, as_text, tidy
from er_core.records.ids import are_distinct, content_ids
from er_core.records.pairs import name_columns
from er_core.records.tables import Tables
from er_core.records.values import column_namer
from er_core.storage_errors import without_secrets

if TYPE_CHECKING:
    from sqlalchemy import Engine

log = logging.getLogger(__name__)


def read_tables(
    job: Job, engines: Mapping[str, "Engine"] | None = None, *, only: Collection[str] | None = None
) -> Tables:
    """Read and check the job's tables. `engines` has one for each connection that it names."""
    frames = {name: read_records(job, name, engines or {}) for name in job.sources}
    return make_tables(job, frames, only=only)


def read_records(job: Job, name: str, engines: Mapping[str, "Engine"]) -> pd.DataFrame:
    """One of the job's sources, ready for `make_tables`."""
    table = job.sources[name].table
    if not isinstance(table, Path) and table.connection not in engines:
        raise UserError(f"{name}: the connection {table.connection!r} is not defined")
    frame = read_source(table, engines, _required(job, name), job.encoding, _usage(job, name))
    return index_records(job, name, frame, _label(table))


def make_tables(
    job: Job, frames: Mapping[str, pd.DataFrame], *, only: Collection[str] | None = None
) -> Tables:
    """Stack the sources' frames from `index_records`, and choose the fields to match on.

    If the job lists none, they are the usable columns, or `only` those of them.
    """
    spelled: dict[str, pd.DataFrame] = {}
    for name, frame in frames.items():
        spelled[name] = name_columns(frame, *(c for other in spelled.values() for c in other))
    columns = {name: tuple(frame.columns) for name, frame in spelled.items()}
    sensitive = job.sensitive.columns if job.sensitive else ()
    for name in sensitive:
        if all(name not in own for own in columns.values()):
            raise UserError(f"no table has the sensitive column {name!r}")
    known = {column_key(name) for own in columns.values() for name in own}
    for name in job.types:
        if column_key(name) not in known:
            raise UserError(f"`types` names {name!r}, but no table has that column")

    usable = usable_columns(job, columns)
    kept = [name for name in usable if column_key(name) in map(column_key, only or ())]
    fields = tuple(dict.fromkeys(job.fields or kept or usable))
    _check_fields(job, columns, fields)
    for name, frame in spelled.items():
        source = job.sources[name]
        used = {*fields, *sensitive, *(part for parts in source.combine.values() for part in parts)}
        if unused := [column for column in frame if column not in used]:
            log.info("%s: not used for matching: %s", _label(source.table), ", ".join(unused))
        if not source.has_id_column:
            if not job.fields and "id" in map(column_key, fields):
                raise UserError(
                    "the tables have a column 'id'; name it as the job's `id`, or list `fields`"
                )
            spelled[name] = frame.set_axis(content_ids(frame, [f for f in fields if f in frame]))
    return Tables.stack(spelled, fields, job.pairing)


def is_comparable(job: Job, having: Collection[str]) -> bool:
    """Whether any pair can compare a column that just these sources have."""
    return len(having) > 1 or not job.pairing.within.isdisjoint(having)


def usable_columns(job: Job, columns: Mapping[str, Collection[str]]) -> list[str]:
    """The columns that pairs can compare, but for sensitive ones and the parts of combined ones."""
    hidden = job.sensitive.columns if job.sensitive and not job.sensitive.estimate else ()
    usable = []
    for name in dict.fromkeys(name for own in columns.values() for name in own):
        having = [source for source, own in columns.items() if name in own]
        combined = [p for s in having for parts in job.sources[s].combine.values() for p in parts]
        only_a_part = len(having) == 1 and name in combined
        if name not in hidden and is_comparable(job, having) and not only_a_part:
            usable.append(name)
    return usable


def _check_fields(
    job: Job, columns: Mapping[str, Collection[str]], fields: Collection[str]
) -> None:
    if len(columns) == 1 and not job.pairing.within:
        raise UserError("the job's only source may not pair with itself, so nothing can match")
    if not fields:
        raise UserError("the tables share no column to match on; pair them up with `rename`")
    for name in fields:
        if not is_comparable(job, having := [s for s, own in columns.items() if name in own]):
            lacking = next(source for source in columns if source not in having)
            raise UserError(
                f"{_label(job.sources[lacking].table)}: no column {name!r}, which `fields` names; "
                f"its columns are {', '.join(map(repr, columns[lacking]))}"
            )
    for source, own in columns.items():
        if not any(name in own for name in fields):
            raise UserError(
                f"{_label(job.sources[source].table)} has none of the fields "
                f"{', '.join(list(fields)[:20])}; pair its columns with them by `rename`"
            )


def index_frame(job: Job, name: str, frame: pd.DataFrame) -> pd.DataFrame:
    """A DataFrame of any types as one of the job's sources, ready for `make_tables`."""
    usage = _usage(job, name)
    text = tidy(as_text(frame, usage), _required(job, name), name, usage)
    return index_records(job, name, text, name)


def index_records(job: Job, name: str, frame: pd.DataFrame, where: str) -> pd.DataFrame:
    """Apply `rename` and `combine` to a numbered frame of text, and index it by any id column."""
    source = job.sources[name]
    keys = set(map(column_key, frame.columns))
    for old in source.rename:
        if column_key(old) not in keys:
            raise UserError(f"{where}: no column {old!r}, which `rename` names")
    names = column_namer(job, name)
    frame = frame.rename(columns=lambda column: names.get(column_key(column), column))
    if frame.columns.has_duplicates:
        twice = frame.columns[frame.columns.duplicated()][0]
        raise UserError(f"{where}: after `rename`, two columns are called {twice!r}")
    if frame.empty:
        raise UserError(f"{where} has no records")
    frame = with_combined_columns(frame, source.combine, where)
    if not source.has_id_column:
        return frame
    ids = frame[source.id]
    if (empty := ids == "").any():
        raise UserError(f"{where}, line {empty.idxmax()}: the id is empty")
    if not are_distinct(ids):
        value = ids[ids.duplicated()].iloc[0]
        first, second = ids.index[ids == value][:2]
        raise UserError(f"{where}: the id {value!r} is on line {first} and again on line {second}")
    return frame.set_index(source.id)


def _required(job: Job, name: str) -> list[str]:
    """The columns by which a source's header is known, as they are called before `rename`."""
    source = job.sources[name]
    old_names = {column_key(new): old for old, new in source.rename.items()}
    known = [source.id] if source.has_id_column else () if job.pairing.named else job.fields or ()
    return [old_names.get(column_key(column), column) for column in known]


def _label(table: Table) -> str:
    return without_secrets(getattr(table, "table", table))


def _usage(job: Job, name: str) -> Usage:
    named = {*column_namer(job, name), *map(column_key, job.resolve.never_conflict)}
    return Usage(frozenset(named), other_text=job.fields is None, other_binary=False)


def read_source(
    table: Table, engines: Mapping[str, "Engine"], required: Required, encoding: str, usage: Usage
) -> pd.DataFrame:
    """A file or a database's table, as a numbered frame of text."""
    if isinstance(table, Path):
        return read_numbered(table, required=required, encoding=encoding, usage=usage)
    from er_core.records.sql import read_sql  # jobs on files shouldn't pay for SQLAlchemy's import

    frame = read_sql(engines[table.connection], table.table, usage)
    return tidy(frame, required, table.table, usage)
