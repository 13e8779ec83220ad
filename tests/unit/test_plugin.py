"""The plugin's side of Airflow, as far as it shows without a server. tests/system has the rest."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from airflow.api_fastapi.auth.managers.base_auth_manager import BaseAuthManager

from er_core.orchestration import job_dags
from er_core.web import airflow_host
from er_core.web.host import DeployedJob
from er_core.web.permissions import GRANTS
from er_core.workflows.replay.settings import ReplaySettings
from tests.pages import KINDS


def test_tasks_that_load_the_plugin_do_not_pay_for_the_pages():
    plugin = Path(__file__).parents[2] / "plugins" / "er_pages.py"
    code = (
        f"import runpy, sys; runpy.run_path({str(plugin)!r})['ErPlugin'](); "
        "print({'pandas', 'er_core.web.app'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.splitlines()[-1] == "set()"


@pytest.mark.parametrize("kind", KINDS)
def test_lacking_a_right_on_one_dag_takes_away_only_what_needs_it(monkeypatch, kind):
    def is_authorized_dag(*, method, access_entity, details, user):
        return (method, access_entity and access_entity.name, details.id) != user

    manager = SimpleNamespace(is_authorized_dag=is_authorized_dag)
    manager.batch_is_authorized_dag = BaseAuthManager.batch_is_authorized_dag.__get__(manager)
    jobs = [DeployedJob(name, "er", dict.fromkeys(KINDS, False)) for name in ("bank", "shop")]
    monkeypatch.setattr(airflow_host, "get_auth_manager", lambda: manager)
    monkeypatch.setattr(airflow_host, "_deployed_jobs", lambda: jobs)
    host = airflow_host.AirflowHost()

    def lacking(user):
        assert all(host.may(user, jobs[1], permission) for permission in GRANTS)
        return {permission for permission in GRANTS if not host.may(user, jobs[0], permission)}

    user = "GET", None, f"er_{kind}_bank"
    assert lacking(user) == (set(GRANTS) if kind == "debias" else {"records", "answer", "replay"})
    assert host.readable_jobs(user) == jobs[kind == "debias" :]
    lost = {"review": {"answer"}, "replay": {"replay"}, "promote": {"promote"}}.get(kind, set())
    assert lacking(("POST", "RUN", f"er_{kind}_bank")) == lost


def test_the_replay_dag_starts_from_the_jobs_settings_and_keeps_the_bounds(tmp_path):
    job_file = tmp_path / "job.yaml"
    job_file.write_text(
        "name: shop\nleft: a.csv\nid: id\nstream: {top_k: 7}\nmatcher: {kind: gnem}"
    )
    (dag,) = (dag for dag in job_dags(job_file) if dag.dag_id == "er_replay_shop")
    assert ReplaySettings(**dag.params.validate()) == ReplaySettings(top_k=7, matcher="gnem")
    with pytest.raises(ValueError, match="threshold"):
        dag.params["threshold"] = 1.5
