"""CSV files as people save them, read a block at a time into Arrow's strings.

Arrow splits the lines that are a whole row each. It knows neither line numbers nor spaces before a
quote, and lets a misplaced quote pass, so the other lines go through the `csv` module.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from numpy.typing import NDArray

from er_core.errors import UserError
from er_core.records.frames import Required, too_long
from er_core.records.headers import SAMPLE_LINES, Dialect, find_in_text
from er_core.records.opening import bounded, bounded_lines, open_text, read_lines
from er_core.records.sheets import Block, NumberedRow, block_of, fitted, from_blocks, header_of

_BLOCK_CHARACTERS = 4_000_000
_NEWLINE, _RETURN = b"\n\r"


def read_delimited(path: Path, required: Required, encoding: str) -> pd.DataFrame:
    """A frame of text, indexed by line."""
    with open_text(path, encoding) as file:
        head = list(islice(bounded_lines(file, path), SAMPLE_LINES))
        if (guess := find_in_text(head, required)) is None:
            # Parsing names the fault, if there is more than blank lines.
            rows = _csv_rows(chain(head, read_lines(file)), ",", 1, path)
            blank = all(not "".join(cells).strip() for _, cells, _ in rows)
            raise UserError(
                f"{path} is empty" if blank else f"{path}: no header in its first lines"
            )
        start = guess.header.start
        rows = _csv_rows(chain(head[start:], read_lines(file)), guess.separator, start + 1, path)
        _, cells, line = next(rows)
        header = header_of(cells, required, path)
        body = _Body(file, path, guess.separator, len(header))
        return from_blocks(body.blocks("".join(head[line - 1 :]), line), header)


def _csv_rows(
    lines: Iterable[str], separator: str, first: int, path: Path
) -> Iterator[tuple[int, Sequence[str], int]]:
    """Each row's line, its cells, and the line after it."""
    reader = csv.reader(bounded(lines, path, first), Dialect, delimiter=separator)
    line = first
    try:
        for cells in reader:
            yield line, cells, (line := first + reader.line_num)
    except csv.Error as error:
        where = f"{path}, line {line}"
        if "field limit" in str(error):
            raise UserError(too_long(where) + ", or a quote is never closed") from None
        raise UserError(f"{where}: a quote is misplaced or never closed ({error})") from None


@dataclass(frozen=True)
class _Body:
    """The lines under a header."""

    file: TextIO
    path: Path
    separator: str
    width: int

    def blocks(self, text: str, first: int) -> Iterator[Block]:
        """The rows of `text`, which begins at line `first`, and of the rest of the file."""
        while text := text + self.file.read(_BLOCK_CHARACTERS) + next(read_lines(self.file), ""):
            lines = _lines_of(text.encode())
            plain = self._are_plain(lines)
            others, taken = self._other_rows(lines, plain, first)
            block = self._split(lines.filter(plain), first + np.flatnonzero(plain))
            yield block.merged_with(block_of(others, self.width)) if others else block
            text, first = "", first + taken

    def _are_plain(self, lines: pa.Array) -> NDArray[np.bool_]:
        """Which lines would be a whole row, with a cell for each column."""
        separator = re.escape(self.separator).replace("\\\t", "\t")
        cell = rf'(?:"(?:[^"]|"")*"| *(?:[^ "{separator}\r\n][^{separator}\r\n]*)?)'
        row = rf"^{cell}(?:{separator}{cell}){{{self.width - 1}}}\r?\n?$"
        plain = np.array(pc.match_substring_regex(lines, row), bool)
        # Arrow would make a row of an empty line, and drop a byte order mark.
        plain &= ~np.asarray(pc.match_substring_regex(lines, r"^(?:[\r\n]|\xef\xbb\xbf)"), bool)
        return np.asarray(plain & (pc.binary_length(lines).to_numpy() < csv.field_size_limit()))

    def _other_rows(
        self, lines: pa.Array, plain: NDArray[np.bool_], first: int
    ) -> tuple[list[NumberedRow], int]:
        """The rows that begin on a line that isn't plain, and how many lines were read in all.

        The lines that such a row runs on into are `plain` no more, and may lie past the block.
        """
        rows: list[NumberedRow] = []
        at = 0
        starts = np.flatnonzero(~plain).tolist()
        texts = lines.cast(pa.large_string()).to_pylist() if starts else []
        for start in starts:
            if start < at:
                continue
            rest = chain(map(texts.__getitem__, range(start, len(texts))), read_lines(self.file))
            for line, cells, after in _csv_rows(rest, self.separator, first + start, self.path):
                if (kept := fitted(cells, self.width, self.path, line)) is not None:
                    rows.append((line, kept))
                if (at := after - first) >= len(texts) or plain[at]:
                    break
            plain[start:at] = False
        return rows, max(at, len(lines))

    def _split(self, lines: pa.Array, numbers: NDArray[np.intp]) -> Block:
        if not len(lines):
            return block_of([], self.width)
        names = list(map(str, range(self.width)))
        data = lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()]
        table = pa.csv.read_csv(
            pa.BufferReader(data),
            pa.csv.ReadOptions(column_names=names, block_size=len(data) + 1, use_threads=False),
            pa.csv.ParseOptions(delimiter=self.separator, ignore_empty_lines=False),
            pa.csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.large_string()), check_utf8=False
            ),
        )
        return Block(numbers, [column.combine_chunks() for column in table.columns])


def _lines_of(data: bytes) -> pa.Array:
    """The lines with their ends, which are those that Python's files know."""
    codes = np.frombuffer(data, np.uint8)
    last = codes == _NEWLINE
    if _RETURN in data:
        last[:-1] |= (codes[:-1] == _RETURN) & ~last[1:]
    last[-1] = True
    edges = np.concatenate([[0], np.flatnonzero(last) + 1])
    buffers = [None, pa.py_buffer(edges), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.large_binary(), len(edges) - 1, buffers)
