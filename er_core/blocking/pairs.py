"""Pairs that either record may have found, once each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled

Int32s = NDArray[np.int32]
Ranks = NDArray[np.int16]
Floats = NDArray[np.float32]


class Found(NamedTuple):
    """Pairs of record numbers."""

    first: Int32s
    second: Int32s
    rank: Ranks
    similarity: Floats


_NONE = [np.zeros(0, kind) for kind in (np.int32, np.int32, np.int16, np.float32)]


def distinct_pairs(found: list[Found], size: int) -> Found:
    """The pairs of numbers below `size` in order, lower first, with their best rank and similarity.

    `found` is emptied, to free its memory.
    """
    first, second, rank, similarity = map(np.concatenate, zip(_NONE, *found, strict=True))
    found.clear()
    first, second = np.minimum(first, second), np.maximum(first, second)
    order = _sorted_by(first, _sorted_by(second, np.arange(len(first)), size), size)
    return Found(*_merged(first, second, rank, similarity, order))


@compiled
def _sorted_by(numbers: Int32s, order: NDArray[np.int64], size: int) -> NDArray[np.int64]:
    """A counting sort, which keeps `order` among equals."""
    starts = np.zeros(size + 1, np.int64)
    for number in numbers:
        starts[number + 1] += 1
    for number in range(size):
        starts[number + 1] += starts[number]
    result = np.empty(len(order), np.int64)
    for at in order:
        result[starts[numbers[at]]] = at
        starts[numbers[at]] += 1
    return result


@compiled
def _merged(
    first: Int32s, second: Int32s, rank: Ranks, similarity: Floats, order: NDArray[np.int64]
) -> tuple[Int32s, Int32s, Ranks, Floats]:
    firsts, seconds = np.empty_like(first), np.empty_like(second)
    ranks, similarities = np.empty_like(rank), np.empty_like(similarity)
    for place, at in enumerate(order):
        firsts[place], seconds[place] = first[at], second[at]
        ranks[place], similarities[place] = rank[at], similarity[at]
    last = -1
    for at in range(len(order)):
        if last >= 0 and firsts[at] == firsts[last] and seconds[at] == seconds[last]:
            ranks[last] = min(ranks[last], ranks[at])
            similarities[last] = max(similarities[last], similarities[at])
        else:
            last += 1
            firsts[last], seconds[last] = firsts[at], seconds[at]
            ranks[last], similarities[last] = ranks[at], similarities[at]
    return firsts[: last + 1], seconds[: last + 1], ranks[: last + 1], similarities[: last + 1]
