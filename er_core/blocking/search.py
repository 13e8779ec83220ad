"""Searching inverted indexes at a bounded cost for each query.

A query spends a budget on its rarest keys, which cost the least and tell the most. So the
time grows with the number of queries and not with the table, whatever value the records share.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from er_core.blocking.best_rows import LAST_ROW, improve
from er_core.blocking.keys import Keys
from er_core.compiled import compiled, read_only
from er_core.parallel import in_threads

Int32s = NDArray[np.int32]
Int64s = NDArray[np.int64]
Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

_COUNT_BITS = 15
# Past this, all keys are equally common.
_MOST_COUNTED = 2**_COUNT_BITS - 1
_LOGS = np.log(np.arange(_MOST_COUNTED + 1).clip(min=1))
_BUDGET_PER_KEY = 18
_LEAST_BUDGET, _MOST_BUDGET = 1200, 8000
_CHUNK_QUERIES = 4096
_DROP = 0.4
_FAR_BEHIND = 0.15
_STANDS_OUT = 1.3


class Lists(NamedTuple):
    """For each of some keys, where its rows are in `Searchable.rows`, and how many have it."""

    starts: Int64s
    lengths: Int32s
    counts: Int32s


class Searchable(Protocol):
    """An inverted index of some rows."""

    @property
    def size(self) -> int:
        """How many rows can be found."""

    @property
    def rows(self) -> Int32s:
        """The lists of all keys. Above its row's bits, an entry may have a class of weight."""

    @property
    def row_bits(self) -> int:
        """How many of an entry's bits are its row."""

    @property
    def weights(self) -> Floats:
        """What each row weighs under a key. One that weighs nothing isn't found."""

    @property
    def ceilings(self) -> Floats:
        """For each class, what none of its rows outweighs. Rows that can't win aren't weighed."""

    def lists(self, keys: Int32s) -> Lists:
        """Look these keys up."""


def nearest(
    indexes: Sequence[Searchable], queries: Keys, k: int, *, count_query: bool = False
) -> tuple[Int32s, Floats]:
    """Each query's `k` nearest rows, best first and -1 for none, with their similarities.

    Rows are numbered through the indexes, and ties go by row. No query's answer depends on the
    other queries. With `count_query`, a key is as rare as it would be if the query were a row.
    """
    # A similarity's bits above the inverse of its row: the larger number is the better answer.
    best = np.zeros((queries.shape[0], k), np.int64)
    size = sum(index.size for index in indexes)

    def search(start: int) -> None:
        edges = queries.indptr[start : start + _CHUNK_QUERIES + 1].astype(np.int64)
        keys = read_only(queries.indices[edges[0] : edges[-1]].astype(np.int32, copy=False))
        found = [index.lists(keys) for index in indexes]
        costs = np.full(len(keys), count_query, np.int32)
        for lists in found:
            costs += lists.counts
        rarest = _rarest(costs, edges - edges[0], size + count_query, _LOGS)
        own, first_row = best[start : start + _CHUNK_QUERIES], 0
        for index, (starts, lengths, _) in zip(indexes, found, strict=True):
            rows, weights, ceilings = map(read_only, (index.rows, index.weights, index.ceilings))
            improve(
                own, rarest, starts, lengths, rows, weights, ceilings, index.row_bits, first_row
            )
            first_row += len(index.weights)

    if size and k:
        in_threads(search, range(0, len(best), _CHUNK_QUERIES))
    rows = np.where(best > 0, LAST_ROW - best.astype(np.int32), np.int32(-1))
    return rows, (best >> 32).astype(np.int32).view(np.float32)


def trim(similarities: Floats, others: Mask, k: int) -> Mask:
    """The first `k` of each query's `others`, without a flat tail that is far behind.

    The tail starts at a steep drop, to far below the best. A list that falls off gradually, as
    those of poor records and of large entities do, stays whole. So does what stands out from the
    `k`th: a person who has moved comes far behind those who stayed, but ahead of strangers.

    >>> near = np.array([[1, 0.8, 0.1, 0.06, 0.05], [1, 0.8, 0.2, 0.1, 0.09]], np.float32)
    >>> trim(near, near < 1, 4).sum(axis=1).tolist()
    [2, 4]
    """
    rank = others.cumsum(axis=1)
    others = others & (rank <= k)
    best = similarities.max(axis=1, where=others, initial=0, keepdims=True)
    last = similarities.max(axis=1, where=others & (rank == k), initial=0, keepdims=True)
    before = np.minimum.accumulate(np.where(others, similarities, np.inf), axis=1)[:, :-1]
    drop = others & (similarities < _FAR_BEHIND * best)
    drop[:, 1:] &= similarities[:, 1:] < _DROP * before
    tail = np.logical_or.accumulate(drop, axis=1) & (similarities <= _STANDS_OUT * last)
    return np.asarray(others & ~tail)


@compiled
def _rarest(
    costs: Int32s, edges: Int64s, size: int, logs: NDArray[np.float64]
) -> tuple[Int64s, Floats, Int64s]:
    """Each query's rarest keys, as many as the budget pays for.

    Gives their places among all the keys, their weights, and where each query's begin.
    """
    places, weights = np.empty(len(costs) + 1, np.int64), np.empty(len(costs), np.float32)
    starts = np.zeros(len(edges), np.int64)
    log_size, end = np.log(size + 1.0), 0
    for at in range(len(costs)):
        costs[at] = min(costs[at], _MOST_COUNTED)
    for query in range(len(edges) - 1):
        own = costs[edges[query] : edges[query + 1]]
        budget = min(max(_BUDGET_PER_KEY * len(own), _LEAST_BUDGET), _MOST_BUDGET)
        # The highest cost at which the cheaper keys leave some budget, found bit by bit.
        dearest = 0
        for bit in range(_COUNT_BITS - 1, -1, -1):
            dearest |= (_spent_below(own, dearest | 1 << bit) < budget) << bit
        left = budget - _spent_below(own, dearest)
        for at in range(len(own)):
            last = (own[at] == dearest) & (left > 0)
            left -= dearest * last
            places[end] = edges[query] + at
            end += (own[at] > 0) & ((own[at] < dearest) | last)
        total = 0.0
        for at in range(starts[query], end):
            rarity = log_size - logs[min(costs[places[at]], size)]
            weights[at] = rarity * rarity
            total += rarity * rarity
        # Scaled so that a query's similarity to a copy of itself is 1.
        scale = np.float32(np.sqrt(len(own)) / total)
        for at in range(starts[query], end):
            weights[at] *= scale
        starts[query + 1] = end
    return places[:end], weights[:end], starts


@compiled
def _spent_below(costs: Int32s, limit: int) -> int:
    spent = 0
    for at in range(len(costs)):
        spent += costs[at] if costs[at] < limit else 0
    return spent
