"""`er up`'s services after real kills, and what its housekeeper clears away. One Airflow."""

import os
import signal
import subprocess
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import httpx
import pytest
from sqlalchemy import NullPool, create_engine, text

from er_core.local.airflow_upkeep import HangWatch
from er_core.local.postgres import _unprivileged
from er_core.local.state import recall, remember
from er_core.streaming import Broker
from tests.processes import gone
from tests.system.deployment import Deployment, eventually

RUNS = "dags/er_stream_people/dagRuns"


class Stream:
    """A job under Airflow, which is sent a few more pairs whenever it must prove that it works."""

    def __init__(self, deployment):
        self.deployment, self.stack = deployment, deployment.stack
        lenient = {"beta": 1, "min_rate_ratio": 0}
        self.job_file = deployment.write_job("people", debias=lenient)
        self.header, *self.unsent = (self.job_file.parent / "test.csv").read_text().splitlines()
        self.sent = 0

    @property
    def services(self):
        stack = self.stack
        daemons = (stack.postgres.daemon, stack.kafka.daemon, stack.lookup.daemon)
        return [*daemons, stack.housekeeper, *stack.airflow.components.values()]

    def assert_works(self):
        eventually(self.stack.postgres.answers)
        pairs = self.job_file.parent / "more.csv"
        pairs.write_text("\n".join([self.header, *(self.unsent.pop() for _ in range(5))]))
        eventually(
            lambda: "Sent" in self.deployment.start("send", self.job_file, pairs).communicate()[0]
        )
        self.sent += 5
        count = "SELECT count(*) AS n FROM er.scores"
        eventually(lambda: self.deployment.sql(count)["n"][0] == self.sent, seconds=600)
        with self.stack.airflow.api() as api:
            eventually(lambda: all(map(api.healthy, self.stack.airflow.components)))
        eventually(self.lookup_is_healthy)

    def lookup_is_healthy(self):
        try:
            return httpx.get(f"{self.stack.lookup.url}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    def waiting_run(self, api):
        """The id of the run whose sensor waits."""
        found = eventually(
            lambda: api.get(f"{RUNS}/~/taskInstances", state="deferred")["task_instances"]
        )
        return found[0]["dag_run_id"]


@pytest.fixture(scope="module")
def stream(tmp_path_factory):
    deployment = Deployment(tmp_path_factory.mktemp("deployment"))
    try:
        stream = Stream(deployment)
        deployment.er("up", stream.job_file)
        deployment.er("train", stream.job_file)
        stream.assert_works()
        yield stream
    finally:
        deployment.stack.down()
        deployment.stack.postgres.destroy()


def test_the_stream_goes_on_after_postgres_was_down_until_the_scheduler_died(stream):
    scheduler = stream.stack.airflow.components["scheduler"].leader()
    stream.stack.postgres.stop()
    eventually(lambda: gone(scheduler))
    stream.stack.postgres.start()
    stream.assert_works()


def test_every_service_comes_back_from_a_kill(stream):
    leaders = [service.leader() for service in stream.services]
    for leader in leaders:
        leader.kill()
    eventually(lambda: all(s.leader() not in (None, *leaders) for s in stream.services))
    stream.assert_works()


def test_the_stream_goes_on_after_its_run_is_deleted(stream):
    with stream.stack.airflow.api() as api:
        run = f"{RUNS}/{quote(stream.waiting_run(api), safe='')}"
        api.request("PATCH", run, json={"state": "failed"}).raise_for_status()
        api.request("DELETE", run).raise_for_status()
    stream.assert_works()


def test_a_component_that_hangs_is_replaced(stream):
    airflow = stream.stack.airflow
    others = [service.leader() for service in stream.services if service.name != "triggerer"]
    frozen = airflow.components["triggerer"].leader()
    frozen.send_signal(signal.SIGSTOP)
    with airflow.api() as api:
        eventually(lambda: not api.healthy("triggerer"))
    watch = HangWatch(airflow)  # The housekeeper's own would wait for minutes.
    watch.look(0, database_is_up=True)
    watch.look(600, database_is_up=True)
    assert gone(frozen)
    stream.assert_works()
    assert not any(map(gone, others))


def test_the_housekeeper_deletes_what_is_old_and_spares_an_idle_stream(stream):
    stack, long_ago = stream.stack, datetime.now(UTC) - timedelta(days=31)
    with Broker(stack.kafka.client_config) as broker:
        for topic in ("read", "unread"):
            broker.create(topic)
            producer = broker.producer()
            producer.produce(topic, b"old", partition=0, timestamp=int(long_ago.timestamp() * 1000))
            assert producer.flush(60) == 0
        broker.mirror("reader", {("read", 0): 1}, final=True)
    (old_log := stack.airflow.folder / "logs" / "old.log").touch()
    os.utime(old_log, (long_ago.timestamp(),) * 2)
    record = stack.housekeeper.folder / "tidied.json"
    database = create_engine(stack.postgres.url("airflow"), poolclass=NullPool)

    def runs_after_tidying(aged_runs):
        with database.begin() as connection:
            for table in ("dag_run", "task_instance"):
                age = f"UPDATE {table} SET start_date = start_date - interval '31 days'"
                connection.execute(text(f"{age} WHERE run_id = ANY(:runs)"), {"runs": aged_runs})
        remember(record, {"at": long_ago.isoformat()})
        eventually(lambda: recall(record)["at"] != long_ago.isoformat())
        assert "failed" not in stack.housekeeper.log.read_text()[logged:]
        return {run["dag_run_id"] for run in api.get(RUNS)["dag_runs"]}

    logged = len(stack.housekeeper.log.read_text())
    with stack.airflow.api() as api:
        waiting = stream.waiting_run(api)
        ended = [run["dag_run_id"] for run in api.get(RUNS, state="success")["dag_runs"]]
        left = runs_after_tidying(ended[:1])
        assert (ended[0] in left, {waiting, *ended[1:]} <= left) == (False, True)
        assert waiting in runs_after_tidying([waiting])
        assert stream.waiting_run(api) == waiting
    with Broker(stack.kafka.client_config) as broker:
        assert [broker.bounds(topic, [0])[0] for topic in ("read", "unread")] == [(1, 1), (0, 1)]
    assert not old_log.exists()
    assert stream.deployment.logs("er_stream_people")
    stream.assert_works()


def test_down_stops_everything_even_a_postgres_that_pg_ctl_restarted(stream):
    postgres = stream.stack.postgres
    before = postgres.daemon.leader()
    data = postgres.daemon.own_pid_file.parent.resolve()
    restart = [postgres.binaries() / "pg_ctl", "restart", "-D", data, "--log", os.devnull]
    # On a slow machine the keeper may be first, and then pg_ctl fails.
    subprocess.run(restart, cwd="/", env={"LC_ALL": "C"}, check=False, **_unprivileged())
    eventually(lambda: postgres.daemon.leader() not in (None, before))
    stream.assert_works()

    daemons = [*stream.services, *(service.keeper for service in stream.services)]
    assert all(daemon.running() for daemon in daemons)
    processes = [process for daemon in daemons for process in daemon.processes()]
    stream.deployment.er("down")
    assert [process for process in processes if not gone(process)] == []
    assert not postgres.answers()
    assert not list(stream.stack.home.glob("*/*.pid"))
