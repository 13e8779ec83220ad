"""People's answers about pairs of records. Writers need the job's lock.

Answers are only ever added or marked. A pair's latest answer that was not withdrawn is the one that
stands, whichever way round the pair was given, until one of its records becomes another thing.
"""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.keys import KeyPair, RecordKey, in_order
from er_core.store import sql
from er_core.store.database import AnyRow, json_parts, run
from er_core.store.jobs import ensure_job, find_job
from er_core.store.records import Fields

COLUMNS = ["left_key", "right_key", "label", "split", "answered_by"]
_NUMBERS = {"label": "Int64", "one_in": "Int64"}


class Author(NamedTuple):
    """The person who answers or corrects."""

    name: str
    id: str
    """What tells them from all others, as a name may not."""

    @classmethod
    def named(cls, name: str) -> "Author":
        """Someone who is not logged in to the pages, and whose id no login has."""
        return cls(name, f"name:{name}")


class Answer(NamedTuple):
    """What a person says of two records, which may come in either order."""

    left_key: RecordKey
    right_key: RecordKey
    label: int | None
    """1 for a match, 0 for a non-match, None for unsure."""
    split: str | None = "train"
    """The labels that it joins. None if it only follows from a correction, and is no label."""
    left_seen: Fields | None = None
    """The values that the person saw. By default they are the stored record's."""
    right_seen: Fields | None = None
    one_in: int | None = None
    """From the queue, if the pair was drawn to measure the entities: its chance of being drawn."""

    @property
    def pair(self) -> KeyPair:
        """Both keys, in the order in which pairs are stored."""
        return in_order(self.left_key, self.right_key)


def add(
    connection: Connection,
    job_id: int,
    answers: Sequence[Answer],
    author: Author,
    *,
    why: str = "",
    correction_id: int | None = None,
) -> list[int]:
    """Store answers, and return their numbers. A pair stays in the split of its first answer."""
    statement = f"""
        INSERT INTO er_store.answers (
            job_id, left_key, right_key, label, split, one_in, left_seen, right_seen,
            answered_by, author_id, why, correction_id
        )
        SELECT :job, a.left_key, a.right_key, a.label, a.split, a.one_in,
               coalesce(a.left_seen, (SELECT fields FROM {sql.record("a.left_key")} r)),
               coalesce(a.right_seen, (SELECT fields FROM {sql.record("a.right_key")} r)),
               :name, :id, :why, :correction
        FROM jsonb_populate_recordset(NULL::er_store.answers, :rows) a RETURNING answer_id
    """
    given = {"job": job_id, "why": why, "correction": correction_id, **author._asdict()}
    return [
        number
        for rows in json_parts([_checked(answer)._asdict() for answer in answers])
        for number in run(connection, statement, rows=rows, **given).scalars()
    ]


def _checked(answer: Answer) -> Answer:
    if answer.split not in ("train", "valid", None):
        raise UserError("an answer's split must be train or valid")
    if answer.label not in (0, 1, None):
        raise UserError("an answer's label must be 1, 0 or empty")
    if answer.left_key == answer.right_key:
        raise UserError("an answer is about two records, and these are one and the same")
    if answer.pair == answer[:2]:
        return answer
    return answer._replace(
        left_key=answer.right_key,
        right_key=answer.left_key,
        left_seen=answer.right_seen,
        right_seen=answer.left_seen,
    )


def in_frame(answers: pd.DataFrame) -> list[Answer]:
    """The answers in a frame whose columns are named as their attributes. Others are ignored."""
    known = answers[answers.columns.intersection(Answer._fields)]
    known = known.astype({name: kind for name, kind in _NUMBERS.items() if name in known})
    rows = known.astype(object).where(known.notna(), None).to_dict("records")
    return [Answer(**row) for row in rows]


def save_answers(engine: Engine, job_name: str, answers: pd.DataFrame) -> None:
    """Store a frame of `COLUMNS`. Matches and entities follow at the next resolve."""
    with engine.begin() as connection:
        job_id = ensure_job(connection, job_name)
        for name, own in answers.groupby("answered_by", sort=False):
            add(connection, job_id, in_frame(own), Author.named(name))


def read_answers(connection: Connection, job_name: str) -> pd.DataFrame:
    """The standing answers that are labels, oldest first. An "unsure" one has no label."""
    statement = f"""
        SELECT {", ".join(COLUMNS)}, one_in FROM er_store.standing_answers
        WHERE job_id = :job AND split IS NOT NULL ORDER BY answer_id
    """
    rows = run(connection, statement, job=find_job(connection, job_name)).all()
    answers = pd.DataFrame(rows, columns=[*COLUMNS, "one_in"])
    return answers.astype(dict.fromkeys(COLUMNS, "str") | _NUMBERS)


def exist(connection: Connection, job_id: int) -> bool:
    """Whether anyone has ever answered."""
    statement = "SELECT FROM er_store.answers WHERE job_id = :job LIMIT 1"
    return bool(run(connection, statement, job=job_id).rowcount)


def labels(
    connection: Connection, job_id: int, left_keys: Iterable[RecordKey]
) -> dict[KeyPair, int]:
    """The standing label of each pair that has one, and one of these as its left record."""
    if not exist(connection, job_id):
        return {}
    statement = """
        SELECT left_key, right_key, label FROM er_store.standing_answers
        WHERE job_id = :job AND left_key = ANY (CAST(:keys AS text[])) AND label IS NOT NULL
    """
    rows = run(connection, statement, job=job_id, keys=list(set(left_keys)))
    return {(left, right): label for left, right, label in rows}


def answered_pairs(
    connection: Connection, job_id: int, *, since: datetime = datetime.min
) -> list[KeyPair]:
    """The pairs that have a standing answer, or those that got it `since` a time."""
    statement = """
        SELECT left_key, right_key FROM er_store.standing_answers
        WHERE job_id = :job AND answered_at >= :since
    """
    return [(left, right) for left, right in run(connection, statement, job=job_id, since=since)]


def standing(
    connection: Connection, job_id: int, one: RecordKey, other: RecordKey
) -> AnyRow | None:
    """A pair's standing answer: `answer_id, label, answered_by, author_id, answered_at, why`."""
    statement = """
        SELECT * FROM er_store.standing_answers
        WHERE job_id = :job AND left_key = :left AND right_key = :right
    """
    left, right = in_order(one, other)
    return run(connection, statement, job=job_id, left=left, right=right).first()


def withdraw(
    connection: Connection, job_id: int, answer_ids: Collection[int], author: Author
) -> list[KeyPair]:
    """Withdraw those of the answers that are the author's own, and return their pairs."""
    statement = """
        UPDATE er_store.answers SET withdrawn_by = :name, withdrawn_at = clock_timestamp()
        WHERE job_id = :job AND answer_id = ANY (CAST(:ids AS bigint[])) AND author_id = :id
            AND withdrawn_at IS NULL AND correction_id IS NULL
        RETURNING left_key, right_key
    """
    rows = run(connection, statement, job=job_id, ids=list(answer_ids), **author._asdict())
    return [(left, right) for left, right in rows]
