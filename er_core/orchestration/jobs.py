"""From job files to DAGs."""

from __future__ import annotations

from pathlib import Path

from airflow.sdk import DAG, get_parsing_context

from er_core import settings
from er_core.errors import UserError
from er_core.job import Job, load_job
from er_core.job.deployed import read_job_files
from er_core.orchestration import on_demand
from er_core.orchestration.check import check_dag
from er_core.orchestration.connections import Connections
from er_core.orchestration.debias import debias_dag
from er_core.orchestration.resolve import resolve_dag
from er_core.orchestration.stream import stream_dag

_BUILDERS = {
    "debias": debias_dag,
    "stream": stream_dag,
    "resolve": resolve_dag,
    "check": check_dag,
    **on_demand.BUILDERS,
}


def job_dags(
    job_file: str | Path,
    *,
    postgres: str = Connections.postgres,
    kafka: str = Connections.kafka,
    registry: str = Connections.registry,
) -> list[DAG]:
    """Declare the DAGs of one job file, on the Airflow connections with these ids."""
    path = Path(job_file).absolute()
    return _declare(path, load_job(path), Connections(postgres, kafka, registry))


def deployed_dags() -> list[DAG]:
    """Declare the DAGs of every sound job file in `ER_JOBS`.

    An import error stops all the DAGs of its Python file, so broken job files are passed over
    here, for `check_job_files` to report from a file of its own.
    """
    jobs, _ = read_job_files(settings.job_files())
    return [dag for path, job in jobs.items() for dag in _declare(path, job, Connections())]


def check_job_files() -> None:
    """Raise an error that names what is wrong with each broken job file in `ER_JOBS`."""
    _, problems = read_job_files(settings.job_files())
    if problems:
        raise UserError("\n".join(problems))


def _declare(path: Path, job: Job, connections: Connections) -> list[DAG]:
    wanted = get_parsing_context().dag_id  # A worker needs only the DAG of its task.
    return [
        build(dag_id, path, job, connections)
        for kind, build in _BUILDERS.items()
        if wanted in (None, dag_id := f"er_{kind}_{job.name}")
    ]
