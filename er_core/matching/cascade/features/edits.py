"""Edit measures of pairs of texts, with the values that RapidFuzz gives.

RapidFuzz takes Python strings, and making and reading those holds the GIL. Here the first text is
a bit mask for each letter, as there, so a letter of the second meets 64 of the first at once.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints, Matrix
from er_core.matching.cascade.features.letters import Codes, Letters

Bits = NDArray[np.uint64]
_NONE, _ONE, _ALL, _LAST = (np.uint64(number) for number in (0, 1, 2**64 - 1, 63))
_WINKLER_FROM, _WINKLER_PREFIX, _WINKLER_WEIGHT = 0.7, 4, 0.1


class Edit(IntEnum):
    RATIO = 0
    """The percentage of the characters that is in the longest common subsequence."""
    JARO_WINKLER = 1
    DISTANCE = 2
    """Optimal string alignment: insertions, deletions, changes and swaps of neighbours."""
    SUFFIX = 3
    """The length of the common ending."""


def edits(letters: Letters, first: Ints, second: Ints, wanted: NDArray[np.bool_]) -> Matrix:
    """Each `Edit` for two matrices of texts' numbers, along a third axis.

    `wanted` has a row for each of their columns, and says which to measure. The others are NaN,
    and so are all if a text is empty.
    """
    found = np.full((*first.shape, len(Edit)), np.nan, np.float32)
    blocks = int(letters.lengths.max(initial=0)) // 64 + 1
    masks, state = (np.zeros((rows, blocks), np.uint64) for rows in (len(letters.alphabet), 4))
    matched = np.empty(64 * blocks, np.int32)
    _measure(letters.codes, letters.starts, first, second, wanted, masks, state, matched, found)
    return found


@compiled
def _measure(
    codes: Codes,
    starts: Ints,
    first: Ints,
    second: Ints,
    wanted: NDArray[np.bool_],
    masks: Bits,
    state: Bits,
    matched: Codes,
    found: Matrix,
) -> None:
    for row in range(first.shape[0]):
        for column in range(first.shape[1]):
            a = codes[starts[first[row, column]] : starts[first[row, column] + 1]]
            b = codes[starts[second[row, column]] : starts[second[row, column] + 1]]
            if len(a) == 0 or len(b) == 0:
                continue
            for at in range(len(a)):
                masks[a[at], at >> 6] |= _ONE << np.uint64(at & 63)
            if wanted[column, Edit.RATIO.value]:
                apart = len(a) + len(b) - 2 * _common(masks, len(a), b, state)
                found[row, column, Edit.RATIO.value] = (1 - apart / (len(a) + len(b))) * 100
            if wanted[column, Edit.JARO_WINKLER.value]:
                alike = _jaro_winkler(masks, a, b, state, matched)
                found[row, column, Edit.JARO_WINKLER.value] = alike
            if wanted[column, Edit.DISTANCE.value]:
                found[row, column, Edit.DISTANCE.value] = _distance(masks, len(a), b, state)
            if wanted[column, Edit.SUFFIX.value]:
                same = 0
                while same < len(a) and same < len(b) and a[-1 - same] == b[-1 - same]:
                    same += 1
                found[row, column, Edit.SUFFIX.value] = same
            for at in range(len(a)):
                masks[a[at], at >> 6] = _NONE


@compiled
def _common(masks: Bits, length: int, other: Codes, state: Bits) -> int:
    """The length of the longest common subsequence (Hyyrö, 2004)."""
    blocks = (length + 63) >> 6
    for block in range(blocks):
        state[0, block] = _ALL
    for at in range(len(other)):
        carry = _NONE
        for block in range(blocks):
            before = state[0, block]
            met = before & masks[other[at], block]
            total = before + met + carry
            carry = (met | (before & ~total)) >> _LAST
            state[0, block] = total | (before - met)
    common = 0
    for block in range(blocks):
        used = ~state[0, block]
        while used:
            used &= used - _ONE
            common += 1
    return common


@compiled
def _jaro_winkler(masks: Bits, a: Codes, b: Codes, state: Bits, matched: Codes) -> float:
    reach, count = max(max(len(a), len(b)) // 2 - 1, 0), 0
    for block in range((len(a) + 63) >> 6):
        state[0, block] = _NONE
    for at in range(min(len(b), len(a) + reach)):
        low, high = max(at - reach, 0), min(at + reach, len(a) - 1)
        window = _ALL << np.uint64(low & 63)
        for block in range(low >> 6, (high >> 6) + 1):
            if block == high >> 6:
                window &= _ALL >> np.uint64(63 - (high & 63))
            free = masks[b[at], block] & ~state[0, block] & window
            if free:
                state[0, block] |= free & (~free + _ONE)
                matched[count] = b[at]
                count += 1
                break
            window = _ALL
    if count == 0:
        return 0.0
    out_of_order = rank = 0
    for block in range((len(a) + 63) >> 6):
        taken = state[0, block]
        while taken:
            out_of_order += (masks[matched[rank], block] & taken & (~taken + _ONE)) == _NONE
            taken &= taken - _ONE
            rank += 1
    jaro = (count / len(a) + count / len(b) + (count - out_of_order // 2) / count) / 3
    prefix = 0
    while prefix < _WINKLER_PREFIX and prefix < min(len(a), len(b)) and a[prefix] == b[prefix]:
        prefix += 1
    return jaro + prefix * _WINKLER_WEIGHT * (1 - jaro) if jaro > _WINKLER_FROM else jaro


@compiled
def _distance(masks: Bits, length: int, other: Codes, state: Bits) -> int:
    """Hyyrö (2003), whose names for the bit vectors these are."""
    blocks, distance, bottom = (length + 63) >> 6, length, np.uint64((length - 1) & 63)
    for block in range(blocks):
        state[0, block], state[1, block], state[2, block] = _ALL, _NONE, _NONE
        state[3, block] = _NONE
    for at in range(len(other)):
        hp_carry, hn_carry, swap_carry, hp, hn = _ONE, _NONE, _NONE, _NONE, _NONE
        for block in range(blocks):
            vp, vn, pm = state[0, block], state[1, block], masks[other[at], block]
            swappable = ~state[2, block] & pm
            swapped = (swappable << _ONE | swap_carry) & state[3, block]
            x = pm | hn_carry
            d0 = (((x & vp) + vp) ^ vp) | x | vn | swapped
            hp, hn = vn | ~(d0 | vp), d0 & vp
            state[0, block] = hn << _ONE | hn_carry | ~(d0 | hp << _ONE | hp_carry)
            state[1, block] = (hp << _ONE | hp_carry) & d0
            state[2, block], state[3, block] = d0, pm
            hp_carry, hn_carry, swap_carry = hp >> _LAST, hn >> _LAST, swappable >> _LAST
        distance += (hp >> bottom & _ONE == _ONE) - (hn >> bottom & _ONE == _ONE)
    return distance
