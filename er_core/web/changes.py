"""Telling `stream.changes_topic` of what people change in the pages, with no drain running."""

import threading
from functools import partial

from er_core.web.visit import Visit
from er_core.workflows.stream.changes_topic import send_if_possible

_turns: dict[str, tuple[threading.Lock, threading.Lock]] = {}


def send_changes(visit: Visit) -> None:
    """Run it after the response. However slow Kafka is, a job takes two of the server's threads.

    One sends, and the other waits to send whatever has come since.
    """
    job = visit.job
    waiting, sending = _turns.setdefault(job.name, (threading.Lock(), threading.Lock()))
    if waiting.acquire(blocking=False):
        with sending:
            waiting.release()
            send_if_possible(visit.engine, job.name, partial(visit.host.broker, job))
