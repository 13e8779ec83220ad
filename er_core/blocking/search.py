"""Searching inverted indexes at a bounded cost for each query.

A query spends a budget on its rarest keys, which cost the least and tell the most. So the
time grows with the number of queries and not with the table, whatever value the records share.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from er_core.blocking.keys import Keys
from er_core.blocking.prefetching import prefetch
from er_core.compiled import compiled, read_only
from er_core.parallel import in_threads

Int32s = NDArray[np.int32]
Int64s = NDArray[np.int64]
Floats = NDArray[np.float32]

_COUNT_BITS = 15
# Past this, all keys are equally common.
_MOST_COUNTED = 2**_COUNT_BITS - 1
_LOGS = np.log(np.arange(_MOST_COUNTED + 1).clip(min=1))
_BUDGET_PER_KEY = 18
_LEAST_BUDGET, _MOST_BUDGET = 1200, 8000
_CHUNK_QUERIES = 4096
_LISTS_AHEAD = 12
_ROWS_IN_A_LINE = 16
_STRIDE = np.uint32(40503)
_LAST_ROW = 2**31 - 1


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
        """The lists of all keys."""

    @property
    def weights(self) -> Floats:
        """What each row weighs under a key. One that weighs nothing isn't found."""

    @property
    def heaviest(self) -> float:
        """No row weighs more."""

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
            rows, weights = read_only(index.rows), read_only(index.weights)
            _improve(own, *rarest, starts, lengths, rows, weights, index.heaviest, first_row)
            first_row += len(weights)

    if size and k:
        in_threads(search, range(0, len(best), _CHUNK_QUERIES))
    rows = np.where(best > 0, _LAST_ROW - best.astype(np.int32), np.int32(-1))
    return rows, (best >> 32).astype(np.int32).view(np.float32)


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


@compiled
def _improve(
    best: Int64s,
    places: Int64s,
    key_weights: Floats,
    edges: Int64s,
    starts: Int64s,
    lengths: Int32s,
    rows: Int32s,
    row_weights: Floats,
    heaviest: float,
    first_row: int,
) -> None:
    """Let one index's rows into each query's `best`.

    The sums are kept in a hash table that stays in the cache, however many rows there are.
    """
    most = 0
    for query in range(len(best)):
        read = 0
        for at in range(edges[query], edges[query + 1]):
            read += lengths[places[at]]
        most = max(most, read)
    room = 16
    while room < min(4 * most, len(row_weights)):
        room *= 2
    held, sums = np.full(room, -1, np.int32), np.zeros(room, np.float32)
    used, mask = np.empty(most + 1, np.uint32), np.uint32(room - 1)
    bits = np.empty(1, np.int32)
    as_float, bound = bits.view(np.float32), np.float32(heaviest)
    for query in range(len(best)):
        count = np.uint64(0)
        for at in range(edges[query], edges[query + 1]):
            later = places[min(at + _LISTS_AHEAD, len(places) - 1)]
            for line in range(0, lengths[later], _ROWS_IN_A_LINE):
                prefetch(rows, starts[later] + line)
            start, weight = starts[places[at]], key_weights[at]
            for entry in range(start, start + lengths[places[at]]):
                row = rows[np.uint64(entry)]
                slot = np.uint32(row) & mask
                # Below zero for an empty slot. One test, so that a row's return is no surprise.
                while held[slot] ^ row > 0:
                    slot = (slot + _STRIDE) & mask
                used[count] = slot
                count += np.uint64(held[slot] < 0)
                held[slot] = row
                sums[slot] += weight
        own = best[query]
        bits[0] = own[-1] >> 32
        least = as_float[0]
        for slot in used[:count]:
            row, total = held[slot], sums[slot]
            held[slot], sums[slot] = -1, 0
            if total * bound < least or total * row_weights[np.uint32(row)] < least:
                continue
            as_float[0] = total * row_weights[np.uint32(row)]
            answer = np.int64(bits[0]) << 32 | _LAST_ROW - first_row - row
            if bits[0] and answer > own[-1]:
                place = len(own) - 1
                while place and own[place - 1] < answer:
                    own[place] = own[place - 1]
                    place -= 1
                own[place] = answer
                bits[0] = own[-1] >> 32
                least = as_float[0]
