"""Replays of a job's test pairs: their progress, and their ranking after the last increment."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.job import Job
from er_core.limits import MAX_TOP_K
from er_core.store import copies, jobs, overview, rankings
from er_core.store.database import AnyRow, as_json, run
from er_core.store.jobs import ScoreSet

UNDER_WAY = ("waiting", "running")
_STARTING = int.from_bytes(b"erre")


def version_for(connection: Connection, job_name: str, kind: str) -> int:
    """The version that stands for a kind of matcher."""
    job = overview.job_row(connection, job_name)
    if job is None or kind not in (versions := overview.versions_by_kind(connection, job)):
        raise UserError(
            f"The job has no {kind} model yet. Trigger er_debias_{job_name} with Matcher = {kind}."
        )
    return versions[kind]


def take_turn(connection: Connection, job_id: int) -> None:
    """Keep others from starting or stopping a replay of the job until this transaction ends."""
    run(connection, f"SELECT pg_advisory_xact_lock({_STARTING}, :job)", job=job_id)


def add(
    connection: Connection, job_id: int, run_id: str, settings: Mapping[str, Any], who: str
) -> int:
    """The number of a DAG run's replay, which its first mention assigns."""
    added = run(
        connection,
        """
        INSERT INTO er_store.replays (job_id, run_id, settings, started_by)
        VALUES (:job, :run, :settings, :who)
        ON CONFLICT (job_id, run_id) DO UPDATE SET settings = excluded.settings RETURNING replay_id
        """,
        job=job_id,
        run=run_id,
        settings=as_json(settings),
        who=who,
    )
    return int(added.scalar_one())


def latest(connection: Connection, job_id: int) -> AnyRow | None:
    """The job's latest replay, with each ranked pair's group, and how many are `correct`.

    Those are of the pairs that are left, since deleting a record takes its pair out.
    """
    return run(
        connection,
        """
        SELECT * FROM er_store.replays r, LATERAL (
            SELECT coalesce(array_agg(group_name), '{}') AS groups, sum(label) AS correct
            FROM er_store.replay_ranks WHERE replay_id = r.replay_id
        ) counts WHERE job_id = :job ORDER BY replay_id DESC LIMIT 1
        """,
        job=job_id,
    ).first()


def take_up(connection: Connection, replay: int, topic: str) -> bool:
    """Forget the job's earlier replays and set this one running, unless it was stopped."""
    taken = run(
        connection,
        """
        DELETE FROM er_store.replays WHERE replay_id < :replay AND topic IS NULL
            AND job_id = (SELECT job_id FROM er_store.replays WHERE replay_id = :replay);
        UPDATE er_store.replays
        SET state = 'running', topic = :topic, total = 0, done = 0, problem = NULL
        WHERE replay_id = :replay AND state <> 'stopped'
        """,
        replay=replay,
        topic=topic,
    )
    return bool(taken.rowcount)


def begin(
    connection: Connection, replay: int, *, version: int, threshold: float, total: int
) -> None:
    """Record what a replay works with."""
    run(
        connection,
        "UPDATE er_store.replays SET version = :version, threshold = :threshold, total = :total"
        " WHERE replay_id = :replay",
        replay=replay,
        version=version,
        threshold=threshold,
        total=total,
    )


def is_running(connection: Connection, replay: int) -> bool:
    """Whether nobody has ended the replay."""
    state = "SELECT state FROM er_store.replays WHERE replay_id = :replay"
    return run(connection, state, replay=replay).scalar() == "running"


def end(
    connection: Connection,
    replay: int,
    state: Literal["finished", "stopped", "failed"],
    problem: str | None = None,
) -> None:
    """End a replay that is under way."""
    run(
        connection,
        "UPDATE er_store.replays SET state = :state, problem = :problem"
        " WHERE replay_id = :replay AND state IN :under_way",
        replay=replay,
        state=state,
        problem=problem,
        under_way=UNDER_WAY,
    )


def stop_all(connection: Connection, job_id: int) -> None:
    """End every replay of the job that is under way."""
    statement = """
        UPDATE er_store.replays SET state = 'stopped' WHERE job_id = :job AND state IN :under_way
    """
    run(connection, statement, job=job_id, under_way=UNDER_WAY)


def publish(
    connection: Connection,
    job: Job,
    replay: int,
    scratch: ScoreSet,
    *,
    done: int,
    labels: Mapping[tuple[str, str], int],
) -> None:
    """Copy the ranking of the scratch job to where the page reads it."""
    batch = rankings.read(connection, scratch.job_id)
    assert batch is not None
    rows = [
        {**pair._asdict(), "label": labels[pair.left_key, pair.right_key]}
        for pair in overview.top_pairs(connection, scratch.job_id, after=0, count=MAX_TOP_K)
    ]
    job_id = jobs.lock(connection, job).job_id
    # A group has the colour that it had after the last increment, or else the one it has on Live.
    live = rankings.read(connection, job_id)
    earlier = "SELECT colours FROM er_store.replays WHERE replay_id = :replay"
    colours = (live.colours if live else {}) | (
        run(connection, earlier, replay=replay).scalar() or {}
    )
    run(
        connection,
        """
        DELETE FROM er_store.replay_ranks WHERE replay_id = :replay;
        INSERT INTO er_store.replay_ranks
        SELECT :replay, :job, rank, left_key, right_key, left_fields, right_fields,
               score, group_name, label
        FROM jsonb_populate_recordset(NULL::er_store.replay_ranks, :rows);
        UPDATE er_store.replays
        SET done = :done, group_counts = :counts, short_groups = :short, colours = :colours
        WHERE replay_id = :replay
        """,
        replay=replay,
        job=job_id,
        rows=as_json(rows),
        done=done,
        colours=as_json(rankings.colours_for(batch.group_counts, colours)),
        counts=as_json(batch.group_counts),
        short=batch.short_groups,
    )
    copies.erase_deleted(connection, job_id)


def top_pairs(connection: Connection, replay: int, *, after: int, count: int) -> Sequence[AnyRow]:
    """The ranks that follow `after`, with their records and labels. Deletes leave no gap."""
    return run(
        connection,
        """
        SELECT row_number() OVER (ORDER BY r.rank) AS rank, left_key, right_key,
               left_fields, right_fields, score, group_name, label
        FROM er_store.replay_ranks r
        WHERE replay_id = :replay ORDER BY r.rank OFFSET :after LIMIT :count
        """,
        replay=replay,
        after=after,
        count=count,
    ).all()


def ranked_pair(
    connection: Connection, replay: int, left_key: str, right_key: str
) -> AnyRow | None:
    """A pair of the replay's ranking."""
    return run(
        connection,
        "SELECT * FROM er_store.replay_ranks"
        " WHERE (replay_id, left_key, right_key) = (:replay, :left, :right)",
        replay=replay,
        left=left_key,
        right=right_key,
    ).first()


def with_topics(connection: Connection, job_id: int) -> Sequence[AnyRow]:
    """The number and topic of each replay that may have left something behind."""
    left = "SELECT replay_id, topic FROM er_store.replays WHERE job_id = :job AND topic IS NOT NULL"
    return run(connection, left, job=job_id).all()


def forget_topic(connection: Connection, replay: int) -> None:
    """Note that a replay's topic and scratch job have been deleted."""
    forget = "UPDATE er_store.replays SET topic = NULL WHERE replay_id = :replay"
    run(connection, forget, replay=replay)
