"""The few calls to Airflow's REST API that `er up`, the demo and the benchmarks make."""

from __future__ import annotations

import logging
import time
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Self
from urllib.parse import quote

import httpx

from er_core.errors import UserError

log = logging.getLogger(__name__)


class AirflowApi:
    """A client that logs in at its first call. Use it in a `with` block."""

    def __init__(self, url: str, user: str, password: str) -> None:
        self._client = httpx.Client(base_url=url, timeout=60, trust_env=False)
        self._login = {"username": user, "password": password}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def request(self, method: str, path: str, **options: Any) -> httpx.Response:
        """Call `/api/v2/path`. `options` go to httpx."""
        if "Authorization" not in self._client.headers:
            token = self._client.post("/auth/token", json=self._login).raise_for_status().json()
            self._client.headers["Authorization"] = f"Bearer {token['access_token']}"
        return self._client.request(method, f"/api/v2/{path}", **options)

    def get(self, path: str, **query: Any) -> Any:
        """The JSON at `/api/v2/path`."""
        return self.request("GET", path, params=query).raise_for_status().json()

    def healthy(self, component: str) -> bool:
        """Whether the API server answers and, if another component is named, that one is alive."""
        try:
            health = self._client.get("/api/v2/monitor/health").json()
        except (httpx.TransportError, ValueError):  # An error's page is not JSON.
            return False
        key = "metadatabase" if component == "api-server" else component.replace("-", "_")
        return bool(health[key]["status"] == "healthy")

    def parsed_since(self, dag_id: str, moment: datetime) -> bool:
        """Whether Airflow has read the DAG since `moment`. Raises if it tried and couldn't."""
        for error in self.get("importErrors", filename_pattern="er_jobs.py")["import_errors"]:
            if datetime.fromisoformat(error["timestamp"]) >= moment:
                raise UserError(f"Airflow can't load the DAGs:\n{error['stack_trace']}")
        response = self.request("GET", f"dags/{dag_id}")
        parsed = response.json()["last_parsed_time"] if response.is_success else None
        return parsed is not None and datetime.fromisoformat(parsed) >= moment

    def dags_running_since(self, moment: datetime) -> list[str]:
        """The DAGs that have a run under way which began by `moment`."""
        query = {"state": ["queued", "running"], "start_date_lte": moment.isoformat()}
        return sorted({run["dag_id"] for run in self._all("dags/~/dagRuns", "dag_runs", **query)})

    def trigger(self, dag_id: str, params: Mapping[str, Any]) -> str:
        """Start a run, and return its path in the API."""
        body = {"logical_date": None, "conf": dict(params)}
        response = self.request("POST", f"dags/{dag_id}/dagRuns", json=body)
        if response.is_error:
            raise UserError(f"Airflow would not start {dag_id}: {response.text}")
        return f"dags/{dag_id}/dagRuns/{quote(response.json()['dag_run_id'], safe='')}"

    def delete_dags(self, job_name: str) -> None:
        """Fail the job's runs that are under way, and delete its DAGs with their history."""
        for dag in self.get("dags", tags=["er", job_name], tags_match_mode="all")["dags"]:
            path = f"dags/{dag['dag_id']}"
            if dag["dag_id"].split("_", 2)[2:] != [job_name]:
                continue
            self.request("PATCH", path, json={"is_paused": True})
            for run in self.get(f"{path}/dagRuns", state=["queued", "running"])["dag_runs"]:
                run_path = f"{path}/dagRuns/{quote(run['dag_run_id'], safe='')}"
                self.request("PATCH", run_path, json={"state": "failed"})
            if (response := self.request("DELETE", path)).is_error:
                raise UserError(f"Airflow would not delete {dag['dag_id']}: {response.text}")

    def tasks(self, run: str) -> list[dict[str, Any]]:
        """The run's task instances, in the order they started."""
        return self._all(f"{run}/taskInstances", "task_instances", order_by="start_date")

    def failure(self, run: str, task: Mapping[str, Any]) -> str:
        """The message of the exception that ended a failed task, if its log has one."""
        where = {k: task[k] for k in ("region_id", "region_index") if task.get("in_loop")}
        path = f"{run}/taskInstances/{task['task_id']}/logs/{task['try_number']}"
        lines = self.get(path, full_content=True, **where)["content"]
        errors = [line["error_detail"][0] for line in lines if line.get("error_detail")]
        return str(errors[-1]["exc_value"]) if errors else "it was killed"

    def follow(self, run: str) -> str:
        """Log the run's tasks as they end, and return its last state: success or failed."""
        seen = set()
        while True:
            state = str(self.get(run)["state"])
            for task in self.tasks(run):
                ended = task["state"] in ("success", "failed")
                if ended and task["duration"] and task["id"] not in seen:
                    seen.add(task["id"])
                    log.info(
                        "  %-24s %-8s %5.1f s",
                        task["task_id"],
                        task["state"],
                        task["duration"],
                    )
            if state in ("success", "failed"):
                return state
            time.sleep(2)

    def _all(self, path: str, key: str, **query: Any) -> list[dict[str, Any]]:
        """The items under `key` on every page of a listing."""
        items: list[dict[str, Any]] = []
        while True:
            page = self.get(path, limit=100, offset=len(items), **query)[key]
            items += page
            if len(page) < 100:
                return items
