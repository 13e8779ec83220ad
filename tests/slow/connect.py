"""Debezium on Kafka Connect, and Apicurio Registry, on loopback from the jars on Maven Central."""

import os
import shutil
import signal
import tarfile
from contextlib import contextmanager, suppress

import httpx

from er_core.local import kafka, programs
from er_core.local.daemon import Daemon
from er_core.local.state import LOOPBACK, free_port

DEBEZIUM, APICURIO, APICURIO_CONVERTER = "3.7.1.Final", "2.3.1.Final", "2.6.13.Final"
_CONNECT = (
    f"org.apache.kafka:connect-runtime:{kafka.VERSION}",
    f"io.debezium:debezium-connector-postgres:{DEBEZIUM}",
    "org.slf4j:slf4j-simple:1.7.36",
    f"io.apicurio:apicurio-registry-utils-converter:{APICURIO_CONVERTER}",
)


class Connect:
    """A worker's REST API."""

    def __init__(self, api, daemon):
        self._api, self._daemon = api, daemon

    def add(self, name, config):
        self._api.put(f"/connectors/{name}/config", json=config).raise_for_status()

    def remove(self, name):
        self._api.delete(f"/connectors/{name}").raise_for_status()

    def wait_until(self, name, condition):
        """Fails with the connector's own trace if it does."""

        def ready():
            status = self._api.get(f"/connectors/{name}/status").json()
            for part in (status.get("connector", {}), *status.get("tasks", ())):
                assert part.get("state") != "FAILED", part["trace"]
            return condition()

        self._daemon.wait_until(ready, every_seconds=0.2)


@contextmanager
def connect_worker(folder, bootstrap):
    jars = programs.cached(f"debezium-{DEBEZIUM}", lambda to: kafka.fetch_jars(to, _CONNECT))
    url = f"http://{LOOPBACK}:{free_port()}"
    properties = {
        "bootstrap.servers": bootstrap,
        "listeners": url,
        "rest.advertised.host.name": LOOPBACK,
        "offset.storage.file.filename": "offsets",
        "plugin.discovery": "service_load",
        "key.converter": "org.apache.kafka.connect.json.JsonConverter",
        "value.converter": "org.apache.kafka.connect.json.JsonConverter",
    }
    (folder / "worker.properties").write_text("".join(f"{k}={v}\n" for k, v in properties.items()))
    main = "org.apache.kafka.connect.cli.ConnectStandalone"
    command = [*kafka.java(), "-cp", f"{jars}/jars/*", main, "worker.properties"]
    with (
        _serving(folder, "connect", command, f"{url}/connectors") as daemon,
        httpx.Client(base_url=url, timeout=120, trust_env=False) as api,
    ):
        yield Connect(api, daemon)


@contextmanager
def apicurio_registry(folder):
    """Gives the URL under which its APIs are."""
    unpacked = programs.cached(f"apicurio-{APICURIO}", _fetch_apicurio)
    port = free_port()
    command = [
        *kafka.java(),
        *(f"-Dquarkus.http.host={LOOPBACK}", f"-Dquarkus.http.port={port}"),
        "-Dquarkus.oidc.tenant-enabled=false",
        *("-jar", unpacked / f"apicurio-registry-app-{APICURIO}-runner.jar"),
    ]
    url = f"http://{LOOPBACK}:{port}/apis"
    with _serving(folder, "apicurio", command, f"{url}/ccompat/v6/subjects"):
        yield url


def _fetch_apicurio(folder):
    archive = f"io.apicurio:apicurio-registry-app:{APICURIO}:tar.gz:all"
    kafka.run_maven(folder, "copy", f"-Dartifact={archive}", "-DoutputDirectory=download")
    with tarfile.open(next((folder / "download").iterdir())) as packed:
        packed.extractall(folder, filter="data")
    shutil.rmtree(folder / "download")


@contextmanager
def _serving(folder, name, command, url):
    def answers():
        with suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False).is_success
        return False

    daemon = Daemon(folder, name)
    try:
        daemon.start(command, env=os.environ, cwd=folder)
        daemon.wait_until(answers, every_seconds=0.5)
        yield daemon
    finally:
        daemon.stop(signal.SIGKILL)
