"""Whether one model is clearly worse than another on the same labelled pairs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from er_core.fairness.bias import TAILS
from er_core.fairness.measures import Floats, ratio

_RESAMPLES = 10_000
_BLOCK_CELLS = 4_000_000


@dataclass(frozen=True)
class Comparison:
    """Two models' F1, and the 95% interval of the candidate's less the incumbent's."""

    candidate: float
    incumbent: float
    interval: tuple[float, float]

    @property
    def difference(self) -> float:
        """The candidate's F1 less the incumbent's."""
        return self.candidate - self.incumbent

    @property
    def clearly_worse(self) -> bool:
        """Whether the whole interval is under zero."""
        return self.interval[1] < 0

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"F1 {self.candidate:.3f} against {self.incumbent:.3f}, "
            f"a difference of {low:+.3f} to {high:+.3f}"
        )


def compare_f1(
    *,
    labels: ArrayLike,
    candidate: ArrayLike,
    incumbent: ArrayLike,
    seed: int = 0,
    weights: ArrayLike = 1.0,
    entities: ArrayLike | None = None,
) -> Comparison:
    """Compare two models' match decisions by a paired bootstrap of F1.

    `weights` says how many pairs each stands for. Pairs with one number in `entities` are
    resampled together.
    """
    truth, new, old = (np.asarray(x, dtype=bool) for x in (labels, candidate, incumbent))
    units = np.arange(len(truth)) if entities is None else np.asarray(entities)
    kinds = (truth & new, truth != new, truth & old, truth != old)
    counts = [np.bincount(units, kind * np.asarray(weights, np.float64)) for kind in kinds]
    return paired_f1(np.column_stack(counts), seed)[0]


def paired_f1(counts: Floats, seed: int) -> tuple[Comparison, float]:
    """The comparison, and the share of the resamples in which the candidate is no worse.

    `counts` has a row for each entity: the candidate's true matches and errors, then the
    incumbent's.
    """
    # Most entities are of a few kinds, and how often a resample has a kind is one Poisson draw.
    kinds, times = np.unique(counts[counts.any(axis=1)], axis=0, return_counts=True)
    generator, step = np.random.default_rng(seed), max(_BLOCK_CELLS // max(len(kinds), 1), 1)
    sizes = (min(step, _RESAMPLES - start) for start in range(0, _RESAMPLES, step))
    draws = (generator.poisson(times, (size, len(times))) @ kinds for size in sizes)
    found, wrong = np.vstack([times @ kinds, *draws]).reshape(-1, 2, 2).T
    new, old = np.nan_to_num(ratio(2 * found, 2 * found + wrong))
    low, high = np.quantile(change := (new - old)[1:], TAILS).tolist()
    return Comparison(float(new[0]), float(old[0]), (low, high)), float((change >= 0).mean())
