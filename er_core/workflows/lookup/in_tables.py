"""Lookups against a job's tables and the entities that `er resolve --out` made of them."""

import logging
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from er_core.blocking.live import LiveIndex
from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import RecordKey, source_of
from er_core.matching import Model
from er_core.matching.explaining import STRANGERS
from er_core.records import PAIR, Tables
from er_core.resolving.clustering import check_rules
from er_core.resolving.golden import Column, golden_records, study_columns
from er_core.resolving.identity import member_keys
from er_core.resolving.neighbourhoods import Links, links_of
from er_core.store.records import Fields
from er_core.store.scores import Pair
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.lookup.known import MAX_NEIGHBOURS, Answers, Golden
from er_core.workflows.lookup.queries import QueryReader
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)


class ResolvedTables:
    """The `Known` records of tables. No file has their scores, so those are made as needed."""

    lowest_stored = 0.0

    def __init__(self, job: Job, tables: Tables, model: Model, members: pd.DataFrame) -> None:
        """`members` has `source, id, entity_id`."""
        check_rules(job, tables)
        self.bound = BoundModel.to_tables(model, job, tables)
        self.threshold, self.answers = self.bound.threshold, Answers(all_answers(job))
        self.reader = QueryReader(job, self.bound.fields, tables.columns)
        self._tables = self.bound.tables
        entity_ids = members["entity_id"].set_axis(member_keys(members))
        self._entity_ids = entity_ids[entity_ids.index.isin(tables.keys)]
        if self._entity_ids.empty:
            raise UserError("the entities have none of the tables' records; run `er resolve` again")
        if lacking := len(tables) - len(self._entity_ids):
            log.warning("%d records have no entity and can't be found: resolve again", lacking)
        self.index = LiveIndex(self.bound.fields, self.bound.model.spellings)
        self.index.add(self._tables.records.loc[self._entity_ids.index])

    def snapshot(self) -> AbstractContextManager[Self]:
        """Itself, since it never changes."""
        return nullcontext(self)

    def records(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, Fields]:
        found: dict[RecordKey, Fields] = _rows(self._tables.records, keys).to_dict("index")
        return found

    def entity_ids(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, str]:
        return dict(_rows(self._entity_ids, keys).items())

    def entities(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, str]:
        members = self._members(set(self.entity_ids(keys).values()))
        return dict(members.groupby(members).head(MAX_NEIGHBOURS).items())

    def matches(self, keys: Collection[RecordKey]) -> Links:
        scored = self._scored(self._pairs_of(keys))
        pairs = [(left, right) for left, right, score in scored if score >= self.threshold]
        return links_of([*pairs, *(pair[::-1] for pair in pairs)])

    def scores(self, keys: Collection[RecordKey]) -> Iterable[tuple[RecordKey, RecordKey, float]]:
        pairs = self._pairs_of(keys)
        # A model that reads sets must be shown a record's other pairs too.
        shown = pairs if self.bound.reads_sets else pairs[pairs.isin(set(keys)).all(axis=1)]
        return self._scored(shown)

    def score_with_neighbours(self, pairs: Sequence[Pair]) -> list[float]:
        keys = self._pairs_of({key for pair in pairs for key in pair.keys}).to_numpy().tolist()
        values = self.records({key for pair in keys for key in pair})
        shown = [*pairs, *(Pair(a, b, values[a], values[b]) for a, b in keys)]
        return self.bound(shown)[: len(pairs)]

    def golden(self, entity_ids: Collection[str]) -> Mapping[str, Golden]:
        members = self._members(entity_ids)
        records = self._tables.records.loc[members.index]
        rules = self.bound.job.golden
        merged = golden_records(records, members.reset_index(drop=True), rules, self._columns)
        rows = merged.rows(np.arange(len(merged.values)))
        return {row.entity_id: Golden(row.record, len(row.members)) for row in rows}

    def strangers(self, key: RecordKey) -> Mapping[RecordKey, Fields]:
        return self.records(self._tables.keys[self._tables.rows_of(source_of(key))[:STRANGERS]])

    @cached_property
    def _columns(self) -> dict[str, Column]:
        return study_columns(self._tables, self.bound.job)

    def _members(self, entity_ids: Collection[str]) -> pd.Series:
        return self._entity_ids[self._entity_ids.isin(entity_ids)]

    def _pairs_of(self, keys: Collection[RecordKey]) -> pd.DataFrame:
        records, bound = _rows(self._tables.records, keys), self.bound
        pairs = self.index.candidates(records, bound.sources, list, bound.tuned_job.candidates)
        return pd.DataFrame(sorted(pairs), columns=PAIR, dtype="str")

    def _scored(self, pairs: pd.DataFrame) -> Iterable[tuple[RecordKey, RecordKey, float]]:
        scores = self.bound.score(pairs).tolist()
        return zip(pairs["left_key"].tolist(), pairs["right_key"].tolist(), scores, strict=True)


def _rows(table: pd.DataFrame | pd.Series, keys: Collection[RecordKey]) -> pd.DataFrame | pd.Series:
    rows = table.index.get_indexer(pd.Index(sorted(keys), dtype="str"))
    return table.take(rows[rows >= 0])
