"""The keys under which a record is indexed. They depend on the record alone.

Character n-grams survive typos. In a large table every n-gram is common, but two words together
(a surname and a year) are still rare, so each pair of words is a key too.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.blocking.sorting import CHUNK_ROWS, Int32s
from er_core.compiled import compiled
from er_core.parallel import in_threads
from er_core.text.buffers import Starts, bytes_of
from er_core.text.folding import FEW_VALUES, as_array, at_once
from er_core.text.hashing import hash_text
from er_core.text.ngrams import buckets_of
from er_core.text.spelling import Spelling, normalise_all
from er_core.text.words import join, words_of

Keys: TypeAlias = sp.csr_array
"""A row for each record, true in the column of each of its keys.

A row's keys aren't sorted, so arithmetic on two of these would make room for every column.
"""
Hashes = NDArray[np.uint64]

KEY_BITS = 30

_PAIRED_WORDS = 12
_WORD_KEYS = _PAIRED_WORDS * (_PAIRED_WORDS + 1) // 2
_SHORT_CHARACTERS = 24
_LONG_CHARACTERS = 100
_ENOUGH_BESIDES = 16
_CHUNK_BYTES = 300_000
_HALF = np.uint64(32)
_MIX = np.uint64(0x9E3779B97F4A7C15)
_UNUSED_BITS = np.uint64(64 - KEY_BITS)


def record_text(
    records: pd.DataFrame, fields: Sequence[str], spellings: Mapping[str, Spelling] | None = None
) -> pa.Array:
    """Each record's words. A field without a spelling is read value by value.

    Of a long value only the start is kept, or a description would drown the title beside it.
    """

    def words(names: Sequence[str], values: Sequence[pd.Series | pa.Array]) -> list[pa.Array]:
        own = [(spellings or {}).get(name, Spelling()) for name in names]
        return at_once(words_of, normalise_all(values, own, stray_dates=True))

    def by_distinct_value(name: str) -> pa.Array:
        values = as_array(records[name]).dictionary_encode()
        return words([name], [values.dictionary])[0].take(values.indices)

    if len(records) * len(fields) <= FEW_VALUES:
        columns = words(fields, [records[name] for name in fields])
    else:
        columns = in_threads(by_distinct_value, fields)
    lengths = [pc.utf8_length(column).to_numpy() for column in columns]
    in_all = sum(lengths)
    for number, own in enumerate(lengths):
        if (long := (own > _LONG_CHARACTERS) & (in_all - own >= _ENOUGH_BESIDES)).any():
            start = pc.utf8_slice_codeunits(columns[number], 0, _LONG_CHARACTERS)
            columns[number] = pc.if_else(long, start, columns[number])
    return join(columns)


def chunks_of(starts: Starts) -> list[slice]:
    """Texts that begin at these bytes, in parts whose keys fit a core's cache."""
    load = (starts[1:] - starts[0]) // _CHUNK_BYTES
    edges = [0, *(np.flatnonzero(np.diff(load)) + 1).tolist(), len(load)]
    return [
        slice(start, min(start + CHUNK_ROWS, end))
        for first, end in pairwise(edges)
        for start in range(first, end, CHUNK_ROWS)
    ]


def keys_of(text: pa.Array) -> Keys:
    """The keys of each text. An empty one has none."""
    if len(chunks := chunks_of(bytes_of(text)[1])) < 2:
        return keys_of_chunk(text)
    return sp.vstack(in_threads(keys_of_chunk, [text[chunk] for chunk in chunks]), "csr")


def keys_of_chunk(text: pa.Array) -> Keys:
    """`keys_of` one of `chunks_of`, in this thread."""
    # One typo can spoil every 4-gram of a short text.
    short = pc.if_else(pc.less(pc.utf8_length(text), _SHORT_CHARACTERS), text, "")
    grams = *buckets_of(text, [4], KEY_BITS), *buckets_of(short, [3], KEY_BITS)
    words = pc.ascii_split_whitespace(text)
    word_starts = words.offsets.to_numpy().astype(np.int64)
    keys, starts = _united(hash_text(text), hash_text(words.flatten()), word_starts, *grams)
    return sp.csr_array((np.ones(len(keys), bool), keys, starts), (len(text), 2**KEY_BITS))


@compiled
def _united(
    texts: Hashes,
    words: Hashes,
    word_starts: Starts,
    fours: Int32s,
    four_starts: Starts,
    threes: Int32s,
    three_starts: Starts,
) -> tuple[Int32s, Int32s]:
    """Each text's keys, once each, and where each text's begin."""
    keys = np.empty(len(fours) + len(threes) + len(texts) * (_WORD_KEYS + 1), np.int32)
    starts, lowest = np.zeros(len(texts) + 1, np.int32), np.empty(_PAIRED_WORDS + 1, np.uint64)
    room = 2048
    for row in range(len(texts)):
        while room < 4 * (four_starts[row + 1] - four_starts[row]):
            room *= 2
    seen, mask = np.full(room, -1, np.int64), np.uint32(room - 1)
    for row in range(len(texts)):
        end = starts[row]
        own = keys[end:]
        count = four_starts[row + 1] - four_starts[row]
        for at in range(count):
            own[at] = fours[np.uint64(four_starts[row] + at)]
        for at in range(three_starts[row], three_starts[row + 1]):
            own[count] = threes[at]
            count += 1
        if count:
            # Exact copies always meet, under the whole text.
            own[count] = texts[row] >> _UNUSED_BITS
            own_words = words[word_starts[row] : word_starts[row + 1]]
            count += 1 + _pair_words(own_words, lowest, own[count + 1 :])
        for key in own[:count]:
            slot, mark = np.uint32(key) & mask, row << KEY_BITS | key
            while seen[slot] >> KEY_BITS == row and seen[slot] != mark:
                slot = (slot + np.uint32(1)) & mask
            keys[np.uint64(end)] = key
            end += seen[slot] != mark
            seen[slot] = mark
        starts[row + 1] = end
    return keys[: starts[-1]], starts


@compiled
def _pair_words(words: Hashes, lowest: Hashes, keys: Int32s) -> int:
    """Write the keys of words alone and in pairs, and give their number.

    Of many words, those with the lowest hashes are taken: alike records then pick alike.
    """
    count = end = 0
    for word in words:
        at = count
        while at and lowest[at - 1] > word >> _HALF:
            lowest[at] = lowest[at - 1]
            at -= 1
        lowest[at] = word >> _HALF
        count = min(count + 1, _PAIRED_WORDS)
    for first in range(count):
        for second in range(first, count):
            keys[end] = (lowest[first] << _HALF | lowest[second]) * _MIX >> _UNUSED_BITS
            end += 1
    return end
