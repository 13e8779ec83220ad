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
from er_core.workflows.debias import first_model
from er_core.workflows.inputs.loading import load_dataset, load_tables


def er(*arguments):
    result = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.fixture
def people(tmp_path, monkeypatch):
    write_demo_job(tmp_path, entities=400).unlink()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_init_finds_the_ids_and_pairs_columns_by_their_values(people):
    names = {"id": "Cust No", "given_name": "first", "family_name": "last: #", "town": "CITY"}
    right = read_table("right.csv").rename(columns=names)
    right.assign(note="", gender="f", row=range(len(right))).to_csv("right.csv", index=False)
    left = read_table("left.csv")
    left.assign(note="", row=range(len(left))).to_csv("left.csv", index=False)
    er("init", "left.csv", "right.csv", "--out", "jobs/a.yaml", "--labels", "entities.csv")
    job = load_job("jobs/a.yaml")
    assert job.rename.right == {new: old for old, new in names.items()}
    assert load_dataset(job).tables.fields == tuple(left.columns[1:])
    assert "# sensitive: {column: gender}" in (people / "jobs/a.yaml").read_text()


@pytest.mark.parametrize("column", ["null", "no", "010", "a\nb: c", "名前", "x, {y}", "\u2028z"])
def test_any_column_name_stays_text(people, column):
    pd.DataFrame({"id": ["1", "2"], column: "v", "g": "a"}).to_parquet("t.parquet")
    er("init", "t.parquet", "--sensitive", "g")
    assert load_tables(load_job("job.yaml")).fields == (column.strip(),)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("id,town\n1,X\n1,Y\n", [], "holds '1' more than once"),
        ("id,town\n1,X\n1,Y\n", ["--id", "id"], "on line 2 and again on line 3"),
        ("id,town\n1,X\n", ["--id", "key"], "no table has the column 'key'"),
        ("id,town\n1,\n", [], "no column to match on"),
        ("id,town\n", [], "no records"),
        ("id,town\n1,X\n", ["--labels", "train.csv"], "names no record"),
    ],
)
def test_init_refuses_and_leaves_no_file(people, text, options, message):
    (people / "t.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        er("init", "t.csv", *options)
    assert not (people / "job.yaml").exists()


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
    assert len(load_tables(load_job("job.yaml")).left) == 400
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
    assert 2 * right / (found + true) > 0.85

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


def test_large_tables_are_guessed_on_a_sample(people, monkeypatch):
    monkeypatch.setattr(first_model, "_MAX_RECORDS", 300)
    er("init", "left.csv", "right.csv")
    data = load_dataset(job := load_job("job.yaml"))
    guesses = first_model._guess(job, data.tables, data.train)
    truth = read_table("entities.csv").set_index("id")["entity"]
    matches = guesses[guesses["label"] == 1]
    assert 50 < len(matches) < 380
    assert (matches["left_id"].map(truth) == matches["right_id"].map(truth)).mean() > 0.85


def test_tables_with_nothing_to_learn_from_ask_for_labels(people):
    (people / "t.csv").write_text("id,name\n1,Ada\n2,Bo\n")
    er("init", "t.csv")
    with pytest.raises(UserError, match="give the job `labels`"):
        er("train", "job.yaml", "--out", "model")
