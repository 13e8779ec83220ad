"""Filling a pending set of scores while another serves, and switching over.

Rescoring walks the serving set in key order. Meanwhile the stream queues every pair it writes, so
what the walk missed or read too early is scored again. Each step commits its progress.
"""

from collections.abc import Collection, Sequence
from contextlib import closing

from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.job import Job, Pairing
from er_core.keys import KeyPair, tie_order
from er_core.store import ranks, scores, sql
from er_core.store.database import json_parts, run
from er_core.store.jobs import ScoreSet, Settings, read_state
from er_core.store.scores import Pair

WALK_PAIRS = 10_000
_DELETE_ROWS = 20_000


def begin(
    connection: Connection, job: Job, *, version: int, threshold: float, settings: Settings
) -> ScoreSet:
    """Make a new, empty set the job's pending one. Needs the job's lock."""
    run(
        connection,
        """
        WITH new AS (
            INSERT INTO er_store.score_sets (job_id, version, context, threshold, settings)
            SELECT job_id, :version, :context, :threshold, :settings
            FROM er_store.jobs WHERE name = :name RETURNING set_id
        )
        UPDATE er_store.jobs SET pending_set = new.set_id FROM new WHERE name = :name
        """,
        name=job.name,
        version=version,
        context=settings.context,
        threshold=threshold,
        settings=settings.model_dump_json(),
    )
    pending = read_state(connection, job).pending
    assert pending
    return pending


def abandon(connection: Connection, job_id: int) -> None:
    """Give up the pending set, if there is one."""
    run(connection, "UPDATE er_store.jobs SET pending_set = NULL WHERE job_id = :job", job=job_id)


def save_settings(connection: Connection, changed: ScoreSet) -> None:
    """Store the set's threshold and settings, once its pairs are grouped by them."""
    run(
        connection,
        "UPDATE er_store.score_sets SET threshold = :threshold, settings = :settings,"
        " regroup_due = false WHERE set_id = :set",
        set=changed.set_id,
        threshold=changed.threshold,
        settings=changed.settings.model_dump_json(),
    )


def enqueue(connection: Connection, pending: ScoreSet, pairs: Sequence[KeyPair]) -> None:
    """Have the pending set score these pairs (again), or drop those that no longer serve."""
    statement = """
        INSERT INTO er_store.rescore_queue (set_id, left_key, right_key)
        SELECT :set, r ->> 0, r ->> 1 FROM jsonb_array_elements(:rows) r
    """
    for rows in json_parts(pairs):
        run(connection, statement, set=pending.set_id, rows=rows)


def obey_answers(
    connection: Connection,
    serving: ScoreSet,
    pending: ScoreSet | None,
    pairs: Collection[KeyPair],
    sources: Pairing,
) -> None:
    """Make these pairs matches or not as people's answers now say, in both sets."""
    if pairs:
        scores.obey_answers(connection, serving, pairs, sources)
    if pending:
        enqueue(connection, pending, list(pairs))


def backlog(connection: Connection, pending: ScoreSet) -> int:
    """How many entries wait in the queue."""
    count = "SELECT count(*) FROM er_store.rescore_queue WHERE set_id = :set"
    return int(run(connection, count, set=pending.set_id).scalar_one())


def last_pair(connection: Connection, serving: ScoreSet) -> KeyPair:
    """Where the walk may stop: any pair written from now on is queued."""
    run(connection, "SET LOCAL enable_sort = off")
    statement = f"""
        SELECT {sql.PAIR_KEYS} FROM er_store.scores WHERE set_id = (SELECT :set)
        ORDER BY {sql.PAIR_COLUMNS.replace(",", " DESC,")} DESC LIMIT 1
    """
    last = run(connection, statement, set=serving.set_id).first()
    return (last.left_key, last.right_key) if last else ("", "")


def next_to_walk(
    connection: Connection, serving: ScoreSet, pending: ScoreSet, end: KeyPair
) -> list[Pair]:
    """The next chunk of the serving set's pairs, up to `end`. Locks the pending set."""
    after = _hold(connection, pending)
    if tie_order(*after) >= tie_order(*end):
        return []
    following = f"""
        SELECT {sql.PAIR_KEYS}, sent FROM er_store.scores
        WHERE set_id = (SELECT :set)
            AND ({sql.PAIR_COLUMNS}) > ({sql.pair_values(":left", ":right")})
        ORDER BY {sql.PAIR_COLUMNS} LIMIT :limit
    """
    run(connection, "SET LOCAL enable_sort = off")
    place = {"left": after[0], "right": after[1], "limit": WALK_PAIRS}
    with closing(scores.read_pairs(connection, serving, following, WALK_PAIRS, **place)) as parts:
        return next(parts, [])


def mark_walked(connection: Connection, pending: ScoreSet, last: KeyPair) -> None:
    """Note the last pair that the walk has scored."""
    run(
        connection,
        "UPDATE er_store.score_sets SET walked_left = :left_key, walked_right = :right_key"
        " WHERE set_id = :set",
        set=pending.set_id,
        left_key=last[0],
        right_key=last[1],
    )


def dequeue(connection: Connection, pending: ScoreSet) -> list[KeyPair]:
    """Take the next chunk of pairs off the queue, and their outdated scores out of the set."""
    _hold(connection, pending)
    rows = run(
        connection,
        """
        DELETE FROM er_store.rescore_queue WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM er_store.rescore_queue WHERE set_id = (SELECT :set)
            ORDER BY entry_id LIMIT :size
        )) RETURNING left_key, right_key
        """,
        set=pending.set_id,
        size=scores.CHUNK_PAIRS,
    )
    pairs = sorted({(left_key, right_key) for left_key, right_key in rows})
    scores.remove(connection, pending, pairs)
    return pairs


def rank_ahead(connection: Connection, pending: ScoreSet) -> None:
    """Do the slow part of the set's first ranking, while the stream goes on."""
    _hold(connection, pending)
    ranks.work_out(connection, pending)


def flip(connection: Connection, pending: ScoreSet) -> None:
    """Make the pending set serve. Needs the job's lock, and an empty queue."""
    run(
        connection,
        "UPDATE er_store.jobs SET serving_set = :set, pending_set = NULL WHERE job_id = :job",
        set=pending.set_id,
        job=pending.job_id,
    )


def serve_filled(connection: Connection, filled: ScoreSet) -> None:
    """Make a resolve's scores serve, and give up any pending set. Needs the job's lock."""
    statement = """
        INSERT INTO er_store.score_sets
            (set_id, job_id, version, context, threshold, settings, first_set)
        OVERRIDING SYSTEM VALUE
        VALUES (:set_id, :job_id, :version, :context, :threshold, :settings, :first_set)
    """
    run(connection, statement, **vars(filled) | {"settings": filled.settings.model_dump_json()})
    flip(connection, filled)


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


def _delete_some(engine: Engine, set_id: int) -> bool:
    with engine.begin() as connection:
        hold = "SELECT FROM er_store.score_sets WHERE set_id = :set FOR UPDATE"
        run(connection, hold, set=set_id)
        # Along the key, whose entries for deleted rows are soon skipped; the heap's are not.
        run(connection, "SET LOCAL enable_sort = off")
        for table, key in (("scores", sql.PAIR_COLUMNS), ("rescore_queue", "entry_id")):
            some = (
                f"SELECT ctid FROM er_store.{table} WHERE set_id = :set ORDER BY {key} LIMIT :size"
            )
            delete = f"DELETE FROM er_store.{table} WHERE ctid = ANY (ARRAY({some}))"
            if run(connection, delete, set=set_id, size=_DELETE_ROWS).rowcount:
                return True
        run(connection, "DELETE FROM er_store.score_sets WHERE set_id = :set", set=set_id)
        return False


def _hold(connection: Connection, pending: ScoreSet) -> KeyPair:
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
