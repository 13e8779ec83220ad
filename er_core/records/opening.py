"""Opening a user's file, so that whatever goes wrong becomes a message."""

import gzip
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO
from xml.etree.ElementTree import ParseError

import pyarrow as pa

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.limits import MAX_COLUMNS, MAX_LINE_CHARACTERS, MAX_VALUE_BYTES
from er_core.storage_errors import explained

_DAMAGED = (pa.ArrowException, zipfile.BadZipFile, zlib.error, EOFError, ParseError, LookupError)


@contextmanager
def reading(path: Path, encoding: str) -> Iterator[str]:
    """Gives the codec to read with, and turns a failure into a message."""
    try:
        with explained("read", path):
            yield "utf-8-sig" if column_key(encoding) == "utf8" else encoding
    except UnicodeError:
        raise UserError(
            f"{path} is not {encoding.removesuffix('-sig')} text: save it as UTF-8, "
            "or name its encoding with `encoding:` in the job file (`--encoding` for `er init`)"
        ) from None
    except _DAMAGED as error:
        raise UserError(f"cannot read {path}: {error}") from None


def format_of(path: Path) -> str:
    """The suffix that tells a file's format.

    >>> format_of(Path("people.CSV.gz"))
    '.csv'
    """
    return Path(path.name.lower().removesuffix(".gz")).suffix


def open_text(path: Path, encoding: str) -> TextIO:
    """A text file, gzipped if its name says so, with its line ends as they are."""
    if path.suffix.lower() == ".gz":
        return gzip.open(path, "rt", encoding=encoding, newline="")
    return path.open(encoding=encoding, newline="")


def numbered_lines(path: Path, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
    """A text file's lines that aren't blank."""
    with reading(path, encoding) as encoding, open_text(path, encoding) as file:
        lines = enumerate(bounded_lines(file, path), 1)
        yield from ((line, text) for line, text in lines if text.strip())


def bounded_lines(file: TextIO, path: Path) -> Iterator[str]:
    """The file's lines. An endless one is refused before it fills the memory."""
    return bounded(read_lines(file), path, 1)


def read_lines(file: TextIO) -> Iterator[str]:
    """The file's next lines, each cut just past the limit that `bounded` holds them to."""
    return iter(partial(file.readline, MAX_LINE_CHARACTERS + 1), "")


def bounded(lines: Iterable[str], path: Path, first: int) -> Iterator[str]:
    """The lines, numbered from `first`, up to one that is too long."""
    for number, line in enumerate(lines, first):
        if len(line) > MAX_LINE_CHARACTERS:
            raise UserError(
                f"{path}, line {number}: a line is over the limit of "
                f"{MAX_LINE_CHARACTERS // 10**6} MB; a value may have "
                f"{MAX_VALUE_BYTES // 1000} kB, and a table {MAX_COLUMNS:,} columns"
            )
        yield line
