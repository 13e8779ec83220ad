"""Backbones from a hub on loopback, which counts what it is asked for."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import constants
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching.neural.encoder import Encoder
from er_core.workflows.debias import steps
from tests.backbones import tiny_backbone

NAME, COMMIT = "tests/tiny", "c0" * 20


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        file = self.server.folder / self.path.rpartition("/")[2]
        found = self.path.startswith(f"/{NAME}/resolve/") and file.is_file()
        content = file.read_bytes() if found else b""
        self.send_response(200 if found else 404)
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("Content-Length", str(len(content)))
        if found:
            self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
        else:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.end_headers()
        return content

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def new_machine(tmp_path_factory, monkeypatch):
    """Empties Hugging Face's cache, as a new pod finds it."""

    def empty():
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path_factory.mktemp("cache")))

    empty()
    return empty


@pytest.fixture
def hub(new_machine, tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.folder = [], Path(tiny_backbone(tmp_path / "published"))
        url = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", url)
        monkeypatch.setattr("transformers.utils.hub._hf_api", None)  # It keeps its endpoint.
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_only_the_first_rounds_pod_downloads_though_each_cross_validates(
    hub, new_machine, tmp_path
):
    matcher = {"kind": "ditto", "backbone": NAME, "epochs": 1, "max_length": 16}
    debias = {"beta": 0, "folds": 2, "stage_recall": False, "resamples": 100, "min_support": 1}
    debias |= {"augment": "operators", "examples_per_round": 20}
    job = load_job(
        write_demo_job(tmp_path, entities=100, settings={"matcher": matcher, "debias": debias})
    )
    run = steps.snapshot(job, str(tmp_path / "artifacts"))
    assert steps.complete(run)["cross_validated"]
    steps.train(run, 0)
    assert f"/{NAME}/resolve/main/config.json" in hub.asked
    steps.compute_subauc(run, 0)
    steps.augment(run, 0)

    new_machine()
    hub.asked.clear()
    steps.train(run, 1)
    assert hub.asked == []


def test_the_remedy_that_the_error_names_works(hub, new_machine, tmp_path, monkeypatch):
    out = tmp_path / "copy"
    assert CliRunner().invoke(app, ["download", NAME, "--out", str(out)]).exit_code == 0
    hub.asked.clear()
    downloaded = Encoder.pretrained(NAME)
    assert hub.asked == []

    new_machine()
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(UserError, match=f"run `er download {NAME} --out DIR`.*`matcher.backbone`"):
        Encoder.pretrained(NAME)
    copied = Encoder.pretrained(str(out)).state_dict()
    assert all(weight.equal(copied[name]) for name, weight in downloaded.state_dict().items())


def test_a_folder_that_is_absent_or_lacks_its_tokenizer_is_refused(hub):
    with pytest.raises(UserError, match="no such folder"):
        Encoder.pretrained(str(hub.folder / "absent"))
    for file in hub.folder.glob("tokenizer*"):
        file.unlink()
    with pytest.raises(UserError, match="tokenizer"):
        Encoder.pretrained(str(hub.folder))
    assert hub.asked == []
