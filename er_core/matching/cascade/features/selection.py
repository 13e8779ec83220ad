"""Which fields of a very wide table to compare. The rest would cost time, and drown these out."""

import logging

import numpy as np
import pandas as pd
from rapidfuzz.distance import Indel
from rapidfuzz.process import cpdist

from er_core.records import Examples
from er_core.text.folding import fold

log = logging.getLogger(__name__)

MAX_FIELDS = 64
_MATCHES = 2000


def informative_fields(train: Examples, fields: tuple[str, ...]) -> tuple[str, ...]:
    """The fields in which matches are most clearly more alike than strangers, in their own order.

    Labelled non-matches would not do for strangers: all of them may share a surname.
    """
    if len(fields) <= MAX_FIELDS:
        return fields
    rows = np.random.default_rng(0).permutation(np.flatnonzero(train.labels == 1))
    matches = train.take(rows[:_MATCHES])
    strength = [_strength(matches.left[name], matches.right[name]) for name in fields]
    kept = tuple(fields[n] for n in np.sort(np.argsort(strength, kind="stable")[-MAX_FIELDS:]))
    log.warning("Of %d fields, the model compares these: %s", len(fields), ", ".join(kept))
    return kept


def _strength(left: pd.Series, right: pd.Series) -> float:
    """How much more alike the matches' values are than those of mismatched rows.

    It grows only with the root of their number, so a decisive field counts even if seldom filled.
    """
    both = (left != "") & (right != "")
    a, b = (fold(side[both]).to_pylist() for side in (left, right))
    own, other = (cpdist(a, c, scorer=Indel.normalized_similarity) for c in (b, b[1:] + b[:1]))
    return float((own - other).sum() / np.sqrt(len(a) + 1))
