"""A segment's keys in order with their rows, and finding one in two or three reads of memory.

Keys are hashes, so their top bits say about where each is. A directory has the exact places.
"""

import numpy as np

from er_core.blocking.keys import KEY_BITS
from er_core.blocking.search import Int32s, Int64s, Lists
from er_core.blocking.sorting import LONGEST_LIST
from er_core.compiled import compiled, read_only
from er_core.intrinsics import prefetch

_KEYS_IN_A_BUCKET = 8
_KEYS_AHEAD = 16


def inverted(row_keys: Int32s, row_starts: Int32s) -> tuple[Int32s, Int32s, Int32s, Int32s]:
    """Each key once, ascending; their directory; all keys' rows; and where each key's begin."""
    entries = _entries(read_only(row_keys), read_only(row_starts))
    entries.sort()
    keys, key_rows, key_starts = _lists(entries)
    bits = (len(keys) // _KEYS_IN_A_BUCKET).bit_length()
    sizes = np.bincount(keys >> (KEY_BITS - bits), minlength=2**bits)
    return keys, np.append(np.int32(0), sizes.cumsum(dtype=np.int32)), key_rows, key_starts


def look_up(
    wanted: Int32s, directory: Int32s, keys: Int32s, key_starts: Int32s, counts: Int32s
) -> Lists:
    """The list of each wanted key. Of one that very many share, only the first rows are read."""
    shift = KEY_BITS - (len(directory) - 2).bit_length()
    arrays = map(read_only, (wanted, directory, keys, key_starts, counts))
    return Lists(*_look_up(shift, LONGEST_LIST, *arrays))


@compiled
def _entries(row_keys: Int32s, row_starts: Int32s) -> Int64s:
    entries = np.empty(len(row_keys), np.int64)
    for row in range(len(row_starts) - 1):
        for at in range(row_starts[row], row_starts[row + 1]):
            entries[at] = np.int64(row_keys[at]) << 32 | row
    return entries


@compiled
def _lists(entries: Int64s) -> tuple[Int32s, Int32s, Int32s]:
    count, last = 0, -1
    for entry in entries:
        count += entry >> 32 != last
        last = entry >> 32
    keys, starts = np.empty(count + 1, np.int32), np.empty(count + 1, np.int32)
    rows = np.empty(len(entries), np.int32)
    count, last = 0, -1
    for at in range(len(entries)):
        key = entries[at] >> 32
        keys[count], starts[count], rows[at] = key, at, entries[at] - (key << 32)
        count += key != last
        last = key
    starts[count] = len(entries)
    return keys[:count], rows, starts


@compiled
def _look_up(
    shift: int,
    longest: int,
    wanted: Int32s,
    directory: Int32s,
    keys: Int32s,
    key_starts: Int32s,
    counts: Int32s,
) -> tuple[Int64s, Int32s, Int32s]:
    starts = np.zeros(len(wanted), np.int64)
    lengths, having = np.zeros(len(wanted), np.int32), np.zeros(len(wanted), np.int32)
    found, places = np.empty(len(wanted) + 1, np.int64), np.empty(len(wanted) + 1, np.int64)
    last, count = len(wanted) - 1, 0
    for at in range(len(wanted)):
        prefetch(directory, wanted[min(at + 2 * _KEYS_AHEAD, last)] >> shift)
        prefetch(keys, directory[wanted[min(at + _KEYS_AHEAD, last)] >> shift])
        key = wanted[at]
        place = -1
        for near in range(directory[key >> shift], directory[(key >> shift) + 1]):
            place = near if keys[near] == key else place
        found[count], places[count] = at, place
        count += place >= 0
    for number in range(count):
        later = places[min(number + _KEYS_AHEAD, count - 1)]
        prefetch(key_starts, later)
        prefetch(counts, later)
        at, place = found[number], places[number]
        starts[at], having[at] = key_starts[place], counts[place]
        lengths[at] = key_starts[place + 1] - key_starts[place] - max(counts[place] - longest, 0)
    return starts, lengths, having
