"""The loop on a group whose records are mostly unlabelled, and written by other conventions."""

from dataclasses import replace

import pandas as pd
import pytest

from er_core.job import load_job
from er_core.local.demo import JOB_SETTINGS
from er_core.local.people import write_demo_job
from er_core.records import PAIR, Examples, pair_names
from er_core.workflows.debias import steps
from er_core.workflows.debias.examples import RunExamples
from er_core.workflows.debias.self_training import SelfTraining

SETTINGS = [
    "matcher.transformer=never",
    "matcher.context=false",
    "debias.resamples=100",
    "debias.cross_validate_below=0",
    "debias.beta=0",
    "debias.max_rounds=1",
    "debias.augment=self_training",
]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The test pairs are left out of the job, so half of the islands have no label."""
    folder = tmp_path_factory.mktemp("islands")
    labels = {"labels": {"train": "train.csv", "valid": "valid.csv"}}
    job = load_job(write_demo_job(folder, entities=900, settings=labels), SETTINGS)
    return steps.run_loop(job, str(folder / "artifacts")), folder


def test_the_guesses_are_new_pairs_of_the_weak_group_and_mostly_right(run):
    url, folder = run
    job, dataset = steps.load_snapshot(url)
    guessed = RunExamples(url, job, dataset.tables).through(1).pairs.query("augmented")
    assert guessed["label"].sum() > 50
    assert not set(pair_names(guessed)) & set(pair_names(pd.concat([dataset.train, dataset.valid])))
    assert {*pd.concat(dataset.tables.take(guessed))["region"]} == {"islands"}

    truth = pd.read_csv(folder / "entities.csv", dtype=str).set_index("id")["entity"]
    left, right = (guessed[column].str.partition(":")[2].map(truth) for column in PAIR)
    assert ((left == right) == guessed["label"]).groupby(guessed["label"]).mean().min() > 0.9


def test_the_weak_group_gains_without_a_new_label(run):
    first, second = steps.read_report(run[0]).rounds
    assert second.augmented == ("islands",)
    assert second.kept
    assert 1 - second.worst_subauc < 0.8 * (1 - first.worst_subauc)


@pytest.mark.parametrize(("right_region", "finds"), [("", True), ("north", False)])
def test_a_group_in_one_source_finds_its_matches_among_records_without_one(
    run, right_region, finds
):
    job, dataset = steps.load_snapshot(run[0])
    records = dataset.tables.records
    region = records["region"].where(dataset.tables.source == "left", right_region)
    tables = replace(dataset.tables, records=records.assign(region=region))
    labelled = Examples.of(tables, dataset.train)
    guessed = SelfTraining(
        job, tables, tables.keys, dataset.valid, dataset.test, dataset.train
    ).mixed_with(labelled.take(labelled.augmented), labelled, ["islands"], count=200, seed=0)
    assert (len(guessed) > 0) == finds


def test_the_demo_needs_a_round_and_then_meets_beta(tmp_path):
    job = load_job(write_demo_job(tmp_path, settings=JOB_SETTINGS), ["matcher.context=false"])
    report = steps.read_report(steps.run_loop(job, str(tmp_path / "artifacts")))
    assert [entry.verdict for entry in report.rounds] == ["not_met", "met"]
    assert (report.verdict, report.best.augmented) == ("met", ("islands",))
