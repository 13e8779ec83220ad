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
from er_core.blocking.parallel import in_threads, shares
from er_core.job import Side
from er_core.matching.cascade.features.profiles import (
    Folded,
    Pairs,
    Profiles,
    content_hash,
    distinct,
    take,
)
from er_core.matching.cascade.screen import BLANK_LOGIT, Screen
from er_core.matching.interface import Floats
from er_core.matching.lexicon import Lexicon
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.text.folding import join, words_of
from er_core.text.ngrams import cosines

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

    def __init__(self, records: pd.DataFrame, side: Side, lexicon: Lexicon) -> None:
        folded = lexicon.folded(select_fields(records, lexicon.fields), side)
        hashes = content_hash(folded)
        order = np.argsort(hashes)
        self.folded, self.hash = take(folded, order), hashes[order]
        self.text = _text(self.folded)
        self.index = Index(self.text)

    def except_one(self, rivals: Rivals, hashes: NDArray[np.uint64]) -> Rivals:
        """Without one copy of each row's given record. A second copy is a real rival."""
        same = rivals.row >= 0
        found = np.nonzero(same)
        same[found] = self.hash[rivals.row[found]] == hashes[found[0]]
        return rivals.without(same & (same.cumsum(axis=1) == 1))


def _text(folded: Folded) -> pa.Array:
    return join([words_of(column) for column in folded])


class RivalIndex:
    """The tables, indexed. It remembers the rivals that it has found for the latest screen."""

    def __init__(self, tables: Tables, lexicon: Lexicon) -> None:
        self.dedupe = tables.dedupe
        self._lexicon = lexicon.reading(tables)
        left = _Table(tables.left, "left", self._lexicon)
        right = left if tables.dedupe else _Table(tables.right, "right", self._lexicon)
        self._across = {"left": right, "right": left}
        self._screen: Screen | None = None
        self._known: dict[Side, tuple[pd.Index, Rivals]] = {}

    def rivals(self, pairs: Pairs, screen: Screen) -> tuple[Rivals, Rivals]:
        """The rivals of each pair's left record and of its right record."""
        if screen is not self._screen:
            self._screen, self._known = screen, {}
        return (
            self._rivals(pairs.profiles, pairs.left, pairs.right, "left", screen),
            self._rivals(
                pairs.profiles, pairs.right, pairs.left, "left" if self.dedupe else "right", screen
            ),
        )

    def _rivals(
        self,
        profiles: Profiles,
        own: NDArray[np.intp],
        partner: NDArray[np.intp],
        side: Side,
        screen: Screen,
    ) -> Rivals:
        table = self._across[side]
        rivals = self._recall(take(profiles.folded, own), profiles.hash[own], side, screen)
        for record in (own, partner) if self.dedupe else (partner,):
            rivals = table.except_one(rivals, profiles.hash[record])
        found = rivals.row >= 0
        rows, at = np.unique(rivals.row[found], return_inverse=True)
        vectors, cosine = self._lexicon.vectors(table.text.take(rows)), np.zeros(found.shape)
        cosine[found] = cosines(profiles.grams[-1], partner[np.nonzero(found)[0]], vectors, at)
        return replace(rivals, partner_cosine=cosine)

    def _recall(
        self, records: Folded, hashes: NDArray[np.uint64], side: Side, screen: Screen
    ) -> Rivals:
        if side not in self._known or len(self._known[side][0]) > _REMEMBERED_RECORDS:
            none = np.zeros((0, _NEAREST + self.dedupe))
            self._known[side] = pd.Index(hashes[:0]), Rivals(none.astype(np.intp), none, none, none)
        known, rivals = self._known[side]
        new = distinct(records)[1]
        new = new[known.get_indexer(hashes[new]) < 0]
        if len(new):
            chunks = [new[part] for part in shares(len(new), _RECORDS_FOR_A_THREAD, _CHUNK_RECORDS)]
            found = in_threads(lambda rows: self._find(take(records, rows), side, screen), chunks)
            known, rivals = known.append(pd.Index(hashes[new])), Rivals.concat([rivals, *found])
            self._known[side] = known, rivals
        return rivals.take(known.get_indexer(hashes))

    def _find(self, records: Folded, side: Side, screen: Screen) -> Rivals:
        table = self._across[side]
        rows, nearness = table.index.search(_text(records), _NEAREST + self.dedupe)
        found = rows >= 0
        logits = np.full(rows.shape, BLANK_LOGIT)
        if found.any():
            at = np.nonzero(found)[0], rows[found]
            pairs = Pairs.of_rows(records, table.folded, at, self._lexicon)
            logits[found] = screen.score(pairs, self._lexicon)
        return Rivals(rows, nearness.astype(np.float64), logits, np.zeros(rows.shape))


_latest: list[tuple[weakref.ref[Tables], Lexicon, RivalIndex]] = []


def rival_index(tables: Tables, lexicon: Lexicon) -> RivalIndex:
    """The tables, indexed. Each round of training asks for the same ones several times."""
    for known, known_lexicon, found in _latest:
        if known() is tables and known_lexicon.gram_idf is lexicon.gram_idf:
            return found
    found = RivalIndex(tables, lexicon)
    _latest[:] = [(weakref.ref(tables, lambda _: _latest.clear()), lexicon, found)]
    return found
