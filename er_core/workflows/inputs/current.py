"""A job's inputs as they stand: its tables with the stream's changes, its labels with answers.

Reading them changes nothing.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc
from sqlalchemy import Engine

from er_core.column_names import column_key
from er_core.debiasing.answers import with_answers
from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import RecordKey, source_of, split_key
from er_core.limits import MAX_ID_BYTES
from er_core.records import Dataset, Tables, overlay
from er_core.records.combining import with_combined_values
from er_core.records.sources import usable_columns
from er_core.store import jobs, records, resolutions
from er_core.store.layout import Layout
from er_core.store.records import Fields, Record
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.loading import load_dataset, load_tables

log = logging.getLogger(__name__)

Engines = Mapping[str, Engine] | None


@dataclass(frozen=True)
class Inputs:
    """The user's tables as they were at `read_at`, and the records that the stream has changed."""

    job: Job
    read_at: str
    rows: Tables
    streamed: Mapping[RecordKey, Record]
    """Their columns are named as those of `rows` are."""
    when_read: Mapping[RecordKey, Fields | None]
    """The values that were streamed before `read_at`."""

    @cached_property
    def streamed_rows(self) -> dict[RecordKey, Fields]:
        """The rows that the tables have for the streamed records."""
        return overlay.rows_of(self.rows, self.streamed)

    @cached_property
    def changes(self) -> dict[RecordKey, Fields | None]:
        """What each streamed record holds, given the tables."""
        changes = {}
        for key, record in self.streamed.items():
            merged = overlay.merge(self.streamed_rows.get(key), record, self.when_read.get(key))
            combine = self.job.sources[source_of(key)].combine
            changes[key] = merged and with_combined_values(merged, combine)
        return changes

    @cached_property
    def tables(self) -> Tables:
        """The tables with the stream's changes."""
        return overlay.with_changes(self.rows, self.changes)

    @property
    def hidden(self) -> int:
        """How many rows are left out because the stream has deleted their records."""
        return sum(self.changes[key] is None for key in self.streamed_rows)


def read_inputs(engine: Engine, job: Job, *, engines: Engines = None) -> tuple[Inputs, Layout]:
    """The job's inputs now, and the layout of its stored records."""
    with engine.connect().execution_options(isolation_level="REPEATABLE READ") as connection:
        read_at, state = resolutions.now(connection), jobs.read_state(connection, job)
        stored = records.read_streamed(connection, state.job_id)
    # A column is matched on once the job file names it, not once it turns up in the tables.
    named = state.layout.original_names()
    for source in job.sources.values():
        named += [*source.rename.values(), *source.combine]
    rows = load_tables(job, engines=engines, only=named if state.layout.fields else None)
    _check_ids(rows)
    streamed = under_new_names(job, state.layout, rows, stored)
    when_read = {key: record.fields for key, record in streamed.items()}
    return Inputs(job, read_at, rows, streamed, when_read), state.layout


def under_new_names(
    job: Job, layout: Layout, tables: Tables, stored: Mapping[RecordKey, Record]
) -> dict[RecordKey, Record]:
    """The stored records of the job's sources, with their columns as the job file names them."""
    renamed = {
        source: {column_key(old): new for old, new in layout.renamed(job, source, own).items()}
        for source, own in tables.columns.items()
    }

    def rename(names: Mapping[str, str], fields: Fields | None) -> Fields | None:
        if not fields or not names:
            return fields
        return {names.get(column_key(name), name): value for name, value in fields.items()}

    return {
        key: record._replace(
            fields=rename(names, record.fields), table_row=rename(names, record.table_row)
        )
        for key, record in stored.items()
        if (names := renamed.get(source_of(key))) is not None
    }


def under_stored_names(job: Job, layout: Layout, tables: Tables) -> Tables:
    """The tables with their columns named as the stored records' are, and the serving model's."""
    frames = {}
    for source, own in tables.columns.items():
        renamed = layout.renamed(job, source, own).items()
        names = {new: old for old, new in renamed if old in layout.columns.get(source, ())}
        displaced = [name for name in own if name in names.values() and name not in names]
        frames[source] = tables.of_source(source).drop(columns=displaced).rename(columns=names)
    return Tables.stack(frames, tables.fields, tables.sources)


def current_tables(engine: Engine, job: Job, *, engines: Engines = None) -> Tables:
    """The job's tables with the stream's changes."""
    return read_inputs(engine, job, engines=engines)[0].tables


def current_dataset(engine: Engine, job: Job, *, engines: Engines = None) -> Dataset:
    """What training should read today."""
    inputs, layout = read_inputs(engine, job, engines=engines)
    tables = inputs.tables
    new_columns: tuple[str, ...] = ()
    if job.fields is None:
        _require_serving_fields(job, layout, tables)
        usable = usable_columns(job, tables.columns)
        new_columns = tuple(name for name in usable if name not in tables.fields)
    if new_columns:
        log.warning(
            "Not matching on %s, which the serving model doesn't use. To use it, list `fields`.",
            ", ".join(new_columns),
        )
    deleted = [key for key, record in inputs.streamed.items() if record.fields is None]
    dataset = replace(load_dataset(job, tables=tables, deleted=deleted), new_columns=new_columns)
    with engine.connect() as connection:
        return with_answers(dataset, all_answers(job, connection))


def _require_serving_fields(job: Job, layout: Layout, tables: Tables) -> None:
    for source, own in tables.columns.items():
        renamed, had = layout.renamed(job, source, own), layout.columns.get(source, ())
        for name in layout.fields:
            if name in had and column_key(renamed.get(name, name)) not in map(column_key, own):
                raise UserError(
                    f"the serving model matches on {name!r}, which the {source} table lacks; "
                    "restore the column, or list `fields` in the job file to train without it"
                )


def _check_ids(tables: Tables) -> None:
    sizes = pc.binary_length(pa.array(tables.ids)).to_numpy()
    if len(long := tables.keys[sizes > MAX_ID_BYTES]):
        source, record_id = split_key(long[0])
        raise UserError(
            f"the {source} table's id {record_id[:40]!r}... is over the limit of "
            f"{MAX_ID_BYTES} bytes that the database has for an id"
        )
