import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest

from er_core.errors import UserError
from er_core.job import Pairing, make_job
from er_core.records import Tables
from er_core.resolving.golden import Column, Pin, golden_records, study_columns

SOURCES = {"crm": "crm.csv", "shop": "shop.csv", "web": "web.csv"}


def rules(**keys):
    return make_job({"name": "job", "sources": SOURCES, "golden": keys}).golden


def merge(records, golden, entity_ids=None, columns=None, pins=()):
    """Each entity's golden record, from `key: values`."""
    frame = pd.DataFrame.from_dict(records, orient="index", dtype="str").fillna("")
    sources = {key.partition(":")[0]: tuple(frame) for key in records}
    columns = columns or study_columns(Tables(frame, (), Pairing(tuple(sources)), sources))
    ids = pd.Series([(entity_ids or {}).get(key, "e") for key in records])
    merged = golden_records(frame, ids, golden, columns, pins)
    return {row.entity_id: row for row in merged.rows(np.arange(len(merged.values)))}


@pytest.mark.parametrize("seed", range(12))
def test_every_rule_equals_its_definition_in_any_order_and_any_company(seed):
    rng = random.Random(seed)
    words = ["al", "bo", "cyd", "dee", "edna", "", "N/A", "unknown"]
    records = {
        f"{rng.choice([*SOURCES])}:{n}": {name: rng.choice(words) for name in "abcd"}
        | {"at": rng.choice(["", "2020-01-09", "2020-01-10", "2021-01-01"])}
        for n in range(80)
    }
    ids = {key: f"e{rng.randrange(25)}" for key in records}
    golden = rules(b="longest", c={"latest": "at"}, d={"sources": ["web", "crm"]})
    first = {
        "a": lambda key: 0,
        "b": lambda key: len(records[key]["b"]),
        "c": lambda key: records[key]["at"],
        "d": lambda key: ["shop", "crm", "web"].index(key.partition(":")[0]),
    }
    columns = dict.fromkeys(["a", "b", "c", "d", "at"], Column("text"))
    found = merge(records, golden, ids, columns)
    assert found.keys() == set(ids.values())
    for entity_id, row in found.items():
        assert row.members == sorted(key for key in ids if ids[key] == entity_id)
        for name, merit in first.items():
            real = {k: v for k in row.members if (v := records[k][name]) in words[:5]}
            votes = Counter(real.values())
            best = max(real, key=lambda k: (merit(k), votes[real[k]], len(real[k])), default=None)
            origin = best and dict(zip(["source", "id"], best.split(":"), strict=True))
            assert (row.record[name], row.lineage.get(name)) == (real.get(best, ""), origin)
    some = [item for item in records.items() if ids[item[0]] < "e2"]
    again = merge(dict(rng.sample(some, len(some))), golden, ids, columns)
    assert again == {entity_id: found[entity_id] for entity_id in again}


def test_placeholders_never_win_whether_known_by_their_looks_or_by_their_number():
    records = {f"crm:{n}": {"phone": f"415-555-{1000 + n}", "country": "NA"} for n in range(60)}
    records |= {f"web:{n}": {"phone": "212-555-0100", "country": "FR"} for n in range(40)}
    records |= {f"shop:{n}": {"phone": "000-000-0000", "country": c} for n, c in enumerate(["DE"])}
    ids = {key: key for key in records} | dict.fromkeys(["crm:1", "web:1", "web:2", "shop:0"], "e")
    found = merge(records, rules(), ids)
    assert found["e"].record["phone"] == "415-555-1001"
    assert (found["web:9"].record["phone"], "phone" in found["web:9"].lineage) == ("", False)
    assert found["crm:9"].record["country"] == "NA"


def test_a_day_that_many_share_is_a_placeholder_only_among_birthdays():
    days = [f"2001-{1 + n % 12:02d}-{1 + n % 28:02d}" for n in range(80)] + ["2010-06-01"] * 40
    records = {f"crm:{n}": {"v": f"{n}", "born": d, "updated": d} for n, d in enumerate(days)}
    ids = {key: key for key in records} | {"crm:0": "e", "crm:100": "e"}
    found = merge(records, rules(default={"latest": "updated"}), ids)["e"].record
    assert found == {"v": "100", "born": "2001-01-01", "updated": "2010-06-01"}


def test_fields_that_belong_together_come_from_one_record():
    records = {
        "crm:1": {"street": "1 Elm St", "city": "Springfield", "zip": "", "at": "1"},
        "shop:1": {"street": "22 Oak Avenue", "city": "Salem", "zip": "97301", "at": "2"},
        "web:1": {"street": "", "city": "Springfield", "zip": "", "at": "3"},
    }
    assert merge(records, rules())["e"].record["city"] == "Springfield"
    for more in ({}, {"city": {"latest": "at"}}):
        row = merge(records, rules(together=["street", "city", "zip"], **more))["e"]
        assert {row.lineage[name]["source"] for name in ("street", "city", "zip")} == {"shop"}
    row = merge(records, rules(together=[["street", "zip"]], default={"sources": "crm"}))["e"]
    assert (row.record["street"], row.record["zip"]) == ("1 Elm St", "")


@pytest.mark.parametrize(
    ("names", "keys", "expected"),
    [
        (["Al//Jacobson", "Jacobson//Al"], {}, "Al//Jacobson"),
        (["Al//Jacobson", "Jacobson//Al"], {"default": "longest"}, "Al//Jacobson"),
        (["Lee//Ann", "Ann//Lee", "Ann//Lea"], {}, "Ann//Lee"),
        (["Jon//Smith", "John//Smyth", "John//Smith"], {}, "John//Smith"),
        (["Jon/A/Smith", "John//Smith", "John//Smith"], {}, "John/A/Smith"),
        (["Ann//", "Ann//", "Ann//Lee"], {}, "Ann//Lee"),
        (["Ann//", "//Lee"], {}, "Ann//Lee"),
        (["Ann//", "//ANN"], {}, "Ann//"),
        (["Ann//Lee", "Ann//Lee", "An//Kowalski"], {"last": "longest"}, "Ann//Kowalski"),
    ],
)
def test_a_name_comes_from_one_record_and_loses_no_part(names, keys, expected):
    types = {"first": "given_name", "middle": "given_name", "last": "family_name"}
    records = {
        f"crm:{n}": dict(zip(types, name.split("/"), strict=True)) for n, name in enumerate(names)
    }
    columns = {name: Column(kind) for name, kind in types.items()}
    row = merge(records, rules(**keys), columns=columns)["e"]
    assert "/".join(row.record.values()) == expected
    assert all(records[f"crm:{at['id']}"][f] == row.record[f] for f, at in row.lineage.items())


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("2024-03-01T10:00:00+02:00", "2024-03-01 09:00:00Z"),
        ("28/02/2024", "01/03/2024"),
        ("2/28/2024 9:15 AM", "2/28/2024 1:05 PM"),
        ("12/31/23 23:00", "1/2/24 08:00"),
        ("9", "10"),
        ("1709287200000", "1709287300"),
        ("20231231235959", "20240101000000"),
        ("20231231", "20240101"),
        ("Dec 9, 2023", "Apr 1, 2024"),
        ("9999-12-31", "2001-01-01"),
        ("whenever", "1960-01-01"),
    ],
)
def test_latest_reads_times_however_they_are_written(older, newer):
    records = {"crm:1": {"v": "longer", "date": older}, "crm:2": {"v": "new", "date": newer}}
    assert merge(records, rules(v={"latest": "Date"}))["e"].record["v"] == "new"


@pytest.mark.parametrize("typo", ["22005-05-08", "2005-055-08", "2005-15-38"])
def test_a_tie_goes_to_the_date_that_is_one(typo):
    records = {f"crm:{n}": {"born": f"19{50 + n}-03-{10 + n}"} for n in range(15)}
    records |= {"crm:a": {"born": typo}, "crm:b": {"born": "2005-05-08"}}
    ids = {key: key for key in records} | {"crm:a": "e", "crm:b": "e"}
    assert merge(records, rules(), ids)["e"].record["born"] == "2005-05-08"


def test_the_later_pin_outranks_the_rules_and_shows_in_the_lineage():
    pins = [Pin(n, "e", "V", text, None, "ann", "asked", "now") for n, text in enumerate("xy")]
    row = merge({"crm:1": {"v": "a"}}, rules(), pins=pins)["e"]
    assert (row.record, row.lineage["v"]["pinned_by"]) == ({"v": "y"}, "ann")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"email": "latest"}, r"golden.email: expected .*\{latest: COLUMN\}"),
        ({"email": {"newest": "at"}}, "golden.email: unknown key 'newest'"),
        ({"default": {"sources": ["erp"]}}, "golden names `erp`"),
        ({"together": [["a", "b"], ["B", "c"]]}, "'b' is named twice"),
        ({"together": ["a", "b"], "a": "longest", "b": "most_common"}, "need one rule"),
    ],
)
def test_a_mistaken_rule_is_refused(keys, message):
    with pytest.raises(UserError, match=message):
        rules(**keys)
