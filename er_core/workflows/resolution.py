"""From whole tables to entities: block, score, cluster. Nothing here needs a database."""

import logging
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import scipy.sparse as sp
from scipy.sparse.csgraph import reverse_cuthill_mckee

from er_core.blocking.candidates import Around, candidate_rows
from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job
from er_core.matching import Context, Model
from er_core.records import Tables, read_table
from er_core.records.frames import MissingColumnError
from er_core.records.output import replacing
from er_core.resolving.clustering import check_rules, find_entities
from er_core.resolving.guards import check_churn, check_shrink
from er_core.resolving.identity import ENTITY_COLUMNS, KEY, Entities, no_entities
from er_core.workflows.answers import file_answers
from er_core.workflows.scoring import fit_to, scores_in_parts

log = logging.getLogger(__name__)

_MIN_SHARD_PAIRS = 1000
# Many, since `block` has put them in an order in which they name few records.
_PAIRS_IN_A_PART = 250_000
_NEAREST = 2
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


def block(
    job: Job, tables: Tables, model: Model, *, around: Around | None = None
) -> list[pd.DataFrame]:
    """The candidate pairs as the row numbers `left` and `right`, in shards.

    Alike records come together, so that a matcher prepares each record about once.
    """
    used = set(map(column_key, model.fields))
    tables = replace(tables, fields=tuple(c for c in tables.left if column_key(c) in used))
    pairs = candidate_rows(tables, job.candidates, around=around)
    log.info("Blocking found %s pairs", f"{len(pairs):,}")
    near = pairs[pairs["rank"] <= _NEAREST]
    offset = 0 if tables.dedupe else len(tables.left)
    size = offset + len(tables.right)
    graph = sp.csr_array(
        (np.ones(len(near), bool), (near["left"], near["right"] + offset)), (size, size)
    )
    place = np.argsort(reverse_cuthill_mckee(graph)).astype(np.int32)
    order = np.argsort(np.minimum(place[pairs["left"]], place[pairs["right"] + offset]))
    # A matcher that reads a record's candidates together must get them all at once.
    count = 1 if model.reads_sets else min(job.resolve.shards, len(pairs) // _MIN_SHARD_PAIRS + 1)
    rows = pairs[["left", "right"]]
    return [rows.take(part).reset_index(drop=True) for part in np.array_split(order, count)]


def context_for(job: Job, tables: Tables, model: Model) -> Context | None:
    """The context to score with. Entities and the stream share one set of scores, so one head."""
    if job.stream.context and not model.has_context:
        raise UserError("`stream.context` is on, but the model was trained without context")
    return model.context(tables) if job.stream.context else None


def score_rows(
    tables: Tables, model: Model, pairs: pd.DataFrame, context: Context | None
) -> pd.DataFrame:
    """`pairs` with their `score`."""
    rows = pairs["left"].to_numpy(), pairs["right"].to_numpy()
    parts = [
        scores for _, scores in scores_in_parts(model, tables, rows, context, _PAIRS_IN_A_PART)
    ]
    return pairs.assign(score=np.concatenate(parts))


def score_candidates(job: Job, tables: Tables, model: Model) -> pd.DataFrame:
    """Block and score in this process."""
    context = context_for(job, tables, model)
    shards = block(job, tables, model)
    for number, pairs in enumerate(shards):
        log.info("Scoring shard %d of %d", number + 1, len(shards))
        shards[number] = score_rows(tables, model, pairs, context)
    return pd.concat(shards, ignore_index=True)


def resolve(
    job: Job,
    tables: Tables,
    model: Model,
    *,
    previous: pd.DataFrame | None = None,
    answers: pd.DataFrame | None = None,
    force: bool = False,
) -> Entities:
    """The entities of whole tables. `previous` (`source, id, entity_id`) hands on its ids.

    Without `force`, a result that is too far from `previous` raises `HeldBackError`.
    """
    check_rules(job, tables)
    if previous is not None and not force:
        check_shrink(job, tables, previous)
    model = fit_to(model, tables)
    scored = score_candidates(job, tables, model)
    threshold = model.threshold(context=job.stream.context, rule=job.threshold)
    entities = find_entities(
        job, tables, scored, threshold=threshold, answers=answers, previous=previous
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
    force: bool = False,
) -> Summary:
    """Replace `out` with the entities, which keep the ids that it, or `previous`, has.

    Merges and splits are appended to a file beside it.
    """
    if out.suffix.lower() in _NOT_CSV:
        raise UserError(f"{out}: entities are written as CSV; give the file that ending")
    before = _read_entities(out) if out.is_file() and out.stat().st_size else no_entities()
    if previous is not None:
        before = _read_entities(previous)
    with replacing(out) as file:
        entities = resolve(
            job, tables, model, previous=before, answers=file_answers(job), force=force
        )
        members_to_show(job, tables, entities.members).to_csv(
            file, index=False, lineterminator="\n"
        )
        if len(entities.changes) and (out.is_file() or (str(out) != "-" and not out.exists())):
            changes = entities.changes.assign(
                changed_at=datetime.now(UTC).isoformat("T", "seconds")
            )
            with out.with_suffix(".changes.csv").open("a", encoding="utf-8") as log_file:
                changes.to_csv(
                    log_file, index=False, header=not log_file.tell(), lineterminator="\n"
                )
    return Summary.of(entities)


def members_to_show(job: Job, tables: Tables, members: pd.DataFrame) -> pd.DataFrame:
    """The members, with their records' columns if the ids are made up and mean nothing to users."""
    if job.has_id_column:
        return members
    records = pd.concat(tables.sources, names=KEY).fillna("")
    taken = set(map(column_key, members.columns))
    records = records.rename(columns=lambda c: f"record {c}" if column_key(c) in taken else c)
    return members.join(records, on=KEY)


def _read_entities(path: Path) -> pd.DataFrame:
    try:
        members = read_table(path, required=ENTITY_COLUMNS)[ENTITY_COLUMNS]
    except MissingColumnError:
        raise UserError(
            f"{path} is not a file of entities (source,id,entity_id); move it, or name another"
        ) from None
    if (bad := members.duplicated(KEY) | (members["entity_id"] == "")).any():
        raise UserError(f"{path}: the id {members['id'][bad].iloc[0]!r} needs exactly one entity")
    return members
