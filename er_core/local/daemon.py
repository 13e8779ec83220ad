"""A background process that outlives the command that started it, and can be stopped by another."""

from __future__ import annotations

import os
import secrets
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from er_core.errors import UserError
from er_core.local.state import recall, remember

_MARK = "ER_DAEMON"
START_SECONDS = 300

# Python warns when the handle of a running process is collected.
_handles: list[subprocess.Popen[bytes]] = []


class Daemon:
    """The process recorded in `folder/name.pid`, which logs to `folder/name.log`.

    If the program keeps its number in `own_pid_file`, it is found there too, whoever started it.
    Its command line must then name that file's folder.
    """

    def __init__(
        self, folder: Path, name: str, *, log: Path | None = None, own_pid_file: Path | None = None
    ) -> None:
        self.folder = folder
        self.name = name
        self.log = log or folder / f"{name}.log"
        self.record = folder / f"{name}.pid"
        self.own_pid_file = own_pid_file

    def running(self) -> bool:
        """Whether the process is alive."""
        return self.leader() is not None

    def start(
        self, command: Sequence[str | Path], *, env: Mapping[str, str], **options: Any
    ) -> subprocess.Popen[bytes]:
        """Run `command` in a session of its own. `options` go to `subprocess.Popen`."""
        self.stop(signal.SIGKILL)  # Clears away the children of a predecessor that crashed.
        if self.own_pid_file and (named := _named_in(self.own_pid_file)) and not _alive(named):
            # A zombie passes for alive with Postgres, and in a container nothing may ever reap it.
            self.own_pid_file.unlink(missing_ok=True)
        mark = secrets.token_hex(8)
        with self.log.open("ab") as log:
            process = subprocess.Popen(
                command,
                stdout=log,
                stderr=log,
                start_new_session=True,
                # Without SPT_NOENV, a process that sets its title overwrites the mark.
                env={**env, _MARK: mark, "SPT_NOENV": "1"},
                **{"stdin": subprocess.DEVNULL, **options},
            )
        _handles.append(process)
        try:
            born = _birth(psutil.Process(process.pid))
            remember(self.record, {"pid": process.pid, "born": born, "mark": mark})
        except BaseException:
            os.killpg(process.pid, signal.SIGKILL)  # With no record, nothing could stop it later.
            raise
        return process

    def wait_until(self, ready: Callable[[], bool], *, every_seconds: float = 0.1) -> None:
        """Return once `ready()`; raise with the end of the log if the process dies or hangs."""
        deadline = time.monotonic() + START_SECONDS
        while not ready():
            if self._has_failed() or time.monotonic() > deadline:
                tail = "\n".join(self.log.read_text(errors="replace").splitlines()[-15:])
                raise UserError(f"{self.name} did not start. {self.log} ends:\n{tail}")
            time.sleep(every_seconds)

    def stop(self, how: signal.Signals = signal.SIGTERM, *, grace_seconds: float = 30) -> None:
        """Send `how`, wait for the process to end, then kill whatever is left of its family."""
        family = self.processes()
        self.send(how, wait_seconds=grace_seconds)
        while family := [p for p in {*family, *self.processes()} if _alive(p)]:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            _wait(family, 10)
        _handles[:] = [handle for handle in _handles if handle.poll() is None]
        self.record.unlink(missing_ok=True)

    def send(self, how: signal.Signals, *, wait_seconds: float) -> None:
        """Signal the process alone, and wait for it to end."""
        if leader := self.leader():
            with suppress(psutil.NoSuchProcess):
                leader.send_signal(how)
            _wait([leader], wait_seconds)

    def processes(self) -> list[psutil.Process]:
        """The process and all that it started, orphans included."""
        record, leader = recall(self.record), self.leader()
        if not (record or leader):
            return []
        session = leader.pid if leader else record["pid"]
        family: set[psutil.Process] = set()
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                if os.getsid(pid) != session:
                    continue
                process = psutil.Process(pid)
                # Once the leader has gone, its number may be a stranger's.
                if leader or process.environ().get(_MARK) == record["mark"]:
                    family.update([process, *process.children(recursive=True)])
        return [process for process in family if _alive(process)]

    def leader(self) -> psutil.Process | None:
        """The process, if it is alive."""
        if record := recall(self.record):
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(record["pid"])
                if abs(_birth(process) - record["born"]) < 0.1 and _alive(process):
                    return process
        with suppress(psutil.Error):
            if self.own_pid_file and (named := _named_in(self.own_pid_file)) and _alive(named):
                return named if str(self.own_pid_file.parent.resolve()) in named.cmdline() else None
        return None

    def _has_failed(self) -> bool:
        return not self.running()


def python_module(module: str, *arguments: str) -> list[str]:
    """The command that runs a module in this Python, without the working directory on its path."""
    return [sys.executable, "-P", "-m", module, *arguments]


def _named_in(pid_file: Path) -> psutil.Process | None:
    try:
        return psutil.Process(int(pid_file.read_text().partition("\n")[0]))
    except (psutil.Error, OSError, ValueError):
        return None


def _birth(process: psutil.Process) -> float:
    """Tells a process from a later one with its number. Setting the clock doesn't change it."""
    return float(process.create_time() - psutil.boot_time())


def _alive(process: psutil.Process) -> bool:
    try:
        # A threaded process shows as a zombie while its other threads still hold its ports.
        return bool(
            process.is_running()
            and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
        )
    except psutil.NoSuchProcess:
        return False


def _wait(processes: Sequence[psutil.Process], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while any(map(_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.05)


def run(what: str, command: Sequence[str | Path], **options: Any) -> str:
    """Run a set-up command and return its output; if it fails, say that `what` did, and why."""
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False, **options
    )
    if done.returncode:
        tail = "\n".join(done.stdout.splitlines()[-15:])
        raise UserError(f"{what} failed:\n{tail}")
    return str(done.stdout)
