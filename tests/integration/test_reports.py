"""Reports as they are stored, shown and kept up to date."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from er_core.fairness import Report
from er_core.fairness.page import render_page
from er_core.fairness.terminal import print_report
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.store import models
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.inputs.loading import load_dataset
from tests.integration.test_api import SETTINGS

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "database.sql"


def test_a_released_report_is_read_whole():
    stored = re.findall(r"INSERT INTO er_store\.models .*?'(\{.*\})'", RELEASED.read_text())
    assert stored
    for content in (json.loads(text.replace("''", "'")) for text in stored):
        report = Report.from_json(content)
        assert report == content | {"dropped_labels": 0, "new_columns": [], "inferred_unique": {}}
        assert report.best.audit.norm_bias == content["norm_bias"]
        assert report.worst_group in render_page(report)


def test_what_was_left_out_is_current_when_a_run_is_reused(engine, tmp_path, capsys, monkeypatch):
    job = load_job(write_demo_job(tmp_path, entities=150, settings=SETTINGS))
    dataset, root = load_dataset(job), str(tmp_path / "artifacts")
    run = debias_steps.run_loop(job, root, dataset=dataset)
    monkeypatch.setattr("er_core.matching.train_model", lambda *_, **__: pytest.fail("trained"))

    for dropped, columns in ((0, ()), (1234, ("updated_at",)), (0, ())):
        tonight = replace(dataset, dropped_labels=dropped, new_columns=columns)
        assert debias_steps.run_loop(job, root, dataset=tonight) == run
        report = debias_steps.read_report(run)
        assert (report.dropped_labels, report.new_columns) == (dropped, columns)
        with engine.begin() as connection:
            assert models.register(connection, job, "model", report).version == 1
            assert models.report(connection, job.name, 1) == report
        print_report(report)
        for shown in (capsys.readouterr().out, Path(run, "report.html").read_text("utf-8")):
            assert ("1,234" in shown, "updated_at" in shown, "left out" in shown) == (
                (bool(dropped),) * 3
            )
