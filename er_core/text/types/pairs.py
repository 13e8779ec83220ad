"""Levels of agreement, and the measures of pairs of values that every type builds them from."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from rapidfuzz.process import cpdist

from er_core.text.buffers import Points, Starts, code_points_of
from er_core.text.types.letters import Places, count_edits, find_inside
from er_core.text.words import DIGITS, only

Mask = NDArray[np.bool_]
Integers = NDArray[np.integer[Any]]
Levels = NDArray[np.int8]


class Level(IntEnum):
    """How two values agree. Every type uses this one scale, though not every step of it."""

    MISSING = -1
    """One of them is empty, which says nothing either way."""
    CONTRADICTING = 0
    """They tell relatives apart: Jr and Sr, or two given names in full that are nothing alike.

    This is evidence and no veto: a middle name in the given name's place has this level too.
    """
    DIFFERENT = 1
    PARTLY_ALIKE = 2
    TYPO = 3
    """A slip apart, or for numbers and places, near."""
    EQUIVALENT = 4
    """Two ways to write one thing: a nickname, an initial, another order, no legal form."""
    EXACT = 5


def fits(text: pa.Array, pattern: str) -> Mask:
    """Which values hold a match of a regular expression."""
    return np.asarray(pc.match_substring_regex(text, pattern), bool)


def without_spaces(text: pa.Array) -> pa.Array:
    return pc.replace_substring(text, " ", "")


def digits_of(text: pa.Array) -> pa.Array:
    return only(text, DIGITS)


def mapped(text: pa.Array, change: Callable[[str], str]) -> pa.Array:
    return pa.array(map(change, text.to_pylist()), pa.string())


def split_words(text: pa.Array) -> tuple[pa.Array, Integers, Integers]:
    """The distinct words, each word's number in reading order, and where each value's words start.

    The starts have one more entry, for the end of the last value.
    """
    lists = pc.split_pattern(text, " ")
    words = lists.flatten().dictionary_encode()
    return words.dictionary, words.indices.to_numpy(), lists.offsets.to_numpy()


def first_that_holds(*rules: tuple[Level, Mask]) -> Levels:
    """For each pair, the level of the first rule that holds, or else `DIFFERENT`."""
    levels = [np.int8(level) for level, _ in rules]
    return np.select([holds for _, holds in rules], levels, np.int8(Level.DIFFERENT))


@dataclass(frozen=True)
class Pairs:
    """Pairs of places in `values`, so that what depends on one value is worked out once."""

    values: pa.Array
    left: Integers
    right: Integers

    def __len__(self) -> int:
        return len(self.left)

    def over(self, values: pa.Array) -> Self:
        """The same pairs, with each value in another form."""
        return type(self)(values, self.left, self.right)

    def where(self, chosen: Mask) -> Self:
        return type(self)(self.values, self.left[chosen], self.right[chosen])

    def both(self, holds: Mask) -> Mask:
        return holds[self.left] & holds[self.right]

    def either(self, holds: Mask) -> Mask:
        return holds[self.left] | holds[self.right]

    def same(self, forms: pa.Array | None = None) -> Mask:
        """Whether the two values, or these forms of them, are equal. Two empty ones are."""
        numbers = (self.values if forms is None else forms).dictionary_encode().indices.to_numpy()
        return np.asarray(numbers[self.left] == numbers[self.right])

    def conflict(self, forms: pa.Array) -> Mask:
        """Whether both values have such a form, and the forms differ."""
        return self.both(np.asarray(pc.not_equal(forms, ""), bool)) & ~self.same(forms)

    @cached_property
    def shorter(self) -> Integers:
        return np.minimum(self._lengths[self.left], self._lengths[self.right])

    @cached_property
    def longer(self) -> Integers:
        return np.maximum(self._lengths[self.left], self._lengths[self.right])

    def measure(self, scorer: Callable[..., float], **options: Any) -> NDArray[Any]:
        """One of rapidfuzz's measures, for each pair."""
        if not len(self):
            return np.zeros(0, np.int32)
        left, right = self._strings_at(self.left), self._strings_at(self.right)
        return np.asarray(cpdist(left, right, scorer=scorer, **options))

    def edits(self, at_most: int) -> Integers:
        """Characters added, dropped, changed or swapped. Any more count as `at_most + 1`."""
        edits = np.empty(len(self), np.int64)
        count_edits(*self._points, *self._shorter_first, at_most, edits)
        return edits

    def check(self, holds: Callable[[str, str], bool], among: Mask) -> Mask:
        """A test in Python, given the shorter value first. It is false outside `among`."""
        short, long = (self._strings_at(places[among]) for places in self._shorter_first)
        found = np.zeros(len(self), bool)
        found[among] = list(map(holds, short, long))
        return found

    def inside(self, where: int) -> Mask:
        """Whether the longer value has the shorter `AT_START`, `AT_END` or `ANYWHERE`."""
        found = np.empty(len(self), np.int64)
        find_inside(*self._points, *self._shorter_first, found)
        return np.asarray(found & where != 0)

    def word_counts(self) -> tuple[Integers, Integers, Integers]:
        """How many distinct words the two share, the one with fewer has, and the other has."""
        from scipy.sparse import csr_array  # slow to import, and most types do without

        words, numbers, starts = split_words(self.values)
        shape = (len(self.values), max(len(words), 1))
        has = csr_array((np.ones(len(numbers), bool), numbers, starts), shape, copy=True)
        has.sum_duplicates()
        shared = np.diff(has[self.left].multiply(has[self.right]).indptr)
        counts = np.diff(has.indptr)
        left, right = counts[self.left], counts[self.right]
        return shared, np.minimum(left, right), np.maximum(left, right)

    @cached_property
    def _lengths(self) -> Integers:
        return np.asarray(pc.utf8_length(self.values))

    @cached_property
    def _points(self) -> tuple[Points, Starts]:
        return code_points_of(self.values)

    @cached_property
    def _shorter_first(self) -> tuple[Places, Places]:
        left, right = (np.asarray(side, np.int64) for side in (self.left, self.right))
        turned = self._lengths[left] > self._lengths[right]
        return np.where(turned, right, left), np.where(turned, left, right)

    def _strings_at(self, places: Integers) -> NDArray[np.object_]:
        return np.asarray(self.values.take(places).to_numpy(zero_copy_only=False))


def levels_of(pairs: Pairs, compare: Callable[[Pairs], Levels]) -> Levels:
    """The level of each pair of places in distinct values.

    `compare` sees each pair of unequal, filled values once, and in the order of their text, so no
    level depends on which value is on the left.
    """
    filled = pairs.both(np.asarray(pc.binary_length(pairs.values)) > 0)
    levels = np.where(filled, np.int8(Level.EXACT), np.int8(Level.MISSING))
    if not len(unequal := np.flatnonzero(filled & (pairs.left != pairs.right))):
        return levels
    left, right = pairs.left[unequal], pairs.right[unequal]
    keys = np.minimum(left, right).astype(np.int64) << 32 | np.maximum(left, right)
    distinct = pa.array(keys).dictionary_encode()
    keys, is_used = distinct.dictionary.to_numpy(), np.zeros(len(pairs.values), bool)
    ends = np.stack([keys >> 32, keys & (2**32 - 1)])
    is_used[ends] = True
    values, ends = pairs.values.filter(is_used), (np.cumsum(is_used) - 1)[ends]
    turned = np.asarray(pc.greater(*map(values.take, ends)), bool)
    found = compare(Pairs(values, *np.where(turned, ends[::-1], ends)))
    levels[unequal] = found[distinct.indices.to_numpy()]
    return levels
