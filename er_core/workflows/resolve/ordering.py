"""The pairs that the parts of a search found, once each, in shards of alike records.

A matcher prepares a record for each call that names it, so its pairs should be close together.
They are sorted on disk: memory holds one part or one shard, and a few numbers for each record.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from tempfile import TemporaryFile

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.keys import SIDES

Int32s = NDArray[np.int32]
Keys = NDArray[np.int64]
"""The earlier place of a pair's two records, the later one, and a bit for which is `left`."""

_NEAREST = 2
_MOST_IN_A_GROUP = 256


def in_shards(found: Iterable[pd.DataFrame], size: int, count: int) -> Iterator[pd.DataFrame]:
    """`count` frames of `left` and `right`, about equally long.

    `found` is read twice. It has `left` and `right`, which are below `size`, and `rank`.
    """
    rows = _alike_together(found, size)
    place = np.empty_like(rows)
    place[rows] = np.arange(size, dtype=np.int32)
    pairs_at, runs = np.zeros(size, np.int64), []
    with TemporaryFile(prefix="er-") as file:
        for part in found:
            left, right = (np.array(part[side], np.int32) for side in SIDES)
            keys = _keys(left, right, place, pairs_at)
            keys.sort()
            runs.append((file.tell(), len(keys)))
            file.write(keys.data)
        file.flush()

        firsts = pairs_at.cumsum().searchsorted(pairs_at.sum() * np.arange(count) // count)
        edges = np.append(firsts, size) << 32
        cuts = [
            (offset, np.memmap(file, np.int64, "r", offset, length).searchsorted(edges))
            for offset, length in runs
            if length
        ]
        for shard in range(count):
            starts = np.cumsum([0, *(cut[shard + 1] - cut[shard] for _, cut in cuts)])
            keys = np.empty(starts[-1], np.int64)
            for (offset, cut), (start, end) in zip(cuts, pairwise(starts), strict=True):
                file.seek(offset + keys.itemsize * cut[shard])
                file.readinto(keys[start:end].data)
            if len(cuts) > 1:
                keys.sort()
            yield pd.DataFrame(dict(zip(SIDES, _pairs(keys, rows), strict=True)), copy=False)


def _alike_together(found: Iterable[pd.DataFrame], size: int) -> Int32s:
    """The rows, with each beside its nearest as far as that goes."""
    parent, sizes = np.arange(size, dtype=np.int32), np.ones(size, np.int32)
    last, following = parent.copy(), np.full(size, -1, np.int32)
    for part in found:
        near = np.flatnonzero(part["rank"].to_numpy() <= _NEAREST)
        left, right = (part[side].to_numpy(np.int32)[near] for side in SIDES)
        _chain(left, right, parent, sizes, last, following)
    return _along_chains(parent, following)


@compiled
def _chain(
    left: Int32s, right: Int32s, parent: Int32s, sizes: Int32s, last: Int32s, following: Int32s
) -> None:
    """Put the chains of each pair's records end to end. A chain is known by its first row."""
    for pair in range(len(left)):
        one, other = left[pair], right[pair]
        while parent[one] != one:
            one = parent[one]
        while parent[other] != other:
            other = parent[other]
        if sizes[one] < sizes[other]:
            one, other = other, one
        if one != other and sizes[one] + sizes[other] <= _MOST_IN_A_GROUP:
            parent[other], following[last[one]] = one, other
            last[one] = last[other]
            sizes[one] += sizes[other]


@compiled
def _along_chains(parent: Int32s, following: Int32s) -> Int32s:
    rows, count = np.empty_like(parent), 0
    for first in range(len(parent)):
        row = first if parent[first] == first else -1
        while row >= 0:
            rows[count] = row
            count += 1
            row = following[row]
    return rows


@compiled
def _keys(left: Int32s, right: Int32s, place: Int32s, pairs_at: NDArray[np.int64]) -> Keys:
    """It also counts each pair at its earlier place."""
    keys = np.empty(len(left), np.int64)
    for pair in range(len(left)):
        one, other = np.int64(place[left[pair]]), np.int64(place[right[pair]])
        keys[pair] = min(one, other) << 32 | max(one, other) << 1 | (one > other)
        pairs_at[min(one, other)] += 1
    return keys


@compiled
def _pairs(keys: Keys, rows: Int32s) -> tuple[Int32s, Int32s]:
    """The distinct pairs of sorted keys."""
    left, right, count = np.empty(len(keys), np.int32), np.empty(len(keys), np.int32), 0
    for at in range(len(keys)):
        if at == 0 or keys[at] != keys[at - 1]:
            one, other = rows[keys[at] >> 32], rows[keys[at] >> 1 & 0x7FFFFFFF]
            left[count], right[count] = (other, one) if keys[at] & 1 else (one, other)
            count += 1
    return left[:count], right[:count]
