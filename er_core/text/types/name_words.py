"""How two words of people's names agree. Only the list of nicknames depends on a language."""

from itertools import groupby

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from anyascii import anyascii
from rapidfuzz.distance import JaroWinkler

from er_core.text.folding import changed_where, replace
from er_core.text.types.known_names import nickname_pairs
from er_core.text.types.letters import AT_END, AT_START
from er_core.text.types.pairs import Level, Levels, Mask, Pairs, first_that_holds, fits

INITIAL = r"^[\p{Latin}\p{Cyrillic}\p{Greek}]$"
SYLLABIC = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]"
"""Scripts in which one character is a syllable or a whole name, and so neither initial nor typo."""

# Letters that romanisations use for one sound, in the order in which they are rewritten.
_SOUNDS = (
    ("ph", "f"),
    ("x", "ks"),
    ("[cq]", "k"),
    ("^[aeiou]+", "a"),
    ("^j", "y"),
    ("^w", "v"),
    (r"\B[aeiouyjw]+|h$", ""),
    (r"([kstdgz])h", r"\1"),
)


def romanised(text: pa.Array) -> pa.Array:
    """Latin letters for any script. Many names share one, so this serves only across scripts."""
    latin = changed_where(text, ~is_latin(text), lambda name: anyascii(name).lower())
    return replace(latin, "[^a-z0-9 ]+", "")


def is_latin(text: pa.Array) -> Mask:
    return np.asarray(pc.string_is_ascii(text), bool)


def in_two_scripts(pairs: Pairs) -> Mask:
    latin = is_latin(pairs.values)
    return pairs.either(latin) & ~pairs.both(latin)


def compare_words(pairs: Pairs, *, nicknames: bool) -> Levels:
    """The levels of unequal words."""
    levels = _compare_spellings(pairs)
    if (across := in_two_scripts(pairs)).any():
        latin = pairs.where(across).over(romanised(pairs.values))
        # Arabic and Hebrew leave vowels out, so the consonants are all that can agree.
        sounds_alike = np.where(_same_consonants(latin, 2), Level.TYPO, Level.DIFFERENT)
        spelled = np.maximum(_compare_spellings(latin), sounds_alike)
        levels[across] = np.where(latin.same() & (latin.shorter > 0), Level.EQUIVALENT, spelled)
    if nicknames:
        levels[_are_nicknames(pairs)] = Level.EQUIVALENT
    return levels


def _compare_spellings(pairs: Pairs) -> Levels:
    words = pairs.values
    same_start = pairs.same(pc.utf8_slice_codeunits(words, 0, 1))
    initial = pairs.either(fits(words, INITIAL)) & same_start
    alphabetic = ~pairs.either(fits(words, SYLLABIC))
    edits = pairs.edits(2)
    one_edit = (edits == 1) & (pairs.longer >= 3)
    # Mark and Mary, or Jing and Ying: in a short name, another letter makes another name.
    replaced = one_edit & (pairs.longer <= 4) & (pairs.shorter == pairs.longer)
    replaced[replaced] = ~pairs.check(lambda a, b: sorted(a) == sorted(b), replaced)[replaced]
    typo = (one_edit & ~replaced & (pairs.longer >= 4)) | ((edits == 2) & (pairs.shorter >= 8))
    long_enough = pairs.shorter >= 3
    similar = long_enough & same_start
    similar[similar] = pairs.where(similar).measure(JaroWinkler.similarity) >= 0.87
    shortened = long_enough & pairs.inside(AT_START | AT_END)
    two_edits = (edits == 2) & (pairs.shorter >= 5) & (pairs.longer >= 6)
    return first_that_holds(
        (Level.EQUIVALENT, initial),
        (Level.TYPO, typo & alphabetic),
        (Level.PARTLY_ALIKE, (one_edit | two_edits | similar | shortened) & alphabetic),
        (Level.PARTLY_ALIKE, _same_consonants(pairs, 3)),
    )


def _same_consonants(pairs: Pairs, at_least: int) -> Mask:
    """Yusuf and Youssef."""
    sounds = pairs.values
    for letters, sound in _SOUNDS:
        sounds = replace(sounds, letters, sound)
    doubled = "|".join(letter * 2 for letter in "bdfghklmnprstvz")
    sounds = changed_where(sounds, fits(sounds, doubled), _without_repeats)
    return pairs.same(sounds) & pairs.both(fits(sounds, f"^[a-z]{{{at_least}}}"))


def _without_repeats(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def _are_nicknames(pairs: Pairs) -> Mask:
    names, related = nickname_pairs()
    place = pc.index_in(pairs.values, names).fill_null(len(names)).to_numpy()
    return np.asarray(related[place[pairs.left], place[pairs.right]])
