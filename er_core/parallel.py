"""Chunks of work on every core. Threads do, since numpy, scipy and Arrow release the GIL."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

# Past this, the Python between the calls is what everything waits for.
_MAX_THREADS = 6


def thread_count() -> int:
    """Arrow's count of cores heeds `OMP_NUM_THREADS`."""
    return int(min(pa.cpu_count(), _MAX_THREADS))


def shares(count: int, least: int, most: int | None = None) -> list[NDArray[np.intp]]:
    """`range(count)` in a part for each thread, as far as each gets `least` and at most `most`."""
    parts = max(1, min(thread_count(), count // least), -(-count // most) if most else 1)
    return np.array_split(np.arange(count), parts)


def in_threads(work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> list[Result]:
    """`work` on each chunk, in order."""
    threads = min(len(chunks), thread_count())
    if threads < 2:
        return [work(chunk) for chunk in chunks]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, chunks))
