"""Debian's PgBouncer in transaction mode, on loopback."""

import shutil
import signal
import socket
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from er_core.local import programs
from er_core.local.daemon import Daemon, run
from er_core.local.postgres import _unprivileged
from er_core.local.state import LOOPBACK, free_port


def _unpack(folder):
    """Not installed, since the package would start a service. conda-forge has no build."""
    for name in ("lists", "archives"):
        (folder / name / "partial").mkdir(parents=True)
    options = (f"Dir::State::lists={folder}/lists", f"Dir::Cache={folder}", "Debug::NoLocking=1")
    apt = ["apt-get", "-qq", *(f"-o{option}" for option in options)]
    run("Listing Debian's packages", [*apt, "update"])
    wanted = ["--download-only", "--reinstall", "--no-install-recommends", "pgbouncer"]
    run("Fetching PgBouncer", [*apt, "install", *wanted])
    for package in folder.glob("archives/*.deb"):
        run(f"Unpacking {package.name}", ["dpkg-deb", "--extract", package, folder / "root"])
    shutil.rmtree(folder / "lists")


def _program():
    """Where it is, and the variables that it needs."""
    if found := programs.on_path("pgbouncer", range(1, 100)):
        return found, {}
    root = programs.cached("pgbouncer", _unpack) / "root"
    libraries = ":".join(map(str, root.glob("usr/lib/*-linux-*")))
    return root / "usr/sbin/pgbouncer", {"LD_LIBRARY_PATH": libraries}


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextmanager
def pgbouncer(folder: Path, server: sa.URL, passwords, *, pool_size):
    """Yields its port. Sessions take turns, so no transaction finds the session of the last."""
    port, (program, variables) = free_port(), _program()
    folder.mkdir(mode=0o755)
    (folder / "users").write_text("".join(f'"{u}" "{p}"\n' for u, p in passwords.items()))
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={server.host} port={server.port}\n"
        f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = scram-sha-256\nauth_file = users\n"
        f"pool_mode = transaction\ndefault_pool_size = {pool_size}\nserver_round_robin = 1\n"
    )
    daemon = Daemon(folder, "pgbouncer")
    try:
        daemon.start([program, "pgbouncer.ini"], env=variables, cwd=folder, **_unprivileged())
        daemon.wait_until(lambda: _listens(port))
        yield port
    finally:
        daemon.stop(signal.SIGKILL)
