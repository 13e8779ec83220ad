"""Candidates, the growing index, and what keeps their cost bounded."""

import json
import random

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from er_core.blocking import candidates, pairs_from_entities, postings
from er_core.blocking.candidates import some_records
from er_core.blocking.index import Index
from er_core.blocking.keys import keys_of
from er_core.blocking.live import LiveIndex
from er_core.errors import UserError
from er_core.job import Sensitive, load_job
from er_core.local.people import write_demo_job
from er_core.records import Tables, read_table
from er_core.workflows.inputs.loading import load_tables


def table(values):
    ids = pd.Index([f"r{n}" for n in range(len(values))], dtype="str")
    return pd.DataFrame({"text": values}, ids, dtype="str")


def one_table(values):
    return Tables(frame := table(values), frame, ("text",), True)


def as_set(pairs):
    return set(zip(pairs["left_id"], pairs["right_id"], strict=True))


@pytest.fixture(scope="module", params=[True, False], ids=["dedupe", "link"])
def people(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("people")
    tables = load_tables(load_job(write_demo_job(folder, entities=600, dedupe=request.param)))
    truth = read_table(folder / "entities.csv")
    pairs = truth.merge(truth, on="entity").rename(columns={"id_x": "left_id", "id_y": "right_id"})
    ordered = pairs["left_id"] < pairs["right_id"]
    wanted = ordered if tables.dedupe else pairs["left_id"].isin(tables.left.index)
    return tables, as_set(pairs[wanted & (pairs["left_id"] != pairs["right_id"])])


def test_candidates_keep_the_matches(people):
    tables, matches = people
    found = candidates(tables, 10)
    assert len(as_set(found) & matches) >= 0.99 * len(matches)
    assert len(as_set(found)) == len(found) <= 10 * 1200


def test_candidates_ignore_the_order_of_rows(people):
    tables, _ = people
    left = tables.left.sample(frac=1, random_state=1)
    right = left if tables.dedupe else tables.right.sample(frac=1, random_state=2)
    shuffled = Tables(left, right, tables.fields, tables.dedupe)
    pd.testing.assert_frame_equal(candidates(tables), candidates(shuffled))


def test_a_search_around_some_records_is_part_of_the_whole(people):
    tables, _ = people
    around = {"left": tables.left.index[:40], "right": tables.right.index[:40]}
    some = as_set(candidates(tables, around=around))
    assert len(some) >= 200
    assert some <= as_set(candidates(tables))


def test_entity_labels_give_each_split_its_share_of_non_matches(people):
    tables, matches = people
    right = "left" if tables.dedupe else "right"
    members = [
        (source, record, str(number))
        for number, pair in enumerate(sorted(matches))
        for source, record in zip(("left", right), pair, strict=True)
    ]
    labels = pd.DataFrame(members, columns=["source", "id", "entity"])
    splits = pairs_from_entities(tables, {"train": labels[:200], "test": labels[200:]})
    train, test = splits.values()
    assert not as_set(train) & as_set(test)
    assert as_set(train[train["label"] == 1]) <= set(sorted(matches)[:100])
    assert train["label"].mean() == pytest.approx(test["label"].mean(), rel=0.2)


@pytest.mark.parametrize("values", [[], [""], ["", "", "-"], ["alone"]])
def test_nothing_to_pair(values):
    assert candidates(one_table(values)).empty


def test_short_and_unspaced_names_meet():
    pairs = as_set(candidates(one_table(["jon", "john", "山田太郎", "山田太朗", "zzz"]), 1))
    assert pairs >= {("r0", "r1"), ("r2", "r3")}


def test_a_value_that_all_share_costs_no_more_than_the_budget(monkeypatch):
    values = ["unknown person"] * 6000 + [f"unknown person {n // 2:05d}" for n in range(2000)]
    multiply, read = postings.sp_matmul_topn, []

    def counting(queries, lists, k, **_):
        read.append(np.diff(lists.indptr)[queries.indices].sum())
        return multiply(queries, lists, k)

    monkeypatch.setattr(postings, "sp_matmul_topn", counting)
    found = candidates(one_table(values), 5)
    assert sum(read) <= 3000 * len(values)
    assert len(found) <= 5 * len(values)
    assert as_set(found) >= {(f"r{n}", f"r{n + 1}") for n in range(6000, 8000, 2)}
    copies = found[found["similarity"] > 0.999]
    assert {*copies["left_id"], *copies["right_id"]} >= {f"r{n}" for n in range(6000)}


def test_keys_and_neighbours_do_not_depend_on_batch_mates(people):
    text = pa.array(people[0].left.agg(" ".join, axis=1).str.lower().tolist())
    assert (keys_of(text)[7:8] != keys_of(text[7:8])).nnz == 0
    index = Index(text)
    for together, alone in zip(index.search(text, 5), index.search(text[7:8], 5), strict=True):
        np.testing.assert_array_equal(together[7:8], alone)


def test_a_growing_index_finds_the_matches_and_survives_a_restart(people, tmp_path):
    tables, matches = people
    index, found = LiveIndex(tables.fields, tables.dedupe), set()

    def fetch(side, ids):
        return getattr(tables, side).loc[ids]

    for start in range(0, len(tables.left), 70):
        for side in ["left"] if tables.dedupe else ["left", "right"]:
            batch = getattr(tables, side)[start : start + 70]
            index.add(side, batch)
            found |= as_set(index.candidates(side, batch, fetch, 10))
        index.save(tmp_path / str(start))
        index = LiveIndex.load(tmp_path / str(start))
    assert len(index) == 1200
    assert len(found & matches) >= 0.99 * len(matches)


def test_a_growing_index_forgives_repeats_and_deletions():
    records = table(["ada lovelace", "ada lovelace", "ada lovelase"])
    index = LiveIndex(["text"], dedupe=True)
    index.add("left", records)
    index.add("left", records)
    found = index.candidates("left", records[:1], lambda _, ids: records.drop("r1"), 5)
    assert found[["left_id", "right_id"]].to_numpy().tolist() == [["r0", "r2"]]


@pytest.mark.parametrize("seed", range(4))
def test_after_any_history_an_index_finds_what_a_fresh_one_does(people, seed, tmp_path):
    tables, rng = people[0], random.Random(seed)
    values, side = tables.left.reset_index(drop=True), "left" if tables.dedupe else "right"
    index, stored = LiveIndex(tables.fields, tables.dedupe), {}

    def frame(rows):
        return values.iloc[list(rows.values())].set_axis(list(rows))

    def fetch(_, ids):
        return pd.DataFrame(index=[name for name in ids if name in stored])

    for step in range(40):
        # Few ids and few values, so that records change often and many are equal.
        ids = [str(n) for n in rng.sample(range(300), rng.choice([1, 1, 5, 150]))]
        if rng.random() < 0.3:
            index.remove("left", ids)
            stored = {name: row for name, row in stored.items() if name not in ids}
        else:
            index.add("left", frame(batch := {name: rng.randrange(200) for name in ids}))
            stored |= batch
        if step % 10 == 9:
            index.save(tmp_path / str(step))
            index = LiveIndex.load(tmp_path / str(step))
            fresh = LiveIndex(tables.fields, tables.dedupe)
            fresh.add("left", frame(stored))
            asked = frame({str(n): n for n in range(280, 320)})
            found, expected = (i.candidates(side, asked, fetch, 20) for i in (index, fresh))
            pd.testing.assert_frame_equal(found, expected, check_exact=True)
            assert len(found) >= 10 * min(len(stored), 20)
            assert len(index) <= 2 * len(stored)


@pytest.mark.parametrize("crowd", ["updated", "deleted unannounced"])
def test_records_that_changed_or_went_take_none_of_a_newcomers_places(crowd):
    others = table([f"ada lovelace {n:03d}" for n in range(40)])
    newcomer = table(["ada lovelace of ockham"]).set_axis(["new"])
    index = LiveIndex(["text"], dedupe=True)
    index.add("left", others)
    for n in range(60):
        name = "r0" if crowd == "updated" else f"gone{n}"
        index.add("left", table([f"ada lovelace of ockham {n}"]).set_axis([name]))
    index.add("left", newcomer)
    found = index.candidates("left", newcomer, lambda _, ids: others, 20)
    assert len(set(found["right_id"]) & set(others.index)) == len(found) == 20


def test_records_that_went_hide_none_of_the_few_that_share_their_value():
    records = table(["unknown"] * 2000 + [f"{n:05d}" for n in range(2500)])
    index = LiveIndex(["text"], dedupe=False)
    index.add("right", records)
    index.remove("right", records.index[20:2000].tolist())
    found = index.candidates("left", table(["unknown"]), lambda _, ids: records, 25)
    assert set(found["right_id"]) == set(records.index[:20])


def test_an_index_of_empty_records_finds_nothing():
    index, records = LiveIndex(["text"], dedupe=True), table(["", "-"])
    index.add("left", records)
    assert index.candidates("left", table(["", "ada"]), lambda _, ids: records, 5).empty


def test_an_index_of_the_first_release_is_refused(tmp_path):
    about = {"format": 1, "fields": ["text"], "dedupe": True, "left": 0, "right": 0}
    (tmp_path / "index.json").write_text(json.dumps(about))
    with pytest.raises(UserError, match="another release"):
        LiveIndex.load(tmp_path)


def test_a_damaged_index_is_refused(tmp_path):
    index = LiveIndex(["text"], dedupe=True)
    index.add("left", table(["ada"]))
    index.save(tmp_path)
    (tmp_path / "left-0" / "key_rows.npy").write_bytes(b"")
    with pytest.raises(UserError, match="damaged"):
        LiveIndex.load(tmp_path)


def test_a_sample_of_records_spares_a_small_group_and_ignores_row_order():
    table = pd.DataFrame({"g": ["few"] * 5 + ["many"] * 495}, map(str, range(500)), dtype="str")
    samples = [
        some_records(Tables(rows, rows, (), True), 50, Sensitive(column="g"))["left"].tolist()
        for rows in (table, table[::-1])
    ]
    assert samples[0] == samples[1]
    assert table["g"][samples[0]].value_counts().to_dict() == {"many": 46, "few": 5}
    assert some_records(Tables(table, table, (), True), 500) is None
