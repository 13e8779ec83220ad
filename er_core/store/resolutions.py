"""What a run over whole tables reads and writes besides entities."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection

from er_core.store import sql
from er_core.store.database import AnyRow, as_json, run


def now(connection: Connection) -> str:
    """The database's clock, by which runs on different machines are put in order."""
    return str(run(connection, "SELECT to_json(clock_timestamp())").scalar_one())


def published_from(connection: Connection, job_id: int, read_at: str) -> Mapping[Any, Any] | None:
    """The first published run that read the tables at `read_at` (it is `same`) or later."""
    statement = """
        SELECT *, read_at = CAST(:at AS timestamptz) AS same FROM er_store.resolutions
        WHERE job_id = :job AND read_at >= CAST(:at AS timestamptz) ORDER BY read_at LIMIT 1
    """
    return run(connection, statement, job=job_id, at=read_at).mappings().first()


def last_version(connection: Connection, job_id: int) -> int | None:
    """The model of the last published run, if there is one and its model served."""
    statement = """
        SELECT version FROM er_store.resolutions WHERE job_id = :job ORDER BY read_at DESC LIMIT 1
    """
    return run(connection, statement, job=job_id).scalar()


def since_last_full(connection: Connection, job_id: int) -> Sequence[AnyRow]:
    """`read_at, changed, basis` of the last full run and of those since, the latest first."""
    statement = """
        SELECT read_at, changed, basis FROM er_store.resolutions
        WHERE job_id = :job AND read_at >= (
            SELECT max(read_at) FROM er_store.resolutions WHERE job_id = :job AND changed IS NULL
        ) ORDER BY read_at DESC
    """
    return run(connection, statement, job=job_id).all()


def last_change(connection: Connection, job_id: int) -> int:
    """The number of the job's latest merge or split, or 0."""
    statement = "SELECT max(change_id) FROM er_store.entity_changes WHERE job_id = (SELECT :job)"
    return int(run(connection, statement, job=job_id).scalar() or 0)


def tally(connection: Connection, job_id: int, after: int) -> AnyRow:
    """The job's `records` and `entities`, with `merges, splits, moved` records after a change."""
    statement = f"""
        SELECT * FROM (
            SELECT coalesce(sum(records), 0) AS records, count(*) AS entities
            FROM er_store.golden_records WHERE generation = {sql.ENTITIES}
        ) sizes, (
            SELECT count(*) FILTER (WHERE kind = 'merge') AS merges,
                   count(*) FILTER (WHERE kind = 'split') AS splits,
                   coalesce(sum(records), 0) AS moved
            FROM er_store.entity_changes WHERE job_id = (SELECT :job) AND change_id > :after
        ) changes
    """
    return run(connection, statement, job=job_id, after=after).one()


def log_published(
    connection: Connection, job_id: int, read_at: str, figures: Mapping[str, object]
) -> None:
    """Add a row to `er.resolutions`."""
    columns = (
        "version, records, pairs, entities, merges, splits, churn, forced, hidden, changed, basis"
    )
    run(
        connection,
        f"""
        INSERT INTO er_store.resolutions (job_id, read_at, {columns})
        SELECT :job, CAST(:at AS timestamptz), {columns}
        FROM jsonb_populate_record(NULL::er_store.resolutions, :figures)
        """,
        job=job_id,
        at=read_at,
        figures=as_json(figures),
    )
