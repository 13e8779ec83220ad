"""A deduplication job as release 0.1.0 stored it, caught in the middle of a promotion."""

import json
from pathlib import Path

import pytest
import sqlalchemy as sa

from er_core.store import connect, jobs
from er_core.store.dead_letters import Message
from er_core.workflows.debias.promotion import promote
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.serving.rescoring import apply_settings
from tests.streams import (
    HashModel,
    commit,
    delete,
    make_job,
    record,
    rows,
    serving_model,
    stored_scores,
    stored_top_k,
)

pytestmark = pytest.mark.usefixtures("hash_models")

MIGRATIONS = sorted(Path(__file__).parents[2].glob("sql/migrations/*.sql"))[:5]
TABLE = "id,v,g\na,ann,x\nb,anne,x\nc,ann b,x\nd,bob,y\ngone,cy,y\nz,zed,y\n"
SETTINGS = {
    "top_k": 6,
    "ranking": "fair",
    "context": False,
    "threshold": "auto",
    "sensitive": {"column": "g"},
}
# The stream has changed b, deleted `gone`, and sent the pair of b and left:b. a is a hub.
# The promotion has got as far as (a, c), and has (a, b) to score again.
STORED = """
    INSERT INTO jobs (name, dedupe, serving_set, pending_set) VALUES ('old', true, 1, 2);
    INSERT INTO models SELECT 1, n, url, 'met', url, '', '', '{"fields": ["v"]}'
    FROM unnest('{first@left,second@left}'::text[]) WITH ORDINALITY m (url, n);
    INSERT INTO score_sets
        (job_id, version, context, threshold, settings, walked_left, walked_right)
    VALUES (1, 1, false, 0.5, :settings, '', ''), (1, 2, false, 0.5, :settings, 'a', 'c');
    INSERT INTO resolutions VALUES (1, now() - interval '1 day', 1, 6, 4, 5, 0, 0, 0, false);
    INSERT INTO records
        (job_id, source, record_id, fields, timestamp_ms, kafka_partition, kafka_offset, stands)
    SELECT 1, 'left', id, CASE WHEN v <> '' THEN jsonb_build_object('v', v, 'g', g) END,
           1000 * place, least(place, 0), place, place >= 0 AND id <> 'gone'
    FROM (VALUES
        ('a', 'ann', 'x', -1), ('b', 'streamed', 'x', 1), ('c', 'ann b', 'x', -1),
        ('d', 'bob', 'y', -1), ('gone', '', '', 2), ('left:b', 'new', 'x', 1), ('z', 'zed', 'y', -1)
    ) r (id, v, g, place);
    INSERT INTO scores VALUES
        (1, 'a', 'b', 0.9, 'x', 'left:a'), (1, 'a', 'c', 0.8, 'x', 'left:a'),
        (1, 'b', 'left:b', 0.7, 'x', ''), (1, 'd', 'z', 0.1, NULL, ''),
        (2, 'a', 'b', 0.001, NULL, ''), (2, 'a', 'c', 0.002, NULL, '');
    INSERT INTO rescore_queue (set_id, left_id, right_id) VALUES (2, 'a', 'b');
    INSERT INTO ranks VALUES (1, 1, 'a', 'b', 0.9, 'x');
    INSERT INTO answers (job_id, left_id, right_id, label, split, answered_by)
    VALUES (1, 'c', 'd', 1, 'train', 'ann');
    INSERT INTO review_queue (job_id, left_id, right_id, left_fields, right_fields, split, why)
    SELECT 1, id, 'z', '{}', '{}', 'train', '' FROM unnest('{b,left:b}'::text[]) id;
    INSERT INTO dead_letters
        (job_id, topic, kafka_partition, kafka_offset, timestamp_ms, key, reason)
    VALUES (1, 'er.old', 0, 0, 0, 'z', 'null');
"""


@pytest.fixture
def engine(database_url):
    with sa.create_engine(database_url, poolclass=sa.NullPool).begin() as connection:
        connection.exec_driver_sql(
            "CREATE SCHEMA er_store; CREATE TABLE er_store.migrations (number integer, name text);"
            "INSERT INTO er_store.migrations VALUES (5, '')"
        )
        for path in MIGRATIONS:
            connection.exec_driver_sql(path.read_text(), execution_options={"no_parameters": True})
        stored = sa.text(f"SET search_path = er_store; {STORED}")
        connection.execute(stored, {"settings": json.dumps(SETTINGS)})
    engine = connect(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def job(tmp_path):
    (table := tmp_path / "people.csv").write_text(TABLE)
    keys = {"sensitive": {"column": "g"}, "resolve": {"candidates": 1}}
    return make_job(dedupe=True, name="old", left=table, **keys)


def values(engine):
    return dict(rows(engine, "SELECT record_id, fields ->> 'v' FROM er.records"))


def test_its_pairs_are_all_of_the_one_source(engine, job):
    for view in ("scores", "matches", "top_matches", "answers"):
        sources = rows(engine, f"SELECT DISTINCT left_source, right_source FROM er.{view}")
        assert sources == [("left", "left")]
    queue = rows(engine, "SELECT left_key, right_key FROM er_store.review_queue ORDER BY 1")
    assert queue == [("left:b", "left:z"), ("left:left:b", "left:z")]
    assert rows(engine, "SELECT dedupe, sources FROM er.jobs") == [(True, ["left"])]
    with engine.connect() as connection:
        layout = jobs.read_state(connection, job).layout
    assert (layout.fields, layout.columns) == (("v",), {"left": ("g", "v")})
    assert layout.whole_tables


def test_a_group_without_matches_counts_from_the_next_drain(engine, job):
    apply_settings(engine, job, ModelCache(engine, job))
    assert rows(engine, "SELECT group_counts FROM er.batches") == [({"x": 1, "y": 0},)]
    assert stored_top_k(engine) == [("a", "b", 0.9, "x")]


def test_its_promotion_goes_on_from_where_it_stopped(engine, job):
    held, pairs = values(engine), stored_scores(engine)
    promote(engine, job, 2, who="ann")
    fresh = {(a, b): HashModel("second").score_of(held[a], held[b]) for a, b in pairs}
    assert stored_scores(engine) == fresh | {("a", "c"): 0.002}


def test_what_was_streamed_stands_through_resolves_and_yields_to_later_messages(
    engine, job, tmp_path
):
    before = values(engine)
    for text in (TABLE, TABLE.replace("gone,cy", "gone,edited").replace("anne,x", "anne,y")):
        job.sources["left"].table.write_text(text)
        assert resolve_to_database(engine, job, str(tmp_path)).hidden == 1
        assert values(engine) == before
        assert ("b", "left:b") in stored_scores(engine)

    payloads = record("left", "b", "with an earlier clock"), delete("left", "z")
    messages = [Message(job.topic, 0, 3 + n, 5, None, p, "id") for n, p in enumerate(payloads)]
    commit(engine, job, serving_model(engine, job), messages)
    assert values(engine)["b"] == "with an earlier clock"
    for table in ("er.dead_letters", "er_store.review_queue"):
        assert rows(engine, f"SELECT count(*) FROM {table}") == [(0,)]
