"""Temporary folders. They hold copies of records, so none may outlast a killed process for long."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir, mkdtemp

_PREFIX = "er-scratch-"


@contextmanager
def scratch_folder() -> Iterator[str]:
    """A private folder for the duration. It first deletes those whose processes have died."""
    for other in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError), _opened(other) as handle:
            _lock(handle)
            shutil.rmtree(other)
    folder = Path(mkdtemp(prefix="er-"))
    with _opened(folder) as handle:
        try:
            # It gets the name that others look for only once it is locked, if it can be.
            with suppress(OSError):
                _lock(handle)
                folder = folder.rename(folder.with_name(folder.name.replace("er-", _PREFIX, 1)))
            yield str(folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        yield handle
    finally:
        os.close(handle)


def _lock(handle: int) -> None:
    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
