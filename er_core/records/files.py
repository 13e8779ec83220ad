"""Tabular files of any format, read into frames of text."""

import json
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq

from er_core.errors import UserError
from er_core.limits import MAX_VALUE_BYTES
from er_core.records.frames import Required, as_text, check_width, tidy, too_long
from er_core.records.opening import numbered_lines, reading
from er_core.records.sheets import read_delimited, read_workbook
from er_core.records.values import column_key, to_text


def read_table(path: Path, *, required: Required = (), encoding: str = "utf-8") -> pd.DataFrame:
    """Read CSV, TSV, Parquet, JSON Lines or xlsx. Every value is text, and "" when empty."""
    return read_numbered(path, required=required, encoding=encoding).reset_index(drop=True)


def read_numbered(path: Path, *, required: Required = (), encoding: str = "utf-8") -> pd.DataFrame:
    """Like `read_table`, but indexed by each row's line, for messages that say where."""
    path = Path(path)
    with reading(path, encoding) as encoding:
        match path.suffix.lower():
            case ".parquet" | ".pq":
                frame = _read_parquet(path)
            case ".jsonl" | ".ndjson" | ".json":
                frame = _read_json_lines(path, encoding)
            case ".xlsx" | ".xlsm":
                frame = read_workbook(path, required)
            case _:
                frame = read_delimited(path, required, encoding)
    return tidy(frame, required, str(path))


def _read_parquet(path: Path) -> pd.DataFrame:
    with path.open("rb") as file:
        table = pq.ParquetFile(file)
        check_width(len(table.schema_arrow), path)
        # A few compressed bytes can hold gigabytes, which the file's own sizes give away.
        for group in map(table.metadata.row_group, range(table.num_row_groups)):
            for column in map(group.column, range(group.num_columns)):
                if column.total_uncompressed_size > 2 * MAX_VALUE_BYTES * (group.num_rows + 1):
                    raise UserError(too_long(f"{path}, column {column.path_in_schema!r}"))
        return as_text(table.read())


def _read_json_lines(path: Path, encoding: str) -> pd.DataFrame:
    rows: dict[int, dict[str, str]] = {}
    names: dict[str, str] = {}
    for line, text in numbered_lines(path, encoding):
        try:
            record = json.loads(text)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise UserError(f"{path}, line {line}: JSON Lines needs one object on each line")
        rows[line] = {
            names.setdefault(column_key(name), name): to_text(value)
            for name, value in record.items()
        }
        check_width(len(names), path)
    return pd.DataFrame(list(rows.values()), index=list(rows), dtype="str").fillna("")
