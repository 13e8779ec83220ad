"""Folds for auditing by cross-validation when labels are few."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.debiasing.completion import match_classes
from er_core.job import Job
from er_core.records import Dataset

NO_FOLD = -1


def cross_validates(job: Job, dataset: Dataset) -> bool:
    """Whether the labels are so few that the training pairs are audited too."""
    # Without label files, the training pairs are the queue's hardest, and would measure nothing.
    few = len(dataset.train) + len(dataset.valid) < job.debias.cross_validate_below
    return bool(job.sensitive and job.labels and few)


def assign_folds(labels: pd.DataFrame, *, folds: int, seed: int) -> NDArray[np.int64]:
    """Give each pair a fold, keeping an entity's matches together.

    Every pair gets NO_FOLD if some fold's model would have no match or no non-match to learn from.
    """
    entity_of = {node: members[0] for members in match_classes(labels) for node in members}
    entities = [entity_of.get(a, a) for a in labels["left_key"].tolist()]
    generator = np.random.default_rng(seed)
    matched = set(entity_of.values())
    fold_of: dict[str, int] = {}
    # Dealing the entities with a match first spreads the matches evenly.
    for hand in (sorted(matched), sorted(set(entities) - matched)):
        for index in generator.permutation(len(hand)):
            fold_of[hand[index]] = len(fold_of) % folds
    assigned = np.array([fold_of[entity] for entity in entities], dtype=np.int64)
    if all(labels["label"][assigned != fold].nunique() == 2 for fold in range(folds)):
        return assigned
    return np.full(len(labels), NO_FOLD)
