"""Finding and deleting the rows that are past their retention. The sensor reads this module."""

from collections.abc import Sequence

from sqlalchemy import Connection, Engine

from er_core.job.sections import Retention
from er_core.store.database import AnyRow, run

_DELETE_ROWS = 20_000


def _cutoff(days: str = ":days") -> str:
    """The time before which rows have expired. Null, so that none has, if the days are null.

    It is also null until the job was upgraded that many days ago, which gives its owners as long
    to choose another retention for what they stored before.
    """
    return f"""(
        SELECT cutoff FROM er_store.jobs,
            LATERAL (SELECT now() - CAST({days} AS float8) * interval '1 day' AS cutoff) c
        WHERE job_id = :job AND coalesce(upgraded_at < cutoff, true)
    )"""


def upgraded_at(connection: Connection, job_id: int) -> float:
    """When the job came from an earlier release, in seconds since 1970; 0 if it is newer."""
    statement = "SELECT extract(epoch FROM upgraded_at) FROM er_store.jobs WHERE job_id = :job"
    return float(run(connection, statement, job=job_id).scalar() or 0)


def is_overdue(connection: Connection, job_id: int, retention: Retention) -> bool:
    """Whether a dead letter or a batch expired over a day ago."""
    statement = f"""
        SELECT (
            SELECT min(received_at) FROM er_store.dead_letters WHERE job_id = (SELECT :job)
        ) < {_cutoff(":letter_days + 1")} OR (
            SELECT committed_at FROM er_store.batches WHERE job_id = (SELECT :job)
            ORDER BY batch_id LIMIT 1
        ) < {_cutoff(":batch_days + 1")}
    """
    days = {"letter_days": retention.dead_letter_days, "batch_days": retention.batch_days}
    return bool(run(connection, statement, job=job_id, **days).scalar())


def expire_dead_letters(connection: Connection, job_id: int, days: float | None) -> int:
    """Delete the letters that were set aside over `days` ago, and return how many."""
    statement = f"""
        DELETE FROM er_store.dead_letters WHERE job_id = (SELECT :job) AND received_at < {_cutoff()}
    """
    return run(connection, statement, job=job_id, days=days).rowcount


def expire_batches(engine: Engine, job_id: int, days: float | None) -> None:
    """Delete old batches, a little at a time. Their totals and the ranking's figures stay.

    Numbers rise with time, so only the first rows have to be read: one, unless it has expired.
    """
    statement = f"""
        DELETE FROM er_store.batches WHERE committed_at < {_cutoff()} AND ctid = ANY (ARRAY(
            SELECT ctid FROM er_store.batches WHERE job_id = (SELECT :job)
            ORDER BY batch_id LIMIT :size
        ))
    """
    size = 1
    while True:
        with engine.begin() as connection:
            if not run(connection, statement, job=job_id, days=days, size=size).rowcount:
                return
        size = _DELETE_ROWS


def expire_resolutions(connection: Connection, job_id: int, days: float | None) -> None:
    """Delete old rows of `er.resolutions`, up to the last full run, on which later ones build."""
    statement = f"""
        DELETE FROM er_store.resolutions WHERE job_id = :job AND published_at < {_cutoff()}
            AND read_at < (
                SELECT max(read_at) FROM er_store.resolutions
                WHERE job_id = :job AND changed IS NULL
            )
    """
    run(connection, statement, job=job_id, days=days)


def expire_models(connection: Connection, job_id: int, days: float | None, kept: int) -> list[int]:
    """Mark the versions that nothing needs and that have long been unused, and return them.

    A promotion under way has renewed `wanted_at`, and a training `trained_at`. The UPDATE looks at
    those again if it had to wait for the row.
    """
    statement = f"""
        WITH promotions AS (
            SELECT * FROM er_store.decisions WHERE job_id = :job AND action = 'promoted'
        ), needed (version) AS (
            SELECT version FROM er_store.score_sets WHERE job_id = :job
            UNION SELECT best_version FROM er_store.jobs WHERE job_id = :job
            UNION SELECT version FROM promotions WHERE by_hand
            UNION SELECT previous_version FROM promotions WHERE decided_at >= {_cutoff()}
            UNION (
                SELECT version FROM promotions
                GROUP BY version ORDER BY max(decision_id) DESC LIMIT :kept + 1
            )
            UNION SELECT max(version) FROM er_store.models WHERE job_id = :job GROUP BY matcher
            UNION (
                SELECT version FROM er_store.models WHERE job_id = :job
                ORDER BY coalesce(trained_at, created_at) DESC LIMIT 1
            )
            UNION (
                SELECT version FROM er_store.resolutions WHERE job_id = :job
                ORDER BY read_at DESC LIMIT 1
            )
            UNION SELECT version FROM er_store.replays WHERE job_id = :job
            UNION SELECT version FROM er_store.review_fills WHERE job_id = :job
        )
        UPDATE er_store.models m SET expired_at = now()
        WHERE job_id = :job AND expired_at IS NULL
            AND greatest(created_at, trained_at, wanted_at) < {_cutoff()}
            AND NOT EXISTS (SELECT FROM needed WHERE version = m.version)
        RETURNING version
    """
    return sorted(run(connection, statement, job=job_id, days=days, kept=kept).scalars())


def take_expired_models(connection: Connection, job_id: int) -> Sequence[AnyRow]:
    """The `url` of each expired version whose files are still there, and whether it is `shared`.

    They count as deleted once this transaction commits.
    """
    statement = """
        UPDATE er_store.models m SET files_deleted = true
        WHERE job_id = :job AND expired_at IS NOT NULL AND NOT files_deleted
        RETURNING url, EXISTS (
            SELECT FROM er_store.models WHERE url = m.url AND expired_at IS NULL
        ) AS shared
    """
    return run(connection, statement, job=job_id).all()
