"""The cascade as a matcher: how pairs pass through its stages."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.blocking.shelf import Shelf
from er_core.job import Job, Pairing
from er_core.matching.cascade.context.head import HOPELESS_LOGIT, PairsWithRivals, context_logits
from er_core.matching.cascade.context.rivals import RivalIndex, rival_index
from er_core.matching.cascade.features.profiles import Folded, Pairs
from er_core.matching.cascade.fitting import fit_stages
from er_core.matching.cascade.screen import BLANK_LOGIT
from er_core.matching.cascade.sieve.first_pass import SieveOfTables
from er_core.matching.cascade.sieve.fitting import fit_sieve
from er_core.matching.cascade.sieve.sketches import Sketches
from er_core.matching.cascade.stages import Stages
from er_core.matching.cascade.transformer.band import Band
from er_core.matching.interface import FirstPass, Floats, Rows, Spellings, TableMatcher, Task
from er_core.parallel import in_threads, shares
from er_core.records import Tables

_PAIRS_FOR_A_THREAD = 400


@dataclass(frozen=True)
class Cascade(Stages, TableMatcher):
    """A pair goes through the sieve, the screen, the context head and the transformer in turn."""

    @classmethod
    def fit(cls, task: Task, start: Self | None) -> Self:
        stages, validated = fit_stages(task, start)
        cascade, head = cls(**vars(stages)), stages.pair_only
        screen_alone = replace(cascade, pair_only=replace(head, band=Band()), transformer=None)
        sieve = fit_sieve(task, screen_alone, stages.lexicon, validated, head.band_edges())
        return replace(cascade, sieve=sieve)

    @property
    def has_context(self) -> bool:
        return self.with_context is not None

    def context(self, tables: Tables) -> RivalIndex:
        return rival_index(tables, self.lexicon)

    def write_context(self, tables: Tables, folder: Path) -> None:
        RivalIndex.of(tables, self.lexicon, Shelf(folder))

    def read_context(self, folder: Path, sources: Pairing) -> RivalIndex:
        return RivalIndex(Shelf(folder), sources, self.lexicon)

    def reading(self, tables: Tables) -> Self:
        return replace(self, lexicon=self.lexicon.reading(tables))

    @property
    def spellings(self) -> Spellings:
        return self.lexicon.spellings

    def with_spellings(self, spellings: Spellings) -> Self:
        return replace(self, lexicon=self.lexicon.with_spellings(spellings))

    def job_with_choices(self, job: Job) -> Job:
        settings = job.matcher.model_copy(update={"transformer": "never"})
        return job if self.transformer else job.model_copy(update={"matcher": settings})

    def first_pass(self, tables: Tables) -> FirstPass | None:
        return SieveOfTables(self.sieve, self.lexicon, tables) if self.sieve else None

    def without_shortcuts(self) -> Self:
        return replace(self, sieve=None) if self.sieve else self

    def threshold_floor(self) -> float:
        return self.floor

    def table_logits(self, records: pd.DataFrame, rows: Rows, context: RivalIndex | None) -> Floats:
        folded = self.lexicon.folded(records)
        if self.sieve is None or (context and self.has_context):
            return self._screened(folded, rows, records.index, context)
        logits = self.sieve.settle(Sketches.of(folded, self.lexicon), rows)
        if len(rest := np.flatnonzero(np.isnan(logits))):
            logits[rest] = self._screened(
                folded, (rows[0][rest], rows[1][rest]), records.index, None
            )
        return logits

    def _screened(
        self, folded: Folded, rows: Rows, sources: pd.Index, context: RivalIndex | None
    ) -> Floats:
        parts = shares(len(rows[0]), _PAIRS_FOR_A_THREAD)

        @cache
        def whole() -> Pairs:
            return Pairs.of_rows(folded, rows, self.lexicon)

        def pairs(chosen: NDArray[np.intp]) -> Pairs:
            if len(parts) == 1:
                return whole().take(chosen)
            return Pairs.of_rows(folded, (rows[0][chosen], rows[1][chosen]), self.lexicon)

        screened = in_threads(lambda part: self.screen.score(pairs(part), self.lexicon), parts)
        logits, head = np.concatenate(screened), self.pair_only
        if context and self.context_trees and self.with_context:
            head = self.with_context
            if len(hopeful := np.flatnonzero(logits > HOPELESS_LOGIT)):
                ends = sources.take(rows[0][hopeful]), sources.take(rows[1][hopeful])
                with_rivals = PairsWithRivals.of(
                    pairs(hopeful), ends, logits[hopeful], context, self.screen
                )
                logits[hopeful] = context_logits(self.context_trees, with_rivals)
        unsure = np.flatnonzero(head.band.holds(logits) & (logits != BLANK_LOGIT))
        if self.transformer and len(unsure):
            opinions = self.transformer.logits_at(unsure, pairs)
            logits[unsure] = head.band.blend(logits[unsure], opinions)
        return head.calibration(logits)
