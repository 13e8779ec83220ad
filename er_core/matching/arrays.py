"""Array types, and ragged arrays without Python loops."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.matching.interface import Rows

Ints = NDArray[np.int64]
Matrix = NDArray[np.float32]


def spans(starts: Ints, counts: Ints) -> Ints:
    """`start, start + 1, ...` for `count` steps, for each start in turn.

    >>> spans(np.array([5, 0]), np.array([2, 3])).tolist()
    [5, 6, 0, 1, 2]
    """
    offsets = np.repeat(starts - (np.cumsum(counts) - counts), counts)
    return np.asarray(offsets + np.arange(len(offsets)), np.int64)


def renumbered(rows: Rows) -> tuple[NDArray[np.intp], Rows]:
    """The distinct rows that some pairs name, and the pairs as positions among those.

    >>> [side.tolist() for side in renumbered((np.array([7, 7]), np.array([9, 2])))[1]]
    [[0, 0], [1, 2]]
    """
    at, distinct = pd.factorize(np.concatenate(rows))
    return distinct, (at[: len(rows[0])], at[len(rows[0]) :])
