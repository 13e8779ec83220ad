"""`er export` and `er resolve --golden`, into files and real tables."""

import json
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
import sqlalchemy as sa
from openpyxl import load_workbook
from typer.testing import CliRunner

import er_core as er
from er_core.cli.app import app
from er_core.errors import UserError
from er_core.records import read_table
from er_core.records.writing import write_table
from er_core.store import exports, golden
from er_core.store.answers import COLUMNS
from er_core.workflows.inputs.answers import all_answers, append_answers
from er_core.workflows.tools.exporting import export
from tests.golden import Customers, match_equal_values, stored_golden
from tests.streams import HashModel, rows, trained

ODD = {"Entity ID": "007", 'a "b" %(c)s :d': "=1+1,\r'x'); DROP TABLE t"}


@pytest.fixture
def customers(engine, tmp_path, hash_models, monkeypatch):
    match_equal_values(monkeypatch)
    found = Customers(engine, tmp_path, golden={"email": {"latest": "at"}})
    found.rows["4"] |= ODD
    found.resolve()
    return found


@pytest.fixture
def command(customers, tmp_path, database_url, monkeypatch):
    monkeypatch.setenv("ER_DATABASE_URL", database_url)
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path / "runs"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "job.yaml").write_text(customers.job.model_dump_json())

    def run(name, *arguments):
        result = CliRunner().invoke(app, [name, "job.yaml", *arguments], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return run


@pytest.fixture(params=["postgres", "sqlite"])
def warehouse(request, postgres, tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/dwh.db"
    if request.param == "postgres":
        url = postgres.create_database(f"dwh_{tmp_path.name[-24:].lower()}")
    monkeypatch.setenv("ER_CONNECTION_DWH", url)
    return sa.create_engine(url, poolclass=sa.NullPool)


def as_stored(engine):
    names = {"Entity ID": "record Entity ID"}
    return {
        entity_id: {names.get(name, name): value for name, value in record.items()}
        for entity_id, (record, *_) in stored_golden(engine).items()
    }


def by_entity(frame):
    return frame.fillna("").set_index("entity_id").to_dict("index")


def table(warehouse, name="golden"):
    with warehouse.connect() as connection:
        return pd.read_sql(sa.text(f"SELECT * FROM {name}"), connection)


def execute(warehouse, *statements):
    with warehouse.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


@pytest.mark.parametrize("ending", ["csv", "parquet"])
def test_files_hold_the_same_with_and_without_a_database(
    customers, engine, command, tmp_path, monkeypatch, ending
):
    monkeypatch.setattr("er_core.matching.load_model", lambda _: HashModel("first"))
    command("export", "entities", "--to", "entities.csv")
    members = rows(engine, "SELECT source, record_id, entity_id FROM er.entities ORDER BY 2")
    assert list(read_table(tmp_path / "entities.csv").itertuples(False, None)) == members

    command("export", "golden_records", "--to", f"a.{ending}")
    command("resolve", "--golden", f"b.{ending}")
    command("resolve", "--model", "any", "--out", "entities.csv", "--golden", f"c.{ending}")
    records = er.Records.from_job("job.yaml")
    frames = [read_table(tmp_path / f"{name}.{ending}") for name in "abc"]
    for frame in (*frames, er.golden_records(records, pd.read_csv("entities.csv"))):
        assert list(frame.columns[:5]) == ["entity_id", "v", "email", "phone", "at"]
        assert by_entity(frame) == as_stored(engine)
    bob = by_entity(frames[0])[customers.entity_of("4")]
    assert list(bob.values())[-2:] == list(ODD.values())


def test_csv_is_exact_and_warns_of_formulas_and_a_workbook_has_only_text(tmp_path, caplog):
    harmless = pd.DataFrame({"=v": ["+1 (415) 555-0101", "-7", "@ann", "007", "="]})
    write_table(tmp_path / "t.csv", ["=v"], [harmless])
    assert not caplog.text
    formulas = pd.DataFrame({"=v": ["=1+1", "-2+cmd|' /C x'!A0", "@SUM(A1)"]})
    for name in ("t.csv", "t.xlsx"):
        assert write_table(tmp_path / name, ["=v"], [harmless, formulas]) == 8
    assert "would run 3 of" in caplog.text
    values = ["=v", *harmless["=v"], *formulas["=v"]]
    assert (tmp_path / "t.csv").read_text().splitlines() == values
    cells = [cell for (cell,) in load_workbook(tmp_path / "t.xlsx").active]
    assert [(cell.value, cell.data_type) for cell in cells] == [(value, "s") for value in values]
    with pytest.raises(UserError, match="a workbook can't hold 'v'"):
        write_table(tmp_path / "bell.xlsx", ["v"], [pd.DataFrame({"v": ["a\a"]})])
    assert not (tmp_path / "bell.xlsx").exists()


def test_the_answers_file_keeps_a_carriage_return_in_its_cell(customers, tmp_path):
    job = customers.job.model_copy(update={"answers": tmp_path / "answers.csv"})
    given = pd.DataFrame([["left:a\rb", "left:c", 1, "train", "k\rm"]], columns=COLUMNS)
    append_answers(job, given)
    assert all_answers(job)[COLUMNS].to_numpy().tolist() == given.to_numpy().tolist()


def test_pins_and_lineage_are_exported(customers, command):
    customers.locked(golden.pin, customers.entity_of("5"), "phone", value="212-1", who="kim")
    command("export", "golden_records", "--to", "golden.parquet", "--lineage")
    cyd = pd.read_parquet("golden.parquet").set_index("entity_id").loc[customers.entity_of("5")]
    assert (cyd["phone"], json.loads(cyd["lineage"])["phone"]["pinned_by"]) == ("212-1", "kim")
    assert pd.isna(cyd["record Entity ID"])
    assert command("export", "entities", "--to", "-").stdout.startswith("source,id,entity_id\n")


def test_a_table_is_replaced_in_one_transaction_and_keeps_its_views(
    customers, engine, command, warehouse, monkeypatch
):
    command("export", "golden_records", "--to", "dwh:golden")
    assert by_entity(table(warehouse)) == (first := as_stored(engine))
    execute(
        warehouse,
        "CREATE VIEW reachable AS SELECT email FROM golden WHERE phone IS NOT NULL",
        "ALTER TABLE golden ADD origin text DEFAULT 'er'",
    )
    del customers.rows["5"]
    customers.rows["1"]["100% new"] = "yes"
    customers.resolve()

    def read_then_fail(*arguments, whole=exports.golden_records, **options):
        yield from whole(*arguments, **options)
        raise OSError("cut short")

    with monkeypatch.context() as patch:
        patch.setattr(exports, "golden_records", read_then_fail)
        with pytest.raises(OSError, match="cut short"):
            export(engine, customers.job, "golden_records", "dwh:golden")
    assert table(warehouse)["entity_id"].tolist() == sorted(first)

    with ThreadPoolExecutor(3) as pool:
        again = ["dwh:golden"] * (3 if warehouse.name == "postgresql" else 1)
        list(pool.map(lambda to: export(engine, customers.job, "golden_records", to), again))
    assert by_entity(table(warehouse).drop(columns="origin")) == as_stored(engine)
    assert table(warehouse, "reachable")["email"].tolist() == ["ann@new.example"]

    execute(warehouse, "CREATE TABLE orders (entity_id text, total text, day text)")
    for name, message in (("orders", "holds something else"), ("reachable", "is a view")):
        with pytest.raises(UserError, match=message):
            export(engine, customers.job, "golden_records", f"dwh:{name}")
    with pytest.raises(UserError, match="cannot write the table 'nowhere"):
        export(engine, customers.job, "entities", "dwh:nowhere.t")


def test_mistakes_are_refused_and_overwrite_nothing(customers, engine, command, tmp_path):
    before = (tmp_path / "left.csv").read_text()
    for arguments, message in (
        (("export", "entities", "--to", "left.csv"), "would overwrite"),
        (("resolve", "--golden", "left.csv"), "would overwrite"),
        (("resolve", "--out", "e.csv", "--golden", "./e.csv"), "would overwrite"),
        (("resolve", "--golden", "golden.json"), "ending .csv, .parquet or .xlsx"),
        (("export", "scores", "--to", "a.csv"), "no view 'scores'"),
        (("export", "entities", "--to", "dwh:t"), "set ER_CONNECTION_DWH"),
        (("export", "entities", "--to", "postgresql://a:secret@127.0.0.1/b"), "^[^@]*TABLE[^@]*$"),
        (("export", "entities", "--to", "a.csv", "--set", "name=other"), "no entities yet"),
    ):
        with pytest.raises(UserError, match=message):
            command(*arguments)
    assert (tmp_path / "left.csv").read_text() == before
    assert not (tmp_path / "a.csv").exists()


def test_a_resolve_without_kafka_publishes_and_says_that_changes_wait(
    engine, command, monkeypatch, caplog
):
    monkeypatch.setenv("ER_HOME", "nowhere")
    for variable in ("ER_KAFKA_BOOTSTRAP", "ER_KAFKA_CONFIG"):
        monkeypatch.delenv(variable, raising=False)
    command("resolve", "--set", "stream.changes_topic=changes")
    assert "The changes wait in er.unsent_changes" in caplog.text
    assert len(rows(engine, "SELECT * FROM er.unsent_changes")) == 3
    assert "3 changes are unsent" in " ".join(CliRunner().invoke(app, ["jobs"]).stdout.split())


def test_a_promotion_by_hand_says_that_the_entities_have_yet_to_follow(customers, engine, command):
    assert "another model's" not in command("promote").stdout
    trained(engine, customers.job, "second")
    assert "another model's" in command("promote").stdout
