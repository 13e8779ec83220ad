"""How much of a pair's words agree: by field, by the words' shape, and in their order."""

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints, Matrix
from er_core.matching.cascade.features.agreement import Agreement, Mask, Presence
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.features.words import Shape

_EXACT, _INSIDE, _CLOSE, _ABSENT = range(4)
_GRADES = np.digitize(list(Presence), [Presence.INSIDE, Presence.PREFIX, Presence.ABSENT])
_LOW, _HIGH, _BOTH = (0,), (1,), (0, 1)
# In the order in which the loops measure them for each record: which of a pair's two is kept.
_BY_FIELD = {
    "share of the weight that is shared": _BOTH,
    "share of the weight that is absent": _BOTH,
    "weight that is absent": _BOTH,
    "rarest absent word": _BOTH,
    "share of the weight that is alike": _BOTH,
    "weight that is shared": _HIGH,
    "rarest shared word": _HIGH,
}
_BY_SHAPE = {
    "shared words": _LOW,
    "longest shared word": _HIGH,
    "rarest word that is shared or inside": _HIGH,
    "longest word that is inside": _BOTH,
    "close words": _BOTH,
    "absent words": _BOTH,
    "longest word that is close or absent": _BOTH,
    "rarest word that is close or absent": _BOTH,
    "share of the words that is shared or inside": _BOTH,
    "best likeness of a word that is close or absent": _HIGH,
}
FIELD_MEASURES = sum(map(len, _BY_FIELD.values()))


def overlaps(pairs: Pairs, words: Agreement) -> tuple[Matrix, Matrix]:
    """`FIELD_MEASURES` for each view of each pair, and a row of other measures for each pair."""
    vocabulary, views = pairs.profiles.words.vocabulary, pairs.profiles.view.shape[1]
    grade, rarity = _GRADES.take(words.found), vocabulary.rarity.take(words.word)
    is_code, count = words.shape == Shape.CODE, len(pairs)

    by_field = np.zeros((2, count, views, len(_BY_FIELD)), np.float32)
    sums = np.zeros((views, 4))
    _by_field(words.starts, words.field, is_code, grade, rarity, words.likeness, sums, by_field)

    by_shape = np.zeros((2, count, len(Shape), len(_BY_SHAPE)), np.float32)
    is_text = np.isnan(pairs.profiles.number.take(words.records, 0))
    length = vocabulary.length.take(words.word).astype(np.float32)
    _by_shape(
        words.starts, words.field, words.shape, is_text, grade, rarity, length, words.likeness,
        np.zeros(len(Shape), np.float32), by_shape,
    )  # fmt: skip

    phrases, swaps = np.zeros((count, 2), np.float32), np.zeros((2, count, 4), np.float32)
    edges = np.full((count, 2, 2, views - 1), np.nan, np.float32)
    _by_order(
        words.starts, words.word, words.field, is_code, words.shape == Shape.LETTERS, grade,
        words.found, words.twin, words.again, np.zeros(len(grade), np.uint8), phrases, swaps, edges,
    )  # fmt: skip

    others = _kept(by_shape, _BY_SHAPE).transpose(0, 2, 1), phrases, np.minimum(*swaps), edges
    rows = [part.reshape(count, np.prod(part.shape[1:])) for part in others]
    return _kept(by_field, _BY_FIELD), np.hstack(rows)


def _kept(halves: Matrix, measures: dict[str, tuple[int, ...]]) -> Matrix:
    """The lower or the higher of the two records' values, so that their order doesn't matter."""
    kept = [end * len(measures) + n for n, ends in enumerate(measures.values()) for end in ends]
    return np.concatenate([np.fmin(*halves), np.fmax(*halves)], axis=2).take(kept, axis=2)


@compiled
def _by_field(
    starts: Ints,
    field: Ints,
    is_code: Mask,
    grade: Ints,
    rarity: Matrix,
    likeness: Matrix,
    sums: NDArray[np.float64],
    out: Matrix,
) -> None:
    """How much of each field the other record has, in any of its fields: values get misplaced."""
    for half in range(len(starts) - 1):
        side, pair = half & 1, half >> 1
        for entry in range(starts[half], starts[half + 1]):
            if is_code[entry]:
                break
            weight = rarity[entry]
            for view in (field[entry], len(sums) - 1):
                sums[view, 0] += weight
                sums[view, 3] += weight * likeness[entry] if grade[entry] == _ABSENT else weight
                if grade[entry] == _EXACT:
                    sums[view, 1] += weight
                    out[side, pair, view, 6] = max(out[side, pair, view, 6], weight)
                elif grade[entry] == _ABSENT:
                    sums[view, 2] += weight
                    out[side, pair, view, 3] = max(out[side, pair, view, 3], weight)
        for view in range(len(sums)):
            total, shared = np.float32(sums[view, 0]), np.float32(sums[view, 1])
            absent, alike = np.float32(sums[view, 2]), np.float32(sums[view, 3])
            if total == 0:
                absent = out[side, pair, view, 3] = np.float32(np.nan)
            out[side, pair, view, 0], out[side, pair, view, 1] = shared / total, absent / total
            out[side, pair, view, 2], out[side, pair, view, 4] = absent, alike / total
            out[side, pair, view, 5] = shared
            sums[view, 0] = sums[view, 1] = sums[view, 2] = sums[view, 3] = 0


@compiled
def _by_shape(
    starts: Ints,
    field: Ints,
    shape: Ints,
    is_text: Mask,
    grade: Ints,
    rarity: Matrix,
    length: Matrix,
    likeness: Matrix,
    counts: Matrix,
    out: Matrix,
) -> None:
    """Words, numbers and codes apart: one wrong digit says more than one wrong letter."""
    for half in range(len(starts) - 1):
        own = out[half & 1, half >> 1]
        for entry in range(starts[half], starts[half + 1]):
            # Numbers with a field of their own are compared as numbers.
            if not is_text[half, field[entry]]:
                continue
            kind = shape[entry]
            counts[kind] += 1
            if grade[entry] <= _INSIDE:
                longest = 1 if grade[entry] == _EXACT else 3
                own[kind, 0] += grade[entry] == _EXACT
                own[kind, longest] = max(own[kind, longest], length[entry])
                own[kind, 2] = max(own[kind, 2], rarity[entry])
                own[kind, 8] += 1
            else:
                own[kind, 4 if grade[entry] == _CLOSE else 5] += 1
                own[kind, 6] = max(own[kind, 6], length[entry])
                own[kind, 7] = max(own[kind, 7], rarity[entry])
                own[kind, 9] = max(own[kind, 9], likeness[entry])
        for kind in range(len(counts)):
            own[kind, 8] /= counts[kind]
            counts[kind] = 0


@compiled
def _by_order(
    starts: Ints,
    word: Ints,
    field: Ints,
    is_code: Mask,
    is_letters: Mask,
    grade: Ints,
    found: Ints,
    twin: Ints,
    again: Ints,
    marks: NDArray[np.uint8],
    phrases: Matrix,
    swaps: Matrix,
    edges: Matrix,
) -> None:
    """What bags of words miss: shared phrases, "2 gb" against "4 gb", first and last words.

    A word's `marks` have a bit for each way to be shared beside a word that isn't: after or before
    it, and that word of letters or not. A fifth bit says that the value goes on.
    """
    goes_on = 16
    for half in range(len(starts) - 1):
        for entry in range(starts[half], starts[half + 1]):
            if is_code[entry]:
                break
            after = entry + 1
            if entry == starts[half] or field[entry - 1] != field[entry]:
                edges[half >> 1, 0, half & 1, field[entry]] = found[entry]
            edges[half >> 1, 1, half & 1, field[entry]] = found[entry]
            if after < starts[half + 1] and not is_code[after] and field[after] == field[entry]:
                marks[entry] |= goes_on
                if grade[entry] >= _CLOSE and grade[after] == _EXACT:
                    marks[after] |= 1 if is_letters[entry] else 2
                if grade[after] >= _CLOSE and grade[entry] == _EXACT:
                    marks[entry] |= 4 if is_letters[after] else 8
    for half in range(len(starts) - 1):
        count = shared = 0
        for entry in range(starts[half], starts[half + 1]):
            other, common, phrase = twin[entry], 0, False
            while other >= 0:
                both = marks[entry] & marks[other]
                phrase = phrase or (both >= goes_on and word[other + 1] == word[entry + 1])
                other, common = again[other], common | both
            count, shared = count + (marks[entry] >= goes_on), shared + phrase
            for way in range(4 if common & 15 else 0):
                swaps[half & 1, half >> 1, way] += common >> way & 1
        phrases[half >> 1, half & 1] = np.float32(shared) / np.float32(max(count, 1))
