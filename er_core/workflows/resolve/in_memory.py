"""From whole tables to entities: block, score, cluster. Nothing here needs a database."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import pandas as pd

from er_core.errors import UserError
from er_core.job import Job, LabelFiles
from er_core.keys import for_display
from er_core.matching import Model
from er_core.output import replacing, write_frame
from er_core.records import Tables, read_table
from er_core.records.frames import MissingColumnError
from er_core.records.mapped import frame_aside
from er_core.records.writing import FORMATS, is_writable_format, write_table
from er_core.resolving.clustering import check_rules, find_entities
from er_core.resolving.golden import check_golden_rules, golden_records, study_columns
from er_core.resolving.guards import check_churn, check_shrink
from er_core.resolving.identity import (
    ENTITY_COLUMNS,
    KEY,
    Entities,
    beside,
    member_keys,
    no_entities,
    sorting,
)
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.resolve.candidates import scored_shards
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

_NOT_CSV = (".parquet", ".pq", ".jsonl", ".ndjson", ".json", ".xlsx", ".xlsm")


@dataclass(frozen=True)
class Summary:
    """What a run came to."""

    records: int
    entities: int
    merges: int
    splits: int
    churn: float
    hidden: int = 0
    """Rows that were left out because the stream has deleted their records."""

    @classmethod
    def of(cls, entities: Entities, *, hidden: int = 0) -> Self:
        merges = int((entities.changes["kind"] == "merge").sum())
        counts = len(entities.members), entities.members["entity_id"].nunique()
        return cls(*counts, merges, len(entities.changes) - merges, float(entities.churn), hidden)

    def __str__(self) -> str:
        return (
            f"{self.records:,} records in {self.entities:,} entities; "
            f"{self.merges:,} merges and {self.splits:,} splits"
        ) + f"; deletes hide {self.hidden:,} rows of the tables" * bool(self.hidden)


def resolve(
    job: Job,
    tables: Tables,
    model: Model,
    *,
    previous: pd.DataFrame | None = None,
    force: bool = False,
) -> Entities:
    """The entities of whole tables. `previous` (`source, id, entity_id`) hands on its ids.

    The job's answers outrank the model. Without `force`, a result that is too far from `previous`
    raises `HeldBackError`.
    """
    check_rules(job, tables)
    check_golden_rules(job, tables)
    if previous is not None and not force:
        check_shrink(job, tables, previous)
    bound = BoundModel.to_tables(model, job, tables)
    answers = all_answers(job)
    with scored_shards(bound) as scored:
        entities = find_entities(
            bound.tuned_job,
            bound.tables,
            scored,
            threshold=bound.threshold,
            answers=answers,
            previous=previous,
        )
    if not force:
        check_churn(job, entities)
    return entities


def resolve_to_file(
    job: Job,
    tables: Tables,
    model: Model,
    out: Path,
    *,
    previous: Path | None = None,
    golden: Path | None = None,
    force: bool = False,
) -> Summary:
    """Replace `out` with the entities, which keep the ids that it, or `previous`, has.

    Merges and splits are appended to a file beside it. `golden` gets the golden records.
    """
    check_csv(out, "entities")
    before = read_entities(out) if out.is_file() and out.stat().st_size else no_entities()
    if previous is not None:
        before = read_entities(previous)
    before = frame_aside(before.set_index("id")).reset_index()
    with replacing(out) as file:
        entities = resolve(job, tables, model, previous=before, force=force)
        shown = members_to_show(job, tables, entities.members)
        write_frame(file, shown)
        if golden:
            merged = golden_table(job, tables, entities.members)
            write_table(golden, list(merged.columns), [merged])
        if len(entities.changes) and (out.is_file() or (str(out) != "-" and not out.exists())):
            changes = entities.changes.assign(
                changed_at=datetime.now(UTC).isoformat("T", "seconds")
            )
            with out.with_suffix(".changes.csv").open("a", encoding="utf-8") as log_file:
                write_frame(log_file, changes, header=not log_file.tell())
    return Summary.of(entities)


def members_to_show(job: Job, tables: Tables, members: pd.DataFrame) -> pd.DataFrame:
    """The members, with their records' columns if the ids are made up and mean nothing to users."""
    if all(source.has_id_column for source in job.sources.values()):
        return members
    records = tables.records.loc[member_keys(members)].set_axis(members.index)
    return members.join(records.set_axis(beside(members.columns, records.columns), axis=1))


def golden_table(job: Job, tables: Tables, members: pd.DataFrame) -> pd.DataFrame:
    """`entity_id` and each field's value by the job's `golden` rules, for these members."""
    check_golden_rules(job, tables)
    rows = tables.keys.get_indexer(keys := member_keys(members))
    if len(unknown := keys[rows < 0]):
        raise UserError(f"no table has the entities' record {for_display(unknown.iloc[0])!r}")
    columns = study_columns(tables, job)
    merged = golden_records(tables.records.take(rows), members["entity_id"], job.golden, columns)
    return merged.values.set_axis(beside(["entity_id"], columns), axis=1).reset_index()


def check_csv(path: Path, what: str) -> None:
    """Refuse to write CSV into a file whose ending promises another format."""
    if path.suffix.lower() in _NOT_CSV:
        raise UserError(f"{path}: {what} are written as CSV; give the file that ending")


def check_output(job: Job, path: Path, *others: Path | None) -> None:
    """`check_unused` for a table that `write_table` writes."""
    if not is_writable_format(path):
        raise UserError(f"{path}: give the file the ending {FORMATS}")
    check_unused(job, path, *others)


def check_unused(job: Job, path: Path, *others: Path | None) -> None:
    """Refuse to write over one of the job's files, or over one of the `others`."""
    labels = job.labels.model_dump().values() if isinstance(job.labels, LabelFiles) else ()
    tables = (source.table for source in job.sources.values())
    for other in (*tables, job.labels, *labels, job.answers, *others):
        if isinstance(other, Path) and path.resolve().is_relative_to(other.resolve()):
            raise UserError(f"{path} would overwrite {other}, which the job uses; name another")


def read_entities(path: Path) -> pd.DataFrame:
    """`source, id, entity_id` from a file that `resolve_to_file` wrote."""
    try:
        members = read_table(path, required=ENTITY_COLUMNS)[ENTITY_COLUMNS]
    except MissingColumnError:
        raise UserError(
            f"{path} is not a file of entities (source,id,entity_id); move it, or name another"
        ) from None
    bad = members["entity_id"] == ""
    if sorting(members) is not None:  # In order, as it was written, no record can be there twice.
        bad |= members.duplicated(KEY)
    if bad.any():
        raise UserError(f"{path}: the id {members['id'][bad].iloc[0]!r} needs exactly one entity")
    return members
