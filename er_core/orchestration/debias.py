"""`er_debias_<job>`: train, audit and augment until the matcher is fair, then promote or reject."""

from __future__ import annotations

from datetime import timedelta
from pathlib import Path
from typing import Any

from airflow.sdk import DAG, TriggerRule, get_current_context, task
from airflow.sdk.exceptions import AirflowFailException

from er_core import settings
from er_core.job import Job, load_job
from er_core.orchestration.connections import Connections, source_engines
from er_core.orchestration.drift import fail_on_drift_after
from er_core.orchestration.params import debias_params, overrides
from er_core.orchestration.resolve import resolve_after
from er_core.orchestration.rounds import rounds_after


def debias_dag(dag_id: str, job_file: Path, job: Job, connections: Connections) -> DAG:
    """Declare the DAG. Its tasks pass on the run's URL, and all else through the artifact store."""

    def job_of_this_run() -> Job:
        return load_job(job_file, overrides(get_current_context()["params"]))

    @task
    def snapshot() -> str:
        """Freeze the job, its tables and its labels, with what the stream has changed."""
        from er_core.workflows.debias import steps as debias_steps
        from er_core.workflows.inputs import current

        job = job_of_this_run()
        with connections.database() as engine:
            dataset = current.current_dataset(engine, job, engines=source_engines(job))
        return debias_steps.snapshot(job, settings.artifact_url(), dataset=dataset)

    @task(multiple_outputs=False)
    def promote_or_reject(run: str) -> dict[str, Any]:
        """Register the best round's model, and let it serve if it passes the gate."""
        from er_core.workflows.debias import promotion
        from er_core.workflows.debias import steps as debias_steps

        debias_steps.keep_best(run)
        job, context = job_of_this_run(), get_current_context()
        dag_run = promotion.DagRun(context["run_id"], context["params"])
        with connections.database() as engine:
            decision = promotion.promote_or_reject(
                engine, job, run, engines=source_engines(job), dag_run=dag_run
            )
        return {"version": decision.version, "action": decision.action, "message": str(decision)}

    @task(trigger_rule=TriggerRule.ALL_DONE)  # A training that fails every night leaves files too.
    def prune() -> None:
        """Delete what is past the job's retention."""
        from er_core.workflows.debias import pruning

        with connections.database() as engine:
            pruning.prune_job(engine, load_job(job_file), settings.artifact_url())

    with DAG(
        dag_id,
        description=f"Train, debias and promote the matcher of {job.name}",
        schedule=job.schedule,
        catchup=False,
        max_active_runs=1,
        params=debias_params(job),
        default_args={"retries": 2, "retry_delay": timedelta(seconds=10)},
        tags={"er", job.name},
    ) as dag:
        run: Any = snapshot()
        rounds = rounds_after(complete(run), run)
        decision: Any = promote_or_reject.override(**settings.on_gpu_queue())(run)
        rounds >> decision >> [fail_if_rejected(decision), prune()]
        resolve_after(decision, job_file, job, connections)
        fail_on_drift_after(decision, "train", job, connections)
    return dag


@task(multiple_outputs=False)
def complete(run: str) -> dict[str, Any]:
    """Add the matches that the labels imply."""
    from er_core.workflows.debias import steps as debias_steps

    return debias_steps.complete(run)


@task
def fail_if_rejected(decision: dict[str, Any]) -> None:
    """Fail the run of a rejected model, so that alerts fire."""
    if decision["action"] == "rejected":
        raise AirflowFailException(decision["message"])
