"""Resolving into the database, step by step: plan → score_shards → finish → tidy.

The CLI and the DAG's tasks call the same steps, which share only the run's URL. That is named after
the tables, the model and the settings, so a run that crashed finds its finished shards again.
"""

import logging
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

import pandas as pd
from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.matching import Model, model_digest
from er_core.records import Dataset, Tables
from er_core.resolving.clustering import check_rules
from er_core.resolving.guards import check_shrink
from er_core.store import entities, jobs, models, resolutions
from er_core.workflows import artifacts
from er_core.workflows.publishing import Result, publish
from er_core.workflows.rescoring import apply_settings
from er_core.workflows.resolution import Summary, block, context_for, score_rows
from er_core.workflows.runs import digest_of
from er_core.workflows.scoring import fit_to
from er_core.workflows.serving import Scorers, open_model
from er_core.workflows.snapshots import Engines, current_tables

log = logging.getLogger(__name__)


def plan(
    engine: Engine,
    job: Job,
    artifact_url: str,
    *,
    model_folder: Path | None = None,
    force: bool = False,
    engines: Engines = None,
) -> str:
    """Freeze the tables with the stream's changes, block them, and return the run's URL."""
    apply_settings(engine, job, Scorers(engine, job, engines))
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        moment = resolutions.now(connection, state.job_id)
        counts = entities.count_members(connection, state.job_id)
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
    model, tables = open_model(url), current_tables(engine, job, engines=engines)
    check_rules(job, tables)
    if not force:
        check_shrink(job, tables, counts)
    model = fit_to(model, tables)

    empty = pd.DataFrame()
    inputs = [Dataset(tables, empty, empty, empty).digest(), digest, job.stream.context]
    name = digest_of([*inputs, job.candidates, job.resolve.shards])[:20]
    run = f"{artifacts.absolute(artifact_url)}/{job.name}/resolves/{name}"
    if {"plan.json", "left.parquet"} <= set(artifacts.files_in(run)):
        log.info("The inputs are those of an unfinished run, whose scored shards will be kept")
        count = shard_count(run)
    else:
        count = len(shards := block(job, tables, model))
        for side, table in tables.sources.items():
            artifacts.write_bytes(f"{run}/{side}.parquet", table.to_parquet())
        for number, pairs in enumerate(shards):
            artifacts.write_frame(f"{run}/pairs-{number}.parquet", pairs)
    about = {"job": job.model_dump(mode="json"), "model": url, "fields": tables.fields}
    when = {"moment": moment, "set_id": serving.set_id if serving else None}
    artifacts.write_json(f"{run}/plan.json", about | when | {"shards": count})
    return run


def shard_count(run: str) -> int:
    """How many shards the run has."""
    return int(artifacts.read_json(f"{run}/plan.json")["shards"])


def score_shards(run: str, numbers: Iterable[int]) -> None:
    """Score those of these shards that aren't scored yet."""
    if not (due := [n for n in numbers if not artifacts.exists(f"{run}/scores-{n}.parquet")]):
        return
    planned, job, tables, model = _open(run)
    context = context_for(job, tables, model)
    for number in due:
        log.info("Scoring shard %d of %d", number + 1, planned["shards"])
        scored = score_rows(
            tables, model, artifacts.read_frame(f"{run}/pairs-{number}.parquet"), context
        )
        artifacts.write_frame(f"{run}/scores-{number}.parquet", scored)


def finish(engine: Engine, run: str, *, force: bool = False) -> Summary:
    """Cluster the scored shards, and publish the entities unless they are held back."""
    planned, job, tables, model = _open(run)
    shards = [artifacts.read_frame(f"{run}/scores-{n}.parquet") for n in range(planned["shards"])]
    moment = resolutions.Moment(*planned["moment"])
    result = Result(moment, tables, model, pd.concat(shards, ignore_index=True), planned["set_id"])
    return publish(engine, job, result, force=force)


def tidy(run: str) -> None:
    """Delete a published run's copy of the tables, and those of unfinished runs before it."""
    root = run.rpartition("/")[0]

    def read_at(url: str) -> float:
        if not artifacts.exists(f"{url}/plan.json"):
            return 0.0
        return datetime.fromisoformat(
            artifacts.read_json(f"{url}/plan.json")["moment"][0]
        ).timestamp()

    published = read_at(run)
    for name in artifacts.folders_in(root):
        if read_at(url := f"{root}/{name}") <= published:
            # The plan goes first, so that a kill leaves no run that looks whole.
            artifacts.remove(f"{url}/plan.json")
            artifacts.remove(url)


def resolve_to_database(
    engine: Engine,
    job: Job,
    artifact_url: str,
    *,
    model_folder: Path | None = None,
    force: bool = False,
    engines: Engines = None,
) -> Summary:
    """Every step, in this process."""
    run = plan(engine, job, artifact_url, model_folder=model_folder, force=force, engines=engines)
    score_shards(run, range(shard_count(run)))
    summary = finish(engine, run, force=force)
    tidy(run)
    return summary


def _open(run: str) -> tuple[dict[str, Any], Job, Tables, Model]:
    planned = artifacts.read_json(f"{run}/plan.json")
    job = Job.model_validate(planned["job"])
    left = artifacts.read_frame(f"{run}/left.parquet")
    right = left if job.dedupe else artifacts.read_frame(f"{run}/right.parquet")
    tables = Tables(left, right, tuple(planned["fields"]), job.dedupe)
    return planned, job, tables, fit_to(open_model(planned["model"]), tables)
