"""A Postgres server on loopback."""

from __future__ import annotations

import logging
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import psutil
import psycopg2
from psycopg2 import sql

from er_core.local import programs
from er_core.local.daemon import run
from er_core.local.service import Service
from er_core.local.state import LOOPBACK, free_port, new_password, recall, remember

log = logging.getLogger(__name__)

_USER = "er"
_OLDEST, _INSTALLED = 15, 17
_ROOTS_DATA = Path("/var/lib/er-core")


def settings_for_large_jobs() -> dict[str, str]:
    """Postgres's own are for a tiny machine: a stream would evict each index page that it wrote."""
    megabytes = min(max(psutil.virtual_memory().total // 8 >> 20, 128), 2048)
    return {"shared_buffers": f"{megabytes}MB", "max_wal_size": "4GB"}


class Postgres:
    """The server whose state is in `folder`. It keeps its port and password across restarts."""

    def __init__(self, folder: Path, *, settings: Mapping[str, str] | None = None) -> None:
        self.folder = folder
        self._settings = dict(settings or {})
        self._state = folder / "server.json"
        self._data = folder / "data"
        # After `pg_ctl restart`, only Postgres's own file knows the server.
        pids = self._data / "cluster" / "postmaster.pid"
        self.daemon = Service(folder, "postgres", own_pid_file=pids)

    def url(self, database: str) -> str:
        """The SQLAlchemy URL of `database`, password included."""
        return self._dsn(database).replace("postgresql:", "postgresql+psycopg2:", 1)

    def start(self) -> None:
        """Start the server unless it runs, and wait until it takes connections."""
        binaries = self.binaries()
        if not self.daemon.running():
            self.stop()  # Or its keeper might take the port meanwhile.
            self.folder.mkdir(parents=True, exist_ok=True)
            if not (self._data / "cluster").exists():
                self._initialize(binaries)
            remember(self._state, {"port": free_port(recall(self._state).get("port"))})
        settings = {
            "listen_addresses": LOOPBACK,
            "port": recall(self._state)["port"],
            "unix_socket_directories": "",
            "max_connections": 200,
            **self._settings,
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self.daemon.keep_running(
            [binaries / "postgres", "-D", (self._data / "cluster").resolve(), *options],
            env={"LC_ALL": "C"},
            cwd="/",
            **_unprivileged(),
        )
        self.daemon.wait_until(self.answers)

    def stop(self, *, crash: bool = False) -> None:
        """Stop the server, cutting its clients off. After a `crash` it must replay its log."""
        self.daemon.stop(signal.SIGQUIT if crash else signal.SIGINT)

    def restart(self, *, crash: bool = False) -> None:
        """Stop the server and start it again."""
        self.stop(crash=crash)
        self.start()

    def destroy(self) -> None:
        """Stop the server and delete its databases."""
        self.stop(crash=True)
        shutil.rmtree(self._data.resolve(), ignore_errors=True)
        self._data.unlink(missing_ok=True)

    def create_database(self, name: str) -> str:
        """Create the database unless it exists, and return its URL."""
        with closing(psycopg2.connect(self._dsn("postgres"))) as connection:
            connection.autocommit = True
            cursor = connection.cursor()
            cursor.execute("SELECT FROM pg_database WHERE datname = %s", [name])
            if not cursor.rowcount:
                cursor.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
        return self.url(name)

    def _dsn(self, database: str) -> str:
        state = recall(self._state)
        return f"postgresql://{_USER}:{state['password']}@{LOOPBACK}:{state['port']}/{database}"

    def answers(self) -> bool:
        """Whether the server takes connections."""
        try:
            psycopg2.connect(self._dsn("postgres"), connect_timeout=5).close()
        except psycopg2.OperationalError:
            return False
        return True

    def binaries(self) -> Path:
        """The folder of the server's programs."""
        # Data opens only with the major version that made it.
        made_by = self._data / "cluster" / "PG_VERSION"
        major = int(made_by.read_text()) if made_by.exists() else None
        majors = range(major, major + 1) if major else range(_OLDEST, 100)
        if server := programs.on_path("postgres", majors, **_unprivileged()):
            return server.parent
        return programs.from_conda_forge("postgresql", f"{major or _INSTALLED}.*") / "bin"

    def _initialize(self, binaries: Path) -> None:
        data = self._make_data_folder()
        password = new_password()
        remember(self._state, {"password": password})
        # Built aside, so that an interrupted start leaves nothing that passes for a cluster.
        fresh = data / "fresh"
        shutil.rmtree(fresh, ignore_errors=True)
        with tempfile.NamedTemporaryFile("w", dir=data) as file:
            file.write(password)
            file.flush()
            os.fchown(file.fileno(), data.stat().st_uid, -1)
            run(
                "Creating the Postgres cluster",
                [
                    binaries / "initdb",
                    *(f"--pgdata={fresh}", f"--username={_USER}", f"--pwfile={file.name}"),
                    *("--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"),
                    *(["--no-sync"] if self._settings.get("fsync") == "off" else []),
                ],
                env={"LC_ALL": "C"},
                cwd="/",
                **_unprivileged(),
            )
        fresh.rename(data / "cluster")

    def _make_data_folder(self) -> Path:
        account = _unprivileged()
        if not self._data.exists():
            self._data.unlink(missing_ok=True)
            if account and subprocess.call(["test", "-x", self.folder.resolve()], **account):
                # Root's folders stay closed: the data goes where the server's user can reach it.
                _ROOTS_DATA.mkdir(exist_ok=True)
                _ROOTS_DATA.chmod(0o711)
                self._data.symlink_to(tempfile.mkdtemp(prefix="postgres-", dir=_ROOTS_DATA))
                log.info("Postgres can't run as root, so its data is in %s", self._data.resolve())
            else:
                self._data.mkdir(mode=0o700)
        if account:
            os.chown(self._data, account["user"], account["group"])
        return self._data.resolve()


def _unprivileged() -> dict[str, Any]:
    """The `subprocess` options that drop root, which Postgres refuses to run as."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
