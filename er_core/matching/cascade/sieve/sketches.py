"""Records as a few hundred bits, so that comparing two costs well under a microsecond."""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
import pyarrow as pa
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.matching.arrays import Matrix
from er_core.matching.cascade.features.profiles import Folded
from er_core.matching.lexicon import Lexicon, split_words
from er_core.parallel import in_threads
from er_core.text.folding import hash_text, words_of
from er_core.text.ngrams import ngrams, placed_characters

Bits = NDArray[np.uint64]
_SHORT_BITS, _RECORD_BITS, _LONG_RECORD_BITS = 7, 9, 10
# Among training records, a word that twins share is a little commoner than one that a single
# person's records share. New records' words are all unseen, so that difference must not be learned.
_RARE_COUNT = 8


@dataclass(frozen=True)
class Sketches:
    """A row for each record. `bits` holds sets end to end, of which the whole record's is last.

    A long field has the set of its trigrams. Any other has its bigrams, which forgive a shift, and
    its characters by position, which tell one wrong digit from two.
    """

    bits: Bits
    starts: NDArray[np.intp]
    sizes: Matrix
    value: NDArray[np.int32]
    """For each field, a number that equal values share."""
    rarity: Matrix
    """Of each field's rarest word; NaN if it has none."""

    @classmethod
    def of(cls, records: Folded, lexicon: Lexicon) -> Self:
        raw = pa.concat_arrays(records).dictionary_encode()
        text = words_of(raw.dictionary).dictionary_encode()
        value = text.indices.to_numpy()[raw.indices.to_numpy()].reshape(len(records), -1)
        values = text.dictionary
        width = _LONG_RECORD_BITS if "long" in lexicon.types else _RECORD_BITS
        kinds = [
            partial(ngrams, values, [3], width),
            partial(ngrams, values, [2], _SHORT_BITS),
            partial(placed_characters, values, _SHORT_BITS),
        ]
        trigrams, *short = in_threads(lambda sets: _packed(sets()), kinds)
        sets = [
            table[rows]
            for rows, kind in zip(value, lexicon.types, strict=True)
            for table in ([trigrams] if kind == "long" else short)
        ]
        whole = np.zeros((value.shape[1], trigrams.shape[1]), np.uint64)
        for rows in value:
            whole |= trigrams[rows]
        bits, starts = np.hstack([*sets, whole]), np.cumsum([0, *(s.shape[1] for s in sets)])
        row, words = split_words(values)
        rarity = np.full(len(values), np.nan, np.float32)
        np.fmax.at(rarity, row, lexicon.rarity(hash_text(words), least_count=_RARE_COUNT))
        return cls(bits, starts, _sizes(bits, starts), value.T.copy(), rarity[value].T.copy())

    @property
    def blank(self) -> NDArray[np.bool_]:
        """The records without a word."""
        return np.asarray(self.sizes[:, -1] == 0)

    def compare(self, a: NDArray[np.intp], b: NDArray[np.intp]) -> Matrix:
        """A row of similarities for each pair, the same either way round. Empty gives NaN."""
        shared = _sizes(self.bits.take(a, 0) & self.bits.take(b, 0), self.starts)
        sizes = self.sizes.take(a, 0), self.sizes.take(b, 0)
        smaller = np.minimum(*sizes)
        shared[smaller == 0] = np.nan
        commoner = np.minimum(self.rarity.take(a, 0), self.rarity.take(b, 0))
        equal = self.value.take(a, 0) == self.value.take(b, 0)
        columns = shared, shared / np.maximum(*sizes), smaller - shared
        return np.hstack([*columns, np.where(equal, commoner, -commoner)])


def _packed(sets: sp.csr_array) -> Bits:
    words = sets.shape[1] // 64
    bits = np.zeros(sets.shape[0] * words, np.uint64)
    row = np.repeat(np.arange(sets.shape[0]), np.diff(sets.indptr))
    # A row's buckets are distinct, so adding sets each bit once; `add.at` is the quick one.
    np.add.at(bits, row * words + (sets.indices >> 6), 1 << (sets.indices & 63).astype(np.uint64))
    return bits.reshape(-1, words)


def _sizes(bits: Bits, starts: NDArray[np.intp]) -> Matrix:
    return np.asarray(np.add.reduceat(np.bitwise_count(bits), starts, 1, np.uint16), np.float32)
