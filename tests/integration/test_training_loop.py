"""The debiasing loop from end to end, with real trees on generated people."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import pair_names
from er_core.workflows import artifacts
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.debias.examples import RunExamples

QUICK = [
    "matcher.transformer=never",
    "debias.resamples=100",
    "debias.examples_per_round=600",
    "debias.stage_recall=false",
]
STRICT = ["debias.beta=0", "debias.max_rounds=1"]
STAGES = "debias.stage_recall=true"


def er(*arguments, overrides=()):
    settings = [word for setting in (*QUICK, *overrides) for word in ("--set", setting)]
    words = [*map(str, arguments), *(settings if arguments[0] != "audit" else ())]
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def job_path(tmp_path_factory):
    return write_demo_job(tmp_path_factory.mktemp("people"), entities=800)


@pytest.fixture(scope="module")
def run(job_path, tmp_path_factory):
    job = load_job(job_path, [*QUICK, *STRICT, STAGES])
    return debias_steps.run_loop(job, str(tmp_path_factory.mktemp("artifacts")))


def test_a_round_augments_the_worst_group_and_the_cap_ends_the_loop(run):
    report = debias_steps.read_report(run)
    first, second = report["rounds"]
    assert (first["verdict"], second["augmented"]) == ("not_met", [first["worst_group"]])
    assert second["examples"] > first["examples"]
    assert not debias_steps.branch_on_beta(run, 1)
    assert report["model_digest"] == report["rounds"][report["best_round"]]["model_digest"]
    assert report["norm_bias"] <= first["norm_bias"]
    assert set(first["valid"]) == set(first["test"]) == {"pair_only", "context"}
    assert report["constraints"]["symmetry"]["rate"] == 0


def test_recall_is_followed_through_blocking_and_clustering(run):
    stages, matches = (
        debias_steps.read_report(run)["stage_recall"],
        debias_steps.validation_pairs(run),
    )
    assert set(stages["groups"]) == {"north", "south", "islands"}
    assert stages["matches"] == matches["label"].sum()
    for group in stages["groups"].values():
        assert 0.5 < group["clustering_recall"] <= group["blocking_recall"] <= 1
    assert "After blocking" in Path(run, "report.html").read_text(encoding="utf-8")


def test_mixda_gets_a_changed_copy_of_the_pairs_from_round_0(run):
    job, dataset = debias_steps.load_snapshot(run)
    mixing = job.model_copy(update={"matcher": job.matcher.model_copy(update={"mixda": True})})
    copies = RunExamples(run, mixing, dataset.tables).through(0).pairs.query("augmented")
    assert pair_names(copies).is_unique
    assert len(copies) > 0.8 * len(dataset.train)


def test_no_held_out_pair_is_trained_on(run):
    job, dataset = debias_steps.load_snapshot(run)
    trained = RunExamples(run, job, dataset.tables).through(1).pairs
    held_out = pd.concat([debias_steps.validation_pairs(run), dataset.test])
    assert not set(pair_names(trained)) & set(pair_names(held_out))


def test_unchanged_inputs_train_nothing(run, job_path, monkeypatch):
    monkeypatch.setattr("er_core.matching.train_model", lambda *_, **__: pytest.fail("trained"))
    root = str(Path(run).parents[2])
    job = load_job(job_path, [*QUICK, *STRICT, STAGES, "stream.top_k=5"])
    assert debias_steps.run_loop(job, root) == run
    assert debias_steps.snapshot(job.model_copy(update={"seed": 1}), root) != run


def test_a_retried_round_gives_the_same_model_in_another_process(run, tmp_path):
    copy = f"{tmp_path}/people/runs/copy"
    artifacts.copy_folder(run, copy)
    for name in ("plan.json", "trained.json"):
        Path(copy, "round-1", name).unlink()
    code = f"from er_core.workflows.debias.steps import augment; augment({copy!r}, 0)"
    for command in (["-c", code], ["-m", "er_core", "train-round", copy, "1"]):
        subprocess.run(
            [sys.executable, *command], check=True, env=os.environ | {"PYTHONHASHSEED": "7"}
        )
    first, second = (artifacts.read_json(f"{url}/round-1/trained.json") for url in (run, copy))
    assert first["model_digest"] == second["model_digest"]


def test_the_report_agrees_with_scoring_and_auditing_the_saved_model(job_path, tmp_path):
    out = tmp_path / "model"
    out.mkdir()
    (out / "notes.txt").write_text("mine")
    lenient = ["debias.beta=1", "debias.min_rate_ratio=0"]
    assert "(met)" in er("train", job_path, "--out", out, overrides=lenient)
    (only_round,) = json.loads((out / "report.json").read_text())["rounds"]
    assert (out / "notes.txt").read_text() == "mine"

    scores = tmp_path / "scores.csv"
    er("score", job_path, job_path.parent / "test.csv", "--model", out, "--out", scores)
    audited = json.loads(er("audit", scores, "--json"))
    for key in ("f1", "auc", "norm_bias"):
        assert audited[key] == pytest.approx(only_round["test"]["context"][key])


@pytest.mark.parametrize(
    ("setting", "verdict"),
    [("sensitive=null", "not_requested"), ("debias.min_support=9999", "not_measurable")],
)
def test_without_groups_to_compare_there_is_one_round(job_path, setting, verdict):
    job = load_job(job_path, [*QUICK, *STRICT, setting, "matcher.context=false"])
    report = debias_steps.read_report(debias_steps.run_loop(job, "memory://verdicts"))
    assert (report["verdict"], len(report["rounds"]), report["norm_bias"]) == (verdict, 1, None)


def test_few_labels_are_cross_validated(tmp_path):
    settings = [*QUICK, *STRICT, "debias.folds=2", "matcher.context=false"]
    job = load_job(write_demo_job(tmp_path, entities=300, dedupe=True), settings)
    run = debias_steps.run_loop(job, str(tmp_path / "artifacts"))
    report, (_, dataset) = debias_steps.read_report(run), debias_steps.load_snapshot(run)
    assert report["cross_validated"]
    audited = report["rounds"][0]["valid"]["pair_only"]["pairs"]
    assert audited == len(dataset.train) + len(dataset.valid)

    source = RunExamples(run, job, dataset.tables)
    fold = source.labels[source.labels["fold"] == 0]
    trained = source.through(len(report["rounds"]) - 1, fold=0).pairs
    assert not set(pair_names(trained)) & set(pair_names(fold))


def test_estimated_groups_are_marked_and_never_stored_by_record(job_path, tmp_path):
    settings = ["sensitive={column: given_name, estimate: gender}", "matcher.context=false"]
    run = debias_steps.run_loop(load_job(job_path, [*QUICK, *STRICT, *settings]), str(tmp_path))
    report = debias_steps.read_report(run)
    assert report["estimated"]
    assert "female (estimated)" in report["rounds"][0]["valid"]["pair_only"]["groups"]
    assert report["rounds"][1]["examples"] > report["rounds"][0]["examples"]
    assert not list(tmp_path.rglob("examples*"))
    for table in tmp_path.rglob("*.parquet"):
        assert "estimated" not in pd.read_parquet(table).to_csv()


def test_an_unusable_folder_is_refused_before_training(job_path):
    with pytest.raises(UserError, match="cannot write to --out"):
        er("train", job_path, "--out", job_path / "model")
