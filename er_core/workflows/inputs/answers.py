"""People's answers: in the database, and in the job's `answers` file where there is none."""

from __future__ import annotations

import fcntl
import os
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from er_core.debiasing.answers import ANSWER_COLUMNS
from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import RecordKey
from er_core.output import replacing, write_frame
from er_core.records import parse_labels
from er_core.records.files import read_numbered
from er_core.records.pairs import with_ids, with_keys

if TYPE_CHECKING:
    from sqlalchemy import Connection

_REQUIRED = ["left_id", "right_id", "label", "split", "answered_by"]
_MOST_PAIRS = 10**18
_last_filed: dict[Path, tuple[object, pd.DataFrame]] = {}


def all_answers(job: Job, connection: Connection | None = None) -> pd.DataFrame:
    """The file's answers and, given a connection, the database's. "Unsure" has no label."""
    if job.answers.exists():
        filed = read_numbered(job.answers, required=_REQUIRED)
        filed = with_keys(filed, job.pairing, job.answers)
    else:
        filed = pd.DataFrame(columns=ANSWER_COLUMNS, dtype="str")
    filed = checked_answers(filed, str(job.answers)).reset_index(drop=True)
    if connection is None:
        return filed
    from er_core.store.answers import read_answers  # Jobs on files needn't import SQLAlchemy.

    return by_precedence(filed, read_answers(connection, job.name))


def by_precedence(filed: pd.DataFrame, stored: pd.DataFrame) -> pd.DataFrame:
    """The answers of both places, so that later rows outrank earlier ones.

    The database outranks the file, since the pages and commands can only correct it.
    """
    return pd.concat([filed[stored.columns], stored], ignore_index=True) if len(filed) else stored


class Bonds:
    """All that entities must obey: the answers, and what follows from corrections."""

    def __init__(self, job: Job, connection: Connection, *, has_job_file: bool = True) -> None:
        """Who lacks the job file may lack its answers file too, and then gets the kept copy."""
        from er_core.store import corrections, filed_answers, jobs

        job_id = jobs.find_job(connection, job.name)
        self._stored = partial(corrections.bonds, connection, job_id)
        if has_job_file or os.access(job.answers, os.R_OK):
            self._filed = _recently_filed(job)
        else:
            self._filed = filed_answers.read(connection, job_id)

    def of(self, keys: Collection[RecordKey] | None = None) -> pd.DataFrame:
        """`left_key, right_key, label`, weakest first: all, or at least those of these records."""
        filed = self._filed
        if keys is not None and len(filed):
            filed = filed[filed["left_key"].isin(keys) | filed["right_key"].isin(keys)]
        return by_precedence(filed, self._stored(keys))


def keep_filed_answers(connection: Connection, job: Job, job_id: int) -> None:
    """Copy the file's answers, for corrections that are made where the file can't be seen."""
    from er_core.store import filed_answers

    filed_answers.save(connection, job_id, _recently_filed(job))


def _recently_filed(job: Job) -> pd.DataFrame:
    """`all_answers` of the file. Every batch asks, so it is parsed again only if it has changed."""
    if not job.answers.exists():
        return pd.DataFrame()
    version = job.pairing, job.answers.stat().st_mtime_ns, hash(job.answers.read_bytes())
    if (last := _last_filed.get(job.answers)) is None or last[0] != version:
        last = _last_filed[job.answers] = version, all_answers(job)
    return last[1]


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
            write_frame(file, with_ids(everything, job.pairing))
    finally:
        os.close(folder)
