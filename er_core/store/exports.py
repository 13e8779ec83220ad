"""A job's entities and golden records as tables of text, a chunk at a time."""

from collections.abc import Iterator, Sequence

import pandas as pd
from sqlalchemy import Connection

from er_core.resolving.identity import ENTITY_COLUMNS
from er_core.store import sql
from er_core.store.database import chunks, sized_chunks

_CHUNK_ROWS = 20_000


def members(connection: Connection, job_id: int) -> Iterator[pd.DataFrame]:
    """`source, id, entity_id`, by source and id."""
    statement = f"""
        SELECT source, record_id, entity_id FROM er_store.entities WHERE generation = {sql.ENTITIES}
        ORDER BY source, record_id
    """
    for rows in chunks(connection, statement, _CHUNK_ROWS, job=job_id):
        yield pd.DataFrame(rows, columns=ENTITY_COLUMNS, dtype="str")


def golden_records(
    connection: Connection, job_id: int, fields: Sequence[str], *, lineage: bool
) -> Iterator[list[list[str]]]:
    """Rows of an entity's id, its values of `fields`, and if wanted its lineage as JSON."""
    statement = f"""
        SELECT entity_id, record, CASE WHEN :lineage THEN lineage::jsonb::text END AS lineage
        FROM er_store.golden_records WHERE generation = {sql.ENTITIES} ORDER BY entity_id
    """
    for rows in sized_chunks(
        connection,
        statement,
        _CHUNK_ROWS,
        lambda row: sum(map(len, row[1].values())),
        job=job_id,
        lineage=lineage,
    ):
        yield [
            [entity_id, *(record.get(name, "") for name in fields), *[origins] * lineage]
            for entity_id, record, origins in rows
        ]
