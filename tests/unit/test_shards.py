"""Cutting pairs into shards, reading a part of the tables, and writing the result."""

import io

import numpy as np
import pandas as pd
import pytest

from er_core.job import Pairing
from er_core.output import write_frame, write_rows
from er_core.records import Tables, mapped
from er_core.workflows.resolve.ordering import in_shards

TEXTS = ["", "a", "a,b", 'say "hi"', "two\nlines", "lone\rreturn", " 東京 ", "é" * 5000]


@pytest.mark.parametrize(("size", "parts", "count"), [(2, 1, 3), (900, 1, 1), (900, 5, 7)])
def test_the_shards_have_each_pair_once_and_the_right_way_round(size, parts, count):
    rng = np.random.default_rng(size + parts)
    order, ends = rng.permutation(size), np.sort(rng.integers(0, size, (20 * size, 2)))
    pairs = pd.DataFrame(order[ends[ends[:, 0] != ends[:, 1]]], columns=["left", "right"])
    pairs["rank"] = rng.integers(1, 20, len(pairs))
    found = [pairs[:0], *(pairs[n::parts] for n in range(parts))]
    shards = list(in_shards(found, size, count))
    assert len(shards) == count
    expected = sorted(set(zip(pairs["left"], pairs["right"], strict=True)))
    assert sorted(pd.concat(shards).itertuples(index=False, name=None)) == expected
    assert max(map(len, shards)) <= 1.1 * len(expected) / count + 1


@pytest.mark.parametrize("size", [0, 3])
def test_no_pairs_give_an_empty_shard(size):
    none = pd.DataFrame(columns=["left", "right", "rank"], dtype=np.int32)
    assert [len(shard) for shard in in_shards([none], size, 1)] == [0]


def test_records_that_are_each_others_nearest_share_a_shard():
    groups = np.random.default_rng(0).permutation(1000).reshape(-1, 5)
    ends = [(group[a], group[b]) for group in groups for b in range(5) for a in range(b)]
    found = pd.DataFrame(ends, columns=["left", "right"]).assign(rank=1)
    named = sum(shard.stack().nunique() for shard in in_shards([found], 1000, 10))
    assert named <= 1000 + 5 * 9


@pytest.mark.parametrize("rows", [[], [0], [1, 2, 3, 7], list(range(8))])
def test_some_rows_of_a_mapped_file_are_those_of_the_tables(rows, tmp_path, monkeypatch):
    monkeypatch.setattr(mapped, "_ROWS_AT_A_TIME", 3)
    frame = pd.DataFrame({"key": TEXTS, "v": TEXTS[::-1]}, list("abcdefgh"), dtype="str")
    frames = {"crm": frame[:5], "shop": frame[5:][["v"]]}
    tables = Tables.stack(frames, ["v"], Pairing(("crm", "shop"), frozenset(["crm"])))
    mapped.write_tables(tables, path := tmp_path / "tables")
    some, whole = mapped.read_rows(path, np.array(rows, int)), mapped.map_tables(path)
    path.unlink()
    pd.testing.assert_frame_equal(some.records, tables.records.take(rows))
    pd.testing.assert_frame_equal(whole.records, tables.records)
    assert some.about == whole.about == tables.about

    assert mapped.set_aside(tables) is tables
    monkeypatch.setattr(mapped, "_WORTH_A_FILE", 0)
    aside = mapped.set_aside(tables)
    mapped.release_memory()
    pd.testing.assert_frame_equal(aside.records, tables.records)
    assert aside.records is not tables.records


@pytest.mark.parametrize("columns", [["text"], ["text", "a,b", "score", "any"]])
def test_a_frame_is_written_as_its_rows_are(columns, monkeypatch):
    monkeypatch.setattr("er_core.output._ROWS_AT_A_TIME", 3)
    scores = [0.1, 1 / 3, 1e-30, 1.0, np.nan, 1e22, -0.0, 5]
    anything = np.array([None, 1, "x", True, 2.5, "", "y", 0], object)
    frame = pd.DataFrame({"text": TEXTS, "a,b": range(8), "score": scores, "any": anything})
    frame = pd.concat([frame[:2], frame[2:]])[columns]
    found, expected = io.StringIO(), io.StringIO()
    write_frame(found, frame)
    write_rows(expected, [columns, *frame.astype(object).fillna("").to_numpy()])
    assert found.getvalue() == expected.getvalue()
