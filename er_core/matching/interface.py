"""What a matcher has to provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.job import Job, Pairing
from er_core.keys import SIDES
from er_core.records import Examples, Tables

Floats = NDArray[np.float64]
Rows = tuple[NDArray[np.intp], NDArray[np.intp]]
Context = Any
"""Whatever a matcher's `context` returns. Only that matcher looks inside."""
FirstPass = Callable[[Rows], Floats]
"""The log-odds of the pairs that are quick to settle, and NaN for the others."""
Spellings = dict[str, dict[str, Any]]
"""By source and then by field, how a column writes its values. It can be saved as JSON."""


@dataclass(frozen=True)
class Task:
    """What a matcher learns from. `valid` is for choices, never for gradients."""

    job: Job
    tables: Tables
    train: Examples
    valid: Examples


class Matcher(ABC):
    """Scores pairs, given as two frames of text in which row n of each makes pair n.

    The frames have a column for each of the job's fields. A matcher has one or two heads, or ways
    to score: the first sees only the pair, and the second also the tables, as its context.
    """

    reads_sets: ClassVar[bool] = False
    """Whether a score depends on the other pairs of the call that share one of its records.

    `table_logits` then gets all the pairs at once.
    """

    @classmethod
    @abstractmethod
    def fit(cls, task: Task, start: Self | None) -> Self:
        """Train a matcher. `start` is the last round's, to fine-tune from; leave it unchanged."""

    @abstractmethod
    def logits(self, left: pd.DataFrame, right: pd.DataFrame, context: Context | None) -> Floats:
        """The log-odds that each pair is a match."""

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Write into an existing, empty folder."""

    @classmethod
    @abstractmethod
    def load(cls, folder: Path) -> Self:
        """Read what `save` wrote."""

    def table_logits(self, records: pd.DataFrame, rows: Rows, context: Context | None) -> Floats:
        """`logits` for pairs of row numbers. `records` is indexed by the name of their source.

        Override it to do a record's work only once.
        """
        left, right = (records.iloc[side].reset_index(drop=True) for side in rows)
        return self.logits(left, right, context)

    @property
    def has_context(self) -> bool:
        """Whether there is a second head, which also looks at the unlabelled tables."""
        return False

    def context(self, tables: Tables) -> Context | None:
        """Prepare the tables for the second head."""
        return None

    def write_context(self, tables: Tables, folder: Path) -> None:
        """Write the context as files, for many tasks. Without any, each prepares its own."""
        return

    def read_context(self, folder: Path, sources: Pairing) -> Context | None:
        """What `write_context` wrote. The matcher has the spellings of the same tables."""
        return None

    def reading(self, tables: Tables) -> Self:
        """This matcher, set for the way that these tables spell their values.

        Override `spellings` and `with_spellings` with it, so that the stream reads alike.
        """
        return self

    @property
    def spellings(self) -> Spellings:
        """All that `reading` works out, for scoring where the tables aren't at hand."""
        return {}

    def with_spellings(self, spellings: Spellings) -> Self:
        """This matcher, set to another's `spellings`. A field without an entry keeps its own."""
        return self

    def job_with_choices(self, job: Job) -> Job:
        """The job with its automatic choices fixed as training made them.

        Cross-validation trains on it, so that no fold pays to make those choices again.
        """
        return job

    def first_pass(self, tables: Tables) -> FirstPass | None:
        """A way to spare `table_logits` most of these tables' candidates, with the same result."""
        return None

    def without_shortcuts(self) -> Self:
        """This matcher without the stages that only save time; itself if it has none."""
        return self

    def threshold_floor(self) -> float:
        """The lowest score that the second head's automatic threshold may be."""
        return 0.0


class TableMatcher(Matcher):
    """A matcher that works on distinct records, however many pairs each is in."""

    @abstractmethod
    def table_logits(self, records: pd.DataFrame, rows: Rows, context: Context | None) -> Floats:
        """The log-odds for pairs of row numbers. `records` is indexed by source."""

    def logits(self, left: pd.DataFrame, right: pd.DataFrame, context: Context | None) -> Floats:
        records = pd.concat([left, right]).set_axis(np.repeat(SIDES, len(left)))
        rows = np.arange(len(left))
        return self.table_logits(records, (rows, rows + len(left)), context)
