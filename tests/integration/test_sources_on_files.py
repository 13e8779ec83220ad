"""The commands and the Python calls on three sources, each with its own way to write a date."""

import io
import json
import random
from itertools import combinations

import pandas as pd
import pytest
import yaml
from faker import Faker
from typer.testing import CliRunner

import er_core as er
from er_core.cli.app import app
from tests.backbones import tiny_backbone

DATES = {"web": "%m/%d/%Y", "crm": "%Y-%m-%d", "billing": "%d/%m/%Y"}
OWN_KEYS = {
    "web": {},
    "crm": {"unique": True},
    "billing": {"id": "no", "rename": {"dob": "born"}, "combine": {"name": ["first", "last"]}},
}
SETTINGS = {
    "sensitive": {"column": "region"},
    "matcher": {"transformer": "never", "context": True},
    "debias": {"max_rounds": 0, "resamples": 100},
}
ENDS = ["left_source", "left_id", "right_source", "right_id"]


def people(count, dates=DATES):
    """A frame for each source, and the truth. Namesakes differ in their birthday alone.

    Every source counts its ids from 0, `billing` has no town, and only `web` has duplicates.
    """
    rng, fake = random.Random(0), Faker()
    fake.seed_instance(0)
    records, truth = {source: [] for source in dates}, []
    for entity in range(count):
        if entity % 2 == 0:
            first, last, town = fake.first_name(), fake.last_name(), fake.city()
            region = rng.choice(["north", "south"])
        born = pd.Timestamp("1940-01-01") + pd.Timedelta(days=rng.randrange(20_000))
        for source in rng.sample(["crm", "billing", "web", "web"], rng.randint(2, 4)):
            number, day = str(len(records[source])), born.strftime(dates[source])
            if source == "billing":
                record = {"no": number, "first": first, "last": last, "dob": day}
            else:
                record = {"id": number, "name": f"{first} {last}", "born": day, "town": town}
            records[source].append(record | {"region": region})
            truth.append((source, number, str(entity)))
    frames = {source: pd.DataFrame(rows) for source, rows in records.items()}
    return frames, pd.DataFrame(truth, columns=["source", "id", "entity"])


def from_frames(frames, **settings):
    return er.Records.from_frames(frames, id="id", sources=OWN_KEYS, **SETTINGS | settings)


def run(*arguments, keys=None):
    result = CliRunner().invoke(app, [*map(str, arguments)], input=keys, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def read(text):
    return pd.read_csv(io.StringIO(text), dtype=str, keep_default_na=False)


def together(members, column):
    """The pairs of (source, id) that share a value of the column."""
    groups = members.sort_values(["source", "id"]).groupby(column)[["source", "id"]]
    return {(*a, *b) for _, own in groups for a, b in combinations(own.to_numpy().tolist(), 2)}


def some_pairs(truth):
    """Every pair among the records of two namesakes, but for those within `crm`."""
    namesakes = together(truth.assign(name=truth["entity"].astype(int) // 2), "name")
    matches = together(truth, "entity")
    rows = [(*p, int(p in matches)) for p in sorted(namesakes) if {p[0], p[2]} != {"crm"}]
    return pd.DataFrame(rows, columns=[*ENDS, "label"])


FRAMES, TRUTH = people(300)
PAIRS = some_pairs(TRUTH)


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for name, frame in (FRAMES | {"truth": TRUTH, "pairs": PAIRS}).items():
        frame.to_csv(folder / f"{name}.csv", index=False)
    sources = {name: {"table": f"{name}.csv", **own} for name, own in OWN_KEYS.items()}
    keys = {"name": "three", "id": "id", "sources": sources, "labels": "truth.csv", **SETTINGS}
    (folder / "job.yaml").write_text(yaml.safe_dump(keys, sort_keys=False))
    run("train", folder / "job.yaml", "--out", folder / "model")
    return folder / "job.yaml"


@pytest.fixture(scope="module")
def model(job):
    return job.parent / "model"


@pytest.fixture(scope="module")
def scores(job, model):
    run("score", job, job.parent / "pairs.csv", "--model", model, "--out", job.parent / "s.csv")
    return job.parent / "s.csv"


def test_scores_name_both_sources_and_tell_namesakes_apart(scores):
    found = read(scores.read_text())
    assert list(found)[:6] == [*ENDS, "score", "match"]
    assert found[ENDS].to_numpy().tolist() == PAIRS[ENDS].to_numpy().tolist()
    right = (found["match"] == found["label"]).groupby([found[end] for end in ENDS[::2]]).mean()
    assert right.min() > 0.95


@pytest.mark.parametrize("context", [False, True])
def test_a_score_ignores_spelling_of_dates_order_of_sources_and_sides(model, context):
    def scored(frames, pairs):
        found = er.score(from_frames(frames), pairs, model=er.load_model(model), context=context)
        return found["score"].tolist()

    expected = scored(FRAMES, PAIRS)
    respelled, _ = people(300, {"billing": "%m/%d/%Y", "crm": "%d.%m.%Y", "web": "%Y-%m-%d"})
    assert scored(respelled, PAIRS) == expected
    assert scored(FRAMES, PAIRS.set_axis([*ENDS[2:], *ENDS[:2], "label"], axis=1)) == expected


def test_pairs_that_bring_their_records_are_read_as_the_first_source_and_the_last(
    job, model, tmp_path
):
    pairs = PAIRS.query("left_source == 'billing' and right_source == 'web'")
    web, billing = (
        FRAMES[name].iloc[pairs[column].astype(int)].to_dict("records")
        for name, column in (("web", "right_id"), ("billing", "left_id"))
    )
    lines = (json.dumps(pair) + "\n" for pair in zip(web, billing, strict=True))
    (tmp_path / "in.jsonl").write_text("".join(lines))
    found = read(run("score", job, tmp_path / "in.jsonl", "--model", model, "--out", "-"))
    expected = er.score(from_frames(FRAMES), pairs, model=er.load_model(model), context=False)
    assert list(map(float, found["score"])) == expected["score"].tolist()


def test_explain_takes_records_by_source_and_id(job, model, scores):
    pair = read(scores.read_text()).query("left_source == 'billing' and right_source == 'web'")
    pair = pair[pair["label"] == "0"].iloc[0]
    keys = f"billing:{pair['left_id']}", f"web:{pair['right_id']}"
    printed = json.loads(run("explain", job, *keys, "--model", model, "--json"))
    assert printed["score"] == float(pair["score"])
    effects = {row["field"]: row["effect"] for row in printed["effects"]}
    assert min(["name", "born", "town"], key=effects.get) == "born"
    records, opened = from_frames(FRAMES), er.load_model(model)
    assert er.explain(records, *keys, model=opened).score == printed["score"]
    with pytest.raises(er.UserError, match="as SOURCE:ID; the sources are web, crm, billing"):
        run("explain", job, "1", "web:1", "--model", model)
    with pytest.raises(er.UserError, match="the crm table has no record with the id 'x'"):
        run("explain", job, "crm:x", "web:1", "--model", model)


def test_audit_and_rank_keep_equal_ids_of_two_sources_apart(tmp_path):
    rows = [
        ("crm", "1", "web", "1", 0.9, 1, 1),
        ("web", "1", "billing", "1", 0.8, 1, 1),
        ("crm", "1", "billing", "1", 0.1, 0, 1),
        ("billing", "1", "web", "2", 0.7, 1, 0),
    ]
    frame = pd.DataFrame(rows, columns=[*ENDS, "score", "match", "label"])
    frame.to_csv(path := tmp_path / "scores.csv", index=False)
    constraints = json.loads(run("audit", path, "--json"))["constraints"]
    assert (constraints["reflexivity"]["checked"], constraints["transitivity"]["violated"]) == (
        0,
        1,
    )
    ranked = read(run("rank", path, "--top-k", 5))[ENDS].to_numpy().tolist()
    assert ranked == [["crm", "1", "web", "1"], ["billing", "1", "web", "2"]]
    assert [list(match[:4]) for match in er.rank(frame, top_k=5).matches] == ranked


def test_audit_and_rank_read_what_score_wrote(scores):
    audited = json.loads(run("audit", scores, "--json"))
    assert (audited["pairs"], set(audited["groups"])) == (len(PAIRS), {"north", "south"})
    ranked = read(run("rank", scores, "--top-k", 20))
    assert ranked["group"].value_counts().tolist() == [10, 10]
    assert len({*map(tuple, ranked[ENDS].to_numpy().reshape(-1, 2))}) == 40


def test_resolve_finds_the_entities_with_one_record_of_the_unique_source(job, model, tmp_path):
    run("resolve", job, "--model", model, "--out", out := tmp_path / "entities.csv")
    members = read(out.read_text())
    assert len(members) == len(TRUTH)
    found, true = together(members, "entity_id"), together(TRUTH, "entity")
    assert 2 * len(found & true) / (len(found) + len(true)) > 0.97
    assert not members.query("source == 'crm'")["entity_id"].duplicated().any()
    shuffled = {name: FRAMES[name].sample(frac=1, random_state=0) for name in reversed(FRAMES)}
    again = er.resolve(from_frames(shuffled), model=er.load_model(model))
    assert sorted(again.to_numpy().tolist()) == sorted(members.to_numpy().tolist())


def test_answers_keep_their_sources_and_outrank_the_model(job, model, tmp_path):
    settings = "--model", model, "--set", f"answers={tmp_path}/answers.csv", "--set", "labels=null"
    sheet = read(run("label", job, *settings, "--count", 30))
    assert not ((sheet["left_source"] == "crm") & (sheet["right_source"] == "crm")).any()
    run("resolve", job, *settings, "--out", out := tmp_path / "entities.csv")
    before = together(read(out.read_text()), "entity_id")
    pair = tuple(sheet[ENDS].iloc[0])
    sheet[:1].assign(label=pair not in before).to_csv(tmp_path / "filled.csv", index=False)
    assert "1 answers" in run("label", job, *settings, "--answers", tmp_path / "filled.csv")
    run("resolve", job, *settings, "--out", out)
    assert (pair in together(read(out.read_text()), "entity_id")) != (pair in before)

    asked = run("label", job, *settings, "--ask", keys="y\nq\n")
    first, second = read((tmp_path / "answers.csv").read_text())[ENDS].to_numpy().tolist()
    assert tuple(first) == pair != tuple(second)
    assert "{}:{}".format(*second) in asked


def test_frames_train_the_model_that_the_files_do(model):
    report = er.train(from_frames(FRAMES), TRUTH).report
    assert report.model_digest == json.loads((model / "report.json").read_text())["model_digest"]


@pytest.mark.parametrize("labels", [None, PAIRS], ids=["no labels", "pairs"])
def test_other_labels_train_too(labels):
    debias = SETTINGS["debias"] | {"max_rounds": 1, "beta": 0, "examples_per_round": 200}
    records = from_frames(FRAMES, debias=debias)
    members = er.resolve(records, model=er.train(records, labels).model)
    found, true = together(members, "entity_id"), together(TRUTH, "entity")
    assert len(found & true) > 0.9 * len(true)


@pytest.mark.parametrize("kind", ["ditto", "gnem", "cascade"])
def test_a_transformer_reads_each_source_in_its_own_spelling(kind, tmp_path):
    backbone = tiny_backbone(tmp_path / "backbone")
    matcher = {"kind": kind, "backbone": backbone, "epochs": 1, "transformer": "always"}
    matcher["domain_knowledge"] = kind != "cascade"  # Ditto otherwise reads values as written.
    debias = SETTINGS["debias"] | {"stage_recall": False, "cross_validate_below": 0}
    (frames, truth), (plain, _) = people(40), people(40, dict.fromkeys(DATES, "%Y-%m-%d"))
    records = from_frames(frames, matcher=matcher, debias=debias, resolve={"candidates": 3})
    pairs = some_pairs(truth)
    er.train(records, pairs).model.save(tmp_path / "model")
    model = er.load_model(tmp_path / "model")
    for context in {False, model.has_context}:
        found, expected = (
            er.score(given, pairs, model=model, context=context)["score"]
            for given in (records, from_frames(plain))
        )
        assert found.nunique() > 1
        assert found.tolist() == expected.tolist()
    assert len(er.resolve(records, model=model)) == len(truth)
    assert len(er.explain(records, "web:0", "billing:0", model=model).effects) >= 3


def test_a_model_refuses_a_source_that_has_lost_a_field(model):
    records = from_frames(FRAMES | {"web": FRAMES["web"].drop(columns="born")})
    with pytest.raises(er.UserError, match="'born', which the web table lacks"):
        er.score(records, PAIRS, model=er.load_model(model))
