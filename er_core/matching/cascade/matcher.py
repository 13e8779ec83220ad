"""The cascade as it scores and is stored. `fitting` trains it."""

from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.blocking.parallel import in_threads, shares
from er_core.job import Job
from er_core.matching.cascade.context.head import HOPELESS_LOGIT, Contest, head_logits
from er_core.matching.cascade.context.rivals import Surroundings, surroundings
from er_core.matching.cascade.features.profiles import Folded, Pairs
from er_core.matching.cascade.screen import BLANK_LOGIT, Screen
from er_core.matching.cascade.sieve.stage import Sieve
from er_core.matching.cascade.transformer.band import Band
from er_core.matching.cascade.trees import Trees, load_trees, save_trees
from er_core.matching.interface import Floats, Matcher, Rows, Spellings, Task
from er_core.matching.lexicon import Lexicon
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Calibration
from er_core.records import Tables
from er_core.text.ngrams import cosines

if TYPE_CHECKING:
    from er_core.matching.cascade.transformer.stage import Reader

_PAIRS_FOR_A_THREAD = 400


@dataclass(frozen=True)
class Head:
    """The last steps to a score: the transformer's band, then calibration."""

    band: Band
    calibration: Calibration


@dataclass(frozen=True)
class Cascade(Matcher):
    lexicon: Lexicon
    screen: Screen
    pair_only: Head
    reader: "Reader | None" = None
    context_trees: Trees | None = None
    with_context: Head | None = None
    floor: float = 0.0
    sieve: Sieve | None = None

    @classmethod
    def fit(cls, task: Task, start: "Cascade | None") -> "Cascade":
        from er_core.matching.cascade.fitting import fit_cascade  # it imports this module

        return fit_cascade(task, start)

    @property
    def has_context(self) -> bool:
        return self.with_context is not None

    def context(self, tables: Tables) -> Surroundings:
        return surroundings(tables, self.lexicon)

    def reading(self, tables: Tables) -> Self:
        return replace(self, lexicon=self.lexicon.reading(tables))

    @property
    def spellings(self) -> Spellings:
        return self.lexicon.spellings

    def with_spellings(self, spellings: Spellings) -> Self:
        return replace(self, lexicon=self.lexicon.with_spellings(spellings))

    def settled(self, job: Job) -> Job:
        settings = job.matcher.model_copy(update={"transformer": "never"})
        return job if self.reader else job.model_copy(update={"matcher": settings})

    def thorough(self) -> Self:
        return replace(self, sieve=None) if self.sieve else self

    def threshold_floor(self) -> float:
        return self.floor

    def logits(
        self, left: pd.DataFrame, right: pd.DataFrame, context: Surroundings | None
    ) -> Floats:
        return self.table_logits(left, right, (np.arange(len(left)),) * 2, context)

    def table_logits(
        self, left: pd.DataFrame, right: pd.DataFrame, rows: Rows, context: Surroundings | None
    ) -> Floats:
        folded = self.lexicon.both_folded(left, right)
        if self.sieve is None or (context and self.has_context):
            return self._screened(folded, rows, context)
        logits = self.sieve.settle(*folded, rows, self.lexicon)
        if len(rest := np.flatnonzero(np.isnan(logits))):
            logits[rest] = self._screened(folded, (rows[0][rest], rows[1][rest]), None)
        return logits

    def _screened(
        self, folded: tuple[Folded, Folded], rows: Rows, context: Surroundings | None
    ) -> Floats:
        parts = shares(len(rows[0]), _PAIRS_FOR_A_THREAD)

        @cache
        def whole() -> Pairs:
            return Pairs.of_rows(*folded, rows, self.lexicon)

        def pairs(chosen: NDArray[np.intp]) -> Pairs:
            if len(parts) == 1:
                return whole().take(chosen)
            return Pairs.of_rows(*folded, (rows[0][chosen], rows[1][chosen]), self.lexicon)

        screened = in_threads(lambda part: self.screen.score(pairs(part), self.lexicon), parts)
        logits, head = np.concatenate(screened), self.pair_only
        if context and self.context_trees and self.with_context:
            head = self.with_context
            if len(hopeful := np.flatnonzero(logits > HOPELESS_LOGIT)):
                contest = contest_of(pairs(hopeful), logits[hopeful], context, self.screen)
                logits[hopeful] = head_logits(self.context_trees, contest)
        unsure = np.flatnonzero(head.band.holds(logits) & (logits != BLANK_LOGIT))
        if self.reader and len(unsure):
            logits[unsure] = head.band.blend(logits[unsure], self.reader.logits(pairs(unsure)))
        return head.calibration(logits)

    def save(self, folder: Path) -> None:
        write_state(folder, "lexicon", self.lexicon.state())
        self.screen.save(folder)
        if self.context_trees:
            save_trees(self.context_trees, folder / "context.txt")
        if self.sieve:
            self.sieve.save(folder)
        if self.reader:
            self.reader.scorer.save(folder / "reader")
        heads = {"pair_only": self.pair_only, "with_context": self.with_context}
        state = {"heads": {name: asdict(head) for name, head in heads.items() if head}}
        parts = {"reader": bool(self.reader), "sieve": bool(self.sieve)}
        write_state(folder, "cascade", state | parts | {"floor": self.floor})

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = read_state(folder, "cascade")
        heads = {
            name: Head(Band(**head["band"]), Calibration(**head["calibration"]))
            for name, head in state["heads"].items()
        }
        reader = None
        if state["reader"]:
            from er_core.matching.cascade.transformer.stage import (
                Reader,  # torch, only where it is needed
            )

            reader = Reader.load(folder / "reader")
        return cls(
            Lexicon.from_state(read_state(folder, "lexicon")),
            Screen.load(folder),
            heads["pair_only"],
            reader,
            load_trees(folder / "context.txt") if "with_context" in heads else None,
            heads.get("with_context"),
            state["floor"],
            Sieve.load(folder) if state.get("sieve") else None,
        )


def contest_of(pairs: Pairs, logits: Floats, around: Surroundings, screen: Screen) -> Contest:
    """The pairs among their rivals, as `screen` scores them."""
    grams = pairs.profiles.grams[-1]
    cosine = cosines(grams, pairs.first, grams, pairs.second).astype(np.float64)
    return Contest(logits, cosine, *around.rivals(pairs, screen), around.dedupe)
