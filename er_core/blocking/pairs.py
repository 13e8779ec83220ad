"""Pairs that either record may have found, once each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled

Int32s = NDArray[np.int32]
Ranks = NDArray[np.int16]
Floats = NDArray[np.float32]

_NONE = [np.zeros(0, kind) for kind in (np.int32, np.int32, np.int16, np.float32)]


class Found(NamedTuple):
    """Pairs of record numbers, the lower first."""

    first: Int32s
    second: Int32s
    rank: Ranks
    similarity: Floats

    @staticmethod
    def joined(parts: "list[Found]") -> "Found":
        """The parts end to end. The list is emptied, to free their memory."""
        whole = Found(*map(np.concatenate, zip(_NONE, *parts, strict=True)))
        parts.clear()
        return whole

    def distinct(self, size: int) -> "Found":
        """Each pair once, in order, with its best rank and similarity. Numbers are below `size`."""
        order = _sorted_by(self.second, np.arange(len(self.first)), size)
        order = _sorted_by(self.first, order, size)
        return Found(*_merged(*self, order))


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
