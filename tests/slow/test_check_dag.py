"""`er check` as a DAG, on connections that only Airflow has."""

import pytest

from tests.system.deployment import Deployment, add_connection


@pytest.fixture
def deployment(tmp_path):
    deployment = Deployment(tmp_path)
    try:
        deployment.er("up")
        yield deployment
    finally:
        deployment.stack.down()
        deployment.stack.postgres.destroy()


@pytest.fixture
def api(deployment):
    with deployment.stack.airflow.api() as api:
        yield api


def test_the_dag_fails_for_a_missing_connection_and_passes_once_it_is_there(deployment, api):
    deployment.add_dag_file(deployment.write_job("checked", entities=200), kafka="added_later")
    assert api.follow(api.trigger("er_check_checked", {})) == "failed"
    assert "Airflow has no connection 'added_later'" in deployment.logs("er_check_checked")

    add_connection(api, "added_later", "kafka", config := deployment.stack.kafka.client_config)
    assert api.follow(api.trigger("er_check_checked", {})) == "success"
    logs = deployment.logs("er_check_checked")
    assert "may create er.checked" in logs
    assert "Found no problem." in logs
    assert config["sasl.password"] not in logs
