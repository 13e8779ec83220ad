import subprocess
import sys

import pytest

from er_core.errors import UserError
from er_core.job import Job, load_job

MINIMAL = "name: shop\nleft: a.csv\nid: id\n"


@pytest.fixture
def load(tmp_path):
    def load(text, *overrides):
        (tmp_path / "job.yaml").write_text(text, encoding="utf-8")
        return load_job(tmp_path / "job.yaml", overrides)

    return load


def test_three_keys_are_enough_and_paths_are_beside_the_file(load, tmp_path):
    job = load(MINIMAL)
    assert (job.left, job.dedupe, job.topic) == (tmp_path / "a.csv", True, "er.shop")
    assert Job.model_validate_json(job.model_dump_json()) == job


def test_overrides_reach_nested_keys(load):
    job = load(MINIMAL, "debias.beta=0.1", "threshold.precision=0.9", "fields=[a, b]")
    assert (job.debias.beta, job.threshold.precision, job.fields) == (0.1, 0.9, ("a", "b"))


def test_group_values_stay_text(load):
    job = load("\ufeff" + MINIMAL + "sensitive: {column: land, groups: {NO: {equals: [NO, 010]}}}")
    assert job.sensitive.groups["NO"].equals == ("NO", "010")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "name and left"),
        ("name: shop\nid: id", "'left' is required"),
        (MINIMAL + "debias: {betta: 1}", "debias: unknown key 'betta' .did you mean 'beta'"),
        (MINIMAL + "debias: {max_rounds: 21}", "debias.max_rounds.*20"),
        (MINIMAL + "stream: {top_k: 10001}", "stream.top_k.*10000"),
        (MINIMAL + "threshold: 1.5", "threshold"),
        (MINIMAL + "matcher: {kind: magic}", "none of cascade, ditto, gnem"),
        (MINIMAL + "schedule: nightly", "not a cron expression"),
        (MINIMAL + "id: key", "line 4.*'id' is repeated"),
        (MINIMAL + "fields: [a", "not valid YAML"),
        (MINIMAL + "sensitive: {column: c, groups: {others: {equals: x}}}", "reserved"),
    ],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(UserError, match=message):
        load(text)


def test_help_imports_neither_pandas_nor_torch():
    code = "import sys, er_core.cli.app, er_core.job; print({'pandas', 'torch'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
