"""The Python calls agree with the commands."""

import pandas as pd
import pytest
from rapidfuzz import fuzz, process
from typer.testing import CliRunner

import er_core as er
from er_core.cli.app import app
from er_core.local.people import write_demo_job

SETTINGS = {
    "matcher": {"kind": f"{__name__}:Fuzzy"},
    "debias": {"max_rounds": 0, "stage_recall": False, "resamples": 100},
}


class Fuzzy(er.Matcher):
    @classmethod
    def fit(cls, task, start):
        return cls()

    def logits(self, left, right, context):
        texts = (frame.agg(" ".join, axis=1).tolist() for frame in (left, right))
        return (process.cpdist(*texts, scorer=fuzz.token_sort_ratio) - 75) / 5

    def save(self, folder):
        pass

    @classmethod
    def load(cls, folder):
        return cls()


class Undecided(Fuzzy):
    """Like a cascade with too few labels: it might have a second head, but ends without."""

    @property
    def has_context(self):
        return False


def run(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    path = write_demo_job(tmp_path_factory.mktemp("people"), entities=150, settings=SETTINGS)
    run("train", path, "--out", path.parent / "model")
    return path


@pytest.fixture(scope="module")
def model(job):
    return er.load_model(job.parent / "model")


def read(job, name):
    return pd.read_csv(job.parent / f"{name}.csv", dtype=str, keep_default_na=False)


def from_frames(job, **settings):
    return er.Records.from_frames(
        read(job, "left"), read(job, "right"), id="id", **SETTINGS, **settings
    )


def deny_matches(job, path):
    """Write answers that say no to some labelled matches."""
    matches = read(job, "train").query("label == '1'")[:5]
    matches.assign(label=0, split="train", answered_by="someone").to_csv(path, index=False)


def test_resolve_obeys_the_answers_as_the_command_does(job, model, tmp_path):
    deny_matches(job, answers := tmp_path / "answers.csv")
    setting, out = f"answers={answers}", tmp_path / "entities.csv"
    run("resolve", job, "--model", job.parent / "model", "--out", out, "--set", setting)
    expected = out.read_text()
    for records in (er.Records.from_job(job, setting), from_frames(job, answers=answers)):
        assert er.resolve(records, model=model).to_csv(index=False) == expected
    assert er.resolve(er.Records.from_job(job), model=model).to_csv(index=False) != expected


def test_frames_take_no_answers_from_the_working_directory(job, model, tmp_path, monkeypatch):
    def results(**settings):
        records = from_frames(job, **settings)
        trained = er.train(records, read(job, "train"), valid=read(job, "valid"))
        return er.resolve(records, model=model).to_csv(), trained.report["data_digest"]

    monkeypatch.chdir(tmp_path)
    before = results()
    deny_matches(job, "records.answers.csv")
    assert results() == before
    assert not set(results(answers="records.answers.csv")) & set(before)


def test_frames_need_no_id_column(job, model, tmp_path):
    left, right = (read(job, side).drop(columns="id") for side in ("left", "right"))
    left.to_csv(tmp_path / "left.csv", index=False)
    right.to_csv(tmp_path / "right.csv", index=False)
    (tmp_path / "job.yaml").write_text("{name: bare, left: left.csv, right: right.csv}")
    entities = er.resolve(er.Records.from_frames(left, right), model=model)
    assert len(entities) == len(left) + len(right)
    assert entities.equals(er.resolve(er.Records.from_job(tmp_path / "job.yaml"), model=model))


@pytest.mark.parametrize("name", ["train", "entities"])
def test_a_frame_of_labels_trains_as_its_file_does(job, name):
    from_file = er.train(er.Records.from_job(job, f"labels={name}.csv")).report
    records = from_frames(job, sensitive={"column": "region"})
    from_frame = er.train(records, read(job, name)).report
    assert from_frame.data_digest == from_file.data_digest
    assert from_frame.model_digest == from_file.model_digest


def test_a_mistake_in_labels_names_the_argument(job):
    records, labels = from_frames(job), read(job, "train")
    with pytest.raises(er.UserError, match=r"^valid, line 1: label is 'maybe'"):
        er.train(records, labels, valid=labels.assign(label="maybe"))
    with pytest.raises(er.UserError, match=r"^labels: no column 'left_id'"):
        er.train(records, labels.drop(columns="left_id"))
    with pytest.raises(er.UserError, match="need `labels`"):
        er.train(records, valid=labels)


def test_scoring_reads_the_tables_spelling_once(job, model, monkeypatch):
    calls = []
    monkeypatch.setattr(Fuzzy, "reading", lambda self, tables: calls.append(tables) or self)
    er.score(er.Records.from_job(job), read(job, "test"), model=model)
    assert len(calls) == 1
    run("score", job, job.parent / "test.csv", "--model", job.parent / "model", "--out", "-")
    assert len(calls) == 2


@pytest.mark.parametrize(
    "matcher",
    [
        "{kind: cascade, context: false}",
        "{kind: gnem, context: false}",
        "{kind: ditto}",
        f"{{kind: '{__name__}:Fuzzy'}}",
    ],
)
def test_context_that_the_matcher_cannot_give_is_refused_before_training(job, matcher, monkeypatch):
    monkeypatch.setattr("er_core.matching.train_model", lambda *_, **__: pytest.fail("trained"))
    with pytest.raises(er.UserError, match=r"`stream\.context` is on"):
        er.train(er.Records.from_job(job, f"matcher={matcher}", "stream.context=true"))


def test_a_head_that_training_did_not_give_is_refused_in_the_first_round(job):
    records = er.Records.from_job(job, f"matcher.kind={__name__}:Undecided", "stream.context=true")
    with pytest.raises(er.UserError, match="could not learn a head with context"):
        er.train(records)


def test_compare_takes_matchers_that_the_stream_could_not_use(job):
    kind = f"{__name__}:Fuzzy"
    assert "pair_only" in run("compare", job, "--matchers", kind, "--set", "stream.context=true")
