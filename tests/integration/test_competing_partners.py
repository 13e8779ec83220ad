"""Where partners compete for a record of a unique source, the stream ends as `er resolve` does."""

import random
from itertools import count

import pandas as pd
import pytest

from er_core.resolving.clustering import find_entities
from er_core.store import entities, jobs
from er_core.store.answers import read_answers, save_answers
from er_core.workflows.inputs.current import current_tables
from er_core.workflows.resolve.steps import resolve_to_database
from tests.streams import HashModel, delete, make_job, record, rows, serve, write_batch

pytestmark = pytest.mark.usefixtures("hash_models")


def by_distance(model, left, right, context=False):
    """Values are `item PLACE NAME`. Near places match, and equal distances tie."""
    return {0: 0.99, 1: 0.9, 2: 0.6}.get(abs(int(left.split()[1]) - int(right.split()[1])), 0.01)


def partition(members):
    """The entities among (source, id, entity_id), as sets of keys."""
    found = {}
    for source, record_id, entity_id in members:
        found.setdefault(entity_id, set()).add(f"{source}:{record_id}")
    return set(map(frozenset, found.values()))


class Shop:
    def __init__(self, engine, folder, **unique):
        self.engine, self._folder, self._clock = engine, folder, count(1)
        sources = {
            name: {"table": folder / f"{name}.csv", "unique": unique[name]} for name in unique
        }
        for place, (name, source) in enumerate(sources.items(), 1):
            source["table"].write_text(f"id,v\nfirst,item {100 * place} {name}\n")
        self.job = make_job(sources=sources, resolve={"candidates": 60})
        serve(engine, self.job)
        self.resolve()

    def resolve(self):
        resolve_to_database(self.engine, self.job, str(self._folder / "artifacts"), force=True)
        return self.entities()

    def send(self, *changes):
        """Each is (source, id, place), with None for a delete."""
        messages = [
            delete(source, name) if at is None else record(source, name, f"item {at} {name}")
            for source, name, at in changes
        ]
        write_batch(self.engine, self.job, [(next(self._clock), body) for body in messages])
        return self.entities()

    def entities(self):
        return partition(rows(self.engine, "SELECT source, record_id, entity_id FROM er.entities"))

    def clustered_afresh(self):
        """What a resolve would make of the stored scores. It leaves the stream's entities alone."""
        tables = current_tables(self.engine, self.job)
        with self.engine.connect() as connection:
            scored = entities.all_scores(connection, jobs.read_state(connection, self.job).serving)
            answers = read_answers(connection, self.job.name)
        found = find_entities(
            self.job, tables, tables.as_rows(scored), threshold=0.5, answers=answers
        )
        return partition(found.members.to_numpy())


@pytest.fixture
def shop(engine, tmp_path, monkeypatch):
    monkeypatch.setattr(HashModel, "score_of", by_distance)
    return lambda **unique: Shop(engine, tmp_path, **unique)


@pytest.mark.parametrize("leaves_for", [None, 50])
def test_a_rival_that_never_won_frees_a_partner_when_it_goes(shop, leaves_for):
    shop = shop(crm=True, web=True)
    tied = shop.send(("crm", "a", 5), ("web", "x", 5), ("web", "y", 5), ("web", "z", 5))
    assert {"crm:a"} in tied
    freed = shop.send(("web", "z", leaves_for))
    assert {"crm:a"} not in freed
    assert freed == shop.resolve()


def test_a_place_that_comes_free_is_taken_through_a_record_that_an_answer_joined(shop, monkeypatch):
    def score_of(model, left, right, context=False):
        names = {value.split()[2] for value in (left, right)}
        known = [({"a", "near"}, 0.99), ({"b", "far"}, 0.8), ({"new", "near"}, 0.9999)]
        return next((score for pair, score in known if pair == names), 0.45)

    monkeypatch.setattr(HashModel, "score_of", score_of)
    shop = shop(crm=True, web=True, till=True)
    shop.send(("crm", "a", 0), ("till", "near", 0), ("web", "b", 0), ("till", "far", 0))
    answer = ["crm:a", "web:b", 1, "train", "ann"]
    columns = ["left_key", "right_key", "label", "split", "answered_by"]
    save_answers(shop.engine, shop.job.name, pd.DataFrame([answer], columns=columns))
    assert {"crm:a", "web:b", "till:near"} in shop.resolve()
    streamed = shop.send(("crm", "new", 0))
    assert {"crm:a", "web:b", "till:far"} in streamed
    assert streamed == shop.resolve()


@pytest.mark.parametrize(
    "unique",
    [
        {"crm": True, "web": True},
        {"crm": True, "web": False},
        {"crm": True, "web": True, "till": False},
    ],
    ids=str,
)
def test_any_history_ends_in_the_entities_of_a_resolve(shop, unique):
    shop, rng = shop(**unique), random.Random(len(str(unique)))
    for _ in range(20):
        changes = [
            (source, f"{source}{rng.randrange(7)}", rng.choice([None, *rng.sample(range(14), 3)]))
            for source in rng.choices(list(unique), k=rng.choice([1, 1, 2, 6]))
        ]
        streamed = shop.send(*changes)
        assert streamed == shop.clustered_afresh(), changes
    assert max(map(len, streamed)) > 1
    assert streamed == shop.resolve()
