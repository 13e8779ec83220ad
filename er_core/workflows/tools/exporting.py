"""`er export`: a job's entities or golden records, as of one moment, into a file or a table."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
from sqlalchemy import Engine

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job, SqlTable
from er_core.records.sql_writing import replacing_rows
from er_core.records.writing import FORMATS, is_writable_format, write_table
from er_core.resolving.identity import ENTITY_COLUMNS, beside
from er_core.store import exports, golden, jobs, outbox
from er_core.workflows.inputs.loading import engine_for
from er_core.workflows.resolve.in_memory import check_output

VIEWS = ("entities", "golden_records")

_TABLE = re.compile(r"([^:/\\]+):([^:/\\]*[^:/\\.])")


def export(
    engine: Engine,
    job: Job,
    view: str,
    target: str,
    *,
    lineage: bool = False,
    engine_of: Callable[[str], Engine] = engine_for,
) -> int:
    """Replace `target`, a file or `CONNECTION:TABLE`, in one step. Return the number of rows."""
    view = view.removeprefix("er.")
    if view not in VIEWS:
        raise UserError(f"there is no view {view!r} to export; name {' or '.join(VIEWS)}")
    if lineage and view != "golden_records":
        raise UserError("only golden_records have a lineage")
    if "://" not in target and is_writable_format(path := Path(target)):
        return export_to_file(engine, job, view, path, lineage=lineage)
    if not (parts := _TABLE.fullmatch(target)):
        # The text may be a URL with a password, so it stays out of the message.
        raise UserError(
            f"export to a file that ends in {FORMATS}, or to CONNECTION:TABLE, "
            "such as dwh:public.customers"
        )
    connection, name = parts.groups()
    _check_not_a_source(job, connection, name)
    # Its turn comes before its reading, so that of two exports the later one has the newer rows.
    with (
        replacing_rows(engine_of(connection), name) as replacement,
        _reading(engine, job, view, lineage) as (columns, rows),
    ):
        if replacement.existing is not None:
            _check_is_an_export(name, replacement.existing, columns)
        return replacement.write(columns, rows)


def export_to_file(
    engine: Engine, job: Job, view: str, path: Path, *, lineage: bool = False
) -> int:
    """`export` to a file."""
    check_output(job, path)
    with _reading(engine, job, view, lineage) as (columns, rows):
        return write_table(path, columns, rows)


@contextmanager
def _reading(
    engine: Engine, job: Job, view: str, lineage: bool
) -> Iterator[tuple[list[str], Iterator[pd.DataFrame]]]:
    """A view's columns and rows, as of one moment."""
    with engine.connect().execution_options(isolation_level="REPEATABLE READ") as connection:
        job_id = jobs.find_job(connection, job.name)
        if not outbox.revision(connection, job_id):
            raise UserError(f"the job {job.name!r} has no entities yet; run `er resolve` first")
        if view == "entities":
            yield ENTITY_COLUMNS, exports.members(connection, job_id)
            return
        fields, last = golden.fields(connection, job_id), ["lineage"] * lineage
        columns = ["entity_id", *beside(["entity_id", *last], fields), *last]
        parts = exports.golden_records(connection, job_id, fields, lineage=lineage)
        yield columns, (pd.DataFrame(rows, columns=columns, dtype="str") for rows in parts)


def _check_not_a_source(job: Job, connection: str, table: str) -> None:
    for name, source in job.sources.items():
        if source.table == SqlTable(connection=connection, table=table):
            raise UserError(f"{table} is the job's source {name}; export to another table")


def _check_is_an_export(name: str, existing: list[str], columns: list[str]) -> None:
    """A mistyped name must not empty a table that holds something else."""
    written, has = set(map(column_key, columns)), list(map(column_key, existing))
    if column_key("entity_id") not in has or 2 * sum(key in written for key in has) <= len(has):
        raise UserError(
            f"the table {name} holds something else: it lacks entity_id, or half of its columns "
            "are not this export's. Drop it, or name another"
        )
