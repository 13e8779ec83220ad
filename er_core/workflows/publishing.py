"""Putting a run's result in place of the old one, in one transaction."""

import logging
from dataclasses import asdict, dataclass, fields, replace
from functools import partial

import numpy as np
import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.job import Job, Side
from er_core.matching import Model
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.resolving.clustering import find_entities
from er_core.resolving.guards import check_churn, check_shrink
from er_core.store import batches, erasure, jobs, rescoring, resolutions, scores
from er_core.store import entities as store
from er_core.store.jobs import JobState, ScoreSet
from er_core.store.resolutions import Moment
from er_core.workflows.entity_updates import all_answers, as_rows
from er_core.workflows.resolution import Summary, block, context_for, score_rows
from er_core.workflows.serving import as_frame

log = logging.getLogger(__name__)

_ENDS = ["left", "right"]
_CHUNK_PAIRS = 20_000


@dataclass(frozen=True)
class Result:
    """The tables as they were at `moment`, and their scored pairs as row numbers."""

    moment: Moment
    tables: Tables
    model: Model
    scored: pd.DataFrame
    set_id: int | None
    """The serving scores that these belong with. None for a model that wasn't serving."""


def publish(engine: Engine, job: Job, result: Result, *, force: bool = False) -> Summary:
    """Cluster and store a result, together with what has been streamed since. Safe to retry.

    The serving model's records and scores are stored too, for the stream to go on from.
    """
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        if done := resolutions.published_from(connection, state.job_id, result.moment):
            if not done["same"]:
                raise UserError("a run that read the tables later has published, so this one won't")
            return Summary(*(done[figure.name] for figure in fields(Summary)))
        serving = None if result.set_id is None else state.serving
        if result.set_id != (serving.set_id if serving else None):
            raise UserError("another model began to serve during the run; resolve again")
        previous = store.all_members(connection, state.job_id)
        tables, scored = _caught_up(connection, job, state.job_id, result)
        if not force:
            check_shrink(job, tables, previous["source"].value_counts().to_dict())
        if serving:
            threshold = serving.threshold
            scored = _store(
                connection, job, state, serving, replace(result, tables=tables, scored=scored)
            )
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
        summary, version = Summary.of(entities), serving.version if serving else None
        store.replace(connection, state.job_id, version, previous, entities)
        figures = asdict(summary) | {"version": version, "pairs": len(scored), "forced": force}
        resolutions.log_published(connection, state.job_id, result.moment, figures)
    return summary


def _caught_up(
    connection: Connection, job: Job, job_id: int, result: Result
) -> tuple[Tables, pd.DataFrame]:
    """The result with the records streamed since, blocked against rows that the stream missed."""
    then = result.tables
    streamed = {
        side: resolutions.streamed_since(connection, job_id, side, result.moment)
        for side in then.sources
    }
    if not any(streamed.values()):
        return then, result.scored
    log.info("Catching up with %d streamed records", sum(map(len, streamed.values())))
    frames: dict[Side, pd.DataFrame] = {}
    moved_to = {}
    for side, table in then.sources.items():
        living = {key: values for key, values in streamed[side].items() if values is not None}
        new = as_frame(list(living.values()), table.columns).set_axis(pd.Index(living, dtype="str"))
        kept = ~table.index.isin(streamed[side])
        frames[side] = pd.concat([table[kept], new])
        moved_to[side] = np.where(kept, np.cumsum(kept) - 1, -1)
    other: Side = "left" if then.dedupe else "right"
    tables = replace(then, left=frames["left"], right=frames[other])
    left, right = moved_to["left"][result.scored["left"]], moved_to[other][result.scored["right"]]
    unaffected = result.scored.assign(left=left, right=right)[(left >= 0) & (right >= 0)]
    around = {"left": streamed["left"], "right": streamed[other]}
    pairs = pd.concat(block(job, tables, result.model, around=around))
    fresh = score_rows(tables, result.model, pairs, context_for(job, tables, result.model))
    return tables, pd.concat([unaffected, fresh], ignore_index=True)


def _store(
    connection: Connection, job: Job, state: JobState, serving: ScoreSet, result: Result
) -> pd.DataFrame:
    """Store the records and scores. Return them with the pairs that were stored already."""
    entry, tables = batches.Entry("resolve"), result.tables
    log.info("Storing records and scores")
    changed = {}
    for side, table in tables.sources.items():
        synced = resolutions.sync_records(connection, state.job_id, side, table, result.moment)
        erasure.erase_pairs(connection, state.job_id, job.dedupe, synced.removed)
        changed[side] = table.index.isin([record_id for _, record_id in synced.changed])

    stored = as_rows(tables, store.all_scores(connection, serving)).rename(columns={"score": "was"})
    pairs = result.scored.merge(stored, how="outer", on=_ENDS)
    stale = changed["left"][pairs["left"]] | changed[serving.right_source][pairs["right"]]
    if (unscored := stale & pairs["score"].isna()).any():
        context = context_for(job, tables, result.model)
        again = score_rows(tables, result.model, pairs.loc[unscored, _ENDS], context)
        pairs.loc[unscored, "score"] = again["score"]
    pairs["score"] = pairs["score"].fillna(pairs["was"])

    due = pairs[stale | (pairs["score"] != pairs["was"])]
    rules = serving.settings.sensitive
    columns = rules.columns if rules else ()
    for start in range(0, len(due), _CHUNK_PAIRS):
        part = due[start : start + _CHUNK_PAIRS]
        # Of the records' values, storing a score needs only those that decide its group.
        ends = [select_fields(getattr(tables, s), columns).take(part[s]) for s in _ENDS]
        values = (
            [dict(zip(columns, row, strict=True)) for row in end.to_numpy().tolist()]
            for end in ends
        )
        written = list(map(scores.Pair, *(end.index.tolist() for end in ends), *values))
        scores.write(connection, serving, written, part["score"].tolist())
        if state.pending:
            rescoring.enqueue(connection, state.pending, written)
    entry.pairs, entry.rescored = len(result.scored), int(unscored.sum())
    batches.finish(connection, serving, entry)
    return pairs[[*_ENDS, "score"]]
