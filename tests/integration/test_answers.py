"""How answers are stored, and how they take effect."""

import pandas as pd
import pytest

from er_core.errors import UserError
from er_core.store.answers import COLUMNS, Answer, Author, read_answers, save_answers
from er_core.workflows.inputs import answers
from er_core.workflows.steward.answering import AnsweredMeanwhileError, record_answer, take_back
from tests.streams import GROUPS, make_job, pair, record, rows, serve, stored_top_k, write_batch

pytestmark = pytest.mark.usefixtures("hash_models")

ANN, OTHER_ANN, BOB = Author("Ann", "1"), Author("Ann", "2"), Author("Bob", "3")


@pytest.fixture
def job(engine):
    """a and b match, and c and d don't."""
    job = make_job(dedupe=True, sensitive=GROUPS)
    serve(engine, job)
    pairs = [pair("a", "b", "0.9", "x"), pair("c", "d", "0.1", "y", groups=("a", ""))]
    write_batch(engine, job, enumerate([*pairs, record("left", "e", "0.0")]))
    return job


def standing(engine, job):
    with engine.connect() as connection:
        found = read_answers(connection, job.name)
    return found[["left_key", "right_key", "label", "split", "answered_by"]].to_numpy().tolist()


def entities(engine):
    members = "SELECT string_agg(record_id, '' ORDER BY record_id) FROM er.entities"
    return sorted(names for (names,) in rows(engine, f"{members} GROUP BY entity_id"))


def test_a_pair_has_one_answer_either_way_round_in_the_split_of_the_first(engine, job):
    first = record_answer(engine, job, Answer("left:b", "left:a", 1, "valid"), ANN)
    second = record_answer(engine, job, Answer("left:a", "left:b", 0), BOB, replaces=first)
    assert standing(engine, job) == [["left:a", "left:b", 0, "valid", "Bob"]]

    assert take_back(engine, job, second, BOB) == ("left:a", "left:b")
    assert standing(engine, job) == [["left:a", "left:b", 1, "valid", "Ann"]]
    history = "SELECT author_id, state FROM er.answer_history ORDER BY answer_id"
    assert rows(engine, history) == [("1", "standing"), ("3", "withdrawn")]
    for number, author in ((second, BOB), (first, OTHER_ANN)):
        with pytest.raises(UserError, match="not yours, or was already taken back"):
            take_back(engine, job, number, author)


def test_an_answer_is_stored_once_and_never_over_an_unseen_one(engine, job):
    said = Answer("left:a", "left:b", 1)
    assert record_answer(engine, job, said, ANN) == record_answer(engine, job, said, ANN)
    with pytest.raises(AnsweredMeanwhileError, match="Ann has meanwhile answered “a match”"):
        record_answer(engine, job, Answer("left:b", "left:a", 0), BOB)
    assert rows(engine, "SELECT answered_by FROM er.answer_history") == [("Ann",)]


def test_matches_top_k_and_entities_follow_at_once_without_the_job_file(engine, job):
    def results():
        matches = rows(engine, "SELECT left_id, right_id, score, group_name FROM er.matches")
        assert sorted(stored_top_k(engine)) == sorted(matches)
        return sorted(matches), entities(engine)

    before = results()
    assert before == ([("a", "b", 0.9, "others")], ["ab", "c", "d", "e"])
    given = [("a", "b", 0), ("d", "c", 1), ("e", "a", 1)]
    numbers = [
        record_answer(engine, job.name, Answer(f"left:{a}", f"left:{b}", label), ANN)
        for a, b, label in given
    ]
    assert results() == ([("a", "e", 1.0, "others"), ("c", "d", 0.1, "a")], ["ae", "b", "cd"])
    for number in numbers:
        take_back(engine, job.name, number, ANN)
    assert results() == before


def test_a_drawn_pair_keeps_its_chance_when_it_is_answered_again(engine):
    first = pd.DataFrame([("crm:1", "crm:2", 1, "valid", "ann")], columns=COLUMNS)
    save_answers(engine, "drawn", first.assign(one_in=3e12))
    save_answers(engine, "drawn", first.assign(label=0, split="train"))
    with engine.connect() as connection:
        found = read_answers(connection, "drawn")
    assert found[["label", "split", "one_in"]].to_numpy().tolist() == [[0, "valid", 3 * 10**12]]


def test_the_file_of_answers_is_parsed_again_only_when_it_changes(engine, tmp_path, monkeypatch):
    job = make_job(dedupe=True, answers=tmp_path / "answers.csv")
    serve(engine, job)
    parsed, parse = [], answers.read_numbered
    monkeypatch.setattr(
        answers, "read_numbered", lambda *a, **k: parsed.append(1) or parse(*a, **k)
    )

    def say(label):
        job.answers.write_text(f"left_id,right_id,label,split,answered_by\na,b,{label},train,ann\n")

    def send(time):
        values = {"a": f"0.1{time}", "b": "x"}
        write_batch(engine, job, [(time, record("left", *own)) for own in values.items()])
        return entities(engine)

    say(1)
    assert (send(1), send(2), len(parsed)) == (["ab"], ["ab"], 1)
    say(0)
    assert (send(3), len(parsed)) == (["a", "b"], 2)
