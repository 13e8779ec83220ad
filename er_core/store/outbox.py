"""What others have yet to be told of changed entities: Kafka row by row, Airflow by a count.

`store.golden` adds to both under the job's lock, so a job's changes commit in the order of their
ids. The sensor reads this module, which therefore imports no pandas.
"""

from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.store.database import run, sized_chunks

_SENDING = int.from_bytes(b"erob")
_CHUNK_CHANGES = 5000


class Change(NamedTuple):
    """An entity as a transaction left it. `record`, `lineage` and `members` are JSON."""

    change_id: int
    changed_at: datetime
    entity_id: str
    record: str | None
    """None if the entity has ended."""
    lineage: str | None
    members: str
    merged_into: str | None


def topic(connection: Connection, job_id: int) -> str | None:
    """The job's topic of changes. Without one, nothing goes into the outbox."""
    statement = "SELECT changes_topic FROM er_store.jobs WHERE job_id = :job"
    return run(connection, statement, job=job_id).scalar()


def waiting_topic(connection: Connection, job_id: int) -> str | None:
    """The job's topic of changes, if any are waiting for it."""
    statement = """
        SELECT changes_topic FROM er_store.jobs WHERE job_id = :job
            AND (SELECT min(change_id) FROM er_store.outbox WHERE job_id = (SELECT :job)) > 0
    """
    return run(connection, statement, job=job_id).scalar()


def take(connection: Connection, job_id: int) -> list[Change]:
    """Some of the oldest changes. The job's other senders wait until this transaction ends."""
    run(connection, f"SELECT pg_advisory_xact_lock({_SENDING}, :job)", job=job_id)
    statement = f"""
        SELECT change_id, changed_at, entity_id, record::text, lineage::text, members::text,
               merged_into
        FROM er_store.outbox WHERE job_id = (SELECT :job) ORDER BY change_id LIMIT {_CHUNK_CHANGES}
    """
    parts = sized_chunks(
        connection,
        statement,
        _CHUNK_CHANGES,
        lambda row: len(row.record or "") + len(row.members),
        job=job_id,
    )
    with closing(parts):
        return [Change(*row) for row in next(parts, ())]


def remove(connection: Connection, job_id: int, sent: Sequence[Change]) -> None:
    """Delete what `take` gave. It takes the job's lock, or it could deadlock with an erasure."""
    statement = """
        SELECT FROM er_store.jobs WHERE job_id = :job FOR NO KEY UPDATE;
        DELETE FROM er_store.outbox WHERE job_id = (SELECT :job) AND change_id = ANY (:ids)
    """
    run(connection, statement, job=job_id, ids=[change.change_id for change in sent])


def raise_revision(connection: Connection, job_id: int) -> None:
    """Count a change to the job's golden records. It needs the job's lock."""
    statement = """
        INSERT INTO er_store.golden_revisions AS old (job_id, revision) VALUES (:job, 1)
        ON CONFLICT (job_id) DO UPDATE SET revision = old.revision + 1
    """
    run(connection, statement, job=job_id)


def revision(connection: Connection, job_id: int) -> int:
    """A number that rises whenever an entity changes. It is 0 if the job never had one."""
    statement = "SELECT revision FROM er_store.golden_revisions WHERE job_id = :job"
    return int(run(connection, statement, job=job_id).scalar() or 0)


def unannounced(connection: Connection, job_id: int) -> bool:
    """Whether entities have changed since the last `announce`."""
    statement = "SELECT announced < revision FROM er_store.golden_revisions WHERE job_id = :job"
    return bool(run(connection, statement, job=job_id).scalar())


def announce(connection: Connection, job_id: int, *, by: str) -> bool:
    """Whether the task `by` should tell Airflow of a change. No other task is told the same one.

    A task may die before Airflow hears of it, so its retry gets the same answer.
    """
    statement = """
        UPDATE er_store.golden_revisions SET announced = revision, announced_by = :by
        WHERE job_id = :job AND (announced < revision OR announced_by = :by)
    """
    return bool(run(connection, statement, job=job_id, by=by).rowcount)
