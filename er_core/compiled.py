"""Loops that numba compiles to machine code, for work that numpy can't do in one pass.

The code is cached on disk, so only the first process after an install compiles it. numba renews
it when the loop's own file changes, so a loop uses nothing of another file but `intrinsics.py`.
"""

from collections.abc import Callable
from functools import cached_property, update_wrapper
from typing import Any, ParamSpec, TypeVar

from numpy.typing import NDArray

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def compiled(loop: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """The loop, compiled at its first call. It releases the GIL, so threads run it side by side.

    Each new mix of argument types compiles it again, and it checks no index against its bounds.
    """
    return update_wrapper(_Loop(loop), loop)


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """A view that can't be written to. To a loop, mapped arrays and others are then of one type."""
    view = array.view()
    view.flags.writeable = False
    return view


class _Loop:
    """Puts off importing numba, so that a command that runs no loop doesn't wait for it."""

    def __init__(self, loop: Callable[..., Any]) -> None:
        self._loop = loop

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._dispatcher(*arguments, **options)

    @cached_property
    def _dispatcher(self) -> Any:
        from numba import njit

        try:
            return njit(self._loop, nogil=True, error_model="numpy", cache=True)
        except RuntimeError:  # No folder can be written, as on a read-only file system.
            return njit(self._loop, nogil=True, error_model="numpy")

    @property
    def _numba_type_(self) -> Any:
        """What numba asks of an object that one loop calls from another."""
        from numba import typeof

        return typeof(self._dispatcher)
