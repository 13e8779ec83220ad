"""Recall by group before and after the matcher: a pair that blocking drops is never scored."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import binom

from er_core.fairness.bias import TAILS
from er_core.fairness.membership import membership
from er_core.fairness.report import Recalls, StageRecall

_STAGES = {"blocking_recall": "blocked", "clustering_recall": "clustered"}


def recall_by_stage(matches: pd.DataFrame) -> StageRecall:
    """Sum up true matches, marked as `blocked` and `clustered` or not, by group and overall."""
    counts = np.column_stack([np.ones(len(matches)), matches[list(_STAGES.values())]])
    groups = {}
    if "left_group" in matches:
        members = membership(matches.assign(label=1), min_support=0)
        groups = dict(zip(members.names, map(_recalls, members.matrix @ counts), strict=True))
    return StageRecall(**vars(_recalls(counts.sum(axis=0))), groups=groups)


def _recalls(counts: Any) -> Recalls:
    size, *found = map(int, counts)
    figures: dict[str, Any] = {"matches": size}
    for name, count in zip(_STAGES, found, strict=True):
        # The bootstrap distribution of a share is the binomial, so nothing needs drawing.
        ends = binom.ppf(TAILS, size, count / size) / size
        figures |= {name: count / size, f"{name}_ci": tuple(ends.tolist())}
    return Recalls(**figures)
