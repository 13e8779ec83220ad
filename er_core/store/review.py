"""The labelling queue that the Review page works through."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.column_names import column_key
from er_core.keys import KeyPair, RecordKey, in_order
from er_core.store import copies, seen, sql
from er_core.store.answers import Author
from er_core.store.database import AnyRow, as_json, run
from er_core.store.records import Fields


class Question(NamedTuple):
    """A pair to ask about."""

    left_key: RecordKey
    right_key: RecordKey
    left_fields: Fields
    right_fields: Fields
    split: str
    """The labels that its answer joins."""
    why: str
    one_in: int | None
    group_name: str | None = None

    def in_order(self) -> "Question":
        """With the records in the order in which the answer is stored."""
        if self[:2] == in_order(self.left_key, self.right_key):
            return self
        return Question(self[1], self[0], self[3], self[2], *self[4:])


class Screen(NamedTuple):
    """One tab of one user's browser. A tab that has not said which it is has the name ""."""

    user_id: str
    tab: str


_ANSWER = """(
    SELECT * FROM er_store.standing_answers a
    WHERE (a.job_id, a.left_key, a.right_key) = (q.job_id, q.left_key, q.right_key) OFFSET 0
)"""
_ON_THIS_SCREEN = "(q.shown_to = :user_id AND q.shown_in IN (:tab, ''))"
# A pair that someone was shown and left goes back to the others after ten minutes.
_OPEN = f"""
    q.job_id = :job AND NOT EXISTS {_ANSWER}
    AND (q.shown_to IS NULL OR {_ON_THIS_SCREEN} OR q.shown_at < now() - interval '10 minutes')
"""
_COLUMNS = ", ".join(Question._fields)
_REPLACEABLE = "why = 'uncertain' AND shown_at IS NULL"
_THE_PAIR = "(job_id, left_key, right_key) = (:job, :left, :right)"
_WITH_NEWER_VALUES = f"""q.*,
    (SELECT fields FROM {sql.record("q.left_key")} r WHERE r.change > q.change) AS left_newer,
    (SELECT fields FROM {sql.record("q.right_key")} r WHERE r.change > q.change) AS right_newer
"""


def fill(connection: Connection, job_id: int, questions: Sequence[Question], change: int) -> None:
    """Replace the queue. Pairs shown within the hour stay, to be answered or taken back.

    `change` is the job's last change to a record before these were read. Needs the job's lock.
    """
    run(
        connection,
        f"""
        DELETE FROM er_store.review_queue
        WHERE job_id = :job AND (shown_at IS NULL OR shown_at < now() - interval '1 hour');
        INSERT INTO er_store.review_queue (job_id, change, {_COLUMNS})
        SELECT :job, :change, {_COLUMNS}
        FROM jsonb_populate_recordset(NULL::er_store.review_queue, :rows)
        ON CONFLICT (job_id, left_key, right_key) DO UPDATE SET change = excluded.change,
            left_fields = excluded.left_fields, right_fields = excluded.right_fields
        """,
        job=job_id,
        change=change,
        rows=as_json([question.in_order()._asdict() for question in questions]),
    )
    seen.queue_outdated(connection, job_id)
    copies.erase_deleted(connection, job_id)


def not_replaceable(connection: Connection, job_id: int) -> list[KeyPair]:
    """The queue's pairs that `put_first` leaves where they are."""
    statement = f"""
        SELECT left_key, right_key FROM er_store.review_queue
        WHERE job_id = :job AND NOT ({_REPLACEABLE})
    """
    return [(left, right) for left, right in run(connection, statement, job=job_id)]


def put_first(
    connection: Connection, job_id: int, questions: Sequence[Question], change: int
) -> None:
    """Give these the first places of the uncertain pairs that nobody has seen, which move back.

    The queue grows no longer. Needs the job's lock.
    """
    taken_out = f"""
        DELETE FROM er_store.review_queue WHERE job_id = :job AND {_REPLACEABLE}
        RETURNING place, {_COLUMNS}
    """
    before = sorted(run(connection, taken_out, job=job_id), key=lambda row: row.place)
    wanted = [*map(Question.in_order, questions), *(Question(*row[1:]) for row in before)]
    after = {question[:2]: question for question in wanted}.values()
    run(
        connection,
        f"""
        INSERT INTO er_store.review_queue (job_id, change, place, {_COLUMNS})
        OVERRIDING SYSTEM VALUE SELECT :job, :change, place, {_COLUMNS}
        FROM jsonb_populate_recordset(NULL::er_store.review_queue, :rows) ON CONFLICT DO NOTHING
        """,
        job=job_id,
        change=change,
        rows=as_json(
            [new._asdict() | {"place": old.place} for old, new in zip(before, after, strict=False)]
        ),
    )
    copies.erase_deleted(connection, job_id)


def next_question(
    connection: Connection, job_id: int, screen: Screen, *, hold: bool
) -> Question | None:
    """The pair to put on a screen. With `hold`, it is kept from all others for a while."""
    first = f"""
        FROM er_store.review_queue q WHERE {_OPEN}
        ORDER BY CASE WHEN {_ON_THIS_SCREEN} THEN (q.shown_in = :tab, q.shown_at) END
            DESC NULLS LAST, q.place
        LIMIT 1
    """
    held = f"""
        UPDATE er_store.review_queue q SET shown_to = :user_id, shown_in = :tab, shown_at = now()
        WHERE job_id = :job AND place = (SELECT place {first} FOR UPDATE OF q SKIP LOCKED)
        RETURNING {_WITH_NEWER_VALUES}
    """
    statement = held if hold else f"SELECT {_WITH_NEWER_VALUES} {first}"
    return _as_it_is_now(run(connection, statement, job=job_id, **screen._asdict()).first())


def question(connection: Connection, job_id: int, pair: KeyPair) -> Question | None:
    """A pair of the queue, if it is still there."""
    statement = f"SELECT {_WITH_NEWER_VALUES} FROM er_store.review_queue q WHERE {_THE_PAIR}"
    return _as_it_is_now(
        run(connection, statement, job=job_id, left=pair[0], right=pair[1]).first()
    )


def _as_it_is_now(row: AnyRow | None) -> Question | None:
    def updated(copy: Fields, newer: Fields | None) -> Fields:
        # Until a resolve has stored its row, a record has only the columns that were streamed.
        values = {column_key(name): value for name, value in (newer or {}).items()}
        return {name: values.get(column_key(name), value) for name, value in copy.items()}

    if row is None:
        return None
    fields = updated(row.left_fields, row.left_newer), updated(row.right_fields, row.right_newer)
    return Question(
        row.left_key, row.right_key, *fields, row.split, row.why, row.one_in, row.group_name
    )


def ask_again(connection: Connection, job_id: int, pair: KeyPair, screen: Screen) -> None:
    """Make a pair the next one on this screen."""
    statement = f"""
        UPDATE er_store.review_queue SET shown_to = :user_id, shown_in = :tab, shown_at = now()
        WHERE {_THE_PAIR}
    """
    run(connection, statement, job=job_id, left=pair[0], right=pair[1], **screen._asdict())


def release(connection: Connection, job_id: int, screen: Screen) -> None:
    """Give the others the pairs that a closed tab held."""
    statement = """
        UPDATE er_store.review_queue SET shown_to = NULL
        WHERE (job_id, shown_to, shown_in) = (:job, :user_id, :tab)
    """
    run(connection, statement, job=job_id, **screen._asdict())


def progress(connection: Connection, job_id: int, screen: Screen, author: Author) -> AnyRow:
    """The pairs `waiting` for a screen, all those with `answers`, and the author's `own`."""
    return run(
        connection,
        f"""
        SELECT (SELECT count(*) FROM er_store.review_queue q WHERE {_OPEN}) AS waiting,
               count(*) AS answers,
               count(*) FILTER (WHERE coalesce(author_id = :id, answered_by = :name)) AS own
        FROM er_store.standing_answers WHERE job_id = :job AND split IS NOT NULL
        """,
        job=job_id,
        **screen._asdict(),
        **author._asdict(),
    ).one()


def measuring_answers(connection: Connection, job_id: int, after: int) -> Sequence[AnyRow]:
    """The `matches` and `non_matches` by `group_name` that the queue has given to validation."""
    statement = f"""
        SELECT q.group_name, count(*) FILTER (WHERE a.label = 1) AS matches,
               count(*) FILTER (WHERE a.label = 0) AS non_matches
        FROM er_store.review_queue q, LATERAL {_ANSWER} a
        WHERE q.job_id = :job AND a.split = 'valid' AND a.answer_id > :after GROUP BY 1
    """
    return run(connection, statement, job=job_id, after=after).all()


def own_answers(connection: Connection, job_id: int, author: Author) -> Sequence[AnyRow]:
    """A person's answers whose pairs are still in the queue to be asked again, the latest first."""
    statement = f"""
        SELECT a.* FROM er_store.review_queue q, LATERAL {_ANSWER} a
        WHERE q.job_id = :job AND a.author_id = :id AND a.correction_id IS NULL
        ORDER BY a.answer_id DESC
    """
    return run(connection, statement, job=job_id, id=author.id).all()
