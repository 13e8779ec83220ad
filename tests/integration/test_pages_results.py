"""The Live and Entities pages against what the store holds."""

import io
import json
import random
import re

import openpyxl
import pytest

from er_core.store import lookup, overview
from er_core.store.dead_letters import Message
from er_core.text.characters import plain_text
from tests.pages import Host, Visitor, later, ranked, words
from tests.streams import (
    commit,
    delete,
    make_job,
    pair,
    serve,
    serving_model,
    stored_top_k,
    write_batch,
)

pytestmark = pytest.mark.usefixtures("hash_models")


def visit(engine, messages, **keys):
    job = make_job(**keys)
    serve(engine, job)
    write_batch(engine, job, list(enumerate(messages)))
    return Visitor(Host(engine, job.name))


@pytest.mark.parametrize("dedupe", [False, True])
def test_the_pages_of_the_ranking_and_its_spreadsheet_are_the_top_k(engine, dedupe):
    messages = [pair(f"l{n}", f"r{n}", f"0.{900 - n}", groups="ab"[n % 2] * 2) for n in range(130)]
    keys = {"stream": {"top_k": 120}, "sensitive": {"column": "g"}}
    visitor = visit(engine, messages, dedupe=dedupe, **keys)
    top = [row[:2] for row in stored_top_k(engine)]
    assert len(top) == 120
    assert [p for after in (0, 50, 100) for p in ranked(visitor.text("live", after=after))] == top
    content = visitor.get("live.xlsx").content
    header, *rows = openpyxl.load_workbook(io.BytesIO(content)).active.values
    assert header[:6] == ("rank", "score", "group", "left_id", "right_id", "g (left)")
    assert [row[3:5] for row in rows] == top


def test_the_figures_beside_the_ranking(engine):
    messages = [pair(f"l{n}", f"r{n}", f"0.{99 - n}", groups=g * 2) for n, g in enumerate("aaabc")]
    keys = {"stream": {"top_k": 4, "ranking": "score"}, "sensitive": {"column": "g"}}
    page = words(visit(engine, [*messages, b"nonsense"], **keys).text("live"))
    assert "a 3 · 75% b 1 · 25% c 0 · 0%" in page
    assert "Bias 0.750" in page
    assert "Throughput 0.1 " in page
    assert "Dead letters 1 " in page
    assert "not valid JSON" in page
    assert "Outdated" not in page


def test_messages_and_deletes_that_lost_on_version_are_counted(engine):
    job = make_job()
    serve(engine, job)
    visitor = Visitor(Host(engine, job.name))
    write_batch(engine, job, [(0, pair("a", "b", version=9)), (1, pair("a", "b", "z", version=1))])
    assert "Outdated 1 " in (page := words(visitor.text("live")))
    assert "Ignored deletes" not in page

    for at in (2, 3):
        write_batch(engine, job, [(at, delete("left", "a", version=at))])
    write_batch(engine, job, [(4, pair("c", "d"))])
    assert "Outdated 3 " in (page := words(visitor.text("live")))
    assert "Ignored deletes 2 " in page


def test_the_figures_outlast_the_batches(engine):
    messages = [pair("a", "b", "0.9", version=9), delete("left", "a", version=1), b"junk"]
    visitor = visit(engine, messages)
    before = words(visitor.text("live"))
    with engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM er_store.batches")
    assert "Ignored deletes 1 " in before
    after = words(visitor.text("live"))
    assert re.sub(r"Throughput \S+", "", after) == re.sub(r"Throughput \S+", "", before)


def test_a_threshold_is_never_rounded_to_one_or_to_a_score(engine):
    messages = [pair("a", "b", "0.99997"), pair("c", "d", "0.99958")]
    visitor = visit(engine, messages, threshold=0.9996)
    assert "threshold 0.9996 " in (page := words(visitor.text("live")))
    assert " 0.99997 " in page
    page = words(visitor.text("pair", left="left:c", right="right:d"))
    assert "Not a match, with score 0.99958 Model version 1, threshold 0.9996." in page


def test_dead_letters_show_their_time_key_and_bytes(engine, monkeypatch):
    serve(engine, job := make_job())
    sent = [(None, None), (b"k\xff", b"\x00<i>" + b"z" * 5000), (b"", "Zoë".encode())]
    messages = [Message(job.topic, 2, at, at, *parts, "id") for at, parts in enumerate(sent)]
    commit(engine, job, serving_model(engine, job), messages)
    visitor = Visitor(Host(engine, job.name))
    for page in (visitor.text("live"), whole := visitor.text("live/letters")):
        assert len(re.findall(r"</b> · <time", page)) == 3
        assert "Key none Value none" in words(page)
        assert "Key k\\xff (2 bytes) Value \\x00<i>zzz" in words(page)
        assert "z … (5,004 bytes)" in words(page)
        assert "Key empty Value Zoë (4 bytes)" in words(page)
    assert f"{job.topic}, partition 2, offset 1" in words(whole)
    monkeypatch.setattr(overview, "MAX_COUNTED", 2)
    assert "Dead letters 2+ " in words(visitor.text("live"))


def test_long_ids_do_not_look_alike(engine):
    places = (0, 30, 60, 99)
    ids = ["x" * place + digit + "x" * (99 - place) for place in places for digit in "12"]
    page = visit(engine, [pair(name, name, "0.9") for name in ids], stream={"top_k": 8})
    shown = re.findall(r'<bdi title="([^"]*)">([^<]*)<', page.text("live"))
    assert {whole for whole, _ in shown} == set(ids)
    assert len({short for _, short in shown}) == len(ids)


def test_a_group_keeps_its_colour_as_others_come_and_go(engine):
    serve(engine, job := make_job(sensitive={"column": "g"}, stream={"top_k": 20}))
    visitor, rng, before = Visitor(Host(engine, job.name)), random.Random(0), {}
    for at in range(30):
        group = rng.choice("abcdefg")
        message = pair(group, group, "0.9", groups=group * 2)
        write_batch(engine, job, [(at, delete("left", group) if group in before else message)])
        dots = re.findall(r'class="dot c(\d)"><bdi>(\w+)', visitor.text("live"))
        now = {name: colour for colour, name in dots}
        assert all(before.get(name, colour) == colour for name, colour in now.items())
        assert len(set(now.values())) == len(now)
        before = now


def test_markup_in_a_record_stays_text_everywhere(engine):
    text = "<i x='\"{{7*7}}&amp;>"
    message = json.loads(pair(text, "b", "0.9", text, groups=(text, text)))
    message["left"][text] = text
    visitor = visit(engine, [json.dumps(message).encode()], sensitive={"column": "g"})
    assert ranked(visitor.text("live")) == [(text, "b")]
    for page in (
        visitor.text("live"),
        visitor.text("pair", left=f"left:{text}", right="right:b"),
        visitor.text("entities", q=text),
        visitor.text("entities/search", q=text),
        visitor.text("entities/record", source="left", id=text),
    ):
        assert "<i " not in page
        assert text in words(page)


def found(visitor, q):
    """Every hit, fetched step by step as the script does."""
    page, hits = visitor.text("entities", q=q), []
    while True:
        hits += re.findall(r'class="hit" href="[^"]*id=(\w+)"', page)
        if not (more := later(page) + later(page, "data-more")):
            return hits
        page = visitor.client.get(more[0]).text


def test_a_search_finds_each_record_with_all_the_words_once(engine, monkeypatch):
    monkeypatch.setattr(lookup, "STEP_RECORDS", 37)
    rng = random.Random(0)
    names = ["Ann", "lee", "50%", "a_b", 'say"', "c:\\d", "(x", "[y]", "Ωμέγα", "中文"]
    values = {f"{s}{n}": " ".join(rng.sample(names, 3)) for s in "pq" for n in range(50)}
    messages = [pair(f"p{n}", f"q{n}", values[f"p{n}"], values[f"q{n}"]) for n in range(50)]
    visitor = visit(engine, messages)
    for q in [*names, "ANN Lee", "ΩΜΈΓΑ", "a.b", "v", "p7"]:
        wanted = q.lower().split()
        expected = [k for k, v in values.items() if all(w in f"{k} {v}".lower() for w in wanted)]
        assert found(visitor, q) == sorted(expected), q


def test_a_search_ignores_accents_however_they_are_written(engine):
    visitor = visit(engine, [pair("a", "b", "JOSÉ Ruiz", "Jose\u0301e"), pair("c", "d", "Josef")])
    assert found(visitor, "jose") == found(visitor, "josé") == ["a", "c", "b"]
    assert found(visitor, "josee") == ["b"]
    assert "No other record holds" in words(visitor.text("entities/search", q="nobody"))


def test_a_search_folds_characters_as_matching_does(engine):
    rng = random.Random(0)
    pieces = [*"sSßẞaæeøoŒłlþthé'\u2019\"“-\u2013ﬁfi3٣\uff13أ\u0627ىيةςΣかが한"]
    pieces += ["e\u0301", "\u00ad", "\u304b\u3099", "\u064e", "\u0640", "\\"]
    values = {f"{s}{n}": "".join(rng.choices(pieces, k=8)) for s in "pq" for n in range(40)}
    visit(engine, [pair(f"p{n}", f"q{n}", values[f"p{n}"], values[f"q{n}"]) for n in range(40)])
    plain = {key: plain_text(value) for key, value in values.items()}
    searched = {key: text + " " + text.replace("'", "") for key, text in plain.items()}
    asked = [text[rng.randrange(3) :][: rng.randint(2, 6)] for text in plain.values()]
    with engine.connect() as connection:
        job_id = connection.exec_driver_sql("SELECT job_id FROM er_store.jobs").scalar()
        for word in [*asked, *values.values(), "s" * 200, "ß" * 200]:
            hits, _ = lookup.search(connection, job_id, [word], after=("left", ""), count=100)
            expected = {key for key, text in searched.items() if plain_text(word) in text}
            assert {hit.record_id for hit in hits} == expected, word
