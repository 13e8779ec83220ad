"""`er up` and `er down`."""

import json

import httpx
import psutil
import psycopg2
import pytest
from sqlalchemy import make_url

from er_core.local.airflow_api import AirflowApi
from er_core.local.kafka import Kafka
from tests.kafka_login import assert_demands, listening_ports
from tests.processes import gone
from tests.system.deployment import eventually


def daemons(stack):
    services = [
        stack.postgres.daemon,
        stack.kafka.daemon,
        stack.lookup.daemon,
        stack.housekeeper,
        *stack.airflow.components.values(),
    ]
    return [*services, *(service.keeper for service in services)]


def test_up_a_second_time_restarts_nothing(deployment):
    records = {path: path.read_text() for path in deployment.stack.home.glob("*/*.pid")}
    assert len(records) == len(daemons(deployment.stack))
    assert deployment.stack.airflow.url in deployment.er("up")
    assert {path: path.read_text() for path in records} == records


def test_services_listen_on_loopback_only(deployment):
    # Postgres may be another user's process, whose sockets can't be listed: ask it instead.
    assert deployment.sql("SHOW listen_addresses").iloc[0, 0] == "127.0.0.1"
    hosts = [
        connection.laddr.ip
        for daemon in daemons(deployment.stack)[1:]
        for process in daemon.processes()
        for connection in listening(process)
    ]
    assert len(hosts) >= 3
    assert set(hosts) == {"127.0.0.1"}


def listening(process):
    try:
        return [c for c in process.net_connections() if c.status == psutil.CONN_LISTEN]
    except psutil.NoSuchProcess:
        return []


def test_passwords_are_required_and_kept_private(deployment):
    stack = deployment.stack
    url = make_url(stack.database_url)
    assert httpx.get(f"{stack.airflow.url}/api/v2/dags", trust_env=False).status_code == 401
    with pytest.raises(psycopg2.OperationalError, match="no password supplied"):
        psycopg2.connect(host=url.host, port=url.port, user=url.username, dbname=url.database)
    client_file = stack.home / "kafka" / "client.json"
    kafka_password = json.loads(client_file.read_text())["sasl.password"]
    assert_demands(kafka_password, listening_ports(stack.kafka.daemon))

    airflow_password = json.loads(stack.airflow.password_file.read_text())["admin"]
    token_file = stack.home / "lookup" / "token"
    assert httpx.get(f"{stack.lookup.url}/metrics", trust_env=False).status_code == 401
    passwords = [url.password, airflow_password, kafka_password, token_file.read_text()]
    logs = [*stack.home.glob("*/*.log"), *stack.airflow.folder.glob("logs/**/*.log")]
    shown = deployment.er("up") + "".join(path.read_text() for path in logs)
    family = {process for daemon in daemons(stack) for process in daemon.processes()}
    shown += str([p.info for p in psutil.process_iter(["cmdline"]) if p in family])
    assert str(client_file) in shown
    assert [password in shown for password in passwords] == [False] * 4
    for path in (stack.home / "services.json", stack.postgres.folder / "server.json", client_file):
        assert path.stat().st_mode & 0o077 == 0
    assert stack.airflow.folder.stat().st_mode & 0o077 == 0


def test_logins_are_added_without_stopping_tasks_and_removed_with_their_sessions(deployment):
    airflow = deployment.stack.airflow
    scheduler = (airflow.folder / "scheduler.pid").read_text()
    assert "ada (user), bob (viewer)" in deployment.er("up", "--login", "ada", "--login=bob:viewer")
    assert (airflow.folder / "scheduler.pid").read_text() == scheduler
    passwords = json.loads(airflow.password_file.read_text())
    ada, bob = (AirflowApi(airflow.url, name, passwords[name]) for name in ("ada", "bob"))
    with ada, bob:
        triggers = (api.request("POST", "dags/none/dagRuns", json={}) for api in (ada, bob))
        assert [response.status_code == 403 for response in triggers] == [False, True]
        for wrong in ("--login=a,b", "--login=a:king", "--login=admin:user", "--remove-login=eve"):
            assert deployment.start("up", wrong).communicate()[1].startswith("error: ")
        assert bob.request("GET", "dags").is_success
        assert "bob" not in deployment.er("up", "--remove-login", "bob")
        assert bob.request("GET", "dags").status_code in (401, 403)
    assert json.loads(airflow.password_file.read_text()).keys() == {"admin", "ada"}


def test_a_deleted_job_leaves_airflow(deployment, api):
    deployment.er("up", deployment.write_job("doomed", entities=20))
    eventually(lambda: api.get("dags/er_stream_doomed/dagRuns", state="running")["dag_runs"])
    deployment.er("train", deployment.folder / "doomed" / "job.yaml", "--set", "labels=null")
    assert deployment.er("jobs", "delete", "doomed", "--yes") == "Deleted doomed.\n"
    eventually(lambda: not api.get("dags", tags="doomed")["dags"])
    assert "doomed" not in deployment.er("jobs")


def test_a_broker_without_a_password_gains_one_and_a_running_airflow_gets_it(deployment):
    stack = deployment.stack
    # As release 0.1.0 left it.
    Kafka(stack.kafka.folder, authenticate=False).start()
    stack.kafka.client_file.unlink()
    ports = listening_ports(stack.kafka.daemon)

    deployment.er("up", "--no-airflow")
    assert_demands(stack.kafka.client_config["sasl.password"], ports)
    for daemon in stack.airflow.components.values():
        leader = min(daemon.processes(), key=psutil.Process.create_time)
        connection = json.loads(leader.environ()["AIRFLOW_CONN_ER_KAFKA"])
        assert connection["extra"] == stack.kafka.client_config


def test_down_leaves_no_process_and_up_finds_the_data_again(deployment):
    stack = deployment.stack
    stack.postgres.create_database("kept")
    addresses = (stack.database_url, stack.kafka.bootstrap)
    processes = [process for daemon in daemons(stack) for process in daemon.processes()]
    assert len(processes) > 6

    deployment.er("down")
    deployment.er("down")
    assert [p for p in processes if not gone(p)] == []
    assert "er up" in deployment.start("sql", "SELECT 1").communicate()[1]

    assert "Airflow" not in deployment.er("up", "--no-airflow")
    assert not any(daemon.running() for daemon in stack.airflow.components.values())
    assert (stack.database_url, stack.kafka.bootstrap) == addresses
    assert "kept" in deployment.er("sql", "SELECT datname FROM pg_database")
