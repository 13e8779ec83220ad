"""Named arrays that are written piece by piece, in memory or as npy files that are then mapped."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import DTypeLike, NDArray

from er_core.compiled import read_only

Append = Callable[[NDArray[Any]], None]


class Shelf:
    """Flat arrays, in the files of a folder or, without one, in memory."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._arrays: dict[str, NDArray[Any]] = {}

    def __getitem__(self, name: str) -> NDArray[Any]:
        if self.folder is None:
            return read_only(self._arrays[name])
        return np.asarray(np.load(self.folder / f"{name}.npy", mmap_mode="r"))

    def __setitem__(self, name: str, array: NDArray[Any]) -> None:
        if self.folder is None:
            self._arrays[name] = array
        else:
            np.save(self.folder / f"{name}.npy", array)

    @contextmanager
    def writing(self, name: str, dtype: DTypeLike) -> Iterator[Append]:
        """A function that adds a piece to a new array."""
        if self.folder is None:
            pieces: list[NDArray[Any]] = []
            yield pieces.append
            self._arrays[name] = _joined(pieces, dtype)
            return
        kind = np.dtype(dtype)
        header = {"descr": kind.str, "fortran_order": False}
        with (self.folder / f"{name}.npy").open("wb") as file:
            # The format leaves room in the header for a longer shape.
            npy.write_array_header_1_0(file, header | {"shape": (0,)})
            start = file.tell()
            yield lambda piece: piece.tofile(file)
            length = (file.tell() - start) // kind.itemsize
            file.seek(0)
            npy.write_array_header_1_0(file, header | {"shape": (length,)})


def _joined(pieces: list[NDArray[Any]], dtype: DTypeLike) -> NDArray[Any]:
    """Each piece goes once it is copied, so that nothing is held twice."""
    whole = np.empty(end := sum(map(len, pieces)), dtype)
    while pieces:
        piece = pieces.pop()
        whole[end - len(piece) : end] = piece
        end -= len(piece)
    return whole
