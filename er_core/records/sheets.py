"""CSV files as people save them, and the rows under a header as a frame of text."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import pandas as pd

from er_core.errors import UserError
from er_core.records.frames import Required, check_width, require, too_long
from er_core.records.headers import SAMPLE_LINES, Dialect, find_in_text
from er_core.records.opening import bounded_lines, open_text

NumberedRow = tuple[int, Sequence[str]]
_CHUNK_ROWS = 50_000


def read_delimited(path: Path, required: Required, encoding: str) -> pd.DataFrame:
    with open_text(path, encoding) as file:
        lines = bounded_lines(file, path)
        head = list(islice(lines, SAMPLE_LINES))
        guess = find_in_text(head, required)
        skipped, separator = (guess.header.start, guess.separator) if guess else (0, ",")
        rows = _csv_rows(chain(head[skipped:], lines), separator, skipped, path)
        if guess is None:
            # Parsing names the fault, if there is more than blank lines.
            blank = all(not "".join(cells).strip() for _, cells in rows)
            raise UserError(
                f"{path} is empty" if blank else f"{path}: no header in its first lines"
            )
        return from_rows(rows, required, path)


def _csv_rows(
    lines: Iterable[str], separator: str, skipped: int, path: Path
) -> Iterator[NumberedRow]:
    reader = csv.reader(lines, Dialect, delimiter=separator)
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


def from_rows(
    rows: Iterator[NumberedRow], required: Required, path: Path, *, ragged: bool = False
) -> pd.DataFrame:
    """A frame indexed by line, from a header and its rows. `ragged` rows may end early."""
    header = list(next(rows)[1])
    while header and not header[-1].strip():
        header.pop()
    check_width(len(header), path)
    require(header, required, path)
    width = len(header)

    def fitted() -> Iterator[NumberedRow]:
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
