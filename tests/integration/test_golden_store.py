"""Golden records and pins in Postgres, through resolves, the stream and erasures."""

import pytest

from er_core.errors import UserError
from er_core.store import golden
from er_core.workflows.resolve.steps import is_due
from tests.golden import ROWS, Customers, match_equal_values, stored_golden, tables_holding
from tests.streams import edited, rows, serve


@pytest.fixture
def customers(engine, tmp_path, hash_models, monkeypatch):
    match_equal_values(monkeypatch)
    found = Customers(engine, tmp_path, stream={"changes_topic": "changes"})
    found.resolve()
    return found


def test_a_resolve_merges_every_column_and_announces_only_what_changed(customers, engine):
    record, lineage, size = customers.golden_of("1")
    assert (record["email"], record["phone"], size) == ("ann@old.example", "415-555-0101", 3)
    assert lineage["phone"] == {"source": "left", "id": "2"}

    written = "SELECT entity_id, change_id FROM er.unsent_changes"
    before = set(rows(engine, written))
    customers.send({"id": "4", "phone": "000-000-0000"})
    customers.rows["5"]["email"] = "cyd@work.example"
    customers.resolve()
    assert [row[0] for row in set(rows(engine, written)) - before] == [customers.entity_of("5")]

    customers.job = edited(customers.job, golden={"email": {"latest": "at"}})
    customers.resolve()
    assert customers.golden_of("1")[0]["email"] == "ann@new.example"
    customers.send({"id": "6", "v": "ann", "email": "ann@newest.example", "at": "2022-01-01"})
    assert customers.golden_of("1")[0]["email"] == "ann@newest.example"

    customers.job = edited(customers.job, golden={"mail": "longest"})
    with pytest.raises(UserError, match="no table has the column 'mail'"):
        customers.resolve()


def test_a_pin_follows_its_entity_and_a_pinned_record(customers):
    ann, bob = customers.entity_of("1"), customers.entity_of("4")
    customers.locked(golden.pin, bob, "Phone", value="303-555-0199", who="kim", why="she called")
    customers.locked(golden.pin, ann, "email", record="left:2", who="kim")
    customers.send({"id": "4", "v": "ann"})
    customers.resolve()
    record, lineage, size = customers.golden_of("4")
    assert (record["email"], record["phone"], size) == ("ann@new.example", "303-555-0199", 4)
    assert lineage["phone"].items() >= {"id": None, "pinned_by": "kim", "why": "she called"}.items()

    customers.send({"id": "2", "v": "dee"})
    assert customers.golden_of("1")[0]["email"] == "ann@old.example"
    assert customers.golden_of("2")[1]["email"]["pinned_by"] == "kim"

    later = customers.locked(golden.pin, ann, "phone", value="", who="lee")
    assert customers.golden_of("1")[0]["phone"] == ""
    assert customers.locked(golden.unpin, ann, "phone", pin_id=later.pin_id) == [later]
    assert customers.golden_of("1")[0]["phone"] == "303-555-0199"
    customers.locked(golden.unpin, ann, "phone")
    assert "phone" not in customers.golden_of("1")[1]

    for entity_id, field, message in ((bob, "phone", "no entity"), (ann, "fax", "no field 'fax'")):
        with pytest.raises(UserError, match=message):
            customers.locked(golden.pin, entity_id, field, value="x", who="kim")


def test_a_pin_outlasts_a_new_name_for_its_column(customers):
    customers.locked(golden.pin, customers.entity_of("4"), "phone", value="303-1", who="kim")
    customers.job = edited(customers.job, rename={"left": {"phone": "mobile"}})
    customers.resolve()
    assert customers.golden_of("4")[0]["mobile"] == "303-1"


@pytest.mark.parametrize("how", ["deleted", "deleted and sent anew", "gone from its table"])
def test_an_erased_records_values_survive_nowhere(customers, engine, how):
    customers.locked(
        golden.pin, customers.entity_of("2"), "email", value=ROWS["2"]["email"], who="a"
    )
    customers.locked(golden.pin, customers.entity_of("5"), "email", value="typed@in", who="a")
    customers.send({"id": "6", "v": "ann"})
    assert {"golden_records", "outbox", "pins"} <= set(tables_holding(engine, "ann@new.example"))
    if how == "gone from its table":
        del customers.rows["2"], customers.rows["5"]
        customers.resolve()
    else:
        customers.send("2", "5", *[{"id": "2", "v": "ann"}] * (how != "deleted"))
    for text in ("ann@new.example", "415-555-0101", "cyd", "typed@in"):
        assert tables_holding(engine, text) == []
    assert len(stored_golden(engine)) == 2


def test_a_job_that_only_the_stream_feeds_has_them(engine, tmp_path, hash_models, monkeypatch):
    match_equal_values(monkeypatch)
    customers = Customers(engine, tmp_path)
    customers.send({"id": "1", "v": "ann"}, {"id": "2", "v": "ann"}, {"id": "3", "v": "unknown"})
    assert customers.golden_of("2") == ({"v": "ann"}, {"v": {"source": "left", "id": "1"}}, 2)
    assert customers.golden_of("3") == ({"v": ""}, {}, 1)
    assert rows(engine, "SELECT * FROM er_store.outbox") == []


def test_training_goes_on_to_resolve_only_entities_that_a_promotion_has_outdated(
    engine, tmp_path, hash_models
):
    job = (customers := Customers(engine, tmp_path)).job
    assert not is_due(engine, job, promoted=True)
    customers.resolve()
    assert [is_due(engine, job, promoted=p) for p in (True, False)] == [True, False]
    serve(engine, job, "promoted by hand")
    assert is_due(engine, job, promoted=False)
