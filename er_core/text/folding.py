"""Text in the form that is compared, computed for whole columns at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, TypeVar

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from er_core.arrow import arrow_of
from er_core.text import numbers
from er_core.text.characters import plain_text

MAX_CHARACTERS = 2000
"""How much of a value is compared: the cost of a comparison grows faster than its length."""
FEW_VALUES = 20_000
"""Up to this many, the fixed cost of a call is much of its time."""

Rows = TypeVar("Rows", bound=Any)

_UNSPACED_SCRIPTS = r"([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]\p{M}*)"


def replace(text: pa.Array, pattern: str, replacement: str) -> pa.Array:
    return pc.replace_substring_regex(text, pattern, replacement)


def _is_ascii(text: pa.Array) -> bool:
    return bool(pc.all(pc.string_is_ascii(text), min_count=0).as_py())


def changed_where(text: pa.Array, mask: ArrayLike, change: Callable[[str], str]) -> pa.Array:
    """`text` with the chosen values changed. `change` is called once for each distinct one."""
    if not len(chosen := text.filter(mask)):
        return text
    encoded = chosen.dictionary_encode()
    changed = pa.array(map(change, encoded.dictionary.to_pylist()), pa.string())
    return pc.replace_with_mask(text, mask, changed.take(encoded.indices))


def as_array(values: pd.Series | pd.Index | pa.Array) -> pa.Array:
    """A column of text in one piece, with "" for a missing value."""
    text = values if isinstance(values, pa.Array) else arrow_of(values)
    text = text.cast(pa.large_string())
    text = text.fill_null("") if text.null_count else text
    return text.combine_chunks() if isinstance(text, pa.ChunkedArray) else text


def plain_characters(values: pd.Series | pa.Array) -> pa.Array:
    """The part of each value that is compared, with every character in its plain form."""
    text = pc.utf8_slice_codeunits(as_array(values), 0, MAX_CHARACTERS).cast(pa.string())
    if _is_ascii(text):
        return pc.ascii_lower(text)
    text = changed_where(pc.ascii_lower(text), pc.invert(pc.string_is_ascii(text)), plain_text)
    if not len(other := text.filter(beyond_ascii := pc.invert(pc.string_is_ascii(text)))):
        return text
    return pc.replace_with_mask(text, beyond_ascii, replace(other, _UNSPACED_SCRIPTS, r" \1 "))


def plain_numbers(text: pa.Array, *, decimal_comma: bool = False) -> pa.Array:
    """`numbers.respell` for a column."""
    if (simple := pc.match_substring_regex(text, numbers.ONLY_THE_COMMA_CHANGES)).true_count:
        text = pc.if_else(simple, pc.replace_substring(text, ",", "."), text)
    pattern = numbers.MAY_CHANGE_WITH_DECIMAL_COMMA if decimal_comma else numbers.MAY_CHANGE
    respell = partial(numbers.respell, decimal_comma=decimal_comma)
    return changed_where(text, pc.match_substring_regex(text, pattern), respell)


def fold(values: pd.Series) -> pa.Array:
    """Plain characters, numbers in one spelling, and the words of unspaced scripts apart.

    >>> fold(pd.Series(["Müller  1.299,50", "1 299,50", "1,2995E+03", "東京"])).to_pylist()
    ['muller  1299.5', '1299.5', '1299.5', ' 東  京 ']
    """
    return plain_numbers(plain_characters(values))


def apart(text: pa.Array, parts: int) -> list[pa.Array]:
    """Columns that were put end to end, to pay for each regular expression once."""
    size = len(text) // parts
    return [text.slice(part * size, size) for part in range(parts)]


def at_once(change: Callable[[pa.Array], Rows], columns: Sequence[pa.Array]) -> list[Rows]:
    """`change`, which gives a row for each value, on each column. Short ones share one call.

    >>> [part.to_pylist() for part in at_once(pc.utf8_upper, [pa.array("ab"), pa.array("c")])]
    [['A', 'B'], ['C']]
    """
    edges = [0, *accumulate(map(len, columns))]
    if len(columns) < 2 or edges[-1] > FEW_VALUES:
        return list(map(change, columns))
    whole = change(pa.concat_arrays(columns))
    return [whole[start:end] for start, end in pairwise(edges)]
