"""Which pairs count for which group, and which groups are large enough to judge."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from er_core.errors import UserError
from er_core.limits import MAX_GROUPS

UNRECORDED = "unrecorded"
"""The group of the pairs in which neither record has one."""

POOL = "small groups pooled"
"""The pairs of all the groups that are too small to judge, taken together."""


@dataclass(frozen=True)
class Membership:
    """A groups-by-pairs matrix of 0 and 1, with each row's name and whether it is judged."""

    names: list[str]
    matrix: sparse.csr_array
    judged: NDArray[np.bool_]

    @property
    def rows(self) -> sparse.csr_array:
        """The matrix, under a first row that holds every pair."""
        everyone = sparse.csr_array(np.ones((1, self.matrix.shape[1])))
        return sparse.vstack([everyone, self.matrix], "csr")


def pair_groups(pairs: pd.DataFrame) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return the two groups that each pair counts for; they are equal if it counts for one."""
    left, right = (
        pairs[column].astype("str").fillna("").to_numpy(dtype=object)
        for column in ("left_group", "right_group")
    )
    first = np.where(left != "", left, np.where(right != "", right, UNRECORDED))
    return first, np.where(right != "", right, first)


def in_groups(pairs: pd.DataFrame, groups: list[str]) -> NDArray[np.bool_]:
    """Tell which pairs count for at least one of `groups`."""
    first, second = pair_groups(pairs)
    found = pd.Series(first).isin(groups) | pd.Series(second).isin(groups)
    return np.asarray(found, dtype=bool)


def membership(
    pairs: pd.DataFrame, *, min_support: int, needs_non_matches: bool = True
) -> Membership:
    """Assign labelled pairs to groups, adding the pool if two or more groups are too small."""
    if "left_group" not in pairs or pairs.empty:
        return Membership([], sparse.csr_array((0, len(pairs))), np.zeros(0, dtype=bool))
    codes, found = pd.factorize(np.concatenate(pair_groups(pairs)), sort=True)
    names = [str(name) for name in found]
    if len(names) > MAX_GROUPS:
        raise UserError(
            f"The labelled pairs fall into {len(names):,} groups, and the limit is {MAX_GROUPS:,}. "
            "Choose a sensitive column with fewer values, or list the groups that matter."
        )
    if POOL in names:
        raise UserError(f"The group name {POOL!r} is reserved. Give that group another name.")
    size = len(pairs)
    matrix = sparse.csr_array(
        (np.ones(2 * size, dtype=bool), (codes, np.tile(np.arange(size), 2))),
        shape=(len(names), size),
    ).astype(np.float64)
    labels = pairs["label"].to_numpy(dtype=np.float64)

    def supported(rows: sparse.csr_array) -> NDArray[np.bool_]:
        enough = rows @ labels >= min_support
        return np.asarray(enough & (rows @ (1 - labels) >= min_support * needs_non_matches))

    small = ~supported(matrix)
    if small.sum() > 1:
        pool = sparse.csr_array((small @ matrix > 0)[np.newaxis].astype(np.float64))
        matrix = sparse.vstack([matrix, pool], format="csr")
        names.append(POOL)
    return Membership(names, matrix, supported(matrix))


def coverage(pairs: pd.DataFrame) -> float:
    """The share of the pairs' records that have a group. Without keys, each side counts as one."""
    grouped = pd.concat([pairs["left_group"], pairs["right_group"]]) != ""
    if "left_key" in pairs:
        grouped = grouped[~pd.concat([pairs["left_key"], pairs["right_key"]]).duplicated().array]
    return float(grouped.mean())
