"""Which records were deleted since a change."""

from collections.abc import Iterator

from sqlalchemy import Connection

from er_core.resolving.ranking import RecordKey
from er_core.store.database import chunks

_CHUNK_RECORDS = 50_000


def deleted_since(connection: Connection, job_id: int, change: int) -> Iterator[list[RecordKey]]:
    """The records whose delete came after `change` and still stands, in chunks."""
    statement = """
        SELECT source, record_id FROM er_store.records
        WHERE job_id = (SELECT :job) AND change > :change AND fields IS NULL ORDER BY change
    """
    for rows in chunks(connection, statement, _CHUNK_RECORDS, job=job_id, change=change):
        yield [(source, record_id) for source, record_id in rows]
