"""Filling a new generation with a run's records, scores and entities. Nothing here holds a lock.

The parts load side by side, each as soon as it is known, and the records while the run scores.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from sqlalchemy import Connection

from er_core.arrow import arrow_of
from er_core.blocking.live import LiveIndex
from er_core.keys import SIDES, RecordKey
from er_core.records.ids import are_among, rows_among
from er_core.records.mapped import release_memory
from er_core.resolving.components import Scored
from er_core.resolving.golden import study_columns
from er_core.resolving.identity import Entities, sorting
from er_core.store import bulk, generations, golden_rows, golden_settings
from er_core.store.golden_rows import Merged
from er_core.store.jobs import ScoreSet, Settings
from er_core.workflows import artifacts
from er_core.workflows.resolve import kept_pairs
from er_core.workflows.resolve.runs import Watch
from er_core.workflows.resolve.storing import deletes_of_lost_sources, settle_streamed, values_of

_PART_ROWS = 100_000
_PART_BYTES = 2**24
# Of more records, the stream's index is built before blocking begins. That saves 0.9 GB.
_ROOM_FOR_TWO_INDEXES = 2_000_000


class Draft:
    """A generation that is being filled."""

    def __init__(self, watch: Watch, threads: Executor, index_url: str) -> None:
        """It begins to load the records at once. Their blocking index goes to `index_url`."""
        self.watch, self._threads, self.index_url = watch, threads, index_url
        self._engine, self._run, self.generation = watch.engine, watch.run, watch.generation
        self._tables = tables = self._run.bound.tables
        self._work: list[Future[object]] = []
        self.scores = self._score_set()
        with self._engine.connect() as connection:
            self.golden_settings = golden_settings.after_saving(
                connection, watch.job_id, self._run.bound.job, self._run.inputs.read_at
            )
        order = sorting(pd.DataFrame({"source": tables.source, "id": tables.ids}, copy=False))
        self._order = np.arange(len(tables)) if order is None else order
        """The tables' rows by source and id, the order in which indexes take them fastest."""
        kept = deletes_of_lost_sources(self._run.bound.job, watch.streamed)
        self._settled = kept | settle_streamed(self._run.inputs)
        self.gone: set[RecordKey] = set()
        """Records that were stored or had an entity, and that the generation may lack."""
        self.records_loaded = threads.submit(self._load_records)
        self.columns = threads.submit(study_columns, tables, self._run.bound.job)
        self._start(self._build_index)
        if len(tables) > _ROOM_FOR_TWO_INDEXES:
            self._work[-1].result()
        self.pairs = self.clustered = 0
        """How many pairs it stores, and of how many."""

    def _score_set(self) -> ScoreSet:
        run, serving, bound = self._run, self.watch.state.serving, self._run.bound
        if serving and run.set_id is not None and not run.promotion:
            own = self.generation
            return replace(serving, set_id=own, record_generation=own, regroup_due=False)
        return ScoreSet(
            set_id=self.generation,
            job_id=self.watch.job_id,
            version=run.promotion.version if run.promotion else 0,
            url="",
            context=bound.uses_context,
            threshold=bound.threshold,
            settings=Settings.of(bound.job),
            regroup_due=False,
            record_generation=self.generation,
            first_set=self.generation,
        )

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            generations.hold(connection, self.generation)
            yield connection
        release_memory()

    def _start(self, work: Callable[..., object], *arguments: object) -> None:
        self._work.append(self._threads.submit(work, *arguments))

    def wait(self) -> None:
        """Return once all that was begun is loaded."""
        self.records_loaded.result()
        for work in self._work:
            work.result()

    @cached_property
    def _part_rows(self) -> int:
        size = sum(arrow_of(values).nbytes for _, values in self._tables.records.items())
        return int(np.clip(_PART_BYTES * len(self._tables) // max(size, 1), 1, _PART_ROWS))

    def _load_records(self) -> NDArray[np.bool_]:
        """Return which of the tables' rows hold what the stored records do."""
        tables, job_id = self._tables, self.watch.job_id
        streamed = {key: r for key, r in self._settled.items() if r and r.streamed}
        with self._engine.connect() as connection:
            stored = bulk.stored_digests(connection, job_id)
            messages = bulk.last_messages(connection, job_id)
        digests = bulk.digests(tables.records)
        plain = ~are_among(tables.keys, streamed)
        of_row = np.full(len(tables), -1)
        if len(messages):
            of_row = rows_among(pd.Index(messages["key"].to_pandas()), tables.keys)
        for source in sorted(tables.columns):
            own = self._order[(plain & (tables.source == source))[self._order]]
            values = tables.records[list(tables.columns[source])]
            for rows in _parts(own, self._part_rows):
                with self._writing() as connection:
                    bulk.load_rows(
                        connection,
                        self.generation,
                        source,
                        values.take(rows),
                        ids=tables.ids.take(rows),
                        row_digests=digests[rows],
                        messages=messages.take(pa.array(of_row[rows], mask=of_row[rows] < 0)),
                    )
        # These come last, since the drift of the stream is measured on the latest changes.
        listed = list(streamed.items())
        for start in range(0, len(listed), self._part_rows):
            with self._writing() as connection:
                part = dict(listed[start : start + self._part_rows])
                bulk.load_records(connection, self.generation, part)

        before = self.watch.streamed
        self.gone.update(stored.loc[~stored["digest"].isin(digests), "key"].tolist())
        self.gone.update(
            key for key, r in before.items() if r.fields and not self._settled.get(key)
        )
        same = [k for k, r in before.items() if r.fields == values_of(self._settled.get(k))]
        return np.asarray(pd.Index(digests).isin(stored["digest"]) | are_among(tables.keys, same))

    def _build_index(self) -> None:
        bound = self._run.bound
        size, records = self._part_rows, self._tables.records
        frames = (records.iloc[start : start + size] for start in range(0, len(records), size))
        with artifacts.writing_folder(self.index_url) as folder:
            LiveIndex(bound.fields, bound.model.spellings).save(folder, frames)

    def with_sent_pairs(self, scored: Scored) -> tuple[Scored, pd.DataFrame]:
        """The scored pairs and the others that messages have named, and those that they named."""
        run, serving = self._run, self.watch.state.serving
        sent = pd.DataFrame(dict.fromkeys([*SIDES, "score"], np.zeros(0, np.intp)))
        if serving and run.set_id is not None:
            with self._engine.connect() as connection:
                sent = kept_pairs.with_rows(self._tables, bulk.sent_pairs(connection, serving))
        if not len(others := sent[kept_pairs.sent_apart(scored, sent)].copy()):
            return scored, sent
        same_model = not run.promotion and run.layout() == self.watch.state.layout
        same = self.records_loaded.result() & same_model
        if (due := ~(same[others["left"]] & same[others["right"]])).any():
            others.loc[due, "score"] = run.bound.score_rows(others[due])["score"]
        return _Both(scored, others), sent

    def load_scores(self, scored: Scored, sent: pd.DataFrame, answers: pd.DataFrame) -> None:
        """Begin to load the pairs that are worth it."""
        self._start(self._load_scores, scored, sent, answers)

    def _load_scores(self, scored: Scored, sent: pd.DataFrame, answers: pd.DataFrame) -> None:
        tables, into = self._tables, self.scores
        groups = kept_pairs.PairGroups(into.settings, tables)
        pairs = kept_pairs.worth_keeping(
            scored,
            len(tables),
            into,
            groups,
            lowest=kept_pairs.lowest_score(self._run.bound, into.threshold),
            sent=sent,
            answered=kept_pairs.with_rows(tables, answers),
        )
        self.pairs, self.clustered = len(pairs), sum(map(len, scored))
        place = np.empty(len(tables), np.int64)
        place[self._order] = np.arange(len(tables))
        for rows in _parts(
            np.argsort(place[pairs["left"]] << 32 | place[pairs["right"]]), _PART_ROWS
        ):
            with self._writing() as connection:
                part = pairs.take(rows)
                bulk.load_scores(connection, into, tables, part, groups.of(part))

    def load_entities(self, found: Entities) -> None:
        """Begin to load the members, which are by source and id, and their golden records."""
        self._start(self._load_members, found.members)
        entity, ids = pd.factorize(found.members["entity_id"], sort=True)
        by_entity = np.argsort(entity, kind="stable")
        entity = entity[by_entity]
        starts = np.unique(np.searchsorted(entity, entity[:: self._part_rows]))
        for part in np.split(np.arange(len(entity)), starts[1:]):
            self._start(self._load_golden, self._order[by_entity[part]], ids, entity[part])

    def _load_members(self, members: pd.DataFrame) -> None:
        for start in range(0, len(members), _PART_ROWS):
            with self._writing() as connection:
                bulk.load_members(connection, self.generation, members[start : start + _PART_ROWS])

    def _load_golden(self, rows: NDArray[np.intp], ids: pd.Index, entity: NDArray[np.intp]) -> None:
        own = self._tables.records.take(rows), pd.Series(ids.take(entity))
        merged = Merged.of(*own, self.golden_settings.rules, self.columns.result())
        with self._writing() as connection:
            golden_rows.load(connection, self.generation, merged)


class _Both:
    """Shards, and one more."""

    def __init__(self, scored: Scored, last: pd.DataFrame) -> None:
        self._scored, self._last = scored, last

    def __iter__(self) -> Iterator[pd.DataFrame]:
        yield from self._scored
        yield self._last


def _parts(rows: NDArray[np.intp], size: int) -> Iterator[NDArray[np.intp]]:
    return (rows[start : start + size] for start in range(0, len(rows), size))
