"""`er jobs`: listing, renaming and erasing, and that a failed command makes no job."""

import hashlib
import json
import uuid

import pytest
from typer.testing import CliRunner

from er_core import settings
from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.local.state import recall, remember
from er_core.store import jobs
from er_core.streaming.sender import send
from er_core.workflows import artifacts
from er_core.workflows.steward.review import fill_queue
from er_core.workflows.stream.status import check_stream
from er_core.workflows.tools import jobs as job_tools
from tests.pages import Host, Visitor, buttons
from tests.streams import make_job, pair, rows, serve

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'er_store'"


@pytest.fixture
def er(database_url, kafka_bootstrap, tmp_path, monkeypatch):
    monkeypatch.setenv("ER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ER_DATABASE_URL", database_url)
    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", kafka_bootstrap)
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path / "artifacts"))

    def er(*arguments, typed=None):
        result = CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return er


def write_job(folder, name):
    stream = {key: f"t{uuid.uuid4().hex}" for key in ("topic", "changes_topic")}
    keys = {"name": name, "labels": None, "stream": stream, "sensitive": None}
    return write_demo_job(folder / name, entities=40, settings=keys)


@pytest.fixture
def in_use(er, engine, broker, tmp_path, monkeypatch):
    """Makes a job that has been trained, resolved, streamed to, reviewed and corrected."""
    monkeypatch.setattr("er_core.workflows.stream.linking._SAVE_AFTER", 0)

    def make(name):
        job = load_job(path := write_job(tmp_path, name))
        er("train", path)
        er("promote", path)
        er("resolve", path)
        stream_a_record(broker, job, "first")
        send(broker, job.topic, [(None, b"not a message")])
        er("drain", path, "--idle-seconds", 0)
        fill_queue(engine, job, artifact_url=str(tmp_path / "artifacts"))
        visitor = Visitor(Host(engine, name))
        assert visitor.post("review/answer", **buttons(visitor.text("review"))["y"]).is_success
        ends = f"""
            SELECT source || ':' || record_id, entity_id FROM er.entities
            WHERE job = '{name}' ORDER BY source, record_id
        """
        (first, entity), *_, (last, _) = rows(engine, ends)
        er("pin", path, entity, "town", "Ely")
        er("merge", path, first.removeprefix("left:"), last.removeprefix("right:"))
        return path

    return make


def stream_a_record(broker, job, record_id):
    message = {"source": "left", "record": {"id": record_id, "given_name": "Zebedee"}}
    send(broker, job.topic, [(None, json.dumps(message).encode())])


def everything(engine, folder):
    """Every row of the database and every file of the artifacts."""
    stored = {
        table: sorted(rows(engine, f"SELECT t::text FROM er_store.{table} t"))
        for (table,) in rows(engine, TABLES)
    }
    paths = (folder / "artifacts").rglob("*")
    return stored, {p: p.is_file() and hashlib.sha256(p.read_bytes()).digest() for p in paths}


def test_every_table_says_whose_its_rows_are(engine):
    owned = """
        SELECT DISTINCT table_name FROM information_schema.columns
        WHERE table_schema = 'er_store' AND column_name IN ('job_id', 'set_id', 'generation')
    """
    assert set(rows(engine, TABLES)) - set(rows(engine, owned)) == {("migrations",)}


def test_delete_asks_and_leaves_just_what_was_there_before(er, engine, in_use, tmp_path):
    in_use("shop_2")
    before = everything(engine, tmp_path)
    in_use("shop")
    with engine.begin() as connection:
        jobs.ensure_job(connection, "shop.replay.1")
        connection.exec_driver_sql(
            "CREATE TABLE er_store.added_later AS SELECT job_id FROM er_store.jobs"
            " WHERE name = 'shop'"
        )
    whole = everything(engine, tmp_path)
    for typed in ("", "\n", "no\n"):
        with pytest.raises(UserError, match="nothing was deleted"):
            er("jobs", "delete", "shop", typed=typed)
    assert everything(engine, tmp_path) == whole

    assert "1 models, " in er("jobs", "delete", "shop", typed="y\n")
    assert everything(engine, tmp_path) == (before[0] | {"added_later": []}, before[1])
    with pytest.raises(UserError, match="no job 'shop'"):
        er("jobs", "delete", "shop", "--yes")


def test_delete_finds_earlier_artifacts_and_spares_a_users_files(er, tmp_path, monkeypatch):
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path))
    path = write_job(tmp_path, "shop")
    own = set(path.parent.rglob("*"))
    er("train", path)
    assert set(path.parent.rglob("*")) > own
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path / "elsewhere"))
    er("jobs", "delete", "shop", "--yes")
    assert set(path.parent.rglob("*")) == own

    artifacts.write_bytes(f"{tmp_path}/elsewhere/failed/runs/1/records.parquet", b"names")
    er("jobs", "delete", "failed", "--yes")
    assert not list((tmp_path / "elsewhere").iterdir())


def test_a_renamed_job_goes_on_where_it_was(er, engine, broker, in_use, tmp_path):
    def views(name):
        names = ("entities", "answers", "offsets", "scores", "decisions", "dead_letters")
        names += ("golden_records", "corrections", "answer_history")
        of_job = f"SELECT (to_jsonb(v) - 'job')::text FROM er.{{}} v WHERE job = '{name}'"
        return [sorted(rows(engine, of_job.format(view))) for view in names]

    path = in_use("old")
    before = views("old")
    assert all(before)
    path.write_text(path.read_text().replace("name: old", "name: new"))
    check_stream(engine, broker, job := load_job(path))  # Airflow saw the job file first.
    assert "name: new" in er("jobs", "rename", "old", "new")
    assert views("new") == before
    stored, files = everything(engine, tmp_path)
    assert "artifacts/old" not in str([stored, list(files)])
    assert rows(engine, "SELECT job, report ->> 'job' FROM er.models") == [("new", "new")]
    for table in ("record_indexes", "review_fills"):
        assert artifacts.files_in(rows(engine, f"SELECT url FROM er_store.{table}")[0][0])

    stream_a_record(broker, job, "second")
    er("drain", path, "--idle-seconds", 0)
    assert rows(engine, "SELECT sum(messages) FROM er.batches") == [(3,)]
    header, line = er("jobs").splitlines()
    assert header.split()[:2] == ["job", "serving"]
    assert line.split()[:4] == ["new", "version", "1", "82"]
    assert line.endswith("1 dead letters")


def test_a_rename_that_is_refused_or_fails_changes_nothing(er, engine, tmp_path, hash_models):
    first, second = make_job(), make_job()
    for job in (first, second):
        serve(engine, job)
    artifacts.write_bytes(f"{tmp_path}/artifacts/{first.name}/models/1/model.json", b"{}")
    (tmp_path / "artifacts" / "blocked").touch()
    before = everything(engine, tmp_path)
    for old, new, message in [
        (first.name, second.name, "already"),
        (first.name, first.name, "already"),
        (first.name, first.name.upper(), "only in case"),
        (first.name, "a/b", "no job's name"),
        (first.name, "new\n", "no job's name"),
        ("", "new", "no job's name"),
        ("missing", "new", "no job 'missing'"),
        (first.name, "blocked", "blocked"),
    ]:
        with pytest.raises((UserError, OSError), match=message):
            er("jobs", "rename", old, new)
    assert everything(engine, tmp_path) == before
    assert er("jobs").count("never resolved") == 2


def test_er_up_follows_a_rename_and_forgets_a_deleted_job(
    er, engine, database_url, tmp_path, hash_models
):
    serve(engine, job := make_job())
    (home := tmp_path / "home").mkdir()
    remember(settings.services_file(home), {"database_url": database_url})
    remember(known := settings.jobs_file(home), {job.name: "job.yaml", "other": "other.yaml"})
    er("jobs", "rename", job.name, "new")
    assert er("jobs", "delete", "new", "--yes") == "Deleted new.\n"
    assert recall(known) == {"other": "other.yaml"}


def test_no_failed_command_leaves_a_job(er, engine, broker, tmp_path):
    job = load_job(path := write_job(tmp_path, "misspelt"))
    stream_a_record(broker, job, "first")
    (sheet := tmp_path / "sheet.csv").write_text("left_id,right_id,label\nno,such,1\n")
    before = everything(engine, tmp_path)
    for command, *rest in [
        ["drain"],
        ["resume"],
        ["promote"],
        ["resolve"],
        ["merge", "no", "such"],
        ["pin", "none", "town", "Ely"],
        ["undo", 1],
        ["export", "entities", "--to", tmp_path / "entities.csv"],
        ["label", "--answers", sheet],
        ["train", "--set", "fields=[missing]"],
    ]:
        with pytest.raises(UserError):
            er(command, path, *rest)
        assert everything(engine, tmp_path) == before, command
    assert "No job yet" in er("jobs")


def test_a_waiting_stream_is_on_record_but_brings_no_deleted_job_back(engine, broker):
    job = make_job()
    send(broker, job.topic, [(None, pair("a", "b"))])
    assert check_stream(engine, broker, job).job_stored
    assert rows(engine, "SELECT sum(lag) FROM er.offsets") == [(1,)]
    job_tools.delete(engine, job.name, None)
    assert not check_stream(engine, broker, job, add_job=False).job_stored
    assert rows(engine, "SELECT * FROM er.jobs") == []
