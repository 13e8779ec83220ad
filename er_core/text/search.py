"""Patterns that find a word in stored text, in any spelling of its characters.

The regular expressions list every form of every character, because the stored text is not folded,
and what Postgres knows of letters outside ASCII depends on the database's locale.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from er_core.text.characters import characters_by_plain_form, plain_text

# A run's pattern lists every way to write it, which grows quickly with its length.
_LONGEST_RUN = 6


def typed_words(text: str) -> list[str]:
    """The words of a search, without the marks that people write a name with or leave out.

    >>> typed_words("O'Connor, Kyle J."), typed_words("a.b;50%")
    (['oconnor', 'kyle', 'j'], ['a.b', '50%'])
    """
    return re.sub(r"[,;]|\.(?=[\s,;]|$)", " ", plain_text(text).replace("'", "")).split()


def plain_words(words: Iterable[str]) -> list[str]:
    """The words of a search in their plain form. One of nothing but marks is left out."""
    return plain_text(" ".join(words)).split()


def like_pattern(word: str) -> str:
    """For SQL's LIKE, on JSON text that is all ASCII and in lower case. This is the quick way."""
    return "%" + re.sub(r"[\\%_]", r"\\\g<0>", json.dumps(word, ensure_ascii=False)[1:-1]) + "%"


def regular_expression(word: str) -> str:
    """It is found in any JSON text whose plain form holds the word.

    >>> [bool(re.search(regular_expression(w), '["Weiß, Łucja"]')) for w in ("weiss", "luc", "lux")]
    [True, True, False]
    """
    return "".join(_run_pattern(word, start, end) for start, end in _runs(word))


def _runs(word: str) -> Iterator[tuple[int, int]]:
    """Cut a word wherever no single character, such as ß for ss, could stand for both sides."""
    start = 0
    for cut in range(1, len(word) + 1):
        spans = ((a, b) for a in range(start, cut) for b in range(cut + 1, cut + _LONGEST_RUN))
        joined = any(b <= len(word) and _characters(word, a, b) for a, b in spans)
        if not joined or cut - start == _LONGEST_RUN:
            yield start, cut
            start = cut


def _run_pattern(word: str, start: int, end: int) -> str:
    choices = []
    for cut in range(start + 1, end + 1):
        if characters := _characters(word, start, cut):
            rest = _run_pattern(word, cut, end) if cut < end else ""
            # Marks after the word's last character can't decide whether it is there.
            marks = f"{_one_of(characters_by_plain_form()[''])}*" if cut < len(word) else ""
            choices.append(_or_in_parts(characters, word[start:cut]) + marks + rest)
    return _either(choices)


def _characters(word: str, start: int, end: int) -> str:
    """The characters that can each stand for this part of the word."""
    part = word[start:end]
    found = (part if len(part) == 1 else "") + characters_by_plain_form().get(part, "")
    # The word may begin or end within a character, as "weis" does in "Weiß".
    if start == 0 or end == len(word):
        found += _reaching_out(start == 0, end == len(word)).get(part, "")
    return found


@cache
def _reaching_out(before: bool, after: bool) -> dict[str, str]:
    """For each text, the characters whose plain form is that text with more before or after."""
    found: dict[str, str] = {}
    for plain, characters in characters_by_plain_form().items():
        # Those that are merely a letter in parts, as が is, don't hold the bare letter.
        plain = unicodedata.normalize("NFC", plain)
        starts = range(len(plain)) if before else [0]
        ends = range(1, len(plain) + 1) if after else [len(plain)]
        for part in {plain[a:b] for a in starts for b in ends if a < b} - {plain}:
            found[part] = found.get(part, "") + characters
    return found


def _or_in_parts(characters: str, plain: str) -> str:
    """Kana with a voicing mark, and Hangul syllables, may also be stored as several characters."""
    if (parts := unicodedata.normalize("NFD", plain)) == plain:
        return _one_of(characters)
    forms = characters_by_plain_form()
    in_parts = "".join(_one_of(part + forms.get(part, "")) for part in parts)
    return _either([_one_of(characters + forms.get(parts, "")), in_parts])


@lru_cache(maxsize=1024)
def _one_of(characters: str) -> str:
    """Any one of these characters, as JSON writes it."""
    written = {c: json.dumps(c, ensure_ascii=False)[1:-1] for c in sorted(set(characters))}
    single = "".join(re.escape(c) for c, text in written.items() if text == c)
    escaped = [re.escape(text) for c, text in written.items() if text != c]
    return _either([f"[{single}]", *escaped] if single else escaped)


def _either(choices: list[str]) -> str:
    return choices[0] if len(choices) == 1 else f"(?:{'|'.join(choices)})"
