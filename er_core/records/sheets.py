"""The rows under a header, as a frame of text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from er_core.errors import UserError
from er_core.records.frames import Required, check_width, require

NumberedRow = tuple[int, Sequence[str]]
_BLOCK_ROWS = 50_000


class Block(NamedTuple):
    """Some rows, by column."""

    lines: NDArray[np.intp]
    columns: list[pa.Array]

    def merged_with(self, other: "Block") -> "Block":
        """The rows of both, in the order of their lines."""
        lines = np.concatenate([self.lines, other.lines])
        order, both = np.argsort(lines), zip(self.columns, other.columns, strict=True)
        return Block(lines[order], [pa.concat_arrays(parts).take(order) for parts in both])


def block_of(rows: Sequence[NumberedRow], width: int) -> Block:
    """From rows that have `width` cells each."""
    columns = [pa.array([cells[n] for _, cells in rows], pa.large_string()) for n in range(width)]
    return Block(np.array([line for line, _ in rows], np.intp), columns)


def header_of(cells: Sequence[str], required: Required, path: Path) -> list[str]:
    """The names of the columns, checked."""
    header = list(cells)
    while header and not header[-1].strip():
        header.pop()
    check_width(len(header), path)
    require(header, required, path)
    return header


def fitted(cells: Sequence[str], width: int, path: Path, line: int) -> Sequence[str] | None:
    """A row's `width` cells, or None for a blank row of fewer."""
    if len(cells) == width or (len(cells) > width and not "".join(cells[width:]).strip()):
        return cells[:width]
    if "".join(cells).strip():
        raise UserError(f"{path}, line {line}: {len(cells)} values where the header has {width}")
    return None


def from_rows(rows: Iterator[NumberedRow], required: Required, path: Path) -> pd.DataFrame:
    """A frame indexed by line, from a header and its rows, which may end early."""
    header = header_of(next(rows)[1], required, path)
    width = len(header)
    padded = ((line, [*cells, *[""] * (width - len(cells))]) for line, cells in rows)
    body = ((line, row) for line, cells in padded if (row := fitted(cells, width, path, line)))
    chunks = iter(lambda: list(islice(body, _BLOCK_ROWS)), [])
    return from_blocks((block_of(chunk, width) for chunk in chunks), header)


def from_blocks(blocks: Iterable[Block], header: Sequence[str]) -> pd.DataFrame:
    """A frame indexed by line. Each column is in one piece, which makes taking rows quick."""
    lines, columns = bytearray(), [_GrowingColumn() for _ in header]
    for block in blocks:
        lines += block.lines.data
        for column, piece in zip(columns, block.columns, strict=True):
            column.extend(piece)
    text = {number: pd.array(column.array(), dtype="str") for number, column in enumerate(columns)}
    return pd.DataFrame(text, np.frombuffer(lines, np.intp), copy=False).set_axis(header, axis=1)


class _GrowingColumn:
    """Text in Arrow's layout that grows in place. Joining pieces at the end would hold it twice."""

    def __init__(self) -> None:
        self._edges, self._data = bytearray(np.zeros(1, np.int64).data), bytearray()

    def extend(self, piece: pa.LargeStringArray) -> None:
        if len(piece):
            _, offsets, data = piece.buffers()
            edges = np.frombuffer(offsets, np.int64, len(piece) + 1, 8 * piece.offset)
            self._edges += (edges[1:] - edges[0] + len(self._data)).data
            self._data += memoryview(data or b"")[edges[0] : edges[-1]]

    def array(self) -> pa.LargeStringArray:
        buffers = map(pa.py_buffer, (self._edges, self._data))
        return pa.LargeStringArray.from_buffers(len(self._edges) // 8 - 1, *buffers)
