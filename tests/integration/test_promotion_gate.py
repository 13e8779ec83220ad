"""The gate, on models that the real loop trained."""

import random
import shutil

import pandas as pd
import pytest

from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.workflows import artifacts
from er_core.workflows.debias import runs
from er_core.workflows.debias.promotion import promote, promote_or_reject
from er_core.workflows.debias.steps import run_loop
from tests.streams import rows

SETTINGS = {
    "matcher": {"transformer": "never", "context": False},
    "debias": {"max_rounds": 0, "resamples": 100, "cross_validate_below": 0},
}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The job, and two finished runs: on true labels, and on labels that are noise."""
    folder = tmp_path_factory.mktemp("gate")
    job = load_job(write_demo_job(folder, entities=600, settings=SETTINGS))
    good = run_loop(job, str(folder / "artifacts"))
    labels = pd.read_csv(job.labels.train, dtype=str)
    labels["label"] = random.Random(0).sample(list(labels["label"]), len(labels))
    labels.to_csv(job.labels.train, index=False)
    return job, {"good": good, "poor": run_loop(job, str(folder / "artifacts"))}


@pytest.fixture
def job(trained):
    return trained[0]


@pytest.fixture
def gate(engine, trained, tmp_path):
    """Put a copy of a run, with the given verdict, through the gate. Each night's data differs."""

    def gate(quality, verdict="met", night=0, job=trained[0]):
        original, run = trained[1][quality], str(tmp_path / "runs" / f"{quality}{night}")
        shutil.copytree(original, run, dirs_exist_ok=True)
        report = runs.read_report(original) | {"verdict": verdict, "data_digest": str(night)}
        artifacts.write_json(f"{run}/report.json", report)
        artifacts.copy_folder(runs.model_url(original), runs.model_url(run))
        return promote_or_reject(engine, job, run)

    return gate


def serving(engine):
    return [version for (version,) in rows(engine, "SELECT version FROM er.models WHERE serving")]


@pytest.mark.parametrize(
    ("verdict", "action"),
    [
        ("met", "promoted"),
        ("not_requested", "promoted"),
        ("not_met", "rejected"),
        ("not_measurable", "rejected"),
    ],
)
def test_the_verdict_decides_and_a_person_may_overrule_it(engine, job, gate, verdict, action):
    assert gate("good", verdict).action == action
    assert serving(engine) == [1] * (action == "promoted")
    promote(engine, job, who="ann", why="signed off")
    assert serving(engine) == [1]
    assert gate("good", verdict).promoted
    log = rows(engine, "SELECT action, by_hand, who FROM er.decisions ORDER BY decision_id")
    assert log == [(action, False, "gate")] + [("promoted", True, "ann")] * (action == "rejected")


def test_the_registry_has_the_reports_figures(engine, trained, gate):
    gate("good")
    report = runs.read_report(trained[1]["good"])
    groups = report["rounds"][0]["valid"]["pair_only"]["groups"]
    stored = rows(
        engine,
        """SELECT group_name, subauc, subauc_low, matches, judged FROM er.group_metrics
           WHERE split = 'valid' ORDER BY group_name""",
    )
    assert len(stored) == 3
    assert stored == [
        (name, group["subauc"], group["subauc_ci"][0], group["matches"], group["judged"])
        for name, group in sorted(groups.items())
    ]
    assert rows(engine, "SELECT f1, model_digest FROM er.models") == [
        (report["f1"], report["model_digest"])
    ]


def test_clearly_worse_than_the_serving_or_the_best_model_is_rejected(engine, job, gate):
    assert gate("poor").promoted
    assert gate("good").promoted
    assert "clearly worse than version 2" in gate("poor", night=1).reason
    assert serving(engine) == [2]
    promote(engine, job, 3, who="ann")
    assert "clearly worse than version 2" in gate("poor", night=2).reason
    assert serving(engine) == [3]


def test_no_model_passes_uncompared_but_a_person_can_replace_a_lost_one(engine, job, gate):
    gate("poor")
    ((url,),) = rows(engine, "SELECT url FROM er.models")
    shutil.rmtree(url)
    decision = gate("good")
    assert (decision.action, serving(engine)) == ("held", [1])
    assert "can't be compared with version 1" in decision.reason

    promote(engine, job, who="ann")
    assert gate("good", night=1).promoted


def test_the_next_night_does_not_undo_a_rollback(engine, job, gate):
    gate("poor")
    gate("good")
    promote(engine, job, 1, who="ann")
    decision = gate("good")
    assert (decision.version, decision.action, serving(engine)) == (2, "held", [1])
    assert "ann took this same model out of service" in decision.reason


def test_manual_promotion_holds_a_model_that_passed(engine, job, gate):
    with pytest.raises(UserError, match="no model yet"):
        promote(engine, job, who="ann")
    assert gate("good", job=job.model_copy(update={"promotion": "manual"})).action == "held"
    assert serving(engine) == []
    with pytest.raises(UserError, match="no version 7; the newest is 1"):
        promote(engine, job, 7, who="ann")
