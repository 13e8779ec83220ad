"""A model for a job without labels: it learns from guesses, and from whatever has been answered.

The guesses stay in here. They set its threshold, and are never reported on or used to measure it.
"""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import expit

from er_core.blocking.candidates import candidate_rows
from er_core.errors import UserError
from er_core.job import Job, PrecisionTarget
from er_core.matching import Model, train_model
from er_core.records import PAIR, Examples, Tables, pair_names, stable_draw
from er_core.resolving.clustering import find_entities, same_entity
from er_core.resolving.linkage import Floats
from er_core.resolving.mixture import match_logits

log = logging.getLogger(__name__)

_MAX_RECORDS = 60_000
_MAX_GUESSES = 40_000
_MIN_GUESSES = 5
_HELD_SHARE = 0.2
_DOUBT_LOGITS = 4
_ANSWER_WEIGHT = 20


def train_first_model(job: Job, tables: Tables, train: Examples, valid: Examples) -> Model:
    """Train on guesses and on the answers in `train`. The pairs of `valid` stay unseen."""
    if isinstance(job.threshold, PrecisionTarget):
        raise UserError("`threshold: {precision: ...}` needs `labels` to measure precision on")
    log.info("There are no labels, so the model learns from the tables and %d answers", len(train))
    guesses = _guess(job, tables, train.pairs[~train.augmented])
    answered = pair_names(pd.concat([train.pairs, valid.pairs]))
    guesses = guesses[~pair_names(guesses).isin(answered)]
    guesses = guesses.sort_values("draw")[:_MAX_GUESSES]
    counts = guesses["label"].value_counts().reindex([1, 0], fill_value=0)
    if counts.min() < _MIN_GUESSES:
        raise UserError(
            f"the tables show {counts[1]} likely matches and {counts[0]} likely non-matches, too "
            "few to learn from; give the job `labels`"
        )
    held = guesses.groupby("label")["draw"].rank(method="first", pct=True) <= _HELD_SHARE
    guesses = guesses[[*PAIR, "label"]]
    answers = Examples(
        train.left, train.right, train.pairs.assign(weight=train.weights * _ANSWER_WEIGHT)
    )
    examples = Examples.concat([Examples.of(tables, guesses[~held]), answers])
    # Guesses can't show whether a transformer would help, so it is trained only on request.
    reads = "always" if job.matcher.transformer == "always" else "never"
    matcher = job.matcher.model_copy(update={"transformer": reads})
    job = job.model_copy(update={"matcher": matcher})
    model = train_model(job, tables, examples, Examples.of(tables, guesses[held]))
    return replace(model, validation=model.validation | {"guessed": True})


def _guess(job: Job, tables: Tables, answers: pd.DataFrame) -> pd.DataFrame:
    """`left_key, right_key, label` for the candidates that leave little doubt, and a `draw`."""
    around, share = _neighbourhoods(job, tables, answers)
    pairs = candidate_rows(tables, job.candidates, around=around)
    ids = tables.as_keys(pairs[["left", "right"]])
    logits = match_logits(tables, pairs, share=share, seed=job.seed)
    keys = pair_names(ids)
    rows = pd.Index(keys).get_indexer(pair_names(answers))
    logits += _shift(logits[rows[rows >= 0]], answers["label"].to_numpy(np.float64)[rows >= 0])

    def together(lenience: float) -> NDArray[np.bool_]:
        scored = pairs.assign(score=expit(logits + lenience))
        entities = find_entities(job, tables, scored, threshold=0.5, answers=answers)
        return same_entity(tables, entities, pairs["left"], pairs["right"])

    # Guessed matches are nearly all right, but many a true one falls just short. Those that
    # lenience would add are left out, for the model to judge.
    match = together(0)
    clear = match | ~together(_DOUBT_LOGITS)
    draw = pd.util.hash_array((f"{job.seed}:" + keys).to_numpy(object), categorize=False)
    return ids.assign(label=match.astype(np.int64), draw=draw)[clear]


def _shift(logits: Floats, labels: Floats) -> float:
    """By how much the answers say that the guessed log-odds are too low."""
    shifts = np.linspace(-8, 8, 65)
    chance = expit(logits[:, None] + shifts).clip(0.02, 0.98)
    fit = labels @ np.log(chance) + (1 - labels) @ np.log1p(-chance)
    return float(shifts[np.argmax(fit - shifts**2 / 2)])


def _neighbourhoods(
    job: Job, tables: Tables, answers: pd.DataFrame
) -> tuple[pd.Index | None, float]:
    """Of large tables, some records with all their candidates; and their share of the whole."""
    if len(tables) <= _MAX_RECORDS:
        return None, 1.0
    rate, keys = _MAX_RECORDS / job.candidates / len(tables), tables.keys
    seeds = keys[(stable_draw(keys) < rate) | keys.isin(answers[PAIR].to_numpy().ravel())]
    pairs = candidate_rows(tables, job.candidates, around=seeds)
    around = keys.take(np.unique(pairs[["left", "right"]]))
    return around, len(around) / len(tables)
