"""Fairness, Review, Replay and Entities, with a trained model, and DAG runs played by the test."""

import json
import re
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import PAIR
from er_core.resolving import rank_scores
from er_core.store import query
from er_core.streaming.sender import send
from er_core.workflows.debias import promotion
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.inputs.current import current_dataset
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.replay import steps as replay_steps
from er_core.workflows.replay.settings import ReplaySettings
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import open_model
from er_core.workflows.serving.scoring import score_pairs
from er_core.workflows.steward.review import fill_queue
from er_core.workflows.stream.draining import drain
from tests.pages import Host, Visitor, buttons, later, ranked, words
from tests.streams import delete
from tests.system.deployment import eventually

KEYS = "left_source || ':' || left_id AS left_key, right_source || ':' || right_id AS right_key"


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    settings = {
        "name": "shown",
        "matcher": {"transformer": "never", "context": False},
        "debias": {"beta": 0, "max_rounds": 1, "resamples": 100, "cross_validate_below": 0},
    }
    settings["debias"] |= {"examples_per_round": 200, "min_support": 5}
    path = write_demo_job(folder, entities=400, dedupe=True, settings=settings)
    return path, debias_steps.run_loop(load_job(path), str(folder / "artifacts"))


@pytest.fixture
def job(trained):
    return load_job(trained[0], [f"stream.topic=shown.{uuid.uuid4().hex}"])


@pytest.fixture
def host(engine, job, trained):
    assert not promotion.promote_or_reject(engine, job, trained[1]).promoted
    return Host(engine, job.name)


def test_fairness_gives_the_verdict_and_every_rounds_charts(host, trained):
    report, visitor = debias_steps.read_report(trained[1]), Visitor(host)
    assert "not promoted" in visitor.text("live")
    page = words(visitor.text("fairness"))
    assert f"Fairness constraint not met Worst served group {report['worst_group']}" in page
    assert "first consider a higher β. Label pairs in Review" in page
    assert "Rejected by the gate" in page
    for entry in report["rounds"]:
        page = visitor.text("fairness", round=entry["round"], split="test")
        assert f"{entry['test']['pair_only']['auc']:.4f}" in page
    charts = [visitor.client.get(address).text for address in later(page)]
    assert [chart[:4] for chart in charts] == ["<svg"] * 3
    assert visitor.get("fairness", round=2).status_code == 404
    assert "attachment" in visitor.get("fairness/report", version=1).headers["content-disposition"]


def test_fairness_says_what_training_left_out(engine, host, job, trained):
    assert "left out" not in Visitor(host).text("fairness")
    report = debias_steps.read_report(trained[1]) | {
        "dropped_labels": 3,
        "new_columns": ["seen_at"],
    }
    promotion.register(engine, job, debias_steps.model_url(trained[1]), report)
    page = words(Visitor(host).text("fairness"))
    assert "gone from the tables: 3." in page
    assert "seen_at" in page


@pytest.mark.parametrize("change", ["sensitive=null", "debias.min_support=100000"])
def test_fairness_says_what_to_do_without_a_verdict(engine, host, trained, tmp_path, change):
    job = load_job(trained[0], [change, "debias.max_rounds=0", "debias.stage_recall=false"])
    promotion.promote_or_reject(engine, job, debias_steps.run_loop(job, str(tmp_path)))
    page = (visitor := Visitor(host)).text("fairness")
    advice = "name a sensitive column" if job.sensitive is None else "To get one, label pairs"
    assert advice in words(page)
    assert page.count("<circle") == 3  # Two versions' F1, and the NormBias of one.
    assert all(visitor.client.get(address).status_code == 200 for address in later(page))


def test_promoting_starts_one_run_for_a_known_version(host):
    visitor = Visitor(host)
    assert "Promote version 1" not in Visitor(host, "viewer").text("fairness")
    assert "has no version 2" in visitor.post("fairness/promote", version=2).text
    assert "Say why" in visitor.post("fairness/promote", version=1, why=" ").text
    assert visitor.post("fairness/promote", version=1, why="needed").is_success
    assert "under way" in visitor.post("fairness/promote", version=1).text
    assert [run.conf for run in host.runs["er_promote_shown"]] == [{"version": 1, "why": "needed"}]
    host.end("er_promote_shown", "failed")
    assert "try to promote this version failed" in visitor.text("fairness")
    host.jobs[0].paused["promote"] = True
    assert "is paused" in visitor.post("fairness/promote", version=1, why="needed").text


def press(visitor, key):
    body = buttons(visitor.text("review"))[key]
    assert visitor.post("review/undo" if key == "z" else "review/answer", **body).is_success
    return body.get("left"), body.get("right")


def test_answers_are_signed_can_be_undone_and_reach_training(engine, host, job):
    ada, bob = Visitor(host, "ada"), Visitor(host, "bob")
    assert "data-auto" in ada.text("review")
    assert "data-auto" not in Visitor(host, "viewer").text("review")
    assert ada.post("review/fill").json() == bob.post("review/fill").json()
    assert fill_queue(engine, job) == 200
    host.end("er_review_shown")
    assert "data-auto" not in ada.text("review")
    assert buttons(ada.text("review"))["y"] != buttons(bob.text("review"))["y"]

    match, unsure, slip = press(ada, "y"), press(ada, "u"), press(ada, "y")
    bobs = press(bob, "n")
    undo = buttons(ada.text("review"))["z"]
    fill_queue(engine, job)
    press(ada, "z")
    assert "nothing was taken back" in ada.post("review/undo", **undo).text
    assert press(ada, "n") == slip
    assert ada.post("review/answer", left="a", right="b", answer="match").status_code == 400

    stored = query(engine, f"SELECT {KEYS}, answered_by FROM er.answers")
    assert set(stored.itertuples(index=False, name=None)) == {
        *((*ids, "ada") for ids in (match, unsure, slip)),
        (*bobs, "bob"),
    }
    dataset = current_dataset(engine, job)
    labels = pd.concat([dataset.train, dataset.valid]).set_index(PAIR)["label"]
    assert [labels.get(ids) for ids in (match, unsure, slip, bobs)] == [1, None, 0, 0]


def test_a_failed_fill_is_not_tried_again_unasked(host):
    visitor = Visitor(host)
    visitor.post("review/fill")
    host.end("er_review_shown", "failed")
    page = visitor.text("review")
    assert "could not be filled" in page
    assert "data-auto" not in page


def play(engine, broker, job, host):
    """What the replay DAG does with its latest run."""
    run = host.last_run("er_replay_shown")
    try:
        settings = ReplaySettings(**run.conf)
        replay_steps.replay(engine, broker, job, settings, run_id=run.run_id, who="ada")
    finally:
        host.end("er_replay_shown")


def everything(engine):
    views = query(engine, "SELECT viewname FROM pg_views WHERE schemaname = 'er'")["viewname"]
    return {view: query(engine, f"SELECT * FROM er.{view}").to_csv() for view in views}


def test_a_replay_ends_in_the_top_k_of_the_test_pairs_and_leaves_no_trace(
    engine, broker, host, job, trained
):
    visitor, before = Visitor(host), everything(engine)
    dataset, model = load_dataset(job), open_model(debias_steps.model_url(trained[1]))
    scores = score_pairs(
        BoundModel.to_tables(model, job, dataset.tables, context=False), dataset.test
    )
    for ranking in ("fair", "score"):
        form = {"top_k": "9", "threshold": "0.3", "seconds_between_increments": "0"}
        assert visitor.post("replay", **form, pairs_per_increment=150, ranking=ranking).is_success
        play(engine, broker, job, host)
        page = visitor.text("replay")
        expected = rank_scores(scores, top_k=9, threshold=0.3, ranking=ranking, dedupe=True)
        assert ranked(page) == [tuple(sorted(match[:2])) for match in expected.matches]
        assert f"Bias {expected.bias:.3f}" in words(page)
        how = "groups take turns" if ranking == "fair" else "by score alone"
        assert f"top 9, {how}, threshold 0.3, matcher cascade (version 1), 150 " in words(page)
        assert f"Finished Increment {-(-len(scores) // 150)} of" in words(page)
    assert everything(engine) == before
    assert not [name for name in broker._admin.list_topics().topics if name.startswith(job.topic)]

    records = visitor.client.get(later(page, "data-open")[0]).text
    effects = words(visitor.client.get(later(records)[0]).text)
    assert len(re.findall(r" [+−]\d+\.\d", effects)) == len(model.fields)


@pytest.mark.parametrize("end", ["Stopped", "Failed"])
def test_a_replay_shows_each_increment_and_ends_in_mid_pause(engine, broker, host, job, end):
    visitor, before = Visitor(host), everything(engine)
    assert visitor.post("replay", seconds_between_increments=3600).is_success
    assert "under way" in visitor.post("replay").text
    task = threading.Thread(target=play, args=(engine, broker, job, host), daemon=True)
    task.start()
    while "Running Increment 1 of" not in words(visitor.text("replay")):
        assert task.is_alive()
        time.sleep(0.1)
    if end == "Stopped":
        visitor.post("replay/stop")
    else:  # Marked as failed in Airflow, which starts the teardown while the task still lives.
        replay_steps.clean_up(engine, broker, job.name)
        assert everything(engine) == before
    task.join(60)
    assert not task.is_alive()
    assert f"{end} Increment 1 of" in words(visitor.text("replay"))
    assert everything(engine) == before

    visitor.post("replay")
    visitor.post("replay/stop")
    play(engine, broker, job, host)
    assert ranked(visitor.text("replay")) == []


def test_two_starts_at_one_instant_give_one_replay(engine, broker, host, job, monkeypatch):
    trigger, arrived = host.trigger, []
    blocked = """SELECT FROM pg_locks JOIN pg_database d ON d.oid = database
                 WHERE NOT granted AND datname = current_database()"""

    def once_the_other_has_come(*arguments):
        arrived.append(arguments)
        eventually(lambda: len(arrived) == 2 or len(query(engine, blocked)))
        return trigger(*arguments)

    monkeypatch.setattr(host, "trigger", once_the_other_has_come)
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda user: Visitor(host, user).post("replay"), ["ada", "bob"]))
    assert sorted(answer.status_code for answer in answers) == [200, 400]
    assert len(host.runs["er_replay_shown"]) == 1
    Visitor(host).post("replay/stop")
    play(engine, broker, job, host)
    assert "Stopped" in (page := Visitor(host).text("replay"))
    assert ranked(page) == []


def test_a_replay_that_airflows_form_has_queued_bars_another_and_can_be_stopped(
    engine, broker, host, job
):
    visitor = Visitor(host)
    host.trigger("bob", "er_replay_shown", {"top_k": 7})
    assert "about to begin" in visitor.text("replay")
    assert "under way" in visitor.post("replay").text
    visitor.post("replay/stop")
    play(engine, broker, job, host)
    assert re.search("Stopped .* top 7, ", words(page := visitor.text("replay")))
    assert ranked(page) == []


def test_a_replays_figures_are_of_the_pairs_that_deletes_have_left(
    engine, broker, host, job, monkeypatch
):
    monkeypatch.setattr("er_core.web.ranking.PAGE_PAIRS", 5)
    visitor = Visitor(host)
    promotion.promote(engine, job, who="ada")
    visitor.post("replay", top_k=12, pairs_per_increment=10_000)
    play(engine, broker, job, host)

    def all_ranks():
        return [p for after in (0, 5, 10) for p in ranked(visitor.text("replay", after=after))]

    before = all_ranks()
    assert len(set(before)) == 12
    deletes = [delete("left", ids[0]) for ids in before[:4]]
    send(broker, job.topic, [(None, message) for message in deletes])
    drain(engine, broker, job, idle_seconds=0)
    assert all_ranks()[:8] == before[4:]
    page = words(visitor.text("replay", after=5))
    assert "Ranks 6 to 8 of 8." in page
    assert "4 of its ranked pairs went" in page
    shares = [tuple(map(int, share)) for share in re.findall(r" (\d+) · (\d+)%", page)]
    counts = [count for count, _ in shares]
    assert sum(counts) == 8
    assert [percent for _, percent in shares] == [round(100 * count / 8) for count in counts]
    assert f"Bias {(max(counts) - min(counts)) / 8:.3f}" in page


def test_a_replay_that_cannot_run_says_why(engine, broker, host, job):
    visitor = Visitor(host)
    assert "no ditto model yet" in visitor.post("replay", matcher="ditto").text
    for field, value in [("top_k", 10_001), ("threshold", "nan"), ("pairs_per_increment", 0)]:
        refusal = visitor.post("replay", **{field: value}).json()["message"]
        assert refusal.startswith(ReplaySettings.model_fields[field].title)
    assert not host.runs

    visitor.post("replay")
    host.end("er_replay_shown", "failed")
    assert "Failed" in visitor.text("replay")

    visitor.post("replay")
    untested = job.model_copy(update={"labels": job.labels.model_copy(update={"test": None})})
    with pytest.raises(UserError):
        play(engine, broker, untested, host)
    assert "no test pairs" in visitor.text("replay")


def test_a_deleted_record_leaves_the_queue_and_the_replay(engine, broker, host, job):
    visitor = Visitor(host)
    promotion.promote(engine, job, who="ada")
    fill_queue(engine, job)
    visitor.post("replay", pairs_per_increment=10_000)
    play(engine, broker, job, host)
    asked = buttons(visitor.text("review"))["y"]["left"]
    doomed = [ranked(visitor.text("replay"))[0][1], asked.removeprefix("left:")]
    deletes = [json.dumps({"source": "left", "delete": name}).encode() for name in doomed]
    send(broker, job.topic, [(None, message) for message in deletes])
    drain(engine, broker, job, idle_seconds=0)
    for table in ("review_queue", "replay_ranks"):
        kept = query(engine, f"SELECT left_key, right_key FROM er_store.{table}")
        assert len(kept)
        assert not kept.isin([f"left:{name}" for name in doomed]).any(axis=None)


def test_an_entity_shows_its_records_and_their_pairs(engine, database_url, host, job, trained):
    visitor = Visitor(host)
    assert "no entities yet" in visitor.text("entities")
    promotion.promote(engine, job, who="ada")
    services = {"ER_DATABASE_URL": database_url, "ER_ARTIFACT_URL": str(trained[0].parent / "art")}
    resolved = CliRunner().invoke(app, ["resolve", str(trained[0])], env=services)
    assert resolved.exit_code == 0, resolved.output
    entities = query(engine, "SELECT record_id, entity_id FROM er.entities")
    largest = entities["entity_id"].mode()[0]
    members = set(entities.loc[entities["entity_id"] == largest, "record_id"])
    scores = query(engine, "SELECT left_id, right_id FROM er.scores")
    inside = set(scores[scores.isin(members).all(axis=1)].itertuples(index=False, name=None))
    assert len(members) > 2

    first = visitor.client.get(later(visitor.text("entities"), 'class="hit" href')[0]).text
    assert f" {len(members)} records" in words(first)
    address = later(visitor.text("entities", q=largest), 'class="hit" href')[0]
    page = visitor.client.get(address).text
    assert f"Entity {largest} {len(members)} records" in words(page)
    assert set(re.findall(r'entities/record[^"]*id=(\w+)"', page)) == members
    assert set(ranked(page)) == inside


def test_explain_uses_the_serving_model_and_obeys_a_split(engine, database_url, trained):
    def er(command, *arguments):
        services = {"ER_DATABASE_URL": database_url, "ER_ARTIFACT_URL": str(path.parent / "art")}
        given = [command, str(path), *arguments]
        return CliRunner().invoke(app, given, env=services, catch_exceptions=False).stdout

    path, run = trained
    promotion.promote_or_reject(engine, load_job(path), run)
    er("promote")
    er("resolve")
    *ids, score = query(engine, "SELECT left_id, right_id, score FROM er.matches").iloc[0]
    found = json.loads(er("explain", *ids, "--json"))
    assert (found["score"], found["match"]) == (pytest.approx(score, abs=1e-3), True)
    er("split", *ids, "--why", "twins")
    for model in ((), ("--model", debias_steps.model_url(run))):
        assert re.search(r": not a match, because .* \(twins\)", er("explain", *ids[::-1], *model))


def test_a_job_without_labels_is_led_to_review(engine, trained, tmp_path):
    job = load_job(trained[0], ["labels=null", "debias.stage_recall=false"])
    promotion.promote_or_reject(engine, job, debias_steps.run_loop(job, str(tmp_path)))
    visitor = Visitor(Host(engine, job.name))
    page = words(visitor.text("fairness"))
    assert "Waiting for a person to let it serve No model links records yet." in page
    assert "What to do next Promote this version to start getting results" in page
    assert "north 0 of 5 matches and 0 of 5 non-matches" in page
    assert visitor.get("fairness/report", version=1).is_success
    fill_queue(engine, job)
    press(visitor, "y")
    assert "1 answered by you" in visitor.text("review")

    assert "north 0 of 5 matches and 0 of 5 non-matches" in words(visitor.text("review"))
    with engine.begin() as connection:
        skipped = "why = 'uncertain' OR group_name <> 'north'"
        connection.exec_driver_sql(f"DELETE FROM er_store.review_queue WHERE {skipped}")
    for key in "yyn":
        press(visitor, key)
    for _ in range(2):  # The next fill counts them, and the page must not do so again.
        assert "north 2 of 5 matches and 1 of 5 non-matches" in words(visitor.text("review"))
        fill_queue(engine, job, count=5)
