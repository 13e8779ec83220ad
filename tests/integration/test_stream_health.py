"""The stream's health, as `er.jobs`, `er jobs`, the Live page and the metrics tell it."""

import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.server import job_metrics
from er_core.store import health
from er_core.streaming import Broker
from er_core.streaming.sender import send
from er_core.workflows.stream import draining
from er_core.workflows.stream.health import failures_noted
from er_core.workflows.stream.status import check_stream, resume
from tests.outages import database_down
from tests.pages import Host, Visitor, words
from tests.streams import GROUPS, HashModel, edited, make_job, pair, rows, serve
from tests.system.deployment import eventually

pytestmark = pytest.mark.usefixtures("hash_models")

SICK = ("silent", "stalled", "failing", "stopped")
TOKEN = "a-token-for-these-tests"


def samples(text):
    families = text_string_to_metric_families(text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


class Stream:
    def __init__(self, engine, broker, database_url):
        self.engine, self.broker, self._url = engine, broker, database_url
        self.job = make_job(sensitive=GROUPS)

    def send(self, *payloads):
        send(self.broker, self.job.topic, [(None, payload) for payload in payloads])

    def check(self, broker=None):
        return check_stream(self.engine, broker or self.broker, self.job)

    def drain(self, **options):
        return draining.drain(self.engine, self.broker, self.job, idle_seconds=0, **options)

    def let_pass(self, time):
        with self.engine.begin() as connection:
            connection.exec_driver_sql(f"""
                UPDATE er_store.lag_measurements SET measured_at = measured_at - interval '{time}',
                    waiting_since = waiting_since - interval '{time}';
                UPDATE er_store.stream_failures
                SET since = since - interval '{time}', failed_at = failed_at - interval '{time}'
            """)

    def er(self, *arguments):
        variables = {"ER_DATABASE_URL": self._url}
        return CliRunner().invoke(app, arguments, env=variables, catch_exceptions=False).output

    def page(self):
        return words(Visitor(Host(self.engine, self.job.name)).text("live"))

    def column(self, name):
        return rows(self.engine, f"SELECT {name} FROM er.jobs")[0][0]

    def status(self):
        """The status, once it is seen that every place tells the same."""
        status, problem = self.column("stream_status"), self.column("stream_problem")
        assert (problem is not None) == (status in SICK)
        for told in (self.er("jobs"), self.page()):
            assert re.findall(r"The stream (?:of \w+ )?is (\w+)", told) == [status] * bool(problem)
            assert (problem or "").rstrip(".") in told
        metrics = samples(self.er("metrics"))
        assert metrics["er_stream_healthy", self.job.name] == (problem is None)
        assert [k[2] for k, on in metrics.items() if k[0] == "er_stream_status" and on] == [status]
        return status


@pytest.fixture
def stream(engine, broker, database_url):
    return Stream(engine, broker, database_url)


@pytest.fixture
def streaming(stream):
    serve(stream.engine, stream.job)
    stream.send(pair("a", "b", "0.9"))
    stream.drain()
    return stream


@contextmanager
def unreachable_broker():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        config = {"bootstrap.servers": f"127.0.0.1:{reserved.getsockname()[1]}"}
        config |= {"security.protocol": "SASL_PLAINTEXT", "sasl.mechanism": "PLAIN"}
        with Broker(config | {"sasl.username": "er", "sasl.password": "hunter2"}) as broker:
            yield broker


def test_a_job_that_never_streamed_is_sick_only_while_something_tries_and_fails(stream):
    serve(stream.engine, stream.job)
    assert stream.status() == "unused"
    stream.check()
    stream.let_pass("1 year")
    assert stream.status() == "unused"
    assert "the topic has not been read yet" in stream.page()
    with unreachable_broker() as broker, pytest.raises(UserError):
        stream.check(broker)
    assert stream.status() == "failing"
    stream.let_pass("1 hour")
    assert stream.status() == "unused"


def test_waiting_for_a_model_is_no_failure_and_does_not_count_as_stalling(stream):
    stream.send(pair("a", "b"))
    stream.check()
    stream.let_pass("1 day")
    with pytest.raises(UserError, match="no promoted model"):
        stream.drain()
    assert (stream.column("stream_status"), stream.column("lag")) == ("no_model", 1)
    serve(stream.engine, stream.job)
    stream.check()
    assert stream.status() == "ok"


def test_an_idle_stream_is_well_while_it_is_watched_and_silent_when_it_is_not(streaming):
    streaming.let_pass("1 day")
    streaming.check()
    assert streaming.status() == "ok"
    assert "Lag 0 messages to read at 20" in streaming.page()

    streaming.send(pair("c", "d"))
    streaming.let_pass("3 minutes")
    assert streaming.status() == "silent"
    assert streaming.column("stream_problem_since = lag_measured_at")
    assert "Lag Unknown it was 0 when last measured" in streaming.page()

    streaming.job = edited(streaming.job, stream={"max_silence_seconds": None})
    streaming.check()
    streaming.let_pass("1 day")
    assert (streaming.status(), streaming.column("lag")) == ("ok", 1)


def test_a_broker_that_is_down_shows_with_its_cause_until_it_is_back(streaming):
    with unreachable_broker() as broker:
        for _ in range(2):
            with pytest.raises(UserError):
                streaming.check(broker)
            streaming.let_pass("1 hour")
    assert streaming.status() == "failing"
    assert re.match("cannot reach the Kafka broker .*refused", streaming.column("stream_problem"))
    assert streaming.column("stream_problem_since < now() - interval '2 hours'")
    assert "Lag Unknown" in (page := streaming.page())
    assert "hunter2" not in page
    streaming.check()
    assert streaming.status() == "ok"


def test_a_drains_failure_outlasts_the_sensors_checks_and_other_shares(streaming, monkeypatch):
    monkeypatch.setattr("er_core.workflows.stream.pipeline._SHARE_SECONDS", 0)
    producer = streaming.broker.producer()
    producer.produce(streaming.job.topic, pair("c", "d", "Ann Lee"), partition=0)
    producer.flush()
    with monkeypatch.context() as patch:
        patch.setattr(HashModel, "score_of", lambda _, left, *rest: float(left))
        with pytest.raises(ValueError, match="Ann Lee"):
            streaming.drain(share=(0, 2))
    streaming.check()
    streaming.drain(share=(1, 2))
    assert streaming.status() == "failing"
    assert "unexpected ValueError" in (problem := streaming.column("stream_problem"))
    assert "Ann" not in problem
    streaming.drain(share=(0, 2))
    assert streaming.status() == "ok"


def test_a_failure_ends_when_its_share_or_its_work_is_gone(streaming):
    for mend in (streaming.drain, streaming.check):
        with (
            pytest.raises(UserError),
            failures_noted(streaming.engine, streaming.job.name, share=3),
        ):
            raise UserError("<b>s3://key:hunter2@bucket/er?sig=hunter2\0 refuses")
        assert streaming.status() == "failing"
        assert streaming.column("stream_problem") == "<b>s3://bucket/er refuses"
        mend()
        assert streaming.status() == "ok"


def test_drains_that_are_killed_without_a_word_show_as_a_stall(streaming):
    for name in "cd":
        streaming.send(pair(name, name))
        streaming.check()
        assert streaming.column("stream_status") == "ok"
        streaming.let_pass("6 minutes")
    streaming.check()
    assert (streaming.status(), streaming.column("lag")) == ("stalled", 2)
    streaming.drain()
    assert streaming.status() == "ok"


def test_a_busy_drain_keeps_measuring(streaming, monkeypatch):
    scoring, go_on = threading.Event(), threading.Event()

    def slowly(*_):
        scoring.set()
        go_on.wait()
        return 0.9

    monkeypatch.setattr(health, "MEASURE_SECONDS", 0.05)
    monkeypatch.setattr(HashModel, "score_of", slowly)
    streaming.send(pair("c", "d"))
    with ThreadPoolExecutor(1) as pool:
        drained = pool.submit(streaming.drain)
        try:
            assert scoring.wait(240)
            streaming.send(pair("e", "f"), pair("g", "h"))
            streaming.let_pass("3 minutes")
            eventually(lambda: streaming.column("lag = 3 AND stream_status = 'ok'"))
        finally:
            go_on.set()
    assert drained.result().messages + streaming.drain().messages == 3
    assert streaming.column("lag") == 0


def test_a_topic_that_goes_is_made_again_or_is_left_behind(streaming):
    streaming.broker.delete(streaming.job.topic)
    eventually(lambda: not streaming.broker.describe(streaming.job.topic))
    streaming.check()
    assert streaming.status() == "failing"
    assert "no longer exists" in streaming.column("stream_problem")

    streaming.send(pair("c", "d"))
    with pytest.raises(UserError, match="made again"):
        streaming.drain()
    assert streaming.status() == "stopped"
    resume(streaming.engine, streaming.job, who="ann")
    streaming.check()
    assert (streaming.status(), streaming.column("lag")) == ("ok", 1)

    streaming.job = edited(streaming.job, stream={"topic": f"{streaming.job.topic}.next"})
    streaming.send(pair("e", "f"))
    streaming.drain()
    assert (streaming.status(), streaming.column("lag")) == ("ok", 0)


def test_the_metrics_are_the_views_figures_and_cover_the_example_alerts(streaming):
    engine, name = streaming.engine, streaming.job.name
    streaming.send(b"junk", pair("c", "d", "0.8", groups="aa"))
    streaming.drain()
    streaming.send(pair("e", "f"))
    streaming.check()
    timed = (
        "SELECT count(*), sum(score_seconds + write_seconds) FROM er.batches WHERE kind = 'stream'"
    )
    ((batches, seconds),) = rows(engine, timed)
    with engine.begin() as connection:
        connection.exec_driver_sql("""
            DELETE FROM er_store.batches;
            UPDATE er_store.models SET created_at = now() - interval '2 days';
            DELETE FROM er_store.drift_checks;
            INSERT INTO er_store.drift_checks
                (job_id, step, version, findings, shifted, reported, change, since)
            SELECT job_id, 'resolve', 1, '[]', true, false, 0, now() FROM er_store.jobs
        """)
    client = TestClient(job_metrics.create_app(engine, TOKEN))
    assert client.get("/metrics").status_code == 401
    client.headers["Authorization"] = f"Bearer {TOKEN}"
    found = samples(client.get("/metrics").text)
    expected = {
        "er_stream_lag_messages": 1,
        "er_stream_messages_total": 3,
        "er_stream_dead_letters_total": 1,
        "er_dead_letters": 1,
        "er_stream_batch_seconds_count": batches,
        "er_stream_batch_seconds_sum": seconds,
        "er_ranking_bias": 0.5,
        "er_model_version": 1,
    }
    assert {metric: found[metric, name] for metric in expected} == pytest.approx(expected)
    assert found["er_model_age_seconds", name] // 86_400 == 2
    assert found["er_drift_shifted", name, "resolve"] == found["er_database_up",] == 1
    alerts = (Path(__file__).parents[2] / "monitoring/alerts.yml").read_text()
    assert set(re.findall(r"\ber_\w+", alerts)) <= {key[0] for key in found}


def test_the_metrics_say_that_the_database_is_down(engine):
    with database_down(engine.url):
        assert samples(job_metrics.text(engine).decode()) == {("er_database_up",): 0}
    assert samples(job_metrics.text(engine).decode()) == {("er_database_up",): 1}
