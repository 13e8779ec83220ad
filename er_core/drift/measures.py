"""What is measured of each record, and its mean over a source or a group."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.drift.findings import OF_SCORES, Figure, Measure, Subject
from er_core.matching.thresholds import logit

Measured = dict[tuple[str, Measure], NDArray[np.float64]]
"""By field and measure, a number from 0 to 1 for each record, or NaN where it doesn't apply."""

_DOUBTFUL_LOGITS = 2.0


def of_values(records: pd.DataFrame, words: pd.DataFrame, known: NDArray[np.bool_]) -> Measured:
    """Whether each value is empty, and else whether most of its words are new to its field.

    It is `misplaced` if most are new to its field and known in another, as when columns are
    swapped. `words` and `known` are as in `drift.words`.
    """
    field = words["field"].to_numpy()
    unseen = ~known[np.arange(len(words)), field]
    value = field * len(records) + words["row"].to_numpy()
    lengths = np.bincount(value, minlength=records.size)

    def mostly(marked: NDArray[np.bool_]) -> NDArray[np.float64]:
        most = 2 * np.bincount(value, marked, records.size) > lengths
        return np.where(lengths, most, np.nan)

    measures: dict[Measure, NDArray[np.float64]] = {
        "empty": (lengths == 0).astype(np.float64),
        "unseen": mostly(unseen),
        "misplaced": mostly(unseen & known.any(axis=1)),
    }
    return {
        (name, measure): own
        for measure, values in measures.items()
        for name, own in zip(records, np.split(values, records.shape[1]), strict=True)
    }


def of_scores(best: NDArray[np.float64], threshold: float) -> Measured:
    """Of each record's best score: whether it is a match, itself, and whether it is a near one."""
    doubtful = np.abs(logit(best) - logit(np.array(threshold))) < _DOUBTFUL_LOGITS
    values = (best >= threshold, best, doubtful)
    return {("", m): v.astype(np.float64) for m, v in zip(OF_SCORES, values, strict=True)}


def figures_of(
    measured: Measured, members: Mapping[tuple[str, str], Sequence[int]]
) -> dict[Subject, Figure]:
    """Each measure's mean over the rows that `members` has for a source and a group."""
    figures = {}
    for whose, rows in members.items():
        for what, values in measured.items():
            if len(own := values[rows][~np.isnan(values[rows])]):
                figures[Subject(*whose, *what)] = Figure(round(float(own.mean()), 4), len(own))
    return figures
