"""Values of Kafka Connect's and Debezium's types, made those that reading the table gives.

A schema here is one as Connect's JSON has it: `type`, a `name` for what the value stands for,
`parameters`, and `fields`, `items` or `values` for what it holds. A union has `branches`.
"""

import base64
from collections.abc import Callable, Mapping
from datetime import timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

import numpy as np

from er_core.records import moments
from er_core.records.values import parse_json, to_text
from er_core.streaming.parsing import BadMessageError, quoted

Schema = Mapping[str, Any]
_Convert = Callable[[Any, Schema], object]

# Postgres doesn't log a large value that an update left alone, so Debezium sends a placeholder,
# in a form that fits the column's type.
_PLACEHOLDER = "__debezium_unavailable_value"
_BYTES = _PLACEHOLDER.encode()
_BASE64 = base64.b64encode(_BYTES).decode()
_UUID = "b68a35a7-17ad-35b3-af2a-ae46edb4545a"  # Named after the placeholder.
UNAVAILABLE: Mapping[type, Any] = {
    str: frozenset((_PLACEHOLDER, _BASE64, f'{{"{_PLACEHOLDER}":"{_PLACEHOLDER}"}}')),
    bytes: (_BYTES,),
    list: ([_PLACEHOLDER], [_BASE64], [_BYTES], [_UUID], list(_BYTES)),
    dict: ({_PLACEHOLDER: _PLACEHOLDER},),
}
"""The placeholders, by their Python type."""

# From here on a count of any unit is infinity, as Postgres's Java driver has it.
_INFINITE = 9_223_372_036_825_200_000
_PLAIN_TYPES = frozenset(("string", "boolean", "int8", "int16", "int32", "int64"))
_PYTHON_TYPES: Mapping[type, tuple[str, ...]] = {
    bool: ("boolean",),
    int: ("int32", "int64"),
    float: ("float", "double"),
    str: ("string",),
    bytes: ("bytes",),
    list: ("array",),
    dict: ("struct", "map"),
}
_LONGEST_PADDED_BITS = 1024  # An unbounded `varbit` is said to have 2^31 - 1.


def readable(value: object, schema: Schema) -> Any:
    """A key or value, with its dates, decimals and so on decoded in place."""
    try:
        return _readable(value, schema)
    except (
        TypeError,
        ValueError,
        KeyError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as error:
        raise BadMessageError(f"the payload does not fit its schema: {error!a:.200}") from None


def _readable(value: Any, schema: Schema) -> object:
    if value is None or value in UNAVAILABLE.get(type(value), ()):
        return value
    convert = _BY_NAME.get(schema.get("name")) or _BY_TYPE.get(schema.get("type"), _struct)
    return convert(value, schema)


def _struct(value: Any, schema: Schema) -> object:
    if isinstance(value, dict):
        for field in schema.get("fields") or ():
            plain = field.get("type") in _PLAIN_TYPES and "name" not in field
            if (not plain or "parameters" in field) and (name := field["field"]) in value:
                value[name] = _readable(value[name], field)
    return value


def _array(value: Any, schema: Schema) -> object:
    if not isinstance(value, list):
        return value
    items = {"parameters": schema.get("parameters"), **schema.get("items", {})}
    return [_readable(item, items) for item in value]


def _map(value: Any, schema: Schema) -> object:
    if not isinstance(value, dict):  # With keys that aren't text, it is a list of pairs.
        return value
    return {key: _readable(item, schema.get("values") or {}) for key, item in value.items()}


def _union(value: Any, schema: Schema) -> object:
    for kind in _PYTHON_TYPES.get(type(value), ()):
        for branch in schema["branches"]:
            if branch.get("type") == kind and (
                kind != "struct" or value.keys() <= {field["field"] for field in branch["fields"]}
            ):
                return _readable(value, branch)
    return value


def _string(value: Any, schema: Schema) -> object:
    """With `column.propagate.source.type`, a decimal that was sent as text can be told."""
    source_type = (schema.get("parameters") or {}).get("__debezium.source.column.type", "")
    if source_type.upper().removeprefix("_") not in ("NUMERIC", "DECIMAL", "MONEY"):
        return value
    return Decimal(value.removeprefix("POSITIVE_").replace("NEGATIVE_", "-"))


def _bytes(value: Any, _: object = None) -> bytes:
    return value if isinstance(value, bytes) else base64.b64decode(value, validate=True)


def _decimal(encoded: Any, scale: Any) -> object:
    if not isinstance(encoded, str | bytes):  # With decimal.format=NUMERIC it is a JSON number.
        return encoded
    return Decimal(f"{int.from_bytes(_bytes(encoded), signed=True)}e{-int(str(scale))}")


def _whole(count: object) -> int:
    if not isinstance(count, int):
        raise TypeError(f"a date or a time must be a whole number, not {quoted(count)}")
    return count


def _timestamp(per_second: int, *, zoned: bool = False) -> _Convert:
    def convert(count: Any, _: Schema) -> object:
        if abs(_whole(count)) >= _INFINITE:
            return "infinity" if count > 0 else "-infinity"
        return moments.moment_after_epoch(count * 10**6 // per_second, zoned=zoned)

    return convert


def _time(per_second: int) -> _Convert:
    return lambda count, _: moments.time_after_midnight(_whole(count) * 10**6 // per_second)


def _date(days: Any, _: Schema) -> object:
    return moments.moment_after_epoch(_whole(days) * moments.MICROSECONDS_A_DAY)


def _json(text: Any, schema: Schema) -> object:
    try:
        value = parse_json(text)
        # As a column's text, its depth doesn't count against the message's limit.
        return to_text(value) if "field" in schema else value
    except (ValueError, ArithmeticError, RecursionError):
        return text


def _bits(value: Any, schema: Schema) -> str:
    length = int(schema["parameters"]["length"])
    digits = f"{int.from_bytes(_bytes(value), 'little'):b}"
    return digits.zfill(length) if length <= _LONGEST_PADDED_BITS else digits


def _point(value: Any, _: Schema) -> str:
    x, y = (repr(float(value[axis])).removesuffix(".0") for axis in "xy")
    return f"({x},{y})"


def _avro_duration(value: Any, _: Schema) -> object:
    months, days, milliseconds = np.frombuffer(value, "<u4").tolist()
    return moments.parse_interval(f"P{months}M{days}DT{Decimal(milliseconds) / 1000:f}S")


# The `Iso` types have no zone, though Debezium ends them in Z.
_BY_NAME: Mapping[object, _Convert] = {
    "org.apache.kafka.connect.data.Decimal": lambda n, of: _decimal(n, of["parameters"]["scale"]),
    "org.apache.kafka.connect.data.Date": _date,
    "org.apache.kafka.connect.data.Time": _time(10**3),
    "org.apache.kafka.connect.data.Timestamp": _timestamp(10**3),
    "io.debezium.data.VariableScaleDecimal": lambda n, _: _decimal(n["value"], n["scale"]),
    "io.debezium.data.Json": _json,
    "io.debezium.data.Bits": _bits,
    "io.debezium.data.geometry.Point": _point,
    "io.debezium.time.Date": _date,
    "io.debezium.time.Time": _time(10**3),
    "io.debezium.time.MicroTime": _time(10**6),
    "io.debezium.time.NanoTime": _time(10**9),
    "io.debezium.time.Timestamp": _timestamp(10**3),
    "io.debezium.time.MicroTimestamp": _timestamp(10**6),
    "io.debezium.time.NanoTimestamp": _timestamp(10**9),
    "io.debezium.time.ZonedTime": lambda text, _: moments.parse_time(text),
    "io.debezium.time.ZonedTimestamp": lambda text, _: moments.parse_moment(text),
    "io.debezium.time.IsoDate": lambda text, _: moments.parse_moment(text.removesuffix("Z")),
    "io.debezium.time.IsoTime": lambda text, _: moments.parse_time(text.removesuffix("Z")),
    "io.debezium.time.IsoTimestamp": lambda text, _: moments.parse_moment(text.removesuffix("Z")),
    "io.debezium.time.Interval": lambda text, _: moments.parse_interval(text),
    "io.debezium.time.MicroDuration": lambda count, _: timedelta(microseconds=int(count)),
    "io.debezium.time.NanoDuration": lambda count, _: timedelta(microseconds=int(count) // 1000),
    # Avro's logical types and JSON Schema's formats, under names that `schemas` gives them.
    "avro.date": _date,
    "avro.time-millis": _time(10**3),
    "avro.time-micros": _time(10**6),
    "avro.timestamp-millis": _timestamp(10**3, zoned=True),
    "avro.timestamp-micros": _timestamp(10**6, zoned=True),
    "avro.timestamp-nanos": _timestamp(10**9, zoned=True),
    "avro.local-timestamp-millis": _timestamp(10**3),
    "avro.local-timestamp-micros": _timestamp(10**6),
    "avro.local-timestamp-nanos": _timestamp(10**9),
    "avro.decimal": lambda encoded, schema: _decimal(encoded, schema["scale"]),
    "avro.duration": _avro_duration,
    "avro.uuid": lambda value, _: UUID(bytes=value) if isinstance(value, bytes) else value,
    "format.date-time": lambda text, _: moments.parse_moment(text),
    "format.time": lambda text, _: moments.parse_time(text),
}
_BY_TYPE: Mapping[object, _Convert] = {
    "array": _array,
    "map": _map,
    "union": _union,
    "string": _string,
    "bytes": _bytes,
    # As text, Java gives some floats more digits than Postgres does, and a narrow one gains more.
    "double": lambda number, _: float(number),
    "float": lambda number, _: np.float32(float(number)),
}
