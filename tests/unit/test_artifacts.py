"""Files behind an artifact URL, in a folder and in a store that is not one."""

import errno
import uuid
from pathlib import Path

import pytest

from er_core.errors import UserError
from er_core.workflows import artifacts
from er_core.workflows.debias import pruning


@pytest.fixture(params=["folder", "memory"])
def root(request, tmp_path):
    return str(tmp_path / "a b[1]") if request.param == "folder" else f"memory://{uuid.uuid4().hex}"


def test_a_folder_survives_the_round_trip(root, tmp_path):
    (tmp_path / "model" / "part").mkdir(parents=True)
    (tmp_path / "model" / "part" / "weights").write_bytes(b"\0\1")
    artifacts.copy_folder(tmp_path / "model", f"{root}/model")
    with artifacts.local_folder(f"{root}/model") as folder:
        assert (folder / "part" / "weights").read_bytes() == b"\0\1"


def test_what_is_missing_is_named(root):
    with pytest.raises(UserError, match="gone does not exist"):
        artifacts.read_json(f"{root}/gone")
    with (
        pytest.raises(UserError, match="gone does not exist"),
        artifacts.local_folder(f"{root}/gone"),
    ):
        pass


def test_an_unknown_protocol_is_the_user_s_mistake():
    with pytest.raises(UserError, match="artifact URL"):
        artifacts.exists("nonsense://bucket/file")


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    url = str(tmp_path / "file.json")
    artifacts.write_json(url, "old")

    def fill_the_disk(path, content):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(UserError, match=f"^cannot write {url}: No space left; free some space"):
        artifacts.write_json(url, "new")
    assert artifacts.read_json(url) == "old"
    assert [path.name for path in tmp_path.iterdir()] == ["file.json"]


def test_pruning_spares_recent_runs_and_registered_models(root):
    for n in range(4):
        artifacts.write_json(f"{root}/job/runs/r{n}/snapshot.json", {"used_at": n})
        artifacts.write_json(f"{root}/job/runs/r{n}/report.json", {"model_digest": f"m{n}"})
        artifacts.write_json(f"{root}/job/models/m{n}/model.json", {})
    artifacts.write_json(f"{root}/other/models/m1/model.json", {})
    pruning.prune(root, "job", keep_runs=1, keep_models=[f"{root}/job/models/m0"])
    assert artifacts.files_in(root) == [
        "job/models/m0/model.json",
        "job/models/m3/model.json",
        "job/runs/r3/report.json",
        "job/runs/r3/snapshot.json",
        "other/models/m1/model.json",
    ]
