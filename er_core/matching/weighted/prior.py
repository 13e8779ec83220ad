"""The log-odds of a match before any answer.

Two opinions are averaged. The cosine of whole records suits free text, and doesn't mind which
field a word is in. Fellegi and Sunter's evidence suits short, typed fields: each grade of
agreement counts by how much oftener matches reach it than other pairs, which EM works out.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from er_core.field_types import FieldType
from er_core.matching.competition import Competition
from er_core.matching.interface import Floats
from er_core.matching.weighted import look_alikes
from er_core.matching.weighted.comparison import EMPTY, EXACT, Comparison
from er_core.matching.weighted.decoys import cut_among_winners, winners_and_decoys
from er_core.matching.weighted.fields import PEOPLE, Fields
from er_core.matching.weighted.overlap import counted_once, overlap_of
from er_core.matching.weighted.profiles import MOST_FOR_A_WORD, Singles
from er_core.parallel import blocks, in_threads

Mask = NDArray[np.bool_]

PAIRS_IN_A_BLOCK = 16_384
"""So many are a thread's work at a time in training, and fit in the processor's cache."""
_MOST_ITERATIONS = 40
_SETTLED = 0.005
_TYPED: tuple[FieldType, ...] = (*PEOPLE, "address", "phone", "email", "date", "identifier", "code")
_COSINES = ("trigrams", "words", "trigrams_in_common", "words_in_common")
_COSINE_SLOPE = 25
_EVEN_COSINE = 0.5
_SHARE_OF_EVIDENCE = 0.5
_SHARE_OF_EVIDENCE_AMONG_RIVALS = 0.35
_MORE_IF_ALL_IS_TYPED = 0.4
_MORE_WHILE_FITTING = 1.4
"""The cosine takes namesakes for matches, and would teach EM that birthdays may differ."""
_SHARE_AGAINST_DECOYS = 0.5
_MOSTLY_TYPED = 0.5
"""Evidence from typed fields needs no decoys to say where a match begins."""
_USUAL_GRADES = np.array([0.1, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5, 0.7, 4])
"""The grades of a few imagined matches, which decide while the tables show hardly any."""
_WHOLE_WEIGHTS = {"codes_shared": 2.0, "codes_at_odds": -1.0, "numbers_at_odds": -1.0}
_VARIANT = -12.0
_LEAST_LEFT_OVER = 0.05
_SAME_SUBJECT = 4.0


@dataclass(frozen=True)
class Sample:
    """What the prior is fitted on: the candidates, and random pairs to stand for all the others."""

    candidates: Comparison
    competition: Competition
    strangers: Comparison
    possible: float
    """How many pairs the candidates were chosen from."""
    records: int
    information: Singles
    """By record and view: see `Profiles.information`."""


@dataclass(frozen=True)
class Prior:
    """The first three arrays have a row for each view, and a column for each grade."""

    by_grade: Singles
    """The log of how much oftener matches have a grade than other pairs do."""
    against_decoys: Singles
    """The same against near non-matches, which only a unique source can point out."""
    among_matches: Floats
    least_chance: Singles
    """By view, the chance that two strangers share a value that no other record has."""
    overlap: Singles
    """How far each two views say the same thing, from 0 to 1."""
    ceilings: Floats
    """By view, the most that a pair gets if its values contradict."""
    log_odds: float
    """Of a match, for a pair drawn at random."""
    own_entity: float
    """The share of the records that a third record of a pair's entity would make."""
    enough_information: float
    typed_share: float
    shift: float = 0.0
    """Added for pairs that compete, since winning is evidence too."""

    @classmethod
    def fit(cls, fields: Fields, sample: Sample) -> Self:
        pairs, competition = sample.candidates, sample.competition
        one_to_one, overlap = competition.one_to_one, overlap_of(fields, sample.strangers)
        by_decoys = one_to_one.any() and _typed_share(fields, sample) < _MOSTLY_TYPED
        logits = _by_cosine(pairs)
        if by_decoys:
            logits -= one_to_one * cut_among_winners(logits, competition)
        belief = expit(competition(logits))
        for _ in range(_MOST_ITERATIONS):
            prior = cls._counted(fields, sample, belief, overlap)
            if not by_decoys:
                prior = replace(prior, shift=_for_few_left_over(belief, competition))
            weighed = prior._while_fitting(fields, pairs, one_to_one)
            # Among rivals, free text would come to vouch for itself, so their first belief stands.
            logits = np.where(one_to_one & by_decoys, logits, weighed)
            before, belief = belief, expit(competition(logits))
            if np.abs(belief - before).sum() <= _SETTLED * before.sum():
                break
        if not by_decoys:
            return prior
        decoys = _counts(pairs, winners_and_decoys(logits, competition)[1])
        if decoys.sum() > decoys.size:
            ratios = _rising_ratios(prior.among_matches, _shares(decoys + 1))
            prior = replace(prior, against_decoys=ratios)
        cut = cut_among_winners(prior._weighed(fields, pairs, one_to_one)[0], competition)
        return replace(prior, shift=-cut)

    @classmethod
    def _counted(cls, fields: Fields, sample: Sample, belief: Floats, overlap: Singles) -> Self:
        pairs, records = sample.candidates, max(sample.records, 2)
        unseen = max(sample.possible - len(pairs), 0) / max(len(sample.strangers), 1)
        belief = look_alikes.discounted(fields, pairs, belief)
        counts = _counts(pairs, belief)
        matches = _shares(counts + _USUAL_GRADES)
        others = _shares(_counts(pairs, 1 - belief) + unseen * _counts(sample.strangers) + 0.5)
        chance = max(belief.sum(), 0.1) / max(sample.possible, 1)
        partners = max(records * chance, 1)
        needed = max(np.log(records / partners) - 0.5, MOST_FOR_A_WORD * np.log(records + 2) + 0.01)
        by_record = sample.information.sum(axis=1)
        # Where every record is as short as a name, a name has to be enough.
        usual = np.median(by_record[by_record > 0]) if by_record.any() else np.inf
        return cls(
            by_grade=_rising_ratios(matches, others),
            against_decoys=np.zeros(matches.shape, np.float32),
            among_matches=matches,
            least_chance=np.minimum(others[:, EXACT], 1 / records).astype(np.float32),
            overlap=overlap,
            ceilings=look_alikes.ceilings(fields, pairs, belief, counts),
            log_odds=float(np.log(chance)),
            own_entity=float(1.5 * (partners - 1) / records),
            enough_information=float(min(needed, 0.75 * usual)),
            typed_share=_typed_share(fields, sample),
        )

    def logits(self, fields: Fields, pairs: Comparison, one_to_one: Mask) -> tuple[Floats, Singles]:
        """The log-odds of each pair, and the evidence of each view in nats."""
        logits, evidence = self._weighed(fields, pairs, one_to_one)
        # A description may be rewritten, so only other fields speak against an equal name.
        against = np.minimum(evidence[:, ~fields.views_of("text")], 0).sum(axis=1)
        vouched = pairs.same_subject & (not fields.has_branches)
        logits = np.where(vouched, np.maximum(logits, _SAME_SUBJECT + against), logits)
        return np.minimum(
            logits, look_alikes.limits(fields, pairs, evidence, self.ceilings)
        ), evidence

    def _while_fitting(self, fields: Fields, pairs: Comparison, one_to_one: Mask) -> Floats:
        def weighed(part: slice) -> Floats:
            return self._weighed(fields, pairs.take(part), one_to_one[part], _MORE_WHILE_FITTING)[0]

        return np.concatenate(in_threads(weighed, blocks(len(pairs), PAIRS_IN_A_BLOCK)))

    def _weighed(
        self,
        fields: Fields,
        pairs: Comparison,
        one_to_one: Mask,
        more_if_typed: float = _MORE_IF_ALL_IS_TYPED,
    ) -> tuple[Floats, Singles]:
        evidence = self._evidence(fields, pairs)
        by_decoys = one_to_one & (self.typed_share < _MOSTLY_TYPED)
        share = np.where(by_decoys, _SHARE_OF_EVIDENCE_AMONG_RIVALS, _SHARE_OF_EVIDENCE)
        share = np.minimum(share + more_if_typed * self.typed_share, 1)
        logits = share * (evidence.sum(axis=1) + self.log_odds) + (1 - share) * _by_cosine(pairs)
        if one_to_one.any():
            near = _at_grades(self.against_decoys, pairs).sum(axis=1)
            logits += one_to_one * (self.shift + _SHARE_AGAINST_DECOYS * near)
        for name, weight in _WHOLE_WEIGHTS.items():
            logits += (1 - self.typed_share) * weight * pairs.measure(name)
        # Where sources are unique, a variant loses to the true partner anyway.
        logits += (1 - self.typed_share) * _VARIANT * pairs.variant * ~one_to_one
        # Two records that share too little to single one out don't match, however alike.
        lacking = self.enough_information - pairs.shared_information
        lacking[one_to_one & pairs.only_theirs] = 0
        return np.where(lacking > 0, np.minimum(logits, -1 - 2 * lacking), logits), evidence

    def _evidence(self, fields: Fields, pairs: Comparison) -> Singles:
        """What each view says for a match. An empty one says nothing."""
        exact = self.among_matches[:, EXACT].astype(np.float32)
        strangers = np.maximum(pairs.others_with - exact * np.float32(self.own_entity), 0)
        # Agreeing on a rare value says more than agreeing on a common one.
        by_value = np.maximum(np.log(exact / (strangers + self.least_chance)), 0)
        by_grade = np.minimum(_at_grades(self.by_grade, pairs), by_value)
        evidence = np.where(pairs.grades == EXACT, by_value, by_grade)
        return counted_once(fields, pairs, evidence, self.overlap)


def _typed_share(fields: Fields, sample: Sample) -> float:
    """How much of what tells the records apart is in typed fields, and not in free text."""
    typed = sample.information[:, fields.views_of(*_TYPED)].sum()
    return float(typed / max(sample.information.sum(), 1))


def _for_few_left_over(belief: Floats, competition: Competition) -> float:
    """Where most records have their partner, the few left over are likelier to be each other's."""
    at = competition.one_to_one
    contests = np.array([len(np.unique(end[at])) for end in competition.contests])
    left_over = 1 - belief[at].sum() / np.maximum(contests, 1)
    return float(-np.log(np.maximum(left_over, _LEAST_LEFT_OVER)).sum())


def _by_cosine(pairs: Comparison) -> Floats:
    cosine = np.mean([pairs.measure(name) for name in _COSINES], axis=0)
    return np.asarray(_COSINE_SLOPE * (cosine - _EVEN_COSINE), np.float64)


def _at_grades(table: Singles, pairs: Comparison) -> Singles:
    """Each pair's entry for each view, and 0 where the view is empty."""
    return np.take_along_axis(np.pad(table, ((0, 0), (0, 1))).T, pairs.grades, axis=0)


def _counts(pairs: Comparison, weights: Floats | Mask | None = None) -> Floats:
    counts = [np.bincount(grades, weights, EMPTY + 1)[:EMPTY] for grades in pairs.grades.T]
    return np.array(counts, np.float64)


def _shares(counts: Floats) -> Floats:
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))


def _rising_ratios(matches: Floats, others: Floats) -> Singles:
    """The log of the ratio at each grade, with grades pooled where a better one would say less."""
    pooled = [_pooled(m.tolist(), u.tolist()) for m, u in zip(matches, others, strict=True)]
    return np.asarray(np.log(pooled), np.float32)


def _pooled(matches: list[float], others: list[float]) -> list[float]:
    """Isotonic regression of the ratios, since scipy's takes longer to import than EM to run.

    >>> _pooled([1, 6, 2, 8], [1, 1, 3, 1])
    [1.0, 2.0, 2.0, 8.0]
    """
    pools: list[tuple[float, float, int]] = []
    for above, below in zip(matches, others, strict=True):
        grades = 1
        while pools and pools[-1][0] * below > above * pools[-1][1]:
            last = pools.pop()
            above, below, grades = above + last[0], below + last[1], grades + last[2]
        pools.append((above, below, grades))
    return [above / below for above, below, grades in pools for _ in range(grades)]
