"""The process that applies the local services' retention once a day, and watches for hangs."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from er_core import settings
from er_core.errors import UserError
from er_core.job.deployed import read_job_files
from er_core.local.airflow_upkeep import HangWatch, delete_logs, delete_runs
from er_core.local.stack import Stack
from er_core.local.state import recall, remember
from er_core.local.topic_retention import trim_topics
from er_core.store import connect

log = logging.getLogger("er_core.local.housekeeper")

KEPT = timedelta(days=30)
_TIDY_EVERY = timedelta(days=1)
_LOOK_SECONDS = 10


def tidy(stack: Stack, before: datetime) -> None:
    """Delete messages, Airflow's runs and their logs from `before`. One failure stops no other."""
    _attempt("Trimming the topics", lambda: _trim_topics(stack, before))
    logs = stack.airflow.folder / "logs"
    _attempt("Deleting old logs", lambda: delete_logs(logs, before))
    if stack.airflow.running():
        url = stack.postgres.url("airflow")
        _attempt("Deleting old runs", lambda: delete_runs(stack.airflow, url, before))


def _trim_topics(stack: Stack, before: datetime) -> None:
    jobs, problems = read_job_files(stack.jobs.files())
    if problems:
        raise UserError(f"a broken job file may need any message: {problems[0]}")
    engine = connect(stack.database_url)
    try:
        trim_topics(stack.kafka.client_config, engine, jobs.values(), before)
    finally:
        engine.dispose()


def _attempt(what: str, action: Callable[[], None]) -> None:
    try:
        action()
    except Exception as error:
        log.error("%s failed: %s", what, error, exc_info=not isinstance(error, UserError))


def _tidy_if_due(stack: Stack) -> None:
    now, record = datetime.now(UTC), stack.housekeeper.folder / "tidied.json"
    last = recall(record).get("at")
    if last and abs(now - datetime.fromisoformat(last)) < _TIDY_EVERY:
        return
    # The first day passes with nothing deleted, which leaves time to exempt a topic.
    if last:
        tidy(stack, now - KEPT)
    remember(record, {"at": now.isoformat()})


def main() -> None:
    """Look after the services in $ER_HOME until it is stopped, or that is deleted."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("er_core").setLevel(logging.INFO)
    stack = Stack(settings.home())
    watch = HangWatch(stack.airflow)

    def repeat(what: str, action: Callable[[], None]) -> None:
        while stack.housekeeper.folder.exists():
            _attempt(what, action)
            time.sleep(_LOOK_SECONDS)

    def look() -> None:
        watch.look(time.monotonic(), database_is_up=stack.postgres.answers())

    with ThreadPoolExecutor() as pool:
        pool.submit(repeat, "Tidying", lambda: _tidy_if_due(stack))
        repeat("Watching Airflow", look)


if __name__ == "__main__":
    main()
