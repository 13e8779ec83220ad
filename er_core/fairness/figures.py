"""What an audit holds. A figure that is undefined is None, and `x_ci` is the interval of `x`."""

from collections.abc import Mapping
from typing import Literal

from er_core.fairness.result import Interval, Result

Verdict = Literal["met", "not_met", "not_measurable", "not_requested"]
PASSING: tuple[Verdict, ...] = ("met", "not_requested")
Basis = Literal["entity_labels", "pair_labels", "drawn_answers", "nothing"]


class Histogram(Result):
    """How many pairs of each class have a score in each bin."""

    edges: tuple[float, ...] | None = None
    """Only the whole audit's histogram has them. Its groups share its bins."""
    non_matches: tuple[int, ...]
    matches: tuple[int, ...]


class Group(Result):
    """The figures of the pairs that have a record in one group."""

    pairs: int
    matches: int
    non_matches: int
    subauc: float
    """The chance that a match outscores a non-match, when one of the two is the group's."""
    subauc_ci: Interval | None
    subauc_matches: float | None
    subauc_matches_ci: Interval | None
    subauc_non_matches: float | None
    subauc_non_matches_ci: Interval | None
    recall: float | None
    recall_ci: Interval | None
    precision: float | None
    precision_ci: Interval | None
    fpr: float | None
    fpr_ci: Interval | None
    f1: float | None
    f1_ci: Interval | None
    judged: bool
    """Whether it has enough labels to count towards the verdict."""
    pool: bool
    """Whether it stands for all the groups that have too few."""
    histogram: Histogram | None = None

    def judges(self, rate: str) -> bool:
        """Whether this rate of the group counts towards the verdict."""
        return self.judged


class RateGap(Result):
    """A judged group whose recall or precision is clearly too far under the best group's."""

    group: str
    rate: Literal["recall", "precision"]
    value: float
    best_group: str
    best_value: float


class Audit(Result):
    """Every figure about one set of labelled scores, and the verdict on them.

    The figures of bias are None unless two groups are judged.
    """

    verdict: Verdict
    reasons: tuple[str, ...]
    auc: float
    auc_ci: Interval | None
    pairs: int
    matches: int
    non_matches: int
    recall: float | None
    recall_ci: Interval | None
    precision: float | None
    precision_ci: Interval | None
    fpr: float | None
    fpr_ci: Interval | None
    f1: float | None
    f1_ci: Interval | None
    bias: float | None
    """The highest subAUC of a judged group, less the lowest."""
    bias_ci: Interval | None
    norm_bias: float | None
    """The bias as a share of the highest subAUC. This is what `beta` limits."""
    norm_bias_ci: Interval | None
    worst_group: str | None
    labels_to_settle: int | None
    """About how many more labels would put all of `norm_bias_ci` on one side of `beta`."""
    chance_norm_bias: float | None
    """What groups of these sizes show when none is treated differently."""
    chance_norm_bias_ci: Interval | None
    beta: float
    min_support: int
    min_rate_ratio: float
    resamples: int
    rate_gaps: tuple[RateGap, ...]
    histogram: Histogram
    groups: Mapping[str, Group]
    estimated: bool | None = None
    """Whether the groups were guessed from names. Only training knows."""

    @property
    def worst_subauc(self) -> float | None:
        """The subAUC of the worst served group."""
        return None if self.worst_group is None else self.groups[self.worst_group].subauc


class EntityRates(Result):
    """How many of the pairs within entities are right, and how many of the true pairs are there."""

    precision: float | None
    precision_ci: Interval | None
    recall: float | None
    recall_ci: Interval | None
    f1: float | None
    f1_ci: Interval | None
    links: int
    """What precision rests on: checked pairs within entities, those of one entity counting once."""
    matches: int
    """What recall rests on: known matches, counted in the same way."""
    too_few: tuple[str, ...]
    """The figures that rest on fewer than `min_support`."""

    def judges(self, rate: str) -> bool:
        """Whether this rate rests on enough to be relied on."""
        return rate not in self.too_few


class EntityFigures(EntityRates):
    """Those rates for what resolving the whole tables gives, and for each group."""

    basis: Basis
    groups: Mapping[str, EntityRates]
    rate_gaps: tuple[RateGap, ...]


class Violations(Result):
    """How many of the cases checked break a constraint."""

    checked: int
    violated: int
    rate: float | None


class Constraints(Result):
    """How often match decisions contradict each other."""

    reflexivity: Violations
    symmetry: Violations
    transitivity: Violations


class FileAudit(Audit):
    """The audit of a score file, with what the file's ids show besides."""

    group_coverage: float | None
    """The share of the records that have a group."""
    constraints: Constraints | None
