"""This release opens the database and the model folder that each release so far has stored."""

import json
from pathlib import Path

import pyarrow as pa
import pytest
import sqlalchemy as sa

from er_core.job import load_job
from er_core.matching import load_model
from er_core.records import read_pairs
from er_core.records.pairs import with_ids
from er_core.store import connect, query
from er_core.text import spelling
from er_core.workflows import artifacts
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.scoring import score_pairs
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.sending import send_pairs
from tests.golden import check_golden_records, stored_golden
from tests.releases.record import read_views, scores_of

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("releases/*/views.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def recorded(release):
    return json.loads((release / "views.json").read_text())


@pytest.fixture
def restored(release, database_url):
    loader = sa.create_engine(database_url, poolclass=sa.NullPool)
    with loader.begin() as connection:
        dump = (release / "database.sql").read_text()
        connection.exec_driver_sql(dump, execution_options={"no_parameters": True})
    engine = connect(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def same_misreadings(release, monkeypatch):
    """0.1.0 took the date 27.10.73 for the number 27.1.73. Give a model such values as it had them.

    Leaving their pairs out wouldn't do, as a score with context depends on the other records.
    """
    normalise = spelling.normalise

    def as_then(text, **how):
        values = text.to_pandas()
        then = values.str.replace(r"(\d\.\d*[1-9])0+\b|(\d)\.0+\b", r"\1\2", regex=True)
        misread = values.str.fullmatch(r"\d+\.\d+\.\d\d")
        return pa.array(then.where(misread, normalise(text, **how).to_pylist()).tolist())

    if release.name == "0.1.0":
        monkeypatch.setattr(spelling, "normalise", as_then)


def test_the_first_release_is_kept():
    assert "0.1.0" in [folder.name for folder in RELEASES]


@pytest.mark.usefixtures("same_misreadings")
def test_its_model_gives_the_scores_that_it_gave(release, recorded):
    job, model = load_job(release / "job" / "job.yaml"), load_model(release / "model")
    tables = load_tables(job)
    pairs = read_pairs(release / "job" / "test.csv", tables)
    scored = score_pairs(BoundModel.to_tables(model, job, tables, context=False), pairs)
    then = {(row["left_id"], row["right_id"]): row["score"] for row in recorded["scores"]}
    now = {(row.left_id, row.right_id): row.score for row in scored.itertuples()}
    assert now == pytest.approx({pair: then[pair] for pair in now}, abs=1e-6)


@pytest.mark.parametrize(
    ("release", "kind"),
    [(folder, kind.name) for folder in RELEASES for kind in sorted(folder.glob("matchers/*"))],
    ids=lambda value: getattr(value, "name", value),
)
@pytest.mark.usefixtures("same_misreadings")
def test_its_matchers_give_the_scores_that_they_gave(release, kind, monkeypatch):
    monkeypatch.setenv("ER_PRECISION", "float32")
    folder = release / "matchers" / kind
    now = scores_of(load_model(folder), load_job(release / "job" / "job.yaml"))
    for scores, then in zip(now, json.loads((folder / "scores.json").read_text()), strict=True):
        assert scores == pytest.approx(then, abs=1e-4)


def test_its_views_show_what_they_showed(restored, recorded):
    views = read_views(restored)
    assert len(recorded["top_matches"]) == 20
    for view, rows in recorded.items():
        columns = list(rows[0]) if rows else []  # A later release may add columns.
        then, now = (
            sorted(json.dumps([row[column] for column in columns]) for row in table)
            for table in (rows, views[view])
        )
        assert now == then, view


def test_its_entities_have_golden_records_and_nothing_is_announced(restored):
    assert len(stored_golden(restored)) > 10
    check_golden_records(restored, ["family_name", "town"])
    assert query(restored, "SELECT * FROM er_store.outbox").empty


def test_its_stream_goes_on(release, recorded, restored, broker):
    artifacts.copy_folder(release / "model", recorded["models"][0]["url"])
    job = load_job(release / "job" / "job.yaml", [f"stream.topic=after-{release.name}"])
    tables = load_tables(job)
    pairs = read_pairs(release / "job" / "valid.csv", tables)
    send_pairs(broker, job, tables, pairs)
    assert drain(restored, broker, job, idle_seconds=0).pairs == len(pairs)
    stored = query(restored, "SELECT * FROM er.scores")
    assert len(stored.merge(with_ids(pairs, job.pairing))) == len(pairs)
