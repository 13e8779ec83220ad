"""Drift, with a model that was really trained: alarms for broken feeds, and none for sound ones."""

import json
import random
from itertools import count
from pathlib import Path

import pandas as pd
import pytest

from er_core.job import make_job
from er_core.store import connect, drift, jobs
from er_core.store.dead_letters import Message
from er_core.workflows.debias.promotion import promote, promote_or_reject
from er_core.workflows.debias.steps import model_url, run_loop
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.serving.drift import StreamWatch
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.draining import drain
from tests.made_up import people, retyped
from tests.pages import Host, Visitor, words
from tests.streams import commit, rows


def customers(size, seed):
    """People of whom half have a second record, in two regions."""
    rng = random.Random(seed)
    first = [
        row | {"region": rng.choice(["north", "south", "south"])} for row in people(size, seed)
    ]
    both = [*first, *retyped(first[: size // 2], seed)]
    rng.shuffle(both)
    return [{k: v for k, v in row.items() if k != "entity"} for row in both]


def swapped(records, one, other):
    return [row | {one: row[other], other: row[one]} for row in records]


def write_table(folder, records):
    pd.DataFrame(records).to_csv(folder / "people.csv", index_label="id")


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drift")
    write_table(folder, customers(400, 0))
    keys = {"name": "drift", "id": "id", "left": "people.csv", "sensitive": {"column": "region"}}
    job = make_job(keys | {"resolve": {"candidates": 5}}, folder / "job.yaml")
    return job, folder, run_loop(job, str(folder / "artifacts"))


@pytest.fixture(scope="module")
def resolved(trained, postgres):
    """The URL of a database in which the model serves and has resolved the table."""
    job, folder, run = trained
    engine = connect(postgres.create_database("drift_resolved"))
    promote_or_reject(engine, job, run)
    promote(engine, job, who="tester")
    resolve_to_database(engine, job, str(folder / "artifacts"))
    engine.dispose()
    return engine.url


class Feed:
    def __init__(self, engine, job):
        self.engine, self.job, self._offsets = engine, job, count()
        with engine.connect() as connection:
            state = jobs.read_state(connection, job)
        self._bound = ModelCache(engine, job).serving(job, state.serving, state.layout)

    def messages(self, records):
        for row, at in zip(records, self._offsets, strict=False):
            yield at, json.dumps({"source": "left", "record": {"id": f"s{at}", **row}}).encode()

    def send(self, records):
        sent = [
            Message("topic", 0, at, at, None, body, "id") for at, body in self.messages(records)
        ]
        commit(self.engine, self.job, self._bound, sent)
        StreamWatch(self.engine, self.job).check()

    def having(self, status, step="drain"):
        sql = """SELECT group_name, field, measure FROM er.drift
                 WHERE latest AND step = :step AND status = :status"""
        found = rows(self.engine, sql, step=step, status=status)
        return {tuple("" if pd.isna(part) else part for part in row) for row in found}

    def alerts(self, step="drain"):
        with self.engine.begin() as connection:
            return drift.unreported(connection, jobs.find_job(connection, self.job.name), step)

    def page(self):
        return words(Visitor(Host(self.engine, self.job.name)).text("live"))


@pytest.fixture
def feed(trained, resolved, copy_of_database):
    job, folder, _ = trained
    write_table(folder, customers(400, 0))
    return Feed(copy_of_database(resolved), job)


def test_a_steady_feed_raises_no_alarm_in_batches_of_any_size(feed):
    assert "The stream: not compared yet" in feed.page()
    records = iter(customers(400, 1))
    for size in (1, 1, 3, 10):
        feed.send([next(records) for _ in range(size)])
        assert feed.having("too_few")
        assert not feed.having("steady")
    assert "The stream: too few records to tell" in feed.page()
    for size in (16, 2, 30, 60, 150, 300):
        feed.send([next(records) for _ in range(size)])
    assert ("north", "phone", "empty") in feed.having("steady")
    assert rows(feed.engine, "SELECT * FROM er.drift WHERE status = 'shifted'") == []
    assert feed.having("steady", "resolve")
    assert feed.alerts() == []
    assert "The stream: no clear shift" in feed.page()


@pytest.mark.parametrize("pair", [("first_name", "last_name"), ("phone", "email")])
def test_swapped_columns_alert_once_until_the_feed_is_mended(feed, pair):
    feed.send(swapped(customers(40, 1), *pair))
    shifted = feed.having("shifted")
    assert {("", name, "misplaced") for name in pair} <= shifted
    assert {field for _, field, _ in shifted} == set(pair)
    assert "no longer look like" in feed.page()
    assert len(feed.alerts()) == 1
    feed.send(swapped(customers(5, 2), *pair))
    assert feed.alerts() == []

    feed.send(customers(300, 3))
    assert feed.having("shifted") == set()
    assert "no longer look like" not in (page := feed.page())
    assert "The last shift was seen" in page


def test_a_field_that_goes_empty_for_one_group_is_found(feed):
    feed.send([row | {"town": ""} if row["region"] == "north" else row for row in customers(99, 1)])
    assert ("north", "town", "empty") in (shifted := feed.having("shifted"))
    assert "south" not in {group for group, _, _ in shifted}


def test_a_match_rate_that_falls_is_a_shift_and_one_that_began_low_is_not(feed, trained):
    strangers = [row | {"region": "south"} for row in people(800, 5)]
    feed.send(retyped(customers(400, 0)[:150]))
    assert feed.having("shifted") <= {(g, f, "empty") for g, f, _ in feed.having("shifted")}
    feed.send(strangers[:400])
    assert {("", "", "match_rate"), ("", "", "score")} <= feed.having("shifted")

    with feed.engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM er_store.drift_checks")
    feed.send(strangers[400:450])
    feed.send(strangers[450:500])
    assert feed.having("shifted") == set()
    assert ("", "", "match_rate") in feed.having("differs")


def test_the_drain_checks_and_stores_every_message(feed, broker):
    sent = [body for _, body in feed.messages(swapped(customers(40, 1), "town", "born"))]
    broker.create(feed.job.topic)
    producer = broker.producer()
    for body in sent:
        producer.produce(feed.job.topic, body)
    producer.flush()
    assert drain(feed.engine, broker, feed.job, idle_seconds=0.2).messages == len(sent)
    assert ("", "born", "unseen") in feed.having("shifted")
    assert rows(feed.engine, "SELECT count(*) FROM er.entities") == [(600 + len(sent),)]


def test_broken_tables_show_though_the_nights_model_has_learned_from_them(feed, trained):
    job, folder, _ = trained
    write_table(folder, swapped(customers(400, 0), "address", "email"))
    resolve_to_database(feed.engine, job, str(folder / "artifacts"), force=True)
    assert ("", "address", "misplaced") in feed.having("shifted", "resolve")
    promote_or_reject(feed.engine, job, run_loop(job, str(folder / "artifacts")))
    assert ("", "address", "misplaced") in feed.having("shifted", "train")
    assert len(feed.alerts("train")) == 1
    assert "The tables at the last training: shifted" in feed.page()


def test_a_model_without_a_baseline_does_not_look_healthy(feed, trained):
    baseline = Path(model_url(trained[2]), "baseline.json")
    content = baseline.read_text()
    assert not [name for name in customers(400, 0)[0].values() if len(name) > 5 and name in content]
    baseline.unlink()
    try:
        feed.send(customers(40, 1))
    finally:
        baseline.write_text(content)
    assert feed.having("no_baseline") == {("", "", "")}
    assert "The stream: unknown. Version 1 has no record of what it was trained on" in feed.page()
