"""The database's copy of a job's answers file, for those who can't read the file."""

import pandas as pd
from sqlalchemy import Connection

from er_core.store.database import run

_TYPES = {"left_key": "str", "right_key": "str", "label": "Int64"}


def save(connection: Connection, job_id: int, answers: pd.DataFrame) -> None:
    """Replace the copy. Needs the job's lock."""
    rows = answers.reindex(columns=list(_TYPES)).to_json(orient="values")
    statement = "UPDATE er_store.jobs SET filed_answers = CAST(:rows AS json) WHERE job_id = :job"
    run(connection, statement, job=job_id, rows=rows)


def read(connection: Connection, job_id: int) -> pd.DataFrame:
    """`left_key, right_key, label`, in the file's order."""
    statement = "SELECT filed_answers FROM er_store.jobs WHERE job_id = :job"
    rows = run(connection, statement, job=job_id).scalar_one()
    return pd.DataFrame(rows, columns=list(_TYPES)).astype(_TYPES)
