"""The process that starts a `Service` again whenever it ends, and keeps its log short."""

from __future__ import annotations

import json
import logging
import math
import os
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from er_core.local.daemon import Daemon
from er_core.local.state import recall

log = logging.getLogger(__name__)

LOG_BYTES = 10 << 20
_LOOK_SECONDS = 0.25
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 1.0, 30.0
_STEADY_SECONDS = 60


class Keeper:
    """Keeps `daemon` running. `start` holds the arguments of `Daemon.start`."""

    def __init__(self, daemon: Daemon, start: dict[str, Any]) -> None:
        self._daemon = daemon
        self._start = start
        self._started_at = -math.inf
        self._pause = _FIRST_PAUSE_SECONDS
        self._due_at: float | None = None

    def look(self, now: float) -> None:
        """Start the daemon if it has been down for the pause, which doubles while it won't last."""
        if self._daemon.running():
            self._due_at = None
        elif self._due_at is None:
            lasted = now - self._started_at >= _STEADY_SECONDS
            longer = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
            self._pause = _FIRST_PAUSE_SECONDS if lasted else longer
            self._due_at = now + self._pause
            log.warning("%s has ended; starting it again in %g s", self._daemon.name, self._pause)
        elif now >= self._due_at:
            self._started_at, self._due_at = now, None
            self._daemon.start(**self._start)
        _rotate(self._daemon.log)


def _rotate(file: Path) -> None:
    # Copied and emptied, not renamed, because the service has it open to append.
    if file.exists() and file.stat().st_size > LOG_BYTES:
        with suppress(OSError):  # On a full disk, emptying it matters more.
            shutil.copy(file, f"{file}.1")
        os.truncate(file, 0)


def main() -> None:
    """Follow the orders on standard input until SIGTERM."""
    logging.basicConfig(format="%(asctime)s er: %(message)s")
    orders = json.load(sys.stdin)
    # Only noted, so that a process that is being started is on record before the keeper ends.
    signals: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: signals.append(number))
    known = orders["daemon"]
    pids = known["pids"] and Path(known["pids"])
    daemon = Daemon(Path(known["folder"]), known["name"], own_pid_file=pids)
    keeper = Keeper(daemon, orders["start"])
    # Once its record is gone, as with a deleted $ER_HOME, `er down` could never stop it.
    while not signals and recall(Path(orders["keeper_record"])).get("pid") == os.getpid():
        try:
            keeper.look(time.monotonic())
        except OSError as error:  # A full disk, or a program that is being upgraded.
            log.error("Cannot start %s: %s", daemon.name, error)
        time.sleep(_LOOK_SECONDS)


if __name__ == "__main__":
    main()
