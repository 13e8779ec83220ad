import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

import er_core as er
from er_core.cli.app import app
from er_core.local.people import write_demo_job
from er_core.matching import model_digest
from er_core.matching.thresholds import f1_at
from er_core.records.pairs import pairs_in, read_pairs

QUICK = {"matcher": {"transformer": "never"}, "debias": {"max_rounds": 0, "stage_recall": False}}


def run(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def text_of(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False)


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    return write_demo_job(tmp_path_factory.mktemp("people"), entities=700, settings=QUICK)


@pytest.fixture(scope="module")
def model(job):
    run("train", job, "--out", job.parent / "model")
    return job.parent / "model"


@pytest.mark.parametrize(
    ("flag", "head"), [("--context", "context"), ("--no-context", "pair_only")]
)
def test_score_keeps_the_order_and_gives_the_f1_of_training(job, model, tmp_path, flag, head):
    run("score", job, job.parent / "test.csv", "--model", model, "--out", tmp_path / "s.csv", flag)
    scores, pairs = text_of(tmp_path / "s.csv"), text_of(job.parent / "test.csv")
    assert [*scores] == [
        "left_id",
        "right_id",
        "score",
        "match",
        "left_group",
        "right_group",
        "label",
    ]
    assert scores[["left_id", "right_id", "label"]].to_numpy().tolist() == pairs.to_numpy().tolist()
    report = json.loads((model / "report.json").read_text())
    f1 = f1_at(scores["match"].astype(int), scores["label"].astype(int), 1)
    assert f1 == pytest.approx(report["rounds"][0]["test"][head]["f1"])


def test_no_pairs_give_a_header(job, model, tmp_path):
    (tmp_path / "none.csv").write_text("left_id,right_id\n")
    printed = run("score", job, tmp_path / "none.csv", "--model", model, "--out", "-")
    assert printed == "left_id,right_id,score,match,left_group,right_group\n"


def test_a_mistake_is_one_line_and_no_traceback(job, model, tmp_path):
    (tmp_path / "pairs.csv").write_text("left_id,right_id\nnobody,nobody\n")
    arguments = [
        "score",
        job,
        tmp_path / "pairs.csv",
        "--model",
        model,
        "--out",
        tmp_path / "s.csv",
    ]
    done = subprocess.run([sys.executable, "-m", "er_core", *arguments], capture_output=True)
    assert done.returncode == 1
    assert re.fullmatch(rb"error: .*line 2: left_id 'nobody' names no record\n", done.stderr)
    assert not (tmp_path / "s.csv").exists()


def test_training_repeats_whatever_the_hash_seed_and_the_threads(job, model, tmp_path):
    environment = os.environ | {"PYTHONHASHSEED": "123", "OMP_NUM_THREADS": "3"}
    command = [sys.executable, "-m", "er_core", "train", job, "--out", tmp_path]
    subprocess.run(command, env=environment | {"OMP_WAIT_POLICY": "passive"}, check=True)
    assert model_digest(tmp_path) == model_digest(model)


def test_the_api_does_what_the_commands_do(job, model):
    left, right, train, valid, test = (
        text_of(job.parent / f"{name}.csv") for name in ("left", "right", "train", "valid", "test")
    )
    records = er.Records.from_frames(left, right, id="id", sensitive={"column": "region"}, **QUICK)
    trained = er.train(records, train, valid=valid, test=test)
    scores = er.score(records, test, model=trained.model)
    expected = er.score(er.Records.from_job(job), test, model=er.load_model(model))
    assert scores["score"].tolist() == expected["score"].tolist()
    assert er.audit(scores)["f1"] == trained.report["rounds"][0]["test"]["context"]["f1"]
    assert len(er.rank(scores, top_k=5).matches) == 5
    assert len(er.resolve(records, model=trained.model)) == len(left) + len(right)

    ids = scores["left_id"][0], scores["right_id"][0]
    printed = json.loads(run("explain", job, *ids, "--model", model, "--json"))
    assert printed["score"] == er.explain(records, *ids, model=trained.model).score
    assert printed["score"] == scores["score"][0]
    assert {row["field"] for row in printed["effects"]} == {*trained.model.fields, "(context)"}
    assert "given_name" in run("explain", job, *ids, "--model", model)


def serialize(record):
    return " ".join(f"COL {name} VAL {value}" for name, value in record.items())


def test_dittos_pairs_in_and_predictions_out(job, model, tmp_path):
    records, pairs = er.Records.from_job(job), text_of(job.parent / "test.csv")[:30]
    left, right = (
        side.to_dict("records") for side in records.tables.take(pairs_in(records.tables, pairs))
    )
    lines = [[a, serialize(b)] for a, b in zip(left, right, strict=True)]
    (tmp_path / "in.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    run("score", job, tmp_path / "in.jsonl", "--model", model, "--out", tmp_path / "out.jsonl")
    expected = er.score(records, pairs, model=er.load_model(model), context=False)
    assert [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()] == [
        {"left": a, "right": b, "match": match, "match_confidence": score if match else 1 - score}
        for (a, b), score, match in zip(lines, expected["score"], expected["match"], strict=True)
    ]


def test_a_dataset_of_dittos_becomes_a_job(tmp_path):
    def record(n):
        return {
            "id": f"0{n}",
            "Song Name": "the COL de VAL inn" if n == 3 else f"song {n}",
            "x": "",
        }

    for split, numbers in (("train", range(8)), ("valid", range(6, 10)), ("test", range(10, 12))):
        lines = (
            f"{serialize(record(n))} \t{serialize(record(n // 2))}\t{n % 2}\n" for n in numbers
        )
        (tmp_path / f"{split}.txt").write_text("".join(lines))
    run("import-ditto", tmp_path, "--out", tmp_path / "job")
    tables = er.Records.from_job(tmp_path / "job/job.yaml").tables
    left, right = tables.take(read_pairs(tmp_path / "job/train.csv", tables))
    assert left.to_dict("records") == [record(n) for n in range(8)]
    assert right.to_dict("records") == [record(n // 2) for n in range(8)]
    assert tables.source.value_counts().to_dict() == {"left": 12, "right": 6}
    with pytest.raises(er.UserError, match="exists already"):
        run("import-ditto", tmp_path, "--out", tmp_path / "job")


def test_the_manuals_own_matcher_is_compared_with_the_cascade(job, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/how-to/matchers.md").read_text()
    (tmp_path / "my_matchers.py").write_text(
        re.search(r"```python\n(# my_m.*?)```", manual, re.S)[1]
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    printed = run("compare", job, "--matchers", "cascade,my_matchers:Fuzzy")
    f1 = dict(re.findall(r"(\S+) +pair_only +(\S+)", printed))
    assert 0.4 < float(f1["my_matchers:Fuzzy"]) < float(f1["cascade"])
