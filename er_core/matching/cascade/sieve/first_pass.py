"""Sieving many pairs of the same tables, with a record sketched once for all of its pairs."""

import numpy as np

from er_core.matching.cascade.features.profiles import Folded
from er_core.matching.cascade.sieve.sketches import Sketches
from er_core.matching.cascade.sieve.stage import Sieve
from er_core.matching.interface import Floats, Rows
from er_core.matching.lexicon import Lexicon
from er_core.records import Tables

_BYTES = 400_000_000
"""The sketches of about a million records with seven short fields."""


class SieveOfTables:
    """It keeps the sketches of the records that pairs have named, and starts anew when full.

    That loses little, since candidates come in an order that has a record's pairs close together.
    """

    def __init__(self, sieve: Sieve, lexicon: Lexicon, tables: Tables) -> None:
        self._sieve, self._lexicon, self._tables = sieve, lexicon, tables
        self._room = _BYTES // Sketches.room_for(1, lexicon).bytes
        self._sketches = Sketches.room_for(min(self._room, len(tables)), lexicon)
        self._place, self._used = np.full(len(tables), -1, np.int32), 0

    def __call__(self, rows: Rows) -> Floats:
        """`Sieve.settle` for pairs of the tables' row numbers."""
        steps = len(rows[0]) // (self._room // 2) + 1
        parts = zip(*(np.array_split(side, steps) for side in rows), strict=True)
        return np.concatenate([self._sieve.settle(self._sketches, self._kept(p)) for p in parts])

    def _kept(self, rows: Rows) -> Rows:
        """The places of these pairs' records among the sketches, which are made if need be."""
        named = np.zeros(len(self._tables), bool)
        named[rows[0]] = named[rows[1]] = True
        new = np.flatnonzero(named & (self._place < 0))
        if self._used + len(new) > self._room:
            self._place[:], self._used, new = -1, 0, np.flatnonzero(named)

        def read(part: slice) -> Folded:
            return self._lexicon.folded(self._tables.for_matcher(self._lexicon.fields, new[part]))

        if len(new):
            self._sketches.fill(self._used, len(new), read, self._lexicon)
            self._place[new] = self._used + np.arange(len(new))
            self._used += len(new)
        return self._place[rows[0]].astype(np.intp), self._place[rows[1]].astype(np.intp)
