"""Finding the pairs of a record that arrives alone.

The index is a cache of the stored records: it catches up from the store by change number, and is
saved under the artifact URL so that the next drain need not build it again.
"""

import logging
import time
import uuid
from collections.abc import Container, Iterator, Mapping

import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.blocking.live import LiveIndex
from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import RecordKey
from er_core.records import Tables
from er_core.store import generations, indexes, jobs, records
from er_core.store.indexes import SavedIndex
from er_core.store.jobs import ScoreSet
from er_core.store.records import Fields
from er_core.store.scores import Pair
from er_core.workflows import artifacts
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

# Fewer new records than these are quicker to index again than the whole index is to save.
_SAVE_AFTER = 5000
_SAVE_AFTER_SHARE = 0.02


def new_index_url(artifact_url: str, job: Job) -> str:
    """A place for a copy of the job's index. Later ones sort after it."""
    root = artifacts.job_url(artifact_url, job.name, "indexes")
    return f"{root}/{time.time_ns()}-{uuid.uuid4().hex}"


def remove_older_indexes(url: str, before: SavedIndex | None) -> None:
    """Delete the copy that the one at `url` has replaced."""
    if before:
        artifacts.remove(before.url)
        # Copies begun even earlier are those of processes that were killed while saving.
        root = url.rpartition("/")[0]
        for other in (f"{root}/{name}" for name in artifacts.folders_in(root)):
            if other < min(before.url, url):
                artifacts.remove(other)


class Linker:
    """Blocks records against all that a job has stored. Make it before taking the job's lock."""

    def __init__(self, engine: Engine, bound: BoundModel, serving: ScoreSet) -> None:
        self._engine, self._job, self._serving = engine, bound.job, serving
        self._candidates = bound.tuned_job.candidates
        self._sources = bound.sources
        self.index = LiveIndex(bound.fields, bound.model.spellings)
        self._change = 0
        self._built_version = serving.version
        self._unsaved = 0
        with engine.begin() as connection:
            if saved := indexes.read(connection, serving.job_id):
                self._open(connection, saved)
            self.catch_up(connection)

    def __call__(self, connection: Connection, new: Mapping[RecordKey, Fields]) -> list[Pair]:
        """The candidate pairs of records that this transaction has stored."""
        self.catch_up(connection)
        return self.pairs(connection, new, new)

    def pairs(
        self,
        connection: Connection,
        new: Mapping[RecordKey, Fields],
        values: Mapping[RecordKey, Fields | None],
        *,
        coming: Container[RecordKey] = (),
    ) -> list[Pair]:
        """The candidate pairs of indexed records. `values` has theirs, and outranks the store.

        Records that are `coming` are paired only once they are stored. Only the store's word
        takes a record out of the index, since `values` may be a forecast's.
        """
        known = {key: fields for key, fields in values.items() if fields is not None}

        def exist(keys: list[RecordKey]) -> list[RecordKey]:
            wanted = [key for key in keys if key not in values and key not in known]
            known.update(records.fetch(connection, self._serving.job_id, wanted))
            return [key for key in keys if key in known or key in values or key in coming]

        if not new:
            return []
        pairs = self.index.candidates(self._frame(new), self._sources, exist, self._candidates)
        return [
            Pair(a, b, known[a], known[b]) for a, b in sorted(pairs) if a in known and b in known
        ]

    def save(self, artifact_url: str) -> None:
        """Replace the saved index, if this one has grown enough to be worth it."""
        if self._unsaved < max(_SAVE_AFTER, _SAVE_AFTER_SHARE * len(self.index)):
            return
        url = new_index_url(artifact_url, self._job)
        with artifacts.writing_folder(url) as folder:
            self.index.save(folder)
        saved = SavedIndex(url, list(self.index.fields), self._change, self._built_version)
        with self._engine.begin() as connection:
            job_id = jobs.lock(connection, self._job).job_id
            # A resolve brings an index of its own.
            outdated = generations.are_filled(connection, job_id) or (
                generations.in_use(connection, job_id).records != self._serving.record_generation
            )
            before = None if outdated else indexes.replace(connection, job_id, saved)
        self._unsaved = 0
        if outdated:
            artifacts.remove(url)
        else:
            remove_older_indexes(url, before)

    def _open(self, connection: Connection, saved: SavedIndex) -> None:
        try:
            with artifacts.local_folder(saved.url) as folder:
                index = LiveIndex.load(folder)
        except UserError as error:
            log.warning("Building the blocking index again: %s", error)
            index = None
        # Traces of erased records go when a new model comes, as those in the old model's folder do.
        if (
            index is None
            or (index.fields, index.spellings) != (self.index.fields, self.index.spellings)
            or (
                saved.built_version != self._serving.version
                and indexes.count_current(connection, self._serving.job_id, saved) < len(index)
            )
        ):
            self._unsaved = _SAVE_AFTER
        else:
            self.index, self._change = index, saved.change
            self._built_version = saved.built_version

    def suits(self, bound: BoundModel, serving: ScoreSet) -> bool:
        """Whether the index would be the same for this model."""
        own = self._serving.record_generation, self.index.fields, self.index.spellings
        return own == (serving.record_generation, bound.fields, bound.model.spellings)

    def catch_up(self, connection: Connection, *, but: Container[RecordKey] = ()) -> None:
        """Index the records that have changed since the last time."""
        first = last = self._change

        def frames() -> Iterator[pd.DataFrame]:
            nonlocal last
            generation = self._serving.record_generation
            for change, chunk in records.changed_since(connection, generation, first):
                yield self._living({key: own for key, own in chunk.items() if key not in but})
                last = change

        self.index.add_all(frames())
        if last != first:  # Or it might undo another thread's `skip_to`.
            self._change = last

    def skip_to(self, change: int) -> None:
        """Note that all the changes up to this one have been `put`."""
        self._change = change

    def put(self, values: Mapping[RecordKey, Fields | None]) -> None:
        """Index these values. A record without any is taken out."""
        if values:
            self.index.add(self._living(values))

    def _living(self, values: Mapping[RecordKey, Fields | None]) -> pd.DataFrame:
        """The records to add to the index, once the others are out of it."""
        living = {key: fields for key, fields in values.items() if fields is not None}
        self.index.remove(values.keys() - living.keys())
        self._unsaved += len(living)
        return self._frame(living)

    def _frame(self, new: Mapping[RecordKey, Fields]) -> pd.DataFrame:
        return Tables.of_records(new, self.index.fields, self._sources).records
