"""Loops that numba compiles to machine code, for work that numpy can't do in one pass.

The code is cached on disk, so only the first process after an install compiles it. numba renews
it when the loop's own file changes, so a loop calls no loop and reads no constant of another file.
"""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def compiled(loop: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """The loop, compiled at its first call. It releases the GIL, so threads run it side by side.

    Each new mix of argument types compiles it again, and it checks no index against its bounds.
    """
    try:
        fast = numba.njit(loop, nogil=True, error_model="numpy", cache=True)
    except RuntimeError:  # No folder for the cache can be written, as on a read-only file system.
        fast = numba.njit(loop, nogil=True, error_model="numpy")
    return cast(Callable[Parameters, Result], fast)
