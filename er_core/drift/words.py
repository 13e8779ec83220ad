"""Which words each field is known to hold. They are kept as hashes, and only if they recur."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.matching.lexicon import split_words
from er_core.text.folding import plain_characters, replace
from er_core.text.hashing import hash_text

Vocabulary = Mapping[str, Sequence[int]]
"""For each field, the hashes of its words."""

_WORDS_OF_A_VALUE = 12
_RECURS = 2


def words_in(records: pd.DataFrame) -> pd.DataFrame:
    """`row, field, word` for the first distinct words of each value, the field by its place.

    All digits count as one, since new dates and numbers are no drift and new forms of them are.
    """
    text = plain_characters(pd.concat([records[name] for name in records], ignore_index=True))
    text = replace(replace(text, r"\d", "9"), r"[a-z\x{80}-\x{10ffff}]+", r" \0 ")
    value, words = split_words(text)
    first = np.arange(len(value)) - np.searchsorted(value, value) < _WORDS_OF_A_VALUE
    field, row = np.divmod(value, max(len(records), 1))
    hashes = (hash_text(words) >> np.uint64(32)).astype(np.int64)
    return pd.DataFrame({"row": row, "field": field, "word": hashes})[first].drop_duplicates()


def vocabulary_of(words: pd.DataFrame, fields: Sequence[str]) -> dict[str, list[int]]:
    """The words that recur in each field."""
    counts = words.groupby(["field", "word"]).size()
    known = counts[counts >= _RECURS].reset_index()
    return {name: known["word"][known["field"] == n].tolist() for n, name in enumerate(fields)}


def known_in(words: pd.DataFrame, vocabulary: Vocabulary) -> NDArray[np.bool_]:
    """For each word, a column for each field, which is true if the field has that word."""
    return np.stack([words["word"].isin(own) for own in vocabulary.values()], axis=1)


def known_without(
    words: pd.DataFrame, counted: pd.DataFrame, left_out: pd.DataFrame, fields: int
) -> NDArray[np.bool_]:
    """`known_in` the vocabulary of `counted`, had it lacked some rows for each row of `words`.

    `left_out` has `row`, and as `other` a row of `counted`.
    """
    asked = words[["row", "word"]].reset_index(drop=True).reset_index(names="place")
    totals = counted.groupby(["word", "field"]).size().reset_index(name="total")
    own = left_out.merge(counted.rename(columns={"row": "other"}), on="other")
    own = own.groupby(["row", "word", "field"]).size().reset_index(name="own")
    found = asked.merge(totals, on="word").merge(own, how="left", on=["row", "word", "field"])
    found = found[found["total"] - found["own"].fillna(0) >= _RECURS]
    known = np.zeros((len(words), fields), bool)
    known[found["place"], found["field"]] = True
    return known
