"""The gate, on models that the real loop trained."""

import random
import re
import shutil
from urllib.parse import quote

import pandas as pd
import pytest
from playwright.sync_api import expect

from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.workflows import artifacts
from er_core.workflows.debias import runs
from er_core.workflows.debias.promotion import DagRun, promote, promote_or_reject
from er_core.workflows.debias.steps import run_loop
from tests.browser import chromium
from tests.pages import Host, Visitor, mounted, served, words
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

    def gate(quality, verdict="met", night=0, job=trained[0], dag_run=None):
        original, run = trained[1][quality], str(tmp_path / "runs" / f"{quality}{night}")
        shutil.copytree(original, run, dirs_exist_ok=True)
        report = runs.read_report(original) | {"verdict": verdict, "data_digest": str(night)}
        artifacts.write_json(f"{run}/report.json", report)
        artifacts.copy_folder(runs.model_url(original), runs.model_url(run))
        return promote_or_reject(engine, job, run, dag_run=dag_run)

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
    assert gate("good", verdict).promoted == (verdict != "not_met")
    assert serving(engine) == [1]
    log = rows(engine, "SELECT action, by_hand, who FROM er.decisions ORDER BY decision_id")
    by_hand = [("promoted", True, "ann")] * (action == "rejected")
    again = [("rejected", False, "gate")] * (verdict == "not_met")
    assert log == [(action, False, "gate"), *by_hand, *again]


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
    assert rows(engine, "SELECT f1, model_digest, entities FROM er.models") == [
        (report["f1"], report["model_digest"], report["entities"])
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


def test_the_page_leads_with_a_rejection_though_the_audit_is_met(engine, job, gate):
    gate("good")
    gate("poor")
    visitor = Visitor(Host(engine, job.name))
    page = visitor.text("fairness")
    assert 'class="card verdict bad"' in page
    assert "clearly worse than version 1" in page
    assert "er promote" not in page
    assert "Say why" in visitor.post("fairness/promote", version=2).text
    report = words(visitor.text("fairness/report", version=2))
    assert re.search(r"Version 2, trained 20\d\d-.* UTC: Rejected by the gate", report)


def test_only_a_version_that_served_is_rolled_back_to(engine, job, gate):
    gate("good", "not_met")
    gate("good", night=1)
    visitor = Visitor(Host(engine, job.name))
    assert "Roll back" not in visitor.text("fairness", version=1)
    assert promote(engine, job, 1, who="ann", why=" ").reason.startswith("chosen by ann")
    assert "Replaced with version 1 by ann" in words(visitor.text("fairness", version=2))
    assert "Serving, though the gate did not pass it" in visitor.text("fairness", version=1)

    promote(engine, job, 2, who="ann")
    assert "Roll back to version 1" in visitor.text("fairness", version=1)
    promote(engine, job, 1, who="bob", why="complaints")
    page = words(visitor.text("fairness", version=2))
    assert "Rolled back to version 1 by bob: complaints" in page


def test_the_page_follows_the_last_training(engine, job, gate):
    gate("good")
    gate("good", night=1)
    host, dag = Host(engine, job.name), f"er_debias_{job.name}"
    visitor, run_id = Visitor(host), host.trigger("admin", dag, {})
    assert "is being trained" in visitor.text("fairness")
    host.end(dag, "failed")
    assert "The last training failed" in visitor.text("fairness")

    gate("good", dag_run=DagRun(run_id, {"beta": 0.05}))  # the first night's inputs again
    page = visitor.text("fairness")
    assert "Model version 1" in page
    assert "with beta 0.05." in page
    assert f"{dag}/runs/{quote(run_id, safe='')}" in page
    assert "training failed" not in page


def test_the_page_opens_with_what_serves_and_how_often_it_errs(engine, trained, job, gate):
    gate("good")
    entities = runs.read_report(trained[1]["good"]).entities
    worst = min(entities.groups, key=lambda name: entities.groups[name].f1)
    visitor = Visitor(Host(engine, job.name))
    for page in (visitor.text("fairness"), visitor.text("fairness/report", version=1)):
        opening = words(page).split("Fairness constraint")[0]
        assert "Serving" in opening
        assert f"For the worst served group, '{worst}', " in opening
        assert f"about {100 * (1 - entities.groups[worst].recall):.0f} in 100 true links" in opening
        assert "NormBias" not in opening.split("Decisions")[0]


def test_in_a_browser_a_first_model_takes_one_click_and_a_typed_reason_stays(engine, job, gate):
    gate("good", "not_measurable")
    host, dag = Host(engine, job.name), f"er_promote_{job.name}"
    expect.set_options(timeout=30_000)
    with served(mounted(host)) as address, chromium() as browser:
        page = browser.new_page()
        page.context.add_cookies([{"name": "user", "value": "ada", "url": address}])
        page.clock.install()
        page.goto(f"{address}/er/fairness")
        page.get_by_role("button", name="Promote version 1").click()
        expect(page.get_by_role("status")).to_contain_text("Version 1 is rescoring")
        (run,) = host.runs[dag]
        assert run.conf["why"] == "The first model, accepted without a verdict."

        host.end(dag, "failed")
        page.reload()
        page.get_by_label("Why").fill("Signed off by")
        gate("good", night=1)
        # Both a refresh that is due and one that was already under way.
        page.clock.run_for(30_000)
        page.evaluate("refresh()")
        expect(page.get_by_label("Why")).to_have_value("Signed off by")
        expect(page.get_by_role("heading", level=1)).to_have_text("Model version 1")

        page.get_by_label("Why").fill("")
        page.clock.run_for(6_000)
        expect(page.get_by_role("heading", level=1)).to_have_text("Model version 2")
