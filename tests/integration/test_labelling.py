"""`er label`, with answers in a file and in the database."""

import io
import json
import re
from dataclasses import replace

import pandas as pd
import pytest
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.fairness import Report
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model
from er_core.records import PAIR, pair_names
from er_core.records.pairs import with_keys
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.steward.queue import Labelling
from tests.made_up import true_rates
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


def intervals(content):
    """Every `_ci` in parsed JSON."""
    if isinstance(content, list):
        return [found for item in content for found in intervals(item)]
    if not isinstance(content, dict):
        return []
    own = [value for key, value in content.items() if key.endswith("_ci") and value]
    return own + intervals(list(content.values()))


@pytest.mark.parametrize(
    ("sensitive", "counts", "verdict"),
    [(None, [300], "not_requested"), ({"column": "region"}, [110, 190], "met")],
)
def test_from_no_labels_to_a_verdict_in_300_answers(tmp_path, sensitive, counts, verdict):
    settings = SETTINGS | {"labels": None, "sensitive": sensitive}
    job, model = write_demo_job(tmp_path, entities=500, settings=settings), tmp_path / "model"
    printed = er("train", job, "--out", model)
    assert "Too few links have been checked" in printed
    assert "(not_measurable)" in printed
    assert len(printed.splitlines()) < 20
    assert json.loads((model / "report.json").read_text())["entities"]["precision"] is None

    entity = pd.read_csv(tmp_path / "entities.csv", dtype=str).set_index("id")["entity"]
    sheets, said = [], []
    for count in counts:
        sheet = listed(job, "--model", model, "--count", count)
        sheet["label"] = entity[sheet["left_id"]].to_numpy() == entity[sheet["right_id"]].to_numpy()
        sheet.to_csv(tmp_path / "filled.csv", index=False)
        said.append(er("label", job, "--model", model, "--answers", tmp_path / "filled.csv"))
        sheets.append(sheet)
    assert pd.concat(sheets)["split"].tolist() == ["train"] * 100 + ["valid"] * 200
    assert all(re.search(r"islands: \d+ of 10 matches and \d+ of 10", text) for text in said[:-1])
    assert "enough answers for a verdict" in said[-1]

    opening = er("train", job, "--out", model).split("\n\n")[0]
    assert re.search(r"Overall, .* in 100 links are wrong .* in 100 true links are missed", opening)
    report = json.loads((model / "report.json").read_text())
    audit, entities = report["rounds"][0]["valid"]["pair_only"], report["entities"]
    assert (report["verdict"], audit["pairs"]) == (verdict, 200)
    assert [group["judged"] for group in audit["groups"].values()] == [True] * 3 * bool(sensitive)
    assert entities["groups"].keys() == audit["groups"].keys()
    assert all(low < high for low, high in intervals(report))

    er("resolve", job, "--model", model, "--out", tmp_path / "found.csv")
    found = pd.read_csv(tmp_path / "found.csv", dtype=str).set_index("id")["entity_id"]
    for rate, true in true_rates(found, entity).items():
        assert entities[f"{rate}_ci"][0] <= true <= entities[f"{rate}_ci"][1]
    assert entities["precision"] - entities["precision_ci"][0] < 0.05


def test_a_job_with_labels_draws_for_the_group_that_lacks_them(folder, job):
    dataset = load_dataset(job)
    region = dataset.tables.records["region"][dataset.valid["left_key"]].to_numpy()
    dataset = replace(dataset, valid=dataset.valid[region != "islands"])
    report = Report.from_json(json.loads((folder / "model" / "report.json").read_text()))
    answers = all_answers(job)
    labelling = Labelling(job, dataset, (load_model(folder / "model"), report), answers)
    entity = pd.read_csv(folder / "entities.csv", dtype=str).set_index("id")["entity"]

    queue = labelling.next_batch(answers, 120)
    drawn = queue[queue["split"] == "valid"]
    assert len(drawn) == 40
    assert all(
        "islands" in regions
        for regions in zip(*(r["region"] for r in dataset.tables.take(drawn)), strict=True)
    )
    left, right = (entity[queue[column].str.split(":").str[1]].to_numpy() for column in PAIR)
    answers = queue.assign(label=(left == right).astype(int))
    assert all(group.enough for group in labelling.progress(answers))
    assert set(labelling.next_batch(answers, 30)["split"]) == {"train"}
