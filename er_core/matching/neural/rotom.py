"""Rotom's filter and weighter, which learn from held-out loss which augmented examples help."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from er_core.matching.arrays import Ints
from er_core.matching.neural.encoder import Network
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.training_set import TrainingSet

_HELD_OUT_SHARE = 0.1
_HELD_OUT_BATCH = 32
_LEARN_EVERY = 4
_RATE = 0.02
_PROBE_DISTANCE = 0.01
_KEEP_AT_FIRST_LOGIT = 2.0


class Policy:
    """Gives each example of a batch a weight: 1 if labelled by the user, learned if augmented.

    The held-out examples come from the training labels, so validation is never trained on.
    """

    def __init__(
        self,
        network: Network,
        training_set: TrainingSet,
        sources: Sequences,
        held_out: Ints,
        step: float,
        rng: np.random.Generator,
    ) -> None:
        self._network, self._training_set, self._sources = network, training_set, sources
        self._held_out, self._step, self._rng = held_out, step, rng
        self.trainable = np.setdiff1d(np.arange(len(training_set)), held_out)
        self.filter = nn.Linear(4, 1, device=network.device)
        self.weighter = nn.Linear(network.encoder.width + 4, 1, device=network.device)
        for layer, bias in ((self.filter, _KEEP_AT_FIRST_LOGIT), (self.weighter, 0.0)):
            nn.init.zeros_(layer.weight)
            nn.init.constant_(layer.bias, bias)
        weights = [*self.filter.parameters(), *self.weighter.parameters()]
        self._optimizer = torch.optim.Adam(weights, _RATE)
        self._batches = 0

    @classmethod
    def for_training_set(
        cls, network: Network, training_set: TrainingSet, step: float, rng: np.random.Generator
    ) -> Self | None:
        """None when there is nothing to choose among, or nothing to hold out."""
        labelled = rng.permutation(np.flatnonzero(~training_set.augmented))
        held_out = labelled[: int(_HELD_OUT_SHARE * len(labelled))]
        if training_set.sources is None or not training_set.augmented.any() or not len(held_out):
            return None
        return cls(network, training_set, training_set.sources, held_out, step, rng)

    def weights(self, batch: Ints) -> Tensor:
        weights = torch.ones(len(batch), device=self._network.device)
        at = np.flatnonzero(self._training_set.augmented[batch])
        if not len(at):
            return weights
        # Dropout would drown the small differences measured here.
        self._network.eval()
        encoded, movement = self._describe(batch[at])
        keep = torch.distributions.Bernoulli(logits=self.filter(movement).squeeze(-1))
        kept = keep.sample()
        share = torch.sigmoid(self.weighter(torch.cat([encoded, movement], 1))).squeeze(-1)
        weights[at] = kept * share / share.mean()
        self._batches += 1
        if self._batches % _LEARN_EVERY == 0:
            self._learn(batch, weights, keep.log_prob(kept).sum())
        self._network.train()
        return weights.detach()

    @torch.no_grad()
    def _describe(self, rows: Ints) -> tuple[Tensor, Tensor]:
        """Each example's encoding, and its label with how far augmentation moved the prediction."""
        network = self._network
        encoded = network.read(self._training_set.sequences, rows)
        before = network.classify(network.read(self._sources, rows)).sigmoid()
        moved = (network.classify(encoded).sigmoid() - before).abs()
        label = torch.as_tensor(self._training_set.targets[rows]).to(moved).round()
        movement = torch.stack([label, 1 - label, label * moved, (1 - label) * moved], 1)
        return nn.functional.normalize(encoded), movement

    def _learn(self, batch: Ints, weights: Tensor, log_probability: Tensor) -> None:
        network, training_set = self._network, self._training_set
        learning = [weight for weight in network.parameters() if weight.requires_grad]
        held = self._rng.choice(self._held_out, _HELD_OUT_BATCH)

        def gradient(loss: Tensor) -> Sequence[Tensor]:
            return torch.autograd.grad(loss, learning, materialize_grads=True)

        with torch.no_grad():
            before = training_set.losses(network, held).mean()
        descent = gradient((weights.detach() * training_set.losses(network, batch)).mean())
        with _moved(learning, descent, -self._step):
            after = training_set.losses(network, held).mean()
            direction = gradient(after)
        distance = _PROBE_DISTANCE / max(nn.utils.get_total_norm(direction).item(), 1e-12)
        probes = []
        for sign in (1, -1):
            with _moved(learning, direction, sign * distance), torch.no_grad():
                probes.append(training_set.losses(network, batch))
        # How far each example's gradient points the way of the held-out one.
        alignment = (probes[0] - probes[1]) / (2 * distance)
        # REINFORCE for the filter: its choice cost the change in held-out loss.
        cost = (after.detach() - before) / self._step * log_probability
        self._optimizer.zero_grad()
        (cost - (weights * alignment).mean()).backward()
        self._optimizer.step()


@contextmanager
def _moved(weights: Sequence[Tensor], direction: Sequence[Tensor], step: float) -> Iterator[None]:
    """The weights, a step along `direction`, and exactly where they were afterwards."""
    originals = [weight.data for weight in weights]
    for weight, change in zip(weights, direction, strict=True):
        weight.data = weight.data + step * change
    try:
        yield
    finally:
        for weight, original in zip(weights, originals, strict=True):
            weight.data = original
