"""Writing results so that a failure halfway leaves the old file, and no half of a new one."""

import csv
import sys
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from io import TextIOWrapper
from pathlib import Path
from types import SimpleNamespace
from typing import BinaryIO, TextIO

from er_core.errors import UserError

PARTIAL = ".partial"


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


def write_rows(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Write CSV lines that end in a line feed.

    Told of that ending, `csv` would leave a value with a lone carriage return unquoted.
    """
    lines = SimpleNamespace(write=lambda line: file.write(f"{line[:-2]}\n"))
    csv.writer(lines, lineterminator="\r\n").writerows(rows)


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
    with ExitStack() as stack:
        try:
            draft = path if in_place else stack.enter_context(draft_of(path.resolve()))
            file = stack.enter_context(draft.open("wb"))
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from None
        yield file
