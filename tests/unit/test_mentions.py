import json

import pytest

from er_core.store.dead_letters import Message
from er_core.streaming.mentions import mentions
from er_core.streaming.messages import Decoder
from tests.streams import make_job, pair


def found(value, key=None, *, topic="shop", decoder=None, columns=(), **keys):
    """What a letter mentions. The topic `shop` is the left table's."""
    job = make_job(stream={"topics": {"left": "shop"}, "decoder": decoder}, **keys)
    value, key = (
        p if p is None or type(p) is bytes else json.dumps(p).encode() for p in (value, key)
    )
    letter = Message(topic, 0, 0, 0, key, value)
    return set(mentions(Decoder(job, ["v"], {"left": columns}), letter))


ROW = {"id": 17, "v": "Ann Lee", "age": 40}
KEYS = [b"17", b'"17"', b"17.0", {"id": 17}, {"schema": {}, "payload": {"ID": "17"}}, b"2:17:b"]
VALUES = {
    "csv": b"Ann Lee,17,40",
    "quoted csv": b'"Lee, Ann","17"\r\n',
    "tsv": b"17\tLee, Ann",
    "semicolons": b"17;Ann;1,5",
    "bars": b"Ann|17",
    "csv in json": "17,Ann Lee",
    "csv with json": b'17,"{""id"": 3}",id=4',
    "words": b"remove 17 please",
    "encoded twice": json.dumps(ROW),
    "encoded three times": json.dumps(json.dumps(ROW)),
    "encoded twice and cut short": json.dumps(json.dumps(ROW)).encode()[:-9],
    "encoded record": {"record": json.dumps(ROW)},
    "cut short": json.dumps(ROW).encode()[:-9],
    "utf-16": json.dumps(ROW).encode("utf-16"),
    "framed": b"\0\0\0\0\x07" + json.dumps(ROW).encode(),
    "binary": b"\0\0\0\0\x07\x0417\x0eLee, Ann",
    "python": repr(ROW).encode(),
    "xml": b"<row><id>17</id><age>40</age></row>",
    "form": b"age=40&id=17",
    "list": ["Ann", 17],
    "batch": [{"id": n} for n in range(500, 0, -1)],
    "misnamed": {"number": 17, "v": "Ann"},
    "oversized": {"v": "x" * 5_000_000, "id": 17},
}


@pytest.mark.parametrize("topic", ["shop", "pairs"])
@pytest.mark.parametrize("key", KEYS)
def test_the_id_is_found_in_the_key(key, topic):
    for value in (None, b"\xff junk", {"v": "Ann"}):
        assert "left:17" in found(value, key, topic=topic)


@pytest.mark.parametrize("topic", ["shop", "pairs"])
@pytest.mark.parametrize("name", VALUES)
def test_the_id_is_found_in_the_value(name, topic):
    assert "left:17" in found(VALUES[name], topic=topic)


@pytest.mark.parametrize(
    ("value", "key"),
    [
        ({"id": "a", "age": 17}, None),
        ({"id": "a", "age": 17}, b"17"),
        ({"id": "a", "address": {"id": 17}, "delete": 17, "source": "right"}, None),
        ({"record": {"id": "a", "note": '{"id": 17}'}, "version": 17}, None),
        (json.dumps({"id": "a", "age": 17}), None),
        ({"op": "u", "after": {"id": "a"}, "transaction": {"id": 17}}, None),
        (b'{"id": "a", "age": 17, "delete": 17, "v', None),
        (b"a,Ann,17", b"a"),
        (b"a,Ann,17", {"id": "a"}),
        (b"age,id\n17,a\n", None),
    ],
)
def test_a_letter_with_an_id_of_its_own_mentions_no_stranger(value, key):
    assert found(value, key) == {"left:a"}


def test_a_known_column_is_no_id():
    assert found({"number": 5, "age": 17}, columns=["age"]) == {"left:5"}
    assert found({"id": 17, "v": "x"}, id="sku", columns=["id"]) == set()
    assert found({"id": 17, "sku": "a"}, id="sku") == {"left:a"}


def test_each_id_is_of_its_own_side():
    both = {"left:a:1", "right:b"}
    assert found(pair("a:1", "b"), topic="pairs") == both
    assert found(pair("a:1", "b")[:-3], topic="pairs") == both
    assert {key for key in found(None, b"3:a:1:b", topic="pairs") if ":3" not in key} == both
    assert found({"source": "right", "delete": 5, "version": "x"}, topic="pairs") == {"right:5"}
    assert found({"delete": 5}, topic="pairs") == {"left:5", "right:5"}
    assert found(pair("a", "b"), topic="pairs", dedupe=True) == {"left:a", "left:b"}


def test_a_primary_key_is_mentioned_as_a_key_and_not_as_an_id():
    keys = {"decoder": "debezium", "id": "customer_no"}
    by_key = 'left:key:{"id": "17"}'
    event = {"op": "u", "before": {"id": 17, "customer_no": 0}, "after": {"id": 17, "age": 3}}
    assert found(event, {"id": 17}, **keys) == found(b"junk", {"id": 17}, **keys) == {by_key}
    event["after"]["customer_no"] = "A"
    assert found(event, {"id": 17}, **keys) == {by_key, "left:A"}


def backwards(value, key, source):
    return {"record": {"id": value.decode()[::-1]}}


def test_the_users_decoder_says_whose_letter_it_is():
    assert found(b"71", decoder=f"{__name__}:backwards") == {"left:17"}


@pytest.mark.parametrize("piece", ["{n},", '"id":{n},', "[{n}],", "{n}\n", '\\\\"', "a='", "["])
def test_a_huge_letter_mentions_a_bounded_number(piece):
    text = "".join(piece.format(n=n) for n in range(20_000))
    for value in (text, f"[{text}0]", f"{{{text}"):
        assert len(found(value.encode(), topic="pairs")) <= 1000
