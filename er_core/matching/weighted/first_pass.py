"""Sieving many pairs of the same tables, with each record read only once."""

import numpy as np
from numpy.typing import NDArray

from er_core.matching.interface import Floats, Rows
from er_core.matching.weighted.fields import Fields
from er_core.matching.weighted.sieve import Sieve, outlines
from er_core.parallel import in_threads, slices
from er_core.records import Tables

_RECORDS_AT_ONCE = (2000, 25_000)
_PAIRS_AT_ONCE = (20_000, 100_000)


class SieveOfTables:
    """It keeps a record's outline from when a pair first names it."""

    def __init__(self, sieve: Sieve, fields: Fields, tables: Tables) -> None:
        self._sieve, self._fields, self._tables = sieve, fields, tables
        self._known = np.zeros(len(tables), bool)
        # The system gives memory to an empty array only as far as it is written.
        self._outlines = np.empty((len(tables), sieve.outline_words), np.uint64)

    def __call__(self, rows: Rows) -> Floats:
        """`Sieve.logits` for pairs of the tables' row numbers."""
        named = np.zeros_like(self._known)
        named[rows[0]] = named[rows[1]] = True
        if len(new := np.flatnonzero(named & ~self._known)):
            in_threads(self._outline, [new[part] for part in slices(len(new), *_RECORDS_AT_ONCE)])

        def sieve(part: slice) -> Floats:
            return self._sieve.logits(self._outlines, (rows[0][part], rows[1][part]))

        return np.concatenate(in_threads(sieve, slices(len(rows[0]), *_PAIRS_AT_ONCE)))

    def _outline(self, rows: NDArray[np.intp]) -> None:
        records = self._tables.for_matcher(self._fields.names, rows)
        self._outlines[rows] = outlines(self._fields, self._fields.read(records))
        self._known[rows] = True
