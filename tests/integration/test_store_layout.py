"""Columns that come, go and change their names, and messages that name a record by another key."""

import itertools
import json

import pytest

from er_core.errors import UserError
from er_core.store.dead_letters import Message
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.retention import apply_retention
from tests.streams import (
    commit,
    delete,
    edited,
    make_job,
    pair,
    record,
    rows,
    serve,
    serving_model,
    stored_scores,
)

pytestmark = pytest.mark.usefixtures("hash_models")


@pytest.fixture
def send(engine):
    """Commit payloads, or (key, payload), as one batch of one partition whose clock runs back."""
    offsets = itertools.count()

    def send(job, *messages):
        keyed = [m if isinstance(m, tuple) else (None, m) for m in messages]
        topic = job.stream.topics.get("left", job.topic)
        batch = [Message(topic, 0, n := next(offsets), 1000 - n, *m, "id") for m in keyed]
        return commit(engine, job, serving_model(engine, job), batch)

    return send


def values(engine):
    return dict(rows(engine, "SELECT record_id, fields ->> 'v' FROM er.records"))


def test_sent_pairs_are_filled_in_from_the_tables_for_a_model_with_new_fields(
    engine, send, tmp_path
):
    (table := tmp_path / "people.csv").write_text("id,v,w\na,old,1a\nb,old,2b\nc,old,3c\n")
    job = make_job(dedupe=True, left=table)
    serve(engine, job)
    send(job, pair("a", "b", "x", "y"))

    job = edited(job, rename={"left": {"v": "name"}})
    send(job, b'{"left": {"id": "a", "name": "z"}, "right": {"id": "b", "v": "y"}}')
    with pytest.raises(UserError, match="matches on 'other'"):
        serve(engine, job, "second:name,other")
    model = serve(engine, job, "third:name,w")
    assert stored_scores(engine) == {("a", "b"): pytest.approx(model.score_of("z/1a", "y/2b"))}
    assert rows(engine, "SELECT record_id FROM er.records ORDER BY 1") == [("a",), ("b",)]
    assert rows(engine, "SELECT * FROM er.entities") == []


def test_a_column_that_the_source_renames_keeps_its_streamed_values(engine, send, tmp_path):
    (table := tmp_path / "people.csv").write_text("id,tel\na,111\nb,222\n")
    job = make_job(dedupe=True, left=table, rename={"left": {"tel": "v"}})
    serve(engine, job)
    resolve_to_database(engine, job, str(tmp_path))
    send(job, b'{"record": {"id": "a", "tel": "sent"}}')

    table.write_text("id,phone\na,111\nb,222\n")
    job = edited(job, rename={"left": {"phone": "v"}})
    send(job, b'{"record": {"id": "b", "phone": "too"}}')
    resolve_to_database(engine, job, str(tmp_path))
    assert values(engine) == {"a": "sent", "b": "too"}


def test_records_too_large_for_one_statement_are_published_in_parts(
    engine, send, tmp_path, monkeypatch
):
    for module in ("database", "frames"):
        monkeypatch.setattr(f"er_core.store.{module}.CHUNK_CHARACTERS", 3000)
    monkeypatch.setattr("er_core.store.database._FETCH_ROWS", 1)
    wanted = {str(n): f"name{n} " + "x" * 1000 for n in range(20)}
    lines = "".join(f"{key},{value}\n" for key, value in wanted.items())
    (table := tmp_path / "people.csv").write_text(f"id,v\n{lines}")
    job = make_job(dedupe=True, left=table, resolve={"candidates": 1})
    serve(engine, job)
    resolve_to_database(engine, job, str(tmp_path))
    assert values(engine) == wanted
    send(job, *(record("left", f"new{key}", value) for key, value in wanted.items()))
    assert {(key, f"new{key}") for key in wanted} <= stored_scores(engine).keys()


def test_a_delete_that_loses_on_version_is_counted(engine, send):
    job = make_job(dedupe=True)
    serve(engine, job)
    send(job, record("left", "a", "x", version=5), record("left", "b", "x"), delete("left", "b"))
    send(job, delete("left", "a"), record("left", "a", "y", version=4), record("left", "a", "x"))
    assert values(engine) == {"a": "x"}
    counts = "SELECT outdated, outdated_deletes FROM er.batches WHERE kind = 'stream'"
    assert rows(engine, f"{counts} ORDER BY batch_id") == [(0, 0), (2, 1)]


def test_a_delete_by_primary_key_takes_the_record_that_the_key_named(engine, send, tmp_path):
    (table := tmp_path / "people.csv").write_text("id,no,v\n17,5,ann\n18,17,bob\n19,6,cy\n")
    stream = {"topics": {"left": "people"}, "decoder": "debezium"}
    job = make_job(dedupe=True, left=table, id="no", stream=stream)
    serve(engine, job)
    resolve_to_database(engine, job, str(tmp_path))

    def event(key, **row):
        content = {"op": "u", "after": {"id": key} | row}
        content = content if row else {"op": "d", "before": {"id": key, "no": 0, "v": ""}}
        return json.dumps({"id": key}).encode(), json.dumps(content).encode()

    assert send(job, event(17), (event(17)[0], None)).dead_letters == 0
    assert values(engine) == {"17": "bob", "6": "cy"}

    send(job, event(20, no=7, v="di"), event(20, no=8, v="di"))
    assert values(engine) == {"17": "bob", "6": "cy", "8": "di"}
    send(job, (event(20)[0], b"junk"), event(20), event(21, no=9, v="ed"), event(21), event(6))
    assert values(engine) == {"17": "bob", "6": "cy"}
    assert rows(engine, "SELECT reason FROM er.dead_letters") == [
        ("the delete has no id, and its key names no stored record",)
    ]


def test_an_erasure_finds_the_letters_of_an_earlier_release_and_old_letters_expire(engine, send):
    job = make_job(dedupe=True)
    serve(engine, job)
    send(job, (b"a", b"junk"), b"a,Ann,1984", b"b,Bob,1985")
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE er_store.dead_letters SET mentions = NULL")
    send(job, delete("left", "a"), b"a,Ann anew,1984")
    apply_retention(engine, job, None)
    letters = "SELECT convert_from(payload, 'UTF8') FROM er.dead_letters ORDER BY letter_id"
    assert rows(engine, letters) == [("b,Bob,1985",), ("a,Ann anew,1984",)]

    with engine.begin() as connection:
        connection.exec_driver_sql(
            "UPDATE er_store.dead_letters SET received_at = now() - interval '31 days'"
        )
    apply_retention(engine, edited(job, retention={"dead_letter_days": None}), None)
    assert len(rows(engine, letters)) == 2
    apply_retention(engine, job, None)
    assert rows(engine, letters) == []
