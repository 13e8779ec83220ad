"""Profiles: records with the work that is done once for each, however many pairs it is in."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.matching.arrays import Ints, renumbered
from er_core.matching.cascade.features.letters import Letters
from er_core.matching.cascade.features.words import Words
from er_core.matching.interface import Floats, Rows
from er_core.matching.lexicon import Lexicon, group_as_number, numbers_in
from er_core.records import Examples
from er_core.text.folding import apart
from er_core.text.hashing import hash_text
from er_core.text.words import join, words_of

Folded = list[pa.Array]
"""Records as `Lexicon.folded` gives them: an array for each field."""

_CHUNK_WORDS = 80_000


@dataclass(frozen=True)
class Profiles:
    """Distinct records. Each has a view for each field, and last one of the whole record.

    `view`, `length` and `number` have a row for each record and a column for each view.
    """

    folded: Folded
    hash: NDArray[np.uint64]
    view: Ints
    """The view's place among `letters` and `grams`."""
    letters: Letters
    grams: sp.csr_array
    length: Ints
    number: Floats
    words: Words

    @classmethod
    def of(cls, folded: Folded, hashes: NDArray[np.uint64], lexicon: Lexicon) -> Self:
        count, fields, raw = len(hashes), len(folded), pa.concat_arrays(folded)
        text = words_of(raw)
        views = pa.concat_arrays([text, join(apart(text, fields))])
        letters = Letters.of(pa.concat_arrays([views, raw]))
        places = np.arange(count)[:, None] + count * np.arange(2 * fields + 1)
        view = places[:, : fields + 1].copy()
        number = np.full(view.shape, np.nan)
        for field, kind in enumerate(lexicon.types):
            if kind in ("number", "date"):
                number[:, field] = (numbers_in if kind == "number" else _years)(folded[field])
        return cls(
            folded=folded,
            hash=hashes,
            view=view,
            letters=replace(letters, starts=letters.starts[: len(views) + 1]),
            grams=lexicon.vectors(views),
            length=letters.lengths[view],
            number=number,
            words=Words.of(letters, view[:, :-1], places[:, fields + 1 :], lexicon),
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
        hashes = content_hash(records := take(records, named))
        hashes, kept, row = np.unique(hashes, return_index=True, return_inverse=True)
        return cls(Profiles.of(take(records, kept), hashes, lexicon), row[a], row[b])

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
    def word_counts(self) -> tuple[Ints, Ints]:
        starts, a, b = self.profiles.words.starts, self.left, self.right
        return starts[a + 1] - starts[a], starts[b + 1] - starts[b]

    @property
    def blank(self) -> NDArray[np.bool_]:
        """Pairs in which a record has no words at all."""
        return np.asarray(np.minimum(*self.word_counts) == 0)

    def chunks(self) -> list["Pairs"]:
        """Consecutive parts, small enough for their arrays of words to stay in the cache."""
        load = np.cumsum(np.add(*self.word_counts) + len(self.profiles.folded)) // _CHUNK_WORDS
        rows = np.split(np.arange(len(self)), np.flatnonzero(np.diff(load)) + 1)
        return [self.take(part) for part in rows]

    def take(self, rows: NDArray[np.intp]) -> "Pairs":
        return Pairs(self.profiles, self.left[rows], self.right[rows])


def take(records: Folded, rows: NDArray[np.intp]) -> Folded:
    return [column.take(rows) for column in records]


def content_hash(records: Folded) -> NDArray[np.uint64]:
    return hash_text(pc.binary_join_element_wise(*records, "\x1f"))


def _years(folded: pa.Array) -> Floats:
    """A date as years since year 0."""
    date = pc.extract_regex(folded, r"^(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)$")
    year, month, day = (group_as_number(date, group) for group in range(3))
    return year + month / 12 + day / 372
