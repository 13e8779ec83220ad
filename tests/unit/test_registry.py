"""Avro and JSON Schema, through confluent-kafka's client and a registry on loopback."""

import datetime as dt
import json
import logging
import random
import socket
import uuid
from decimal import Decimal
from urllib.parse import quote

import pytest

from er_core import settings
from er_core.errors import UserError
from er_core.store.dead_letters import Message
from er_core.streaming.mentions import UNREAD, mentions
from er_core.streaming.messages import BadMessageError, Decoder, RowKey
from er_core.streaming.parsing import Cause, UnreadableError
from er_core.streaming.registry import Registry, RegistryUnavailableError
from tests.registry import LOGIN, LoopbackRegistry, avro_bytes, avro_record
from tests.streams import make_job

ROW = avro_record("Row", id="long", v="string")
MOMENT = dt.datetime(2024, 2, 24, 3, 0, 0, 500_000)


@pytest.fixture
def server():
    with LoopbackRegistry() as server:
        yield server


def decoder(registry, name=None, **keys):
    job = make_job(stream={"topics": {"left": "shop"}, "decoder": name}, **keys)
    return Decoder(job, ["v"], registry=registry)


def read(server, value, key=None, *, topic="shop", **keys):
    return decoder(server.client(), **keys).decode(value, key, topic)


def logical(kind, name, /, **more):
    return {"type": kind, "logicalType": name, **more}


def test_avros_values_get_the_tables_text(server):
    decimal = {"precision": 6, "scale": 2}
    in_connect = {"connect.name": "org.apache.kafka.connect.data.Timestamp"}
    values = [
        ("float", 19.99, "19.99"),
        (["null", "string"], None, ""),
        ("bytes", b"Ann", "Ann"),
        ({"type": "enum", "name": "Mood", "symbols": ["glad"]}, "glad", "glad"),
        (logical("int", "date"), dt.date(1984, 2, 24), "1984-02-24"),
        (logical("int", "date"), 2146033979, "infinity"),
        (logical("int", "time-millis"), MOMENT.time(), "03:00:00.500000"),
        (logical("long", "time-micros"), MOMENT.time(), "03:00:00.500000"),
        (logical("long", "timestamp-micros"), MOMENT.replace(tzinfo=dt.UTC), f"{MOMENT}+00:00"),
        (logical("long", "local-timestamp-millis"), 1708743600500, str(MOMENT)),
        (logical("long", "timestamp-millis", **in_connect), 1708743600500, str(MOMENT)),
        (logical("long", "timestamp-millis", **in_connect), 9223372036825200000, "infinity"),
        (logical("bytes", "decimal", **decimal), Decimal("-19.90"), "-19.9"),
        (logical("fixed", "decimal", name="Cost", size=4, **decimal), Decimal("0.05"), "0.05"),
        (logical("string", "uuid"), uuid.UUID(int=5), str(uuid.UUID(int=5))),
        (
            logical("fixed", "duration", name="Span", size=12),
            bytes([0] * 4 + [2] + [0] * 7),
            "2 days, 0:00:00",
        ),
        (logical("string", "unheard-of"), "x", "x"),
        (["string", logical("int", "date"), "null"], dt.date(1984, 2, 24), "1984-02-24"),
        ({"type": "array", "items": ["null", "Cost"]}, [None], "[null]"),
        ({"type": "map", "values": logical("int", "date")}, {"a": 1}, '{"a": "1970-01-02"}'),
    ]
    schema = avro_record(
        "Row", id="long", v="string", **{f"c{n}": v[0] for n, v in enumerate(values)}
    )
    row = {"id": 5, "v": "x"} | {f"c{n}": value for n, (_, value, _) in enumerate(values)}
    texts = {f"c{n}": text for n, (*_, text) in enumerate(values)}
    assert read(server, server.avro(schema)(row)).records == {"left:5": {"v": "x"} | texts}


def test_a_schema_may_need_others_and_itself(server):
    day = avro_record("shop.Day", on=logical("int", "date"), next=["null", "shop.Day"])
    content = {"id": 5, "v": {"on": 1, "next": {"on": 2, "next": None}}}
    start = server.add(
        avro_record("Row", id="long", v="shop.Day"), references={"d": server.add(day)}
    )
    value = start + avro_bytes(avro_record("Row", id="long", v=day), content)
    days = '{"next": {"next": null, "on": "1970-01-03"}, "on": "1970-01-02"}'
    assert read(server, value).records == {"left:5": {"v": days}}


def test_one_avro_schema_carries_the_three_messages(server):
    members = {name: ["null", "Row"] for name in ("right", "record")}
    members |= {
        "source": ["null", "string"],
        "delete": ["null", "long"],
        "version": ["null", "int"],
    }
    write = server.avro(avro_record("Message", left=["null", ROW], **members))
    row, stored = {"id": 5, "v": "x"}, {"v": "x"}
    for content, records in [
        ({"left": row, "right": row}, {"left:5": stored, "right:5": stored}),
        ({"source": "right", "record": row}, {"right:5": stored}),
        ({"source": "left", "delete": 5}, {"left:5": None}),
    ]:
        assert read(server, write(content | {"version": 3}), topic="pairs") == (3, records, None)


def test_avro_keys_name_records_and_rows(server):
    key = server.avro(avro_record("Key", id="int"))({"id": 17})
    assert read(server, None, key).records == {"left:17": None}
    assert read(server, None, key, id="number").row_key == RowKey("left", {"id": "17"}, False)
    # Kafka's own serializer for numbers begins with zeros too.
    assert read(server, b'{"id": 5, "v": "x"}', (5).to_bytes(8)).records == {"left:5": {"v": "x"}}
    assert len(server.requests) == 2


def test_json_schema_as_confluents_converter_writes_it(server):
    def optional(kind, title=None, **more):
        own = {"type": kind, **({"title": title} if title else {}), **more}
        return {"connect.index": 0, "oneOf": [{"type": "null"}, own]}

    in_bytes = {"connect.type": "bytes", "connect.parameters": {"scale": "2"}}
    columns = {
        "born": optional("integer", "io.debezium.time.Date"),
        "cost": optional("number", "org.apache.kafka.connect.data.Decimal", **in_bytes),
        "note": optional("string", **{"connect.type": "bytes"}),
        "days": optional("array", items={"$ref": "day.json#/definitions/day"}),
        "seen": {"type": ["string", "null"], "format": "date-time", "title": "Date"},
        "long": {"type": "number"},
    }
    day = server.add({"definitions": {"day": columns["born"]}}, "JSON")
    event = {
        "properties": {"after": {"$ref": "#/definitions/row"}, "before": {"$ref": "#"}},
        "definitions": {"row": optional("object", "shop.Value", properties=columns)},
    }
    row = {"id": 5, "v": "x", "born": 1, "cost": "BNI=", "note": "QW5u", "days": [2, None]}
    row |= {"seen": "2024-02-24T12:00:00+09:00", "long": 2**53 + 1}
    start = server.add(event, "JSON", {"day.json": day})
    value = start + json.dumps({"op": "c", "after": row}).encode()
    assert read(server, value, name="debezium").records["left:5"] == {
        "v": "x",
        "born": "1970-01-02",
        "cost": "12.34",
        "note": "Ann",
        "days": '["1970-01-03", null]',
        "seen": "2024-02-24 03:00:00+00:00",
        "long": "9007199254740993",
    }


def test_what_cannot_be_read_says_why(server):
    row = server.avro(ROW)({"id": 5, "v": "x"})
    rules = {"domainRules": [{"name": "hide", "kind": "TRANSFORM", "type": "ENCRYPT"}]}
    for value, cause, reason in [
        (server.add("message Row {}", "PROTOBUF") + b"\0\x08\x05", Cause.OTHER_FORMAT, "Protobuf"),
        (server.add(ROW, ruleSet=rules) + row[5:], Cause.OTHER_FORMAT, "encrypted"),
        (server.add({"type": "Absent"}) + b"\0", Cause.OTHER_FORMAT, "can't be read"),
        (b"\x08\x05\x12\x01x", Cause.OTHER_FORMAT, "binary"),
        ((99).to_bytes(5) + row[5:], Cause.OTHER_REGISTRY, "does not have its schema 99"),
        (row[:-1], Cause.OTHER_REGISTRY, "does not fit the schema 1"),
        (row + b"!", Cause.OTHER_REGISTRY, "does not fit the schema 1"),
        (b"5,x", Cause.TEXT, "not valid JSON"),
    ]:
        with pytest.raises(UnreadableError, match=reason) as error:
            read(server, value)
        assert error.value.cause is cause
    for value, key in ((row, None), (None, row)):
        with pytest.raises(UnreadableError, match="set ER_SCHEMA_REGISTRY_URL"):
            decoder(Registry(dict)).decode(value, key, "shop")
    with pytest.raises(BadMessageError, match="holds a NUL"):
        read(server, row[:-1] + b"\0")
    server.failure = 403, {"error_code": 40301, "message": "User is denied operation Read"}
    with pytest.raises(UnreadableError, match="may not show its schema 1"):
        read(server, row)


def test_spoiled_avro_gives_a_record_or_a_reason(server):
    schema = avro_record(
        "Row", id="long", v="string", on={"type": "array", "items": logical("int", "date")}
    )
    value, reader = (
        server.avro(schema)({"id": 5, "v": "Ann", "on": [1, 2]}),
        decoder(server.client()),
    )
    rng, reasons = random.Random(0), []
    for _ in range(500):
        at = rng.randrange(5, len(value))
        spoiled = value[:at] + rng.randbytes(rng.randrange(12)) + value[at + rng.randrange(3) :]
        try:
            assert reader.decode(spoiled, None, "shop").records
        except BadMessageError as error:
            reasons.append(str(error))
            mentions(reader, Message("shop", 0, 0, 0, spoiled, spoiled))
    assert 100 < len(reasons) < 500
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "failure",
    [
        (500, {"error_code": 50001, "message": "The store is down"}),
        (503, b"<html>Try later</html>"),
        (404, b"<html>No such page</html>"),
        (401, {"error_code": 401, "message": "Unauthorized"}),
        (403, b"Forbidden"),
        (200, b"<html>Please log in</html>"),
        (200, {"status": "starting"}),
    ],
)
def test_a_failing_registry_is_no_fault_of_the_message(server, failure):
    value, reader = server.avro(ROW)({"id": 5, "v": "x"}), decoder(server.client())
    server.failure = failure
    for sent in ((value, None), (None, value), (b'{"id": 5, "v": "x"}', value)):
        with pytest.raises(RegistryUnavailableError, match=server.url):
            reader.decode(*sent, "shop")
    server.failure = None
    assert decoder(server.client()).decode(value, None, "shop").records == {"left:5": {"v": "x"}}


def test_a_login_in_the_url_works_and_is_never_shown(server, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    login = quote(LOGIN, safe=":")
    monkeypatch.setenv("ER_SCHEMA_REGISTRY_CONFIG", '{"max.retries": 0}')
    monkeypatch.setenv("ER_SCHEMA_REGISTRY_URL", server.url.replace("//", f"//{login}@"))
    assert Registry().check() == server.url
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        closed = f"127.0.0.1:{reserved.getsockname()[1]}"
        for url, reason in ((f"http://{login}@{closed}", "refused"), (f"{login}@{closed}", "URL")):
            monkeypatch.setenv("ER_SCHEMA_REGISTRY_URL", url)
            with pytest.raises(UserError, match=reason) as error:
                Registry().check()
            assert "word" not in f"{error.value} {caplog.text}".replace("password", "")


def test_json_never_looks_for_a_registry():
    reader = decoder(Registry(lambda: pytest.fail("the settings were read")))
    assert reader.decode(b'{"id": 5, "v": "x"}', b'{"id": 5}', "shop").records
    assert mentions(reader, Message("shop", 0, 0, 0, b"5", b"\xff")) != ()


@pytest.mark.parametrize(
    ("fields", "url"),
    [
        ({"host": "registry", "port": 8081}, "http://registry:8081"),
        ({"host": "registry", "scheme": "https"}, "https://registry"),
        ({"host": "https://registry/apis/v7", "port": 1}, "https://registry:1/apis/v7"),
        (
            {"host": "registry", "scheme": "apis/v7", "conn_type": "https"},
            "https://registry/apis/v7",
        ),
    ],
)
def test_a_connections_fields_give_the_clients_settings(fields, url):
    given = {
        "scheme": None,
        "port": None,
        "login": "ann",
        "password": "a:b",
        "extra": {"timeout": 1},
    }
    expected = {"url": url, "basic.auth.user.info": "ann:a:b", "timeout": 1}
    assert settings.schema_registry_config_of(**given | fields) == expected


def test_a_letter_in_avro_mentions_its_own_record_alone(server):
    value = server.avro(avro_record("Other", id="long", age="long"))({"id": 17, "age": 40})
    key = server.avro(avro_record("Key", id="long"))({"id": 18})
    for sent, expected in (((None, value), ("left:17",)), ((key, b"junk"), ("left:18",))):
        letter = Message("shop", 0, 0, 0, *sent)
        assert mentions(decoder(server.client()), letter) == expected
        assert UNREAD in mentions(decoder(Registry(dict)), letter)
