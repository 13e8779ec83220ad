"""The fields in which an entity's records disagree, kept beside its golden record."""

from collections.abc import Mapping, Sequence

import pyarrow as pa
from sqlalchemy import Connection

from er_core.store import sql
from er_core.store.copying import as_jsonb, copy_in, text
from er_core.store.database import as_json, json_parts, run

_WANTED = sql.of_entities("conflicts")


def read(connection: Connection, job_id: int, entity_ids: Sequence[str]) -> dict[str, list[str]]:
    """The fields of those of these entities that have any."""
    statement = f"SELECT entity_id, fields FROM {_WANTED}"
    rows = run(connection, statement, job=job_id, ids=as_json(entity_ids))
    return {row.entity_id: row.fields for row in rows}


def load(connection: Connection, generation: int, conflicts: Mapping[str, list[str]]) -> None:
    """Add those of entities that have none yet."""
    if conflicts:
        columns = {
            "generation": pa.scalar(generation, pa.int32()),
            "entity_id": text(list(conflicts)),
            "fields": as_jsonb(text(list(map(as_json, conflicts.values())))),
        }
        copy_in(connection, "conflicts", columns)


def replace(
    connection: Connection,
    job_id: int,
    generation: int,
    entity_ids: Sequence[str],
    now: Mapping[str, list[str]],
) -> None:
    """Make `now` all that these entities have in the `generation` in use. Needs the job's lock."""
    before = read(connection, job_id, entity_ids)
    delete = f"DELETE FROM er_store.conflicts WHERE ctid = ANY (ARRAY(SELECT place FROM {_WANTED}))"
    for ids in json_parts([name for name, fields in before.items() if now.get(name) != fields]):
        run(connection, delete, job=job_id, ids=ids)
    load(
        connection, generation, {e: fields for e, fields in now.items() if before.get(e) != fields}
    )
