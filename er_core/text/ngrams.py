"""TF-IDF vectors of hashed character n-grams."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.text.buffers import Points, Starts, code_points_of

Buckets = NDArray[np.int32]
_CHUNK_ROWS = 8192
_SPACE = ord(" ")
MIX = np.uint64(0x9E3779B97F4A7C15)


def ngrams(text: pa.Array, sizes: Sequence[int], bits: int) -> sp.csr_array:
    """A row for each value, with a 1 in the bucket of each of its n-grams."""
    return _sets(*buckets_of(text, sizes, bits), bits)


def buckets_of(
    text: pa.Array, sizes: Sequence[int], bits: int, *, placed: bool = False
) -> tuple[Buckets, Starts]:
    """The n-grams' buckets as they come, repeats included. A value has a space at each end."""
    points, starts = code_points_of(text)
    buckets = np.empty((len(points) + 2 * len(text)) * len(sizes), np.int32)
    own_starts = np.zeros_like(starts)
    _hash_ngrams(points, starts, np.array(sizes, np.int64), bits, placed, buckets, own_starts)
    return buckets[: own_starts[-1]], own_starts


@compiled
def _hash_ngrams(
    points: Points,
    starts: Starts,
    sizes: NDArray[np.int64],
    bits: int,
    placed: bool,
    buckets: Buckets,
    own_starts: Starts,
) -> None:
    count = 0
    for value in range(len(starts) - 1):
        start, end = starts[value], starts[value + 1]
        for size in sizes:
            for first in range(start - 1, end + 2 - size if end > start else start - 1):
                hashed = np.uint64(0)
                for at in range(first, first + size):
                    hashed = (hashed ^ np.uint64(points[at] if start <= at < end else _SPACE)) * MIX
                if placed:
                    hashed = (hashed ^ np.uint64(first - start + 1)) * MIX
                buckets[count] = hashed >> np.uint64(64 - bits)
                count += 1
        own_starts[value + 1] = count


def _sets(buckets: Buckets, starts: Starts, bits: int) -> sp.csr_array:
    rows = np.arange(len(starts) - 1) << bits
    keys = np.sort(np.repeat(rows, np.diff(starts)) | buckets)
    keys = keys[np.diff(keys, prepend=-1) != 0]
    starts = np.append(np.searchsorted(keys, rows), len(keys))
    columns = (keys & (2**bits - 1)).astype(np.int32)
    matrix = (np.ones(len(keys), np.float32), columns, starts.astype(np.int32))
    return sp.csr_array(matrix, shape=(len(rows), 2**bits))


def frequencies(grams: sp.csr_array) -> NDArray[np.int64]:
    """In how many rows each bucket occurs."""
    return np.bincount(grams.indices, minlength=grams.shape[1])


def inverse(frequency: NDArray[np.int64], rows: int) -> NDArray[np.float32]:
    """Inverse document frequency."""
    return np.asarray(np.log((rows + 1) / (frequency + 0.5)), dtype=np.float32)


def weigh(grams: sp.csr_array, idf: NDArray[np.float32]) -> sp.csr_array:
    """TF-IDF rows of length 1, or empty."""
    weights = grams.data * idf[grams.indices]
    squares = sp.csr_array((weights**2, grams.indices, grams.indptr), shape=grams.shape)
    weights /= np.repeat(np.sqrt(squares.sum(axis=1)), np.diff(grams.indptr))
    return sp.csr_array((weights, grams.indices, grams.indptr), shape=grams.shape)


def cosines(
    first: sp.csr_array,
    first_rows: NDArray[np.intp],
    second: sp.csr_array,
    second_rows: NDArray[np.intp],
) -> NDArray[np.float32]:
    """The cosine of each pair of rows, a chunk at a time, since picking rows copies them."""
    found = np.zeros(len(first_rows), np.float32)
    for start in range(0, len(found), _CHUNK_ROWS):
        part = slice(start, start + _CHUNK_ROWS)
        found[part] = first[first_rows[part]].multiply(second[second_rows[part]]).sum(axis=1)
    return found
