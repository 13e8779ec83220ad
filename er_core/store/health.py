"""What sensors and drains note about a stream. The view `er.jobs` alone judges it."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from er_core.store.database import AnyRow, as_json, run

MEASURE_SECONDS = 5.0
"""How often a measurement that finds nothing new is written."""

FIGURES = """
    SELECT v.*, m.verdict, (m.report ->> 'norm_bias')::float8 AS norm_bias,
           extract(epoch FROM now() - coalesce(m.trained_at, m.created_at)) AS model_age_seconds,
           k.ranked, k.bias, cardinality(k.short_groups) AS short_groups,
           r.published_at, r.version AS resolved_version,
           coalesce(b.batches, 0) AS batches, coalesce(b.messages, 0) AS messages,
           coalesce(b.score_seconds + b.write_seconds, 0) AS batch_seconds,
           coalesce(b.dead_letters, 0) AS dead_letters_ever,
           coalesce(b.outdated_deletes, 0) AS outdated_deletes,
           (SELECT count(*) FROM er_store.dead_letters WHERE job_id = j.job_id) AS dead_letters,
           (SELECT count(*) FROM er_store.outbox WHERE job_id = j.job_id) AS unsent_changes,
           (
               SELECT coalesce(jsonb_object_agg(step, shifted), '{}') FROM er_store.drift_checks
               WHERE (job_id, version) = (j.job_id, m.version) AND latest AND findings IS NOT NULL
           ) AS shifted_by_step
    FROM er.jobs v JOIN er_store.jobs j ON j.name = v.job
    LEFT JOIN er_store.models m ON (m.job_id, m.version) = (j.job_id, v.serving_version)
    LEFT JOIN er_store.rankings k ON k.job_id = j.job_id
    LEFT JOIN er_store.batch_totals b ON (b.job_id, b.kind) = (j.job_id, 'stream')
    LEFT JOIN LATERAL (
        SELECT * FROM er_store.resolutions WHERE job_id = j.job_id
        ORDER BY published_at DESC LIMIT 1
    ) r ON true
    WHERE strpos(v.job, '.') = 0
"""
"""A query for each job's row of `er.jobs` and its other vital figures, without replays' jobs."""

_JOB_ID = "(SELECT job_id FROM er_store.jobs WHERE name = :name)"


def figures(connection: Connection) -> Sequence[AnyRow]:
    """The rows of `FIGURES`, by name."""
    return run(connection, f"{FIGURES} ORDER BY v.job").all()


def note_measurement(
    connection: Connection, job_name: str, topics: Sequence[str], max_silence_seconds: float | None
) -> None:
    """Say that the stored offsets of these topics have just been compared with their ends."""
    run(
        connection,
        """
        INSERT INTO er_store.lag_measurements AS old
        SELECT * FROM (
            SELECT job_id, CAST(:topics AS text[]) AS topics,
                   CAST(:silence AS float8) * interval '1 second' AS max_silence, offsets_read,
                   CASE WHEN waits AND serving_set IS NOT NULL THEN now() END AS waiting_since,
                   now()
            FROM er_store.jobs j, LATERAL (
                SELECT sum(next_offset) AS offsets_read, bool_or(end_offset > next_offset) AS waits
                FROM er_store.offsets WHERE job_id = j.job_id AND topic = ANY (:topics)
            ) o WHERE name = :name
        ) new WHERE NOT EXISTS (
            SELECT FROM er_store.lag_measurements m
            WHERE job_id = new.job_id AND measured_at > now() - :seconds * interval '1 second'
                AND (m.topics, m.max_silence, m.offsets_read, m.waiting_since IS NULL)
                    IS NOT DISTINCT FROM
                    (new.topics, new.max_silence, new.offsets_read, new.waiting_since IS NULL)
        )
        ON CONFLICT (job_id) DO UPDATE
        SET topics = excluded.topics, max_silence = excluded.max_silence,
            offsets_read = excluded.offsets_read, measured_at = excluded.measured_at,
            waiting_since = CASE
                WHEN old.offsets_read = excluded.offsets_read AND excluded.waiting_since IS NOT NULL
                THEN least(old.waiting_since, excluded.waiting_since) ELSE excluded.waiting_since
            END
        """,
        name=job_name,
        topics=list(topics),
        silence=max_silence_seconds,
        seconds=MEASURE_SECONDS / 2,
    )


def raise_ends(
    connection: Connection, job_name: str, ends: Mapping[str, Mapping[int, int]]
) -> None:
    """Store how far partitions have grown, by their topics' ids.

    It takes the job's lock, since a busy drain leaves no other moment in which the rows are free.
    """
    grown = f"""
        job_id = {_JOB_ID}
        AND end_offset < (CAST(:ends AS jsonb) -> topic_id -> kafka_partition::text)::bigint
    """
    given = {"name": job_name, "ends": as_json(ends)}
    if run(connection, f"SELECT FROM er_store.offsets WHERE {grown}", **given).rowcount:
        statement = f"""
            SELECT FROM er_store.jobs WHERE name = :name FOR NO KEY UPDATE;
            UPDATE er_store.offsets
            SET end_offset = (CAST(:ends AS jsonb) -> topic_id -> kafka_partition::text)::bigint
            WHERE {grown}
        """
        run(connection, statement, **given)


def note_failure(connection: Connection, job_name: str, share: int | None, cause: str) -> None:
    """Say why a share's drain has failed, or without a share, the sensor."""
    statement = """
        INSERT INTO er_store.stream_failures (job_id, share, cause)
        SELECT job_id, :share, :cause FROM er_store.jobs WHERE name = :name
        ON CONFLICT (job_id, share) DO UPDATE SET cause = excluded.cause, failed_at = now()
    """
    run(connection, statement, name=job_name, share=share, cause=cause)


def clear_failures(connection: Connection, job_name: str, share: tuple[int, int] | None) -> None:
    """Forget the sensor's failure, and that of the drains which the share (i, n) stands for.

    Those are share i, and any from n on, which no drain has now. So (0, 1) stands for all.
    """
    statement = f"""
        DELETE FROM er_store.stream_failures
        WHERE job_id = {_JOB_ID} AND (share IS NULL OR share = :own OR share >= :shares)
    """
    own, shares = share or (None, None)
    run(connection, statement, name=job_name, own=own, shares=shares)
