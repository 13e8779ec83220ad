"""`er_check_<job>`: `er check` on a worker, with Airflow's connections."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from airflow.sdk import DAG, task

from er_core import extras, settings
from er_core.job import Job, load_job
from er_core.orchestration.connections import Connections, engine_of
from er_core.orchestration.on_demand import on_demand_dag

if TYPE_CHECKING:
    from er_core.workflows.tools.check import Finding

log = logging.getLogger(__name__)


def check_dag(dag_id: str, job_file: Path, job: Job, connections: Connections) -> DAG:
    """Declare the DAG. A run fails if anything is missing, and its log says what."""

    @task
    def check() -> None:
        """Try every connection, right and input that the job needs, and change nothing."""
        from er_core.workflows.tools.check import Services, check_job

        cluster = settings.cluster()
        others = {"Kubernetes": _cluster_findings(cluster)} if cluster else {}
        services = Services(
            connections.database_url,
            connections.broker,
            engine_of,
            connections.schema_registry,
            others,
        )
        check_job(load_job(job_file), services, lambda line: log.info("%s", line))

    description = f"Try the connections, rights and inputs of {job.name}"
    with on_demand_dag(dag_id, job, connections, description, {}) as dag:
        check()
    return dag


def _cluster_findings(cluster: settings.Cluster) -> Iterator[Finding]:
    extras.require("ER_KUBERNETES_CONN_ID", "kubernetes")
    from er_core.orchestration.cluster_rights import cluster_findings

    yield from cluster_findings(cluster)
