"""A model bound to a job and its records. Only this picks the head, context and threshold."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job, Pairing
from er_core.parallel import thread_count
from er_core.records import Tables
from er_core.records.sources import is_comparable

if TYPE_CHECKING:
    from er_core.matching import Context, Model
    from er_core.matching.interface import FirstPass, Spellings
    from er_core.store.layout import Layout
    from er_core.store.scores import Pair

log = logging.getLogger(__name__)

Scores = NDArray[np.float64]

# Many, since blocking puts its pairs in an order in which they name few records.
_PAIRS_IN_A_PART = 250_000 * thread_count()
_WORTH_A_FIRST_PASS = 20_000


@dataclass(frozen=True)
class BoundModel:
    """Scores a job's pairs. The tables are read, and the context prepared, when first needed."""

    model: Model
    job: Job
    uses_context: bool
    read_tables: Callable[[], Tables]
    context_folder: Path | None = None
    """Where `write_context` has put the context, if the tables are only a part of its own."""

    @classmethod
    def to_tables(
        cls, model: Model, job: Job, tables: Tables, *, context: bool | None = None
    ) -> Self:
        """For pairs of these tables, read as they spell dates and numbers.

        `context` asks for that head if the model has one. By default the head is the one that
        entities and the stream share.
        """
        tables = _with_fields_of(model, job, tables)
        wanted = _stream_head(model, job) if context is None else context and model.has_context
        return cls(model.reading(tables), job, wanted, lambda: tables)

    @classmethod
    def to_stored(
        cls, model: Model, job: Job, layout: Layout, read_tables: Callable[[], Tables]
    ) -> Self:
        """For the stored records, read as the last published run read them."""
        return cls(
            model.with_spellings(layout.spellings),
            job,
            _stream_head(model, job),
            lambda: _with_fields_of(model, job, read_tables()),
        )

    @classmethod
    def to_spellings(cls, model: Model, job: Job, spellings: Spellings) -> Self:
        """For any part of the tables that `to_tables` read so, once `with_tables` gives one."""

        def no_tables() -> Tables:
            return Tables.of_records({}, model.fields, job.pairing)

        return cls(model.with_spellings(spellings), job, _stream_head(model, job), no_tables)

    @property
    def fields(self) -> tuple[str, ...]:
        return self.model.fields

    @property
    def reads_sets(self) -> bool:
        """Whether a pair's score depends on the other pairs of the call that share its records."""
        return self.model.reads_sets

    @property
    def sources(self) -> Pairing:
        """Which records may pair, and which sources are unique."""
        return _sources(self.model, self.job)

    @cached_property
    def tuned_job(self) -> Job:
        """The job to block and cluster by: what it leaves open is as the model's training chose."""
        return self.job.with_resolve_defaults(self.model.resolve)

    @cached_property
    def tables(self) -> Tables:
        """The job's tables, with the model's fields as theirs."""
        return self.read_tables()

    @cached_property
    def context(self) -> Context | None:
        if self.context_folder:
            return self.model.matcher.read_context(self.context_folder, self.tables.sources)
        return self.model.context(self.tables) if self.uses_context else None

    def write_context(self, folder: Path) -> None:
        """Write the context into a folder, if the matcher can."""
        self.model.matcher.write_context(self.tables, folder)

    @cached_property
    def threshold(self) -> float:
        """The score from which a pair is a match."""
        return self.model.threshold(context=self.uses_context, rule=self.job.threshold)

    def with_tables(self, tables: Tables) -> Self:
        """The same model, spellings and head for these tables."""
        return replace(self, read_tables=lambda: _with_fields_of(self.model, self.job, tables))

    def scores_in_parts(
        self, left: NDArray[np.intp], right: NDArray[np.intp], step: int = _PAIRS_IN_A_PART
    ) -> Iterator[tuple[slice, Scores]]:
        """The scores of pairs of the tables' row numbers, `step` at a time and with progress."""
        count = len(left)
        step = count + 1 if self.reads_sets else step
        for start in range(0, max(count, 1), step):
            part = slice(start, start + step)
            scores = self._scores(left[part], right[part])
            if count > step:
                log.info("Scored %s of %s pairs", f"{start + len(scores):,}", f"{count:,}")
            yield part, scores

    def _scores(self, left: NDArray[np.intp], right: NDArray[np.intp]) -> Scores:
        if len(left) < _WORTH_A_FIRST_PASS or self._first_pass is None:
            return self.model.score_rows(self.tables, left, right, self.context)
        return self.model.score_rest(self.tables, left, right, self._first_pass((left, right)))

    @cached_property
    def _first_pass(self) -> FirstPass | None:
        return None if self.uses_context else self.model.matcher.first_pass(self.tables)

    def score_rows(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """Pairs of row numbers, with their `score`."""
        parts = self.scores_in_parts(pairs["left"].to_numpy(), pairs["right"].to_numpy())
        return pairs.assign(score=np.concatenate([scores for _, scores in parts]))

    def score(self, pairs: pd.DataFrame) -> Scores:
        """The score of each pair of keys."""
        return self.model.score_rows(self.tables, *self.tables.positions(pairs), self.context)

    def matches(self, pairs: pd.DataFrame) -> NDArray[np.bool_]:
        """Whether each pair of keys is a match."""
        return self.score(pairs) >= self.threshold

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        """The scores of pairs that bring their records with them, each in one version."""
        if not pairs:
            return []
        left_keys, right_keys, lefts, rights, _ = zip(*pairs, strict=True)
        keys = left_keys + right_keys
        records = dict(zip(keys, lefts + rights, strict=True))
        tables = Tables.of_records(records, self.fields, self.sources)
        row_of = dict(zip(records, range(len(records)), strict=True))
        left, right = np.fromiter(map(row_of.__getitem__, keys), np.intp).reshape(2, -1)
        scores: list[float] = self.model.score_rows(tables, left, right, self.context).tolist()
        return scores


def _sources(model: Model, job: Job) -> Pairing:
    """What the model inferred holds only where the job leaves it open."""
    return job.pairing.with_unique(set(model.unique).intersection(job.sources_to_infer))


def _stream_head(model: Model, job: Job) -> bool:
    if job.stream.context and not model.has_context:
        raise UserError("`stream.context` is on, but the model was trained without context")
    return job.stream.context


def _with_fields_of(model: Model, job: Job, tables: Tables) -> Tables:
    """The tables with the model's fields. They are refused if they have lost one."""
    having = tables.fields_by_source(model.fields)
    for source, own in having.items():
        for name in model.fields:
            compared = is_comparable(job, [s for s, fields in having.items() if name in fields])
            if name not in own and (name in model.source_fields.get(source, ()) or not compared):
                raise UserError(f"the model matches on {name!r}, which the {source} table lacks")
    spelling = {column_key(name): name for name in tables.records}
    fields = tuple(spelling[column_key(name)] for name in model.fields)
    sources = tables.sources.with_unique(_sources(model, job).unique)
    same = (fields, sources) == (tables.fields, tables.sources)
    return tables if same else replace(tables, fields=fields, sources=sources)
