"""The similarities that the trees read. An empty value gives NaN, never agreement."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA, JaroWinkler, Postfix
from rapidfuzz.process import cpdist

from er_core.matching.arrays import Matrix
from er_core.matching.cascade.features.agreement import Agreement, Presence, in_both_halves
from er_core.matching.cascade.features.profiles import Pairs, Shape
from er_core.matching.lexicon import Lexicon
from er_core.text.ngrams import cosines

_Column = NDArray[np.floating] | NDArray[np.integer]
_SCORERS = {
    "long": (fuzz.ratio, JaroWinkler.similarity),
    "short": (fuzz.ratio, JaroWinkler.similarity, OSA.distance, Postfix.similarity),
    "number": (OSA.distance,),
    "date": (OSA.distance, JaroWinkler.similarity),
}


def features(pairs: Pairs, words: Agreement, lexicon: Lexicon) -> Matrix:
    """A row for each pair. The whole record is compared as one field more."""
    by_field = _word_overlap(pairs, words, words.field, len(lexicon.fields))
    by_record = _word_overlap(pairs, words, np.zeros_like(words.field), 1)
    overlap = np.concatenate([by_field, by_record], axis=1)
    columns = [
        column
        for field, kind in enumerate([*lexicon.types, "long"])
        for column in _compare(pairs, field, kind, overlap[:, field])
    ]
    return np.array(
        [*columns, *_by_shape(pairs, words), *_by_order(pairs, words, lexicon)], np.float32
    ).T.copy()


def _compare(pairs: Pairs, field: int, kind: str, overlap: Matrix) -> Iterator[_Column]:
    profiles, a, b = pairs.profiles, pairs.first, pairs.second
    lengths = profiles.length[a, field], profiles.length[b, field]
    both = np.flatnonzero(np.minimum(*lengths))

    def where_both(values: _Column) -> _Column:
        column = np.full(len(pairs), np.nan, np.float32)
        column[both] = values
        return column

    a, b = a[both], b[both]
    texts = profiles.text[field][a], profiles.text[field][b]
    for scorer in _SCORERS[kind]:
        yield where_both(cpdist(*texts, scorer=scorer, dtype=np.float32))
    if kind in ("number", "date"):
        x, y = profiles.number[a, field], profiles.number[b, field]
        yield where_both(np.abs(x - y))
        yield where_both(relative_difference(x, y))
        yield where_both(np.minimum(x, y))
        yield from overlap[:, :2].T
    else:
        yield where_both(cosines(profiles.grams[field], a, profiles.grams[field], b))
        yield from overlap.T
    yield np.minimum(*lengths)
    yield np.maximum(*lengths)


def relative_difference(x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(np.abs(x - y) / np.maximum(np.maximum(np.abs(x), np.abs(y)), 1e-9))


class _Cells:
    """Sums and maxima of the words' values, for each half of each pair and each class of word."""

    def __init__(self, pairs: Pairs, words: Agreement, classes: NDArray[np.int64], count: int):
        self._cell = words.half * count + classes
        self._shape = (len(pairs), 2, count)
        self._size = len(pairs) * 2 * count

    def sum(self, values: NDArray[np.generic]) -> Matrix:
        sums = np.bincount(self._cell, values.astype(np.float64), self._size)
        return sums.astype(np.float32).reshape(self._shape)

    def max(self, values: NDArray[np.generic]) -> Matrix:
        maxima = np.zeros(self._size, np.float32)
        np.maximum.at(maxima, self._cell, values.astype(np.float32))
        return maxima.reshape(self._shape)


def _low_and_high(halves: Matrix) -> list[Matrix]:
    return [np.fmin(halves[:, 0], halves[:, 1]), np.fmax(halves[:, 0], halves[:, 1])]


def _word_overlap(pairs: Pairs, words: Agreement, field: NDArray[np.int64], count: int) -> Matrix:
    """How much of each field the other record has, in any of its fields: values get misplaced."""
    cells = _Cells(pairs, words, field, count)
    weight = pairs.profiles.vocabulary.rarity[words.word] * (words.shape != Shape.CODE)
    exact, absent = words.found <= Presence.OTHER_FIELD, words.found >= Presence.ABSENT
    total = cells.sum(weight)
    total[total == 0] = np.nan
    lacking = cells.sum(weight * absent) + 0 * total
    shared = cells.sum(weight * exact)
    columns = [
        *_low_and_high(shared / total),
        *_low_and_high(lacking / total),
        *_low_and_high(lacking),
        *_low_and_high(cells.max(weight * absent) + 0 * total),
        *_low_and_high(cells.sum(weight * np.maximum(words.likeness, ~absent)) / total),
        shared.max(axis=1),
        cells.max(weight * exact).max(axis=1),
    ]
    return np.stack(columns, axis=-1)


def _by_shape(pairs: Pairs, words: Agreement) -> Iterator[_Column]:
    """Words, numbers and codes apart: one wrong digit says more than one wrong letter."""
    vocabulary = pairs.profiles.vocabulary
    # Numbers with a field of their own are compared as numbers.
    cells = _Cells(pairs, words, words.shape, len(Shape))
    record = np.column_stack([pairs.first, pairs.second]).ravel()[words.half]
    text = np.isnan(pairs.profiles.number[record, words.field])
    length, rarity = vocabulary.length[words.word], vocabulary.rarity[words.word]
    exact = text & (words.found <= Presence.OTHER_FIELD)
    inside = text & (words.found == Presence.INSIDE)
    close = text & ((words.found == Presence.PREFIX) | (words.found == Presence.NEARLY))
    absent = text & (words.found >= Presence.ABSENT)
    count = cells.sum(text)
    count[count == 0] = np.nan
    columns = [
        cells.sum(exact).min(axis=1),
        cells.max(exact * length).max(axis=1),
        cells.max((exact | inside) * rarity).max(axis=1),
        *_low_and_high(cells.max(inside * length)),
        *_low_and_high(cells.sum(close)),
        *_low_and_high(cells.sum(absent)),
        *_low_and_high(cells.max((absent | close) * length)),
        *_low_and_high(cells.max((absent | close) * rarity)),
        *_low_and_high(cells.sum(exact | inside) / count),
        cells.max((absent | close) * words.likeness).max(axis=1),
    ]
    for column in columns:
        yield from column.T


def _by_order(pairs: Pairs, words: Agreement, lexicon: Lexicon) -> Iterator[_Column]:
    """What bags of words miss: shared phrases, "2 gb" against "4 gb", first and last words."""
    fields, vocabulary = len(lexicon.fields), len(pairs.profiles.vocabulary.text)
    real = np.flatnonzero(words.shape != Shape.CODE)
    value = words.half[real] * fields + words.field[real]
    goes_on = value[:-1] == value[1:]
    before, after = real[:-1][goes_on], real[1:][goes_on]
    pair_word = (words.half >> 1) * vocabulary + words.word

    def count(entries: NDArray[np.intp], counted: NDArray[np.bool_] | None = None) -> Matrix:
        return np.bincount(words.half[entries], counted, 2 * len(pairs)).reshape(-1, 2).astype("f")

    phrase = in_both_halves(pair_word[before] * vocabulary + words.word[after], words.half[before])
    yield from (count(before, phrase) / count(before).clip(min=1)).T
    for word, anchor in ((before, after), (after, before)):
        swapped = (words.found[word] >= Presence.PREFIX) & (
            words.found[anchor] <= Presence.OTHER_FIELD
        )
        for letters in (True, False):
            at = anchor[swapped & ((words.shape[word] == Shape.LETTERS) == letters)]
            yield count(at, in_both_halves(pair_word[at], words.half[at])).min(axis=1)
    for edge in (np.diff(value, prepend=-1) != 0, np.diff(value, append=-1) != 0):
        found = np.full(2 * len(pairs) * fields, np.nan, np.float32)
        found[value[edge]] = words.found[real[edge]]
        yield from found.reshape(len(pairs), 2 * fields).T
