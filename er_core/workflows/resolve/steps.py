"""Resolving into the database, step by step: block → search → shards → score → cluster → tidy.

The DAG's tasks call these steps, which share only the run's URL. One process does the same work
without a copy of the tables.
"""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.matching import model_digest
from er_core.records.ids import rows_among
from er_core.records.mapped import set_aside
from er_core.resolving.clustering import check_rules
from er_core.resolving.components import Scored
from er_core.resolving.golden import check_golden_rules
from er_core.resolving.guards import SupersededError, check_shrink
from er_core.resolving.identity import member_keys
from er_core.store import entities, jobs, models, resolutions
from er_core.workflows import artifacts
from er_core.workflows.inputs.current import Engines, read_inputs
from er_core.workflows.resolve import frozen, nightly
from er_core.workflows.resolve.candidates import Candidates, score_candidates
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.resolve.nightly import Changes
from er_core.workflows.resolve.other_runs import (
    index_or_take_over,
    is_superseded,
    run_url,
    shards_digest,
)
from er_core.workflows.resolve.publishing import publish
from er_core.workflows.resolve.runs import Run
from er_core.workflows.retention import apply_retention, dated_folders
from er_core.workflows.serving import drift
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import ModelCache, open_model
from er_core.workflows.serving.rescoring import apply_settings

log = logging.getLogger(__name__)


def is_due(engine: Engine, job: Job, *, promoted: bool) -> bool:
    """Whether a training run should go on to resolve.

    One that `promoted` nothing does so only if a person has changed the model since the last one.
    """
    with engine.connect() as connection:
        state = jobs.read_state(connection, job)
        if state.serving is None or not entities.exist(connection, state.job_id):
            return False
        last = resolutions.last_version(connection, state.job_id)
    return promoted or last not in (None, state.serving.version)


def block(
    engine: Engine,
    job: Job,
    artifact_url: str,
    *,
    model_folder: Path | None = None,
    force: bool = False,
    full: bool = False,
    engines: Engines = None,
    index_only: bool = False,
) -> str:
    """Freeze the tables with the stream's changes, block them, and return the run's URL.

    `index_only` leaves the rest of blocking to `search` and `shards`. Unless the run is `full`,
    few changes leave nothing to block or score here, and `cluster` resolves around them.
    """
    run, read, changes = _begin(engine, job, artifact_url, model_folder, force, full, engines)
    try:
        if changes:
            Candidates(run).leave_empty()
        else:
            index_or_take_over(run, read.bound)
        frozen.freeze(run, read.inputs, read.bound)
        if not index_only:
            Candidates(run).finish_blocking()
    except Exception:
        tidy(run)  # Nobody else has its URL.
        raise
    return run


def search(run: str, parts: Iterable[int]) -> None:
    """Find the candidates of those of these parts of the tables that aren't searched yet."""
    _plan(run)
    Candidates(run).search(parts)


def shards(run: str) -> int:
    """Put the candidates of all parts into shards, and return how many there are."""
    _plan(run)
    Candidates(run).cut()
    return shard_count(run)


def shard_count(run: str) -> int:
    """How many shards the run has."""
    return len(Candidates(run).pairs)


def score(run: str, numbers: Iterable[int]) -> None:
    """Score those of these shards that aren't scored yet."""
    planned, candidates = _plan(run), Candidates(run)
    if due := candidates.scored.missing(numbers):
        with frozen.shard_scorer(run, _bound(planned)) as score_rows:
            candidates.score(score_rows, due)


def cluster(engine: Engine, run: str, *, force: bool = False) -> Summary:
    """Cluster the scored shards, and publish the entities unless they are held back."""
    bound = _bound(planned := _plan(run))
    inputs = frozen.frozen_inputs(run, bound.job, planned["read_at"])
    bound = bound.with_tables(inputs.tables)
    read = Run(inputs, bound, planned["set_id"], planned["artifact_url"], force=force)
    if planned["digest"]:
        return _publish(engine, run, read, None, lambda: Candidates(run).scored)
    # Should a full run have come due since `block`, it is done here.
    changes = nightly.few_changes(engine, read)
    return _publish(engine, run, read, changes, lambda: [score_candidates(bound)])


def tidy(run: str) -> None:
    """Delete a run's copy of the tables, however the run ended.

    If it published, the rest of it goes too, and so do the runs that read the tables before it.
    """
    if not artifacts.exists(f"{run}/published.json"):
        # Without a plan, it has only what a task wrote after a later run had tidied it away.
        artifacts.remove(f"{run}/tables" if artifacts.exists(f"{run}/plan.json") else run)
        return
    folders = dated_folders(run.rpartition("/")[0])
    for url, read_at in folders.items():
        if url == run or read_at < folders[run]:
            artifacts.remove(url)


def resolve_to_database(
    engine: Engine,
    job: Job,
    artifact_url: str,
    *,
    model_folder: Path | None = None,
    force: bool = False,
    full: bool = False,
    engines: Engines = None,
) -> Summary:
    """Every step, in this process."""
    run, read, changes = _begin(engine, job, artifact_url, model_folder, force, full, engines)
    try:
        return _publish(engine, run, read, changes, partial(_block_and_score, run, read.bound))
    except (UserError, OSError):
        if is_superseded(engine, job, run):
            raise SupersededError from None
        raise
    finally:
        tidy(run)


def _begin(
    engine: Engine,
    job: Job,
    artifact_url: str,
    model_folder: Path | None,
    force: bool,
    full: bool,
    engines: Engines,
) -> tuple[str, Run, Changes | None]:
    """Read and check the inputs, and write the plan of a new run. A full one has no `Changes`."""
    apply_retention(engine, job, artifact_url)
    apply_settings(engine, job, ModelCache(engine, job, engines))
    with engine.begin() as connection:
        state = jobs.read_state(connection, job)
        serving = state.serving
        digest = (
            models.find(connection, job.name, serving.version).model_digest if serving else None
        )
    if model_folder is not None and (own := model_digest(model_folder)) != digest:
        log.info("%s is not the serving model, so only its entities are stored", model_folder)
        url, digest, serving = str(model_folder.absolute()), own, None
    elif serving:
        url = serving.url
    else:
        raise UserError(
            f"no model serves {job.name!r}: run `er train`, and `er promote` if need be"
        )

    model, (inputs, _) = open_model(url), read_inputs(engine, job, engines=engines)
    inputs = replace(inputs, rows=set_aside(inputs.rows))
    tables = inputs.tables
    check_rules(job, tables)
    check_golden_rules(job, tables)
    bound = BoundModel.to_tables(model, job, tables)
    set_id, artifact_url = serving.set_id if serving else None, artifacts.absolute(artifact_url)
    read = Run(inputs, bound, set_id, artifact_url, force=force)
    changes = None if full else nightly.few_changes(engine, read)
    if not (force or changes):
        with engine.connect() as connection:
            members = entities.all_members(connection, state.job_id)
        deleted = [key for key, record in inputs.streamed.items() if record.fields is None]
        stays = rows_among(pd.Index(deleted, dtype="str"), member_keys(members)) < 0
        check_shrink(job, tables, members[stays])

    run = run_url(artifact_url, job, inputs.read_at)
    plan = {
        "job": job.model_dump(mode="json"),
        "model": url,
        "spellings": bound.model.spellings,
        "read_at": inputs.read_at,
        "set_id": set_id,
        "artifact_url": artifact_url,
        "digest": None if changes else shards_digest(bound, digest),
    }
    artifacts.write_json(f"{run}/plan.json", plan)
    return run, read, changes


def _block_and_score(run: str, bound: BoundModel) -> Scored:
    candidates = Candidates(run)
    index_or_take_over(run, bound)
    candidates.finish_blocking()
    candidates.finish_scoring(bound)
    return candidates.scored


def _publish(
    engine: Engine, run: str, read: Run, changes: Changes | None, score: Callable[[], Scored]
) -> Summary:
    def score_and_check() -> Scored:
        # Before clustering, since drift may be why a result is held back.
        drift.check_resolved_tables(engine, read.bound, scored := score(), read.set_id)
        return scored

    if changes and (summary := nightly.publish_changes(engine, read, changes)):
        drift.check_resolved_tables(engine, read.bound, None, read.set_id)
    else:
        summary = publish(engine, read, score_and_check)
    artifacts.write_json(f"{run}/published.json", time.time())
    return summary


def _plan(run: str) -> dict[str, Any]:
    if not artifacts.exists(f"{run}/plan.json"):
        raise UserError(f"{run} is gone: it has published or expired, or {SupersededError()}")
    if not frozen.is_frozen(run):
        raise UserError("the run has ended; start a new one, which keeps its scored shards")
    return dict(artifacts.read_json(f"{run}/plan.json"))


def _bound(planned: dict[str, Any]) -> BoundModel:
    job = Job.model_validate(planned["job"])
    return BoundModel.to_spellings(open_model(planned["model"]), job, planned["spellings"])
