from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from er_core.blocking.candidates import candidate_rows
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model, train_model
from er_core.matching import model as model_module
from er_core.matching.cascade.sieve import first_pass
from er_core.matching.cascade.sieve import stage as sieve_module
from er_core.matching.cascade.sieve.sketches import Sketches
from er_core.matching.model import validated
from er_core.matching.thresholds import probability
from er_core.records import Examples
from er_core.workflows.debias.evaluation import fairness_before_speed
from er_core.workflows.inputs.loading import load_dataset, load_tables

TREES = ["matcher.transformer=never", "matcher.context=false", "labels=entities.csv"]


def fit(path, *settings):
    data = load_dataset(job := load_job(path, [*TREES, *settings]))
    examples = (Examples.of(data.tables, pairs) for pairs in (data.train, data.valid))
    return train_model(job, data.tables, *examples), data.tables


@pytest.fixture(scope="module", params=[True, False], ids=["one table", "two tables"])
def job_file(request, tmp_path_factory):
    return write_demo_job(tmp_path_factory.mktemp("people"), entities=1200, dedupe=request.param)


@pytest.fixture(scope="module")
def trained(job_file):
    model, tables = fit(job_file, "matcher.sieve=always")
    pairs = candidate_rows(tables, 10)
    return model, tables, (pairs["left"].to_numpy(), pairs["right"].to_numpy())


def test_it_settles_most_pairs_and_turns_almost_none(trained):
    model, tables, rows = trained
    plain = replace(model, matcher=replace(model.matcher, sieve=None))
    sieved, screened = (m.logits(tables, *rows, None) for m in (model, plain))
    assert 0.5 < (sieved != screened).mean() < 1
    assert ((sieved > 0) != (screened > 0)).sum() <= 0.005 * (screened > 0).sum()


@pytest.mark.parametrize("corrected", [True, False], ids=["today's", "release 0.1.0's"])
def test_sure_matches_do_not_tie(trained, corrected):
    model, tables, _ = trained
    sieve = model.matcher.sieve if corrected else replace(model.matcher.sieve, correction=None)
    model = replace(model, matcher=replace(model.matcher, sieve=sieve))
    lexicon, records = (
        model.matcher.lexicon,
        tables.for_matcher(model.fields, tables.rows_of("left")),
    )
    records = records[~lexicon.record_text(records).to_pandas().duplicated().to_numpy()]
    sketches = Sketches.of(lexicon.folded(records), lexicon)
    trees = sieve.logits(sketches.compare(*(np.arange(len(records)),) * 2))
    sure = records[trees > sieve.high]
    assert len(set(trees)) < 0.7 * len(records)
    assert len(set(model.score(sure, sure))) > 0.98 * len(sure)


def test_the_correction_brings_sure_matches_nearer_to_the_screen_and_keeps_them_sure(trained):
    model, tables, rows = trained
    sieve = model.matcher.sieve
    corrected, coarse, screened = (
        replace(model, matcher=replace(model.matcher, sieve=s)).logits(tables, *rows, None)
        for s in (sieve, replace(sieve, correction=None), None)
    )
    changed = corrected != coarse
    assert corrected[changed].min() > sieve.high
    assert (corrected - screened)[changed].std() < (coarse - screened)[changed].std()


def test_it_turns_as_few_among_people_whose_words_it_never_saw(trained, tmp_path):
    model, tables, _ = trained
    dedupe = len(tables.sources.names) == 1
    others = load_job(write_demo_job(tmp_path, entities=2000, seed=7, dedupe=dedupe))
    pairs = candidate_rows(tables := load_tables(others), 5)
    plain = replace(model, matcher=replace(model.matcher, sieve=None))
    rows = pairs["left"].to_numpy(), pairs["right"].to_numpy()
    sieved, screened = (m.logits(tables, *rows, None) > 0 for m in (model, plain))
    assert (sieved & ~screened).sum() <= 0.005 * screened.sum()


def test_a_score_depends_on_the_two_records_alone(trained, monkeypatch, tmp_path):
    model, tables, rows = trained
    expected = model.logits(tables, *rows, None).tolist()
    left, right = (tables.records.take(side) for side in rows)
    assert model.logits(tables, *rows[::-1], None).tolist() == expected
    scores = probability(np.array(expected)).tolist()
    assert model.score(right, left).tolist() == scores
    assert [model.score(left[n : n + 1], right[n : n + 1])[0] for n in range(20)] == scores[:20]
    model.save(tmp_path)
    monkeypatch.setattr(model_module, "_CHUNK_CHARACTERS", 100_000)
    assert load_model(tmp_path).logits(tables, *rows, None).tolist() == expected


@pytest.mark.parametrize("memory", [2**28, 200_000], ids=["all sketches kept", "few kept"])
def test_sieving_the_tables_first_changes_no_score(trained, monkeypatch, memory):
    model, tables, rows = trained
    monkeypatch.setattr(first_pass, "_BYTES", memory)
    settle = model.matcher.first_pass(tables)
    for left, right in ((rows[0][:999], rows[1][:999]), rows, (rows[0][:0], rows[1][:0])):
        expected, logits = model.score_rows(tables, left, right, None), settle((left, right))
        assert np.isnan(logits).sum() <= len(logits) / 2
        assert model.score_rest(tables, left, right, logits).tolist() == expected.tolist()


def test_a_record_matches_itself_and_an_empty_one_nothing(trained):
    model, tables, _ = trained
    records, empty = tables.records[:200], pd.DataFrame(index=range(200))
    assert (model.score(records, records) >= model.threshold(context=False)).all()
    assert max(model.score(empty, empty).max(), model.score(records, empty).max()) < 0.001


def test_few_labels_give_no_sieve_and_a_strict_threshold_is_left_to_the_screen(job_file):
    assert fit(job_file)[0].matcher.sieve is None
    strict = fit(job_file, "matcher.sieve=always", "threshold=0.999")[0].matcher.sieve
    assert strict.is_unsure(np.array([0, np.log(999)])).all()


@pytest.mark.parametrize(("beta", "kept"), [(1, True), (0, False)])
def test_a_sieve_that_widens_a_gap_over_beta_is_dropped(job_file, trained, beta, kept):
    model, tables, _ = trained
    job = load_job(job_file, [*TREES, f"debias.beta={beta}"])
    valid = Examples.of(tables, load_dataset(job).valid)
    hasty = replace(model.matcher, sieve=replace(model.matcher.sieve, low=0, high=0))
    chosen = fairness_before_speed(job, tables, validated(job, tables, hasty, valid), valid)
    assert (chosen.matcher.sieve is not None) == kept
    assert chosen.validation["pair_only"].tolist() == chosen.score(valid.left, valid.right).tolist()


def test_sketches_tell_equal_values_from_empty_and_other_ones(trained):
    lexicon = replace(trained[0].matcher.lexicon, fields=("v",), types=("short",))
    values = pd.DataFrame({"v": ["Åsa-Li", "asa li", "", "li asa"]}, ["left"] * 4, dtype="str")
    sketches = Sketches.of(lexicon.folded(values), lexicon)
    same, equal, empty, moved = sketches.compare(np.zeros(4, int), np.arange(4))
    assert equal.tolist() == same.tolist()
    assert np.isnan(empty).all()
    bigrams, places, _ = moved[3:6]
    assert (bigrams, moved[-1] < 0 < same[-1]) == (1, True)
    assert places < 0.5


@pytest.mark.parametrize("seed", range(10))
def test_the_bound_is_the_highest_that_costs_no_group_more_than_its_share(seed):
    rng = np.random.default_rng(seed)
    matches, small = rng.random(4000) < 0.6, rng.random(4000) < 0.05
    own = np.round(rng.normal(np.where(matches, 2 - 3 * small, -2)), 1)

    def fair(bound):
        lost, share = matches & (own < bound), sieve_module._TURNED_SHARE
        expected = share * (matches & small).sum()
        in_group = (lost & small).sum() <= np.ceil(expected + 3 * expected**0.5)
        return in_group and lost.sum() <= share * matches.sum()

    best = max(filter(fair, np.unique(own)))
    assert sieve_module._safe_bound(own, matches, matches, [small]) == best
