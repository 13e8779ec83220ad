"""`er serve` on loopback, for the jobs that `er up` was given."""

from __future__ import annotations

import json
import os
import shlex
from collections.abc import Mapping
from pathlib import Path

import httpx

from er_core.local.daemon import python_module
from er_core.local.service import Service
from er_core.local.state import LOOPBACK, fingerprint, free_port, recall, remember
from er_core.server import tokens


class LookupServer:
    """The server whose state is in `home`. It keeps its port and token across restarts."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._folder = tokens.token_file(home).parent
        self._state = self._folder / "server.json"
        self.daemon = Service(self._folder, "lookup")

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{recall(self._state)['port']}"

    def curl(self, job_name: str, record: Mapping[str, str]) -> str:
        """A shell command that looks up a record. It names the token, and does not show it."""
        place = tokens.place(self._home)
        token = place if place.startswith("$") else f"$(cat {shlex.quote(place)})"
        body = shlex.quote(json.dumps({"record": record, "top": 1}))
        return (
            f'curl --noproxy {LOOPBACK} {self.url}/jobs/{job_name}/match -H "Authorization: Bearer '
            f"{token}\" -H 'Content-Type: application/json' -d {body}"
        )

    def start(self, variables: Mapping[str, str]) -> None:
        """Start it with these added environment `variables`, or restart it if they have changed."""
        self._folder.mkdir(mode=0o700, exist_ok=True)
        environment = {**os.environ, **variables, "ER_HOME": str(self._home), "ER_JOBS": ""}
        own = sorted(item for item in environment.items() if item[0].startswith("ER_"))
        digest = fingerprint(own, tokens.read_token(self._home))
        if not self.daemon.running() or recall(self._state).get("configuration") != digest:
            self.stop()
            port = free_port(recall(self._state).get("port"))
            remember(self._state, {"port": port, "configuration": digest})
        command = python_module("er_core", "serve", f"--port={recall(self._state)['port']}")
        self.daemon.keep_running(command, env=environment, cwd=self._folder)

    def wait(self) -> None:
        """Return once it takes requests. Those for a job that is still loading will wait."""
        self.daemon.wait_until(self._answers)

    def stop(self) -> None:
        self.daemon.stop(grace_seconds=6)

    def _answers(self) -> bool:
        try:
            httpx.get(f"{self.url}/health", trust_env=False)
        except httpx.TransportError:
            return False
        return True
