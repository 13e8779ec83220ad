"""Putting a run's result in place of the old one, in one transaction."""

import logging
from dataclasses import asdict, dataclass, fields, replace
from functools import partial

import numpy as np
import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.matching import Model
from er_core.records.overlay import hashed_row
from er_core.records.values import select_fields
from er_core.resolving.clustering import find_entities
from er_core.resolving.guards import check_churn, check_shrink
from er_core.resolving.ranking import RecordKey
from er_core.store import batches, erasure, jobs, models, records, rescoring, resolutions, scores
from er_core.store import entities as store
from er_core.store.jobs import JobState, ScoreSet, Settings
from er_core.store.layout import Layout
from er_core.store.models import Decision
from er_core.store.records import Record
from er_core.workflows.entity_updates import all_answers, as_rows
from er_core.workflows.resolution import Summary, block, context_for, score_rows
from er_core.workflows.snapshots import Inputs, under_new_names

log = logging.getLogger(__name__)

_ENDS = ["left", "right"]
_CHUNK_PAIRS = 20_000
LATER_RUN = "a run that read the tables later has published, so this one won't"


@dataclass(frozen=True)
class Result:
    """A run's inputs, and their scored pairs as row numbers of `inputs.tables`."""

    inputs: Inputs
    model: Model
    scored: pd.DataFrame | None
    """None if the tables were read only for the sake of the records that the stream sent."""
    set_id: int | None
    """The scores that served when the run began. None to store entities and nothing else."""
    promotion: Decision | None = None
    """If given, `model` takes the serving one's place as the result is published."""


def publish(engine: Engine, job: Job, result: Result, *, force: bool = False) -> Summary | None:
    """Cluster and store a result, together with what has been streamed since. Safe to retry.

    The serving model's records and scores are stored too, for the stream to go on from.
    """
    read_at = result.inputs.read_at
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        if done := resolutions.published_from(connection, state.job_id, read_at):
            if not done["same"]:
                raise UserError(LATER_RUN)
            return Summary(*(done[figure.name] for figure in fields(Summary)))
        serving = None if result.set_id is None else state.serving
        if result.set_id != (serving.set_id if serving else None):
            raise UserError("another model began to serve during the run; run it again")

        stored = records.read_streamed(connection, state.job_id)
        streamed = under_new_names(job, state.layout, result.inputs.rows, stored)
        result = _caught_up(job, result, replace(result.inputs, streamed=streamed))
        tables, scored = result.inputs.tables, result.scored
        if scored is None:
            _store(connection, job, state, result, stored)
            return None

        previous = store.all_members(connection, state.job_id)
        if not force:
            check_shrink(job, tables, previous)
        if serving:
            serving, scored = _store(connection, job, state, result, stored)
            threshold = serving.threshold
        else:
            threshold = result.model.threshold(context=job.stream.context, rule=job.threshold)

        log.info("Clustering")
        entities = find_entities(
            job,
            tables,
            scored,
            threshold=threshold,
            answers=all_answers(connection, job),
            previous=previous,
            in_use=partial(store.ids_in_use, connection, state.job_id),
        )
        if not force:
            check_churn(job, entities)
        summary = Summary.of(entities, hidden=result.inputs.hidden)
        version = serving.version if serving else None
        store.replace(connection, state.job_id, version, previous, entities)
        figures = asdict(summary) | {"version": version, "pairs": len(scored), "forced": force}
        resolutions.log_published(connection, state.job_id, read_at, figures)
    return summary


def _caught_up(job: Job, result: Result, now: Inputs) -> Result:
    """The result with the records streamed since, blocked against rows that the stream missed."""
    then = result.inputs
    since = [
        key
        for key in then.changes.keys() | now.changes.keys()
        if then.changes.get(key, now.streamed_rows.get(key))
        != now.changes.get(key, then.streamed_rows.get(key))
    ]
    if not since or result.scored is None:
        return replace(result, inputs=now)

    log.info("Catching up with %d streamed records", len(since))
    around, rows = {}, {}
    for end in _ENDS:
        source = "left" if job.dedupe else end
        around[end] = sorted(record_id for side, record_id in since if side == source)
        ids = getattr(then.tables, end).index
        moved_to = getattr(now.tables, end).index.get_indexer(ids)
        rows[end] = np.where(ids.isin(around[end]), -1, moved_to)[result.scored[end]]
    unaffected = result.scored.assign(**rows)[(rows["left"] >= 0) & (rows["right"] >= 0)]
    pairs = pd.concat(block(job, now.tables, result.model, around=around))
    fresh = score_rows(now.tables, result.model, pairs, context_for(job, now.tables, result.model))
    return replace(result, inputs=now, scored=pd.concat([unaffected, fresh], ignore_index=True))


def _store(
    connection: Connection,
    job: Job,
    state: JobState,
    result: Result,
    streamed: dict[RecordKey, Record],
) -> tuple[ScoreSet, pd.DataFrame]:
    """Store the records and scores. Return the set that now serves, and all its pairs."""
    log.info("Storing records and scores")
    assert state.serving
    entry = batches.Entry("promotion" if result.promotion else "resolve")
    changed = _store_records(connection, job, state.job_id, result, streamed)
    whole = result.scored is not None
    layout = Layout.of(job, result.model.fields, spellings=result.model.spellings)
    if whole:
        columns = {side: tuple(table) for side, table in result.inputs.rows.sources.items()}
        layout = layout.model_copy(update={"columns": columns, "whole_tables": True})
    jobs.save_layout(connection, state.job_id, layout)

    into, pending = state.serving, state.pending
    if pending and layout != state.layout:  # It was begun on records that are no more.
        rescoring.abandon(connection, state.job_id)
        pending = None
    if result.promotion:
        into = rescoring.begin(
            connection,
            job,
            version=result.promotion.version,
            threshold=result.model.threshold(context=job.stream.context, rule=job.threshold),
            settings=Settings.of(job),
        )
        rescoring.flip(connection, into)
        models.log_decision(connection, state.job_id, result.promotion, state.serving.version)
        pending = None

    tables = result.inputs.tables
    stored = store.all_scores(connection, state.serving)
    stored = as_rows(tables, stored).rename(columns={"score": "was"}).join(stored["sent"])
    if result.scored is None:
        pairs = stored.assign(score=np.nan)
    else:
        pairs = result.scored.merge(stored, how="outer", on=_ENDS, indicator="found")
        pairs["sent"] = pairs["sent"].eq(True)
        obsolete = (pairs["found"] == "right_only") & ~pairs["sent"]
        ids = (getattr(tables, end).index.take(pairs.loc[obsolete, end]).tolist() for end in _ENDS)
        scores.remove(connection, into, dropped := list(zip(*ids, strict=True)))
        if pending:
            rescoring.enqueue(connection, pending, dropped)
        pairs = pairs[~obsolete]

    stale = np.full(len(pairs), bool(result.promotion) or layout != state.layout)
    for end, source in zip(_ENDS, ("left", into.right_source), strict=True):
        own = [record_id for side, record_id in changed if side == source]
        stale |= getattr(tables, end).index.isin(own)[pairs[end]]
    if (unscored := stale & pairs["score"].isna()).any():
        context = context_for(job, tables, result.model)
        again = score_rows(tables, result.model, pairs.loc[unscored, _ENDS], context)
        pairs.loc[unscored, "score"] = again["score"]
    pairs["score"] = pairs["score"].fillna(pairs["was"])
    _store_scores(
        connection, into, pending, result, pairs[stale | (pairs["score"] != pairs["was"])]
    )

    entry.pairs, entry.rescored = len(pairs) - int(unscored.sum()), int(unscored.sum())
    batches.rank_and_log(connection, into, entry)
    return into, pairs[[*_ENDS, "score"]]


def _store_records(
    connection: Connection, job: Job, job_id: int, result: Result, before: dict[RecordKey, Record]
) -> list[RecordKey]:
    """Make the stored records those of the run. Return the ones whose values have changed."""
    inputs, whole = result.inputs, result.scored is not None
    after, removed = {}, []
    for key, record in inputs.streamed.items():
        values, row = inputs.changes[key], inputs.streamed_rows.get(key)
        if values is None and record.fields is not None:
            removed.append(key)
        elif whole and row is not None and values == row:
            after[key] = Record(row, record.version, False, linked=True, row_key=record.row_key)
        else:
            # A column that is missing today is still compared with its last value when it is back.
            table_row = {} if row is None else (record.table_row or {}) | hashed_row(row)
            after[key] = record._replace(
                fields=values,
                table_row=table_row,
                in_table=whole and row is not None and values is not None,
                linked=whole or record.linked,
            )
    records.write(connection, job_id, after, before)
    records.remove(connection, job_id, removed)
    changed = [key for key, record in after.items() if record.fields != before[key].fields]
    for side, table in inputs.tables.sources.items() if whole else ():
        synced = resolutions.sync_records(connection, job_id, side, table)
        changed += synced.changed
        removed += synced.removed
    erasure.erase_pairs(connection, job_id, job.dedupe, removed)
    return changed


def _store_scores(
    connection: Connection,
    into: ScoreSet,
    pending: ScoreSet | None,
    result: Result,
    pairs: pd.DataFrame,
) -> None:
    rules = into.settings.sensitive
    columns = rules.columns if rules else ()
    # Of the records' values, storing a score needs only those that decide its group.
    frames = [select_fields(getattr(result.inputs.tables, end), columns) for end in _ENDS]
    for start in range(0, len(pairs), _CHUNK_PAIRS):
        part = pairs[start : start + _CHUNK_PAIRS]
        ends = [frame.take(part[end]) for frame, end in zip(frames, _ENDS, strict=True)]
        values = (
            [dict(zip(columns, row, strict=True)) for row in end.to_numpy().tolist()]
            for end in ends
        )
        ids = [end.index.tolist() for end in ends]
        written = list(map(scores.Pair, *ids, *values, part["sent"].tolist()))
        scores.write(connection, into, written, part["score"].tolist())
        if pending:
            rescoring.enqueue(connection, pending, [pair[:2] for pair in written])
