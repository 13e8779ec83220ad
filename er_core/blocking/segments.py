"""An inverted index that records can join and leave, kept as a few segments.

Keys are held exactly, and a record that has left counts for nothing. So a search finds the same
however the records were cut into segments, and whatever other records came and went.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
import scipy.sparse as sp
from numpy.typing import NDArray
from pyarrow import feather

from er_core.blocking.directory import inverted, look_up
from er_core.blocking.keys import KEY_BITS, Keys
from er_core.blocking.search import Lists
from er_core.text.hashing import hash_text

Int32s = NDArray[np.int32]

_LARGEST_MERGED = 100_000
# Small enough to reorder only records that are about equally near.
_TIE_BREAK = 2.0**-12


@dataclass(frozen=True)
class Segment:
    """Some records, a row each. Removing one changes `present`, `counts` and `weights`."""

    ids: pa.Array
    id_hashes: NDArray[np.uint64]
    """Ascending, so that an id's row can be found."""
    present: NDArray[np.bool_]
    row_keys: Int32s
    row_starts: Int32s
    """Where each row's keys begin in `row_keys`."""
    keys: Int32s
    """Each key once, ascending."""
    directory: Int32s
    key_rows: Int32s
    key_starts: Int32s
    """Where each key's rows begin in `key_rows`."""
    counts: Int32s
    """How many of each key's rows are present."""

    @classmethod
    def of(cls, ids: pa.Array, keys: Keys) -> Self:
        """Index these records, whose ids are distinct."""
        hashes = hash_text(ids)
        order = np.argsort(hashes)
        keys = keys[order]
        row_keys, row_starts = (a.astype(np.int32, copy=False) for a in (keys.indices, keys.indptr))
        distinct, directory, key_rows, key_starts = inverted(row_keys, row_starts)
        return cls(
            ids=ids.take(order),
            id_hashes=hashes[order],
            present=np.ones(len(ids), bool),
            row_keys=row_keys,
            row_starts=row_starts,
            keys=distinct,
            directory=directory,
            key_rows=key_rows,
            key_starts=key_starts,
            counts=np.diff(key_starts),
        )

    @classmethod
    def merged(cls, parts: Sequence[tuple[pa.Array, Keys]]) -> Self:
        """One segment of these ids and keys."""
        ids, keys = zip(*parts, strict=True)
        return cls.of(pa.concat_arrays(ids), sp.vstack(keys, "csr"))

    @property
    def size(self) -> int:
        """How many records are present."""
        return int(np.count_nonzero(self.present))

    @cached_property
    def weights(self) -> NDArray[np.float32]:
        """A long record weighs less under each key. Its id breaks ties, where its row must not."""
        tie_break = 1 - _TIE_BREAK * (self.id_hashes / 2.0**64)
        lengths = np.diff(self.row_starts).clip(min=1)
        return np.asarray(self.present * tie_break / np.sqrt(lengths), np.float32)

    @cached_property
    def ceilings(self) -> NDArray[np.float32]:
        return np.asarray(self.weights.max(initial=0, keepdims=True))

    @property
    def row_bits(self) -> int:
        return 31

    @property
    def rows(self) -> Int32s:
        return self.key_rows

    def records(self) -> tuple[pa.Array, Keys]:
        """The ids and keys of the records that are present."""
        parts = np.ones(len(self.row_keys), bool), self.row_keys, self.row_starts
        keys = sp.csr_array(parts, (len(self.ids), 2**KEY_BITS))
        rows = np.flatnonzero(self.present)
        return self.ids.take(rows), keys[rows]

    def remove(self, id_hashes: NDArray[np.uint64]) -> None:
        """Take out those of these distinct records that are here."""
        rows = _find(self.id_hashes, id_hashes)[1]
        if len(rows := rows[self.present[rows]]):
            self.present[rows], self.weights[rows] = False, 0
            starts = self.row_starts[rows]
            keys = self.row_keys[_ranges(starts, self.row_starts[rows + 1] - starts)]
            keys, lost = np.unique(keys, return_counts=True)
            self.counts[np.searchsorted(self.keys, keys)] -= lost.astype(np.int32)

    def lists(self, keys: Int32s) -> Lists:
        return look_up(keys, self.directory, self.keys, self.key_starts, self.counts)

    def save(self, folder: Path) -> None:
        """Write into a new folder."""
        folder.mkdir(parents=True)
        feather.write_feather(pa.table({"id": self.ids}), folder / "ids.arrow", "uncompressed")
        for array in fields(self)[1:]:
            np.save(folder / f"{array.name}.npy", getattr(self, array.name))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map what `save` wrote. Later changes don't reach the files."""
        ids = feather.read_table(folder / "ids.arrow")["id"].combine_chunks()
        paths = (folder / f"{array.name}.npy" for array in fields(cls)[1:])
        return cls(ids, *(np.asarray(np.load(path, mmap_mode="c")) for path in paths))


class SegmentedPostings:
    """The records of one table, in segments for `nearest` to search. Rows run through them."""

    def __init__(self, segments: Sequence[Segment] = ()) -> None:
        self.segments = list(segments)

    @property
    def row_count(self) -> int:
        """How many row numbers it uses."""
        return sum(len(segment.ids) for segment in self.segments)

    def add(self, parts: Sequence[tuple[pa.Array, Keys]]) -> None:
        """Index these ids and keys, in place of any records that have the ids."""
        self.remove(ids := pa.concat_arrays([ids for ids, _ in parts]))
        parts, size = list(parts), len(ids)
        # Like a binary counter: few segments to search, and each record is indexed again seldom.
        while self.segments and self.segments[-1].size < min(2 * size + 1, _LARGEST_MERGED):
            size += self.segments[-1].size
            parts.append(self.segments.pop().records())
        self.segments.append(Segment.merged(parts))

    def remove(self, ids: pa.Array) -> None:
        """Take out those of these records that are here."""
        hashes = np.unique(hash_text(ids))
        for segment in self.segments:
            segment.remove(hashes)
        # Absent rows take room and are read past, so they never get to be most of a segment.
        self.segments = [
            segment if 2 * segment.size >= len(segment.ids) else Segment.of(*segment.records())
            for segment in self.segments
            if segment.size
        ]

    def ids(self, rows: Int32s) -> NDArray[np.object_]:
        """The id of each row."""
        ids = np.empty(len(rows), object)
        for segment in self.segments:
            here = (rows >= 0) & (rows < len(segment.ids))
            ids[here] = segment.ids.take(rows[here]).to_numpy(zero_copy_only=False)
            rows = rows - len(segment.ids)
        return ids


def _find(
    ascending: NDArray[np.integer], wanted: NDArray[np.integer]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The positions of the values that both have: in `wanted`, and in `ascending`."""
    at = np.searchsorted(ascending, wanted)
    known = np.flatnonzero(at < len(ascending))
    known = known[ascending[at[known]] == wanted[known]]
    return known, at[known]


def _ranges(starts: Int32s, lengths: Int32s) -> NDArray[np.intp]:
    """The ranges, end to end.

    >>> _ranges(np.array([7, 2]), np.array([2, 3])).tolist()
    [7, 8, 2, 3, 4]
    """
    shifts = np.repeat(starts - (lengths.cumsum() - lengths), lengths)
    return np.asarray(shifts + np.arange(len(shifts)), np.intp)
