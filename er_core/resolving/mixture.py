"""The odds of a match without any label: Fellegi and Sunter's model, fitted by EM.

Each field of a pair agrees to some level. How often strangers reach a level is counted on random
pairs, and how often matches do is what EM works out.
"""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from rapidfuzz.distance import OSA
from rapidfuzz.process import cpdist
from scipy.special import expit

from er_core.records import Tables
from er_core.resolving.linkage import Floats, Rows
from er_core.text import ngrams
from er_core.text.folding import words_of
from er_core.text.spelling import field_spellings, normalise

_STRANGERS = 300_000
_ITERATIONS = 10
_LONG_CHARACTERS = 30
_SHORT_LEVELS = (0.3, 0.5, 0.7, 0.85)
_LONG_LEVELS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85)
_EXACT = len(_LONG_LEVELS) + 1
_EMPTY = _EXACT + 1
_LEAST_UNPAIRED = 0.02
_SHARPNESS = 8
_MAX_LOGIT = 30


def match_logits(tables: Tables, pairs: pd.DataFrame, *, share: float, seed: int) -> Floats:
    """The log-odds of each candidate (row numbers `left` and `right`, `rank`, `similarity`).

    `share` is the part of the records whose candidates these are.
    """
    a, b = pairs["left"].to_numpy(np.intp), pairs["right"].to_numpy(np.intp)
    rng, rule = np.random.default_rng(seed), tables.sources
    x, y = np.asarray(tables.keys.argsort())[rng.integers(0, len(tables), (2, _STRANGERS))]
    allowed = (tables.source.take(x) != tables.source.take(y)) | tables.source.isin(rule.within)[x]
    x, y = (end[allowed & (x != y)] for end in (x, y))
    ends = np.concatenate([a, x]), np.concatenate([b, y])
    sizes = {name: len(tables.rows_of(name)) for name in rule.names}
    compared = [_compare(_normalised(tables, field), *ends) for field in tables.fields]
    levels = [level[: len(a)] for level, _ in compared]
    strangers = [level[len(a) :] for level, _ in compared]
    # Agreeing on a rare value says more than agreeing on a common one.
    by_chance = [
        np.log(np.where(level == _EXACT, frequency[a], _shares(among_strangers)[level]))
        for level, among_strangers, (_, frequency) in zip(levels, strangers, compared, strict=True)
    ]
    weights = _independence(strangers)

    possible = (
        share
        * sum(m * n for s, m in sizes.items() for t, n in sizes.items() if rule.allows(s, t))
        / 2
    )
    # Levels are too coarse to tell two variants of a product apart. The blocker's measure isn't.
    best = np.maximum(*(pairs.groupby(s)["similarity"].transform("max") for s in ("left", "right")))
    behind = _SHARPNESS * np.log(pairs["similarity"] / best).to_numpy(np.float64)
    belief = (pairs["rank"] == 1).to_numpy(np.float64)
    for _ in range(_ITERATIONS):
        matches = np.clip(belief.sum(), 1e-3, possible / 2)
        logits = np.full(len(a), np.log(matches / (possible - matches)))
        for level, chance, weight in zip(levels, by_chance, weights, strict=True):
            logits += weight * (np.log(_shares(level, belief))[level] - chance)
        if len(sizes) == 2 and not rule.within:
            unpaired = 1 - matches / (share * min(sizes.values()))
            logits = _against_rivals(logits + behind, a, b, max(unpaired, _LEAST_UNPAIRED))
        belief = expit(logits)
    return logits


def _normalised(tables: Tables, field: str) -> pa.Array:
    """A field's values as the matcher will see them."""
    rows = [tables.rows_of(name) for name in tables.sources.names]
    frames = [tables.records[[field]].take(own) for own in rows]
    spelled = zip(frames, field_spellings(frames, field), strict=True)
    values = pa.concat_arrays([normalise(frame[field], spelling) for frame, spelling in spelled])
    return values.take(np.argsort(np.concatenate(rows)))


def _compare(values: pa.Array, a: Rows, b: Rows) -> tuple[NDArray[np.int8], Floats]:
    """Each pair's level of agreement, and for each record the share that have its value."""
    encoded = words_of(values).dictionary_encode()
    codes, distinct = encoded.indices.to_numpy(), encoded.dictionary
    lengths = pc.utf8_length(distinct).to_numpy()[codes]
    filled = max(int(np.count_nonzero(lengths)), 1)
    x, y = codes[a], codes[b]
    if lengths.sum() > _LONG_CHARACTERS * filled:
        grams = ngrams.ngrams(distinct, [3], 18)
        vectors = ngrams.weigh(grams, ngrams.inverse(ngrams.frequencies(grams), len(distinct)))
        level = np.digitize(ngrams.cosines(vectors, x, vectors, y), _LONG_LEVELS)
    else:
        text = distinct.to_numpy(zero_copy_only=False)
        similarity = cpdist(text[x], text[y], scorer=OSA.normalized_similarity)
        level = np.digitize(similarity, _SHORT_LEVELS)
    level[x == y] = _EXACT
    level[np.minimum(lengths[a], lengths[b]) == 0] = _EMPTY
    return level.astype(np.int8), np.bincount(codes)[codes] / filled


def _shares(level: NDArray[np.int8], weights: Floats | None = None) -> Floats:
    """How often each level occurs. An empty value gets 1, and so counts for neither side."""
    counts = np.bincount(level, weights, _EMPTY + 1)[:_EMPTY] + 0.5
    return np.append(counts / counts.sum(), 1.0)


def _independence(strangers: list[NDArray[np.int8]]) -> Floats:
    """A weight for each field, so that a full name and its parts don't count twice."""
    alike = pd.DataFrame({n: np.where(s == _EMPTY, np.nan, s > 0) for n, s in enumerate(strangers)})
    overlap = alike.corr().fillna(0).to_numpy().clip(0) ** 2
    np.fill_diagonal(overlap, 1)
    return np.asarray(1 / overlap.sum(axis=1))


def _against_rivals(logits: Floats, a: Rows, b: Rows, unpaired: float) -> Floats:
    """Between two tables a record mostly has one partner or none, so its candidates compete.

    Rivals that are as good don't refute a pair outright: a table may hold duplicates.
    """
    odds = np.exp(logits.clip(max=_MAX_LOGIT))
    rivals = np.maximum(*(np.bincount(end, odds)[end] - odds for end in (a, b))).clip(0)
    return np.asarray(logits.clip(max=_MAX_LOGIT) - np.log(unpaired + rivals))
