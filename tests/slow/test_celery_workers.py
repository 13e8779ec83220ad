"""The resolve DAG on two Celery workers, which share only object storage and Postgres.

Each has a home and a temporary folder of its own, and the table is in Postgres. Their DAG file
has gates, at which a task waits until the test lets it pass, so that nothing depends on timing.
"""

import os
import signal
import sys
from datetime import UTC, datetime

import pytest
from sqlalchemy import make_url

from er_core.local.airflow import Airflow
from er_core.local.daemon import Daemon
from er_core.local.people import write_demo_job
from er_core.local.programs import from_conda_forge
from er_core.local.state import LOOPBACK, free_port, new_password
from er_core.records import read_table
from er_core.store import connect, query
from tests.system.cluster import object_storage, running, storage_client
from tests.system.deployment import Deployment, eventually, states

DAG = "er_resolve_spread"
ENTITIES = "SELECT source, record_id AS id, entity_id FROM er.entities ORDER BY 1, 2"
DAG_FILE = """
# An Airflow DAG file.
from pathlib import Path

from er_core.orchestration import job_dags

job_dags(Path(__file__).with_name("job.yaml"))
"""
GATES = """
import time

from er_core.blocking.table_index import TableIndex
from er_core.workflows.serving.bound_model import BoundModel


def gated(name, work):
    def wait_and_work(*arguments, **options):
        (Path.home() / f"{name}.reached").touch()
        while (Path.home() / f"{name}.shut").exists():
            time.sleep(0.1)
        return work(*arguments, **options)

    return wait_and_work


TableIndex.search = gated("search", TableIndex.search)
BoundModel.score_rows = gated("score", BoundModel.score_rows)
"""


class Worker:
    def __init__(self, home, job_text, variables):
        self.home, self.daemon = home, Daemon(home, "worker")
        (home / "dags").mkdir()
        (home / "temp").mkdir()
        (home / "dags" / "job.yaml").write_text(job_text)
        (home / "dags" / "spread.py").write_text(DAG_FILE + GATES)
        own = {"HOME": str(home), "AIRFLOW_HOME": str(home), "TMPDIR": str(home / "temp")}
        passed_on = {k: v for k, v in os.environ.items() if k in ("PATH", "PYTHONPATH")}
        command = [sys.executable, "-P", "-m", "airflow", "celery", "worker", "--skip-serve-logs"]
        command += ["--concurrency=1", f"--celery-hostname={home.name}"]
        self.daemon.start(command, env=passed_on | variables | own, cwd=home)

    def shut(self, gate):
        (self.home / f"{gate}.reached").unlink(missing_ok=True)
        (self.home / f"{gate}.shut").touch()

    def waits_at(self, gate):
        return (self.home / f"{gate}.reached").exists()

    def open(self, gate):
        (self.home / f"{gate}.shut").unlink()


@pytest.fixture(scope="module")
def storage(tmp_path_factory):
    with object_storage(tmp_path_factory.mktemp("storage")) as variables:
        storage_client(variables).mkdir("artifacts")
        yield variables


@pytest.fixture(scope="module")
def broker_url(tmp_path_factory):
    folder, port, password = tmp_path_factory.mktemp("redis"), free_port(), new_password()
    settings = f'bind {LOOPBACK}\nport {port}\nrequirepass "{password}"\nsave ""\n'
    (folder / "redis.conf").write_text(settings)
    command = [from_conda_forge("redis-server") / "bin" / "redis-server", folder / "redis.conf"]
    with running(folder, command) as server:
        server.wait_until(lambda: "Ready to accept connections" in server.log.read_text())
        yield f"redis://:{password}@{LOOPBACK}:{port}/0"


@pytest.fixture(scope="module")
def engine(postgres):
    engine = connect(postgres.create_database("spread"))
    yield engine
    engine.dispose()


@pytest.fixture(scope="module")
def job_file(engine, tmp_path_factory):
    settings = {"name": "spread", "labels": None, "sensitive": None, "schedule": None}
    settings |= {"left": {"connection": "er_postgres", "table": "people"}, "resolve": {"shards": 3}}
    folder = tmp_path_factory.mktemp("job")
    job_file = write_demo_job(folder, entities=1500, dedupe=True, settings=settings)
    read_table(folder / "people.csv").to_sql("people", engine, index=False)
    (folder / "people.csv").unlink()
    return job_file


@pytest.fixture(scope="module")
def er(postgres, storage, job_file):
    """The command, on a machine of its own."""
    deployment, url = Deployment(job_file.parent), postgres.url("spread")
    deployment.environment |= storage | {"ER_ARTIFACT_URL": "s3://artifacts/er"}
    deployment.environment |= {"ER_DATABASE_URL": url, "ER_CONNECTION_ER_POSTGRES": url}
    return deployment.er


@pytest.fixture(scope="module")
def expected(er, engine, storage, job_file):
    """The entities of a single process, with the model that now serves."""
    er("train", job_file)
    er("promote", job_file)
    model, out = job_file.with_name("model"), job_file.with_name("out.csv")
    url = query(engine, "SELECT url FROM er.models WHERE serving")["url"][0]
    storage_client(storage).get(f"{url}/", f"{model}/", recursive=True)
    er("resolve", job_file, "--model", model, "--out", out, "--set", "resolve.shards=1")
    entities = read_table(out)
    assert 1400 < entities["entity_id"].nunique() < 1700
    return entities.to_numpy().tolist()


@pytest.fixture(scope="module")
def cluster(postgres, storage, broker_url, job_file, expected, tmp_path_factory):
    """Airflow's API and the two workers."""
    airflow, database = Airflow(tmp_path_factory.mktemp("airflow")), postgres.create_database("af")
    celery = {
        "AIRFLOW__CORE__EXECUTOR": "CeleryExecutor",
        "AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION": "True",
        "AIRFLOW__CELERY__BROKER_URL": broker_url,
        "AIRFLOW__CELERY__RESULT_BACKEND": f"db+{database}",
        "AIRFLOW__CELERY__OPERATION_TIMEOUT": "60",
    }
    job_text, began = job_file.read_text(), datetime.now(UTC)
    airflow.dags.mkdir()
    (airflow.dags / "job.yaml").write_text(job_text)
    (airflow.dags / "spread.py").write_text(DAG_FILE)
    workers = []
    try:
        airflow.start(database, celery | {"ER_HOME": str(airflow.folder)})
        matches = make_url(postgres.url("spread")).set(drivername="postgres")
        variables = {
            "AIRFLOW__CORE__EXECUTION_API_SERVER_URL": f"{airflow.url}/execution/",
            "AIRFLOW__CORE__HOSTNAME_CALLABLE": "er_core.local.state.loopback",
            "AIRFLOW_CONN_ER_POSTGRES": matches.render_as_string(hide_password=False),
            "ER_ARTIFACT_URL": "s3://artifacts/er",
        }
        for _ in range(2):
            home = tmp_path_factory.mktemp("worker")
            workers.append(Worker(home, job_text, celery | storage | variables))
        with airflow.api() as api:
            eventually(lambda: api.parsed_since(DAG, began))
            api.request("PATCH", f"dags/{DAG}", json={"is_paused": False}).raise_for_status()
            yield api, workers
    finally:
        for worker in workers:
            worker.daemon.stop(signal.SIGKILL)
        airflow.stop()


def all_wait_at(gate, workers, api, run):
    def waiting():
        assert api.get(run)["state"] in ("queued", "running")
        return all(worker.waits_at(gate) for worker in workers)

    eventually(waiting, seconds=600)


def test_two_workers_give_one_processs_entities_though_one_is_killed(
    cluster, engine, storage, expected
):
    api, workers = cluster
    survivor, killed = workers
    for worker in workers:
        worker.shut("search")
        worker.shut("score")
    run = api.trigger(DAG, {})
    all_wait_at("search", workers, api, run)
    for worker in workers:
        worker.open("search")
    all_wait_at("score", workers, api, run)
    killed.daemon.stop(signal.SIGKILL)
    for worker in workers:
        worker.open("score")

    assert api.follow(run) == "success"
    assert states(api, run, "search") == states(api, run, "score") == ["success"] * 3
    assert max(task["try_number"] for task in api.tasks(run) if task["task_id"] == "score") > 1
    assert query(engine, ENTITIES).to_numpy().tolist() == expected
    assert not storage_client(storage).find("artifacts/er/spread/resolves")
    assert not list((survivor.home / "temp").glob("er-*"))


def test_a_run_that_a_later_one_overtakes_ends_as_superseded(
    cluster, er, engine, storage, job_file, expected
):
    api, workers = cluster
    workers = [worker for worker in workers if worker.daemon.running()]
    for worker in workers:
        worker.shut("score")
    run = api.trigger(DAG, {})
    all_wait_at("score", workers, api, run)
    er("resolve", job_file)
    published = query(engine, "SELECT * FROM er.resolutions")
    for worker in workers:
        worker.open("score")

    assert api.follow(run) == "success"
    assert (states(api, run, "cluster"), states(api, run, "tidy")) == (["skipped"], ["success"])
    assert query(engine, "SELECT * FROM er.resolutions").equals(published)
    assert query(engine, ENTITIES).to_numpy().tolist() == expected
    assert not storage_client(storage).find("artifacts/er/spread/resolves")
