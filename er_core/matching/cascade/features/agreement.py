"""How each word of a pair appears in the other record, for the screen and the transformer."""

from dataclasses import dataclass
from enum import IntEnum
from operator import contains

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, Prefix
from rapidfuzz.process import cpdist

from er_core.matching.arrays import spans
from er_core.matching.cascade.features.profiles import Pairs, Shape, Vocabulary

_NEAR = 0.7
_MAX_LOOKALIKES = 16


class Presence(IntEnum):
    """How the other record has a word, from the strongest agreement to none."""

    SAME_FIELD = 0
    OTHER_FIELD = 1
    INSIDE = 2
    PREFIX = 3
    NEARLY = 4
    ABSENT = 5
    UNKNOWN = 6
    """Absent, but the other record has nothing in this field."""


@dataclass(frozen=True)
class Agreement:
    """Arrays with an entry for each word of each pair.

    `half` numbers the pairs' records: 2 × the pair's number, plus 1 for its second record.
    """

    half: NDArray[np.int64]
    word: NDArray[np.int64]
    field: NDArray[np.int64]
    shape: NDArray[np.int64]
    found: NDArray[np.int64]
    likeness: NDArray[np.float32]
    """1 for a word that the other record has; else its edit similarity to the nearest one."""


def agreement(pairs: Pairs) -> Agreement:
    """Look for every word of each record in the pair's other record."""
    profiles, vocabulary = pairs.profiles, pairs.profiles.vocabulary
    own = np.column_stack([pairs.first, pairs.second]).ravel()
    counts = np.diff(profiles.starts)[own]
    entries = spans(profiles.starts[own], counts)
    half = np.repeat(np.arange(len(own)), counts)
    word, field, shape = profiles.word[entries], profiles.field[entries], profiles.shape[entries]
    other = own[half ^ 1]

    key = (half >> 1) * len(vocabulary.text) + word
    anywhere = in_both_halves(key, half)
    same_field = anywhere.copy()
    fields = profiles.length.shape[1]
    same_field[anywhere] = in_both_halves((key * fields + field)[anywhere], half[anywhere])

    found = np.where(profiles.length[other, field] > 0, Presence.ABSENT, Presence.UNKNOWN)
    likeness = anywhere.astype(np.float32)
    rest = np.flatnonzero(~anywhere)
    likeness[rest], prefix = _lookalikes(half[rest], word[rest], vocabulary)
    found[rest[likeness[rest] >= _NEAR]] = Presence.NEARLY
    found[rest[prefix]] = Presence.PREFIX
    # Short words and numbers turn up inside longer ones by chance.
    rest = rest[vocabulary.length[word[rest]] >= 3 + (shape[rest] == Shape.LETTERS)]
    inside = map(contains, profiles.squashed[other[rest]], vocabulary.text[word[rest]])
    found[rest[np.fromiter(inside, bool, len(rest))]] = Presence.INSIDE
    found[anywhere] = Presence.OTHER_FIELD
    found[same_field] = Presence.SAME_FIELD
    return Agreement(half, word, field, shape, found, likeness)


def in_both_halves(key: NDArray[np.int64], half: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether the other record of the pair has the same key. Keys must differ between pairs."""
    sided = key * 2 + (half & 1)
    present = np.append(np.sort(sided), -1)
    return np.asarray(present[np.searchsorted(present[:-1], sided ^ 1)] == sided ^ 1)


def _lookalikes(
    half: NDArray[np.int64], word: NDArray[np.int64], vocabulary: Vocabulary
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """Each unmatched word's best likeness across the pair, and whether one begins the other.

    A typo or an abbreviation keeps the first or the last character, so only such words are tried.
    """
    firsts, seconds = np.flatnonzero(half & 1 == 0), np.flatnonzero(half & 1)
    likeness, prefix = np.zeros(len(word), np.float32), np.zeros(len(word), bool)
    for end in (0, 1):
        key = (half >> 1) << 21 | vocabulary.ends[word, end]
        ordered = seconds[np.argsort(key[seconds], kind="stable")]
        low, high = (np.searchsorted(key[ordered], key[firsts], side) for side in ("left", "right"))
        counts = np.minimum(high - low, _MAX_LOOKALIKES)
        a, b = np.repeat(firsts, counts), ordered[spans(low, counts)]
        texts = vocabulary.text[word[a]], vocabulary.text[word[b]]
        similarity = cpdist(*texts, scorer=OSA.normalized_similarity, dtype=np.float32)
        np.maximum.at(likeness, a, similarity)
        np.maximum.at(likeness, b, similarity)
        if end == 0:
            shorter = np.minimum(vocabulary.length[word[a]], vocabulary.length[word[b]])
            begins = cpdist(*texts, scorer=Prefix.similarity) == shorter
            begins &= (shorter >= 4) | (vocabulary.shape[word[a]] + vocabulary.shape[word[b]] == 0)
            prefix[a[begins]] = prefix[b[begins]] = True
    return likeness, prefix
