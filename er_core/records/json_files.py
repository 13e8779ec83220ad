"""Records in JSON: one object on each line, or one array of objects."""

import json
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.limits import MAX_MESSAGE_BYTES
from er_core.records.frames import check_width
from er_core.records.opening import numbered_lines, open_text, reading
from er_core.records.values import parse_json, to_text

JSON_FORMATS = (".jsonl", ".ndjson", ".json")
JSON_ERRORS = (ValueError, ArithmeticError, RecursionError)


def read_json(path: Path, encoding: str) -> pd.DataFrame:
    """A frame of text, indexed by line, or for an array by place."""
    rows: dict[int, dict[str, str]] = {}
    names: dict[str, str] = {}
    is_array = beginning(path, encoding).startswith("[")
    for number, record in (_array if is_array else _lines)(path, encoding):
        if not isinstance(record, dict):
            place = "item" if is_array else "line"
            raise UserError(f"{path}, {place} {number}: a record must be a JSON object")
        try:
            rows[number] = {
                names.setdefault(column_key(name), name): to_text(value)
                for name, value in record.items()
            }
        except RecursionError:
            raise UserError(f"{path}: a value is nested too deeply") from None
        check_width(len(names), path)
    return pd.DataFrame(list(rows.values()), index=list(rows), dtype="str").fillna("")


def beginning(path: Path, encoding: str = "utf-8") -> str:
    """Enough of a file to hold its first record."""
    with reading(path, encoding) as encoding, open_text(path, encoding) as file:
        return file.read(MAX_MESSAGE_BYTES).lstrip()


def _lines(path: Path, encoding: str) -> Iterator[tuple[int, object]]:
    for line, text in numbered_lines(path, encoding):
        try:
            yield line, parse_json(text)
        except JSON_ERRORS:
            raise UserError(
                f"{path}, line {line}: expected one JSON object on each line, or an array of them"
            ) from None


def _array(path: Path, encoding: str) -> Iterator[tuple[int, object]]:
    with open_text(path, encoding) as file:
        text = file.read()
    try:
        return enumerate(parse_json(text), 1)
    except json.JSONDecodeError as error:
        raise UserError(f"{path} is not one JSON array: {error}") from None
    except JSON_ERRORS:
        raise UserError(f"{path}: a number is too large, or a value nested too deeply") from None
