"""Excel workbooks, with each cell as the text that it stands for."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pandas as pd

from er_core.errors import UserError
from er_core.records.frames import Required, Usage
from er_core.records.headers import SAMPLE_LINES, Row, find_in_sheet
from er_core.records.sheets import NumberedRow, from_rows
from er_core.records.values import to_text

_CONTROL_CHARACTER = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_FORMAT_PART = re.compile(r'\[[^]]*]|"([^"]*)"|\\(.)|([-+() ])|([0#])|(.)')
Place = tuple[int, int]


def read_workbook(path: Path, required: Required, usage: Usage) -> pd.DataFrame:
    """The one sheet that has the required columns, indexed by row."""
    from openpyxl import load_workbook  # Slow to import.

    with path.open("rb") as file:
        tables = {}
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            valueless: set[Place] = set()
            head = list(islice(rows := _sheet_rows(sheet, valueless), SAMPLE_LINES))
            if guess := find_in_sheet([Row(n, row[1]) for n, row in enumerate(head)], required):
                table = head[guess.header.start :]
                tables[sheet.title] = guess.missing, table[0][0], chain(table, rows), valueless
        if not tables:
            raise UserError(f"{path} is empty")
        fitting = [name for name, (missing, *_) in tables.items() if not missing]
        if len(fitting) > 1:
            raise UserError(f"{path}: the sheets {fitting} could each be the table; keep one")
        title = (fitting or list(tables))[0]
        _, header_line, body, valueless = tables[title]
        frame = from_rows(body, required, path)
        used = {n for n, name in enumerate(frame.columns, 1) if name and usage.uses(name)}
        places = {(line, n) for line, n in valueless if line > header_line and n in used}
        if places and _has_formulas(path):
            _refuse_formulas(load_workbook(file, read_only=True)[title], places, path)
        return frame


def _sheet_rows(sheet: Any, valueless: set[Place]) -> Iterator[NumberedRow]:
    """The rows that hold anything. Cells that were saved without a value join `valueless`."""
    sheet.reset_dimensions()  # Or one stray cell far out would stretch every row to reach it.
    for line, row in enumerate(sheet.iter_rows(), 1):
        cells = list(map(_cell_text, row))
        if not all(cells):
            # A formula that gave empty text is typed as text. A cell never saved has no column.
            empty = (c for c in row if c.value is None and c.data_type == "n")
            valueless.update((line, cell.column) for cell in empty if hasattr(cell, "column"))
        if any(cells):
            yield line, cells


def _cell_text(cell: Any) -> str:
    if cell.value is None or cell.data_type == "e":
        return ""
    if isinstance(cell.value, str):
        return _CONTROL_CHARACTER.sub(lambda code: chr(int(code[1], 16)), cell.value).strip()
    text = to_text(cell.value)
    return _as_code(text, cell.number_format) if text.isdecimal() and cell.has_style else text


def _as_code(digits: str, number_format: str) -> str:
    """A whole number as it is shown, if its format pads it with zeros. Amounts stay as they are.

    >>> [_as_code("123", shown) for shown in ("00000", "000-000", '"C"0000', "#,##0.00", "0")]
    ['00123', '000-123', 'C0123', '123', '123']
    """
    if "00" not in number_format or not (layout := _code_layout(number_format)):
        return digits
    shown, left = [], list(digits)
    first = next(n for n, (_, place) in enumerate(layout) if place)
    for n, (literal, place) in reversed(list(enumerate(layout))):
        if not place:
            shown.append(literal)
        elif not left:
            shown.append(place.strip("#"))
        else:
            shown.append("".join(left) if n == first else left.pop())
    return "".join(reversed(shown)).strip()


@lru_cache(maxsize=256)
def _code_layout(number_format: str) -> list[tuple[str, str]]:
    """The parts of a format of only digits and fixed text, as (text, `0` or `#`); else none."""
    parts = _FORMAT_PART.findall(number_format.split(";")[0])
    if any(other for *_, other in parts) or not any(place for *_, place, _ in parts):
        return []
    return [(quoted + escaped + plain, place) for quoted, escaped, plain, place, _ in parts]


def _has_formulas(path: Path) -> bool:
    """A quick look, which spares most workbooks a second reading."""
    with ZipFile(path) as archive:
        for name in archive.namelist():
            if "worksheets/" in name:
                with archive.open(name) as xml:
                    chunks = iter(partial(xml.read, 2**20), b"")
                    if any(b"f>" in a[-1:] + b for a, b in pairwise(chain([b""], chunks))):
                        return True
    return False


def _refuse_formulas(sheet: Any, places: set[Place], path: Path) -> None:
    sheet.reset_dimensions()
    for row in sheet.iter_rows(max_row=max(places)[0]):
        for cell in row:
            if cell.data_type == "f" and (cell.row, cell.column) in places:
                raise UserError(
                    f"{path}, cell {cell.coordinate}: a formula has no saved value; "
                    "open the workbook in a spreadsheet program and save it"
                )
