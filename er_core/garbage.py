"""Keeping Python's garbage collector out of the way of work that makes many small objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# About what a batch holds at once. Few of its objects form cycles, so they need no collector.
_NEW_OBJECTS = 100_000


@contextmanager
def seldom_collected() -> Iterator[None]:
    """By default a collection comes every 700 objects, and now and then sweeps the libraries."""
    before = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS)
    try:
        yield
    finally:
        if before[0] != _NEW_OBJECTS:  # Else another thread came first, and puts it back.
            gc.set_threshold(*before)
        gc.unfreeze()
