"""The trigrams, words, codes and numbers in records, worked out once for each distinct value."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from er_core.matching.lexicon import split_words
from er_core.matching.weighted.bags import MAX_BITS, Bags
from er_core.matching.weighted.fields import Fields, Values
from er_core.text.hashing import hash_text
from er_core.text.ngrams import buckets_of
from er_core.text.words import DIGITS, join, only, words_of

BITS = {"trigrams": 18, "words": MAX_BITS, "codes": MAX_BITS, "numbers": MAX_BITS}
_CHARACTERS_WITH_CODES = 150
_SHORTEST_CODE = 4
_HOLD_CODES = ("text", "code", "identifier", "address", "company")


class Tokens:
    """`bags` has each kind of token, with a row for each distinct value of each field.

    `places` gives those rows, by record and field.
    """

    def __init__(self, fields: Fields, values: Values) -> None:
        encoded = [column.dictionary_encode() for column in values.worded]
        counts = [len(column.dictionary) for column in encoded]
        places = np.stack([column.indices.to_numpy() for column in encoded], axis=1)
        self.places = places + (np.cumsum(counts) - counts)
        text = pa.concat_arrays([column.dictionary for column in encoded])
        words, joined = words_of(text), join([words_of(text, joined=True)])
        holds_codes = np.repeat([kind in _HOLD_CODES for kind in fields.types], counts)

        def start(text: pa.Array) -> pa.Array:
            held = pc.if_else(holds_codes, text, "")
            return pc.utf8_slice_codeunits(held, 0, _CHARACTERS_WITH_CODES)

        self.bags = {
            "trigrams": Bags.of(*buckets_of(joined, [3], BITS["trigrams"])),
            "words": _bags(words),
            "codes": _bags(start(joined), with_digits=_SHORTEST_CODE),
            "numbers": _bags(only(start(words), DIGITS + ".", in_runs=True), with_digits=1),
        }


def _bags(text: pa.Array, *, with_digits: int = 0) -> Bags:
    """Each value's words, or only those that have a digit and at least so many characters."""
    row, words = split_words(text)
    if with_digits:
        long_enough = np.asarray(pc.utf8_length(words)) >= with_digits
        kept = long_enough & (np.asarray(pc.binary_length(only(words, DIGITS))) > 0)
        row, words = row[kept], words.filter(kept)
    tokens = (hash_text(words) >> np.uint64(64 - MAX_BITS)).astype(np.int32)
    return Bags.of(tokens, np.append(0, np.bincount(row, minlength=len(text)).cumsum()))
