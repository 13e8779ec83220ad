"""The drain's three stages, which overlap: reading and linking, scoring, and writing.

Only writing holds the job's lock, and it commits results, dead letters and offsets together.
Scoring ahead assumes that the model and the offsets will still stand. If they don't, the write
raises `OvertakenError` and leaves no trace.
"""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Engine

from er_core.garbage import seldom_collected
from er_core.job import Job
from er_core.store import dead_letters, jobs, offsets
from er_core.store.batches import Entry
from er_core.store.dead_letters import DeadLetter
from er_core.store.jobs import JobState
from er_core.store.offsets import OvertakenError
from er_core.store.scores import Pair
from er_core.streaming import Broker, BrokerUnavailableError
from er_core.streaming.broker import Partition, Topic
from er_core.streaming.changes import Change
from er_core.streaming.formats import FormatCheck, UnreadableTopicError
from er_core.streaming.positions import describe
from er_core.streaming.reader import Batch, Reader
from er_core.streaming.registry import Registry
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import Score
from er_core.workflows.stream.batch_scores import ScoredAhead
from er_core.workflows.stream.forecasts import Forecast
from er_core.workflows.stream.ingesting import Ingester

_CHECK_SECONDS = 2.0
_SHARE_SECONDS = 5.0
_STALLED_SECONDS = 60.0
# Much of a batch's cost is fixed, so in a backlog batches grow until a stage takes this long.
_BATCH_SECONDS = 1.0


class _Work(NamedTuple):
    batch: Batch
    changes: list[Change]
    letters: list[DeadLetter]
    forecast: Forecast | None
    pairs: list[Pair]
    stop: UnreadableTopicError | None
    """Why nothing after this batch can be read."""

    @classmethod
    def of(cls, batch: Batch, ingester: Ingester, formats: FormatCheck | None) -> "_Work":
        changes, letters = ingester.decode(batch.messages)
        stop = None
        if formats and (found := formats.find_stop(batch, letters)):
            stop, batch = found
            changes, letters = ingester.decode(batch.messages)
        forecast = ingester.forecast(changes) if batch.messages else None
        pairs = ingester.foreseen_pairs(forecast) if forecast else ingester.sent_pairs(changes)
        return cls(batch, changes, letters, forecast, pairs, stop)


@dataclass
class Pipeline:
    """Drains some partitions for as long as topics, model and offsets stay as they were found."""

    engine: Engine
    broker: Broker
    job: Job
    topics: dict[str, Topic]
    committed: dict[Partition, int]
    state: JobState
    bound: BoundModel
    on_commit: Callable[[Entry], None]
    between_reads: Callable[[], None]
    registry: Registry | None = None
    skip_unreadable: bool = False
    _messages_in_time: int = 0

    def run(self, deadline: float, idle_seconds: float, artifact_url: str | None) -> None:
        """Return once idle, or at the `time.monotonic` deadline.

        A topic that can't be read raises `UnreadableTopicError`, once all before it is committed.
        """
        stop = None
        writes: deque[Future[None]] = deque()
        with (
            seldom_collected(),
            closing(self.broker.consumer(self.job.name)) as consumer,
            ThreadPoolExecutor(1, "score") as scoring,
            ThreadPoolExecutor(1, "write") as writing,
        ):
            score = _InTurns(self.bound)
            ingester = Ingester(self.engine, self.state, self.bound, score, self.registry)
            formats = FormatCheck(self.broker, self.job, ingester.decoder)
            reader = Reader(consumer, self.job, self.topics, self.committed)
            for batch in self._read(reader, deadline, idle_seconds):
                if batch.spans:
                    work = _Work.of(batch, ingester, None if self.skip_unreadable else formats)
                    if work.batch.spans:
                        scored = scoring.submit(_score, score, work.pairs)
                        writes.append(writing.submit(self._write, work, scored, ingester))
                    if stop := work.stop:
                        break
                while writes and (writes[0].done() or len(writes) > 2):
                    writes.popleft().result()
                self.between_reads()
            for write in writes:
                write.result()
        self.broker.mirror(self.job.name, self.committed, final=True)
        if ingester.linker and artifact_url:
            ingester.linker.save(artifact_url)
        if stop:
            raise stop

    def _read(self, reader: Reader, deadline: float, idle_seconds: float) -> Iterator[Batch]:
        others = _OtherShares(self)
        checked = time.monotonic()
        while True:
            batch = reader.read(wait_seconds=0.1, in_backlog=self._messages_in_time)
            quiet = reader.quiet_seconds
            idle = reader.caught_up and quiet >= idle_seconds and not others.busy(idle_seconds)
            last = idle or time.monotonic() >= deadline
            # Asked after reading, because a consumer goes on into a remade topic without a word.
            if batch.spans or last or time.monotonic() - checked > _CHECK_SECONDS:
                checked = time.monotonic()
                if describe(self.broker, self.job) != self.topics:
                    raise OvertakenError("A topic has changed")
            yield batch
            if last:
                return
            if not batch.spans and not reader.caught_up and quiet > _STALLED_SECONDS:
                raise BrokerUnavailableError(
                    f"a partition has not answered for {quiet:.0f} seconds"
                )

    def _write(
        self, work: _Work, scored: Future[tuple[ScoredAhead, float]], ingester: Ingester
    ) -> None:
        (batch, changes, letters, forecast, *_), (ahead, seconds) = work, scored.result()
        with self.engine.begin() as connection:
            state = jobs.lock(connection, self.job)
            entry = Entry("stream", len(batch.messages), offsets=batch.spans, score_seconds=seconds)
            for name, spans in batch.spans.items():
                offsets.advance(connection, state.job_id, name, self.topics[name].topic_id, spans)
            if batch.messages:
                effect = ingester.effect_of(connection, state, changes)
                dead_letters.add(connection, state.job_id, [*letters, *effect.letters])
                entry.dead_letters = len(letters) + len(effect.letters)
                ingester.store(connection, state, effect, ahead, entry, forecast)
        if forecast:
            ingester.committed(forecast, entry)
        slowest = max(seconds, time.perf_counter() - entry.started)
        self._messages_in_time = int(entry.messages * _BATCH_SECONDS / slowest)
        for name, spans in batch.spans.items():
            self.committed.update({(name, number): end for number, (_, end) in spans.items()})
        self.broker.mirror(self.job.name, self.committed, final=False)
        self.on_commit(entry)


def _score(score: Score, pairs: Sequence[Pair]) -> tuple[ScoredAhead, float]:
    started = time.perf_counter()
    scored = {pair.keys: (pair, value) for pair, value in zip(pairs, score(pairs), strict=True)}
    return scored, time.perf_counter() - started


class _InTurns:
    """A model that one thread calls at a time, so that no model has to be thread-safe."""

    def __init__(self, bound: BoundModel) -> None:
        self._bound, self._turn = bound, threading.Lock()

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        if not pairs:
            return []
        with self._turn:
            return self._bound(pairs)


class _OtherShares:
    """The drains of the topic's other partitions.

    Airflow starts no new run while one of them works, so a drain that left before them would leave
    its own partitions unread for that long.
    """

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._seen = self._offsets()
        behind = any((row.end_offset or 0) > (row.next_offset or 0) for row in self._seen.values())
        self._moved = time.monotonic() if behind else -math.inf

    def busy(self, idle_seconds: float) -> bool:
        """Whether they have work, and have lately been getting on with it."""
        if not self._seen:
            return False
        before, self._seen = self._seen, self._offsets()
        if any(row.next_offset != before.get(p, row).next_offset for p, row in self._seen.items()):
            self._moved = time.monotonic()
        patience = max(idle_seconds, 2 * self._pipeline.job.stream.max_wait_seconds, _SHARE_SECONDS)
        return time.monotonic() - self._moved < patience

    def _offsets(self) -> dict[Partition, offsets.Stored]:
        pipeline = self._pipeline
        with pipeline.engine.connect() as connection:
            return {
                (name, number): row
                for name in pipeline.topics
                for number, row in offsets.read(connection, pipeline.state.job_id, name).items()
                if (name, number) not in pipeline.committed
            }
