"""`er_stream_<job>`: wait for messages, drain them to Postgres, and start again."""

from __future__ import annotations

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

from airflow.sdk import DAG, task

from er_core import settings
from er_core.job import Job, load_job
from er_core.orchestration.assets import announce_changes, changes_alias
from er_core.orchestration.connections import Connections, source_engines
from er_core.orchestration.drift import fail_on_drift_after
from er_core.orchestration.sensor import StreamSensor


def stream_dag(dag_id: str, job_file: Path, job: Job, connections: Connections) -> DAG:
    """Declare the DAG. Offsets live in Postgres, so any task may die or run twice."""

    @task(multiple_outputs=False, outlets=[changes_alias(job.name)], **settings.on_gpu_queue())
    def drain(share: int, shares: int) -> dict[str, int]:
        """Score this task's share of the partitions until they are idle, or for ten minutes."""
        from er_core.workflows.stream import draining
        from er_core.workflows.stream.health import failures_noted

        job = load_job(job_file)
        with (
            connections.database() as engine,
            failures_noted(engine, job.name, share=share),
            connections.broker() as broker,
        ):
            summary = draining.drain(
                engine,
                broker,
                job,
                share=(share, shares),
                engines=source_engines(job),
                artifact_url=settings.artifact_url(),
                registry=connections.schema_registry(),
            )
            announce_changes(engine, job.name)
        return asdict(summary)

    with DAG(
        dag_id,
        description=f"Score the messages on {job.topic} and keep the fair top-k",
        schedule="@continuous",
        # Without one, the second run gets the first one's logical date and is never created.
        start_date=datetime(2025, 1, 1, tzinfo=UTC),
        catchup=False,
        max_active_runs=1,
        default_args={"retries": 2, "retry_delay": timedelta(seconds=5)},
        tags={"er", job.name},
    ) as dag:
        messages = StreamSensor(
            task_id="wait_for_messages",
            job_file=job_file,
            connections=connections,
            poke_interval=1,
            retries=0,
        )
        shares = job.stream.drains
        drained = drain.partial(shares=shares).expand(share=list(range(shares)))
        messages >> drained
        fail_on_drift_after(drained, "drain", job, connections)
    return dag
