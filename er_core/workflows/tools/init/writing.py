"""The steps of `er init`, from tables to a checked job file."""

import re
from collections.abc import Sequence
from pathlib import Path

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Table, load_job
from er_core.keys import SIDES
from er_core.limits import MAX_SOURCES
from er_core.records.files import read_numbered
from er_core.records.labels import read_labels
from er_core.records.sources import index_records, make_tables
from er_core.workflows.tools.init.combining import combine_columns
from er_core.workflows.tools.init.fields import Field, fields_by_name
from er_core.workflows.tools.init.job_text import Draft, job_text
from er_core.workflows.tools.init.leaving_out import leave_out_row_details, leave_out_unshared
from er_core.workflows.tools.init.pairing import pair_fields
from er_core.workflows.tools.init.reading import ReadSource, read_sources, source_names, stem_of


def write_job(
    out: Path,
    tables: Sequence[Table],
    *,
    name: str | None = None,
    id_column: str | None = None,
    labels: Path | None = None,
    sensitive: str | None = None,
    encoding: str = "utf-8",
) -> None:
    """Write a job file for these tables. It appears only if the job then loads."""
    if out.exists():
        raise UserError(f"{out} exists; delete it, or name another file with --out")
    if len(tables) > MAX_SOURCES:
        raise UserError(f"a job has at most {MAX_SOURCES} sources, and these are {len(tables)}")
    names = source_names(tables)
    if len(tables) == 1 or (len(tables) == 2 and labels and _go_by_side(labels, names, encoding)):
        names = list(SIDES[: len(tables)])
    sources = read_sources(dict(zip(names, tables, strict=True)), id_column, encoding)
    links_only = tuple(names) == SIDES

    fields = fields_by_name(sources)
    leave_out_row_details(fields)
    fields = pair_fields(fields, {source.name: source.id for source in sources if source.id})
    if sensitive and (called := [field for field in fields if field.is_called(sensitive)]):
        sensitive, called[0].why_left_out = called[0].name, "sensitive"
    fields = combine_columns(fields)
    leave_out_unshared(fields, names, links_only=links_only)
    _require_something_to_compare(sources, fields)

    name = name or re.sub(r"[^A-Za-z0-9_-]+", "-", stem_of(tables[0])).strip("-_")[:100] or "job"
    text = job_text(Draft(out, name, sources, fields, links_only, labels, sensitive, encoding))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UserError(f"cannot write {out}: {error.strerror}") from None
    try:
        job = load_job(out)
        frames = {s.name: index_records(job, s.name, s.frame, s.where) for s in sources}
        checked = make_tables(job, frames)
        if labels:
            read_labels(job, checked, ())
    except BaseException:
        out.unlink()
        raise


def _require_something_to_compare(sources: Sequence[ReadSource], fields: Sequence[Field]) -> None:
    """A source that shares no field with another would quietly match nothing there."""
    used = [f for f in fields if not f.why_left_out and len(f.columns) >= min(len(sources), 2)]
    for source in sources:
        if not any(source.name in field.columns for field in used):
            advice = "; give alike columns one name" if len(sources) > 1 else ""
            raise UserError(
                f"{source.where}: found no column to match on among {source.column_names}{advice}"
            )


def _go_by_side(labels: Path, names: Sequence[str], encoding: str) -> bool:
    """Whether labels know two tables as left and right, and not by their names."""
    frame = read_numbered(labels, required=(), encoding=encoding)
    columns = [c for c in frame if column_key(c) in ("source", "leftsource", "rightsource")]
    named = {source.casefold() for column in columns for source in frame[column].unique()}
    return named <= set(SIDES) or named.isdisjoint(name.casefold() for name in names)
