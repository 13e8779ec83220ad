"""Compiled loops over the characters of pairs of values. The shorter of each pair comes first."""

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.text.buffers import Points, Starts

Places = NDArray[np.int64]

AT_START, AT_END, ANYWHERE = 1, 2, 4


@compiled
def count_edits(
    points: Points, starts: Starts, short: Places, long: Places, at_most: int, edits: Places
) -> None:
    """The optimal string alignment distance, or `at_most + 1` if it is more.

    Only a band of the usual table is filled: `band[i % 3, j - i + middle]` stands for cell i, j.
    """
    middle = far = at_most + 1
    band = np.empty((3, 2 * middle + 1), np.int64)
    for pair in range(len(edits)):
        a, b = starts[short[pair]] - 1, starts[long[pair]] - 1
        height, width = starts[short[pair] + 1] - a - 1, starts[long[pair] + 1] - b - 1
        edits[pair] = far
        if width - height > at_most:
            continue
        for i in range(height + 1):
            now, last, before, least = i % 3, (i + 2) % 3, (i + 1) % 3, far
            band[now, 0] = band[now, 2 * middle] = far
            for at in range(1, 2 * middle):
                j = i + at - middle
                if j < 0 or j > width:
                    cost = far
                elif i == 0 or j == 0:
                    cost = i + j
                else:
                    one, other = points[a + i], points[b + j]
                    cost = min(band[last, at + 1], band[now, at - 1]) + 1
                    cost = min(cost, band[last, at] + (one != other))
                    if i > 1 and j > 1 and one == points[b + j - 1] and other == points[a + i - 1]:
                        cost = min(cost, band[before, at] + 1)
                band[now, at], least = cost, min(least, cost)
            if least > at_most:
                break
            if i == height:
                edits[pair] = min(band[now, width - height + middle], far)


@compiled
def find_inside(points: Points, starts: Starts, short: Places, long: Places, found: Places) -> None:
    """Where the longer value holds the shorter, as a sum of `AT_START`, `AT_END` and `ANYWHERE`."""
    for pair in range(len(found)):
        a, size = starts[short[pair]], starts[short[pair] + 1] - starts[short[pair]]
        first, last = starts[long[pair]], starts[long[pair] + 1] - size
        found[pair] = 0
        for b in range(first, last + 1):
            same = 0
            while same < size and points[a + same] == points[b + same]:
                same += 1
            if same == size:
                found[pair] |= ANYWHERE | AT_START * (b == first) | AT_END * (b == last)
