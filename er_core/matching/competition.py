"""Where a source holds no duplicates, a record has at most one partner in it, so pairs compete."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from er_core.matching.interface import Floats

_PASSES = 8
_MAX_LOGIT = 200


@dataclass(frozen=True)
class Competition:
    """Each pair stands in up to two contests: for each of its records, in the other's source."""

    contests: NDArray[np.intp]
    """A row for each end of the pairs, with the contest's number, or 0 for none."""

    @classmethod
    def of(
        cls,
        left: NDArray[np.integer],
        right: NDArray[np.integer],
        sources: NDArray[np.integer],
        unique: NDArray[np.bool_],
    ) -> Self:
        """For pairs of row numbers, given each record's source as a place in `unique`."""
        ends = np.stack([left, right]).astype(np.intp)
        across = sources[ends[::-1]]
        return cls(np.where(unique[across], ends * len(unique) + across + 1, 0))

    def take(self, rows: NDArray[Any]) -> Self:
        return type(self)(self.contests[:, rows])

    @property
    def contested(self) -> NDArray[np.bool_]:
        return np.asarray(self.contests.any(axis=0))

    @property
    def one_to_one(self) -> NDArray[np.bool_]:
        """Which pairs are between two unique sources."""
        return np.asarray(self.contests.all(axis=0))

    def __call__(self, logits: Floats) -> Floats:
        """Each pair's log-odds once its rivals are heard.

        A rival counts only as far as its other record has no better partner. This is belief
        propagation for matchings (Williams and Lau, 2014).
        """
        if not self.contests.any():
            return logits
        logits = np.clip(logits, -_MAX_LOGIT, _MAX_LOGIT, dtype=np.float64)
        odds, against = np.exp(logits), np.zeros(self.contests.shape)
        for _ in range(_PASSES if self.contests.any(axis=1).all() else 1):
            for end, contest in enumerate(self.contests):
                against[end] = _others(odds / (1 + against[1 - end]), contest) * (contest > 0)
        return np.asarray(logits - np.log1p(against).sum(axis=0))


def _others(claims: Floats, contest: NDArray[np.intp]) -> Floats:
    """The sum of the other claims in each one's contest."""
    return np.asarray(np.maximum(np.bincount(contest, claims)[contest] - claims, 0))
