"""A message's bytes as JSON values, with every number exactly as it was written."""

import json
from codecs import BOM_UTF8
from decimal import Decimal, InvalidOperation
from typing import Any

from er_core.records import values

MAX_DEPTH = 16

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"


class BadMessageError(Exception):
    """Why a message can't be used. Any of its text is quoted with `repr`, so it can be stored."""


def parse_json(payload: bytes) -> Any:
    """The value that these bytes hold, or `BadMessageError`."""
    try:
        return values.parse_json(payload.removeprefix(BOM_UTF8).decode())
    except UnicodeDecodeError as error:
        raise BadMessageError(f"not valid UTF-8, at byte {error.start}") from None
    except json.JSONDecodeError as error:
        nul = " (it holds a NUL character)" if b"\0" in payload else ""
        raise BadMessageError(f"not valid JSON{nul}: {error}") from None
    except (ValueError, InvalidOperation):
        raise BadMessageError("not valid JSON: a number has too many digits") from None
    except RecursionError:
        raise BadMessageError(_TOO_DEEP) from None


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
