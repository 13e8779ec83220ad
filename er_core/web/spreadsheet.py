"""The top-k as a workbook."""

import io
from collections.abc import Sequence

from er_core.column_names import value_of
from er_core.keys import SIDES, split_key
from er_core.spreadsheets import MAX_CELL, NOT_IN_XML, write_workbook
from er_core.store.database import AnyRow
from er_core.web.records import field_order, shorten

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def workbook(pairs: Sequence[AnyRow], fields: Sequence[str], *, with_sources: bool) -> bytes:
    """A row for each ranked pair, with each field of both records side by side.

    `with_sources` puts each record's source before its id.
    """
    names = field_order(
        fields, (r for pair in pairs for r in (pair.left_fields, pair.right_fields))
    )
    parts = slice(0 if with_sources else 1, None)
    header = [f"{side}_{part}" for side in SIDES for part in ("source", "id")[parts]]
    header += [f"{name} ({side})" for name in names for side in SIDES]

    def row_of(pair: AnyRow) -> list[object]:
        values = (
            value_of(r, name) for name in names for r in (pair.left_fields, pair.right_fields)
        )
        records = (*split_key(pair.left_key)[parts], *split_key(pair.right_key)[parts])
        return [pair.rank, pair.score, *map(_fitted, (pair.group_name, *records, *values))]

    header = ["rank", "score", "group", *map(_fitted, header)]
    write_workbook(file := io.BytesIO(), "Top matches", header, map(row_of, pairs))
    return file.getvalue()


def _fitted(value: str) -> str:
    return NOT_IN_XML.sub("\ufffd", shorten(value, MAX_CELL))
