"""Workbooks. Unlike in CSV, their cells can say that `=1+1` and `00123` are text."""

import re
from collections.abc import Iterable, Sequence
from typing import BinaryIO

MAX_CELL = 32_767
MAX_ROWS = 1_048_575
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_workbook(
    file: BinaryIO, title: str, header: Sequence[str], rows: Iterable[Iterable[object]]
) -> None:
    """One sheet, in which each string is text. It must fit a cell, and have no `NOT_IN_XML`."""
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)

    def as_cell(value: object) -> object:
        if not isinstance(value, str) or value[:1].isalnum():
            return value  # openpyxl stores such a string as text, and much faster than a cell.
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.number_format = "s", "@"
        return cell

    sheet.freeze_panes = "A2"
    try:
        sheet.append(list(map(as_cell, header)))
        for row in rows:
            sheet.append(list(map(as_cell, row)))
    finally:
        book.save(file)  # Only this deletes openpyxl's temporary copy of the rows.
