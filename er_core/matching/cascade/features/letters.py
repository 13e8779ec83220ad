"""Texts as arrays of small numbers, which is how the compiled loops read them."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from er_core.matching.arrays import Ints
from er_core.text.buffers import code_points_of, text_of

Codes = NDArray[np.int32]
ASCII = 128


@dataclass(frozen=True)
class Letters:
    """Text i is `codes[starts[i] : starts[i + 1]]`.

    A code is a place in `alphabet`, which has the code points of ASCII and then the others in use.
    """

    codes: Codes
    starts: Ints
    alphabet: Codes

    @classmethod
    def of(cls, text: pa.Array) -> Self:
        points, starts = code_points_of(text)
        codes, used = points.view(np.int32), np.ones(ASCII, bool)
        if (highest := codes.max(initial=0)) >= ASCII:
            used = np.append(used, np.zeros(highest + 1 - ASCII, bool))
            used[codes] = True
            codes = (np.cumsum(used, dtype=np.int32) - 1).take(codes)
        return cls(codes, starts, np.flatnonzero(used).astype(np.int32))

    @property
    def lengths(self) -> Ints:
        return np.diff(self.starts)

    def characters(self) -> "Letters":
        """Each character of the alphabet as a text."""
        places = np.arange(len(self.alphabet) + 1)
        return replace(self, codes=places[:-1].astype(np.int32), starts=places)

    def text(self) -> pa.Array:
        points = self.alphabet.take(self.codes)
        data = points.tobytes().decode("utf-32-le").encode()
        starts = self.starts
        if len(data) > len(points):
            widths = 1 + np.digitize(points, [0x80, 0x800, 0x10000])
            starts = np.append(0, np.cumsum(widths))[starts]
        return text_of(np.frombuffer(data, np.uint8), starts)
