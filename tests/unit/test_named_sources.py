"""Reading the tables and labels of a job with `sources`."""

import hashlib
import random

import pandas as pd
import pytest

from er_core.errors import UserError
from er_core.job import make_job
from er_core.keys import split_key
from er_core.records import PAIR, Dataset
from er_core.workflows.inputs.loading import load_dataset, load_tables
from tests.tables import as_set

SPLITS = ("train", "valid", "test")
HEADER = "left_source,left_id,right_source,right_id,label\n"


def rows(header, row):
    return header + "\n" + "".join(row.format(n=n) + "\n" for n in range(60))


FILES = {
    "crm": rows("id,name,phone,tier", "{n},Ada Lee{n},555 {n},gold"),
    "billing": rows("No,first,last,TEL,plan", "{n},Ada,Lee{n},555 {n},small"),
    "web": rows("id,Name", "{n},ada lee{n}"),
}
BILLING = {"id": "no", "rename": {"tel": "phone"}, "combine": {"name": ["first", "last"]}}
PAIRS = HEADER + "".join(
    f"crm,{n},billing,{n},1\nweb,{n},crm,{n},1\nweb,{n},web,{(n + 1) % 60},0\n" for n in range(60)
)


@pytest.fixture
def job(tmp_path):
    def job(labels=PAIRS, *, files=None, unique=("billing",), order=tuple(FILES), **keys):
        for name, text in (FILES | {"labels": labels} | (files or {})).items():
            (tmp_path / f"{name}.csv").write_text(text)
        sources = {
            name: {"table": f"{name}.csv", "unique": name in unique}
            | (BILLING if name == "billing" else {})
            for name in order
        }
        keys = {"name": "j", "id": "id", "labels": "labels.csv", "sources": sources} | keys
        return make_job(keys, tmp_path / "job.yaml")

    return job


def test_each_source_is_read_by_its_own_keys_and_may_lack_a_field(job):
    tables = load_tables(job())
    assert tables.fields == ("name", "phone", "tier")
    keys = ["crm:7", "billing:7", "web:7"]
    assert tables.records.loc[keys, list(tables.fields)].to_numpy().tolist() == [
        ["Ada Lee7", "555 7", "gold"],
        ["Ada Lee7", "555 7", ""],
        ["ada lee7", "", ""],
    ]
    assert tables.fields_by_source(tables.fields)["web"] == ("name",)


@pytest.mark.parametrize(
    ("unique", "fields"),
    [((), {"name", "phone", "tier", "plan"}), (("crm", "billing"), {"name", "phone"})],
)
def test_a_field_of_one_source_counts_unless_the_source_is_unique(job, unique, fields):
    assert set(load_tables(job(unique=unique)).fields) == fields


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"fields": ["name", "plan"]}, "no column 'plan', which `fields` names"),
        ({"fields": ["name", "age"]}, "no column 'age', which `fields` names"),
        ({"fields": ["phone"]}, r"web\.csv has none of the fields phone"),
        ({"order": ["billing"], "fields": ["name"]}, "only source may not pair with itself"),
        ({"order": ["billing"]}, "only source may not pair with itself"),
        ({"files": {"billing": "no,first,tel\n1,a,b\n"}}, r"billing\.csv: no column 'last'"),
        ({"files": {"billing": "id,first,last,tel\n1,a,b,c\n"}}, r"billing\.csv: no column 'no'"),
        ({"labels": "left_id,right_id,label\n1,2,1\n"}, "no column 'left_source'"),
        ({"labels": PAIRS + "shop,1,crm,1,1\n"}, "line 182: `left_source` must be crm or .*'shop'"),
        ({"labels": PAIRS + "crm,1,,1,1\n"}, "line 182: `right_source` must be crm or"),
        ({"labels": "id,entity\n1,e\n"}, "line 2: .* several tables; add a `source` column"),
        ({"labels": "source,id,entity\nweb,1,e\nweb,1,f\n"}, "line 3: .* in two entities"),
    ],
)
def test_a_mistake_is_named_with_its_place(job, keys, message):
    with pytest.raises(UserError, match=message):
        load_dataset(job(**keys))


def test_pair_labels_name_their_sources_in_any_case_and_an_entity_shares_a_split(job):
    dataset = load_dataset(job(PAIRS.replace("crm", "CRM").replace("left_source", "Left_Source")))
    splits = [getattr(dataset, split) for split in SPLITS]
    lines = [line.split(",") for line in PAIRS.splitlines()[1:]]
    expected = [[f"{s}:{a}", f"{t}:{b}", int(label)] for s, a, t, b, label in lines]
    assert sorted(pd.concat(splits).to_numpy().tolist()) == sorted(expected)
    for pairs in splits:
        people = pairs["left_key"][pairs["label"] == 1].map(lambda key: split_key(key)[1])
        assert set(people.value_counts()) == {2}


def test_entity_labels_give_true_pairs_and_none_within_a_unique_source(job):
    lines = "".join(f"{source},{n},e{n}\n" for source in FILES for n in range(60))
    dataset = load_dataset(job("source,id,entity\n" + lines))
    pairs = pd.concat([getattr(dataset, split) for split in SPLITS])
    kinds = set()
    for left, right, label in pairs.to_numpy():
        (source, a), (other, b) = split_key(left), split_key(right)
        assert label == (a == b)
        kinds.add(frozenset((source, other)))
    assert pairs["label"].sum() == 3 * 60
    assert len(kinds) == 5
    assert {"billing"} not in kinds


def test_the_order_of_sources_moves_no_label_and_a_dataset_survives_saving(job, tmp_path):
    dataset, other = load_dataset(job()), load_dataset(job(order=["web", "billing", "crm"]))
    assert all(getattr(dataset, split).equals(getattr(other, split)) for split in SPLITS)
    dataset.save(tmp_path / "saved")
    loaded = Dataset.load(tmp_path / "saved")
    assert (loaded.digest(), loaded.tables.sources) == (dataset.digest(), dataset.tables.sources)


@pytest.mark.parametrize("sides", [("left",), ("left", "right")])
def test_one_file_of_pairs_is_split_by_the_rule_of_release_0_1_0(tmp_path, sides):
    rng = random.Random(0)
    ids = [str(n) for n in rng.sample(range(1000), 600)]
    pairs = list(zip(ids[:300], ids[300:], strict=True))
    (tmp_path / "t.csv").write_text("id,name\n" + "".join(f"{n},n{n}\n" for n in ids))
    lines = "".join(f"{a},{b},{n % 2}\n" for n, (a, b) in enumerate(pairs))
    (tmp_path / "labels.csv").write_text("left_id,right_id,label\n" + lines)
    keys = {"name": "j", "id": "id", "labels": "labels.csv"} | dict.fromkeys(sides, "t.csv")
    dataset = load_dataset(make_job(keys, tmp_path / "job.yaml"))

    def released_split(pair):
        text = "\0".join(sorted(pair) if len(sides) == 1 else pair)
        draw = int(hashlib.blake2b(text.encode(), digest_size=4).hexdigest(), 16) / 2**32
        return "valid" if draw < 0.2 else "train" if draw < 0.8 else "test"

    for split in SPLITS:
        expected = [pair for pair in pairs if released_split(pair) == split]
        found = as_set(getattr(dataset, split)[PAIR])
        assert found == {(f"left:{a}", f"{sides[-1]}:{b}") for a, b in expected}
