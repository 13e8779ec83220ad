"""The labelling queue as a step: from a model to pairs to label, and a filled sheet to answers."""

import logging
import re
from pathlib import Path

import pandas as pd

from er_core.blocking.candidates import candidates, some_records
from er_core.debiasing.answers import with_answers
from er_core.debiasing.completion import PAIR, without
from er_core.debiasing.grouping import is_estimated, with_groups
from er_core.debiasing.queue import rank_for_labelling
from er_core.debiasing.rounds import CONTEXT
from er_core.errors import UserError
from er_core.fairness import Report
from er_core.job import Job
from er_core.matching import Model
from er_core.records import Dataset, Tables, pair_keys
from er_core.records.files import read_numbered
from er_core.workflows.answers import checked_answers, file_answers

log = logging.getLogger(__name__)

_MAX_BLOCKED_RECORDS = 60_000
_MAX_SCORED = 100_000
_LIKE_A_FORMULA = re.compile(r"^(?=['=+\-@\t\r])")


def labelling_queue(
    job: Job,
    dataset: Dataset,
    model: Model,
    report: Report,
    *,
    count: int,
    pool: pd.DataFrame | None = None,
    answered: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """The `count` pairs whose labels would help most: `left_id, right_id, score, split, why`.

    They come from `pool`, or else from the blocker. `report` is that of the model's training.
    Labelled pairs and those in `answered` are left out. There is a `group` column too, unless
    the job has no groups or estimates them.
    """
    filed = file_answers(job)
    dataset = with_answers(dataset, filed)
    tables = dataset.tables
    if pool is None:
        around = some_records(tables, _MAX_BLOCKED_RECORDS, job.sensitive)
        pool = candidates(tables, job.candidates, around=around)
    seen = [
        dataset.train,
        dataset.valid,
        dataset.test,
        filed,
        filed if answered is None else answered,
    ]
    pool = without(pool[PAIR], seen, dedupe=tables.dedupe)
    pool = with_groups(job, tables, pool[~pair_keys(pool, tables.dedupe).duplicated()])
    pool = _thinned(pool, job.seed)
    log.info("Scoring %d unlabelled pairs", len(pool))

    best = report.best
    context = model.context(tables) if best.head == CONTEXT else None
    queue = rank_for_labelling(
        pool.assign(score=model.score_ids(tables, pool, context=context)),
        best.audit,
        count=count,
        threshold=model.threshold(context=context is not None),
        min_support=job.debias.min_support,
        dedupe=tables.dedupe,
    )
    shown = ["group"] if job.sensitive and not is_estimated(job) else []
    return queue[[*PAIR, "score", "split", "why", *shown]]


def _thinned(pool: pd.DataFrame, seed: int) -> pd.DataFrame:
    """Sample a large pool at the expense of its largest groups."""
    if len(pool) <= _MAX_SCORED:
        return pool
    pool = pool.sample(frac=1, random_state=seed)
    if "left_group" not in pool:
        return pool.head(_MAX_SCORED)
    turn = pool.groupby(["left_group", "right_group"]).cumcount().to_numpy()
    return pool.iloc[turn.argsort(kind="stable")[:_MAX_SCORED]]


def as_sheet(queue: pd.DataFrame, tables: Tables) -> pd.DataFrame:
    """The queue with an empty `label` to fill in, and each field of both records side by side.

    The score is left out, because it would sway the answer. Text that a spreadsheet would run as
    a formula gets a leading apostrophe.
    """
    left, right = tables.take(queue)
    sheet = queue[PAIR].assign(label="").join(queue.drop(columns=[*PAIR, "score"]))
    values = {
        f"{field} ({side})": rows[field]
        for field in tables.fields
        for side, rows in (("left", left), ("right", right))
    }
    sheet = pd.concat([sheet, pd.DataFrame(values)], axis=1)
    return sheet.map(_as_text).rename(columns=_as_text)


def _as_text(value: str) -> str:
    return _LIKE_A_FORMULA.sub("'", value)


def read_sheet(path: Path, tables: Tables, *, answered_by: str) -> pd.DataFrame:
    """The answers in a filled sheet. Without a `split` column, all are for training."""
    sheet = read_numbered(path, required=[*PAIR, "label"]).rename(columns=str.casefold)
    sheet = sheet[sheet["label"] != ""]
    if sheet.empty:
        raise UserError(f"{path}: no row has a label; write 1 for a match and 0 for a non-match")
    answers = sheet[[*PAIR, "label"]].assign(
        split=sheet.get("split", "train"), answered_by=answered_by
    )
    for column, table in zip(PAIR, (tables.left, tables.right), strict=True):
        bare = answers[column].str.removeprefix("'")
        answers[column] = bare.where(bare.isin(table.index), answers[column])
    return checked_answers(tables.with_own_ids(answers, str(path)), str(path))
