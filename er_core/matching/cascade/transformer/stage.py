"""The cascade's transformer, as it scores."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.transformer.tags import TAG_COUNTS, tagged_sequences
from er_core.matching.interface import Floats
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.trained import Design, Runner, TrainedNetwork
from er_core.parallel import in_threads, slices

DESIGN = Design(
    "er_core.matching.cascade.transformer.fitting:TaggedNetwork",
    tuple(f"marks.{n}.weight" for n in range(len(TAG_COUNTS))),
    has_torch=False,
)
Places = NDArray[np.intp]
_CHUNK_PAIRS = 16_384
_PAIRS_FOR_A_THREAD = (100, 2048)


@dataclass(frozen=True)
class Transformer:
    trained: TrainedNetwork

    def logits(self, pairs: Pairs, runner: Runner | None = None) -> Floats:
        return self.logits_at(np.arange(len(pairs)), pairs.take, runner)

    def logits_at(
        self, rows: Places, pairs_at: Callable[[Places], Pairs], runner: Runner | None = None
    ) -> Floats:
        """For pairs that `pairs_at` prepares. Threads do that, and then all are read together."""
        runner, tokens = runner or self.trained.runner, self.trained.stored.tokens

        def read(chunk: Places) -> Floats:
            parts = [chunk[part] for part in slices(len(chunk), *_PAIRS_FOR_A_THREAD)]
            tagged = in_threads(lambda part: tagged_sequences(pairs_at(part), tokens), parts)
            return runner.logits(Sequences.concat(tagged))

        chunks = (rows[start : start + _CHUNK_PAIRS] for start in range(0, len(rows), _CHUNK_PAIRS))
        return np.concatenate([np.zeros(0), *map(read, chunks)])

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(TrainedNetwork.load(folder, DESIGN))
