"""What `er_check_<job>` says of a real Kubernetes API server."""

import json

import pytest

from er_core import settings
from er_core.errors import UserError
from er_core.orchestration.cluster_rights import cluster_findings
from tests.system.cluster import control_plane


def test_the_projects_role_is_enough_and_only_in_its_namespace(tmp_path, monkeypatch):
    def findings(namespace, kubeconfig):
        extra = {"kube_config": kubeconfig, "in_cluster": False}
        connection = json.dumps({"conn_type": "kubernetes", "extra": extra})
        monkeypatch.setenv("AIRFLOW_CONN_CLUSTER", connection)
        monkeypatch.setenv("ER_TRAIN_NAMESPACE", namespace)
        return [finding.state for finding in cluster_findings(settings.cluster())]

    monkeypatch.setenv("ER_KUBERNETES_CONN_ID", "cluster")
    monkeypatch.setenv("ER_TRAIN_IMAGE", "er-train:test")
    with control_plane(tmp_path) as plane:
        worker = json.dumps(plane.install())
        with pytest.raises(UserError, match="namespace airflow, Airflow may not create pods, get"):
            findings("airflow", worker)
        assert findings("er-training", worker) == ["ok"]
        with pytest.raises(UserError, match="answered 401"):
            findings("er-training", json.dumps(plane.kubeconfig("wrong")))
        with pytest.raises(UserError, match="can't be used") as error:
            findings("er-training", "token: [hunter2")
        assert "hunter2" not in str(error.value)
