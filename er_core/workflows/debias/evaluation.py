"""Measuring a model on labelled pairs that it was not trained on."""

import logging
from dataclasses import replace

import pandas as pd

from er_core.debiasing.completion import complete_labels
from er_core.debiasing.grouping import with_groups
from er_core.debiasing.rounds import CONTEXT, PAIR_ONLY
from er_core.fairness import audit
from er_core.fairness.constraints import constraint_violations, violation_rate
from er_core.fairness.figures import Constraints
from er_core.job import Job
from er_core.matching import Model
from er_core.matching.interface import Floats
from er_core.matching.model import validated
from er_core.records import PAIR, Examples, Tables
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

_MAX_PROBES = 1000


def score_heads(pair_only: BoundModel, labels: pd.DataFrame) -> pd.DataFrame:
    """Score pairs with each of the model's heads, adding `head`, `score` and `match`."""
    scored = []
    for head in [PAIR_ONLY, CONTEXT] if pair_only.model.has_context else [PAIR_ONLY]:
        bound = replace(pair_only, uses_context=head == CONTEXT)
        scores = bound.score(labels)
        scored.append(labels.assign(head=head, score=scores, match=scores >= bound.threshold))
    return pd.concat(scored, ignore_index=True)


def fairness_before_speed(job: Job, tables: Tables, model: Model, valid: Examples) -> Model:
    """The model, or its slower self if this one misses β and that one comes nearer."""
    if job.sensitive is None or (slower := model.matcher.without_shortcuts()) is model.matcher:
        return model
    pairs = with_groups(job, tables, valid.pairs)

    def norm_bias(scores: Floats) -> float:
        support = job.debias.min_support
        found = audit(pairs.assign(score=scores), min_support=support, resamples=1)
        return found.norm_bias or 0.0

    if (quick := norm_bias(model.validation[PAIR_ONLY])) <= job.debias.beta:
        return model
    if norm_bias(replace(model, matcher=slower).score_pairs(tables, pairs)) >= quick:
        return model
    log.info("The sieve widens a gap that is over β, so the model goes without it")
    return validated(job, tables, slower, valid)


def probe_constraints(bound: BoundModel, scored: pd.DataFrame) -> Constraints:
    """Ask the pair-only head about the pairs that its own decisions imply."""
    decided = scored.loc[scored["head"] == PAIR_ONLY, [*PAIR, "match"]]
    closure = complete_labels(decided.assign(label=decided["match"]), bound.job.pairing).pairs
    implied = closure.loc[closure["implied"], PAIR]
    implied = implied.assign(match=bound.matches(implied))
    among_pairs = constraint_violations(pd.concat([decided, implied]))

    forwards = decided[PAIR].sample(min(len(decided), _MAX_PROBES), random_state=0)
    backwards = forwards.set_axis(PAIR[::-1], axis=1)
    keys = pd.concat([forwards[column] for column in PAIR]).unique()
    return Constraints(
        reflexivity=violation_rate(~bound.matches(pd.DataFrame(dict.fromkeys(PAIR, keys)))),
        symmetry=violation_rate(bound.matches(forwards) != bound.matches(backwards)),
        transitivity=among_pairs.transitivity,
    )
