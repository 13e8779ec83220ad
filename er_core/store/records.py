"""The stored records: rows of the tables, and what the stream has sent or deleted."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.keys import RecordKey, split_key
from er_core.store import sql
from er_core.store.database import as_json, from_json_texts, json_parts, run, sized_chunks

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


NO_MESSAGE = Version(NO_VERSION, -1, -1, -1, None)
"""That of a table's row which no message has named."""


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


def characters(fields: Fields | None) -> int:
    """A measure of the memory that a record takes."""
    return sum(map(len, fields.values())) if fields else 0


_COLUMNS = f"""
    {sql.RECORD_KEY}, fields, coalesce(version, {NO_VERSION}), timestamp_ms, kafka_partition,
    kafka_offset, topic_id, streamed, table_row, in_table, linked, row_key
"""
_WANTED = f"jsonb_array_elements_text(:keys) wanted, LATERAL {sql.record('wanted')} found"


def _select(connection: Connection, rest: str, **parameters: object) -> dict[RecordKey, Record]:
    rows = run(connection, f"SELECT {_COLUMNS} FROM {rest}", **parameters)
    return {r[0]: Record(r[1], Version(*r[2:7]), *r[7:]) for r in rows.all()}


def read(
    connection: Connection, job_id: int, keys: Collection[RecordKey]
) -> dict[RecordKey, Record]:
    """Those of the records that are stored, deleted ones included."""
    return _select(connection, _WANTED, job=job_id, keys=as_json(list(keys))) if keys else {}


def read_streamed(connection: Connection, job_id: int) -> dict[RecordKey, Record]:
    """All the records that are deleted or hold streamed values."""
    streamed = f"er_store.records WHERE generation = {sql.RECORDS} AND streamed ORDER BY change"
    return _select(connection, streamed, job=job_id)


def read_by_row_key(
    connection: Connection, job_id: int, row_keys: Collection[str]
) -> dict[RecordKey, Record]:
    """The records that any of these keys last named."""
    named = f"""jsonb_array_elements_text(:keys) wanted, LATERAL (
        SELECT * FROM er_store.records WHERE row_key = wanted OFFSET 0
    ) found WHERE generation = {sql.RECORDS}"""
    return _select(connection, named, job=job_id, keys=as_json(list(row_keys))) if row_keys else {}


def read_by_value(
    connection: Connection, job_id: int, source: str, column: str, values: Collection[str]
) -> dict[RecordKey, Record]:
    """The records with one of these values in a column. This reads all of the source."""
    having = f"""er_store.records WHERE generation = {sql.RECORDS} AND source = :source
        AND fields ->> :column = ANY (CAST(:values AS text[]))"""
    return _select(connection, having, job=job_id, source=source, column=column, values=[*values])


def sample_of_table(connection: Connection, job_id: int, source: str, count: int) -> list[Fields]:
    """Up to `count` of a source's records that are as its table has them."""
    statement = f"""
        SELECT fields FROM (
            SELECT fields, streamed FROM er_store.records
            WHERE generation = {sql.RECORDS} AND source = :source LIMIT 100 * :count
        ) looked_at WHERE NOT streamed AND fields IS NOT NULL LIMIT :count
    """
    return list(run(connection, statement, job=job_id, source=source, count=count).scalars())


def exist(connection: Connection, job_id: int) -> bool:
    """Whether the job has any record that is not deleted."""
    statement = f"""
        SELECT FROM er_store.records WHERE generation = {sql.RECORDS} AND fields IS NOT NULL
        ORDER BY change LIMIT 1
    """
    return bool(run(connection, statement, job=job_id).rowcount)


# Every row is looked up once and then written in place. Unchanged values are not sent.
_WRITE = f"""
    INSERT INTO er_store.records AS old (
        generation, source, record_id, fields, version, timestamp_ms, kafka_partition, kafka_offset,
        topic_id, streamed, table_row, in_table, linked, row_key
    )
    SELECT {sql.RECORDS}, r ->> 0, r ->> 1, nullif(r -> 2, 'null'),
           nullif((r -> 3)::bigint, {NO_VERSION}),
           (r -> 4)::bigint, (r -> 5)::integer, (r -> 6)::bigint, r ->> 7, (r -> 8)::boolean,
           nullif(r -> 9, 'null'), (r -> 10)::boolean, (r -> 11)::boolean, r ->> 12
    FROM jsonb_array_elements(:rows) r
    ON CONFLICT (generation, source, record_id) DO UPDATE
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
            rows[changed].append((*split_key(key), fields, *record.version, *record[2:]))
    for changed, some in rows.items():
        for part in json_parts(some):
            run(connection, _WRITE + _WITH_VALUES * changed, job=job_id, rows=part)


def remove(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Forget records altogether, unlike a delete. Needs the job's lock."""
    delete = f"DELETE FROM er_store.records WHERE ctid = ANY (ARRAY(SELECT place FROM {_WANTED}))"
    for part in json_parts(list(keys)):
        run(connection, delete, job=job_id, keys=part)


def fetch(
    connection: Connection, job_id: int, keys: Collection[RecordKey], *, values: bool = True
) -> dict[RecordKey, Fields]:
    """Those of the records that exist, with their values unless these aren't wanted."""
    if not keys:
        return {}
    statement = f"""
        SELECT wanted, CASE WHEN :values THEN fields::text ELSE '{{}}' END
        FROM {_WANTED} WHERE fields IS NOT NULL
    """
    rows = run(connection, statement, job=job_id, keys=as_json(sorted(keys)), values=values).all()
    return dict(zip([row[0] for row in rows], from_json_texts(row[1] for row in rows), strict=True))


def last_change(connection: Connection, job_id: int) -> int:
    """The number of the latest change to the job's records, or 0."""
    statement = f"SELECT max(change) FROM er_store.records WHERE generation = {sql.RECORDS}"
    return int(run(connection, statement, job=job_id).scalar() or 0)


def changed_since(
    connection: Connection, generation: int, change: int
) -> Iterator[tuple[int, dict[RecordKey, Fields | None]]]:
    """A generation's records that changed after `change`, in chunks, each with its last change.

    A deleted record has no fields.
    """
    statement = f"""
        SELECT change, {sql.RECORD_KEY}, fields FROM er_store.records
        WHERE generation = (SELECT :own) AND change > :change ORDER BY change
    """
    for rows in sized_chunks(
        connection,
        statement,
        _CHUNK_RECORDS,
        lambda r: characters(r[2]),
        own=generation,
        change=change,
    ):
        yield rows[-1].change, {key: fields for _, key, fields in rows}
