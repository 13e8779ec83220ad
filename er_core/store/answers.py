"""People's answers to the labelling queue."""

import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.keys import KeyPair
from er_core.store.database import as_json, run
from er_core.store.jobs import ensure_job, find_job

COLUMNS = ["left_key", "right_key", "label", "split", "answered_by"]


def save_answers(engine: Engine, job_name: str, answers: pd.DataFrame) -> None:
    """Append a frame of `COLUMNS`; a missing label means unsure.

    A pair's latest label counts, but it stays in the split of its first answer.
    """
    if not answers["split"].isin(["train", "valid"]).all():
        raise UserError("an answer's split must be train or valid")
    if not answers["label"].dropna().isin([0, 1]).all():
        raise UserError("an answer's label must be 1, 0 or empty")
    rows = [
        (left, right, None if pd.isna(label) else int(label), split, who)
        for left, right, label, split, who in answers[COLUMNS].itertuples(index=False)
    ]
    with engine.begin() as connection:
        run(
            connection,
            """
            INSERT INTO er_store.answers (job_id, left_key, right_key, label, split, answered_by)
            SELECT :job, r ->> 0, r ->> 1, (r ->> 2)::smallint, r ->> 3, r ->> 4
            FROM jsonb_array_elements(:rows) r
            """,
            job=ensure_job(connection, job_name),
            rows=as_json(rows),
        )


def read_answers(connection: Connection, job_name: str) -> pd.DataFrame:
    """The latest answer to each pair, oldest first. The label is missing where it is "unsure"."""
    statement = """
        SELECT left_source || ':' || left_id, right_source || ':' || right_id,
               label, split, answered_by
        FROM er.answers WHERE job = :name ORDER BY answered_at, 1, 2
    """
    answers = pd.DataFrame(run(connection, statement, name=job_name).all(), columns=COLUMNS)
    return answers.astype(dict.fromkeys(COLUMNS, "str") | {"label": "Int64"})


def undo_answer(engine: Engine, job_name: str, answered_by: str) -> KeyPair | None:
    """Take back a person's latest answer, and return its pair."""
    with engine.begin() as connection:
        pair = run(
            connection,
            """
            DELETE FROM er_store.answers WHERE job_id = :job AND answer_id = (
                SELECT max(answer_id) FROM er_store.answers
                WHERE job_id = :job AND answered_by = :who
            ) RETURNING left_key, right_key
            """,
            job=find_job(connection, job_name),
            who=answered_by,
        ).first()
    return (pair.left_key, pair.right_key) if pair else None
