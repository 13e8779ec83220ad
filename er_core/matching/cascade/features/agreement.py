"""How each word of a pair appears in the other record, for the screen and the transformer."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints, Matrix
from er_core.matching.cascade.features.edits import Edit, edits
from er_core.matching.cascade.features.letters import Codes
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.features.words import Shape, Vocabulary

Mask = NDArray[np.bool_]
_NEAR = 0.7
_MAX_LOOKALIKES = 16
_SHORTEST_PREFIX = 4
_GAPS = ord(" "), ord(".")
_TRIGRAM_SLOTS = 4096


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
    Half i is of `records[i]`, and has the entries from `starts[i]` to `starts[i + 1]`.
    """

    records: Ints
    starts: Ints
    half: Ints
    word: Ints
    field: Ints
    shape: Ints
    twin: Ints
    """The other record's first entry of the same word, or -1."""
    again: Ints
    """The same record's next entry of the same word, or -1."""
    found: Ints
    likeness: Matrix
    """1 for a word that the other record has; else its edit similarity to the nearest one."""


def agreement(pairs: Pairs) -> Agreement:
    """Look for every word of each record in the pair's other record."""
    profiles, words = pairs.profiles, pairs.profiles.words
    vocabulary, records = words.vocabulary, np.column_stack([pairs.first, pairs.second]).ravel()
    starts = np.append(0, np.cumsum(words.starts[records + 1] - words.starts[records]))
    half, entries, found = np.empty((3, starts[-1]), np.int64)
    _number(starts, words.starts[records], half, entries)
    word, field, shape = (part.take(entries) for part in (words.word, words.field, words.shape))
    twin, again = _links(starts, word, len(vocabulary.length))
    _find_exact(half, field, twin, again, profiles.length.take(records, 0), found)

    likeness, prefix = _lookalikes(starts, np.where(twin < 0, word, -1), vocabulary)
    found[likeness >= _NEAR] = Presence.NEARLY
    found[prefix] = Presence.PREFIX
    likeness += twin >= 0
    # Short words and numbers turn up inside longer ones by chance.
    sought = (twin < 0) & (vocabulary.length.take(word) >= 3 + (shape == Shape.LETTERS))
    _find_inside(
        *(starts, np.where(sought, word, -1), vocabulary.letters.codes, vocabulary.letters.starts),
        *(profiles.view[records, -1], profiles.letters.codes, profiles.letters.starts),
        np.empty(profiles.length[records, -1].max(initial=0), np.int32),
        *(np.zeros(_TRIGRAM_SLOTS, np.int64), found),
    )
    return Agreement(records, starts, half, word, field, shape, twin, again, found, likeness)


def _links(starts: Ints, keys: Ints, count: int) -> tuple[Ints, Ints]:
    """`twin` and `again` for entries with keys below `count`. A key of -1 has neither."""
    twin, again = np.full((2, len(keys)), -1)
    _link(starts, keys, np.full(count, -1), twin, again)
    return twin, again


def _lookalikes(starts: Ints, word: Ints, vocabulary: Vocabulary) -> tuple[Matrix, Mask]:
    """Each word's best likeness across the pair, and whether one begins the other. -1 is no word.

    A typo or an abbreviation keeps the first or the last character, so only such words are tried.
    """
    letters, alphabetic = vocabulary.letters, vocabulary.shape == Shape.LETTERS
    likeness, prefix = np.zeros(len(word), np.float32), np.zeros(len(word), bool)
    tried = np.empty((2, _MAX_LOOKALIKES * np.diff(starts)[::2].sum()), np.int64)
    for ends in (letters.starts[:-1], letters.starts[1:] - 1):
        keys = np.append(letters.codes.take(ends), -1).astype(np.int64).take(word)
        count = _pair_up(starts, *_links(starts, keys, len(letters.alphabet)), tried)
        a, b = tried[0][:count], tried[1][:count]
        texts = word.take(a)[:, None], word.take(b)[:, None]
        wanted = np.array([[edit == Edit.DISTANCE for edit in Edit]])
        distance = edits(letters, *texts, wanted)[:, 0, Edit.DISTANCE].copy()
        _keep_best(
            a, b, distance, word, letters.codes, letters.starts, alphabetic, likeness, prefix
        )
    return likeness, prefix


@compiled
def _number(starts: Ints, sources: Ints, half: Ints, entries: Ints) -> None:
    for own in range(len(sources)):
        for entry in range(starts[own], starts[own + 1]):
            half[entry], entries[entry] = own, sources[own] + entry - starts[own]


@compiled
def _link(starts: Ints, keys: Ints, earliest: Ints, twin: Ints, again: Ints) -> None:
    for own in range(len(starts) - 1):
        for entry in range(starts[own + 1] - 1, starts[own] - 1, -1):
            if keys[entry] >= 0:
                if earliest[keys[entry]] >= starts[own]:
                    again[entry] = earliest[keys[entry]]
                earliest[keys[entry]] = entry
        for entry in range(starts[own ^ 1], starts[(own ^ 1) + 1]):
            if keys[entry] >= 0 and earliest[keys[entry]] >= starts[own]:
                twin[entry] = earliest[keys[entry]]


@compiled
def _find_exact(
    half: Ints, field: Ints, twin: Ints, again: Ints, length: Ints, found: Ints
) -> None:
    for entry in range(len(half)):
        other = twin[entry]
        while other >= 0 and field[other] != field[entry]:
            other = again[other]
        if other >= 0:
            found[entry] = Presence.SAME_FIELD.value
        elif twin[entry] >= 0:
            found[entry] = Presence.OTHER_FIELD.value
        elif length[half[entry] ^ 1, field[entry]]:
            found[entry] = Presence.ABSENT.value
        else:
            found[entry] = Presence.UNKNOWN.value


@compiled
def _pair_up(starts: Ints, twin: Ints, again: Ints, tried: Ints) -> int:
    count = 0
    for own in range(0, len(starts) - 1, 2):
        for entry in range(starts[own], starts[own + 1]):
            other, limit = twin[entry], count + _MAX_LOOKALIKES
            while other >= 0 and count < limit:
                tried[0, count], tried[1, count] = entry, other
                other, count = again[other], count + 1
    return count


@compiled
def _keep_best(
    first: Ints,
    second: Ints,
    distance: Matrix,
    word: Ints,
    codes: Codes,
    word_starts: Ints,
    alphabetic: Mask,
    likeness: Matrix,
    prefix: Mask,
) -> None:
    for tried in range(len(first)):
        a, b = first[tried], second[tried]
        at_a, at_b = word_starts[word[a]], word_starts[word[b]]
        lengths = word_starts[word[a] + 1] - at_a, word_starts[word[b] + 1] - at_b
        shorter, longer, same = min(lengths[0], lengths[1]), max(lengths[0], lengths[1]), 0
        alike = np.float32(1 - np.float64(distance[tried]) / longer)
        likeness[a], likeness[b] = max(likeness[a], alike), max(likeness[b], alike)
        while same < shorter and codes[at_a + same] == codes[at_b + same]:
            same += 1
        telling = shorter >= _SHORTEST_PREFIX or (alphabetic[word[a]] and alphabetic[word[b]])
        if same == shorter and telling:
            prefix[a] = prefix[b] = True


@compiled
def _find_inside(
    starts: Ints,
    word: Ints,
    word_codes: Codes,
    word_starts: Ints,
    texts: Ints,
    codes: Codes,
    text_starts: Ints,
    squashed: Codes,
    seen_in: Ints,
    found: Ints,
) -> None:
    """Seeks words of three or more characters in the other half's text, read without its gaps."""
    for own in range(len(texts)):
        length = trigram = 0
        for at in range(text_starts[texts[own ^ 1]], text_starts[texts[own ^ 1] + 1]):
            if codes[at] != _GAPS[0] and codes[at] != _GAPS[1]:
                squashed[length], length = codes[at], length + 1
                trigram = (trigram << 4 ^ codes[at]) & (_TRIGRAM_SLOTS - 1)
                seen_in[trigram] = own + 1
        for entry in range(starts[own], starts[own + 1]):
            if word[entry] < 0:
                continue
            begin = word_starts[word[entry]]
            size, possible = word_starts[word[entry] + 1] - begin, True
            for at in range(size):
                trigram = (trigram << 4 ^ word_codes[begin + at]) & (_TRIGRAM_SLOTS - 1)
                possible &= at < 2 or seen_in[trigram] == own + 1
            for at in range(length - size + 1 if possible else 0):
                same = 0
                while same < size and squashed[at + same] == word_codes[begin + same]:
                    same += 1
                if same == size:
                    found[entry] = Presence.INSIDE.value
                    break
