"""The labelling queue that the Review page works through."""

from collections.abc import Sequence

from sqlalchemy import Connection

from er_core.job import Job
from er_core.store import copies, jobs
from er_core.store.database import AnyRow, as_json, run
from er_core.store.records import Fields

Question = tuple[str, str, Fields, Fields, str, str, int | None]
"""Both keys, both records, the split that the answer joins, why the pair was chosen, `one_in`."""

# A pair that someone was shown and left goes back to the others after ten minutes.
_OPEN = """
    q.job_id = :job
    AND (q.shown_to IS NULL OR q.shown_to = :who OR q.shown_at < now() - interval '10 minutes')
    AND NOT EXISTS (
        SELECT FROM er_store.standing_answers a
        WHERE (a.job_id, a.left_key, a.right_key) = (q.job_id, q.left_key, q.right_key) OFFSET 0
    )
"""


def fill(connection: Connection, job: Job, version: int, questions: Sequence[Question]) -> None:
    """Replace the queue. Pairs shown within the hour stay, to be answered or taken back."""
    job_id = jobs.lock(connection, job, add=True).job_id
    run(
        connection,
        """
        DELETE FROM er_store.review_queue
        WHERE job_id = :job AND (shown_at IS NULL OR shown_at < now() - interval '1 hour');
        INSERT INTO er_store.review_queue
            (job_id, left_key, right_key, left_fields, right_fields, split, why, one_in)
        SELECT :job, r ->> 0, r ->> 1, r -> 2, r -> 3, r ->> 4, r ->> 5, (r ->> 6)::bigint
        FROM jsonb_array_elements(:rows) r ON CONFLICT DO NOTHING;
        INSERT INTO er_store.review_fills VALUES (:job, :version, :found)
        ON CONFLICT (job_id) DO UPDATE SET version = excluded.version, found = excluded.found
        """,
        job=job_id,
        version=version,
        found=len(questions),
        rows=as_json(questions),
    )
    copies.erase_deleted(connection, job_id)


def next_question(connection: Connection, job_id: int, who: str, *, hold: bool) -> AnyRow | None:
    """The pair to put to a person. With `hold`, it is kept from the others for a while."""
    first = f"""
        SELECT * FROM er_store.review_queue q WHERE {_OPEN}
        ORDER BY q.shown_to IS NOT DISTINCT FROM :who DESC, q.place LIMIT 1
    """
    held = f"""
        UPDATE er_store.review_queue SET shown_to = :who, shown_at = now()
        WHERE job_id = :job AND place = (SELECT place FROM ({first} FOR UPDATE SKIP LOCKED) f)
        RETURNING *
    """
    return run(connection, held if hold else first, job=job_id, who=who).first()


def as_queued(connection: Connection, job_id: int, left_key: str, right_key: str) -> AnyRow | None:
    """The `split` and `one_in` that an answer about this pair keeps, if it is in the queue."""
    return run(
        connection,
        "SELECT split, one_in FROM er_store.review_queue"
        " WHERE (job_id, left_key, right_key) = (:job, :left, :right)",
        job=job_id,
        left=left_key,
        right=right_key,
    ).first()


def progress(connection: Connection, job_id: int, who: str) -> AnyRow:
    """The pairs `waiting` for this person, `answers` in all, `own` ones, and the last fill."""
    return run(
        connection,
        f"""
        SELECT (SELECT count(*) FROM er_store.review_queue q WHERE {_OPEN}) AS waiting,
               count(*) AS answers, count(*) FILTER (WHERE answered_by = :who) AS own,
               (SELECT version FROM er_store.review_fills WHERE job_id = :job) AS version,
               (SELECT found FROM er_store.review_fills WHERE job_id = :job) AS found
        FROM er_store.standing_answers WHERE job_id = :job
        """,
        job=job_id,
        who=who,
    ).one()


def last_answer(connection: Connection, job_id: int, who: str) -> AnyRow | None:
    """A person's latest answer, if its pair is still in the queue and so can be asked again."""
    return run(
        connection,
        """
        SELECT answer_id, left_key, right_key, label FROM (
            SELECT * FROM er_store.standing_answers
            WHERE job_id = :job AND answered_by = :who ORDER BY answer_id DESC LIMIT 1
        ) a JOIN er_store.review_queue USING (job_id, left_key, right_key)
        """,
        job=job_id,
        who=who,
    ).first()
