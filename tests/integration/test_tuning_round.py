"""The loop where the matcher is fair, and blocking or clustering fails a group."""

import json
import random
import string

import pandas as pd
import pytest

from er_core.job import load_job
from er_core.matching import load_model
from er_core.store import jobs
from er_core.store.dead_letters import Message
from er_core.workflows.debias import steps
from er_core.workflows.debias.promotion import promote, promote_or_reject
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.resolve.in_memory import resolve
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.steward.editing import editing
from tests.streams import commit, rows

SETTINGS = {
    "name": "tuned",
    "id": "id",
    "labels": {"train": "train.csv", "valid": "valid.csv"},
    "sensitive": {"column": "group"},
    "matcher": {"transformer": "never", "context": False},
    "debias": {"beta": 1, "min_rate_ratio": 0, "resamples": 100, "cross_validate_below": 0},
}


def word(rng, letters=7):
    return "".join(rng.choices(string.ascii_lowercase, k=letters))


def lodgers(rng):
    """Fifteen lodgers share a long address, and all move. Their fellows take every place."""
    hostels = [" ".join(word(rng) for _ in range(10)) for _ in range(16)]
    for person in range(480):
        name, group = f"{word(rng, 4)} {word(rng, 4)}", "lodgers" if person < 240 else "owners"
        homes = [f"{word(rng)} road" for _ in range(rng.choice([1, 2]))] * 2
        if group == "lodgers":
            homes = [hostels[person // 15], hostels[person % 16]]
        for side, home in zip(("left", "right"), homes, strict=False):
            yield side, person, {"name": name, "home": home, "group": group}


def movers(rng):
    """A mover's old and new records share only a given name, as strangers do. One has both ends."""
    given = [word(rng) for _ in range(40)]
    for person in range(160):
        group, name = "movers" if person % 2 else "stayers", rng.choice(given)
        old, new = ({name: word(rng) for name in ("town", "phone", "email")} for _ in range(2))
        bridge = old | {"email": new["email"]}
        for own in (old, old, bridge, new, new) if group == "movers" else (old, old, bridge):
            yield "left", person, {"name": name, **own, "group": group}


def trained(folder, people, *overrides):
    made = pd.DataFrame(
        {"source": side, "entity": person, **record}
        for side, person, record in people(random.Random(0))
    ).rename_axis("id")
    for side, table in made.groupby("source"):
        table.drop(columns=["source", "entity"]).to_csv(folder / f"{side}.csv")
    for split, members in made.groupby(made["entity"] % 4 < 2):
        members[["source", "entity"]].to_csv(folder / ("train.csv" if split else "valid.csv"))
    sides = {side: f"{side}.csv" for side in made["source"]}
    (folder / "job.yaml").write_text(json.dumps(SETTINGS | sides))
    job = load_job(folder / "job.yaml", overrides)
    return job, steps.run_loop(job, str(folder / "artifacts")), made


def whole_share(members, made):
    """By group, the share of the people whose records are one entity and have no stranger."""
    made = made.assign(found=members.set_index(members["id"].astype(int))["entity_id"])
    one = made.groupby("entity")["found"].transform("nunique") == 1
    return (
        (one & (made.groupby("found")["entity"].transform("nunique") == 1))
        .groupby(made["group"])
        .mean()
    )


@pytest.fixture(scope="module", params=[lodgers, movers])
def case(request, tmp_path_factory):
    return request.param.__name__, *trained(tmp_path_factory.mktemp("tuned"), request.param)


def test_a_last_round_changes_the_stage_that_fails_the_group(case):
    group, job, run, made = case
    report = steps.read_report(run)
    first, last = report.rounds
    assert set(last.resolve) == {"candidates" if group == "lodgers" else "linkage"}
    assert report.model_digest == last.model_digest != first.model_digest
    assert report.entities.groups[group].recall > 0.9

    model, tables = load_model(steps.model_url(run)), load_tables(job)
    tuned = whole_share(resolve(job, tables, model).members, made)
    assert tuned.min() > 0.9
    # What the job file says outranks what training chose.
    own = job.with_resolve_defaults({"candidates": job.candidates, "linkage": 0.5})
    assert whole_share(resolve(own, tables, model).members, made)[group] < tuned[group] - 0.05


def test_resolve_the_stream_and_an_answer_all_follow_the_models_settings(case, engine, tmp_path):
    group, job, run, made = case
    promote_or_reject(engine, job, run)
    promote(engine, job, who="tester")
    resolve_to_database(engine, job, str(tmp_path))

    def is_whole():
        found = rows(engine, "SELECT record_id, entity_id FROM er.entities")
        return whole_share(pd.DataFrame(found, columns=["id", "entity_id"]), made).min() > 0.9

    assert is_whole()
    own = made[made["group"] == group].reset_index().astype({"id": str})
    with engine.connect() as connection:
        state = jobs.read_state(connection, job)
    bound = ModelCache(engine, job).serving(job, state.serving, state.layout)
    sent = own.drop(columns="entity").to_dict("records")
    bodies = [{"source": r["source"], "delete": r["id"]} for r in sent]
    bodies += [{"source": r.pop("source"), "record": r} for r in sent]
    messages = [
        Message("topic", 0, at, at, None, json.dumps(body).encode(), "id")
        for at, body in enumerate(bodies)
    ]
    commit(engine, job, bound, messages[: len(sent)])
    assert rows(engine, "SELECT count(*) FROM er.entities") == [(len(made) - len(own),)]
    commit(engine, job, bound, messages[len(sent) :])
    assert is_whole()

    with editing(engine, job.name) as edit:
        assert edit.job.resolve == job.resolve
        edit.take_effect([], list(own["source"] + ":" + own["id"]))
    assert is_whole()


def test_a_looser_linkage_that_would_join_another_groups_strangers_is_refused(tmp_path):
    def with_heirs(rng):
        """An heir's records look like a mover's new ones, but are another person's."""
        yield from movers(rng)
        alike = (made for made in movers(rng) if made[2]["group"] == "movers")
        for number, (side, person, record) in enumerate(alike):
            yield side, 1000 + 2 * person + (number % 5 > 2), record | {"group": "heirs"}

    _, run, _ = trained(tmp_path, with_heirs)
    report = steps.read_report(run)
    assert report.entities.groups["movers"].recall < 0.7 < report.entities.groups["heirs"].precision
    assert [entry.resolve for entry in report.rounds] == [None]
