"""The commands, with real models: what is streamed equals `er score` followed by `er rank`."""

import io
import json
import random
import uuid

import pandas as pd
import pytest
import yaml
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.resolving.guards import HeldBackError
from er_core.streaming.formats import UnreadableTopicError
from er_core.streaming.sender import send
from er_core.workflows.inputs.current import current_dataset
from er_core.workflows.inputs.loading import load_dataset
from tests.streams import rows, scores_by_key

TOP = 'SELECT rank, left_id, right_id, score, group_name AS "group" FROM er.top_matches ORDER BY 1'


@pytest.fixture
def er(monkeypatch, tmp_path, database_url, kafka_bootstrap):
    monkeypatch.setenv("ER_DATABASE_URL", database_url)
    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", kafka_bootstrap)
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path / "artifacts"))
    return lambda *words: CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False).stdout


def frame(text):
    return pd.read_csv(io.StringIO(text), converters={"left_id": str, "right_id": str})


@pytest.mark.parametrize(
    ("kind", "context"), [("cascade", False), ("cascade", True), ("gnem", False)]
)
def test_the_stream_equals_scoring_and_ranking_the_file(
    er, engine, broker, tmp_path, kind, context
):
    matcher = {"transformer": "never", "context": context}
    if kind == "gnem":
        from tests.backbones import tiny_backbone

        matcher = {"kind": kind, "backbone": tiny_backbone(tmp_path / "backbone"), "epochs": 1}
    settings = {
        "name": f"people{uuid.uuid4().hex}",
        "matcher": matcher,
        "debias": {"max_rounds": 0, "resamples": 100, "cross_validate_below": 0},
        "stream": {"batch_size": 23, "max_wait_seconds": 0.05, "context": context},
    }
    path, pairs = write_demo_job(tmp_path, entities=250, settings=settings), tmp_path / "test.csv"
    er("train", path)
    assert "Version 1 is promoted" in er("promote", path)
    assert "Sent" in er("send", path, pairs, "--batch-size", 50)
    assert "0 dead letters" in er("drain", path, "--idle-seconds", 0)

    ((model,),) = rows(engine, "SELECT url FROM er.models")
    head = [] if context else ["--no-context"]
    er("score", path, pairs, "--model", model, "--out", tmp_path / "scores.csv", *head)
    scored = frame((tmp_path / "scores.csv").read_text())
    stored = frame(er("sql", "SELECT left_id, right_id, score FROM er.scores ORDER BY 1, 2"))
    pd.testing.assert_frame_equal(stored, scored[stored.columns], atol=1e-3)
    if kind == "cascade":  # An untrained encoder's scores are too close together to order.
        ranked = frame(er("rank", tmp_path / "scores.csv", "--top-k", 20))
        assert len(ranked) == 20
        pd.testing.assert_frame_equal(frame(er("sql", TOP)), ranked)

    job = load_job(path)
    assert current_dataset(engine, job).digest() == load_dataset(job).digest()
    assert er("replay", path) == "Replayed 0 dead letters\n"
    assert er("resume", path) == "The stream is not stopped for missed messages.\n"
    if kind == "cascade" and not context:
        send(broker, job.topic, [(b"key", b"\x08\x05")] * 3)
        with pytest.raises(UnreadableTopicError, match="--skip-unreadable"):
            er("drain", path, "--idle-seconds", 0)
        assert "3 dead letters" in er("drain", path, "--idle-seconds", 0, "--skip-unreadable")


def write_three_sources(folder, context):
    """A job over generated people who are dealt to three tables, each with columns of its own."""
    write_demo_job(folder, entities=300, dedupe=True, settings={"labels": "entities.csv"})
    keys = yaml.safe_load((folder / "job.yaml").read_text())
    people = pd.read_csv(folder / keys.pop("left"), dtype=str, keep_default_na=False)
    labels = pd.read_csv(folder / "entities.csv", dtype=str).drop(columns="source", errors="ignore")
    people = people.merge(labels)
    people["source"] = random.Random(0).choices(["web", "crm", "crm-eu"], k=len(people))
    people["id"] = people.groupby("source").cumcount().astype(str)  # The sources share their ids.
    people[["source", *labels]].to_csv(folder / "entities.csv", index=False)
    tables = {
        name: own.drop(columns=["source", *labels.columns.drop("id")])
        for name, own in people.groupby("source")
    }
    tables["web"] = (
        tables["web"].drop(columns="street").rename(columns={"id": "no", "town": "city"})
    )
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", index=False)
    name = f"people{uuid.uuid4().hex}"
    web = {"table": "web.csv", "id": "no", "rename": {"city": "town"}}
    keys |= {
        "name": name,
        "sources": {"web": web, "crm": "crm.csv", "crm-eu": "crm-eu.csv"},
        "matcher": {"transformer": "never", "context": context},
        "debias": {"max_rounds": 0, "resamples": 100, "cross_validate_below": 0},
        "stream": {"context": context, "topics": {s: f"{name}.{s}" for s in tables}},
    }
    (folder / "job.yaml").write_text(yaml.safe_dump(keys, sort_keys=False))
    return people, tables


@pytest.mark.parametrize("context", [False, True])
def test_three_sources_are_streamed_as_pairs_and_on_topics_of_their_own(
    er, engine, broker, tmp_path, context
):
    people, tables = write_three_sources(tmp_path, context)
    path, pairs, scores = (tmp_path / name for name in ("job.yaml", "pairs.csv", "scores.csv"))
    er("train", path)
    er("promote", path)
    ((model,),) = rows(engine, "SELECT url FROM er.models")
    ends = "left_source, left_id, right_source, right_id"

    def assert_stored_as_scored_and_ranked():
        pairs.write_text(er("sql", f"SELECT {ends} FROM er.scores ORDER BY 1, 2, 3, 4"))
        head = [] if context else ["--no-context"]
        er("score", path, pairs, "--model", model, "--out", scores, *head)
        stored = frame(er("sql", f"SELECT {ends}, score FROM er.scores ORDER BY 1, 2, 3, 4"))
        pd.testing.assert_frame_equal(stored, frame(scores.read_text())[stored.columns], atol=1e-3)
        ranked = frame(er("rank", scores, "--top-k", 20))
        assert len(ranked) == 20
        top = frame(er("sql", TOP.replace("left_id, right_id", ends)))
        pd.testing.assert_frame_equal(top, ranked)

    keys = people.groupby("entity")[["source", "id"]]
    true = pd.DataFrame(pd.concat([keys.first(), keys.last()], axis=1).to_numpy()[:100])
    true.to_csv(pairs, header=ends.split(", "), index=False)
    er("send", path, pairs)
    assert "100 pairs, 0 dead letters" in er("drain", path, "--idle-seconds", 0)
    assert scores_by_key(engine).keys() == {
        tuple(sorted([row[:2], row[2:]])) for row in true.itertuples(False, None)
    }
    assert_stored_as_scored_and_ranked()

    topics = load_job(path).stream.topics
    for name, table in tables.items():
        send(
            broker, topics[name], [(b"", json.dumps(r).encode()) for r in table.to_dict("records")]
        )
    assert "0 dead letters" in er("drain", path, "--idle-seconds", 0)
    assert_stored_as_scored_and_ranked()
    found = frame(er("sql", "SELECT source, record_id AS id, entity_id FROM er.entities"))
    both = people.merge(found.astype(str))
    assert len(both) == len(people)
    counts = map(both.value_counts, (["entity", "entity_id"], "entity_id", "entity"))
    right, joined, to_join = ((n * (n - 1)).sum() for n in counts)
    assert 2 * right / (joined + to_join) > 0.85

    send(broker, topics["crm"], [(b"", b'{"delete": 0}')])
    er("drain", path, "--idle-seconds", 0)
    assert "deletes hide 1 rows" in er("resolve", path)
    zeros = "SELECT source FROM er.entities WHERE record_id = '0' ORDER BY 1"
    assert rows(engine, zeros) == [("crm-eu",), ("web",)]
    tables["crm"] = tables["crm"][1:]  # Or `er score` would have the record in its context.
    tables["crm"].to_csv(tmp_path / "crm.csv", index=False)
    assert_stored_as_scored_and_ranked()

    # The model goes on serving when one source has gone and another is new to it.
    keys = yaml.safe_load(path.read_text())
    keys["sources"]["app"] = keys["sources"].pop("web")
    keys["stream"]["topics"]["app"] = keys["stream"]["topics"].pop("web") + ".app"
    path.write_text(yaml.safe_dump(keys))
    for name, topic in (("web", topics["web"] + ".app"), ("crm", topics["crm"])):
        changed = tables[name][:30].assign(family_name=lambda own: own["family_name"] + "s")
        send(broker, topic, [(b"", json.dumps(r).encode()) for r in changed.to_dict("records")])
        # `er score` reads the files alone.
        pd.concat([changed, tables[name][30:]]).to_csv(tmp_path / f"{name}.csv", index=False)
    assert "60 messages" in er("drain", path, "--idle-seconds", 0)
    with pytest.raises(HeldBackError, match="no longer has the source 'web'"):
        er("resolve", path)
    er("resolve", path, "--force")
    assert_stored_as_scored_and_ranked()
