"""The weighted matcher as it scores and is stored. `resolving.study` trains it."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.errors import UserError
from er_core.matching.interface import Context, Floats, Rows, Spellings, TableMatcher, Task
from er_core.matching.storage import read_state, write_state
from er_core.matching.weighted.comparison import Comparison, compare, likeness
from er_core.matching.weighted.correction import feature_names, features
from er_core.matching.weighted.fields import Fields
from er_core.matching.weighted.prior import Prior
from er_core.matching.weighted.profiles import Frequencies, Profiles
from er_core.parallel import in_threads, shares
from er_core.records import Tables

_PAIRS_FOR_A_THREAD = 20_000
_HOPELESS = -15.0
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
    least_likeness: float = 0.0
    """Hardly a match in training was less alike, so such pairs aren't worth comparing in full."""

    @classmethod
    def fit(cls, task: Task, start: "Weighted | None") -> "Weighted":
        raise UserError("matcher.kind: the weighted matcher is for a job without `labels`")

    def table_logits(self, records: pd.DataFrame, rows: Rows, context: Context | None) -> Floats:
        profiles = Profiles(self.fields, self.frequencies, self.fields.read(records))
        unique = records.index.isin(self.unique)

        def score(part: NDArray[np.intp]) -> Floats:
            left, right = rows[0][part], rows[1][part]
            logits, at = np.zeros(len(part)), np.arange(len(part))
            if self.least_likeness:
                short = self.least_likeness - likeness(profiles, left, right).astype(np.float64)
                logits, at = _HOPELESS * (1 + short), np.flatnonzero(short <= 0)
            left, right = left[at], right[at]
            logits[at] = self._logits(compare(profiles, left, right), unique[left] & unique[right])
            return logits

        return np.concatenate(in_threads(score, shares(len(rows[0]), _PAIRS_FOR_A_THREAD)))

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
        own = ("unique", "weights", "least_likeness")
        write_state(folder, "weighted", {name: getattr(self, name) for name in own})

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
            state["least_likeness"],
        )


def ceiling_if_thin(prior: Prior, pairs: Comparison, one_to_one: NDArray[np.bool_]) -> Floats:
    """A record with too little to identify it joins nothing, whatever answers have taught.

    Between unique sources, one word is enough if only the two have it.
    """
    thin = pairs.least_information <= max(prior.enough_information, 0)
    return np.where(thin & ~(one_to_one & pairs.only_theirs), _TOO_THIN, np.inf)
