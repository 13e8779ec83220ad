"""The labelling queue: which unlabelled pairs a person's time is best spent on."""

from collections.abc import Mapping
from math import ceil
from typing import Any

import numpy as np
import pandas as pd

from er_core.fairness import POOL, Audit
from er_core.fairness.figures import Group
from er_core.fairness.membership import pair_groups
from er_core.records import pair_names, stable_draw

_RESERVED = 0.5
"""The share of an unjudged group's pairs that is set aside for validation."""
_RANDOM_SHARE = 1 / 3
_LEAST_WEIGHT = 0.05
_EVERYONE = "all"


def rank_for_labelling(
    pool: pd.DataFrame,
    audit: Audit | None,
    *,
    count: int,
    min_support: int,
    only_to_learn: int = 0,
) -> pd.DataFrame:
    """Choose `count` of the pairs in `pool`, adding `split`, `why` and `group`.

    They have a `score`, and a `place` that is lowest for the most uncertain.

    Uncertain pairs go to training, and each group gets them in proportion to how far it trails
    the best. They are the hard ones, so they would say nothing true about a group: where a group
    cannot be judged yet, pairs are also drawn at random, and only those go to validation.
    None of the first `only_to_learn` is.
    """
    counts: dict[str, tuple[int, int]]  # Each group's labelled matches and non-matches.
    if "left_group" in pool:
        groups = audit.groups if audit else {}
        pool = pool.assign(group=_weaker_group(pool, groups))
        counts = {name: (group.matches, group.non_matches) for name, group in groups.items()}
        subaucs = {name: group.subauc for name, group in groups.items()}
    else:
        pool = pool.assign(group=_EVERYONE)
        counts = {_EVERYONE: (audit.matches, audit.non_matches)} if audit else {}
        subaucs = {_EVERYONE: audit.auc} if audit else {}
    judged = {name: subauc for name, subauc in subaucs.items() if min(counts[name]) >= min_support}
    # The draw depends on the pair alone. Earlier queues have therefore not taken the hard pairs
    # out of what is left for validation.
    pool = pool.assign(draw=stable_draw("queue" + pair_names(pool))).sort_values("draw")
    first = pool["place"].rank(method="first") <= only_to_learn
    reserved = ~pool["group"].isin(judged) & (pool["draw"] < _RESERVED) & ~first
    drawn = _at_random(pool[reserved], counts, min_support).head(count)
    uncertain = _uncertain(pool[~reserved], judged).head(count)
    # Interleaved, so that someone who stops early has still done some of each.
    turns = np.concatenate(
        [
            (np.arange(len(drawn)) + 0.5) / _RANDOM_SHARE,
            (np.arange(len(uncertain)) + 0.5 - only_to_learn) / (1 - _RANDOM_SHARE),
        ]
    )
    queue = pd.concat(
        [
            drawn.assign(split="valid", why="random"),
            uncertain.assign(split="train", why="uncertain"),
        ]
    )
    queue = queue.iloc[np.argsort(turns, kind="stable")[:count]]
    return queue.drop(columns="draw").reset_index(drop=True)


def _weaker_group(pool: pd.DataFrame, groups: Mapping[str, Group]) -> Any:
    """Of a pair's two groups, the one that needs it more."""
    standing = {name: group.subauc for name, group in groups.items() if group.judged}
    first, second = pair_groups(pool)
    ranks = [pd.Series(side).map(standing).fillna(-1).to_numpy() for side in (first, second)]
    return np.where(ranks[0] <= ranks[1], first, second)


def _at_random(
    reserved: pd.DataFrame, counts: Mapping[str, tuple[int, int]], min_support: int
) -> pd.DataFrame:
    """Draw what each group is expected to need to be judged, starting with the nearest."""

    def draws_needed(name: str, pairs: pd.DataFrame) -> int:
        rate = float(np.clip(pairs["score"].mean(), 0.01, 0.99))
        matches, non_matches = counts.get(name, (0, 0))
        short = (
            (min_support - matches) / rate,
            (min_support - non_matches) / (1 - rate),
        )
        return max(0, ceil(1.5 * max(short)))  # Half as many again: the rate is only the model's.

    by_group = {str(name): pairs for name, pairs in reserved.groupby("group")}
    needs = {name: draws_needed(name, pairs) for name, pairs in by_group.items()}
    within_reach = sorted((n for n in needs if needs[n] <= len(by_group[n])), key=needs.__getitem__)
    rest = reserved[~reserved["group"].isin(within_reach)]
    pooled = rest.head(draws_needed(POOL, rest)) if len(rest) else rest
    return pd.concat([*(by_group[name].head(needs[name]) for name in within_reach), pooled])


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
