"""How often match decisions break reflexivity, symmetry and transitivity."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from er_core.fairness.figures import Constraints, Violations


def violation_rate(violated: ArrayLike) -> Violations:
    """Summarize a check that each case passed or failed. The rate is None without cases."""
    failed = np.asarray(violated, dtype=bool)
    return Violations(
        checked=len(failed),
        violated=int(failed.sum()),
        rate=float(failed.mean()) if len(failed) else None,
    )


def constraint_violations(pairs: pd.DataFrame) -> Constraints:
    """Check the decisions in `left_key`, `right_key` and `match` against each other.

    Reflexivity is checked on the pairs of a record with itself, and symmetry on the pairs given
    in both orders; neither occurs between two tables. Transitivity is checked on the pairs inside
    a set of three or more records that matches join: each non-match there is a violation.
    """
    size = len(pairs)
    codes = pd.factorize(pd.concat([pairs["left_key"], pairs["right_key"]]))[0]
    left, right = codes[:size], codes[size:]
    match = pairs["match"].to_numpy(dtype=bool)
    apart = left != right

    decided = pd.DataFrame({"a": left, "b": right, "match": match}).drop_duplicates(["a", "b"])
    both = decided[decided["a"] < decided["b"]].merge(
        decided, left_on=["a", "b"], right_on=["b", "a"]
    )

    graph = sparse.coo_array((match[match], (left[match], right[match])), shape=(2 * size,) * 2)
    component = connected_components(graph, directed=False)[1]
    joined = (component[left] == component[right]) & (np.bincount(component)[component[left]] > 2)
    return Constraints(
        reflexivity=violation_rate(~match[~apart]),
        symmetry=violation_rate(both["match_x"] != both["match_y"]),
        transitivity=violation_rate(~match[joined & apart]),
    )
