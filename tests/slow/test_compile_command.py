"""`er compile`, on an empty cache."""

import os
import subprocess
import sys
from pathlib import Path

import er_core

SOURCE = Path(er_core.__file__).parent


def test_it_compiles_every_loop_and_a_second_process_none(tmp_path):
    def cached():
        command = [sys.executable, "-m", "er_core", "compile"]
        subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, check=True)
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.nb[ic]")}

    first = cached()
    loops = sum(path.read_text().count("\n@compiled\n") for path in SOURCE.rglob("*.py"))
    assert sum(path.suffix == ".nbi" for path in first) == loops
    assert cached() == first
