"""`er_resolve_<job>`: index whole tables, search and score in shards, and publish the entities."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

from airflow.sdk import DAG, Param, TaskGroup, conf, get_current_context, task
from airflow.sdk.exceptions import AirflowFailException, AirflowSkipException

from er_core import settings
from er_core.job import Job, load_job
from er_core.limits import MAX_SHARDS
from er_core.orchestration.assets import claim_changes, entities_asset
from er_core.orchestration.connections import Connections, source_engines
from er_core.orchestration.drift import fail_on_drift_after


def resolve_dag(dag_id: str, job_file: Path, job: Job, connections: Connections) -> DAG:
    """Declare the DAG. Scored shards are kept, so a retry or a new run resumes after a crash."""
    force = Param(
        False, type="boolean", description="Publish even if a table shrank or entities churn."
    )
    full = Param(False, type="boolean", description="Resolve every record, even if few changed.")
    with DAG(
        dag_id,
        description=f"Resolve the tables of {job.name} into entities",
        schedule=job.resolve.schedule,
        catchup=False,
        max_active_runs=1,
        params={"force": force, "full": full},
        default_args={"retries": 2, "retry_delay": timedelta(seconds=10)},
        tags={"er", job.name},
    ) as dag:
        _resolve(job_file, job, connections)
    return dag


def resolve_after(decision: Any, job_file: Path, job: Job, connections: Connections) -> None:
    """Have the debias DAG go on to resolve. It has the tasks itself, so no pause can stop them."""

    @task
    def entities_are_due(decision: dict[str, Any]) -> None:
        """Skip the resolve in a job without entities, or if they are the serving model's."""
        from er_core.workflows.resolve import steps

        with connections.database() as engine:
            if not steps.is_due(engine, job, promoted=decision["action"] == "promoted"):
                raise AirflowSkipException("No entities wait for a newly promoted model.")

    if job.resolve.after_training:
        due = entities_are_due(decision)
        with TaskGroup("resolve"):
            due >> _resolve(job_file, job, connections)


def _resolve(job_file: Path, job: Job, connections: Connections) -> Any:
    """Add the tasks of a resolve to the DAG that is being declared, and return the first."""

    @task
    def block() -> str:
        """Freeze the tables, with what the stream has changed, and index them."""
        from er_core.resolving.guards import HeldBackError
        from er_core.workflows.resolve import steps

        job, url = load_job(job_file), settings.artifact_url()
        with connections.database() as engine:
            try:
                return steps.block(
                    engine,
                    job,
                    url,
                    force=_asked("force"),
                    full=_asked("full"),
                    engines=source_engines(job),
                    index_only=True,
                )
            except HeldBackError as error:
                raise AirflowFailException(str(error)) from None

    @task
    def parts(run: str) -> list[list[int]]:
        """List the parts of the tables to map over."""
        from er_core.workflows.artifacts import read_json  # The steps' module is slow to import.

        with _unless_superseded(run, job, connections):
            return _among_tasks(read_json(f"{run}/index.json")["parts"], job)

    @task
    def search(run: str, part: list[int]) -> None:
        """Find the candidate pairs of some of the records."""
        from er_core.workflows.resolve import steps

        with _unless_superseded(run, job, connections):
            steps.search(run, range(*part))

    @task
    def shards(run: str) -> list[list[int]]:
        """Put the pairs into shards, and list those to map over."""
        from er_core.workflows.resolve import steps

        with _unless_superseded(run, job, connections):
            return _among_tasks(steps.shards(run), job)

    @task
    def score(run: str, shard: list[int]) -> None:
        """Score some of the pairs with the serving model."""
        from er_core.workflows.resolve import steps

        with _unless_superseded(run, job, connections):
            steps.score(run, range(*shard))

    @task(multiple_outputs=False, outlets=[entities_asset(job.name)])
    def cluster(run: str) -> dict[str, Any]:
        """Replace the old entities. A result that is held back fails the run, so alerts fire."""
        from er_core.resolving.guards import HeldBackError
        from er_core.workflows.resolve import steps

        with _unless_superseded(run, job, connections), connections.database() as engine:
            try:
                summary = steps.cluster(engine, run, force=_asked("force"))
            except HeldBackError as error:
                raise AirflowFailException(str(error)) from None
            claim_changes(engine, job.name)
        return asdict(summary)

    @task
    def send_changes() -> int:
        """Send the changes to `stream.changes_topic`, which then needs no running stream."""
        from er_core.workflows.stream import changes_topic

        with connections.database() as engine, connections.broker() as broker:
            return changes_topic.send_changes(engine, broker, job)

    @task
    def tidy(run: str | None) -> None:
        """Delete the run's copy of the tables, also if it failed or was held back."""
        from er_core.workflows.resolve import steps

        if run:
            steps.tidy(run)

    run: Any = block()
    scoring = score.override(**settings.on_gpu_queue()).partial(run=run)
    # As a teardown it runs after a failure too, and doesn't hide that failure.
    tidying = tidy(run).as_teardown(on_failure_fail_dagrun=False)
    clustered = cluster(run)
    cut = shards(run)
    search.partial(run=run).expand(part=parts(run)) >> cut
    scoring.expand(shard=cut) >> clustered >> tidying
    if job.stream.changes_topic:
        clustered >> send_changes()
    fail_on_drift_after(clustered, "resolve", job, connections)
    return run


def _among_tasks(count: int, job: Job) -> list[list[int]]:
    """The start and end of each task's share of some parts or shards."""
    tasks = min(count, job.resolve.shards or MAX_SHARDS, conf.getint("core", "max_map_length"))
    return [list(ends) for ends in pairwise(count * n // tasks for n in range(tasks + 1))]


@contextmanager
def _unless_superseded(run: str, job: Job, connections: Connections) -> Iterator[None]:
    """Skip a task that fails once a later run has taken this one's place, and so those after it."""
    try:
        yield
    except Exception:
        from er_core.workflows.resolve.other_runs import is_superseded

        with connections.database() as engine:
            if is_superseded(engine, job, run):
                raise AirflowSkipException(
                    "Superseded by a run that read the tables later."
                ) from None
        raise


def _asked(param: str) -> bool:
    return bool(get_current_context()["params"].get(param))
