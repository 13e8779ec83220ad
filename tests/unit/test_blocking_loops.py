"""The compiled keys, postings and search, against plain Python."""

import math
import random
from collections import Counter, defaultdict
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from er_core.blocking import keys, postings, search, sources
from er_core.blocking.candidates import candidate_rows
from er_core.blocking.keys import KEY_BITS, keys_of
from er_core.blocking.live import LiveIndex
from er_core.blocking.pairs import Found
from er_core.blocking.postings import Postings
from er_core.blocking.search import nearest, trim
from er_core.blocking.shelf import Shelf
from er_core.blocking.sorting import LONGEST_LIST
from er_core.blocking.table_index import TableIndex
from er_core.keys import in_order
from er_core.text.hashing import hash_text
from er_core.text.ngrams import MIX, ngrams
from tests.tables import ONE, as_set, tables_of


def texts(count, seed=0):
    """A few words are in most of them, so that some lists are cut."""
    rng = random.Random(seed)
    words = ["".join(rng.choices("abcdeé東𠮷1", k=rng.randint(1, 7))) for _ in range(count // 2)]
    often = [1 / n**1.5 for n in range(1, len(words) + 1)]
    some = (
        rng.choices(words, often, k=rng.randint(0, 4))
        + rng.sample(words, rng.choice([0, 1, 2, 14]))
        for _ in range(count)
    )
    return [*map(" ".join, some), "", "a", " ".join(words[:1500])]


def key_lists(text):
    found = keys_of(pa.array(text, pa.string()))
    return [part.tolist() for part in np.split(found.indices, found.indptr[1:-1])]


def test_a_text_has_its_grams_words_and_pairs_of_words_once_each():
    text = texts(200)
    for value, found in zip(text, key_lists(text), strict=True):
        one = pa.array([value])
        expected = set(ngrams(one, [3, 4] if len(value) < 24 else [4], KEY_BITS).indices.tolist())
        if value:
            words = sorted((hash_text(pa.array(value.split())) >> 32).tolist())[:12]
            pairs = combinations_with_replacement(words, 2)
            hashes = [int(hash_text(one)[0]), *((a << 32 | b) * int(MIX) % 2**64 for a, b in pairs)]
            expected |= {hashed >> 64 - KEY_BITS for hashed in hashes}
        assert sorted(found) == sorted(expected)


def similarities(query, lists, rows):
    budget, weights = min(max(18 * len(query), 1200), 8000), {}
    for key in sorted((key for key in query if key in lists), key=lambda key: len(lists[key])):
        if budget > 0:
            weights[key] = math.log((len(rows) + 1) / len(lists[key])) ** 2
            budget -= len(lists[key])
    sums, scale = Counter(), math.sqrt(len(query)) / (sum(weights.values()) or 1)
    for key, weight in weights.items():
        for row in lists[key][:LONGEST_LIST]:
            sums[row] += weight * scale / math.sqrt(len(rows[row]))
    return sums


@pytest.mark.parametrize("k", [3, 100])
@pytest.mark.parametrize("row_bits", [23, 30])
def test_the_nearest_are_those_that_adding_up_every_list_gives(k, row_bits, tmp_path, monkeypatch):
    # Small enough for many chunks and groups, which go through a file.
    for name in ("_SPILL_BYTES", "_GROUP_ENTRIES"):
        monkeypatch.setattr(postings, name, 20_000)
    monkeypatch.setattr(keys, "_CHUNK_BYTES", 20_000)
    monkeypatch.setattr(postings, "_LEAST_ROW_BITS", row_bits)
    text = texts(5000)
    asked = text[-40:] + texts(30, seed=1)
    rows, lists = key_lists(text), defaultdict(list)
    for row, own in enumerate(rows):
        for key in own:
            lists[key].append(row)
    assert max(map(len, lists.values())) > LONGEST_LIST

    index = Postings.of(pa.array(text), Shelf(tmp_path))
    found, values = nearest([index], keys_of(pa.array(asked)), k)
    for query, near, own in zip(key_lists(asked), found, values, strict=True):
        sums, near = similarities(query, lists, rows), near[near >= 0].tolist()
        best = sorted(sums.values(), reverse=True)[:k]
        assert own[: len(near)] == pytest.approx(best, rel=1e-4)
        assert [sums[row] for row in near] == pytest.approx(best, rel=1e-4)
        assert len(set(near)) == len(near)


def test_without_lone_keys_and_unasked_keys_a_row_finds_the_same_others():
    text = pa.array(texts(600))
    asked = keys_of(text[:50])
    whole, less = Postings.of(text), Postings.of(text, lone_keys=False, queries=[asked])
    assert len(less.rows) < len(whole.rows) / 2
    found = []
    for index in (whole, less):
        rows, values = nearest([index], asked, len(text))
        others = (rows >= 0) & (rows != np.arange(50)[:, None])
        found.append((rows[others].tolist(), values[others].tolist()))
    assert found[0] == found[1]


def test_pairs_are_merged_to_their_best_rank_and_similarity():
    rng = np.random.default_rng(0)
    one, other = np.sort(rng.integers(0, 30, (2, 2000), np.int32), axis=0)
    found = Found(one, other, rng.integers(1, 99, 2000, np.int16), rng.random(2000, np.float32))
    frame = pd.DataFrame(found._asdict())
    expected = frame.groupby(["first", "second"]).agg({"rank": "min", "similarity": "max"})
    merged = pd.DataFrame(found.distinct(30)._asdict())
    pd.testing.assert_frame_equal(merged, expected.reset_index())


def table_of(text):
    ids = pd.Index([f"r{n}" for n in range(len(text))], dtype="str")
    return tables_of(pd.DataFrame({"text": text}, ids, dtype="str"))


def test_candidates_ignore_threads_chunks_and_who_else_asks(monkeypatch):
    tables = table_of(texts(900) + ["Copy", "COPY"] * 5)
    expected = candidate_rows(tables, 5)
    monkeypatch.setattr(pa, "cpu_count", lambda: 5)
    monkeypatch.setattr(keys, "_CHUNK_BYTES", 2000)
    monkeypatch.setattr(postings, "_GROUP_ENTRIES", 2000)
    monkeypatch.setattr(search, "_CHUNK_QUERIES", 7)
    monkeypatch.setattr(sources, "_CHUNK_RECORDS", 300)
    pd.testing.assert_frame_equal(candidate_rows(tables, 5), expected)
    parts = [candidate_rows(tables, 5, around=tables.keys[n::12]) for n in range(12)]
    pd.testing.assert_frame_equal(TableIndex.build(tables).merge(parts), expected)


def test_copies_of_one_record_are_shared_out_among_the_parts():
    index = TableIndex.build(table_of(["unknown"] * 9000))
    assert [len(index.search(2, part, 3)) for part in range(3)] == [6000] * 3


@pytest.mark.parametrize("text", [[], [""], ["a", "a"]])
def test_an_index_on_disk_may_have_more_parts_than_records(text, tmp_path):
    TableIndex.build(table_of(text), tmp_path)
    index = TableIndex.open(tmp_path)
    assert len(index.merge(index.search(5, part, 3) for part in range(3))) == len(text) // 2


@pytest.mark.parametrize(
    ("near", "kept"),
    [
        ([0.9, 0.05, 0.05, 0.04], 1),
        ([0.9, 0.08, 0.05, 0.04], 2),
        ([0.9, 0.3, 0.13, 0.12], 4),
        ([0.05, 0.05, 0.04, 0.04], 4),
        ([0.9, 0.05, 0.05, 0], 3),
        ([0, 0, 0, 0], 0),
    ],
)
def test_only_a_flat_tail_after_a_steep_drop_is_trimmed(near, kept):
    values = np.array([[1, *near]], np.float32)
    found = trim(values, (values > 0) & (values < 1), 4)
    assert found[0].tolist() == [0 < place <= kept for place in range(5)]


def test_resolving_and_the_stream_trim_alike():
    rng = random.Random(0)
    names = ["".join(rng.choices("abcdefghijkl", k=40)) for _ in range(150)]
    tables = table_of([f"{name} {n}" for name in names for n in "xy"])
    whole, trimmed = (
        as_set(tables.as_keys(candidate_rows(tables, 5, trimmed=trimmed))) for trimmed in (0, 1)
    )
    assert {in_order(*tables.keys[n : n + 2]) for n in range(0, 300, 2)} <= trimmed < whole
    index = LiveIndex(["text"], {})
    index.add(tables.records)
    live = index.candidates(tables.records, ONE, list, 5)
    assert max(len(trimmed), len(live)) < 0.8 * len(whole)
    # They break ties in different ways.
    assert len(live & trimmed) > 0.9 * len(trimmed)
