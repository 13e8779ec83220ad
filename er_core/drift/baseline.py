"""What a model's training tables looked like, and the same figures for other records."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pydantic import BaseModel

from er_core.drift import measures, words
from er_core.drift.findings import Figure, Subject
from er_core.job import Sensitive
from er_core.records import Tables, assign_groups
from er_core.records.ids import hash_rows
from er_core.records.labels import in_drawn_order
from er_core.records.values import select_fields

FILE = "baseline.json"
"""Its name in a model's folder."""
NEAREST_SCORED = 3
"""A record's best score is sought among so many of its nearest."""
SOURCE_RECORDS = 500
"""How many records stand for a source."""
_GROUP_RECORDS = 150
_SMALLEST_GROUP = 30
_MAX_GROUPS = 12


@dataclass(frozen=True)
class Sample:
    """The records that are measured."""

    tables: Tables
    members: dict[tuple[str, str], list[int]]
    """By source and group, rows of `tables`. The empty group stands for the whole source."""

    @classmethod
    def of(
        cls,
        tables: Tables,
        sensitive: Sensitive | None,
        groups: Collection[str] | None = None,
        order: NDArray[np.intp] | None = None,
    ) -> Self:
        """Some records of each source, and of each of `groups`, by default the largest.

        `order` is `in_drawn_order` of their keys, if the caller knows that already.
        """
        if order is None:
            order = in_drawn_order(tables.keys)
        named = select_fields(tables.records, sensitive.columns if sensitive else ())
        own = {"source": tables.source, "group": assign_groups(sensitive, named)}
        frame = pd.DataFrame({name: pd.Categorical(own[name]) for name in own}).take(order)
        if groups is None:
            sizes = frame.groupby("group").size().drop("", errors="ignore")
            groups = sizes[sizes >= _SMALLEST_GROUP].nlargest(_MAX_GROUPS).index
        whole = frame.groupby("source").head(SOURCE_RECORDS).assign(group="")
        parts = frame[frame["group"].isin(groups)].groupby(["source", "group"]).head(_GROUP_RECORDS)
        chosen = pd.concat([whole.astype("str"), parts.astype("str")])
        places, rows = pd.factorize(chosen.index)
        members = chosen.set_axis(places).groupby(["source", "group"]).groups
        some = tables.with_records(tables.records.take(rows))
        return cls(some, {whose: own.tolist() for whose, own in members.items()})

    def best_scores(self, tables: Tables, scored: Iterable[pd.DataFrame]) -> NDArray[np.float64]:
        """Each record's best score, given shards of pairs of the tables that it is from."""
        best = np.zeros(len(tables))
        for shard in scored:
            for side in ("left", "right"):
                np.maximum.at(best, shard[side].to_numpy(), shard["score"].to_numpy())
        return np.asarray(best[tables.rows_at(self.tables.keys)])


class Baseline(BaseModel):
    """Figures of the training tables. It holds no record's text."""

    threshold: float
    sensitive: Sensitive | None
    vocabulary: dict[str, list[int]]
    rows: list[tuple[Subject, Figure]]

    @classmethod
    def of(
        cls,
        tables: Tables,
        sample: Sample,
        neighbours: pd.DataFrame,
        best: NDArray[np.float64],
        counted_rows: NDArray[np.intp],
        *,
        threshold: float,
        sensitive: Sensitive | None,
    ) -> Self:
        """`neighbours` has the sample's candidate pairs, as row numbers of `tables`.

        The vocabulary is that of `counted_rows`.

        To tell how many words of a new entity will be unseen, each record is measured as if
        training had lacked it and its neighbours, among which are its duplicates.
        """
        rows = tables.rows_at(sample.tables.keys)
        asking = np.concatenate([rows, neighbours["left"], neighbours["right"]])
        other = np.concatenate([rows, neighbours["right"], neighbours["left"]])
        records = tables.for_matcher(tables.fields, np.concatenate([counted_rows, other]))
        hashes = hash_rows([records[name] for name in records])
        content, content_of_other = np.split(hashes, [len(counted_rows)])
        distinct, first = np.unique(content, return_index=True)
        counted = words.words_in(records.take(first))

        left_out = pd.DataFrame(
            {
                "row": pd.Index(rows).get_indexer(asking),
                "other": pd.Index(distinct).get_indexer(content_of_other),
            }
        )
        left_out = left_out[(left_out >= 0).all(axis=1)].drop_duplicates()
        own = words.words_in(values := tables.for_matcher(tables.fields, rows))
        known = words.known_without(own, counted, left_out, len(tables.fields))
        measured = measures.of_values(values, own, known) | measures.of_scores(best, threshold)
        return cls(
            threshold=threshold,
            sensitive=sensitive,
            vocabulary=words.vocabulary_of(counted, tables.fields),
            rows=list(measures.figures_of(measured, sample.members).items()),
        )

    @cached_property
    def figures(self) -> dict[Subject, Figure]:
        return dict(self.rows)

    @property
    def columns(self) -> tuple[str, ...]:
        """Those that `sample` and `measure` read."""
        sensitive = self.sensitive.columns if self.sensitive else ()
        return tuple(dict.fromkeys((*self.vocabulary, *sensitive)))

    def sample(self, tables: Tables) -> Sample:
        """The records of other tables to measure, in the groups that training had."""
        return Sample.of(tables, self.sensitive, {subject.group for subject in self.figures} - {""})

    def measure(self, sample: Sample, best: NDArray[np.float64]) -> dict[Subject, Figure]:
        """The figures of other records, given the best score of each."""
        values = select_fields(sample.tables.records, list(self.vocabulary))
        own = words.words_in(values)
        measured = measures.of_values(values, own, words.known_in(own, self.vocabulary))
        measured |= measures.of_scores(best, self.threshold)
        return measures.figures_of(measured, sample.members)
