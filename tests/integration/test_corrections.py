"""Merging, splitting, pinning and undoing, from Python and by command."""

import json
import random

import pytest
from sqlalchemy import event
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.store import review
from er_core.store.answers import Answer, Author, read_answers
from er_core.workflows.debias.runs import load_snapshot
from er_core.workflows.debias.steps import snapshot
from er_core.workflows.inputs.current import current_dataset
from er_core.workflows.steward import review as labelling
from er_core.workflows.steward.answering import record_answer
from er_core.workflows.steward.corrections import Corrector
from er_core.workflows.steward.editing import editing
from tests.corrections import PEOPLE, People, score_by_v
from tests.golden import check_golden_records, tables_holding
from tests.streams import make_job, record, rows, serve, write_batch

AT_FIRST = ["a1 a2 a3", "k1 k2"]
TYRES = {"name": "Acme Tyre Company"}
ROWS_READ = """
    SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables
    WHERE relname IN ('answers', 'corrections', 'merged_records', 'pins')
"""


@pytest.fixture
def make_people(engine, database_url, tmp_path, hash_models, monkeypatch):
    score_by_v(monkeypatch)
    return lambda *given, **keys: People(engine, database_url, tmp_path, *given, **keys)


@pytest.fixture
def people(make_people):
    found = make_people()
    assert found.entities() == AT_FIRST
    return found


def waiting(engine):
    """The pairs in the review queue that have no answer."""
    queued = "SELECT left_key, right_key FROM er_store.review_queue EXCEPT"
    return rows(engine, f"{queued} SELECT left_key, right_key FROM er_store.standing_answers")


def test_a_merge_binds_whole_entities_through_retraining_and_the_loss_of_its_records(people):
    ann, kyle = people.entity_of("a1"), people.entity_of("k1")
    done = people.kim.merge(ann, "k1", why="same passport")
    assert done.entities == {"left:a1": ann, "left:k1": ann}
    assert people.entities() == ["a1 a2 a3 k1 k2"]
    assert people.kim.explain(kyle).entity_id == ann
    logged = rows(people.engine, "SELECT kind, who, why FROM er.corrections")
    assert logged == [("merge", "kim", "same passport")]

    people.rows["a3"]["v"] = "no longer matches"
    people.retrain("second")
    assert people.entities() == ["a1 a2 a3 k1 k2"]
    people.send("a1", "k1")
    assert people.entities() == ["a2 a3 k2"]
    assert (
        tables_holding(people.engine, "passport") == tables_holding(people.engine, "Ann Lee") == []
    )

    people.steward("lee").undo(done.number)
    assert people.entities() == []
    assert people.kim.explain(kyle).members.keys() == {"left:k2"}


def test_a_record_that_is_split_off_leaves_matches_and_top_k_and_teaches_once(people):
    before = people.state()
    people.kim.split("a1", why="her mother")
    for _ in range(2):
        assert people.state() == (["a2 a3", "k1 k2"], *[{"a2 a3", "k1 k2"}] * 2)
        people.retrain(f"model{_}")
    with people.engine.connect() as connection:
        assert read_answers(connection, people.job.name)["label"].tolist() == [0]
    [near, *_] = people.kim.explain("a2").near
    assert near.why_not == "kim said that a1 and a2 do not match: her mother"
    people.kim.undo()
    assert people.state() == before


def test_splits_do_not_teach_that_a_source_is_without_duplicates(engine, hash_models):
    job = make_job(sources={"crm": "crm.csv", "shop": "shop.csv"})
    serve(engine, job)
    keys = [("crm", "1"), ("crm", "2"), ("shop", "1")]
    write_batch(engine, job, enumerate(record(*key, "0.9") for key in keys))
    with editing(engine, job) as edit:
        for other in ("crm:2", "shop:1"):
            Corrector(edit, Author.named("kim")).split("crm:1", other)
        assert read_answers(edit.connection, job.name)["right_key"].tolist() == ["shop:1"]


def test_a_merge_within_a_unique_source_goes_back_for_review_too(engine, hash_models, monkeypatch):
    score_by_v(monkeypatch)
    job = make_job()
    serve(engine, job)
    given = [("left", "1", "ann"), ("left", "2", "kyle"), ("right", "2", "kyle")]
    write_batch(engine, job, enumerate(record(*own) for own in given))
    with editing(engine, job) as edit:
        Corrector(edit, Author.named("kim")).merge("left:1", "left:2")
    write_batch(engine, job, [(3, record("left", "1", "tyres"))])
    assert waiting(engine) == [("left:1", "right:2")]


def test_a_later_correction_wins_and_its_undoing_brings_the_earlier_back(people):
    record_answer(people.engine, people.job, Answer("left:k2", "left:a3", 0), Author("ada", "1"))
    first = people.state()
    people.kim.merge("a1", "k1")
    merged = people.state()
    assert (merged[0], people.matches("answers")) == (["a1 a2 a3 k1 k2"], {"a1 k1"})
    people.kim.split("a1")
    assert people.entities() == ["a2 a3 k1 k2"]
    people.kim.undo()
    people.kim.split("k1", "a1")
    assert people.entities() == AT_FIRST
    people.kim.unlabel("a1", "k1")
    assert people.state() == first
    for _ in range(2):
        people.kim.undo()
    assert people.state() == merged
    people.kim.undo()
    assert (people.state(), people.matches("answers")) == (first, {"a3 k2"})


def test_the_database_outranks_the_file_in_entities_and_in_training(people, tmp_path):
    head = "left_id,right_id,label,split,answered_by"
    people.job.answers.write_text(f"{head}\nk1,k2,1,train,ada\na1,a2,1,train,ada\n")
    people.kim.split("k1", "k2")
    assert people.entities() == ["a1 a2 a3"]
    run = snapshot(people.job, str(tmp_path), dataset=current_dataset(people.engine, people.job))
    taught = load_snapshot(run)[1].train
    assert dict(zip(taught["left_key"], taught["label"], strict=True)) == {
        "left:k1": 0,
        "left:a1": 1,
    }


def test_a_pages_correction_obeys_an_answers_file_that_only_workers_see(people):
    head = "left_id,right_id,label,split,answered_by"
    people.job.answers.write_text(f"{head}\nk1,k2,0,train,ada\na1,a2,,train,ada\n")
    people.resolve()
    people.job.answers.unlink()

    def merge_in_a_page(*keys):
        with editing(people.engine, people.job.name) as edit:
            Corrector(edit, Author.named("kim")).merge(*keys)
        return people.entities()

    assert merge_in_a_page("left:k1", "left:z1") == ["a1 a2 a3", "k1 z1"]
    people.resolve()  # A worker finds that the file is gone.
    assert merge_in_a_page("left:k1", "left:s1") == ["a1 a2 a3", "k1 k2 s1 z1"]


def test_er_label_asks_first_about_a_record_that_became_another_thing(
    people, database_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("ER_DATABASE_URL", database_url)
    monkeypatch.setattr(labelling, "newest_model", lambda *_: (0, None))

    def label(*arguments):
        given = ["label", str(people.path), *map(str, arguments)]
        return CliRunner().invoke(app, given, catch_exceptions=False).stdout

    people.kim.merge("s1", "z1")
    people.send({"id": "s1", **people.rows["s1"], **TYRES})
    head, first, *others = label("--count", 3).splitlines()
    assert first.startswith("s1,z1,,train,A record has become")
    assert (len(others), "s1,z1" in "".join(others)) == (2, False)
    (sheet := tmp_path / "sheet.csv").write_text(f"{head}\n{first.replace(',,', ',0,', 1)}\n")
    label("--answers", sheet)
    assert "s1,z1" not in label("--count", 3)


def test_a_batch_reads_no_correction_of_other_records(people):
    people.kim.merge("a1", "z1")
    people.kim.pin("a1", "town", "Bath")
    for table, changed in (
        ("answers", "answer_id correction_id left_key right_key"),
        ("corrections", "correction_id answer_id left_key right_key entity_id"),
        ("merged_records", "correction_id record_key entity_id"),
        ("pins", "pin_id entity_id record_key"),
    ):
        columns = (
            f"'{name}', {name} + 10 * n"
            if name.endswith(("n_id", "r_id"))
            else f"'{name}', {name} || n"
            for name in changed.split()
        )
        people.locked(
            lambda connection, _, table=table, columns=columns: connection.exec_driver_sql(f"""
                INSERT INTO er_store.{table} OVERRIDING SYSTEM VALUE
                SELECT (jsonb_populate_record(t, jsonb_build_object({", ".join(columns)}))).*
                FROM er_store.{table} t, generate_series(100, 2099) n; ANALYZE er_store.{table}
            """)
        )
    read = []

    def count(connection):
        read.append(connection.exec_driver_sql(ROWS_READ).scalar())

    people.engine.dispose()  # A new connection has read nothing yet.
    event.listen(people.engine, "commit", count)
    people.send({"id": "a4", **people.rows["a1"]}, {"id": "a1", **people.rows["k1"]}, "a2")
    assert 0 < max(read) < 500


def test_a_delete_erases_the_reason_of_a_typed_pin_that_names_its_record(people):
    people.kim.pin("a3", "town", "Hull", why="Anne of Bristol rang")
    people.send("a3")
    assert people.golden_of("a1")[0]["town"] == "Hull"
    assert tables_holding(people.engine, "Bristol") == []


def test_a_pin_is_logged_settles_a_conflict_and_can_be_undone(people):
    assert people.kim.explain("a1").conflicts == ["born", "town"]
    people.kim.pin("a1", "Town", record="a3", why="she moved")
    typed = people.kim.pin(people.entity_of("a1"), "town", "Bath")
    people.retrain("second")
    story = people.kim.explain("a1")
    assert (story.golden["town"], story.conflicts) == ("Bath", ["born"])
    assert story.history[1].what == "pinned town to “Bristol”"
    people.kim.undo(typed.number)
    assert people.golden_of("a1")[0]["town"] == "Bristol"
    people.kim.unpin("a2", "town", why="she moved back")
    assert people.golden_of("a1")[0]["town"] == "Leeds"
    assert people.kim.explain("a1").history[1].state == "undone by kim: she moved back"


@pytest.mark.parametrize("by", ["stream", "table"])
def test_a_record_that_becomes_another_thing_goes_back_for_review(people, by):
    def edit(name, values):
        people.rows[name] |= values
        people.send({"id": name, **people.rows[name]}) if by == "stream" else people.resolve()

    people.kim.merge("s1", "z1")
    people.kim.merge("z1", "k1")
    together = people.state()
    edit("s1", {"name": "Lincoln Elementry Schol", "born": "1901-05-06"})
    assert (people.state(), waiting(people.engine)) == (together, [])

    edit("s1", TYRES)
    assert (people.entities(), "s1 z1" in people.matches()) == (["a1 a2 a3", "k1 k2 z1"], False)
    people.locked(review.fill, [], 0)
    assert sorted(waiting(people.engine)) == [("left:s1", "left:z1")]
    assert "outdated" in " ".join(event.state for event in people.kim.explain("s1").history)

    edit("s1", {"name": PEOPLE["s1"][1]})
    assert (people.state(), waiting(people.engine)) == (together, [])


@pytest.mark.parametrize(("change", "kept"), [({}, True), (TYRES, False)])
def test_a_row_that_leaves_its_table_leaves_no_values_and_is_known_again(people, change, kept):
    people.kim.merge("s1", "z1")
    row = people.rows.pop("s1")
    people.resolve()
    assert tables_holding(people.engine, "Lincoln") == []
    people.rows["s1"] = row | change
    people.resolve()
    assert ("s1 z1" in people.entities()) == ("s1 z1" in people.matches()) == kept


def test_an_entity_tells_what_joined_it_and_which_rule_keeps_another_out(make_people):
    look_alike = {"l1": ("another", "Ann Leary", "1980-03-04", "Leeds")}
    people = make_people(PEOPLE | look_alike, resolve={"never_conflict": ["born"]})
    story = people.kim.explain("a2")
    assert [(link.keys, link.score) for link in story.joined_by] == [(("left:a1", "left:a2"), 0.95)]
    reasons = [near.why_not for near in story.near]
    assert reasons[0] == "They differ in born, which `never_conflict` names."
    assert reasons[1].startswith("The best score, 0.0500, is under the threshold of 0.5000.")
    people.kim.merge("a2", "a3")
    assert people.kim.explain("a1").joined_by[0].verdict == "match, said kim"


def test_mistakes_are_refused_and_change_nothing(people, monkeypatch):
    kim, before = people.kim, people.state()
    monkeypatch.setattr("er_core.workflows.steward.corrections.MAX_MERGED_RECORDS", 4)
    for message, mistake in {
        "no stored record and no entity with the id 'x'": lambda: kim.merge("a1", "x"),
        "one and the same": lambda: kim.merge("a1", "left:a1"),
        "at most 4 records": lambda: kim.merge("a1", "k1"),
        "no stored record with": lambda: kim.split(people.entity_of("a1")),
        "in no entity with any other": lambda: kim.split("z1"),
        "no answer about a1 and a2": lambda: kim.unlabel("a1", "a2"),
        "reason must be valid text": lambda: kim.split("a1", why="\0"),
        "id must be valid text": lambda: kim.split("\udcff"),
        "value must be valid text": lambda: kim.pin("a1", "town", "\udcff"),
        "not in the entity": lambda: kim.pin("a1", "town", record="z1"),
        "no pinned field": lambda: kim.unpin("a1", "town"),
        "has made no correction": kim.undo,
        "no correction 1000": lambda: kim.undo(10**30),
    }.items():
        with pytest.raises(UserError, match=message):
            mistake()
    assert (people.state(), rows(people.engine, "SELECT 1 FROM er.corrections")) == (before, [])


def test_the_commands(people, database_url):
    def er(command, *arguments):
        given = [command, str(people.path), *arguments]
        env = {"ER_DATABASE_URL": database_url, "LOGNAME": "kim", "COLUMNS": "200"}
        return CliRunner().invoke(app, given, env=env, catch_exceptions=False).output

    assert "split k1 from k2. k1 is in e" in er("split", "k1", "k2", "--why", "twins \x1b[2J")
    er("merge", "z1", "s1")
    er("pin", "z1", "name", "[red]Zoe")
    assert people.entities() == ["a1 a2 a3", "s1 z1"]
    told = er("explain", "--entity", people.entity_of("z1"))
    assert all(part in told for part in ("[red]Zoe", "match, said kim", "merged z1 and s1"))
    told = er("explain", "--entity", "k1")
    assert "kim said that k1 and k2 do not match: twins" in told
    assert "\x1b[2J" not in told
    assert json.loads(er("explain", "--entity", "z1", "--json"))["records"] == 2
    er("unpin", "z1", "name")
    assert er("undo").startswith("Undid correction 2: merged z1 and s1.")
    er("unlabel", "k2", "k1")
    assert people.entities() == AT_FIRST


@pytest.mark.parametrize("seed", range(2))
def test_random_corrections_hold_at_once_undo_exactly_and_agree_with_a_resolve(make_people, seed):
    rng = random.Random(seed)
    names = [f"r{n}" for n in range(9)]
    people = make_people({n: (rng.choice("abcd"), f"Person {n}", "", "") for n in names})

    def members(name):
        return next((set(ids.split()) for ids in people.entities() if name in ids), {name})

    for step in range(12):
        (a, b), before = rng.sample(names, 2), people.state()
        ours, theirs, answered = members(a), members(b), sorted(people.matches("answers"))
        kind = rng.choice(["merge", "merge", "split", "split off", "unlabel"])
        if kind == "unlabel" and answered:
            people.kim.unlabel(*rng.choice(answered).split())
        elif kind == "split off" and len(ours) > 1:
            people.kim.split(a)
            assert members(a) & ours == {a}
        elif kind == "split":
            people.kim.split(a, b := rng.choice(sorted(ours - {a}) or [b]))
            assert b not in members(a)
        else:
            people.kim.merge(a, b)
            assert members(a) >= ({a, b} if ours == theirs else ours | theirs)

        said = dict(rows(people.engine, "SELECT left_id || ' ' || right_id, label FROM er.answers"))
        same = (
            f"{a} {b}"
            for a in names
            for b in names
            if a < b and people.rows[a]["v"] == people.rows[b]["v"]
        )
        _, matches, top_k = now = people.state()
        assert top_k <= matches == {pair for pair in {*same, *said} if said.get(pair, 1)}
        if step % 3 == 0:
            people.kim.undo()
            assert people.state() == before
        elif step % 3 == 2:
            people.resolve()
            assert people.state() == now
    check_golden_records(people.engine, ["v"])
