"""People's names, whole or in parts."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from er_core.text.folding import replace
from er_core.text.types.name_words import (
    INITIAL,
    compare_words,
    in_two_scripts,
    is_latin,
    romanised,
)
from er_core.text.types.pairs import (
    Integers,
    Level,
    Levels,
    Mask,
    Pairs,
    first_that_holds,
    fits,
    levels_of,
    split_words,
    without_spaces,
)
from er_core.text.words import words_of

GENERATION = "(?:jr|sr|ii|iii|iv)"

# Titles that are also names somewhere, such as Don, Sri, Md and Earl, are left alone.
_TITLES = (
    "mr|mrs|ms|miss|mx|dr|doctor|prof|professor|sir|dame|lord|lady|rev|revd|reverend|hon|capt"
    "|captain|colonel|lt|lieutenant|sgt|general|admiral|herr|frau|mme|mlle|monsieur|madame"
    "|sra|srta|senor|senora|dott|dra|dhr|mevr|smt|shri"
)
_DEGREES = "phd|ph d|esq|dds|mba|cpa|obe|mbe|cbe"
_GENERATIONS = {"jr": "junior|jnr", "sr": "senior|snr", "ii": "2nd", "iii": "3rd", "iv": "4th"}
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]\p{M}*"
_MAX_WORDS = 6


def whole_name_form(text: pa.Array) -> pa.Array:
    """Words without titles, with "family, given" turned round and any generation last."""
    endings = "|".join([GENERATION, *_GENERATIONS.values(), _DEGREES, r"ph\.d|m\.?d"])
    text = replace(replace(text, r",\s*m\.?d\.?\s*$", ""), rf",\s*({endings})\b", r" \1")
    text = given_name_form(replace(text, r"^([^,]+),([^,]+)$", r"\2 \1"))
    text = replace(text, rf" (jr|sr|{'|'.join(_GENERATIONS.values())}|iii) (.+)", r" \2 \1")
    return _with_short_generation(text)


def given_name_form(text: pa.Array) -> pa.Array:
    """Words without titles. A title alone is no name."""
    return replace(family_name_form(text), rf"^(?:(?:{_TITLES})(?: |$))+", "")


def family_name_form(text: pa.Array) -> pa.Array:
    """Words, with O'Neill as one, and as one again a name that folding has spaced out."""
    text = words_of(pc.replace_substring(text, "'", ""))
    if not pc.all(pc.string_is_ascii(text), min_count=0).as_py():
        text = replace(text, f"({_UNSPACED}) ", r"\1")
    return _with_short_generation(replace(text, f"(?: (?:{_DEGREES}))+$", ""))


def suffix_form(text: pa.Array) -> pa.Array:
    spaced = pc.binary_join_element_wise("", words_of(text), " ")
    return pc.utf8_trim_whitespace(_with_short_generation(spaced))


def compare_suffixes(pairs: Pairs) -> Levels:
    """A son may be written Jr or II."""
    generation = pairs.both(fits(pairs.values, f"^{GENERATION}$"))
    return first_that_holds(
        (Level.EQUIVALENT, pairs.both(fits(pairs.values, "^(?:jr|ii)$"))),
        (Level.CONTRADICTING, generation),
    )


def compare_whole_names(pairs: Pairs) -> Levels:
    """The words may come in any order, and one name may have more of them."""
    names = _without_generation(pairs)
    words = _align(names, nicknames=True)
    # One word, or initials alone, could be the name of too many people.
    enough = ((words.fewer >= 2) | (words.more == 1)) & (words.alike_in_full >= 1)
    levels = first_that_holds(
        (Level.EQUIVALENT, _same_letters(names, in_any_order=True)),
        (Level.EQUIVALENT, (words.worst >= Level.EQUIVALENT) & enough),
        (Level.TYPO, (words.worst >= Level.TYPO) & enough),
        (Level.PARTLY_ALIKE, (words.worst >= Level.PARTLY_ALIKE) & (words.best >= Level.TYPO)),
        (Level.PARTLY_ALIKE, (words.alike_in_full >= 2) & (words.first >= Level.TYPO)),
        (Level.PARTLY_ALIKE, (names.edits(1) == 1) & (names.shorter >= 6)),
    )
    return _with_generations(pairs, levels)


def compare_given_names(pairs: Pairs) -> Levels:
    """Two names in full that are nothing alike contradict, whatever their language."""
    names = _without_generation(pairs)
    words = _align(names, nicknames=True)
    in_full = ~names.either(fits(names.values, r"^(?:[a-z]{1,2}|[\p{Cyrillic}\p{Greek}])(?: .)*$"))
    levels = first_that_holds(
        (Level.EQUIVALENT, _same_letters(names)),
        (Level.EQUIVALENT, (words.worst >= Level.EQUIVALENT) & (words.first >= Level.EQUIVALENT)),
        (Level.TYPO, (words.worst >= Level.TYPO) & (words.first >= Level.TYPO)),
        (Level.PARTLY_ALIKE, words.worst >= Level.PARTLY_ALIKE),
        (Level.CONTRADICTING, (words.best <= Level.DIFFERENT) & in_full & ~in_two_scripts(names)),
    )
    return _with_generations(pairs, levels)


def compare_family_names(pairs: Pairs) -> Levels:
    """One of a double name is partly like the whole."""
    names = _without_generation(pairs)
    words = _align(names, nicknames=False)
    as_many = words.fewer == words.more
    levels = first_that_holds(
        (Level.EQUIVALENT, _same_letters(names) | ((words.worst >= Level.EQUIVALENT) & as_many)),
        (Level.TYPO, (words.worst >= Level.TYPO) & as_many),
        (Level.PARTLY_ALIKE, words.worst >= Level.PARTLY_ALIKE),
    )
    return _with_generations(pairs, levels)


class _Alignment(NamedTuple):
    """For each pair of names, how their words agree once each has its best partner."""

    fewer: Integers
    more: Integers
    best: Levels
    worst: Levels
    first: Levels
    """The level of the two first words."""
    alike_in_full: Integers
    """How many partners are at most a typo apart, with neither an initial."""


def _align(names: Pairs, *, nicknames: bool) -> _Alignment:
    words, numbers, starts = split_words(names.values)
    counts = np.minimum(np.diff(starts), _MAX_WORDS)
    is_initial = fits(words, INITIAL)
    left_counts, right_counts = counts[names.left], counts[names.right]
    best, worst, first, alike = np.zeros((4, len(names)), np.int8)
    # Pairs with the same numbers of words make one dense table of word against word.
    shapes = left_counts * (_MAX_WORDS + 1) + right_counts
    tables = []
    for shape in np.unique(shapes):
        rows = np.flatnonzero(shapes == shape)
        height, width = divmod(int(shape), _MAX_WORDS + 1)
        left = numbers[starts[names.left[rows], None] + np.arange(height)]
        right = numbers[starts[names.right[rows], None] + np.arange(width)]
        tables.append((rows, *np.broadcast_arrays(left[:, :, None], right[:, None, :])))
    left, right = (np.concatenate([table[side].ravel() for table in tables]) for side in (1, 2))
    levels = levels_of(Pairs(words, left, right), partial(compare_words, nicknames=nicknames))
    # A word prefers a partner in full, even with a typo, to an initial.
    in_full = (levels >= Level.TYPO) & ~is_initial[left] & ~is_initial[right]
    ranks = levels + np.int8(len(Level)) * in_full
    ends = np.cumsum([table[1].size for table in tables])
    for (rows, left, _), part in zip(tables, np.split(ranks, ends[:-1]), strict=True):
        table = part.reshape(left.shape)
        first[rows] = table[:, 0, 0] % len(Level)
        partners_in_full, partners = np.divmod(_best_partners(table), len(Level))
        best[rows], worst[rows] = partners.max(axis=0), partners.min(axis=0)
        alike[rows] = partners_in_full.sum(axis=0)
    fewer, more = np.minimum(left_counts, right_counts), np.maximum(left_counts, right_counts)
    return _Alignment(fewer, more, best, worst, first, alike)


def _best_partners(ranks: Levels) -> Levels:
    """Takes each table's highest entry, strikes out its row and column, and goes on."""
    tables, height, width = ranks.shape
    each, taken = np.arange(tables), []
    for _ in range(min(height, width)):
        row, column = np.divmod(ranks.reshape(tables, -1).argmax(axis=1), width)
        taken.append(ranks[each, row, column])
        ranks[each, row, :] = ranks[each, :, column] = -1
    return np.stack(taken)


def _same_letters(names: Pairs, *, in_any_order: bool = False) -> Mask:
    """Whether the names differ only in their spaces or script, as Xiu Ying and 秀英 do."""
    joined = without_spaces(names.values)
    same = names.same(joined)
    across = in_two_scripts(names)
    latin = names.over(romanised(joined))
    as_long = (latin.shorter == latin.longer) & (latin.shorter > 0)
    if not in_any_order:
        return np.asarray(same | (across & as_long & latin.same()))
    spaces = pc.count_substring(names.values, " ")
    respaced = across | (~names.same(spaces) & names.both(is_latin(joined)))
    return same | latin.check(lambda a, b: a in b + b, as_long & respaced)


def _with_short_generation(text: pa.Array) -> pa.Array:
    for short, forms in _GENERATIONS.items():
        text = replace(text, f" (?:{forms})$", f" {short}")
    return text


def _without_generation(pairs: Pairs) -> Pairs:
    return pairs.over(replace(pairs.values, f" {GENERATION}$", ""))


def _with_generations(pairs: Pairs, levels: Levels) -> Levels:
    generation = pc.if_else(fits(pairs.values, f" {GENERATION}$"), pairs.values, "")
    levels[pairs.conflict(replace(replace(generation, "^.* ", ""), "^ii$", "jr"))] = (
        Level.CONTRADICTING
    )
    return levels
