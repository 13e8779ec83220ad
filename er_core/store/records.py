"""Streamed records. Of two versions of a record, deletes included, the higher is kept."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.job import Side
from er_core.records.values import column_key
from er_core.resolving.ranking import RecordKey
from er_core.store.database import as_json, chunks, run

Fields = dict[str, str]

NO_VERSION = -(2**63)
_CHUNK_RECORDS = 50_000


class Version(NamedTuple):
    """Orders the versions of a record: by the message's own number, then by Kafka's order."""

    number: int
    """`NO_VERSION` for a message without one, which so loses to any that has."""
    timestamp_ms: int
    partition: int
    offset: int


class Record(NamedTuple):
    """One version of a record. A delete has no fields."""

    version: Version
    fields: Fields | None


class Outcome(NamedTuple):
    """What an upsert did, for the records whose values were not stored already."""

    changed: list[RecordKey]
    """Those that had other values, and now have the new ones."""
    kept: dict[RecordKey, Fields | None]
    """Those whose stored version is the higher, with its values."""


def value_of(fields: Fields, column: str) -> str:
    """A stored record's value in a column, which its message may have spelled in another case."""
    if column in fields:
        return fields[column]
    key = column_key(column)
    return next((value for name, value in fields.items() if column_key(name) == key), "")


def _find(source: str, record_id: str) -> str:
    """A subquery whose LIMIT keeps the planner to one index lookup, whatever its statistics."""
    return f"""(
        SELECT ctid AS place, * FROM er_store.records
        WHERE (job_id, source, record_id) = ((SELECT :job), {source}, {record_id}) LIMIT 1
    )"""


# The job's lock rules out conflicts, so each row is looked up once and then written in place.
_UPSERT = f"""
    WITH incoming AS MATERIALIZED (
        SELECT new.*, old.place, old.fields IS DISTINCT FROM new.fields AS differs,
               (new.version, new.timestamp_ms, new.kafka_partition, new.kafka_offset)
                   > (coalesce(old.version, {NO_VERSION}),
                      old.timestamp_ms, old.kafka_partition, old.kafka_offset) AS wins
        FROM (
            SELECT r ->> 0 AS source, r ->> 1 AS record_id, nullif(r -> 2, 'null') AS fields,
                   (r -> 3)::bigint AS version, (r -> 4)::bigint AS timestamp_ms,
                   (r -> 5)::integer AS kafka_partition, (r -> 6)::bigint AS kafka_offset
            FROM jsonb_array_elements(:rows) r OFFSET 0
        ) new LEFT JOIN LATERAL {_find("new.source", "new.record_id")} old ON true
    ), added AS (
        INSERT INTO er_store.records (
            job_id, source, record_id, fields, version,
            timestamp_ms, kafka_partition, kafka_offset, linked
        )
        SELECT :job, source, record_id, fields, nullif(version, {NO_VERSION}),
               timestamp_ms, kafka_partition, kafka_offset, false
        FROM incoming WHERE place IS NULL
    ), replaced AS (
        UPDATE er_store.records old
        SET version = nullif(new.version, {NO_VERSION}), timestamp_ms = new.timestamp_ms,
            kafka_partition = new.kafka_partition, kafka_offset = new.kafka_offset,
            fields = CASE WHEN differs THEN new.fields ELSE old.fields END,
            change = CASE WHEN differs THEN nextval('er_store.changes') ELSE old.change END,
            stands = old.stands OR differs OR new.fields IS NULL,
            linked = old.linked AND NOT differs
        FROM incoming new WHERE old.ctid = new.place AND wins
    )
    SELECT source, record_id, wins,
           (SELECT fields FROM er_store.records WHERE ctid = place AND NOT wins)
    FROM incoming WHERE place IS NOT NULL AND differs
"""


def upsert(connection: Connection, job_id: int, records: Mapping[RecordKey, Record]) -> Outcome:
    """Store each record unless a higher version of it is stored. Needs the job's lock."""
    outcome = Outcome([], {})
    if not records:
        return outcome
    rows = [(*key, fields, *version) for key, (version, fields) in records.items()]
    for source, record_id, wins, stored in run(connection, _UPSERT, job=job_id, rows=as_json(rows)):
        if wins:
            outcome.changed.append((source, record_id))
        else:
            outcome.kept[source, record_id] = stored
    return outcome


def take_unlinked(
    connection: Connection, job_id: int, keys: Collection[RecordKey]
) -> dict[RecordKey, Fields]:
    """Those of the records whose present values have yet to be blocked. The caller now must."""
    if not keys:
        return {}
    rows = run(
        connection,
        f"""
        UPDATE er_store.records SET linked = true WHERE ctid = ANY (ARRAY(
            SELECT place
            FROM jsonb_array_elements(:keys) r, LATERAL {_find("r ->> 0", "r ->> 1")} old
            WHERE NOT linked AND fields IS NOT NULL
        )) RETURNING source, record_id, fields
        """,
        job=job_id,
        keys=as_json(list(keys)),
    )
    return {(source, record_id): fields for source, record_id, fields in rows}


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
    for rows in chunks(connection, statement, _CHUNK_RECORDS, job=job_id, change=change):
        yield rows[-1].change, {(source, key): fields for _, source, key, fields in rows}
