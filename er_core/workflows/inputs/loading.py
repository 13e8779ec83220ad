"""A job's tables and labels, read and checked before any training starts."""

import os
import re
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

import pandas as pd

from er_core.errors import UserError
from er_core.job import Job, LabelFiles, SqlTable
from er_core.keys import RecordKey
from er_core.records import Dataset, Tables
from er_core.records.labels import keep_apart, read_labels, require_both_classes
from er_core.records.sources import read_tables

if TYPE_CHECKING:
    from sqlalchemy import URL, Engine

_CONNECT_SECONDS = 10


def load_tables(
    job: Job, *, engines: Mapping[str, "Engine"] | None = None, only: Collection[str] | None = None
) -> Tables:
    """The job's tables.

    `engines` has one for each connection that the job names. Without it, the connection `crm` is
    the SQLAlchemy URL in the variable `ER_CONNECTION_CRM`. `only` is as for `make_tables`.
    """
    if engines is None:
        sources = (source.table for source in job.sources.values())
        engines = {
            s.connection: engine_for(s.connection) for s in sources if isinstance(s, SqlTable)
        }
    return read_tables(job, engines, only=only)


def connection_variable(connection: str) -> str:
    """The environment variable that holds a connection's URL."""
    return "ER_CONNECTION_" + re.sub(r"\W", "_", connection).upper()


def engine_for(connection: str) -> "Engine":
    import sqlalchemy as sa  # jobs on files shouldn't pay for the import

    variable = connection_variable(connection)
    try:
        return engine_for_url(sa.make_url(os.environ.get(variable, "")))
    except (sa.exc.ArgumentError, ImportError, ValueError):
        raise UserError(
            f"the job reads from the connection {connection!r}: set {variable} to the URL of a "
            "database whose driver is installed"
        ) from None


def engine_for_url(url: "URL") -> "Engine":
    """An engine for a user's database, which may be behind a pooler such as PgBouncer."""
    import sqlalchemy as sa

    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg2")
    arguments: dict[str, object] = {}
    if url.drivername.startswith("postgresql+psycopg") and "connect_timeout" not in url.query:
        arguments["connect_timeout"] = _CONNECT_SECONDS
    if url.drivername == "postgresql+psycopg":
        arguments["prepare_threshold"] = None  # A prepared statement would stay in the session.
    return sa.create_engine(url, poolclass=sa.NullPool, connect_args=arguments)


def load_dataset(
    job: Job,
    *,
    engines: Mapping[str, "Engine"] | None = None,
    tables: Tables | None = None,
    deleted: Collection[RecordKey] = (),
    labels: Mapping[str, pd.DataFrame] | None = None,
) -> Dataset:
    """The job's tables with its labels as pairs. Labels on `deleted` or absent records go.

    `labels`, by split, are read in place of the job's label files.
    """
    tables = tables or load_tables(job, engines=engines)
    if job.labels is None:
        types = {"left_key": "str", "right_key": "str", "label": "int64"}
        none = pd.DataFrame(columns=list(types)).astype(types)
        return Dataset(tables, none, none, none)
    splits, dropped = read_labels(job, tables, deleted, labels)
    entities = None
    if "entity" in splits["train"]:
        from er_core.blocking import pairs_from_entities  # scipy is slow to import

        entities = pd.concat([f.assign(split=n) for n, f in splits.items()], ignore_index=True)
        splits = pairs_from_entities(tables, splits, job.candidates)
    splits = keep_apart(splits)
    for split in ("train", "valid"):
        path = getattr(job.labels, split) if isinstance(job.labels, LabelFiles) else job.labels
        require_both_classes(splits[split], f"{path or 'labels'} ({split} split)")
    return Dataset(tables, **splits, entities=entities, dropped_labels=dropped)
