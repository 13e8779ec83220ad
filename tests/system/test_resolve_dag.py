"""The resolve DAG under the real scheduler."""

import json

import pytest
import yaml

from er_core.records import read_table
from er_core.streaming import Broker
from er_core.streaming.sender import send
from tests.system.deployment import eventually, states

ENTITIES = """
    SELECT source, record_id AS id, entity_id FROM er.entities WHERE job = 'whole' ORDER BY 1, 2
"""
USERS_DAG = """
from airflow.sdk import DAG

from er_core.orchestration import entities_asset, export_task

with DAG("publish_whole", schedule=entities_asset("whole"), max_active_runs=1):
    export_task({job_file!r}, "entities", to={to!r})
"""


@pytest.fixture(scope="module")
def job_file(deployment):
    """A job that has a model, and a user's DAG that waits on its Asset."""
    job_file = deployment.write_job(
        "whole",
        entities=300,
        matcher={"context": False},
        sensitive=None,
        resolve={"shards": 2},
        stream={"changes_topic": "whole.changes"},
    )
    text = USERS_DAG.format(job_file=str(job_file), to=str(job_file.parent / "exported.csv"))
    (deployment.stack.airflow.dags / "publish_whole.py").write_text(text)
    deployment.er("up", job_file)
    deployment.er("train", job_file)
    with deployment.stack.airflow.api() as api:
        eventually(lambda: api.request("GET", "dags/publish_whole").is_success)
    return job_file


def test_shards_give_what_one_process_does_and_a_run_that_is_held_back_fails(
    deployment, api, job_file
):
    run = api.trigger("er_resolve_whole", {})
    assert api.follow(run) == "success"
    assert states(api, run, "send_changes") == ["success"]
    assert deployment.sql("SELECT * FROM er.unsent_changes WHERE job = 'whole'").empty
    assert states(api, run, "score") == ["success", "success"]

    model = deployment.sql("SELECT url FROM er.models WHERE job = 'whole'")["url"][0]
    out = job_file.parent / "out.csv"
    deployment.er("resolve", job_file, "--model", model, "--out", out, "--set", "resolve.shards=1")
    expected = read_table(out).to_numpy().tolist()
    assert deployment.sql(ENTITIES).to_numpy().tolist() == expected

    runs = deployment.stack.home / "artifacts" / "whole" / "resolves"
    assert not list(runs.glob("*/*"))

    # With its ids reversed, the table keeps its size, so only `cluster` can hold the run back.
    table = job_file.parent / "left.csv"
    records = read_table(table)
    records.assign(id=records["id"].to_numpy()[::-1]).to_csv(table, index=False)
    run = api.trigger("er_resolve_whole", {})
    assert api.follow(run) == "failed"
    assert (states(api, run, "cluster"), states(api, run, "tidy")) == (["failed"], ["success"])
    assert "would change entity" in deployment.logs("er_resolve_whole", "cluster")
    assert len(list(runs.glob("*/scores-*"))) == 2
    assert not list(runs.glob("*/tables"))
    assert deployment.sql(ENTITIES).to_numpy().tolist() == expected

    records[:100].to_csv(table, index=False)
    run = api.trigger("er_resolve_whole", {})
    assert api.follow(run) == "failed"
    assert (states(api, run, "block"), states(api, run, "tidy")) == (["failed"], ["success"])
    assert "300 records that it had, 200 are gone" in deployment.logs("er_resolve_whole", "block")
    assert deployment.sql(ENTITIES).to_numpy().tolist() == expected
    records.to_csv(table, index=False)


def test_the_nightly_run_resolves_and_a_users_dag_follows_every_change(deployment, api, job_file):
    def exported_as_stored():
        file = job_file.parent / "exported.csv"
        return file.exists() and read_table(file).equals(deployment.sql(ENTITIES))

    def updaters():
        events = api.get("assets/events", name_pattern="er_entities_whole")["asset_events"]
        return [event["source_task_id"] for event in events]

    if deployment.sql(ENTITIES).empty:  # The test above has not run.
        assert api.follow(api.trigger("er_resolve_whole", {})) == "success"
    eventually(exported_as_stored)
    assert "cluster" in updaters()

    before, (source, record_id, _) = updaters(), deployment.sql(ENTITIES).iloc[0]
    with Broker(deployment.stack.kafka.client_config) as broker:
        message = json.dumps({"source": source, "delete": record_id}).encode()
        send(broker, "er.whole", [(None, message)])
    eventually(lambda: updaters().count("drain") > before.count("drain"))
    assert len(deployment.sql(ENTITIES)) == 599
    eventually(exported_as_stored)

    api.request("PATCH", "dags/er_resolve_whole", json={"is_paused": True}).raise_for_status()
    assert api.follow(api.trigger("er_debias_whole", {"seed": 7})) == "success"
    resolved = "SELECT model_version FROM er.resolutions WHERE job = 'whole' ORDER BY published_at"
    assert deployment.sql(resolved)["model_version"].tolist() == [1, 2]
    assert updaters().count("resolve.cluster") == 1

    # A record without labels leaves its table, which is one more than the job now allows.
    stored, table = deployment.sql(ENTITIES), job_file.parent / "left.csv"
    whole = table.read_text()
    table.write_text(whole + "extra" + whole.splitlines()[-1] + "\n")
    deployment.er("resolve", job_file)
    table.write_text(whole)
    settings = yaml.safe_load(job_file.read_text())
    job_file.write_text(yaml.safe_dump(settings | {"resolve": {"max_shrink": 0}}))
    nightly = api.trigger("er_debias_whole", {"seed": 8})
    assert (api.follow(nightly), states(api, nightly, "resolve.block")) == ("failed", ["failed"])
    assert "resolve DAG with force" in deployment.logs("er_debias_whole", "resolve.block")
    assert len(deployment.sql(ENTITIES)) == len(stored) + 1
    serving = "SELECT version FROM er.models WHERE job = 'whole' AND serving"
    assert deployment.sql(serving)["version"].tolist() == [3]
