"""The drain's three stages, which overlap: reading, scoring and writing.

Only writing holds the job's lock, and it commits results, dead letters and offsets together.
Scoring ahead assumes that the model and the offsets will still stand. If they don't, the write
raises `OvertakenError` and leaves no trace.
"""

import gc
import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Engine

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
from er_core.streaming.positions import describe
from er_core.streaming.reader import BATCH_BYTES, Batch, Reader
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.stream.ingesting import Ingester, ScoredAhead

_CHECK_SECONDS = 2.0
_SHARE_SECONDS = 5.0
_STALLED_SECONDS = 60.0
# A call of the model has a fixed cost, so in a backlog several batches share one, up to these.
_CALL_BATCHES = 8
_CALL_SECONDS = 0.5


class _Work(NamedTuple):
    batch: Batch
    changes: list[Change]
    letters: list[DeadLetter]
    pairs: list[Pair]

    @classmethod
    def of(cls, batch: Batch, ingester: Ingester) -> "_Work":
        changes, letters = ingester.decode(batch.messages)
        return cls(batch, changes, letters, ingester.sent_pairs(changes))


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
    _batch_seconds: float = _CALL_SECONDS

    def run(self, deadline: float, idle_seconds: float, artifact_url: str | None) -> None:
        """Return once idle, or at the `time.monotonic` deadline."""
        writes: deque[Future[None]] = deque()
        # One thread calls the model, so no model has to be thread-safe.
        with (
            _older_objects_unswept(),
            closing(self.broker.consumer(self.job.name)) as consumer,
            ThreadPoolExecutor(1, "score") as scoring,
            ThreadPoolExecutor(1, "write") as writing,
        ):
            score = _OnThread(self.bound, scoring)
            ingester = Ingester(self.engine, self.state, self.bound, score)
            reader = Reader(consumer, self.job, self.topics, self.committed)
            for batches in self._read(reader, deadline, idle_seconds):
                if work := [_Work.of(batch, ingester) for batch in batches]:
                    scored = scoring.submit(self._score, work)
                    writes.append(writing.submit(self._write, work, scored, ingester))
                while writes and (writes[0].done() or len(writes) > 2):
                    writes.popleft().result()
                self.between_reads()
            for write in writes:
                write.result()
        self.broker.mirror(self.job.name, self.committed, final=True)
        if ingester.linker and artifact_url:
            ingester.linker.save(artifact_url)

    def _read(self, reader: Reader, deadline: float, idle_seconds: float) -> Iterator[list[Batch]]:
        others = _OtherShares(self)
        checked = time.monotonic()
        while True:
            batches = list(self._ready_batches(reader))
            quiet = reader.quiet_seconds
            idle = reader.caught_up and quiet >= idle_seconds and not others.busy(idle_seconds)
            last = idle or time.monotonic() >= deadline
            # Asked after reading, because a consumer goes on into a remade topic without a word.
            if batches or last or time.monotonic() - checked > _CHECK_SECONDS:
                checked = time.monotonic()
                if describe(self.broker, self.job) != self.topics:
                    raise OvertakenError("A topic has changed")
            yield batches
            if last:
                return
            if not batches and not reader.caught_up and quiet > _STALLED_SECONDS:
                raise BrokerUnavailableError(
                    f"a partition has not answered for {quiet:.0f} seconds"
                )

    def _ready_batches(self, reader: Reader) -> Iterator[Batch]:
        size = 0
        for _ in range(min(math.ceil(_CALL_SECONDS / self._batch_seconds), _CALL_BATCHES)):
            batch = reader.read(wait_seconds=0.1)
            if batch.spans:
                yield batch
            size += batch.size
            full = len(batch.messages) == self.job.stream.batch_size
            if reader.caught_up or not full or size >= BATCH_BYTES:
                return

    def _score(self, work: Sequence[_Work]) -> tuple[list[ScoredAhead], float]:
        started = time.perf_counter()
        scores = self.bound([pair for part in work for pair in part.pairs])
        seconds = time.perf_counter() - started
        # Batches without pairs are scored while they are written, so nothing is gained by haste.
        self._batch_seconds = seconds / len(work) if scores else _CALL_SECONDS
        rest = iter(scores)
        return [{p.keys: (p, next(rest)) for p in part.pairs} for part in work], seconds / len(work)

    def _write(
        self,
        work: Sequence[_Work],
        scored: Future[tuple[list[ScoredAhead], float]],
        ingester: Ingester,
    ) -> None:
        scores, seconds = scored.result()
        for (batch, changes, letters, _), ahead in zip(work, scores, strict=True):
            ingester.prepare(changes)
            with self.engine.begin() as connection:
                state = jobs.lock(connection, self.job)
                entry = Entry(
                    "stream", len(batch.messages), offsets=batch.spans, score_seconds=seconds
                )
                for name, spans in batch.spans.items():
                    topic_id = self.topics[name].topic_id
                    offsets.advance(connection, state.job_id, name, topic_id, spans)
                if batch.messages:
                    effect = ingester.effect_of(connection, state, changes)
                    dead_letters.add(connection, state.job_id, [*letters, *effect.letters])
                    entry.dead_letters = len(letters) + len(effect.letters)
                    ingester.store(connection, state, effect, ahead, entry)
            for name, spans in batch.spans.items():
                self.committed.update({(name, number): end for number, (_, end) in spans.items()})
            self.broker.mirror(self.job.name, self.committed, final=False)
            self.on_commit(entry)


@contextmanager
def _older_objects_unswept() -> Iterator[None]:
    """Keep the garbage collector off the libraries, which cost as much to sweep as all decoding."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


class _OnThread:
    """A model whose calls run on the scoring thread."""

    def __init__(self, bound: BoundModel, thread: ThreadPoolExecutor) -> None:
        self._bound, self._thread = bound, thread

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        return self._thread.submit(self._bound, pairs).result() if pairs else []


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
