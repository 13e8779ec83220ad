"""Ditto: a pretrained encoder that classifies the two serialized records."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import ClassVar, Self

import numpy as np
import pandas as pd
import torch

from er_core.job import Job
from er_core.matching.ditto.serialization import Serializer
from er_core.matching.interface import Context, Floats, Rows, Spellings, TableMatcher, Task
from er_core.matching.lexicon import Lexicon
from er_core.matching.neural.encoder import Encoder, Network, default_device
from er_core.matching.neural.pretrained import backbone_of
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.torch_runner import TorchRunner, fastest_in_torch
from er_core.matching.neural.trained import Design, Runner, TrainedNetwork
from er_core.matching.neural.training import Plan, fine_tune, seeded
from er_core.matching.neural.training_set import TrainingSet
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Calibration, best_f1_threshold, f1_at, probability
from er_core.records import Examples, Tables

log = logging.getLogger(__name__)
_EPOCHS = 10
_FINE_TUNING_SHARE = 0.3
_RATE_AT_WIDTH_768 = 3e-5
_FRESH_RATE = 1e-3


@dataclass(frozen=True)
class Ditto(TableMatcher):
    """Unless each side has its own source, the shorter record is read first, for symmetry."""

    serializer: Serializer
    trained: TrainedNetwork
    symmetric: bool
    calibration: Calibration = Calibration()  # noqa: RUF009 (frozen)
    design: ClassVar[Design] = Design(
        "er_core.matching.ditto.serialization:DittoNetwork", ("roles.weight",)
    )

    @classmethod
    def fit(cls, task: Task, start: Self | None) -> Self:
        job, labels = task.job, task.valid.labels
        valid = task.valid.distinct_records()
        with seeded(job.seed):
            matcher, network = cls._begin(task, start)
            torch.manual_seed(job.seed)  # So that Ditto and GNEM train the same encoder.
            plan = _plan(job, network.encoder.width, tuning=start is not None)
            best, trained = -1.0, matcher.trained
            for _ in fine_tune(
                network, matcher._training_set(task, plan), plan, np.random.default_rng(job.seed)
            ):
                runner = TorchRunner(network, fastest_in_torch())
                scores = probability(matcher._logits(runner, *valid))
                f1 = f1_at(scores, labels, best_f1_threshold(scores, labels))
                log.info("Validation F1 %.1f", 100 * f1)
                if f1 > best:
                    best, trained = f1, TrainedNetwork(network.stored(), cls.design)
        trained = trained.tried_in_int8(lambda run: matcher._logits(run, *valid), labels)
        calibration = Calibration.fit(matcher._logits(trained.runner, *valid), labels)
        return replace(matcher, trained=trained, calibration=calibration)

    @classmethod
    def _begin(cls, task: Task, start: Self | None) -> tuple[Self, Network]:
        """The matcher as it is before training, and the network to train."""
        if start:
            return cls(start.serializer, start.trained, start.symmetric), start.trained.in_torch()
        settings = task.job.matcher
        encoder = Encoder.pretrained(backbone_of(settings), settings.layers)
        options = settings.max_length, settings.summarize, settings.domain_knowledge
        serializer = Serializer(Lexicon.fit(task.tables), *options)
        network = resolve_name(cls.design.network)(encoder).to(default_device())
        untrained = TrainedNetwork(network.stored(), cls.design)
        return cls(serializer, untrained, not task.tables.sources.has_sides), network

    def _training_set(self, task: Task, plan: Plan) -> TrainingSet:
        train = task.train.with_reflexive()
        sources = None
        if plan.mixda or plan.rotom:
            before = Examples.of(task.tables, train.pairs).only(task.tables.fields)
            sources = self._sequences(*before.for_matcher())
        sequences = self._sequences(*train.for_matcher())
        return TrainingSet(
            sequences, train.labels.astype(float), train.weights, train.augmented, sources
        )

    def _sequences(self, records: pd.DataFrame, rows: Rows) -> Sequences:
        stored, (first, second) = self.trained.stored, rows
        serialized = self.serializer.records(records, stored)
        if self.symmetric:
            rank = serialized.ranks()
            first, second = np.where(rank[first] <= rank[second], (first, second), (second, first))
        return serialized.paired(first, second, stored.tokens.opening, stored.tokens.separator)

    def _logits(self, runner: Runner, records: pd.DataFrame, rows: Rows) -> Floats:
        return runner.logits(self._sequences(records, rows))

    def table_logits(self, records: pd.DataFrame, rows: Rows, context: Context | None) -> Floats:
        return self.calibration(self._logits(self.trained.runner, records, rows))

    def reading(self, tables: Tables) -> Self:
        return self.with_spellings(self.serializer.lexicon.reading(tables).spellings)

    @property
    def spellings(self) -> Spellings:
        return self.serializer.lexicon.spellings

    def with_spellings(self, spellings: Spellings) -> Self:
        lexicon = self.serializer.lexicon.with_spellings(spellings)
        return replace(self, serializer=replace(self.serializer, lexicon=lexicon))

    def save(self, folder: Path) -> None:
        options = vars(self.serializer).copy()
        write_state(folder, "lexicon", options.pop("lexicon").state())
        state = {
            "options": options,
            "dedupe": self.symmetric,
            "calibration": vars(self.calibration),
        }
        write_state(folder, "ditto", state)
        self.trained.save(folder / "network")

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = read_state(folder, "ditto")
        lexicon = Lexicon.from_state(read_state(folder, "lexicon"))
        trained = TrainedNetwork.load(folder / "network", cls.design)
        calibration = Calibration(**state["calibration"])
        return cls(Serializer(lexicon, **state["options"]), trained, state["dedupe"], calibration)


def _plan(job: Job, width: int, *, tuning: bool) -> Plan:
    # Ditto's rate is for encoders 768 wide; narrow ones learn little at it.
    rate = job.matcher.learning_rate or min(_RATE_AT_WIDTH_768 * (768 / width) ** 2, 1e-3)
    share = _FINE_TUNING_SHARE if tuning else 1
    return Plan(
        max(1, round(share * (job.matcher.epochs or _EPOCHS))),
        share * rate,
        share * _FRESH_RATE,
        mixda=job.matcher.mixda or job.debias.mixda,
        rotom=job.debias.rotom,
    )
