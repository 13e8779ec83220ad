"""What the DAG builders declare. tests/system runs it."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from airflow.sdk.exceptions import ParamValidationError
from airflow.triggers.base import TaskFailedEvent

from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.state import free_port
from er_core.orchestration import check_job_files, deployed_dags, job_dags, rounds
from er_core.orchestration.connections import Connections, source_engines
from er_core.orchestration.params import debias_params, overrides
from er_core.orchestration.sensor import StreamTrigger


def write_job(folder, name, extra=""):
    folder.mkdir(exist_ok=True)
    (path := folder / f"{name}.yaml").write_text(f"name: {name}\nleft: a.csv\nid: id\n{extra}")
    return path


def test_parsing_imports_neither_pandas_nor_torch(tmp_path):
    dag_file = Path(__file__).parents[2] / "dags" / "er_jobs.py"
    code = (
        f"import runpy, sys; runpy.run_path({str(dag_file)!r}); "
        "print({'pandas', 'torch', 'kubernetes'} & set(sys.modules))"
    )
    variables = {**os.environ, "ER_JOBS": str(write_job(tmp_path, "shop"))}
    output = subprocess.check_output([sys.executable, "-c", code], env=variables, text=True)
    assert output.splitlines()[-1] == "set()"


def test_drains_and_rescoring_go_to_the_gpu_queue(tmp_path, monkeypatch):
    monkeypatch.setenv("ER_GPU_QUEUE", "gpu")
    tasks = [task for dag in job_dags(write_job(tmp_path, "shop")) for task in dag.tasks]
    routed = {task.task_id for task in tasks if task.queue == "gpu"}
    assert routed >= {"drain", "promote_or_reject"}
    assert not routed & {"wait_for_messages", "snapshot", "round.compute_subauc", "prune"}


def test_only_a_job_that_asks_gets_a_task_that_fails_on_drift_and_nothing_waits_for_it(tmp_path):
    def alarms(extra):
        tasks = [task for dag in job_dags(write_job(tmp_path, "shop", extra)) for task in dag.tasks]
        return [task for task in tasks if task.task_id == "fail_if_drifted"]

    assert alarms("") == []
    tasks = alarms("on_drift: fail")
    before = {name for task in tasks for name in task.upstream_task_ids}
    assert before == {"drain", "cluster", "promote_or_reject"}
    assert not any(task.downstream_task_ids for task in tasks)


def test_two_jobs_of_one_name_both_stop_and_the_others_run(tmp_path, monkeypatch):
    for folder, name in (("a", "shop"), ("b", "shop"), ("a", "bank")):
        write_job(tmp_path / folder, name)
    monkeypatch.setenv("ER_JOBS", f"{tmp_path}/*/*.yaml")
    assert {dag.dag_id.rpartition("_")[2] for dag in deployed_dags()} == {"bank"}
    with pytest.raises(UserError, match="both named 'shop'"):
        check_job_files()


def test_default_params_change_nothing_and_others_reach_the_job(tmp_path):
    path = write_job(tmp_path, "shop", "debias: {beta: 0.00001}\nseed: 3")
    job = load_job(path)
    defaults = {name: param.resolve() for name, param in debias_params(job).items()}
    assert load_job(path, overrides(defaults)) == job

    text = 'a: "b" # {c}, null'
    changed = load_job(path, overrides({**defaults, "groups_per_round": 2, "backbone": text}))
    assert (changed.debias.groups_per_round, changed.matcher.backbone) == (2, text)


def test_a_mistyped_param_is_not_ignored():
    with pytest.raises(UserError, match="Unknown param 'rounds'"):
        overrides({"rounds": 1})


def test_a_postgres_connection_keeps_its_tls_settings(tmp_path, monkeypatch):
    extra = {"sslmode": "verify-full", "cursor": "dictcursor"}
    connection = {"conn_type": "postgres", "host": "127.0.0.1", "schema": "crm", "extra": extra}
    monkeypatch.setenv("AIRFLOW_CONN_CRM", json.dumps(connection))
    job = load_job(write_job(tmp_path, "shop", "right: {connection: crm, table: people}"))
    assert dict(source_engines(job)["crm"].url.query) == {"sslmode": "verify-full"}


def test_a_connection_that_airflow_lacks_comes_from_the_variable(tmp_path, monkeypatch):
    job = load_job(write_job(tmp_path, "shop", "right: {connection: my-crm, table: people}"))
    monkeypatch.setenv("ER_CONNECTION_MY_CRM", "postgresql://127.0.0.1/variable")
    assert source_engines(job)["my-crm"].url.database == "variable"
    monkeypatch.setenv("AIRFLOW_CONN_MY-CRM", "postgres://127.0.0.1/airflow")
    assert source_engines(job)["my-crm"].url.database == "airflow"


def test_the_sensor_keeps_trying_a_lost_database_then_fails_with_the_cause(tmp_path, monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_LOST", f"postgres://er:hunter2@127.0.0.1:{free_port()}/er")
    log = Mock()
    monkeypatch.setattr(StreamTrigger, "log", log)
    job_file = str(write_job(tmp_path, "shop"))
    trigger = StreamTrigger(job_file, "lost", "unused", seconds=0.01, patience_seconds=0.2)

    async def events():
        return [event async for event in trigger.run()]

    assert [type(event) for event in asyncio.run(events())] == [TaskFailedEvent]
    assert "cannot reach the database" in log.error.call_args.args[1]
    assert "hunter2" not in str(log.mock_calls)


def test_beta_is_typed_as_text_and_keeps_its_bounds(tmp_path):
    (path := tmp_path / "job.yaml").write_text("{name: a, left: a.csv, id: id}")
    param = debias_params(load_job(path))["beta"]
    for given in (0.03, "0.03", ".03"):
        assert load_job(path, overrides({"beta": param.resolve(given)})).debias.beta == 0.03
    for given in (2, "2", "much"):
        with pytest.raises(ParamValidationError):
            param.resolve(given)


def test_the_pages_learn_a_jobs_connections_from_its_tags(tmp_path):
    dags = job_dags(write_job(tmp_path, "kafka"), postgres="pg:1", kafka="events")
    tags = [tag for dag in dags for tag in dag.tags]
    assert Connections.from_tags(tags) == Connections("pg:1", "events")


def test_without_loops_each_round_has_the_looped_rounds_tasks_and_follows_augment(
    tmp_path, monkeypatch
):
    def debias_dag():
        return job_dags(write_job(tmp_path, "shop"))[0]

    def edges(dag, group):
        inside = [task for task in dag.tasks if task.task_id.startswith(f"{group}.")]
        pairs = {(task.task_id, after) for task in inside for after in task.downstream_task_ids}
        return {
            tuple(task_id.removeprefix(f"{group}.") for task_id in pair)
            for pair in pairs
            if pair[1].startswith(f"{group}.")
        }

    looped = debias_dag()
    monkeypatch.setattr(rounds, "HAS_LOOPS", False)
    unrolled = debias_dag()
    assert unrolled.params.dump() == looped.params.dump()
    last = unrolled.params.get_param("max_rounds").schema["maximum"]
    for index in range(last + 1):
        assert edges(unrolled, f"round_{index}") == edges(looped, "round") - {("join", "finished")}
        train = unrolled.get_task(f"round_{index}.train")
        before = f"round_{index - 1}.augment" if index else "complete"
        assert (train.upstream_task_ids, train.op_args[1]) == ({"snapshot", before}, str(index))


def test_a_missing_connection_is_named():
    with pytest.raises(UserError, match="no connection 'absent'"):
        Connections(kafka="absent").broker()


@pytest.mark.filterwarnings("ignore:Partial task group")
def test_pods_without_their_extra_name_it(tmp_path, monkeypatch):
    monkeypatch.setenv("ER_KUBERNETES_CONN_ID", "cluster")
    monkeypatch.setenv("ER_TRAIN_IMAGE", "er-train")
    monkeypatch.setattr("er_core.extras.installed", lambda extra: extra != "kubernetes")
    with pytest.raises(UserError, match="the extra `kubernetes`"):
        job_dags(write_job(tmp_path, "shop"))


def test_the_schema_registry_is_the_connections_or_else_the_variables(monkeypatch):
    monkeypatch.setenv("ER_SCHEMA_REGISTRY_URL", "http://127.0.0.1:1")
    assert Connections().schema_registry().address == "http://127.0.0.1:1"
    monkeypatch.setenv("AIRFLOW_CONN_ER_SCHEMA_REGISTRY", "https://ann:secret@127.0.0.1:2/schemas")
    assert Connections().schema_registry().address == "https://127.0.0.1:2/schemas"
    with pytest.raises(UserError, match="no connection 'absent'"):
        Connections(registry="absent").schema_registry().check()
