"""The commands, with real models: what is streamed equals `er score` followed by `er rank`."""

import io
import uuid

import pandas as pd
import pytest
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.workflows.inputs.current import current_dataset
from er_core.workflows.inputs.loading import load_dataset
from tests.streams import rows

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
def test_the_stream_equals_scoring_and_ranking_the_file(er, engine, tmp_path, kind, context):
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
    assert er("resume", path) == "The stream is not stopped.\n"
