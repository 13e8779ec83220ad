"""An inverted index, searched at a bounded cost for each query.

A query spends a budget on its rarest keys, which cost the least and tell the most. So the
time grows with the number of queries and not with the table, whatever value the records share.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from sparse_dot_topn import sp_matmul_topn

from er_core.blocking.keys import KEY_BITS, Keys
from er_core.parallel import in_threads, thread_count

_LONGEST_LIST = 1500
_BUDGET_PER_KEY = 18
_BUDGET = (1200, 8000)
_BUCKET_BITS = (12, 25)
_CHUNK_QUERIES = 2048
_COST_BITS = 16


class Postings:
    """For each bucket of keys, the rows that have one. A long record weighs less under each key."""

    def __init__(self, matrix: sp.csr_matrix) -> None:
        self.matrix = matrix
        self._shift = KEY_BITS - (int(matrix.shape[0]).bit_length() - 1)

    def __len__(self) -> int:
        return int(self.matrix.shape[1])

    @property
    def row_count(self) -> int:
        """How many row numbers it uses."""
        return len(self)

    @classmethod
    def of(cls, keys: Keys) -> Self:
        """Index these rows. A key that very many share keeps its first rows."""
        bits = int(np.clip(int(keys.nnz).bit_length() + 1, *_BUCKET_BITS))
        by_row = (keys.data, keys.indices >> (KEY_BITS - bits), keys.indptr)
        full = sp.csr_array(by_row, (keys.shape[0], 2**bits)).tocsc()
        counts = np.diff(full.indptr)
        for bucket in np.flatnonzero(counts > _LONGEST_LIST):
            full.data[full.indptr[bucket] + _LONGEST_LIST : full.indptr[bucket + 1]] = False
        full.eliminate_zeros()
        weight = (np.maximum(np.diff(keys.indptr), 1) ** -0.5).astype(np.float32)
        return cls(sp.csr_matrix((weight[full.indices], full.indices, full.indptr), full.T.shape))

    def costs(self, keys: NDArray[np.integer]) -> NDArray[np.int32]:
        """How many rows each key lists."""
        buckets, starts = keys >> self._shift, self.matrix.indptr
        return np.asarray(starts[buckets + 1] - starts[buckets], np.int32)

    def best(self, queries: sp.csr_array, k: int) -> sp.coo_matrix:
        """The `k` largest products of each query with the rows."""
        # The library copies its arguments, so it gets only the lists that these queries read.
        buckets, column = np.unique(queries.indices >> self._shift, return_inverse=True)
        parts = (queries.data, column.astype(np.int32), queries.indptr)
        narrow = sp.csr_matrix(parts, (queries.shape[0], len(buckets)))
        # It holds the GIL, so only threads of its own help.
        threads = thread_count() if queries.shape[0] == _CHUNK_QUERIES else 1
        return sp_matmul_topn(narrow, self.matrix[buckets], k, n_threads=threads).tocoo()


def nearest(
    segments: Sequence[Postings], queries: Keys, k: int, *, count_query: bool = False
) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """Each query's `k` nearest rows, best first and -1 for none, with their similarities.

    Rows are numbered through the segments. No query's answer depends on the other queries. With
    `count_query`, a key is as rare as it would be if the query were one of the rows.
    """
    rows = np.full((queries.shape[0], k), -1, np.int32)
    similarities = np.zeros(rows.shape, np.float32)
    offsets = np.cumsum([0, *(segment.row_count for segment in segments)])
    filled = [segment for segment in segments if len(segment)]
    starts = [at for at, segment in zip(offsets, segments, strict=False) if len(segment)]

    def search(start: int) -> None:
        rarest = _rarest(segments, queries[start : start + _CHUNK_QUERIES], count_query)
        found = [segment.best(rarest, k) for segment in filled]
        query = np.concatenate([part.row for part in found])
        row = np.concatenate([part.col + at for part, at in zip(found, starts, strict=True)])
        similarity = np.concatenate([part.data for part in found])
        best, rank = best_of_each(query, row, similarity, k)
        at = start + query[best], rank
        rows[at], similarities[at] = row[best], similarity[best]

    if filled:
        in_threads(search, range(0, len(rows), _CHUNK_QUERIES))
    return rows, similarities


def best_of_each(
    query: NDArray[np.integer], row: NDArray[np.integer], value: NDArray[np.floating], k: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The positions of each query's `k` largest values, and their ranks. Ties go by row."""
    order = np.lexsort((row, -value, query))
    rank = np.arange(len(order)) - np.searchsorted(query[order], query[order])
    return order[rank < k], rank[rank < k]


def _rarest(segments: Sequence[Postings], queries: Keys, more_rows: int) -> sp.csr_array:
    """Each query's rarest keys, as many as the budget pays for, weighted by their rarity."""
    cost = sum(part.costs(queries.indices) for part in segments) + more_rows
    cost = np.minimum(cost, 2**_COST_BITS - 1)
    counts, size = np.diff(queries.indptr), sum(map(len, segments)) + more_rows
    row = np.repeat(np.arange(len(counts)), counts)
    budget = np.clip(_BUDGET_PER_KEY * counts, *_BUDGET)
    # Sorting one packed number is several times as fast as an argsort.
    packed = np.sort((row << _COST_BITS | cost) << KEY_BITS | queries.indices)
    cost = packed >> KEY_BITS & (2**_COST_BITS - 1)
    spent = np.cumsum(cost) - cost
    kept = (cost > 0) & (spent - spent[queries.indptr[row]] < budget[row])
    rarity = np.log((size + 1) / np.minimum(cost[kept], size))
    starts = np.searchsorted(row[kept], np.arange(queries.shape[0] + 1)).astype(np.int32)
    keys = (packed[kept] & (2**KEY_BITS - 1)).astype(np.int32)
    # Scaled so that a query's similarity to a copy of itself is 1.
    scale = np.sqrt(counts) / np.bincount(row[kept], rarity**2, len(counts)).clip(min=1e-30)
    weights = (rarity**2 * scale[row[kept]]).astype(np.float32)
    return sp.csr_array((weights, keys, starts), queries.shape)
