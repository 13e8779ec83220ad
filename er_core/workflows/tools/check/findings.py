"""What a check finds, and trying things so that neither a failure nor a silence ends the rest."""

import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from er_core.errors import UserError
from er_core.storage_errors import without_secrets

State = Literal["ok", "note", "PROBLEM"]
"""A note is about something that the job runs without."""


class Finding(NamedTuple):
    """How one thing that a job needs stands. A problem's text has the remedy."""

    state: State
    subject: str
    text: str

    def __str__(self) -> str:
        # It may quote a file or a message, whose characters a terminal must not act on.
        text = "".join(c if c.isprintable() else " " for c in f"{self.subject}: {self.text}")
        return f"{self.state:8} {' '.join(text.split())}"


def failure(subject: str, error: Exception) -> Finding:
    """A problem. Drivers and users' own code raise errors of any kind."""
    if isinstance(error, UserError):
        return Finding("PROBLEM", subject, str(error))
    words = f"{type(error).__name__}: {error}".split()
    return Finding("PROBLEM", subject, " ".join(map(without_secrets, words)))


def tried(subject: str, action: Callable[[], object], success: str = "") -> Finding:
    """`success`, or else the text that the action returns, unless it fails."""
    try:
        result = action()
    except Exception as error:
        return failure(subject, error)
    return Finding("ok", subject, success or str(result))


def until_failure(subject: str, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The findings of steps that build on each other, and then the failure that ended them."""
    try:
        yield from findings
    except Exception as error:
        yield failure(subject, error)


class InBackground:
    """`until_failure` in a thread that starts at once, and is given up if it falls silent."""

    def __init__(self, subject: str, findings: Iterable[Finding], patience_seconds: float) -> None:
        self._subject, self._patience = subject, patience_seconds
        self._found: queue.SimpleQueue[Finding | None] = queue.SimpleQueue()
        self._heard = time.monotonic()
        threading.Thread(target=self._run, args=[findings], daemon=True).start()

    def __iter__(self) -> Iterator[Finding]:
        while True:
            left = self._heard + self._patience - time.monotonic()
            try:
                finding = self._found.get(timeout=max(left, 0))
            except queue.Empty:
                text = (
                    f"no answer for {self._patience:g} seconds; check that it is up, and that no "
                    "firewall is in the way"
                )
                yield Finding("PROBLEM", self._subject, text)
                return
            if finding is None:
                return
            yield finding

    def _run(self, findings: Iterable[Finding]) -> None:
        for finding in until_failure(self._subject, findings):
            self._heard = time.monotonic()
            self._found.put(finding)
        self._found.put(None)
