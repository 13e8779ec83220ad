import subprocess
import sys
from pathlib import Path

from er_core.scratch import scratch_folder

HOLDS_A_FOLDER = """
from er_core.scratch import scratch_folder

with scratch_folder() as folder:
    open(f"{folder}/records", "w").close()
    print(folder, flush=True)
    input()
"""


def test_a_killed_processs_folder_goes_and_a_living_ones_stays(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDS_A_FOLDER], text=True, **pipes) as other:
        theirs = Path(other.stdout.readline().strip())
        with scratch_folder() as outer, scratch_folder() as inner:
            assert set(tmp_path.iterdir()) == {theirs, Path(outer), Path(inner)}
        other.kill()
    assert (theirs / "records").exists()
    with scratch_folder() as own:
        assert list(tmp_path.iterdir()) == [Path(own)]
    assert not list(tmp_path.iterdir())
