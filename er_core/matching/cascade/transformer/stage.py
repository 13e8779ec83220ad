"""The cascade's transformer, as it scores."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.transformer.tags import TAG_COUNTS, tagged_sequences
from er_core.matching.interface import Floats
from er_core.matching.neural.trained import Design, Runner, TrainedNetwork

DESIGN = Design(
    "er_core.matching.cascade.transformer.fitting:TaggedNetwork",
    tuple(f"marks.{n}.weight" for n in range(len(TAG_COUNTS))),
    has_torch=False,
)
_CHUNK_PAIRS = 4096


@dataclass(frozen=True)
class Transformer:
    trained: TrainedNetwork

    def logits(self, pairs: Pairs, runner: Runner | None = None) -> Floats:
        runner, tokens = runner or self.trained.runner, self.trained.stored.tokens
        chunks = np.split(np.arange(len(pairs)), range(_CHUNK_PAIRS, len(pairs), _CHUNK_PAIRS))
        parts = (tagged_sequences(pairs.take(c), tokens) for c in chunks if len(c))
        return np.concatenate([np.zeros(0), *map(runner.logits, parts)])

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(TrainedNetwork.load(folder, DESIGN))
