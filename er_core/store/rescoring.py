"""Filling a pending set of scores while another serves, and switching over.

Rescoring walks the serving set in key order. Meanwhile the stream queues every pair it writes, so
what the walk missed or read too early is scored again. Each step commits its progress.
"""

from collections.abc import Sequence
from contextlib import closing

from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.store import scores
from er_core.store.database import as_json, chunks, run
from er_core.store.jobs import ScoreSet, Settings
from er_core.store.scores import Pair, Score, scope, with_records

WALK_PAIRS = 10_000
WALK_CHARACTERS = 50_000_000
_DELETE_ROWS = 20_000


def begin(
    connection: Connection,
    job_id: int,
    *,
    version: int,
    context: bool,
    threshold: float,
    settings: Settings,
) -> None:
    """Make a new, empty set the job's pending one. Needs the job's lock."""
    run(
        connection,
        """
        WITH new AS (
            INSERT INTO er_store.score_sets (job_id, version, context, threshold, settings)
            VALUES (:job, :version, :context, :threshold, :settings) RETURNING set_id
        )
        UPDATE er_store.jobs SET pending_set = new.set_id FROM new WHERE job_id = :job
        """,
        job=job_id,
        version=version,
        context=context,
        threshold=threshold,
        settings=settings.model_dump_json(),
    )


def abandon(connection: Connection, job_id: int) -> None:
    """Give up the pending set, if there is one."""
    run(connection, "UPDATE er_store.jobs SET pending_set = NULL WHERE job_id = :job", job=job_id)


def save_settings(connection: Connection, changed: ScoreSet) -> None:
    """Store the set's threshold and settings."""
    run(
        connection,
        "UPDATE er_store.score_sets SET threshold = :threshold, settings = :settings"
        " WHERE set_id = :set",
        set=changed.set_id,
        threshold=changed.threshold,
        settings=changed.settings.model_dump_json(),
    )


def enqueue(connection: Connection, pending: ScoreSet, pairs: Sequence[Pair]) -> None:
    """Have the pending set score these pairs (again), or drop those that no longer serve."""
    run(
        connection,
        """
        INSERT INTO er_store.rescore_queue (set_id, left_id, right_id)
        SELECT :set, r ->> 0, r ->> 1 FROM jsonb_array_elements(:rows) r
        """,
        set=pending.set_id,
        rows=as_json([pair[:2] for pair in pairs]),
    )


def backlog(connection: Connection, pending: ScoreSet) -> int:
    """How many entries wait in the queue."""
    count = "SELECT count(*) FROM er_store.rescore_queue WHERE set_id = :set"
    return int(run(connection, count, set=pending.set_id).scalar_one())


def last_pair(connection: Connection, serving: ScoreSet) -> tuple[str, str]:
    """Where the walk may stop: any pair written from now on is queued."""
    run(connection, "SET LOCAL enable_sort = off")
    last = run(
        connection,
        "SELECT left_id, right_id FROM er_store.scores WHERE set_id = (SELECT :set)"
        " ORDER BY left_id DESC, right_id DESC LIMIT 1",
        set=serving.set_id,
    ).first()
    return (last.left_id, last.right_id) if last else ("", "")


def walk(
    connection: Connection, serving: ScoreSet, pending: ScoreSet, score: Score, end: tuple[str, str]
) -> int:
    """Score the next chunk of the serving set's pairs into `pending`; return its size."""
    after = _hold(connection, pending)
    if after >= end:
        return 0
    following = """
        SELECT left_id, right_id FROM er_store.scores
        WHERE set_id = (SELECT :set) AND (left_id, right_id) > (:left_id, :right_id)
        ORDER BY left_id, right_id LIMIT :size
    """
    run(connection, "SET LOCAL enable_sort = off")
    parts = chunks(
        connection,
        with_records(following) + "ORDER BY left_id, right_id",
        WALK_PAIRS // 20 + 1,
        left_id=after[0],
        right_id=after[1],
        size=WALK_PAIRS,
        **scope(serving),
    )
    pairs: list[Pair] = []
    size = 0
    with closing(parts):
        while size < WALK_CHARACTERS and (part := [Pair(*row) for row in next(parts, ())]):
            pairs += part
            size += len(as_json(part))
    if pairs:
        _rescore(connection, serving, pending, pairs, score)
        left_id, right_id = max(pair[:2] for pair in pairs)
        run(
            connection,
            "UPDATE er_store.score_sets SET walked_left = :left_id, walked_right = :right_id"
            " WHERE set_id = :set",
            set=pending.set_id,
            left_id=left_id,
            right_id=right_id,
        )
    return len(pairs)


def catch_up(connection: Connection, serving: ScoreSet, pending: ScoreSet, score: Score) -> int:
    """Bring the next chunk of the queue into `pending`; return how many pairs it held."""
    _hold(connection, pending)
    stored = """
        SELECT ctid FROM er_store.scores
        WHERE (set_id, left_id, right_id) = (({set}), taken.left_id, taken.right_id)
    """
    rows = run(
        connection,
        f"""
        WITH taken AS (
            DELETE FROM er_store.rescore_queue WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM er_store.rescore_queue WHERE set_id = (SELECT :set)
                ORDER BY entry_id LIMIT :size
            )) RETURNING left_id, right_id
        ), queued AS (
            SELECT DISTINCT *, ({stored.format(set="SELECT :serving")}) IS NULL AS erased FROM taken
        ), gone AS (
            DELETE FROM er_store.scores WHERE ctid = ANY (ARRAY(
                SELECT ({stored.format(set="SELECT :set")}) FROM queued taken WHERE erased
            ))
        )
        {with_records("SELECT * FROM queued")}
        """,
        size=scores.CHUNK_PAIRS,
        serving=serving.set_id,
        **scope(pending),
    ).all()
    if score.reads_sets:
        for pairs in scores.around(connection, serving, [(a, b) for a, b, *_ in rows]):
            _rescore(connection, serving, pending, pairs, score)
    elif pairs := [Pair(a, b, left, right) for a, b, erased, left, right in rows if not erased]:
        _rescore(connection, serving, pending, pairs, score)
    return len(rows)


def flip(connection: Connection, pending: ScoreSet) -> None:
    """Make the pending set serve. Needs the job's lock, and an empty queue."""
    run(
        connection,
        "UPDATE er_store.jobs SET serving_set = :set, pending_set = NULL WHERE job_id = :job",
        set=pending.set_id,
        job=pending.job_id,
    )


def sweep(engine: Engine, job_id: int) -> None:
    """Delete the job's sets that neither serve nor will, a little at a time."""
    with engine.begin() as connection:
        retired = run(
            connection,
            """
            SELECT set_id FROM er_store.score_sets JOIN er_store.jobs USING (job_id)
            WHERE job_id = :job
                AND set_id NOT IN (coalesce(serving_set, 0), coalesce(pending_set, 0))
            """,
            job=job_id,
        ).all()
    for (set_id,) in retired:
        while _delete_some(engine, set_id):
            pass


def _rescore(
    connection: Connection,
    serving: ScoreSet,
    pending: ScoreSet,
    pairs: Sequence[Pair],
    score: Score,
) -> None:
    scores.write(connection, pending, pairs, scores.in_company(connection, serving, pairs, score))


def _delete_some(engine: Engine, set_id: int) -> bool:
    with engine.begin() as connection:
        hold = "SELECT FROM er_store.score_sets WHERE set_id = :set FOR UPDATE"
        run(connection, hold, set=set_id)
        # Along the key, whose entries for deleted rows are soon skipped; the heap's are not.
        run(connection, "SET LOCAL enable_sort = off")
        for table, key in (("scores", "left_id, right_id"), ("rescore_queue", "entry_id")):
            some = (
                f"SELECT ctid FROM er_store.{table} WHERE set_id = :set ORDER BY {key} LIMIT :size"
            )
            delete = f"DELETE FROM er_store.{table} WHERE ctid = ANY (ARRAY({some}))"
            if run(connection, delete, set=set_id, size=_DELETE_ROWS).rowcount:
                return True
        run(connection, "DELETE FROM er_store.score_sets WHERE set_id = :set", set=set_id)
        return False


def _hold(connection: Connection, pending: ScoreSet) -> tuple[str, str]:
    """Lock the set, so that of two rescorers neither writes a score older than the other's."""
    row = run(
        connection,
        """
        SELECT walked_left, walked_right
        FROM er_store.score_sets s JOIN er_store.jobs USING (job_id)
        WHERE set_id = :set AND set_id = pending_set FOR NO KEY UPDATE OF s
        """,
        set=pending.set_id,
    ).first()
    if row is None:
        raise NoLongerPendingError(
            f"the promotion of version {pending.version} was overtaken by another; see er.decisions"
        )
    return row.walked_left, row.walked_right


class NoLongerPendingError(UserError):
    """Another process finished this promotion, or began a different one."""
