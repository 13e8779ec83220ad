"""The train task as a Kubernetes pod."""

from __future__ import annotations

from airflow.providers.cncf.kubernetes.operators.pod import KubernetesPodOperator
from kubernetes.client import models as k8s

from er_core.settings import Cluster

_GPU = "nvidia.com/gpu"


def train_pod(cluster: Cluster, *, run: str, index: str) -> KubernetesPodOperator:
    """The task that trains round `index` of `run` (either may be a template) on the cluster."""
    limits = dict(cluster.resources.get("limits", {}))
    if cluster.gpus:
        limits[_GPU] = str(cluster.gpus)
    return KubernetesPodOperator(
        task_id="train",
        name="er-train",
        kubernetes_conn_id=cluster.connection,
        namespace=cluster.namespace,
        image=cluster.image,
        cmds=["er"],
        arguments=["train-round", run, index, *(["--require-gpu"] if cluster.gpus else [])],
        # The operator adopts any pod with its labels, and its own don't tell the rounds apart.
        labels={"er-round": index},
        container_resources=k8s.V1ResourceRequirements(
            limits=limits, requests=cluster.resources.get("requests")
        ),
        node_selector=cluster.node_selector,
        service_account_name=cluster.service_account,
        automount_service_account_token=False,
        # A template takes tolerations in Kubernetes' own spelling, as users know them.
        pod_template_dict={
            "spec": {"containers": [{"name": "base"}], "tolerations": cluster.tolerations}
        },
        env_from=[
            k8s.V1EnvFromSource(secret_ref=k8s.V1SecretEnvSource(name=name))
            for name in cluster.secrets
        ],
        container_security_context={
            "runAsNonRoot": True,
            "allowPrivilegeEscalation": False,
            "capabilities": {"drop": ["ALL"]},
            "seccompProfile": {"type": "RuntimeDefault"},
        },
        # Time for the autoscaler to add a GPU node, and for that to pull a CUDA image.
        startup_timeout_seconds=1800,
        startup_check_interval_seconds=2,
        log_events_on_failure=True,
        do_xcom_push=False,
    )
