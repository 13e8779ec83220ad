"""The stored records: rows of the tables, and what the stream has sent or deleted."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.column_names import column_key
from er_core.job import Side
from er_core.resolving.ranking import RecordKey
from er_core.store.database import as_json, json_parts, run, sized_chunks

Fields = dict[str, str]

NO_VERSION = -(2**63)
_CHUNK_RECORDS = 50_000


class Version(NamedTuple):
    """A message's own number for a record, and the message's place in Kafka."""

    number: int
    """`NO_VERSION` for a message without one, which so loses to any that has."""
    timestamp_ms: int
    partition: int
    offset: int
    topic_id: str | None


class Record(NamedTuple):
    """A stored record."""

    fields: Fields | None
    """None once it is deleted."""
    version: Version
    streamed: bool = True
    """Whether it is deleted or holds streamed values, and so is not simply its row in the table."""
    table_row: dict[str, str] | None = None
    """If `streamed`, a hash of each value of its row in the last published run.

    It is empty if the table had no such row, and None if no run has looked.
    """
    in_table: bool = False
    """If `streamed`, whether it goes when its row does."""
    linked: bool = False
    """Whether its present values have been blocked."""
    row_key: str | None = None
    """The Kafka key that last named it, if that is a key of its table other than its id."""


def value_of(fields: Fields, column: str) -> str:
    """A stored record's value in a column, which its message may have spelled in another case."""
    if column in fields:
        return fields[column]
    key = column_key(column)
    return next((value for name, value in fields.items() if column_key(name) == key), "")


def characters(fields: Fields | None) -> int:
    """A measure of the memory that a record takes."""
    return sum(map(len, fields.values())) if fields else 0


def _find(source: str, record_id: str) -> str:
    """A subquery whose LIMIT keeps the planner to one index lookup, whatever its statistics."""
    return f"""(
        SELECT ctid AS place, * FROM er_store.records
        WHERE (job_id, source, record_id) = ((SELECT :job), {source}, {record_id}) LIMIT 1
    )"""


_COLUMNS = f"""
    source, record_id, fields, coalesce(version, {NO_VERSION}), timestamp_ms, kafka_partition,
    kafka_offset, topic_id, streamed, table_row, in_table, linked, row_key
"""


def _select(connection: Connection, rest: str, **parameters: object) -> dict[RecordKey, Record]:
    rows = run(connection, f"SELECT {_COLUMNS} FROM {rest}", **parameters)
    return {(r[0], r[1]): Record(r[2], Version(*r[3:8]), *r[8:]) for r in rows.all()}


def read(
    connection: Connection, job_id: int, keys: Collection[RecordKey]
) -> dict[RecordKey, Record]:
    """Those of the records that are stored, deleted ones included."""
    found = f"jsonb_array_elements(:keys) r, LATERAL {_find('r ->> 0', 'r ->> 1')} found"
    return _select(connection, found, job=job_id, keys=as_json(list(keys))) if keys else {}


def read_streamed(connection: Connection, job_id: int) -> dict[RecordKey, Record]:
    """All the records that are deleted or hold streamed values."""
    streamed = "er_store.records WHERE job_id = :job AND streamed ORDER BY source, record_id"
    return _select(connection, streamed, job=job_id)


def read_by_row_key(
    connection: Connection, job_id: int, row_keys: Collection[str]
) -> dict[RecordKey, Record]:
    """The records that any of these keys last named."""
    named = """jsonb_array_elements_text(:keys) wanted, LATERAL (
        SELECT * FROM er_store.records WHERE row_key = wanted OFFSET 0
    ) found WHERE job_id = :job"""
    return _select(connection, named, job=job_id, keys=as_json(list(row_keys))) if row_keys else {}


def read_by_value(
    connection: Connection, job_id: int, source: Side, column: str, values: Collection[str]
) -> dict[RecordKey, Record]:
    """The records with one of these values in a column. This reads all of the source."""
    having = """er_store.records WHERE job_id = :job AND source = :source
        AND fields ->> :column = ANY (CAST(:values AS text[]))"""
    return _select(connection, having, job=job_id, source=source, column=column, values=[*values])


def exist(connection: Connection, job_id: int) -> bool:
    """Whether the job has any record that is not deleted."""
    statement = "SELECT FROM er_store.records WHERE job_id = :job AND fields IS NOT NULL LIMIT 1"
    return bool(run(connection, statement, job=job_id).rowcount)


# Every row is looked up once and then written in place. Unchanged values are not sent.
_WRITE = f"""
    INSERT INTO er_store.records AS old (
        job_id, source, record_id, fields, version, timestamp_ms, kafka_partition, kafka_offset,
        topic_id, streamed, table_row, in_table, linked, row_key
    )
    SELECT :job, r ->> 0, r ->> 1, nullif(r -> 2, 'null'), nullif((r -> 3)::bigint, {NO_VERSION}),
           (r -> 4)::bigint, (r -> 5)::integer, (r -> 6)::bigint, r ->> 7, (r -> 8)::boolean,
           nullif(r -> 9, 'null'), (r -> 10)::boolean, (r -> 11)::boolean, r ->> 12
    FROM jsonb_array_elements(:rows) r
    ON CONFLICT (job_id, source, record_id) DO UPDATE
    SET version = excluded.version, timestamp_ms = excluded.timestamp_ms,
        kafka_partition = excluded.kafka_partition, kafka_offset = excluded.kafka_offset,
        topic_id = excluded.topic_id, streamed = excluded.streamed, table_row = excluded.table_row,
        in_table = excluded.in_table, linked = excluded.linked, row_key = excluded.row_key
"""
_WITH_VALUES = ", fields = excluded.fields, change = excluded.change"


def write(
    connection: Connection,
    job_id: int,
    records: Mapping[RecordKey, Record],
    before: Mapping[RecordKey, Record],
) -> None:
    """Store those of the records that differ from what was stored `before`. Needs the lock."""
    rows: dict[bool, list[object]] = {True: [], False: []}
    for key, record in records.items():
        if record != (old := before.get(key)):
            changed = old is None or record.fields != old.fields
            fields = record.fields if changed else None
            rows[changed].append((*key, fields, *record.version, *record[2:]))
    for changed, some in rows.items():
        for part in json_parts(some):
            run(connection, _WRITE + _WITH_VALUES * changed, job=job_id, rows=part)


def remove(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Forget records altogether, unlike a delete. Needs the job's lock."""
    statement = f"""
        DELETE FROM er_store.records WHERE ctid = ANY (ARRAY(
            SELECT place FROM jsonb_array_elements(:keys) r, LATERAL {_find("r ->> 0", "r ->> 1")} f
        ))
    """
    for part in json_parts(list(keys)):
        run(connection, statement, job=job_id, keys=part)


def fetch(
    connection: Connection, job_id: int, source: Side, ids: list[str], *, values: bool = True
) -> dict[str, Fields]:
    """Those of the records that exist, with their values unless these aren't wanted."""
    rows = run(
        connection,
        f"""
        SELECT record_id, CASE WHEN :values THEN fields END
        FROM jsonb_array_elements_text(:ids) wanted, LATERAL {_find(":source", "wanted")} found
        WHERE fields IS NOT NULL
        """,
        job=job_id,
        source=source,
        ids=as_json(ids),
        values=values,
    )
    return {record_id: fields or {} for record_id, fields in rows.all()}


def changed_since(
    connection: Connection, job_id: int, change: int
) -> Iterator[tuple[int, dict[RecordKey, Fields]]]:
    """The records that are new or changed after `change`, in chunks, each with its last change."""
    statement = """
        SELECT change, source, record_id, fields FROM er_store.records
        WHERE job_id = (SELECT :job) AND change > :change AND fields IS NOT NULL ORDER BY change
    """
    for rows in sized_chunks(
        connection, statement, _CHUNK_RECORDS, lambda r: characters(r[3]), job=job_id, change=change
    ):
        yield rows[-1].change, {(source, key): fields for _, source, key, fields in rows}
