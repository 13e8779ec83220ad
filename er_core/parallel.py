"""Chunks of work on every core. Threads do, since our loops, numpy and Arrow release the GIL."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")


def thread_count() -> int:
    """Arrow's count of cores heeds `OMP_NUM_THREADS`."""
    return int(pa.cpu_count())


def shares(count: int, least: int, most: int | None = None) -> list[NDArray[np.intp]]:
    """`range(count)` in a part for each thread, as far as each gets `least` and at most `most`."""
    parts = max(1, min(thread_count(), count // least), -(-count // most) if most else 1)
    return np.array_split(np.arange(count), parts)


def slices(count: int, least: int, most: int | None = None) -> list[slice]:
    """`shares` as slices, which pick rows without copying them."""
    edges = np.cumsum([0, *map(len, shares(count, least, most))]).tolist()
    return list(map(slice, edges, edges[1:]))


def blocks(count: int, size: int) -> list[slice]:
    """`range(count)` in at least one part, cut alike whatever the number of threads."""
    return [slice(start, start + size) for start in range(0, max(count, 1), size)]


def in_threads(work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> list[Result]:
    """`work` on each chunk, in order."""
    threads = min(len(chunks), thread_count())
    if threads < 2:
        return [work(chunk) for chunk in chunks]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, chunks))


def as_they_come(work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> Iterator[Result]:
    """`in_threads` for results that don't all fit in memory: few wait to be taken."""
    threads = min(len(chunks), thread_count())
    if threads < 2:
        yield from map(work, chunks)
        return
    with ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[Result]] = deque()
        for chunk in chunks:
            waiting.append(pool.submit(work, chunk))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
