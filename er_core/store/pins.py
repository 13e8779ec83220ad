"""The rows of pinned values. `store.golden` pins and unpins. Writers need the job's lock."""

from collections.abc import Collection, Mapping

import pandas as pd
from sqlalchemy import Connection

from er_core.keys import RecordKey
from er_core.resolving.golden import Pin
from er_core.store import sql
from er_core.store.database import as_json, run


def read(
    connection: Connection, job_id: int, entity_ids: Collection[str] | None = None
) -> list[Pin]:
    """The pins of these entities, or of all, oldest first."""
    among = "er_store.pins WHERE job_id = :job" if entity_ids is None else sql.of_entities("pins")
    statement = f"""
        SELECT pin_id, entity_id, field, value, record_key, who, why,
               to_char(pinned_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
        FROM {among} ORDER BY pin_id
    """
    ids = as_json(list(set(entity_ids or ())))
    return [Pin(*row) for row in run(connection, statement, job=job_id, ids=ids)]


def add(
    connection: Connection,
    job_id: int,
    entity_id: str,
    field: str,
    value: str,
    record: RecordKey | None,
    who: str,
    why: str,
) -> int:
    """Store a pin, and return its number."""
    statement = """
        INSERT INTO er_store.pins (job_id, entity_id, field, value, record_key, who, why)
        VALUES (:job, :entity, :field, :value, :record, :who, :why) RETURNING pin_id
    """
    row = {"entity": entity_id, "field": field, "value": value, "record": record}
    return int(run(connection, statement, job=job_id, who=who, why=why, **row).scalar_one())


def remove(connection: Connection, job_id: int, pin_ids: Collection[int]) -> None:
    """Delete these pins."""
    statement = "DELETE FROM er_store.pins WHERE job_id = :job AND pin_id = ANY (:ids)"
    run(connection, statement, job=job_id, ids=list(pin_ids))


def erase(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Delete the pins that came from these records."""
    statement = "DELETE FROM er_store.pins WHERE job_id = :job AND record_key = ANY (:keys)"
    run(connection, statement, job=job_id, keys=list(keys))


def rename_fields(connection: Connection, job_id: int, renamed: Mapping[str, str]) -> None:
    """Keep the pins of columns that now have another name."""
    statement = """
        UPDATE er_store.pins SET field = new FROM jsonb_each_text(:renamed) AS names (old, new)
        WHERE job_id = :job AND field = old
    """
    run(connection, statement, job=job_id, renamed=as_json(renamed))


def follow(
    connection: Connection, job_id: int, entity_ids: pd.Series, merged_into: dict[str, str]
) -> None:
    """Move the pins of entities whose members have just changed.

    A pin goes where its record went, and a typed one with the entity's id. With nowhere to go, it
    is deleted.
    """
    if not (due := read(connection, job_id, entity_ids.dropna().unique().tolist())):
        return
    statement = f"""
        WITH moves AS MATERIALIZED (
            SELECT (r -> 0)::bigint AS pin_id, CASE
                WHEN r ->> 2 IS NOT NULL
                THEN (SELECT entity_id FROM {sql.record("r ->> 2", "entities")} e)
                ELSE (
                    SELECT entity_id FROM er_store.entities
                    WHERE generation = {sql.ENTITIES} AND entity_id = r ->> 1 LIMIT 1
                )
            END AS now
            FROM jsonb_array_elements(:rows) r
        ), gone AS (
            DELETE FROM er_store.pins
            WHERE job_id = :job AND pin_id = ANY (ARRAY(SELECT pin_id FROM moves WHERE now IS NULL))
        )
        UPDATE er_store.pins p SET entity_id = m.now FROM moves m
        WHERE (p.job_id, p.pin_id) = (:job, m.pin_id) AND m.now <> p.entity_id
            AND p.pin_id = ANY (CAST(:ids AS bigint[]))
    """
    rows = [(p.pin_id, merged_into.get(p.entity_id, p.entity_id), p.record) for p in due]
    run(connection, statement, job=job_id, rows=as_json(rows), ids=[p.pin_id for p in due])
