"""The three messages, each with an optional `version`.

{"left": {"id": ..., ...}, "right": {...}}
{"source": "left", "record": {"id": ..., ...}}
{"source": "left", "delete": ID}
"""

import json
from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any, NamedTuple, cast

from pydantic_core import from_json, to_json

from er_core.errors import UserError
from er_core.job import Job, Side
from er_core.limits import MAX_COLUMNS, MAX_ID_BYTES, MAX_MESSAGE_BYTES, MAX_VALUE_BYTES
from er_core.records.values import column_key, column_namer, to_text
from er_core.resolving.ranking import RecordKey
from er_core.store.records import NO_VERSION, Fields
from er_core.streaming import debezium

MAX_DEPTH = 16

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"


class BadMessageError(Exception):
    """Why a message can't be used. Any of its text is quoted with `repr`, so it can be stored."""


class RowKey(NamedTuple):
    """A Kafka key that names a table's row by other columns than the job's id."""

    source: Side
    columns: Fields
    """Under the job's names."""
    exclusive: bool
    """Whether it is known to be the primary key, which no two rows share."""

    @property
    def text(self) -> str:
        """Stands for the key where a record's id would, as in a dead letter's mentions."""
        return "key:" + json.dumps(self.columns, sort_keys=True)


class Decoded(NamedTuple):
    """A message's content: two records for a pair, one for a record, and None for a delete."""

    version: int
    records: dict[RecordKey, Fields | None]
    """Each with only the columns that it came with. Empty for a delete by `row_key` alone."""
    row_key: RowKey | None = None


class Decoder:
    """Reads a job's messages. A record must have at least one of the columns in `fields`."""

    def __init__(
        self, job: Job, fields: Sequence[str], columns: Mapping[Side, Collection[str]] | None = None
    ) -> None:
        self.job = job
        self._columns = columns or {}
        self._fields = tuple(fields)
        self._right: Side = "left" if job.dedupe else "right"
        self._sources = {topic: side for side, topic in job.stream.topics.items()}
        self._translate = _load_decoder(job.stream.decoder) if job.stream.decoder else None
        # A producer sends the same keys every time, so their names are worked out once.
        self._layout = lru_cache(maxsize=256)(self._find_layout)

    def source_of(self, topic: str) -> Side | None:
        """The table that a topic's records are of, if that goes without saying."""
        return "left" if self.job.dedupe else self._sources.get(topic)

    def decode(self, payload: bytes | None, key: bytes | None = None, topic: str = "") -> Decoded:
        """One message, or `BadMessageError`."""
        if payload is not None and len(payload) > MAX_MESSAGE_BYTES:
            raise BadMessageError(f"{len(payload):,} bytes, over the limit of 1 MiB a message")
        if self._translate and (topic in self._sources or not self._sources):
            try:
                content = self._translate(payload, key, self.source_of(topic))
                payload = json.dumps(content, default=to_text).encode()
            except Exception as error:  # It is the user's code, on anyone's bytes.
                raise BadMessageError(f"the decoder raised {error!a:.500}") from None
        if payload is None:
            raise BadMessageError("the message's value is null")
        message = _parse(payload)
        if len(message) > 2:
            _check_depth(message)
        if topic in self._sources and "record" not in message and "delete" not in message:
            message = {"record": message}
        if "left" in message and "right" in message:
            records = self._pair(message)
        elif "record" in message or "delete" in message:
            records = self._single(message, topic)
        else:
            raise BadMessageError('a message needs "left" and "right", or "record", or "delete"')
        # JSON can carry a NUL only as an escape.
        suspect = len(payload) > MAX_VALUE_BYTES // 2 or b"\\u0000" in payload
        for (side, record_id), fields in records.items():
            if suspect:
                _check_text(side, {**(fields or {}), self.job.id: record_id})
            if len(record_id.encode()) > MAX_ID_BYTES:
                raise BadMessageError(f"an id is over the limit of {MAX_ID_BYTES} bytes")
        return Decoded(_version(message.get("version")), records)

    def _pair(self, message: dict[str, Any]) -> dict[RecordKey, Fields | None]:
        left_id, left = self._record("left", message["left"])
        right_id, right = self._record("right", message["right"])
        if self._right == "left" and left_id == right_id:
            raise BadMessageError(f"the record {left_id[:80]!r} is paired with itself")
        return {("left", left_id): left, (self._right, right_id): right}

    def _single(self, message: dict[str, Any], topic: str) -> dict[RecordKey, Fields | None]:
        side = message.get("source") or self.source_of(topic)
        if side not in ("left", self._right):
            choices = " or ".join(sorted({"left", self._right}))
            raise BadMessageError(f'"source" must be {choices}, not {side!r:.80}')
        if "delete" not in message:
            record_id, fields = self._record(side, message["record"])
            return {(side, record_id): fields}
        if "record" in message:
            raise BadMessageError('a message can\'t have both "record" and "delete"')
        doomed = message["delete"]
        row = doomed if isinstance(doomed, dict) else {"id": doomed}
        return {(side, self._record(side, row, whole=False)[0]): None}

    def _record(self, side: Side, record: object, *, whole: bool = True) -> tuple[str, Fields]:
        if not isinstance(record, dict):
            raise BadMessageError(f"the {side} record must be an object, not {_kind(record)}")
        if len(record) > MAX_COLUMNS:
            raise BadMessageError(f"the {side} record is over the limit of {MAX_COLUMNS:,} columns")
        names, id_name, id_key = self._layout(side, tuple(record), whole)
        try:
            fields = dict(zip(names, map(str.strip, record.values()), strict=True))
        except TypeError:  # Some value is not text.
            _check_depth(record, depth=2)
            if isinstance(record[id_key], bool | list | dict):
                raise BadMessageError(
                    f"the {side} id must be text or a number, not {_kind(record[id_key])}"
                ) from None
            fields = dict(zip(names, map(to_text, record.values()), strict=True))
        if not (record_id := fields.pop(id_name)):
            raise BadMessageError(f"the {side} record's id is empty or null")
        return record_id, fields

    def _find_layout(
        self, side: Side, keys: tuple[str, ...], whole: bool
    ) -> tuple[list[str], str, str]:
        """The job's name for each key; and for the id, its name and its key."""
        known = column_namer(self.job, side)
        names = [known.get(column_key(key), key.strip()) for key in keys]
        places = {column_key(name): place for place, name in enumerate(names)}
        if len(places) < len(names):
            name = next(n for place, n in enumerate(names) if places[column_key(n)] != place)
            raise BadMessageError(f"the {side} record has the column {name[:80]!r} twice")
        place = places.get(column_key(self.job.id), places.get("id"))
        if place is None:
            raise BadMessageError(f"the {side} record has no id")
        if whole and places.keys().isdisjoint(map(column_key, self._fields)):
            raise BadMessageError(
                f"the {side} record has none of the fields {', '.join(self._fields[:20])}"
            )
        return names, names[place], keys[place]


def encode(left: Mapping[str, str], right: Mapping[str, str]) -> bytes:
    """The message for two records, each with its id."""
    return to_json({"left": left, "right": right})


def _load_decoder(name: str) -> Callable[[bytes | None, bytes | None, Side | None], object]:
    if name == "debezium":
        return debezium.decode
    try:
        function = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise UserError(f"stream.decoder: cannot import {name!r}: {error}") from None
    if not callable(function):
        raise UserError(f"stream.decoder: {name!r} is not a function; write it as module:function")
    return cast(Callable[..., object], function)


def _parse(payload: bytes) -> dict[str, Any]:
    try:
        message = from_json(payload.removeprefix(BOM_UTF8))
    except ValueError as error:
        raise BadMessageError(_why_not_json(payload, str(error))) from None
    if not isinstance(message, dict):
        raise BadMessageError(f"a message must be a JSON object, not {_kind(message)}")
    return message


def _why_not_json(payload: bytes, complaint: str) -> str:
    try:
        payload.decode()
    except UnicodeDecodeError as error:
        return f"not valid UTF-8, at byte {error.start}"
    if "recursion" in complaint:
        return _TOO_DEEP
    nul = " (it holds a NUL character)" if b"\0" in payload else ""
    return f"not valid JSON{nul}: {complaint}"


def _check_depth(value: dict[str, Any] | list[Any], depth: int = 1) -> None:
    if depth > MAX_DEPTH:
        raise BadMessageError(_TOO_DEEP)
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, (dict, list)):
            _check_depth(inner, depth + 1)


def _check_text(side: Side, fields: Fields) -> None:
    for name, value in fields.items():
        if "\0" in name or "\0" in value:
            problem = "holds a NUL character"
        elif max(len(name.encode()), len(value.encode())) > MAX_VALUE_BYTES:
            problem = f"is over the limit of {MAX_VALUE_BYTES // 1000} kB a value"
        else:
            continue
        raise BadMessageError(f"{name[:80]!r} in the {side} record {problem}")


def _version(value: object) -> int:
    if value is None:
        return NO_VERSION
    text = to_text(value)
    if len(text) > 19 or not (text.isascii() and text.isdecimal()) or int(text) >= 2**63:
        raise BadMessageError(
            f'"version" must be a whole number from 0 to 2^63-1, not {text[:40]!r}'
        )
    return int(text)


def _kind(value: object) -> str:
    kinds = {
        type(None): "null",
        bool: "true or false",
        str: "text",
        list: "a list",
        dict: "an object",
    }
    return kinds.get(type(value), "a number")
