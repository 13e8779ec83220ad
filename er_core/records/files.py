"""Tabular files of any format, read into frames of text."""

from pathlib import Path

import pandas as pd

from er_core.records.delimited import read_delimited
from er_core.records.frames import EVERY_COLUMN, Required, Usage, tidy
from er_core.records.json_files import JSON_FORMATS, read_json
from er_core.records.opening import format_of, reading
from er_core.records.parquet import read_parquet
from er_core.records.workbooks import read_workbook


def read_table(path: Path, *, required: Required = (), encoding: str = "utf-8") -> pd.DataFrame:
    """Read CSV, TSV, Parquet, JSON or xlsx. Every value is text, and "" when empty."""
    return read_numbered(path, required=required, encoding=encoding).reset_index(drop=True)


def read_numbered(
    path: Path,
    *,
    required: Required = (),
    encoding: str = "utf-8",
    usage: Usage = EVERY_COLUMN,
    empty_rows: bool = False,
) -> pd.DataFrame:
    """Like `read_table`, but indexed by each row's line, for messages that say where."""
    path = Path(path)
    with reading(path, encoding) as encoding:
        if path.is_dir() or format_of(path) in (".parquet", ".pq"):
            frame = read_parquet(path, usage)
        elif format_of(path) in JSON_FORMATS:
            frame = read_json(path, encoding)
        elif format_of(path) in (".xlsx", ".xlsm"):
            frame = read_workbook(path, required, usage)
        else:
            frame = read_delimited(path, required, encoding)
    return tidy(frame, required, str(path), usage, empty_rows=empty_rows)
