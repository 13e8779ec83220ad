"""Training on large tables reads a part of them. Here a few thousand records count as large."""

import numpy as np
import pandas as pd
import pytest

from er_core.blocking.candidates import candidates
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import model_digest
from er_core.records import PAIR, pair_names
from er_core.resolving import excerpt, study
from er_core.resolving.excerpt import Excerpt
from er_core.workflows.debias import steps
from er_core.workflows.inputs.loading import load_dataset
from tests.made_up import NO_ANSWERS, Case, people, retyped

PEOPLE = people(1500)


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    for name in ("_MOST_SEARCHED_WHOLE", "_MOST_KEPT_WHOLE", "_COUNTED", "_COUNTED_BESIDE_LABELS"):
        monkeypatch.setattr(excerpt, name, 400)
    monkeypatch.setattr(excerpt, "_NEIGHBOURS", 600)
    monkeypatch.setattr(excerpt, "_NEIGHBOURS_OF_GROUPS", 150)
    monkeypatch.setattr("er_core.drift.baseline.SOURCE_RECORDS", 20)
    monkeypatch.setattr("er_core.drift.baseline._GROUP_RECORDS", 10)
    for module in (excerpt, study):
        monkeypatch.setattr(module, "MOST_STUDIED_WHOLE", 400)
    monkeypatch.setattr(study, "_QUICK_RECORDS", 250)
    monkeypatch.setattr(study, "_ENOUGH_MATCHES", 30)


def test_a_part_teaches_a_model_for_the_whole_in_any_row_order(tmp_path):
    case = Case(crm=PEOPLE + retyped(PEOPLE[:1200]))
    model = case.train()
    assert case.f1(model) > 0.98
    case.tables = case.tables.with_records(case.tables.records[::-1])
    model.save(tmp_path / "one")
    case.train().save(tmp_path / "other")
    assert model_digest(tmp_path / "one") == model_digest(tmp_path / "other")


@pytest.mark.parametrize(("copies", "quick"), [(1200, True), (30, False)])
def test_a_study_grows_where_duplicates_are_rare(copies, quick):
    case = Case(crm=PEOPLE + retyped(PEOPLE[:copies]))
    part = Excerpt.of(case.job, case.tables, NO_ANSWERS)
    assert (len(study.learn_quickly(case.job, part, NO_ANSWERS).tables) < 270) == quick


def test_a_short_list_has_its_matches_in_the_excerpt():
    case = Case(crm=PEOPLE, watched=retyped(PEOPLE[:6]))
    part = Excerpt.of(case.job, case.tables, NO_ANSWERS)
    studied = part.tables.keys[part.neighbourhoods(NO_ANSWERS)]
    assert len(part.tables) < len(case.tables)
    assert {f"{source}:{n}" for source in ("crm", "watched") for n in range(6)} <= set(studied)


def test_a_placeholder_is_found_outside_the_excerpt():
    case = Case(crm=PEOPLE)
    outside = case.tables.keys.difference(Excerpt.of(case.job, case.tables, NO_ANSWERS).tables.keys)
    case.tables.records.loc[outside[0], "phone"] = "n/a"
    assert Excerpt.of(case.job, case.tables, NO_ANSWERS).placeholders["phone"] == ["n/a"]


@pytest.mark.parametrize("kind", ["pairs", "entities"])
def test_a_run_with_labels_keeps_their_neighbourhoods_and_no_copy_of_the_tables(tmp_path, kind):
    path = write_demo_job(tmp_path, entities=6000, dedupe=True)
    for split, count in (("train", 120), ("valid", 60), ("test", 10)):
        labels = pd.read_csv(tmp_path / f"{split}.csv", dtype=str)
        if kind == "entities":
            matches = labels[labels["label"] == "1"].head(count // 3).reset_index(names="entity")
            labels = matches.melt("entity", ["left_id", "right_id"], value_name="id")
            labels = labels.assign(entity=split + labels["entity"].astype(str))[["id", "entity"]]
        labels.head(count).to_csv(tmp_path / f"{split}.csv", index=False)
    quick = ["matcher.transformer=never", "debias.resamples=100", "debias.cross_validate_below=0"]
    job = load_job(path, [*quick, "debias.beta=0", "debias.max_rounds=1"])
    run, whole = steps.run_loop(job, str(tmp_path / "artifacts")), load_dataset(job)

    kept = steps.load_snapshot(run)[1].tables
    assert len(kept) < 0.75 * len(whole.tables)
    assert kept.records.equals(whole.tables.records.loc[kept.keys])
    labelled = np.unique(pd.concat([whole.train, whole.valid, whole.test])[PAIR])
    nearest = candidates(whole.tables, job.candidates, around=labelled)
    near = kept.as_keys(steps.load_excerpt(run).near)
    assert set(pair_names(nearest)) <= set(pair_names(near))
    assert steps.read_report(run).entities.f1 > 0.7
