"""The local services together: what `er up` starts and `er down` stops."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from sqlalchemy import make_url

from er_core import extras, settings
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.airflow import Airflow
from er_core.local.daemon import python_module
from er_core.local.kafka import Kafka
from er_core.local.known_jobs import KnownJobs
from er_core.local.lookup import LookupServer
from er_core.local.postgres import Postgres, settings_for_large_jobs
from er_core.local.service import Service
from er_core.local.state import fingerprint, locked, recall, remember
from er_core.store import connect

log = logging.getLogger(__name__)


class Stack:
    """Postgres, Kafka, Airflow, the lookup server and a housekeeper, with their state in `home`."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.postgres = Postgres(home / "postgres", settings=settings_for_large_jobs())
        self.kafka = Kafka(home / "kafka")
        self.airflow = Airflow(home / "airflow")
        self.lookup = LookupServer(home)
        self.housekeeper = Service(home / "housekeeper", "housekeeper")
        self.jobs = KnownJobs(home)

    @property
    def database_url(self) -> str:
        """The URL of the match database."""
        return self.postgres.url("er")

    @property
    def artifact_url(self) -> str:
        """Where snapshots and models go."""
        url = os.environ.get("ER_ARTIFACT_URL") or str(self.home / "artifacts")
        # Airflow works in another folder than the user's shell.
        return url if "://" in url else os.path.abspath(os.path.expanduser(url))

    def up(
        self,
        job_files: Sequence[Path] = (),
        *,
        airflow: bool = True,
        add_logins: Sequence[str] = (),
        remove_logins: Sequence[str] = (),
    ) -> None:
        """Start what doesn't run yet, and add the jobs to Airflow. A job replaces its namesake."""
        jobs = _by_name(job_files)
        if airflow:
            # What is wrong is refused here, not as an import error minutes later.
            if settings.cluster():
                extras.require("ER_KUBERNETES_CONN_ID", "kubernetes")
        elif add_logins or remove_logins:
            raise UserError("logins are Airflow's, so leave out --no-airflow")
        self.home.mkdir(parents=True, exist_ok=True)
        with locked(self.home / "lock"):
            if add_logins or remove_logins:
                self.airflow.change_logins(add_logins, remove_logins)
            self.jobs.add(jobs)
            kafka_before = self.kafka.client_config
            self._start_storage()
            self.lookup.start({"ER_DATABASE_URL": self.database_url})
            if airflow:
                self._start_airflow(list(jobs))
            elif self.kafka.client_config != kafka_before and self.airflow.running():
                self._start_airflow([])  # Or its streams would be locked out of Kafka.
            self.lookup.wait()
            self._start_housekeeper()

    def down(self) -> None:
        """Stop everything. Data, models, messages and passwords stay for the next `up`."""
        if not self.home.exists():
            return
        with locked(self.home / "lock"):
            settings.services_file(self.home).unlink(missing_ok=True)
            self.housekeeper.stop()
            self.lookup.stop()
            self.airflow.stop()
            self.kafka.stop()
            self.postgres.stop()

    def _start_storage(self) -> None:
        if not (self.postgres.daemon.running() and self.kafka.daemon.running()):
            log.info("Starting Postgres and Kafka")
        with ThreadPoolExecutor() as pool:
            kafka = pool.submit(self.kafka.start)
            self.postgres.start()
            connect(self.postgres.create_database("er")).dispose()
            kafka.result()
        (self.home / "artifacts").mkdir(mode=0o700, exist_ok=True)
        addresses = {
            "database_url": self.database_url,
            "kafka_bootstrap": self.kafka.bootstrap,
            "artifact_url": self.artifact_url,
        }
        remember(settings.services_file(self.home), addresses)

    def _start_housekeeper(self) -> None:
        folder = self.housekeeper.folder
        folder.mkdir(mode=0o700, exist_ok=True)
        if recall(state := folder / "server.json").get("configuration") != fingerprint():
            self.housekeeper.stop()
            remember(state, {"configuration": fingerprint()})
        environment = {**os.environ, "ER_HOME": str(self.home)}
        command = python_module("er_core.local.housekeeper")
        self.housekeeper.keep_running(command, env=environment, cwd=folder)

    def _start_airflow(self, job_names: Sequence[str]) -> None:
        began = datetime.now(UTC)
        postgres = make_url(self.database_url).set(drivername="postgres")
        kafka = {"conn_type": "kafka", "extra": self.kafka.client_config}
        self.airflow.start(
            self.postgres.create_database("airflow"),
            {
                "ER_HOME": str(self.home),
                "ER_ARTIFACT_URL": self.artifact_url,
                "AIRFLOW_CONN_ER_POSTGRES": postgres.render_as_string(hide_password=False),
                "AIRFLOW_CONN_ER_KAFKA": json.dumps(kafka),
            },
        )
        with self.airflow.api() as api:
            for name in job_names:
                parsed = partial(api.parsed_since, f"er_debias_{name}", began)
                self.airflow.components["dag-processor"].wait_until(parsed, every_seconds=0.5)


def _by_name(job_files: Sequence[Path]) -> dict[str, str]:
    jobs: dict[str, str] = {}
    for file in job_files:
        name, path = load_job(file).name, os.path.abspath(file)
        if jobs.setdefault(name, path) != path:
            raise UserError(f"{jobs[name]} and {path} are both named {name!r}; rename one.")
    return jobs
