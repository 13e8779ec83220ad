"""Records as Ditto writes them: `COL name VAL value ...`."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from torch import Tensor, nn

from er_core.matching.arrays import Ints
from er_core.matching.lexicon import Lexicon, split_words
from er_core.matching.neural.encoder import Encoder, Network
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.stored import StoredNetwork
from er_core.text.folding import MAX_CHARACTERS, fold
from er_core.text.hashing import hash_text
from er_core.text.words import words_of


class Role(IntEnum):
    """What a token is. It is embedded, so a value that spells "COL" is not taken for a marker."""

    VALUE = 0
    MARKER = 1
    CODE = 2
    YEAR_OR_DATE = 3
    NUMBER = 4


_TAGS = {
    Role.NUMBER: r"^\W?\d+(\.\d+)?\W?$",
    Role.CODE: r"^(\d{5,}|\S*[a-z]\S*\d\S*\d\S*|\S*\d\S*\d\S*[a-z]\S*\d\S*)$",
    Role.YEAR_OR_DATE: r"^(1[5-9]|20)\d\d(-\d\d-\d\d)?$",
}


class DittoNetwork(Network):
    """Adds a learned vector for each token's role to its embedding."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder)
        self.roles = nn.Embedding(len(Role), encoder.width, padding_idx=Role.VALUE)
        nn.init.normal_(self.roles.weight[1:], std=0.01)

    def encode(self, rows: Tensor, mask: Tensor) -> Tensor:
        encoded: Tensor = self.encoder(rows, mask, self.roles(rows[..., 2]))
        return encoded


@dataclass(frozen=True)
class Serializer:
    """Each record gets half of `max_length`, so it is tokenized once whatever it is paired with."""

    lexicon: Lexicon
    max_length: int
    summarize: bool
    domain_knowledge: bool

    def records(self, records: pd.DataFrame, network: StoredNetwork) -> Sequences:
        """A sequence for each record, without the opening token and the separators."""
        record, words, roles = self._words(records)
        encoded = words.dictionary_encode()
        word = encoded.indices.to_numpy()
        tokens = network.tokens.of(encoded.dictionary.to_pylist())
        priority = np.zeros(len(word))
        if self.summarize:
            priority = self._importance(record, word, encoded.dictionary)
            priority[roles == Role.MARKER] = np.inf
        order = np.lexsort((-priority, record))
        budget = (min(self.max_length, network.max_length) - 3) // 2
        return Sequences.of_words(tokens, word, record, roles[:, None], len(records), order, budget)

    def _words(self, records: pd.DataFrame) -> tuple[Ints, pa.Array, Ints]:
        """Every word, with its record and role, in reading order."""
        if self.domain_knowledge:
            columns = self.lexicon.folded(records)
        else:
            values = (records[name].str.slice(0, MAX_CHARACTERS) for name in self.lexicon.fields)
            columns = [pa.array(column.tolist(), pa.string()) for column in values]
        parts = []
        for name, column in zip(self.lexicon.fields, columns, strict=True):
            record, words = split_words(pa.repeat(f"COL {name} VAL", len(records)))
            parts.append((record, words, np.full(len(record), Role.MARKER)))
            record, words = split_words(column)
            parts.append((record, words, self._roles(words)))
        records_of, words_in, roles = zip(*parts, strict=True)
        record = np.concatenate(records_of)
        order = np.argsort(record, kind="stable")
        return record[order], pa.concat_arrays(words_in).take(order), np.concatenate(roles)[order]

    def _roles(self, words: pa.Array) -> Ints:
        roles = np.full(len(words), Role.VALUE)
        for role, pattern in _TAGS.items() if self.domain_knowledge else ():
            roles[pc.match_substring_regex(words, pattern).to_numpy(zero_copy_only=False)] = role
        return roles

    def _importance(self, record: Ints, word: Ints, distinct: pa.Array) -> np.ndarray:
        """TF-IDF, given to a word's first occurrence in its record only."""
        parent, parts = split_words(words_of(fold(pd.Series(distinct, dtype="str"))))
        rarity = np.zeros(len(distinct))
        np.maximum.at(rarity, parent, self.lexicon.rarity(hash_text(parts)))
        _, first, counts = np.unique(
            record * len(distinct) + word, return_index=True, return_counts=True
        )
        importance = np.zeros(len(word))
        importance[first] = (1 + np.log(counts)) * rarity[word[first]]
        return importance
