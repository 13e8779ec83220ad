"""Each character's plain form: what is left once case, accents and typography are set aside."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from functools import cache

# What Unicode's own decompositions leave apart, though people write one for the other.
_ALIKE = {
    "ae": "æ",
    "oe": "œ",
    "th": "þ",
    "d": "ð",
    "i": "\N{LATIN SMALL LETTER DOTLESS I}",
    "k": "ĸ",
    "n": "ŋ",
    "'": "\u00b4\u02b9\u02bb\u02bc\u02be\u02bf\u05f3\u2018\u2019\u201a\u201b\u2032",
    '"': "\u05f4\u201c\u201d\u201e\u201f",
    "-": "\N{MINUS SIGN}",
    ".": "\N{ARABIC DECIMAL SEPARATOR}",
    ",": "\N{ARABIC THOUSANDS SEPARATOR}\N{ARABIC COMMA}",
    "\N{ARABIC LETTER ALEF}": "\u0671\u0672\u0673",  # with wasla or a wavy hamza
    "\N{ARABIC LETTER YEH}": "\u0649\u06cc",  # alef maksura, and the Persian yeh
    "\N{ARABIC LETTER HEH}": "\u0629\u06c1\u06c3\u06d5",  # teh marbuta; Urdu and Persian forms
    "\N{ARABIC LETTER KAF}": "\u06a9",  # the Persian kaf
    "": "\N{ARABIC TATWEEL}",
}
_PLAIN = {form: plain for plain, forms in _ALIKE.items() for form in forms}
# Marks that writers may leave out. The vowel signs of Indic scripts and Thai are not among them.
_OPTIONAL_MARK = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f"  # accents
    "\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed"  # Hebrew and Arabic vowels, hamza
    "\ufe00-\ufe0f]"  # variation selectors
)
_MODIFIED_LETTER = re.compile("LATIN SMALL LETTER ([A-Z]) WITH ")
# Characters outside these ranges are ideographs, Hangul syllables or private, and have one form.
_RANGES_WITH_FORMS = ((0, 0x3400), (0xA4D0, 0xAC00), (0xF900, 0x1FC00))


def plain_text(text: str) -> str:
    """Text with every character in its plain form.

    >>> plain_text("Łukasz Weiß-Sørensen"), plain_text("١٩٨٤")
    ('lukasz weiss-sorensen', '1984')
    """
    return unicodedata.normalize("NFC", text.translate(_TRANSLATION))


@cache
def characters_by_plain_form() -> Mapping[str, str]:
    """For each plain form, the other characters that have it. Under "" are those left out."""
    found: dict[str, str] = defaultdict(str)
    for start, end in _RANGES_WITH_FORMS:
        for character in map(chr, range(start, end)):
            if not character.isprintable() and unicodedata.category(character) != "Cf":
                continue
            if (plain := _plain_character(character)) != character:
                found[plain] += character
    return dict(found)


def _plain_character(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    parts = unicodedata.normalize("NFKD", character)
    if parts == character and not _OPTIONAL_MARK.match(character):
        parts = character.casefold()
    if parts != character:
        return "".join(map(_plain_character, parts))
    match unicodedata.category(character):
        case "Nd":
            return str(unicodedata.digit(character))
        case "Pd":
            return "-"
        case "Cf":  # soft hyphens, joiners and marks of direction, none of which can be seen
            return ""
        case "Mn" if _OPTIONAL_MARK.match(character):
            return ""
        case "Ll" if modified := _MODIFIED_LETTER.match(unicodedata.name(character, "")):
            return modified[1].lower()
    return character


class _Translation(dict[int, int | str]):
    """A table for `str.translate` that is filled as characters are met."""

    def __missing__(self, point: int) -> int | str:
        plain = _plain_character(chr(point))
        self[point] = ord(plain) if len(plain) == 1 else plain  # a number is quicker to apply
        return self[point]


_TRANSLATION = _Translation()
