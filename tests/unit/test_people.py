import pandas as pd
import pytest

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records.tables import PAIR, split_keys
from er_core.workflows.inputs.loading import load_dataset


@pytest.mark.parametrize("dedupe", [False, True])
def test_labels_tell_the_truth_and_splits_share_nobody(tmp_path, dedupe):
    dataset = load_dataset(load_job(write_demo_job(tmp_path, entities=300, dedupe=dedupe)))
    entity = pd.read_csv(tmp_path / "entities.csv", dtype=str).set_index("id")["entity"]
    assert len(dataset.tables.of_source("left")) == (600 if dedupe else 300)
    people = []
    for pairs in (dataset.train, dataset.valid, dataset.test):
        left, right = (entity[split_keys(pairs[column])[1]].to_numpy() for column in PAIR)
        assert list(left == right) == list(pairs["label"] == 1)
        assert set(pairs["label"]) == {0, 1}
        people += {*left, *right}
    assert len(people) == len(set(people)) == 300


def test_the_seed_decides_everything(tmp_path):
    def written(name, seed):
        folder = write_demo_job(tmp_path / name, entities=50, seed=seed).parent
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    assert written("a", 1) == written("b", 1) != written("c", 2)
