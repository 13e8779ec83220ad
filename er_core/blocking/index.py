"""Nearest texts with their exact TF-IDF cosines: a shortlist from the postings, ranked again."""

import numpy as np
import pyarrow as pa
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.blocking.keys import keys_of
from er_core.blocking.postings import Postings
from er_core.blocking.search import nearest
from er_core.text import ngrams
from er_core.text.folding import hash_text

_SIZES = (3, 4)
_BITS = 20
_SHORTLIST = 10
_CHUNK = 2048


class Index:
    """Searchable texts. The answer depends on their content, never on their order."""

    def __init__(self, text: pa.Array) -> None:
        self._order = np.argsort(hash_text(text), kind="stable")
        text = text.take(self._order)
        chunks = range(0, max(len(text), 1), 16 * _CHUNK)
        grams = sp.vstack(
            [ngrams.ngrams(text[start : start + 16 * _CHUNK], _SIZES, _BITS) for start in chunks],
            format="csr",
        )
        self._idf = ngrams.inverse(ngrams.frequencies(grams), len(text))
        self._vectors = ngrams.weigh(grams, self._idf)
        self._postings = Postings.of(text)

    def search(self, text: pa.Array, k: int) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """For each text, the rows of its `k` nearest and their cosines, best first; -1 for none."""
        rows = np.full((len(text), k), -1, np.intp)
        cosines = np.zeros((len(text), k), np.float32)
        for start in range(0, len(text), _CHUNK):
            part = text[start : start + _CHUNK]
            shortlist = nearest([self._postings], keys_of(part), k + _SHORTLIST)[0]
            query, row = np.nonzero(shortlist >= 0)[0], shortlist[shortlist >= 0].astype(np.intp)
            vectors = ngrams.weigh(ngrams.ngrams(part, _SIZES, _BITS), self._idf)
            exact = ngrams.cosines(vectors, query, self._vectors, row)
            best, rank = _best_of_each(query, row, exact, k)
            at = start + query[best], rank
            rows[at], cosines[at] = self._order[row[best]], exact[best]
        return rows, cosines


def _best_of_each(
    query: NDArray[np.integer], row: NDArray[np.integer], value: NDArray[np.floating], k: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The positions of each query's `k` largest values, and their ranks. Ties go by row."""
    order = np.lexsort((row, -value, query))
    rank = np.arange(len(order)) - np.searchsorted(query[order], query[order])
    return order[rank < k], rank[rank < k]
