"""`er match` and `er.match`, held against what the stream does with the same records."""

import io
import json
import random

import pandas as pd
import pytest
from typer.testing import CliRunner

import er_core as er
from er_core.cli.app import app
from er_core.job import load_job
from er_core.store import connect, query
from er_core.store.answers import COLUMNS, save_answers
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.lookup import joining
from er_core.workflows.lookup.finding import find
from er_core.workflows.lookup.in_tables import ResolvedTables
from er_core.workflows.lookup.queries import Request
from er_core.workflows.resolve.steps import resolve_to_database
from tests.lookups import (
    KNOWN,
    STRANGERS,
    assert_as_the_stream,
    look_up,
    resolve_people,
    serve_model,
    write_people_job,
)
from tests.made_up import retyped
from tests.streams import HashModel, SetModel, make_job, rows, serve

ASKED = [*retyped(KNOWN[95:105], seed=3), *STRANGERS[:4]]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return write_people_job(tmp_path_factory.mktemp("lookup"))


@pytest.fixture(scope="module")
def resolved(path, postgres):
    engine = connect(url := postgres.create_database("lookup_resolved"))
    resolve_people(engine, path)
    yield engine, url
    engine.dispose()


@pytest.fixture
def command(resolved, monkeypatch):
    monkeypatch.setenv("ER_DATABASE_URL", resolved[1])

    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def everything(engine):
    tables = rows(engine, "SELECT tablename FROM pg_tables WHERE schemaname = 'er_store'")
    return {name: rows(engine, f"SELECT t::text FROM er_store.{name} t") for (name,) in tables}


def test_a_trained_model_answers_as_the_stream_decides_and_nothing_is_stored(path, resolved):
    engine, job = resolved[0], load_job(path)
    # Each twice, since a record must not find its batch-mates.
    asked = [row | {"id": f"new{n}"} for n, row in enumerate(ASKED)]
    before = everything(engine)
    found = look_up(engine, job, asked * 2, top=20)
    assert everything(engine) == before
    assert found[: len(asked)] == found[len(asked) :]
    joined = [
        assert_as_the_stream(engine, job, "left", *own) for own in zip(asked, found, strict=False)
    ]
    assert joined == [1] * 10 + [0] * 4


def test_many_records_are_answered_in_parts_as_they_are_at_once(path, resolved, monkeypatch):
    def answers():
        found = look_up(resolved[0], load_job(path), ASKED, top=5)
        return [[(hit.entity_id, hit.match, hit.reasons) for hit in f.entities] for f in found]

    at_once = answers()
    monkeypatch.setattr("er_core.workflows.lookup.finding._RECORDS_IN_A_PART", 4)
    assert answers() == at_once


def by_distance(model, left, right, context=False):
    return {0: 0.99, 1: 0.9, 2: 0.6}.get(abs(int(left.split()[1]) - int(right.split()[1])), 0.2)


def item(rng, name, span=24):
    return {
        "id": name,
        "v": f"item {rng.randrange(span)} {name}",
        "size": rng.choice(["", "", "S", "L"]),
    }


def items_job(engine, folder, tables, unique=(), model="first", **resolve):
    sources = {name: {"table": folder / f"{name}.csv", "unique": name in unique} for name in tables}
    for name, own in tables.items():
        pd.DataFrame(own).to_csv(sources[name]["table"], index=False)
    job = make_job(sources=sources, resolve=resolve)
    serve(engine, job, model)
    resolve_to_database(engine, job, str(folder / "artifacts"))
    return job


@pytest.fixture
def items(hash_models, monkeypatch):
    monkeypatch.setattr(HashModel, "score_of", by_distance)


@pytest.mark.usefixtures("items")
@pytest.mark.parametrize("unique", [(), ("crm",), ("crm", "web")], ids=str)
def test_rivals_conflicts_and_answers_count_as_in_the_stream(engine, tmp_path, monkeypatch, unique):
    tuned = {"candidates": 12} if unique else {"candidates": 4, "linkage": 0.35}
    monkeypatch.setattr(HashModel, "resolve", tuned)
    rng = random.Random(len(unique))
    tables = {s: [item(rng, f"{s}{n}") for n in range(10)] for s in ("crm", "web")}
    job = items_job(engine, tmp_path, tables, unique, never_conflict=["size"])
    said = [(f"crm:crm{n}", f"web:web{rng.randrange(10)}", n % 2, "train", "ann") for n in range(6)]
    save_answers(engine, job.name, pd.DataFrame(said, columns=COLUMNS))
    resolve_to_database(engine, job, str(tmp_path / "artifacts"), force=True)
    refused = 0
    for source in tables:
        asked = [item(rng, f"new{n}") for n in range(8)]
        for row, found in zip(
            asked, look_up(engine, job, asked, source=source, top=20), strict=True
        ):
            assert_as_the_stream(engine, job, source, row, found)
            refused += found.entity_id is None and found.entities[0].score > 0.5
    assert 0 < refused < 16


@pytest.mark.usefixtures("items")
def test_a_record_that_would_bridge_two_entities_names_first_the_id_that_would_last(
    engine, tmp_path, monkeypatch
):
    places = {"a": 10, "b": 12, "c": 12}
    table = [{"id": name, "v": f"item {at} {name}"} for name, at in places.items()]
    monkeypatch.setattr(HashModel, "score_of", lambda *pair: max(by_distance(*pair) - 0.15, 0))
    job = items_job(engine, tmp_path, {"crm": table})
    row = {"id": "new", "v": "item 11 new"}
    (found,) = look_up(engine, job, [row])
    assert assert_as_the_stream(engine, job, "crm", row, found) == 2
    assert [hit.records for hit in found.entities] == [2, 1]


@pytest.mark.usefixtures("items")
def test_a_unique_sources_own_record_is_found_unless_it_is_said_to_be_another(engine, tmp_path):
    tables = {"crm": [{"id": "a", "v": "item 1 a"}], "web": [{"id": "b", "v": "item 50 b"}]}
    job = items_job(engine, tmp_path, tables, unique=tables)
    ((entity_id,),) = rows(engine, "SELECT entity_id FROM er.entities WHERE record_id = 'a'")
    asked = [{"id": "a", "v": "item 1 a"}, {"id": "other", "v": "item 1 a"}]
    assert [found.entity_id for found in look_up(engine, job, asked)] == [entity_id] * 2
    assert [f.entity_id for f in look_up(engine, job, asked, source="crm")] == [entity_id, None]
    named = [asked[1] | {"source": source} for source in ("crm", "web", "")]
    assert [found.entity_id for found in look_up(engine, job, named)] == [None, *[entity_id] * 2]


@pytest.mark.usefixtures("items")
def test_a_record_of_no_source_breaks_no_entity_up(engine, tmp_path):
    tables = {
        "crm": [{"id": "a", "v": "item 10 a", "size": "S"}],
        "web": [{"id": "b", "v": "item 12 b", "size": ""}],
    }
    job = items_job(engine, tmp_path, tables, unique=tables, never_conflict=["size"])
    asked = [{"v": "item 12 new", "size": size} for size in "SL"]
    assert [bool(found.entity_id) for found in look_up(engine, job, asked)] == [True, False]
    assert look_up(engine, job, asked, source="crm")[1].entity_id


@pytest.mark.usefixtures("items")
def test_a_record_is_read_with_its_sources_names_even_if_it_names_no_source(engine, tmp_path):
    (tmp_path / "crm.csv").write_text("id,v\na,item 1 a\n")
    (tmp_path / "web.csv").write_text("no,kind,rest\nb,item,50 b\n")
    web = {"table": tmp_path / "web.csv", "id": "no", "rename": {"kind": "first"}}
    web["combine"] = {"v": ["first", "rest"]}
    job = make_job(sources={"crm": {"table": tmp_path / "crm.csv"}, "web": web}, fields=["v"])
    serve(engine, job)
    resolve_to_database(engine, job, str(tmp_path / "artifacts"))
    found = look_up(engine, job, [{"Kind": "item", "rest": "1 new"}, {"v": "item 50 new"}])
    assert [(f.entities[0].closest.id, f.entities[0].match) for f in found] == [
        ("a", True),
        ("b", True),
    ]


@pytest.mark.usefixtures("items")
def test_a_large_entity_is_found_without_reading_all_of_it(engine, tmp_path, monkeypatch):
    job = items_job(engine, tmp_path, {"crm": [{"id": n, "v": "item 1 x"} for n in range(600)]})
    sizes, cluster_rows = [], joining.cluster_rows
    monkeypatch.setattr(
        joining, "cluster_rows", lambda *a, **k: sizes.append(len(a[1])) or cluster_rows(*a, **k)
    )
    (found,) = look_up(engine, job, [{"v": "item 1 x"}])
    assert (found.entities[0].match, found.entities[0].records) == (True, 600)
    assert sizes[0] < 300


def test_a_model_that_reads_sets_is_shown_what_the_stream_shows_it(
    engine, tmp_path, hash_models, monkeypatch
):
    monkeypatch.setattr("er_core.workflows.serving.registered.open_model", SetModel)
    monkeypatch.setattr("er_core.workflows.resolve.steps.open_model", SetModel)

    def by_company(model, left, right, *, context=None):
        pairs = list(zip(left.index, right.index, strict=True))
        return pd.Series([sum(bool({*p} & {*q}) for q in pairs) / 1000 for p in pairs]).to_numpy()

    monkeypatch.setattr(SetModel, "score", by_company)
    rng = random.Random(0)
    job = items_job(
        engine, tmp_path, {"crm": [item(rng, f"r{n}") for n in range(12)]}, candidates=3
    )
    asked = [item(rng, f"new{n}") for n in range(3)]
    for row, found in zip(asked, look_up(engine, job, asked, top=20), strict=True):
        assert_as_the_stream(engine, job, "crm", row, found)


@pytest.mark.usefixtures("items")
@pytest.mark.parametrize("kind", [HashModel, SetModel])
def test_files_give_the_databases_answers_where_partners_compete(
    engine, tmp_path, monkeypatch, kind
):
    monkeypatch.setattr(SetModel, "score", HashModel.score)
    rng = random.Random(5)
    tables = {s: [item(rng, f"{s}{n}") for n in range(10)] for s in ("crm", "web")}
    job = items_job(engine, tmp_path, tables, tables, candidates=12, never_conflict=["size"])
    members = query(engine, "SELECT source, record_id AS id, entity_id FROM er.entities")
    files = ResolvedTables(job, load_tables(job), kind("first"), members)
    asked = [item(rng, f"new{n}") for n in range(12)]
    for source in ("crm", None):
        found = find(files, files.reader.read(Request(asked, source)))
        assert found == look_up(engine, job, asked, source=source)
        assert {own.entity_id is None for own in found} == {True, False}


def test_the_command_gives_the_same_from_the_database_and_from_files(path, command, tmp_path):
    empty = dict.fromkeys(ASKED[0], "")
    pd.DataFrame([*ASKED[:3], empty, *ASKED[3:]]).to_csv(file := tmp_path / "new.csv", index=False)
    files = "--model", path.parent / "model", "--entities", tmp_path / "entities.csv"
    command("resolve", path, *files[:2], "--out", files[3])
    stored = pd.read_csv(io.StringIO(command("match", path, file)))
    command("match", path, file, *files, "--out", tmp_path / "out.csv")
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "out.csv"), stored, atol=1e-3)

    assert list(stored) == ["row", "entity_id", "score", "match"]
    best = stored.groupby("row").head(1)
    assert best["row"].tolist() == list(range(1, 16))
    assert best["match"].tolist() == [1, 1, 1, 0, *[1] * 7, *[0] * 4]
    members = pd.read_csv(files[3], index_col="id")["entity_id"]
    assert best["entity_id"][best["match"] == 1].tolist() == members.loc[range(95, 105)].tolist()
    assert stored.groupby("row")["score"].is_monotonic_decreasing.all()

    first, *others = (
        json.loads(command("match", path, file, "--explain", "--top=1", *more).splitlines()[5])
        for more in ((), files)
    )
    (hit,) = first["entities"]
    assert hit["record"] == others[0]["entities"][0]["record"]
    assert (first["row"], hit["records"], hit["record"]["town"]) == (6, 2, KNOWN[99]["town"])
    assert (hit["reasons"]["first_name"], hit["effects"]["first_name"] > 0) == ("same", True)
    assert {"similar", "missing"} <= set(hit["reasons"].values())


def test_python_gives_the_same_from_the_database_and_from_frames(path, command):
    records, model = er.Records.from_job(path), er.load_model(path.parent / "model")
    asked = pd.DataFrame(ASKED).rename(columns=str.upper)
    asked["BORN"] = pd.to_datetime(asked["BORN"])
    found = er.match(records, asked, model=model, entities=er.resolve(records, model=model), top=1)
    pd.testing.assert_frame_equal(er.match(path, asked, top=1), found, atol=1e-3)
    assert found["match"].tolist() == [1] * 10 + [0] * 4
    assert found["record"][9] == KNOWN[104]
    assert list(er.match(path, asked[:0])) == list(found)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("colour,size\nred,9\n", [], "none of the fields first_name"),
        ("town\nOrmsby\n", ["--source=shop"], "no source 'shop'; it has left"),
        ("town\nOrmsby\n", ["--top=0"], "top must be from 1 to 20"),
        ("town\nOrmsby\n", ["--model=model"], "both --model and --entities"),
        ("town\nOrmsby\n", ["--out=new.csv"], "would overwrite"),
    ],
)
def test_mistakes_are_named(path, command, tmp_path, monkeypatch, content, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "new.csv").write_text(content)
    with pytest.raises(er.UserError, match=message):
        command("match", path, "new.csv", *options)
    assert (tmp_path / "new.csv").read_text() == content


def test_a_stewards_corrections_count_as_in_the_stream(path, engine):
    resolve_people(engine, path)
    steward = er.Steward(path, who="ann", database_url=engine.url.render_as_string(False))
    steward.split("3", "203", why="twins")
    steward.merge("150", "151", why="one person")
    asked = [KNOWN[n] | {"id": "new"} for n in (3, 150)]
    found = look_up(engine, job := load_job(path), asked, top=20)
    for own in zip(asked, found, strict=True):
        assert assert_as_the_stream(engine, job, "left", *own) == 1
    assert [own.entities[0].records for own in found] == [1, 2]


def test_a_job_without_entities_calls_no_record_new(path, engine):
    with pytest.raises(er.UserError, match="no model serves"):
        look_up(engine, load_job(path), ASKED)
    assert rows(engine, "SELECT job FROM er.jobs") == []
    serve_model(engine, path)
    with pytest.raises(er.UserError, match="has no entities: run `er resolve`"):
        look_up(engine, load_job(path), ASKED)
