"""Turns down most of a large table's candidates at a glance.

A record's outline has the trigrams of each view, and of the whole record, as 128 bits. The sieve is
a logistic regression on how far each two such sets overlap, fitted to the matcher's own opinion.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.special import expit

from er_core.compiled import compiled
from er_core.intrinsics import ones, prefetch
from er_core.matching.arrays import Ints
from er_core.matching.bit_sets import Bits, packed
from er_core.matching.interface import Floats, Rows
from er_core.matching.weighted.fields import Fields, Values
from er_core.text.ngrams import buckets_of
from er_core.text.words import words_of

Overlaps = NDArray[np.uint8]

_BITS, _WORDS = 7, 2
_CHARACTERS = 60
"""A longer text would set nearly every bit."""
_EQUAL, _EMPTY = 8, 9
"""Steps of overlap. Those below are eighths."""
_MAY_MATCH = -1.0
_LEAST_TO_KEEP = 1500
"""More would have strangers stand in for matches in a usual study, and let their like pass."""
_MOST_OF_A_KIND = 15_000
_PASSED_OVER = 0.0002
_RIDGE = 0.3
_NEWTON_STEPS = 9
_HOPELESS = -15.0
_PAIRS_AHEAD = 8


def outlines(fields: Fields, values: Values) -> Bits:
    """A row for each record, with a set for each view and then the whole record's."""
    sets = []
    for column in values.worded:
        start = words_of(pc.utf8_slice_codeunits(column, 0, _CHARACTERS), joined=True)
        sets.append(packed(*buckets_of(start, [3], _BITS), _BITS))
    parts = [[sets[field] for field in fields.sources_of(view)] for view in fields.views]
    return np.hstack([np.bitwise_or.reduce(own) for own in (*parts, sets)])


@dataclass(frozen=True)
class Sieve:
    weights: Floats
    """A row for each set and a column for each step of overlap.

    Equal sets weigh nothing, and so does a step that training never saw: in doubt, a pair passes.
    """
    floor: float
    """The least sum of weights with which a pair passes."""

    @property
    def outline_words(self) -> int:
        return _WORDS * len(self.weights)

    @classmethod
    def fit(cls, outlines: Bits, rows: Rows, logits: Floats, seed: int) -> Self | None:
        """A sieve that lets the likely matches pass, or None if there is too little to learn from.

        Where matches are few, the best of the other pairs stand in for the poor ones.
        """
        if len(logits) < 10 * _LEAST_TO_KEEP:
            return None
        kept = logits >= min(_MAY_MATCH, np.partition(logits, -_LEAST_TO_KEEP)[-_LEAST_TO_KEEP])
        rng, overlaps = np.random.default_rng(seed), _overlaps(outlines, rows)
        some = (rng.permutation(np.flatnonzero(kind))[:_MOST_OF_A_KIND] for kind in (kept, ~kept))
        drawn = np.concatenate(list(some))
        weights = _regression(overlaps[drawn], kept[drawn]).round(3)
        sums = _sums(weights, overlaps[kept])
        return cls(weights, float(np.quantile(sums, _PASSED_OVER, method="lower")))

    def logits(self, outlines: Bits, rows: Rows) -> Floats:
        """Very low log-odds for the pairs that it turns down, and NaN for the others."""
        short = self.floor - _sums(self.weights, _overlaps(outlines, rows))
        return np.where(short > 0, _HOPELESS - np.log1p(short.clip(0)), np.nan)


def _regression(overlaps: Overlaps, kept: NDArray[np.bool_]) -> Floats:
    steps = np.eye(_EMPTY + 1)
    steps[_EQUAL] = 0
    table = np.column_stack([steps[overlaps].reshape(len(kept), -1), np.ones(len(kept))])
    weights = np.zeros(table.shape[1])
    for _ in range(_NEWTON_STEPS):
        chance = expit(table @ weights)
        spread = table * np.sqrt(chance * (1 - chance))[:, None]
        curvature = spread.T @ spread + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, (kept - chance) @ table - _RIDGE * weights)
    return weights[:-1].reshape(-1, len(steps))


def _sums(weights: Floats, overlaps: Overlaps) -> Floats:
    sums = np.zeros(len(overlaps))
    for own, steps in zip(weights, overlaps.T, strict=True):
        sums += own.take(steps)
    return sums


def _overlaps(outlines: Bits, rows: Rows) -> Overlaps:
    found = np.empty((len(rows[0]), outlines.shape[1] // _WORDS), np.uint8)
    _compare(outlines, np.array(rows[0], np.int64), np.array(rows[1], np.int64), found)
    return found


@compiled
def _compare(outlines: Bits, left: Ints, right: Ints, found: Overlaps) -> None:
    width = outlines.shape[1]
    for pair in range(len(found)):
        later = min(pair + _PAIRS_AHEAD, len(found) - 1)
        for word in range(0, width + 7, 8):
            prefetch(outlines, left[later] * width + word)
            prefetch(outlines, right[later] * width + word)
        for own in range(found.shape[1]):
            one = other = shared = 0
            for word in range(_WORDS * own, _WORDS * (own + 1)):
                a, b = outlines[left[pair], word], outlines[right[pair], word]
                one, other, shared = one + ones(a), other + ones(b), shared + ones(a & b)
            union = np.float32(one + other - shared)
            found[pair, own] = int(np.float32(_EQUAL * shared) / union) if one and other else _EMPTY
