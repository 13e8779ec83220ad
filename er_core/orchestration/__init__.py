"""The Airflow DAGs of a job.

Airflow parses a DAG file twice a minute and again for every task, so this package imports the
product inside its tasks: parsing loads neither pandas nor torch.
"""
# ruff: noqa: E402 (the imports would fail without naming the extra)

from er_core import extras

extras.require("declaring a job's DAGs", "airflow")

from er_core.orchestration.assets import entities_asset
from er_core.orchestration.export import export_task
from er_core.orchestration.jobs import check_job_files, deployed_dags, job_dags

__all__ = ["check_job_files", "deployed_dags", "entities_asset", "export_task", "job_dags"]
