"""The command's steps on DataFrames."""

import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import pandas as pd

from er_core.errors import UserError
from er_core.fairness import Report
from er_core.job import Job, LabelFiles, Side, load_job, make_job
from er_core.matching import Model, load_model
from er_core.records import Tables
from er_core.records.frames import as_text, tidy
from er_core.records.pairs import LEFT_ID, RIGHT_ID, with_flags
from er_core.records.tables import index_frame, make_tables
from er_core.records.values import to_text
from er_core.workflows import resolution, training
from er_core.workflows.answers import file_answers
from er_core.workflows.inputs import load_dataset, load_tables
from er_core.workflows.scoring import Explanation, explain_pair, score_pairs

# A job's answers are by default beside its file. Frames have no job file, and no file can be here.
_NO_ANSWERS = Path(os.devnull, "answers.csv")


@dataclass(frozen=True)
class Records:
    """One table to deduplicate or two to link, with the settings of a job."""

    job: Job
    tables: Tables

    @classmethod
    def from_frames(
        cls,
        left: pd.DataFrame,
        right: pd.DataFrame | None = None,
        *,
        id: str | None = None,
        **settings: Any,
    ) -> Self:
        """`settings` are keys of the job file, such as `sensitive={"column": "region"}`.

        Without `id`, the name of the id column, each record's id is made from its fields.
        Answers from `er label` count only if `answers` names their file.
        """
        settings["answers"] = settings.get("answers") or _NO_ANSWERS
        frames: dict[Side, pd.DataFrame] = {"left": left}
        if right is not None:
            frames["right"] = right
        job = make_job({"name": "records", **settings, **{s: s for s in frames}, "id": id})
        indexed = (index_frame(job, side, frame) for side, frame in frames.items())
        return cls(job, make_tables(job, *indexed))

    @classmethod
    def from_job(cls, path: str | Path, *overrides: str) -> Self:
        """A job file's tables. `overrides` are `key.path=value`, as for `--set`."""
        job = load_job(path, overrides)
        return cls(job, load_tables(job))


@dataclass(frozen=True)
class Trained:
    """The best round's model, and the report that `er train` writes as report.json."""

    model: Model
    report: Report


def train(
    records: Records,
    labels: pd.DataFrame | None = None,
    *,
    valid: pd.DataFrame | None = None,
    test: pd.DataFrame | None = None,
) -> Trained:
    """Train and debias. `labels` alone are split; without any, the job's own are used."""
    given = {"train": labels, "valid": valid, "test": test}
    frames = {split: frame for split, frame in given.items() if frame is not None}
    job = records.job
    if frames:
        if labels is None:
            raise UserError("`valid` and `test` need `labels` to train on")
        # The arguments' names stand for the files, and so appear in any message about them.
        names = {split: Path("labels" if split == "train" else split) for split in frames}
        files = names["train"] if len(names) == 1 else LabelFiles.model_construct(None, **names)
        job = job.model_copy(update={"labels": files})
    dataset = load_dataset(job, tables=records.tables, labels=frames)
    with TemporaryDirectory(prefix="er-") as scratch:
        run = training.run_loop(job, scratch, dataset=dataset)
        return Trained(load_model(training.model_url(run)), training.read_report(run))


def score(
    records: Records, pairs: pd.DataFrame, *, model: Model, context: bool = True
) -> pd.DataFrame:
    """`left_id, right_id, score, match, left_group, right_group`, and any `label`, in order."""
    pairs = with_flags(tidy(as_text(pairs), [LEFT_ID, RIGHT_ID], "pairs"), "pairs", "label")
    pairs = records.tables.with_own_ids(pairs)
    return score_pairs(records.job, records.tables, model, pairs, context=context)


def explain(
    records: Records, left_id: object, right_id: object, *, model: Model, context: bool = True
) -> Explanation:
    """Which fields pushed a pair's score up or down."""
    ids = to_text(left_id), to_text(right_id)
    return explain_pair(records.job, records.tables, model, *ids, context=context)


def resolve(
    records: Records, *, model: Model, previous: pd.DataFrame | None = None, force: bool = False
) -> pd.DataFrame:
    """`source, id, entity_id` for every record. An earlier result, `previous`, hands on its ids.

    The job's answers outrank the model, as in `er resolve --out`.
    """
    job, tables = records.job, records.tables
    previous = None if previous is None else as_text(previous)
    answers = file_answers(job)
    found = resolution.resolve(job, tables, model, previous=previous, answers=answers, force=force)
    return resolution.members_to_show(job, tables, found.members)
