"""The first three commands import no library that they have no use for."""

import subprocess
import sys

import pandas as pd

from tests.made_up import people, retyped

UNUSED = {"torch", "sklearn", "lightgbm", "matplotlib", "sqlalchemy", "psycopg2", "networkx"}
UNUSED |= {"scipy.stats", "scipy.optimize", "faker", "croniter", "openpyxl", "airflow", "fastapi"}
UNUSED |= {"confluent_kafka", "phonenumbers"}


def imported_by(folder, command):
    arguments = [sys.executable, "-X", "importtime", "-m", "er_core", *command.split()]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_init_train_and_resolve_import_only_what_a_job_without_labels_needs(tmp_path):
    rows = pd.DataFrame(people(60) + retyped(people(20)))
    rows[["first_name", "last_name", "born", "address"]].to_csv(tmp_path / "t.csv", index=False)
    for command, unused_too in (
        ("init t.csv", {"fsspec", "jinja2", "rich"}),
        ("train job.yaml --out model", set()),
        ("resolve job.yaml --model model --out entities.csv", {"jinja2", "rich"}),
    ):
        modules = imported_by(tmp_path, command)
        assert "pandas" in modules
        assert not modules & (UNUSED | unused_too), command
