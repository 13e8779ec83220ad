"""docker/, as far as it can be checked without a Docker engine."""

import json
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml
from typer.main import get_command

from er_core import settings
from er_core.cli.app import app
from er_core.job import SMALL_BACKBONE
from er_core.local import kafka
from er_core.local.daemon import Daemon, run
from er_core.local.programs import from_conda_forge
from er_core.local.state import free_port, new_password
from er_core.server import tokens
from er_core.streaming import Broker
from tests.kafka_login import assert_demands, listening_ports

DOCKER = Path(__file__).parents[2] / "docker"
SECRETS = {
    name: new_password()
    for name in (
        "POSTGRES_PASSWORD",
        "KAFKA_PASSWORD",
        "AIRFLOW_SECRET",
        "AIRFLOW_FERNET_KEY",
        "LOOKUP_TOKEN",
    )
}


def compose_config(variables):
    program = from_conda_forge("docker-compose") / "bin" / "docker-compose"
    options = ["--file", DOCKER / "compose.yaml", "--env-file", "/dev/null"]
    return subprocess.run(
        [program, *options, "config", "--format=json"],
        env={"JOBS": "/jobs", **variables},
        capture_output=True,
        text=True,
        check=False,
    )


def test_compose_publishes_on_loopback_and_pins_its_images():
    services = json.loads(compose_config(SECRETS).stdout)["services"]
    ports = [port for service in services.values() for port in service.get("ports", ())]
    assert [port["host_ip"] for port in ports] == ["127.0.0.1"] * 4
    assert services["scheduler"]["image"] == f"er-airflow:{version('er-core')}"
    assert services["kafka"]["image"] == f"apache/kafka:{kafka.VERSION}"


@pytest.mark.parametrize("missing", SECRETS)
def test_compose_has_no_default_secret(missing):
    result = compose_config({name: value for name, value in SECRETS.items() if name != missing})
    assert result.returncode != 0
    assert missing in result.stderr


def test_composes_broker_settings_demand_the_password_that_its_clients_have(tmp_path):
    # Every address in the containers becomes a free port on loopback.
    ports = {port: free_port() for port in ("9092", "19092", "9093")}
    text = re.sub(
        r"(?:kafka|127\.0\.0\.1|(?<=//)):(1?909[23])",
        lambda found: f"127.0.0.1:{ports[found[1]]}",
        compose_config(SECRETS).stdout,
    )
    services = json.loads(text)["services"]
    variables = services["scheduler"]["environment"]
    client = json.loads(variables["ER_KAFKA_CONFIG"])
    assert json.loads(variables["AIRFLOW_CONN_ER_KAFKA"])["extra"] == client

    # The class with which Kafka's image turns variables into properties and formats its storage.
    setup = ["kafka.docker.KafkaDockerWrapper", "setup", "-D", "none", "-M", "none", "-F", "."]
    environment = services["kafka"]["environment"]
    environment |= {"KAFKA_LOG_DIRS": "data", "CLUSTER_ID": "A" * 21 + "Q"}
    run("Setting up", [*kafka.java_command(), *setup], env=environment, cwd=tmp_path)
    daemon = Daemon(tmp_path, "kafka")
    try:
        command = [*kafka.java_command(), "kafka.Kafka", "server.properties"]
        daemon.start(command, env={}, cwd=tmp_path)
        daemon.wait_until(lambda: listening_ports(daemon) == sorted(ports.values()))
        with Broker(client, timeout_seconds=120) as broker:
            broker.create("pairs")
            assert broker.bounds("pairs", [0]) == {0: (0, 0)}
        assert_demands(SECRETS["KAFKA_PASSWORD"], ports.values())
    finally:
        daemon.stop(signal.SIGKILL)


def test_the_lookup_servers_arguments_are_the_commands_and_it_gets_only_its_own_secrets():
    composed = json.loads(compose_config(SECRETS).stdout)["services"]["lookup"]
    assert composed["environment"].keys() == {"ER_DATABASE_URL", tokens.VARIABLE}
    assert [volume["read_only"] for volume in composed["volumes"]] == [True, True]
    deployment, _ = yaml.safe_load_all((DOCKER / "kubernetes" / "lookup.yaml").read_text())
    (container,) = deployment["spec"]["template"]["spec"]["containers"]
    assert tokens.VARIABLE in {variable["name"] for variable in container["env"]}
    for (name, *arguments), port in (
        (composed["command"], composed["ports"][0]["target"]),
        (container["args"], container["ports"][0]["containerPort"]),
    ):
        given = get_command(app).commands[name].make_context(name, arguments).params
        assert (name, given["port"]) == ("serve", port)


@pytest.mark.parametrize("image", ["airflow", "train"])
def test_dockerfiles_pass_the_linter(image):
    linter = Path(sys.executable).parent / "hadolint"
    result = subprocess.run(
        [linter, DOCKER / f"{image}.Dockerfile"], capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stdout) == (0, "")


def test_the_charts_settings_are_valid_and_fit_the_manifests(monkeypatch):
    values = yaml.safe_load((DOCKER / "kubernetes" / "values.yaml").read_text())
    for variable in values["env"]:
        monkeypatch.setenv(variable["name"], variable["value"])
    cluster = settings.cluster()
    manifests = yaml.safe_load_all((DOCKER / "kubernetes" / "training.yaml").read_text())
    (account,) = [m["metadata"] for m in manifests if m["kind"] == "ServiceAccount"]
    assert account == {"name": cluster.service_account, "namespace": cluster.namespace}
    assert cluster.gpus == 1


def test_the_charts_workers_ask_for_the_memory_of_as_many_drains_as_they_run():
    values = yaml.safe_load((DOCKER / "kubernetes" / "values.yaml").read_text())
    requested = values["workers"]["celery"]["resources"]["requests"]["memory"]
    assert int(requested.removesuffix("Gi")) > 2 * values["config"]["celery"]["worker_concurrency"]


def test_only_the_training_image_has_torch_and_it_has_the_default_backbone():
    airflow, train = ((DOCKER / f"{name}.Dockerfile").read_text() for name in ("airflow", "train"))
    build = json.loads(compose_config(SECRETS).stdout)["services"]["migrate"]["build"]
    assert f"ARG EXTRAS={build['args']['EXTRAS']}\n" in airflow
    assert "neural" not in build["args"]["EXTRAS"]
    assert "[neural," in train
    assert f"ARG BACKBONE={SMALL_BACKBONE}\n" in train
