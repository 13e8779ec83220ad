"""Labelled sequences, and a network's loss on them."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from er_core.matching.arrays import Ints
from er_core.matching.interface import Floats
from er_core.matching.neural.encoder import Network
from er_core.matching.neural.sequences import Sequences

_MIXDA_ALPHA = 0.8


@dataclass(frozen=True)
class TrainingSet:
    """`targets` are probabilities of a match. `sources` has each example before augmentation."""

    sequences: Sequences
    targets: Floats
    weights: Floats
    augmented: NDArray[np.bool_]
    sources: Sequences | None = None

    def __len__(self) -> int:
        return len(self.sequences)

    def encode(
        self, network: Network, batch: Ints, mixda: np.random.Generator | None = None
    ) -> Tensor:
        """Each example's vector. With `mixda`, an augmented one is interpolated with its source."""
        encoded = network.read(self.sequences, batch).float()
        mixed = np.flatnonzero(self.augmented[batch])
        if mixda and self.sources and len(mixed):
            source = network.read(self.sources, batch[mixed]).float()
            share = torch.as_tensor(mixda.beta(_MIXDA_ALPHA, _MIXDA_ALPHA, (len(mixed), 1)))
            at = torch.as_tensor(mixed, device=network.device)
            encoded = encoded.index_copy(0, at, encoded[at].lerp(source, share.to(source)))
        return encoded

    def losses(
        self, network: Network, batch: Ints, mixda: np.random.Generator | None = None
    ) -> Tensor:
        logits = network.classify(self.encode(network, batch, mixda))
        targets = torch.as_tensor(self.targets[batch]).to(logits)
        return binary_cross_entropy_with_logits(logits, targets, reduction="none")
