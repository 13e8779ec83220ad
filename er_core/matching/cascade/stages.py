"""A cascade's trained parts, and their files in a model folder."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np

from er_core.matching.cascade.screen import Screen
from er_core.matching.cascade.sieve.stage import Sieve
from er_core.matching.cascade.transformer.band import Band
from er_core.matching.cascade.transformer.stage import Transformer
from er_core.matching.cascade.trees import Trees
from er_core.matching.lexicon import Lexicon
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Calibration


@dataclass(frozen=True)
class Head:
    """The last steps to a score: the transformer's band, then calibration."""

    band: Band
    calibration: Calibration

    def band_edges(self) -> tuple[float, float] | None:
        """The calibrated logits between which the transformer reads; None if it reads nothing."""
        if not self.band.width:
            return None
        low, high = self.calibration(self.band.centre + self.band.width * np.array([-1.0, 1.0]))
        return float(low), float(high)


@dataclass(frozen=True)
class Stages:
    """A stage that is None was not asked for, or training found no use for it."""

    lexicon: Lexicon
    screen: Screen
    pair_only: Head
    transformer: Transformer | None = None
    context_trees: Trees | None = None
    with_context: Head | None = None
    floor: float = 0.0
    """The lowest that the context head's automatic threshold may be."""
    sieve: Sieve | None = None

    def save(self, folder: Path) -> None:
        """In the folder, the transformer goes by the name `reader`."""
        write_state(folder, "lexicon", self.lexicon.state())
        self.screen.save(folder)
        if self.context_trees:
            self.context_trees.save(folder / "context.txt")
        if self.sieve:
            self.sieve.save(folder)
        if self.transformer:
            self.transformer.trained.save(folder / "reader")
        heads = {"pair_only": self.pair_only, "with_context": self.with_context}
        state = {"heads": {name: asdict(head) for name, head in heads.items() if head}}
        parts = {"reader": bool(self.transformer), "sieve": bool(self.sieve)}
        write_state(folder, "cascade", state | parts | {"floor": self.floor})

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = read_state(folder, "cascade")
        heads = {
            name: Head(Band(**head["band"]), Calibration(**head["calibration"]))
            for name, head in state["heads"].items()
        }
        return cls(
            Lexicon.from_state(read_state(folder, "lexicon")),
            Screen.load(folder),
            heads["pair_only"],
            Transformer.load(folder / "reader") if state["reader"] else None,
            Trees.load(folder / "context.txt") if "with_context" in heads else None,
            heads.get("with_context"),
            state["floor"],
            Sieve.load(folder) if state["sieve"] else None,
        )
