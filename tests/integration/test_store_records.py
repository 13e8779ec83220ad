"""Record and delete messages: blocking against the store, and erasure."""

import itertools
import random
import shutil

import pandas as pd
import pytest

from er_core.blocking.segments import SegmentedPostings
from er_core.store import jobs, query
from er_core.store.answers import COLUMNS, save_answers
from er_core.workflows.stream import ingesting, linking
from tests.streams import (
    HashModel,
    SetModel,
    delete,
    make_job,
    pair,
    record,
    rows,
    serve,
    serving_model,
    stored_scores,
    stored_top_k,
    write_batch,
)

pytestmark = pytest.mark.usefixtures("hash_models")

NAMES = ["marie curie", "nikola tesla", "ada lovelace", "grace hopper"]


@pytest.fixture
def send(engine):
    """Commit payloads as one batch, each later than all before."""
    clock = itertools.count()
    return lambda job, *payloads: write_batch(engine, job, [(next(clock), p) for p in payloads])


def tables_holding(engine, text):
    tables = rows(engine, "SELECT tablename FROM pg_tables WHERE schemaname = 'er_store'")
    holds = "SELECT FROM er_store.{} t WHERE strpos(t::text, :text) + strpos(t::text, :hex) > 0"
    counts = {
        name: rows(
            engine, f"SELECT EXISTS ({holds.format(name)})", text=text, hex=text.encode().hex()
        )
        for (name,) in tables
    }
    return {name for name, [(found,)] in counts.items() if found}


def test_a_record_meets_the_stored_ones_and_only_its_own_pairs_are_reprocessed(engine, send):
    job = make_job(threshold=0, resolve={"candidates": 1})
    model = serve(engine, job)
    send(job, *(record("left", f"l{n}", name) for n, name in enumerate(NAMES)))
    assert stored_scores(engine) == {}
    send(job, record("right", "r0", "marie curie."), record("right", "r1", "n. tesla"))
    assert set(stored_scores(engine)) == {("l0", "r0"), ("l1", "r1")}

    entry = send(job, record("right", "r0", "marie curie."))
    assert (entry.pairs, entry.rescored) == (0, 0)
    entry = send(job, record("right", "r0", "ada lovelace"))
    assert (entry.pairs, entry.rescored) == (1, 1)
    assert stored_scores(engine) == {
        ("l0", "r0"): model.score_of("marie curie", "ada lovelace"),
        ("l2", "r0"): model.score_of("ada lovelace", "ada lovelace"),
        ("l1", "r1"): model.score_of("nikola tesla", "n. tesla"),
    }
    assert len(stored_top_k(engine)) == 2


def test_records_join_and_leave_entities_that_keep_their_ids(engine, send):
    def entities():
        return dict(rows(engine, "SELECT record_id, entity_id FROM er.entities"))

    job = make_job(threshold=0, resolve={"candidates": 1})
    serve(engine, job)
    send(job, pair("p", "q", "0.9"))
    assert entities() == {}
    send(job, record("left", "a", NAMES[0]), record("left", "b", NAMES[1]))
    first = entities()
    send(job, record("right", "x", NAMES[0]))
    assert entities()["x"] == entities()["a"] == first["a"] != entities()["b"] == first["b"]
    send(job, delete("left", "a"), pair("b", "y", NAMES[1], NAMES[1]))
    assert "a" not in entities()
    assert (entities()["x"], entities()["y"]) == (first["a"], first["b"])


def test_a_pair_that_changes_nothing_clusters_nothing(engine, send, monkeypatch):
    job = make_job(threshold=0, resolve={"candidates": 1})
    serve(engine, job)
    send(job, record("left", "l", NAMES[0]), record("right", "r", NAMES[0]))
    clustered = []
    monkeypatch.setattr(ingesting, "update_entities", lambda *a, **_: clustered.append(a[-1]))
    for _ in range(2):
        send(job, pair("l", "new", NAMES[0], NAMES[1]))
    assert clustered == [{"left:l", "right:new"}, set()]


def test_a_record_that_a_pair_brought_is_blocked_when_it_comes_alone(engine, send):
    job = make_job(dedupe=True, resolve={"candidates": 1})
    serve(engine, job)
    send(job, pair("b", "x", NAMES[0], NAMES[1]), pair("a", "y", NAMES[0], NAMES[2]))
    send(job, b'{"record": {"id": "b", "v": "marie curie", "g": ""}}')
    assert ("a", "b") in stored_scores(engine)


def test_a_delete_leaves_only_the_id_and_version_anywhere(engine, send):
    job = make_job(threshold=0)
    serve(engine, job)
    good = record("left", "ID-7", "SECRET")
    send(job, good, record("right", "r", "SECRET."[1:]), pair("ID-7", "s", "SECRET"))
    spoilt = [good[:-2], pair("ID-7", "t", "SECRET\0"), pair("ID-7", None, "SECRET")]
    unrelated = [pair("other", "ID-7", "x\0"), b"junk"]
    send(job, *spoilt, *unrelated)
    save_answers(
        engine, job.name, pd.DataFrame([("left:ID-7", "right:r", 1, "train", "a")], columns=COLUMNS)
    )
    assert tables_holding(engine, "SECRET") >= {"records", "dead_letters"}
    assert tables_holding(engine, "ID-7") >= {"scores", "ranks", "answers", "entities"}

    send(job, delete("left", "ID-7"))
    assert tables_holding(engine, "SECRET") == set()
    letters = rows(engine, "SELECT payload FROM er.dead_letters ORDER BY letter_id")
    assert [bytes(payload) for (payload,) in letters] == unrelated
    send(job, delete("right", "ID-7"))
    assert tables_holding(engine, "ID-7") == {"records"}
    assert rows(engine, "SELECT record_id FROM er.records ORDER BY 1") == [("r",), ("s",)]


@pytest.mark.parametrize("seed", range(4))
def test_the_highest_version_wins_deletes_included(engine, seed):
    rng = random.Random(seed)
    job = make_job(dedupe=True, threshold=0)
    model = serve(engine, job)
    messages, latest = [], {}
    for order in range(120):
        a, b = rng.sample("abcdefgh", 2)
        x, y = rng.sample(NAMES, 2)
        payload, values = rng.choice(
            [
                (record("left", a, x), {a: x}),
                (delete("left", a), {a: None}),
                (pair(a, b, x, y), {a: x, b: y}),
            ]
        )
        messages.append((order, payload))
        latest |= values
    rng.shuffle(messages)
    while messages:
        size = rng.choice([1, 4, 30])
        write_batch(engine, job, messages[:size])
        del messages[:size]
    alive = {key: value for key, value in latest.items() if value}
    assert dict(rows(engine, "SELECT record_id, fields ->> 'v' FROM er.records")) == alive
    scores = stored_scores(engine)
    assert scores == {(a, b): model.score_of(alive[a], alive[b]) for a, b in scores} != {}


def test_a_record_deleted_while_it_is_rescored_does_not_come_back(engine, send, monkeypatch):
    job = make_job()
    serve(engine, job)
    send(job, pair("a", "x"), pair("b", "x"))
    deletes = [delete("left", "a")]

    class Interrupted(HashModel):
        def score(self, left, right, *, context=None):
            if deletes:
                send(job, deletes.pop())
            return super().score(left, right, context=context)

    monkeypatch.setattr("er_core.workflows.serving.registered.open_model", Interrupted)
    serve(engine, job, "second")
    assert rows(engine, "SELECT left_id, model_version FROM er.scores") == [("b", 2)]


@pytest.mark.parametrize("before", ["first", "sets0"])
def test_a_model_that_reads_sets_always_has_the_scores_of_one_call(
    engine, send, monkeypatch, before
):
    monkeypatch.setattr("er_core.store.scores.CHUNK_PAIRS", 5)
    monkeypatch.setattr("er_core.store.rescoring.WALK_PAIRS", 5)
    rng, job, interruptions = random.Random(0), make_job(), []

    def some_batch():
        kinds = [
            [pair(a, b, x, y), pair(a, b), record("left", a, x), delete("right", b)]
            for _ in range(rng.choice([1, 6]))
            for a, b, x, y in [(*rng.choices("abcdefghijklmn", k=2), *rng.choices(NAMES, k=2))]
        ]
        send(job, *(rng.choice(choices) for choices in kinds))

    class Interrupted(SetModel):
        def score(self, *frames, **options):
            if interruptions:
                interruptions.pop()()
            return super().score(*frames, **options)

    monkeypatch.setattr("er_core.workflows.serving.registered.open_model", Interrupted)
    serve(engine, job, before)
    for _ in range(12):
        some_batch()
    assert len(stored_scores(engine)) > 15
    interruptions += [some_batch] * 3
    serve(engine, job, "sets1")
    for _ in range(15):
        stored = stored_scores(engine)
        view = "SELECT source || ':' || record_id AS key, fields ->> 'v' AS v FROM er.records"
        values = query(engine, view).set_index("key")
        frames = (
            values.loc[[f"{side}:{ids[n]}" for ids in stored]]
            for n, side in enumerate(("left", "right"))
        )
        assert list(stored.values()) == SetModel("sets1").score(*frames).tolist()
        some_batch()


def test_the_saved_index_is_reused_until_a_new_model_sheds_erased_records(
    engine, send, tmp_path, monkeypatch
):
    monkeypatch.setattr(linking, "_SAVE_AFTER", 1)
    job = make_job(dedupe=True, resolve={"candidates": 1})
    serve(engine, job)
    send(job, *(record("left", str(n), name) for n, name in enumerate(NAMES)))

    def restart():
        """The ids that a new process has to index, and the partner it finds for Curie."""
        indexed, add = [], SegmentedPostings.add
        with engine.begin() as connection, monkeypatch.context() as patch:
            patch.setattr(
                SegmentedPostings, "add", lambda *a: indexed.extend(a[1][0][0].tolist()) or add(*a)
            )
            serving = jobs.read_state(connection, job).serving
            linker = linking.Linker(engine, serving_model(engine, job), serving)
            (found,) = linker(connection, {"left:new": {"v": NAMES[0]}})
        linker.save(str(tmp_path))
        assert len(list(tmp_path.glob("*/indexes/*"))) == 1
        return "".join(indexed).replace("left:", ""), found.left_key.removeprefix("left:")

    assert restart() == ("0123", "0")
    assert restart() == ("", "0")
    send(job, record("left", "4", "marie curie-sklodowska"), delete("left", "0"))
    assert restart() == ("4", "4")
    (killed := tmp_path / job.name / "indexes" / "1-killed").mkdir()
    (killed / "ids.arrow").touch()
    serve(engine, job, "second")
    assert restart() == ("1234", "4")
    shutil.rmtree(tmp_path / job.name)
    assert restart() == ("1234", "4")
