"""Scoring and explaining the pairs that a user names."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import SIDES, RecordKey, split_key
from er_core.matching.explaining import STRANGERS, explain
from er_core.records import PAIR, assign_groups
from er_core.records.pairs import with_ids
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.serving.bound_model import BoundModel

_PAIRS_IN_A_PART = 12_500


def score_chunks(bound: BoundModel, pairs: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Both keys, `score, match, left_group, right_group` and any `label`, in order.

    They come a part at a time, so that memory doesn't grow with the records' text.
    """
    groups = assign_groups(bound.job.sensitive, bound.tables.records)
    left, right = bound.tables.positions(pairs)
    for rows, scores in bound.scores_in_parts(left, right, _PAIRS_IN_A_PART):
        part = pairs.iloc[rows]
        scored = part[PAIR].assign(
            score=scores,
            match=(scores >= bound.threshold).astype(np.int64),
            left_group=groups[left[rows]],
            right_group=groups[right[rows]],
        )
        yield scored.assign(label=part["label"]) if "label" in part else scored


def score_pairs(bound: BoundModel, pairs: pd.DataFrame) -> pd.DataFrame:
    """`score_chunks` as one frame, with ids in place of the keys."""
    scored = pd.concat(score_chunks(bound, pairs), ignore_index=True)
    return with_ids(scored, bound.job.pairing)


@dataclass(frozen=True)
class Explanation:
    """A pair's score, and `effects`: `field, left, right, effect` in log-odds, strongest first."""

    score: float
    threshold: float
    match: bool
    """What a person has answered, or else whether the score reaches the threshold."""
    effects: pd.DataFrame
    answered_by: str | None = None
    why: str = ""
    same_entity: bool | None = None
    """Whether the match database has both in one entity, if it was asked and has both."""

    def answered(self, label: int, who: str, why: str = "") -> "Explanation":
        """With a person's answer in place of the model's."""
        return replace(self, match=bool(label), answered_by=who, why=why)


def pair_keys(job: Job, left: str, right: str) -> list[RecordKey]:
    """The keys of two records that a user named."""
    return [job.pairing.parse_key(*end) for end in zip((left, right), SIDES, strict=True)]


def explain_pair(bound: BoundModel, left: str, right: str) -> Explanation:
    """Which fields pushed the score of two records up or down. Each is an id, or `SOURCE:ID`."""
    keys = pair_keys(bound.job, left, right)
    for key in keys:
        if key not in bound.tables.keys:
            raise UserError("the {} table has no record with the id {!r}".format(*split_key(key)))
    score = float(bound.score(pd.DataFrame([keys], columns=PAIR))[0])
    records = bound.tables.for_matcher(bound.fields, bound.tables.keys.get_indexer(keys))
    others = bound.tables.rows_of(split_key(keys[1])[0])
    spread = others[:: max(len(others) // STRANGERS, 1)]
    strangers = bound.tables.for_matcher(bound.fields, spread)
    effects = explain(bound.model, records, strangers, context=bound.context)
    found = Explanation(score, bound.threshold, score >= bound.threshold, effects)
    filed = all_answers(bound.job)
    latest = filed[filed[PAIR].isin(keys).all(axis=1)].tail(1).dropna(subset="label")
    return found.answered(*latest[["label", "answered_by"]].iloc[0]) if len(latest) else found
