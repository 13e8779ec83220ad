"""The DAGs that the pages start, so that the API server does no long work itself."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from airflow.sdk import DAG, Param, task

from er_core import settings
from er_core.job import MATCHERS, Job, load_job
from er_core.orchestration.connections import Connections, source_engines
from er_core.workflows.replay.settings import ReplaySettings


def replay_dag(dag_id: str, job_file: Path, job: Job, connections: Connections) -> DAG:
    """`er_replay_<job>`: replay the test pairs through Kafka, apart from the real results."""

    @task
    def replay(**context: Any) -> None:
        """Send, drain and rank one increment after another."""
        from er_core.workflows.replay import steps as replay_steps

        job = load_job(job_file)
        with connections.database() as engine, connections.broker() as broker:
            replay_steps.replay(
                engine,
                broker,
                job,
                ReplaySettings.model_validate(dict(context["params"])),
                run_id=context["run_id"],
                who=_who(context),
                engines=source_engines(job),
            )

    @task(retries=2, retry_delay=10)
    def clean_up() -> None:
        """Delete the topic and the scratch job of a replay that was killed."""
        from er_core.workflows.replay import steps as replay_steps

        with connections.database() as engine, connections.broker() as broker:
            replay_steps.clean_up(engine, broker, job.name)

    description = f"Replay the test pairs of {job.name} for the Replay page"
    with on_demand_dag(dag_id, job, connections, description, _replay_params(job)) as dag:
        replay.override(**settings.on_gpu_queue())() >> clean_up().as_teardown()
    return dag


def promote_dag(dag_id: str, job_file: Path, job: Job, connections: Connections) -> DAG:
    """`er_promote_<job>`: what `er promote` does, in the name of whoever triggers it."""

    @task(retries=2, retry_delay=10)
    def promote(**context: Any) -> str:
        """Rescore the stored pairs with the version, then let it serve."""
        from er_core.workflows.debias import promotion

        job = load_job(job_file)
        with connections.database() as engine:
            decision = promotion.promote(
                engine,
                job,
                context["params"]["version"],
                who=_who(context),
                why=context["params"]["why"] or "",
                engines=source_engines(job),
            )
        return str(decision)

    params = {
        "version": Param(title="Version", description="The model to serve.", type="integer"),
        "why": Param(None, title="Why", description="Goes in the log.", type=["string", "null"]),
    }
    with on_demand_dag(
        dag_id, job, connections, f"Promote or roll back {job.name}'s model", params
    ) as dag:
        promote.override(**settings.on_gpu_queue())()
    return dag


def review_dag(dag_id: str, job_file: Path, job: Job, connections: Connections) -> DAG:
    """`er_review_<job>`: choose the next pairs to label."""

    @task
    def fill_queue() -> int:
        """Block, score with the newest model, and queue the pairs whose labels would help most."""
        from er_core.workflows.steward import review

        job = load_job(job_file)
        with connections.database() as engine:
            return review.fill_queue(
                engine, job, artifact_url=settings.artifact_url(), engines=source_engines(job)
            )

    description = f"Choose pairs of {job.name} for the Review page"
    with on_demand_dag(dag_id, job, connections, description, {}) as dag:
        fill_queue.override(**settings.on_gpu_queue())()
    return dag


BUILDERS = {"replay": replay_dag, "promote": promote_dag, "review": review_dag}


def on_demand_dag(
    dag_id: str, job: Job, connections: Connections, description: str, params: dict[str, Param]
) -> DAG:
    """A DAG that runs only when someone starts it."""
    return DAG(
        dag_id,
        description=description,
        schedule=None,
        # With no schedule, a pause would only leave a person's click waiting.
        is_paused_upon_creation=False,
        max_active_runs=1,
        params=params,
        tags={"er", job.name, *connections.as_tags()},
    )


def _replay_params(job: Job) -> dict[str, Param]:
    own = {"top_k": job.stream.top_k, "ranking": job.stream.ranking, "matcher": job.matcher.kind}
    params = {}
    for name, schema in ReplaySettings.model_json_schema()["properties"].items():
        # Airflow's form draws an optional field from a list of types.
        if options := schema.pop("anyOf", None):
            schema |= options[0] | {"type": [option["type"] for option in options]}
        if name == "matcher":
            schema["enum"] = list(dict.fromkeys([*MATCHERS, job.matcher.kind]))
        default = schema.pop("default")
        params[name] = Param(own.get(name, default), **schema)
    return params


def _who(context: dict[str, Any]) -> str:
    return str(context["dag_run"].triggering_user_name or "Airflow")
