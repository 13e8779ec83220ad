"""Where to cut among pairs that compete, found without labels.

With the winners gone, the pairs that win in their place can't be matches. These decoys show how
winners score when there is no true partner, and the lowest winners show how many have none.
"""

import numpy as np
from numpy.typing import NDArray

from er_core.matching.competition import Competition
from er_core.matching.interface import Floats

_LOW = 0.1
"""Hardly any true match scores under this share of the decoys."""
_FEWEST = 20
_ROOM_FOR_RIVALS = 1.0
"""A winner has to clear the cut with its rivals counted against it."""


def winners_and_decoys(
    logits: Floats, competition: Competition
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """The pairs that beat their rivals however low they score, and those that would next."""
    found, left = np.zeros((2, len(logits)), bool), competition.one_to_one
    if left.any():
        eager = logits - np.quantile(logits[left], _LOW)
        for won in found:
            won[left] = competition.take(left)(eager[left]) > 0
            left = left & ~won
    return found[0], found[1]


def cut_among_winners(logits: Floats, competition: Competition) -> float:
    """The log-odds from which taking the winners as matches promises the best F1."""
    winners, decoys = (np.sort(logits[won]) for won in winners_and_decoys(logits, competition))
    if min(len(winners), len(decoys)) < _FEWEST:
        return 0.0
    low = np.quantile(decoys, _LOW)
    false_share = np.minimum(np.mean(winners <= low) / np.mean(decoys <= low), 1)
    taken = len(winners) - np.arange(len(winners))
    true = taken - false_share * len(winners) * (1 - np.searchsorted(decoys, winners) / len(decoys))
    best = np.argmax(true / (taken + max(true[0], 1)))
    below = winners[best - 1] if best else min(winners[0], decoys[-1])
    return float((winners[best] + below) / 2 - _ROOM_FOR_RIVALS)
