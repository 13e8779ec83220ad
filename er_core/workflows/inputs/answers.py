"""People's answers: in the database, and in the job's `answers` file where there is none."""

from __future__ import annotations

import fcntl
import os
from typing import TYPE_CHECKING

import pandas as pd

from er_core.debiasing.answers import ANSWER_COLUMNS
from er_core.errors import UserError
from er_core.job import Job
from er_core.output import replacing
from er_core.records import parse_labels
from er_core.records.files import read_numbered
from er_core.records.pairs import with_ids, with_keys

if TYPE_CHECKING:
    from sqlalchemy import Connection

_REQUIRED = ["left_id", "right_id", "label", "split", "answered_by"]
_MOST_PAIRS = 10**18


def all_answers(job: Job, connection: Connection | None = None) -> pd.DataFrame:
    """The database's answers and then the file's, each oldest first. "Unsure" has no label."""
    found = []
    if connection is not None:
        from er_core.store.answers import read_answers  # Jobs on files needn't import SQLAlchemy.

        found.append(read_answers(connection, job.name))
    if job.answers.exists():
        filed = read_numbered(job.answers, required=_REQUIRED)
        filed = with_keys(filed, job.pairing, job.answers)
        found.append(checked_answers(filed, str(job.answers)))
    if not found:
        return checked_answers(pd.DataFrame(columns=ANSWER_COLUMNS, dtype="str"), "")
    return pd.concat(found, ignore_index=True)


def bonds(job: Job, connection: Connection) -> pd.DataFrame:
    """`left_key, right_key, label` for all that entities must obey, oldest first.

    Besides the labels, it has what follows from corrections. The database outranks the file.
    """
    from er_core.store import corrections, jobs

    stored = corrections.bonds(connection, jobs.find_job(connection, job.name))
    if not job.answers.exists():
        return stored
    return pd.concat([all_answers(job)[stored.columns], stored], ignore_index=True)


def checked_answers(answers: pd.DataFrame, where: str) -> pd.DataFrame:
    """`ANSWER_COLUMNS` from a frame of text indexed by line. Empty numbers become missing."""
    answers = answers.reindex(columns=ANSWER_COLUMNS, fill_value="")
    if (bad := ~answers["split"].isin(["train", "valid"])).any():
        raise UserError(f"{where}, line {bad.idxmax()}: split must be train or valid")
    given = answers["label"][answers["label"] != ""]
    one_in = pd.to_numeric(answers["one_in"], errors="coerce")
    if (bad := (answers["one_in"] != "") & ~one_in.between(1, _MOST_PAIRS)).any():
        raise UserError(
            f"{where}, line {bad.idxmax()}: one_in must be empty, or as `er label` wrote it"
        )
    return answers.assign(
        label=pd.Series(parse_labels(given, where), given.index, dtype="Int64"),
        one_in=one_in.round().astype("Int64"),
    )


def append_answers(job: Job, answers: pd.DataFrame) -> None:
    """Add answers to the file.

    It is written anew, because a spreadsheet may have saved it in a form that new lines would
    not fit. Its folder is locked meanwhile, so that two people can answer at once.
    """
    if job.answers.suffix.lower() != ".csv":
        raise UserError(f"`answers` must name a .csv file, not {job.answers.name}")
    folder = os.open(job.answers.parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        answers = answers.reindex(columns=ANSWER_COLUMNS).astype({"one_in": "Int64"})
        everything = pd.concat([all_answers(job), answers], ignore_index=True)
        with replacing(job.answers) as file:
            with_ids(everything, job.pairing).to_csv(file, index=False, lineterminator="\n")
    finally:
        os.close(folder)
