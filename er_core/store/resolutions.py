"""What a run over whole tables reads and writes besides entities."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd
from sqlalchemy import Connection

from er_core.keys import RecordKey
from er_core.records import Tables
from er_core.store import sql
from er_core.store.database import as_json, run
from er_core.store.frames import as_json_parts


class Synced(NamedTuple):
    """The stored records that a table has changed, and those that it no longer has."""

    changed: list[RecordKey]
    removed: list[RecordKey]


def now(connection: Connection) -> str:
    """The database's clock, by which runs on different machines are put in order."""
    return str(run(connection, "SELECT to_json(clock_timestamp())").scalar_one())


def sync_records(connection: Connection, job_id: int, tables: Tables) -> Synced:
    """Make the stored records those of the tables, but for streamed ones. Needs the job's lock."""
    run(
        connection,
        'CREATE TEMPORARY TABLE er_rows (source text COLLATE "C", record_id text COLLATE "C",'
        " fields jsonb)",
    )
    for source in tables.columns:
        table = tables.of_source(source)
        for rows in as_json_parts(pd.concat([table.index.to_series(), table], axis=1)):
            run(
                connection,
                """
                INSERT INTO er_rows
                SELECT :source, r ->> 0, jsonb_object(
                    CAST(:columns AS text[]), ARRAY(SELECT jsonb_array_elements_text(r - 0))
                ) FROM jsonb_array_elements(:rows) r
                """,
                source=source,
                columns=table.columns.tolist(),
                rows=rows,
            )
    # These joins are of whole tables, whatever stale statistics say of the job's share.
    run(connection, "ANALYZE er_rows; SET LOCAL enable_nestloop = off")
    same = "(new.source, new.record_id) = (old.source, old.record_id)"
    removed = f"""
        DELETE FROM er_store.records old WHERE old.generation = {sql.RECORDS} AND NOT old.streamed
            AND NOT EXISTS (SELECT FROM er_rows new WHERE {same})
        RETURNING {sql.RECORD_KEY}
    """
    changed = f"""
        UPDATE er_store.records old
        SET fields = new.fields, change = nextval('er_store.changes'), linked = true
        FROM er_rows new
        WHERE old.generation = {sql.RECORDS} AND NOT old.streamed AND {same}
            AND old.fields <> new.fields
        RETURNING old.source || ':' || old.record_id
    """
    synced = Synced(*(list(run(connection, s, job=job_id).scalars()) for s in (changed, removed)))
    run(
        connection,
        f"""
        INSERT INTO er_store.records (
            generation, source, record_id, fields, timestamp_ms, kafka_partition, kafka_offset,
            streamed
        )
        SELECT {sql.RECORDS}, source, record_id, fields, -1, -1, -1, false FROM er_rows new
        WHERE NOT EXISTS (
            SELECT FROM er_store.records old WHERE old.generation = {sql.RECORDS} AND {same}
        );
        DROP TABLE er_rows;
        SET LOCAL enable_nestloop TO DEFAULT
        """,
        job=job_id,
    )
    return synced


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
