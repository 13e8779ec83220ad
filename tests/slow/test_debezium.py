"""A real Debezium connector: its stream must end in the records and entities of its table."""

from contextlib import ExitStack
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple

import pytest
import sqlalchemy as sa
from confluent_kafka.admin import AdminClient, NewTopic
from confluent_kafka.schema_registry import SchemaRegistryClient
from confluent_kafka.schema_registry.json_schema import JSONSerializer
from confluent_kafka.serialization import MessageField, SerializationContext

from er_core.job import make_job
from er_core.local.postgres import Postgres
from er_core.store import connect
from er_core.streaming import Broker
from er_core.streaming.formats import UnreadableTopicError, check_topic
from er_core.streaming.messages import Decoder
from er_core.streaming.registry import Registry
from er_core.workflows.debias.promotion import promote, register
from er_core.workflows.debias.without_labels import train_without_labels
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.stream.draining import drain
from tests.made_up import NO_ANSWERS, people
from tests.slow import typed_table
from tests.slow.connect import apicurio_registry, connect_worker
from tests.slow.typed_table import FIELDS, NO_PLACEHOLDER, ROWS, TOASTED, enlarge, insert
from tests.streams import report, rows

PEOPLE = [person for person in people(150) if person["email"]][:80]
JSON = "org.apache.kafka.connect.json.JsonConverter"


def converters(kind, **settings):
    named = {f".{name}": value for name, value in settings.items()}
    return {
        f"{part}.converter{name}": value
        for part in ("key", "value")
        for name, value in {"": kind, **named}.items()
    }


def as_json(**settings):
    return converters(JSON, **{"replace.null.with.default": "false", **settings})


def flattened(deletes):
    return {
        "transforms": "flat",
        "transforms.flat.type": "io.debezium.transforms.ExtractNewRecordState",
        "transforms.flat.delete.tombstone.handling.mode": deletes,
        "transforms.flat.replace.null.with.default": "false",
    }


def as_avro(registry):
    settings = {
        "url": f"{registry}/registry/v2",
        "auto-register": "true",
        "as-confluent": "true",
        "use-id": "contentId",
        "headers.enabled": "false",
    }
    named = {f"apicurio.registry.{name}": value for name, value in settings.items()}
    return converters("io.apicurio.registry.utils.converter.AvroConverter", **named)


class Mode(NamedTuple):
    settings: dict
    lost: tuple = ()
    """The columns with a value that the connector itself does not send as the table has it."""
    avro: bool = False


WITHOUT_SCHEMAS = as_json(**{"schemas.enable": "false"})
MODES = {
    "defaults": Mode({}, lost=("c_default",)),
    "flattened": Mode(as_json() | flattened("tombstone")),
    "numbers": Mode(
        as_json(**{"decimal.format": "NUMERIC"})
        | flattened("rewrite")
        | {"time.precision.mode": "connect"},
        lost=("c_micros",),
    ),
    "doubles": Mode(
        as_json() | {"decimal.handling.mode": "double", "time.precision.mode": "microseconds"}
    ),
    "nanoseconds": Mode(as_json() | {"time.precision.mode": "nanoseconds"}, lost=("c_timestamp",)),
    "strings": Mode(
        as_json()
        | {
            "decimal.handling.mode": "string",
            "column.propagate.source.type": ".*",
            "time.precision.mode": "isostring",
            "interval.handling.mode": "string",
            "hstore.handling.mode": "map",
        },
        lost=("c_time",),
    ),
    "avro": Mode({}, lost=("c_default",), avro=True),
    "avro_flattened": Mode(flattened("rewrite"), lost=("c_default",), avro=True),
    "no_schemas": Mode(WITHOUT_SCHEMAS),
    "no_schemas_flattened": Mode(WITHOUT_SCHEMAS | flattened("tombstone")),
    "no_schemas_or_dates": Mode(
        WITHOUT_SCHEMAS
        | flattened("tombstone")
        | {"column.include.list": r"public\.people\.(id|number|.*_name|email)"}
    ),
}
READABLE = [name for name in MODES if not name.startswith("no_schemas")]
# In nanoseconds, Debezium itself fails on a delete from a table with a required timestamp.
WITH_FILLERS = [name for name in READABLE if name != "nanoseconds"]


def topic_of(mode, table="people"):
    return f"{mode}.public.{table}"


def job_for(mode, decoder="debezium", id_column="id", name="people"):
    table = {"connection": "shop", "table": f"public.{name}"}
    stream = {"topics": {"left": topic_of(mode, name)}, "decoder": decoder}
    keys = {"name": "people", "id": id_column, "left": table, "fields": FIELDS, "stream": stream}
    return make_job(keys)


def changes():
    """Statements that each write one row, with whether that ends a primary key."""
    yield from ((insert(200 + row, PEOPLE[20 + row], row), False) for row in range(ROWS))
    for statement in (
        "UPDATE people SET (first_name, last_name, born, email) ="
        " (SELECT first_name, last_name, born, email FROM people WHERE id = 50) WHERE id = 51",
        "UPDATE people SET c_date = null, c_numeric = 1, a_text = null WHERE id = 0",
        enlarge(30, TOASTED.keys() - NO_PLACEHOLDER),
        "UPDATE people SET c_smallint = 1 WHERE id = 30",
    ):
        yield statement, False
    yield "DELETE FROM people WHERE id = 101", True
    yield "UPDATE people SET id = 302 WHERE id = 102", True
    yield f"ALTER TABLE people REPLICA IDENTITY FULL; {enlarge(31, TOASTED)}", False
    yield "UPDATE people SET c_smallint = 1 WHERE id = 31", False
    yield "UPDATE people SET id = 331 WHERE id = 31", True
    yield "DELETE FROM people WHERE id = 3", True


@pytest.fixture(scope="module")
def shop(tmp_path_factory, kafka):
    """A table that has been through every kind of change, with a connector for each mode."""
    folder = tmp_path_factory.mktemp("debezium")
    logical = {"wal_level": "logical", "max_replication_slots": "20", "max_wal_senders": "20"}
    server = Postgres(folder / "postgres", settings={"fsync": "off", "timezone": "UTC", **logical})
    with ExitStack() as stack:
        stack.callback(server.destroy)
        server.start()
        engine = sa.create_engine(server.create_database("shop"), poolclass=sa.NullPool)
        execute(engine, f"{typed_table.CREATE}; CREATE PUBLICATION er FOR TABLE people, required")
        first = [*enumerate(PEOPLE), *enumerate(PEOPLE[:15], 100)]
        for record_id, person in first:
            execute(engine, insert(record_id, person, record_id % ROWS))
        execute(engine, "INSERT INTO required SELECT * FROM people WHERE id = 0")

        registry = stack.enter_context(apicurio_registry(folder))
        broker = stack.enter_context(Broker(kafka.client_config))
        admin = AdminClient(kafka.client_config)
        # In one partition, a row's old key ends before its new one begins.
        topics = [NewTopic(topic_of(name), 1 if name == "avro" else 3) for name in MODES]
        topics += [NewTopic(topic_of(name, "required"), 1) for name in WITH_FILLERS]
        for created in admin.create_topics(topics).values():
            created.result()
        with connect_worker(folder, kafka.bootstrap) as worker:

            def wait_for(name, messages, table="people"):
                def sent():
                    topic = topic_of(name, table)
                    bounds = broker.bounds(topic, range(broker.describe(topic).partitions))
                    return sum(end for _, end in bounds.values()) >= messages

                worker.wait_until(name, sent)

            for name, mode in MODES.items():
                formats = as_avro(registry) if mode.avro else {}
                worker.add(name, connector(engine.url, name) | formats | mode.settings)
                # Apicurio's storage fails if two register a schema at once.
                wait_for(name, len(first))
                if name in WITH_FILLERS:
                    wait_for(name, 1, "required")
            for statement, _ in changes():
                execute(engine, statement)
            for name, mode in MODES.items():
                tombstones = "transforms" not in mode.settings
                sent = (1 + ends * (("SET id" in text) + tombstones) for text, ends in changes())
                wait_for(name, len(first) + sum(sent))
            execute(engine, "DELETE FROM required")
            for name in WITH_FILLERS:
                wait_for(name, 2, "required")

        engines, job = {"shop": engine}, job_for("defaults")
        tables = load_tables(job, engines=engines)
        train_without_labels(job, tables, NO_ANSWERS).save(folder / "model")
        numbers = count()

        def serving(job):
            """A new match database in which the model serves the job."""
            database = connect(server.create_database(f"match{next(numbers)}"))
            stack.callback(database.dispose)
            version = register(database, job, str(folder / "model"), report("model")).version
            promote(database, job, version, who="tester", why="to test", engines=engines)
            return database

        resolved = serving(job)
        resolve_to_database(resolved, job, str(folder / "artifacts"), engines=engines)
        yield SimpleNamespace(
            broker=broker,
            engines=engines,
            tables=tables,
            serving=serving,
            resolved=resolved,
            registry=Registry(lambda: {"url": f"{registry}/ccompat/v6"}),
        )


def connector(url, name):
    return {
        "connector.class": "io.debezium.connector.postgresql.PostgresConnector",
        "database.hostname": url.host,
        "database.port": url.port,
        "database.user": url.username,
        "database.password": url.password,
        "database.dbname": url.database,
        "plugin.name": "pgoutput",
        "publication.name": "er",
        "slot.name": name,
        "table.include.list": "public.people" + ",public.required" * (name in WITH_FILLERS),
        "topic.prefix": name,
    }


def execute(engine, statement):
    with engine.begin() as connection:
        connection.connection.cursor().execute(statement)


def drained(shop, job, database=None):
    database = database or shop.serving(job)
    options = {"engines": shop.engines, "registry": shop.registry, "idle_seconds": 0}
    drain(database, shop.broker, job, **options)
    assert rows(database, "SELECT reason FROM er.dead_letters") == []
    return database


def values(database, lost=()):
    records = rows(database, "SELECT record_id, fields FROM er.records")
    return {
        (record_id, name): text
        for record_id, record in records
        for name, text in record.items()
        if name not in lost
    }


def entities(database):
    members = "SELECT array_agg(record_id ORDER BY record_id) FROM er.entities GROUP BY entity_id"
    return sorted(ids for (ids,) in rows(database, members))


def table_values(shop, job, lost=()):
    records = load_tables(job, engines=shop.engines).records.drop(columns=list(lost))
    return {
        (key.removeprefix("left:"), name): text for (key, name), text in records.stack().items()
    }


@pytest.mark.parametrize(
    ("mode", "decoder"),
    [(mode, "debezium") for mode in READABLE]
    + [(mode, None) for mode in READABLE if "transforms" in MODES[mode].settings],
)
def test_the_stream_ends_in_what_reading_the_table_gives(shop, mode, decoder):
    job, lost = job_for(mode, decoder), MODES[mode].lost
    assert check_topic(shop.broker, job, topic_of(mode), tables=shop.tables, registry=shop.registry)
    database = drained(shop, job)
    assert values(database, lost) == values(shop.resolved, lost)
    assert entities(database) == entities(shop.resolved)
    assert {("50", "51"), ("2", "302"), ("1",), ("103",)} <= set(map(tuple, entities(database)))


@pytest.mark.parametrize("mode", WITH_FILLERS)
def test_a_deletes_fillers_are_no_obstacle(shop, mode):
    database = drained(shop, job_for(mode, name="required"))
    assert rows(database, "SELECT sum(messages) > 1 FROM er.batches") == [(True,)]
    assert values(database) == {}


def test_a_resolved_table_is_the_same_after_its_stream_and_another_resolve(shop, tmp_path):
    job, before = job_for("flattened"), (values(shop.resolved), entities(shop.resolved))
    database = shop.serving(job)
    for _ in range(2):
        resolve_to_database(database, job, str(tmp_path), engines=shop.engines, full=True)
        drained(shop, job, database)
        assert (values(database), entities(database)) == before


def test_an_id_that_is_not_the_primary_key(shop):
    job, lost = job_for("avro", id_column="number"), MODES["avro"].lost
    assert values(drained(shop, job), lost) == table_values(shop, job, lost)


def test_a_table_without_dates_needs_no_schemas(shop):
    streamed = values(drained(shop, job_for("no_schemas_or_dates", None)))
    sent = {name for _, name in streamed}
    assert streamed == {at: text for at, text in values(shop.resolved).items() if at[1] in sent}
    assert "email" in sent


@pytest.mark.parametrize(
    ("mode", "decoder", "remedy"),
    [
        ("no_schemas", "debezium", "'born' is a date.*schemas.enable=true"),
        ("no_schemas_flattened", None, "'born' is a date.*schemas.enable=true"),
        ("defaults", None, "set stream.decoder to debezium"),
        ("avro", "debezium", "set ER_SCHEMA_REGISTRY_URL"),
    ],
)
def test_a_topic_that_cannot_be_read_stops_the_stream(shop, mode, decoder, remedy):
    job, registry = job_for(mode, decoder), Registry(dict)
    with pytest.raises(UnreadableTopicError, match=remedy):
        check_topic(shop.broker, job, topic_of(mode), tables=shop.tables, registry=registry)
    database = shop.serving(job)
    with pytest.raises(UnreadableTopicError, match=remedy):
        drain(database, shop.broker, job, engines=shop.engines, registry=registry, idle_seconds=0)
    assert rows(database, "SELECT max(next_offset) FROM er.offsets") == [(0,)]
    assert rows(database, "SELECT count(*) FROM er.dead_letters") == [(0,)]


def test_json_schema_from_confluents_serializer_through_a_real_registry(shop):
    schema = """{"title": "Person", "type": "object", "properties": {
        "id": {"type": "integer"}, "born": {"type": "string", "format": "date-time"}}}"""
    client = SchemaRegistryClient({"url": shop.registry.check()})
    serialize = JSONSerializer(schema, client, conf={"subject.name.strategy.type": "TOPIC"})
    context = SerializationContext(topic_of("json"), MessageField.VALUE)
    value = serialize({"id": 7, "born": "1984-02-24T12:00:00+09:00"}, context)
    decoder = Decoder(job_for("json", None), FIELDS, registry=shop.registry)
    assert decoder.decode(value, None, topic_of("json")).records == {
        "left:7": {"born": "1984-02-24 03:00:00+00:00"}
    }
