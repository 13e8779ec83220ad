"""Average-linkage clustering of a sparse graph, under constraints.

Two clusters merge while the mean score between them reaches the threshold. One mistaken match
between two entities is outvoted by their other pairs, so strangers don't chain. Each round merges
all the clusters that are each other's best, which numpy does for the whole graph at once.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.intp]
Floats = NDArray[np.float64]
ExclusiveValues = NDArray[np.int64]
"""A row for each record and a column for each field that must not conflict; 0 where it is empty."""

_DISPUTED = -1
_MEMBERS_PER_FOLLOWER = 16
_WEIGHT_OF_UNSCORED = 0.05
_MAX_WEIGHT_OF_UNSCORED = 0.15
_LENIENCE = 0.05
_FEW_PAIRS = 3


@dataclass(frozen=True)
class Links:
    """Pairs of clusters, with the sum and the number of the scores between them.

    A sum of minus infinity keeps two clusters apart for good.
    """

    first: Rows
    second: Rows
    total: Floats
    count: Floats

    def take(self, kept: NDArray[np.bool_]) -> "Links":
        return Links(self.first[kept], self.second[kept], self.total[kept], self.count[kept])

    def between(self, clusters: Rows) -> "Links":
        """The links that are left, added up, once each end is in the cluster given for it."""
        a, b = clusters[self.first], clusters[self.second]
        apart = np.flatnonzero(a != b)
        keys = np.minimum(a, b)[apart] << 32 | np.maximum(a, b)[apart]
        keys, link = np.unique(keys, return_inverse=True)
        total, count = (
            np.asarray(np.bincount(link, values[apart]), np.float64)
            for values in (self.total, self.count)
        )
        return Links(keys >> 32, keys & (2**32 - 1), total, count)


class _Clusters:
    """Each cluster is known by one of its records, and the arrays hold its figures there."""

    def __init__(
        self, unpaired: NDArray[np.bool_], exclusive: ExclusiveValues, candidates: int
    ) -> None:
        self.candidates = candidates
        self.parent = np.arange(len(exclusive))
        self.size = np.ones(len(exclusive))
        self.unpaired = unpaired.astype(np.float64)
        self.exclusive = exclusive.copy()

    def merge(self, moved: Rows, into: Rows) -> None:
        self.parent[moved] = into
        np.add.at(self.size, into, self.size[moved])
        for counts in self.unpaired.T:
            np.add.at(counts, into, counts[moved])
        for column in self.exclusive.T:
            has = column[moved] != 0
            values, hosts = column[moved[has]], into[has]
            empty = column[hosts] == 0
            column[hosts[empty]] = values[empty]
            # Only a person's answer can bring two values together.
            column[hosts[column[hosts] != values]] = _DISPUTED

    def strength(self, links: Links) -> Floats:
        """The mean score of each link.

        A pair that blocking passed over counts as a weak vote against, but only as far as there
        was room for it: a record has just so many candidates, and in a large entity they go to
        other matches. The vote is weakest for a lone record, whose few values may fit only some of
        its entity's records.

        Between clusters with many scored pairs a lower mean will do. Two poor records of one entity
        often fail to match, while strangers seldom match many times over.
        """
        a, b = self.size[links.first], self.size[links.second]
        possible = a * b
        for counts in self.unpaired.T:
            possible -= counts[links.first] * counts[links.second]
        matches = np.where(links.total > links.count / 2, links.total, 0)
        outward = np.bincount(links.first, matches, len(self.size))
        outward = outward + np.bincount(links.second, matches, len(self.size))
        elsewhere = np.minimum(outward[links.first], outward[links.second]) - matches
        expected = np.minimum(possible, self.candidates * np.minimum(a, b) - 2 * elsewhere)
        unscored = np.maximum(expected - links.count, 0)
        weight = np.minimum(_WEIGHT_OF_UNSCORED * np.minimum(a, b), _MAX_WEIGHT_OF_UNSCORED)
        lenience = _LENIENCE * (1 - _FEW_PAIRS / np.maximum(links.count, _FEW_PAIRS))
        return np.asarray(links.total / (links.count + weight * unscored) + lenience)

    def conflict(self, links: Links) -> NDArray[np.bool_]:
        a, b = self.exclusive[links.first], self.exclusive[links.second]
        return np.asarray(((a != 0) & (b != 0) & ((a != b) | (a == _DISPUTED))).any(axis=1))


def agglomerate(
    links: Links,
    threshold: float,
    *,
    start: Rows,
    unpaired: NDArray[np.bool_],
    exclusive: ExclusiveValues,
    candidates: int,
) -> Rows:
    """For each record, the lowest-numbered record of its cluster. Ties go to the lower numbers.

    `start` gives the clusters to begin with, in the same form. `unpaired` has a column for each
    source whose records are never paired with each other, which is true for those records.
    """
    clusters = _Clusters(unpaired, exclusive, candidates)
    joined = np.flatnonzero(start != clusters.parent)
    clusters.merge(joined, start[joined])
    while True:
        links = links.between(clusters.parent)
        strength = clusters.strength(links)
        strong = np.flatnonzero((strength >= threshold) & ~clusters.conflict(links))
        if not len(strong):
            break
        strong = strong[np.argsort(-strength[strong], kind="stable")]
        a, b = links.first[strong], links.second[strong]
        best = np.full(len(start), len(strong))
        for end in (a, b):
            np.minimum.at(best, end, np.arange(len(strong)))
        # A cluster without a strong link never gets one, since a mean can't exceed its parts.
        links = links.take((best[links.first] < len(strong)) & (best[links.second] < len(strong)))
        clusters.merge(*_merges(clusters, links, a, b, best))
    root = clusters.parent
    while (root != root[root]).any():
        root = root[root]
    return first_rows(root)


def first_rows(labels: NDArray[np.integer]) -> Rows:
    """For each row, the first that has its label, which is a number from 0 to about their count.

    >>> first_rows(np.array([7, 3, 7, 3, 5])).tolist()
    [0, 1, 0, 1, 4]
    """
    first = np.full(labels.max(initial=0) + 1, len(labels))
    np.minimum.at(first, labels, np.arange(len(labels)))
    return first.take(labels)


def _merges(clusters: _Clusters, links: Links, a: Rows, b: Rows, best: Rows) -> tuple[Rows, Rows]:
    """Which clusters move this round, and where. `a` and `b` are the strong links, best first.

    A large cluster also takes in some that merely like it best. Else 100,000 copies of one record
    would join it one to a round.
    """
    a_wants, b_wants = best[a] == np.arange(len(a)), best[b] == np.arange(len(a))
    mutual = a_wants & b_wants
    home = np.full(len(best), -1)
    home[a[mutual]] = home[b[mutual]] = a[mutual]

    suitor, host = np.where(a_wants, a, b), np.where(a_wants, b, a)
    places = clusters.size[host] // _MEMBERS_PER_FOLLOWER
    at = np.flatnonzero((a_wants != b_wants) & (home[host] >= 0) & (places > 0))
    # Followers are not checked against each other, so they must bring no constraint of their own.
    own, hosts = clusters.exclusive[suitor[at]], clusters.exclusive[host[at]]
    barred = links.take(links.total == -np.inf)
    free = ~np.isin(suitor[at], np.concatenate([barred.first, barred.second]))
    at = at[free & ((own == 0) | (own == hosts)).all(axis=1)]
    at = at[np.argsort(host[at], kind="stable")]
    at = at[np.arange(len(at)) - np.searchsorted(host[at], host[at]) < places[at]]
    return np.concatenate([b[mutual], suitor[at]]), np.concatenate([a[mutual], home[host[at]]])
