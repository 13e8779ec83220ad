"""A large job stores few hopeless pairs, and has the entities that storing all would give."""

import pandas as pd
import pytest

from er_core.workflows.resolve import kept_pairs
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.stream import hopeless
from tests.lookups import look_up
from tests.streams import HashModel, make_job, record, rows, serve, stored_scores, write_batch


def by_initial(model, left, right, context=False):
    """Twins have the same name and other initials. A name without an initial fits both."""
    (name, *initial), (other_name, *other_initial) = left.split(), right.split()
    if name != other_name or (initial and other_initial and initial != other_initial):
        return 0.0
    return 0.9 if "a" in (*initial, *other_initial) else 0.8


@pytest.fixture
def job(engine, tmp_path, hash_models, monkeypatch):
    monkeypatch.setattr(HashModel, "score_of", by_initial)
    for module in (hopeless, kept_pairs):
        monkeypatch.setattr(module, "FEW_RECORDS", 0)
    table = {"id": ["a", "b", "x"], "v": ["lovelace a", "lovelace b", "loveless a"]}
    pd.DataFrame(table).to_csv(tmp_path / "people.csv", index=False)
    job = make_job(dedupe=True, left=tmp_path / "people.csv")
    serve(engine, job)
    resolve_to_database(engine, job, str(tmp_path / "artifacts"))
    assert stored_scores(engine) == {}
    return job


def entities(engine):
    members = "SELECT string_agg(record_id, '' ORDER BY record_id) FROM er.entities"
    return sorted(names for (names,) in rows(engine, f"{members} GROUP BY entity_id"))


def test_a_record_that_fits_both_twins_joins_only_one(engine, job):
    (found,) = look_up(engine, job, [{"v": "lovelace"}])
    assert [hit.closest.id for hit in found.entities if hit.match] == ["a"]
    write_batch(engine, job, [(1, record("left", "n", "lovelace"))])
    assert entities(engine) == ["an", "b", "x"]
    assert stored_scores(engine) == {("a", "b"): 0, ("a", "n"): 0.9, ("b", "n"): 0.8}


def test_a_hopeless_pair_within_reach_of_matches_is_stored_and_kept_current(engine, job):
    write_batch(engine, job, [(1, record("left", "n", "loveless"))])
    write_batch(engine, job, [(2, record("left", "o", "loveless b"))])
    assert entities(engine) == ["a", "b", "nx", "o"]
    assert stored_scores(engine) == {("n", "x"): 0.9, ("n", "o"): 0.8, ("o", "x"): 0}
    write_batch(engine, job, [(3, record("left", "n", "lovelorn"))])
    assert not any(stored_scores(engine).values())
