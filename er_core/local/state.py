"""What a local service remembers between runs: ports and passwords, in private files."""

from __future__ import annotations

import fcntl
import hashlib
import json
import secrets
import socket
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from er_core.output import write_private
from er_core.settings import read_record

LOOPBACK = "127.0.0.1"

# Below the range that the kernel hands to outgoing connections, so that none of those takes the
# port of a service while it restarts.
_PORTS = range(15000, 32000)


def loopback() -> str:
    """The name by which the local Airflow knows this machine."""
    return LOOPBACK


def remember(path: Path, values: Mapping[str, Any]) -> None:
    """Add `values` to the JSON file at `path`."""
    write_private(path, json.dumps({**recall(path), **values}, indent=2))


def recall(path: Path) -> dict[str, Any]:
    """What `remember` put in `path`."""
    return read_record(path)


def fingerprint(*setup: object) -> str:
    """Changes with `setup` and with this installation: a service must then start anew."""
    from importlib.metadata import version  # Every keeper imports this module, and must stay small.

    return hashlib.sha256(json.dumps([setup, sys.prefix, version("er-core")]).encode()).hexdigest()


def new_password() -> str:
    """A random password that needs no quoting in a URL, a shell or a configuration file."""
    return secrets.token_hex(16)


def free_port(preferred: int | None = None) -> int:
    """A loopback port that nothing listens on: `preferred`, if it is free."""
    port = preferred or secrets.choice(_PORTS)
    while True:
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                port = secrets.choice(_PORTS)
            else:
                return port


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes out of the block."""
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
