"""Lookups against what the database holds. Each reads one snapshot, and can write nothing."""

import math
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection, Engine

from er_core.blocking.live import LiveIndex
from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import RecordKey, split_key
from er_core.matching.explaining import STRANGERS
from er_core.resolving.neighbourhoods import Links
from er_core.store import entities, entity_details, golden, jobs, lookup, overview, records
from er_core.store.jobs import JobState, ScoreSet
from er_core.store.layout import Layout
from er_core.store.records import Fields
from er_core.store.scores import Pair
from er_core.workflows.inputs.answers import Bonds
from er_core.workflows.lookup.known import MAX_NEIGHBOURS, Answers, Golden
from er_core.workflows.lookup.queries import QueryReader
from er_core.workflows.lookup.results import Entity, Member
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import ModelCache, score_with_neighbours
from er_core.workflows.stream.hopeless import lowest_stored
from er_core.workflows.stream.linking import Linker

_ANSWERS_KEPT_SECONDS = 1.0
_KEPT_PER_READ = 10
_MEMBERS_LISTED = 1000


class NoEntitiesError(UserError):
    """The job has nothing to look a record up in."""


@dataclass(frozen=True)
class Snapshot:
    """The `Known` records of one transaction."""

    connection: Connection
    serving: ScoreSet
    bound: BoundModel
    reader: QueryReader
    index: LiveIndex
    answers: Answers
    lowest_stored: float

    @property
    def threshold(self) -> float:
        return self.serving.threshold

    def records(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, Fields]:
        return records.fetch(self.connection, self.serving.job_id, keys)

    def entity_ids(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, str]:
        return entity_details.of_records(self.connection, self.serving.job_id, keys) if keys else {}

    def entities(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, str]:
        job_id = self.serving.job_id
        return entities.entities_with(self.connection, job_id, keys, most=MAX_NEIGHBOURS)

    def matches(self, keys: Collection[RecordKey]) -> Links:
        return entities.matches_of(self.connection, self.serving, keys)

    def scores(self, keys: Collection[RecordKey]) -> Iterable[tuple[RecordKey, RecordKey, float]]:
        return entities.few_scores_among(self.connection, self.serving, keys)

    def score_with_neighbours(self, pairs: Sequence[Pair]) -> list[float]:
        return score_with_neighbours(self.connection, self.serving, pairs, self.bound)

    def golden(self, entity_ids: Collection[str]) -> Mapping[str, Golden]:
        stored = lookup.golden_records(self.connection, self.serving.job_id, entity_ids)
        return {name: Golden(record, count) for name, record, count in stored}

    def strangers(self, key: RecordKey) -> Mapping[RecordKey, Fields]:
        return overview.some_records(self.connection, self.serving.job_id, key, STRANGERS)


@dataclass(frozen=True)
class _Loaded:
    """What takes long to prepare, and what it was prepared for."""

    job: Job
    serving: ScoreSet
    layout: Layout
    bound: BoundModel
    reader: QueryReader
    linker: Linker

    def fits(self, job: Job, state: JobState) -> bool:
        return job is self.job and (state.serving, state.layout) == (self.serving, self.layout)


class Follower:
    """Keeps a job's serving model and index in memory, in step with the database. One thread's."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._loaded: _Loaded | None = None
        self._answers: tuple[float, Answers | None] = -math.inf, None

    @contextmanager
    def snapshot(self, job: Job) -> Iterator[Snapshot]:
        """All that was committed before the call, and the answers as of about a second ago."""
        while True:
            with overview.consistent_reads(self._engine) as connection:
                state = jobs.read_state(connection, job)
                if (loaded := self._loaded) and loaded.fits(job, state):
                    loaded.linker.catch_up(connection)
                    serving, bound, index = loaded.serving, loaded.bound, loaded.linker.index
                    answers = self._recent_answers(connection, job)
                    lowest = lowest_stored(bound, state.layout, len(index), serving.threshold)
                    yield Snapshot(
                        connection, serving, bound, loaded.reader, index, answers, lowest
                    )
                    return
                if lack := _lack(connection, job, state):
                    self._loaded = None
                    raise NoEntitiesError(lack)
            self._loaded = self._load(job, state)

    def _load(self, job: Job, state: JobState) -> _Loaded:
        serving, layout = state.serving, state.layout
        assert serving
        bound = ModelCache(self._engine, job).serving(job, serving, layout)
        reader = QueryReader(layout.for_messages(job), bound.fields, layout.columns)
        linker = self._loaded.linker if self._loaded else None
        if linker is None or not linker.suits(bound, serving):
            linker = Linker(self._engine, bound, serving)
        return _Loaded(job, serving, layout, bound, reader, linker)

    def _recent_answers(self, connection: Connection, job: Job) -> Answers:
        due, answers = self._answers
        if answers is None or time.monotonic() > due:
            began, answers = time.monotonic(), Answers(Bonds(job, connection).of())
            # However many there are, reading them takes only a small part of the time.
            kept = max(_ANSWERS_KEPT_SECONDS, _KEPT_PER_READ * (time.monotonic() - began))
            self._answers = began + kept, answers
        return answers


def _lack(connection: Connection, job: Job, state: JobState) -> str | None:
    """Why nothing can be looked up. To call every record new would be wrong."""
    if not state.serving:
        return f"no model serves the job {job.name!r}: run `er train`, `er promote`, `er resolve`"
    if not (state.layout.whole_tables or entities.exist(connection, state.job_id)):
        return f"the job {job.name!r} has no entities: run `er resolve`"
    return None


def read_entity(engine: Engine, job_name: str, entity_id: str) -> Entity | None:
    """The entity that has this id, or that took over its records."""
    if not entity_id.isprintable():
        return None
    with overview.consistent_reads(engine) as connection:
        job_id = jobs.find_job(connection, job_name)
        if (now := entity_details.successor(connection, job_id, entity_id)) is None:
            return None
        stored = golden.read(connection, job_id, [now])[now]
        keys = entity_details.members(connection, job_id, now, count=_MEMBERS_LISTED)
    return Entity(now, *stored, [Member(*split_key(key)) for key in keys])
