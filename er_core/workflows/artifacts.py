"""Files behind an artifact URL: a folder, or any object storage that fsspec can open.

A file appears whole or not at all. A step writes its JSON file last, so a step whose JSON file
exists is done, and one that was killed is simply run again.
"""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, get_args

import pandas as pd
import pyarrow as pa
from fsspec import AbstractFileSystem
from fsspec.core import url_to_fs
from fsspec.implementations.local import LocalFileSystem

from er_core.errors import UserError
from er_core.output import PARTIAL, draft_of
from er_core.scratch import scratch_folder

JobFolder = Literal["runs", "models", "resolves", "indexes", "review"]
JOB_FOLDERS: tuple[JobFolder, ...] = get_args(JobFolder)


def _open(url: str) -> tuple[AbstractFileSystem, str]:
    try:
        system, path = url_to_fs(url)
    except (ImportError, ValueError) as error:
        raise UserError(f"cannot use the artifact URL: {error}") from None
    return system, path.rstrip("/")


def absolute(url: str) -> str:
    """Spell a URL so that it means the same in any working directory."""
    system, path = _open(url)
    return path if isinstance(system, LocalFileSystem) else url.rstrip("/")


def job_url(artifact_url: str, job_name: str, folder: JobFolder) -> str:
    """One of a job's folders. `er jobs` moves and erases these, so a job writes nowhere else."""
    return f"{absolute(artifact_url)}/{job_name}/{folder}"


def exists(url: str) -> bool:
    """Whether a file is there now. Another machine may just have written it."""
    system, path = _open(url)
    system.invalidate_cache()
    return bool(system.exists(path))


def write_bytes(url: str, content: bytes) -> None:
    """Write a file atomically."""
    system, path = _open(url)
    if not isinstance(system, LocalFileSystem):
        system.pipe_file(path, content)  # An object appears only once its upload is complete.
        return
    with draft_of(Path(path)) as draft:
        draft.write_bytes(content)


def read_bytes(url: str) -> bytes:
    """Read a file that an earlier step wrote."""
    system, path = _open(url)
    try:
        return bytes(system.cat_file(path))
    except FileNotFoundError:
        raise UserError(_missing(url)) from None


def _missing(url: str) -> str:
    return f"{url} does not exist: it was never written, was deleted, or is on another machine"


def write_json(url: str, content: Any) -> None:
    """Write strict JSON atomically."""
    write_bytes(url, json.dumps(content, indent=1, ensure_ascii=False, allow_nan=False).encode())


def read_json(url: str) -> Any:
    """Read what `write_json` wrote."""
    return json.loads(read_bytes(url))


def write_frame(url: str, frame: pd.DataFrame) -> None:
    """Write a frame as Parquet, atomically."""
    write_bytes(url, frame.to_parquet(index=False))


def read_frame(url: str) -> pd.DataFrame:
    """Read what `write_frame` wrote."""
    return pd.read_parquet(io.BytesIO(read_bytes(url)))


def write_numbers(url: str, frame: pd.DataFrame) -> None:
    """Write a frame as Arrow, atomically. Parquet would take longer than it saves on numbers."""
    table, sink = pa.Table.from_pandas(frame, preserve_index=False), pa.BufferOutputStream()
    with pa.ipc.new_file(sink, table.schema) as writer:
        writer.write_table(table)
    write_bytes(url, sink.getvalue().to_pybytes())


def read_numbers(url: str) -> pd.DataFrame:
    """Read what `write_numbers` wrote."""
    return pa.ipc.open_file(read_bytes(url)).read_pandas(use_threads=False)


def files_in(url: str) -> list[str]:
    """The whole files under a folder, by their paths within it."""
    system, path = _open(url)
    system.invalidate_cache()
    found = (name[len(path) + 1 :] for name in system.find(path) if not name.endswith(PARTIAL))
    return sorted(name for name in found if name)


def copy_file(source: str, target: str) -> None:
    """Copy a file atomically, without holding it in memory."""
    system, path = _open(target)
    if not isinstance(system, LocalFileSystem):
        with local_file(source) as file:
            system.put_file(str(file), path)
        return
    origin, name = _open(source)
    with draft_of(Path(path)) as draft:
        try:
            origin.get_file(name, str(draft))
        except FileNotFoundError:
            raise UserError(_missing(source)) from None


def copy_folder(source: str | Path, target: str | Path) -> None:
    """Copy each file of a folder atomically."""
    if not (names := files_in(str(source))):
        raise UserError(_missing(str(source)))
    for name in names:
        copy_file(f"{source}/{name}", f"{target}/{name}")


@contextmanager
def local_file(url: str) -> Iterator[Path]:
    """Give a file as a local path, for reading. A remote one is copied for the duration."""
    system, path = _open(url)
    if isinstance(system, LocalFileSystem):
        if not system.isfile(path):
            raise UserError(_missing(url))
        yield Path(path)
        return
    with scratch_folder() as folder:
        copy_file(url, f"{folder}/copy")
        yield Path(folder, "copy")


@contextmanager
def local_folder(url: str) -> Iterator[Path]:
    """Give a folder as a local path, for reading. A remote one is copied for the duration."""
    system, path = _open(url)
    if isinstance(system, LocalFileSystem):
        if not system.isdir(path):
            raise UserError(_missing(url))
        yield Path(path)
        return
    with scratch_folder() as folder:
        copy_folder(url, folder)
        yield Path(folder)


@contextmanager
def writing_folder(url: str) -> Iterator[Path]:
    """Give a local folder, whose files are at `url` once the block has ended well.

    They may be there in part before that, so a later file must say that they are whole.
    """
    system, path = _open(url)
    if isinstance(system, LocalFileSystem):
        Path(path).mkdir(parents=True, exist_ok=True)
        yield Path(path)
        return
    with scratch_folder() as folder:
        yield Path(folder)
        for name in files_in(folder):
            copy_file(f"{folder}/{name}", f"{url}/{name}")


def folders_in(url: str) -> list[str]:
    """The names of the folders directly under one."""
    return sorted({name.partition("/")[0] for name in files_in(url) if "/" in name})


def remove(url: str) -> None:
    """Delete a file or a folder, if it is there."""
    system, path = _open(url)
    system.invalidate_cache()
    with suppress(FileNotFoundError):  # On object storage, a folder goes with its last file.
        system.rm(path, recursive=True)
