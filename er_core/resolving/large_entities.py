"""What answers about a few records mean for the large entities that they are in.

An answer always holds for its own two records. But one slip must not join or halve hundreds, so
it takes two answers that agree to do that.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.resolving.components import connected
from er_core.resolving.linkage import Rows, first_rows

LARGE = 15
CONVINCING = 2
"""By how many answers of one kind must outnumber those of the other."""
_LEAST_AT_STAKE = 0.001
"""The share of all matched pairs that a join must promise, to be worth two questions."""


def tally(clusters: Rows, answered: Rows, same: NDArray[np.bool_]) -> pd.Series:
    """By two large clusters, the lower first: the answers for their being one, less those against.

    `answered` has a row of two records for each answer. A cluster also pairs with itself.
    """
    ends = np.sort(clusters[answered], axis=1)
    large = (np.bincount(clusters)[ends] >= LARGE).all(axis=1)
    votes = pd.Series(np.where(same[large], 1, -1))
    return votes.groupby([ends[large, 0], ends[large, 1]]).sum()


def held_together(clusters: Rows, start: Rows, answered: Rows, same: NDArray[np.bool_]) -> Rows:
    """`start`, with the bulk of each large cluster as one, and joined as the answers say.

    `clusters` are those of the scores alone. The bulk is the records that nobody was asked about.
    The others then join it one by one, as far as their answers let them.
    """
    votes = tally(clusters, answered, same)
    first, second = (votes.index.get_level_values(n).to_numpy(np.intp) for n in (0, 1))
    joined = (votes >= CONVINCING).to_numpy()
    group = connected(first[joined], second[joined], len(clusters))
    doubted = first[(first == second) & (votes <= -CONVINCING)]
    held = np.setdiff1d([*first, *second], doubted)
    in_bulk = np.isin(clusters, held)
    in_bulk[answered.ravel()] = False
    return first_rows(np.where(in_bulk, len(clusters) + group[clusters], start))


def worth_confirming(clusters: Rows, pairs: pd.DataFrame, count: int) -> Rows:
    """Up to `count` rows of `pairs` whose answers could join two large clusters, largest first.

    `pairs` has `left`, `right`, a `chance` of matching, any `label`, and whether one `may_ask`.
    """
    ends, known = pairs[["left", "right"]].to_numpy(), pairs["label"].notna().to_numpy()
    votes = tally(clusters, ends[known], pairs["label"].to_numpy()[known] == 1)
    between, sizes = np.sort(clusters[ends], axis=1), np.bincount(clusters)
    apart = (between[:, 0] != between[:, 1]) & (sizes[between] >= LARGE).all(axis=1)
    # A record that has been asked about has left the bulk, and no longer speaks for it.
    rows = np.flatnonzero(apart & pairs["may_ask"] & ~np.isin(ends, ends[known]).any(axis=1))
    links = pd.DataFrame(between[rows], rows).assign(chance=pairs["chance"].to_numpy()[rows])
    # Records at the heart of a cluster speak for it best.
    inside = (between[:, 0] == between[:, 1]) * pairs["chance"].to_numpy()
    ties = np.bincount(ends.ravel(), np.repeat(inside, 2), len(clusters))
    by_clusters = links.take(np.argsort(-ties[ends[rows]].min(axis=1), kind="stable")).groupby(
        [0, 1]
    )
    stakes = by_clusters["chance"].median()
    stakes *= np.prod(sizes[stakes.index.to_frame().to_numpy(np.intp)], axis=1)
    chosen: list[int] = []
    worthwhile = stakes[stakes >= _LEAST_AT_STAKE * (sizes * (sizes - 1) / 2).sum()]
    for two in worthwhile.sort_values(ascending=False, kind="stable").index:
        wanted = len(chosen) + CONVINCING - abs(votes.get(two, 0))
        for row in by_clusters.get_group(two).index:
            if len(chosen) >= min(wanted, count):
                break
            if not np.isin(ends[row], ends[chosen]).any():
                chosen.append(row)
    return np.array(chosen, np.intp)
