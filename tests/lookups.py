"""What the tests of lookups share: a job that really serves, and the stream as an oracle."""

import json

import pandas as pd
import yaml

from er_core.job import load_job
from er_core.store import entities, jobs, overview
from er_core.store.batches import Entry
from er_core.store.dead_letters import Message
from er_core.store.scores import pairs_of
from er_core.workflows.debias.promotion import promote, register
from er_core.workflows.debias.without_labels import train_without_labels
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.lookup.finding import find
from er_core.workflows.lookup.in_database import Follower
from er_core.workflows.lookup.queries import Request
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.ingesting import Ingester
from tests.made_up import NO_ANSWERS, people, retyped
from tests.streams import report


def plain(rows):
    return [{name: value for name, value in row.items() if name != "entity"} for row in rows]


KNOWN = plain(people(200))
STRANGERS = plain(people(10, seed=7))


def write_people_job(folder):
    """A job file, and beside it the folder `model`. The first 100 people have two records."""
    pd.DataFrame([*KNOWN, *retyped(KNOWN[:100])]).to_csv(folder / "people.csv", index_label="id")
    keys = {"name": "people", "id": "id", "left": "people.csv", "resolve": {"candidates": 5}}
    (path := folder / "job.yaml").write_text(yaml.safe_dump(keys))
    job = load_job(path)
    train_without_labels(job, load_tables(job), NO_ANSWERS).save(folder / "model")
    return path


def serve_model(engine, path, digest="first"):
    job = load_job(path)
    version = register(engine, job, str(path.parent / "model"), report(digest)).version
    promote(engine, job, version, who="tester", why="to test")


def resolve_people(engine, path):
    serve_model(engine, path)
    resolve_to_database(engine, load_job(path), str(path.parent / "artifacts"))


def look_up(engine, job, rows, **options):
    with Follower(engine).snapshot(job) as known:
        return find(known, known.reader.read(Request(rows, **options)))


def assert_as_the_stream(engine, job, source, row, found):
    """Stream a record, compare with what a lookup `found` with room for all entities, and undo it.

    It returns how many entities the record joined.
    """
    with engine.connect() as connection:
        state = jobs.read_state(connection, job)
        before = entities.all_members(connection, state.job_id)
    before = dict(zip(before["source"] + ":" + before["id"], before["entity_id"], strict=True))
    ingester = Ingester(
        engine, state, ModelCache(engine, job).serving(job, state.serving, state.layout)
    )
    payload = json.dumps({"source": source, "record": row}).encode()
    changes, letters = ingester.decode([Message(job.topic, 0, 0, 0, None, payload, "id")])
    assert not letters
    ingester.prepare(changes)
    key = f"{source}:{row['id']}"
    with engine.connect() as connection:
        effect = ingester.effect_of(connection, jobs.lock(connection, job), changes)
        ingester.store(connection, state, effect, {}, Entry("stream", 1))
        together = entities.entities_with(connection, state.job_id, [key])
        best = {}
        for pair in (pair for part in pairs_of(connection, state.serving, [key]) for pair in part):
            (other,) = set(pair.keys) - {key}
            scored = overview.scored_pair(
                connection, overview.job_row(connection, job.name), *pair.keys
            )
            best[before[other]] = max(best.get(before[other], 0), scored.score)
        connection.rollback()

    joined = {before[other] for other in together if other != key}
    assert {hit.entity_id for hit in found.entities if hit.match} == joined & best.keys(), row
    assert {hit.entity_id for hit in found.entities} == best.keys(), row
    assert all(abs(hit.score - best[hit.entity_id]) < 1e-3 for hit in found.entities), row
    assert (found.entity_id is None) == (not joined), row
    # An entity that the record would break up keeps its id in only one of the parts.
    if joined and all(other in together for other in before if before[other] in joined):
        assert found.entity_id == together[key], row
    return len(joined)
