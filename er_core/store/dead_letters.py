"""Messages that could not be used, kept whole so that they can be replayed."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.keys import RecordKey
from er_core.store.database import as_json, run
from er_core.store.offsets import OvertakenError
from er_core.store.records import Version


class Message(NamedTuple):
    """A message as Kafka gave it."""

    topic: str
    partition: int
    offset: int
    timestamp_ms: int
    key: bytes | None
    payload: bytes | None
    topic_id: str | None = None


class DeadLetter(NamedTuple):
    """A message, and why it could not be used."""

    message: Message
    reason: str
    mentions: Sequence[RecordKey] = ()
    """The records whose deletion erases it."""


def add(connection: Connection, job_id: int, letters: Sequence[DeadLetter]) -> None:
    """Set messages aside."""
    if not letters:
        return
    rows = [(*message, reason, as_json(mentions)) for message, reason, mentions in letters]
    names = (*Message._fields, "reason", "mentions")
    run(
        connection,
        """
        INSERT INTO er_store.dead_letters (
            job_id, topic, kafka_partition, kafka_offset, timestamp_ms, key, payload, topic_id,
            reason, mentions
        )
        SELECT :job, t, p, o, at, key, payload, id, reason,
               ARRAY(SELECT json_array_elements_text(m))
        FROM unnest(
            :topic, :partition, :offset, :timestamp_ms, CAST(:key AS bytea[]),
            CAST(:payload AS bytea[]), CAST(:topic_id AS text[]), :reason, CAST(:mentions AS json[])
        ) AS letters (t, p, o, at, key, payload, id, reason, m)
        """,
        job=job_id,
        **dict(zip(names, map(list, zip(*rows, strict=True)), strict=True)),
    )


def read(
    connection: Connection,
    job_id: int,
    *,
    max_bytes: int,
    after: int = 0,
    only: Collection[int] = (),
    without_mentions: bool = False,
    mentioning: RecordKey | None = None,
    not_mentioning: RecordKey | None = None,
) -> dict[int, Message]:
    """The next letters by id, among `only` if that names any: up to 1,000, or about `max_bytes`."""
    rows = run(
        connection,
        f"""
        SELECT letter_id, topic, kafka_partition, kafka_offset, timestamp_ms, key, payload, topic_id
        FROM (
            SELECT *, sum(length(payload)) OVER (
                ORDER BY letter_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
            ) AS bytes_before
            FROM er_store.dead_letters
            WHERE job_id = :job AND letter_id > :after {"AND mentions IS NULL" * without_mentions}
                AND (:all OR letter_id = ANY (CAST(:only AS bigint[])))
                {"AND mentions @> ARRAY[:mentioning]" * bool(mentioning)}
                {"AND NOT mentions @> ARRAY[:not_mentioning]" * bool(not_mentioning)}
            ORDER BY letter_id LIMIT 1000
        ) letters WHERE coalesce(bytes_before, 0) < :max_bytes
        """,
        job=job_id,
        after=after,
        all=not only,
        only=list(only),
        max_bytes=max_bytes,
        mentioning=mentioning,
        not_mentioning=not_mentioning,
    )
    return {
        row[0]: Message(row[1], row[2], row[3], row[4], _bytes(row[5]), _bytes(row[6]), row[7])
        for row in rows
    }


def save_mentions(
    connection: Connection, job_id: int, mentions: Mapping[int, Sequence[RecordKey]]
) -> None:
    """Say which records each of these letters is about."""
    run(
        connection,
        """
        UPDATE er_store.dead_letters SET mentions = ARRAY(SELECT jsonb_array_elements_text(texts))
        FROM jsonb_each(:mentions) AS now (number, texts)
        WHERE job_id = :job AND letter_id = number::bigint
        """,
        job=job_id,
        mentions=as_json(mentions),
    )


def erase(connection: Connection, job_id: int, deleted: Mapping[RecordKey, Version]) -> None:
    """Delete the letters about deleted records. A later one is of a record made anew, and stays."""
    run(
        connection,
        """
        DELETE FROM er_store.dead_letters USING jsonb_each(:deleted) AS deleted (mention, v)
        WHERE job_id = :job AND mentions @> ARRAY[mention] AND CASE
            WHEN (topic_id, kafka_partition) = (v ->> 4, (v -> 2)::integer)
                THEN kafka_offset <= (v -> 3)::bigint
            ELSE timestamp_ms <= (v -> 1)::bigint
        END
        """,
        job=job_id,
        deleted=as_json(deleted),
    )


def settle(
    connection: Connection, job_id: int, used: Collection[int], reasons: dict[int, str]
) -> None:
    """Remove the letters that a replay used, and give the others their present reasons."""
    if run(
        connection,
        "DELETE FROM er_store.dead_letters"
        " WHERE job_id = :job AND letter_id = ANY (CAST(:used AS bigint[]))",
        job=job_id,
        used=list(used),
    ).rowcount != len(used):
        raise OvertakenError("A letter was erased or replayed meanwhile")
    run(
        connection,
        """
        UPDATE er_store.dead_letters SET reason = now.reason
        FROM unnest(CAST(:numbers AS bigint[]), CAST(:reasons AS text[])) AS now (number, reason)
        WHERE job_id = :job AND letter_id = now.number AND dead_letters.reason <> now.reason
        """,
        job=job_id,
        numbers=list(reasons),
        reasons=list(reasons.values()),
    )


def _bytes(value: memoryview | None) -> bytes | None:
    return None if value is None else bytes(value)
