"""The limits past which a new result is held back, so that bad input can't undo good entities."""

from collections.abc import Iterable

import pandas as pd

from er_core.errors import UserError
from er_core.job import Job
from er_core.records import Tables
from er_core.resolving.identity import Entities, member_keys

_ADVICE = "The old entities stand. If this is right, use --force, or run the resolve DAG with force"


class HeldBackError(UserError):
    """A result was not published, and nothing changed."""

    def __init__(self, cause: str) -> None:
        self.reason = f"held back: {cause}"
        super().__init__(f"{self.reason}. {_ADVICE}")


class SupersededError(UserError):
    """A run has nothing left to do, since one that read the tables later has published."""

    def __init__(self) -> None:
        super().__init__("a run that read the tables later has published, so this one won't")


def check_sources(job: Job, stored: Iterable[str]) -> None:
    """Refuse to drop the records of one of the `stored` sources that the job no longer has."""
    if gone := set(stored) - job.sources.keys():
        raise HeldBackError(
            f"the job file no longer has the source {min(gone)!r}, whose records would be dropped. "
            "If it was only renamed, give it its name back: its deletes, answers and streamed "
            "values do not follow it to another"
        )


def check_shrink(job: Job, tables: Tables, members: pd.DataFrame) -> None:
    """Refuse tables that lack too many of the records (`source, id`) that have entities.

    They are counted by id: a table whose ids have all changed has lost every record.
    """
    check_sources(job, members["source"].unique())
    gone = members[tables.rows_at(member_keys(members)) < 0]
    for source, lost in gone.groupby("source")["id"]:
        had = int((members["source"] == source).sum())
        if len(lost) / had > job.resolve.max_shrink:
            raise HeldBackError(
                f"the {source} table has shrunk or its ids have changed. Of the "
                f"{had:,} records that it had, {len(lost):,} are gone, such as "
                f"{lost.iloc[0][:80]!r}. That is more than resolve.max_shrink "
                f"({job.resolve.max_shrink:g})"
            )


def check_churn(job: Job, entities: Entities) -> None:
    """Refuse a result that gives too many records another entity id."""
    if entities.churn > job.resolve.max_churn:
        raise HeldBackError(
            f"{entities.churn:.1%} of the records would change entity, "
            f"more than resolve.max_churn ({job.resolve.max_churn:g})"
        )
