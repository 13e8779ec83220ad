"""Which fields pushed a pair's score up or down."""

import numpy as np
import pandas as pd

from er_core.matching.interface import Context
from er_core.matching.model import Model
from er_core.matching.thresholds import logit

CONTEXT_ROW = "(context)"


def explain(model: Model, records: pd.DataFrame, *, context: Context | None = None) -> pd.DataFrame:
    """`field, left, right, effect` for two records, the strongest effect first.

    `records` has their values in the model's fields, and is indexed by their sources.
    A field's effect is the pair's log-odds less what they would be had neither record that field,
    so it needs nothing from the matcher but scores. With `context`, one more row has what the
    records' rivals changed.
    """
    count = len(model.fields) + 1
    hidden = np.tile(np.eye(count, count - 1, -1, dtype=bool), (2, 1))
    variants = records.iloc[np.repeat([0, 1], count)].mask(hidden, "")
    pairs = np.arange(count), np.arange(count) + count
    whole, *without = model.matcher.table_logits(variants, pairs, None)
    # With its only field gone a record says nothing either way, which is the threshold.
    blank = (variants == "").all(axis=1).to_numpy().reshape(2, count).any(axis=0)
    undecided = logit(np.array([model.thresholds["pair_only"]]))
    effects = whole - np.where(blank[1:] & ~blank[0], undecided, without)
    rows = list(zip(model.fields, records.iloc[0], records.iloc[1], effects, strict=True))
    if context is not None:
        with_rivals = model.matcher.table_logits(records, (np.array([0]), np.array([1])), context)
        rows.append((CONTEXT_ROW, "", "", with_rivals[0] - whole))
    frame = pd.DataFrame(rows, columns=["field", "left", "right", "effect"])
    return frame.sort_values("effect", key=abs, ascending=False, kind="stable", ignore_index=True)
