"""Which fields pushed a pair's score up or down."""

import numpy as np
import pandas as pd

from er_core.matching.interface import Context
from er_core.matching.model import Model

CONTEXT_ROW = "(context)"
STRANGERS = 50
"""How many other records to offer `explain`."""
_VALUES_TRIED = 5
_SLIGHT, _STRONG = 0.25, 3.0


def explain(
    model: Model, records: pd.DataFrame, strangers: pd.DataFrame, *, context: Context | None = None
) -> pd.DataFrame:
    """`field, left, right, effect, meaning` for two records, the strongest effect first.

    `records` has their values in the model's fields, and is indexed by their sources. `strangers`
    has some other records of the second one's source. With `context`, one more row has what the
    records' rivals changed.
    """
    rows = [
        (name, *records[name], effect, _meaning(effect, *records[name]))
        for name, effect in _effects(model, records, strangers).items()
    ]
    if context is not None:
        pair = np.array([0]), np.array([1])
        alone, with_rivals = (model.matcher.table_logits(records, pair, c) for c in (None, context))
        effect = float(with_rivals[0] - alone[0])
        rows.append((CONTEXT_ROW, "", "", effect, in_words(effect)))
    frame = pd.DataFrame(rows, columns=["field", "left", "right", "effect", "meaning"])
    return frame.sort_values("effect", key=abs, ascending=False, kind="stable", ignore_index=True)


def in_words(effect: float) -> str:
    """What an effect on the log-odds amounts to.

    >>> in_words(4), in_words(-1), in_words(0.1)
    ('counts strongly for', 'counts against', 'makes little difference')
    """
    if abs(effect) < _SLIGHT:
        return "makes little difference"
    return f"counts {'strongly ' * (abs(effect) >= _STRONG)}{'for' if effect > 0 else 'against'}"


def _meaning(effect: float, left: str, right: str) -> str:
    if not (left and right):
        return "missing: nothing to compare"
    return f"{'the same' if left == right else 'not the same'}: {in_words(effect)}"


def _effects(model: Model, records: pd.DataFrame, strangers: pd.DataFrame) -> dict[str, float]:
    """Each field's effect on the log-odds, from the scores of altered copies of the second record.

    A value scores somewhere between a stranger's and the first record's own. If it is nearer to the
    latter, its effect is what it gains over a stranger's. If not, it is what it loses against
    agreement. So agreement never counts against.
    """
    first, second = records.iloc[0], records.iloc[1]
    tried = {}
    for name in model.fields:
        if first[name] and second[name]:
            others = strangers[name][~strangers[name].isin(["", first[name], second[name]])]
            tried[name] = [first[name], *others[:_VALUES_TRIED]]
    changes = [(name, value) for name, values in tried.items() for value in values]
    copies = pd.DataFrame(
        [dict(first), dict(second), *({**second, name: value} for name, value in changes)],
        records.index.take([0] + [1] * (1 + len(changes))),
        dtype="str",
    )
    rows = np.arange(1, len(copies))
    logits = model.matcher.table_logits(copies, (np.zeros_like(rows), rows), None)
    actual, *parts = np.split(logits, np.cumsum([1, *map(len, tried.values())]))[:-1]
    effects = dict.fromkeys(model.fields, 0.0)
    for name, (agreeing, *strange) in zip(tried, parts, strict=True):
        gain = max(actual[0] - np.mean(strange), 0) if strange else 0
        loss = agreeing - actual[0] if first[name] != second[name] else 0
        effects[name] = float(gain if gain >= loss else -loss)
    return effects
