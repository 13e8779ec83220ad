"""What the local Airflow doesn't do for itself: forget old runs, and end a component that hangs."""

from __future__ import annotations

import logging
import signal
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from er_core.local.airflow import Airflow
from er_core.local.daemon import START_SECONDS

log = logging.getLogger(__name__)

# Airflow itself waits 30 s for a heartbeat before it calls a component unhealthy.
_UNHEALTHY_SECONDS = 60
# Task instances and their XComs go with their runs.
_GROWING_TABLES = "asset_event,dag_run,job,log"


def delete_runs(airflow: Airflow, database_url: str, before: datetime) -> None:
    """Delete the runs that began `before`. Airflow keeps each DAG's last scheduled one."""
    # `db clean` would take unfinished runs too, and an idle stream's waits for as long as it takes.
    with airflow.api() as api:
        unfinished = api.dags_running_since(before)
    airflow.run(
        "Deleting Airflow's old runs",
        [
            *("db", "clean", "--yes", "--skip-archive", "--error-on-cleanup-failure"),
            *(f"--tables={_GROWING_TABLES}", f"--clean-before-timestamp={before.isoformat()}"),
            *([f"--exclude-dag-ids={','.join(unfinished)}"] if unfinished else []),
        ],
        database_url,
    )


def delete_logs(folder: Path, before: datetime) -> None:
    """Delete the files that were last written `before`, and old folders that are then empty."""
    old = [path for path in folder.rglob("*") if _written_before(path, before)]
    for path in sorted(old, reverse=True):  # A folder comes after what it holds.
        with suppress(OSError):  # A folder that still holds something stays.
            if path.is_dir() and not path.is_symlink():
                path.rmdir()
            else:
                path.unlink()


def _written_before(path: Path, moment: datetime) -> bool:
    try:
        return path.lstat().st_mtime < moment.timestamp()
    except FileNotFoundError:
        return False


class HangWatch:
    """Kills a component that runs but has stopped working, for its keeper to start another.

    A scheduler that has lost its database, for one, schedules nothing until its last task ends.
    """

    def __init__(self, airflow: Airflow) -> None:
        self._airflow = airflow
        self._seen_at: dict[tuple[str, int], float] = {}
        self._unhealthy_since: dict[tuple[str, int], float] = {}

    def look(self, now: float, *, database_is_up: bool) -> None:
        """Ask each component's health. None is blamed for the database, or for starting slowly."""
        components = self._airflow.components
        running = [(name, p.pid) for name, daemon in components.items() if (p := daemon.leader())]
        unhealthy = self._unhealthy() if running and database_is_up else []
        self._seen_at = {key: self._seen_at.get(key, now) for key in running}
        self._unhealthy_since = {
            key: self._unhealthy_since.get(key, now) for key in running if key[0] in unhealthy
        }
        for key, since in self._unhealthy_since.items():
            hangs = now - since >= _UNHEALTHY_SECONDS and now - self._seen_at[key] >= START_SECONDS
            if hangs and (daemon := components[key[0]]).keeper.running():
                log.warning("Airflow's %s has stopped working; killing it", daemon.name)
                daemon.send(signal.SIGKILL, wait_seconds=10)

    def _unhealthy(self) -> list[str]:
        with self._airflow.api() as api:
            if not api.healthy("api-server"):
                return ["api-server"]
            return [name for name in self._airflow.components if not api.healthy(name)]
