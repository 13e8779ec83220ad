"""Records as a few hundred bits, so that comparing two costs well under a microsecond."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.intrinsics import ones
from er_core.matching.arrays import Ints, Matrix
from er_core.matching.bit_sets import Bits, packed
from er_core.matching.cascade.features.profiles import Folded
from er_core.matching.lexicon import Lexicon, split_words
from er_core.parallel import in_threads, slices
from er_core.text.hashing import hash_text
from er_core.text.ngrams import buckets_of
from er_core.text.words import words_of

_SHORT_BITS, _RECORD_BITS, _LONG_RECORD_BITS = 7, 9, 10
# Among training records, a word that twins share is a little commoner than one that a single
# person's records share. New records' words are all unseen, so that difference must not be learned.
_RARE_COUNT = 8
_RECORDS_FOR_A_THREAD = 500
_CHUNK_VALUES = 131_072


@dataclass(frozen=True)
class Sketches:
    """A row for each record. `bits` holds sets end to end, of which the whole record's is last.

    A long field has the set of its trigrams. Any other has its bigrams, which forgive a shift, and
    its characters by position, which tell one wrong digit from two.
    """

    bits: Bits
    starts: Ints
    sizes: Matrix
    value: NDArray[np.uint64]
    """The hash of each field's value."""
    rarity: Matrix
    """Of each field's rarest word; NaN if it has none."""

    @classmethod
    def of(cls, records: Folded, lexicon: Lexicon) -> Self:
        sketches = cls.room_for(len(records[0]), lexicon)
        sketches.fill(0, len(records[0]), lambda part: [c[part] for c in records], lexicon)
        return sketches

    @classmethod
    def room_for(cls, count: int, lexicon: Lexicon) -> Self:
        """Rows to `fill`. The system gives them memory only as far as they are written."""
        fields, width = len(lexicon.types), _width(lexicon)
        by_field = ([width] if kind == "long" else [_SHORT_BITS] * 2 for kind in lexicon.types)
        starts = np.cumsum([0, *(2**bits // 64 for bits in chain(*by_field, [width]))])
        return cls(
            np.empty((count, starts[-1]), np.uint64),
            starts,
            np.empty((count, len(starts) - 1), np.float32),
            np.empty((count, fields), np.uint64),
            np.empty((count, fields), np.float32),
        )

    @property
    def bytes(self) -> int:
        return sum(part.nbytes for part in (self.bits, self.sizes, self.value, self.rarity))

    def fill(
        self, first: int, count: int, read: Callable[[slice], Folded], lexicon: Lexicon
    ) -> None:
        """Write `count` rows from `first` on. `read` gives a slice of those records."""

        def sketch(part: slice) -> None:
            self._write(slice(first + part.start, first + part.stop), read(part), lexicon)

        in_threads(
            sketch, slices(count, _RECORDS_FOR_A_THREAD, _CHUNK_VALUES // len(lexicon.types))
        )

    def _write(self, part: slice, records: Folded, lexicon: Lexicon) -> None:
        raw, width = pa.concat_arrays(records).dictionary_encode(), _width(lexicon)
        values = words_of(raw.dictionary)
        by_field = raw.indices.to_numpy().astype(np.int64).reshape(len(records), -1)
        trigrams = packed(*buckets_of(values, [3], width), width)
        short = [
            packed(*buckets_of(values, [size], _SHORT_BITS, placed=size == 1), _SHORT_BITS)
            for size in (2, 1)
        ]
        bits, starts = self.bits[part], iter(self.starts)
        bits.fill(0)
        for rows, kind in zip(by_field, lexicon.types, strict=True):
            for sets in [trigrams] if kind == "long" else short:
                _unite(sets, rows, next(starts), bits)
            _unite(trigrams, rows, self.starts[-2], bits)
        _sizes(bits, self.starts, self.sizes[part])
        row, words = split_words(values)
        rarity = np.full(len(values), np.nan, np.float32)
        np.fmax.at(rarity, row, lexicon.rarity(hash_text(words), least_count=_RARE_COUNT))
        self.value[part], self.rarity[part] = hash_text(values)[by_field].T, rarity[by_field].T

    def either_is_blank(self, a: NDArray[np.intp], b: NDArray[np.intp]) -> NDArray[np.bool_]:
        """The pairs with a record that has no word."""
        return np.asarray(np.minimum(self.sizes[a, -1], self.sizes[b, -1]) == 0)

    def compare(self, a: NDArray[np.intp], b: NDArray[np.intp]) -> Matrix:
        """A row of similarities for each pair, the same either way round. Empty gives NaN.

        For each set there is the size of the shared part, then its share of the larger set, then
        what the smaller has besides. Last is each field's rarity, negated if its values differ.
        """
        features = np.empty((len(a), 3 * self.sizes.shape[1] + self.value.shape[1]), np.float32)
        ends = np.column_stack([a, b]).astype(np.int64, copy=False)
        _compare(self.bits, self.starts, self.sizes, self.value, self.rarity, ends, features)
        return features


def _width(lexicon: Lexicon) -> int:
    """How many bits a trigram's bucket has."""
    return _LONG_RECORD_BITS if "long" in lexicon.types else _RECORD_BITS


@compiled
def _unite(sets: Bits, rows: Ints, start: int, bits: Bits) -> None:
    for record in range(len(rows)):
        for word in range(sets.shape[1]):
            bits[record, start + word] |= sets[rows[record], word]


@compiled
def _sizes(bits: Bits, starts: Ints, sizes: Matrix) -> None:
    for record in range(len(bits)):
        for own in range(len(starts) - 1):
            size = 0
            for word in range(starts[own], starts[own + 1]):
                size += ones(bits[record, word])
            sizes[record, own] = size


@compiled
def _compare(
    bits: Bits, starts: Ints, sizes: Matrix, value: Bits, rarity: Matrix, ends: Ints, out: Matrix
) -> None:
    sets = len(starts) - 1
    for pair in range(len(ends)):
        a, b = ends[pair, 0], ends[pair, 1]
        for own in range(sets):
            count = 0
            for word in range(starts[own], starts[own + 1]):
                count += ones(bits[a, word] & bits[b, word])
            smaller, larger = min(sizes[a, own], sizes[b, own]), max(sizes[a, own], sizes[b, own])
            shared = np.float32(count) if smaller else np.float32(np.nan)
            out[pair, own], out[pair, sets + own] = shared, shared / larger
            out[pair, 2 * sets + own] = smaller - shared
        for field in range(value.shape[1]):
            commoner = np.minimum(rarity[a, field], rarity[b, field])
            equal = value[a, field] == value[b, field]
            out[pair, 3 * sets + field] = commoner if equal else -commoner
