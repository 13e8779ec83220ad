"""Precision, recall and their kin from weighted pairs, with intervals that always have width.

An entity's pairs tend to be right or wrong together, so each entity counts as one observation.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.special import betaincinv

from er_core.fairness.bias import TAILS
from er_core.fairness.measures import Floats, ratio

Mask = NDArray[np.bool_]


def entity_of_pairs(pairs: pd.DataFrame) -> NDArray[np.intp]:
    """A number for the entity that each labelled pair belongs to, as far as the matches show it.

    A non-match goes with the larger of its two. Pairs without keys are all apart.
    """
    if "left_key" not in pairs:
        return np.arange(len(pairs))
    codes, keys = pd.factorize(pd.concat([pairs["left_key"], pairs["right_key"]]))
    ends, match = codes.reshape(2, -1), pairs["label"].to_numpy(bool)
    graph = sparse.coo_array((np.ones(match.sum(), bool), tuple(ends[:, match])), (len(keys),) * 2)
    entity = connected_components(graph, directed=False)[1]
    (left, right), sizes = entity[ends], np.bincount(entity)
    return np.asarray(pd.factorize(np.where(sizes[right] > sizes[left], right, left))[0])


@dataclass(frozen=True)
class Tally:
    """Adds up pairs by entity, for each row of a rows-by-pairs matrix of 0 and 1."""

    rows: sparse.csr_array
    entities: NDArray[np.intp]
    weights: Floats

    def of(self, chosen: Mask) -> sparse.csr_array:
        """The weight of the chosen pairs, as a rows-by-entities matrix."""
        at = np.flatnonzero(chosen & (self.weights > 0))
        shape = len(chosen), self.entities.max(initial=0) + 1
        return self.rows @ sparse.csr_array((self.weights[at], (at, self.entities[at])), shape)

    def count(self, chosen: Mask) -> NDArray[np.intp]:
        """How many entities of each row have one of the chosen pairs."""
        return np.asarray(np.diff(self.of(chosen).indptr))


@dataclass(frozen=True)
class Shares:
    """A share and the ends of its 95% interval, for each row. NaN where nothing was counted."""

    value: Floats
    low: Floats
    high: Floats

    @classmethod
    def of(
        cls, inside: sparse.csr_array, outside: sparse.csr_array, unseen: Floats | float = 0
    ) -> Self:
        """The share of `inside` in both, which are rows by entities.

        Each end allows for one more entity that went the other way, which for equal weights is
        Clopper and Pearson's interval. It weighs as the others do, or `unseen` if that is more.

        >>> three_of_three = Shares.of(sparse.csr_array(np.ones((1, 3))), sparse.csr_array((1, 3)))
        >>> three_of_three.low.round(2), three_of_three.high
        (array([0.29]), array([1.]))
        """
        a, b = inside.sum(axis=1), outside.sum(axis=1)
        aa, ab, bb = (
            x.multiply(y).sum(axis=1)
            for x, y in ((inside, inside), (inside, outside), (outside, outside))
        )
        typical = ratio(aa + 2 * ab + bb, a + b)

        def end(more_inside: Floats | float, more_outside: Floats | float, tail: float) -> Floats:
            total = a + b + more_inside + more_outside
            p = (a + more_inside) / total
            spread = (
                (1 - p) ** 2 * (aa + more_inside**2)
                - 2 * p * (1 - p) * ab
                + p**2 * (bb + more_outside**2)
            )
            # The size of a simple random sample that is as exact (Korn and Graubard, 1998).
            size = ratio(p * (1 - p) * total**2, spread)
            ends: Floats = betaincinv(p * size, (1 - p) * size, tail)
            return np.where((p == 0) | (p == 1), p, ends)

        value = ratio(a, a + b)
        low, high = end(0, np.maximum(typical, unseen), TAILS[0]), end(typical, 0, TAILS[1])
        return cls(value, np.minimum(low, value), np.maximum(high, value))


def rates(
    tally: Tally, labels: Mask, decisions: Mask, unseen_miss: Floats | float = 0
) -> dict[str, Shares]:
    """Recall, precision and F1. `unseen_miss` is what a missed match would be likely to weigh."""
    found, false, missed = map(
        tally.of, (labels & decisions, ~labels & decisions, labels & ~decisions)
    )
    overlap = vars(Shares.of(found, false + missed, unseen_miss))
    return {
        "recall": Shares.of(found, missed, unseen_miss),
        "precision": Shares.of(found, false),
        "f1": Shares(**{name: 2 * share / (1 + share) for name, share in overlap.items()}),
    }


def figures_of(shares: Mapping[str, Shares], row: int) -> dict[str, Any]:
    """One row's `x` and `x_ci` for each share `x`; None where it is undefined."""
    figures: dict[str, Any] = {}
    for name, share in shares.items():
        defined = not np.isnan(share.value[row])
        figures[name] = float(share.value[row]) if defined else None
        figures[f"{name}_ci"] = (float(share.low[row]), float(share.high[row])) if defined else None
    return figures
