"""This release opens the database and the model folder that each release so far has stored."""

import json
import re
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
from er_core.workflows.retention import apply_retention
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.scoring import score_pairs
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.sending import send_pairs
from tests.golden import check_golden_records, stored_golden
from tests.pages import Host, Visitor, words
from tests.releases.record import read_views, scores_of
from tests.streams import rows

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("releases/*/views.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def recorded(release):
    return json.loads((release / "views.json").read_text())


def restore(release, database_url, then="SELECT"):
    loader = sa.create_engine(database_url, poolclass=sa.NullPool)
    with loader.begin() as connection:
        dump = (release / "database.sql").read_text()
        connection.exec_driver_sql(dump, execution_options={"no_parameters": True})
        connection.exec_driver_sql(then)
    return connect(database_url)


@pytest.fixture
def restored(release, database_url):
    engine = restore(release, database_url)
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
    for view, stored in recorded.items():
        # A later release may add columns, and a recorded stream has long been silent.
        columns = [c for c in (stored[0] if stored else ()) if not c.startswith("stream_")]
        then, now = (
            sorted(json.dumps([row[column] for column in columns]) for row in table)
            for table in (stored, views[view])
        )
        assert now == then, view


def test_its_totals_and_its_live_page_are_those_of_its_batches(restored, recorded):
    totals = query(restored, "SELECT * FROM er.batch_totals")
    assert totals["batches"].sum() == len(recorded["batches"])
    assert totals["messages"].sum() == sum(batch["messages"] for batch in recorded["batches"])
    last = max(recorded["batches"], key=lambda batch: batch["batch_id"])
    page = words(Visitor(Host(restored, last["job"])).text("live"))
    assert f"Bias {last['bias']:.3f}" in page


@pytest.mark.parametrize("release", RELEASES[:1], ids=["0.1.0"])
def test_an_upgrade_gives_a_whole_retention_before_anything_goes(release, recorded, restored):
    job = load_job(release / "job" / "job.yaml")
    counts = "SELECT (SELECT count(*) FROM er.batches), (SELECT count(*) FROM er.dead_letters)"
    with restored.begin() as connection:
        connection.exec_driver_sql("""
            UPDATE er_store.batches SET committed_at = now() - interval '5 years';
            UPDATE er_store.dead_letters SET received_at = now() - interval '5 years'
        """)
    apply_retention(restored, job, None)
    assert rows(restored, counts) == [(len(recorded["batches"]), len(recorded["dead_letters"]))]
    with restored.begin() as connection:
        connection.exec_driver_sql("UPDATE er_store.jobs SET upgraded_at = now() - interval '91d'")
    apply_retention(restored, job, None)
    assert rows(restored, counts) == [(0, 0)]


def test_a_database_whose_batches_were_all_deleted_has_a_live_page(database_url):
    emptied = restore(RELEASES[0], database_url, "DELETE FROM er_store.batches")
    ((name,),) = rows(emptied, "SELECT job FROM er.jobs")
    page = words(Visitor(Host(emptied, name)).text("live"))
    emptied.dispose()
    assert "Ranks 1 to 20 of 20" in page
    assert sum(map(int, re.findall(r" (\d+) · \d+%", page))) == 20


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
