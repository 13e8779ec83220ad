"""Scoring pairs of ids from a job's tables."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job
from er_core.matching import Context, Model
from er_core.matching.explaining import explain
from er_core.matching.interface import Floats, Rows
from er_core.matching.thresholds import probability
from er_core.records import Tables, assign_groups

log = logging.getLogger(__name__)
_PAIRS_IN_A_PART = 12_500


def fit_to(model: Model, tables: Tables) -> Model:
    """The model, ready for these tables. It is refused if they lack a field that it needs."""
    for side, table in (("left", tables.left), ("right", tables.right)):
        columns = set(map(column_key, table.columns))
        if missing := [name for name in model.fields if column_key(name) not in columns]:
            raise UserError(f"the model matches on {missing[0]!r}, which the {side} table lacks")
    return model.reading(tables)


def scores_in_parts(
    model: Model, tables: Tables, rows: Rows, context: Context | None, step: int
) -> Iterator[tuple[slice, Floats]]:
    """P(match) for pairs of row numbers, `step` at a time and with progress."""
    count = len(rows[0])
    step = count + 1 if model.reads_sets else step
    for start in range(0, max(count, 1), step):
        part = slice(start, start + step)
        logits = model.table_logits(tables, rows[0][part], rows[1][part], context=context)
        if count > step:
            log.info("Scored %s of %s pairs", f"{start + len(logits):,}", f"{count:,}")
        yield part, probability(logits)


def score_chunks(
    job: Job, tables: Tables, model: Model, pairs: pd.DataFrame, *, context: bool
) -> Iterator[pd.DataFrame]:
    """`score_pairs`, a part at a time, so that memory doesn't grow with the records' text."""
    model = fit_to(model, tables)
    around = model.context(tables) if context else None
    threshold = model.threshold(context=around is not None, rule=job.threshold)
    left_groups, right_groups = (
        assign_groups(job.sensitive, t) for t in (tables.left, tables.right)
    )
    left, right = tables.positions(pairs)
    for rows, scores in scores_in_parts(model, tables, (left, right), around, _PAIRS_IN_A_PART):
        part = pairs.iloc[rows]
        scored = part[["left_id", "right_id"]].assign(
            score=scores,
            match=(scores >= threshold).astype(np.int64),
            left_group=left_groups[left[rows]],
            right_group=right_groups[right[rows]],
        )
        yield scored.assign(label=part["label"]) if "label" in part else scored


def score_pairs(
    job: Job, tables: Tables, model: Model, pairs: pd.DataFrame, *, context: bool
) -> pd.DataFrame:
    """`left_id, right_id, score, match, left_group, right_group`, and any `label`, in order."""
    return pd.concat(score_chunks(job, tables, model, pairs, context=context), ignore_index=True)


@dataclass(frozen=True)
class Explanation:
    """A pair's score, and `effects`: `field, left, right, effect` in log-odds, strongest first."""

    score: float
    threshold: float
    match: bool
    effects: pd.DataFrame


def explain_pair(
    job: Job, tables: Tables, model: Model, left_id: str, right_id: str, *, context: bool
) -> Explanation:
    """Which fields pushed the score of two of the tables' records up or down."""
    for side, wanted in (("left", left_id), ("right", right_id)):
        if wanted not in getattr(tables, side).index:
            raise UserError(f"the {side} table has no record with the id {wanted!r}")
    model = fit_to(model, tables)
    around = model.context(tables) if context else None
    pair = pd.DataFrame({"left_id": [left_id], "right_id": [right_id]})
    score = float(model.score_ids(tables, pair, context=around)[0])
    threshold = model.threshold(context=around is not None, rule=job.threshold)
    effects = explain(model, tables.left.loc[left_id], tables.right.loc[right_id], context=around)
    return Explanation(score, threshold, score >= threshold, effects)
