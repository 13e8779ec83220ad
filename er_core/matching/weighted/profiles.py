"""What is worked out once for each record, and how common the things in it are."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.field_types import FieldType
from er_core.matching.weighted.bags import Bags, Rows
from er_core.matching.weighted.fields import PEOPLE, Fields, Values
from er_core.matching.weighted.tokens import BITS, Tokens
from er_core.text.hashing import hash_text

Singles = NDArray[np.float32]

_FULL_WEIGHT_UP_TO = {"trigrams": 50, "words": 8}
"""A field with more tokens weighs less for each, so that a description can't drown a title."""
_IDENTIFYING = ("phone", "email", "identifier")
_GRADED: tuple[FieldType, ...] = ("text", "company", "address", "code", *PEOPLE)
_TURN_UP_ELSEWHERE = ("text", "company", "code")
MOST_FOR_A_WORD = 0.7
"""The share of what it takes to single out a record that one word can give, however rare."""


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
        tokens = Tokens(fields, values)
        for kind, bags in tokens.bags.items():
            seen = np.bincount(bags.merged(tokens.places).tokens)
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
        tables = {kind: np.ones(2**bits, np.float32) for kind, bits in BITS.items()}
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
        if not len(known):
            return np.zeros(len(keys), np.float32)
        at = np.searchsorted(known, keys).clip(max=len(known) - 1)
        others = (known[at] == keys) * (self.counts["values_counts"][at] - 2)
        return np.asarray(others / self.filled[view], np.float32)


def _value_keys(values: pa.Array, view: int) -> NDArray[np.uint64]:
    """A hash of each value, and 0 for an empty one."""
    filled = np.asarray(pc.binary_length(values)) > 0
    return np.asarray((hash_text(values) + np.uint64(view)) * filled)


class Vectors:
    """TF-IDF vectors of whole records, whichever field a token is in."""

    def __init__(self, values: Bags, places: Rows, idf: Singles, full_weight_up_to: int) -> None:
        damping = np.minimum(1, full_weight_up_to / np.maximum(values.sizes, 1), dtype=np.float32)
        damped = values.weighted(idf[values.tokens]).scaled(damping)
        self.bags = damped.merged(places)
        self.squares = self.bags.squared().sums() + np.float32(1e-9)
        by_field = damped.squared().sums()[places]
        self.shares = by_field / (by_field.sum(axis=1, keepdims=True) + np.float32(1e-9))
        """Each field's part in each record's weight."""


class ViewValues(NamedTuple):
    """The distinct values in a view, in their compared form."""

    text: pa.Array
    others_with: Singles
    places: NDArray[np.int32]
    """For each of the view's columns, the place of each record's value."""


def _distinct(values: Values, fields: Fields, view: int, frequencies: Frequencies) -> ViewValues:
    columns = [values.compared[column] for column in fields.views[view].columns]
    encoded = pa.concat_arrays(columns).dictionary_encode()
    places = encoded.indices.to_numpy().reshape(len(columns), -1)
    return ViewValues(encoded.dictionary, frequencies.others_with(encoded.dictionary, view), places)


class Profiles:
    """Records, ready to be compared."""

    def __init__(self, fields: Fields, frequencies: Frequencies, values: Values) -> None:
        self.fields, self.filled = fields, np.array(frequencies.filled, np.float32)
        tokens, size, idfs = Tokens(fields, values), frequencies.records, frequencies.idfs
        bags, places = tokens.bags, tokens.places
        self.vectors = {
            kind: Vectors(bags[kind], places, idfs[kind], most)
            for kind, most in _FULL_WEIGHT_UP_TO.items()
        }
        self.rarities = {}
        for kind in ("codes", "numbers"):
            others = np.maximum(frequencies.of_tokens[kind][bags[kind].tokens] - 1, 1)
            rarities = bags[kind].weighted(1 - np.log(others) / np.log(size + 2))
            self.rarities[kind] = rarities.merged(places)
        self.trigrams: dict[int, Bags] = {}
        """By view, for those whose similarity is a matter of degree. Each has length 1."""
        by_rarity = bags["trigrams"].weighted(idfs["trigrams"][bags["trigrams"].tokens])
        for number in np.flatnonzero(fields.views_of(*_GRADED)).tolist():
            # A large entity makes its name common, and a stray word must not outweigh it.
            grams = bags["trigrams"] if number == fields.subject else by_rarity
            grams = grams.merged(places[:, fields.sources_of(fields.views[number])])
            self.trigrams[number] = grams.scaled(grams.squared().sums().clip(1e-30) ** -0.5)
        whole = self.vectors["trigrams"].bags
        self.has_trigram = whole.weighted(np.ones_like(whole.weights))
        self.trigram_shares = {
            number: vectors.squared()
            for number, vectors in self.trigrams.items()
            if fields.views[number].type in _TURN_UP_ELSEWHERE
        }
        """By view, each trigram's part in the value's weight."""
        self.numbers = {
            number: bags["numbers"].merged(places[:, fields.views[number].columns])
            for number in np.flatnonzero(fields.views_of("text", "company")).tolist()
        }
        """By view of free text, the numbers in it."""
        self.values = [_distinct(values, fields, n, frequencies) for n in range(len(fields.views))]
        self.to_single_out = np.float32(np.log(size + 2))
        self.most_for_a_word = MOST_FOR_A_WORD * self.to_single_out
        words = bags["words"]
        told = words.weighted(np.minimum(idfs["words"][words.tokens], self.most_for_a_word)).sums()
        self.information = np.zeros((len(places), len(fields.views)), np.float32)
        """How far each view's value narrows down the records, in nats."""
        for number, view in enumerate(fields.views):
            for column in (n for n in view.columns if n < len(fields.names)):
                total = told[places[:, column]]
                if view.type in _IDENTIFYING or number == fields.subject:
                    total = np.maximum(total, (total > 0) * self.to_single_out)
                self.information[:, number] = np.maximum(self.information[:, number], total)
