"""From raw tables to entities without a label: `er init`, `er train`, `er label`, `er resolve`."""

import json

import pandas as pd
import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import read_table
from er_core.workflows.inputs.loading import load_tables


def er(*arguments):
    result = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.fixture
def people(tmp_path, monkeypatch):
    write_demo_job(tmp_path, entities=400).unlink()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_table_with_no_ids_is_resolved_alike_in_any_row_order(people):
    table = pd.concat([read_table("left.csv"), read_table("right.csv")]).drop(columns="id")
    table = pd.concat([table, table[:1]])
    table.to_csv("all.csv.gz")
    er("init", "all.csv.gz")
    assert load_job("job.yaml").name == "all"
    er("train", "job.yaml", "--out", "model", "--set", "matcher.transformer=never")
    er("resolve", "job.yaml", "--model", "model", "--out", "out.csv")
    first = read_table("out.csv").set_index("id")["entity_id"]
    assert first.index.nunique() == len(table) > first.nunique()
    shown = read_table("out.csv")[table.columns]
    assert sorted(shown.to_numpy().tolist()) == sorted(table.to_numpy().tolist())
    table[::-1].assign(exported="today").to_csv("all.csv.gz")
    er("resolve", "job.yaml", "--model", "model", "--out", "out.csv")
    assert read_table("out.csv").set_index("id")["entity_id"].to_dict() == first.to_dict()


def test_init_reads_postgres_and_overwrites_nothing(people, database_url, monkeypatch):
    engine = sa.create_engine(sa.make_url(database_url).set(drivername="postgresql+psycopg2"))
    read_table("left.csv").to_sql("customers", engine, index=False)
    engine.dispose()
    monkeypatch.setenv("ER_CONNECTION_CRM", database_url)
    er("init", "public.customers", "right.csv", "--connection", "crm")
    assert len(load_tables(load_job("job.yaml")).of_source("customers")) == 400
    with pytest.raises(UserError, match="exists"):
        er("init", "left.csv")


def test_a_model_without_labels_resolves_and_is_not_called_measured(people):
    er("init", "left.csv", "right.csv")
    truth = read_table("entities.csv").set_index("id")["entity"]
    quick = ["--set", "matcher.context=false"]
    er("train", "job.yaml", "--out", "model", *quick)
    report = json.loads((people / "model/report.json").read_text())
    assert (report["verdict"], report["f1"]) == ("not_measurable", None)
    assert "er label" in report["reasons"][0]
    er("resolve", "job.yaml", "--model", "model", "--out", "out.csv")
    found = read_table("out.csv").set_index("id")["entity_id"]
    both = pd.DataFrame({"found": found, "true": truth})
    right, found, true = ((n * (n - 1)).sum() for n in map(both.value_counts, (None, *both)))
    assert 2 * right / (found + true) > 0.95

    er("label", "job.yaml", "--model", "model", "--count", "30", "--out", "sheet.csv")
    sheet = read_table("sheet.csv")
    sheet["label"] = (sheet["left_id"].map(truth) == sheet["right_id"].map(truth)).astype(int)
    sheet.to_csv("sheet.csv", index=False)
    er("label", "job.yaml", "--model", "model", "--answers", "sheet.csv")
    er("train", "job.yaml", "--out", "model", *quick)
    again = json.loads((people / "model/report.json").read_text())
    assert again["model_digest"] != report["model_digest"]
    audits = again["rounds"][0]["valid"].values()
    assert all(audit["pairs"] == (sheet["split"] == "valid").sum() for audit in audits)


def test_no_duplicates_is_a_result_and_labelling_needs_no_model(people):
    (people / "t.csv").write_text("id,name\n1,Ada Byron\n2,Bo Byron\n")
    er("init", "t.csv")
    er("label", "job.yaml", "--model", "model", "--out", "sheet.csv")
    assert len(read_table("sheet.csv")) == 1
    er("train", "job.yaml", "--out", "model")
    er("resolve", "job.yaml", "--model", "model", "--out", "out.csv")
    assert read_table("out.csv")["entity_id"].nunique() == 2
