"""A real Kubernetes control plane and a real S3 server, from conda-forge, on loopback."""

import json
import signal
import ssl
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import s3fs
import yaml

from er_core.local.daemon import Daemon
from er_core.local.programs import from_conda_forge
from er_core.local.state import free_port, new_password
from tests.system.deployment import self_signed

MANIFESTS = Path(__file__).parents[2] / "docker" / "kubernetes" / "training.yaml"
TOLERATION = {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}
POD_SETTINGS = {
    "ER_ARTIFACT_URL": "s3://artifacts/er",
    "ER_KUBERNETES_CONN_ID": "cluster",
    "ER_TRAIN_IMAGE": "er-train:test",
    "ER_TRAIN_NAMESPACE": "er-training",
    "ER_TRAIN_SERVICE_ACCOUNT": "er-train",
    "ER_TRAIN_NODE_SELECTOR": json.dumps({"pool": "gpu"}),
    "ER_TRAIN_TOLERATIONS": json.dumps([TOLERATION]),
    "ER_TRAIN_RESOURCES": json.dumps({"requests": {"cpu": "1"}, "limits": {"memory": "4Gi"}}),
    "ER_TRAIN_SECRETS": "storage",
}


def answers(client, url):
    with suppress(httpx.TransportError):
        return client.get(url).is_success
    return False


@contextmanager
def running(folder, command, **variables):
    daemon = Daemon(folder, Path(command[0]).name)
    try:
        daemon.start(command, env={"HOME": str(folder), **variables}, cwd=folder)
        yield daemon
    finally:
        daemon.stop(signal.SIGKILL)


@contextmanager
def object_storage(folder):
    """Yields the variables with which a client finds the server, and looks nowhere else."""
    address, secret = f"127.0.0.1:{free_port()}", new_password()
    minio = from_conda_forge("minio-server") / "bin" / "minio"
    quiet = {"MINIO_BROWSER": "off", "MINIO_UPDATE": "off", "MINIO_CALLHOME_ENABLE": "off"}
    account = {"MINIO_ROOT_USER": "er-test", "MINIO_ROOT_PASSWORD": secret}
    command = [minio, "server", "--quiet", f"--address={address}", folder / "buckets"]
    with (
        running(folder, command, **quiet, **account) as server,
        httpx.Client(trust_env=False) as http,
    ):
        server.wait_until(lambda: answers(http, f"http://{address}/minio/health/cluster"))
        yield {
            "AWS_ENDPOINT_URL": f"http://{address}",
            "AWS_ACCESS_KEY_ID": "er-test",
            "AWS_SECRET_ACCESS_KEY": secret,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }


def storage_client(variables):
    return s3fs.S3FileSystem(
        endpoint_url=variables["AWS_ENDPOINT_URL"],
        key=variables["AWS_ACCESS_KEY_ID"],
        secret=variables["AWS_SECRET_ACCESS_KEY"],
        client_kwargs={"region_name": variables["AWS_DEFAULT_REGION"]},
        use_listings_cache=False,
    )


class ControlPlane:
    """An administrator's access to the API server."""

    def __init__(self, folder):
        self.certificate, self.key = self_signed(folder)
        self.port, self.token = free_port(), new_password()
        self.url = f"https://127.0.0.1:{self.port}"
        self.http = httpx.Client(
            base_url=self.url,
            verify=ssl.create_default_context(cafile=self.certificate),
            headers={"Authorization": f"Bearer {self.token}"},
            trust_env=False,
            timeout=60,
        )

    def create(self, manifest):
        version, namespace = manifest["apiVersion"], manifest["metadata"].get("namespace")
        path = "/api/v1" if version == "v1" else f"/apis/{version}"
        path += f"/namespaces/{namespace}" if namespace else ""
        path += f"/{manifest['kind'].lower()}s?fieldValidation=Strict"
        response = self.http.post(path, json=manifest)
        assert response.is_success, response.text

    def add_secret(self, name, variables):
        metadata = {"name": name, "namespace": "er-training"}
        self.create(
            {"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": variables}
        )

    def kubeconfig(self, token):
        cluster = {"server": self.url, "certificate-authority": str(self.certificate)}
        return {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "current-context": "test",
        }

    def install(self):
        """Apply the project's manifests, and return the kubeconfig of Airflow's worker."""
        for manifest in yaml.safe_load_all(MANIFESTS.read_text()):
            self.create(manifest)
        self.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "airflow"}})
        worker = {"name": "airflow-worker", "namespace": "airflow"}
        self.create({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": worker})
        path = "/api/v1/namespaces/airflow/serviceaccounts/airflow-worker/token"
        issued = self.http.post(path, json={"spec": {}}).raise_for_status().json()
        return self.kubeconfig(issued["status"]["token"])


@contextmanager
def control_plane(folder):
    """etcd, the API server with RBAC and pod security, and the scheduler."""
    kubernetes = from_conda_forge("kubernetes-server", "1.34.*") / "bin"
    plane = ControlPlane(folder)
    (folder / "tokens.csv").write_text(f"{plane.token},admin,1,system:masters\n")
    (folder / "kubeconfig").write_text(json.dumps(plane.kubeconfig(plane.token)))
    clients, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    etcd = [
        from_conda_forge("etcd", "3.*") / "bin" / "etcd",
        *(f"--listen-client-urls={clients}", f"--advertise-client-urls={clients}"),
        *(f"--listen-peer-urls={peers}", f"--initial-advertise-peer-urls={peers}"),
        f"--initial-cluster=default={peers}",
    ]
    server = [
        kubernetes / "kube-apiserver",
        *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1"),
        *(f"--secure-port={plane.port}", f"--etcd-servers={clients}"),
        *(f"--tls-cert-file={plane.certificate}", f"--tls-private-key-file={plane.key}"),
        *("--token-auth-file=tokens.csv", "--authorization-mode=RBAC"),
        f"--service-account-issuer={plane.url}",
        f"--service-account-key-file={plane.certificate}",
        f"--service-account-signing-key-file={plane.key}",
        *("--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/24"),
        "--kubelet-preferred-address-types=InternalIP",
        # No controller runs that would lift a new node's not-ready taint.
        "--disable-admission-plugins=TaintNodesByCondition",
    ]
    scheduler = [
        kubernetes / "kube-scheduler",
        *("--kubeconfig=kubeconfig", "--secure-port=0", "--leader-elect=false"),
    ]
    with plane.http, running(folder, etcd), running(folder, server) as daemon:
        daemon.wait_until(lambda: answers(plane.http, "/readyz"))
        with running(folder, scheduler):
            yield plane
