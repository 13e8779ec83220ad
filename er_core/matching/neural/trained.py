"""A trained network, scoring in the fastest precision that costs it no accuracy."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Generic, Self, TypeVar, get_args

import torch

from er_core.errors import UserError
from er_core.matching.interface import Floats
from er_core.matching.neural.encoder import Network
from er_core.matching.neural.precision import Precision, Runner, fastest_precision
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Labels, best_f1_threshold, probability

N = TypeVar("N", bound=Network)
_MAX_F1_COST = 0.002


@dataclass(frozen=True)
class TrainedNetwork(Generic[N]):
    """A network, and whether 8-bit arithmetic was tried on validation and found harmless."""

    network: N
    int8: bool = False

    @cached_property
    def runner(self) -> Runner:
        """`ER_PRECISION` overrides the choice."""
        known: dict[str, Precision] = {name: name for name in get_args(Precision)}
        if (asked := os.environ.get("ER_PRECISION")) and asked not in known:
            raise UserError(f"ER_PRECISION must be one of {', '.join(known)}")
        fastest = fastest_precision(self.network.device, int8=self.int8)
        return Runner(self.network, known.get(asked or "", fastest))

    def tried_in_int8(self, logits: Callable[[Runner], Floats], labels: Labels) -> Self:
        """Allow int8 if it costs under 0.2 F1. `logits` gives the matcher's on validation."""
        if fastest_precision(torch.device("cpu"), int8=True) != "int8":
            return self
        exact = probability(logits(Runner(self.network, "float32")))
        quick = probability(logits(Runner(self.network, "int8")))
        threshold = best_f1_threshold(exact, labels)
        # A decision that changed for the better did so by luck, so every change counts as a loss.
        cost = ((exact >= threshold) != (quick >= threshold)).sum() / (2 * labels.sum())
        return replace(self, int8=bool(cost < _MAX_F1_COST))

    def save(self, folder: Path) -> None:
        self.network.save(folder)
        write_state(folder, "scorer", {"int8": self.int8})

    @classmethod
    def load(cls, folder: Path, design: type[N]) -> Self:
        return cls(design.load(folder), **read_state(folder, "scorer"))
