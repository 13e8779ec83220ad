"""Text in the form that is compared, computed for whole columns at a time."""

from collections.abc import Callable
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

MAX_CHARACTERS = 2000
"""How much of a value is compared: the cost of a comparison grows faster than its length."""

_NUMBER_SPELLINGS = (
    (r"^(\d{1,3})[ '](\d{3})(?:[ '](\d{3}))?([.,]\d\d?)$", r"\1\2\3\4"),  # 1 234,56
    (r"(\d)\.(\d{3},\d\d?)\b", r"\1\2"),  # 1.234,56
    (r"(\d),(\d{3})\b", r"\1\2"),  # 1,234
    (r"(\d),(\d{3})\b", r"\1\2"),  # again, since the matches in 1,234,567 overlap
    (r"(\d),(\d\d?)\b", r"\1.\2"),  # 12,5
    (r"(\d\.\d*[1-9])0+\b", r"\1"),  # 12.50
    (r"(\d)\.0+\b", r"\1"),  # 12.0
)
# As spreadsheets and Python write it, with a sign and two digits, so that the part "1e5" stays.
_EXPONENT_FORM = r"^-?\d([.,]\d+)?e[+-]\d\d$"
_UNSPACED_SCRIPTS = r"([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]\p{M}*)"


def replace(text: pa.Array, pattern: str, replacement: str) -> pa.Array:
    return pc.replace_substring_regex(text, pattern, replacement)


def _is_ascii(text: pa.Array) -> bool:
    return bool(pc.all(pc.string_is_ascii(text), min_count=0).as_py())


def _word_characters(text: pa.Array) -> str:
    """Unicode's classes take a millisecond to compile, which a small batch would feel."""
    return "a-zA-Z0-9" if _is_ascii(text) else r"\p{L}\p{M}\p{N}"


def _where(text: pa.Array, mask: pa.Array, change: Callable[[pa.Array], pa.Array]) -> pa.Array:
    chosen = text.filter(mask)
    return pc.replace_with_mask(text, mask, change(chosen)) if len(chosen) else text


def _plain_letters(text: pa.Array) -> pa.Array:
    text = replace(pc.utf8_normalize(text, "NFKD"), r"[\x{300}-\x{36f}]", "")
    return replace(pc.utf8_normalize(text, "NFC"), _UNSPACED_SCRIPTS, r" \1 ")


def _plain_numbers(text: pa.Array) -> pa.Array:
    for pattern, replacement in _NUMBER_SPELLINGS:
        text = replace(text, pattern, replacement)
    return text


def _without_exponent(text: pa.Array) -> pa.Array:
    return pa.array([f"{Decimal(value.replace(',', '.')):f}" for value in text.to_pylist()])


def fold(values: pd.Series) -> pa.Array:
    """Lower case, without accents, numbers in one spelling, and words of unspaced scripts apart.

    >>> fold(pd.Series(["Müller  1.299,50", "1 299,50", "1,2995E+03", "東京"])).to_pylist()
    ['muller  1299.5', '1299.5', '1299.5', ' 東  京 ']
    """
    text = pa.table({"values": values})["values"].cast(pa.large_string()).fill_null("")
    text = pc.utf8_slice_codeunits(text, 0, MAX_CHARACTERS).cast(pa.string()).combine_chunks()
    text = pc.utf8_lower(_where(text, pc.invert(pc.string_is_ascii(text)), _plain_letters))
    text = _where(text, pc.match_substring_regex(text, _EXPONENT_FORM), _without_exponent)
    return _where(text, pc.match_substring_regex(text, r"\d[.,]\d"), _plain_numbers)


def words_of(folded: pa.Array, *, joined: bool = False) -> pa.Array:
    """Words between single spaces. Punctuation divides words, or with `joined` just goes.

    >>> text = pa.array(["ktc-d320 (v2.1)."])
    >>> words_of(text)[0].as_py(), words_of(text, joined=True)[0].as_py()
    ('ktc d320 v2.1', 'ktcd320 v21')
    """
    letters = _word_characters(folded)
    if joined:
        return replace(folded, rf"[^{letters}\s]+", "")
    text = replace(folded, r"(\d)\.(\d)", "\\1\x01\\2")
    # Single spaces, the commonest gap by far, are left as they are.
    text = replace(text, rf"[^{letters}+#\x01]{{2,}}|[^{letters}+#\x01 ]", " ")
    return pc.utf8_trim_whitespace(pc.replace_substring(text, "\x01", "."))


def join(columns: list[pa.Array]) -> pa.Array:
    """Each row's non-empty values, between single spaces."""
    text = pc.binary_join_element_wise(*columns, " ")
    return pc.utf8_trim_whitespace(replace(text, "  +", " "))


def hash_text(text: pa.Array) -> NDArray[np.uint64]:
    """A hash of each value that is the same in every process."""
    values = text.to_numpy(zero_copy_only=False)
    return np.asarray(pd.util.hash_array(values, categorize=False), dtype=np.uint64)
