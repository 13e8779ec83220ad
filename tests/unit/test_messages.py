import json
from decimal import Decimal

import pandas as pd
import pytest

from er_core.errors import UserError
from er_core.records import Tables
from er_core.store.records import NO_VERSION
from er_core.streaming.messages import BadMessageError, Decoder, RowKey
from er_core.workflows.stream.sending import pair_messages
from tests.streams import make_job, pair


def decode(payload, **keys):
    return Decoder(make_job(**keys), ["v"]).decode(payload)


def with_left(record):
    return json.dumps({"left": record, "right": {"id": "r", "v": "y"}}).encode()


def nested(depth):
    return b'{"left":{"id":"a","v":' + b"[" * depth + b"]" * depth + b'},"right":{"id":"b","v":""}}'


BAD = {
    "null": (None, "value is null"),
    "empty": (b"", "not valid JSON"),
    "cut short": (pair("a", "b")[:-3], "not valid JSON"),
    "latin-1": (b'{"left": "\xe9"}', "not valid UTF-8, at byte 10"),
    "utf-16": (pair("a", "b").decode().encode("utf-16"), "not valid UTF-8"),
    "raw NUL": (pair("a", "b", "_").replace(b"_", b"\0"), "NUL"),
    "NUL in a value": (pair("a", "b", "x\0"), "'v' in the left record holds a NUL"),
    "NUL in an id": (pair("a", "b\0"), "'id' in the right record holds a NUL"),
    "NUL in a key": (with_left({"id": "a", "v": "", "\0": ""}), "NUL"),
    "surrogate": (pair("a", "b", "\ud800"), "hex escape"),
    "surrogate id": (pair("\udfff", "b"), "hex escape"),
    "a list": (b"[1]", "not a list"),
    "one side": (b'{"left": {"id": "a"}}', '"left" and "right"'),
    "null side": (with_left(None), "left record must be an object, not null"),
    "no id": (with_left({"v": "x"}), "left record has no id"),
    "null id": (pair(None, "b"), "empty or null"),
    "blank id": (pair(" ", "b"), "empty or null"),
    "list id": (pair(["a"], "b"), "must be text or a number"),
    "long id": (pair("é" * 257, "b"), "512 bytes"),
    "no field": (with_left({"id": "a", "w": "x"}), "none of the fields v"),
    "column twice": (with_left({"id": "a", "v": "x", "V": "y"}), "twice"),
    "long value": (pair("a", "b", "x" * 100_001), "100 kB"),
    "long message": (pair("a", "b", "x" * 2**20), "1 MiB"),
    "wide": (with_left({"id": "a", "v": ""} | dict.fromkeys(map(str, range(999)))), "1,000 col"),
    "deep": (nested(20), "nested deeper"),
    "very deep": (nested(200_000), "nested deeper"),
    "long number": (b'{"left":' + b"1" * 5000 + b"}", "not valid JSON"),
    "long exponent": (b'{"left":1e' + b"9" * 30 + b"}", "not valid JSON"),
    "text version": (pair("a", "b", version="new"), "whole number"),
    "huge version": (pair("a", "b", version=2**63), "whole number"),
    "no source": (b'{"record": {"id": "a", "v": ""}}', '"source" must be left or right'),
    "odd source": (b'{"source": ["\\u0000"], "delete": "a"}', '"source" must be'),
    "null delete": (b'{"source": "left", "delete": null}', "empty or null"),
    "NUL delete": (b'{"source": "left", "delete": "\\u0000"}', "NUL"),
    "both": (b'{"source": "left", "delete": "a", "record": {}}', "both"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_message_says_why_in_text_that_can_be_stored(name):
    payload, reason = BAD[name]
    with pytest.raises(BadMessageError, match=reason) as error:
        decode(payload)
    assert b"\0" not in str(error.value).encode()


def test_values_become_the_text_that_a_table_would_have():
    record = {"ID": 7, "V": " x ", "price": 2.5, "gone": None, "tags": ["a"], "Maker": "m"}
    message = decode(with_left(record), fields=["v"], rename={"left": {"maker": "brand"}})
    fields = {"v": "x", "price": "2.5", "gone": "", "tags": '["a"]', "brand": "m"}
    assert message.records["left:7"] == fields


def test_the_id_is_under_the_jobs_column_or_id():
    message = decode(with_left({"sku": "s", "id": "other", "v": ""}), id="sku")
    assert list(message.records) == ["left:s", "right:r"]


def test_a_record_is_not_its_own_duplicate():
    assert len(decode(pair("a", "a")).records) == 2
    with pytest.raises(BadMessageError, match="itself"):
        decode(pair("a", "a"), dedupe=True)


@pytest.mark.parametrize("columns", [["v", "w"], ["v", "w", "id"]])
def test_what_is_sent_decodes_to_the_tables_rows(columns):
    job = make_job(id="sku", rename={"right": {"v": "w", "w": "v"}})
    table = pd.DataFrame([[f"{c}é" for c in columns]], pd.Index(["007"], name="sku"), columns)
    pairs = pd.DataFrame({"left_key": ["left:007"], "right_key": ["right:007"]})
    tables = Tables.stack({"left": table, "right": table}, ["v"], job.pairing)
    ((_, payload),) = pair_messages(job, tables, pairs)
    row = table.iloc[0].to_dict()
    assert Decoder(job, ["v"]).decode(payload).records == {
        "left:007": row,
        "right:007": row,
    }


def shout(value, key, source):
    return {"source": source, "record": {"id": key.decode(), "v": value.decode().upper()}}


def on_source_topic(payload, key=None, **stream):
    job = make_job(stream={"topics": {"right": "shop"}, **stream})
    return Decoder(job, ["v"]).decode(payload, key, "shop").records


def test_a_sources_topic_takes_bare_records_and_a_decoder_of_the_users():
    assert on_source_topic(b'{"id": 1, "v": "x"}') == {"right:1": {"v": "x"}}
    assert on_source_topic(b'{"delete": 1}') == {"right:1": None}
    own = {"decoder": f"{__name__}:shout"}
    assert on_source_topic(b"x", b"1", **own) == {"right:1": {"v": "X"}}
    with pytest.raises(BadMessageError, match="decoder raised AttributeError"):
        on_source_topic(b"x", None, **own)
    with pytest.raises(UserError, match="cannot import"):
        on_source_topic(b"x", decoder="absent:decode")


def test_debezium_events():
    def decoded(value, key=None):
        parts = (part if part is None else json.dumps(part).encode() for part in (value, key))
        return on_source_topic(*parts, decoder="debezium")["right:5"]

    types = {
        "born": {"name": "io.debezium.time.Date"},
        "seen": {"name": "io.debezium.time.MicroTimestamp"},
        "price": {"name": "org.apache.kafka.connect.data.Decimal", "parameters": {"scale": "2"}},
    }
    after = {"field": "after", "fields": [{"field": name, **t} for name, t in types.items()]}
    row = {"id": 5, "v": None, "born": -1, "seen": 90_000_000, "price": "+y4="}
    assert decoded({"schema": {"fields": [after]}, "payload": {"op": "u", "after": row}}) == {
        "v": "",
        "born": "1969-12-31",
        "seen": "1970-01-01 00:01:30",
        "price": "-12.34",
    }
    assert decoded({"op": "r", "after": {"id": 5, "v": "x"}}) == {"v": "x"}
    assert decoded({"op": "d", "before": {"id": 5, "v": None}}) is None
    assert decoded(None, {"schema": {"fields": []}, "payload": {"id": 5}}) is None
    for event, reason in [
        ({"op": "t"}, "not a change to one row"),
        ({"op": "c", "after": None}, "must be an object"),
        ({"schema": {"fields": [after]}, "payload": {"after": {"born": "x"}}}, "fit its schema"),
        (None, "key names no row"),
    ]:
        with pytest.raises(BadMessageError, match=reason):
            decoded(event)
    row |= {"seen": 9223372036825200000, "price": 12.34}
    fields = decoded({"schema": {"fields": [after]}, "payload": {"op": "u", "after": row}})
    assert (fields["seen"], fields["price"]) == ("infinity", "12.34")


def read(value, key=None, *, decoder=None, columns=None, fields=("v",), **keys):
    """A message on the left table's topic, given as JSON values or as bytes."""
    job = make_job(stream={"topics": {"left": "shop"}, "decoder": decoder}, **keys)
    value, key = (
        p if p is None or type(p) is bytes else json.dumps(p).encode() for p in (value, key)
    )
    return Decoder(job, fields, columns and {"left": columns}).decode(value, key, "shop")


def with_schema(content):
    return {"schema": {"type": "struct", "fields": []}, "payload": content}


either_decoder = pytest.mark.parametrize("decoder", [None, "debezium"])
either_wrapping = pytest.mark.parametrize("wrap", [lambda content: content, with_schema])


@either_wrapping
@pytest.mark.parametrize(
    ("decoder", "value"),
    [
        (None, None),
        ("debezium", None),
        ("debezium", {"op": "d", "before": None}),
        ("debezium", {"op": "d", "before": {"id": 17}}),
        ("debezium", {"op": "d", "before": {"id": 17, "customer_no": 0, "v": ""}}),
        ("debezium", {"op": "d", "before": {"id": 17, "customer_no": "", "v": None}}),
        ("debezium", {"id": 17, "customer_no": 0, "__deleted": "true"}),
        (None, {"id": 17, "__deleted": True}),
    ],
)
def test_a_primary_key_is_never_taken_for_the_jobs_id(decoder, value, wrap):
    keys = {"decoder": decoder, "id": "customer_no"}
    message = read(value and wrap(value), wrap({"id": 17}), **keys)
    assert message.records == {}
    assert message.row_key == RowKey("left", {"id": "17"}, decoder == "debezium")
    for key in (None, 17, {}, {"id": None}, {"id": "\0"}, {"id": "x" * 3000}):
        with pytest.raises(BadMessageError, match="key names no row"):
            read(value and wrap(value), key, **keys)


def test_a_row_and_its_delete_give_the_same_row_key():
    keys = {"decoder": "debezium", "id": "customer_no", "rename": {"left": {"pk": "number"}}}
    row = {"pk": 17, "customer_no": "A", "v": "x"}
    created = read({"op": "c", "after": row}, {"pk": 17}, **keys)
    deleted = read({"op": "d", "before": row}, {"PK": 17.0}, **keys)
    assert created.records == {"left:A": {"number": "17", "v": "x"}}
    assert deleted.records == {"left:A": None}
    assert created.row_key.text == deleted.row_key.text == 'key:{"number": "17"}'


@either_decoder
def test_a_key_that_holds_the_id_names_the_record(decoder):
    message = read(None, {"shop": 1, "id": 0}, decoder=decoder)
    assert message == (NO_VERSION, {"left:0": None}, None)


def test_id_stands_for_the_jobs_column_only_where_it_can_be_no_other():
    row = {"id": 17, "v": "x"}
    for value in (row, {"record": row}, {"delete": {"id": 17}}):
        assert list(read(value, id="sku").records) == ["left:17"]
        for known in ({"columns": ["v", "ID"]}, {"fields": ["v", "id"]}):
            with pytest.raises(BadMessageError, match="no id under 'sku'"):
                read(value, id="sku", **known)
    for value, decoder in [
        ({"op": "c", "after": row}, "debezium"),
        (row, "debezium"),
        (row | {"__deleted": "false"}, None),
        (with_schema(row), None),
    ]:
        with pytest.raises(BadMessageError, match="no id under 'sku'"):
            read(value, id="sku", decoder=decoder)
    for known in ({"columns": ["id"]}, {"rename": {"left": {"id": "old"}}}):
        assert read({"delete": "17"}, id="sku", **known).records == {"left:17": None}


@either_decoder
@pytest.mark.parametrize("known", [False, True])
@pytest.mark.parametrize(
    "names", ["delete", "record", "source", "left right", "source delete", "op", "schema payload"]
)
def test_a_rows_columns_may_be_named_like_a_messages_members(names, known, decoder):
    fields = {"v": "x"} | dict.fromkeys(names.split(), "right")
    message = read({"id": 5, **fields}, decoder=decoder, columns=list(fields) if known else None)
    assert message.records == {"left:5": fields}


def test_messages_without_a_source_work_whatever_the_tables_columns():
    columns = ["v", "delete", "record", "source", "version"]
    assert read({"delete": "N", "version": 2}, columns=columns) == (2, {"left:N": None}, None)
    message = read({"record": {"id": 5, "record": "LP"}}, columns=columns)
    assert message.records == {"left:5": {"record": "LP"}}
    for row in ({"delete": "N", "v": "x"}, {"delete": "N", "misnamed_id": 5}):
        with pytest.raises(BadMessageError, match="no id"):
            read(row, columns=columns)


@pytest.mark.parametrize(
    ("value", "keys", "version", "column"),
    [
        (3, {}, 3, None),
        ("3", {"columns": ["v"]}, 3, None),
        (None, {}, NO_VERSION, None),
        ("2.1b", {}, NO_VERSION, "2.1b"),
        (3, {"columns": ["v", "Version"]}, NO_VERSION, "3"),
        (3, {"fields": ["v", "version"]}, NO_VERSION, "3"),
        (3, {"decoder": "debezium"}, NO_VERSION, "3"),
    ],
)
def test_a_bare_records_version_orders_it_unless_it_is_the_tables(value, keys, version, column):
    message = read({"id": 5, "v": "x", "version": value}, **keys)
    assert (message.version, message.records["left:5"].get("version")) == (version, column)


@either_decoder
@either_wrapping
def test_flattened_rows(decoder, wrap):
    def fields(**metadata):
        row = {"id": 5, "v": "x", "deleted": "no", "__own": "y", **metadata}
        return read(wrap(row), decoder=decoder, columns=["__own"]).records["left:5"]

    for live in ({"__deleted": "false"}, {"__deleted": False, "__lsn": 9}, {"__op": "u"}, {}):
        assert fields(**live) == {"v": "x", "deleted": "no", "__own": "y"}
    for gone in ({"__deleted": "true"}, {"__deleted": True}, {"__op": "d", "__table": "t"}):
        assert fields(**gone) is None
    with pytest.raises(BadMessageError, match="true or false"):
        fields(__deleted="perhaps")


@pytest.mark.parametrize("lost", ["__debezium_unavailable_value", ["__debezium_unavailable_value"]])
def test_a_value_that_was_not_sent_is_left_out(lost):
    row = {"id": 5, "v": lost, "city": None}
    for value, decoder in [({"op": "u", "after": row}, "debezium"), (row, "debezium"), (row, None)]:
        assert read(value, decoder=decoder, columns=["city"]).records == {"left:5": {"city": ""}}
        with pytest.raises(BadMessageError, match="none of the fields"):
            read(value, decoder=decoder)


@either_decoder
@pytest.mark.parametrize(
    "number", ["1e999", "9007199254740993.0", "0.12345678901234567890123456789012345", "-1e-400"]
)
def test_numbers_are_never_altered(number, decoder):
    row = f'{{"id": {number}, "v": {number}, "list": [{number}]}}'.encode()
    ((key, fields),) = read(row, decoder=decoder).records.items()
    record_id = key.removeprefix("left:")
    (listed,) = json.loads(fields["list"], parse_float=Decimal)
    assert Decimal(record_id) == Decimal(fields["v"]) == listed == Decimal(number)
    assert read(None, f'{{"id": {number}}}'.encode(), decoder=decoder).records == {key: None}


def test_a_whole_number_is_one_id_however_it_is_written():
    for number in (b"17", b"17.0", b"1.7e1", b'"17"'):
        assert read(b'{"delete": %s}' % number).records == {"left:17": None}


def test_pythons_nan_is_empty():
    assert read({"id": 5, "v": float("nan")}).records == {"left:5": {"v": ""}}


SOURCES = {
    "crm": "crm.csv",
    "shop": {"table": "shop.csv", "id": "no", "combine": {"v": ["first", "last"]}, "unique": True},
    "web": "web.csv",
}


def of_sources(message, *names):
    sources = {name: SOURCES[name] for name in names or SOURCES}
    return decode(json.dumps(message).encode(), sources=sources).records


def test_each_side_of_a_pair_names_its_source():
    web, shop = {"id": 1, "v": "x"}, {"no": 1, "first": "y"}
    for message in (
        {"left": web | {"source": "web"}, "right": shop | {"source": "shop"}},
        {"left": {"source": "web", "record": web}, "right": {"source": "shop", "record": shop}},
        {"left": web, "right": shop, "left_source": "web", "right_source": "shop"},
    ):
        assert of_sources(message) == {"web:1": {"v": "x"}, "shop:1": {"first": "y"}}
    assert list(of_sources({"left": web, "right": shop}, "web", "shop")) == ["web:1", "shop:1"]


@pytest.mark.parametrize(
    ("left", "right", "reason"),
    [
        ({}, {"source": "crm"}, '"source" must be crm or shop or web, not null'),
        ({"source": "left"}, {"source": "crm"}, '"source" must be'),
        ({"source": ["crm"]}, {"source": "crm"}, '"source" must be'),
        ({"source": "crm"}, {"source": "crm"}, "paired with itself"),
        ({"source": "shop"}, {"source": "shop", "id": 2}, "pairs no two records of shop"),
    ],
)
def test_a_pair_of_unknown_sources_or_within_a_unique_one_is_refused(left, right, reason):
    row = {"id": 1, "v": "x"}
    with pytest.raises(BadMessageError, match=reason):
        of_sources({"left": row | left, "right": row | right})
