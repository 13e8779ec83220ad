"""Finding hashes among sorted ones, from many threads at once."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints

Hashes = NDArray[np.uint64]


@dataclass(frozen=True)
class HashIndex:
    """Hashes are evenly spread, so their highest bits say where to look.

    >>> HashIndex.of(np.array([3, 2**63], "Q")).find(np.array([2**63, 4, 3], "Q")).tolist()
    [1, -1, 0]
    """

    hashes: Hashes
    shift: np.uint64
    starts: Ints

    @classmethod
    def of(cls, ascending: Hashes) -> Self:
        bits = len(ascending).bit_length() + 1
        shift = np.uint64(64 - bits)
        counts = np.bincount((ascending >> shift).astype(np.int64), minlength=2**bits)
        return cls(ascending.copy(), shift, np.append(0, np.cumsum(counts)))

    def find(self, wanted: Hashes) -> Ints:
        """The place of each, or -1."""
        places = np.full(len(wanted), -1)
        _find(self.hashes, self.shift, self.starts, np.require(wanted, None, ["C", "W"]), places)
        return places


@compiled
def _find(hashes: Hashes, shift: np.uint64, starts: Ints, wanted: Hashes, places: Ints) -> None:
    for at in range(len(wanted)):
        bucket = np.int64(wanted[at] >> shift)
        for place in range(starts[bucket], starts[bucket + 1]):
            if hashes[place] == wanted[at]:
                places[at] = place
