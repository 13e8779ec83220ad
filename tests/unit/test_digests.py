"""Which changes to a job make its model stale."""

import shutil

import pytest
from pydantic import create_model

from er_core.job import Job, load_job
from er_core.workflows.debias.digests import job_digest

PRETRAINED = ["matcher.backbone=encoder", "debias.invda_model=rewriter"]


@pytest.fixture
def job_path(tmp_path):
    for name in ("encoder", "rewriter"):
        (tmp_path / "job" / name).mkdir(parents=True)
        (tmp_path / "job" / name / "model.safetensors").write_text(name)
    path = tmp_path / "job" / "job.yaml"
    path.write_text("{name: people, left: a.csv, right: b.csv, id: id, labels: labels.csv}")
    return path


def digest(path, *overrides):
    return job_digest(load_job(path, overrides))


@pytest.mark.parametrize(
    "setting",
    [
        "resolve.candidates=3",
        "resolve.one_to_one=true",
        "resolve.never_conflict=born",
        "stream.context=true",
        "matcher.backbone=some/encoder",
        "debias.beta=0.5",
        "labels=null",
        "seed=1",
    ],
)
def test_a_key_that_training_reads_counts(job_path, setting):
    assert digest(job_path, setting) != digest(job_path)


@pytest.mark.parametrize(
    "setting",
    [
        "resolve.max_churn=1",
        "resolve.shards=9",
        "stream.top_k=3",
        "retention.dead_letter_days=1",
        "promotion=manual",
        "schedule=null",
        "left=elsewhere.csv",
    ],
)
def test_a_key_that_only_serving_reads_does_not(job_path, setting):
    assert digest(job_path, setting) == digest(job_path)


@pytest.mark.parametrize("section", [None, "matcher", "debias", "resolve", "stream"])
def test_a_key_added_to_the_job_file_counts(job_path, section):
    def with_new_key(value):
        added = {"new_key": (int, value)}
        if section:
            wider = create_model("Wider", __base__=Job.model_fields[section].annotation, **added)
            added = {section: (wider, wider())}
        keys = load_job(job_path).model_dump(exclude_defaults=True)
        return create_model("Later", __base__=Job, **added).model_validate(keys)

    assert job_digest(with_new_key(1)) != job_digest(with_new_key(2))


@pytest.mark.parametrize("folder", ["encoder", "rewriter"])
def test_a_pretrained_folder_counts_by_its_contents(job_path, folder):
    before = digest(job_path, *PRETRAINED)
    (job_path.parent / folder / ".DS_Store").write_text("left by a file browser")
    assert digest(job_path, *PRETRAINED) == before
    (job_path.parent / folder / "model.safetensors").write_text(folder.upper())
    assert digest(job_path, *PRETRAINED) != before


def test_moving_the_job_changes_nothing(job_path, tmp_path):
    moved = shutil.copytree(job_path.parent, tmp_path / "moved") / job_path.name
    assert digest(moved, *PRETRAINED) == digest(job_path, *PRETRAINED)
