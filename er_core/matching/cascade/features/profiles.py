"""Profiles: records with the work that is done once for each, however many pairs it is in."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.matching.arrays import renumbered
from er_core.matching.interface import Rows
from er_core.matching.lexicon import (
    Lexicon,
    group_as_number,
    numbers_in,
    split_words,
)
from er_core.records import Examples
from er_core.text.folding import apart, hash_text, join, words_of

Folded = list[pa.Array]
"""Records as `Lexicon.folded` gives them: an array for each field."""

_CHUNK_WORDS = 80_000
_WORDS_PER_FIELD = 96
_CHARACTERS_PER_WORD = 48


class Shape(IntEnum):
    """What a word is made of."""

    LETTERS = 0
    DIGITS = 1
    MIXED = 2
    CODE = 3
    """A token with a digit, taken whole and without its punctuation: `ktc-d320` as `ktcd320`."""


def strings(text: pa.Array) -> NDArray[np.object_]:
    return np.asarray(text.to_numpy(zero_copy_only=False), dtype=object)


@dataclass(frozen=True)
class Vocabulary:
    """The distinct words of some records."""

    text: NDArray[np.object_]
    hash: NDArray[np.uint64]
    rarity: NDArray[np.float32]
    length: NDArray[np.int32]
    shape: NDArray[np.int64]
    ends: NDArray[np.int64]
    """The code points of the first and the last character."""

    @classmethod
    def of(cls, words: pa.Array, lexicon: Lexicon) -> Self:
        text, hashes = strings(words), hash_text(words)
        digit, letter = (
            pc.match_substring_regex(words, pattern).to_numpy(zero_copy_only=False)
            for pattern in (r"\d", r"[^\d.+#]")
        )
        ends = "".join([word[0] + word[-1] for word in text]).encode("utf-32-le")
        return cls(
            text,
            hashes,
            lexicon.rarity(hashes),
            pc.utf8_length(words).to_numpy(),
            np.where(digit, np.where(letter, Shape.MIXED, Shape.DIGITS), Shape.LETTERS),
            np.frombuffer(ends, np.uint32).reshape(-1, 2).astype(np.int64),
        )


@dataclass(frozen=True)
class Profiles:
    """Distinct records. `text` and `grams` have an entry for each field, then the whole record."""

    folded: Folded
    text: list[NDArray[np.object_]]
    grams: list[sp.csr_array]
    length: NDArray[np.int32]
    squashed: NDArray[np.object_]
    number: NDArray[np.float64]
    hash: NDArray[np.uint64]
    vocabulary: Vocabulary
    starts: NDArray[np.int64]
    """Record i has the words from `starts[i]` to `starts[i + 1]` of the three arrays below."""
    word: NDArray[np.int64]
    field: NDArray[np.int64]
    shape: NDArray[np.int64]

    @classmethod
    def of(cls, folded: Folded, lexicon: Lexicon) -> Self:
        count, raw = len(folded[0]), pa.concat_arrays(folded)
        text = words_of(raw)
        columns = apart(text, len(folded))
        views = [*columns, join(columns)]
        wordy = np.repeat([kind in ("short", "long") for kind in lexicon.types], count)
        cells, words = zip(_early(*split_words(text)), _codes(raw, wordy), strict=True)
        field, row = np.divmod(np.concatenate(cells), max(count, 1))
        coded = np.arange(len(row)) >= len(cells[0])
        order = np.argsort(row, kind="stable")
        encoded = pa.concat_arrays(words).dictionary_encode()
        vocabulary = Vocabulary.of(encoded.dictionary, lexicon)
        word = encoded.indices.to_numpy().astype(np.int64)[order]
        numbers = [
            numbers_in(raw) if kind == "number" else _years(raw, kind == "date")
            for raw, kind in zip(folded, lexicon.types, strict=True)
        ]
        return cls(
            folded=folded,
            text=[strings(view) for view in views],
            grams=[lexicon.vectors(view) for view in views],
            length=np.column_stack([pc.utf8_length(view).to_numpy() for view in views]),
            squashed=strings(
                pc.replace_substring(pc.replace_substring(views[-1], " ", ""), ".", "")
            ),
            number=np.column_stack(numbers),
            hash=content_hash(folded),
            vocabulary=vocabulary,
            starts=np.searchsorted(row[order], np.arange(count + 1)),
            word=word,
            field=field[order],
            shape=np.where(coded[order], Shape.CODE, vocabulary.shape[word]),
        )


@dataclass(frozen=True)
class Pairs:
    """Pairs of profiles."""

    profiles: Profiles
    left: NDArray[np.intp]
    right: NDArray[np.intp]

    def __len__(self) -> int:
        return len(self.left)

    @classmethod
    def of_examples(cls, examples: Examples, lexicon: Lexicon) -> Self:
        records, rows = examples.for_matcher()
        return cls.of_rows(lexicon.folded(records), rows, lexicon)

    @classmethod
    def of_rows(cls, records: Folded, rows: Rows, lexicon: Lexicon) -> Self:
        """Pairs of row numbers. Only the records that they name are prepared, and copies once."""
        named, (a, b) = renumbered(rows)
        row, kept = distinct(records := take(records, named))
        return cls(Profiles.of(take(records, kept), lexicon), row[a], row[b])

    @cached_property
    def first(self) -> NDArray[np.intp]:
        """The shorter record. Comparing in this order makes every score symmetric."""
        a, b, length, hashes = (
            self.left,
            self.right,
            self.profiles.length[:, -1],
            self.profiles.hash,
        )
        ordered = np.where(length[a] == length[b], hashes[a] <= hashes[b], length[a] < length[b])
        return np.where(ordered, a, b)

    @cached_property
    def second(self) -> NDArray[np.intp]:
        return self.left + self.right - self.first

    @property
    def word_counts(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        starts = self.profiles.starts
        return starts[self.left + 1] - starts[self.left], starts[self.right + 1] - starts[
            self.right
        ]

    @property
    def blank(self) -> NDArray[np.bool_]:
        """Pairs in which a record has no words at all."""
        return np.asarray(np.minimum(*self.word_counts) == 0)

    def chunks(self) -> list["Pairs"]:
        """Consecutive parts, small enough for their arrays of words to stay in the cache."""
        load = np.cumsum(np.add(*self.word_counts) + len(self.profiles.text)) // _CHUNK_WORDS
        rows = np.split(np.arange(len(self)), np.flatnonzero(np.diff(load)) + 1)
        return [self.take(part) for part in rows]

    def take(self, rows: NDArray[np.intp]) -> "Pairs":
        return Pairs(self.profiles, self.left[rows], self.right[rows])


def take(records: Folded, rows: NDArray[np.intp]) -> Folded:
    return [column.take(rows) for column in records]


def content_hash(records: Folded) -> NDArray[np.uint64]:
    return hash_text(pc.binary_join_element_wise(*records, "\x1f"))


def distinct(columns: Folded) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """A number for each row that equal rows share, and one row for each number."""
    codes = pc.binary_join_element_wise(*columns, "\x1f").dictionary_encode().indices.to_numpy()
    return codes.astype(np.intp), np.unique(codes, return_index=True)[1]


def _early(row: NDArray[np.int64], words: pa.Array) -> tuple[NDArray[np.int64], pa.Array]:
    early = np.arange(len(row)) - np.searchsorted(row, row) < _WORDS_PER_FIELD
    return row[early], pc.utf8_slice_codeunits(words.filter(early), 0, _CHARACTERS_PER_WORD)


def _codes(folded: pa.Array, wanted: NDArray[np.bool_]) -> tuple[NDArray[np.int64], pa.Array]:
    """The wanted values' tokens of four or more characters that have a digit."""
    row, words = split_words(folded)
    has_digit = pc.match_substring_regex(words, r"\d").to_numpy(zero_copy_only=False) & wanted[row]
    row, words = row[has_digit], words_of(words.filter(has_digit), joined=True)
    long = pc.utf8_length(words).to_numpy() >= 4
    return _early(row[long], words.filter(long))


def _years(folded: pa.Array, dated: bool) -> NDArray[np.float64]:
    """A date as years since year 0."""
    if not dated:
        return np.full(len(folded), np.nan)
    date = pc.extract_regex(folded, r"^(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)$")
    year, month, day = (group_as_number(date, group) for group in range(3))
    return year + month / 12 + day / 372
