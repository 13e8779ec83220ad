"""The job file's keys that golden records follow, as last applied. The sensor reads them too."""

from typing import NamedTuple

from sqlalchemy import Connection

from er_core.job import Job
from er_core.job.golden import Golden
from er_core.store import sql
from er_core.store.database import run


def are_due(connection: Connection, job: Job) -> bool:
    """Whether the job file has other rules or another `stream.changes_topic` than apply."""
    statement = "SELECT golden_rules, changes_topic FROM er_store.jobs WHERE name = :name"
    return any(
        (Golden.model_validate(rules), topic) != (job.golden, job.stream.changes_topic)
        for rules, topic in run(connection, statement, name=job.name)
    )


class InForce(NamedTuple):
    """The two keys as they apply."""

    rules: Golden
    topic: str | None


def read(connection: Connection, job_id: int) -> InForce:
    """Those that apply now."""
    statement = "SELECT golden_rules, changes_topic FROM er_store.jobs WHERE job_id = :job"
    rules, topic = run(connection, statement, job=job_id).one()
    return InForce(Golden.model_validate(rules), topic)


def after_saving(connection: Connection, job_id: int, job: Job, read_at: str) -> InForce:
    """Those that would apply after `save`."""
    newest = """
        SELECT golden_read_at <= CAST(:at AS timestamptz) FROM er_store.jobs WHERE job_id = :job
    """
    if run(connection, newest, job=job_id, at=read_at).scalar_one():
        return InForce(job.golden, job.stream.changes_topic)
    return read(connection, job_id)


def save(connection: Connection, job_id: int, job: Job, read_at: str) -> None:
    """Store them, unless those of a later reading of the file are in force.

    It needs the job's lock, and every golden record must then be refreshed. A topic that is new to
    the job thereby gets every entity, since none has a digest.
    """
    newest = """
        UPDATE er_store.jobs SET golden_read_at = CAST(:at AS timestamptz)
        WHERE job_id = :job AND golden_read_at <= CAST(:at AS timestamptz)
    """
    if not run(connection, newest, job=job_id, at=read_at).rowcount:
        return
    statement = f"""
        UPDATE er_store.golden_records SET digest = 0
        WHERE generation = {sql.ENTITIES} AND :topic <> (
            SELECT coalesce(changes_topic, '') FROM er_store.jobs WHERE job_id = :job
        );
        DELETE FROM er_store.outbox WHERE job_id = :job AND :topic IS NULL;
        UPDATE er_store.jobs SET golden_rules = :rules, changes_topic = :topic WHERE job_id = :job
    """
    topic, rules = job.stream.changes_topic, job.golden.model_dump_json()
    run(connection, statement, job=job_id, rules=rules, topic=topic)
