"""The loop that adds up the lists of each query's keys, and keeps the best rows.

Memory that isn't in the cache costs more than all the arithmetic. So the sums are in a hash table
that stays there however many rows there are, lists are fetched ahead, and a row's weight is read
only if its class's ceiling could make it one of the best.
"""

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.intrinsics import prefetch

Int32s = NDArray[np.int32]
Int64s = NDArray[np.int64]
Floats = NDArray[np.float32]

LAST_ROW = 2**31 - 1
"""An answer is its similarity's bits above `LAST_ROW - row`: the larger number is the better."""

_LISTS_AHEAD = 12
_ROWS_IN_A_LINE = 16
_STRIDE = np.uint32(40503)
_LANES = 64
_COARSE_BIT = 19
_ONE, _TWO = np.uint64(1), np.uint64(2)


@compiled
def improve(
    best: Int64s,
    rarest: tuple[Int64s, Floats, Int64s],
    starts: Int64s,
    lengths: Int32s,
    rows: Int32s,
    weights: Floats,
    ceilings: Floats,
    row_bits: int,
    first_row: int,
) -> None:
    """Let one index's rows into each query's `best` answers.

    `rarest` has the places in `starts` and `lengths` of the keys to read, their weights, and where
    each query's begin.
    """
    places, key_weights, edges = rarest
    most = 0
    for query in range(len(best)):
        read = 0
        for at in range(edges[query], edges[query + 1]):
            read += lengths[places[at]]
        most = max(most, read)
    room = 16
    while room < min(4 * most, len(weights)):
        room *= 2
    # An entry, or -1, and its sum lie side by side, in one line of the cache.
    held, mask = np.full(2 * room, -1, np.int32), np.uint32(room - 1)
    sums = held.view(np.float32)
    for slot in range(room):
        sums[2 * slot + 1] = 0
    used, found = np.empty(most + 1, np.uint32), np.empty(most + 1, np.int32)
    totals, bounds = np.empty(most + 1, np.float32), np.empty(most + 1, np.float32)
    # Positive floats are in the order of their bits.
    codes, lanes = bounds.view(np.int32), np.empty(_LANES, np.int32)
    for query in range(len(best)):
        count = 0
        for at in range(edges[query], edges[query + 1]):
            later = places[min(at + _LISTS_AHEAD, len(places) - 1)]
            for line in range(0, lengths[later], _ROWS_IN_A_LINE):
                prefetch(rows, starts[later] + line)
            start, weight = starts[places[at]], key_weights[at]
            for place in range(start, start + lengths[places[at]]):
                entry = rows[np.uint64(place)]
                cell = np.uint32(entry) & mask
                # Below zero for an empty cell. One test, so that a row's return is no surprise.
                while held[_TWO * cell] ^ entry > 0:
                    cell = (cell + _STRIDE) & mask
                used[np.uint64(count)] = cell
                count += held[_TWO * cell] < 0
                held[_TWO * cell] = entry
                sums[_TWO * cell + _ONE] += weight
        for at in range(count):
            pair = _TWO * used[at]
            entry, total = held[pair], sums[pair + _ONE]
            held[pair], held[pair + _ONE] = -1, 0
            found[at], totals[at] = entry, total
            bounds[at] = total * ceilings[np.uint32(entry >> row_bits)]
        # First the rows that are likely to be the best, then any others that still could be.
        own, row_mask = best[query], (1 << row_bits) - 1
        low, high = max(_likely(codes, count, len(own), lanes), own[-1] >> 32, 1), 2**31
        while low < high:
            chosen = 0
            for at in range(count):
                used[np.uint64(chosen)] = at
                chosen += (codes[at] >= low) & (codes[at] < high)
            for at in range(chosen):
                prefetch(weights, found[used[at]] & row_mask)
            for at in range(chosen):
                row = found[used[at]] & row_mask
                bounds[count] = totals[used[at]] * weights[row]
                answer = np.int64(codes[count]) << 32 | LAST_ROW - first_row - row
                if answer > own[-1] and codes[count]:
                    place = len(own) - 1
                    while place and own[place - 1] < answer:
                        own[place] = own[place - 1]
                        place -= 1
                    own[place] = answer
            low, high = max(own[-1] >> 32, 1), low


@compiled
def _likely(codes: Int32s, count: int, k: int, lanes: Int32s) -> int:
    """A little less than the `k`th largest of the first `count` codes, found without a branch."""
    for lane in range(_LANES):
        lanes[lane] = 0
    for block in range(count // _LANES):
        for lane in range(_LANES):
            lanes[lane] = max(lanes[lane], codes[np.uint64(block * _LANES + lane)])
    low = 0
    for bit in range(30, _COARSE_BIT - 1, -1):
        reached = 0
        for lane in range(_LANES):
            reached += lanes[lane] >= low | 1 << bit
        low |= (reached >= k) << bit
    return low - (1 << _COARSE_BIT - 1)
