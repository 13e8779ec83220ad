"""The audit against counting by hand."""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import f1_score, roc_auc_score

from er_core.errors import UserError
from er_core.fairness import POOL, UNRECORDED, audit, compare_f1
from er_core.fairness.constraints import constraint_violations
from tests.tables import by_key

COLUMNS = ["left_group", "right_group", "label", "score"]
THESIS_PAIRS = [
    ("Caucasian", "Caucasian", 1),
    ("Asian", "Latino", 0),
    ("African American", "African American", 1),
    ("African American", "Asian", 0),
    ("African American", "Caucasian", 0),
]


def random_scores(seed, size=120):
    generator = np.random.default_rng(seed)
    groups = ["a", "b", "c", "d", ""]
    frame = pd.DataFrame(
        {
            "left_group": generator.choice(groups, size, p=[0.5, 0.2, 0.05, 0.05, 0.2]),
            "right_group": generator.choice(groups, size, p=[0.5, 0.2, 0.05, 0.05, 0.2]),
            "label": generator.random(size) < 0.35,
        }
    )
    frame["score"] = (generator.integers(0, 8, size) + 2 * frame["label"]) / 10
    return frame.assign(match=frame["score"] >= 0.5)


def separated(gaps, size, seed=0):
    """Groups whose matches score `gap` standard deviations above their non-matches."""
    generator = np.random.default_rng(seed)
    group = np.repeat(list(gaps), size)
    label = np.arange(len(group)) % 2
    score = generator.normal(size=len(group)) + (label - 0.5) * pd.Series(group).map(gaps)
    return pd.DataFrame({"left_group": group, "right_group": group, "label": label, "score": score})


def counted(frame, inside):
    def wins(matches, non_matches):
        results = [(a > b) + (a == b) / 2 for a in matches for b in non_matches]
        return sum(results), len(results)

    yes, no, score = frame["label"], ~frame["label"], frame["score"]
    first, second = wins(score[yes & inside], score[no]), wins(score[yes], score[no & inside])
    fractions = {
        "subauc": (first[0] + second[0], first[1] + second[1]),
        "subauc_matches": first,
        "subauc_non_matches": second,
        "recall": ((inside & yes & frame["match"]).sum(), (inside & yes).sum()),
        "precision": ((inside & yes & frame["match"]).sum(), (inside & frame["match"]).sum()),
        "fpr": ((inside & no & frame["match"]).sum(), (inside & no).sum()),
    }
    return {name: top / bottom if bottom else None for name, (top, bottom) in fractions.items()}


@pytest.mark.parametrize(
    ("scores", "expected", "bias"),
    [
        ([0.98, 0.80, 0.77, 0.04, 0.01], [3 / 4, 6 / 7, 1 / 2, 1], 1 / 2),
        ([0.79, 0.12, 0.91, 0.86, 0.07], [3 / 4, 6 / 7, 1, 4 / 5], 1 / 4),
    ],
)
def test_the_thesis_s_example(scores, expected, bias):
    frame = pd.DataFrame(THESIS_PAIRS, columns=COLUMNS[:3]).assign(score=scores)
    result = audit(frame, min_support=0)
    names = ["Asian", "African American", "Latino", "Caucasian"]
    assert [result["groups"][name]["subauc"] for name in names] == pytest.approx(expected)
    assert (result["auc"], result["bias"]) == pytest.approx((5 / 6, bias))
    json.dumps(result, allow_nan=False)


@pytest.mark.parametrize("seed", range(10))
def test_equals_a_count_of_all_comparisons(seed):
    frame = random_scores(seed)
    result = audit(frame, min_support=8, resamples=100)
    inside = {g: (frame["left_group"] == g) | (frame["right_group"] == g) for g in "abcd"}
    inside[UNRECORDED] = (frame["left_group"] == "") & (frame["right_group"] == "")
    inside = {name: rows for name, rows in inside.items() if rows.any()}

    def supported(rows):
        return min((rows & frame["label"]).sum(), (rows & ~frame["label"]).sum()) >= 8

    inside[POOL] = np.any([rows for rows in inside.values() if not supported(rows)], axis=0)
    assert set(result["groups"]) == set(inside)
    for name, rows in inside.items():
        expected = counted(frame, rows)
        assert {key: result["groups"][name][key] for key in expected} == pytest.approx(expected)
        assert result["groups"][name]["judged"] == supported(rows)
    judged = [counted(frame, rows)["subauc"] for rows in inside.values() if supported(rows)]
    assert result["norm_bias"] == pytest.approx(1 - min(judged) / max(judged))
    assert result["auc"] == pytest.approx(roc_auc_score(frame["label"], frame["score"]))
    assert result["f1"] == pytest.approx(f1_score(frame["label"], frame["match"]))


def test_equal_scores_are_no_better_than_chance():
    assert audit(random_scores(0).assign(score=1.0), resamples=100)["auc"] == 0.5


def test_intervals_agree_with_resampling_rows():
    frame = separated({"a": 1.0, "b": 2.0}, 200)
    generator = np.random.default_rng(0)
    draws = [frame.iloc[generator.integers(400, size=400)] for _ in range(400)]
    aucs = [roc_auc_score(draw["label"], draw["score"]) for draw in draws]
    assert audit(frame)["auc_ci"] == pytest.approx(np.quantile(aucs, [0.025, 0.975]), abs=0.01)


@pytest.mark.parametrize("gaps", [dict.fromkeys("abcdefgh", 2.0), {"a": 1.0, "b": 2.0, "c": 2.0}])
def test_the_interval_of_norm_bias_covers_the_truth(gaps):
    truth = audit(separated(gaps, 20_000), resamples=100)["norm_bias"] if len(gaps) == 3 else 0.0
    intervals = [audit(separated(gaps, 100, s), resamples=200)["norm_bias_ci"] for s in range(60)]
    assert np.mean([low <= truth <= high for low, high in intervals]) >= 0.9


def test_chance_grows_as_groups_shrink():
    large, small = (audit(separated(dict.fromkeys("abcd", 1.5), n)) for n in (2000, 40))
    assert small["chance_norm_bias"] > 4 * large["chance_norm_bias"]
    assert large["norm_bias"] <= large["chance_norm_bias_ci"][1]


def test_each_verdict():
    fair, unfair = separated({"a": 3.0, "b": 3.0}, 2000), separated({"a": 3.0, "b": 1.0}, 2000)
    assert [audit(fair)[key] for key in ("verdict", "labels_to_settle")] == ["met", 0]
    assert [audit(unfair)[key] for key in ("verdict", "worst_group")] == ["not_met", "b"]
    assert audit(fair[["score", "label"]])["verdict"] == "not_requested"
    lonely = audit(fair.head(2010))
    assert (lonely["verdict"], lonely["norm_bias"]) == ("not_measurable", None)


def test_an_unsettled_verdict_says_how_many_labels_it_lacks():
    result = audit(separated({"a": 2.0, "b": 2.0}, 100))
    assert result["labels_to_settle"] > 0
    assert "more labelled pairs" in result["reasons"][1]


def test_a_gap_in_recall_fails_though_the_ranking_is_perfect():
    frame = separated({"a": 0.0, "b": 0.0}, 400)
    timid = (frame["left_group"] == "b") & (frame.index % 4 == 1)
    frame["score"] = frame["label"] * np.where(timid, 0.4, 0.9)
    result = audit(frame.assign(match=frame["score"] > 0.5))
    assert (result["norm_bias"], result["verdict"]) == (0, "not_met")
    assert [(gap["group"], gap["rate"]) for gap in result["rate_gaps"]] == [("b", "recall")]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"label": 1}, "both matches and non-matches"),
        ({"label": 2}, "0 or 1"),
        ({"score": np.nan}, "finite"),
        ({"left_group": POOL}, "reserved"),
    ],
)
def test_bad_scores_are_refused(change, message):
    with pytest.raises(UserError, match=message):
        audit(random_scores(0).assign(**change))


def test_too_many_groups_are_refused():
    with pytest.raises(UserError, match="limit is 10,000"):
        audit(separated({str(n): 1.0 for n in range(10_001)}, 1))


def test_the_paired_bootstrap_tells_worse_from_unlucky():
    labels = np.arange(1000) % 4 == 0
    good = labels ^ (np.arange(1000) % 31 == 0)
    unlucky, worse = good & (np.arange(1000) != 4), good & (np.arange(1000) > 60)
    assert not compare_f1(labels=labels, candidate=unlucky, incumbent=good).clearly_worse
    assert not compare_f1(labels=labels, candidate=good, incumbent=worse).clearly_worse
    result = compare_f1(labels=labels, candidate=worse, incumbent=good)
    assert result.clearly_worse
    assert result.difference == pytest.approx(f1_score(labels, worse) - f1_score(labels, good))


def test_constraint_violations():
    rows = ["aa0", "bb1", "ab1", "bc1", "ac0", "xy1", "yx0", "cx0"]
    found = constraint_violations(by_key(rows, "match").astype({"match": int}))
    assert {name: (c["violated"], c["checked"]) for name, c in found.items()} == {
        "reflexivity": (1, 2),
        "symmetry": (1, 1),
        "transitivity": (1, 3),
    }
    # Between two tables, equal ids are different records.
    across = by_key(rows, "match", right="right").astype({"match": int})
    assert constraint_violations(across)["reflexivity"]["rate"] is None
