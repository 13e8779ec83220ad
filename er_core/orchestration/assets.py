"""The Asset that stands for a job's entities and golden records, for users' DAGs to wait on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from airflow.sdk import Asset, AssetAlias, get_current_context

if TYPE_CHECKING:
    from sqlalchemy import Engine


def entities_asset(job_name: str) -> Asset:
    """The Asset that is updated by each resolve of a job, and whenever its entities change."""
    return Asset(f"er_entities_{job_name}", f"er://{job_name}/entities")


def changes_alias(job_name: str) -> AssetAlias:
    """The drain's outlet. The Asset itself would be updated even by drains that change nothing."""
    return AssetAlias(f"er_changes_{job_name}")


def claim_changes(engine: Engine, job_name: str) -> bool:
    """Whether there are changes for this task to tell of. No other task then does."""
    from er_core.store import jobs, outbox

    task = get_current_context()["ti"]
    name = f"{task.dag_id} {task.run_id} {task.task_id} {task.map_index}"
    with engine.begin() as connection:
        return outbox.announce(connection, jobs.find_job(connection, job_name), by=name)


def announce_changes(engine: Engine, job_name: str) -> None:
    """Update the Asset if entities have changed, whether by this task, a command or a steward."""
    if claim_changes(engine, job_name):
        events = get_current_context()["outlet_events"]
        events[changes_alias(job_name)].add(entities_asset(job_name))
