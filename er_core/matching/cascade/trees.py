"""Gradient-boosted trees that give the same result on every run.

LightGBM fits them and writes them as text. They are evaluated here, which is several times as
quick, and spares a process that only scores the second that importing LightGBM takes.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints, Matrix
from er_core.matching.interface import Floats
from er_core.matching.thresholds import Labels

_MOST_LEAVES = 64
_ROWS_AT_ONCE = 64
_ALL_LEAVES = np.uint64(2**64 - 1)
_ONE = np.uint64(1)
# Times a single bit, this has six highest bits that no other single bit gives.
_DE_BRUIJN, _TO_SIX_BITS = np.uint64(0x03F79D71B4CB0A89), np.uint64(58)
_SLOT_OF_LEAF = (_DE_BRUIJN << np.arange(_MOST_LEAVES, dtype=np.uint64)) >> _TO_SIX_BITS
# Bits of LightGBM's `decision_type`.
_MISSING_GOES_LEFT, _KNOWS_MISSING = 2, 8


@dataclass(frozen=True)
class Trees:
    """Trees as in QuickScorer (Lucchese et al., 2015), with an entry for each split.

    A row that goes right at a split can't reach the leaves to its left. Its leaf is the leftmost
    that no split rules out. Testing every split takes no branch, so many rows are tested at once.
    """

    text: str
    features: int
    starts: Ints
    """Where each tree's splits begin."""
    column: Ints
    """Twice the feature's number, plus 1 if a missing value goes right."""
    threshold: Matrix
    spared: NDArray[np.uint64]
    """A bit for each leaf, from the left, that is still in reach after going right."""
    values: Floats
    """A row for each tree."""

    @classmethod
    def fit(
        cls,
        features: Matrix,
        labels: Labels | Floats,
        weights: Floats,
        *,
        offset: Floats | None = None,
        rounds: int,
        **settings: Any,
    ) -> Self:
        """Trees whose sum, added to `offset`, is the log-odds of a match."""
        import lightgbm

        settings = {
            "objective": "binary",
            "max_bin": 63,
            "min_data_in_bin": 1,
            "deterministic": True,
            "force_col_wise": True,
            "feature_pre_filter": False,
            "verbosity": -1,
        } | settings
        data = lightgbm.Dataset(features, labels, weight=weights, init_score=offset)
        return cls.parse(lightgbm.train(settings, data, rounds).model_to_string())

    @classmethod
    def parse(cls, text: str) -> Self:
        """From LightGBM's text, for trees without categorical splits."""
        header, *trees = (
            dict(re.findall(r"^(\w+)=(.*)$", part, re.MULTILINE))
            for part in text[: text.index("\nend of trees")].split("\nTree=")
        )
        feature, kind, threshold = (
            np.array([number for tree in trees for number in tree[name].split()], dtype)
            for name, dtype in (
                ("split_feature", int),
                ("decision_type", int),
                ("threshold", float),
            )
        )
        spared, values = zip(*map(_leaves, trees), strict=True)
        starts, features = np.cumsum([0, *map(len, spared)]), int(header["max_feature_idx"]) + 1
        whole = len(feature) == len(kind) == len(threshold) == starts[-1]
        if not whole or ((feature < 0) | (feature >= features)).any():
            raise ValueError("the splits don't fit the trees")
        # A split that saw no missing value in training takes one for 0.
        goes_right = np.where(kind & _KNOWS_MISSING, kind & _MISSING_GOES_LEFT == 0, threshold < 0)
        splits = 2 * feature + goes_right, _rounded_down(threshold), np.concatenate(spared)
        return cls(text, features, starts, *splits, np.array(values))

    def __call__(self, features: Matrix) -> Floats:
        """The sum of the trees for each row."""
        if features.shape[1] != self.features:
            raise ValueError(f"the trees read {self.features} features, not {features.shape[1]}")
        sums, rows = np.zeros(len(features)), np.ascontiguousarray(features, np.float32)
        _add_leaves(rows, self.starts, self.column, self.threshold, self.spared, self.values, sums)
        return sums

    def save(self, path: Path) -> None:
        path.write_text(self.text, encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            return cls.parse(path.read_text(encoding="utf-8"))
        except (ValueError, LookupError) as error:
            raise ValueError(f"{path.name}: {error}") from None


def _leaves(tree: dict[str, str]) -> tuple[NDArray[np.uint64], Floats]:
    """The leaves that each of a tree's splits spares, and the leaves' values in their slots."""
    left, right = ([int(n) for n in tree[f"{side}_child"].split()] for side in ("left", "right"))
    leaves: list[int] = []
    spared = np.zeros(len(left), np.uint64)

    def visit(node: int) -> None:
        if node < 0:
            leaves.append(~node)
            return
        if not all(child < 0 or child > node for child in (left[node], right[node])):
            raise ValueError("a split is its own descendant")
        first = len(leaves)
        visit(left[node])
        spared[node] = ~(2 ** len(leaves) - 2**first) % 2**_MOST_LEAVES
        visit(right[node])

    visit(0 if left else -1)
    if len(leaves) > _MOST_LEAVES:
        raise ValueError(f"a tree has more than {_MOST_LEAVES} leaves")
    values = np.zeros(_MOST_LEAVES)
    values[_SLOT_OF_LEAF[: len(leaves)]] = np.array(tree["leaf_value"].split(), float)[leaves]
    return spared, values


def _rounded_down(thresholds: Floats) -> Matrix:
    """In float32, such that the same float32 values are above them."""
    limits = np.finfo(np.float32)
    nearest = thresholds.clip(limits.min, limits.max).astype(np.float32)
    return np.where(nearest > thresholds, np.nextafter(nearest, limits.min), nearest)


@compiled
def _add_leaves(
    features: Matrix,
    starts: Ints,
    column: Ints,
    threshold: Matrix,
    spared: NDArray[np.uint64],
    values: Floats,
    sums: Floats,
) -> None:
    columns = np.empty((2 * features.shape[1], _ROWS_AT_ONCE), np.float32)
    in_reach = np.empty(_ROWS_AT_ONCE, np.uint64)
    for first in range(0, len(features), _ROWS_AT_ONCE):
        rows = min(_ROWS_AT_ONCE, len(features) - first)
        for feature in range(features.shape[1]):
            for row in range(rows):
                value = features[first + row, feature]
                columns[2 * feature, row] = value
                columns[2 * feature + 1, row] = value if value == value else np.float32(np.inf)
        for tree in range(len(values)):
            for row in range(rows):
                in_reach[row] = _ALL_LEAVES
            for split in range(starts[tree], starts[tree + 1]):
                tested, limit, kept = column[split], threshold[split], spared[split]
                for row in range(rows):
                    in_reach[row] &= kept if columns[tested, row] > limit else _ALL_LEAVES
            for row in range(rows):
                leftmost = in_reach[row] & (~in_reach[row] + _ONE)
                sums[first + row] += values[tree, (leftmost * _DE_BRUIJN) >> _TO_SIX_BITS]
