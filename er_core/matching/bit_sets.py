"""Sets of n-grams as a few words of bits, which the sieves compare."""

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints
from er_core.text.ngrams import Buckets

Bits = NDArray[np.uint64]
_ONE = np.uint64(1)


def packed(buckets: Buckets, starts: Ints, bits: int) -> Bits:
    """A row of 2 ** `bits` bits for each value, from what `ngrams.buckets_of` gives."""
    sets = np.zeros((len(starts) - 1, 2**bits // 64), np.uint64)
    _pack(buckets, starts, sets)
    return sets


@compiled
def _pack(buckets: Buckets, starts: Ints, sets: Bits) -> None:
    for row in range(len(sets)):
        for at in range(starts[row], starts[row + 1]):
            sets[row, buckets[at] >> 6] |= _ONE << np.uint64(buckets[at] & 63)
