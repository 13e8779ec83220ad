"""The band: the logits near the threshold, whose pairs the transformer reads.

Its width, and the weight given to the transformer's logit, are both chosen on validation.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from er_core.matching.interface import Floats
from er_core.matching.thresholds import (
    Calibration,
    Labels,
    best_f1_threshold,
    log_loss,
    logit,
    probability,
)

WIDEST = 6.0
_WIDTHS = (0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, WIDEST)
_WEIGHTS = (0.2, 0.35, 0.5)
_ENOUGH_OF_THE_GAIN = 0.8
_MAX_RECALL_COST = 0.005
_MAX_OPINION = 6.0
# In total log loss: the labels must be 55 times as likely, which the best of all the bands that
# are tried reaches by luck about once in a hundred.
_LEAST_GAIN = 4.0
_MOST_LOSS_SAVED = 0.15


@dataclass(frozen=True)
class Band:
    """Pairs whose logit is within `width` of `centre` move toward the transformer's by `weight`."""

    centre: float = 0.0
    width: float = 0.0
    weight: float = 0.0

    def holds(self, logits: Floats) -> NDArray[np.bool_]:
        return np.abs(logits - self.centre) < self.width

    def blend(self, logits: Floats, opinions: Floats) -> Floats:
        """`opinions` are the transformer's logits, which matter only inside the band."""
        pull = opinions.clip(-_MAX_OPINION, _MAX_OPINION) - logits
        return np.where(self.holds(logits), logits + self.weight * pull, logits)

    @classmethod
    def widest(cls, logits: Floats, labels: Labels) -> Self:
        centre = logit(np.array([best_f1_threshold(probability(logits), labels)]))[0]
        return cls(float(centre), WIDEST, max(_WEIGHTS))

    @classmethod
    def choose(
        cls, logits: Floats, opinions: Floats, labels: Labels, groups: list[NDArray[np.bool_]]
    ) -> Self:
        """The narrowest band with most of the gain, in which no group's recall pays for the rest.

        The gain is in log loss, which is far steadier than F1 on a few hundred matches. Any blend
        also reshapes the logits, which can lower the loss by itself. So the gain is counted from
        the best that can be had without the transformer. If luck could explain it, the band is
        empty.
        """
        centre = cls.widest(logits, labels).centre

        def losses(band: Band, heeded: Floats) -> Floats:
            blended = band.blend(logits, heeded)
            return log_loss(Calibration.fit(blended, labels)(blended), labels)

        alone = losses(cls(), opinions)

        def gain(band: Band) -> Floats:
            uninformed = _uninformed(logits, opinions, band.holds(logits))
            baselines = [alone, *(losses(band, other) for other in uninformed)]
            baseline = min(baselines, key=lambda each: float(each.sum()))
            return baseline - losses(band, opinions)

        bands = [cls(centre, width, weight) for width in _WIDTHS for weight in _WEIGHTS]
        gains = {band: gain(band) for band in bands}
        best = max(gains, key=lambda band: gains[band].sum())
        if gains[best].sum() <= max(_LEAST_GAIN, gains[best].std() * np.sqrt(len(labels))):
            return cls()

        def recalls(band: Band) -> Floats:
            found = band.blend(logits, opinions) >= centre
            return np.array([found[matches].mean() for matches in groups])

        widest = cls(centre, WIDEST, best.weight)
        for band in (cls(centre, width, best.weight) for width in _WIDTHS):
            enough = gains[band].sum() >= _ENOUGH_OF_THE_GAIN * gains[best].sum()
            if enough and (recalls(band) >= recalls(widest) - _MAX_RECALL_COST).all():
                return band
        return widest


def could_show_gain(logits: Floats, labels: Labels) -> bool:
    """Whether these pairs have enough loss left for a transformer's gain to stand out from luck."""
    loss = log_loss(Calibration.fit(logits, labels)(logits), labels).sum()
    return bool(_MOST_LOSS_SAVED * loss > _LEAST_GAIN)


def _uninformed(logits: Floats, opinions: Floats, among: NDArray[np.bool_]) -> list[Floats]:
    """The constant, and the straight line in `logits`, that are nearest to these opinions."""
    terms = np.column_stack([np.ones(len(logits)), logits])
    heeded = opinions[among].clip(-_MAX_OPINION, _MAX_OPINION)
    return [part @ np.linalg.lstsq(part[among], heeded)[0] for part in (terms[:, :1], terms)]
