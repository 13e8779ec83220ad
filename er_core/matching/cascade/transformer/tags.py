"""A pair as the transformer reads it: tokens, each marked with how its word agrees."""

import numpy as np
import pandas as pd
from torch import Tensor, nn

from er_core.matching.arrays import Ints
from er_core.matching.cascade.features.agreement import Agreement, Found, agreement
from er_core.matching.cascade.features.profiles import Pairs, Shape
from er_core.matching.cascade.features.similarities import relative_difference
from er_core.matching.neural.encoder import Encoder, Network
from er_core.matching.neural.sequences import Sequences

_TOKENS_PER_RECORD = 40
_FIELD_MARKS = 32
_RARITY_STEPS = (0.35, 0.6, 0.85)
_DIFFERENCE_STEPS = (1e-9, 0.002, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75)
_AGREEMENT_MARKS = len(Found) * len(Shape) * (len(_RARITY_STEPS) + 1)
_MARK_COUNTS = (_FIELD_MARKS, len(Found), _AGREEMENT_MARKS, len(_DIFFERENCE_STEPS) + 2)


class MarkedNetwork(Network):
    """Adds a learned vector for each of a token's marks to its embedding."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder)
        # Mark 0 is for the separators.
        self.marks = nn.ModuleList(nn.Embedding(1 + n, encoder.width) for n in _MARK_COUNTS)
        for weight in self.marks.parameters():
            nn.init.normal_(weight, std=0.01)

    def encode(self, rows: Tensor, mask: Tensor) -> Tensor:
        added = sum(table(rows[..., 2 + n]) for n, table in enumerate(self.marks))
        encoded: Tensor = self.encoder(rows, mask, added)
        return encoded


def marked_sequences(pairs: Pairs, encoder: Encoder) -> Sequences:
    """The opening token, then each record's words followed by a separator."""
    words = agreement(pairs)
    entries = np.flatnonzero(words.shape != Shape.CODE)
    used, word = np.unique(words.word[entries], return_inverse=True)
    tokens = encoder.tokenize(pairs.profiles.vocabulary.text[used].tolist())
    half, marks = words.half[entries], 1 + _marks(pairs, words)[entries]
    # Every field gives its first word before any gives its second.
    turn = pd.Series(half).groupby([half, words.field[entries]]).cumcount().to_numpy()
    halves = Sequences.of_words(
        tokens, word, half, marks, 2 * len(pairs), np.lexsort((turn, half)), _TOKENS_PER_RECORD
    )
    first = 2 * np.arange(len(pairs))
    return halves.paired(first, first + 1, encoder.opening, encoder.separator)


def _marks(pairs: Pairs, words: Agreement) -> Ints:
    rarity = np.digitize(pairs.profiles.vocabulary.rarity[words.word], _RARITY_STEPS)
    crossed = (words.found * len(Shape) + words.shape) * (len(_RARITY_STEPS) + 1) + rarity
    numbers = pairs.profiles.number
    gap = relative_difference(numbers[pairs.first], numbers[pairs.second])
    steps = np.where(np.isnan(gap), 0, 1 + np.digitize(gap, _DIFFERENCE_STEPS))
    difference = steps[words.half >> 1, words.field]
    return np.column_stack([words.field % _FIELD_MARKS, words.found, crossed, difference])
