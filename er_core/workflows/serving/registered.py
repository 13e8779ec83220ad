"""Registered models, opened to score the pairs that the store holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from sqlalchemy import Connection, Engine

from er_core.job import Job
from er_core.records import Tables
from er_core.store.jobs import ScoreSet
from er_core.store.layout import Layout
from er_core.store.scores import Pair, around
from er_core.workflows.artifacts import local_folder
from er_core.workflows.inputs.current import Engines, current_tables, under_stored_names
from er_core.workflows.serving.bound_model import BoundModel

if TYPE_CHECKING:
    from er_core.matching import Model


def open_model(url: str) -> Model:
    """The model in the folder at `url`."""
    from er_core.matching import load_model  # Slow, and a mistake should be reported first.

    with local_folder(url) as folder:
        return load_model(folder)


class Score(Protocol):
    """Gives the score of each pair, as a `BoundModel` does."""

    def __call__(self, pairs: Sequence[Pair]) -> list[float]: ...


def score_with_neighbours(
    connection: Connection, serving: ScoreSet, pairs: Sequence[Pair], score: Score
) -> list[float]:
    """The scores of stored pairs by a model that reads sets, shown all their records' pairs."""
    keys = [pair.keys for pair in pairs]
    shown = {pair.keys: pair for chunk in around(connection, serving, keys) for pair in chunk}
    shown.update(zip(keys, pairs, strict=True))
    ordered = sorted(shown)
    scored = dict(zip(ordered, score([shown[key] for key in ordered]), strict=True))
    return [scored[key] for key in keys]


class ModelCache:
    """Opens a job's models as they are needed, and keeps the last one."""

    def __init__(self, engine: Engine, job: Job, engines: Engines = None) -> None:
        self._engine, self._job, self._engines = engine, job, engines
        self._model: tuple[str, Model] | None = None
        self._bound: tuple[object, BoundModel] | None = None

    def model(self, url: str) -> Model:
        """The model at `url`."""
        if not self._model or self._model[0] != url:
            self._model = self._bound = None
            self._model = url, open_model(url)
        return self._model[1]

    def bound(self, url: str, job: Job, layout: Layout) -> BoundModel:
        """The model at `url`, for records that are stored so."""

        def tables() -> Tables:
            now = current_tables(self._engine, self._job, engines=self._engines)
            return under_stored_names(self._job, layout, now)

        if not self._bound or self._bound[0] != (url, job, layout):
            bound = BoundModel.to_stored(self.model(url), job, layout, tables)
            self._bound = (url, job, layout), bound
        return self._bound[1]

    def serving(self, job: Job, scores: ScoreSet, layout: Layout) -> BoundModel:
        """The model and head of a set of scores, ready to score without reading anything."""
        stream = job.stream.model_copy(update={"context": scores.context})
        bound = self.bound(scores.url, job.model_copy(update={"stream": stream}), layout)
        _ = bound.context  # Now, and not later under the job's lock.
        return bound
