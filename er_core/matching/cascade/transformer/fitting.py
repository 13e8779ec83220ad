"""Training the cascade's transformer, on the pairs that the screen finds hard."""

import logging

import numpy as np
from torch import Tensor, nn

from er_core.job import Job
from er_core.matching.arrays import Ints
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.transformer.stage import DESIGN, Transformer
from er_core.matching.cascade.transformer.tags import TAG_COUNTS, tagged_sequences
from er_core.matching.interface import Floats
from er_core.matching.neural.encoder import Encoder, Network, default_device
from er_core.matching.neural.pretrained import backbone_of
from er_core.matching.neural.trained import TrainedNetwork
from er_core.matching.neural.training import Plan, fine_tune, seeded
from er_core.matching.neural.training_set import TrainingSet
from er_core.matching.thresholds import probability
from er_core.records import Examples

log = logging.getLogger(__name__)
_LAYERS = 6
_EPOCHS = 3
_MIN_STEPS = 100
_EXAMPLES = 2000
_EXAMPLES_TO_FINE_TUNE = 640
_EASY_PAIR_CHANCE = 0.0025
_RATE, _FRESH_RATE = 1.5e-4, 2e-3
# Hard pairs are where the wrong labels are, so the screen's opinion softens each label.
_SCREEN_SHARE_OF_TARGET = 0.3


class TaggedNetwork(Network):
    """Adds a learned vector for each of a token's tags to its embedding."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder)
        # Tag 0 is for the separators. Saved weights go by this attribute's name.
        self.marks = nn.ModuleList(nn.Embedding(1 + n, encoder.width) for n in TAG_COUNTS)
        for weight in self.marks.parameters():
            nn.init.normal_(weight, std=0.01)

    def encode(self, rows: Tensor, mask: Tensor) -> Tensor:
        added = sum(table(rows[..., 2 + n]) for n, table in enumerate(self.marks))
        encoded: Tensor = self.encoder(rows, mask, added)
        return encoded


def fit_transformer(
    job: Job,
    examples: Examples,
    pairs: Pairs,
    sources: Pairs | None,
    screened: Floats,
    start: Transformer | None,
) -> Transformer:
    """`screened` has out-of-fold logits; `sources` the pairs before augmentation."""
    rng = np.random.default_rng(job.seed)
    budget = _EXAMPLES_TO_FINE_TUNE if start else _EXAMPLES
    rows = _hard_pairs(probability(screened), examples.labels, budget, rng)
    log.info("Training the transformer on %s hard pairs", f"{len(rows):,}")
    with seeded(job.seed):
        if start:
            network = start.trained.in_torch()
        else:
            backbone, layers = backbone_of(job.matcher), job.matcher.layers or _LAYERS
            network = TaggedNetwork(Encoder.pretrained(backbone, layers)).to(default_device())
        soft = _SCREEN_SHARE_OF_TARGET
        training_set = TrainingSet(
            tagged_sequences(pairs.take(rows), network.encoder.tokens),
            (1 - soft) * examples.labels[rows] + soft * probability(screened[rows]),
            examples.weights[rows],
            examples.augmented[rows],
            tagged_sequences(sources.take(rows), network.encoder.tokens) if sources else None,
        )
        for _ in fine_tune(network, training_set, _plan(job, len(rows), bool(start)), rng):
            pass
    return Transformer(TrainedNetwork(network.stored(), DESIGN))


def _hard_pairs(scores: Floats, labels: Ints, count: int, rng: np.random.Generator) -> Ints:
    """A weighted sample: the less sure or the more wrong the screen is, the likelier the pair."""
    chance = scores * (1 - scores) + np.abs(labels - scores) * 0.25
    chance += _EASY_PAIR_CHANCE * np.where(labels == 1, 5, 1)
    return np.sort(np.argsort(rng.exponential(size=len(chance)) / chance)[:count])


def _plan(job: Job, examples: int, tuning: bool) -> Plan:
    size = 32 if examples > 800 else 16
    epochs = job.matcher.epochs or min(20, max(_EPOCHS, round(_MIN_STEPS * size / examples)))
    slower = 3 if tuning else 1
    return Plan(
        1 if tuning else epochs,
        (job.matcher.learning_rate or _RATE) / slower,
        _FRESH_RATE / slower,
        size,
        mixda=job.matcher.mixda or job.debias.mixda,
        rotom=job.debias.rotom,
    )
