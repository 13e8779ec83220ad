"""Frames of text into a file, a chunk at a time."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from er_core.errors import UserError
from er_core.output import replacing, replacing_bytes, write_rows
from er_core.spreadsheets import MAX_CELL, MAX_ROWS, NOT_IN_XML, write_workbook

log = logging.getLogger(__name__)

FORMATS = ".csv, .parquet or .xlsx"

Parts = Iterable[pd.DataFrame]

# Phones and negative numbers begin with a sign too, but call nothing.
_FORMULA = r"(?s)\s*(=.|[-+@].*[A-Za-z].*[(|!])"


def is_writable_format(path: Path) -> bool:
    """Whether `write_table` knows the format. `-` is CSV on standard output."""
    return str(path) == "-" or path.suffix.lower() in _WRITERS


def write_table(path: Path, columns: Sequence[str], parts: Parts) -> int:
    """Replace `path` with these rows in one step, and return their number. No value is changed.

    An empty value is null in Parquet.
    """
    sizes = []

    def counted() -> Iterator[pd.DataFrame]:
        for part in parts:
            sizes.append(len(part))
            yield part

    _WRITERS.get(path.suffix.lower(), _write_csv)(path, columns, counted())
    return sum(sizes)


def _write_csv(path: Path, columns: Sequence[str], parts: Parts) -> None:
    formulas = 0
    with replacing(path) as file:
        write_rows(file, [columns])
        for part in parts:
            write_rows(file, part.to_numpy().tolist())
            formulas += sum(values.str.match(_FORMULA).sum() for _, values in part.items())
    if formulas:
        log.warning(
            "A spreadsheet would run %d of this CSV's values as formulas. For one, write .xlsx.",
            formulas,
        )


def _write_parquet(path: Path, columns: Sequence[str], parts: Parts) -> None:
    schema = pa.schema([(name, pa.string()) for name in columns])
    with replacing_bytes(path) as binary, pq.ParquetWriter(binary, schema) as writer:
        for part in parts:
            writer.write_table(pa.Table.from_pandas(part.mask(part == ""), schema, False))


def _write_xlsx(path: Path, columns: Sequence[str], parts: Parts) -> None:
    def checked(row: Sequence[str]) -> Sequence[str]:
        for name, value in zip(columns, row, strict=True):
            if len(value) > MAX_CELL or NOT_IN_XML.search(value):
                raise UserError(
                    f"a workbook can't hold {name!r} of {row[0]!r}, which has control characters "
                    f"or over {MAX_CELL:,} characters; write .csv or .parquet"
                )
        return row

    fitting, count = [], 0  # All are read first, so that too many are refused quickly.
    for part in parts:
        if (count := count + len(part)) > MAX_ROWS:
            raise UserError(f"a workbook holds at most {MAX_ROWS:,} rows; write .csv or .parquet")
        fitting.append(part)
    rows = (checked(row) for part in fitting for row in part.itertuples(index=False, name=None))
    with replacing_bytes(path) as binary:
        write_workbook(binary, "Sheet1", checked(columns), rows)


_WRITERS = {
    ".csv": _write_csv,
    ".parquet": _write_parquet,
    ".pq": _write_parquet,
    ".xlsx": _write_xlsx,
}
