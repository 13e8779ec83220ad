"""Finding the pairs of a record that arrives alone.

The index is a cache of the stored records: it catches up from the store by change number, and is
saved under the artifact URL so that the next drain need not build it again.
"""

import logging
import time
import uuid
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.blocking.live import LiveIndex
from er_core.errors import UserError
from er_core.job import Job, Side
from er_core.resolving.ranking import RecordKey
from er_core.store import deletions, indexes, jobs, records
from er_core.store.indexes import SavedIndex
from er_core.store.jobs import ScoreSet
from er_core.store.records import Fields
from er_core.store.scores import Pair
from er_core.workflows import artifacts
from er_core.workflows.serving import as_frame

log = logging.getLogger(__name__)

# Fewer new records than these are quicker to index again than the whole index is to save.
_SAVE_AFTER = 5000
_SAVE_AFTER_SHARE = 0.02
_SIDES: tuple[Side, ...] = ("left", "right")


class Linker:
    """Blocks records against all that a job has stored. Make it before taking the job's lock."""

    def __init__(self, engine: Engine, job: Job, serving: ScoreSet, fields: Sequence[str]) -> None:
        self._engine, self._job, self._serving = engine, job, serving
        self._index = LiveIndex(fields, job.dedupe)
        self._change = 0
        self._built_version = serving.version
        self._unsaved = 0
        with engine.begin() as connection:
            if saved := indexes.read(connection, serving.job_id):
                self._open(connection, saved)
            self._catch_up(connection)

    def __call__(self, connection: Connection, new: Mapping[RecordKey, Fields]) -> list[Pair]:
        """The candidate pairs of records that this transaction has stored."""
        self._catch_up(connection)
        known = dict(new)

        def fetch(side: Side, ids: list[str]) -> pd.DataFrame:
            wanted = [record_id for record_id in ids if (side, record_id) not in known]
            found = records.fetch(connection, self._serving.job_id, side, wanted)
            known.update({(side, record_id): fields for record_id, fields in found.items()})
            return pd.DataFrame(index=[i for i in ids if (side, i) in known])

        pairs: set[tuple[str, str]] = set()
        for side, frame in self._frames(new).items():
            found = self._index.candidates(side, frame, fetch, self._job.candidates)
            pairs.update(zip(found["left_id"].tolist(), found["right_id"].tolist(), strict=True))
        right = self._serving.right_source
        return [Pair(a, b, known["left", a], known[right, b]) for a, b in sorted(pairs)]

    def save(self, artifact_url: str) -> None:
        """Replace the saved index, if this one has grown enough to be worth it."""
        if self._unsaved < max(_SAVE_AFTER, _SAVE_AFTER_SHARE * len(self._index)):
            return
        root = f"{artifacts.absolute(artifact_url)}/{self._job.name}/indexes"
        url = f"{root}/{time.time_ns()}-{uuid.uuid4().hex}"
        with TemporaryDirectory(prefix="er-") as folder:
            self._index.save(Path(folder))
            artifacts.copy_folder(folder, url)
        saved = SavedIndex(url, list(self._index.fields), self._change, self._built_version)
        with self._engine.begin() as connection:
            before = indexes.replace(connection, jobs.lock(connection, self._job).job_id, saved)
        self._unsaved = 0
        if before:
            artifacts.remove(before.url)
            # Copies begun even earlier are those of drains that were killed while saving.
            for other in (f"{root}/{name}" for name in artifacts.folders_in(root)):
                if other < min(before.url, url):
                    artifacts.remove(other)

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
            or index.fields != self._index.fields
            or (
                saved.built_version != self._serving.version
                and indexes.count_current(connection, self._serving.job_id, saved) < len(index)
            )
        ):
            self._unsaved = _SAVE_AFTER
        else:
            self._index, self._change = index, saved.change
            self._built_version = saved.built_version

    def _catch_up(self, connection: Connection) -> None:
        job_id = self._serving.job_id
        # Deletes first, so that a record which is sent anew between the two reads stays in.
        for deleted in deletions.deleted_since(connection, job_id, self._change):
            for side in _SIDES:
                self._index.remove(side, [key[1] for key in deleted if key[0] == side])
        for change, chunk in records.changed_since(connection, job_id, self._change):
            for side, frame in self._frames(chunk).items():
                self._index.add(side, frame)
            self._change = change
            self._unsaved += len(chunk)

    def _frames(self, new: Mapping[RecordKey, Fields]) -> dict[Side, pd.DataFrame]:
        ids = {side: sorted(key[1] for key in new if key[0] == side) for side in _SIDES}
        return {
            side: as_frame([new[side, i] for i in ids[side]], self._index.fields).set_axis(
                ids[side]
            )
            for side in _SIDES
            if ids[side]
        }
