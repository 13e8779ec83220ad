"""The wheel holds all that an installation outside the checkout needs."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("options", [["--wheel"], []], ids=["direct", "by way of the sdist"])
def test_the_wheel_has_the_dags_the_migrations_and_the_pages(options, tmp_path):
    build = [Path(sys.executable).parent / "uv", "build", "--quiet", *options]
    subprocess.run([*build, "--out-dir", tmp_path, ROOT], check=True)
    (path,) = tmp_path.glob("*.whl")
    places = {
        "dags": "er_core/local/dags",
        "sql/migrations": "er_core/store/migrations",
        "er_core/web/static": "er_core/web/static",
        "er_core/web/templates": "er_core/web/templates",
    }
    with zipfile.ZipFile(path) as wheel:
        for source, target in places.items():
            files = [file for file in (ROOT / source).iterdir() if file.is_file()]
            assert files
            for file in files:
                assert wheel.read(f"{target}/{file.name}") == file.read_bytes()
        (entry_points,) = [name for name in wheel.namelist() if name.endswith("entry_points.txt")]
        assert "[airflow.plugins]" in wheel.read(entry_points).decode()
