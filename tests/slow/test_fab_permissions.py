"""Who may do what under the FAB auth manager: a real API server, with real roles and users."""

import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from er_core.job import load_job
from er_core.local.airflow_api import AirflowApi
from er_core.local.daemon import Daemon
from er_core.local.people import write_demo_job
from er_core.local.state import LOOPBACK, free_port, new_password
from er_core.store import connect
from er_core.workflows.debias.promotion import promote, promote_or_reject
from er_core.workflows.debias.steps import run_loop
from er_core.workflows.steward.review import fill_queue
from tests.pages import KINDS, buttons, words
from tests.streams import rows
from tests.system.deployment import eventually

AIRFLOW = [sys.executable, "-P", "-m", "airflow"]
PASSWORD = new_password()


def read(*kinds, job="shop"):
    return [("can_read", f"DAG:er_{kind}_{job}") for kind in kinds]


def trigger(*kinds):
    rights = (("can_edit", "DAG"), ("can_create", "DAG Run"))
    return [(action, f"{of}:er_{kind}_shop") for kind in kinds for action, of in rights]


ROLES = {
    "auditor": read("debias"),
    "approver": read("debias") + trigger("promote"),
    "steward": read(*KINDS) + trigger("review"),
    "blind": read("debias") + trigger("review"),
    "outsider": read(*KINDS, job="other"),
    # The two grants that release 0.1.0 knew.
    "reader": read(*KINDS),
    "operator": read(*KINDS) + trigger(*KINDS),
}
EVERYTHING = {"figures", "records", "answer", "replay", "promote"}
MAY = {
    "auditor": {"figures"},
    "approver": {"figures", "promote"},
    "steward": {"figures", "records", "answer"},
    "blind": {"figures"},
    "outsider": set(),
    "reader": {"figures", "records"},
    "operator": EVERYTHING,
    "Viewer": {"figures", "records"},
    "User": EVERYTHING,
}


@pytest.fixture(scope="module")
def engine(postgres):
    engine = connect(postgres.create_database("fab_matches"))
    yield engine
    engine.dispose()


@pytest.fixture(scope="module")
def airflow(postgres, engine, tmp_path_factory):
    """The address of an API server with two jobs, and a user for each role. No task runs."""
    folder, port = tmp_path_factory.mktemp("fab"), free_port()
    files = [
        write_demo_job(folder / name, entities=40, settings={"name": name, "labels": None})
        for name in ("shop", "other")
    ]
    job = load_job(files[0])
    promote_or_reject(engine, job, run_loop(job, str(folder / "artifacts")))
    promote(engine, job, who="setup")
    fill_queue(engine, job, artifact_url=str(folder / "artifacts"))

    url = f"http://{LOOPBACK}:{port}"
    configuration = {
        "CORE__AUTH_MANAGER": "airflow.providers.fab.auth_manager.fab_auth_manager.FabAuthManager",
        "CORE__DAGS_FOLDER": Path(__file__).parents[2] / "dags",
        "CORE__LOAD_EXAMPLES": False,
        "DATABASE__SQL_ALCHEMY_CONN": postgres.create_database("fab_airflow"),
        "API__HOST": LOOPBACK,
        "API__PORT": port,
        "API__BASE_URL": url,
        "FAB__AUTH_RATE_LIMITED": False,
    }
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")},
        **{f"AIRFLOW__{key}": str(value) for key, value in configuration.items()},
        "AIRFLOW_HOME": str(folder),
        "AIRFLOW_CONN_ER_POSTGRES": engine.url.set(
            drivername="postgres", query={}
        ).render_as_string(hide_password=False),
        "ER_HOME": str(folder),
        "ER_JOBS": os.pathsep.join(map(str, files)),
    }
    for command in (
        "db migrate",
        "dags reserialize",
        "sync-perm --include-dags",
        f"users create -u admin -f A -l A -e admin@example.org -r Admin -p {PASSWORD}",
    ):
        subprocess.run([*AIRFLOW, *command.split()], env=environment, cwd=folder, check=True)
    server = Daemon(folder, "api-server")
    server.start([*AIRFLOW, "api-server"], env=environment, cwd=folder)
    try:
        with AirflowApi(url, "admin", PASSWORD) as api:
            server.wait_until(lambda: api.healthy("api-server"), every_seconds=0.5)
        add_users(url)
        yield url
    finally:
        server.stop(grace_seconds=5)


def logged_in(url, user):
    client = httpx.Client(base_url=url, timeout=60, trust_env=False, params={"job": "shop"})
    login = client.post("/auth/token", json={"username": user, "password": PASSWORD})
    token = login.raise_for_status().json()["access_token"]
    client.headers.update({"Authorization": f"Bearer {token}", "X-ER-Page": "1"})
    return client


def add_users(url):
    """Each is called Ada Byron."""
    admin = logged_in(url, "admin")
    for name, rights in ROLES.items():
        actions = [{"action": {"name": a}, "resource": {"name": r}} for a, r in rights]
        admin.post("/auth/fab/v1/roles", json={"name": name, "actions": actions}).raise_for_status()
    for role in MAY:
        user = {"username": role, "email": f"{role}@example.org", "roles": [{"name": role}]}
        user |= {"first_name": "Ada", "last_name": "Byron", "password": PASSWORD}
        admin.post("/auth/fab/v1/users", json=user).raise_for_status()


@pytest.mark.parametrize("user", MAY)
def test_each_role_may_do_just_what_it_was_granted(airflow, user):
    client = logged_in(airflow, user)
    # A change that is permitted goes on to be refused for its wrong body.
    probes = {
        "figures": [client.get("/er/fairness")],
        "records": [client.get(f"/er/{page}") for page in ("live", "review", "entities", "replay")],
        "answer": [client.post(f"/er/review/{change}", json=[]) for change in ("answer", "undo")],
        "replay": [client.post("/er/replay", json=[])],
        "promote": [client.post("/er/fairness/promote", json=[])],
    }
    refused = 403 if MAY[user] else 404
    for permission, responses in probes.items():
        permitted = 200 if permission in ("figures", "records") else 422
        expected = permitted if permission in MAY[user] else refused
        assert {response.status_code for response in responses} == {expected}, permission
    sees_other = client.get("/er/live", params={"job": "other"}).is_success
    assert sees_other == (user in ("outsider", "Viewer", "User"))


def test_two_users_of_one_name_answer_apart(airflow, engine):
    first, second = (logged_in(airflow, user) for user in ("steward", "operator"))
    own, other = (buttons(client.get("/er/review").text)["y"] for client in (first, second))
    assert own != other
    first.post("/er/review/answer", json=own).raise_for_status()
    assert "0 answered by you, 1 by everyone" in words(second.get("/er/review").text)
    undo = buttons(first.get("/er/review").text)["z"]
    assert second.post("/er/review/undo", json=undo).status_code == 400
    assert rows(engine, "SELECT answered_by FROM er.answers") == [("Ada Byron",)]


def test_a_steward_teaches_the_api_server_without_a_dag_run(airflow, engine):
    steward = logged_in(airflow, "steward")
    for _ in range(10):
        answer = buttons(steward.get("/er/review").text)["n"]
        steward.post("/er/review/answer", json=answer).raise_for_status()
    learned = "SELECT problem FROM er_store.review_fills WHERE learned_from > 0 OR problem > ''"
    assert eventually(lambda: rows(engine, learned)) == [(None,)]


def test_a_narrow_grant_starts_its_dag_in_the_users_name(airflow):
    logged_in(airflow, "steward").post("/er/review/fill").raise_for_status()
    promotion = {"version": 1, "why": "a trial"}
    logged_in(airflow, "approver").post("/er/fairness/promote", json=promotion).raise_for_status()
    with AirflowApi(airflow, "admin", PASSWORD) as api:
        runs = api.get("dags/~/dagRuns")["dag_runs"]
    assert {(run["dag_id"], run["triggering_user_name"]) for run in runs} == {
        ("er_review_shop", "Ada Byron"),
        ("er_promote_shop", "Ada Byron"),
    }
