import subprocess
import sys

import pytest

from er_core.errors import UserError
from er_core.job import Job, Pairing, load_job
from tests.tables import ONE

MINIMAL = "name: shop\nleft: a.csv\nid: id\n"
NAMED = "name: shop\nid: id\nsources:\n  crm: a.csv\n"


@pytest.fixture
def load(tmp_path):
    def load(text, *overrides):
        (tmp_path / "job.yaml").write_text(text, encoding="utf-8")
        return load_job(tmp_path / "job.yaml", overrides)

    return load


def test_three_keys_are_enough_and_paths_are_beside_the_file(load, tmp_path):
    job = load(MINIMAL)
    assert (job.sources["left"].table, job.pairing, job.topic) == (
        tmp_path / "a.csv",
        ONE,
        "er.shop",
    )
    assert Job.model_validate_json(job.model_dump_json()) == job


@pytest.mark.parametrize(
    ("rule", "unique"),
    [("false", ()), ("true", ("left", "right")), ("left", ("left",)), ("right", ("right",))],
)
def test_two_tables_are_two_sources_that_pair_only_with_each_other(load, rule, unique):
    job = load(MINIMAL + "right: b.csv\nrename: {right: {a: b}}", f"resolve.one_to_one={rule}")
    assert job.pairing == Pairing(("left", "right"), unique=frozenset(unique))
    assert [source.rename for source in job.sources.values()] == [{}, {"a": "b"}]
    assert Job.model_validate_json(job.model_dump_json()) == job


def test_each_source_has_its_own_keys(load, tmp_path):
    job = load(
        NAMED + "  dwh: {connection: c, table: t}\n"
        "  web: {table: b.csv, id: no, rename: {tel: phone}, combine: {n: [a, b]}, unique: true}\n"
        "  log: {table: c.csv, id: null}"
    )
    crm, dwh, web, log = job.sources.values()
    assert (crm.table, crm.id, dwh.table.table, dwh.id) == (tmp_path / "a.csv", "id", "t", "id")
    assert (web.id, web.rename, web.combine) == ("no", {"tel": "phone"}, {"n": ("a", "b")})
    assert not log.has_id_column
    assert (job.pairing.within, job.pairing.unique) == ({"crm", "dwh", "log"}, {"web"})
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
        ("name: shop\nright: b.csv", "yaml: the key 'left' is required"),
        (MINIMAL + "rigth: b.csv", "did you mean 'right'"),
        (MINIMAL + "right: {connection: c}", "yaml: the key 'right.table' is required"),
        (MINIMAL + "rename: {a: b}", r"yaml: rename: unknown key 'a' \(left, right\)"),
        (MINIMAL + "resolve: {one_to_one: true}", "yaml: resolve.one_to_one is for two tables"),
        (MINIMAL + "resolve: {one_too_one: true}", "did you mean 'one_to_one'"),
        (MINIMAL + "stream: {topics: {right: t}}", "names `right`, but the job's tables are left"),
        (MINIMAL + "right: [b]\nseed: -1", "yaml: right: .*; seed: "),
        ("name: shop\nleft: a.csv\nright: b.csv\nid: [x]", "yaml: id: [^;]*$"),
        ("name: shop\nsources: [a.csv, b.csv]", "sources: expected keys and values"),
        ("name: shop\nsources: {}", "sources: .*at least 1"),
        (NAMED + "left: b.csv", "`left` is for a job without `sources`"),
        (NAMED + "rename: {crm: {a: b}}", "`rename` is for a job without `sources`"),
        (NAMED + "resolve: {one_to_one: true}", "one_to_one is for two tables, and the job has 1"),
        (NAMED + "  'a:b': b.csv", "sources.a:b: a source's name has"),
        (NAMED + "  crm: b.csv", "'crm' is repeated"),
        (NAMED + "  web: {id: key}", "'sources.web.table' is required"),
        (NAMED + "  web: {table: b.csv, uniqe: true}", "sources.web: .*did you mean 'unique'"),
        (NAMED + "  web: {table: b.csv, unique: maybe}", "sources.web.unique: [^;]*auto[^;]*$"),
        (NAMED + "  web: {table: b.csv, combine: {id: [a, b]}}", "can't make the id column"),
        (NAMED + "  web: {table: b.csv, combine: {a: [b], b: [c]}}", "'b' .* itself combined"),
        (NAMED + "stream: {topics: {web: t}}", "names `web`, but the job's tables are crm"),
    ],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(UserError, match=message):
        load(text)


def test_help_imports_neither_pandas_nor_torch():
    code = "import sys, er_core.cli.app, er_core.job; print({'pandas', 'torch'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
