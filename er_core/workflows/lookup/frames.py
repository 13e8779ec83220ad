"""Looking up a whole table of records, a batch at a time."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import chain, zip_longest

import pandas as pd

from er_core.errors import UserError
from er_core.limits import MAX_LOOKUP_RECORDS, MAX_LOOKUP_TOP
from er_core.workflows.lookup.finding import find
from er_core.workflows.lookup.in_database import Snapshot
from er_core.workflows.lookup.in_tables import ResolvedTables
from er_core.workflows.lookup.queries import Request
from er_core.workflows.lookup.results import Found

COLUMNS = ["row", "entity_id", "score", "match"]

Opener = Callable[[], AbstractContextManager[Snapshot | ResolvedTables]]


def find_rows(
    opened: Opener, table: pd.DataFrame, request: Request, *, details: bool
) -> Iterator[tuple[int, Found]]:
    """What is found for each row of a frame of text, with its number from 1.

    The first batch is looked up at once, so that a mistake shows before anything is written.
    """
    if not 1 <= request.top <= MAX_LOOKUP_TOP:
        raise UserError(f"top must be from 1 to {MAX_LOOKUP_TOP}")

    def batch(start: int) -> list[Found]:
        rows = table[start : start + MAX_LOOKUP_RECORDS].to_dict("records")
        with opened() as known:
            return find(known, known.reader.read(request._replace(rows=rows)), details=details)

    later = range(MAX_LOOKUP_RECORDS, len(table), MAX_LOOKUP_RECORDS)
    return enumerate(chain(batch(0), chain.from_iterable(map(batch, later))), 1)


def lines_of(row: int, found: Found) -> list[tuple[int, str, float, int]]:
    """The `COLUMNS` of each entity. A record that is like nothing gets a line without one."""
    lines = [(row, hit.entity_id, hit.score, int(hit.match)) for hit in found.entities]
    return lines or [(row, "", 0.0, 0)]


def as_frame(results: Iterable[tuple[int, Found]]) -> pd.DataFrame:
    """The `COLUMNS`, and each entity's golden `record`, `reasons` and `effects`."""
    lines = [
        (*line, *((hit.record, hit.reasons, hit.effects) if hit else (None,) * 3))
        for row, found in results
        for line, hit in zip_longest(lines_of(row, found), found.entities)
    ]
    frame = pd.DataFrame(lines, columns=[*COLUMNS, "record", "reasons", "effects"])
    return frame.astype(dict(zip(COLUMNS, ("int64", "str", "float64", "int64"), strict=True)))
