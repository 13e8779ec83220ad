"""Airflow on loopback: its four components, with LocalExecutor and a database in Postgres."""

from __future__ import annotations

import base64
import json
import logging
import os
import re
import secrets
import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from pathlib import Path

from er_core.errors import UserError
from er_core.local.airflow_api import AirflowApi
from er_core.local.daemon import python_module, run
from er_core.local.service import Service
from er_core.local.state import LOOPBACK, fingerprint, free_port, new_password, recall, remember
from er_core.output import write_private

log = logging.getLogger(__name__)

USER = "admin"
ROLES = ("viewer", "user", "op", "admin")
_NAME = re.compile(r"\w[\w.@-]{0,63}")
_LOGINS = "AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_USERS"

# `airflow standalone` would do, but it serves logs on every interface.
_COMPONENTS = {
    "api-server": ["airflow", "api-server"],
    "dag-processor": ["airflow", "dag-processor"],
    "scheduler": ["er_core.local.scheduler", "scheduler", "--skip-serve-logs"],
    "triggerer": ["airflow", "triggerer", "--skip-serve-logs"],
}
_CONFIGURATION = {
    "CORE__EXECUTOR": "LocalExecutor",
    "CORE__PARALLELISM": "8",
    "CORE__LOAD_EXAMPLES": "False",
    "CORE__DAGS_ARE_PAUSED_AT_CREATION": "False",
    "CORE__MIN_SERIALIZED_DAG_UPDATE_INTERVAL": "0",
    "CORE__HOSTNAME_CALLABLE": "er_core.local.state.loopback",
    "API__HOST": LOOPBACK,
    "DAG_PROCESSOR__PARSING_PROCESSES": "1",
    "DAG_PROCESSOR__REFRESH_INTERVAL": "5",
    # A task that died with its scheduler is tried again within a minute, not five.
    "SCHEDULER__ORPHANED_TASKS_CHECK_INTERVAL": "5",
    "SCHEDULER__TASK_INSTANCE_HEARTBEAT_TIMEOUT": "60",
    # Every step of a DAG waits for the scheduler's next look.
    "SCHEDULER__SCHEDULER_IDLE_SLEEP_TIME": "0.5",
    "LOGGING__COLORED_CONSOLE_LOG": "False",
    "LOGGING__NAMESPACE_LEVELS": "http.access=WARNING",
}


class Airflow:
    """The Airflow whose home is `folder`. It keeps its port and password across restarts."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.dags = folder / "dags"
        self.components = {name: Service(folder, name) for name in _COMPONENTS}
        self.password_file = folder / "passwords.json"
        self._state = folder / "server.json"

    @property
    def url(self) -> str:
        """The address of the UI and the REST API."""
        return f"http://{LOOPBACK}:{recall(self._state)['port']}"

    def api(self) -> AirflowApi:
        """A client of the REST API."""
        return AirflowApi(self.url, USER, recall(self.password_file)[USER])

    @property
    def logins(self) -> dict[str, str]:
        """Each user's role."""
        return {USER: "admin", **recall(self._state).get("logins", {})}

    def change_logins(self, add: Sequence[str], remove: Sequence[str]) -> None:
        """Add users, each `NAME` or `NAME:ROLE`, and remove others, from the next `start` on."""
        before = self.logins
        after = dict(before)
        for login in add:
            name, _, role = login.partition(":")
            if not _NAME.fullmatch(name) or role not in ("", *ROLES):
                raise UserError(
                    f"a login is NAME or NAME:ROLE, not {login!r:.80}. A name has letters, digits "
                    f"and . _ @ -, and the roles are {', '.join(ROLES)}"
                )
            after[name] = role or after.get(name, "user")
        for name in dict.fromkeys(remove):
            if not after.pop(name, None):
                raise UserError(f"there is no login {name!r:.80}")
        if after.get(USER) != "admin":
            raise UserError(f"the login {USER} can't be changed, since `er` itself uses it")
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A session carries its user's role, so only a new key takes a role away.
        new_key = {"secret": secrets.token_hex(64)} if before.items() - after.items() else {}
        remember(self._state, {"logins": after, **new_key})
        known = recall(self.password_file)
        passwords = {name: known.get(name) or new_password() for name in after}
        write_private(self.password_file, json.dumps(passwords, indent=2))

    def running(self) -> bool:
        """Whether any component runs, or is about to again."""
        return any(part.running() or part.keeper.running() for part in self.components.values())

    def start(self, database_url: str, variables: Mapping[str, str]) -> None:
        """Start whichever components don't run, with these added environment `variables`."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Fresh copies, which also makes a running Airflow read the job files again at once.
        shutil.copytree(
            Path(__file__).parent / "dags",
            self.dags,
            ignore=shutil.ignore_patterns("__pycache__"),
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
        self._choose_keys_and_ports()
        environment = self._environment(database_url, variables)
        self._restart_if_changed(environment)
        # Only the API server reads these, so running tasks are left alone.
        environment[_LOGINS] = ",".join(map(":".join, self.logins.items()))
        if recall(self._state).get("served_logins") != self.logins:
            self.components["api-server"].stop(grace_seconds=5)
            remember(self._state, {"served_logins": self.logins})
        if not all(daemon.running() for daemon in self.components.values()):
            log.info("Starting Airflow")
        schema = f"{version('apache-airflow')} {database_url}"
        if recall(self._state).get("migrated") != schema:
            log.info("Preparing Airflow's database")
            command = python_module("airflow", "db", "migrate")
            run("Preparing Airflow's database", command, env=environment, cwd=self.folder)
            remember(self._state, {"migrated": schema})
        with self.api() as api:
            # The scheduler goes last: a task that finds no API server backs off for a long time.
            for names in (("api-server", "dag-processor", "triggerer"), ("scheduler",)):
                for name in names:
                    command = python_module(*_COMPONENTS[name])
                    self.components[name].keep_running(command, env=environment, cwd=self.folder)
                for name in names:
                    self.components[name].wait_until(partial(api.healthy, name), every_seconds=0.5)

    def stop(self) -> None:
        """Stop every component. Tasks that take over five seconds to end are killed."""
        # Tasks report to the API server as they end, so it goes last.
        server, *others = self.components.values()
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda daemon: daemon.stop(grace_seconds=5), others))
        server.stop(grace_seconds=5)

    def run(self, what: str, arguments: Sequence[str], database_url: str) -> None:
        """Run one of Airflow's commands on its database. An error says that `what` failed."""
        environment = self._environment(database_url, {})
        run(what, python_module("airflow", *arguments), env=environment, cwd=self.folder)

    def _restart_if_changed(self, environment: Mapping[str, str]) -> None:
        relevant = sorted(
            item for item in environment.items() if item[0].startswith(("AIRFLOW", "ER_"))
        )
        digest = fingerprint(relevant, version("apache-airflow"))
        if recall(self._state).get("configuration") != digest:
            self.stop()
            remember(self._state, {"configuration": digest})

    def _choose_keys_and_ports(self) -> None:
        if not self.password_file.exists():
            remember(self.password_file, {USER: new_password()})
        state = {
            "secret": secrets.token_hex(64),
            "fernet_key": base64.urlsafe_b64encode(secrets.token_bytes(32)).decode(),
            **recall(self._state),
        }
        if not (server := self.components["api-server"]).running():
            server.stop(grace_seconds=5)  # Or its keeper might take the port meanwhile.
            state.update({name: free_port(state.get(name)) for name in ("port", "log_port")})
        remember(self._state, state)

    def _environment(self, database_url: str, variables: Mapping[str, str]) -> dict[str, str]:
        state = recall(self._state)
        configuration = {
            **_CONFIGURATION,
            "DATABASE__SQL_ALCHEMY_CONN": database_url,
            "CORE__FERNET_KEY": state["fernet_key"],
            "CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE": str(self.password_file),
            "CORE__EXECUTION_API_SERVER_URL": f"{self.url}/execution/",
            "API__BASE_URL": self.url,
            "API__PORT": str(state["port"]),
            "API__SECRET_KEY": state["secret"],
            "API_AUTH__JWT_SECRET": state["secret"],
            # The UI asks these ports for a running task's log, though it has read the file. On
            # the default ones it would be asking another Airflow.
            "LOGGING__WORKER_LOG_SERVER_PORT": str(state["log_port"]),
            "LOGGING__TRIGGER_LOG_SERVER_PORT": str(state["log_port"]),
        }
        # The user's shell may be set up for an Airflow of their own: only its connections apply.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name.startswith("AIRFLOW_CONN_") or not name.startswith(("AIRFLOW", "ER_JOBS"))
        }
        no_proxy = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
        return {
            **inherited,
            "no_proxy": f"{LOOPBACK},{no_proxy}" if no_proxy else LOOPBACK,
            "AIRFLOW_HOME": str(self.folder),
            **{f"AIRFLOW__{key}": value for key, value in configuration.items()},
            **variables,
        }
