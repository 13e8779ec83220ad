"""The records that matches connect, in batches. No entity spans two, so each is clustered alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.keys import SIDES
from er_core.resolving.linkage import Rows

Scored = Iterable[pd.DataFrame]
"""Shards of distinct pairs, as the row numbers `left` and `right` with their `score`.

They are read more than once, a shard at a time. A list will do, and a generator won't.
"""

_BATCH_RECORDS = 50_000


@dataclass(frozen=True)
class Batch:
    """Whole components: their `rows` in order, and the pairs inside them as places among those."""

    rows: Rows
    left: NDArray[np.int32]
    right: NDArray[np.int32]
    score: NDArray[np.float64]


def in_batches(scored: Scored, threshold: float, size: int, together: Rows) -> list[Batch]:
    """The components of over one record. The first batch has all those of the rows `together`."""
    if iter(scored) is scored:
        raise TypeError("the shards are read twice, so they can't be an iterator")
    parent = np.arange(size)
    for shard in scored:
        match = shard["score"].to_numpy() >= threshold
        _join(parent, *(shard[side].to_numpy(np.intp)[match] for side in SIDES))
    _join(parent, together[:-1].copy(), together[1:].copy())
    component = _numbered(parent)

    sizes = np.bincount(component)
    kept = sizes > 1
    kept[component[together[:1]]] = True
    joined = np.where(kept, sizes, 0)
    batch_of = (np.cumsum(joined) - joined) // _BATCH_RECORDS
    batch_of[component[together[:1]]] = 0
    batch_of = batch_of.astype(np.int32)[component]
    count = batch_of.max(initial=0) + 1
    rows = np.flatnonzero(kept[component])
    members = [rows[at] for at in _places(batch_of[rows], count)]
    place = np.zeros(size, np.int32)
    for rows in members:
        place[rows] = np.arange(len(rows))

    none = (place[:0], place[:0], np.zeros(0))
    pairs = [[none] for _ in members]
    for shard in scored:
        left, right = (shard[side].to_numpy(np.intp) for side in SIDES)
        inside = np.flatnonzero((component[left] == component[right]) & (left != right))
        left, right, score = left[inside], right[inside], shard["score"].to_numpy(float)[inside]
        for own, at in zip(pairs, _places(batch_of[left], count), strict=True):
            if len(at):
                own.append((place[left[at]], place[right[at]], score[at]))
    # Popped, so that a batch's parts are freed as it is put together.
    batches = [
        Batch(rows, *map(np.concatenate, zip(*pairs.pop(0), strict=True))) for rows in members
    ]
    return [batch for batch in batches if len(batch.rows)]


def connected(a: Rows, b: Rows, size: int) -> Rows:
    """A number for each of `size` rows, which those that the pairs connect share.

    >>> connected(np.array([3, 4]), np.array([0, 3]), 5).tolist()
    [0, 1, 2, 0, 0]
    """
    parent = np.arange(size)
    _join(parent, np.array(a, np.intp), np.array(b, np.intp))
    return _numbered(parent)


def _places(batch_of: NDArray[np.int32], count: int) -> list[Rows]:
    """For each batch, the places in order at which it is named."""
    order = np.argsort(batch_of.astype(np.min_scalar_type(count)), kind="stable")
    edges = np.searchsorted(batch_of[order], np.arange(count + 1))
    return [order[start:end] for start, end in pairwise(edges)]


@compiled
def _join(parent: Rows, a: Rows, b: Rows) -> None:
    """Union-find, in which a row's parent is never a later row."""
    for pair in range(len(a)):
        one, other = a[pair], b[pair]
        while parent[one] != one:
            parent[one] = parent[parent[one]]
            one = parent[one]
        while parent[other] != other:
            parent[other] = parent[parent[other]]
            other = parent[other]
        parent[max(one, other)] = min(one, other)


@compiled
def _numbered(parent: Rows) -> Rows:
    """In place of each row's parent its component's number, in the order of their first rows."""
    count = 0
    for row in range(len(parent)):
        if parent[row] == row:
            parent[row] = count
            count += 1
        else:
            parent[row] = parent[parent[row]]
    return parent
