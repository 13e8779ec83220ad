"""Finding a table's header, and its separator: those that the rows below them agree with."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from er_core.records.frames import Required, missing_from

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 50
SAMPLE_LINES = 150
_NUMBER_OR_DATE = re.compile(r"\s*[-+]?\d[\d.,:/ -]*")


@dataclass(frozen=True)
class Row:
    """A row that isn't blank, among a file's first lines. One that can't be parsed has no cells."""

    start: int
    cells: Sequence[str]
    lines: int = 1

    @cached_property
    def width(self) -> int:
        """The number of cells up to the last that holds anything."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cells[n - 1].strip()), 0)

    @cached_property
    def has_numbers(self) -> bool:
        return any(map(_NUMBER_OR_DATE.fullmatch, self.cells[: self.width]))

    @cached_property
    def blanks(self) -> int:
        """Gaps between its cells. The first doesn't count, as pandas leaves its index unnamed."""
        return sum(not cell.strip() for cell in self.cells[1 : self.width])


@dataclass(frozen=True)
class Guess:
    """A row taken for the header, and how many required columns it lacks.

    The lines from there on are counted: those that have its width, the others, and those in which
    the separator doesn't occur.
    """

    header: Row
    separator: str
    missing: int
    agreeing: int
    disagreeing: int
    unseparated: int

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better. Any text agrees with one column, so that comes last."""
        row = self.header
        fit = (-self.agreeing, row.has_numbers, self.disagreeing, row.blanks, -row.width, row.start)
        return (self.missing, row.width == 1, *fit)


class Dialect(csv.excel):
    """CSV as spreadsheets write it, with spaces allowed after a separator."""

    skipinitialspace = True
    strict = True


def find_in_text(lines: Sequence[str], required: Required) -> Guess | None:
    """The header among the first lines of a delimited file."""
    readings = {separator: list(_rows(lines, separator)) for separator in SEPARATORS}
    guesses = [g for s, rows in readings.items() for g in _guesses(rows, required, s)]
    return _best(guesses)


def find_in_sheet(rows: Sequence[Row], required: Required) -> Guess | None:
    """The header among the first rows of a worksheet, which end at their last value."""
    widest = max((row.width for row in rows), default=0)
    padded = [
        Row(row.start, [*row.cells[:widest], *[""] * (widest - len(row.cells))]) for row in rows
    ]
    return _best(list(_guesses(padded, required, "")))


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        reader = csv.reader(islice(lines, start, None), Dialect, delimiter=separator)
        try:
            row = Row(start, next(reader), reader.line_num)
        except csv.Error:  # A quote in a title mustn't swallow the header.
            row = Row(start, [])
            yield row
        if row.width:
            yield row
        start += row.lines


def _guesses(rows: Sequence[Row], required: Required, separator: str) -> Iterator[Guess]:
    for place, header in enumerate(rows):
        if header.start >= HEADER_WITHIN_LINES:
            return
        if header.cells:
            below = rows[place:]
            agreeing = sum(r.lines for r in below if r.width <= header.width <= len(r.cells))
            disagreeing = sum(row.lines for row in below) - agreeing
            missing = len(missing_from(header.cells[: header.width], required)) if required else 0
            unseparated = sum(row.lines for row in below if len(row.cells) == 1)
            yield Guess(header, separator, missing, agreeing, disagreeing, unseparated)


def _best(guesses: Sequence[Guess]) -> Guess | None:
    if not guesses:
        return None
    best = min(guesses, key=lambda guess: guess.rank)
    rivals = [guess for guess in guesses if guess.missing == best.missing]
    first_line = min(guess.header.start for guess in rivals)
    first = min((g for g in rivals if g.header.start == first_line), key=lambda guess: guess.rank)
    if best.agreeing <= max(best.header.lines, 3 * best.unseparated):
        return first  # Too few rows agree: the separators are in the text of a single column.

    rivals = [guess for guess in rivals if guess.separator == best.separator]
    place = rivals.index(best)
    if place and _heads(rivals[place - 1].header, best.header):
        return rivals[place - 1]
    for below in rivals[place + 1 :]:
        if not _is_title(best.header, below.header):
            break
        best = below
    return best


def _heads(above: Row, row: Row) -> bool:
    """Whether `row` is a record after all, under a header that has too few or too many names."""
    adjacent = above.start + above.lines == row.start
    most_of_it = 2 * (above.width - above.blanks) > row.width
    return row.has_numbers and not above.has_numbers and adjacent and most_of_it


def _is_title(row: Row, below: Row) -> bool:
    """Whether `row` only spans the table, as `Report,,,May` does, and `below` names its columns."""
    return below.width == row.width and below.blanks < row.blanks and not below.has_numbers
