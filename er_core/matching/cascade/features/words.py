"""Records' words, and the vocabulary of them all."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints, Matrix
from er_core.matching.cascade.features.letters import ASCII, Codes, Letters
from er_core.matching.lexicon import Lexicon
from er_core.text.hashing import hash_text
from er_core.text.ngrams import MIX
from er_core.text.words import words_of

_WORDS_PER_FIELD = 96
_CHARACTERS_PER_WORD = 48
_SHORTEST_CODE = 4
_SPACE, _PUNCTUATION, _LETTER, _DIGIT = range(4)
_IN_NUMBERS = [ord(character) for character in "0123456789.+#"]


class Shape(IntEnum):
    """What a word is made of."""

    LETTERS = 0
    DIGITS = 1
    MIXED = 2
    CODE = 3
    """A token with a digit, taken whole and without its punctuation: `ktc-d320` as `ktcd320`."""


@dataclass(frozen=True)
class Vocabulary:
    """The distinct words of some records."""

    letters: Letters
    text: pa.Array
    hash: NDArray[np.uint64]
    rarity: Matrix
    length: Ints
    shape: Ints

    @classmethod
    def of(cls, letters: Letters, lexicon: Lexicon) -> Self:
        hashes, codes = hash_text(text := letters.text()), letters.codes
        is_letter = np.ones(len(letters.alphabet), bool)
        is_letter[_IN_NUMBERS] = False
        digit, letter = (
            np.logical_or.reduceat(chosen, letters.starts[:-1])
            for chosen in ((codes >= ord("0")) & (codes <= ord("9")), is_letter.take(codes))
        )
        shape = np.where(digit, np.where(letter, Shape.MIXED, Shape.DIGITS), Shape.LETTERS)
        return cls(letters, text, hashes, lexicon.rarity(hashes), letters.lengths, shape)


@dataclass(frozen=True)
class Words:
    """Record i has the entries from `starts[i]` to `starts[i + 1]`, with its codes last."""

    vocabulary: Vocabulary
    starts: Ints
    word: Ints
    field: Ints
    shape: Ints

    @classmethod
    def of(cls, letters: Letters, plain: Ints, raw: Ints, lexicon: Lexicon) -> Self:
        """`plain` and `raw` have a row for each record, with the numbers of its fields' texts.

        Those of `plain` are split into words. Those of `raw` have their punctuation, for the codes.
        """
        wordy = np.flatnonzero(np.isin(lexicon.types, ("short", "long")))
        texts = np.ascontiguousarray(np.hstack([plain, raw[:, wordy]]))
        lengths = letters.lengths[texts]
        most = int(((lengths + 1) // 2).clip(max=_WORDS_PER_FIELD).sum())
        starts, (word, column) = np.zeros(len(texts) + 1, np.int64), np.empty((2, most), np.int64)
        codes, edges = np.empty(lengths.sum(), np.int32), np.zeros(most + 1, np.int64)
        table = np.zeros(2 ** most.bit_length(), np.int32)
        count = _split(
            *(letters.codes, letters.starts, _roles(letters), texts, plain.shape[1], MIX),
            *(table, codes, edges, starts, word, column),
        )
        distinct = replace(letters, codes=codes[: edges[count]], starts=edges[: count + 1])
        vocabulary = Vocabulary.of(distinct, lexicon)
        word, column = word[: starts[-1]], column[: starts[-1]]
        field = np.append(np.arange(plain.shape[1]), wordy).take(column)
        shape = np.where(column < plain.shape[1], vocabulary.shape.take(word), Shape.CODE)
        return cls(vocabulary, starts, word, field, shape)


def _roles(letters: Letters) -> Ints:
    """What each character of the alphabet is to a code."""
    if len(letters.alphabet) == ASCII:
        return _ascii_roles()
    return _roles_of(letters.characters().text())


@cache
def _ascii_roles() -> Ints:
    return _roles_of(pa.array(map(chr, range(ASCII))))


def _roles_of(characters: pa.Array) -> Ints:
    tests = {
        _SPACE: pc.utf8_is_space(characters),
        _DIGIT: pc.ascii_is_decimal(characters),
        _LETTER: pc.equal(words_of(characters, joined=True), characters),
    }
    fits = [test.to_numpy(zero_copy_only=False) for test in tests.values()]
    return np.select(fits, list(tests), _PUNCTUATION)


@compiled
def _split(
    codes: Codes,
    text_starts: Ints,
    roles: Ints,
    texts: Ints,
    first_raw: int,
    mix: np.uint64,
    table: Codes,
    spelled: Codes,
    edges: Ints,
    starts: Ints,
    word: Ints,
    column: Ints,
) -> int:
    """Fills the entries, and returns how many distinct words it has put in `spelled`.

    `table` is a hash table of their numbers plus 1, with room to spare.
    """
    entries = words = 0
    for record in range(texts.shape[0]):
        for source in range(texts.shape[1]):
            at, end = text_starts[texts[record, source]], text_starts[texts[record, source] + 1]
            is_code, limit = source >= first_raw, entries + _WORDS_PER_FIELD
            while at < end and entries < limit:
                begin, length, has_digit, key = edges[words], 0, False, mix
                while at < end and roles[codes[at]] != _SPACE:
                    has_digit |= roles[codes[at]] == _DIGIT
                    dropped = is_code and roles[codes[at]] == _PUNCTUATION
                    if length < _CHARACTERS_PER_WORD and not dropped:
                        spelled[begin + length] = codes[at]
                        key = (key ^ np.uint64(codes[at])) * mix
                        length += 1
                    at += 1
                at += 1
                if length == 0 or (is_code and not (has_digit and length >= _SHORTEST_CODE)):
                    continue
                slot = np.int64(key >> np.uint64(32)) & (len(table) - 1)
                while table[slot]:
                    known, same = edges[table[slot] - 1], 0
                    if edges[table[slot]] - known == length:
                        while same < length and spelled[known + same] == spelled[begin + same]:
                            same += 1
                    if same == length:
                        break
                    slot = (slot + 1) & (len(table) - 1)
                if not table[slot]:
                    words += 1
                    table[slot], edges[words] = words, begin + length
                word[entries], column[entries] = table[slot] - 1, source
                entries += 1
        starts[record + 1] = entries
    return words
