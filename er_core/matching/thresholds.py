"""From validation scores to probabilities and thresholds."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from er_core.errors import UserError
from er_core.job import PrecisionTarget, Threshold
from er_core.matching.interface import Floats

Labels = NDArray[np.int64]
EVEN = 0.5
_MAX_LOGIT = 30.0
_F1_TOLERANCE = 0.005


def probability(logits: Floats) -> Floats:
    """The logistic function, squeezed at the far ends so that unequal logits never tie at 1."""
    excess = np.maximum(np.abs(logits) - _MAX_LOGIT / 2, 0)
    squeezed = logits.clip(-_MAX_LOGIT / 2, _MAX_LOGIT / 2) + np.sign(logits) * np.log1p(excess)
    return np.asarray(1 / (1 + np.exp(-squeezed)), np.float64)


def logit(scores: Floats) -> Floats:
    scores = np.clip(scores, 1e-15, 1 - 1e-15)
    return np.asarray(np.log(scores) - np.log1p(-scores), np.float64)


def log_loss(logits: Floats, labels: Labels) -> Floats:
    """Each pair's loss."""
    return np.asarray(np.logaddexp(0, np.where(labels == 1, -logits, logits)), np.float64)


@dataclass(frozen=True)
class Calibration:
    """Platt scaling."""

    slope: float = 1.0
    shift: float = 0.0

    @classmethod
    def fit(cls, logits: Floats, labels: Labels) -> Self:
        """A prior on "no change" keeps the slope finite on a few separable labels."""
        from scipy.optimize import minimize

        def cost(x: Floats) -> float:
            prior = 4 * (x[0] - 1) ** 2 + x[1] ** 2 / 2
            return float(log_loss(x[0] * logits + x[1], labels).sum() + prior)

        slope, shift = minimize(cost, [1.0, 0.0], bounds=[(0.05, None), (None, None)]).x
        return cls(float(slope), float(shift))

    def __call__(self, logits: Floats) -> Floats:
        return self.slope * logits + self.shift


def cuts(scores: Floats, labels: Labels) -> tuple[Floats, Floats, Floats]:
    """A threshold under each distinct score, descending, with its true and predicted matches."""
    order = np.argsort(-scores, kind="stable")
    ranked = scores[order]
    last = np.flatnonzero(np.diff(ranked, append=-1.0))
    below = np.append(ranked[last][1:], ranked[-1])
    halfway = probability((logit(ranked[last]) + logit(below)) / 2)
    # Between neighbouring floats there is no halfway.
    between = np.where((halfway > below) & (halfway < ranked[last]), halfway, ranked[last])
    return between, np.cumsum(labels[order])[last].astype(np.float64), (last + 1).astype(np.float64)


def f1_at(scores: Floats, labels: Labels, threshold: float) -> float:
    matched = scores >= threshold
    return float(2 * labels[matched].sum() / max(matched.sum() + labels.sum(), 1))


def best_f1_threshold(scores: Floats, labels: Labels, floor: float = 0.0) -> float:
    """A threshold whose F1 is the best, give or take half a point or one match.

    The single best cut is often a fluke of two or three pairs. So among those this takes the one
    nearest to the cut that calibrated scores call for, which is half of the F1 that they promise.
    """
    ranked = np.sort(scores)[::-1]
    promised = np.cumsum(ranked) / (np.arange(1, len(ranked) + 1) + ranked.sum())
    ideal = max(float(promised.max()), floor)
    thresholds, true, predicted = cuts(scores, labels)
    thresholds = np.append(thresholds, ideal)
    f1 = np.append(2 * true / (predicted + labels.sum()), f1_at(scores, labels, ideal))
    f1[thresholds < floor] = -np.inf
    good = thresholds[f1 >= f1.max() - max(_F1_TOLERANCE, 1 / max(labels.sum(), 2))]
    return float(good[np.argmin(np.abs(logit(good) - logit(thresholds[-1:])))])


def choose_threshold(rule: Threshold, scores: Floats, labels: Labels, floor: float = 0.0) -> float:
    """Apply the job's `threshold` to validation scores. `floor` bounds only `auto`."""
    if rule == "auto":
        return best_f1_threshold(scores, labels, floor)
    if not isinstance(rule, PrecisionTarget):
        return float(rule)
    thresholds, true, predicted = cuts(scores, labels)
    precision = true / predicted
    if precision.max() < rule.precision:
        raise UserError(
            f"threshold: no score reaches precision {rule.precision} on validation; "
            f"the most is {precision.max():.3f}"
        )
    # The first cut with the most true matches: lower ones add only false matches.
    return float(thresholds[np.argmax(true * (precision >= rule.precision))])
