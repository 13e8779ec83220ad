"""Recall by group before and after the matcher: a pair that blocking drops is never scored."""

import numpy as np
import pandas as pd

from er_core.fairness.membership import membership
from er_core.fairness.rates import Shares, Tally, entity_of_pairs, figures_of
from er_core.fairness.report import Recalls, StageRecall

_STAGES = {"blocking_recall": "blocked", "clustering_recall": "clustered"}


def recall_by_stage(matches: pd.DataFrame) -> StageRecall:
    """Sum up true matches, marked as `blocked` and `clustered` or not, by group and overall."""
    members = membership(matches := matches.assign(label=1), min_support=0)
    rows = members.rows
    tally = Tally(rows, entity_of_pairs(matches), np.ones(len(matches)))
    kept = {name: matches[column].to_numpy(bool) for name, column in _STAGES.items()}
    shares = {name: Shares.of(tally.of(own), tally.of(~own)) for name, own in kept.items()}
    overall, *groups = (
        Recalls(matches=int(size), **figures_of(shares, row))
        for row, size in enumerate(rows.sum(axis=1))
    )
    return StageRecall(**vars(overall), groups=dict(zip(members.names, groups, strict=True)))
