"""The limits past which a new result is held back, so that bad input can't undo good entities."""

from collections.abc import Mapping

from er_core.errors import UserError
from er_core.job import Job
from er_core.records import Tables
from er_core.resolving.identity import Entities

_ADVICE = "The old entities stand. If this is right, run again with --force, or the DAG with force"


class HeldBackError(UserError):
    """A result was not published, and nothing changed."""


def check_shrink(job: Job, tables: Tables, before: Mapping[str, int]) -> None:
    """Refuse tables with far fewer records than had entities `before`, by source."""
    for source, table in tables.sources.items():
        had = before.get(source, 0)
        if had and (had - len(table)) / had > job.resolve.max_shrink:
            raise HeldBackError(
                f"held back: the {source} table has shrunk from {had:,} to {len(table):,} records, "
                f"by more than resolve.max_shrink ({job.resolve.max_shrink:g}). {_ADVICE}"
            )


def check_churn(job: Job, entities: Entities) -> None:
    """Refuse a result that gives too many records another entity id."""
    if entities.churn > job.resolve.max_churn:
        raise HeldBackError(
            f"held back: {entities.churn:.1%} of the records would change entity, "
            f"more than resolve.max_churn ({job.resolve.max_churn:g}). {_ADVICE}"
        )
