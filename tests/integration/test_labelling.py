"""`er label`, with answers in a file and in the database."""

import io
import json

import pandas as pd
import pytest
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import pair_names
from er_core.records.pairs import with_keys
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.inputs.answers import all_answers
from tests.tables import TWO

SETTINGS = {
    "matcher": {"transformer": "never", "context": False},
    "debias": {"max_rounds": 0, "resamples": 100, "stage_recall": False},
}


def er(*arguments, keys=None):
    words = list(map(str, arguments))
    result = CliRunner().invoke(app, words, input=keys, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def listed(*arguments):
    return pd.read_csv(io.StringIO(er("label", *arguments)), dtype=str, keep_default_na=False)


def keys(pairs):
    return set(pair_names(pairs if "left_key" in pairs else with_keys(pairs, TWO, "sheet")))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("people")
    er("train", write_demo_job(folder, entities=800, settings=SETTINGS), "--out", folder / "model")
    return folder


@pytest.fixture
def job(folder):
    job = load_job(folder / "job.yaml")
    job.answers.unlink(missing_ok=True)
    return job


def test_listed_answers_reach_the_next_training(folder, job, tmp_path):
    command = (folder / "job.yaml", "--model", folder / "model", "--count", 20)
    _, before = debias_steps.load_snapshot(debias_steps.snapshot(job, str(tmp_path)))
    sheet = listed(*command)
    assert len(sheet) == 20
    assert not keys(sheet) & keys(pd.concat([before.train, before.valid, before.test]))
    worst = json.loads((folder / "model" / "report.json").read_text())["worst_group"]
    assert sheet["group"].mode().item() == worst

    sheet.assign(label=["no"] * 15 + [""] * 5).to_csv(tmp_path / "filled.csv", index=False)
    assert "15 answers" in er("label", *command, "--answers", tmp_path / "filled.csv")
    _, after = debias_steps.load_snapshot(debias_steps.snapshot(job, str(tmp_path)))
    assert keys(after.train) - keys(before.train) == keys(sheet[:15])
    assert not keys(listed(*command)) & keys(sheet[:15])


def test_asking_stores_each_answer_and_can_go_back(folder, job):
    command = ("label", folder / "job.yaml", "--model", folder / "model", "--ask")
    assert "Stored 2 answers" in er(*command, keys="y\nb\nwhat\nn\nu\nq\n")
    answers = all_answers(job)
    assert answers["label"].tolist() == [1, 0, pd.NA]
    assert len(keys(answers)) == 2

    resaved = (
        pd.read_csv(job.answers, dtype=str)
        .to_csv(sep=";", index=False, lineterminator="\r\n")
        .strip()
    )
    job.answers.write_text(resaved, encoding="utf-8-sig")
    er(*command, keys="y\nq\n")
    assert all_answers(job)["label"].tolist() == [1, 0, pd.NA, 1]
    assert len(keys(all_answers(job))) == 3


def test_a_list_that_may_hold_answers_is_not_overwritten(folder):
    with pytest.raises(UserError, match="may hold answers"):
        er("label", folder / "job.yaml", "--model", folder / "model", "--out", folder / "train.csv")


def test_with_a_database(folder, job, database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("ER_DATABASE_URL", database_url)
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path))
    assert "Version 1" in er("train", folder / "job.yaml")
    sheet = listed(folder / "job.yaml", "--count", 5)
    sheet.assign(label=1).to_csv(tmp_path / "filled.csv", index=False)
    er("label", folder / "job.yaml", "--answers", tmp_path / "filled.csv")
    assert not job.answers.exists()
    assert "Version 2" in er("train", folder / "job.yaml")
    trained = [keys(pd.read_parquet(path)) for path in tmp_path.glob("*/runs/*/train.parquet")]
    assert sorted(keys(sheet) <= pairs for pairs in trained) == [False, True]


@pytest.mark.parametrize("sensitive", [None, {"column": "region"}])
def test_from_no_labels_to_a_measured_model(tmp_path, sensitive):
    settings = SETTINGS | {"labels": None, "sensitive": sensitive}
    settings["debias"] = SETTINGS["debias"] | {"min_support": 3}
    job, model = write_demo_job(tmp_path, entities=300, settings=settings), tmp_path / "model"
    assert "(not_measurable)" in er("train", job, "--out", model)

    sheet = listed(job, "--model", model, "--count", 300)
    entity = pd.read_csv(tmp_path / "entities.csv", dtype=str).set_index("id")["entity"]
    sheet["label"] = entity[sheet["left_id"]].to_numpy() == entity[sheet["right_id"]].to_numpy()
    sheet.to_csv(tmp_path / "filled.csv", index=False)
    er("label", job, "--model", model, "--answers", tmp_path / "filled.csv")
    assert "(not_measurable)" not in er("train", job, "--out", model)
    (only_round,) = json.loads((model / "report.json").read_text())["rounds"]
    assert only_round["valid"]["pair_only"]["pairs"] == (sheet["split"] == "valid").sum()
