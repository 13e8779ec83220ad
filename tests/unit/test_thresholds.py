import numpy as np
import pytest

from er_core.errors import UserError
from er_core.job import PrecisionTarget
from er_core.matching.cascade.transformer.band import WIDEST, Band
from er_core.matching.thresholds import Calibration, choose_threshold, f1_at, probability


def tied_scores(seed):
    rng = np.random.default_rng(seed)
    scores = rng.integers(1, 20, 60) / 20
    return scores, (rng.random(60) < scores).astype(int)


@pytest.mark.parametrize("seed", range(25))
def test_auto_is_within_one_match_of_the_best_cut(seed):
    scores, labels = tied_scores(seed)
    best = max(f1_at(scores, labels, cut) for cut in scores)
    assert (
        f1_at(scores, labels, choose_threshold("auto", scores, labels)) >= best - 1 / labels.sum()
    )


@pytest.mark.parametrize("seed", range(25))
def test_a_precision_target_finds_all_the_matches_that_it_can(seed):
    scores, labels = tied_scores(seed)
    allowed = [labels[scores >= c].sum() for c in scores if labels[scores >= c].mean() >= 0.7]
    found = labels[scores >= choose_threshold(PrecisionTarget(precision=0.7), scores, labels)]
    assert (found.mean() >= 0.7, found.sum()) == (True, max(allowed))


def test_a_precision_out_of_reach_is_refused():
    with pytest.raises(UserError, match=r"the most is 0\.500"):
        choose_threshold(PrecisionTarget(precision=0.9), np.array([0.9, 0.1]), np.array([0, 1]))


def test_extreme_logits_do_not_tie():
    assert (np.diff(probability(np.linspace(-500, 500, 2001))) > 0).all()


def test_calibration_undoes_overconfidence():
    rng = np.random.default_rng(0)
    truth = rng.normal(0, 2, 20_000)
    fitted = Calibration.fit(3 * truth + 3, (rng.random(len(truth)) < probability(truth)) * 1)
    assert (fitted.slope, fitted.shift) == pytest.approx((1 / 3, -1), abs=0.05)


def test_the_band_is_empty_without_a_gain_and_widens_for_a_group_that_needs_it():
    rng = np.random.default_rng(0)
    logits = rng.normal(-2, 5, 4000)
    labels = (rng.random(4000) < probability(logits)).astype(int)
    everyone = labels == 1
    assert Band.choose(logits, rng.normal(0, 3, 4000), labels, [everyone]).width == 0

    # The transformer knows the answer near the threshold, and for one match far under it.
    opinions = np.where(np.abs(logits) < 1, 12.0 * labels - 6, logits)
    logits[0], opinions[0], labels[0] = -3.5, 6, 1
    narrow = Band.choose(logits, opinions, labels, [labels == 1])
    wide = Band.choose(logits, opinions, labels, [labels == 1, np.arange(4000) == 0])
    assert 0 < narrow.width < 3 < wide.width <= WIDEST


def overconfident_near_the_threshold(seed):
    """Logits that any blend improves, their labels, and noise."""
    rng = np.random.default_rng(seed)
    logits = rng.normal(-2, 6, 2000)
    truth = np.where(np.abs(logits) < 4, logits / 4, logits)
    return logits, (rng.random(2000) < probability(truth)).astype(int), rng.normal(size=2000)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("echo", "spread"), [(0, 0), (0, 0.01), (0, 1), (-0.3, 0.3), (0.3, 0.3)])
def test_a_transformer_that_knows_nothing_new_gets_no_band(seed, echo, spread):
    logits, labels, noise = overconfident_near_the_threshold(seed)
    assert Band.choose(logits, echo * logits + spread * noise, labels, [labels == 1]).width == 0


@pytest.mark.parametrize("seed", range(3))
def test_a_transformer_that_knows_a_little_gets_a_band(seed):
    logits, labels, noise = overconfident_near_the_threshold(seed)
    assert Band.choose(logits, 0.5 * labels + noise, labels, [labels == 1]).width > 0


def test_infinite_logits_are_certainty():
    assert probability(np.array([-np.inf, np.inf])).tolist() == [0, 1]
