"""Names of companies, with or without their legal form."""

import re
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from er_core.text.characters import plain_text
from er_core.text.folding import changed_where, replace
from er_core.text.types.pairs import (
    Level,
    Levels,
    Pairs,
    digits_of,
    first_that_holds,
    fits,
    without_spaces,
)
from er_core.text.words import after, words_of

_SPELLED_OUT = {
    "limited liability company": "llc",
    "limited liability partnership": "llp",
    "public limited company": "plc",
    "gesellschaft mit beschrankter haftung": "gmbh",
    "aktiengesellschaft": "ag",
    "naamloze vennootschap": "nv",
    "besloten vennootschap": "bv",
    "societe anonyme": "sa",
    "sociedad anonima": "sa",
    "kabushiki kaisha": "kk",
    "incorporated": "inc",
    "corporation": "corp",
    "company": "co",
    "limited": "ltd",
    "private": "pvt",
    "proprietary": "pty",
}
# Russian, Indonesian and Japanese put the form first. Chinese and Japanese words are spaced out.
_MAY_LEAD = ("ooo", "oao", "zao", "pao", "ооо", "оао", "зао", "пао", "pt", "株 式 会 社")  # noqa: RUF001
_ALSO_LAST = ("有 限 公 司", "股 份 有 限 公 司", "有 限 会 社", "주식회사")
_SPELLED_OUT_WORDS = re.compile(rf"(?<= )(?:{'|'.join(_SPELLED_OUT)})\b")
_SINGLE_LETTERS = re.compile(r"\b[a-z](?: [a-z]\b)+")


def company_form(text: pa.Array) -> pa.Array:
    """Words, with initials joined and the legal form abbreviated and last.

    >>> company_form(pa.array(["the a.b.c. company, limited", "ooo vega & sons"])).to_pylist()
    ['abc co ltd', 'vega and sons ooo']
    """
    text = words_of(replace(pc.replace_substring(text, "'", ""), r"&| \+ ", " and "))
    text = changed_where(text, fits(text, _SINGLE_LETTERS.pattern), _with_initials_joined)
    text = changed_where(text, fits(text, "|".join(_SPELLED_OUT)), _abbreviated)
    return replace(replace(text, "^the ", ""), rf"^({'|'.join(_MAY_LEAD)}) (.+)", r"\2 \1")


@cache
def legal_form_pattern() -> str:
    """A regular expression for the legal forms that end a name in its compared form."""
    from cleanco.termdata import terms_by_country, terms_by_type

    listed = [t for terms in (*terms_by_type.values(), *terms_by_country.values()) for t in terms]
    forms = {*company_form(pa.array(map(plain_text, listed), pa.string())).to_pylist()}
    forms |= {*_SPELLED_OUT.values(), *_MAY_LEAD, *_ALSO_LAST}
    return rf"(?: (?:{'|'.join(sorted(form for form in forms if len(form) > 1))}))+$"


def compare_companies(pairs: Pairs) -> Levels:
    """A legal form may be left out. Two unrelated forms are often two companies of one group."""
    names = pairs.over(replace(pairs.values, legal_form_pattern(), ""))
    forms = pc.replace_substring(after(names.values, pairs.values), " corp", " inc")
    shared_forms, fewer_forms, _ = pairs.over(pc.utf8_ltrim(forms, " ")).word_counts()
    forms_fit = ~pairs.conflict(forms) | (shared_forms == fewer_forms)
    shared, fewer, more = names.word_counts()
    same_name = (shared == more) | names.same(without_spaces(names.values))
    near = names.edits(2) <= np.minimum((names.longer + 5) // 10, 2)
    return first_that_holds(
        (Level.EQUIVALENT, same_name & forms_fit),
        (Level.TYPO, near & forms_fit & names.same(digits_of(names.values))),
        (Level.PARTLY_ALIKE, same_name | near | (3 * shared >= 2 * fewer)),
        (Level.PARTLY_ALIKE, names.check(_is_acronym, (fewer == 1) & (names.shorter == more))),
    )


def _with_initials_joined(name: str) -> str:
    return _SINGLE_LETTERS.sub(lambda letters: letters[0].replace(" ", ""), name)


def _abbreviated(name: str) -> str:
    return _SPELLED_OUT_WORDS.sub(lambda form: _SPELLED_OUT[form[0]], name)


def _is_acronym(short: str, long: str) -> bool:
    return short == "".join(word[0] for word in long.split())
