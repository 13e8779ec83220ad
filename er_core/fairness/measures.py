"""subAUC and the rates at the threshold, for all groups and many resamples at once.

Pairs are ranked once. A resample is then only a vector of weights, and each figure is a running
sum followed by a sparse product, so its cost does not depend on the number of groups.
"""

from math import exp, factorial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from er_core.blocking.parallel import in_threads

Floats = NDArray[np.float64]
Figures = dict[str, Floats]
"""Arrays of shape (rows, samples), by the figure's name. NaN where one is undefined."""

_BLOCK_CELLS = 4_000_000
# A Poisson(1) weight for each pair is the bootstrap for large samples. Looking it up by 16 random
# bits is many times faster than `Generator.poisson`, which would dominate the audit's time.
_POISSON = np.searchsorted(
    np.cumsum([exp(-1) / factorial(k) for k in range(12)]), (np.arange(2**16) + 0.5) / 2**16
).astype(np.float64)


def ratio(top: Floats, bottom: Floats) -> Floats:
    """Divide, giving NaN where there is nothing to divide by."""
    quotient = np.full(np.shape(top), np.nan)
    np.divide(top, bottom, out=quotient, where=bottom > 0)
    return quotient


def _runs(scores: Floats, labels: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Number the pairs by rank, giving one number to neighbours that no rival comes between."""
    _, level = np.unique(scores, return_inverse=True)
    holds = (np.bincount(level, labels) > 0) + 2 * (np.bincount(level, ~labels) > 0)
    tied = holds == 3
    return np.cumsum((np.diff(holds, prepend=holds[0]) != 0) | tied)[level]


class _Class:
    """The matches or the non-matches, in the order of their runs."""

    def __init__(
        self,
        runs: NDArray[np.int64],
        members: NDArray[np.bool_],
        decisions: NDArray[Any],
        rows: Any,
    ) -> None:
        order = np.flatnonzero(members)
        order = order[np.argsort(runs[order], kind="stable")]
        self.size = len(order)
        self.runs = runs[order]
        cells = (np.ones(self.size), (self.runs, np.arange(self.size)))
        self._by_run = sparse.csr_array(cells, shape=(runs.max() + 1, self.size))
        self.rows = rows[:, order]
        self.accepted = sparse.csr_array(self.rows.multiply(decisions[order]))
        self.accepted.eliminate_zeros()

    def weight_under(self, weights: Floats, rivals: "_Class") -> Floats:
        """Weigh the pairs of this class that score under each rival. A tie counts one half."""
        by_run = self._by_run @ weights
        return np.asarray(np.cumsum(by_run, axis=0) - by_run / 2).take(rivals.runs, axis=0)


class Measures:
    """Measures each row of a rows-by-pairs matrix. Row 0 must hold every pair."""

    def __init__(
        self,
        *,
        scores: Floats,
        labels: NDArray[np.bool_],
        decisions: NDArray[np.bool_],
        rows: sparse.csr_array,
    ) -> None:
        columns, runs = rows.tocsc(), _runs(scores, labels)
        self._matches = _Class(runs, labels, decisions, columns)
        self._non_matches = _Class(runs, ~labels, decisions, columns)
        self._block = max(1, _BLOCK_CELLS // len(scores))

    def observed(self) -> Figures:
        """Measure the pairs as they are: one sample."""
        return self._weighted(
            np.ones((self._matches.size, 1)), np.ones((self._non_matches.size, 1))
        )

    def resampled(self, count: int, seed: int) -> Figures:
        """Measure `count` bootstrap resamples."""

        def block(start: int) -> Figures:
            # Seeding each block by itself makes the result independent of the thread count.
            generator = np.random.default_rng([seed, start])
            width = min(self._block, count - start)
            matches, non_matches = (
                _POISSON.take(generator.integers(2**16, size=(side.size, width), dtype=np.uint16))
                for side in (self._matches, self._non_matches)
            )
            return self._weighted(matches, non_matches)

        blocks = in_threads(block, range(0, count, self._block))
        return {name: np.hstack([figures[name] for figures in blocks]) for name in blocks[0]}

    def shuffled(self, count: int, seed: int) -> Floats:
        """Return subAUC with scores shuffled within each class, so that no group stands apart."""
        generator = np.random.default_rng(seed)
        matches, non_matches = self._matches, self._non_matches
        wins = non_matches.weight_under(np.ones(non_matches.size), matches)
        losses = matches.size - matches.weight_under(np.ones(matches.size), non_matches)
        # Turning one random order by a random amount gives another, for less than shuffling costs.
        wins, losses = generator.permutation(wins), generator.permutation(losses)
        comparisons = (
            matches.rows.sum(axis=1) * non_matches.size
            + non_matches.rows.sum(axis=1) * matches.size
        )
        right = [
            matches.rows @ np.roll(wins, generator.integers(matches.size))
            + non_matches.rows @ np.roll(losses, generator.integers(non_matches.size))
            for _ in range(count)
        ]
        return ratio(np.column_stack(right), comparisons[:, np.newaxis])

    def _weighted(self, match_weights: Floats, non_match_weights: Floats) -> Figures:
        matches = self._matches.rows @ match_weights
        non_matches = self._non_matches.rows @ non_match_weights
        found = self._matches.accepted @ match_weights
        false = self._non_matches.accepted @ non_match_weights

        outranked = self._non_matches.weight_under(non_match_weights, self._matches)
        outranked *= match_weights
        outranking = self._matches.weight_under(match_weights, self._non_matches)
        outranking *= non_match_weights
        match_trials, non_match_trials = matches * non_matches[0], non_matches * matches[0]
        match_wins = self._matches.rows @ outranked
        non_match_wins = non_match_trials - self._non_matches.rows @ outranking
        return {
            "subauc": ratio(match_wins + non_match_wins, match_trials + non_match_trials),
            "subauc_matches": ratio(match_wins, match_trials),
            "subauc_non_matches": ratio(non_match_wins, non_match_trials),
            "recall": ratio(found, matches),
            "precision": ratio(found, found + false),
            "fpr": ratio(false, non_matches),
            "f1": ratio(2 * found, matches + found + false),
        }
