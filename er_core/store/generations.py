"""Filling a generation of a job's records, entities and scores while another is in use.

No view and no other writer sees a generation until the job's row points to it. Meanwhile, writers
`note` the records that they touch, so that the run which fills it can catch up with them.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.keys import RecordKey
from er_core.store.database import DatabaseUnavailableError, as_json, run

_AT_WORK = int.from_bytes(b"ergn")
_ENTITY_TABLES = ("entities", "golden_records", "conflicts")
# A small sample will do until autovacuum takes its own. No plan depends on the records' values.
_ANALYZE = """
    SET LOCAL default_statistics_target = 10;
    ANALYZE (SKIP_LOCKED) er_store.scores, er_store.entities, er_store.conflicts,
        er_store.records (generation, source, record_id, change, streamed, row_key),
        er_store.golden_records (generation, entity_id, records)
"""


class InUse(NamedTuple):
    """The generations that a job's row points to."""

    records: int
    entities: int


class GivenUpError(UserError):
    """A generation was being filled for a state of the job that is no more."""

    def __init__(self) -> None:
        super().__init__("other runs or changed settings kept overtaking this run; run it again")


@contextmanager
def new(engine: Engine) -> Iterator[int]:
    """A new generation, which `sweep` spares until this block ends or its process does."""
    with engine.begin() as connection:
        generation = int(run(connection, "SELECT er_store.new_generation()").scalar_one())
    # A transaction's lock, since a pool may give a session to others. It writes nothing, and so
    # holds no vacuum back.
    with engine.connect() as holder:
        run(holder, "SET LOCAL idle_in_transaction_session_timeout = 0")
        run(holder, f"SELECT pg_advisory_xact_lock({_AT_WORK}, :own)", own=generation)
        try:
            yield generation
        finally:
            with suppress(DatabaseUnavailableError):
                holder.rollback()


def begin(connection: Connection, job_id: int, generation: int) -> None:
    """Have writers `note` for this generation from now on. Needs the job's lock."""
    statement = "INSERT INTO er_store.generations VALUES (:own, :job, true)"
    run(connection, statement, own=generation, job=job_id)


def hold(connection: Connection, generation: int) -> None:
    """Keep a generation from being deleted while this transaction writes to it."""
    statement = "SELECT filling FROM er_store.generations WHERE generation = :own FOR KEY SHARE"
    if not run(connection, statement, own=generation).scalar():
        raise GivenUpError


def end_all(connection: Connection, job_id: int) -> None:
    """End the filling of all the job's generations, as a run publishes. Needs the job's lock."""
    statement = "UPDATE er_store.generations SET filling = false WHERE job_id = :job AND filling"
    run(connection, statement, job=job_id)


def are_filled(connection: Connection, job_id: int) -> list[int]:
    """The job's generations that are being filled."""
    statement = "SELECT generation FROM er_store.generations WHERE job_id = :job AND filling"
    return list(run(connection, statement, job=job_id).scalars())


def note(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Say that these records, or their pairs, entities or answers, have changed. Needs the lock."""
    statement = """
        INSERT INTO er_store.touched (generation, record_key)
        SELECT :own, jsonb_array_elements_text(:keys)
    """
    for generation in are_filled(connection, job_id) if len(keys) else ():
        run(connection, statement, own=generation, keys=as_json(list(keys)))


def take_noted(connection: Connection, generation: int) -> set[RecordKey]:
    """The records that have been noted since the last call."""
    statement = "DELETE FROM er_store.touched WHERE generation = :own RETURNING record_key"
    return set(run(connection, statement, own=generation).scalars())


def in_use(connection: Connection, job_id: int) -> InUse:
    """What the job's row points to."""
    statement = "SELECT record_generation, entity_generation FROM er_store.jobs WHERE job_id = :job"
    return InUse(*run(connection, statement, job=job_id).one())


@contextmanager
def pointing_to(connection: Connection, job_id: int, other: InUse) -> Iterator[None]:
    """Let the store's functions work on other generations for a while. Needs the job's lock.

    The job's row is put back before the transaction ends, so nobody else sees a change. After an
    error, the transaction must be rolled back.
    """
    before = in_use(connection, job_id)
    _point(connection, job_id, other)
    yield
    _point(connection, job_id, before)


def flip(connection: Connection, job_id: int, to: InUse) -> None:
    """Put these generations to use, and leave the others to `sweep`. Needs the job's lock."""
    retire = """
        INSERT INTO er_store.generations SELECT unnest(:old), :job, false
        ON CONFLICT (generation) DO NOTHING
    """
    run(connection, retire, job=job_id, old=list(in_use(connection, job_id)))
    _point(connection, job_id, to)


def analyze(connection: Connection) -> None:
    """Tell the planner of the rows that a generation has added."""
    run(connection, _ANALYZE)


def sweep(engine: Engine, job_id: int) -> None:
    """Delete the rows of the job's generations that are not in use, and that nobody fills."""
    spare = """
        SELECT generation FROM er_store.generations JOIN er_store.jobs USING (job_id)
        WHERE job_id = :job AND (generation <> record_generation OR generation <> entity_generation)
    """
    with engine.connect() as connection:
        found = run(connection, spare, job=job_id).scalars().all()
    for generation in found:
        with engine.begin() as connection:
            _delete(connection, job_id, generation)
    if found:
        noted = """
            DELETE FROM er_store.touched
            WHERE generation NOT IN (SELECT generation FROM er_store.generations WHERE filling)
        """
        with engine.begin() as connection:
            run(connection, noted)


def _delete(connection: Connection, job_id: int, generation: int) -> None:
    free = f"SELECT pg_try_advisory_xact_lock({_AT_WORK}, :own)"
    listed = "SELECT 1 FROM er_store.generations WHERE generation = :own FOR UPDATE"
    if not all(run(connection, check, own=generation).scalar() for check in (free, listed)):
        return
    used = in_use(connection, job_id)
    tables = [
        *("records",) * (generation != used.records),
        *_ENTITY_TABLES * (generation != used.entities),
        *("generations",) * (generation not in used),
    ]
    for table in tables:
        run(connection, f"DELETE FROM er_store.{table} WHERE generation = :own", own=generation)
    # Scores that have served have a set, and go with that.
    unpublished = """
        DELETE FROM er_store.scores
        WHERE set_id = :own AND NOT EXISTS (SELECT FROM er_store.score_sets WHERE set_id = :own)
    """
    run(connection, unpublished, own=generation)


def _point(connection: Connection, job_id: int, to: InUse) -> None:
    statement = """
        UPDATE er_store.jobs SET record_generation = :records, entity_generation = :entities
        WHERE job_id = :job
    """
    run(connection, statement, job=job_id, **to._asdict())
