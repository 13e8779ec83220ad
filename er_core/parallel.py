"""Chunks of work on every core. Threads do, since our loops, numpy and Arrow release the GIL."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

_limiting_blas = Lock()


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
    with one_blas_thread(), ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, chunks))


def as_they_come(work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> Iterator[Result]:
    """`in_threads` for results that don't all fit in memory: few wait to be taken."""
    threads = min(len(chunks), thread_count())
    if threads < 2:
        yield from map(work, chunks)
        return
    with one_blas_thread(), ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[Result]] = deque()
        for chunk in chunks:
            waiting.append(pool.submit(work, chunk))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Else each of our threads would wake BLAS's own, which spin on the cores that we need.

    The limit is the process's, so only the outermost caller sets and lifts it.
    """
    with ExitStack() as stack:
        if _limiting_blas.acquire(blocking=False):
            stack.callback(_limiting_blas.release)
            stack.enter_context(_blas().limit(limits=1))
        yield


@cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")
