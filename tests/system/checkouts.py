"""A job as a Git or S3 DAG bundle delivers it: each process has it at a path of its own."""

from datetime import UTC, datetime
from urllib.parse import quote

from tests.system.deployment import eventually

DAG_FILE = """
# An Airflow DAG file.
import uuid
from pathlib import Path

from airflow.sdk import get_parsing_context

from er_core.orchestration import job_dags

folder = Path({folder!r})
checkout = folder.with_name(f"{{folder.name}}-{{get_parsing_context().task_id}}-{{uuid.uuid4()}}")
checkout.symlink_to(folder)
job_dags(checkout / "job.yaml")
"""


def add_dag_in_checkouts(deployment, job_file):
    name, began = job_file.parent.name, datetime.now(UTC)
    text = DAG_FILE.format(folder=str(job_file.parent))
    (deployment.stack.airflow.dags / f"{name}.py").write_text(text)
    with deployment.stack.airflow.api() as api:
        eventually(lambda: api.parsed_since(f"er_debias_{name}", began))


def remove_sensors_checkouts(job_file):
    """Leave the triggerer nothing at the path that the sensor's worker had."""
    folder = job_file.parent
    checkouts = list(folder.parent.glob(f"{folder.name}-wait_for_messages-*"))
    assert checkouts
    for checkout in checkouts:
        checkout.unlink()


def assert_an_edit_starts_a_new_wait(api, job_file):
    """The old run ends well, with no drain, and the next one waits."""
    runs = f"dags/er_stream_{job_file.parent.name}/dagRuns"

    def waiting_runs():
        waiting = api.get(f"{runs}/~/taskInstances", state="deferred")["task_instances"]
        return {task["dag_run_id"] for task in waiting}

    (old,) = eventually(waiting_runs)
    job_file.touch()
    eventually(lambda: waiting_runs() - {old})
    run = f"{runs}/{quote(old, safe='')}"
    assert api.get(run)["state"] == "success"
    assert {task["state"] for task in api.tasks(run)} == {"skipped"}
