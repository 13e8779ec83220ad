"""What a training report holds: each round's audits, and the verdict on the best round."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from er_core.fairness.figures import Audit, Constraints, EntityFigures, Verdict
from er_core.fairness.result import Interval, Result

Split = Literal["valid", "test"]
EVERYONE = "all records"
"""Stands for the group of a job that has none."""


class Training(Result):
    """How one round's model was trained."""

    round: int
    augmented: tuple[str, ...]
    """The groups that got new examples in this round."""
    model_digest: str
    examples: int
    constraints: Constraints
    seconds: float


class Summary(Result):
    """A model's validation figures, which are those of its worse head."""

    head: str | None
    """None if the validation pairs are too few to audit."""
    verdict: Verdict
    reasons: tuple[str, ...]
    norm_bias: float | None
    worst_group: str | None
    auc: float | None
    f1: float | None
    worst_subauc: float | None
    lowest_subauc: float | None
    """Over both heads, so that rounds compare alike when the worse head changes."""


class Round(Summary, Training):
    """One round of debiasing, with an audit of each head on each split."""

    not_kept: str
    """Why it did not replace the best round before it; empty if it did."""
    kept: bool
    valid: Mapping[str, Audit]
    test: Mapping[str, Audit]
    resolve: Mapping[str, float] | None = None
    """Set for a round that kept the best matcher, and changed these keys of `resolve` instead."""

    @property
    def audit(self) -> Audit | None:
        """The audit that the verdict rests on."""
        return None if self.head is None else self.valid[self.head]

    def audits(self, split: Split) -> Mapping[str, Audit]:
        """One split's audits, by head."""
        return self.valid if split == "valid" else self.test


class Completion(Result):
    """The matches that one split's labels imply, and the labelled non-matches they contradict."""

    labelled: int
    implied: int
    conflicts: int
    first_conflicts: tuple[tuple[str, str], ...]


class Recalls(Result):
    """The shares of some true matches that blocking keeps, and that end up in one entity."""

    matches: int
    blocking_recall: float
    blocking_recall_ci: Interval
    clustering_recall: float
    clustering_recall_ci: Interval


class StageRecall(Recalls):
    """Those shares for all the validation matches, and for each group's."""

    groups: Mapping[str, Recalls]


class Support(Result):
    """A group's labels to be audited on, and how many of each kind a verdict takes."""

    name: str
    matches: int
    non_matches: int
    needed: int

    @property
    def enough(self) -> bool:
        """Whether the group can be judged."""
        return min(self.matches, self.non_matches) >= self.needed


class Report(Result):
    """A training run's result, as in `report.json`. The figures at its top are the best round's."""

    format: int
    job: str
    matcher: str
    fields: tuple[str, ...]
    verdict: Verdict
    head: str | None
    norm_bias: float | None
    worst_group: str | None
    auc: float | None
    f1: float | None
    model_digest: str
    constraints: Constraints
    reasons: tuple[str, ...]
    beta: float
    best_round: int
    data_digest: str
    job_digest: str
    model_files: tuple[str, ...]
    estimated: bool
    """Whether the groups were guessed from names."""
    cross_validated: bool
    group_coverage: float | None
    """The share of the records that have a group."""
    completion: Mapping[str, Completion]
    stage_recall: StageRecall | None
    rounds: tuple[Round, ...]
    dropped_labels: int = 0
    """How many labels name a record that the tables no longer have."""
    new_columns: tuple[str, ...] = ()
    """Columns that the serving model doesn't use, left out until the job's `fields` names them."""
    inferred_unique: Mapping[str, bool] = field(default_factory=dict)
    """For each source with `unique: auto`, whether it was taken to hold no duplicates."""
    entities: EntityFigures | None = None
    """How right the entities of the whole tables are. Reports of release 0.1.0 don't say."""
    progress: tuple[Support, ...] | None = None
    """For the largest groups, in order of size."""

    @property
    def best(self) -> Round:
        """The round whose model the run kept."""
        return self.rounds[self.best_round]
