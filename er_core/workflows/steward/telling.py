"""The pairs of a study whose answers would teach the most, for the terminal and the page alike."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.debiasing.answers import with_answers
from er_core.debiasing.grouping import with_groups
from er_core.job import Job
from er_core.matching.thresholds import EVEN, probability
from er_core.records import Dataset
from er_core.resolving.clustering import cluster_rows
from er_core.resolving.large_entities import worth_confirming
from er_core.resolving.lessons import Lesson
from er_core.resolving.questions import choose_questions, second_partners

_MAX_LEARNED_FROM = 3000
_ONE_JOIN_IN = 5
_ONE_RIVAL_IN = 20
_DOUBT_BETWEEN_CLUSTERS = 3
_OTHER_PAIRS = 20_000
_SPARE_QUESTIONS_FOR_GROUPS = 8


def taught_by(dataset: Dataset, answers: pd.DataFrame) -> pd.DataFrame:
    """The labels that a study learns from."""
    return with_answers(dataset, answers).train.tail(_MAX_LEARNED_FROM)


def most_telling(job: Job, lesson: Lesson, may_ask: NDArray[np.bool_], count: int) -> pd.DataFrame:
    """The best questions in order, and after them other pairs, for groups that have none."""
    tables, pairs = lesson.tables, lesson.pairs
    # Some are to spare, for the groups' turns and the pairs that are kept for validation.
    wanted = count * (_SPARE_QUESTIONS_FOR_GROUPS if job.sensitive else 2)
    scored = pairs.assign(score=probability(lesson.logits), may_ask=may_ask)
    clusters = cluster_rows(job, tables, scored, threshold=EVEN, answers=None)
    # The weights know little of why two large clusters differ, so their doubts are widened.
    scored["chance"] = probability(lesson.logits / _DOUBT_BETWEEN_CLUSTERS)
    first = worth_confirming(clusters, scored, count // _ONE_JOIN_IN)
    if job.sources_to_infer:
        rivals = (count + _ONE_RIVAL_IN // 2) // _ONE_RIVAL_IN
        first = np.union1d(first, second_partners(lesson, may_ask, rivals))
    ends = pairs[["left", "right"]].to_numpy()
    others = may_ask & ~np.isin(ends, ends[first]).any(axis=1)
    chosen = np.concatenate([first, choose_questions(lesson, others, wanted, job.seed)])
    place = np.abs(lesson.logits) + len(chosen)
    place[chosen] = np.arange(len(chosen))
    drawn = (
        np.random.default_rng(job.seed).random(len(pairs)) * len(pairs) < _OTHER_PAIRS + 4 * count
    )
    pool = pairs.assign(score=probability(lesson.learner.competition(lesson.logits)), place=place)
    pool = pool[may_ask & (drawn | (place < len(chosen)))]
    return with_groups(job, tables, tables.as_keys(pool.drop(columns="label")))
