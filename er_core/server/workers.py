"""A thread for each job, which alone calls its model. Requests that wait together share a call."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.job.deployed import read_job_files
from er_core.limits import MAX_LOOKUP_RECORDS
from er_core.server.failures import UNEXPECTED, log_failure
from er_core.server.schemas import JobHealth, Matches
from er_core.workflows.lookup.finding import find
from er_core.workflows.lookup.in_database import Follower, NoEntitiesError, Snapshot
from er_core.workflows.lookup.queries import BadQueryError, Request

log = logging.getLogger(__name__)

MAX_WAITING_RECORDS = 10_000
_FOLLOW_SECONDS = 0.5
_REREAD_SECONDS = 2.0
_STALLED_SECONDS = 30.0
_RECORDS_FOR_AN_EXPLANATION = 50


class BusyError(UserError):
    """Too much is waiting already."""


class _Waiting(NamedTuple):
    request: Request
    answer: Future[Matches]

    @property
    def cost(self) -> int:
        """In records that take as long."""
        request = self.request
        each = 1 + request.explain * request.top * _RECORDS_FOR_AN_EXPLANATION
        return max(len(request.rows), 1) * each


class Worker:
    """Answers one job's lookups. Between them it follows the database, so that none has to wait."""

    def __init__(self, engine: Engine, job: Job) -> None:
        self.job = job
        """Replace it, and the next lookup goes by the new one."""
        self._follower = Follower(engine)
        self._health, self._checked = JobHealth("loading"), time.monotonic()
        self._waiting: deque[_Waiting] = deque()
        self._changed = threading.Condition()
        self._stopped = False
        threading.Thread(target=self._run, name=f"lookup-{job.name}", daemon=True).start()

    @property
    def health(self) -> JobHealth:
        if (seconds := time.monotonic() - self._checked) > _STALLED_SECONDS:
            return JobHealth("loading", f"it has been busy for {seconds:.0f} seconds")
        return self._health

    def submit(self, request: Request) -> Future[Matches]:
        """Queue a request. Cancelling its future takes it out again."""
        new = _Waiting(request, Future())
        with self._changed:
            self._waiting = deque(w for w in self._waiting if not w.answer.cancelled())
            if sum(waiting.cost for waiting in self._waiting) + new.cost > MAX_WAITING_RECORDS:
                raise BusyError(f"over {MAX_WAITING_RECORDS:,} records are waiting; try again")
            self._waiting.append(new)
            self._changed.notify()
        return new.answer

    def stop(self) -> None:
        """End the thread, once what waits has been answered."""
        self._stopped = True

    def _run(self) -> None:
        while not self._stopped or self._waiting:
            batch = self._next_batch()
            try:
                with self._follower.snapshot(self.job) as known:
                    self._report(JobHealth("ready", model_version=known.serving.version))
                    if batch:
                        _answer(known, batch)
            except Exception as error:
                if not isinstance(error, UserError):
                    if batch or self._health.detail != UNEXPECTED:
                        log_failure(error)
                    error = UserError(UNEXPECTED)
                lacking = isinstance(error, NoEntitiesError)
                self._report(JobHealth("no_entities" if lacking else "failing", str(error)))
                for waiting in batch:
                    if not waiting.answer.done():
                        waiting.answer.set_exception(error)

    def _next_batch(self) -> list[_Waiting]:
        batch, room = list[_Waiting](), MAX_LOOKUP_RECORDS
        with self._changed:
            self._changed.wait_for(lambda: self._waiting, _FOLLOW_SECONDS)
            while self._waiting and (not batch or self._waiting[0].cost <= room):
                if (waiting := self._waiting.popleft()).answer.set_running_or_notify_cancel():
                    batch.append(waiting)
                    room -= waiting.cost
        return batch

    def _report(self, health: JobHealth) -> None:
        if health != self._health:
            news = health.detail or f"ready, with version {health.model_version}"
            log.info("%s: %s", self.job.name, news)
        self._health, self._checked = health, time.monotonic()


def _answer(known: Snapshot, batch: Sequence[_Waiting]) -> None:
    read = {}
    for request, answer in batch:
        try:
            read[answer] = known.reader.read(request)
        except BadQueryError as error:
            answer.set_exception(error)
    found = iter(find(known, list(chain.from_iterable(read.values()))))
    for answer, queries in read.items():
        results = list(islice(found, len(queries)))
        answer.set_result(Matches(known.serving.version, known.threshold, results))


class Workers:
    """The workers of some job files, which are read again as they come, change and go."""

    def __init__(self, engine: Engine, list_files: Callable[[], Sequence[Path]]) -> None:
        self.engine, self._list_files = engine, list_files
        self.by_name: dict[str, Worker] = {}
        self._jobs: dict[Path, Job] = {}
        self._problems: list[str] = []
        self._stopped = threading.Event()
        self._read()
        threading.Thread(target=self._watch, name="job-files", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        for worker in self.by_name.values():
            worker.stop()

    def _watch(self) -> None:
        while not self._stopped.wait(_REREAD_SECONDS):
            try:
                self._read()
            except (OSError, ValueError) as error:
                self._warn([f"cannot list the job files: {error}"])

    def _read(self) -> None:
        paths = self._list_files()
        sound, problems = read_job_files(paths)
        self._warn(problems)
        # A slip in a file that is being edited must not stop the lookups.
        self._jobs = {p: job for p, job in self._jobs.items() if p in paths and p not in sound}
        self._jobs |= sound
        workers = {}
        for name, job in {job.name: job for job in self._jobs.values()}.items():
            workers[name] = self.by_name.get(name) or Worker(self.engine, job)
            if workers[name].job != job:
                workers[name].job = job
        gone, self.by_name = [w for n, w in self.by_name.items() if n not in workers], workers
        for worker in gone:
            worker.stop()

    def _warn(self, problems: list[str]) -> None:
        for problem in problems:
            if problem not in self._problems:
                log.warning("%s", problem)
        self._problems = problems
