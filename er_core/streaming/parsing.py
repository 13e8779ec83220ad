"""A message's bytes as JSON values, with every number exactly as it was written."""

import json
import re
from codecs import BOM_UTF8
from decimal import Decimal, InvalidOperation
from enum import Enum
from typing import Any

from er_core.records import values

MAX_DEPTH = 16

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_CONTROL = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


class BadMessageError(Exception):
    """Why a message can't be used. Any of its text is quoted with `repr`, so it can be stored."""


class Cause(Enum):
    """What can keep a whole topic from being read. Each value is the remedy."""

    TEXT = "send JSON, or name a stream.decoder"
    OTHER_FORMAT = (
        "send JSON, or Avro or JSON Schema that begins with its id in a Schema Registry, or name "
        "a stream.decoder"
    )
    NO_REGISTRY = "set ER_SCHEMA_REGISTRY_URL, or in Airflow the connection er_schema_registry"
    OTHER_REGISTRY = "name the registry that its producer uses, with a login that may read it"
    NO_DECODER = "set stream.decoder to debezium"
    NO_SCHEMAS = "set schemas.enable=true on the connector's converters, and take a new snapshot"


class UnreadableError(BadMessageError):
    """A message in a format that can't be read, as all those of its topic may be."""

    def __init__(self, reason: str, cause: Cause) -> None:
        super().__init__(f"{reason}; {cause.value}")
        self.cause = cause


def parse_json(payload: bytes) -> Any:
    """The value that these bytes hold, or `BadMessageError`."""
    try:
        return values.parse_json(payload.removeprefix(BOM_UTF8).decode())
    except UnicodeDecodeError as error:
        raise _not_json(payload, f"not valid UTF-8, at byte {error.start}", binary=True) from None
    except json.JSONDecodeError as error:
        nul = " (it holds a NUL character)" if b"\0" in payload else ""
        binary = bool(_CONTROL.search(payload))
        raise _not_json(payload, f"not valid JSON{nul}: {error}", binary=binary) from None
    except (ValueError, InvalidOperation):
        raise BadMessageError("not valid JSON: a number has too many digits") from None
    except RecursionError:
        raise BadMessageError(_TOO_DEEP) from None


def _not_json(payload: bytes, reason: str, *, binary: bool) -> UnreadableError:
    if binary and not payload.startswith(b'{"'):
        return UnreadableError(f"binary, such as Protobuf, and {reason}", Cause.OTHER_FORMAT)
    return UnreadableError(reason, Cause.TEXT)


def check_depth(value: dict[str, Any] | list[Any], depth: int = 1) -> None:
    """Refuse a value, itself `depth` levels down, that nests past the limit."""
    if depth > MAX_DEPTH:
        raise BadMessageError(_TOO_DEEP)
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, (dict, list)):
            check_depth(inner, depth + 1)


def quoted(value: object) -> str:
    """The start of a JSON value, for a dead letter's reason."""
    return (
        repr(values.to_text(value)[:40])
        if isinstance(value, str | int | Decimal)
        else kind_of(value)
    )


def kind_of(value: object) -> str:
    """A JSON value's type, in words for a dead letter's reason."""
    kinds = {
        type(None): "null",
        bool: "true or false",
        str: "text",
        list: "a list",
        dict: "an object",
    }
    return kinds.get(type(value), "a number")
