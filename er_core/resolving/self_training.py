"""Fits the weighted matcher to its own entities, where these have many records.

Two poor records that both match a third show what a match can look like.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import expit

from er_core.job import Job
from er_core.matching.interface import Floats
from er_core.matching.thresholds import EVEN
from er_core.matching.weighted.correction import Learner
from er_core.records import Tables
from er_core.resolving.clustering import cluster_rows
from er_core.resolving.linkage import Rows

_FEWEST_SURPRISES = 500
_DOUBTFUL_LOGITS = 8
_MAX_GUESSES = 10_000
_WEIGHT_OF_A_GUESS = 0.3
_SMALL_ENTITY = 3
_MOST_LENIENCE = 3.0
_MOST_ROUNDS = 6


def learn_from_entities(
    job: Job,
    tables: Tables,
    pairs: pd.DataFrame,
    learner: Learner,
    may_gain: NDArray[np.bool_],
    draws: Floats,
    scale: float,
) -> None:
    """Make the learner adopt what the clusters say of its candidates, `pairs`.

    The larger the usual entity, the more of a record's candidates are matches. So the clusters that
    teach are then cut lower, except at pairs that don't `may_gain`, and teach in several rounds.
    In a study that was cut short for speed, each pair stands for `scale` pairs.
    """

    def cluster(logits: Floats) -> Rows:
        scored = pairs.assign(score=expit(logits))
        return cluster_rows(job, tables, scored, threshold=EVEN, answers=None)

    def together(clusters: Rows) -> NDArray[np.bool_]:
        return np.asarray(clusters[pairs["left"]] == clusters[pairs["right"]])

    logits = learner.before_answers
    clusters = cluster(logits)
    size = _usual_size(tables, clusters)
    lenience = min(np.log(max(size / _SMALL_ENTITY, 1)), _MOST_LENIENCE)
    if not lenience and (together(clusters) & (logits < 0)).sum() * scale < _FEWEST_SURPRISES:
        return
    for _ in range(max(round(_MOST_ROUNDS * lenience / _MOST_LENIENCE), 1)):
        logits = learner.before_answers
        if lenience:
            clusters = cluster(logits + lenience * may_gain)
        rows = np.flatnonzero(np.abs(logits) < _DOUBTFUL_LOGITS)
        rows = rows[np.argsort(draws[rows])[:_MAX_GUESSES]]
        weight = _WEIGHT_OF_A_GUESS * min(scale, _MAX_GUESSES / max(len(rows), 1))
        learner.adopt(rows, together(clusters)[rows], weight)


def _usual_size(tables: Tables, clusters: Rows) -> float:
    """How many records the median record's cluster has. Exact copies count once."""
    distinct = clusters[~tables.records[list(tables.fields)].duplicated().to_numpy()]
    return float(np.median(np.bincount(distinct)[distinct])) if len(distinct) else 1.0
