"""The debias DAG with its pod operator: a real API server and scheduler, and real S3."""

import json

import pytest

from er_core.matching import load_model, model_digest
from tests.system.cluster import (
    POD_SETTINGS,
    TOLERATION,
    control_plane,
    object_storage,
    storage_client,
)
from tests.system.deployment import add_connection, eventually, states
from tests.system.kubelet import Kubelet


@pytest.fixture(scope="module")
def storage(tmp_path_factory):
    with object_storage(tmp_path_factory.mktemp("storage")) as variables:
        storage_client(variables).mkdir("artifacts")
        yield variables


@pytest.fixture(scope="module")
def kubelet(deployment, storage, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with control_plane(folder) as plane, Kubelet(plane, folder) as kubelet:
        with deployment.stack.airflow.api() as api:
            extra = {"kube_config": json.dumps(plane.install()), "in_cluster": False}
            add_connection(api, "cluster", "kubernetes", extra)
        plane.add_secret("storage", storage)
        yield kubelet


def pods_of(kubelet, dag_id):
    pods = list(kubelet.pods.values())
    return [pod for pod in pods if pod.manifest["metadata"]["labels"]["dag_id"] == dag_id]


@pytest.fixture(scope="module")
def runs(deployment, storage, kubelet):
    """Both tests' runs, started together: most of their time is spent waiting."""
    kubelet.evict_when = lambda pod, line: (
        "Round 0: training" in line and pod.manifest["metadata"]["labels"]["try_number"] == "1"
    )
    for name, gpus in (("pods", "0"), ("gpu", "2")):
        variables = {**POD_SETTINGS, **storage, "ER_TRAIN_GPUS": gpus}
        deployment.add_dag_file(deployment.write_job(name), variables=variables)
    with deployment.stack.airflow.api() as api:
        return {
            "gpu": api.trigger("er_debias_gpu", {}),
            "pods": api.trigger("er_debias_pods", {"beta": 0, "max_rounds": 1}),
        }


def test_a_pod_follows_the_settings_and_fails_without_its_gpu(
    deployment, api, storage, kubelet, runs
):
    eventually(lambda: "promised a GPU" in deployment.logs("er_debias_gpu", "round.train"))
    eventually(lambda: states(api, runs["gpu"], "round.train") == ["up_for_retry"])
    # Airflow answers 500 when this update collides with the scheduler's own.
    eventually(lambda: api.request("PATCH", runs["gpu"], json={"state": "failed"}).is_success)

    manifest = pods_of(kubelet, "er_debias_gpu")[0].manifest
    spec, (container,) = manifest["spec"], manifest["spec"]["containers"]
    assert manifest["metadata"]["namespace"] == "er-training"
    assert container["image"] == "er-train:test"
    assert container["resources"]["limits"] == {"memory": "4Gi", "nvidia.com/gpu": "2"}
    assert spec["nodeSelector"] == {"pool": "gpu"}
    assert TOLERATION in spec["tolerations"]
    assert spec["serviceAccountName"] == "er-train"
    assert container["envFrom"] == [{"secretRef": {"name": "storage"}}]
    assert storage["AWS_SECRET_ACCESS_KEY"] not in json.dumps(manifest)


def test_each_round_trains_in_its_own_pod_and_an_evicted_one_is_retried(
    deployment, api, storage, kubelet, runs, tmp_path
):
    api.follow(runs["pods"])
    assert states(api, runs["pods"], "round.train") == ["success", "success"]
    assert states(api, runs["pods"], "prune") == ["success"]
    pods = pods_of(kubelet, "er_debias_pods")
    rounds = [(pod.manifest["metadata"]["labels"]["er-round"], pod.evicted) for pod in pods]
    assert rounds == [("0", True), ("0", False), ("1", False)]
    assert "Round 1: training" in deployment.logs("er_debias_pods", "round.train")
    assert storage["AWS_SECRET_ACCESS_KEY"] not in deployment.logs("er_debias_pods")

    (model,) = deployment.sql("SELECT * FROM er.models WHERE job = 'pods'").itertuples()
    assert model.url.startswith("s3://artifacts/er/pods/")
    assert len(model.report["rounds"]) == 2
    storage_client(storage).get(f"{model.url}/", f"{tmp_path}/", recursive=True)
    assert model_digest(tmp_path) == model.model_digest
    assert "family_name" in load_model(tmp_path).fields
    assert not (deployment.stack.home / "artifacts" / "pods").exists()
