"""Whether Airflow may run training pods, as the cluster's API server answers."""

from collections.abc import Iterator
from pathlib import Path

from airflow.providers.cncf.kubernetes.hooks.kubernetes import KubernetesHook
from kubernetes import client

from er_core.errors import UserError
from er_core.settings import Cluster
from er_core.workflows.tools.check import Finding

_NEEDED = {
    "pods": ("create", "get", "list", "watch", "patch", "delete"),
    "pods/log": ("get",),
    "events": ("list", "watch"),
}
_OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


def cluster_findings(cluster: Cluster) -> Iterator[Finding]:
    """Asking stores nothing in the cluster."""
    hook = KubernetesHook(cluster.connection)
    try:
        api = client.AuthorizationV1Api(hook.get_conn())
    except Exception as error:  # Its text may quote the kubeconfig.
        raise UserError(
            f"Airflow's connection {cluster.connection!r} is missing or can't be used "
            f"({type(error).__name__})"
        ) from None
    namespace = cluster.namespace or hook.get_namespace() or _default_namespace()

    def may(verb: str, what: str) -> bool:
        resource, _, part = what.partition("/")
        about = client.V1ResourceAttributes(
            namespace=namespace, verb=verb, resource=resource, subresource=part
        )
        question = client.V1SelfSubjectAccessReviewSpec(resource_attributes=about)
        try:
            review = api.create_self_subject_access_review(
                client.V1SelfSubjectAccessReview(spec=question)
            )
        except client.ApiException as error:
            raise UserError(f"the API server answered {error.status} {error.reason}") from None
        return bool(review.status and review.status.allowed)

    needed = [(verb, what) for what, verbs in _NEEDED.items() for verb in verbs]
    if lacking := [f"{verb} {what}" for verb, what in needed if not may(verb, what)]:
        raise UserError(
            f"in the namespace {namespace}, Airflow may not {', '.join(lacking)}; bind the role "
            "of docker/kubernetes/training.yaml to it"
        )
    yield Finding("ok", "Kubernetes", f"Airflow may run pods in the namespace {namespace}")


def _default_namespace() -> str:
    """As the pod operator chooses it."""
    return _OWN_NAMESPACE.read_text().strip() if _OWN_NAMESPACE.exists() else "default"
