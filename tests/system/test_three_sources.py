"""A job of three named sources through the debias, resolve and stream DAGs."""

import json

from er_core.records import read_table
from er_core.streaming import Broker
from er_core.streaming.sender import send
from tests import three_sources
from tests.system.deployment import eventually

TOPICS = {source: f"three.{source}" for source in three_sources.SOURCES}
SETTINGS = {
    "name": "three",
    "schedule": None,
    "sensitive": None,
    "matcher": {"transformer": "never", "context": False},
    "debias": {"resamples": 100, "cross_validate_below": 0, "stage_recall": False},
    "resolve": {"shards": 1, "candidates": 5},
    "stream": {"topics": TOPICS, "max_wait_seconds": 0.2},
}
ENTITIES = "SELECT source, record_id AS id, entity_id FROM er.entities WHERE job = 'three'"


def matches(members, entity):
    records = members.assign(key=members["source"] + ":" + members["id"])[["key", entity]]
    pairs = records.merge(records, on=entity).query("key_x < key_y")
    return set(zip(pairs["key_x"], pairs["key_y"], strict=True))


def f1(found, true):
    return 2 * len(found & true) / (len(found) + len(true))


def test_records_on_each_sources_topic_join_the_entities_of_the_tables(deployment, api):
    folder = deployment.folder / "three"
    job_file = three_sources.write_job(folder, entities=300, settings=SETTINGS)
    truth, held_out = read_table(folder / "entities.csv"), {}
    for number, source in enumerate(TOPICS):
        table = read_table(folder / f"{source}.csv")
        held_out[source] = table.iloc[number::10]
        table.drop(held_out[source].index).to_csv(folder / f"{source}.csv", index=False)
    streamed = {f"{source}:{n}" for source, rows in held_out.items() for n in rows.iloc[:, 0]}
    in_tables = truth[~(truth["source"] + ":" + truth["id"]).isin(streamed)]
    in_tables.to_csv(folder / "entities.csv", index=False)

    deployment.er("up", job_file)
    assert api.follow(api.trigger("er_debias_three", {})) == "success"
    assert api.follow(api.trigger("er_resolve_three", {})) == "success"
    resolved = deployment.sql(ENTITIES)
    assert len(resolved) == len(in_tables)
    assert f1(matches(resolved, "entity_id"), matches(in_tables, "entity")) > 0.85

    with Broker(deployment.stack.kafka.client_config) as broker:
        for source, rows in held_out.items():
            values = (json.dumps({"record": row}).encode() for row in rows.to_dict("records"))
            send(broker, TOPICS[source], [(None, value) for value in values])
    read = "SELECT sum(messages) AS n FROM er.batches WHERE job = 'three'"
    eventually(lambda: deployment.sql(read)["n"][0] == len(streamed))
    assert deployment.sql("SELECT * FROM er.dead_letters WHERE job = 'three'").empty
    after = deployment.sql(ENTITIES)
    assert len(after.merge(truth)) == len(after) == len(truth)
    found, true = matches(after, "entity_id"), matches(truth, "entity")
    for source in TOPICS:
        own = {key for key in streamed if key.startswith(source)}
        assert f1(*({p for p in pairs if own.intersection(p)} for pairs in (found, true))) > 0.75
