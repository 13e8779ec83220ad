import random
import sqlite3
from dataclasses import replace
from io import StringIO

import pandas as pd
import pytest

from er_core.errors import UserError
from er_core.job import Sensitive, make_job
from er_core.records import Dataset, assign_groups, group_of, pair_names
from er_core.records.overlay import with_changes
from er_core.records.pairs import pairs_in, with_ids
from er_core.workflows.inputs.loading import load_dataset, load_tables
from tests.tables import ONE, tables_of

TABLE = "id,name,town\n" + "".join(f"{n},name {n},town {n % 3}\n" for n in range(100))


def labels(count=100):
    return "left_id,right_id,label\n" + "".join(
        f"{n},{n * 7 % 100},{n % 2}\n" for n in range(count)
    )


@pytest.fixture
def job(tmp_path):
    def job(left=TABLE, right=TABLE, pairs=None, **keys):
        files = {"left": left, "right": right, "labels": pairs or labels()}
        for name, text in files.items():
            (tmp_path / f"{name}.csv").write_text(text or "")
        named = {name: f"{name}.csv" for name, text in files.items() if text}
        return make_job({"name": "test", "id": "id"} | named | keys, tmp_path / "job.yaml")

    return job


def test_fields_are_the_shared_columns_but_the_sensitive_ones(job):
    right = "Key,NAME,place,extra\n1,a,b,c\n"
    renamed = job(right=right, rename={"right": {"key": "id", "place": "town"}})
    assert load_tables(renamed).fields == ("name", "town")
    assert load_tables(job(sensitive={"column": "town"})).fields == ("name",)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"fields": ["name", "age"]}, r"left\.csv: no column 'age', which `fields` names"),
        ({"sensitive": {"column": "sex"}}, "no table has the sensitive column 'sex'"),
        ({"rename": {"left": {"x": "y"}}}, "no column 'x', which `rename` names"),
        ({"right": "id,other\n1,a\n"}, "share no column"),
        ({"left": TABLE + "5,again,x\n"}, "'5' is on line 7 and again on line 102"),
        ({"left": TABLE + ",nobody,x\n"}, "line 102: the id is empty"),
        (
            {"right": TABLE.replace("\n", "\nx", 60)},
            "line 2: right_id '0' names no .* 60 of the 100",
        ),
        ({"right": None, "pairs": "id,entity\n1,e\nx,e\ny,f\n"}, "line 3: the id 'x' names no"),
        ({"pairs": labels() + "1,,1\n"}, "line 102: right_id is empty"),
        ({"left": TABLE.replace("id,", "key,")}, "no column 'id'"),
        ({"id": None}, "have a column 'id'; name it"),
        ({"pairs": labels().replace(",1\n", ",0\n")}, "none of the .* is a match"),
        ({"pairs": "a,b\n1,2\n"}, "Labels are left_id,right_id,label or id,entity"),
        ({"pairs": "id,entity\n1,e\n"}, "line 2: the id '1' is in several tables"),
    ],
)
def test_a_mistake_is_named_with_its_place(job, keys, message):
    with pytest.raises(UserError, match=message):
        load_dataset(job(**keys))


def test_a_pair_keeps_its_split_as_labels_arrive(job):
    few, more = load_dataset(job(pairs=labels(70))), load_dataset(job())
    for split in ("train", "valid", "test"):
        before, after = (set(pair_names(getattr(d, split))) for d in (few, more))
        assert before
        assert before <= after


def test_an_entitys_matches_share_a_split(job):
    triples = "".join(f"{n},{n + 1},1\n{n + 1},{n + 2},1\n{n},{n + 3},0\n" for n in range(0, 96, 3))
    dataset = load_dataset(job(right=None, pairs="left_id,right_id,label\n" + triples))
    for split in (dataset.train, dataset.valid, dataset.test):
        entities = with_ids(split, ONE)["left_id"][split["label"] == 1].astype(int) // 3
        assert set(entities.value_counts()) == {2}


def test_a_held_out_pair_is_not_trained_on_in_either_order(job, tmp_path):
    (tmp_path / "valid.csv").write_text("left_id,right_id,label\n7,1,1\n14,2,0\n")
    dataset = load_dataset(job(right=None, labels={"train": "labels.csv", "valid": "valid.csv"}))
    assert set(pair_names(dataset.train)).isdisjoint(pair_names(dataset.valid))


def test_labels_on_deleted_records_are_dropped(job):
    dataset = load_dataset(job(pairs=labels() + "gone,1,1\n"), deleted={"left:gone"})
    assert len(dataset.train) + len(dataset.valid) + len(dataset.test) == 100


def test_labels_on_rows_that_left_the_table_are_dropped_and_counted(job, tmp_path, caplog):
    chains = "".join(f"{n},{n + 1},1\n{n + 1},{n + 2},1\n{n},{n + 3},0\n" for n in range(0, 96, 3))
    pairs = "left_id,right_id,label\n" + chains
    whole = load_dataset(job(right=None, pairs=pairs))
    lost = {f"left:{n}" for n in range(0, 100, 15)}
    rows = "".join(row for row in TABLE.splitlines(True) if "left:" + row.split(",")[0] not in lost)
    less = load_dataset(job(left=rows, right=None, pairs=pairs))
    dropped = 0
    for split in ("train", "valid", "test"):
        before = getattr(whole, split)
        stays = ~before["left_key"].isin(lost) & ~before["right_key"].isin(lost)
        assert getattr(less, split).equals(before[stays].reset_index(drop=True))
        dropped += (~stays).sum()
    assert less.dropped_labels == dropped > 0
    assert f"Dropped {dropped} labels" in caplog.text
    less.save(tmp_path / "saved")
    assert Dataset.load(tmp_path / "saved").dropped_labels == dropped
    assert replace(less, dropped_labels=0).digest() == less.digest()


@pytest.mark.parametrize("kind", ["pairs", "entities"])
def test_streamed_deletes_never_make_a_label_file_the_wrong_one(job, kind):
    gone = [f"gone{n}" for n in range(300)]
    if kind == "pairs":
        text = labels() + "lost,1,0\n" + "".join(f"{name},1,0\n" for name in gone)
    else:
        text = "id,entity\n" + "".join(f"{n},e{n // 2}\n" for n in range(100))
        text += "".join(f"{name},e1\n" for name in ["lost", *gone])
    labelled = job(right=None, pairs=text)
    assert load_dataset(labelled, deleted={f"left:{n}" for n in gone}).dropped_labels == 301
    with pytest.raises(UserError, match="labels of other tables"):
        load_dataset(labelled)


def test_an_id_written_as_a_float_names_the_whole_number_unless_it_is_an_id(job):
    floats = pd.read_csv(StringIO(labels())).astype(float).to_csv(index=False)
    assert load_dataset(job(pairs=floats)).digest() == load_dataset(job()).digest()
    entities = "id,entity\n" + "".join(f"{n}.0,e{n // 2}\n" for n in range(100))
    dataset = load_dataset(job(right=None, pairs=entities))
    assert set(dataset.entities["key"]) == set(dataset.tables.keys)
    tables = load_tables(job(left=TABLE + "7.0,other,x\n"))
    pairs = pd.DataFrame({"left_id": ["7.0", "8.0"], "right_id": ["7.0", "8"]})
    assert pairs_in(tables, pairs).to_numpy().tolist() == [
        ["left:7.0", "right:7"],
        ["left:8", "right:8"],
    ]
    with pytest.raises(UserError, match=r"'8\.000' names no record"):
        pairs_in(tables, pairs.assign(left_id="8.000"))


@pytest.mark.parametrize("seed", range(5))
def test_ids_from_content_survive_reordering_and_unused_columns(job, seed):
    rng = random.Random(seed)
    rows = [[rng.choice(["Al", "Bo", ""]), rng.choice("XY"), rng.choice("pq")] for _ in range(30)]
    frame = pd.DataFrame(rows, columns=["name", "town", "note"])

    def read(table, fields):
        keys = {"id": None, "fields": fields, "right": None}
        return (
            load_tables(job(left=table.to_csv(index=False), **keys)).of_source("left").sort_index()
        )

    first = read(frame, ["name", "town"])
    assert len(first) == first.index.nunique() == len(frame)
    later = frame.sample(frac=1, random_state=seed)[["town", "name", "note"]]
    later["updated_at"] = range(len(frame))
    assert read(later, ["town", "name"])[first.columns].equals(first)
    others = frame[frame["name"] != "Al"]
    assert read(others, ["name", "town"]).equals(first[first["name"] != "Al"])


def test_a_dataset_survives_saving_and_its_digest_ignores_row_order(job, tmp_path):
    dataset = load_dataset(job())
    dataset.save(tmp_path / "saved")
    assert Dataset.load(tmp_path / "saved").digest() == dataset.digest()
    header, *rows = TABLE.splitlines(keepends=True)
    assert load_dataset(job(left=header + "".join(rows[::-1]))).digest() == dataset.digest()
    assert load_dataset(job(left=TABLE.replace("name 5", "x"))).digest() != dataset.digest()


def test_a_sql_source_is_found_through_its_variable(job, tmp_path, monkeypatch):
    database = sqlite3.connect(tmp_path / "crm.db")
    pd.DataFrame({"id": [1, 2], "name": ["a", None]}).to_sql("people", database, index=False)
    database.close()
    from_sql = {"name": "test", "id": "id", "left": {"connection": "crm", "table": "people"}}
    with pytest.raises(UserError, match="set ER_CONNECTION_CRM"):
        load_tables(make_job(from_sql))
    monkeypatch.setenv("ER_CONNECTION_CRM", f"sqlite:///{tmp_path}/crm.db")
    assert load_tables(make_job(from_sql)).of_source("left")["name"].to_dict() == {
        "1": "a",
        "2": "",
    }


def test_a_record_is_in_the_first_group_that_fits():
    rules = {"ms": {"contains": ["Microsoft"]}, "sony": {"equals": ["Sony"], "contains": ["soft"]}}
    sensitive = Sensitive(column="maker", groups=rules)
    frame = pd.DataFrame({"maker": ["MICROSOFT corp", " sony ", "sony corp", "", "ubisoft"]})
    expected = ["ms", "sony", "others", "", "sony"]
    assert assign_groups(sensitive, frame).tolist() == expected
    assert [group_of(sensitive, record) for record in frame.to_dict("records")] == expected
    assert assign_groups(sensitive, frame.rename(columns={"maker": "x"})).tolist() == [""] * 5


def test_changes_replace_drop_and_follow_rows():
    tables = tables_of(pd.DataFrame({"name": list("abcd")}, index=list("4312")))
    changes = {"left:3": {"NAME": "x"}, "left:1": None, "left:9": None, "left:0": {"name": "y"}}
    names = with_changes(tables, changes).records["name"]
    assert list(names.items()) == [
        ("left:4", "a"),
        ("left:3", "x"),
        ("left:2", "d"),
        ("left:0", "y"),
    ]
    assert len(with_changes(tables, dict.fromkeys(tables.keys))) == 0
