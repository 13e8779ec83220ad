"""The fine-tuning loop."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn

from er_core.matching.arrays import Ints
from er_core.matching.neural.encoder import Network
from er_core.matching.neural.rotom import Policy
from er_core.matching.neural.torch_runner import mixed_precision
from er_core.matching.neural.training_set import TrainingSet

log = logging.getLogger(__name__)
_WARM_UP_SHARE = 0.1
_BATCHES_SORTED_TOGETHER = 16


@dataclass(frozen=True)
class Plan:
    """How long and how fast to train. `fresh_rate` is for the weights that weren't pretrained."""

    epochs: int
    rate: float
    fresh_rate: float
    batch_size: int = 32
    mixda: bool = False
    rotom: bool = False


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed torch and make it deterministic, and put the caller's settings back afterwards."""
    before = torch.are_deterministic_algorithms_enabled()
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        torch.use_deterministic_algorithms(torch.cuda.is_available() or before)
        try:
            yield
        finally:
            torch.use_deterministic_algorithms(before)


def similar_lengths(lengths: Ints, size: int, rng: np.random.Generator) -> list[Ints]:
    """Random batches of about equal length, since padding costs as much as text."""
    order = rng.permutation(len(lengths))
    pools = np.array_split(order, -(-len(order) // (size * _BATCHES_SORTED_TOGETHER)))
    order = np.concatenate([pool[np.argsort(lengths[pool], kind="stable")] for pool in pools])
    batches = np.array_split(order, -(-len(order) // size))
    return [batches[at] for at in rng.permutation(len(batches))]


def _optimizer(
    network: Network, plan: Plan, steps: int
) -> tuple[torch.optim.Optimizer, torch.optim.lr_scheduler.LRScheduler]:
    """AdamW with a warm-up and a linear decay."""
    named = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
    groups = [
        {"params": [w for name, w in named if name.startswith("encoder.") == old], "lr": rate}
        for old, rate in ((True, plan.rate), (False, plan.fresh_rate))
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    warm = max(1, round(_WARM_UP_SHARE * steps))
    return optimizer, torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / warm, (steps - step) / max(1, steps - warm))
    )


def fine_tune(
    network: Network, training_set: TrainingSet, plan: Plan, rng: np.random.Generator
) -> Iterator[int]:
    """Train the network in place, yielding after each epoch. Run it inside `seeded`."""
    policy = Policy.for_training_set(network, training_set, plan.rate, rng) if plan.rotom else None
    usable = np.arange(len(training_set)) if policy is None else policy.trainable
    lengths = training_set.sequences.lengths[usable]
    epochs = [similar_lengths(lengths, plan.batch_size, rng) for _ in range(plan.epochs)]
    optimizer, schedule = _optimizer(network, plan, sum(map(len, epochs)))
    for epoch, batches in enumerate(epochs, 1):
        network.train()
        total = torch.zeros((), device=network.device)
        for batch in (usable[rows] for rows in batches):
            weights = torch.as_tensor(training_set.weights[batch]).to(total)
            if policy:
                weights = weights * policy.weights(batch)
            with mixed_precision(network.device):
                loss = (
                    weights * training_set.losses(network, batch, rng if plan.mixda else None)
                ).mean()
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            total += loss.detach()
        log.info("Epoch %d of %d: loss %.3f", epoch, plan.epochs, total.item() / len(batches))
        network.eval()
        yield epoch
