"""Gradient-boosted trees that give the same result on every run."""

from pathlib import Path
from typing import Any

import lightgbm
import numpy as np

from er_core.matching.arrays import Matrix
from er_core.matching.interface import Floats
from er_core.matching.thresholds import Labels

Trees = lightgbm.Booster


def fit_trees(
    features: Matrix,
    labels: Labels | Floats,
    weights: Floats,
    *,
    offset: Floats | None = None,
    rounds: int,
    **settings: Any,
) -> Trees:
    """Trees whose sum, added to `offset`, is the log-odds of a match."""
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
    return lightgbm.train(settings, data, rounds)


def tree_logits(trees: Trees, features: Matrix) -> Floats:
    if not len(features):
        return np.zeros(0)
    return np.asarray(trees.predict(features, raw_score=True, num_threads=1), np.float64)


def save_trees(trees: Trees, path: Path) -> None:
    path.write_text(trees.model_to_string(), encoding="utf-8")


def load_trees(path: Path) -> Trees:
    try:
        return Trees(model_str=path.read_text(encoding="utf-8"))
    except lightgbm.basic.LightGBMError as error:
        raise ValueError(f"{path.name}: {error}") from None
