"""The weighted matcher as it scores and is stored. `resolving.study` trains it."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.errors import UserError
from er_core.matching.arrays import renumbered
from er_core.matching.interface import (
    Context,
    FirstPass,
    Floats,
    Rows,
    Spellings,
    TableMatcher,
    Task,
)
from er_core.matching.storage import read_state, write_state
from er_core.matching.weighted.comparison import Comparison, compare
from er_core.matching.weighted.correction import feature_names, features
from er_core.matching.weighted.fields import Fields
from er_core.matching.weighted.first_pass import SieveOfTables
from er_core.matching.weighted.prior import Prior
from er_core.matching.weighted.profiles import Frequencies, Profiles
from er_core.matching.weighted.sieve import Sieve, outlines
from er_core.parallel import in_threads, slices
from er_core.records import Tables

_PAIRS_AT_ONCE = (20_000, 60_000)
_TOO_THIN = -4.0


@dataclass(frozen=True)
class Weighted(TableMatcher):
    fields: Fields
    frequencies: Frequencies
    prior: Prior
    unique: tuple[str, ...]
    """The sources that were unique in training. A pair between two of them is scored to compete."""
    weights: dict[str, float]
    """What was learned on top of the prior, by the name of the feature."""
    sieve: Sieve | None = None

    @classmethod
    def fit(cls, task: Task, start: "Weighted | None") -> "Weighted":
        raise UserError("matcher.kind: the weighted matcher is for a job without `labels`")

    def table_logits(self, records: pd.DataFrame, rows: Rows, context: Context | None) -> Floats:
        values, logits = self.fields.read(records), np.full(len(rows[0]), np.nan)
        if self.sieve:
            logits = self.sieve.logits(outlines(self.fields, values), rows)
        if not len(rest := np.flatnonzero(np.isnan(logits))):
            return logits
        named, (left, right) = renumbered((rows[0][rest], rows[1][rest]))
        profiles = Profiles(self.fields, self.frequencies, values.take(named))
        unique = records.index.isin(self.unique)[named]

        def score(part: slice) -> Floats:
            a, b = left[part], right[part]
            return self._logits(compare(profiles, a, b), unique[a] & unique[b])

        logits[rest] = np.concatenate(in_threads(score, slices(len(rest), *_PAIRS_AT_ONCE)))
        return logits

    def first_pass(self, tables: Tables) -> FirstPass | None:
        return SieveOfTables(self.sieve, self.fields, tables) if self.sieve else None

    def without_shortcuts(self) -> Self:
        return replace(self, sieve=None) if self.sieve else self

    def _logits(self, pairs: Comparison, one_to_one: NDArray[np.bool_]) -> Floats:
        logits, evidence = self.prior.logits(self.fields, pairs, one_to_one)
        if self.weights:
            weights = [self.weights.get(name, 0) for name in feature_names(self.fields)]
            logits = logits + features(pairs, logits, evidence) @ np.array(weights, np.float32)
        return np.minimum(logits, ceiling_if_thin(self.prior, pairs, one_to_one))

    def reading(self, tables: Tables) -> Self:
        return replace(self, fields=self.fields.reading(tables.for_matcher(self.fields.names)))

    @property
    def spellings(self) -> Spellings:
        return self.fields.spellings

    def with_spellings(self, spellings: Spellings) -> Self:
        return replace(self, fields=self.fields.with_spellings(spellings))

    def save(self, folder: Path) -> None:
        write_state(folder, "fields", asdict(self.fields))
        sizes = {"records": self.frequencies.records, "filled": self.frequencies.filled}
        write_state(folder, "frequencies", {**sizes, **self.frequencies.counts})
        write_state(folder, "prior", asdict(self.prior))
        if self.sieve:
            write_state(folder, "sieve", asdict(self.sieve))
        state = {"unique": self.unique, "weights": self.weights, "sieve": bool(self.sieve)}
        write_state(folder, "weighted", state)

    @classmethod
    def load(cls, folder: Path) -> Self:
        counts, state = read_state(folder, "frequencies"), read_state(folder, "weighted")
        records, filled = counts.pop("records"), tuple(counts.pop("filled"))
        return cls(
            Fields.from_state(read_state(folder, "fields")),
            Frequencies(records, counts, filled),
            Prior(**read_state(folder, "prior")),
            tuple(state["unique"]),
            state["weights"],
            Sieve(**read_state(folder, "sieve")) if state["sieve"] else None,
        )


def ceiling_if_thin(prior: Prior, pairs: Comparison, one_to_one: NDArray[np.bool_]) -> Floats:
    """A record with too little to identify it joins nothing, whatever answers have taught.

    Between unique sources, one word is enough if only the two have it.
    """
    thin = pairs.least_information <= max(prior.enough_information, 0)
    return np.where(thin & ~(one_to_one & pairs.only_theirs), _TOO_THIN, np.inf)
