"""The DAGs and pages under Airflow 3.3, in an environment that has no torch."""

import json
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from er_core.local.state import recall
from er_core.records import read_table
from tests.system.checkouts import (
    add_dag_in_checkouts,
    assert_an_edit_starts_a_new_wait,
    remove_sensors_checkouts,
)
from tests.system.cluster import POD_SETTINGS, control_plane, object_storage, storage_client
from tests.system.deployment import Deployment, add_connection, eventually, states
from tests.system.kubelet import Kubelet

ROOT = Path(__file__).parents[2]
CONSTRAINTS = Path(__file__).with_name("airflow-3.3-constraints.txt")
ENTITIES = "SELECT source, record_id AS id, entity_id FROM er.entities ORDER BY 1, 2"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The `bin` of a new environment."""
    folder, uv = tmp_path_factory.mktemp("environment"), Path(sys.executable).with_name("uv")
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder], check=True)
    install = [uv, "pip", "install", "--quiet", "--python", folder / "bin" / "python"]
    package = f"{ROOT}[airflow,kubernetes,local,s3]"
    subprocess.run([*install, "--constraint", CONSTRAINTS, package], check=True)
    return folder / "bin"


@pytest.fixture(scope="module")
def deployment(programs, tmp_path_factory):
    deployment = Deployment(tmp_path_factory.mktemp("deployment"), python=programs / "python")
    # Either would put the checkout before the installed package.
    deployment.environment.pop("PYTHONPATH", None)
    deployment.environment["PYTHONSAFEPATH"] = "1"
    try:
        deployment.er("up")
        yield deployment
    finally:
        deployment.er("down")
        deployment.stack.postgres.destroy()


@pytest.fixture(scope="module")
def api(deployment):
    with deployment.stack.airflow.api() as api:
        yield api


@pytest.fixture(scope="module")
def job_file(deployment, api):
    """A job whose debias DAG has promoted a model after round 0."""
    job_file = deployment.write_job("older", debias={"min_rate_ratio": 0}, resolve={"shards": 2})
    add_dag_in_checkouts(deployment, job_file)
    run = api.trigger("er_debias_older", {"beta": 1, "max_rounds": 3})
    assert api.follow(run) == "success"
    assert trained_rounds(api, run) == ["round_0.train"]
    return job_file


def trained_rounds(api, run):
    succeeded = (task["task_id"] for task in api.tasks(run) if task["state"] == "success")
    return sorted(task_id for task_id in succeeded if task_id.endswith(".train"))


def test_the_environment_is_the_older_one_and_has_no_torch(programs, api):
    assert api.get("version")["version"] == "3.3.1"
    names = {path.name for path in programs.parent.glob("lib/*/site-packages/*")}
    assert "apache_airflow_providers_apache_kafka-1.15.1.dist-info" in names
    assert "apache_airflow_providers_cncf_kubernetes-10.21.0.dist-info" in names
    assert not names & {"torch", "transformers"}


def test_an_edit_of_the_job_file_starts_a_new_wait(deployment, api):
    job_file = deployment.write_job("edited")
    add_dag_in_checkouts(deployment, job_file)
    assert_an_edit_starts_a_new_wait(api, job_file)


def test_the_stream_drains_though_the_triggerer_has_no_job_file(deployment, job_file):
    eventually(lambda: "Waiting:" in deployment.logs("er_stream_older"))
    remove_sensors_checkouts(job_file)
    deployment.er("send", job_file, job_file.parent / "test.csv")
    deployment.assert_stream_complete(job_file, job_file.parent / "test.csv")


def test_params_ask_for_more_rounds_and_a_rejected_model_fails_the_run(deployment, api, job_file):
    body = {"logical_date": None, "conf": {"max_rounds": 21}}
    assert api.request("POST", "dags/er_debias_older/dagRuns", json=body).status_code == 400

    run = api.trigger("er_debias_older", {"beta": 0, "max_rounds": 1, "seed": 7})
    assert api.follow(run) == "failed"
    assert trained_rounds(api, run) == ["round_0.train", "round_1.train"]
    assert [t["task_id"] for t in api.tasks(run) if t["state"] == "failed"] == ["fail_if_rejected"]
    models = deployment.sql("SELECT serving, report FROM er.models ORDER BY version")
    assert list(models["serving"]) == [True, False]
    assert [len(report["rounds"]) for report in models["report"]] == [1, 2]


def test_a_run_that_fails_before_its_rounds_promotes_nothing_and_is_still_pruned(api, job_file):
    run = api.trigger("er_debias_older", {"mistyped": 1})
    assert api.follow(run) == "failed"
    assert states(api, run, "promote_or_reject") == ["upstream_failed"]
    assert states(api, run, "prune") == ["success"]


def test_the_resolve_dag_gives_the_commands_entities(deployment, api, job_file):
    run = api.trigger("er_resolve_older", {})
    assert api.follow(run) == "success"
    assert states(api, run, "score") == ["success", "success"]
    model = deployment.sql("SELECT url FROM er.models WHERE serving")["url"][0]
    out = job_file.parent / "out.csv"
    deployment.er("resolve", job_file, "--model", model, "--out", out)
    assert deployment.sql(ENTITIES).to_numpy().tolist() == read_table(out).to_numpy().tolist()


def test_the_pages_open_and_start_a_dag_in_the_users_name(deployment, api, job_file):
    airflow = deployment.stack.airflow
    login = {"username": "admin", "password": recall(airflow.password_file)["admin"]}
    with httpx.Client(base_url=airflow.url, trust_env=False, timeout=120) as client:
        assert client.get("/er/live?job=older").status_code == 401
        client.cookies["_token"] = client.post("/auth/token", json=login).json()["access_token"]
        for page in ("live", "replay", "fairness", "review", "entities", "help"):
            assert client.get(f"/er/{page}?job=older").status_code == 200, page
        client.post("/er/review/fill?job=older", headers={"X-ER-Page": "1"}).raise_for_status()
    (run,) = api.get("dags/er_review_older/dagRuns")["dag_runs"]
    assert run["triggering_user_name"] == "admin"
    assert api.follow(f"dags/er_review_older/dagRuns/{run['dag_run_id']}") == "success"


def test_each_round_trains_in_its_own_pod(deployment, api, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with (
        object_storage(tmp_path_factory.mktemp("storage")) as storage,
        control_plane(folder) as plane,
        Kubelet(plane, folder) as kubelet,
    ):
        storage_client(storage).mkdir("artifacts")
        extra = {"kube_config": json.dumps(plane.install()), "in_cluster": False}
        add_connection(api, "cluster", "kubernetes", extra)
        plane.add_secret("storage", storage)
        variables = {**POD_SETTINGS, **storage, "ER_TRAIN_GPUS": "0"}
        deployment.add_dag_file(deployment.write_job("pods"), variables=variables)
        run = api.trigger("er_debias_pods", {"beta": 0, "max_rounds": 1})
        eventually(lambda: states(api, run, "promote_or_reject") == ["success"], seconds=600)
    assert trained_rounds(api, run) == ["round_0.train", "round_1.train"]
    rounds = [pod.manifest["metadata"]["labels"]["er-round"] for pod in kubelet.pods.values()]
    assert rounds == ["0", "1"]
