"""The gap between the judged groups' subAUCs, and how sure one can be of it."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from er_core.fairness.measures import Floats, ratio
from er_core.fairness.result import Interval

CONFIDENCE = 0.95
TAILS = ((1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2)


@dataclass(frozen=True)
class Bias:
    """The figures of an `Audit` that compare its groups."""

    bias: float
    bias_ci: Interval
    norm_bias: float
    norm_bias_ci: Interval
    chance_norm_bias: float
    chance_norm_bias_ci: Interval


def _spread(values: Floats) -> Floats:
    # fmax and fmin pass over a group that a resample happened to leave empty.
    return np.asarray(np.fmax.reduce(values) - np.fmin.reduce(values))


def norm_bias(subaucs: Floats) -> Floats:
    """Return 1 - min/max of each column of a groups-by-samples array."""
    return np.nan_to_num(ratio(_spread(subaucs), np.fmax.reduce(subaucs)))


def measure_bias(*, observed: Floats, resampled: Floats, shuffled: Floats) -> Bias:
    """Return bias and NormBias with intervals, and the NormBias that chance alone gives.

    Noise only widens max - min, so the resamples' own low quantile would find a bias between
    identical groups. The lower end is instead the observed gap less the gap that noise opens.
    """
    bias, normalized = float(_spread(observed)[0]), float(norm_bias(observed)[0])
    noise = float(np.nanquantile(_spread(resampled - observed), CONFIDENCE))
    least = max(bias - noise, 0.0)
    chance = norm_bias(shuffled)
    chance_low, chance_high = np.quantile(chance, TAILS).tolist()
    if chance_low == chance_high:  # Scores that never err give shuffling nothing to move.
        chance_high += noise / (float(observed.max()) or 1.0)
    return Bias(
        bias=bias,
        bias_ci=(least, max(bias, float(np.nanquantile(_spread(resampled), TAILS[1])))),
        norm_bias=normalized,
        norm_bias_ci=(
            least / float(observed.max()) if least else 0.0,
            max(normalized, float(np.quantile(norm_bias(resampled), TAILS[1]))),
        ),
        chance_norm_bias=float(np.median(chance)),
        chance_norm_bias_ci=(chance_low, min(chance_high, 1.0)),
    )


def labels_to_settle(*, estimate: float, interval: Interval, beta: float, pairs: int) -> int | None:
    """Estimate how many more labels would put the whole interval on one side of beta.

    The interval narrows with the square root of the labels. None if the estimate is beta itself.
    """
    low, high = interval
    if high <= beta or low > beta:
        return 0
    if estimate == beta:
        return None
    reach = high - estimate if estimate < beta else estimate - low
    return max(1, ceil(pairs * ((reach / abs(estimate - beta)) ** 2 - 1)))
