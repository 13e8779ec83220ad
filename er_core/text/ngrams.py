"""TF-IDF vectors of hashed character n-grams.

Hashing whole columns with numpy is about ten times as fast as scikit-learn's analyzers, which
slice each string in Python.
"""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

Numbers = NDArray[np.uint64]
_CHUNK_ROWS = 8192
MIX = np.uint64(0x9E3779B97F4A7C15)


def ngrams(text: pa.Array, sizes: Sequence[int], bits: int) -> sp.csr_array:
    """A row for each value, with a 1 in the bucket of each of its n-grams."""
    row, points = _code_points(text)
    keys, hashes = [], points * MIX
    for size in range(2, max(sizes) + 1):
        hashes = (hashes[:-1] ^ points[size - 1 :]) * MIX
        if size in sizes:
            rows = row[size - 1 :]
            keys.append(_keyed(rows, hashes, bits)[rows == row[: len(rows)]])
    return _sets(np.concatenate(keys), len(text), bits)


def placed_characters(text: pa.Array, bits: int) -> sp.csr_array:
    """Like `ngrams`, for each character together with its position."""
    row, points = _code_points(text)
    place = np.arange(len(row))
    place -= np.maximum.accumulate(place * (row != np.roll(row, 1)))
    return _sets(_keyed(row, (points * MIX ^ place.astype(np.uint64)) * MIX, bits), len(text), bits)


def _code_points(text: pa.Array) -> tuple[Numbers, Numbers]:
    """The row and the code point of each character, with a space around each value."""
    text = text.cast(pa.string())
    padded = pc.if_else(pc.equal(text, ""), text, pc.binary_join_element_wise(" ", text, " ", ""))
    whole = pc.binary_join(pa.ListArray.from_arrays([0, len(text)], padded), "")[0].as_py()
    points = np.frombuffer(whole.encode("utf-32-le"), np.uint32).astype(np.uint64)
    lengths = pc.utf8_length(padded).to_numpy()
    return np.repeat(np.arange(len(text), dtype=np.uint64), lengths), points


def _keyed(row: Numbers, hashes: Numbers, bits: int) -> Numbers:
    return (row << np.uint64(bits)) | (hashes >> np.uint64(64 - bits))


def _sets(key: Numbers, rows: int, bits: int) -> sp.csr_array:
    key = np.sort(key)
    key = key[np.diff(key, prepend=~np.uint64(0)) != 0]
    starts = np.searchsorted(key, np.arange(rows + 1, dtype=np.uint64) << np.uint64(bits))
    buckets = (key & np.uint64(2**bits - 1)).astype(np.int32)
    matrix = (np.ones(len(key), np.float32), buckets, starts.astype(np.int32))
    return sp.csr_array(matrix, shape=(rows, 2**bits))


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
