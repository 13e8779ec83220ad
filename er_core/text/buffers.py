"""A column of text as plain arrays, which compiled loops can read and write."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from er_core.compiled import compiled

Bytes = NDArray[np.uint8]
Points = NDArray[np.uint32]
Starts = NDArray[np.int64]
"""Where each value begins, and then where the last one ends."""


def bytes_of(text: pa.Array | pa.ChunkedArray) -> tuple[Bytes, Starts]:
    """The values' UTF-8, which is not copied. A missing value is empty."""
    text = text.combine_chunks() if isinstance(text, pa.ChunkedArray) else text
    if text.type not in (pa.string(), pa.large_string()):
        text = text.cast(pa.large_string())
    _, offsets, data = (text.fill_null("") if text.null_count else text).buffers()
    first = 0 if text.null_count else text.offset
    width = np.int32 if text.type == pa.string() else np.int64
    starts = np.frombuffer(offsets, width)[first : first + len(text) + 1] if len(text) else [0]
    characters = np.frombuffer(data or b"", np.uint8)
    characters.flags.writeable = False  # Else loops would be compiled for both kinds.
    return characters, np.array(starts, np.int64)


def text_of(characters: Bytes, starts: Starts) -> pa.Array:
    """The reverse of `bytes_of`."""
    buffers = [None, pa.py_buffer(starts), pa.py_buffer(characters)]
    return pa.Array.from_buffers(pa.large_string(), len(starts) - 1, buffers).cast(pa.string())


def code_points_of(text: pa.Array) -> tuple[Points, Starts]:
    """The values' characters as numbers.

    >>> [part.tolist() for part in code_points_of(pa.array(["aé", "", "東"]))]
    [[97, 233, 26481], [0, 2, 2, 3]]
    """
    characters, starts = bytes_of(text)
    points, own_starts = np.empty(starts[-1] - starts[0], np.uint32), np.zeros_like(starts)
    _decode(characters, starts, points, own_starts)
    return points[: own_starts[-1]], own_starts


@compiled
def _decode(characters: Bytes, starts: Starts, points: Points, own_starts: Starts) -> None:
    count = 0
    for value in range(len(starts) - 1):
        for at in range(starts[value], starts[value + 1]):
            byte = characters[at]
            if byte & 0xC0 == 0x80:
                points[count - 1] = points[count - 1] << 6 | byte & 0x3F
            else:
                points[count] = byte & (0x7F if byte < 0x80 else 0x1F if byte < 0xF0 else 0x07)
                count += 1
        own_starts[value + 1] = count
