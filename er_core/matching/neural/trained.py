"""A trained network, scoring in the fastest arithmetic that costs it no accuracy.

In every precision a pair's score is independent of its batch-mates. torch is imported only for a
GPU, for bfloat16, and for an encoder that ONNX Runtime has no graph for.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Protocol, Self

from er_core import extras
from er_core.errors import UserError
from er_core.matching.arrays import Matrix
from er_core.matching.interface import Floats
from er_core.matching.neural.extra import has_gpu
from er_core.matching.neural.families import family_of
from er_core.matching.neural.onnx_runner import OnnxRunner
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.stored import StoredNetwork
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Labels, best_f1_threshold, probability

if TYPE_CHECKING:
    from er_core.matching.neural.encoder import Network

_PRECISIONS = ("float32", "float16", "bfloat16", "int8")
_MAX_F1_COST = 0.002


class Runner(Protocol):
    """A network prepared for scoring in one precision."""

    precision: str

    def encodings(self, sequences: Sequences) -> Matrix:
        """The vector of each sequence's first token."""

    def logits(self, sequences: Sequences) -> Floats: ...


@dataclass(frozen=True)
class Design:
    """What a network adds to its encoder."""

    network: str
    """The import path of its class, which needs torch."""
    tag_tables: tuple[str, ...] = ()
    """The weights that embed a token's tags, in the order of their columns."""
    has_torch: bool = True
    """Whether its matcher loads torch in any case."""


@dataclass(frozen=True)
class TrainedNetwork:
    """A network, and whether 8-bit arithmetic was tried on validation and found harmless."""

    stored: StoredNetwork
    design: Design
    int8: bool = False

    def in_torch(self) -> "Network":
        """A new copy to train, on the GPU if there is one."""
        network: Network = resolve_name(self.design.network).of(self.stored)
        return network

    @cached_property
    def network(self) -> "Network":
        """The one copy in torch that scores."""
        return self.in_torch()

    @cached_property
    def runner(self) -> Runner:
        """`ER_PRECISION` overrides the choice."""
        if (asked := os.environ.get("ER_PRECISION")) and asked not in _PRECISIONS:
            raise UserError(f"ER_PRECISION must be one of {', '.join(_PRECISIONS)}")
        return self.runner_in(asked or self._fastest_precision())

    def _fastest_precision(self) -> str:
        if has_gpu():
            return "float16"
        family = family_of(self.stored.config)
        if family and self.int8:
            return "int8"
        if family and not self.design.has_torch:
            return "float32"
        from er_core.matching.neural.torch_runner import fastest_in_torch

        return fastest_in_torch()

    def runner_in(self, precision: str) -> Runner:
        family = family_of(self.stored.config)
        if family and (precision == "int8" or (precision == "float32" and not has_gpu())):
            return OnnxRunner(self.stored, family, self.design.tag_tables, precision)
        extras.require(f"ER_PRECISION={precision}", "neural")
        from er_core.matching.neural.torch_runner import TorchRunner

        return TorchRunner(self.network, "float32" if precision == "int8" else precision)

    def tried_in_int8(self, logits: Callable[[Runner], Floats], labels: Labels) -> Self:
        """Allow int8 if it costs under 0.2 F1. `logits` gives the matcher's on validation."""
        if not family_of(self.stored.config):
            return self
        exact, quick = (probability(logits(self.runner_in(name))) for name in ("float32", "int8"))
        threshold = best_f1_threshold(exact, labels)
        # A decision that changed for the better did so by luck, so every change counts as a loss.
        cost = ((exact >= threshold) != (quick >= threshold)).sum() / (2 * labels.sum())
        return replace(self, int8=bool(cost < _MAX_F1_COST))

    def save(self, folder: Path) -> None:
        self.stored.save(folder)
        write_state(folder, "scorer", {"int8": self.int8})

    @classmethod
    def load(cls, folder: Path, design: Design) -> Self:
        stored = StoredNetwork.load(folder)
        if not family_of(stored.config):
            extras.require(f"this model's {stored.config['model_type']} encoder", "neural")
        return cls(stored, design, **read_state(folder, "scorer"))
