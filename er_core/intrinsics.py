"""Single instructions of the processor, for compiled loops.

Loops in other files keep them in their caches, so change what one does only under a new name.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled

_ONE = np.uint64(1)
_READ, _KEEP_NEAR, _DATA = 0, 3, 1


class _Prefetch:
    """Start to load `array[index]`. It changes nothing, even out of bounds.

    A large index is read at random, and waits for little else.
    """

    def __call__(self, array: NDArray[Any], index: int) -> None:
        """Uncompiled, as under `NUMBA_DISABLE_JIT`, there is nothing to gain."""

    @cached_property
    def _numba_type_(self) -> Any:
        """What numba asks of an object that a loop calls. Until then numba isn't imported."""
        from llvmlite import ir
        from numba import extending, types
        from numba.core.registry import cpu_target

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            start = context.make_array(signature.args[0])(context, builder, arguments[0]).data
            pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
            kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
            address = builder.bitcast(builder.gep(start, [arguments[1]]), pointer)
            hint = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
            builder.call(hint, [address, *map(number, (_READ, _KEEP_NEAR, _DATA))])

        def typed(_context: Any, array: Any, index: Any) -> Any:
            return types.void(array, types.intp), generate

        self._intrinsic = extending.intrinsic(typed)
        cpu_target.typing_context.refresh()
        return cpu_target.typing_context.resolve_value_type(self._intrinsic)


prefetch = _Prefetch()


@compiled
def ones(word: np.uint64) -> int:
    """How many bits are set. The compiler knows this loop, and writes one instruction for it."""
    count = 0
    while word:
        word, count = word & (word - _ONE), count + 1
    return count
