"""Training a sieve on the blocker's candidates, with the screen's logits for labels."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd

from er_core.blocking.candidates import candidate_rows, some_records
from er_core.matching.arrays import renumbered
from er_core.matching.cascade.sieve.sketches import Sketches
from er_core.matching.cascade.sieve.stage import Mask, Sieve
from er_core.matching.interface import Floats, Matcher, Rows, Task
from er_core.matching.lexicon import Lexicon
from er_core.matching.model import Model
from er_core.matching.thresholds import choose_threshold, logit, probability
from er_core.records import assign_groups

log = logging.getLogger(__name__)

# With fewer labels, the audit could not see what a sieve costs.
_LEAST_LABELS = 20_000
_LEAST_CANDIDATES = 2000
_CANDIDATES = 120_000
_MOST_CELLS = 3_000_000
_HELD_SHARE = 0.4
_MOST_GROUPS = 200


def fit_sieve(
    task: Task,
    screen: Matcher,
    lexicon: Lexicon,
    validated: Floats,
    band: tuple[float, float] | None,
) -> Sieve | None:
    """A sieve that imitates `screen`, if the job asks for one or has the labels to check one.

    `validated` has the pair-only head's logits for the validation pairs. `band` has the logits
    between which the transformer reads.
    """
    job, tables = task.job, task.tables
    choice, labelled = job.matcher.sieve, (~task.train.augmented).sum()
    if choice == "never" or (choice == "auto" and labelled < _LEAST_LABELS):
        return None
    rows = _some_candidates(task)
    if len(rows[0]) < _LEAST_CANDIDATES:
        log.info("The tables are too small to train a sieve on, or to need one")
        return None
    screened = Model.of(job, tables, screen).logits(tables, *rows, None)
    named, among = renumbered(rows)
    folded = lexicon.folded(tables.for_matcher(lexicon.fields, named))
    features = Sketches.of(folded, lexicon).compare(*among)

    held = np.random.default_rng(job.seed).random(len(screened)) < _HELD_SHARE
    scores, labels = probability(validated), task.valid.labels
    cuts = logit(np.array([choose_threshold(r, scores, labels) for r in ("auto", job.threshold)]))
    sieve = Sieve.fit(features[~held], screened[~held], job.seed).bounded(
        features[held],
        screened[held],
        (cuts.min(), cuts.max()),
        _groups(task, (rows[0][held], rows[1][held])),
    )
    if band:  # What the transformer would read must reach it.
        sieve = replace(sieve, low=min(sieve.low, band[0]), high=max(sieve.high, band[1]))
    settled = ~sieve.is_unsure(sieve.logits(features[held]))
    log.info("The sieve settles %.0f%% of the blocker's candidates", 100 * settled.mean())
    return sieve.corrected(features, screened)


def _some_candidates(task: Task) -> Rows:
    """The candidates of some records, as row numbers."""
    tables, k = task.tables, task.job.candidates
    wanted = min(_CANDIDATES, _MOST_CELLS // len(tables.fields))
    pairs = candidate_rows(tables, k, around=some_records(tables, wanted // k))
    return pairs["left"].to_numpy(), pairs["right"].to_numpy()


def _groups(task: Task, rows: Rows) -> list[Mask]:
    """For each of the largest groups, the pairs that have one of its records."""
    records = task.tables.records.take(np.concatenate(rows))
    codes = pd.factorize(assign_groups(task.job.sensitive, records, estimates=True), sort=True)[0]
    largest = np.argsort(-np.bincount(codes), kind="stable")[:_MOST_GROUPS]
    return [(codes == code).reshape(2, -1).any(axis=0) for code in largest]
