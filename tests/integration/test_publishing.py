"""A resolve stores its result beside the one in use, while the stream and people go on."""

import random
from collections import defaultdict

import pytest
import sqlalchemy as sa

from er_core.resolving.guards import HeldBackError
from er_core.store import connect, generations, golden, jobs, ranks
from er_core.store.answers import Answer, Author
from er_core.workflows.debias.promotion import promote
from er_core.workflows.resolve import kept_pairs, nightly, publishing
from er_core.workflows.resolve.runs import Watch
from er_core.workflows.retention import apply_retention
from er_core.workflows.serving import rescoring as serving
from er_core.workflows.steward.answering import record_answer
from er_core.workflows.stream.linking import Linker
from tests.golden import (
    Customers,
    check_golden_records,
    match_equal_values,
    stored_golden,
    tables_holding,
)
from tests.streams import edited, pair, rows, serving_model, trained, write_batch

NAMES = [f"item {name}" for name in ("ann", "bob", "cyd", "dee", "eve", "fay", "gus", "hal")]
VIEWS = ("records", "entities", "golden_records", "scores", "top_matches", "entity_changes")


@pytest.fixture(autouse=True)
def _models(hash_models, monkeypatch):
    match_equal_values(monkeypatch)


@pytest.fixture(params=["full", "nightly"])
def full(request, monkeypatch):
    for limit in ("MOST_AT_ONCE", "MOST_IN_ALL"):
        monkeypatch.setattr(nightly, limit, 100)
    return request.param == "full"


def before_each_lock(monkeypatch, *actions):
    """Do one of these each time that a publishing run is about to take the job's lock."""
    waiting, lock = list(actions), Watch.lock

    def act_and_lock(watch, connection):
        if waiting:
            waiting.pop(0)()
        return lock(watch, connection)

    monkeypatch.setattr(Watch, "lock", act_and_lock)
    return waiting


def everything(engine):
    return {view: sorted(rows(engine, f"SELECT t::text FROM er.{view} t")) for view in VIEWS}


def spare_rows(engine):
    """How many rows there are that no view shows."""
    pairs = [(name, name) for name in ("entities", "golden_records", "scores")]
    pairs += [("records WHERE fields IS NOT NULL", "records"), ("touched", "jobs WHERE false")]
    count = "SELECT (SELECT count(*) FROM er_store.{}) - (SELECT count(*) FROM er.{})"
    return sum(rows(engine, count.format(*pair))[0][0] for pair in pairs)


def outcome(engine):
    """What users see, with each entity named by its records."""
    members = defaultdict(set)
    for record_id, entity_id in rows(engine, "SELECT record_id, entity_id FROM er.entities"):
        members[entity_id].add(record_id)
    return (
        {frozenset(members[name]): own[0] for name, own in stored_golden(engine).items()},
        dict(rows(engine, "SELECT record_id, fields FROM er.records")),
        rows(engine, "SELECT left_id, right_id FROM er.matches ORDER BY 1, 2"),
        rows(engine, "SELECT left_id, right_id FROM er.top_matches ORDER BY rank"),
    )


def check_announcements(engine):
    """A reader of the topic ends with the golden records, and no merged id lives on."""
    told = "SELECT entity_id, record FROM er_store.outbox ORDER BY change_id"
    known = {name: record for name, record in dict(rows(engine, told)).items() if record}
    assert known == {name: own[0] for name, own in stored_golden(engine).items()}
    merged = rows(engine, "SELECT old_entity_id FROM er.entity_changes WHERE kind = 'merge'")
    assert not known.keys() & {name for (name,) in merged}


def customers_with_a_second_night(engine, folder, rng):
    folder.mkdir()
    keys = {"stream": {"changes_topic": "changes"}, "resolve": {"candidates": 60}}
    customers = Customers(engine, folder, **keys)

    def row():
        return {"v": rng.choice(NAMES), "email": f"{rng.randrange(3)}@example.org"}

    customers.rows = {str(n): row() for n in range(20)}
    customers.resolve()
    first = {name: own["v"] for name, own in customers.rows.items()}
    customers.rows |= {str(n): row() for n in [*rng.sample(range(18), 4), 20, 21]}
    del customers.rows["19"]

    def message():
        record_id = str(rng.choice([*range(2, 19), 20, 22, 23]))
        # A message that repeats a stored value changes nothing, so the table's would then win.
        name = rng.choice([name for name in NAMES if name != first.get(record_id)])
        record = {"id": record_id, "v": name, "email": f"{rng.randrange(3)}@example.com"}
        return record_id if rng.random() < 0.25 else record

    sent = [[message() for _ in range(5)] for _ in range(2)]
    return customers, [lambda: customers.send(*sent[0]), lambda: customers.send(*sent[1])]


@pytest.mark.parametrize("seed", range(3))
def test_a_drain_during_a_publish_ends_as_one_after_it(
    engine, postgres, tmp_path, monkeypatch, full, seed
):
    other = connect(postgres.create_database(f"{engine.url.database}_after"))
    after, steps = customers_with_a_second_night(other, tmp_path / "after", random.Random(seed))
    after.resolve(full=full)
    for step in steps:
        step()

    during, steps = customers_with_a_second_night(engine, tmp_path / "during", random.Random(seed))
    monkeypatch.setattr(publishing, "_FIRST_TURN_RECORDS", 3)
    monkeypatch.setattr(publishing, "_TURN_SECONDS", 0)
    waiting = before_each_lock(monkeypatch, *steps if full else [lambda: [s() for s in steps]])
    summary = during.resolve(full=full)
    assert not waiting
    assert outcome(engine) == outcome(other)
    assert (summary.entities, summary.records) == tuple(map(len, outcome(engine)[:2]))
    assert rows(engine, "SELECT count(changed) FROM er.resolutions") == [(int(not full),)]
    check_announcements(engine)
    check_golden_records(engine, ["v", "email"])
    assert spare_rows(engine) == 0
    other.dispose()


def test_what_people_do_and_erase_meanwhile_stands(engine, tmp_path, monkeypatch, full):
    customers = Customers(engine, tmp_path, stream={"changes_topic": "changes"})
    customers.resolve()
    customers.rows["4"]["phone"], customers.rows["2"]["at"] = "303-555-0100", "2024-01-01"
    seen = []

    def meanwhile():
        seen.append(everything(engine))
        record_answer(engine, customers.job, Answer("left:4", "left:5", 1), Author.named("kim"))
        customers.locked(golden.pin, customers.entity_of("4"), "email", value="a@b.c", who="kim")
        customers.send("2")
        write_batch(engine, customers.job, [(1, pair("1", "7", "ann", "zoe"))])

    before = everything(engine)
    before_each_lock(monkeypatch, meanwhile)
    customers.resolve(full=full)
    assert seen == [before]
    record, _, size = customers.golden_of("5")
    assert (record["email"], size) == ("a@b.c", 2)
    assert rows(engine, "SELECT left_id FROM er.scores WHERE right_id = '7' AND left_id = '1'")
    assert tables_holding(engine, "ann@new.example") == []
    assert tables_holding(engine, "303-555-0100")
    check_announcements(engine)


def test_a_run_that_fails_or_is_held_back_leaves_nothing(engine, tmp_path, monkeypatch, full):
    customers = Customers(engine, tmp_path)
    customers.resolve()
    before, indexes = everything(engine), list(tmp_path.rglob("index.json"))
    for number, row in enumerate(customers.rows.values()):
        row["v"] = f"another {number}"
    with pytest.raises(HeldBackError, match="would change entity"):
        customers.resolve(force=False, full=full)
    before_each_lock(monkeypatch, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        customers.resolve(full=full)
    assert everything(engine) == before
    assert spare_rows(engine) == 0
    assert list(tmp_path.rglob("indexes/*/index.json")) == indexes


def test_the_rows_of_a_killed_run_go_and_those_of_a_living_one_stay(engine, tmp_path, monkeypatch):
    customers = Customers(engine, tmp_path)

    def tidy_then_die():
        apply_retention(engine, customers.job, None)
        assert spare_rows(engine) > 0
        patch.setattr(generations, "sweep", lambda *_: None)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        before_each_lock(patch, tidy_then_die)
        with pytest.raises(KeyboardInterrupt):
            customers.resolve()
    assert tables_holding(engine, "ann@new.example")
    assert not any(everything(engine).values())
    apply_retention(engine, customers.job, None)
    assert spare_rows(engine) == 0


def test_a_run_begins_anew_if_other_settings_come_between(engine, tmp_path, monkeypatch):
    customers = Customers(engine, tmp_path)
    lower = edited(customers.job, threshold=0.25)
    cache = serving.ModelCache(engine, lower)
    before_each_lock(monkeypatch, lambda: serving.apply_settings(engine, lower, cache))
    assert customers.resolve().entities == 3
    assert rows(engine, "SELECT threshold FROM er.jobs") == [(0.25,)]
    assert spare_rows(engine) == 0


def test_a_promotion_under_way_goes_on_with_the_new_pairs(engine, tmp_path, monkeypatch):
    customers = Customers(engine, tmp_path)
    customers.resolve()
    customers.rows["6"] = customers.rows["4"]
    waiting, fill = [lambda: customers.resolve(full=True)], serving._fill

    def fill_and_resolve(*arguments):
        fill(*arguments)
        while waiting:
            waiting.pop()()

    monkeypatch.setattr(serving, "_fill", fill_and_resolve)
    promote(engine, customers.job, trained(engine, customers.job, "second"), who="kim")
    assert rows(engine, "SELECT model_version FROM er.matches WHERE right_id = '6'") == [(2,)]
    assert spare_rows(engine) == 0


def test_readers_keep_their_moment_their_views_and_any_text(engine, tmp_path):
    customers = Customers(engine, tmp_path)
    customers.resolve()
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE VIEW mine AS SELECT * FROM er.golden_records")
    odd = 'a "b" \\N\\\t\r\n\x01é東😀%s :x'
    customers.rows[f"6,{odd}"] = customers.rows["5"] | {"email": odd, "v": "zoe"}
    with engine.connect().execution_options(isolation_level="REPEATABLE READ") as reader:
        assert reader.scalar(sa.text("SELECT count(*) FROM er.entities")) == 5
        customers.resolve()
        assert reader.scalar(sa.text("SELECT sum(records) FROM mine")) == 5
    assert rows(engine, "SELECT sum(records) FROM mine") == [(6,)]
    check_golden_records(engine, ["v", "email"])
    assert customers.resolve().records == 6
    assert rows(engine, "SELECT changed FROM er.resolutions WHERE changed IS NOT NULL") == [(0,)]


def test_the_stream_finds_its_index_ready(engine, tmp_path):
    customers = Customers(engine, tmp_path)
    for _ in range(2):
        customers.resolve(full=True)
    with engine.connect() as connection:
        state = jobs.read_state(connection, customers.job)
    linker = Linker(engine, serving_model(engine, customers.job), state.serving)
    assert (len(linker.index), linker._unsaved) == (5, 0)
    assert len(list(tmp_path.rglob("indexes/*"))) == 1


def test_a_large_job_stores_only_the_pairs_that_matter(engine, tmp_path, monkeypatch):
    def one_apart(_, left, right, context=False):
        return float(abs(int(left.split()[1]) - int(right.split()[1])) == 1)

    monkeypatch.setattr("tests.streams.HashModel.score_of", one_apart)
    monkeypatch.setattr(kept_pairs, "FEW_RECORDS", 0)
    customers = Customers(engine, tmp_path, sensitive={"column": "g"})
    groups = {1: "b", 2: "b", 3: "b", 10: "b", 20: "b", 30: "c", 40: "c"}
    customers.rows = {str(n): {"v": f"item {n}", "g": group} for n, group in groups.items()}
    write_batch(engine, customers.job, [(1, pair("10", "20", "item 10", "item 20", groups="bb"))])
    customers.resolve()
    stored = {a + " " + b for a, b in rows(engine, "SELECT left_id, right_id FROM er.scores")}
    assert stored == {"1 2", "2 3", "1 3", "10 20", "30 40"}


def test_a_new_sets_hubs_are_set_apart_before_the_jobs_lock(engine, tmp_path, monkeypatch):
    customers, found, refresh = Customers(engine, tmp_path), [], ranks.refresh
    customers.rows = {str(number): {"v": "item ann"} for number in range(8)}
    hubs = sa.text("SELECT count(*) FROM er_store.scores WHERE set_id = :own AND hub <> ''")

    def counting(connection, scores):
        before = connection.scalar(hubs, {"own": scores.set_id})
        ranking = refresh(connection, scores)
        found.append((before, connection.scalar(hubs, {"own": scores.set_id})))
        return ranking

    monkeypatch.setattr(ranks, "_HUB_MATCHES", 2)
    monkeypatch.setattr(ranks, "refresh", counting)
    customers.resolve()
    promote(engine, customers.job, trained(engine, customers.job, "second"), who="tester")
    assert len(found) == 2
    assert all(before == after > 0 for before, after in found)
