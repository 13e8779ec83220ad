"""The top-k as a workbook. Unlike in CSV, its cells can say that `=1+1` and `00123` are text."""

import io
import re
from collections.abc import Sequence

from er_core.column_names import value_of
from er_core.keys import SIDES, split_key
from er_core.store.database import AnyRow
from er_core.web.records import field_order, shorten

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_MAX_CELL = 32_767
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def workbook(pairs: Sequence[AnyRow], fields: Sequence[str], *, with_sources: bool) -> bytes:
    """A row for each ranked pair, with each field of both records side by side.

    `with_sources` puts each record's source before its id.
    """
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Top matches")

    def text(value: str) -> object:
        value = _NOT_IN_XML.sub("\ufffd", shorten(value, _MAX_CELL))
        if value[:1].isalnum():
            return value  # openpyxl stores such a string as text, and much faster than a cell.
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.number_format = "s", "@"
        return cell

    names = field_order(
        fields, (r for pair in pairs for r in (pair.left_fields, pair.right_fields))
    )
    parts = slice(0 if with_sources else 1, None)
    header = [f"{side}_{part}" for side in SIDES for part in ("source", "id")[parts]]
    header += [f"{name} ({side})" for name in names for side in SIDES]
    sheet.freeze_panes = "A2"
    sheet.append([text(name) for name in ("rank", "score", "group", *header)])
    for pair in pairs:
        values = (
            value_of(r, name) for name in names for r in (pair.left_fields, pair.right_fields)
        )
        records = (*split_key(pair.left_key)[parts], *split_key(pair.right_key)[parts])
        words = (pair.group_name, *records, *values)
        sheet.append([pair.rank, pair.score, *map(text, words)])
    book.save(file := io.BytesIO())
    return file.getvalue()
