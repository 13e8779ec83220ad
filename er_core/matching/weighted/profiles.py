"""What is worked out once for each record, and how common the things in it are."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.field_types import FieldType
from er_core.matching.lexicon import split_words
from er_core.matching.weighted.fields import PEOPLE, Fields, Values
from er_core.text import ngrams
from er_core.text.folding import at_once, hash_text, join, replace, words_of

Singles = NDArray[np.float32]

_BITS = {"trigrams": 18, "words": 20, "codes": 20, "numbers": 20}
_FULL_WEIGHT_UP_TO = {"trigrams": 50, "words": 8}
"""A field with more tokens weighs less for each, so that a description can't drown a title."""
_CHARACTERS_WITH_CODES = 150
_CODE = r"^(?:.*\d.{3,}|.+\d.{2,}|.{2,}\d.+|.{3,}\d)$"
_HOLD_CODES = ("text", "code", "identifier", "address", "company")
_IDENTIFYING = ("phone", "email", "identifier")
_GRADED: tuple[FieldType, ...] = ("text", "company", "address", "code", *PEOPLE)
_TURN_UP_ELSEWHERE = ("text", "company", "code")
MOST_FOR_A_WORD = 0.7
"""The share of what it takes to single out a record that one word can give, however rare."""


def tokens_of(fields: Fields, values: Values) -> dict[str, list[sp.csr_array]]:
    """Each kind of token, as a matrix of records and hash buckets for each field that has them."""
    encoded = [column.dictionary_encode() for column in values.worded]
    texts, rows = [e.dictionary for e in encoded], [e.indices.to_numpy() for e in encoded]
    words = at_once(words_of, texts)
    joined = at_once(lambda text: join([words_of(text, joined=True)]), texts)
    every = range(len(texts))
    holders = _holding_codes(fields)

    def tokens(
        of: Callable[[pa.Array], sp.csr_array], forms: list[pa.Array], columns: Sequence[int]
    ) -> list[sp.csr_array]:
        parts = zip(at_once(of, [forms[n] for n in columns]), columns, strict=True)
        nothing = len(values.worded[0]), 2 ** _BITS["words"]
        return [part[rows[n]] for part, n in parts] or [sp.csr_array(nothing, dtype=np.float32)]

    def start(text: pa.Array) -> pa.Array:
        return pc.utf8_slice_codeunits(text, 0, _CHARACTERS_WITH_CODES)

    return {
        "trigrams": tokens(lambda text: ngrams.ngrams(text, [3], _BITS["trigrams"]), joined, every),
        "words": tokens(_bag, words, every),
        "codes": tokens(lambda text: _bag(start(text), _CODE), joined, holders),
        "numbers": tokens(
            lambda t: _bag(replace(start(t), r"[^\d.]+", " "), r"\d"), words, holders
        ),
    }


def _holding_codes(fields: Fields) -> list[int]:
    """The fields that have a matrix of codes and of numbers, in the matrices' order."""
    return [n for n, kind in enumerate(fields.types) if kind in _HOLD_CODES]


def _bag(text: pa.Array, pattern: str | None = None) -> sp.csr_array:
    row, words = split_words(text)
    if pattern:
        fits = pc.match_substring_regex(words, pattern)
        row, words = row[np.asarray(fits, bool)], words.filter(fits)
    encoded = words.dictionary_encode()
    buckets = (hash_text(encoded.dictionary) >> np.uint64(64 - _BITS["words"])).astype(np.int32)
    at = row.astype(np.int32), buckets[encoded.indices.to_numpy()]
    bag = sp.csr_array((np.ones(len(row), np.float32), at), (len(text), 2 ** _BITS["words"]))
    bag.data[:] = 1
    return bag


def _union(parts: list[sp.csr_array]) -> sp.csr_array:
    return reduce(lambda one, other: one.maximum(other), parts)


def _with_data(matrix: sp.csr_array, data: NDArray[np.floating]) -> sp.csr_array:
    return sp.csr_array((data.astype(np.float32), matrix.indices, matrix.indptr), matrix.shape)


@dataclass(frozen=True)
class Frequencies:
    """How many distinct records have each token and each value, by hash."""

    records: int
    counts: Mapping[str, NDArray[Any]]
    """For each kind of token and for `values`, the keys that recur and how often."""
    filled: tuple[int, ...]
    """How many records have a value in each view."""

    @classmethod
    def of(cls, fields: Fields, values: Values) -> Self:
        counts: dict[str, NDArray[Any]] = {}
        for kind, parts in tokens_of(fields, values).items():
            seen = ngrams.frequencies(_union(parts))
            counts[kind] = np.flatnonzero(seen > 1).astype(np.int32)
            counts[f"{kind}_counts"] = seen[seen > 1].astype(np.int32)
        hashes, filled = [], []
        for number, view in enumerate(fields.views):
            columns = [values.compared[column] for column in view.columns]
            keys = np.stack([_value_keys(column, number) for column in columns])
            keys.sort(axis=0)
            hashes.append(keys[np.diff(keys, axis=0, prepend=np.uint64(0)) != 0])
            filled.append(max(int(keys.any(axis=0).sum()), 1))
        keys, seen = np.unique(np.concatenate(hashes), return_counts=True)
        counts |= {"values": keys[seen > 2], "values_counts": seen[seen > 2].astype(np.int32)}
        return cls(len(values.worded[0]), counts, tuple(filled))

    @cached_property
    def of_tokens(self) -> dict[str, Singles]:
        tables = {kind: np.ones(2**bits, np.float32) for kind, bits in _BITS.items()}
        for kind, table in tables.items():
            table[self.counts[kind]] = self.counts[f"{kind}_counts"]
        return tables

    @cached_property
    def idfs(self) -> dict[str, Singles]:
        return {
            kind: np.log((self.records + 2) / (self.of_tokens[kind] + 0.5), dtype=np.float32)
            for kind in _FULL_WEIGHT_UP_TO
        }

    def others_with(self, values: pa.Array, view: int) -> Singles:
        """The share of the records that have each value, besides the two of a pair."""
        known, keys = self.counts["values"], _value_keys(values, view)
        at = np.searchsorted(known, keys)
        found = np.append(known, np.uint64(0))[at] == keys
        others = np.where(found, np.append(self.counts["values_counts"], 2)[at] - 2, 0)
        return np.asarray(others / self.filled[view], np.float32)


def _value_keys(values: pa.Array, view: int) -> NDArray[np.uint64]:
    """A hash of each value, and 0 for an empty one."""
    encoded = values.dictionary_encode()
    filled = np.asarray(pc.not_equal(encoded.dictionary, ""), bool)
    keys = np.where(filled, hash_text(encoded.dictionary) + np.uint64(view), np.uint64(0))
    return np.asarray(keys[encoded.indices.to_numpy()])


class Vectors:
    """TF-IDF vectors of whole records, whichever field a token is in."""

    def __init__(self, parts: list[sp.csr_array], idf: Singles, full_weight_up_to: int) -> None:
        damped, mass = [], []
        for part in parts:
            sizes = np.diff(part.indptr)
            damping = np.minimum(1, full_weight_up_to / np.maximum(sizes, 1), dtype=np.float32)
            damped.append(_with_data(part, np.repeat(damping, sizes) * idf[part.indices]))
            mass.append(_squares(damped[-1]))
        self.matrix = _union(damped)
        self.squares = _squares(self.matrix) + np.float32(1e-9)
        by_field = np.stack(mass, axis=1)
        self.shares = by_field / (by_field.sum(axis=1, keepdims=True) + np.float32(1e-9))
        """Each field's part in each record's weight."""


def _squares(matrix: sp.csr_array) -> Singles:
    return np.asarray(_with_data(matrix, matrix.data**2).sum(axis=1), np.float32)


class Profiles:
    """Records, ready to be compared."""

    def __init__(self, fields: Fields, frequencies: Frequencies, values: Values) -> None:
        self.fields, self.values = fields, values
        tokens, size = tokens_of(fields, values), frequencies.records
        self.vectors, self.rarities = {}, {}
        idfs = frequencies.idfs
        for kind, most in _FULL_WEIGHT_UP_TO.items():
            self.vectors[kind] = Vectors(tokens[kind], idfs[kind], most)
        for kind in ("codes", "numbers"):
            bag = _union(tokens[kind])
            others = np.maximum(frequencies.of_tokens[kind][bag.indices] - 1, 1)
            self.rarities[kind] = _with_data(bag, 1 - np.log(others) / np.log(size + 2))
        self.trigrams: dict[int, sp.csr_array] = {}
        """By view, for those whose similarity is a matter of degree."""
        for number in np.flatnonzero(fields.views_of(*_GRADED)).tolist():
            grams = _union([tokens["trigrams"][n] for n in fields.sources_of(fields.views[number])])
            # A large entity makes its name common, and a stray word must not outweigh it.
            weights = (
                np.ones_like(idfs["trigrams"]) if number == fields.subject else idfs["trigrams"]
            )
            self.trigrams[number] = ngrams.weigh(grams, weights)
        whole = self.vectors["trigrams"].matrix
        self.has_trigram = _with_data(whole, np.ones(whole.nnz))
        self.trigram_shares = {
            number: _with_data(vectors, vectors.data**2)
            for number, vectors in self.trigrams.items()
            if fields.views[number].type in _TURN_UP_ELSEWHERE
        }
        """By view, each trigram's part in the value's weight."""
        numbers = dict(zip(_holding_codes(fields), tokens["numbers"], strict=False))
        self.numbers = {
            number: _union([numbers[column] for column in fields.views[number].columns])
            for number in np.flatnonzero(fields.views_of("text", "company")).tolist()
        }
        """By view of free text, the numbers in it."""
        self.others_with = {
            column: frequencies.others_with(values.compared[column], number)
            for number, view in enumerate(fields.views)
            for column in view.columns
        }
        self.to_single_out = np.float32(np.log(size + 2))
        self.most_for_a_word = MOST_FOR_A_WORD * self.to_single_out
        self.information = np.zeros((len(values.worded[0]), len(fields.views)), np.float32)
        """How far each view's value narrows down the records, in nats."""
        for number, view in enumerate(fields.views):
            for column in (n for n in view.columns if n < len(fields.names)):
                bag = tokens["words"][column]
                told = np.minimum(idfs["words"][bag.indices], self.most_for_a_word)
                total = _with_data(bag, told).sum(axis=1)
                if view.type in _IDENTIFYING or number == fields.subject:
                    total = np.maximum(total, (total > 0) * self.to_single_out)
                self.information[:, number] = np.maximum(self.information[:, number], total)
