"""`er resolve`, to a file and to Postgres, and the entities that the stream then keeps current."""

import json
import shutil
import traceback
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

from er_core.blocking.candidates import candidate_rows
from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import load_job
from er_core.keys import make_key
from er_core.local.people import write_demo_job
from er_core.matching import load_model, model_digest, train_model
from er_core.records import Examples, read_table
from er_core.resolving.guards import HeldBackError
from er_core.store import jobs, query
from er_core.store.answers import save_answers
from er_core.store.dead_letters import Message
from er_core.workflows import artifacts
from er_core.workflows.debias.entity_estimates import Resolved
from er_core.workflows.debias.promotion import promote, register
from er_core.workflows.debias.stage_recall import stage_recall
from er_core.workflows.inputs.current import current_tables
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.resolve import steps as resolve_steps
from er_core.workflows.resolve.candidates import Candidates
from er_core.workflows.resolve.other_runs import is_superseded
from er_core.workflows.retention import apply_retention
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.stream.entity_updates import update_entities
from tests.streams import commit, edited, report, rows, stored_scores

SETTINGS = {"matcher": {"transformer": "never", "context": False}, "labels": "entities.csv"}


class People:
    """A private copy of a job's files, with its trained model."""

    def __init__(self, folder):
        self.folder, self.model = folder, folder / "model"
        self.job = load_job(folder / "job.yaml")
        self.table = Path(self.job.sources["left"].table)
        self.records = read_table(self.table).set_index("id")
        self.artifacts = str(folder / "artifacts")

    def to_file(self, *arguments):
        out = self.folder / "out.csv"
        command = ["resolve", self.folder / "job.yaml", "--model", self.model, "--out", out]
        CliRunner().invoke(app, [*map(str, command), *arguments], catch_exceptions=False)
        return read_table(out).set_index(["source", "id"])["entity_id"]

    def serve(self, engine, digest=None):
        about = report(digest or model_digest(self.model))
        promote(
            engine, self.job, register(engine, self.job, str(self.model), about).version, who="test"
        )

    def to_database(self, engine, **options):
        return resolve_steps.resolve_to_database(engine, self.job, self.artifacts, **options)

    def stream(self, engine, payloads):
        """Commit messages as a drain would, without Kafka."""
        messages = [Message(self.job.topic, 0, n, n, None, p) for n, p in enumerate(payloads)]
        commit(engine, self.job, self.bound(), messages)

    def bound(self):
        return BoundModel(load_model(self.model), self.job, False, read_tables=None)

    def message(self, record_id, like):
        record = {"id": record_id, **self.records.loc[like]}
        return json.dumps({"source": "left", "record": record}).encode()


@pytest.fixture(scope="module", params=[True, False], ids=["dedupe", "link"])
def trained(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("people")
    job = load_job(write_demo_job(folder, entities=300, dedupe=request.param, settings=SETTINGS))
    data = load_dataset(job)
    train, valid = (Examples.of(data.tables, labels) for labels in (data.train, data.valid))
    model = train_model(job, data.tables, train, valid)
    model.save(folder / "model")
    return folder, job, data, model


@pytest.fixture
def people(trained, tmp_path):
    return People(shutil.copytree(trained[0], tmp_path / "people"))


def stored(engine):
    sql = "SELECT source, record_id AS id, entity_id FROM er.entities ORDER BY 1, 2"
    return query(engine, sql).astype("str").set_index(["source", "id"])["entity_id"]


def paired(entities):
    """The left records that are in an entity of two."""
    return entities[entities.map(entities.value_counts()) == 2]["left"].index


def test_households_come_apart_and_ids_survive_in_the_file(people):
    first = people.to_file()
    truth = read_table(people.folder / "entities.csv").set_index("id")["entity"]
    both = pd.DataFrame({"found": first.droplevel(0), "true": truth})
    right, found, true = (
        (n * (n - 1)).sum() for n in map(both.value_counts, (None, "found", "true"))
    )
    assert 2 * right / (found + true) > 0.9

    twin = paired(first)[0]
    pd.concat([people.records.loc[[twin]].rename({twin: "0"}), people.records]).to_csv(people.table)
    second = people.to_file("--set", "resolve.shards=3")
    assert second["left", "0"] == first["left", twin]
    assert (second[first.index] == first).mean() > 0.99


def test_a_file_is_held_back_until_forced(people):
    first = people.to_file()
    with pytest.raises(HeldBackError, match="would change entity"):
        people.to_file("--set", "threshold=1")
    people.records[:100].to_csv(people.table)
    with pytest.raises(HeldBackError, match="shrunk"):
        people.to_file()
    assert len(read_table(people.folder / "out.csv")) == len(first)
    people.records.to_csv(people.table)
    assert people.to_file("--set", "threshold=1", "--force").is_unique
    changes = read_table(people.folder / "out.changes.csv")
    assert changes["kind"].tolist() == ["split"] * (len(first) - first.nunique())


def test_mistakes_get_one_message_and_overwrite_nothing(people):
    with pytest.raises(UserError, match="no table has the column 'ssn'"):
        people.to_file("--set", "resolve.never_conflict=ssn")
    (people.folder / "out.csv").write_text("precious,data\n1,2\n")
    with pytest.raises(UserError, match="not a file of entities"):
        people.to_file()


def test_recall_by_stage_counts_every_true_match(trained):
    _, job, data, model = trained
    found = stage_recall(Resolved(BoundModel.to_tables(model, job, data.tables), data))
    assert len(found) == (data.entities["split"] == "valid").sum() / 2
    assert found["blocked"].mean() > 0.95
    assert 0.8 < found["clustered"].mean() <= found["blocked"].mean()


def test_a_crashed_run_resumes_and_gives_the_files_entities(people, engine, monkeypatch):
    with pytest.raises(UserError, match="no model serves"):
        people.to_database(engine)
    people.serve(engine)
    run = resolve_steps.block(engine, edited(people.job, resolve={"shards": 3}), people.artifacts)
    resolve_steps.score(run, [1])
    scored, score = [], BoundModel.score_rows
    monkeypatch.setattr(BoundModel, "score_rows", lambda *a: scored.append(1) or score(*a))
    count = resolve_steps.shard_count(run)
    summary = people.to_database(engine, model_folder=people.model)
    assert len(scored) == count - 1
    assert summary.records == 600
    pd.testing.assert_series_equal(stored(engine), people.to_file())
    assert len(rows(engine, "SELECT * FROM er.top_matches")) == 20
    assert not list(Path(run).parent.iterdir())


def test_no_resolve_seeks_a_name_among_the_records_keys(people, engine, monkeypatch):
    """pandas does so when Arrow is given a Series, and makes an object of every key for it."""
    sought, contains = [], pd.Index.__contains__

    def noted(index, name):
        if len(index) > 100 and index.dtype == "str":
            sought.append(traceback.format_stack()[-4:])
        return contains(index, name)

    people.serve(engine)
    monkeypatch.setattr(pd.Index, "__contains__", noted)
    people.to_database(engine)
    people.to_file()
    assert not sought


def test_a_model_that_does_not_serve_gives_entities_and_no_scores(people, engine):
    people.to_database(engine, model_folder=people.model)
    pd.testing.assert_series_equal(stored(engine), people.to_file())
    assert not stored_scores(engine)


def test_a_rerun_follows_the_table_and_a_held_one_changes_nothing(people, engine):
    people.serve(engine)
    people.to_database(engine)
    first, scores = stored(engine), stored_scores(engine)
    people.records[:100].to_csv(people.table)
    with pytest.raises(HeldBackError, match="shrunk"):
        people.to_database(engine)
    people.records.set_axis(people.records.index[::-1]).to_csv(people.table)
    with pytest.raises(HeldBackError, match="would change entity"):
        people.to_database(engine)
    assert stored(engine).equals(first)
    assert stored_scores(engine) == scores
    assert not list(Path(people.artifacts).rglob("tables"))

    gone, changed = paired(first)[:2]
    people.records.loc[changed] = ["Xq", "Zz", "1900-01-01", "", "", "", "north"]
    people.records.drop(gone).to_csv(people.table)
    people.to_database(engine)
    second = stored(engine)
    assert ("left", gone) not in second
    assert not any(gone in pair for pair in stored_scores(engine))
    assert (second == second["left", changed]).sum() == 1
    assert max(score for pair, score in stored_scores(engine).items() if changed in pair) < 0.5
    assert ("split", first["left", changed]) in rows(
        engine, "SELECT kind, old_entity_id FROM er.entity_changes"
    )


def test_what_is_streamed_during_a_run_is_kept(people, engine):
    people.serve(engine)
    gone, original = paired(people.to_file())[:2]
    run = resolve_steps.block(engine, people.job, people.artifacts)
    resolve_steps.score(run, range(resolve_steps.shard_count(run)))
    deletion = json.dumps({"source": "left", "delete": gone}).encode()
    people.stream(engine, [people.message("new", original), deletion])
    summary = resolve_steps.cluster(engine, run)
    entities = stored(engine)
    assert entities["left", "new"] == entities["left", original]
    assert ("left", gone) not in entities
    assert not any(gone in pair for pair in stored_scores(engine))
    assert resolve_steps.cluster(engine, run) == summary


def test_an_outdated_run_does_not_publish(people, engine):
    people.serve(engine)
    run = resolve_steps.block(engine, people.job, people.artifacts)
    resolve_steps.score(run, range(resolve_steps.shard_count(run)))
    people.serve(engine, "another")
    with pytest.raises(UserError, match="another model"):
        resolve_steps.cluster(engine, run)
    assert not is_superseded(engine, people.job, run)
    later = resolve_steps.block(engine, people.job, people.artifacts, index_only=True)
    assert is_superseded(engine, people.job, run)
    assert not is_superseded(engine, people.job, later)
    resolve_steps.resolve_to_database(engine, people.job, str(people.folder / "elsewhere"))
    with pytest.raises(UserError, match="read the tables later"):
        resolve_steps.cluster(engine, run)
    assert is_superseded(engine, people.job, later)


def test_tasks_on_object_storage_load_only_their_records(people, engine, monkeypatch):
    monkeypatch.setattr("er_core.workflows.resolve.candidates._PART_RECORDS", (1, 200))
    monkeypatch.setattr("er_core.workflows.resolve.candidates._SHARD_PAIRS", (1, 500))
    monkeypatch.setattr("er_core.records.mapped._ROWS_AT_A_TIME", 64)
    people.records["born"] = pd.to_datetime(people.records["born"], errors="coerce").dt.strftime(
        "%m/%d/%Y"
    )
    people.records.to_csv(people.table)
    people.serve(engine)
    people.stream(
        engine, [json.dumps({"source": "left", "delete": people.records.index[0]}).encode()]
    )
    url = f"memory://{people.folder.parent.name}"
    run = resolve_steps.block(engine, people.job, url, index_only=True)
    for part in (2, 0, 1, 0):
        resolve_steps.search(run, [part])
    count = resolve_steps.shards(run)
    assert resolve_steps.shards(run) == count > 5

    loaded, score = [], BoundModel.score_rows
    with monkeypatch.context() as patch:
        patch.setattr(
            BoundModel,
            "score_rows",
            lambda b, pairs: (
                loaded.append((len(b.tables), pairs.stack().nunique())) or score(b, pairs)
            ),
        )
        resolve_steps.score(run, range(count))
    assert len(loaded) == count
    assert all(records == named < 599 for records, named in loaded)

    whole = BoundModel.to_tables(
        load_model(people.model), people.job, current_tables(engine, people.job)
    )
    found, expected = (
        pd.concat(Candidates(run).scored),
        candidate_rows(whole.tables, people.job.candidates, trimmed=True),
    )
    assert len(found) == len(expected) == len(found.merge(expected))
    assert found["score"].tolist() == pytest.approx(whole.score_rows(found)["score"].tolist())
    assert resolve_steps.cluster(engine, run).records == 599
    resolve_steps.tidy(run)
    assert not artifacts.files_in(f"{url}/people/resolves")


def test_a_run_that_began_later_outlives_the_tidying_of_one_that_published(people, engine):
    people.serve(engine)
    first = resolve_steps.block(engine, people.job, people.artifacts)
    later = resolve_steps.block(engine, people.job, people.artifacts)
    (Path(later) / "plan.json").rename(Path(later) / "still-being-written")
    resolve_steps.score(first, range(resolve_steps.shard_count(first)))
    resolve_steps.cluster(engine, first)
    resolve_steps.tidy(first)
    assert list(Path(first).parent.iterdir()) == [Path(later)]

    apply_retention(engine, people.job, people.artifacts)
    assert Path(later).exists()
    hasty = edited(people.job, retention={"unfinished_resolve_days": 1e-9})
    apply_retention(engine, hasty, people.artifacts)
    assert not Path(later).exists()


def test_ids_that_have_all_changed_are_lost_records(people, engine):
    people.serve(engine)
    people.to_database(engine)
    first = people.to_file()
    people.records.rename("0{}".format).to_csv(people.table)
    for resolve in (people.to_file, lambda: people.to_database(engine)):
        with pytest.raises(HeldBackError, match="ids have changed"):
            resolve()
    assert stored(engine).equals(first)


def test_the_stream_reads_dates_as_the_last_resolve_did(people, engine):
    people.records["born"] = pd.to_datetime(people.records["born"], errors="coerce").dt.strftime(
        "%m/%d/%Y"
    )
    people.records.to_csv(people.table)
    people.serve(engine)
    people.to_database(engine)
    resolved = stored_scores(engine)
    people.serve(engine, "the same model again")
    assert stored_scores(engine) == pytest.approx(resolved, abs=1e-3)


def test_the_stream_and_answers_go_on_from_a_run(people, engine):
    people.serve(engine)
    people.to_database(engine)
    first = stored(engine)
    original, parted = paired(first)[:2]
    people.stream(engine, [people.message("new", original)])
    assert stored(engine).to_dict() == {**first, ("left", "new"): first["left", original]}

    keys = first.index[first == first["left", parted]].tolist()
    left, right = (make_key(*key) for key in keys)
    answer = {"left_key": left, "right_key": right, "label": 0}
    save_answers(engine, "people", pd.DataFrame([answer]).assign(split="train", answered_by="a"))
    with engine.begin() as connection:
        serving = jobs.lock(connection, people.job).serving
        update_entities(connection, people.job, people.bound().sources, serving, [left, right])
    assert stored(engine)[keys].is_unique
    people.to_database(engine)
    assert stored(engine)[keys].is_unique
    assert stored(engine)["left", "new"] == first["left", original]
