"""The groups of pairs, as auditing and augmentation see them."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.fairness.membership import UNRECORDED
from er_core.job import Job
from er_core.records import Tables, assign_groups


def is_estimated(job: Job) -> bool:
    """Whether the groups are guessed from names, and so must not be stored or shown by record."""
    return job.sensitive is not None and job.sensitive.estimate is not None


def with_groups(job: Job, tables: Tables, pairs: pd.DataFrame) -> pd.DataFrame:
    """Add `left_group` and `right_group`, unless the job has no groups."""
    if job.sensitive is None:
        return pairs
    left, right = tables.take(pairs)
    return pairs.assign(
        left_group=assign_groups(job.sensitive, left, estimates=True),
        right_group=assign_groups(job.sensitive, right, estimates=True),
    )


def rows_in_groups(job: Job, tables: Tables, groups: list[str]) -> NDArray[np.intp]:
    """The row numbers of the records of these groups."""
    own = pd.Series(assign_groups(job.sensitive, tables.records, estimates=True))
    return np.flatnonzero(own.replace("", UNRECORDED).isin(groups))


def group_coverage(job: Job, tables: Tables) -> float | None:
    """The share of the records that have a group."""
    if job.sensitive is None:
        return None
    return float((assign_groups(job.sensitive, tables.records, estimates=True) != "").mean())
