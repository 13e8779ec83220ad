"""Nearest texts with their exact TF-IDF cosines: a shortlist from the postings, ranked again."""

from collections.abc import Iterator
from functools import reduce
from typing import Self

import numpy as np
import pyarrow as pa
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.blocking.keys import keys_of
from er_core.blocking.postings import Postings
from er_core.blocking.search import nearest
from er_core.blocking.shelf import Shelf
from er_core.text import ngrams
from er_core.text.hashing import hash_text

_SIZES = (3, 4)
_BITS = 20
_SHORTLIST = 10
_CHUNK = 2048


class Index:
    """Searchable texts. The answer depends on their content, never on their order."""

    def __init__(self, shelf: Shelf, name: str) -> None:
        """What `of` left on a shelf."""
        self._order, self._idf = shelf[f"{name}order"], shelf[f"{name}idf"]
        vectors = (shelf[f"{name}vector-{part}"] for part in ("weights", "grams", "starts"))
        self._vectors = sp.csr_array(tuple(vectors), (len(self._order), 2**_BITS))
        self._postings = Postings.on(shelf, name, lone_keys=True)

    @classmethod
    def of(cls, text: pa.Array, shelf: Shelf | None = None, name: str = "") -> Self:
        """Index these texts, in memory or on a shelf."""
        shelf = shelf or Shelf()
        shelf[f"{name}order"] = order = np.argsort(hash_text(text), kind="stable")
        text, step = text.take(order), 16 * _CHUNK

        def grams() -> Iterator[sp.csr_array]:
            """Cut twice, since those of all the texts are as large as the index."""
            for start in range(0, max(len(text), 1), step):
                yield ngrams.ngrams(text[start : start + step], _SIZES, _BITS)

        frequency = reduce(np.add, map(ngrams.frequencies, grams()))
        shelf[f"{name}idf"] = idf = ngrams.inverse(frequency, len(text))
        lengths = [np.zeros(1, np.int32)]
        with (
            shelf.writing(f"{name}vector-weights", np.float32) as add_weights,
            shelf.writing(f"{name}vector-grams", np.int32) as add_grams,
        ):
            for part in grams():
                add_weights(ngrams.weigh(part, idf).data.astype(np.float32, copy=False))
                add_grams(part.indices.astype(np.int32, copy=False))
                lengths.append(np.diff(part.indptr))
        # With wider starts than it needs, scipy would copy the grams to match them.
        wide = np.int64 if frequency.sum() >= 2**31 else np.int32
        shelf[f"{name}vector-starts"] = np.concatenate(lengths).cumsum(dtype=wide)
        Postings.of(text, shelf, name)
        return cls(shelf, name)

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
