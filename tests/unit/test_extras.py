"""A missing extra is named. tests/slow/test_installs.py does this on real installations."""

import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import get_args

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from typer.testing import CliRunner

from er_core import extras
from er_core.cli.app import app
from er_core.errors import UserError

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


def test_each_extra_is_known_by_the_packages_that_it_installs():
    declared, owners = PROJECT["optional-dependencies"], packages_distributions()
    assert set(get_args(extras.Extra)) == declared.keys() - {"benchmarks", "dev"}
    for extra, modules in extras._MODULES.items():
        packages = {canonicalize_name(Requirement(line).name) for line in declared[extra]}
        sought = {canonicalize_name(owner) for module in modules for owner in owners[module]}
        # These two only depend on others.
        assert packages - {"apache-airflow", "er-core"} <= sought
        assert extras.installed(extra)


@pytest.mark.parametrize(
    ("command", "absent", "message"),
    [
        ("up", "airflow psutil", r"the extras `airflow` and `local`: .*'er-core\[airflow,local\]'"),
        ("up", "airflow", r"--no-airflow needs the extra `airflow`: .*'er-core\[airflow\]'"),
        ("up --no-airflow", "airflow rattler", "`er up` needs the extra `local`"),
        ("down", "psutil", "`er down` needs the extra `local`"),
        ("demo", "airflow", "`er demo` needs the extra `airflow`"),
    ],
)
def test_a_command_names_all_that_it_lacks_and_starts_nothing(
    command, absent, message, tmp_path, monkeypatch
):
    monkeypatch.setenv("ER_HOME", str(tmp_path / "home"))
    for module in absent.split():
        monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(UserError, match=message):
        CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert not (tmp_path / "home").exists()


def test_airflow_without_one_of_our_providers_lacks_the_extra(monkeypatch):
    monkeypatch.setitem(extras._AIRFLOW_PROVIDERS, "airflow", ("postgres", "absent"))
    assert not extras.installed("airflow")
