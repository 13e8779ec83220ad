"""The fields in which an entity's records disagree, kept beside its golden record."""

from collections.abc import Mapping, Sequence

import pandas as pd
from sqlalchemy import Connection

from er_core.resolving.golden import Column, Pin
from er_core.resolving.likeness import conflicts
from er_core.store import sql
from er_core.store.database import as_json, json_parts, run

_ALL = f"er_store.conflicts WHERE generation = {sql.ENTITIES}"
_WANTED = sql.of_entities("conflicts")


def read(
    connection: Connection, job_id: int, entity_ids: Sequence[str] | None = None
) -> dict[str, list[str]]:
    """The fields of those of these entities, or of all, that have any."""
    among = _ALL if entity_ids is None else _WANTED
    statement = f"SELECT entity_id, fields FROM {among}"
    rows = run(connection, statement, job=job_id, ids=as_json(entity_ids))
    return {row.entity_id: row.fields for row in rows}


def refresh(
    connection: Connection,
    job_id: int,
    entity_ids: Sequence[str] | None,
    members: tuple[pd.DataFrame, pd.Series],
    columns: Mapping[str, Column],
    pins: Sequence[Pin],
) -> None:
    """Store those of these entities, or of all. A pinned field is settled. Needs the job's lock.

    `members` are the entities' records, and the entity of each.
    """
    settled = {(pin.entity_id, pin.field) for pin in pins}
    before = read(connection, job_id, entity_ids)
    now = {
        entity_id: unsettled
        for entity_id, fields in conflicts(*members, columns).items()
        if (unsettled := [name for name in fields if (entity_id, name) not in settled])
    }
    delete = f"DELETE FROM er_store.conflicts WHERE ctid = ANY (ARRAY(SELECT place FROM {_WANTED}))"
    for ids in json_parts([name for name, fields in before.items() if now.get(name) != fields]):
        run(connection, delete, job=job_id, ids=ids)
    insert = f"""
        INSERT INTO er_store.conflicts
        SELECT {sql.ENTITIES}, r ->> 0, r -> 1 FROM jsonb_array_elements(:rows) r
    """
    for rows in json_parts([row for row in now.items() if before.get(row[0]) != row[1]]):
        run(connection, insert, job=job_id, rows=rows)
