"""Writing results so that a failure halfway leaves the old file, and no half of a new one."""

import csv
import sys
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from io import TextIOBase, TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TextIO

from er_core.storage_errors import explained

if TYPE_CHECKING:
    import pandas as pd

PARTIAL = ".partial"
_ROWS_AT_A_TIME = 100_000


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A path to write to, which takes `path`'s place when the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}{PARTIAL}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class _LineFeeds(TextIOBase):
    """Takes CSV lines that end in CR LF, and writes them with a line feed.

    Told of that ending itself, `csv` would leave a value with a lone carriage return unquoted.
    """

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, line: str) -> int:
        return self._file.write(f"{line[:-2]}\n")


def write_rows(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Write CSV lines, from which any reader gets each value back as it was."""
    csv.writer(_LineFeeds(file), lineterminator="\r\n").writerows(rows)


def write_frame(file: TextIO, frame: "pd.DataFrame", *, header: bool = True) -> None:
    """`write_rows` for a frame, without its index. A missing value is empty."""
    import pyarrow as pa  # Every command imports this module.
    import pyarrow.compute as pc

    from er_core.arrow import arrow_of

    def text(value: str) -> pa.Scalar:
        return pa.scalar(value, pa.large_string())

    def cells(column: "pd.Series") -> pa.Array:
        values = arrow_of(column.astype("str"), pa.large_string()).fill_null("")
        # A line with one empty value would be no line at all.
        special = pc.match_substring_regex(values, '[,"\r\n]' + "|^$" * (frame.shape[1] == 1))
        if not pc.any(special).as_py():
            return values
        quoted = text('"'), pc.replace_substring(values, '"', '""'), text('"')
        return pc.if_else(special, pc.binary_join_element_wise(*quoted, text("")), values)

    if header:
        write_rows(file, [frame.columns])
    for start in range(0, len(frame), _ROWS_AT_A_TIME):
        part = frame.iloc[start : start + _ROWS_AT_A_TIME]
        lines = pc.binary_join_element_wise(*(cells(own) for _, own in part.items()), text(","))
        file.write("\n".join(lines.to_numpy(zero_copy_only=False)) + "\n")


def write_private(path: Path, text: str) -> None:
    """Replace `path` in one step with a file that only its owner can read."""
    with draft_of(path) as draft:
        draft.touch(0o600)
        draft.write_text(text, encoding="utf-8")


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A text file that takes `path`'s place when the block ends well. `-` is standard output."""
    if str(path) == "-":
        yield sys.stdout
        return
    with replacing_bytes(path) as binary, TextIOWrapper(binary, "utf-8", newline="") as file:
        yield file


@contextmanager
def replacing_bytes(path: Path) -> Iterator[BinaryIO]:
    """A binary file that takes `path`'s place when the block ends well."""
    in_place = path.exists() and not path.is_file()  # A pipe or a device can't be replaced.
    with (
        explained("write", path),
        nullcontext(path) if in_place else draft_of(path.resolve()) as draft,
        draft.open("wb") as file,
    ):
        yield file
