"""Registered models, loaded to score the pairs that the store holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.job import Job, Threshold
from er_core.records import Tables
from er_core.store.jobs import ScoreSet
from er_core.store.layout import Layout
from er_core.store.records import Fields, value_of
from er_core.store.scores import Pair, around
from er_core.workflows.artifacts import local_folder
from er_core.workflows.snapshots import Engines, current_tables, under_stored_names

if TYPE_CHECKING:
    from er_core.matching import Context, Model


def open_model(url: str) -> Model:
    """The model in the folder at `url`."""
    from er_core.matching import load_model  # Slow, and a mistake should be reported first.

    with local_folder(url) as folder:
        return load_model(folder)


def as_frame(records: Sequence[Fields], fields: Sequence[str]) -> pd.DataFrame:
    """Stored records as a frame of text with these columns."""
    columns = {f: [r[f] if f in r else value_of(r, f) for r in records] for f in fields}
    return pd.DataFrame(columns, dtype="str")


class Score(Protocol):
    """A model, as the stream uses it."""

    fields: tuple[str, ...]
    reads_sets: bool
    """Whether a pair's score depends on the other pairs of the call that share its records."""

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        """The score of each pair."""


def score_stored(
    connection: Connection, serving: ScoreSet, pairs: Sequence[Pair], score: Score
) -> list[float]:
    """The scores of stored pairs. A model that reads sets is shown all their records' pairs."""
    if not score.reads_sets:
        return score(pairs)
    ids = [(pair.left_id, pair.right_id) for pair in pairs]
    company = {pair[:2]: pair for chunk in around(connection, serving, ids) for pair in chunk}
    company.update(zip(ids, pairs, strict=True))
    ordered = sorted(company)
    scored = dict(zip(ordered, score([company[key] for key in ordered]), strict=True))
    return [scored[key] for key in ids]


class Scorer:
    """One head of one model."""

    def __init__(self, model: Model, context: Context | None) -> None:
        self.model = model
        self.fields, self.reads_sets = model.fields, model.reads_sets
        self._context = context

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        """The score of each pair."""
        if not pairs:
            return []
        left = as_frame([pair.left for pair in pairs], self.model.fields)
        right = as_frame([pair.right for pair in pairs], self.model.fields)
        ids = None
        if self.reads_sets:
            ids = pd.DataFrame([pair[:2] for pair in pairs], columns=["left_id", "right_id"])
        scores: list[float] = self.model.score(left, right, context=self._context, ids=ids).tolist()
        return scores

    def threshold(self, rule: Threshold) -> float:
        """The threshold that a job file's `threshold` comes to."""
        return self.model.threshold(context=self._context is not None, rule=rule)


class Scorers:
    """Loads a job's models as they are needed, and keeps the last one."""

    def __init__(self, engine: Engine, job: Job, engines: Engines = None) -> None:
        self._engine, self._job, self.engines = engine, job, engines
        self._model: tuple[str, Model] | None = None
        self._scorer: tuple[object, Scorer] | None = None

    def model(self, url: str) -> Model:
        """The model at `url`."""
        if not self._model or self._model[0] != url:
            self._model = self._scorer = None
            self._model = url, open_model(url)
        return self._model[1]

    def get(self, url: str, layout: Layout, *, context: bool) -> Scorer:
        """The model at `url`, with or without context, for records that are stored so."""
        if not self._scorer or self._scorer[0] != (url, layout, context):
            model = self.model(url).with_spellings(layout.spellings)
            if context and not model.has_context:
                raise UserError("`stream.context` is on, but the model was trained without context")
            head = model.context(self._tables(model, layout)) if context else None
            self._scorer = (url, layout, context), Scorer(model, head)
        return self._scorer[1]

    def _tables(self, model: Model, layout: Layout) -> Tables:
        from er_core.workflows.scoring import fit_to

        tables = current_tables(self._engine, self._job, engines=self.engines)
        tables = under_stored_names(self._job, layout, tables)
        fit_to(model, tables)
        return tables
