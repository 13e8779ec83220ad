"""The labelling queue as a step: from a model to pairs to label, and a filled sheet to answers."""

import logging
import re
from pathlib import Path

import pandas as pd

from er_core.blocking.candidates import candidates, some_records
from er_core.debiasing.answers import ANSWER_COLUMNS
from er_core.debiasing.completion import without
from er_core.debiasing.grouping import is_estimated, with_groups
from er_core.debiasing.queue import rank_for_labelling
from er_core.debiasing.rounds import CONTEXT
from er_core.errors import UserError
from er_core.fairness import Report
from er_core.job import Job
from er_core.matching import Model
from er_core.records import PAIR, Dataset, Tables, pair_names
from er_core.records.files import read_numbered
from er_core.records.pairs import SOURCE_COLUMNS, pairs_in, with_ids
from er_core.workflows.inputs.answers import checked_answers
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

_MAX_BLOCKED_RECORDS = 60_000
_MAX_SCORED = 100_000
_LIKE_A_FORMULA = re.compile(r"^(?=['=+\-@\t\r])")


def labelling_queue(
    job: Job,
    dataset: Dataset,
    model: Model,
    report: Report,
    answers: pd.DataFrame,
    *,
    count: int,
    pool: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """The `count` pairs whose labels would help most: `left_key, right_key, score, split, why`.

    They come from `pool`, or else from the blocker. `report` is that of the model's training.
    Labelled pairs and those in `answers` are left out. There is a `group` column too, unless
    the job has no groups or estimates them.
    """
    bound = BoundModel.to_tables(model, job, dataset.tables, context=report.best.head == CONTEXT)
    tables = bound.tables
    if pool is None:
        around = some_records(tables, _MAX_BLOCKED_RECORDS, job.sensitive)
        pool = candidates(tables, job.candidates, around=around)
    seen = [dataset.train, dataset.valid, dataset.test, answers]
    pool = without(pool[PAIR], seen)
    pool = with_groups(job, tables, pool[~pair_names(pool).duplicated()])
    pool = _thinned(pool, job.seed)
    log.info("Scoring %d unlabelled pairs", len(pool))

    queue = rank_for_labelling(
        pool.assign(score=bound.score(pool)),
        report.best.audit,
        count=count,
        threshold=bound.threshold,
        min_support=job.debias.min_support,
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
    sheet = (
        with_ids(queue[PAIR], tables.sources)
        .assign(label="")
        .join(queue.drop(columns=[*PAIR, "score"]))
    )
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
    sheet = read_numbered(path, required=["left_id", "right_id", "label"]).rename(
        columns=str.casefold
    )
    sheet = sheet[sheet["label"] != ""]
    if sheet.empty:
        raise UserError(f"{path}: no row has a label; write 1 for a match and 0 for a non-match")
    sheet = sheet.assign(split=sheet.get("split", "train"), answered_by=answered_by)
    for column in ("left_id", "right_id"):
        bare = sheet[column].str.removeprefix("'")
        sheet[column] = bare.where(bare.isin(tables.ids), sheet[column])
    for column in sheet.columns.intersection(SOURCE_COLUMNS):
        sheet[column] = sheet[column].str.removeprefix("'")
    answers = pairs_in(tables, sheet.drop(columns="label"), path).assign(label=sheet["label"])
    return checked_answers(answers[ANSWER_COLUMNS], str(path))
