"""Token sequences, built and batched for many records at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from er_core.matching.arrays import Ints, spans

TOKEN, SEGMENT = 0, 1
"""The first two columns of every sequence. A network may add columns of its own."""
_LENGTH_STEP = 8
_TOKENS_PER_WORD = 10


@dataclass(frozen=True)
class Sequences:
    """Token sequences end to end: sequence i is `rows[starts[i] : starts[i + 1]]`."""

    rows: NDArray[np.integer]
    starts: Ints

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def lengths(self) -> Ints:
        return np.diff(self.starts)

    @classmethod
    def of_words(
        cls,
        tokens: "Sequences",
        word: Ints,
        owner: Ints,
        tags: Ints,
        count: int,
        priority: Ints,
        budget: int,
    ) -> Self:
        """`count` sequences of tagged words, given in reading order with the owner of each.

        `tokens` has the distinct words' tokens. Each owner keeps words, in the order of the
        positions in `priority`, up to its budget of tokens.
        """
        lengths = tokens.lengths.clip(max=min(_TOKENS_PER_WORD, budget))[word]
        spent = np.concatenate([[0], np.cumsum(lengths[priority])])
        before = spent[np.searchsorted(owner, owner[priority])]
        kept = np.sort(priority[spent[1:] - before <= budget])
        source = np.repeat(kept, lengths[kept])
        ids = tokens.rows[spans(tokens.starts[word[kept]], lengths[kept])]
        rows = np.column_stack([ids, np.zeros(len(ids), np.int64), tags[source]])
        return cls(rows, np.searchsorted(owner[source], np.arange(count + 1)))

    @classmethod
    def concat(cls, parts: list["Sequences"]) -> Self:
        lengths = np.concatenate([[0], *(part.lengths for part in parts)])
        return cls(np.concatenate([part.rows for part in parts]), np.cumsum(lengths))

    def ranks(self) -> Ints:
        """An order of the sequences that depends on their content alone, shortest first."""
        keys = [(len(rows), rows.tobytes()) for rows in np.split(self.rows, self.starts[1:-1])]
        return np.argsort(sorted(range(len(self)), key=keys.__getitem__))

    def paired(self, first: Ints, second: Ints, opening: int, separator: int) -> "Sequences":
        """The opening token, then each of the two sequences followed by a separator."""
        a, b = self.lengths[first], self.lengths[second]
        starts = np.concatenate([[0], np.cumsum(a + b + 3)])
        rows = np.zeros((starts[-1], self.rows.shape[1]), np.int32)
        rows[:, TOKEN] = separator
        rows[starts[:-1], TOKEN] = opening
        rows[spans(starts[:-1] + 1, a)] = self.rows[spans(self.starts[first], a)]
        rows[spans(starts[:-1] + 2 + a, b)] = self.rows[spans(self.starts[second], b)]
        rows[spans(starts[:-1] + 2 + a, b + 1), SEGMENT] = 1
        return Sequences(rows, starts)

    def batch(self, chosen: Ints, width: int = 0) -> tuple[NDArray[np.integer], NDArray[np.bool_]]:
        """The chosen sequences padded with zeros, and their attention mask."""
        lengths = self.lengths[chosen]
        steps = np.arange(width or lengths.max())
        mask = steps < lengths[:, None]
        return self.rows[(self.starts[chosen, None] + steps) * mask] * mask[..., None], mask

    def by_length(self, tokens_per_batch: int) -> Iterator[tuple[Ints, int]]:
        """Batches with their width, which depends on a sequence's own length, not on its mates."""
        widths = -(-self.lengths // _LENGTH_STEP) * _LENGTH_STEP
        for width in np.unique(widths).tolist():
            same = np.flatnonzero(widths == width)
            for chosen in np.array_split(same, -(-len(same) * width // tokens_per_batch)):
                if len(chosen):
                    yield chosen, width
