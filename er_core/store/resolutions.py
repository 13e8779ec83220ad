"""What a run over whole tables reads and writes besides entities."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd
from sqlalchemy import Connection

from er_core.job import Side
from er_core.resolving.ranking import RecordKey
from er_core.store.database import as_json, run
from er_core.store.entities import as_rows


class Synced(NamedTuple):
    """The stored records that a table has changed, and those that it no longer has."""

    changed: list[RecordKey]
    removed: list[RecordKey]


def now(connection: Connection) -> str:
    """The database's clock, by which runs on different machines are put in order."""
    return str(run(connection, "SELECT to_json(clock_timestamp())").scalar_one())


def sync_records(connection: Connection, job_id: int, source: Side, table: pd.DataFrame) -> Synced:
    """Make the stored records those of `table`, but for streamed ones. Needs the job's lock."""
    scope = {"job": job_id, "source": source}
    run(connection, 'CREATE TEMPORARY TABLE er_rows (record_id text COLLATE "C", fields jsonb)')
    for rows in as_rows(pd.concat([table.index.to_series(), table], axis=1)):
        run(
            connection,
            """
            INSERT INTO er_rows
            SELECT r ->> 0, jsonb_object(
                CAST(:columns AS text[]), ARRAY(SELECT jsonb_array_elements_text(r - 0))
            ) FROM jsonb_array_elements(:rows) r
            """,
            columns=table.columns.tolist(),
            rows=rows,
        )
    # These joins are of whole tables, whatever stale statistics say of the job's share.
    run(connection, "ANALYZE er_rows; SET LOCAL enable_nestloop = off")
    own = "old.job_id = :job AND old.source = :source"
    removed = run(
        connection,
        f"""
        DELETE FROM er_store.records old WHERE {own} AND NOT old.streamed
            AND NOT EXISTS (SELECT FROM er_rows new WHERE new.record_id = old.record_id)
        RETURNING source, record_id
        """,
        **scope,
    ).all()
    changed = run(
        connection,
        f"""
        UPDATE er_store.records old
        SET fields = new.fields, change = nextval('er_store.changes'), linked = true
        FROM er_rows new WHERE {own} AND NOT old.streamed AND new.record_id = old.record_id
            AND old.fields <> new.fields
        RETURNING source, old.record_id
        """,
        **scope,
    ).all()
    run(
        connection,
        f"""
        INSERT INTO er_store.records (
            job_id, source, record_id, fields, timestamp_ms, kafka_partition, kafka_offset, streamed
        )
        SELECT :job, :source, record_id, fields, -1, -1, -1, false FROM er_rows new
        WHERE NOT EXISTS (
            SELECT FROM er_store.records old WHERE {own} AND old.record_id = new.record_id
        );
        DROP TABLE er_rows;
        SET LOCAL enable_nestloop TO DEFAULT
        """,
        **scope,
    )
    return Synced(*([(side, key) for side, key in rows] for rows in (changed, removed)))


def published_from(connection: Connection, job_id: int, read_at: str) -> Mapping[Any, Any] | None:
    """The first published run that read the tables at `read_at` (it is `same`) or later."""
    statement = """
        SELECT *, read_at = CAST(:at AS timestamptz) AS same FROM er_store.resolutions
        WHERE job_id = :job AND read_at >= CAST(:at AS timestamptz) ORDER BY read_at LIMIT 1
    """
    return run(connection, statement, job=job_id, at=read_at).mappings().first()


def log_published(
    connection: Connection, job_id: int, read_at: str, figures: Mapping[str, object]
) -> None:
    """Add a row to `er.resolutions`."""
    columns = "version, records, pairs, entities, merges, splits, churn, forced, hidden"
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
