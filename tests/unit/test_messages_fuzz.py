"""Random messages of every form: a right reading or a clear reason, and nothing else."""

import json
import random
import sys
from collections import Counter

import pytest

from er_core.keys import split_key
from er_core.limits import MAX_ID_BYTES, MAX_VALUE_BYTES
from er_core.store.dead_letters import Message
from er_core.streaming.mentions import mentions
from er_core.streaming.messages import BadMessageError, Decoder
from tests.streams import make_job

# Columns that a message's or an event's own members could be confused with.
NAMES = ["id", "delete", "record", "source", "left", "right", "version", "op", "after", "payload"]
# A JSON value, and the text that it must be read as.
VALUES = [
    (None, ""),
    (17, "17"),
    (17.0, "17"),
    (2.5, "2.5"),
    (2**70, str(2**70)),
    (True, "true"),
    *((text, text.strip()) for text in (" N ", "left", "d", "é😀", '"\\', "2.1b")),
]
JUNK = [
    None,
    True,
    0,
    -1,
    1e308,
    10**30,
    "",
    "d",
    "\0",
    "\ud800",
    "AA==",
    [],
    [[1.5]],
    {},
    {"id": {}},
]
SCRAPS = (
    b'\\u0000 \\ud800 \xff " { } [] null 1e999 1e99999999 1e-99999999 NaN -Infinity , \0'.split()
)
FORMS = {
    "pair": (None, "pairs"),
    "message": (None, "pairs"),
    "message without a source": (None, "shop"),
    "bare": (None, "shop"),
    "flattened": (None, "shop"),
    "flattened, with the decoder": ("debezium", "shop"),
    "event": ("debezium", "shop"),
}
TYPED = [
    {"field": "born", "name": "io.debezium.time.Date"},
    {"field": "seen", "name": "io.debezium.time.Timestamp"},
    {
        "field": "cost",
        "name": "org.apache.kafka.connect.data.Decimal",
        "parameters": {"scale": "2"},
    },
]


def make_decoder(form):
    stream = {"topics": {"left": "shop"}, "decoder": FORMS[form][0]}
    return Decoder(make_job(id="no", stream=stream), ["v"], {"left": NAMES, "right": NAMES})


def example(form, rng):
    """A message's value and key, and the records that it stands for."""
    record_id = f"c{rng.randrange(100)}"
    chosen = {name: rng.choice(VALUES) for name in ["v", *rng.sample(NAMES, rng.randrange(5))]}
    row = {"no": record_id} | {name: value for name, (value, _) in chosen.items()}
    fields = {name: text for name, (_, text) in chosen.items()}
    if form == "pair":
        records = {f"left:{record_id}": fields, f"right:{record_id}": fields}
        return {"left": row, "right": dict(row)}, None, records
    deleted = form != "bare" and rng.random() < 0.3
    key = rng.choice([None, {"no": record_id}, {"id": 17}])
    schema = None
    if form.startswith(("flattened", "event")) and rng.random() < 0.5:
        row |= {"born": 1, "seen": 1000, "cost": "BNI="}
        fields |= {"born": "1970-01-02", "seen": "1970-01-01 00:00:01", "cost": "12.34"}
        schema = {"fields": json.loads(json.dumps(TYPED))}
    if form.startswith("message"):
        value = {"delete": record_id} if deleted else {"record": row}
        value |= {"source": "left"} if form == "message" else {}
    elif form == "event":
        part = "before" if deleted else "after"
        value = {"op": "d" if deleted else rng.choice("cru"), part: row, "source": {"lsn": 1}}
        schema = schema and {"fields": [{"field": part, **schema}]}
    else:
        value = row if form == "bare" else row | {"__deleted": str(deleted).lower(), "__lsn": 1}
    if schema:
        value, key = {"schema": schema, "payload": value}, key and {"schema": {}, "payload": key}
    return value, key, {f"left:{record_id}": None if deleted else fields}


def as_bytes(content):
    return None if content is None else json.dumps(content).encode()


def with_junk(content, rng):
    """The content with one of its parts replaced or left out."""
    if not content or not isinstance(content, dict | list) or rng.random() < 0.1:
        return rng.choice(JUNK)
    place = rng.choice(list(content) if isinstance(content, dict) else range(len(content)))
    content = content.copy()
    if rng.random() < 0.15:
        del content[place]
    else:
        content[place] = with_junk(content[place], rng)
    return content


def spoiled(content, rng):
    if content is None or rng.random() < 0.5:
        return as_bytes(with_junk(content, rng))
    data = bytearray(as_bytes(content))
    start = rng.randrange(len(data))
    data[start : start + rng.choice([0, 1, 2, 4, 1000])] = rng.choice(SCRAPS)
    return bytes(data)


def nested_everywhere(depth):
    deep = b"[" * depth + b"]" * depth
    for name in (b"source", b"version", b"op", b"__deleted", b"v", b"no"):
        yield b'{"%s": %s, "delete": 1}' % (name, deep)
        yield b'{"%s": %s}' % (name, deep)


def can_be_stored(text, limit):
    return "\0" not in text and len(text.encode()) <= limit


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_read_as_what_was_written(form):
    rng, decoder = random.Random(form), make_decoder(form)
    for _ in range(500):
        value, key, records = example(form, rng)
        message = Message(FORMS[form][1], 0, 0, 0, as_bytes(key), as_bytes(value))
        assert decoder.decode(message.payload, message.key, message.topic).records == records
        mentioned = {key for key in mentions(decoder, message) if ":key:" not in key}
        assert mentioned == set(records)


@pytest.mark.parametrize("form", FORMS)
def test_a_spoiled_message_gives_what_can_be_stored_or_a_reason(form):
    rng, decoder, outcomes = random.Random(form), make_decoder(form), Counter()
    for _ in range(1500):
        value, key, _ = example(form, rng)
        key = spoiled(key, rng) if rng.random() < 0.2 else as_bytes(key)
        message = Message(FORMS[form][1], 0, 0, 0, key, spoiled(value, rng))
        try:
            _, records, row_key = decoder.decode(message.payload, key, message.topic)
        except BadMessageError as error:
            outcomes["reason"] += 1
            texts = [str(error), *(split_key(key)[1] for key in mentions(decoder, message))]
            assert all(can_be_stored(text, 2048) for text in texts)
            continue
        outcomes["read"] += 1
        assert records or row_key
        assert row_key is None or can_be_stored(row_key.text, 2048)
        for record_key, fields in records.items():
            record_id = split_key(record_key)[1]
            assert record_id
            assert can_be_stored(record_id, MAX_ID_BYTES)
            for item in (fields or {}).items():
                assert all(can_be_stored(text, MAX_VALUE_BYTES) for text in item)
    assert min(outcomes["reason"], outcomes["read"]) > 50


@pytest.mark.parametrize("form", ["message", "bare", "event"])
def test_nesting_near_pythons_own_limit_gives_a_reason(form):
    decoder, topic = make_decoder(form), FORMS[form][1]
    for depth in range(sys.getrecursionlimit() - 100, sys.getrecursionlimit()):
        for payload in nested_everywhere(depth):
            with pytest.raises(BadMessageError):
                decoder.decode(payload, payload, topic)
