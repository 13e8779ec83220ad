"""The context head: how a pair's score compares with those of its records' rivals."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from er_core.matching.arrays import Matrix
from er_core.matching.cascade.context.rivals import RivalIndex, Rivals, Sources
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.screen import Screen
from er_core.matching.cascade.trees import Trees
from er_core.matching.interface import Floats
from er_core.matching.thresholds import Labels, cuts, probability
from er_core.text.ngrams import cosines

HOPELESS_LOGIT = -7.0
"""No context lifts a pair from under this, so its rivals are not looked up."""
_OWN_SHARE = 0.7
_REMOVED_IN_TRAINING = (0.2, 0.2)
_REMOVAL_DRAWS = 4
_SHARE_OF_PAIR_ONLY_ERRORS = 0.85


@dataclass(frozen=True)
class PairsWithRivals:
    """Pairs' screen logits and cosines, with the rivals on either side."""

    logit: Floats
    cosine: Floats
    left: Rivals
    right: Rivals
    symmetric: bool
    """Whether it is chance which record of a pair is the left one."""

    @classmethod
    def of(
        cls, pairs: Pairs, sources: Sources, logits: Floats, index: RivalIndex, screen: Screen
    ) -> Self:
        """Look up the rivals of these pairs, which `screen` gave these logits."""
        grams, whole = pairs.profiles.grams, pairs.profiles.view[:, -1]
        cosine = cosines(grams, whole[pairs.first], grams, whole[pairs.second]).astype(np.float64)
        return cls(logits, cosine, *index.rivals(pairs, sources, screen), index.symmetric)

    def without_partners(
        self, shares: tuple[float, float], rng: np.random.Generator
    ) -> "PairsWithRivals":
        """As if these shares of the left and of the right records' true partners were missing."""
        left, right = (
            side.without(rng.random(side.logit.shape) < share * probability(side.logit))
            for side, share in zip((self.left, self.right), shares, strict=True)
        )
        return PairsWithRivals(self.logit, self.cosine, left, right, self.symmetric)

    @classmethod
    def concat(cls, parts: list["PairsWithRivals"]) -> Self:
        return cls(
            np.concatenate([part.logit for part in parts]),
            np.concatenate([part.cosine for part in parts]),
            Rivals.concat([part.left for part in parts]),
            Rivals.concat([part.right for part in parts]),
            parts[0].symmetric,
        )

    def features(self) -> Matrix:
        left, right = self._against(self.left), self._against(self.right)
        if self.symmetric:
            left, right = np.minimum(left, right), np.maximum(left, right)
        margins = left[:2], right[:2]
        columns = [self.logit, self.cosine, *left, *right, *np.minimum(*margins), *np.add(*margins)]
        return np.column_stack(columns).astype(np.float32)

    def _against(self, rivals: Rivals) -> Floats:
        """A row for each measure of one side's rivals; the pair's two margins come first."""
        logits, cosines = np.sort(rivals.logit).T[::-1], np.sort(rivals.cosine).T[::-1]
        strongest = rivals.partner_cosine[np.arange(len(self.logit)), rivals.logit.argmax(axis=1)]
        match, duplicate = probability(rivals.logit), rivals.partner_cosine
        support, threat = match * duplicate, match * (1 - duplicate)
        lookalike = (1 - match) * duplicate
        return np.array(
            [
                *(self.logit - logits[0], self.cosine - cosines[0], *logits[:2], *cosines[:2]),
                *(strongest, strongest - self.cosine),
                *(support.max(axis=1), threat.max(axis=1), lookalike.max(axis=1)),
            ]
        )


def fit_context_trees(
    with_rivals: PairsWithRivals, labels: Labels, weights: Floats, seed: int
) -> Trees:
    """Trees that adjust the screen's logit by the rivals.

    They also see each pair with rivals removed at random, so that a record whose true partner is
    absent is not matched with the best of the rest.
    """
    with_gaps = with_rivals.without_partners(_REMOVED_IN_TRAINING, np.random.default_rng(seed))
    both = PairsWithRivals.concat([with_rivals, with_gaps])
    return Trees.fit(
        both.features(),
        np.tile(labels, 2),
        np.tile(weights, 2),
        offset=_OWN_SHARE * both.logit,
        rounds=250,
        learning_rate=0.04,
        num_leaves=8,
        min_data_in_leaf=20,
        feature_fraction=0.5,
        extra_trees=True,
        lambda_l2=4,
        seed=seed,
    )


def context_logits(head: Trees, with_rivals: PairsWithRivals) -> Floats:
    return _OWN_SHARE * with_rivals.logit + head(with_rivals.features())


def safe_threshold(
    with_rivals: PairsWithRivals,
    scores: Callable[[PairsWithRivals], Floats],
    labels: Labels,
    pair_only_precision: float,
    seed: int,
) -> float:
    """The lowest threshold that is as precise as pair-only with half of the partners gone."""
    rng = np.random.default_rng(seed)
    removals = [(0.5, 0.5)] * 2 if with_rivals.symmetric else [(0.5, 0.0), (0.0, 0.5)]
    with_gaps = [
        scores(with_rivals.without_partners(shares, rng)) for shares in removals * _REMOVAL_DRAWS
    ]
    thresholds, true, predicted = cuts(np.concatenate(with_gaps), np.tile(labels, len(with_gaps)))
    # The margin is for unseen pairs; the one match of slack keeps a few labels from dictating.
    allowed = _SHARE_OF_PAIR_ONLY_ERRORS * (1 - pair_only_precision) + 1 / (1 + labels.sum())
    precise = 1 - true / predicted <= allowed
    return float(thresholds[np.argmax(true * precise)]) if precise.any() else 0.0
