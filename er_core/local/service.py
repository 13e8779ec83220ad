"""A daemon that comes back by itself: a second process, its keeper, starts it again."""

from __future__ import annotations

import json
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from er_core.local.daemon import Daemon, python_module


class Service(Daemon):
    """A daemon that only `stop` ends for good.

    Neither process depends on the other. The service outlives a keeper that is killed, and a new
    keeper takes on a service that runs already.
    """

    def __init__(self, folder: Path, name: str, *, own_pid_file: Path | None = None) -> None:
        super().__init__(folder, name, own_pid_file=own_pid_file)
        self.keeper = Daemon(folder, f"{name}-keeper", log=self.log)
        self._first_try: subprocess.Popen[bytes] | None = None

    def keep_running(
        self, command: Sequence[str | Path], *, env: Mapping[str, str], **options: Any
    ) -> None:
        """Run `command` unless the service runs, and again whenever it ends."""
        self._first_try = None if self.running() else self.start(command, env=env, **options)
        if not self.keeper.running():
            orders = {
                "daemon": {"folder": self.folder, "name": self.name, "pids": self.own_pid_file},
                "keeper_record": self.keeper.record,
                "start": {"command": command, "env": dict(env), **options},
            }
            # Through a pipe, since the environment holds secrets.
            keeper = self.keeper.start(
                python_module("er_core.local.keeper"), env=os.environ, stdin=subprocess.PIPE
            )
            assert keeper.stdin
            with keeper.stdin as pipe:
                pipe.write(json.dumps(orders, default=os.fspath).encode())

    def stop(self, how: signal.Signals = signal.SIGTERM, *, grace_seconds: float = 30) -> None:
        """Stop the keeper, and then the service."""
        self._stop_keeper()
        self._first_try = None
        super().stop(how, grace_seconds=grace_seconds)

    def _stop_keeper(self) -> None:
        # `stop` alone would kill its children, and the service may be one.
        self.keeper.send(signal.SIGTERM, wait_seconds=30)
        self.keeper.send(signal.SIGKILL, wait_seconds=10)
        self.keeper.stop()

    def _has_failed(self) -> bool:
        if self._first_try and self._first_try.poll() is not None:
            self.stop()  # What can't start is reported, not tried for ever.
        return not (self.running() or self.keeper.running())
