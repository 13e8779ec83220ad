"""Hashes of text. Models hold them, so they must never change.

They are the ones of `pandas.util.hash_array` (SipHash-2-4, then a final mix), which needs a Python
string for each value and holds the GIL.
"""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.text.buffers import Bytes, Starts, bytes_of

_Word = np.uint64
_State = tuple[_Word, _Word, _Word, _Word]

_KEY = np.frombuffer(b"0123456789123456", "<u8")
_START = tuple(np.frombuffer(b"somepseudorandomlygeneratedbytes", ">u8") ^ np.tile(_KEY, 2))


def hash_text(text: pa.Array) -> NDArray[np.uint64]:
    """A hash of each value that is the same in every process."""
    hashes = np.empty(len(text), np.uint64)
    _hash_each(*bytes_of(text), hashes)
    return hashes


@compiled
def _hash_each(characters: Bytes, starts: Starts, hashes: NDArray[np.uint64]) -> None:
    for value in range(len(hashes)):
        a, b, c, d = _START
        start, end = starts[value], starts[value + 1]
        for block in range(start, end + 1, 8):
            word = _Word(end - start) << _Word(56) if block + 8 > end else _Word(0)
            for at in range(block, min(block + 8, end)):
                word |= _Word(characters[at]) << _Word(8 * (at - block))
            a, b, c, d = _two_rounds(a, b, c, d ^ word)
            a ^= word
        a, b, c, d = _two_rounds(*_two_rounds(a, b, c ^ _Word(0xFF), d))
        mixed = a ^ b ^ c ^ d
        mixed = (mixed ^ mixed >> _Word(30)) * _Word(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ mixed >> _Word(27)) * _Word(0x94D049BB133111EB)
        hashes[value] = mixed ^ mixed >> _Word(31)


@compiled
def _two_rounds(a: _Word, b: _Word, c: _Word, d: _Word) -> _State:
    for _ in range(2):
        a, c = a + b, c + d
        b, d = _rotated(b, 13) ^ a, _rotated(d, 16) ^ c
        a, c = _rotated(a, 32) + d, c + b
        b, d = _rotated(b, 17) ^ c, _rotated(d, 21) ^ a
        c = _rotated(c, 32)
    return a, b, c, d


@compiled
def _rotated(word: _Word, bits: np.int64 | int) -> _Word:
    return word << _Word(bits) | word >> _Word(64 - bits)
