"""The jobs that `er up` was given. `er jobs` uses this even where the extra `local` is missing."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from er_core import extras, settings
from er_core.local.state import locked, recall
from er_core.output import write_private


class KnownJobs:
    """The job files of the local services in `home`, by job name."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._file = settings.jobs_file(home)

    def stored_in(self, database_url: str) -> bool:
        """Whether that is the match database of these services."""
        return recall(settings.services_file(self._home)).get("database_url") == database_url

    def files(self) -> list[Path]:
        """Those of the job files that still exist."""
        return [path for path in map(Path, recall(self._file).values()) if path.exists()]

    def add(self, jobs: Mapping[str, str]) -> None:
        """Add files by job name. The caller holds the home's lock."""
        # A file that has been deleted, or holds another job now, is forgotten.
        known = recall(self._file)
        kept = {n: p for n, p in known.items() if Path(p).exists() and p not in jobs.values()}
        self._write({**kept, **jobs})

    def rename(self, old: str, new: str) -> None:
        """Know a job's file by the job's new name, if `er up` had added it."""
        with locked(self._home / "lock"):
            known = recall(self._file)
            if old in known:
                known[new] = known.pop(old)
                self._write(known)

    def forget(self, job_name: str) -> bool:
        """Take a job and its runs out of Airflow, and return whether `er up` had added it."""
        with locked(self._home / "lock"):
            known = recall(self._file)
            if not known.pop(job_name, None):
                return False
            extras.require("deleting a job of `er up`", "local")
            from er_core.local.airflow import Airflow

            self._write(known)
            airflow = Airflow(self._home / "airflow")
            if airflow.components["api-server"].running():
                with airflow.api() as api:
                    api.delete_dags(job_name)
        return True

    def _write(self, jobs: Mapping[str, str]) -> None:
        write_private(self._file, json.dumps(jobs, indent=2))
