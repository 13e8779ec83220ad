"""Apache Kafka on loopback: one KRaft node, run from the jars on Maven Central."""

from __future__ import annotations

import base64
import json
import logging
import os
import shutil
import signal
import uuid
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from confluent_kafka import KafkaException
from confluent_kafka.admin import AdminClient

from er_core.limits import MAX_MESSAGE_BYTES
from er_core.local import programs
from er_core.local.daemon import run
from er_core.local.service import Service
from er_core.local.state import LOOPBACK, free_port, new_password, recall, remember
from er_core.output import write_private

log = logging.getLogger(__name__)

VERSION = "4.3.2"
USER = "er"

_ARTIFACTS = (f"org.apache.kafka:kafka_2.13:{VERSION}", "org.slf4j:slf4j-simple:1.7.36")
_POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>er-core</groupId><artifactId>jars</artifactId><version>1</version>
  <dependencies>{}</dependencies>
</project>
"""
_DEPENDENCY = (
    "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
)

# A small heap and the quick compiler: this broker shares a laptop with everything else.
_JVM = (
    "-Xmx768m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Djava.net.preferIPv4Stack=true",
    "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
    "-Dorg.slf4j.simpleLogger.showDateTime=true",
    "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss",
)

_ONE_NODE = {
    "process.roles": "broker,controller",
    "node.id": "1",
    "controller.listener.names": "CONTROLLER",
    "inter.broker.listener.name": "PLAINTEXT",
    "num.partitions": "4",
    "offsets.topic.num.partitions": "1",
    "offsets.topic.replication.factor": "1",
    "transaction.state.log.num.partitions": "1",
    "transaction.state.log.replication.factor": "1",
    "transaction.state.log.min.isr": "1",
    "group.initial.rebalance.delay.ms": "0",
    # After a crash the broker can't rejoin until its old session has lapsed.
    "broker.heartbeat.interval.ms": "1000",
    "broker.session.timeout.ms": "6000",
    # Messages wait for their readers however long that takes: `topic_retention` deletes the rest.
    "log.retention.ms": "-1",
    # How long a consumer group that has gone quiet still counts as a reader.
    "offsets.retention.minutes": str(90 * 24 * 60),
    "log.cleaner.dedupe.buffer.size": str(16 << 20),
    "message.max.bytes": str(4 * MAX_MESSAGE_BYTES),
}


class Kafka:
    """The broker whose state is in `folder`. Its ports, password and messages outlast restarts.

    Every listener demands a generated password, unless `authenticate` is false. `properties`
    override the broker's. With `sasl_ssl` it has a second listener of that name, whose keys
    `properties` must give.
    """

    def __init__(
        self,
        folder: Path,
        *,
        authenticate: bool = True,
        properties: Mapping[str, str] | None = None,
        sasl_ssl: bool = False,
    ) -> None:
        self.folder = folder
        self.daemon = Service(folder, "kafka")
        self.client_file = folder / "client.json"
        self._authenticate = authenticate
        self._properties = dict(properties or {})
        protocol = "SASL_PLAINTEXT" if authenticate else "PLAINTEXT"
        # Each listener's protocol. Ports are remembered by listener name, so the names are fixed.
        self._listeners = {"CONTROLLER": protocol, "PLAINTEXT": protocol}
        if sasl_ssl:
            self._listeners["SASL_SSL"] = "SASL_SSL"
        self._state = folder / "ports.json"
        self._server_file = folder / "server.properties"

    @property
    def client_config(self) -> dict[str, str]:
        """The librdkafka settings that reach this broker, password included."""
        return recall(self.client_file)

    @property
    def bootstrap(self) -> str:
        """The `host:port` that clients connect to."""
        return self.address("PLAINTEXT")

    def address(self, listener: str) -> str:
        """The `host:port` of a listener."""
        return f"{LOOPBACK}:{recall(self._state)[listener]}"

    def start(self) -> None:
        """Start the broker, or restart one that has other settings, and wait until it serves."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        password = self.client_config.get("sasl.password") or new_password()
        if self.daemon.running() and not self._configured_with(password):
            log.info("Restarting Kafka, whose settings have changed")
            self.stop()
        if not self.daemon.running():
            self.stop()  # Or its keeper might take the ports meanwhile.
            self._prepare(password)
        command = [*java_command(), "kafka.Kafka", self._server_file.name]
        self.daemon.keep_running(command, env=os.environ, cwd=self.folder)
        write_private(self.client_file, json.dumps(self._client_settings(password), indent=2))
        admin = AdminClient({**self.client_config, "log_level": 0, "reconnect.backoff.max.ms": 200})
        self.daemon.wait_until(lambda: _serves(admin))

    def stop(self, *, crash: bool = False) -> None:
        """Stop the broker; with `crash`, by SIGKILL."""
        self.daemon.stop(signal.SIGKILL if crash else signal.SIGTERM)

    def restart(self, *, crash: bool = False) -> None:
        """Stop the broker and start it again."""
        self.stop(crash=crash)
        self.start()

    def _prepare(self, password: str) -> None:
        ports = recall(self._state)
        remember(self._state, {name: free_port(ports.get(name)) for name in self._listeners})
        # Written only while the broker is down, so that it tells what a running broker has read.
        write_private(self._server_file, self._server_settings(password))
        configuration = self._server_file.name
        if not (self.folder / "data" / "meta.properties").exists():
            cluster = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
            arguments = ["format", f"--cluster-id={cluster}", f"--config={configuration}"]
            command = [*java_command(), "kafka.tools.StorageTool", *arguments]
            run("Formatting Kafka's storage", command, cwd=self.folder)

    def _configured_with(self, password: str) -> bool:
        file = self._server_file
        return file.exists() and file.read_text() == self._server_settings(password)

    def _server_settings(self, password: str) -> str:
        properties = {
            **_ONE_NODE,
            "listeners": ",".join(f"{name}://{self.address(name)}" for name in self._listeners),
            "listener.security.protocol.map": ",".join(map(":".join, self._listeners.items())),
            "controller.quorum.voters": f"1@{self.address('CONTROLLER')}",
            # Relative, because Java reads this file as Latin-1 and a home's name may not be.
            "log.dirs": "data",
            **(_sasl_properties(self._listeners, password) if self._authenticate else {}),
            **self._properties,
        }
        return "".join(f"{key}={value}\n" for key, value in properties.items())

    def _client_settings(self, password: str) -> dict[str, str]:
        login = {
            "security.protocol": "SASL_PLAINTEXT",
            "sasl.mechanism": "PLAIN",
            "sasl.username": USER,
            "sasl.password": password,
        }
        return {"bootstrap.servers": self.bootstrap, **(login if self._authenticate else {})}


def _sasl_properties(listeners: Iterable[str], password: str) -> dict[str, str]:
    """The broker's properties that make each of `listeners` demand the password."""
    # `user_NAME` is who may connect. `username` and `password` are how the node connects to itself.
    login = (
        "org.apache.kafka.common.security.plain.PlainLoginModule required "
        f'username="{USER}" password="{password}" user_{USER}="{password}";'
    )
    # PLAIN needs only this file. SCRAM's users would have to be added to an existing broker's data.
    return {
        "sasl.enabled.mechanisms": "PLAIN",
        "sasl.mechanism.controller.protocol": "PLAIN",
        "sasl.mechanism.inter.broker.protocol": "PLAIN",
        **{f"listener.name.{name.lower()}.plain.sasl.jaas.config": login for name in listeners},
    }


def _serves(admin: AdminClient) -> bool:
    try:
        return bool(admin.list_topics(timeout=1).brokers)
    except KafkaException:
        return False


def java_command() -> list[str]:
    """The start of a command that runs one of Kafka's classes."""
    return [*java(), "-cp", f"{_jars()}/*"]


def java() -> list[str]:
    """The start of a command that runs Java in little memory."""
    return [str(_java()), *_JVM]


@cache
def _java() -> Path:
    return programs.on_path("java", range(17, 100)) or (
        programs.from_conda_forge("openjdk", "21.*").joinpath("bin", "java").resolve()
    )


def _jars() -> Path:
    return programs.cached(f"kafka-{VERSION}", lambda to: fetch_jars(to, _ARTIFACTS)) / "jars"


def fetch_jars(folder: Path, artifacts: Iterable[str]) -> None:
    """Fill `folder/jars` with each `group:artifact:version`, and all that it needs to run."""
    dependencies = (_DEPENDENCY.format(*artifact.split(":")) for artifact in artifacts)
    (folder / "pom.xml").write_text(_POM.format("".join(dependencies)))
    run_maven(folder, "copy-dependencies", "-DoutputDirectory=jars", "-DincludeScope=runtime")


def run_maven(folder: Path, goal: str, *options: str) -> None:
    """Run a goal of Maven's dependency plugin in `folder`, and keep only its output."""
    maven = programs.on_path("mvn", range(3, 100)) or (
        programs.from_conda_forge("maven", "3.*") / "bin" / "mvn"
    )
    log.info("Fetching %s with Maven into %s", folder.name, folder)
    run(
        f"Fetching {folder.name} with Maven",
        [
            *(maven, "--batch-mode", "--quiet", "--strict-checksums"),
            f"org.apache.maven.plugins:maven-dependency-plugin:3.8.1:{goal}",
            *options,
            # Java ignores $HOME, and a service account's own home may not exist.
            f"-Dmaven.repo.local={folder / 'repository'}",
        ],
        cwd=folder,
        env={**os.environ, "JAVA_HOME": str(_java().parent.parent)},
    )
    shutil.rmtree(folder / "repository")
