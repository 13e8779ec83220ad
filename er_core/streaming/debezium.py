"""Debezium's JSON: change events and flattened rows, with or without their schemas."""

import base64
import re
from collections.abc import Callable, Collection, Mapping
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from er_core.streaming.parsing import BadMessageError, kind_of, quoted

_EPOCH = datetime(1970, 1, 1)
_INFINITIES = {9223372036825200000: "infinity", -9223372036832400000: "-infinity"}
_EVENT_MEMBERS = frozenset(
    ("op", "before", "after", "source", "transaction", "message", "ts_ms", "ts_us", "ts_ns")
)
# What flattening (the ExtractNewRecordState transform) most often adds to a row.
_METADATA = re.compile(r"__(deleted|op|db|schema|table|lsn|txId|ts_[mun]s|(source|transaction)_.+)")
# Postgres doesn't log a large value that an update left alone, so Debezium sends a placeholder:
# as text, in an array, or as bytes in base64 or in an array.
_PLACEHOLDER = "__debezium_unavailable_value"
_UNAVAILABLE = (
    _PLACEHOLDER,
    [_PLACEHOLDER],
    base64.b64encode(_PLACEHOLDER.encode()).decode(),
    list(_PLACEHOLDER.encode()),
)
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
    return {name: value for name, value in row.items() if value not in _UNAVAILABLE}


def has_schema(content: object) -> bool:
    """Whether a key or value is in Kafka Connect's envelope, beside its schema."""
    return (
        isinstance(content, dict) and len(content) == 2 and content.keys() == {"schema", "payload"}
    )


def without_schema(content: Any) -> Any:
    """A key or value out of its envelope, if it has one, with dates and decimals made readable."""
    if not has_schema(content):
        return content
    try:
        return _readable(content["payload"], content["schema"] or {})
    except (
        TypeError,
        ValueError,
        KeyError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as error:
        raise BadMessageError(f"the payload does not fit its schema: {error!a:.200}") from None


def _read_flattened(row: dict[str, Any], columns: Collection[str]) -> Change:
    mark = row.get("__deleted")
    if mark not in (None, True, "true", False, "false"):
        raise BadMessageError(f'"__deleted" must be true or false, not {quoted(mark)}')
    own = {name: value for name, value in row.items() if name[:2] != "__" or name in columns}
    return Change(available(own), mark in (True, "true") or row.get("__op") == "d")


def _readable(value: Any, schema: Mapping[str, Any]) -> Any:
    if isinstance(value, dict):
        for field in schema.get("fields") or ():
            if "name" in field or "fields" in field:
                _convert(value, field)
    return value


def _convert(struct: dict[str, Any], field: Mapping[str, Any]) -> None:
    name = field["field"]
    if struct.get(name) is None or struct[name] in _UNAVAILABLE:
        return
    convert = _READABLE.get((field.get("name") or "").rpartition(".")[2]) or _readable
    struct[name] = convert(struct[name], field)


def _decimal(encoded: Any, scale: Any) -> object:
    if not isinstance(encoded, str):  # With decimal.format=NUMERIC it is a JSON number already.
        return encoded
    units = int.from_bytes(base64.b64decode(encoded, validate=True), signed=True)
    return Decimal(f"{units}e{-int(str(scale))}")


def _timestamp(count: Any, per_second: int) -> object:
    if not isinstance(count, int):
        raise TypeError(f"a timestamp must be a whole number, not {quoted(count)}")
    if count in _INFINITIES:
        return _INFINITIES[count]
    return _EPOCH + timedelta(microseconds=count * 10**6 // per_second)


# The types that travel in a form no table has, by the name that a schema gives them.
_READABLE: Mapping[str, Callable[[Any, Mapping[str, Any]], object]] = {
    "Date": lambda days, _: (_EPOCH + timedelta(days=days)).date(),
    "Timestamp": lambda count, _: _timestamp(count, 10**3),
    "MicroTimestamp": lambda count, _: _timestamp(count, 10**6),
    "NanoTimestamp": lambda count, _: _timestamp(count, 10**9),
    "Decimal": lambda encoded, field: _decimal(encoded, field["parameters"]["scale"]),
    "VariableScaleDecimal": lambda number, _: _decimal(number["value"], number["scale"]),
}
