"""Installations outside the checkout, from a wheel and from a git URL, with no torch."""

import io
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pandas as pd
import pytest

from er_core.job import load_job
from er_core.local.daemon import Daemon, run
from er_core.local.state import LOOPBACK, free_port, new_password
from er_core.store import connect
from er_core.workflows.debias.promotion import register
from tests.kafka_login import listening_ports
from tests.streams import report
from tests.system.deployment import Deployment

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).parent / "uv"
RELEASE = ROOT / "tests/releases/0.1.0"


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # `python -m` imports from the working directory.


class Installation(Deployment):
    """A virtual environment of its own."""

    def __init__(self, folder):
        super().__init__(folder, python=folder / "venv/bin/python")
        self.environment.pop("PYTHONPATH", None)
        self.environment["PIP_CONSTRAINT"] = str(ROOT / "constraints.txt")
        run("venv", [sys.executable, "-m", "venv", folder / "venv"])

    def install(self, requirement):
        """Install it with the tested versions, and return how many bytes that added."""
        before = self.size()
        command = [UV, "pip", "install", "--python", self.python, "-c", ROOT / "constraints.txt"]
        run("Installing", [*command, requirement], cwd=self.folder)
        return self.size() - before

    def size(self):
        return sum(path.lstat().st_size for path in (self.folder / "venv/lib").rglob("*"))

    def error(self, *arguments, **variables):
        """The one line with which a command fails."""
        process = self.start(*arguments, **variables)
        errors = process.communicate()[1]
        assert (process.returncode, "Traceback" in errors) == (1, False), errors
        return errors.splitlines()[-1]

    def has(self, module):
        found = [self.python, "-P", "-c", f"import {module}"]
        return subprocess.run(found, env=self.environment, capture_output=True).returncode == 0

    def assert_demo_runs(self):
        try:
            shown = self.er("demo")
            assert "The fair top" in shown
            assert self.sql("SELECT count(*) AS n FROM er.top_matches")["n"][0] > 0
            answer = subprocess.check_output(shown.splitlines()[-1], shell=True)
            assert json.loads(answer)["results"][0]["entity_id"]
            with self.stack.airflow.api() as api:
                assert [plugin["name"] for plugin in api.get("plugins")["plugins"]].count("er") == 1
                assert api.get("importErrors")["import_errors"] == []
            self.er("down")
            assert not list(self.stack.home.glob("*/*.pid"))
        finally:
            self.stack.down()
            self.stack.postgres.destroy()
        assert not self.has("torch")


@pytest.fixture(scope="module")
def light(tmp_path_factory):
    """An Airflow, and then the wheel with the extra `airflow`."""
    light = Installation(tmp_path_factory.mktemp("wheel"))
    # By way of the source distribution, as a release is built.
    run("Building", [UV, "build", "--quiet", "--out-dir", light.folder / "dist", ROOT])
    (wheel,) = light.folder.glob("dist/*.whl")
    light.install("apache-airflow")
    light.added_bytes = light.install(f"{wheel}[airflow]")
    return light


def test_the_package_adds_under_a_gigabyte_to_airflow(light):
    print(f"{light.added_bytes / 1e6:.0f} MB added, of {light.size() / 1e6:.0f} MB")
    assert light.added_bytes < 1e9
    assert not any(map(light.has, ("torch", "transformers", "rattler", "kubernetes", "s3fs")))


def test_it_trains_trees_and_names_the_extras_that_it_lacks(light):
    job_file = light.write_job("trees", matcher={"transformer": "auto"})
    light.er("train", job_file, "--out", "model")
    light.er("resolve", job_file, "--model", "model", "--out", "entities.csv")
    assert pd.read_csv("entities.csv")["entity_id"].duplicated().any()

    needs = {
        "matcher.transformer=always": "neural",
        "matcher.kind=ditto": "neural",
        "sensitive={column: given_name, estimate: gender}": "names",
    }
    for setting, extra in needs.items():
        error = light.error("train", job_file, "--out", "other", "--set", setting)
        assert f"the extra `{extra}`: {light.python} -m pip install 'er-core[{extra}]'" in error


def test_it_resolves_drains_and_serves_a_cascade_with_a_transformer(
    light, database_url, kafka_bootstrap, tmp_path
):
    job_file = shutil.copytree(RELEASE / "job", tmp_path / "job") / "job.yaml"
    model, pairs = str(RELEASE / "matchers/cascade"), job_file.with_name("test.csv")
    engine = connect(database_url)
    register(engine, load_job(job_file), model, report(model))
    engine.dispose()
    services = {
        "ER_DATABASE_URL": database_url,
        "ER_KAFKA_BOOTSTRAP": kafka_bootstrap,
        "ER_ARTIFACT_URL": str(tmp_path / "artifacts"),
        "ER_LOOKUP_TOKEN": new_password(),
    }

    def used_the_transformer(*arguments):
        process = light.start(*arguments, **services, PYTHONPROFILEIMPORTTIME="1")
        errors = process.communicate()[1]
        assert process.returncode == 0, errors[-2000:]
        return "onnxruntime" in errors

    light.er("promote", job_file, **services)
    light.er("send", job_file, pairs, **services)
    assert used_the_transformer("drain", job_file, "--idle-seconds", 0)
    stored = pd.read_csv(io.StringIO(light.er("sql", "SELECT score FROM er.scores", **services)))
    assert len(stored) == len(pd.read_csv(pairs))
    assert used_the_transformer("resolve", job_file)

    server, port = Daemon(tmp_path, "serve"), free_port()
    command = [light.python.with_name("er"), "serve", job_file, f"--port={port}"]
    server.start(command, env=light.environment | services, cwd=tmp_path)
    try:
        server.wait_until(lambda: listening_ports(server))
        record = pd.read_csv(job_file.with_name("left.csv"), dtype=str).dropna().iloc[0].drop("id")
        answer = httpx.post(
            f"http://{LOOPBACK}:{port}/jobs/people/match",
            json={"record": record.to_dict()},
            headers={"Authorization": f"Bearer {services['ER_LOOKUP_TOKEN']}"},
            timeout=240,
            trust_env=False,
        )
        assert answer.json()["results"][0]["entity_id"]
        assert any("onnxruntime" in part.path for part in server.leader().memory_maps())
    finally:
        server.stop()
    in_a_bucket = services | {"ER_ARTIFACT_URL": "s3://bucket/er"}
    assert "needs the extra `s3`" in light.error("train", job_file, **in_a_bucket)
    assert light.er("jobs", "delete", "people", "--yes", **services).startswith("Deleted")


def test_the_demo_runs_from_the_wheel_after_the_command_that_its_error_gives(light):
    what, _, command = light.error("demo").removeprefix("error: ").partition(": ")
    assert what == "`er demo` needs the extra `local`"
    run("Adding the extra", shlex.split(command), env=light.environment, cwd=light.folder)
    light.assert_demo_runs()


def test_the_demo_runs_from_a_git_url(tmp_path):
    # A repository of the files as they are now, whether or not they are committed.
    unwanted = shutil.ignore_patterns(".*", "__pycache__")
    clone = shutil.copytree(ROOT, tmp_path / "clone", symlinks=True, ignore=unwanted)
    git = ["git", "-c", "user.name=er", "-c", "user.email=er@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--message=Copy"]):
        run("git", [*git, *arguments], cwd=clone, env={"PATH": os.environ["PATH"]})
    (tmp_path / "user").mkdir()
    installation = Installation(tmp_path / "user")
    installation.install(f"er-core[airflow,local] @ git+{clone.as_uri()}")
    shutil.rmtree(clone)
    installation.assert_demo_runs()
