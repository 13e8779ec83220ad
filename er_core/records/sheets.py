"""CSV files and workbooks as people save them, in which the header has to be found."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pandas as pd

from er_core.errors import UserError
from er_core.records.frames import Required, check_width, missing_from, require, too_long
from er_core.records.opening import bounded_lines
from er_core.records.values import to_text

Row = tuple[int, Sequence[str]]
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 50
_WIDEST_SHEET = 16_384
_CHUNK_ROWS = 50_000


def read_delimited(path: Path, required: Required, encoding: str) -> pd.DataFrame:
    with path.open(encoding=encoding, newline="") as file:
        lines = bounded_lines(file, path)
        head = list(islice(lines, _HEADER_WITHIN_LINES))
        guesses = [
            (_header_rank(cells, required), number, separator)
            for number, line in enumerate(head)
            for separator, cells in _splits(line, f"{path}, line {number + 1}").items()
        ]
        if not guesses:
            raise UserError(f"{path} is empty")
        rank, skipped, separator = min(guesses, key=lambda guess: guess[:2])
        if required and rank[0] == len(required):
            first = (guess for guess in guesses if guess[0][1] < -1)
            skipped = next(first, guesses[0])[1]
            separator = min(guess for guess in guesses if guess[1] == skipped)[2]
        rows = _csv_rows(chain(head[skipped:], lines), separator, skipped, path)
        return _from_rows(rows, required, path)


def read_workbook(path: Path, required: Required) -> pd.DataFrame:
    from openpyxl import load_workbook  # Slow to import.

    with path.open("rb") as file:
        tables = {}
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            head = list(islice(rows := _sheet_rows(sheet), _HEADER_WITHIN_LINES))
            if ranks := [_header_rank(cells, required) for _, cells in head]:
                tables[sheet.title] = min(ranks)[0], chain(head[ranks.index(min(ranks)) :], rows)
        if not tables:
            raise UserError(f"{path} is empty")
        fitting = [name for name, (missing, _) in tables.items() if not missing]
        if len(fitting) > 1:
            raise UserError(f"{path}: the sheets {fitting} could each be the table; keep one")
        return _from_rows(tables[(fitting or list(tables))[0]][1], required, path, ragged=True)


def _splits(line: str, where: str) -> dict[str, list[str]]:
    """The line's cells under each separator. A wrong one may take it for one value, too long."""
    splits = {}
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            splits[separator] = cells[: _WIDEST_SHEET + 1]
    if not splits:
        raise UserError(too_long(where))
    return splits


def _header_rank(cells: Sequence[str], required: Required) -> tuple[int, int]:
    """Lower is likelier to be the header: it names what we need, and is wider than a title."""
    return len(missing_from(cells, required)), -sum(bool(cell.strip()) for cell in cells)


def _csv_rows(lines: Iterable[str], separator: str, skipped: int, path: Path) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for cells in reader:
            yield line, cells
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        where = f"{path}, line {line}"
        if "field limit" in str(error):
            raise UserError(too_long(where) + ", or a quote is never closed") from None
        raise UserError(f"{where}: a quote is misplaced or never closed ({error})") from None


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    """The rows that hold anything, each as long as it was saved."""
    sheet.reset_dimensions()  # Or one stray cell far out would stretch every row to reach it.
    for line, row in enumerate(sheet.iter_rows(), 1):
        if any(cells := ["" if cell.data_type == "e" else to_text(cell.value) for cell in row]):
            yield line, cells


def _from_rows(
    rows: Iterator[Row], required: Required, path: Path, *, ragged: bool = False
) -> pd.DataFrame:
    header = list(next(rows)[1])
    while header and not header[-1].strip():
        header.pop()
    check_width(len(header), path)
    require(header, required, path)
    width = len(header)

    def fitted() -> Iterator[Row]:
        for line, cells in rows:
            if len(cells) == width:
                yield line, cells
            elif len(cells) < width and ragged:
                yield line, [*cells, *[""] * (width - len(cells))]
            elif len(cells) > width and not "".join(cells[width:]).strip():
                yield line, cells[:width]
            elif "".join(cells).strip():
                raise UserError(
                    f"{path}, line {line}: {len(cells)} values where the header has {width}"
                )

    body = fitted()
    chunks = [pd.DataFrame([], columns=range(width), dtype="str")]
    while chunk := list(islice(body, _CHUNK_ROWS)):
        lines, values = zip(*chunk, strict=True)
        chunks.append(pd.DataFrame(list(values), index=list(lines), dtype="str"))
    return pd.concat(chunks).set_axis(header, axis=1)
