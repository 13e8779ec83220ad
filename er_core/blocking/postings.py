"""An inverted index of texts that don't change, built in bounded memory.

A key's top bits name its partition. Each chunk of rows is sorted by partition and set aside, on
disk if there is much. Then each partition is gathered from all the chunks and sorted in the cache.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from tempfile import SpooledTemporaryFile
from threading import Lock
from typing import Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from er_core.blocking import sorting
from er_core.blocking.keys import KEY_BITS, Keys, chunks_of, keys_of_chunk
from er_core.blocking.search import Floats, Int32s, Int64s, Lists
from er_core.blocking.shelf import Shelf
from er_core.blocking.sorting import PARTITIONS
from er_core.parallel import as_they_come
from er_core.text.buffers import bytes_of

_SPILL_BYTES = 2**28
_GROUP_ENTRIES = 2**21
_FILTER_BITS = 24
_LEAST_ROW_BITS = 23
_LIGHTEST_CLASS = 1 / 64


@dataclass(frozen=True)
class Postings:
    """For each key, the rows that have it. A long record weighs less under each key."""

    rows: Int32s
    weights: Floats
    ceilings: Floats
    slots: Int64s
    """A hash table of the keys for each partition."""
    layout: Int64s
    """For each partition, where its slots and its rows begin, and how many slots keys hash to."""
    lone_keys: bool
    """Whether it lists the keys that only one row has. If not, it serves only its own rows."""

    @classmethod
    def of(
        cls,
        text: pa.Array,
        shelf: Shelf | None = None,
        name: str = "",
        *,
        lone_keys: bool = True,
        queries: Iterable[Keys] | None = None,
    ) -> Self:
        """Index these texts. A key that very many share keeps its first rows.

        If the `queries` are known, most of the keys that they don't have are left out.
        """
        shelf = shelf or Shelf()
        bits = _row_bits(len(text))
        spare = str(shelf.folder) if shelf.folder else None
        with SpooledTemporaryFile(_SPILL_BYTES, dir=spare) as file:
            entries = _Entries(text, _filter(queries), file)
            classes, shelf[f"{name}ceilings"] = _classes(entries.weights, bits)
            least_count, figures = 1 if lone_keys else 2, []
            with (
                shelf.writing(f"{name}rows", np.int32) as add_rows,
                shelf.writing(f"{name}slots", np.int64) as add_slots,
            ):
                for rows, slots, own in as_they_come(
                    lambda group: sorting.lists_of(
                        *entries.read(group), classes, bits, least_count
                    ),
                    entries.groups(),
                ):
                    add_rows(rows)
                    add_slots(slots)
                    figures.append(own)
        layout = np.concatenate(figures)
        layout[:, :2] = layout[:, :2].cumsum(axis=0) - layout[:, :2]
        shelf[f"{name}layout"], shelf[f"{name}weights"] = layout, entries.weights
        return cls.on(shelf, name, lone_keys=lone_keys)

    @classmethod
    def on(cls, shelf: Shelf, name: str, *, lone_keys: bool) -> Self:
        """What `of` left on a shelf."""
        arrays = ("rows", "weights", "ceilings", "slots", "layout")
        return cls(**{array: shelf[name + array] for array in arrays}, lone_keys=lone_keys)

    @property
    def size(self) -> int:
        return len(self.weights)

    @property
    def row_bits(self) -> int:
        return _row_bits(self.size)

    def lists(self, keys: Int32s) -> Lists:
        return Lists(*sorting.look_up(keys, self.slots, self.layout, int(not self.lone_keys)))


def _row_bits(size: int) -> int:
    return max(size.bit_length(), _LEAST_ROW_BITS)


def _classes(weights: Floats, bits: int) -> tuple[sorting.Classes, Floats]:
    """Each row's class of weight, to fit beside a row's `bits`, and each class's ceiling."""
    ceilings = np.zeros(2 ** (31 - bits), np.float32)
    share = np.log(weights) / np.log(_LIGHTEST_CLASS)
    classes = (share * len(ceilings)).clip(0, len(ceilings) - 1).astype(np.uint8)
    np.maximum.at(ceilings, classes, weights)
    return classes, ceilings


def _filter(queries: Iterable[Keys] | None) -> NDArray[np.uint8]:
    """A bit for each range of keys, set if it is wanted. It is empty if all are."""
    if queries is None:
        return np.zeros(0, np.uint8)
    wanted = np.zeros(2**_FILTER_BITS, bool)
    for keys in queries:
        wanted[keys.indices >> (KEY_BITS - _FILTER_BITS)] = True
    return np.packbits(wanted, bitorder="little")


class _Entries:
    """Every key beside its row, in a file: chunk by chunk, and within each by partition."""

    def __init__(
        self, text: pa.Array, wanted: NDArray[np.uint8], file: "SpooledTemporaryFile[bytes]"
    ) -> None:
        chunks = chunks_of(bytes_of(text)[1])
        self._file, self._lock = file, Lock()
        self._first_rows = np.array([chunk.start for chunk in chunks], np.int64)
        self._edges = np.zeros((len(chunks), PARTITIONS + 1), np.int64)
        self.weights = np.empty(len(text), np.float32)

        def partitioned(chunk: slice) -> tuple[NDArray[np.uint32], Int64s]:
            keys = keys_of_chunk(text[chunk])
            self.weights[chunk] = np.diff(keys.indptr).clip(min=1) ** -0.5
            shift = KEY_BITS - _FILTER_BITS
            return sorting.partitioned(keys.indices, keys.indptr, wanted, shift)

        for number, (entries, edges) in enumerate(as_they_come(partitioned, chunks)):
            self._edges[number] = edges + file.tell() // entries.itemsize
            file.write(entries.data)

    def groups(self) -> list[slice]:
        """The partitions, as many together as are worth a read of each chunk."""
        load = np.diff(self._edges.sum(axis=0)).cumsum() // _GROUP_ENTRIES
        edges = [0, *(np.flatnonzero(np.diff(load)) + 1).tolist(), PARTITIONS]
        return [slice(start, end) for start, end in pairwise(edges)]

    def read(self, group: slice) -> tuple[NDArray[np.uint32], Int64s, Int64s]:
        """These partitions' entries, where each chunk's part of each begins, and its first row."""
        edges = self._edges[:, group.start : group.stop + 1]
        places = np.append(0, np.cumsum(edges[:, -1] - edges[:, 0]))
        entries = np.empty(places[-1], np.uint32)
        with self._lock:
            for start, (place, end) in zip(edges[:, 0].tolist(), pairwise(places), strict=True):
                self._file.seek(start * entries.itemsize)
                self._file.readinto(entries[place:end].data)
        return entries, edges + (places[:-1] - edges[:, 0])[:, None], self._first_rows
