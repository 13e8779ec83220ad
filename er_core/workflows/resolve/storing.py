"""Writing a run's records and scores in place of the stored ones. It needs the job's lock."""

import logging
from collections.abc import Mapping

import numpy as np
import pandas as pd
from sqlalchemy import Connection

from er_core.keys import SIDES, RecordKey
from er_core.records import PAIR, assign_groups
from er_core.records.overlay import hashed_row
from er_core.store import (
    answers,
    batches,
    erasure,
    jobs,
    models,
    records,
    rescoring,
    resolutions,
    scores,
    seen,
)
from er_core.store import entities as store
from er_core.store.jobs import JobState, ScoreSet, Settings
from er_core.store.layout import Layout
from er_core.store.models import Decision
from er_core.store.records import Record
from er_core.workflows.inputs.current import Inputs
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

_ENDS = list(SIDES)
_CHUNK_PAIRS = 20_000


def store_records(
    connection: Connection,
    serving: ScoreSet,
    inputs: Inputs,
    before: Mapping[RecordKey, Record],
    *,
    whole_tables: bool,
) -> list[RecordKey]:
    """Make the stored records those of the run. Return the ones whose values have changed.

    `before` are the streamed records as they are stored. Without `whole_tables`, only they change.
    """
    after, removed = {}, [key for key in before if key not in inputs.streamed]
    for key, record in inputs.streamed.items():
        values, row = inputs.changes[key], inputs.streamed_rows.get(key)
        if values is None and record.fields is not None:
            removed.append(key)
        elif whole_tables and row is not None and values == row:
            after[key] = Record(row, record.version, False, linked=True, row_key=record.row_key)
        else:
            # A column that is missing today is still compared with its last value when it is back.
            table_row = {} if row is None else (record.table_row or {}) | hashed_row(row)
            after[key] = record._replace(
                fields=values,
                table_row=table_row,
                in_table=whole_tables and row is not None and values is not None,
                linked=whole_tables or record.linked,
            )
    # A delete outlasts its source's absence from the job file.
    removed = [key for key in removed if before[key].fields is not None]
    records.write(connection, serving.job_id, after, before)
    records.remove(connection, serving.job_id, removed)
    changed = [key for key, record in after.items() if record.fields != before[key].fields]
    if whole_tables:
        synced = resolutions.sync_records(connection, serving.job_id, inputs.tables)
        changed += synced.changed
        removed += synced.removed
    else:  # No clustering follows, which would have left them out.
        store.remove(connection, serving.job_id, removed)
    seen.forget(connection, serving.job_id, removed)
    erasure.erase_pairs(connection, serving, removed)
    return changed


def store_scores(
    connection: Connection,
    state: JobState,
    bound: BoundModel,
    scored: pd.DataFrame | None,
    changed: list[RecordKey],
    promotion: Decision | None,
) -> tuple[ScoreSet, pd.DataFrame]:
    """Store the run's scores and layout. Return the set that now serves, and all its pairs.

    The pairs become the `scored` candidates and those that messages sent. With none scored, all
    the stored pairs stay.
    """
    assert state.serving
    entry, tables = batches.Entry("promotion" if promotion else "resolve"), bound.tables
    layout = _layout(bound, whole_tables=scored is not None)
    jobs.save_layout(connection, state.job_id, layout)
    into, pending = state.serving, state.pending
    if pending and (promotion or layout != state.layout):  # It was begun on other records.
        rescoring.abandon(connection, state.job_id)
        pending = None
    if promotion:
        version, settings = promotion.version, Settings.of(bound.job)
        into = rescoring.begin(
            connection, bound.job, version=version, threshold=bound.threshold, settings=settings
        )
        rescoring.flip(connection, into)
        models.log_decision(connection, state.job_id, promotion, state.serving.version)

    stored = tables.as_rows(store.all_scores(connection, state.serving))
    stored = stored.rename(columns={"score": "was"})
    if scored is None:
        pairs = stored.assign(score=np.nan)
    else:
        pairs = scored.merge(stored, how="outer", on=_ENDS, indicator="found")
        pairs["sent"] = pairs["sent"].eq(True)
        obsolete = (pairs["found"] == "right_only") & ~pairs["sent"]
        dropped = list(tables.as_keys(pairs.loc[obsolete, _ENDS]).itertuples(False, None))
        scores.remove(connection, into, dropped)
        if pending:
            rescoring.enqueue(connection, pending, dropped)
        pairs = pairs[~obsolete]

    outdated = tables.keys.isin(changed) | bool(promotion or layout != state.layout)
    stale = outdated[pairs["left"]] | outdated[pairs["right"]]
    if (unscored := stale & pairs["score"].isna()).any():
        pairs.loc[unscored, "score"] = bound.score_rows(pairs.loc[unscored, _ENDS])["score"]
    pairs["score"] = pairs["score"].fillna(pairs["was"])
    due = pairs.loc[stale | (pairs["score"] != pairs["was"]), [*_ENDS, "score", "sent"]]
    groups = assign_groups(into.settings.sensitive, tables.records)
    for start in range(0, len(due), _CHUNK_PAIRS):
        part = due[start : start + _CHUNK_PAIRS]
        part = part.assign(left_group=groups[part["left"]], right_group=groups[part["right"]])
        columns = tables.as_keys(part)[[*PAIR, "score", "sent", "left_group", "right_group"]]
        rows = list(zip(*(column.tolist() for _, column in columns.items()), strict=True))
        scores.write_grouped(connection, into, rows)
        if pending:
            rescoring.enqueue(connection, pending, [row[:2] for row in rows])

    affected = seen.check(connection, into.job_id, bound.fields).pairs
    answered = {*affected, *answers.matched_pairs(connection, into.job_id)}
    rescoring.obey_answers(connection, into, pending, answered, bound.job.pairing)

    entry.pairs, entry.rescored = len(pairs) - int(unscored.sum()), int(unscored.sum())
    batches.rank_and_log(connection, into, entry)
    return into, pairs[[*_ENDS, "score"]]


def _layout(bound: BoundModel, *, whole_tables: bool) -> Layout:
    model = bound.model
    layout = Layout.of(bound.job, model.fields, model.source_fields)
    whole = {"columns": dict(bound.tables.columns), "whole_tables": True} if whole_tables else {}
    return layout.model_copy(update={"spellings": model.spellings, **whole})
