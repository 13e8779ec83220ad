"""The screen, which scores every pair that no sieve has settled: trees and a linear model.

The trees see only how alike two records are. The linear model also learns which words matter when
they differ ("upgrade", "jr") and which don't, and it holds up better on few labels.
"""

from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.matching.arrays import Ints, Matrix
from er_core.matching.cascade.features.evidence import Evidence
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.regression import fit_logistic
from er_core.matching.cascade.trees import Trees
from er_core.matching.hash_index import HashIndex
from er_core.matching.interface import Floats
from er_core.matching.lexicon import Lexicon
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Labels

BLANK_LOGIT = -15.0
_TREE_SHARE = 0.6
_FEATURE_SCALE = 0.4
_WEIGHT_OF_A_PAIR = 0.3
_OUTLIER_DEVIATIONS = 4


@dataclass(frozen=True)
class Linear:
    """Logistic regression on standardized features and on terms."""

    mean: Matrix
    deviation: Matrix
    terms: NDArray[np.uint64]
    weights: Floats
    """For the features, then the terms."""
    intercept: float

    @classmethod
    def fit(cls, evidence: Evidence, labels: Labels, weights: Floats) -> Self:
        known = np.ma.masked_invalid(evidence.features)
        terms, counts = np.unique(evidence.term, return_counts=True)
        # A shared word is two entries, one for each record, so this asks for more than one pair.
        shape = (known.mean(axis=0).filled(0), known.std(axis=0).filled(0), terms[counts > 2])
        mean, deviation = (np.asarray(part, np.float32) for part in shape[:2])
        blank = cls(mean, deviation, shape[2], np.zeros(0), 0.0)
        fitted = fit_logistic(*blank._design(evidence), labels, _WEIGHT_OF_A_PAIR * weights)
        return cls(mean, deviation, shape[2], fitted[:-1], float(fitted[-1]))

    @cached_property
    def _index(self) -> HashIndex:
        return HashIndex.of(self.terms)

    def _standard(self, features: Matrix) -> Matrix:
        standard = (features - self.mean) / np.where(self.deviation > 1e-6, self.deviation, np.inf)
        known = np.where(np.isnan(standard), 0, standard)
        return np.asarray(known.clip(-_OUTLIER_DEVIATIONS, _OUTLIER_DEVIATIONS) * _FEATURE_SCALE)

    def _design(self, evidence: Evidence) -> tuple[Matrix, sp.csr_array]:
        column = self._index.find(evidence.term)
        at = (evidence.term_row[column >= 0], column[column >= 0])
        terms = sp.csr_array((np.ones(len(at[0])), at), (len(evidence), len(self.terms)))
        terms.data[:] = 1
        return self._standard(evidence.features), terms

    def logits(self, evidence: Evidence) -> Floats:
        of_features, of_terms = np.split(self.weights.copy(), [len(self.mean)])
        if len(of_terms) != len(self.terms):
            raise ValueError("the linear model's weights don't fit its terms")
        # Unlike a matrix product, this sums each row the same way whatever else is in the batch.
        sums = (self._standard(evidence.features) * of_features).sum(axis=1)
        column, last_row = self._index.find(evidence.term), np.full(len(self.terms), -1)
        _add_once(evidence.term_row, column, of_terms, last_row, sums)
        return np.asarray(sums + self.intercept, np.float64)


@dataclass(frozen=True)
class Screen:
    trees: Trees
    linear: Linear

    @classmethod
    def fit(cls, evidence: Evidence, labels: Labels, weights: Floats, seed: int) -> Self:
        trees = Trees.fit(
            evidence.features,
            labels,
            weights,
            rounds=250,
            learning_rate=0.06,
            num_leaves=24,
            min_data_in_leaf=int(np.clip(len(labels) // 50, 2, 10)),
            feature_fraction=0.3,
            lambda_l2=2,
            seed=seed,
        )
        return cls(trees, Linear.fit(evidence, labels, weights))

    def logits(self, evidence: Evidence) -> Floats:
        trees, linear = self.trees(evidence.features), self.linear.logits(evidence)
        mixed = _TREE_SHARE * trees + (1 - _TREE_SHARE) * linear
        return np.where(evidence.blank, BLANK_LOGIT, mixed)

    def score(self, pairs: Pairs, lexicon: Lexicon) -> Floats:
        """`logits`, without holding the evidence for all pairs at once."""
        return np.concatenate([self.logits(Evidence.of(part, lexicon)) for part in pairs.chunks()])

    def save(self, folder: Path) -> None:
        self.trees.save(folder / "screen.txt")
        write_state(folder, "linear", asdict(self.linear))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Trees.load(folder / "screen.txt"), Linear(**read_state(folder, "linear")))


@compiled
def _add_once(row: Ints, term: Ints, weights: Floats, last_row: Ints, sums: Floats) -> None:
    """Adds the weights of each row's distinct terms. A row's entries are together; -1 is none."""
    for entry in range(len(row)):
        if term[entry] >= 0 and last_row[term[entry]] != row[entry]:
            last_row[term[entry]] = row[entry]
            sums[row[entry]] += weights[term[entry]]
