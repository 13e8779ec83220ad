"""The loop on a group whose records are mostly unlabelled, and written by other conventions."""

import pandas as pd
import pytest

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import PAIR, pair_names
from er_core.workflows.debias import steps
from er_core.workflows.debias.examples import RunExamples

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
