"""The debias DAG under the real scheduler, driven through the REST API."""

import pytest

from tests.system.deployment import eventually, states

MODELS = "SELECT verdict, serving, report FROM er.models WHERE job = 'nightly' ORDER BY version"


@pytest.fixture(scope="module")
def job_file(deployment):
    job_file = deployment.write_job("nightly", debias={"min_rate_ratio": 0})
    deployment.er("up", job_file)
    return job_file


def test_a_fair_model_serves_and_an_unfair_one_fails_its_run(deployment, api, job_file):
    fair = api.trigger("er_debias_nightly", {"beta": 1, "max_rounds": 3})
    assert api.follow(fair) == "success"
    assert states(api, fair, "round.done") == ["success"]
    assert states(api, fair, "round.augment") == ["skipped"]
    assert states(api, fair, "resolve.cluster") == ["skipped"]

    unfair = api.trigger("er_debias_nightly", {"beta": 0, "max_rounds": 1, "seed": 7})
    assert api.follow(unfair) == "failed"
    assert states(api, unfair, "round.train") == ["success", "success"]
    assert states(api, unfair, "round.augment") == ["skipped", "success"]
    assert states(api, unfair, "fail_if_rejected") == ["failed"]
    assert "Version 2 is rejected" in deployment.logs("er_debias_nightly", "fail_if_rejected")

    models = deployment.sql(MODELS)
    assert list(models["verdict"]) == ["met", "not_met"]
    assert list(models["serving"]) == [True, False]
    assert [report["beta"] for report in models["report"]] == [1, 0]
    assert [len(report["rounds"]) for report in models["report"]] == [1, 2]


@pytest.mark.parametrize(
    "params",
    [
        {"beta": 1.5},
        {"beta": "low"},
        {"max_rounds": 21},
        {"groups_per_round": 0},
        {"matcher": "my.module:Matcher"},
    ],
)
def test_a_wrong_param_is_refused(api, job_file, params):
    body = {"logical_date": None, "conf": params}
    response = api.request("POST", "dags/er_debias_nightly/dagRuns", json=body)
    assert response.status_code == 400
    assert next(iter(params)) in response.text


def test_a_broken_job_file_is_an_import_error_and_stops_no_other_job(deployment, api, job_file):
    broken = deployment.write_job("broken")
    deployment.er("up", broken)
    broken.write_text(broken.read_text() + "treshold: 0.5\n")
    deployment.er("up", job_file)

    (error,) = eventually(lambda: api.get("importErrors")["import_errors"])
    assert str(broken) in error["stack_trace"]
    assert "did you mean 'threshold'" in error["stack_trace"]
    for dag_id in ("er_debias_nightly", "er_stream_nightly"):
        dag = api.get(f"dags/{dag_id}")
        assert (dag["is_stale"], dag["has_import_errors"]) == (False, False)

    broken.unlink()
    deployment.er("up")
    assert eventually(lambda: not api.get("importErrors")["import_errors"])
