"""Every page with a job of three named sources, in which an id alone names no record."""

import io
import re
import uuid

import openpyxl
import pytest

from er_core.job import load_job
from er_core.records import PAIR
from er_core.store import query
from er_core.text.scores import score_text
from er_core.workflows.debias import promotion
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.inputs.current import current_dataset
from er_core.workflows.inputs.loading import load_dataset, load_tables
from er_core.workflows.replay.settings import ReplaySettings
from er_core.workflows.replay.steps import replay
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.steward.review import fill_queue
from tests import three_sources
from tests.pages import Host, Visitor, buttons, later, ranked, words
from tests.streams import rows

KEYS = "left_source || ':' || left_id, right_source || ':' || right_id"


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("three")
    settings = {
        "matcher": {"transformer": "never", "context": False},
        "debias": {"max_rounds": 0, "resamples": 100, "cross_validate_below": 0},
        "resolve": {"candidates": 4},
        "stream": {"top_k": 50},
    }
    path = three_sources.write_job(folder, entities=120, settings=settings)
    return path, debias_steps.run_loop(load_job(path), str(folder / "artifacts"))


@pytest.fixture
def job(trained):
    return load_job(trained[0], [f"stream.topic=three.{uuid.uuid4().hex}"])


@pytest.fixture
def host(engine, job, trained, tmp_path):
    if not promotion.promote_or_reject(engine, job, trained[1]).promoted:
        promotion.promote(engine, job, who="ada")
    resolve_to_database(engine, job, str(tmp_path))
    return Host(engine, job.name)


def assert_shows_records(page, job, keys):
    text, records = f" {words(page)} ", load_tables(job).records
    for key in keys:
        assert f" {key} " in text
        assert all(
            word in text
            for word in re.findall(r"\w+", " ".join(records.loc[key, list(job.fields)]))
        )


def test_live_and_its_spreadsheet_name_each_records_source(engine, host, job):
    visitor = Visitor(host)
    top = rows(engine, f"SELECT {KEYS} FROM er.top_matches ORDER BY rank")
    assert {key.partition(":")[0] for keys in top for key in keys} == set(job.sources)
    page = visitor.text("live")
    assert ranked(page) == top
    assert_shows_records(page, job, top[0])

    sheet = openpyxl.load_workbook(io.BytesIO(visitor.get("live.xlsx").content)).active
    header, *lines = sheet.values
    assert header[3:7] == ("left_source", "left_id", "right_source", "right_id")
    assert [(":".join(line[3:5]), ":".join(line[5:7])) for line in lines] == top
    names = load_tables(job).records["family_name"]
    column = header.index("family_name (left)")
    assert [line[column] or "" for line in lines] == [names[left] for left, _ in top]


@pytest.mark.parametrize("sources", [("billing", "crm"), ("crm", "shop"), ("shop", "shop")])
def test_a_pair_of_any_two_sources_is_explained(engine, host, job, sources):
    sql = f"SELECT {KEYS}, score FROM er.scores WHERE (left_source, right_source) = (:a, :b)"
    left, right, score = rows(engine, sql, a=sources[0], b=sources[1])[0]
    page = Visitor(host).text("pair/effects", left=left, right=right)
    assert_shows_records(page, job, (left, right))
    assert f"with score {score_text(score)}" in page
    assert len(re.findall(r" [+−]\d+\.\d", words(page))) == len(job.fields)


def test_a_record_is_found_by_source_and_id_and_leads_to_its_entity(engine, host):
    visitor = Visitor(host)

    def hits(page):
        return re.findall(r"entities/record[^\"]*source=(\w+)&amp;id=(\w+)", page)

    assert hits(visitor.text("entities", q="7")) == [("billing", "7"), ("crm", "7"), ("shop", "7")]
    assert hits(visitor.text("entities", q="shop:7")) == [("shop", "7")]
    assert hits(visitor.text("entities", q="nowhere:7")) == []

    members = rows(
        engine,
        """
        SELECT e.source, e.record_id FROM er.entities e JOIN er.entities own USING (entity_id)
        WHERE (own.source, own.record_id) = ('shop', '7')
        """,
    )
    assert len({source for source, _ in members}) > 1
    page = visitor.text("entities/record", source="shop", id="7")
    assert sorted(hits(page)) == sorted(members)
    keys = set(map(":".join, members))
    scored = rows(engine, f"SELECT {KEYS} FROM er.scores")
    assert set(ranked(page)) == {pair for pair in scored if keys.issuperset(pair)}


def test_corrections_across_sources_survive_a_retraining(engine, host, job, tmp_path):
    def together(*keys):
        stored = dict(rows(engine, "SELECT source || ':' || record_id, entity_id FROM er.entities"))
        return len({stored[key] for key in keys}) == 1

    def correct(**asked):
        return Visitor(host).post("entities/correct", **asked)

    assert "write billing:7 or crm:7 or shop:7" in correct(action="split off", one="7").text
    across = rows(engine, f"SELECT {KEYS} FROM er.top_matches WHERE left_source <> right_source")[0]
    assert together(*across)
    assert correct(action="merge", one="crm:7", other="crm:8").is_success
    assert correct(action="split", one=across[0], other=across[1]).is_success

    run = debias_steps.run_loop(job, str(tmp_path), dataset=current_dataset(engine, job))
    promotion.promote_or_reject(engine, job, run)
    promotion.promote(engine, job, who="ada")
    resolve_to_database(engine, job, str(tmp_path), force=True)
    assert rows(engine, "SELECT serving_version FROM er.jobs") == [(2,)]
    assert (together("crm:7", "crm:8"), together(*across)) == (True, False)
    assert across not in rows(engine, f"SELECT {KEYS} FROM er.matches")


def test_an_answer_keeps_its_sources_and_reaches_training(engine, host, job):
    job, visitor = job.model_copy(update={"labels": None}), Visitor(host)
    assert fill_queue(engine, job)
    page = visitor.text("review")
    answer = buttons(page)["y"]
    keys = answer["left"], answer["right"]
    assert_shows_records(page, job, keys)
    assert visitor.post("review/answer", **answer).is_success
    assert "You answered match for {} and {}".format(*keys) in words(visitor.text("review"))
    assert rows(engine, f"SELECT {KEYS}, label FROM er.answers") == [(*keys, 1)]
    dataset = current_dataset(engine, job)
    assert [*dataset.train[PAIR].values.tolist(), *dataset.valid[PAIR].values.tolist()] == [[*keys]]


def test_a_replay_ranks_test_pairs_and_knows_their_labels(engine, broker, host, job):
    visitor = Visitor(host)
    form = {"top_k": 50, "threshold": 0, "pairs_per_increment": 10_000}
    run_id = visitor.post("replay", **form).json()["run_id"]
    replay(engine, broker, job, ReplaySettings(**form), run_id=run_id, who="ada")
    page = visitor.text("replay")
    test = load_dataset(job).test[[*PAIR, "label"]].itertuples(index=False)
    labels = {frozenset(keys): label for *keys, label in test}
    shown = [labels[frozenset(keys)] for keys in ranked(page)]
    assert 0 < sum(shown) < len(shown)
    assert f"{sum(shown)} of {len(shown)} are labelled matches" in page
    assert_shows_records(visitor.client.get(later(page, "data-open")[0]).text, job, ranked(page)[0])
    assert len(query(engine, "SELECT * FROM er.jobs")) == 1
