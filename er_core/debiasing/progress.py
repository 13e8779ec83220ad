"""How far each group is from having the labels that a verdict takes."""

from collections.abc import Sequence

import pandas as pd

from er_core.debiasing.folds import cross_validates
from er_core.debiasing.grouping import with_groups
from er_core.fairness.membership import in_groups, pair_groups
from er_core.fairness.report import EVERYONE, Support
from er_core.job import Job
from er_core.records import Dataset, assign_groups

_MAX_GROUPS = 100


def group_names(job: Job, dataset: Dataset) -> list[str]:
    """The largest groups of the tables, in order of size."""
    groups = pd.Series(assign_groups(job.sensitive, dataset.tables.records, estimates=True))
    sizes = groups[groups != ""].value_counts().sort_index()
    return list(sizes.sort_values(ascending=False, kind="stable").index[:_MAX_GROUPS])


def progress_of(job: Job, dataset: Dataset, names: list[str]) -> tuple[Support, ...]:
    """What each of these groups has of labels to be audited on. Without any, what all have."""
    audited = [dataset.valid, dataset.train] if cross_validates(job, dataset) else [dataset.valid]
    pairs = with_groups(job, dataset.tables, pd.concat(audited))
    labels = pairs["label"].to_numpy(bool)
    first, second = pair_groups(pairs) if names else (EVERYONE, EVERYONE)
    own = {name: (first == name) | (second == name) for name in names or [EVERYONE]}
    return tuple(
        Support(
            name=name,
            matches=int((rows & labels).sum()),
            non_matches=int((rows & ~labels).sum()),
            needed=max(job.debias.min_support, 1),
        )
        for name, rows in own.items()
    )


def worth_drawing_for(progress: Sequence[Support], likely: pd.DataFrame) -> list[str]:
    """The groups that lack labels, given the `likely` matches that are left to ask about.

    Those that can't get enough are judged together, so they are passed over once that is possible.
    """
    short = [group for group in progress if not group.enough]
    if [group.name for group in progress] == [EVERYONE]:
        return [group.name for group in short]
    small = [g for g in short if g.matches + in_groups(likely, [g.name]).sum() < g.needed]
    pooled = min(sum(g.matches for g in small), sum(g.non_matches for g in small))
    return [g.name for g in short if g not in small or (len(small) > 1 and pooled < g.needed)]
