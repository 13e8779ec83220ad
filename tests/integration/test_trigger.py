"""The stream's trigger, made anew from what Airflow stores of it, as the triggerer does."""

import asyncio
import json
import uuid

import pytest
from airflow.sdk.exceptions import TaskDeferred
from airflow.triggers.base import TaskFailedEvent, TaskSkippedEvent, TaskSuccessEvent

from er_core.job import load_job
from er_core.orchestration import job_dags
from er_core.orchestration.sensor import StreamTrigger
from er_core.store import jobs
from er_core.streaming.sender import send
from er_core.workflows.stream.draining import drain
from er_core.workflows.tools.jobs import delete as delete_job
from tests.streams import pair, rows, serve

JOB = """
name: {name}
left: a.csv
right: b.csv
id: id
threshold: 0.4
sensitive: {{column: g, groups: {{z: {{equals: z}}, a: {{equals: a}}}}}}
golden: {{v: {{sources: [right, left]}}}}
stream: {{top_k: 6}}
"""


@pytest.fixture
def job_file(engine, broker, hash_models, kafka_bootstrap, tmp_path, monkeypatch):
    """A job with a serving model, and nothing to do."""
    url = engine.url.set(drivername="postgres", query={}).render_as_string(hide_password=False)
    kafka = {"conn_type": "kafka", "extra": {"bootstrap.servers": kafka_bootstrap}}
    monkeypatch.setenv("AIRFLOW_CONN_ER_POSTGRES", url)
    monkeypatch.setenv("AIRFLOW_CONN_ER_KAFKA", json.dumps(kafka))
    (job_file := tmp_path / "job.yaml").write_text(JOB.format(name=f"job{uuid.uuid4().hex}"))
    serve(engine, load_job(job_file))
    drain(engine, broker, load_job(job_file), artifact_url=str(tmp_path))
    return job_file


def deferred(job_file, **changes):
    (dag,) = (dag for dag in job_dags(job_file) if dag.dag_id.startswith("er_stream_"))
    with pytest.raises(TaskDeferred) as deferral:
        dag.get_task("wait_for_messages").execute({})
    _, arguments = deferral.value.trigger.serialize()
    return StreamTrigger(**json.loads(json.dumps(arguments)) | {"seconds": 0.01} | changes)


def ending(trigger, *, after_checks=None):
    """The type of the event. `after_checks` has something to do after the nth check."""
    check, checks = trigger._check, []

    def check_and_act():
        checks.append(check())
        (after_checks or {}).get(len(checks), lambda: None)()
        return checks[-1]

    async def first_event():
        try:
            return await asyncio.wait_for(anext(trigger.run()), 240)
        finally:
            await trigger.cleanup()

    trigger._check = check_and_act
    return type(asyncio.run(first_event())), checks


@pytest.mark.parametrize("copy", [None, "name: other\nleft: a.csv"], ids=["absent", "outdated"])
def test_messages_wake_it_whatever_the_triggerer_has_at_the_path(job_file, broker, copy):
    job, own = load_job(job_file), job_file.with_name("triggerers.yaml")
    if copy:
        own.write_text(copy)
    trigger = deferred(job_file)
    trigger.job_file = str(own)
    job_file.unlink()

    def arrive():
        broker.create(job.topic)
        send(broker, job.topic, [(None, pair("1", "2"))])

    event, checks = ending(trigger, after_checks={2: arrive})
    assert (event, checks[1].ready, checks[-1].lag) == (TaskSuccessEvent, False, 1)


def test_a_quiet_wait_ends_so_that_the_next_run_gets_a_newer_bundle(job_file):
    assert ending(deferred(job_file, renew_seconds=0))[0] is TaskSkippedEvent


def test_an_edit_ends_the_wait_and_the_next_run_wakes_for_it(job_file):
    trigger, text = deferred(job_file), job_file.read_text().replace("top_k: 6", "top_k: 7")
    assert (
        ending(trigger, after_checks={2: lambda: job_file.write_text(text)})[0] is TaskSkippedEvent
    )
    event, checks = ending(deferred(job_file))
    assert (event, "ranking settings" in checks[0].reason) == (TaskSuccessEvent, True)


def test_a_deleted_job_gets_no_next_run_to_bring_it_back(job_file, engine, broker, tmp_path):
    job, trigger = load_job(job_file), deferred(job_file)
    broker.create(job.topic)

    def delete():
        delete_job(engine, job.name, str(tmp_path))

    steps = {1: delete, 2: lambda: setattr(trigger, "renew_seconds", 0), 5: job_file.touch}
    _, checks = ending(trigger, after_checks=steps)
    assert len(checks) >= 5
    with engine.connect() as connection:
        assert not jobs.find_job(connection, job.name)


def test_a_trigger_of_the_released_version_works_or_ends(job_file, broker):
    job = load_job(job_file)
    stored = {"job_file": str(job_file), "postgres": "er_postgres", "kafka": "er_kafka"}
    stored |= {"seconds": 0.01, "patience_seconds": 60}
    assert ending(StreamTrigger(**stored, renew_seconds=0))[0] is TaskSkippedEvent
    broker.create(job.topic)
    send(broker, job.topic, [(None, pair("1", "2"))])
    assert ending(StreamTrigger(**stored))[0] is TaskSuccessEvent
    job_file.unlink()
    assert ending(StreamTrigger(**stored | {"patience_seconds": 0}))[0] is TaskFailedEvent


def test_it_carries_no_connections_secret(job_file, engine):
    assert engine.url.password not in repr(deferred(job_file))


def test_a_missing_kafka_connection_shows_in_the_jobs_health(job_file, engine):
    trigger = deferred(job_file, kafka="absent", patience_seconds=0)
    assert ending(trigger)[0] is TaskFailedEvent
    assert "no connection 'absent'" in str(rows(engine, "SELECT * FROM er.jobs"))
