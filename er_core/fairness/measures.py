"""subAUC for all groups and many resamples at once.

Pairs are ranked once. A resample is then only a vector of weights, and each figure is a running
sum followed by a sparse product, so its cost does not depend on the number of groups.
"""

from math import exp, factorial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from er_core.parallel import in_threads

Floats = NDArray[np.float64]
Figures = dict[str, Floats]
"""Arrays of shape (rows, samples), by the figure's name. NaN where one is undefined."""

_BLOCK_CELLS = 4_000_000
# A Poisson(1) weight for each entity is the bootstrap for large samples. Looking it up by 16
# random bits is many times faster than `Generator.poisson`, which would dominate the time.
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
        rows: Any,
        weights: Floats,
        entities: NDArray[np.intp],
    ) -> None:
        order = np.flatnonzero(members)
        order = order[np.argsort(runs[order], kind="stable")]
        self.size = len(order)
        self.runs = runs[order]
        cells = (np.ones(self.size), (self.runs, np.arange(self.size)))
        self._by_run = sparse.csr_array(cells, shape=(runs.max() + 1, self.size))
        self.rows = rows[:, order]
        self.weights, self.entities = weights[order], entities[order]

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
        rows: sparse.csr_array,
        weights: Floats,
        entities: NDArray[np.intp],
    ) -> None:
        columns, runs = rows.tocsc(), _runs(scores, labels)
        self._matches = _Class(runs, labels, columns, weights, entities)
        self._non_matches = _Class(runs, ~labels, columns, weights, entities)
        self._entities = int(entities.max()) + 1
        self._block = max(1, _BLOCK_CELLS // len(scores))

    def observed(self) -> Figures:
        """Measure the pairs as they are: one sample."""
        return self._weighted(np.ones((self._entities, 1)))

    def resampled(self, count: int, seed: int) -> Figures:
        """Measure `count` bootstrap resamples, in which an entity's pairs come or go together."""

        def block(start: int) -> Figures:
            # Seeding each block by itself makes the result independent of the thread count.
            generator = np.random.default_rng([seed, start])
            shape = self._entities, min(self._block, count - start)
            return self._weighted(_POISSON.take(generator.integers(2**16, None, shape, np.uint16)))

        blocks = in_threads(block, range(0, count, self._block))
        return {name: np.hstack([figures[name] for figures in blocks]) for name in blocks[0]}

    def shuffled(self, count: int, seed: int) -> Floats:
        """Return subAUC with scores shuffled within each class, so that no group stands apart."""
        generator = np.random.default_rng(seed)
        yes, no = self._matches, self._non_matches
        wins = no.weight_under(no.weights, yes)
        losses = yes.weights.sum() - yes.weight_under(yes.weights, no)
        sums = []
        for side, right, rivals in ((yes, wins, no), (no, losses, yes)):
            trials = np.full(side.size, rivals.weights.sum())
            cases = generator.permutation(np.column_stack([right, trials]) * side.weights[:, None])
            # Turning one random order by a random amount gives another, for less than a shuffle.
            turns = generator.integers(side.size, size=count)
            sums.append(np.stack([side.rows @ np.roll(cases, turn, axis=0) for turn in turns]))
        return ratio(*(sums[0] + sums[1]).T)

    def _weighted(self, times: Floats) -> Figures:
        """The figures if each entity occurs so many times, with a column for each sample."""
        match_weights, non_match_weights = (
            times.take(side.entities, axis=0) for side in (self._matches, self._non_matches)
        )
        match_weights *= self._matches.weights[:, None]
        non_match_weights *= self._non_matches.weights[:, None]
        matches = self._matches.rows @ match_weights
        non_matches = self._non_matches.rows @ non_match_weights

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
        }


def with_unseen(subaucs: Floats, cases: NDArray[np.intp], seed: int) -> Floats:
    """Rows of samples, each as if there might have been one more case, ranked anywhere.

    Resampling a row's `cases` never yields an error if they hold none, however few they are.
    """
    generator = np.random.default_rng(seed)
    weight, rank = generator.standard_gamma(0.5, subaucs.shape), generator.random(subaucs.shape)
    share = weight / (np.maximum(cases, 1)[:, None] + weight)
    return np.asarray(subaucs + share * (rank - subaucs))
