"""What Debezium 3.7 was seen to send for Postgres's types, and the text that the table gives."""

import json
import random
from datetime import datetime, timedelta

import numpy as np
import pytest

from er_core.records import moments
from er_core.records.values import to_text
from er_core.streaming.encoded import TableSample
from er_core.streaming.messages import Decoder
from er_core.streaming.parsing import Cause, UnreadableError
from tests.streams import make_job


def named(name, **parameters):
    package = "org.apache.kafka." if name.startswith("connect") else "io.debezium."
    return {"name": package + name, "parameters": parameters}


def array(items):
    return {"type": "array", "items": items}


DECIMAL, JSON = named("connect.data.Decimal", scale="3"), named("data.Json")
NUMERIC_TEXT = {"type": "string", "parameters": {"__debezium.source.column.type": "NUMERIC"}}
SENT = [
    ({"type": "float"}, "NaN", ""),
    ({"type": "float"}, 19.99, "19.99"),
    ({"type": "double"}, "-Infinity", "-inf"),
    ({"type": "string"}, "NaN", "NaN"),
    (DECIMAL, "+w==", "-0.005"),
    (DECIMAL, 19.9, "19.9"),
    (named("data.VariableScaleDecimal"), {"scale": 1, "value": "MDk="}, "1234.5"),
    (NUMERIC_TEXT, "19.900", "19.9"),
    (NUMERIC_TEXT, "NAN", ""),
    ({"type": "bytes"}, "QW5u", "Ann"),
    ({"type": "bytes"}, "/wA=", r"\xff00"),
    (named("time.Date"), 5167, "1984-02-24"),
    (named("time.Date"), 2146033979, "infinity"),
    (named("connect.data.Date"), -2147472691, "-infinity"),
    (named("time.Date"), -735160, "0044-03-15 BC"),
    (named("time.Date"), 3663382, "12000-01-01"),
    (named("time.IsoDate"), "1984-02-24Z", "1984-02-24"),
    (named("time.IsoDate"), "+5877611-06-21Z", "infinity"),
    (named("time.IsoDate"), "-0043-03-15Z", "0044-03-15 BC"),
    (named("time.Time"), 37800250, "10:30:00.250000"),
    (named("connect.data.Time"), 0, "00:00:00"),
    (named("time.MicroTime"), 86400000000, "24:00:00"),
    (named("time.NanoTime"), 86399500000000, "23:59:59.500000"),
    (named("time.IsoTime"), "23:59:59.5Z", "23:59:59.500000"),
    (named("time.ZonedTime"), "18:45:00.5Z", "18:45:00.500000+00:00"),
    (named("time.Timestamp"), -9223372036832400000, "-infinity"),
    (named("connect.data.Timestamp"), -1, "1969-12-31 23:59:59.999000"),
    (named("time.MicroTimestamp"), 2**63 - 1, "infinity"),
    (named("time.MicroTimestamp"), -63517780800000000, "0044-03-15 12:00:00 BC"),
    (named("time.NanoTimestamp"), -(2**63), "-infinity"),
    (named("time.NanoTimestamp"), 1708732800000000000, "2024-02-24"),
    (named("time.IsoTimestamp"), "2024-02-24T03:00:00.5Z", "2024-02-24 03:00:00.500000"),
    (named("time.IsoTimestamp"), "-292275055-05-16T23:00:00Z", "-infinity"),
    (named("time.ZonedTimestamp"), "1900-01-01T12:00:00.000000Z", "1900-01-01 12:00:00+00:00"),
    (named("time.ZonedTimestamp"), "+12000-01-01T01:02:03.000000Z", "12000-01-01 01:02:03+00:00"),
    (named("time.ZonedTimestamp"), "infinity", "infinity"),
    (named("time.MicroDuration"), 36817200000000, "426 days, 3:00:00"),
    (named("time.Interval"), "P1Y2M0DT0H0M0S", "426 days, 3:00:00"),
    (named("time.Interval"), "P0Y0M-3DT4H0M0S", "-3 days, 4:00:00"),
    (JSON, '{"b": 1.50,  "a": ["é", null]}', '{"a": ["é", null], "b": 1.5}'),
    (JSON, "null", ""),
    (JSON, "[" * 30 + "]" * 30, "[" * 30 + "]" * 30),
    (named("data.Bits", length="10"), "AwE=", "0100000011"),
    (named("data.geometry.Point"), {"x": 1.5, "y": -2.0, "wkb": "", "srid": None}, "(1.5,-2)"),
    (array(DECIMAL), ["Tbw=", None], "[19.9, null]"),
    (array(named("time.Date")), [5167, 2146033979], '["1984-02-24", "infinity"]'),
    (array(JSON), ['{"b": 1, "a": 2}'], '[{"a": 2, "b": 1}]'),
]
PLACEHOLDER = "__debezium_unavailable_value"
IN_BASE64 = "X19kZWJleml1bV91bmF2YWlsYWJsZV92YWx1ZQ=="
NOT_SENT = [
    (JSON, PLACEHOLDER),
    (JSON, f'{{"{PLACEHOLDER}":"{PLACEHOLDER}"}}'),
    ({"type": "map"}, {PLACEHOLDER: PLACEHOLDER}),
    ({"type": "bytes"}, IN_BASE64),
    (array(JSON), [PLACEHOLDER]),
    (array({"type": "bytes"}), [IN_BASE64]),
    (array(named("data.Uuid")), ["b68a35a7-17ad-35b3-af2a-ae46edb4545a"]),
    (array(named("time.Date")), list(PLACEHOLDER.encode())),
]


def read(value, key=b'{"id": 5}', decoder="debezium", columns=("c",), sample=((), ())):
    job = make_job(stream={"topics": {"left": "shop"}, "decoder": decoder})
    reader = Decoder(job, ["v"], {"left": columns}, sample=lambda _: TableSample(*sample))
    return reader.decode(json.dumps(value).encode(), key, "shop").records["left:5"]


def with_schema(schema, value):
    """As an event, and flattened."""
    row, struct = {"id": 5, "v": "x", "c": value}, {"fields": [{"field": "c", **schema}]}
    event = {"fields": [{"field": "after", "type": "struct", **struct}]}
    yield {"schema": event, "payload": {"op": "u", "after": row}}
    yield {"schema": struct, "payload": row}


@pytest.mark.parametrize(("schema", "value", "text"), SENT)
def test_a_value_gets_the_tables_text(schema, value, text):
    for message in with_schema(schema, value):
        assert read(message)["c"] == text


@pytest.mark.parametrize(("schema", "value"), NOT_SENT)
def test_no_placeholder_is_stored(schema, value):
    for message in (*with_schema(schema, value), {"id": 5, "v": "x", "c": value}):
        assert read(message) == {"v": "x"}


def test_pictures_are_left_out_as_they_are_from_the_table():
    for message in with_schema({"type": "bytes"}, "/wA="):
        assert read(message, columns=()) == {"v": "x"}


@pytest.mark.parametrize("decoder", [None, "debezium"])
def test_flattening_sends_a_tombstone_as_null(decoder):
    for value in (None, {"schema": {"type": "struct", "fields": []}, "payload": None}):
        assert read(value, decoder=decoder) is None


def test_far_moments_follow_the_calendar():
    rng = random.Random(0)
    for _ in range(500):
        count = rng.randrange(-(10**18), 10**18) // 10 ** rng.randrange(4) | 1
        year, rest = str(np.datetime64(count, "us"))[:-22], str(np.datetime64(count, "us"))[-22:]
        text = f"{max(int(year), 1 - int(year)):04}{rest.replace('T', ' ')}" + " BC" * (
            int(year) < 1
        )
        assert to_text(moments.moment_after_epoch(count)) == text
        assert to_text(moments.parse_moment(text)) == text
        assert to_text(moments.parse_moment(f"{int(year):+05}{rest}")) == text
    assert moments.moment_after_epoch(1) == datetime(1970, 1, 1) + timedelta(microseconds=1)


@pytest.mark.parametrize(
    ("in_table", "encoded", "plain"),
    [
        (["1984-02-24", "", "infinity"], [5167, -1, 1984], ["1984", "1984-02-24", None]),
        (["2024-02-24 03:00:00"], [1708743600000000], ["2024-02-24T03:00:00Z"]),
        (["10:30:00"], [37800000000], ["10:30"]),
        (
            ["19.9", "7"],
            ["Tbw=", "AYag", {"scale": 1, "value": "MDk="}],
            [7, "1200", "free", "n/a"],
        ),
        (["75001", "10115"], ["Tbw="], [75001, "SW1A"]),
        (["19840224"], [], [19840224, 5167]),
        (["Ann", "1984-02-24"], [], [5167, "Tbw="]),
    ],
)
def test_the_table_tells_an_encoded_value_that_has_no_schema(in_table, encoded, plain):
    sample = [{"C": text} for text in in_table], ()
    for value in (*encoded, *plain):
        row = {"id": 5, "v": "x", "c": value}
        for message, decoder in (({"op": "c", "after": row}, "debezium"), (row, None)):
            if value in plain:
                assert read(message, decoder=decoder, sample=sample)["c"] == to_text(value)
                continue
            with pytest.raises(UnreadableError, match=r"'c' is a .*schemas\.enable") as error:
                read(message, decoder=decoder, sample=sample)
            assert error.value.cause is Cause.NO_SCHEMAS
        assert read(row, key=b"5", decoder=None, sample=sample)["c"] == to_text(value)


def test_without_rows_the_fields_that_are_matched_as_dates_tell():
    row = {"id": 5, "v": "x"}
    with pytest.raises(UnreadableError, match="'c' is a date"):
        read(row | {"c": 5167}, sample=((), ["c"]))
    for number in (1984, 19840224):
        assert read(row | {"c": number}, sample=((), ["c"]))["c"] == str(number)
    assert read(row | {"c": 5167}, sample=([{"c": "5000"}], ["c"]))["c"] == "5167"
