"""The loop's rules, on made-up rounds."""

from dataclasses import replace

import pandas as pd
import pytest

from er_core.debiasing.rounds import best_round, members_of, next_groups, summarize, why_not_kept
from er_core.fairness import POOL, Round, audit
from er_core.fairness.constraints import constraint_violations
from er_core.fairness.figures import RateGap
from er_core.job import Job
from tests.tables import by_key

JOB = Job(name="job", left="records.csv", id="id", labels="labels.csv")
PAIRS = pd.DataFrame({"left_id": "a", "right_id": ["b", "c"], "score": [1, 0], "label": [1, 0]})
AUDIT = audit(PAIRS.assign(left_group="any", right_group="any"), min_support=1, resamples=10)
CONSTRAINTS = constraint_violations(by_key([("a", "b", 1), ("a", "c", 0)], "match"))


def head(verdict="not_met", lagging=(), **subaucs):
    gap = {"rate": "recall", "value": 0.1, "best_group": "any", "best_value": 1.0}
    return replace(
        AUDIT,
        verdict=verdict,
        norm_bias=1 - min(subaucs.values()) / max(subaucs.values()),
        worst_group=min(subaucs, key=subaucs.get),
        rate_gaps=tuple(RateGap(group=name, **gap) for name in lagging),
        groups={name: replace(AUDIT.groups["any"], subauc=x) for name, x in subaucs.items()},
    )


def entry(audit, index=0, augmented=(), kept=True):
    heads = {"pair_only": audit}
    trained = {"model_digest": "", "examples": 2, "constraints": CONSTRAINTS, "seconds": 0}
    facts = {"round": index, "augmented": tuple(augmented), "kept": kept, "not_kept": ""}
    return Round(**vars(summarize(heads, JOB)), **trained, **facts, valid=heads, test={})


@pytest.mark.parametrize(
    ("after", "f1_fell", "reason"),
    [
        (head(a=0.99, b=0.93), False, ""),
        (head("met", a=0.90, b=0.90), False, "levels down"),
        (head(a=0.99, b=0.89), False, "worst group no better"),
        (head(a=1.00, b=0.901), False, "NormBias no lower"),
        (head("met", a=0.99, b=0.98), True, "F1 clearly under round 0"),
    ],
)
def test_which_round_replaces_the_best(after, f1_fell, reason):
    assert why_not_kept(entry(after), entry(head(a=0.99, b=0.90)), f1_fell=f1_fell) == reason


def test_the_worse_head_decides():
    heads = {"pair_only": head("met", a=0.90, b=0.89), "context": head(a=0.99, b=0.95)}
    summary = summarize(heads, JOB)
    assert (summary.head, summary.verdict) == ("context", "not_met")
    assert (summary.worst_subauc, summary.lowest_subauc) == (0.95, 0.89)


def test_the_branch_takes_the_weakest_groups_once_each():
    audit = head(a=0.99, b=0.90, c=0.95)
    rounds = [entry(audit)]
    assert next_groups(rounds, count=2, max_rounds=5) == ["b", "c"]
    assert next_groups(rounds, count=2, max_rounds=0) == []
    rounds.append(entry(audit, 1, ["b", "c"], kept=False))
    assert next_groups(rounds, count=2, max_rounds=5) == ["a"]
    rounds.append(entry(audit, 2, ["a"], kept=False))
    assert next_groups(rounds, count=2, max_rounds=5) == []
    assert best_round(rounds).round == 0


@pytest.mark.parametrize("verdict", ["met", "not_measurable", "not_requested"])
def test_only_an_unmet_constraint_goes_on(verdict):
    assert next_groups([entry(head(verdict, a=0.99, b=0.98))], count=1, max_rounds=5) == []


def test_a_round_that_meets_beta_by_levelling_down_does_not_end_the_loop():
    rounds = [entry(head(a=0.99, b=0.9)), entry(head("met", a=0.89, b=0.89), 1, ["b"], kept=False)]
    assert next_groups(rounds, count=1, max_rounds=5) == ["a"]


def test_a_gap_at_the_threshold_comes_first():
    rounds = [entry(head(lagging=["a"], a=0.99, b=0.985))]
    assert next_groups(rounds, count=1, max_rounds=5) == ["a"]


def test_the_pool_stands_for_the_groups_not_judged():
    assert members_of(POOL, head(a=0.9, b=0.8), ["a", "b", "x", "y"]) == ["x", "y"]


def test_a_model_trained_without_labels_is_not_judged_on_a_few_answers():
    unlabelled = JOB.model_copy(update={"labels": None})
    for heads in ({}, {"pair_only": head("not_requested", a=0.9)}):
        summary = summarize(heads, unlabelled)
        assert summary.verdict == "not_measurable"
        assert "er label" in summary.reasons[0]
