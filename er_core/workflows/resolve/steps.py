"""Resolving into the database, step by step: block → score → cluster → tidy.

The CLI and the DAG's tasks call the same steps, which share only the run's URL. A run takes over
the scored shards of an unfinished one that had the same tables, model and settings.
"""

import hashlib
import logging
import time
import uuid
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

import pandas as pd
from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.matching import model_digest
from er_core.records import Tables
from er_core.resolving.clustering import check_rules
from er_core.resolving.golden import check_golden_rules
from er_core.resolving.guards import SupersededError, check_shrink
from er_core.resolving.identity import member_keys
from er_core.store import entities, jobs, models, resolutions
from er_core.store.records import Record
from er_core.workflows import artifacts
from er_core.workflows.inputs.current import Engines, Inputs, read_inputs
from er_core.workflows.resolve.candidates import candidate_shards
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.resolve.publishing import Result, publish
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
    engines: Engines = None,
) -> str:
    """Freeze the tables with the stream's changes, block them, and return the run's URL."""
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
    tables = inputs.tables
    check_rules(job, tables)
    check_golden_rules(job, tables)
    if not force:
        with engine.connect() as connection:
            members = entities.all_members(connection, state.job_id)
        deleted = [key for key, record in inputs.streamed.items() if record.fields is None]
        check_shrink(job, tables, members[~member_keys(members).isin(deleted)])
    bound = BoundModel.to_tables(model, job, tables)

    root = artifacts.job_url(artifact_url, job.name, "resolves")
    microseconds = round(datetime.fromisoformat(inputs.read_at).timestamp() * 1e6)
    run = f"{root}/{microseconds}-{uuid.uuid4().hex[:8]}"
    same = _digest(bound, digest)
    if (count := _take_over_shards(root, run, same)) is None:
        count = len(shards := candidate_shards(bound))
        for number, pairs in enumerate(shards):
            artifacts.write_frame(f"{run}/pairs-{number}.parquet", pairs)
    about = {"job": job.model_dump(mode="json"), "model": url}
    when = {"read_at": inputs.read_at, "set_id": serving.set_id if serving else None}
    artifacts.write_json(f"{run}/plan.json", about | when | {"shards": count, "digest": same})
    artifacts.write_bytes(f"{run}/tables/records.parquet", inputs.rows.to_parquet())
    artifacts.write_json(f"{run}/tables/streamed.json", inputs.streamed)
    return run


def shard_count(run: str) -> int:
    """How many shards the run has."""
    return int(artifacts.read_json(f"{run}/plan.json")["shards"])


def score(run: str, numbers: Iterable[int]) -> None:
    """Score those of these shards that aren't scored yet."""
    if not (due := [n for n in numbers if not artifacts.exists(f"{run}/scores-{n}.parquet")]):
        return
    planned, _, bound = _open(run)
    for number in due:
        log.info("Scoring shard %d of %d", number + 1, planned["shards"])
        pairs = artifacts.read_frame(f"{run}/pairs-{number}.parquet")
        scored = bound.score_rows(pairs)
        artifacts.write_frame(f"{run}/scores-{number}.parquet", scored)


def cluster(engine: Engine, run: str, *, force: bool = False) -> Summary:
    """Cluster the scored shards, and publish the entities unless they are held back."""
    planned, inputs, bound = _open(run)
    scored = [artifacts.read_frame(f"{run}/scores-{n}.parquet") for n in range(planned["shards"])]
    # First, since drift may be why a result is held back.
    drift.check_resolved_tables(engine, bound, scored, planned["set_id"])
    summary = publish(engine, Result(inputs, bound, scored, planned["set_id"]), force=force)
    assert summary
    artifacts.write_json(f"{run}/published.json", time.time())
    return summary


def tidy(run: str) -> None:
    """Delete a run's copy of the tables, however the run ended.

    If it published, the rest of it goes too, and so do the runs that read the tables before it.
    """
    if not artifacts.exists(f"{run}/published.json"):
        artifacts.remove(f"{run}/tables")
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
    engines: Engines = None,
) -> Summary:
    """Every step, in this process."""
    run = block(engine, job, artifact_url, model_folder=model_folder, force=force, engines=engines)
    try:
        score(run, range(shard_count(run)))
        return cluster(engine, run, force=force)
    finally:
        tidy(run)


def _digest(bound: BoundModel, model_digest: str | None) -> str:
    """A hash of all that the shards depend on. They name records by row, so order counts."""
    tables, job = bound.tables, bound.tuned_job
    settings = [model_digest, bound.uses_context, job.candidates, sorted(tables.sources.within)]
    digest = hashlib.sha256(repr([*settings, tables.columns]).encode())
    digest.update(pd.util.hash_pandas_object(tables.records).to_numpy().tobytes())
    return digest.hexdigest()


def _take_over_shards(root: str, run: str, digest: str) -> int | None:
    """Copy the shards of the latest run with the same inputs, and return their number."""
    for url in reversed(dated_folders(root)):
        try:
            if (planned := artifacts.read_json(f"{url}/plan.json")).get("digest") != digest:
                continue
            names = [name for name in artifacts.files_in(url) if name.startswith("scores-")]
            for name in [*(f"pairs-{n}.parquet" for n in range(planned["shards"])), *names]:
                artifacts.write_bytes(f"{run}/{name}", artifacts.read_bytes(f"{url}/{name}"))
        except UserError:  # That run is just beginning, or is being deleted.
            artifacts.remove(run)
            continue
        log.info("The inputs are those of an unfinished run, whose scored shards will be kept")
        return int(planned["shards"])
    return None


def _open(run: str) -> tuple[dict[str, Any], Inputs, BoundModel]:
    if not artifacts.exists(f"{run}/plan.json"):
        raise UserError(f"{run} is gone: it has published or expired, or {SupersededError()}")
    if not artifacts.exists(f"{run}/tables/streamed.json"):
        raise UserError("the run has ended; start a new one, which keeps its scored shards")
    planned = artifacts.read_json(f"{run}/plan.json")
    job = Job.model_validate(planned["job"])
    rows = Tables.from_parquet(artifacts.read_bytes(f"{run}/tables/records.parquet"))
    saved = artifacts.read_json(f"{run}/tables/streamed.json")
    streamed = {key: Record(*record) for key, record in saved.items()}
    when_read = {key: record.fields for key, record in streamed.items()}
    inputs = Inputs(job, planned["read_at"], rows, streamed, when_read)
    return planned, inputs, BoundModel.to_tables(open_model(planned["model"]), job, inputs.tables)
