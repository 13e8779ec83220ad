"""Where true matches are lost: in blocking, or later."""

import numpy as np
import pandas as pd

from er_core.records import PAIR, Dataset
from er_core.records.tables import split_keys
from er_core.workflows.debias.entity_estimates import Resolved

_MAX_RECORDS_OF_ENTITY = 200


def true_matches(dataset: Dataset, split: str) -> pd.DataFrame:
    """Both keys of each match of a split. Of a huge entity, a sample stands for all."""
    if dataset.entities is None:
        labels = getattr(dataset, split)
        return labels.loc[labels["label"] == 1, PAIR].reset_index(drop=True)
    members = dataset.entities[dataset.entities["split"] == split].sort_values("key")
    members = members.assign(source=split_keys(members["key"])[0]).sample(frac=1, random_state=0)
    members = members.groupby(["entity", "source"]).head(_MAX_RECORDS_OF_ENTITY)
    pairs = members.merge(members, on="entity")
    allowed = pairs["source_x"].isin(dataset.tables.sources.within)
    allowed |= pairs["source_x"] != pairs["source_y"]
    pairs = pairs.loc[allowed & (pairs["key_x"] < pairs["key_y"]), ["key_x", "key_y"]]
    return pairs.set_axis(PAIR, axis=1).sort_values(PAIR, ignore_index=True)


def stage_recall(resolved: Resolved) -> pd.DataFrame:
    """The split's true matches: whether each is `blocked` (a candidate) and ends up `clustered`.

    A pair can be clustered without being a candidate, through a third record.
    """
    if (matches := true_matches(resolved.dataset, resolved.split)).empty:
        return matches.assign(blocked=False, clustered=False)
    scored, clusters = resolved.scored, resolved.clusters
    found = scored["left"].to_numpy(np.int64) << 32 | scored["right"].to_numpy()
    a, b = resolved.dataset.tables.positions(matches)
    return matches.assign(
        blocked=np.isin(a << 32 | b, found) | np.isin(b << 32 | a, found),
        clustered=clusters[a] == clusters[b],
    )
