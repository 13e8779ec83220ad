"""The manual's commands and examples, run in order on generated people."""

import json
import re
import shlex
import shutil
from pathlib import Path
from pkgutil import resolve_name

import pandas as pd
import pytest
import yaml
from typer.testing import CliRunner

from er_core import job as job_module
from er_core.cli.app import app
from er_core.local.people import write_demo_job
from tests.backbones import tiny_backbone

ROOT = Path(__file__).parents[2]
QUICK = ("matcher.transformer=never", "debias.max_rounds=0", "debias.cross_validate_below=0")
PAGES = sorted([*ROOT.glob("docs/**/*.md"), ROOT / "README.md"])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


def commands(page):
    return [line for block in blocks(page, "sh") for line in re.findall(r"^er .*", block, re.M)]


def name_of(page):
    return str(page.relative_to(ROOT))


def write_tutorial_files(page):
    """The two tables, under the names and headers that the tutorial shows, and no job file."""
    Path("job.yaml").unlink()
    for side, line in zip(("left", "right"), blocks(page, "text")[0].splitlines(), strict=True):
        name, header = line.split()
        table = pd.read_csv(f"{side}.csv", dtype=str).drop(columns="region")
        table.to_csv(name, header=header.split(","), index=False)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working directory, with every file that the manual names."""
    matcher = {"transformer": "never", "backbone": tiny_backbone(tmp_path / "tiny"), "epochs": 1}
    debias = {"beta": 1, "min_rate_ratio": 0, "cross_validate_below": 0, "stage_recall": False}
    settings = {"name": "demo", "matcher": matcher | {"max_length": 32}, "debias": debias}
    write_demo_job(tmp_path, entities=400, settings=settings)
    (tmp_path / "entities.csv").unlink()
    monkeypatch.chdir(tmp_path)
    for name, source in {"pairs": "test", "labels": "train"}.items():
        shutil.copy(f"{source}.csv", f"{name}.csv")
    pd.read_csv("test.csv", dtype=str).assign(score=0.9, match=1).to_csv("scores.csv", index=False)
    shutil.copytree(ROOT / "sql/examples", "sql/examples")
    (ditto := Path("data/er_magellan/Structured/Beer")).mkdir(parents=True)
    lines = (f"COL n VAL ale {n}\tCOL n VAL ale {n + n % 2}\t{1 - n % 2}\n" for n in range(100))
    (ditto / "train.txt").write_text("".join(lines))
    Path("input.jsonl").write_text(json.dumps([{"n": "ale 1"}, "COL n VAL ale 2"]))
    return tmp_path


@pytest.mark.parametrize("page", [p for p in PAGES if commands(p)], ids=name_of)
def test_the_commands_succeed(page, folder, database_url, kafka_bootstrap, monkeypatch):
    monkeypatch.setenv("ER_DATABASE_URL", database_url)
    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", kafka_bootstrap)
    monkeypatch.setenv("ER_ARTIFACT_URL", str(folder / "artifacts"))
    left_id, right_id, _ = pd.read_csv("test.csv", dtype=str).iloc[0]
    lines = commands(page)
    if page.name == "labelling.md":
        lines.insert(0, "er train job.yaml")
    if page.name == "tutorial.md":
        write_tutorial_files(page)
        # The fixtures have started these services, and other tests share them.
        lines = [line for line in lines if not line.startswith("er up ")]
    for line in lines:
        source = "".join(re.findall(r" - < (\S+)", line))
        command = line.replace("LEFT_ID RIGHT_ID", f"{left_id} {right_id}")
        arguments = shlex.split(command.removesuffix(f" < {source}"), comments=True)[1:]
        if arguments[0] == "train":
            arguments += [f"--set={setting}" for setting in QUICK]
        if "--answers" in arguments:
            pd.read_csv("queue.csv", dtype=str).assign(label="0")[:5].to_csv(
                "queue.csv", index=False
            )
        typed = Path(source).read_text() if source else "n\nq\n"
        result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
        assert result.exit_code == 0, f"{line}\n{result.output}"
        if page.name == "tutorial.md" and arguments[0] == "sql":
            assert len(result.stdout.splitlines()) == 1 + 5, line


def test_the_python_example_runs(folder):
    names = {}
    for block in blocks(ROOT / "docs/how-to/python.md", "python"):
        exec(block, names)
    assert len(names["entities"]) == len(names["left"]) + len(names["right"])


def test_the_job_file_example_is_valid_and_every_key_is_documented():
    example = blocks(ROOT / "docs/reference/job-file.md", "yaml")[0]
    assert list(job_module.make_job(yaml.safe_load(example)).sources) == ["shop", "catalog"]
    manual = "".join(page.read_text() for page in PAGES)
    sections = [s for s in job_module.Section.__subclasses__() if "er_core.job." in s.__module__]
    keys = {key for section in sections for key in section.model_fields}
    assert [key for key in keys if not re.search(rf"[`{{ ]{key}[`:]", manual)] == []


def test_the_examples_of_named_sources_are_valid():
    for page in ("README.md", "docs/how-to/sources.md"):
        job = job_module.make_job(yaml.safe_load(blocks(ROOT / page, "yaml")[0]))
        assert list(job.sources) == ["crm", "shop", "billing"]


def test_the_table_of_tasks_names_real_functions():
    rows = re.findall(r"^\|.*", (ROOT / "docs/reference/dags.md").read_text(), re.M)
    names = [name for row in rows[2:] for name in re.findall(r"`(.*?)`", row.split("|")[3])]
    assert names
    for name in names:
        assert callable(resolve_name(f"er_core.workflows.{name}"))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        titles = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else []
        anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
        if not target.exists() or (anchor and anchor not in anchors):
            broken.append(f"{path}#{anchor}")
    assert broken == []
