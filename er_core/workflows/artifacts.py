"""Files behind an artifact URL: a folder, or any object storage that fsspec can open.

A file appears whole or not at all. A step writes its JSON file last, so a step whose JSON file
exists is done, and one that was killed is simply run again.
"""

import io
import json
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, get_args

import pandas as pd
import pyarrow as pa
from fsspec import AbstractFileSystem
from fsspec.core import url_to_fs
from fsspec.implementations.local import LocalFileSystem

from er_core import extras
from er_core.output import PARTIAL, draft_of
from er_core.scratch import scratch_folder
from er_core.storage_errors import StorageError, explained, signs_of, without_secrets

JobFolder = Literal["runs", "models", "resolves", "indexes", "review"]
JOB_FOLDERS: tuple[JobFolder, ...] = get_args(JobFolder)


def _open(url: str) -> tuple[AbstractFileSystem, str]:
    if url.startswith(("s3://", "s3a://")):
        extras.require(f"the artifact URL {without_secrets(url)}", "s3")
    with explained("use the artifact URL", url, Exception):
        system, path = url_to_fs(url)
    return system, path.rstrip("/")


@contextmanager
def _using(verb: str, url: str) -> Iterator[tuple[AbstractFileSystem, str]]:
    """The errors of object stores' libraries have no common base, so all are taken for theirs."""
    system, path = _open(url)
    with explained(verb, url, Exception):
        yield system, path


@contextmanager
def _unless_absent() -> Iterator[None]:
    """A file may be absent. A bucket may not: nothing could ever be written there."""
    try:
        yield
    except FileNotFoundError as error:
        if "NoSuchBucket" in signs_of(error):
            raise


def _missing(url: str) -> StorageError:
    return StorageError(
        f"{without_secrets(url)} does not exist: it was never written, was deleted, or is on "
        "another machine"
    )


def absolute(url: str) -> str:
    """Spell a URL so that it means the same in any working directory."""
    system, path = _open(url)
    return path if isinstance(system, LocalFileSystem) else url.rstrip("/")


def job_url(artifact_url: str, job_name: str, folder: JobFolder) -> str:
    """One of a job's folders. `er jobs` moves and erases these, so a job writes nowhere else."""
    return f"{absolute(artifact_url)}/{job_name}/{folder}"


def exists(url: str) -> bool:
    """Whether a file is there now. Another machine may just have written it."""
    with _using("read", url) as (system, path), _unless_absent():
        system.invalidate_cache()
        system.info(path)  # fsspec's `exists` takes any failure for a no.
        return True
    return False


def write_bytes(url: str, content: bytes) -> None:
    """Write a file atomically."""
    with _using("write", url) as (system, path):
        if isinstance(system, LocalFileSystem):
            with draft_of(Path(path)) as draft:
                draft.write_bytes(content)
        else:
            system.pipe_file(path, content)  # An object appears only once its upload is complete.


def read_bytes(url: str) -> bytes:
    """Read a file that an earlier step wrote."""
    with _using("read", url) as (system, path), _unless_absent():
        return bytes(system.cat_file(path))
    raise _missing(url)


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
    with _using("list", url) as (system, path):
        system.invalidate_cache()
        if not (paths := system.find(path)):
            with _unless_absent():
                system.ls(path)  # `find` passes over a folder that it may not read.
    found = (name[len(path) + 1 :] for name in paths if not name.endswith(PARTIAL))
    return sorted(name for name in found if name)


def copy_file(source: str, target: str) -> None:
    """Copy a file atomically, without holding it in memory."""
    with _using("write", target) as (system, path):
        if not isinstance(system, LocalFileSystem):
            with local_file(source) as file:
                system.put_file(str(file), path)
            return
        with draft_of(Path(path)) as draft:
            _fetch(source, draft)


def _fetch(source: str, target: Path) -> None:
    # Either end may be at fault: the source may refuse, or the target's disk be full.
    verb = f"copy into {target.parent} the file"
    with _using(verb, source) as (system, path), _unless_absent():
        system.get_file(path, str(target))
        return
    raise _missing(source)


def copy_folder(source: str | Path, target: str | Path) -> None:
    """Copy each file of a folder atomically."""
    if not (names := files_in(str(source))):
        raise _missing(str(source))
    for name in names:
        copy_file(f"{source}/{name}", f"{target}/{name}")


@contextmanager
def local_file(url: str) -> Iterator[Path]:
    """Give a file as a local path, for reading. A remote one is copied for the duration."""
    system, path = _open(url)
    if isinstance(system, LocalFileSystem):
        if not exists(url):
            raise _missing(url)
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
        if not exists(url):
            raise _missing(url)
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
        with explained("write", url):
            Path(path).mkdir(parents=True, exist_ok=True)
            yield Path(path)
        return
    with scratch_folder() as folder:
        with explained("write", folder):
            yield Path(folder)
        for name in files_in(folder):
            copy_file(f"{folder}/{name}", f"{url}/{name}")


def folders_in(url: str) -> list[str]:
    """The names of the folders directly under one."""
    return sorted({name.partition("/")[0] for name in files_in(url) if "/" in name})


def remove(url: str) -> None:
    """Delete a file or a folder, if it is there."""
    # On object storage, a folder goes with its last file.
    with _using("delete", url) as (system, path), _unless_absent():
        system.invalidate_cache()
        before = set() if isinstance(system, LocalFileSystem) else set(system.find(path))
        system.rm(path, recursive=True)
        system.invalidate_cache()
        if before and before.intersection(system.find(path)):  # s3fs is silent about a refusal.
            raise PermissionError("the files are still there")


def try_out(url: str) -> None:
    """Write, read, list and delete a small file in a folder, and leave nothing behind."""
    system, path = _open(url)
    if isinstance(system, LocalFileSystem):  # A folder that is missing must stay so.
        url = str(next(p for p in (Path(path), *Path(path).parents) if exists(str(p))))
    trial = f"{url}/.er-check-{uuid.uuid4().hex}"
    write_bytes(trial, b"er check")
    try:
        read_bytes(trial)
        files_in(f"{trial}.absent")
    finally:
        remove(trial)
