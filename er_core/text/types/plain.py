"""Identifiers, codes, categories and free text."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from er_core.text.folding import replace
from er_core.text.types.letters import ANYWHERE, AT_END, AT_START
from er_core.text.types.pairs import (
    Level,
    Levels,
    Pairs,
    digits_of,
    first_that_holds,
    fits,
    without_spaces,
)
from er_core.text.words import words_of

_MAX_TYPOS_IN_TEXT = 3
_CHARACTERS_FOR_A_TYPO = 6


def code_form(text: pa.Array) -> pa.Array:
    """Letters and digits alone."""
    return replace(words_of(text, joined=True), r"\s+", "")


def compare_identifiers(pairs: Pairs) -> Levels:
    """Spreadsheets drop leading zeros, and forms often keep only the last four digits."""
    return first_that_holds(
        (Level.EQUIVALENT, pairs.same(pc.utf8_ltrim(pairs.values, "0"))),
        (Level.TYPO, (pairs.edits(1) == 1) & (pairs.longer >= 5)),
        (Level.PARTLY_ALIKE, pairs.inside(AT_END) & (pairs.shorter >= 4)),
    )


def compare_codes(pairs: Pairs) -> Levels:
    """A code inside another is a postcode's district, or a model without its variant."""
    return first_that_holds(
        (Level.EQUIVALENT, pairs.same(pc.utf8_ltrim(pairs.values, "0"))),
        (Level.TYPO, (pairs.edits(1) == 1) & (pairs.longer >= 4)),
        (Level.PARTLY_ALIKE, pairs.inside(ANYWHERE) & (pairs.shorter >= 3)),
    )


def compare_categories(pairs: Pairs) -> Levels:
    """A word's start may stand for it: F for female, Eng. for English."""
    one_word = pairs.both(fits(pairs.values, r"^\pL+$"))
    shared, fewer, _ = pairs.word_counts()
    same_numbers = pairs.same(digits_of(pairs.values))
    return first_that_holds(
        (Level.EQUIVALENT, pairs.same(without_spaces(pairs.values))),
        (Level.TYPO, (pairs.edits(1) == 1) & (pairs.shorter >= 4) & same_numbers),
        (Level.EQUIVALENT, pairs.inside(AT_START) & one_word & (pairs.shorter <= 3)),
        (Level.PARTLY_ALIKE, shared == fewer),
    )


def compare_texts(pairs: Pairs) -> Levels:
    """Another number is no typo: it is another size, model or episode."""
    shared, fewer, more = pairs.word_counts()
    allowed = np.minimum(pairs.longer // _CHARACTERS_FOR_A_TYPO, _MAX_TYPOS_IN_TEXT)
    near = pairs.edits(_MAX_TYPOS_IN_TEXT) <= allowed
    return first_that_holds(
        (Level.EQUIVALENT, (shared == more) | pairs.same(without_spaces(pairs.values))),
        (Level.TYPO, near & pairs.same(digits_of(pairs.values))),
        (Level.PARTLY_ALIKE, near | (2 * shared > fewer)),
    )
