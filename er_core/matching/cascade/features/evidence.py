"""Everything that the screen reads of some pairs."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from er_core.matching.arrays import Matrix
from er_core.matching.cascade.features.agreement import Presence, agreement
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.features.similarities import features
from er_core.matching.lexicon import Lexicon
from er_core.parallel import in_threads
from er_core.text.ngrams import MIX

_STATES = np.digitize(list(Presence), [Presence.PREFIX, Presence.ABSENT]).astype(np.uint64) * MIX


@dataclass(frozen=True)
class Evidence:
    """A row of similarities for each pair, and a term for each of its words.

    A term is a hash of the word and of whether the other record has it, nearly has it or lacks it.
    `term_row` says which pair each term belongs to.
    """

    features: Matrix
    term_row: NDArray[np.int64]
    term: NDArray[np.uint64]
    blank: NDArray[np.bool_]
    """Pairs in which a record has no words at all."""

    def __len__(self) -> int:
        return len(self.features)

    @classmethod
    def of(cls, pairs: Pairs, lexicon: Lexicon) -> Self:
        words = agreement(pairs)
        terms = pairs.profiles.words.vocabulary.hash.take(words.word) + _STATES.take(words.found)
        return cls(features(pairs, words, lexicon), words.half >> 1, terms, pairs.blank)

    @classmethod
    def of_many(cls, pairs: Pairs, lexicon: Lexicon) -> Self:
        parts = in_threads(lambda chunk: cls.of(chunk, lexicon), pairs.chunks())
        firsts = np.cumsum([0, *map(len, parts[:-1])])
        return cls(
            np.concatenate([part.features for part in parts]),
            np.concatenate([part.term_row + n for part, n in zip(parts, firsts, strict=True)]),
            np.concatenate([part.term for part in parts]),
            np.concatenate([part.blank for part in parts]),
        )

    def take(self, kept: NDArray[np.bool_]) -> "Evidence":
        terms = kept[self.term_row]
        rows = (np.cumsum(kept) - 1)[self.term_row[terms]]
        return Evidence(self.features[kept], rows, self.term[terms], self.blank[kept])
