"""Operators, and changes learned from a group's matches."""

import random

import pandas as pd
import pytest

from er_core.debiasing.augmentation import augment_groups
from er_core.debiasing.changes import learn_changes
from er_core.debiasing.grouping import with_groups
from er_core.debiasing.learned import LearnedChanges
from er_core.debiasing.operators import OPERATORS, apply_operator, label_survives
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.workflows.inputs.loading import load_dataset

ADA = {"given": "ada mary", "family": "phelps", "born": "1815-12-10"}
ALAN = {"given": "alan john", "family": "ralph", "born": "1912-06-23"}


@pytest.mark.parametrize("name", OPERATORS)
def test_an_operator_changes_only_the_fields_that_it_may(name):
    generator = random.Random(0)
    results = [apply_operator(name, ADA, ["given", "born"], generator) for _ in range(50)]
    assert any(result != ADA for result in results)
    assert all(result["family"] == "phelps" for result in results)
    for value in ("", " ", "x", "東京"):
        assert set(apply_operator(name, {"a": value}, ["a"], generator)) == {"a"}


def test_a_change_that_removes_the_evidence_is_noticed():
    def survives(label, left, right):
        return label_survives(label, {"t": left}, {"t": right}, ["t"])

    assert survives(0, "sony x100", "sony x200")
    assert not survives(0, "sony", "sony x200")
    assert survives(1, "東京都港区", "東京都港")
    assert not survives(1, "camera", "x200")


@pytest.mark.parametrize(
    ("seen", "expected"),
    [
        ({"given": "phelps", "family": "ada mary"}, {"given": "ralph", "family": "alan john"}),
        ({"born": "10/12/1815"}, {"born": "23/06/1912"}),
        ({"given": "a. m."}, {"given": "a. j."}),
        ({"family": "felps"}, {"family": "ralf"}),
        ({"given": "phelps, ada mary", "family": ""}, {"given": "ralph, alan john", "family": ""}),
        ({"given": "dr ada"}, {"given": "dr alan"}),
        ({"born": "10.12.15"}, {"born": "23.06.12"}),
        ({"born": "1815"}, {"born": "1912"}),
        ({"family": "PHELPS"}, {"family": "RALPH"}),
    ],
)
def test_a_difference_seen_once_applies_to_another_record(seen, expected):
    changes = learn_changes(ADA, ADA | seen, list(ADA))
    applied = {c.field: c.apply(ALAN, random.Random(0), lambda _, word: word) for c in changes}
    assert applied == expected


def test_a_change_passes_over_values_of_another_shape():
    changes = learn_changes(ADA | {"given": "a", "born": "10/12/1815"}, ADA, list(ADA))
    assert [c.apply(ALAN, random.Random(0), lambda *_: "new") for c in changes] == [
        ALAN["given"],
        ALAN["born"],
    ]


@pytest.mark.parametrize("seed", range(5))
def test_any_two_records_give_changes_that_apply_to_any_third(seed):
    generator = random.Random(seed)

    def record():
        return {
            f: "".join(generator.choices("ab1 -é東İß", k=generator.randrange(9))) for f in "xyz"
        }

    for _ in range(300):
        before, after = record(), record()
        for change in learn_changes(before, after, "xyz"):
            assert before[change.field] != after[change.field]
            assert isinstance(change.apply(record(), generator, lambda *_: "new"), str)


def test_only_the_group_s_own_differences_are_applied():
    everywhere = (ADA, ADA | {"family": ""})
    habit = (ADA, ADA | {"born": "10/12/1815"})
    changes = LearnedChanges(
        matches=[everywhere, habit] * 20,
        other_matches=[everywhere, (ADA, ADA)] * 200,
        records=[ADA],
        fields=list(ADA),
        generator=random.Random(0),
    )
    results = [changes.change(ALAN) for _ in range(50)]
    assert {result["family"] for result in results} == {"ralph"}
    assert "23/06/1912" in {result["born"] for result in results}


def test_examples_keep_their_label_their_pair_and_their_group(tmp_path):
    fields = ["given_name", "family_name", "born", "street", "region"]
    job = load_job(write_demo_job(tmp_path, entities=600, settings={"fields": fields}))
    data = load_dataset(job)
    labels = with_groups(job, data.tables, data.train.assign(weight=1.0))
    made = augment_groups(job, data.tables, labels, ["south"], count=4000, seed=1)
    assert set(made.labels) == {0, 1}
    assert len(made.pairs.merge(labels, on=["left_key", "right_key", "label"])) == len(made)
    left, right = data.tables.take(made.pairs)
    regions = [
        [set(pair) for pair in zip(a["region"], b["region"], strict=True)]
        for a, b in ((left, right), (made.left, made.right))
    ]
    assert regions[0] == regions[1]
    assert ((made.left != left[fields]) | (made.right != right[fields])).any(axis=1).all()
    again = augment_groups(job, data.tables, labels, ["south"], count=4000, seed=1)
    pd.testing.assert_frame_equal(made.left, again.left)
    assert not len(augment_groups(job, data.tables, labels, ["nowhere"], count=4000, seed=1))
