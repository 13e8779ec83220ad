"""The screen, which scores every pair that no sieve has settled: trees and a linear model.

The trees see only how alike two records are. The linear model also learns which words matter when
they differ ("upgrade", "jr") and which don't, and it holds up better on few labels.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.matching.arrays import Matrix
from er_core.matching.cascade.features.evidence import Evidence
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.trees import Trees, fit_trees, load_trees, save_trees, tree_logits
from er_core.matching.interface import Floats
from er_core.matching.lexicon import Lexicon
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Labels

BLANK_LOGIT = -15.0
_TREE_SHARE = 0.6
_FEATURE_SCALE = 0.4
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
    def fit(cls, evidence: Evidence, labels: Labels, weights: Floats, seed: int) -> Self:
        from sklearn.linear_model import LogisticRegression

        known = np.ma.masked_invalid(evidence.features)
        terms, counts = np.unique(evidence.term, return_counts=True)
        # A shared word is two entries, one for each record, so this asks for more than one pair.
        shape = (known.mean(axis=0).filled(0), known.std(axis=0).filled(0), terms[counts > 2])
        mean, deviation = (np.asarray(part, np.float32) for part in shape[:2])
        blank = cls(mean, deviation, shape[2], np.zeros(0), 0.0)
        design = sp.hstack(blank._design(evidence), format="csr", dtype=np.float64)
        design.indices, design.indptr = (
            a.astype(np.int32) for a in (design.indices, design.indptr)
        )
        fitted = LogisticRegression(C=0.3, solver="liblinear", tol=1e-3, random_state=seed)
        fitted.fit(design, labels, sample_weight=weights)
        return cls(mean, deviation, shape[2], fitted.coef_[0], float(fitted.intercept_[0]))

    def _design(self, evidence: Evidence) -> tuple[Matrix, sp.csr_array]:
        spread = np.where(self.deviation > 1e-6, self.deviation, np.inf)
        standard = np.nan_to_num((evidence.features - self.mean) / spread)
        column = pd.Index(self.terms).get_indexer(evidence.term)
        at = (evidence.term_row[column >= 0], column[column >= 0])
        terms = sp.csr_array((np.ones(len(at[0])), at), (len(evidence), len(self.terms)))
        terms.data[:] = 1
        return standard.clip(-_OUTLIER_DEVIATIONS, _OUTLIER_DEVIATIONS) * _FEATURE_SCALE, terms

    def logits(self, evidence: Evidence) -> Floats:
        standard, terms = self._design(evidence)
        of_features, of_terms = np.split(self.weights, [len(self.mean)])
        # Unlike a matrix product, this sums each row the same way whatever else is in the batch.
        dense = (standard * of_features).sum(axis=1)
        return np.asarray(dense + terms @ of_terms + self.intercept, np.float64)


@dataclass(frozen=True)
class Screen:
    trees: Trees
    linear: Linear

    @classmethod
    def fit(cls, evidence: Evidence, labels: Labels, weights: Floats, seed: int) -> Self:
        trees = fit_trees(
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
        return cls(trees, Linear.fit(evidence, labels, weights, seed))

    def logits(self, evidence: Evidence) -> Floats:
        trees, linear = tree_logits(self.trees, evidence.features), self.linear.logits(evidence)
        mixed = _TREE_SHARE * trees + (1 - _TREE_SHARE) * linear
        return np.where(evidence.blank, BLANK_LOGIT, mixed)

    def score(self, pairs: Pairs, lexicon: Lexicon) -> Floats:
        """`logits`, without holding the evidence for all pairs at once."""
        return np.concatenate([self.logits(Evidence.of(part, lexicon)) for part in pairs.chunks()])

    def save(self, folder: Path) -> None:
        save_trees(self.trees, folder / "screen.txt")
        write_state(folder, "linear", vars(self.linear))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(load_trees(folder / "screen.txt"), Linear(**read_state(folder, "linear")))
