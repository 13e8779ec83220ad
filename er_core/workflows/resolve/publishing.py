"""Putting a run's result in place of the old one, in one transaction."""

import logging
from dataclasses import asdict, dataclass, fields, replace
from functools import partial

import numpy as np
import pandas as pd
from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import source_of
from er_core.records import Tables
from er_core.resolving.clustering import find_entities
from er_core.resolving.components import Scored
from er_core.resolving.guards import SupersededError, check_churn, check_shrink, check_sources
from er_core.store import entities as store
from er_core.store import golden, golden_settings, jobs, pins, records, resolutions
from er_core.store.layout import Layout
from er_core.store.models import Decision
from er_core.workflows.inputs.answers import Bonds
from er_core.workflows.inputs.current import Inputs, under_new_names
from er_core.workflows.resolve.candidates import score_candidates
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.resolve.storing import store_records, store_scores
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Result:
    """A run's inputs, and their scored pairs as row numbers of `inputs.tables`."""

    inputs: Inputs
    bound: BoundModel
    scored: Scored | None
    """None if the tables were read only for the sake of the records that the stream sent."""
    set_id: int | None
    """The scores that served when the run began. None to store entities and nothing else."""
    promotion: Decision | None = None
    """If given, the model takes the serving one's place as the result is published."""


def publish(engine: Engine, result: Result, *, force: bool = False) -> Summary | None:
    """Cluster and store a result, together with what has been streamed since. Safe to retry.

    The serving model's records and scores are stored too, for the stream to go on from.
    """
    job, read_at = result.bound.job, result.inputs.read_at
    with engine.begin() as connection:
        state = jobs.lock(connection, job, add=result.set_id is None)
        if done := resolutions.published_from(connection, state.job_id, read_at):
            if not done["same"]:
                raise SupersededError
            return Summary(*(done[figure.name] for figure in fields(Summary)))
        serving = None if result.set_id is None else state.serving
        if result.set_id != (serving.set_id if serving else None):
            raise UserError("another model began to serve during the run; run it again")

        stored = records.read_streamed(connection, state.job_id)
        streamed = under_new_names(job, state.layout, result.inputs.rows, stored)
        result = _caught_up(result, replace(result.inputs, streamed=streamed))
        bound, whole = result.bound, result.scored is not None
        scored = None if result.scored is None else pd.concat(result.scored, ignore_index=True)
        previous = store.all_members(connection, state.job_id)
        if serving and not force:  # Records that came in pairs may have no entities to be missed.
            check_sources(job, (source_of(key) for key, r in stored.items() if r.fields))
        if whole and not force:
            check_shrink(job, bound.tables, previous)
        golden_settings.save(connection, state.job_id, job, read_at)
        pins.rename_fields(connection, state.job_id, _renamed(job, state.layout, bound.tables))
        if serving:
            log.info("Storing records and scores")
            changed = store_records(connection, serving, result.inputs, stored, whole_tables=whole)
            serving, scored = store_scores(
                connection, state, bound, scored, changed, result.promotion
            )
        if scored is None or not whole:
            golden.refresh_all(connection, state.job_id)
            return None

        log.info("Clustering")
        entities = find_entities(
            bound.tuned_job,
            bound.tables,
            scored,
            threshold=serving.threshold if serving else bound.threshold,
            answers=Bonds(job, connection).of(),
            previous=previous,
            in_use=partial(store.ids_in_use, connection, state.job_id),
        )
        if not force:
            check_churn(job, entities)
        summary = Summary.of(entities, hidden=result.inputs.hidden)
        version = serving.version if serving else None
        store.replace(
            connection, state.job_id, version, previous, entities, whole=(job, bound.tables)
        )
        figures = asdict(summary) | {"version": version, "pairs": len(scored), "forced": force}
        resolutions.log_published(connection, state.job_id, read_at, figures)
    return summary


def _renamed(job: Job, stored: Layout, tables: Tables) -> dict[str, str]:
    """The new name of each stored column that no table has any longer."""
    by_source = (stored.renamed(job, source, own) for source, own in tables.columns.items())
    return {
        old: new for names in by_source for old, new in names.items() if old not in tables.records
    }


def _caught_up(result: Result, now: Inputs) -> Result:
    """The result with the records streamed since, blocked against rows that the stream missed."""
    then = result.inputs
    since = [
        key
        for key in then.changes.keys() | now.changes.keys()
        if then.changes.get(key, now.streamed_rows.get(key))
        != now.changes.get(key, then.streamed_rows.get(key))
    ]
    if not since and now.tables.keys.equals(then.tables.keys):
        return replace(result, inputs=now)
    bound = result.bound.with_tables(now.tables)
    if result.scored is None:
        return replace(result, inputs=now, bound=bound)

    log.info("Catching up with %d streamed records", len(since))
    keys = then.tables.keys
    moved_to = np.where(keys.isin(since), -1, now.tables.keys.get_indexer(keys))
    then_scored = pd.concat(result.scored, ignore_index=True)
    left, right = moved_to[then_scored["left"]], moved_to[then_scored["right"]]
    unaffected = then_scored.assign(left=left, right=right)[(left >= 0) & (right >= 0)]
    scored = [unaffected, score_candidates(bound, around=since)]
    return replace(result, inputs=now, bound=bound, scored=scored)
