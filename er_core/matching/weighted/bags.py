"""Rows of weighted tokens, and the compiled loops that merge and multiply them.

A row's tokens are in no order. The loops spread one row over a table with a place for every token,
which is several times as fast as walking two sorted rows.
"""

import threading
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.intrinsics import prefetch
from er_core.text.buffers import Starts

Singles = NDArray[np.float32]
Tokens = NDArray[np.int32]
Rows = NDArray[np.int64]

MAX_BITS = 20
_AHEAD = 4
"""By how many rows memory is asked for. Rows come in no order, and waiting is the main cost."""
_IN_A_CACHE_LINE = 16


class Bags(NamedTuple):
    """Tokens are below 2 ** `MAX_BITS`, and weights are above zero."""

    starts: Starts
    tokens: Tokens
    weights: Singles

    @classmethod
    def of(cls, tokens: Tokens, starts: Starts) -> "Bags":
        """Each row's tokens once, with a weight of 1."""
        repeated = cls(starts, tokens, np.ones(len(tokens), np.float32))
        return repeated.merged(np.arange(len(starts) - 1)[:, None])

    @property
    def sizes(self) -> Rows:
        return self.starts[1:] - self.starts[:-1]

    def weighted(self, weights: NDArray[np.floating]) -> Self:
        return self._replace(weights=weights.astype(np.float32, copy=False))

    def scaled(self, factors: Singles) -> Self:
        """With each row multiplied by its factor."""
        return self.weighted(self.weights * np.repeat(factors, self.sizes))

    def merged(self, rows: Rows) -> "Bags":
        """A bag for each line of row numbers, where a token has the highest of its weights."""
        most = self.sizes[rows].sum()
        starts = np.zeros(len(rows) + 1, np.int64)
        tokens, weights = np.empty(most, np.int32), np.empty(most, np.float32)
        _merge(*self, np.ascontiguousarray(rows, np.int64), _SCRATCH.table, starts, tokens, weights)
        return Bags(starts, tokens[: starts[-1]], weights[: starts[-1]])

    def sums(self) -> Singles:
        sums = np.empty(len(self.starts) - 1, np.float32)
        _add_up(self.starts, self.weights, sums)
        return sums

    def squared(self) -> Self:
        return self.weighted(self.weights**2)

    def dots(self, rows: Rows, other: "Bags", other_rows: Rows, *, cap: float = 0.0) -> Singles:
        """The dot product of each pair of rows. It is quickest where equal `rows` are together.

        With a `cap`, each shared token adds the root of its product instead, or at most the cap.
        """
        found = np.empty(len(rows), np.float32)
        rows, other_rows = (np.ascontiguousarray(own, np.int64) for own in (rows, other_rows))
        _multiply(*self, rows, *other, other_rows, cap, _SCRATCH.table, found)
        return found


class _Scratch(threading.local):
    """Each thread's table, which every loop leaves all zeros."""

    def __init__(self) -> None:
        self.table = np.zeros(2**MAX_BITS, np.float32)


_SCRATCH = _Scratch()


@compiled
def _look_ahead(starts: Starts, tokens: Tokens, weights: Singles, rows: Rows, now: int) -> None:
    prefetch(starts, rows[min(now + 3 * _AHEAD, len(rows) - 1)])
    row = rows[min(now + _AHEAD, len(rows) - 1)]
    for at in range(starts[row], starts[row + 1], _IN_A_CACHE_LINE):
        prefetch(tokens, at)
        prefetch(weights, at)


@compiled
def _merge(
    starts: Starts,
    tokens: Tokens,
    weights: Singles,
    rows: Rows,
    table: Singles,
    own_starts: Starts,
    own_tokens: Tokens,
    own_weights: Singles,
) -> None:
    count, width, in_order = 0, rows.shape[1], rows.ravel()
    for bag in range(len(rows)):
        for now in range(bag * width, (bag + 1) * width):
            _look_ahead(starts, tokens, weights, in_order, now)
            for at in range(starts[in_order[now]], starts[in_order[now] + 1]):
                token = own_tokens[count] = tokens[at]
                count += table[token] == 0
                table[token] = max(table[token], weights[at])
        for at in range(own_starts[bag], count):
            own_weights[at], table[own_tokens[at]] = table[own_tokens[at]], 0
        own_starts[bag + 1] = count


@compiled
def _add_up(starts: Starts, weights: Singles, sums: Singles) -> None:
    for row in range(len(sums)):
        total = 0.0
        for at in range(starts[row], starts[row + 1]):
            total += weights[at]
        sums[row] = total


@compiled
def _multiply(
    starts: Starts,
    tokens: Tokens,
    weights: Singles,
    rows: Rows,
    other_starts: Starts,
    other_tokens: Tokens,
    other_weights: Singles,
    other_rows: Rows,
    cap: float,
    table: Singles,
    found: Singles,
) -> None:
    for pair in range(len(rows)):
        row, other = rows[pair], other_rows[pair]
        _look_ahead(other_starts, other_tokens, other_weights, other_rows, pair)
        if pair == 0 or rows[pair - 1] != row:
            _look_ahead(starts, tokens, weights, rows, pair)
            for at in range(starts[row], starts[row + 1]):
                table[tokens[at]] = weights[at]
        total = 0.0  # In double precision, so that the tokens' order doesn't show.
        for at in range(other_starts[other], other_starts[other + 1]):
            product = table[other_tokens[at]] * other_weights[at]
            total += min(np.sqrt(product), cap) if cap else product
        found[pair] = total
        if pair == len(rows) - 1 or rows[pair + 1] != row:
            for at in range(starts[row], starts[row + 1]):
                table[tokens[at]] = 0
