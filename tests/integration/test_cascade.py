import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model, model_digest, train_model
from er_core.matching import model as model_module
from er_core.matching.cascade.features.selection import MAX_FIELDS, informative_fields
from er_core.matching.explaining import explain
from er_core.matching.interface import Matcher
from er_core.matching.thresholds import f1_at
from er_core.records import Examples
from er_core.workflows import artifacts
from er_core.workflows.inputs.current import Inputs
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.resolve import frozen
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.scoring import score_pairs
from tests.tables import tables_of


def fit(job, dataset):
    train, valid = (Examples.of(dataset.tables, pairs) for pairs in (dataset.train, dataset.valid))
    return train_model(job, dataset.tables, train, valid)


def f1_on_test(model, dataset, context=None):
    scores = model.score_pairs(dataset.tables, dataset.test, context=context)
    return f1_at(scores, dataset.test["label"], model.threshold(context=context is not None))


def rewritten(dataset, change):
    fields = list(dataset.tables.fields)
    left, right = (change(dataset.tables.of_source(side)[fields]) for side in ("left", "right"))
    return replace(dataset, tables=tables_of(left, right))


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    path = write_demo_job(tmp_path_factory.mktemp("people"), entities=1500)
    return load_job(path, ["matcher.transformer=never", "matcher.context=true"])


@pytest.fixture(scope="module")
def dataset(job):
    return load_dataset(job)


@pytest.fixture(scope="module")
def model(job, dataset):
    return fit(job, dataset)


@pytest.mark.parametrize("written", [True, False])
def test_a_shard_has_the_context_of_the_whole_tables(
    job, dataset, model, written, tmp_path, monkeypatch
):
    job = job.model_copy(update={"stream": job.stream.model_copy(update={"context": True})})
    whole, run = BoundModel.to_tables(model, job, dataset.tables), f"memory://{tmp_path.name}"
    pairs = dataset.tables.as_rows(dataset.test[:200])[["left", "right"]]
    expected = whole.score_rows(pairs)
    if not written:  # As with a user's matcher.
        monkeypatch.setattr(type(model.matcher), "write_context", Matcher.write_context)
    frozen.freeze(run, Inputs(job, "", dataset.tables, {}, {}), whole)
    if written:
        monkeypatch.delattr(frozen, "map_tables")
    with frozen.shard_scorer(
        run, BoundModel.to_spellings(model, job, whole.model.spellings)
    ) as score:
        pd.testing.assert_frame_equal(score(pairs), expected)
    artifacts.remove(run)


def test_it_matches_well_and_better_with_context(model, dataset):
    assert (
        0.8 < f1_on_test(model, dataset) < f1_on_test(model, dataset, model.context(dataset.tables))
    )


def test_a_score_depends_on_neither_batch_mates_nor_sides(model, dataset, monkeypatch):
    left, right = dataset.tables.take(dataset.test)
    scores = model.score(left, right)
    assert [model.score(left[n : n + 1], right[n : n + 1])[0] for n in range(20)] == [*scores[:20]]
    assert model.score(right, left).tolist() == scores.tolist()
    monkeypatch.setattr(model_module, "_CHUNK_CHARACTERS", 30_000)
    assert model.score_pairs(dataset.tables, dataset.test).tolist() == scores.tolist()


def test_context_ignores_ids_row_order_and_the_other_pairs(model, dataset):
    tables, pairs = dataset.tables, dataset.test
    scores = model.score_pairs(tables, pairs, context=model.context(tables))
    shuffled = rewritten(dataset, lambda t: t.sample(frac=1, random_state=0, ignore_index=True))
    alone = model.score(*tables.take(pairs[:40]), context=model.context(shuffled.tables))
    assert alone.tolist() == scores[:40].tolist()


def test_context_stays_precise_when_partners_are_missing(job, model, dataset):
    pairs = pd.concat([dataset.valid, dataset.test])
    gone = pairs["right_key"][pairs["label"] == 1][::2]
    tables = dataset.tables.with_records(dataset.tables.records.drop(gone.unique()))
    pairs = pairs[~pairs["right_key"].isin(gone)]
    pair_only, with_context = (
        score_pairs(BoundModel.to_tables(model, job, tables, context=context), pairs)
        .query("match == 1")["label"]
        .mean()
        for context in (False, True)
    )
    assert with_context >= pair_only


def test_a_record_matches_itself_and_an_empty_one_nothing(model, dataset):
    records, threshold = dataset.tables.records[:200], model.threshold(context=False)
    assert (model.score(records, records) >= threshold).all()
    empty = pd.DataFrame(index=range(200))
    assert model.score(empty, empty).max() < 0.001
    assert model.score(records, empty, context=model.context(dataset.tables)).max() < 0.01
    assert model.score(records[:0], records[:0]).shape == (0,)


def test_other_spellings_of_dates_and_headers_give_the_same_scores(model, dataset):
    def respell(table):
        born = table["born"].str.replace(r"^(\d{4})-(\d\d)-(\d\d)$", r"\3/\2/\1", regex=True)
        return table.assign(born=born).map(str.upper).rename(columns=str.upper)

    plain = rewritten(
        dataset, lambda table: table.map(lambda v: v.encode("ascii", "ignore").decode())
    )
    other = rewritten(plain, respell).tables
    expected = model.score_pairs(plain.tables, dataset.test)
    assert model.reading(other).score_pairs(other, dataset.test).tolist() == expected.tolist()
    saved = json.loads(json.dumps(model.reading(other).spellings))
    saved["left"]["unknown"] = saved["left"]["born"]
    restored = model.with_spellings(saved).with_spellings({})
    assert restored.spellings == model.reading(other).spellings != model.spellings
    assert restored.score_pairs(other, dataset.test).tolist() == expected.tolist()


def test_of_very_many_fields_the_telling_ones_are_compared(dataset):
    rng = np.random.default_rng(0)

    def widen(table):
        noise = rng.integers(10**6, size=(len(table), 100)).astype(str)
        return pd.DataFrame(noise, table.index, dtype="str").add_prefix("c").join(table)

    wide = rewritten(dataset, widen)
    kept = informative_fields(Examples.of(wide.tables, wide.train), wide.tables.fields)
    assert len(kept) == MAX_FIELDS
    assert set(dataset.tables.fields) <= set(kept)


def _misplace(table):
    moved = np.arange(len(table)) % 2 == 0
    table = table.copy()
    table.loc[moved, ["given_name", "town"]] = table.loc[moved, ["town", "given_name"]].to_numpy()
    return table


def _script(first):
    letters = {ord("a") + n: ord(first) + n for n in range(26)}
    return lambda table: table.map(lambda value: value.lower().translate(letters))


@pytest.mark.parametrize(
    "change",
    [_misplace, lambda t: t.agg(" ".join, axis=1).to_frame("text"), _script("क"), _script("一")],
    ids=["misplaced", "one field", "devanagari", "han"],
)
def test_defaults_hold_on_harder_data(job, dataset, model, change):
    job = job.model_copy(update={"matcher": job.matcher.model_copy(update={"context": False})})
    harder = rewritten(dataset, change)
    assert f1_on_test(fit(job, harder), harder) > f1_on_test(model, dataset) - 0.06


@pytest.mark.parametrize(("labels", "least"), [(150, 0.7), (8, 0.3)])
def test_few_labels_are_enough(job, dataset, labels, least):
    def some(pairs, count):
        return pairs.groupby("label").head(count // 2)

    few = replace(dataset, train=some(dataset.train, labels), valid=some(dataset.valid, 50))
    assert f1_on_test(fit(job, few), dataset) > least


def test_the_field_that_differs_pushes_down(model, dataset):
    records = dataset.tables.for_matcher(model.fields)
    pair = records[(records != "").all(axis=1)].iloc[[0, 0]].set_axis(["left", "right"])
    pair.loc["right", "given_name"] = "Xzqwv"
    effects = explain(model, pair, records[-50:]).set_index("field")["effect"]
    assert effects.idxmin() == "given_name"
    assert effects.min() < 0 < effects.max()


def test_agreement_never_counts_against_a_match(model, dataset):
    tables = dataset.tables
    strangers = tables.for_matcher(model.fields, tables.rows_of("right")[:50])
    pairs = list(zip(*tables.positions(dataset.test), strict=True))[:30]
    found = pd.concat(explain(model, tables.for_matcher(model.fields, p), strangers) for p in pairs)
    same = found[(found["left"] == found["right"]) & (found["left"] != "")]
    assert same["effect"].min() >= 0 < same["effect"].median()
    assert same["meaning"].str.startswith("the same").all()
    assert not found.loc[(found["left"] == "") | (found["right"] == ""), "effect"].any()


def test_a_saved_model_is_plain_files_and_scores_the_same(model, dataset, tmp_path):
    model.save(tmp_path)
    assert {p.suffix for p in tmp_path.rglob("*.*")} == {".json", ".safetensors", ".txt"}
    loaded, tables = load_model(tmp_path), dataset.tables
    scores = loaded.score_pairs(tables, dataset.valid, context=loaded.context(tables))
    assert scores.tolist() == model.validation["context"].tolist()
    assert loaded.threshold(context=True, rule="auto") == model.threshold(context=True)
    loaded.save(tmp_path / "again")
    assert model_digest(tmp_path / "again") == model_digest(tmp_path)


def test_a_damaged_or_newer_model_is_refused(model, tmp_path):
    with pytest.raises(UserError, match="not a model folder"):
        load_model(tmp_path)
    model.save(tmp_path)
    (tmp_path / "matcher/linear.safetensors").write_bytes(b"cut")
    with pytest.raises(UserError, match="damaged"):
        load_model(tmp_path)
    (tmp_path / "model.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(UserError, match="format 99; upgrade"):
        load_model(tmp_path)
