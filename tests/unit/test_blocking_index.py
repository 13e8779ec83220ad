"""Candidates, the growing index, and what keeps their cost bounded."""

import json
import random
from dataclasses import replace
from itertools import combinations, permutations

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from er_core.blocking import candidates, pairs_from_entities, search
from er_core.blocking.candidates import candidate_rows, some_records
from er_core.blocking.directory import inverted, look_up
from er_core.blocking.index import Index
from er_core.blocking.keys import keys_of
from er_core.blocking.live import LiveIndex
from er_core.blocking.table_index import TableIndex
from er_core.errors import UserError
from er_core.job import Sensitive, load_job
from er_core.keys import in_order, source_of
from er_core.local.people import write_demo_job
from er_core.records import Tables, read_table
from er_core.workflows.inputs.loading import load_tables
from tests.tables import ONE, THREE, TWO, as_set, tables_of


def table(values):
    ids = pd.Index([f"r{n}" for n in range(len(values))], dtype="str")
    return pd.DataFrame({"text": values}, ids, dtype="str")


def one_table(values):
    return tables_of(table(values))


def keyed(values, source="left"):
    return table(values).add_prefix(f"{source}:", axis=0)


def among(existing):
    return lambda keys: [key for key in keys if key in existing]


@pytest.fixture(scope="module", params=["dedupe", "link", "three sources"])
def people(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("people")
    path = write_demo_job(folder, entities=600, dedupe=request.param != "link")
    tables = load_tables(load_job(path))
    entity = read_table(folder / "entities.csv").set_index("id")["entity"]
    if request.param == "three sources":
        everyone = tables.of_source("left")
        home = np.random.default_rng(0).choice(THREE.names, len(everyone))
        frames = {name: everyone[home == name] for name in THREE.names}
        tables = Tables.stack(frames, tables.fields, THREE)
    entities = tables.keys.groupby(entity[tables.ids].to_numpy()).values()
    pairs = {in_order(*pair) for keys in entities for pair in combinations(keys, 2)}
    return tables, {pair for pair in pairs if tables.sources.allows(*map(source_of, pair))}


def test_candidates_keep_the_matches(people):
    tables, matches = people
    found = candidates(tables, 10)
    searched_twice = tables.source.isin(tables.sources.within).sum() * tables.sources.named
    assert len(as_set(found) & matches) >= 0.99 * len(matches)
    assert len(as_set(found)) == len(found) <= 10 * (1200 + searched_twice)


def test_candidates_ignore_the_order_of_rows(people):
    tables, _ = people
    shuffled = tables.with_records(tables.records.sample(frac=1, random_state=1))
    pd.testing.assert_frame_equal(candidates(tables), candidates(shuffled))


def test_a_search_around_some_records_is_part_of_the_whole(people):
    tables, _ = people
    around = tables.keys.to_series().groupby(tables.source).head(40).index
    some = as_set(candidates(tables, around=around))
    assert len(some) >= 200
    assert some <= as_set(candidates(tables))


@pytest.mark.parametrize("parts", [1, 3])
def test_the_parts_of_an_index_on_disk_give_the_candidates(people, parts, tmp_path):
    tables, _ = people
    TableIndex.build(tables, tmp_path)
    found = [TableIndex.open(tmp_path).search(10, part, parts) for part in range(parts)]
    merged = TableIndex.open(tmp_path).merge(found)
    pd.testing.assert_frame_equal(merged, candidate_rows(tables, 10))


def test_entity_labels_give_each_split_its_share_of_non_matches(people):
    tables, matches = people
    members = [(key, str(number)) for number, pair in enumerate(sorted(matches)) for key in pair]
    labels = pd.DataFrame(members, columns=["key", "entity"])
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
    assert pairs >= {("left:r0", "left:r1"), ("left:r2", "left:r3")}


def test_a_value_that_all_share_costs_no_more_than_the_budget(monkeypatch):
    values = ["unknown person"] * 6000 + [f"unknown person {n // 2:05d}" for n in range(2000)]
    improve, read = search.improve, []

    def counting(best, rarest, starts, lengths, *others):
        read.append(lengths[rarest[0]].sum())
        improve(best, rarest, starts, lengths, *others)

    monkeypatch.setattr(search, "improve", counting)
    found = candidates(one_table(values), 5)
    assert 0 < sum(read) <= 3000 * len(values)
    assert len(found) <= 5 * len(values)
    assert as_set(found) >= {(f"left:r{n}", f"left:r{n + 1}") for n in range(6000, 8000, 2)}
    copies = found[found["similarity"] > 0.999]
    assert {*copies["left_key"], *copies["right_key"]} >= {f"left:r{n}" for n in range(6000)}


def test_keys_and_neighbours_do_not_depend_on_batch_mates(people):
    text = pa.array(people[0].records.agg(" ".join, axis=1).str.lower().tolist())
    assert keys_of(text)[7:8].indices.tolist() == keys_of(text[7:8]).indices.tolist()
    index = Index.of(text)
    for together, alone in zip(index.search(text, 5), index.search(text[7:8], 5), strict=True):
        np.testing.assert_array_equal(together[7:8], alone)


def test_a_growing_index_finds_the_matches_and_survives_a_restart(people, tmp_path):
    tables, matches = people
    index, found = LiveIndex(tables.fields, {}), set()
    by_source = [tables.records.take(tables.rows_of(name)) for name in tables.sources.names]
    for start in range(0, max(map(len, by_source)), 70):
        for records in by_source:
            index.add(batch := records[start : start + 70])
            found |= index.candidates(batch, tables.sources, among(tables.keys), 10)
        index.save(tmp_path / str(start))
        index = LiveIndex.load(tmp_path / str(start))
    assert len(index) == 1200
    assert len(found & matches) >= 0.99 * len(matches)


def test_a_record_that_is_only_asked_about_finds_what_it_would_once_added(people):
    tables, _ = people
    index, asked = LiveIndex(tables.fields, {}), tables.records[-8:]
    index.add(tables.records[:-8])
    expected = []
    for row in range(len(asked)):
        index.add(one := asked[row : row + 1])
        expected += index.nearest(one, tables.sources, list, 10)
        index.remove(one.index.tolist())
    found = index.nearest(asked, tables.sources, list, 10, indexed=False)
    assert sorted(found) == sorted(expected)


def test_a_growing_index_forgives_repeats_and_deletions():
    records = keyed(["ada lovelace", "ada lovelace", "ada lovelase"])
    index = LiveIndex(["text"], {})
    index.add(records)
    index.add(records)
    found = index.candidates(records[:1], ONE, among(records.index.drop("left:r1")), 5)
    assert found == {("left:r0", "left:r2")}


@pytest.mark.parametrize("seed", range(4))
def test_after_any_history_an_index_finds_what_a_fresh_one_does(people, seed, tmp_path):
    tables, rng = people[0], random.Random(seed)
    values, sources = tables.records.reset_index(drop=True), tables.sources
    *stored_in, asking = sources.names if len(sources.names) > 1 else sources.names * 2
    index, stored = LiveIndex(tables.fields, {}), {}

    def frame(rows):
        return values.iloc[list(rows.values())].set_axis(list(rows))

    for step in range(40):
        # Few ids and few values, so that records change often and many are equal.
        numbers = rng.sample(range(300), rng.choice([1, 1, 5, 150]))
        ids = [f"{stored_in[n % len(stored_in)]}:{n}" for n in numbers]
        if rng.random() < 0.3:
            index.remove(ids)
            stored = {name: row for name, row in stored.items() if name not in ids}
        else:
            index.add(frame(batch := {name: rng.randrange(200) for name in ids}))
            stored |= batch
        if step % 10 == 9:
            index.save(tmp_path / str(step))
            index = LiveIndex.load(tmp_path / str(step))
            fresh = LiveIndex(tables.fields, {})
            fresh.add(frame(stored))
            asked = frame({f"{asking}:{n}": n for n in range(280, 320)})
            found, expected = (
                i.candidates(asked, sources, among(stored), 20) for i in (index, fresh)
            )
            assert found == expected
            assert len(found) >= 10 * min(len(stored), 20)
            assert len(index) <= 2 * len(stored)


@pytest.mark.parametrize("crowd", ["updated", "deleted unannounced"])
def test_records_that_changed_or_went_take_none_of_a_newcomers_places(crowd):
    others = keyed([f"ada lovelace {n:03d}" for n in range(40)])
    newcomer = table(["ada lovelace of ockham"]).set_axis(["left:new"])
    index = LiveIndex(["text"], {})
    index.add(others)
    for n in range(60):
        name = "left:r0" if crowd == "updated" else f"left:gone{n}"
        index.add(table([f"ada lovelace of ockham {n}"]).set_axis([name]))
    index.add(others[:1])
    index.add(newcomer)
    found = index.candidates(newcomer, ONE, among(others.index), 20)
    assert len({key for _, key in found} & set(others.index)) == len(found) == 20


def test_only_those_that_find_a_record_gone_search_again():
    records = keyed([f"{'lovelace' if n < 5 else 'babbitty'} {n}" for n in range(10)])
    index, looks = LiveIndex(["text"], {}), []
    index.add(records)

    def exist(keys):
        looks.append(set(keys))
        return set(keys) - {records.index[1]}

    found = list(index.nearest(records.iloc[[0, 5]], ONE, exist, 4))
    assert records.index[6] in looks[0] - looks[1]
    assert len(found) == len(set(found))
    assert {other for _, other in found} >= set(records.index[[2, 3, 4, 6, 7, 8, 9]])
    assert records.index[1] not in {other for _, other in found}


def test_records_that_went_hide_none_of_the_few_that_share_their_value():
    records = keyed(["unknown"] * 2000 + [f"{n:05d}" for n in range(2500)], "right")
    index = LiveIndex(["text"], {})
    index.add(records)
    index.remove(records.index[20:2000].tolist())
    found = index.candidates(keyed(["unknown"]), TWO, among(records.index), 25)
    assert {key for _, key in found} == set(records.index[:20])


def test_an_index_that_is_built_in_parts_finds_what_a_whole_one_does(people, monkeypatch):
    tables = people[0]
    whole, in_parts = (LiveIndex(tables.fields, {}) for _ in range(2))
    whole.add(tables.records)
    monkeypatch.setattr("er_core.blocking.live._KEYS_IN_A_SEGMENT", 20_000)
    in_parts.add_all(tables.records[at : at + 70] for at in range(0, len(tables) + 70, 70))
    asked = tables.records[::20], tables.sources, among(tables.keys), 5
    assert in_parts.candidates(*asked) == whole.candidates(*asked) != set()


@pytest.mark.parametrize("count", [0, 1, 7, 8, 9, 5000])
def test_a_directory_finds_the_rows_of_each_key_and_of_no_other(count):
    rng = np.random.default_rng(count)
    pool = np.append(rng.integers(0, 2**30, count), [0, 2**30 - 1]).astype(np.int32)
    own = [np.unique(rng.choice(pool, min(count, 50))) for _ in range(count // 20 + 1)]
    starts = np.cumsum([0, *map(len, own)], dtype=np.int32)
    keys, directory, rows, key_starts = inverted(np.concatenate(own), starts)
    found = look_up(pool, directory, keys, key_starts, np.diff(key_starts))
    for key, start, length, having in list(zip(pool, *found, strict=True))[-300:]:
        expected = [row for row, held in enumerate(own) if key in held]
        assert (rows[start : start + length].tolist(), having) == (expected, len(expected))


def test_an_index_of_empty_records_finds_nothing():
    index, records = LiveIndex(["text"], {}), keyed(["", "-"])
    index.add(records)
    assert not index.candidates(keyed(["", "ada"]), ONE, among(records.index), 5)


def test_an_index_of_the_first_release_is_refused(tmp_path):
    about = {"format": 1, "fields": ["text"], "dedupe": True, "left": 0, "right": 0}
    (tmp_path / "index.json").write_text(json.dumps(about))
    with pytest.raises(UserError, match="another release"):
        LiveIndex.load(tmp_path)


def test_a_damaged_index_is_refused(tmp_path):
    index = LiveIndex(["text"], {})
    index.add(keyed(["ada"]))
    index.save(tmp_path)
    (tmp_path / "0-0" / "key_rows.npy").write_bytes(b"")
    with pytest.raises(UserError, match="damaged"):
        LiveIndex.load(tmp_path)


def test_a_sample_of_records_spares_a_small_group_and_ignores_row_order():
    table = pd.DataFrame({"g": ["few"] * 5 + ["many"] * 495}, map(str, range(500)), dtype="str")
    samples = [
        some_records(tables_of(rows), 50, Sensitive(column="g")).tolist()
        for rows in (table, table[::-1])
    ]
    assert samples[0] == samples[1]
    assert tables_of(table).records["g"][samples[0]].value_counts().to_dict() == {
        "many": 45,
        "few": 5,
    }
    assert some_records(tables_of(table), 500) is None


@pytest.mark.parametrize("sizes", [(5, 6, 7), (1, 1, 1), (4, 0, 3), (0, 5, 0)])
def test_with_room_for_all_the_candidates_are_exactly_the_pairs_that_sources_allow(sizes):
    values = ([f"ada lovelace {n}" for n in range(size)] for size in sizes)
    tables = Tables.stack(dict(zip(THREE.names, map(table, values), strict=True)), ["text"], THREE)
    every = {in_order(*pair) for pair in combinations(tables.keys, 2)}
    allowed = {pair for pair in every if set(map(source_of, pair)) != {"crm"}}
    assert as_set(candidates(tables, 20)) == allowed
    index = LiveIndex(["text"], {})
    index.add(tables.records)
    assert index.candidates(tables.records, THREE, among(tables.keys), 20) == allowed


def test_candidates_ignore_the_order_of_sources():
    rng = random.Random(0)
    words = ["ada", "alan", "grace", "lovelace", "turing", "hopper"]
    frames = {
        name: table([" ".join(rng.sample(words, 2)) for _ in range(40)]) for name in THREE.names
    }
    first, *others = (
        candidates(
            Tables.stack({n: frames[n] for n in names}, ["text"], replace(THREE, names=names)), 3
        )
        for names in permutations(THREE.names)
    )
    assert len(first) > 120
    for other in others:
        pd.testing.assert_frame_equal(first, other)
