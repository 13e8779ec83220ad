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

from er_core.parallel import in_threads
from er_core.text.folding import FEW_VALUES, at_once, hash_text, join, words_of
from er_core.text.ngrams import MIX, ngrams
from er_core.text.spelling import Spelling, normalise_all

Keys: TypeAlias = sp.csr_array
"""A row for each record, true in the column of each of its keys."""

KEY_BITS = 30
_PAIRED_WORDS = 12
_SHORT_CHARACTERS = 24
_LONG_CHARACTERS = 100
_ENOUGH_BESIDES = 16
_CHUNK_CHARACTERS = 250_000
_HALF = np.uint64(32)


def record_text(
    records: pd.DataFrame, fields: Sequence[str], spellings: Mapping[str, Spelling] | None = None
) -> pa.Array:
    """Each record's words. A field without a spelling is read value by value.

    Of a long value only the start is kept, or a description would drown the title beside it.
    """

    def words(names: Sequence[str]) -> list[pa.Array]:
        own = [(spellings or {}).get(name, Spelling()) for name in names]
        return at_once(words_of, normalise_all([records[n] for n in names], own, stray_dates=True))

    few = len(records) * len(fields) <= FEW_VALUES
    parts = in_threads(words, [fields] if few else [[name] for name in fields])
    columns = [column for part in parts for column in part]
    lengths = [pc.utf8_length(column).to_numpy() for column in columns]
    in_all = sum(lengths)
    for number, own in enumerate(lengths):
        if (long := (own > _LONG_CHARACTERS) & (in_all - own >= _ENOUGH_BESIDES)).any():
            start = pc.utf8_slice_codeunits(columns[number], 0, _LONG_CHARACTERS)
            columns[number] = pc.if_else(long, start, columns[number])
    return join(columns)


def keys_of(text: pa.Array) -> Keys:
    """The keys of each text. An empty one has none."""
    load = np.cumsum(pc.utf8_length(text).to_numpy()) // _CHUNK_CHARACTERS
    edges = [0, *(np.flatnonzero(np.diff(load)) + 1), len(text)]
    return sp.vstack(in_threads(_keys, [text[a:b] for a, b in pairwise(edges)]), "csr")


def _keys(text: pa.Array) -> Keys:
    keys = ngrams(text, [4], KEY_BITS) + _word_keys(text)
    # One typo can spoil every 4-gram of a short text.
    if (short := pc.less(pc.utf8_length(text), _SHORT_CHARACTERS)).true_count:
        keys += ngrams(pc.if_else(short, text, ""), [3], KEY_BITS)
    return keys.astype(bool)


def _word_keys(text: pa.Array) -> Keys:
    """Words alone and in pairs, and the whole text, by which exact copies always meet."""
    lists = pc.utf8_split_whitespace(text)
    words = lists.flatten().dictionary_encode()
    hashes = (hash_text(words.dictionary) >> _HALF)[words.indices.to_numpy()]
    entries = np.sort(pc.list_parent_indices(lists).to_numpy().astype(np.uint64) << _HALF | hashes)
    row = entries >> _HALF
    filled = pc.not_equal(text, "").to_numpy(zero_copy_only=False)
    # Of many words, those with the lowest hashes: alike records then pick alike.
    kept = filled[row] & (np.arange(len(row)) - np.searchsorted(row, row) < _PAIRED_WORDS)
    row, word = row[kept], entries[kept] & np.uint64(2**32 - 1)
    rows, keys = [np.flatnonzero(filled).astype(np.uint64)], [hash_text(text)[filled]]
    for gap in range(min(_PAIRED_WORDS, len(row))):
        at = np.flatnonzero(row[gap:] == row[: len(row) - gap])
        rows.append(row[at])
        keys.append((word[at] << _HALF | word[at + gap]) * MIX)
    at = np.concatenate(rows).astype(np.int32)
    key = (np.concatenate(keys) >> np.uint64(64 - KEY_BITS)).astype(np.int32)
    return sp.csr_array((np.ones(len(key), np.float32), (at, key)), (len(text), 2**KEY_BITS))
