"""What the Live and Fairness pages read. No read grows with the number of stored pairs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, Engine

from er_core.store import sql
from er_core.store.database import AnyRow, run

MAX_COUNTED = 10_000
"""Counts of messages stop just past this number, so that they stay quick."""


@contextmanager
def consistent_reads(engine: Engine) -> Iterator[Connection]:
    """A read-only connection that sees the database as it was at its first query."""
    with engine.connect() as connection:
        run(connection, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield connection


def job_row(connection: Connection, name: str) -> AnyRow | None:
    """The job's row of `er.jobs`, with `job_id`; None until it has a model."""
    return run(
        connection,
        """
        SELECT v.*, j.job_id, j.serving_set, j.layout -> 'spellings' AS spellings,
               (SELECT version FROM er_store.models WHERE job_id = j.job_id
                ORDER BY coalesce(trained_at, created_at) DESC, version DESC LIMIT 1
               ) AS last_trained,
               (SELECT max(version) FROM er_store.models WHERE job_id = j.job_id) AS newest_version
        FROM er.jobs v JOIN er_store.jobs j ON j.name = v.job
        WHERE v.job = :name AND v.sources IS NOT NULL
        """,
        name=name,
    ).first()


def model_row(connection: Connection, job_id: int, version: int) -> AnyRow:
    """A version's `url` and `fields`."""
    return run(
        connection,
        """
        SELECT url, coalesce(report -> 'fields', '[]') AS fields
        FROM er_store.models WHERE (job_id, version) = (:job, :version)
        """,
        job=job_id,
        version=version,
    ).one()


def top_pairs(connection: Connection, job_id: int, *, after: int, count: int) -> Sequence[AnyRow]:
    """The ranks that follow `after`, with their records."""
    ranks = """
        SELECT rank, left_key, right_key, score, group_name FROM er_store.ranks
        WHERE job_id = :job AND rank > :after AND rank <= :after + :count
    """
    ordered = sql.with_records(ranks) + "ORDER BY rank"
    return run(connection, ordered, job=job_id, after=after, count=count).all()


def scored_pair(
    connection: Connection, job: AnyRow, left_key: str, right_key: str
) -> AnyRow | None:
    """A pair as the serving model scored it, with its records. `job` is from `job_row`."""
    pair = f"SELECT {sql.PAIR_KEYS}, score, unscored FROM {sql.score(':left', ':right')} s"
    scope = {"job": job.job_id, "set": job.serving_set}
    return run(connection, sql.with_records(pair), **scope, left=left_key, right=right_key).first()


def some_records(
    connection: Connection, job_id: int, key: str, count: int
) -> dict[str, dict[str, str]]:
    """The fields, by key, of the first records of the source that this key is of."""
    first = f"""
        SELECT {sql.RECORD_KEY} AS key, fields FROM er_store.records
        WHERE (generation, source) = ({sql.RECORDS}, er_store.source_of(:key))
        ORDER BY record_id LIMIT :count
    """
    rows = run(connection, first, job=job_id, key=key, count=count)
    return {row.key: row.fields for row in rows if row.fields}


def messages_a_second(connection: Connection, job_id: int) -> float:
    """The mean over the last minute, or over the last 5,000 batches if those took less."""
    rate = run(
        connection,
        """
        SELECT coalesce(sum(messages), 0) / CASE WHEN count(*) < 5000 THEN 60.0
            ELSE extract(epoch FROM clock_timestamp() - min(committed_at)) END
        FROM (
            SELECT messages, committed_at FROM er_store.batches
            WHERE job_id = (SELECT :job) ORDER BY batch_id DESC LIMIT 5000
        ) latest WHERE committed_at > now() - interval '1 minute'
        """,
        job=job_id,
    )
    return float(rate.scalar_one())


def count_dead_letters(connection: Connection, job_id: int) -> int:
    """How many there are, up to one past `MAX_COUNTED`."""
    statement = """
        SELECT count(*) FROM (
            SELECT FROM er_store.dead_letters
            WHERE job_id = (SELECT :job) ORDER BY letter_id DESC LIMIT :count
        ) latest
    """
    return int(run(connection, statement, job=job_id, count=MAX_COUNTED + 1).scalar_one())


def latest_dead_letters(
    connection: Connection, job_id: int, *, count: int, first_bytes: int
) -> Sequence[AnyRow]:
    """The last one first, with the start of `key` and `payload`, and their sizes in bytes."""
    statement = """
        SELECT letter_id, received_at, topic, kafka_partition, kafka_offset, reason,
               substr(key, 1, :size) AS key, length(key) AS key_bytes,
               substr(payload, 1, :size) AS payload, length(payload) AS payload_bytes
        FROM er_store.dead_letters
        WHERE job_id = (SELECT :job) ORDER BY letter_id DESC LIMIT :count
    """
    return run(connection, statement, job=job_id, count=count, size=first_bytes).all()


def outdated_messages(connection: Connection, job_id: int) -> AnyRow:
    """The `messages` that lost to a higher version, and the `deletes` among them."""
    statement = """
        SELECT coalesce(sum(outdated), 0) AS messages,
               coalesce(sum(outdated_deletes), 0) AS deletes,
               max(last_outdated_delete_at) AS last_delete_at
        FROM er_store.batch_totals WHERE job_id = :job
    """
    return run(connection, statement, job=job_id).one()


def model_history(
    connection: Connection, job_id: int, *, last: int, count: int
) -> Sequence[AnyRow]:
    """Up to `count` model versions from version `last` down, with their figures and their runs.

    `gate` is the gate's last action on a version, and `rollback` whether promoting it is one.
    """
    return run(
        connection,
        """
        SELECT m.version, m.verdict, m.created_at, m.matcher, m.dag_run_id, m.params,
               m.expired_at, r.*, d.*
        FROM er_store.models m, jsonb_to_record(m.report) AS r (
            beta float8, norm_bias float8, f1 float8, worst_group text
        ), LATERAL (
            SELECT (array_agg(action ORDER BY decision_id DESC) FILTER (WHERE NOT by_hand))[1]
                       AS gate,
                   er_store.is_rollback_now(m.job_id, m.version) AS rollback
            FROM er_store.decisions WHERE (job_id, version) = (m.job_id, m.version)
        ) d
        WHERE m.job_id = :job AND m.version <= :last AND m.version > :last - :count
        ORDER BY m.version DESC
        """,
        job=job_id,
        last=last,
        count=count,
    ).all()


def gave_a_model(connection: Connection, job_id: int, dag_run_id: str) -> bool:
    """Whether a run of the debias DAG got as far as the gate."""
    found = "SELECT EXISTS (SELECT FROM er_store.models WHERE (job_id, dag_run_id) = (:job, :run))"
    return bool(run(connection, found, job=job_id, run=dag_run_id).scalar_one())


def decisions(connection: Connection, job_id: int, version: int) -> Sequence[AnyRow]:
    """The latest decisions on a version and promotions that replaced it, the last one first."""
    return run(
        connection,
        """
        SELECT version, action, by_hand, who, why, decided_at,
               er_store.is_rollback(job_id, version, previous_version, decision_id) AS rollback
        FROM er_store.decisions d
        WHERE job_id = :job
            AND (version = :version OR previous_version = :version AND action = 'promoted')
        ORDER BY decision_id DESC LIMIT 5
        """,
        job=job_id,
        version=version,
    ).all()


def versions_by_kind(connection: Connection, job: AnyRow) -> dict[str, int]:
    """For each kind of matcher, the serving version if it is one, else the newest that is."""
    rows = run(
        connection,
        """
        SELECT DISTINCT ON (matcher) matcher, version FROM er_store.models
        WHERE job_id = :job AND matcher IS NOT NULL
        ORDER BY matcher, version IS NOT DISTINCT FROM :serving DESC, version DESC
        """,
        job=job.job_id,
        serving=job.serving_version,
    )
    return {row.matcher: row.version for row in rows}
