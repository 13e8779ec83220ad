"""A stage before the screen, which settles the plain cases at a twentieth of its cost.

It is a few trees that imitate the screen on the blocker's candidates, so it needs no labels.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from er_core.matching.arrays import Matrix
from er_core.matching.cascade.sieve.correction import Correction
from er_core.matching.cascade.sieve.sketches import Sketches
from er_core.matching.cascade.trees import Trees
from er_core.matching.interface import Floats, Rows
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import probability
from er_core.parallel import in_threads, slices

Mask = NDArray[np.bool_]

# Softened targets spend the trees on the pairs near the threshold, yet keep the rest in order.
_TEMPERATURE = 2.0
_TREES: dict[str, Any] = {
    "objective": "cross_entropy",
    "rounds": 20,
    "learning_rate": 0.4,
    "num_leaves": 64,
    # Without these, a leaf of a few pairs can outvote all the other trees.
    "lambda_l2": 2,
    "max_delta_step": 2,
}
_TURNED_SHARE = 0.002
_LEAST_MARGIN = 3.0
# In log-odds. It orders pairs that would tie, and moves no score by a millionth.
_TIE_BREAK = 2e-6
_CHUNK_WORDS = 300_000
_PAIRS_FOR_A_THREAD = 2000


@dataclass(frozen=True)
class Sieve:
    """A logit from `low` to `high` leaves the pair to the screen. Any other is its score."""

    trees: Trees
    low: float = -np.inf
    high: float = np.inf
    correction: Correction | None = None
    """None if training saw no sure match, and in models of release 0.1.0."""

    @classmethod
    def fit(cls, features: Matrix, screened: Floats, seed: int) -> Self:
        """A sieve that settles nothing yet."""
        targets, weights = probability(screened / _TEMPERATURE), np.ones(len(screened))
        return cls(Trees.fit(features, targets, weights, seed=seed, **_TREES))

    def bounded(
        self, features: Matrix, screened: Floats, cuts: tuple[float, float], groups: list[Mask]
    ) -> Self:
        """This sieve, settling as many of these unseen pairs as it can without turning many.

        A pair is turned if the sieve and the screen put it on opposite sides of a threshold.
        `cuts` are the lowest and the highest threshold to guard, as logits.
        """
        own = self.logits(features)
        low = _safe_bound(own, screened >= cuts[0], screened >= cuts[0], groups)
        high = -_safe_bound(-own, screened < cuts[1], screened >= cuts[1], groups)
        return replace(
            self, low=min(low, cuts[0] - _LEAST_MARGIN), high=max(high, cuts[1] + _LEAST_MARGIN)
        )

    def corrected(self, features: Matrix, screened: Floats) -> Self:
        """This sieve, ordering its sure matches as nearly as it can like the screen."""
        own = self.logits(features)
        if not (sure := own > self.high).any():
            return self
        return replace(self, correction=Correction.fit(features[sure], (screened - own)[sure]))

    def logits(self, features: Matrix) -> Floats:
        return _TEMPERATURE * self.trees(features)

    def is_unsure(self, logits: Floats) -> Mask:
        return (logits >= self.low) & (logits <= self.high)

    def settle(self, sketches: Sketches, rows: Rows) -> Floats:
        """The logit of each pair of row numbers, or NaN for one that the screen must score."""
        (a, b), most = rows, _CHUNK_WORDS // sketches.bits.shape[1] + 1
        parts = slices(len(a), _PAIRS_FOR_A_THREAD, most)
        return np.concatenate(in_threads(lambda p: self._settled(sketches, a[p], b[p]), parts))

    def _settled(self, sketches: Sketches, a: NDArray[np.intp], b: NDArray[np.intp]) -> Floats:
        features = sketches.compare(a, b)
        own = self.logits(features)
        own[self.is_unsure(own) | sketches.either_is_blank(a, b)] = np.nan
        sure = np.flatnonzero(own > self.high)
        features = features[sure]
        if self.correction:
            # At most halfway down to `high`, so that it turns no decision that `high` guards.
            own[sure] += np.maximum(self.correction(features), (self.high - own[sure]) / 2)
        own[sure] += _TIE_BREAK * _likeness(features, sketches.sizes.shape[1])
        return own

    def save(self, folder: Path) -> None:
        self.trees.save(folder / "sieve.txt")
        correction = vars(self.correction) if self.correction else {}
        write_state(folder, "sieve", {"low": self.low, "high": self.high} | correction)

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = read_state(folder, "sieve")
        low, high = state.pop("low"), state.pop("high")
        correction = Correction(**state) if state else None
        return cls(Trees.load(folder / "sieve.txt"), low, high, correction)


def _likeness(features: Matrix, sets: int) -> Floats:
    """From 0 to 1: how many n-grams two records share, and how rare their equal values are."""
    shared, share, _, rarity = np.split(np.fmax(features, 0), [sets, 2 * sets, 3 * sets], axis=1)
    return np.asarray(np.hstack([shared / (shared + 1), share, rarity]).mean(axis=1), np.float64)


def _safe_bound(own: Floats, at_risk: Mask, matches: Mask, groups: list[Mask]) -> float:
    """The highest of the sieve's logits, `own`, under which few of the pairs `at_risk` lie.

    Few is `_TURNED_SHARE` of the matches, both among all pairs and within each group.
    A group may pass its share by three standard errors, or some group always would by chance.
    """
    bound = float(own.max())
    for members, slack in [(np.ones(len(own), bool), 0), *((group, 3) for group in groups)]:
        expected = _TURNED_SHARE * (matches & members).sum()
        allowed = int(np.ceil(expected + slack * np.sqrt(expected)) if slack else expected)
        if allowed < len(exposed := own[at_risk & members]):
            bound = min(bound, float(np.partition(exposed, allowed)[allowed]))
    return bound
