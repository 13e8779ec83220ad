"""The Review page learns between batches as `er label` does, and starts no DAG run for it."""

import json
import shutil
import time
from functools import partial

import pandas as pd
import pytest

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import PAIR
from er_core.store import jobs
from er_core.store.answers import Answer, Author
from er_core.store.dead_letters import Message
from er_core.workflows.debias.promotion import promote, promote_or_reject
from er_core.workflows.debias.steps import run_loop
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.retention import apply_retention
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.steward.answering import record_answers
from er_core.workflows.steward.learning import learn_if_due
from er_core.workflows.steward.queue import Labelling
from er_core.workflows.steward.review import fill_queue, newest_model, stored_answers
from tests.pages import Host, Visitor, buttons, words
from tests.streams import commit, rows

UNSEEN = """
    SELECT left_key, right_key, place FROM er_store.review_queue
    WHERE shown_at IS NULL AND why = '{}' ORDER BY place
"""


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learning")
    settings = {"labels": None, "debias": {"stage_recall": False, "max_rounds": 0}}
    job = load_job(write_demo_job(folder, entities=200, settings=settings))
    truth = pd.read_csv(folder / "entities.csv", dtype=str)
    tables = load_dataset(job).tables
    entity_of = dict(zip(tables.keys, truth.set_index("id")["entity"][tables.ids], strict=True))
    return job, run_loop(job, str(folder / "artifacts")), entity_of


@pytest.fixture
def job(engine, trained):
    job, run, _ = trained
    promote_or_reject(engine, job, run)
    promote(engine, job, who="ada")
    return job


@pytest.fixture
def fill(engine, job, tmp_path):
    return partial(fill_queue, engine, job, artifact_url=str(tmp_path))


@pytest.fixture
def host(engine, job):
    return Host(engine, job.name)


@pytest.fixture
def answer(host, trained):
    """Answers so many pairs rightly, and gives the page before the last answer."""
    visitor, entity_of = Visitor(host), trained[2]

    def answer(count):
        for _ in range(count):
            keys = buttons(page := visitor.text("review"))
            same = entity_of[keys["y"]["left"]] == entity_of[keys["y"]["right"]]
            assert visitor.post("review/answer", **keys["y" if same else "n"]).is_success
        return page

    return answer


def unseen(engine):
    return [row[:2] for row in rows(engine, UNSEEN.format("uncertain"))]


def test_after_ten_answers_it_asks_what_the_terminal_would(engine, job, fill, answer):
    fill(count=60)
    before = unseen(engine)
    answer(9)
    assert unseen(engine) == before[9:]
    terminal = Labelling(job, load_dataset(job), newest_model(engine, job)[1], all_answers(job))
    for more, in_all in ((1, 10), (10, 20)):
        page, queue = answer(more), unseen(engine)
        batch = terminal.next_batch(stored_answers(engine, job), 20)
        assert queue[:20] == list(batch[PAIR].itertuples(index=False, name=None))
        assert queue != before[in_all:]
        assert len(queue) == 60 - in_all
    assert "learns from them as you go" in page
    assert "data-auto" not in page


def test_draws_and_held_pairs_stay_and_deleted_records_are_not_asked(
    engine, job, host, fill, answer
):
    fill()
    drawn, bob = rows(engine, UNSEEN.format("random")), Visitor(host, "bob")
    bobs = buttons(bob.text("review"))["y"]
    answer(9)
    doomed = {left for left, _ in unseen(engine)[1:50]} - {unseen(engine)[0][0], bobs["left"]}
    doomed -= {row[0] for row in drawn} | set(stored_answers(engine, job)["left_key"])
    deletes = ({"source": "left", "delete": key.removeprefix("left:")} for key in doomed)
    messages = [
        Message(job.topic, 0, n, 0, None, json.dumps(delete).encode(), "id")
        for n, delete in enumerate(deletes)
    ]
    with engine.connect() as connection:
        state = jobs.read_state(connection, job)
    commit(engine, job, ModelCache(engine, job).serving(job, state.serving, state.layout), messages)
    before = unseen(engine)
    answer(1)
    after = unseen(engine)
    assert len(after) == len(before) - 1
    assert after != before[1:]
    assert doomed
    assert not doomed & {left for left, _ in after}
    assert drawn
    assert rows(engine, UNSEEN.format("random")) == drawn
    assert buttons(bob.text("review"))["y"] == bobs


def test_answers_that_overrule_a_unique_source_ask_for_a_new_study(
    engine, job, host, fill, trained
):
    fill()
    left, right = ([key for key in trained[2] if key.startswith(s)] for s in ("left", "right"))
    two_partners = [Answer(left[n // 2], right[n], 1) for n in range(10)]
    record_answers(engine, job, two_partners, Author.named("ada"))
    learn_if_due(engine, job.name)
    assert "data-auto" in Visitor(host).text("review")
    fill()
    assert "data-auto" not in Visitor(host).text("review")


def test_a_study_lasts_until_the_next_a_resolve_or_a_day(engine, job, host, fill, tmp_path):
    fill()
    fill()
    (study,) = (tmp_path / job.name / "review").iterdir()
    apply_retention(engine, job, str(tmp_path))
    assert "data-auto" not in Visitor(host).text("review")
    resolve_to_database(engine, job, str(tmp_path))
    assert "data-auto" in Visitor(host).text("review")

    old = study.rename(study.with_name(f"{int((time.time() - 86_401) * 1e6)}-old"))
    apply_retention(engine, job, str(tmp_path))
    assert not old.exists()


def test_without_the_study_the_page_says_so_and_goes_on(engine, job, fill, answer, tmp_path):
    fill()
    shutil.rmtree(tmp_path / job.name)
    before = unseen(engine)
    assert "can't learn from them" in words(answer(11))
    assert unseen(engine) == before[11:]
