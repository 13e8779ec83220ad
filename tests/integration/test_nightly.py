"""Runs that resolve only around what has changed, beside full ones."""

import random

import pandas as pd
import pytest

from er_core.job import load_job
from er_core.local.people import mistyped, write_demo_job
from er_core.matching import model_digest, train_model
from er_core.records import Examples, read_table
from er_core.resolving.guards import HeldBackError
from er_core.store import query
from er_core.store.answers import save_answers
from er_core.workflows.debias.promotion import promote, register
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.resolve import kept_pairs, nightly, steps
from er_core.workflows.resolve.in_memory import resolve
from tests.golden import Customers, check_golden_records, match_equal_values
from tests.streams import edited, report, rows, serve

SETTINGS = {"matcher": {"transformer": "never", "context": False}, "labels": "entities.csv"}


def last_changed(engine):
    """None if the last run was a full one."""
    found = query(engine, "SELECT changed FROM er.resolutions ORDER BY read_at DESC")["changed"][0]
    return None if pd.isna(found) else found


def pairs_in(members):
    both = members.merge(members, on="entity_id")
    return {(a, b) for a, b in zip(both["id_x"], both["id_y"], strict=True) if a < b}


def test_night_after_night_the_entities_are_a_full_runs(engine, tmp_path, monkeypatch):
    monkeypatch.setattr(kept_pairs, "FEW_RECORDS", 0)
    job = load_job(write_demo_job(tmp_path, entities=300, dedupe=True, settings=SETTINGS))
    data, artifacts = load_dataset(job), str(tmp_path / "artifacts")
    train, valid = (Examples.of(data.tables, labels) for labels in (data.train, data.valid))
    (model := train_model(job, data.tables, train, valid)).save(folder := tmp_path / "model")
    version = register(engine, job, str(folder), report(model_digest(folder))).version
    promote(engine, job, version, who="kim")
    path, rng = job.sources["left"].table, random.Random(0)
    table = read_table(path).set_index("id")
    table, later = table[:-12], table[-12:]
    table.to_csv(path)
    steps.resolve_to_database(engine, job, artifacts)

    for night in range(4):
        gone, edited_id, replaced, copied = rng.sample(list(table.index), 4)
        table = pd.concat([table.drop(gone), later[3 * night : 3 * night + 3]])
        table.loc[edited_id, "street"] += mistyped(" Annex", rng)
        table.loc[replaced] = table.loc[copied]
        table.sample(frac=1, random_state=night).to_csv(path)
        if night % 2:  # As the DAG does.
            run = steps.block(engine, job, artifacts, index_only=True)
            steps.search(run, [0])
            steps.score(run, range(steps.shards(run)))
            summary = steps.cluster(engine, run)
            assert steps.cluster(engine, run) == summary
            steps.tidy(run)
        else:
            summary = steps.resolve_to_database(engine, job, artifacts)
        assert (last_changed(engine), summary.records) == (6, len(table))
        stored = query(engine, "SELECT record_id AS id, entity_id FROM er.entities")
        afresh = resolve(job, load_dataset(edited(job, labels=None)).tables, model).members
        assert pairs_in(stored) == pairs_in(afresh)
    check_golden_records(engine, ["street", "town"])


@pytest.fixture
def customers(engine, tmp_path, hash_models, monkeypatch):
    match_equal_values(monkeypatch)
    found = Customers(engine, tmp_path, answers=str(tmp_path / "answers.csv"))
    found.rows = {str(n): {"v": f"item {n // 2}", "email": ""} for n in range(100)}
    found.resolve()
    return found


def test_whatever_else_bears_on_the_result_leads_to_a_full_run(customers, engine, monkeypatch):
    def edit(count):
        for row in list(customers.rows.values())[:count]:
            row["email"] += "x"

    def change_job(**keys):
        customers.job = edited(customers.job, **keys)

    answer = "left_id,right_id,label,split,answered_by\n0,2,1,train,kim\n"
    for cause in (
        lambda: edit(4),
        lambda: serve(engine, customers.job, "second"),
        lambda: change_job(resolve={"linkage": 0.4}),
        lambda: change_job(stream={"changes_topic": "changes"}),
        lambda: customers.job.answers.write_text(answer),
        lambda: customers.rows["0"].update(phone=""),
    ):
        cause()
        customers.resolve()
        assert last_changed(engine) is None
    customers.resolve(full=True)
    assert last_changed(engine) is None

    monkeypatch.setattr(nightly, "MOST_IN_ALL", 0.07)
    monkeypatch.setattr(nightly, "MOST_RUNS", 3)
    kinds = []
    for count in (3, 3, 3, 0, 1, 0, 0):
        edit(count)
        customers.resolve()
        kinds.append(last_changed(engine))
    assert kinds == [3, 3, None, 0, 1, 0, None]


def test_the_limit_on_lost_records_holds_and_stored_answers_take_effect(customers, engine):
    customers.job = edited(customers.job, resolve={"max_shrink": 0.01})
    customers.resolve()
    lost = {name: customers.rows.pop(name) for name in ("8", "9")}
    with pytest.raises(HeldBackError, match="shrunk"):
        customers.resolve(force=False)

    customers.rows |= lost
    answer = {"left_key": "left:0", "right_key": "left:1", "label": 0, "split": "train"}
    save_answers(engine, customers.job.name, pd.DataFrame([answer]).assign(answered_by="kim"))
    assert customers.resolve().splits == 1
    assert last_changed(engine) == 0
    assert rows(engine, "SELECT match FROM er.scores WHERE (left_id, right_id) = ('0', '1')") == [
        (False,)
    ]
