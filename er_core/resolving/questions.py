"""The pairs whose answers would teach the weighted matcher the most."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from er_core.resolving.lessons import Lesson

_SHORTLIST = 3000
_SHORTLIST_LOGITS = 3
_GREED = 15
_TOLD_BY_AN_ANSWER = 0.15
"""The variance of a typical answer, which is how much it narrows the weights."""


def choose_questions(
    lesson: Lesson, may_ask: NDArray[np.bool_], count: int, seed: int
) -> NDArray[np.intp]:
    """Up to `count` rows of `lesson.pairs`, the most telling first.

    A pair is worth asking about if its answer is in doubt, and the doubt is in the weights, where
    an answer can lift it for other pairs too. Each choice narrows the weights for the next, so a
    batch doesn't ask one thing twice.
    """
    labels = lesson.pairs["label"].to_numpy()
    logits = np.where(np.isnan(labels), lesson.logits, 50 * labels - 25)
    random = np.random.default_rng([seed, int(np.isfinite(labels).sum())])
    distance = np.abs(lesson.learner.competition(logits)) / _SHORTLIST_LOGITS
    rows = np.flatnonzero(may_ask & np.isnan(labels))
    rows = rows[np.argsort(distance[rows] - random.gumbel(size=len(rows)))]
    rows = rows[: max(_SHORTLIST, 3 * count)]

    competed, slopes = lesson.learner.linearised(logits, rows)
    ends = lesson.pairs[["left", "right"]].to_numpy()[rows]
    covariance = lesson.posterior.covariance
    variance = ((slopes @ covariance) * slopes).sum(axis=1)
    luck, chosen = random.gumbel(size=len(rows)), []
    for _ in range(min(count, len(rows))):
        shrink = 1 / np.sqrt(1 + np.pi * variance / 8)
        chance = expit(competed * shrink)
        worth = chance * (1 - chance) * (1 - shrink)
        best = int(np.argmax(_GREED * np.log(worth + 1e-30) + luck))
        chosen.append(rows[best])
        # Pairs that share a record with it come only when no others are left.
        luck[np.isin(ends, ends[best]).any(axis=1)] -= 1000
        luck[best] = -np.inf
        moved = covariance @ slopes[best]
        gain = 1 / (1 / _TOLD_BY_AN_ANSWER + slopes[best] @ moved)
        covariance = covariance - gain * np.outer(moved, moved)
        variance = np.maximum(variance - gain * (slopes @ moved) ** 2, 0)
    return np.array(chosen, np.intp)


def second_partners(lesson: Lesson, may_ask: NDArray[np.bool_], count: int) -> NDArray[np.intp]:
    """Up to `count` pairs that would match, had an answer not given their record its partner.

    Their answers show whether a source is unique after all.
    """
    contests, matched = lesson.learner.competition.contests, lesson.pairs["label"].to_numpy() == 1
    beaten = (np.isin(contests, contests[:, matched]) & (contests > 0)).any(axis=0)
    rows = np.flatnonzero(beaten & may_ask & (lesson.logits > 0))
    rows = rows[np.argsort(-lesson.logits[rows], kind="stable")]
    ends = lesson.pairs.iloc[rows]
    return np.asarray(rows[~ends["left"].duplicated() & ~ends["right"].duplicated()][:count])
