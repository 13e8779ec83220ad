"""Rivals: the records nearest to a record in the unlabelled tables, besides its pair's other.

Records are known here by their content alone, so no id, position or label can reach a score.
"""

import weakref
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from er_core.blocking.index import Index
from er_core.blocking.shelf import Shelf
from er_core.job import Pairing
from er_core.matching.cascade.features.profiles import (
    Folded,
    Pairs,
    Profiles,
    content_hash,
    take,
)
from er_core.matching.cascade.screen import BLANK_LOGIT, Screen
from er_core.matching.interface import Floats
from er_core.matching.lexicon import Lexicon
from er_core.parallel import in_threads, shares
from er_core.records import Tables
from er_core.text.buffers import bytes_of, text_of
from er_core.text.ngrams import cosines
from er_core.text.words import join, words_of

Sources = tuple[pd.Index, pd.Index]
"""The source of each pair's left record, and of its right."""

_NEAREST = 5
_REMEMBERED_RECORDS = 300_000
_RECORDS_FOR_A_THREAD = 80
_CHUNK_RECORDS = 1024


@dataclass(frozen=True)
class Rivals:
    """A row for each record and a column for each of its nearest; an absent one has row -1."""

    row: NDArray[np.intp]
    cosine: Floats
    logit: Floats
    partner_cosine: Floats
    """The cosine with the pair's other record. A duplicate of that doesn't count against it."""

    def take(self, rows: NDArray[np.intp]) -> "Rivals":
        return Rivals(
            self.row[rows], self.cosine[rows], self.logit[rows], self.partner_cosine[rows]
        )

    def without(self, gone: NDArray[np.bool_]) -> "Rivals":
        return Rivals(
            np.where(gone, -1, self.row),
            np.where(gone, 0, self.cosine),
            np.where(gone, BLANK_LOGIT, self.logit),
            np.where(gone, 0, self.partner_cosine),
        )

    @classmethod
    def concat(cls, parts: list["Rivals"]) -> Self:
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))


class _Table:
    """One table, searchable."""

    def __init__(self, shelf: Shelf, name: str, field_count: int) -> None:
        *self.folded, self.text = (
            text_of(shelf[f"{name}{n}-characters"], shelf[f"{name}{n}-starts"])
            for n in range(field_count + 1)
        )
        self.hash, self.index = shelf[f"{name}hash"], Index(shelf, name)

    @staticmethod
    def shelve(records: pd.DataFrame, lexicon: Lexicon, shelf: Shelf, name: str) -> None:
        folded = lexicon.folded(records)
        hashes = content_hash(folded)
        order = np.argsort(hashes)
        folded, shelf[f"{name}hash"] = take(folded, order), hashes[order]
        for n, column in enumerate([*folded, text := _text(folded)]):
            shelf[f"{name}{n}-characters"], shelf[f"{name}{n}-starts"] = bytes_of(column)
        Index.of(text, shelf, name)

    def except_one(
        self, rivals: Rivals, hashes: NDArray[np.uint64], rows: NDArray[np.bool_]
    ) -> Rivals:
        """Without one copy of each of these rows' records. A second copy is a real rival."""
        same = (rivals.row >= 0) & rows[:, None]
        found = np.nonzero(same)
        same[found] = self.hash[rivals.row[found]] == hashes[found[0]]
        return rivals.without(same & (same.cumsum(axis=1) == 1))


def _text(folded: Folded) -> pa.Array:
    return join([words_of(column) for column in folded])


class RivalIndex:
    """The tables, indexed. It remembers the rivals that it has found for the latest screen.

    A record's rivals are of the same source as the other record of its pair.
    """

    def __init__(self, shelf: Shelf, sources: Pairing, lexicon: Lexicon) -> None:
        """What `of` left on a shelf. The lexicon has the tables' spellings."""
        self.symmetric, self._lexicon = not sources.has_sides, lexicon
        self._tables = {
            name: _Table(shelf, f"{n}-", len(lexicon.fields))
            for n, name in enumerate(sources.names)
        }
        self._count = _NEAREST + self.symmetric  # In its own source, a record finds itself too.
        self._screen: Screen | None = None
        self._known: dict[str, tuple[pd.Index, Rivals]] = {}

    @classmethod
    def of(cls, tables: Tables, lexicon: Lexicon, shelf: Shelf) -> Self:
        """Index the tables, in memory or in the shelf's folder."""
        lexicon = lexicon.reading(tables)
        for n, name in enumerate(tables.sources.names):
            records = tables.for_matcher(lexicon.fields, tables.rows_of(name))
            _Table.shelve(records, lexicon, shelf, f"{n}-")
        return cls(shelf, tables.sources, lexicon)

    def rivals(self, pairs: Pairs, sources: Sources, screen: Screen) -> tuple[Rivals, Rivals]:
        """The rivals of each pair's left record and of its right record."""
        if screen is not self._screen:
            self._screen, self._known = screen, {}
        names = list(self._tables)
        # Records that came with no known source count as the first table's and the last's.
        left, right = (s.where(s.isin(names), names[-n]) for n, s in enumerate(sources))
        same_source = np.asarray(left == right)

        def of(own: NDArray[np.intp], partner: NDArray[np.intp], across: pd.Index) -> Rivals:
            rows = [np.flatnonzero(across == name) for name in names]
            parts = [
                self._rivals(pairs.profiles, own[at], partner[at], same_source[at], name, screen)
                for name, at in zip(names, rows, strict=True)
                if len(at) or not len(own)
            ]
            return Rivals.concat(parts).take(np.argsort(np.concatenate(rows)))

        return of(pairs.left, pairs.right, right), of(pairs.right, pairs.left, left)

    def _rivals(
        self,
        profiles: Profiles,
        own: NDArray[np.intp],
        partner: NDArray[np.intp],
        same_source: NDArray[np.bool_],
        source: str,
        screen: Screen,
    ) -> Rivals:
        table = self._tables[source]
        rivals = self._recall(take(profiles.folded, own), profiles.hash[own], source, screen)
        rivals = table.except_one(rivals, profiles.hash[own], same_source)
        rivals = table.except_one(rivals, profiles.hash[partner], np.ones(len(own), bool))
        found = rivals.row >= 0
        rows, at = np.unique(rivals.row[found], return_inverse=True)
        vectors, cosine = self._lexicon.vectors(table.text.take(rows)), np.zeros(found.shape)
        partners = profiles.view[partner[np.nonzero(found)[0]], -1]
        cosine[found] = cosines(profiles.grams, partners, vectors, at)
        return replace(rivals, partner_cosine=cosine)

    def _recall(
        self, records: Folded, hashes: NDArray[np.uint64], source: str, screen: Screen
    ) -> Rivals:
        if source not in self._known or len(self._known[source][0]) > _REMEMBERED_RECORDS:
            none = np.zeros((0, self._count))
            self._known[source] = (
                pd.Index(hashes[:0]),
                Rivals(none.astype(np.intp), none, none, none),
            )
        known, rivals = self._known[source]
        new = np.unique(hashes, return_index=True)[1]
        new = new[known.get_indexer(hashes[new]) < 0]
        if len(new):
            chunks = [new[part] for part in shares(len(new), _RECORDS_FOR_A_THREAD, _CHUNK_RECORDS)]
            found = in_threads(lambda rows: self._find(take(records, rows), source, screen), chunks)
            known, rivals = known.append(pd.Index(hashes[new])), Rivals.concat([rivals, *found])
            self._known[source] = known, rivals
        return rivals.take(known.get_indexer(hashes))

    def _find(self, records: Folded, source: str, screen: Screen) -> Rivals:
        table = self._tables[source]
        rows, nearness = table.index.search(_text(records), self._count)
        found = rows >= 0
        logits = np.full(rows.shape, BLANK_LOGIT)
        if found.any():
            rivals = take(table.folded, rows[found])
            both = [pa.concat_arrays(parts) for parts in zip(records, rivals, strict=True)]
            at = np.nonzero(found)[0], len(rows) + np.arange(found.sum())
            pairs = Pairs.of_rows(both, at, self._lexicon)
            logits[found] = screen.score(pairs, self._lexicon)
        return Rivals(rows, nearness.astype(np.float64), logits, np.zeros(rows.shape))


_latest: list[tuple[weakref.ref[pd.DataFrame], Lexicon, RivalIndex]] = []


def rival_index(tables: Tables, lexicon: Lexicon) -> RivalIndex:
    """The tables, indexed. Each round of training asks for the same ones several times."""
    for known, known_lexicon, found in _latest:
        same_tables = known() is tables.records and found.symmetric != tables.sources.has_sides
        if same_tables and known_lexicon.gram_idf is lexicon.gram_idf:
            return found
    found = RivalIndex.of(tables, lexicon, Shelf())
    _latest[:] = [(weakref.ref(tables.records, lambda _: _latest.clear()), lexicon, found)]
    return found
