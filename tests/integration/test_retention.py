"""What retention takes, and what it must leave."""

import random
import time

import pytest

from er_core.errors import UserError
from er_core.streaming.sender import send
from er_core.workflows import artifacts
from er_core.workflows.debias import pruning
from er_core.workflows.debias.promotion import Decision, promote, register
from er_core.workflows.retention import apply_retention
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.serving.rescoring import rescore_and_serve
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.status import check_stream
from tests.streams import edited, make_job, pair, random_messages, report, rows, serve, write_batch

pytestmark = pytest.mark.usefixtures("hash_models")

TIMES = {
    "batches": ["committed_at"],
    "dead_letters": ["received_at"],
    "models": ["created_at", "trained_at", "wanted_at"],
    "decisions": ["decided_at"],
    "resolutions": ["read_at", "published_at"],
}


def let_pass(engine, days):
    with engine.begin() as connection:
        for table, columns in TIMES.items():
            earlier = ", ".join(f"{name} = {name} - interval '{days} days'" for name in columns)
            connection.exec_driver_sql(f"UPDATE er_store.{table} SET {earlier}")


def add_model(engine, job, root, digest, data="data"):
    url = f"{root}/{job.name}/models/{digest}"
    artifacts.write_json(f"{url}/model.json", {})
    return register(engine, job, url, report(url) | {"data_digest": data})


def pass_the_gate(engine, job, model):
    decision = Decision(model.version, "promoted", "it passes")
    rescore_and_serve(engine, job, ModelCache(engine, job), model, decision)


def usable(engine):
    """The versions that have not expired. Just their folders must be there."""
    models = rows(engine, "SELECT version, url, expired_at IS NULL FROM er.models")
    needed = {url for _, url, kept in models if kept}
    assert {url for _, url, _ in models if artifacts.files_in(url)} == needed
    return {version for version, _, kept in models if kept}


def test_old_batches_go_and_their_totals_stay(engine, monkeypatch):
    monkeypatch.setattr("er_core.store.retention._DELETE_ROWS", 2)
    job, other, rng = make_job(retention={"batch_days": 10}), make_job(), random.Random(0)
    for each in (other, job):
        serve(engine, each)
    sums = "messages", "pairs", "rescored", "dead_letters", "outdated"
    ages, totals = [0], dict.fromkeys(sums, 0)
    for night in range(20):
        for _ in range(rng.randrange(4)):
            messages = [*random_messages(rng, 5, versions=True), *[b"junk"] * rng.randrange(2)]
            entry = write_batch(engine, job, list(enumerate(messages, night * 10)))
            totals = {name: total + getattr(entry, name) for name, total in totals.items()}
            ages.append(0)
        let_pass(engine, days := rng.choice([3, 3, 6, 12]))
        ages = [age + days for age in ages]
        apply_retention(engine, job, None)
        left = rows(engine, "SELECT count(*) FROM er.batches WHERE job = :job", job=job.name)
        assert left == [(sum(age < 10 for age in ages),)]
    stored = f"SELECT batches, {', '.join(sums)} FROM er.batch_totals WHERE kind = 'stream'"
    assert rows(engine, stored) == [(len(ages) - 1, *totals.values())]
    assert rows(engine, "SELECT count(*) FROM er.batches WHERE job = :j", j=other.name) == [(1,)]


def test_an_idle_stream_wakes_to_apply_retention(engine, broker):
    serve(engine, job := make_job())
    send(broker, job.topic, [(None, b"junk"), (None, pair("a", "b"))])
    drain(engine, broker, job, idle_seconds=0)
    for days, view in ((32, "dead_letters"), (60, "batches")):
        assert not check_stream(engine, broker, job).ready
        let_pass(engine, days)
        forever = edited(job, retention={"dead_letter_days": None, "batch_days": None})
        assert not check_stream(engine, broker, forever).ready
        assert "retention" in check_stream(engine, broker, job).reason
        drain(engine, broker, job, idle_seconds=0)
        assert rows(engine, f"SELECT * FROM er.{view}") == []
    assert not check_stream(engine, broker, job).ready


@pytest.mark.parametrize("seed", range(3))
def test_a_model_expires_only_when_it_is_long_unused_and_nothing_needs_it(engine, tmp_path, seed):
    job, rng = make_job(retention={"model_days": 20, "rollback_models": 2}), random.Random(seed)
    today, last_used, served, chosen, kept = 0, {}, [], [], set()
    for night in range(25):
        version = (model := add_model(engine, job, tmp_path, night // 2, str(night))).version
        last_used[version] = today
        kept.add(version)
        if (luck := rng.random()) < 0.7:
            if luck < 0.6:
                pass_the_gate(engine, job, model)
            else:
                promote(engine, job, version := rng.choice(sorted(kept)), who="ann")
                # The first is the best so far. Promoting what serves changes nothing else.
                chosen += [version] * (not chosen or version != served[-1])
            last_used |= dict.fromkeys(served[-1:], today)
            served = [*(earlier for earlier in served if earlier != version), version]
        let_pass(engine, days := rng.choice([3, 3, 9, 21]))
        today += days
        apply_retention(engine, job, str(tmp_path))
        recent = {version for version, day in last_used.items() if today - day < 20}
        kept &= {*recent, *served[-3:], *chosen, model.version}
        assert usable(engine) == kept
    assert len(kept) < 15
    assert rows(engine, "SELECT count(*) FROM er.models") == [(25,)]


def test_an_expired_model_is_refused_until_a_training_gives_it_again(engine, tmp_path):
    job = make_job()
    first, second = (add_model(engine, job, tmp_path, name) for name in "ab")
    pass_the_gate(engine, job, second)
    let_pass(engine, 91)
    pruning.prune_job(engine, edited(job, retention={"model_days": None}), str(tmp_path))
    assert usable(engine) == {1, 2}
    pruning.prune_job(engine, job, str(tmp_path))
    with pytest.raises(UserError, match="version 1 can no longer serve"):
        promote(engine, job, 1, who="ann")
    assert add_model(engine, job, tmp_path, "a") == first
    pruning.prune_job(engine, job, str(tmp_path))
    assert usable(engine) == {1, 2}
    assert promote(engine, job, 1, who="ann").promoted


def test_files_that_cannot_be_deleted_stop_nothing_and_go_later(engine, tmp_path, monkeypatch):
    def refuse(url):
        raise PermissionError(url)

    job = make_job()
    first, _ = (add_model(engine, job, tmp_path, name) for name in "ab")
    let_pass(engine, 91)
    with monkeypatch.context() as patch:
        patch.setattr(artifacts, "remove", refuse)
        apply_retention(engine, job, str(tmp_path))
    assert artifacts.files_in(first.url)
    apply_retention(engine, job, str(tmp_path))
    assert usable(engine) == {2}


def test_the_last_full_resolve_and_those_since_stay_in_the_log(engine):
    serve(engine, job := make_job())
    with engine.begin() as connection:
        connection.exec_driver_sql("""
            INSERT INTO er_store.resolutions (
                job_id, read_at, records, pairs, entities, merges, splits, churn, forced, changed
            ) SELECT job_id, now() + n * interval '1 second', n, 0, 0, 0, 0, 0, false, changed
            FROM er_store.jobs, (VALUES (1, NULL), (2, 5), (3, NULL), (4, 5)) runs (n, changed)
        """)
    for days, left in ((364, [1, 2, 3, 4]), (2, [3, 4])):
        let_pass(engine, days)
        apply_retention(engine, job, None)
        assert [n for (n,) in rows(engine, "SELECT records FROM er.resolutions ORDER BY 1")] == left


def test_the_command_spares_more_runs_and_models_than_the_dag(engine, tmp_path):
    serve(engine, job := make_job(retention={"training_runs": 1}))
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE er_store.jobs SET upgraded_at = now() - interval '3d'")
    root = str(tmp_path)
    runs, models = (f"{root}/{job.name}/{folder}" for folder in ("runs", "models"))
    for name, hours in {"before-upgrade": 100, "old": 30, "earlier": 2, "last": 1}.items():
        snapshot = {"used_at": time.time() - hours * 3600}
        artifacts.write_json(f"{runs}/{name}/snapshot.json", snapshot)
    artifacts.write_json(f"{models}/unknown/model.json", {})

    def left():
        return artifacts.folders_in(runs) + artifacts.folders_in(models)

    pruning.prune_after_command(engine, edited(job, retention={"training_runs": None}), root)
    assert len(left()) == 5
    pruning.prune_after_command(engine, job, root)
    assert left() == ["before-upgrade", "earlier", "last", "unknown"]
    pruning.prune_job(engine, job, root)
    assert left() == ["last"]
