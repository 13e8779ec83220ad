"""`er check` on real services. test_kafka_rights.py has it under Kafka's authorizer."""

import json
import logging
import re
import socket
from urllib.parse import quote

import pytest
import sqlalchemy as sa
from confluent_kafka import TopicPartition
from confluent_kafka.admin import AdminClient

from er_core import extras
from er_core.errors import UserError
from er_core.store import connect
from er_core.streaming.sender import send
from er_core.workflows.stream.draining import drain
from tests.checks import Checked, write_job
from tests.integration.test_storage_errors import closed_port
from tests.registry import LOGIN, LoopbackRegistry, avro_record
from tests.roles import OWNER_GRANTS, Roles, execute
from tests.streams import edited, make_job, pair, rows, serve

pytestmark = pytest.mark.usefixtures("hash_models")


@pytest.fixture
def check(tmp_path, database_url, kafka_bootstrap):
    """Checks a job on sound services, or on those given."""
    sound = {
        "DATABASE_URL": database_url,
        "KAFKA_BOOTSTRAP": kafka_bootstrap,
        "ARTIFACT_URL": str(tmp_path / "artifacts"),
    }
    return lambda job, *options, **own: Checked(write_job(tmp_path, job), *options, **sound | own)


def sent(broker, topic, *values):
    send(broker, topic, [(b"one partition", value) for value in values])


def everything_in(engine):
    tables = rows(engine, "SELECT tablename FROM pg_tables WHERE schemaname = 'er_store'")
    return {name: rows(engine, f"SELECT t::text FROM er_store.{name} t") for (name,) in tables}


def test_before_the_first_run_all_is_well_and_nothing_is_made(
    check, database_url, broker, tmp_path
):
    job = make_job(stream={"changes_topic": f"changes-{tmp_path.name}"})
    checked = check(job)
    assert checked.problems == {}
    assert checked.text.endswith("Found no problem.\n")
    assert "will create the tables" in checked.fine["Postgres rights"]
    assert checked.fine["Table left"] == checked.fine["Table right"] == "2 records"
    assert "does not exist yet" in checked.notes[f"Topic {job.topic}"]

    assert {path.name for path in tmp_path.iterdir()} == {"job.yaml", "left.csv", "right.csv"}
    schemas = "SELECT nspname FROM pg_namespace WHERE nspname LIKE 'er%'"
    assert execute(sa.make_url(database_url), schemas) == []
    topics = AdminClient({"bootstrap.servers": broker.address}).list_topics(timeout=30).topics
    assert [name for name in topics if job.name in name or name == job.stream.changes_topic] == []


def test_a_job_at_work_is_left_as_it_is_and_lost_messages_are_seen(check, engine, broker):
    serve(engine, job := make_job())
    sent(broker, job.topic, pair("1", "2"))
    drain(engine, broker, job, idle_seconds=0)
    sent(broker, job.topic, b'{"left": {"v": "no id"}, "right": {"id": 1}}', pair("3", "4"))
    before, checked = everything_in(engine), check(job)
    assert checked.problems == {}
    assert checked.fine["Model"] == "version 1 serves, and opens here"
    assert checked.fine["Offsets"] == "nothing was missed, and 2 messages wait"
    assert "1 of the newest 3 would be dead letters" in checked.notes[f"Messages on {job.topic}"]

    ((partition, end),) = [(p, b[1]) for p, b in broker.bounds(job.topic, range(4)).items() if b[1]]
    admin = AdminClient({"bootstrap.servers": broker.address})
    for answer in admin.delete_records([TopicPartition(job.topic, partition, end)]).values():
        answer.result()
    assert "retention deleted the unread offsets 1 to 2" in check(job).problems["Offsets"]
    assert everything_in(engine) == before


def test_a_model_whose_files_are_gone_is_a_problem(check, engine, monkeypatch, tmp_path):
    serve(engine, job := make_job(), str(tmp_path / "gone"))
    monkeypatch.undo()
    assert "does not exist" in check(job).problems["Model"]


def test_topics_that_a_drain_would_stop_at_or_lose_are_problems(check, broker):
    job = make_job(sources={name: f"{name}.csv" for name in ("avro", "other", "typo", "good")})
    topics = {source: f"{job.name}.{source}" for source in job.sources}
    sent(broker, topics["avro"], *[b"\0\0\0\0\7\2a"] * 3)
    sent(broker, topics["other"], b'{"number": 1, "v": "ann"}')
    sent(broker, topics["good"], b'{"id": 1, "v": "ann"}')
    checked = check(job := edited(job, stream={"topics": topics}))
    assert checked.problems.keys() == {
        f"Messages on {topics['avro']}",
        f"Messages on {topics['other']}",
        f"Topic {topics['typo']}",
    }
    assert "Schema Registry" in checked.problems[f"Messages on {topics['avro']}"]
    assert "1 of the newest 1 would be dead" in checked.problems[f"Messages on {topics['other']}"]
    assert checked.fine[f"Messages on {topics['good']}"] == "the newest 1 can be used"


def test_avro_is_read_through_the_registry_and_its_refusal_is_named(check, broker):
    job = make_job(dedupe=True)
    job = edited(job, stream={"topics": {"left": (topic := f"{job.name}.left")}})
    with LoopbackRegistry() as registry:
        write = registry.avro(avro_record("Row", id="string", v="string"))
        sent(broker, topic, write({"id": "1", "v": "ann"}))
        url = registry.url.replace("//", f"//{quote(LOGIN, safe=':')}@")
        checked = check(job, SCHEMA_REGISTRY_URL=url)
        assert checked.fine["Schema Registry"] == f"{registry.url} answers"
        assert checked.fine[f"Messages on {topic}"] == "the newest 1 can be used"
        refused = check(job, SCHEMA_REGISTRY_URL=url.replace("ann:", "ann:hunter2"))
    assert "HTTP 401; check its login" in refused.problems["Schema Registry"]
    assert "hunter2" not in refused.text


def test_every_fault_is_told_at_once_and_no_secret(check, tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "installed", lambda extra: False)
    sources = {
        "twice": "twice.csv",
        "sound": "sound.csv",
        "down": {"connection": "down", "table": "t"},
        "unset": {"connection": "unset", "table": "t"},
    }
    (tmp_path / "twice.csv").write_text("id,v\n1,a\n1,b\n")
    (tmp_path / "artifacts").touch()
    job = make_job(
        sources=sources,
        labels=str(tmp_path / "absent.csv"),
        matcher={"transformer": "always"},
        stream={"decoder": "no_such_module:decode"},
    )
    with closed_port() as port:
        url = f"postgresql://er:hunter2@127.0.0.1:{port}/er"
        services = {"DATABASE_URL": url, "CONNECTION_DOWN": url}
        checked = check(job, KAFKA_BOOTSTRAP=f"127.0.0.1:{port}", **services)
    expected = {
        f"Postgres at 127.0.0.1:{port}/er": "Connection refused",
        f"Kafka at 127.0.0.1:{port}": "Connection refused",
        f"Artifacts at {tmp_path}/artifacts": "Not a directory",
        "Connection down": "Connection refused",
        "Connection unset": "set ER_CONNECTION_UNSET",
        "Extras": "the extra `neural`",
        "Decoder": "no_such_module",
        "Table twice": "the id '1' is on line 2 and again on line 3",
        "Labels": "absent.csv: No such file",
    }
    assert checked.problems.keys() == expected.keys()
    assert all(text in checked.problems[subject] for subject, text in expected.items())
    assert checked.fine["Table sound"] == "2 records"
    assert "hunter2" not in checked.text


def test_bad_labels_and_a_missing_backbone_hide_no_bad_message(check, broker, tmp_path):
    (labels := tmp_path / "labels.csv").write_text("left_id,right_id,label\n1,1,maybe\n")
    job = make_job(labels=str(labels), matcher={"backbone": str(tmp_path / "absent")})
    sent(broker, job.topic, b'{"left": {"id": 1, "w": "ann"}, "right": {"id": 1, "w": "ann"}}')
    problems = check(job).problems
    assert problems.keys() == {"Tables and labels", "Backbone", f"Messages on {job.topic}"}
    assert "maybe" in problems["Tables and labels"]


def test_with_nothing_set_it_points_to_airflow_and_asks_for_kafka_only_for_a_stream(tmp_path):
    path = write_job(tmp_path, make_job())
    assert Checked(path).problems.keys() == {"Postgres", "Artifacts", "Kafka"}
    path.write_text("{name: plain, id: id, left: left.csv}")
    checked = Checked(path)
    assert checked.problems.keys() == {"Postgres", "Artifacts"}
    assert "trigger the DAG er_check_plain" in checked.text


def test_the_dags_task_takes_airflows_connections(
    database_url, kafka_bootstrap, tmp_path, monkeypatch, caplog
):
    from er_core.orchestration import job_dags

    job = make_job(sources={"crm": {"connection": "crm", "table": "people"}})
    execute(sa.make_url(database_url), "CREATE TABLE people AS SELECT 1 AS id, 'ann' AS v")
    monkeypatch.setenv("ER_ARTIFACT_URL", str(tmp_path))
    dags = job_dags(write_job(tmp_path, job), postgres="matches", kafka="events")
    (task,) = next(dag for dag in dags if dag.dag_id == f"er_check_{job.name}").tasks
    with pytest.raises(UserError, match=r"found 3 problems: Postgres, Kafka, Connection crm$"):
        task.python_callable()

    kafka = {"conn_type": "kafka", "extra": {"bootstrap.servers": kafka_bootstrap}}
    monkeypatch.setenv("AIRFLOW_CONN_EVENTS", json.dumps(kafka))
    for name in ("MATCHES", "CRM"):
        monkeypatch.setenv(f"AIRFLOW_CONN_{name}", database_url.replace("ql+psycopg2", ""))
    caplog.set_level(logging.INFO, "er_core")
    task.python_callable()
    assert "Table crm: 1 records" in caplog.text
    assert f"may create {job.topic}" in caplog.text


def test_services_that_never_answer_are_given_up(check):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"127.0.0.1:{mute.getsockname()[1]}"
        url = f"postgresql://er@{address}/er?connect_timeout=0"
        checked = check(make_job(), "--timeout=1", DATABASE_URL=url, KAFKA_BOOTSTRAP=address)
    assert checked.problems[f"Postgres at {address}/er"].startswith("no answer for 1 seconds")
    assert f"Kafka at {address}" in checked.problems
    assert checked.fine["Table left"] == "2 records"


def test_the_grants_that_it_prints_are_all_that_a_role_needs(check, database_url):
    roles, job = Roles(database_url), make_job()

    def checked_as(role):
        url = roles.url(role).render_as_string(hide_password=False)
        return check(job, DATABASE_URL=url)

    assert "GRANT CREATE ON DATABASE" in checked_as("owner").problems["Postgres rights"]
    roles.run(OWNER_GRANTS)
    connect(roles.url("owner")).dispose()
    roles.run("REVOKE EXECUTE ON ALL FUNCTIONS IN SCHEMA er_store FROM PUBLIC")
    (grants,) = re.findall("GRANT.*", checked_as("runner").problems["Postgres rights"])
    roles.run(grants, "owner")
    assert checked_as("runner").problems == {}
    serve(engine := connect(roles.url("runner")), job)
    assert rows(engine, "SELECT serving_version FROM er.jobs") == [(1,)]
    engine.dispose()

    roles.run("ALTER ROLE er_runner SET default_transaction_read_only = on")
    roles.run("ALTER ROLE er_runner SET statement_timeout = '5min'")
    checked = checked_as("runner")
    assert "read-only" in checked.problems["Postgres"]
    assert "statement_timeout = 5min" in checked.notes["Postgres"]
