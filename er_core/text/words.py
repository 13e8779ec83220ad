"""Dividing folded text into words, and putting values together."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.text.buffers import Bytes, Starts, bytes_of, text_of

Roles = NDArray[np.uint8]
"""What becomes of each byte."""

_KEPT, _DROPPED, _DIVIDES, _DIVIDES_UNLESS_DECIMAL = range(4)
_SPACE, _ZERO, _NINE = b" 09"
DIGITS = "0123456789"
_LETTERS = DIGITS + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


def _roles(kept: str, others: int, *, beyond_ascii: int = _KEPT) -> Roles:
    roles = np.repeat(np.array([others, beyond_ascii], np.uint8), 128)
    roles[list(kept.encode())] = _KEPT
    return roles


_WORDS = _roles(_LETTERS + "+#", _DIVIDES)
_WORDS[ord(".")] = _DIVIDES_UNLESS_DECIMAL
_JOINED_WORDS = _roles(_LETTERS + " \t\n\f\r", _DROPPED)
_SINGLE_SPACES = _roles("", _KEPT)
_SINGLE_SPACES[_SPACE] = _DIVIDES


def words_of(folded: pa.Array, *, joined: bool = False) -> pa.Array:
    """Words between single spaces. Punctuation divides words, or with `joined` just goes.

    >>> text = pa.array(["ktc-d320 (v2.1)."])
    >>> words_of(text)[0].as_py(), words_of(text, joined=True)[0].as_py()
    ('ktc d320 v2.1', 'ktcd320 v21')
    """
    if (other := pc.invert(pc.string_is_ascii(folded))).true_count:
        signs = r"[^\x00-\x7f\p{L}\p{M}\p{N}]"
        plain = pc.replace_substring_regex(folded.filter(other), signs, "-")
        folded = pc.replace_with_mask(folded, other, plain)
    return _rewritten(folded, _JOINED_WORDS if joined else _WORDS)


def only(text: pa.Array, characters: str, *, in_runs: bool = False) -> pa.Array:
    """These ASCII characters of each value, with `in_runs` as words between single spaces.

    >>> only(pa.array(["flat 12, no. 7"]), DIGITS, in_runs=True).to_pylist()
    ['12 7']
    """
    others = _DIVIDES if in_runs else _DROPPED
    return _rewritten(text, _roles(characters, others, beyond_ascii=others))


def join(columns: list[pa.Array]) -> pa.Array:
    """Each row's non-empty values, between single spaces."""
    text = pc.binary_join_element_wise(*columns, " ")
    return pc.utf8_trim_whitespace(_rewritten(text, _SINGLE_SPACES))


def after(beginnings: pa.Array, text: pa.Array) -> pa.Array:
    """What follows each value's beginning.

    >>> after(pa.array(["é", "b"]), pa.array(["é ltd", "b"])).to_pylist()
    [' ltd', '']
    """
    characters, starts = bytes_of(text)
    cuts = np.repeat(starts, 2)[:-1]
    cuts[1::2] += np.asarray(pc.binary_length(beginnings))
    return text_of(characters, cuts).take(np.arange(1, len(cuts), 2))


def _rewritten(text: pa.Array, roles: Roles) -> pa.Array:
    characters, starts = bytes_of(text)
    written, own_starts = np.empty(starts[-1] - starts[0], np.uint8), np.zeros_like(starts)
    _rewrite(characters, starts, roles, written, own_starts)
    return text_of(written, own_starts)


@compiled
def _rewrite(
    characters: Bytes, starts: Starts, roles: Roles, written: Bytes, own_starts: Starts
) -> None:
    count = 0
    for value in range(len(starts) - 1):
        start, end, gap = starts[value], starts[value + 1], False
        # A digit belongs to one decimal point, so 1.2.3 is two words.
        first_point = start + 1
        for at in range(start, end):
            role = roles[characters[at]]
            if role == _DIVIDES_UNLESS_DECIMAL and first_point <= at < end - 1:
                before, after = characters[at - 1], characters[at + 1]
                if _ZERO <= before <= _NINE and _ZERO <= after <= _NINE:
                    role, first_point = _KEPT, at + 3
            if role == _KEPT:
                if gap and count > own_starts[value]:
                    written[count] = _SPACE
                    count += 1
                written[count] = characters[at]
                count, gap = count + 1, False
            elif role != _DROPPED:
                gap = True
        own_starts[value + 1] = count
