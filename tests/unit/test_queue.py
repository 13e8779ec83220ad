"""Which pairs the labelling queue asks about, and how answers become labels."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from er_core.debiasing.answers import with_answers
from er_core.debiasing.queue import interleave, rank_for_learning, turns_to_measure
from er_core.errors import UserError
from er_core.job import Pairing
from er_core.records import PAIR, Dataset, Tables
from er_core.workflows.steward.queue import as_sheet, read_sheet
from tests.tables import THREE, as_set, by_key, tables_of

AUDIT = SimpleNamespace(
    groups={
        "good": SimpleNamespace(judged=True, subauc=0.99, matches=50, non_matches=50),
        "bad": SimpleNamespace(judged=True, subauc=0.90, matches=50, non_matches=50),
        "tiny": SimpleNamespace(judged=False, subauc=0.99, matches=1, non_matches=2),
    }
)


def pool(size=3000):
    ids = pd.Series(np.arange(size)).astype("str")
    groups = np.resize(["good", "bad", "tiny"], size)
    scores = np.random.default_rng(0).random(size)
    columns = {"left_group": groups, "right_group": groups, "score": scores}
    return pd.DataFrame({"left_key": "left:" + ids, "right_key": "right:" + ids, **columns})


def test_weak_and_unjudged_groups_get_most_of_the_uncertain_pairs():
    pairs = pool().assign(place=lambda p: (p["score"] - 0.5).abs())
    first = rank_for_learning(pairs, AUDIT).head(60)
    assert (first["score"] - 0.5).abs().max() < 0.05
    counts = first["group"].value_counts()
    assert min(counts["bad"], counts["tiny"]) > 5 * counts.get("good", 0)
    assert rank_for_learning(pairs[:0], AUDIT).empty


def test_only_drawn_pairs_go_to_validation_and_others_take_the_turns_that_they_leave():
    turns = turns_to_measure(8, asked=98, drawn=0)
    queue = interleave(pool(50)[3:], pool(3), turns)
    assert "".join(queue["split"].str[0]) == "ttvvvttt"
    assert queue.query("why == 'random'")["left_key"].tolist() == pool(3)["left_key"].tolist()
    assert len(interleave(pool(1), pool(0), turns)) == 1


def people(*names):
    table = pd.DataFrame({"name": names}, index=list(names), dtype="str")
    return tables_of(table)


def frame(*rows):
    return by_key(rows, *["label", "split"][: len(rows[0]) - 2])


def test_answers_add_and_correct_labels_without_moving_a_pair():
    labels = frame(("a", "b", 1)), frame(("a", "c", 0)), frame(("a", "d", 0))
    answers = frame(
        ("c", "a", 1, "train"),
        ("b", "c", 0, "valid"),
        ("c", "b", 1, "train"),
        ("b", "d", 1, "train"),
        ("b", "d", None, "train"),
        ("b", "gone", 1, "train"),
    )
    merged = with_answers(Dataset(people(*"abcd"), *labels), answers)
    assert merged.train.to_numpy().tolist() == [["left:a", "left:b", 1]]
    assert merged.valid.to_numpy().tolist() == [["left:a", "left:c", 1], ["left:c", "left:b", 1]]


def test_a_sheet_holds_no_formula_and_reads_back(tmp_path):
    tables = people("=1+1", "-2", "'3", "007")
    pairs = frame(("=1+1", "-2"), ("'3", "007")).assign(score=0.5, split="valid", why="random")
    sheet = as_sheet(pairs.assign(one_in=pd.array([1200, None], "Int64")), tables)
    assert not sheet.map(lambda value: value.startswith(("=", "-"))).to_numpy().any()
    sheet.assign(label=["yes", "0"]).to_csv(tmp_path / "filled.csv", index=False)
    answers = read_sheet(tmp_path / "filled.csv", tables, answered_by="me")
    assert answers.to_numpy().tolist() == [
        ["left:=1+1", "left:-2", 1, "valid", "me", 1200],
        ["left:'3", "left:007", 0, "valid", "me", pd.NA],
    ]
    sheet.assign(label=1, one_in=["0", ""]).to_csv(tmp_path / "filled.csv", index=False)
    with pytest.raises(UserError, match="line 2: one_in"):
        read_sheet(tmp_path / "filled.csv", tables, answered_by="me")


def test_a_sheet_of_named_sources_reads_back(tmp_path):
    table = pd.DataFrame({"name": ["Ada", "Alan"]}, ["1", "urn:2"], dtype="str")
    sources = Pairing(("-old", *THREE.names))
    tables = Tables.stack(dict.fromkeys(sources.names, table), ["name"], sources)
    pairs = pd.DataFrame([("crm:1", "web:1"), ("-old:urn:2", "crm-2:1")], columns=PAIR)
    sheet = as_sheet(pairs.assign(score=0.5, split="train", why="uncertain"), tables)
    assert list(sheet)[:5] == ["left_source", "left_id", "right_source", "right_id", "label"]
    sheet.assign(label=1).to_csv(tmp_path / "filled.csv", index=False)
    assert as_set(read_sheet(tmp_path / "filled.csv", tables, answered_by="me")) == as_set(pairs)
