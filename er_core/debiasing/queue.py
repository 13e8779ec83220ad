"""The labelling queue: which unlabelled pairs a person's time is best spent on."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.fairness import POOL, Audit
from er_core.fairness.figures import Group
from er_core.fairness.membership import pair_groups
from er_core.fairness.report import EVERYONE

FIRST_TO_LEARN = 100
"""So few answers measure next to nothing, and teach a great deal."""
THEN_TO_MEASURE = 200
"""These give a verdict on a few groups, and precision to within about five points."""
_LATER_ONE_IN = 3
_LEAST_WEIGHT = 0.05


def turns_to_measure(count: int, *, asked: int, drawn: int) -> NDArray[np.bool_]:
    """Which of the next `count` questions are drawn to measure, after so many of each.

    In the end the two kinds are interleaved, so that someone who stops early has done some of each.

    >>> turns_to_measure(9, asked=98, drawn=197).astype(int).tolist()
    [0, 0, 1, 1, 1, 1, 0, 0, 1]
    """
    turn = np.arange(count) - max(FIRST_TO_LEARN - asked, 0)
    later = turn - max(THEN_TO_MEASURE - drawn, 0)
    return np.asarray((turn >= 0) & ((later < 0) | (later % _LATER_ONE_IN == 0)))


def rank_for_learning(pool: pd.DataFrame, audit: Audit | None) -> pd.DataFrame:
    """The pairs in the order to ask them in. Their `place` is lowest for the most uncertain.

    Each group gets its turns in proportion to how far it trails the best.
    """
    groups = audit.groups if audit else {}
    judged = {name: group.subauc for name, group in groups.items() if group.judged}
    return _uncertain(with_weaker_group(pool, audit), judged)


def with_weaker_group(pairs: pd.DataFrame, audit: Audit | None) -> pd.DataFrame:
    """Add the `group` that each pair is asked for."""
    if "left_group" not in pairs:
        return pairs.assign(group=EVERYONE)
    return pairs.assign(group=_weaker_group(pairs, audit.groups if audit else {}))


def interleave(
    to_learn: pd.DataFrame, drawn: pd.DataFrame, turns: NDArray[np.bool_]
) -> pd.DataFrame:
    """The queue, with `split` and `why`. Where draws run out, pairs to learn from take their turns.

    Uncertain pairs are the hard ones and would say nothing true about a group, so only the drawn
    ones go to validation.
    """
    measuring = np.flatnonzero(turns)[: len(drawn)]
    learning = np.setdiff1d(np.arange(len(turns)), measuring)[: len(to_learn)]
    parts = (
        drawn.head(len(measuring)).assign(split="valid", why="random").set_axis(measuring),
        to_learn.head(len(learning)).assign(split="train", why="uncertain").set_axis(learning),
    )
    return pd.concat(parts).sort_index().reset_index(drop=True)


def _weaker_group(pool: pd.DataFrame, groups: Mapping[str, Group]) -> Any:
    """Of a pair's two groups, the one that needs it more."""
    standing = {name: group.subauc for name, group in groups.items() if group.judged}
    first, second = pair_groups(pool)
    ranks = [pd.Series(side).map(standing).fillna(-1).to_numpy() for side in (first, second)]
    return np.where(ranks[0] <= ranks[1], first, second)


def _uncertain(pairs: pd.DataFrame, judged: Mapping[str, float]) -> pd.DataFrame:
    best = max(judged.values(), default=1.0)
    widest = (best - min(judged.values(), default=1.0)) or 1.0
    weights = {
        name: max((best - subauc) / widest, _LEAST_WEIGHT) for name, subauc in judged.items()
    }

    pairs = pairs.sort_values("place", kind="stable")
    queue = pairs["group"].where(pairs["group"].isin(judged), POOL)
    turn = (queue.groupby(queue).cumcount() + 0.5) / queue.map(weights).astype(float).fillna(1.0)
    return pairs.iloc[np.argsort(turn.to_numpy(), kind="stable")]
