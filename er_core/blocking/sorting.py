"""The loops that build and read `Postings`.

A key is its partition and a rest. An entry is the rest above the row's number in its chunk. A slot
is the rest, the key's count, and where its rows begin among the partition's.

A partition's slots are in the order of their keys, which are hashes, so a key lies at or just
after the slot that its size points to. Free slots repeat the next key.
"""

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.intrinsics import prefetch

Int32s = NDArray[np.int32]
Int64s = NDArray[np.int64]
Classes = NDArray[np.uint8]

PARTITIONS = 1024
CHUNK_ROWS = 4096
LONGEST_LIST = 1500
"""Of a key that very many rows share, only this many are read."""

_REST_BITS, _ROW_BITS, _DIGIT_BITS = 20, 12, 10
_COUNT_BITS, _START_BITS = 15, 27
_REST, _DIGITS = 2**_REST_BITS - 1, 2**_DIGIT_BITS
_MOST_COUNTED = 2**_COUNT_BITS - 1
_BELOW_REST = _COUNT_BITS + _START_BITS
_KEYS_AHEAD = 32
_PROBES = 4


@compiled
def partitioned(
    keys: Int32s, edges: Int32s, wanted: NDArray[np.uint8], shift: int
) -> tuple[NDArray[np.uint32], Int64s]:
    """A chunk's entries by partition, and where each partition's begin. It spoils its arguments.

    Unless `wanted` is empty, a key is kept only if the bit `key >> shift` is set in it.
    """
    if len(wanted):
        start, end = 0, 0
        for row in range(len(edges) - 1):
            for key in keys[start : edges[row + 1]]:
                keys[np.uint64(end)] = key
                end += wanted[np.uint32(key >> shift + 3)] >> (key >> shift & 7) & 1
            start = edges[row + 1]
            edges[row + 1] = end
    starts = np.zeros(PARTITIONS + 2, np.int64)
    for at in range(edges[-1]):
        starts[np.uint32((keys[at] >> _REST_BITS) + 2)] += 1
    _add_up(starts)
    entries = np.empty(edges[-1], np.uint32)
    for row in range(len(edges) - 1):
        for key in keys[edges[row] : edges[row + 1]]:
            partition = np.uint32((key >> _REST_BITS) + 1)
            entries[np.uint64(starts[partition])] = (key & _REST) << _ROW_BITS | row
            starts[partition] += 1
    return entries, starts[:-1]


@compiled
def lists_of(
    entries: NDArray[np.uint32],
    edges: Int64s,
    first_rows: Int64s,
    classes: Classes,
    row_bits: int,
    least_count: int,
) -> tuple[Int32s, Int64s, Int64s]:
    """The rows and slots of some partitions, and each one's slots, rows and slots hashed to.

    `edges` has a row for each chunk, with where its part of each partition begins. In a list,
    a row has its class above its `row_bits`.
    """
    partitions, most = edges.shape[1] - 1, 0
    for partition in range(partitions):
        size = 0
        for chunk in range(len(edges)):
            size += edges[chunk, partition + 1] - edges[chunk, partition]
        most = max(most, size)
    ordered, spare = np.empty(most + 1, np.int64), np.empty(most + 1, np.int64)
    rows = np.empty(len(entries), np.int32)
    slots = np.empty(3 * len(entries) + _PROBES * partitions, np.int64)
    figures = np.empty((partitions, 3), np.int64)
    row_end = slot_end = 0
    for partition in range(partitions):
        size = _sort(entries, edges, partition, first_rows, classes, row_bits, ordered, spare)
        keys, listed = _list(ordered, size, least_count, spare, rows[row_end:])
        spread = keys + keys // 3
        filled = _place(spare[:keys], spread, slots[slot_end:])
        figures[partition, 0], figures[partition, 1], figures[partition, 2] = filled, listed, spread
        row_end, slot_end = row_end + listed, slot_end + filled
    return rows[:row_end].copy(), slots[:slot_end].copy(), figures


@compiled
def look_up(
    keys: Int32s, slots: Int64s, layout: Int64s, unlisted_count: int
) -> tuple[Int64s, Int32s, Int32s]:
    """Where each key's rows begin, how many are listed, and how many have the key."""
    starts = np.empty(len(keys), np.int64)
    lengths, counts = np.empty(len(keys), np.int32), np.empty(len(keys), np.int32)
    for at in range(len(keys)):
        partition = np.uint32(keys[at] >> _REST_BITS)
        starts[at] = layout[partition, 0] + (
            (keys[at] & _REST) * layout[partition, 2] >> _REST_BITS
        )
    for at in range(len(keys)):
        later = starts[min(at + _KEYS_AHEAD, len(keys) - 1)]
        prefetch(slots, later)
        prefetch(slots, later + _PROBES)
        # Most keys are among their first few slots, which are counted through without a branch.
        rest, passed = keys[at] & _REST, 0
        for probe in range(_PROBES):
            passed += slots[np.uint64(starts[at] + probe)] >> _BELOW_REST < rest
        place = np.uint64(starts[at] + passed)
        while slots[place] >> _BELOW_REST < rest:
            place += np.uint64(1)
        slot = slots[place]
        count = (slot >> _START_BITS & _MOST_COUNTED) * (slot >> _BELOW_REST == rest)
        starts[at] = layout[np.uint32(keys[at] >> _REST_BITS), 1] + (slot & (1 << _START_BITS) - 1)
        lengths[at], counts[at] = min(count, LONGEST_LIST), max(count, unlisted_count)
    return starts, lengths, counts


@compiled
def _add_up(counts: Int64s) -> None:
    for at in range(1, len(counts)):
        counts[at] += counts[at - 1]


@compiled
def _sort(
    entries: NDArray[np.uint32],
    edges: Int64s,
    partition: int,
    first_rows: Int64s,
    classes: Classes,
    row_bits: int,
    ordered: Int64s,
    spare: Int64s,
) -> int:
    """Write a partition's entries as `rest << 32 | row`, by key and row: a radix sort."""
    low, high = np.zeros(_DIGITS + 1, np.int64), np.zeros(_DIGITS + 1, np.int64)
    for chunk in range(len(edges)):
        for entry in entries[edges[chunk, partition] : edges[chunk, partition + 1]]:
            rest = np.int64(entry) >> _ROW_BITS
            low[np.uint32((rest & _DIGITS - 1) + 1)] += 1
            high[np.uint32((rest >> _DIGIT_BITS) + 1)] += 1
    _add_up(low)
    _add_up(high)
    for chunk in range(len(edges)):
        first_row = first_rows[chunk]
        for entry in entries[edges[chunk, partition] : edges[chunk, partition + 1]]:
            rest, row = np.int64(entry) >> _ROW_BITS, first_row + (np.int64(entry) & CHUNK_ROWS - 1)
            digit = np.uint32(rest & _DIGITS - 1)
            spare[np.uint64(low[digit])] = (
                rest << 32 | np.int64(classes[np.uint64(row)]) << row_bits | row
            )
            low[digit] += 1
    for wide in spare[: high[-1]]:
        digit = np.uint32(wide >> 32 + _DIGIT_BITS)
        ordered[np.uint64(high[digit])] = wide
        high[digit] += 1
    return high[-1]  # type: ignore[no-any-return]


@compiled
def _list(
    ordered: Int64s, size: int, least_count: int, slots: Int64s, rows: Int32s
) -> tuple[int, int]:
    """Write the slot and the first rows of each key that enough rows have. Gives how many of each.

    Half the keys have a row or two, which no branch could foresee. So everything is written, and
    what isn't kept is written over.
    """
    ordered[size] = -1
    keys = start = count = 0
    for at in range(size):
        rest = ordered[at] >> 32
        rows[np.uint64(start + min(count, LONGEST_LIST))] = ordered[at] & 0x7FFFFFFF
        count += 1
        slot = (rest << _COUNT_BITS | min(count, _MOST_COUNTED)) << _START_BITS | start
        slots[np.uint64(keys)] = slot
        last = ordered[at + 1] >> 32 != rest
        kept = last & (count >= least_count)
        keys += kept
        start += min(count, LONGEST_LIST) * kept
        count *= 1 - last
    return keys, start


@compiled
def _place(keys: Int64s, spread: int, slots: Int64s) -> int:
    """Spread the keys' slots out, and end them with a few that are past every key."""
    end = 0
    for slot in keys:
        home = (slot >> _BELOW_REST) * spread >> _REST_BITS
        for place in range(end, max(end, home) + 1):
            slots[place] = slot
        end = max(end, home) + 1
    for place in range(end, max(end, spread) + _PROBES):
        slots[place] = _REST + 1 << _BELOW_REST
    return max(end, spread) + _PROBES
