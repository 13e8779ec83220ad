"""Scores and rankings in Postgres against a brute-force oracle, through every kind of change."""

import random

import pytest

from er_core.errors import UserError
from er_core.store import jobs, whole_jobs
from er_core.workflows.debias.promotion import promote, register
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.serving.rescoring import apply_settings
from tests.streams import (
    GROUPS,
    HashModel,
    edited,
    expected,
    make_job,
    pair,
    random_messages,
    report,
    rows,
    serve,
    stored_scores,
    stored_top_k,
    write_batch,
)

pytestmark = pytest.mark.usefixtures("hash_models")

REORDERED = {"column": "g", "groups": dict(reversed(GROUPS["groups"].items()))}
SENSITIVE = [GROUPS, {"column": "g"}, None, REORDERED]


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr("er_core.store.scores.CHUNK_PAIRS", 7)
    monkeypatch.setattr("er_core.store.rescoring.WALK_PAIRS", 7)
    monkeypatch.setattr("er_core.store.database.CHUNK_CHARACTERS", 300)
    monkeypatch.setattr("er_core.store.rescoring._DELETE_ROWS", 20)
    monkeypatch.setattr("er_core.store.ranks._HUB_MATCHES", 2)


def stored(engine):
    return stored_scores(engine), stored_top_k(engine)


@pytest.mark.parametrize("seed", range(8))
def test_every_step_of_a_random_history_equals_the_oracle(engine, small_chunks, seed):
    rng = random.Random(seed)
    job = make_job(dedupe=seed % 2, sensitive=SENSITIVE[seed // 2])
    model = serve(engine, job)
    waiting = list(enumerate(random_messages(rng, 300, versions=seed % 3 == 0)))
    rng.shuffle(waiting)  # As partitions interleave: an older message often comes later.
    seen = []
    while waiting:
        if (step := rng.random()) < 0.7:
            batch = [waiting.pop() for _ in range(min(rng.choice([1, 5, 40]), len(waiting)))]
            write_batch(engine, job, batch + rng.sample(seen, min(len(seen), 2)))
            seen += batch
        elif step < 0.9:
            stream = {
                "top_k": rng.choice([1, 5, 12, 50]),
                "ranking": rng.choice(["fair", "score"]),
                "context": rng.random() < 0.2,
            }
            threshold = rng.choice(["auto", 0.0, 0.3, 0.8])
            job = edited(job, stream=stream, threshold=threshold, sensitive=rng.choice(SENSITIVE))
            apply_settings(engine, job, ModelCache(engine, job))
        else:
            model = serve(engine, job, rng.choice(["first", "second", "third"]))
        assert stored(engine) == expected(job, model, seen)


def test_a_pair_passed_over_earlier_comes_back(engine):
    job = make_job(sensitive=GROUPS, stream={"top_k": 3})
    serve(engine, job)
    in_a = {"groups": ("a", "")}
    first = [pair("a", "x", "0.9", **in_a), pair("b", "x", "0.8", **in_a), pair("c", "z", "0.7")]
    write_batch(engine, job, list(enumerate(first)))
    assert [match[:2] for match in stored_top_k(engine)] == [("a", "x"), ("c", "z")]
    write_batch(engine, job, [(3, pair("a", "w", "0.9", **in_a))])
    assert [match[:2] for match in stored_top_k(engine)] == [("a", "w"), ("c", "z"), ("b", "x")]
    last = "SELECT bias, group_counts, short_groups FROM er.batches ORDER BY batch_id DESC LIMIT 1"
    assert rows(engine, last) == [(2 / 3, {"a": 2, "b": 0, "others": 1}, ["b"])]


def test_a_hubs_matches_are_read_once_and_still_rank_when_it_is_free(engine):
    job = make_job(stream={"top_k": 2})
    model = serve(engine, job)
    messages = list(enumerate([pair("hub", f"r{n:03d}", "0.9") for n in range(200)]))
    write_batch(engine, job, messages)
    assert rows(engine, "SELECT hub, count(*) FROM er_store.scores GROUP BY 1") == [
        ("left:hub", 200)
    ]
    messages.append((200, pair("rival", "r000", "0.95")))
    write_batch(engine, job, messages[-1:])
    assert stored(engine) == expected(job, model, messages)
    assert [match[:2] for match in stored_top_k(engine)] == [("rival", "r000"), ("hub", "r001")]


def test_the_longest_ids_and_group_names_fit_the_indexes(engine, small_chunks):
    rng = random.Random(0)

    def text(characters):
        return "".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(characters))

    job, hub, group = make_job(sensitive={"column": "g"}), text(128), text(20_000)
    serve(engine, job)
    messages = [(n, pair(hub, text(128), "0.9", groups=(group, ""))) for n in range(5)]
    write_batch(engine, job, messages)
    assert [match[3] for match in stored_top_k(engine)] == [group[:200]]


def test_the_old_model_serves_until_a_promotion_under_load_has_caught_up(
    engine, small_chunks, monkeypatch
):
    rng = random.Random(1)
    job = make_job(sensitive=GROUPS)
    old = serve(engine, job)
    waiting = list(enumerate(random_messages(rng, 400, ids=40)))[::-1]
    seen = [waiting.pop() for _ in range(150)]
    write_batch(engine, job, seen)
    calls = []

    class Busy(HashModel):
        """While it scores, the stream writes; and it crashes halfway through the walk."""

        def score(self, left, right, *, context=None):
            calls.append(len(left))
            if len(calls) == 10:
                raise KeyboardInterrupt
            if len(calls) < 20:
                batch = [waiting.pop() for _ in range(4)]
                write_batch(engine, job, batch)
                seen.extend(batch)
            assert stored(engine) == expected(job, old, seen)
            return super().score(left, right, context=context)

    monkeypatch.setattr("er_core.workflows.serving.registered.open_model", Busy)
    register(engine, job, "second", report("second"))
    with pytest.raises(KeyboardInterrupt):
        promote(engine, job, who="ann")
    assert rows(engine, "SELECT serving_version, pending_version FROM er.jobs") == [(1, 2)]
    pending = rows(engine, "SELECT pending_set FROM er_store.jobs")

    promote(engine, job, who="ann", why="better")
    assert rows(engine, "SELECT serving_set FROM er_store.jobs") == pending
    assert stored(engine) == expected(job, HashModel("second"), seen)
    assert rows(engine, "SELECT DISTINCT set_id FROM er_store.scores") == pending
    log = "SELECT version, previous_version, who, why FROM er.decisions WHERE version = 2"
    assert rows(engine, log) == [(2, 1, "ann", "better")]


def test_a_later_promotion_overtakes_one_under_way(engine, small_chunks, monkeypatch):
    job = make_job()
    serve(engine, job)
    messages = list(enumerate(random_messages(random.Random(2), 60)))
    write_batch(engine, job, messages)

    class Overtaken(HashModel):
        def score(self, left, right, *, context=None):
            with engine.begin() as connection:
                jobs.lock(connection, job)
                connection.exec_driver_sql("UPDATE er_store.jobs SET pending_set = NULL")
            return super().score(left, right, context=context)

    with monkeypatch.context() as patch:
        patch.setattr("er_core.workflows.serving.registered.open_model", Overtaken)
        with pytest.raises(UserError, match="overtaken"):
            serve(engine, job, "second")
    assert stored(engine) == expected(job, HashModel("first"), messages)
    model = serve(engine, job, "third")
    assert stored(engine) == expected(job, model, messages)
    assert rows(engine, "SELECT count(*) FROM er_store.score_sets") == [(1,)]


def test_jobs_keep_apart_and_one_can_be_deleted(engine):
    first, second = make_job(), make_job()
    for job, score in ((first, "0.9"), (second, "0.6")):
        serve(engine, job)
        write_batch(engine, job, [(0, pair("a", "b", score))])
    with pytest.raises(UserError, match="links two tables"):
        serve(engine, make_job(dedupe=True, name=first.name))
    with engine.begin() as connection:
        whole_jobs.delete(connection, first.name)
    view = "SELECT job, score, left_record ->> 'v' FROM er.top_matches"
    assert rows(engine, view) == [(second.name, 0.6, "0.6")]
    assert rows(engine, "SELECT count(*) FROM er_store.records") == [(2,)]
