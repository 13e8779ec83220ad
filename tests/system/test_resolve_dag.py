"""The resolve DAG under the real scheduler."""

from er_core.records import read_table
from tests.system.deployment import states

ENTITIES = """
    SELECT source, record_id AS id, entity_id FROM er.entities WHERE job = 'whole' ORDER BY 1, 2
"""


def test_shards_give_what_one_process_does_and_a_run_that_is_held_back_fails(deployment, api):
    job_file = deployment.write_job(
        "whole", entities=300, matcher={"context": False}, sensitive=None, resolve={"shards": 2}
    )
    deployment.er("up", job_file)
    deployment.er("train", job_file)
    run = api.trigger("er_resolve_whole", {})
    assert api.follow(run) == "success"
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
