"""Debezium's messages: change events and flattened rows, with or without their schemas."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from er_core.streaming.connect_types import UNAVAILABLE, readable
from er_core.streaming.parsing import BadMessageError, kind_of, quoted

_EVENT_MEMBERS = frozenset(
    ("op", "before", "after", "source", "transaction", "message", "ts_ms", "ts_us", "ts_ns")
)
# What flattening (the ExtractNewRecordState transform) most often adds to a row.
_METADATA = re.compile(r"__(deleted|op|db|schema|table|lsn|txId|ts_[mun]s|(source|transaction)_.+)")
_FILLER = re.compile(r"[0.-]*|1970-01-01([ T][0:.]+Z?)?")


class Change(NamedTuple):
    """What happened to a row. A delete gives the row as it was, or as much of it as was logged."""

    row: dict[str, Any]
    deleted: bool


def read_change(content: object, columns: Collection[str]) -> Change:
    """The change in an event, a flattened row or a tombstone, of a table with these columns."""
    if content is None:
        return Change({}, deleted=True)
    if not isinstance(content, dict):
        raise BadMessageError(f"a message must be a JSON object, not {kind_of(content)}")
    if not is_event(content):
        return _read_flattened(content, columns)
    if content["op"] not in ("c", "r", "u", "d"):
        raise BadMessageError(f"the operation {quoted(content['op'])} is not a change to one row")
    deleted = content["op"] == "d"
    row = content.get("before") or {} if deleted else content.get("after")
    if not isinstance(row, dict):
        raise BadMessageError(f"the event's row must be an object, not {kind_of(row)}")
    return Change(available(row), deleted)


def is_event(content: Mapping[str, Any]) -> bool:
    """Whether this is a change event, and not a row that has a column `op`."""
    return "op" in content and (
        content.keys() <= _EVENT_MEMBERS
        or isinstance(content.get("after") or content.get("before"), dict)
    )


def is_flattened(row: Mapping[str, Any]) -> bool:
    """Whether a row has the metadata that flattening adds."""
    return "__" in " ".join(row) and any(map(_METADATA.fullmatch, row))


def is_filler(text: str) -> bool:
    """Whether a delete's value may only be filling a NOT NULL column that was not logged."""
    return bool(_FILLER.fullmatch(text))


def available(row: Mapping[str, Any]) -> dict[str, Any]:
    """A row without the columns whose unchanged values were not sent."""
    return {name: v for name, v in row.items() if v not in UNAVAILABLE.get(type(v), ())}


def has_schema(content: object) -> bool:
    """Whether a key or value is in Kafka Connect's envelope, beside its schema."""
    return (
        isinstance(content, dict) and len(content) == 2 and content.keys() == {"schema", "payload"}
    )


def without_schema(content: Any) -> Any:
    """A key or value out of its envelope, if it has one, with dates and decimals made readable."""
    if not has_schema(content):
        return content
    payload = content["payload"]
    if isinstance(payload, dict) and is_event(payload):
        payload.pop("source", None)  # It has as many fields as a row, and none is of use.
    return readable(payload, content["schema"] or {})


def _read_flattened(row: dict[str, Any], columns: Collection[str]) -> Change:
    mark = row.get("__deleted")
    if mark not in (None, True, "true", False, "false"):
        raise BadMessageError(f'"__deleted" must be true or false, not {quoted(mark)}')
    own = {name: value for name, value in row.items() if name[:2] != "__" or name in columns}
    return Change(available(own), mark in (True, "true") or row.get("__op") == "d")
