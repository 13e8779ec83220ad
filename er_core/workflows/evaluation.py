"""Measuring a model on labelled pairs that it was not trained on."""

import logging
from dataclasses import replace

import pandas as pd

from er_core.debiasing.completion import PAIR, complete_labels
from er_core.debiasing.grouping import with_groups
from er_core.debiasing.rounds import CONTEXT, PAIR_ONLY
from er_core.fairness import audit
from er_core.fairness.constraints import constraint_violations, violation_rate
from er_core.fairness.figures import Constraints
from er_core.job import Job
from er_core.matching import Model
from er_core.matching.interface import Floats
from er_core.matching.model import validated
from er_core.records import Examples, Tables

log = logging.getLogger(__name__)

_MAX_PROBES = 1000


def score_heads(model: Model, tables: Tables, labels: pd.DataFrame) -> pd.DataFrame:
    """Score pairs with each of the model's heads, adding `head`, `score` and `match`."""
    heads = [PAIR_ONLY, CONTEXT] if model.has_context else [PAIR_ONLY]
    scored = []
    for head in heads:
        context = model.context(tables) if head == CONTEXT else None
        scores = model.score_ids(tables, labels, context=context)
        match = scores >= model.threshold(context=head == CONTEXT)
        scored.append(labels.assign(head=head, score=scores, match=match))
    return pd.concat(scored, ignore_index=True)


def fairness_before_speed(job: Job, tables: Tables, model: Model, valid: Examples) -> Model:
    """The model, or its slower self if this one misses β and that one comes nearer."""
    if job.sensitive is None or (thorough := model.matcher.thorough()) is model.matcher:
        return model
    pairs = with_groups(job, tables, valid.pairs)

    def norm_bias(scores: Floats) -> float:
        support = job.debias.min_support
        found = audit(pairs.assign(score=scores), min_support=support, resamples=1)
        return found.norm_bias or 0.0

    if (quick := norm_bias(model.validation[PAIR_ONLY])) <= job.debias.beta:
        return model
    if norm_bias(replace(model, matcher=thorough).score_ids(tables, pairs)) >= quick:
        return model
    log.info("The sieve widens a gap that is over β, so the model goes without it")
    return validated(job, tables, thorough, valid)


def probe_constraints(model: Model, tables: Tables, scored: pd.DataFrame) -> Constraints:
    """Ask the pair-only head about the pairs that its own decisions imply."""
    threshold = model.threshold(context=False)
    decided = scored.loc[scored["head"] == PAIR_ONLY, [*PAIR, "match"]]
    closure = complete_labels(decided.assign(label=decided["match"]), dedupe=tables.dedupe).pairs
    implied = closure.loc[closure["implied"], PAIR]
    implied = implied.assign(match=model.score_ids(tables, implied) >= threshold)
    among_pairs = constraint_violations(pd.concat([decided, implied]), dedupe=tables.dedupe)

    sample = decided.sample(min(len(decided), _MAX_PROBES), random_state=0)
    left, right = tables.take(sample)
    records = pd.concat([left, right])[list(tables.fields)].drop_duplicates()
    records = records.reset_index(drop=True)
    forwards, backwards = (
        model.score(a, b) >= threshold for a, b in ((left, right), (right, left))
    )
    return Constraints(
        reflexivity=violation_rate(model.score(records, records) < threshold),
        symmetry=violation_rate(forwards != backwards),
        transitivity=among_pairs.transitivity,
    )
