"""`er export` as a task for a user's own DAG."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from airflow.sdk import task

from er_core.job import load_job
from er_core.orchestration.connections import Connections, engine_of


def export_task(
    job_file: str | Path,
    view: str,
    *,
    to: str,
    lineage: bool = False,
    task_id: str | None = None,
    postgres: str = Connections.postgres,
) -> Any:
    """Add a task that copies `entities` or `golden_records` to a file or `CONNECTION:TABLE`."""

    @task(task_id=task_id or f"export_{view}")
    def export() -> int:
        from er_core.workflows.tools import exporting

        with Connections(postgres=postgres).database() as engine:
            job = load_job(job_file)
            return exporting.export(engine, job, view, to, lineage=lineage, engine_of=engine_of)

    return export()
