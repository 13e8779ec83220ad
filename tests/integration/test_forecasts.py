"""Batches that are linked ahead of their turn, beside batches that are linked at it."""

import random
from collections import deque
from itertools import count

import pytest

from er_core.store import jobs
from er_core.store.batches import Entry
from er_core.store.dead_letters import Message
from er_core.workflows.stream.ingesting import Ingester
from er_core.workflows.stream.linking import Linker
from tests.streams import commit, delete, make_job, pair, record, rows, serve, serving_model

pytestmark = pytest.mark.usefixtures("hash_models")

NAMES = ["marie curie", "marie currie", "mary curie", "ada lovelace", "ada king", "curie ada"]


class Drain:
    """A drain's stages, taken one at a time."""

    def __init__(self, engine, job):
        self.engine, self.job, self.bound = engine, job, serving_model(engine, job)
        with engine.begin() as connection:
            self.ingester = Ingester(engine, jobs.read_state(connection, job), self.bound)
        self.waiting = deque()

    def read(self, messages):
        changes, _ = self.ingester.decode(messages)
        self.waiting.append((messages, changes, self.ingester.forecast(changes)))

    def write(self):
        messages, changes, forecast = self.waiting.popleft()
        pairs = self.ingester.foreseen_pairs(forecast) if forecast else []
        ahead = {p.keys: (p, score) for p, score in zip(pairs, self.bound(pairs), strict=True)}
        with self.engine.begin() as connection:
            state, entry = jobs.lock(connection, self.job), Entry("stream", len(messages))
            effect = self.ingester.effect_of(connection, state, changes)
            self.ingester.store(connection, state, effect, ahead, entry, forecast)
        if forecast:
            self.ingester.committed(forecast, entry)
        return messages


def batches(rng):
    """Batches about few ids, each with a version, so that some lose to what is stored."""
    clock = count()

    def payload():
        one, other = rng.sample("abcdefghij", 2)
        version = {"version": rng.randrange(4) + next(clock) // 40}
        if rng.random() < 0.15:
            return delete("left", one, **version)
        if rng.random() < 0.15:
            return pair(one, other, *rng.sample(NAMES, 2), **version)
        return record("left", one, rng.choice(NAMES), **version)

    while True:
        yield [Message("t", 0, at := next(clock), at, None, payload(), "id") for _ in range(3)]


def results(engine, job):
    queries = ("left_id, right_id, score FROM er.scores", "record_id, entity_id FROM er.entities")
    return [sorted(rows(engine, f"SELECT {q} WHERE job = :j", j=job.name)) for q in queries]


def test_a_drain_alone_links_each_batch_once_and_as_at_its_turn(engine, monkeypatch):
    job, twin = (make_job(dedupe=True, resolve={"candidates": 2}) for _ in range(2))
    for each in (job, twin):
        serve(engine, each)
    drain, sent, linked, pairs = Drain(engine, job), batches(random.Random(0)), [], Linker.pairs
    monkeypatch.setattr(Linker, "pairs", lambda *a, **k: linked.append(a[0]) or pairs(*a, **k))
    for _ in range(2):
        drain.read(next(sent))
    for _ in range(15):
        drain.read(next(sent))
        commit(engine, twin, serving_model(engine, twin), written := drain.write())
        assert results(engine, job) == results(engine, twin), written
    assert linked.count(drain.ingester.linker) == 17


@pytest.mark.parametrize("seed", range(3))
def test_writes_by_others_leave_no_wrong_score_and_no_wrong_index(engine, seed):
    job, rng = make_job(dedupe=True), random.Random(seed)
    model = serve(engine, job)
    drain, sent = Drain(engine, job), batches(rng)
    steps = rng.choices(["read", "write", "other"], [4, 4, 2], k=40)
    for step in [*steps, *["write"] * steps.count("read")]:
        if step == "read":
            drain.read(next(sent))
        elif step == "other":
            commit(engine, job, drain.bound, next(sent))
        elif drain.waiting:
            drain.write()
            values = dict(rows(engine, "SELECT record_id, fields ->> 'v' FROM er_store.records"))
            for left, right, score in results(engine, job)[0]:
                assert score == model.score_of(values[left], values[right])
    with engine.begin() as connection:
        fresh = Linker(engine, drain.bound, jobs.read_state(connection, job).serving)
        for name in NAMES:
            asked = {"left:new": {"v": name}}
            assert drain.ingester.linker(connection, asked) == fresh(connection, asked)


def test_a_record_meets_one_that_another_drain_stored_after_the_forecast(engine):
    job = make_job(dedupe=True)
    serve(engine, job)
    drain = Drain(engine, job)
    sent = [Message("t", 0, n, n, None, record("left", str(n), "ada"), "id") for n in range(3)]
    drain.read(sent[:1])
    drain.read(sent[1:2])
    commit(engine, job, drain.bound, sent[2:])
    drain.write()
    assert [row[:2] for row in results(engine, job)[0]] == [("0", "2")]
    drain.write()
    assert [row[:2] for row in results(engine, job)[0]] == [("0", "1"), ("0", "2"), ("1", "2")]
