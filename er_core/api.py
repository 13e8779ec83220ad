"""The command's steps on DataFrames."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self

import pandas as pd

from er_core import settings
from er_core.errors import UserError
from er_core.fairness import Report
from er_core.job import Job, LabelFiles, load_job, make_job
from er_core.matching import Model, load_model
from er_core.records import Tables
from er_core.records.frames import as_text, tidy
from er_core.records.pairs import LEFT_ID, RIGHT_ID, pairs_in
from er_core.records.sources import index_frame, make_tables
from er_core.records.values import to_text
from er_core.resolving.identity import ENTITY_COLUMNS
from er_core.scratch import scratch_folder
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.inputs.loading import load_dataset, load_tables
from er_core.workflows.resolve import in_memory
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.scoring import Explanation, explain_pair, score_pairs

# A job's answers are by default beside its file. Frames have no job file, and no file can be here.
_NO_ANSWERS = Path(os.devnull, "answers.csv")


@dataclass(frozen=True)
class Records:
    """A job's tables and settings."""

    job: Job
    tables: Tables

    @classmethod
    def from_frames(
        cls,
        left: pd.DataFrame | Mapping[str, pd.DataFrame],
        right: pd.DataFrame | None = None,
        *,
        id: str | None = None,
        **settings: Any,
    ) -> Self:
        """One frame, two to link, or a frame for each named source.

        `settings` are keys of the job file, such as `sensitive={"column": "region"}`, and
        `sources={"crm": {"unique": True}}` has those of a source.
        Without `id`, the name of the id column, each record's id is made from its fields.
        Answers from `er label` count only if `answers` names their file.
        """
        settings["answers"] = settings.get("answers") or _NO_ANSWERS
        if isinstance(left, Mapping):
            frames, own = dict(left), settings.get("sources", {})
            if right is not None or own.keys() - frames.keys():
                raise UserError("with named sources, give each source's frame in the one mapping")
            settings["sources"] = {name: {**own.get(name, {}), "table": name} for name in frames}
        else:
            frames = {"left": left} if right is None else {"left": left, "right": right}
            settings |= {name: name for name in frames}
        job = make_job({"name": "records", **settings, "id": id})
        indexed = {name: index_frame(job, name, frame) for name, frame in frames.items()}
        return cls(job, make_tables(job, indexed))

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
    with scratch_folder() as scratch:
        run = debias_steps.run_loop(job, scratch, dataset=dataset)
        return Trained(load_model(debias_steps.model_url(run)), debias_steps.read_report(run))


def score(
    records: Records, pairs: pd.DataFrame, *, model: Model, context: bool = True
) -> pd.DataFrame:
    """`left_id, right_id, score, match, left_group, right_group`, and any `label`, in order."""
    pairs = pairs_in(records.tables, tidy(as_text(pairs), [LEFT_ID, RIGHT_ID], "pairs"))
    bound = BoundModel.to_tables(model, records.job, records.tables, context=context)
    return score_pairs(bound, pairs)


def explain(
    records: Records, left_id: object, right_id: object, *, model: Model, context: bool = True
) -> Explanation:
    """Which fields pushed a pair's score up or down. With named sources, ids are `SOURCE:ID`."""
    bound = BoundModel.to_tables(model, records.job, records.tables, context=context)
    return explain_pair(bound, to_text(left_id), to_text(right_id))


def resolve(
    records: Records, *, model: Model, previous: pd.DataFrame | None = None, force: bool = False
) -> pd.DataFrame:
    """`source, id, entity_id` for every record. An earlier result, `previous`, hands on its ids.

    The job's answers outrank the model, as in `er resolve --out`.
    """
    job, tables = records.job, records.tables
    previous = None if previous is None else as_text(previous)
    found = in_memory.resolve(job, tables, model, previous=previous, force=force)
    return in_memory.members_to_show(job, tables, found.members)


def golden_records(records: Records, entities: pd.DataFrame) -> pd.DataFrame:
    """`entity_id` and a value for each column, by the job's `golden` rules, for each entity.

    `entities` is what `resolve` gave.
    """
    members = tidy(as_text(entities), ENTITY_COLUMNS, "entities")[ENTITY_COLUMNS]
    return in_memory.golden_table(records.job, records.tables, members)


def match(
    records: Records | str | Path,
    new: pd.DataFrame,
    *,
    model: Model | None = None,
    entities: pd.DataFrame | None = None,
    source: str | None = None,
    top: int = 3,
    explain: bool = False,
    database_url: str | None = None,
) -> pd.DataFrame:
    """The `top` entities for each row of `new`, best first, as `er match` finds them.

    It has `row` (from 1), `entity_id, score, match`, the golden `record`, `reasons`, and with
    `explain` the fields' `effects`. `records` may be a job file. With `model` and the `entities`
    that `resolve` gave it uses their tables, and else the database, by default `er`'s.
    """
    # Work on frames alone shouldn't pay for importing the store.
    from er_core.store import connect
    from er_core.workflows.lookup import frames, in_database, in_tables, queries

    if (model is None) != (entities is None):
        raise UserError("give both `model` and `entities`, or neither to use the database")
    table = tidy(as_text(new), (), "new", empty_rows=True) if len(new) else pd.DataFrame()
    with ExitStack() as stack:
        opened: frames.Opener
        if model is None:
            job = records.job if isinstance(records, Records) else load_job(records)
            stack.callback((engine := connect(database_url or settings.database_url())).dispose)
            opened = partial(in_database.Follower(engine).snapshot, job)
        else:
            own = records if isinstance(records, Records) else Records.from_job(records)
            members = tidy(as_text(entities), ENTITY_COLUMNS, "entities")[ENTITY_COLUMNS]
            opened = in_tables.ResolvedTables(own.job, own.tables, model, members).snapshot
        request = queries.Request((), source, top, explain)
        return frames.as_frame(frames.find_rows(opened, table, request, details=True))
