"""Weighted rates and their intervals, the draws that they rest on, and comparing entities."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest
from sklearn.metrics import precision_score, recall_score, roc_auc_score

from er_core.debiasing.answers import drawn_weights, with_answers
from er_core.debiasing.drawing import Frame
from er_core.fairness import audit, compare_f1, wording
from er_core.fairness.entities import clear_fall, estimate_entities
from er_core.fairness.report import Support
from er_core.records import PAIR, Dataset
from tests.made_up import NO_ANSWERS, true_rates
from tests.tables import tables_of
from tests.unit.test_audit import random_scores, separated


def sample(right=0, false=0, missed=0, group="a", start=0):
    kinds = [(1, True)] * right + [(0, True)] * false + [(1, False)] * missed
    pairs = pd.DataFrame(kinds, columns=["label", "together"])
    pairs = pairs.assign(left_group=group, right_group=group, weight=1.0, held_out=True)
    return pairs.assign(entity=start + np.arange(len(pairs)))


def estimate(*samples):
    pairs = pd.concat(samples, ignore_index=True)
    return estimate_entities(pairs, basis="pair_labels", min_support=10, min_rate_ratio=0.8)


@pytest.mark.parametrize(("right", "false"), [(3, 0), (0, 12), (40, 5), (997, 3)])
def test_equal_weights_give_the_exact_binomial_interval(right, false):
    exact = binomtest(right, right + false).proportion_ci()
    assert estimate(sample(right, false)).precision_ci == pytest.approx(tuple(exact))


def test_a_figure_from_three_matches_is_not_shown_as_one():
    figures = estimate(sample(3))
    assert figures.too_few == ("precision", "recall", "f1")
    assert (wording.figure(figures, "f1"), wording.interval(figures, "f1")) == (
        "too few to tell",
        "45.2–100.0",
    )
    assert wording.interval(estimate(sample(100_000)), "precision") == "99.9–100.0"


def test_scores_without_an_error_still_give_intervals_with_width():
    scores = separated({"a": 50.0, "b": 50.0}, 40)
    result = audit(scores.assign(match=scores["score"] > 0))
    assert (result.auc, result.f1, result.norm_bias) == (1, 1, 0)
    for figures in (result, *result.groups.values()):
        for name in (key for key in figures if key.endswith("_ci")):
            assert figures[name][0] <= figures[name[:-3]] <= figures[name][1], name
            assert figures[name][1] - figures[name][0] > 0.01, name


def test_an_entitys_pairs_count_once():
    """Twenty entities, each wholly found or wholly missed, are no surer for having 45 pairs."""
    rows = [
        (f"left:{entity}-{a}", f"left:{entity}-{b}", 1, 0.9 if entity % 4 else 0.1)
        for entity in range(20)
        for a, b in combinations(range(10), 2)
    ]
    rows += [(f"left:x{n}", f"left:y{n}", 0, 0.3) for n in range(900)]
    scores = pd.DataFrame(rows, columns=[*PAIR, "label", "score"]).eval("match = score > 0.5")
    result, apart = audit(scores), audit(scores.drop(columns=PAIR))
    assert result.recall_ci == pytest.approx(tuple(binomtest(15, 20).proportion_ci()))
    assert np.ptp(result.auc_ci) > 5 * np.ptp(apart.auc_ci)


@pytest.mark.parametrize("seed", range(3))
def test_a_weight_counts_as_so_many_copies(seed):
    scores = random_scores(seed)
    weights = np.random.default_rng(seed).integers(1, 9, len(scores))
    result = audit(scores, min_support=0, weights=weights.astype(float))
    copies = audit(scores.loc[scores.index.repeat(weights)], min_support=0)
    assert result.norm_bias == pytest.approx(copies.norm_bias)
    for name, group in result.groups.items():
        assert group.subauc == pytest.approx(copies.groups[name].subauc)
    label, match = scores["label"], scores["match"]
    assert result.auc == pytest.approx(roc_auc_score(label, scores["score"], sample_weight=weights))
    assert result.recall == pytest.approx(recall_score(label, match, sample_weight=weights))
    assert result.precision == pytest.approx(precision_score(label, match, sample_weight=weights))
    compared = compare_f1(labels=label, candidate=match, incumbent=label, weights=weights)
    assert compared.candidate == pytest.approx(copies.f1)


def test_only_a_clear_gap_from_a_well_measured_best_group_counts():
    gaps = estimate(sample(200), sample(0, 0, 50, "b", 200)).rate_gaps
    assert [(gap.group, gap.rate, gap.best_group) for gap in gaps] == [("b", "recall", "a")]
    assert not estimate(sample(200), sample(8, 0, 4, "b", 200)).rate_gaps
    assert not estimate(sample(2), sample(100, 0, 100, "b", 200)).rate_gaps


def test_a_group_that_falls_is_found_though_the_whole_improves():
    def model(missed_in_a, missed_in_b):
        parts = (
            sample(1000 - missed_in_a, 0, missed_in_a),
            sample(60 - missed_in_b, 0, missed_in_b, "b", 1000),
        )
        return pd.concat(parts, ignore_index=True)

    def fall(candidate):
        return clear_fall(candidate, model(100, 0), min_support=10, seed=0)

    assert fall(model(150, 0)).group is None
    assert fall(model(0, 20)).group == "b"
    assert fall(model(0, 20)).f1.candidate == pytest.approx(0.8)
    assert not any(map(fall, (model(100, 0), model(100, 2), model(106, 0), model(0, 0))))


class World:
    """Entities of one to six records, found with mistakes. Every true pair is a candidate."""

    def __init__(self, entities):
        rng = np.random.default_rng(0)
        self.truth = np.repeat(np.arange(entities), rng.integers(1, 7, entities))
        size, luck = len(self.truth), rng.random(len(self.truth))
        found = np.where(luck < 0.05, self.truth + 1, self.truth)
        self.clusters = np.where(luck > 0.95, entities + 1 + np.arange(size), found)
        self.groups = np.where(self.truth % 10, "many", "few").astype(object)
        self.tables = tables_of(pd.DataFrame({"v": "x"}, np.arange(size).astype(str), dtype="str"))
        left, step = np.divmod(np.arange(size * 12), 12)
        pairs = pd.DataFrame({"left": left, "right": left + step + 1}).query(f"right < {size}")
        same = self.truth[pairs["left"]] == self.truth[pairs["right"]]
        scored = pairs.assign(score=rng.normal(2.0 * same), together=False)
        self.frame = Frame.of(self.tables, self.clusters, scored, pairs[:0])

    def draw(self, count, seed):
        progress = [Support(name=n, matches=0, non_matches=0, needed=10) for n in ("many", "few")]
        rows = self.frame.draw(
            count,
            groups=self.groups,
            progress=progress,
            asked=pd.DataFrame({"left": [], "right": []}),
            generator=np.random.default_rng(seed),
        )
        label = self.truth[rows["left"]] == self.truth[rows["right"]]
        answers = self.tables.as_keys(rows).assign(label=label.astype(int), split="valid")
        none = NO_ANSWERS[[*PAIR, "label"]]
        return rows.assign(
            label=label,
            together=self.clusters[rows["left"]] == self.clusters[rows["right"]],
            weight=drawn_weights(
                with_answers(Dataset(self.tables, none, none, none), answers), answers
            ),
            entity=np.arange(len(rows)),
            held_out=True,
        )


def test_when_every_pair_is_drawn_their_chances_add_up_to_one():
    world = World(8)
    drawn = world.draw(10_000, 0)
    assert len(drawn) == world.frame.blocks["size"].sum()
    assert (1 / drawn["one_in"]).sum() == pytest.approx(1, abs=0.01)
    assert drawn["weight"].max() < 1.5


@pytest.mark.parametrize("entities", [60, 800])
def test_weighted_draws_estimate_the_truth(entities):
    world = World(entities)
    draws = [world.draw(200, seed) for seed in range(20)]
    estimates, close = list(map(estimate, draws)), estimate(world.draw(8000, 0))
    for rate, true in true_rates(pd.Series(world.clusters), pd.Series(world.truth)).items():
        assert close[rate] == pytest.approx(true, abs=0.015)
        ends = np.array([figures[f"{rate}_ci"] for figures in estimates])
        assert ((ends[:, 0] <= true) & (true <= ends[:, 1])).mean() >= 0.9
    assert (world.groups[pd.concat(draws)["left"]] == "few").mean() > 0.2
