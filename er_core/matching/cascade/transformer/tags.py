"""A pair as the transformer reads it: tokens, each with four tags.

The tags are small numbers that say which field the token's word is in, how the other record has
that word, the same again by the word's shape and rarity, and how far apart the field's numbers are.
"""

import numpy as np
import pandas as pd

from er_core.matching.arrays import Ints
from er_core.matching.cascade.features.agreement import Agreement, Presence, agreement
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.features.similarities import relative_difference
from er_core.matching.cascade.features.words import Shape
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.stored import Tokens

_TOKENS_PER_RECORD = 40
_FIELD_TAGS = 32
_RARITY_STEPS = (0.35, 0.6, 0.85)
_DIFFERENCE_STEPS = (1e-9, 0.002, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75)
_AGREEMENT_TAGS = len(Presence) * len(Shape) * (len(_RARITY_STEPS) + 1)
TAG_COUNTS = (_FIELD_TAGS, len(Presence), _AGREEMENT_TAGS, len(_DIFFERENCE_STEPS) + 2)


def tagged_sequences(pairs: Pairs, tokens: Tokens) -> Sequences:
    """The opening token, then each record's words followed by a separator."""
    words = agreement(pairs)
    entries = np.flatnonzero(words.shape != Shape.CODE)
    used, word = np.unique(words.word[entries], return_inverse=True)
    spelled = tokens.of(pairs.profiles.words.vocabulary.text.take(used).to_pylist())
    half, tags = words.half[entries], 1 + _tags(pairs, words)[entries]
    # Every field gives its first word before any gives its second.
    turn = pd.Series(half).groupby([half, words.field[entries]]).cumcount().to_numpy()
    halves = Sequences.of_words(
        spelled, word, half, tags, 2 * len(pairs), np.lexsort((turn, half)), _TOKENS_PER_RECORD
    )
    first = 2 * np.arange(len(pairs))
    return halves.paired(first, first + 1, tokens.opening, tokens.separator)


def _tags(pairs: Pairs, words: Agreement) -> Ints:
    rarity = np.digitize(pairs.profiles.words.vocabulary.rarity[words.word], _RARITY_STEPS)
    crossed = (words.found * len(Shape) + words.shape) * (len(_RARITY_STEPS) + 1) + rarity
    numbers = pairs.profiles.number
    gap = relative_difference(numbers[pairs.first], numbers[pairs.second])
    steps = np.where(np.isnan(gap), 0, 1 + np.digitize(gap, _DIFFERENCE_STEPS))
    difference = steps[words.half >> 1, words.field]
    return np.column_stack([words.field % _FIELD_TAGS, words.found, crossed, difference])
