"""The example configuration and alerts, under Prometheus's own programs."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest

from er_core.local.state import free_port
from er_core.store import connect, health, jobs
from tests.debian import unpacked
from tests.system.deployment import eventually

ROOT = Path(__file__).parents[2]
TOKEN = "a-token-for-these-tests"


@pytest.fixture(scope="module")
def programs():
    return unpacked("prometheus") / "usr/bin"  # conda-forge's build has no promtool.


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(ROOT / "monitoring", tmp_path, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("alert_cases.yml"), tmp_path)
    (tmp_path / "token").write_text(TOKEN)
    return tmp_path


@pytest.mark.parametrize("command", ["check config prometheus.yml", "test rules alert_cases.yml"])
def test_promtool_accepts_the_examples(programs, folder, command):
    subprocess.run([programs / "promtool", *command.split()], cwd=folder, check=True)


def test_prometheus_scrapes_er_metrics_and_sees_a_failing_stream(programs, folder, database_url):
    engine = connect(database_url)
    with engine.begin() as connection:
        jobs.ensure_job(connection, "shop")
        health.note_failure(connection, "shop", None, "cannot reach the Kafka broker")
    engine.dispose()
    variables = {"ER_DATABASE_URL": database_url, "ER_LOOKUP_TOKEN": TOKEN, "ER_HOME": str(folder)}
    er, environment = [sys.executable, "-m", "er_core", "metrics"], os.environ | variables
    printed = subprocess.check_output(er, env=environment)
    subprocess.run([programs / "promtool", "check", "metrics"], input=printed, check=True)

    port, address = free_port(), f"127.0.0.1:{free_port()}"
    config = folder / "prometheus.yml"
    quick = "global: {scrape_interval: 1s, evaluation_interval: 1s}\n"
    config.write_text(quick + config.read_text().replace(":9464", f":{port}"))

    own_files = [f"--config.file={config}", f"--storage.tsdb.path={folder}/data"]

    def alerts():
        with suppress(httpx.HTTPError):
            answer = httpx.get(f"http://{address}/api/v1/alerts", trust_env=False)
            found = answer.raise_for_status().json()["data"]["alerts"]
            return [(alert["labels"]["alertname"], alert["labels"].get("job")) for alert in found]

    with ExitStack() as running:
        for command in (
            [*er, f"--port={port}"],
            [programs / "prometheus", f"--web.listen-address={address}", *own_files],
        ):
            process = subprocess.Popen(command, env=environment | {"PYTHONPATH": ROOT}, cwd=folder)
            running.enter_context(process)
            running.callback(process.terminate)
        eventually(lambda: alerts() == [("ErStreamSick", "shop")])
