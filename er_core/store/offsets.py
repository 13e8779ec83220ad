"""How far each job has read its topic. Kafka's own consumer offsets are only a mirror of these."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.store.database import as_json, run

Spans = Mapping[str, Mapping[int, tuple[int, int]]]
"""By topic and partition, the first offset of a batch and the one to read after it."""


class Stored(NamedTuple):
    """A partition's position."""

    topic_id: str
    next_offset: int | None
    """None after a gap was accepted: start at the oldest message that is left."""
    end_offset: int | None
    stopped: str | None


class OvertakenError(Exception):
    """What a batch was read or scored under no longer holds, so it must not be committed."""


def read(connection: Connection, job_id: int, topic: str) -> dict[int, Stored]:
    """The stored position of each partition."""
    rows = run(
        connection,
        "SELECT kafka_partition, topic_id, next_offset, end_offset, stopped FROM er_store.offsets"
        " WHERE job_id = :job AND topic = :topic ORDER BY kafka_partition",
        job=job_id,
        topic=topic,
    )
    return {partition: Stored(*rest) for partition, *rest in rows}


def topics(connection: Connection, job_id: int) -> list[str]:
    """The topics in which the job has positions."""
    statement = "SELECT DISTINCT topic FROM er_store.offsets WHERE job_id = :job ORDER BY 1"
    return list(run(connection, statement, job=job_id).scalars())


def replace(
    connection: Connection,
    job_id: int,
    topic: str,
    before: Mapping[int, Stored],
    after: Mapping[int, Stored],
) -> None:
    """Store `after`, except for partitions that have moved since `before` was read."""
    for partition, row in sorted(after.items()):
        if row == (old := before.get(partition)):
            continue
        # A row that is locked is about to move. Skipping it keeps the sensor from ever waiting.
        statement = """
            UPDATE er_store.offsets
            SET next_offset = :next_offset, end_offset = :end_offset, stopped = :stopped
            WHERE ctid = (
                SELECT ctid FROM er_store.offsets
                WHERE (job_id, topic, kafka_partition, topic_id)
                        = (:job, :topic, :partition, :topic_id)
                    AND next_offset IS NOT DISTINCT FROM :old_offset
                FOR UPDATE SKIP LOCKED
            )
        """
        if old is None:
            statement = """
                INSERT INTO er_store.offsets
                VALUES (:job, :topic, :partition, :topic_id, :next_offset, :end_offset, :stopped)
                ON CONFLICT DO NOTHING
            """
        run(
            connection,
            statement,
            job=job_id,
            topic=topic,
            partition=partition,
            old_offset=old and old.next_offset,
            **row._asdict(),
        )


def advance(
    connection: Connection,
    job_id: int,
    topic: str,
    topic_id: str,
    spans: Mapping[int, tuple[int, int]],
) -> None:
    """Move each partition from the start of its span to the end, if that is where it stands."""
    moved = run(
        connection,
        """
        UPDATE er_store.offsets SET next_offset = (span ->> 1)::bigint, stopped = NULL
        FROM jsonb_each(:spans) AS spans (partition, span)
        WHERE (job_id, topic, topic_id) = (:job, :topic, :topic_id)
            AND kafka_partition = partition::integer AND next_offset = (span ->> 0)::bigint
        """,
        job=job_id,
        topic=topic,
        topic_id=topic_id,
        spans=as_json(spans),
    )
    if moved.rowcount != len(spans):
        raise OvertakenError("Another drain has read these messages")


def accept_gaps(connection: Connection, job_id: int, topic: str, *, who: str) -> list[str]:
    """Log what the stream stopped for and let it go on; return what was missed."""
    stored = read(connection, job_id, topic)
    missed = [row.stopped for row in stored.values() if row.stopped]
    for text in missed:
        run(
            connection,
            "INSERT INTO er_store.gaps VALUES (:job, :topic, :missed, :who)",
            job=job_id,
            topic=topic,
            missed=text,
            who=who,
        )
    # With no row left, whichever topic now has the name is read as if for the first time.
    stopped = "job_id = :job AND topic = :topic AND stopped IS NOT NULL"
    if len(missed) == len(stored):
        run(connection, f"DELETE FROM er_store.offsets WHERE {stopped}", job=job_id, topic=topic)
    else:
        restart = f"UPDATE er_store.offsets SET next_offset = NULL, stopped = NULL WHERE {stopped}"
        run(connection, restart, job=job_id, topic=topic)
    return missed
