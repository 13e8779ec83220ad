"""Street addresses."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from er_core.text.folding import replace
from er_core.text.types.pairs import (
    Level,
    Levels,
    Pairs,
    first_that_holds,
    mapped,
    split_words,
    without_spaces,
)
from er_core.text.words import DIGITS, only, words_of

# Each group starts with the form that is kept.
_STREETS = """
    st street saint, rd road, ave avenue av avenida avda, blvd boulevard bd bulevar, dr drive,
    ln lane, ct court, pl place plaza platz piazza, sq square, ter terrace, cres crescent,
    hwy highway, pkwy parkway, cir circle, cct circuit, cl close, way, str strasse straat,
    rue, rua, calle, via, viale, chemin, weg, laan, ul ulica ulitsa улица ул, jl jalan jln,
    corso, strada, vicolo, contrada, borgo, paseo, camino, carrera, travessa, impasse, quai
"""
_OTHER_WORDS = """
    n north, s south, e east, w west, ne northeast, nw northwest, se southeast, sw southwest,
    apt apartment unit flat suite ste, fl floor, bldg building, mt mount, ft fort
"""
_STREET_ENDINGS = "str|strasse|straat|weg|laan|allee|gasse|platz|ring|gatan|vagen|gade|vej|katu"
_STREET_WORDS = "|".join(_STREETS.replace(",", " ").split())
STREET = rf"(?:^| )(?:{_STREET_WORDS})(?: |$)|(?:{_STREET_ENDINGS}) \d"
"""Fits words among which is one for a street."""
_SHORT_FORMS = {
    word: group.split()[0]
    for group in f"{_STREETS},{_OTHER_WORDS}".split(",")
    for word in group.split()
}


def address_form(text: pa.Array) -> pa.Array:
    """Words, with the usual ones abbreviated.

    >>> address_form(pa.array(["12 north 3rd street, #4", "hauptstrasse 5"])).to_pylist()
    ['12 n 3 st apt 4', 'haupt str 5']
    """
    text = words_of(pc.replace_substring(text, "#", " apt "))
    text = replace(text, r"(\d)(?:st|nd|rd|th)\b", r"\1")
    text = replace(text, r"([a-z]{3})(?:strasse|straat|str)\b", r"\1 str")
    words, numbers, starts = split_words(text)
    short = mapped(words, lambda word: _SHORT_FORMS.get(word, word))
    text = pc.binary_join(pa.ListArray.from_arrays(starts, short.take(numbers)), " ")
    return pc.replace_substring(text, "apt apt", "apt")


def compare_addresses(pairs: Pairs) -> Levels:
    """One may add a flat or a town to the other. Another house on the street is partly alike."""
    shared, fewer, more = pairs.word_counts()
    numbers = only(pairs.values, DIGITS, in_runs=True)
    has_number = pairs.both(np.asarray(pc.not_equal(numbers, ""), bool))
    same_numbers = pairs.same(numbers)
    near = pairs.edits(2) <= np.minimum(pairs.longer // 6, 2)
    inside = (shared == more) | ((shared == fewer) & (fewer >= 3) & has_number)
    same_house = has_number & pairs.same(replace(numbers, " .*", ""))
    same_letters = pairs.same(without_spaces(pairs.values))
    return first_that_holds(
        (Level.EQUIVALENT, inside | (same_letters & same_numbers)),
        (Level.TYPO, near & same_numbers),
        (Level.PARTLY_ALIKE, near | (shared + same_house > np.maximum(0.6 * fewer, 1))),
    )
