"""A linear correction to the sieve's sure matches.

A few trees give only so many values, and their highest goes to nearly every clean copy. Ranked by
that alone, the best matches would be in the order of their ids.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from er_core.matching.arrays import Matrix
from er_core.matching.interface import Floats

_RIDGE_PENALTY = 10.0


@dataclass(frozen=True)
class Correction:
    """Estimates how much higher the screen's logit is than the trees'."""

    least: Matrix
    most: Matrix
    """Features are kept in the range that training saw. A missing one counts as the least."""
    weights: Floats
    intercept: float

    @classmethod
    def fit(cls, features: Matrix, errors: Floats) -> Self:
        """Ridge regression of the trees' `errors` on the features of at least one pair."""
        least, most = (np.nan_to_num(end.reduce(features)) for end in (np.fmin, np.fmax))
        known = np.fmax(features, least).astype(np.float64)
        mean, deviation = known.mean(axis=0), np.where(most > least, known.std(axis=0), np.inf)
        standard = (known - mean) / deviation
        penalised = standard.T @ standard + _RIDGE_PENALTY * np.eye(len(mean))
        weights = np.linalg.solve(penalised, standard.T @ (errors - errors.mean())) / deviation
        return cls(least, most, weights, float(errors.mean() - mean @ weights))

    def __call__(self, features: Matrix) -> Floats:
        known = np.fmin(np.fmax(features, self.least), self.most)
        # Unlike a matrix product, this sums each row the same way whatever else is in the batch.
        return np.asarray((known * self.weights).sum(axis=1) + self.intercept, np.float64)
