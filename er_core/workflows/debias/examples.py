"""The examples that a round trains on: the labels, and what each round so far has added."""

import logging
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import pandas as pd

from er_core import extras
from er_core.debiasing.augmentation import (
    Paraphrase,
    augment_groups,
    changeable_fields,
    operated_copies,
)
from er_core.debiasing.folds import NO_FOLD
from er_core.debiasing.grouping import is_estimated, with_groups
from er_core.job import Job
from er_core.records import Examples, Tables
from er_core.workflows.artifacts import read_frame, read_json, write_frame
from er_core.workflows.debias.runs import (
    load_excerpt,
    load_snapshot,
    round_model_url,
    round_url,
    training_pairs,
    validation_pairs,
)

if TYPE_CHECKING:
    from er_core.workflows.debias.self_training import SelfTraining

log = logging.getLogger(__name__)

_PARTS = ("left", "right", "pairs")


class RunExamples:
    """Makes and reads a run's examples, for its model and for each fold's.

    A fold's examples are made without that fold's labels, which it is then measured on.
    """

    def __init__(self, run: str, job: Job, tables: Tables) -> None:
        self._run, self._job, self._tables = run, job, tables
        self.labels = training_pairs(run)
        self.folds: list[int] = sorted(set(self.labels["fold"].tolist()) - {NO_FOLD})

    def through(self, index: int, fold: int = NO_FOLD) -> Examples:
        """Everything to train on in round `index`: new examples mixed with all the old."""
        added = [self._added(earlier, fold) for earlier in range(1, index + 1)]
        if self._job.matcher.mixda:
            added.append(operated_copies(self._job, self._tables, self._outside(fold)))
        return Examples.concat([self._labelled(fold), *added])

    def prepare(self, index: int, groups: list[str]) -> None:
        """Make and store the examples that round `index` adds for `groups`."""
        if is_estimated(self._job):
            # Stored examples would tell which records were guessed to be in the group.
            return
        for fold in (NO_FOLD, *self.folds):
            examples = self._make(index, groups, fold)
            for part in _PARTS:
                write_frame(self._url(index, fold, part), getattr(examples, part))

    def _added(self, index: int, fold: int) -> Examples:
        if is_estimated(self._job):
            plan = read_json(f"{round_url(self._run, index)}/plan.json")
            return self._make(index, plan["members"], fold)
        return Examples(*(read_frame(self._url(index, fold, part)) for part in _PARTS))

    def _make(self, index: int, groups: list[str], fold: int) -> Examples:
        job, tables, labels = self._job, self._tables, self._outside(fold)
        count, seed = job.debias.examples_per_round, job.seed * 1000 + index
        changed = augment_groups(
            job,
            tables,
            with_groups(job, tables, labels),
            groups,
            count=count,
            seed=seed,
            paraphrase=self._paraphrase,
        )
        if "self_training" not in job.debias.augment:
            return changed
        labelled = self._labelled(fold)
        return self._self_training.mixed_with(changed, labelled, groups, count=count, seed=seed)

    @cached_property
    def _self_training(self) -> "SelfTraining":
        from er_core.workflows.debias.self_training import SelfTraining  # imports the matchers

        unique = read_json(f"{round_model_url(self._run, 0)}/model.json")["unique"]
        tables = replace(self._tables, sources=self._tables.sources.with_unique(set(unique)))
        valid, test = validation_pairs(self._run), load_snapshot(self._run)[1].test
        centres = load_excerpt(self._run, tables).only("centre").keys
        return SelfTraining(self._job, tables, centres, valid, test, self.labels)

    @cached_property
    def _paraphrase(self) -> Paraphrase | None:
        if "invda" not in self._job.debias.augment:
            return None
        extras.require("`invda` in `debias.augment`", "neural")
        from er_core.debiasing.invda import InvDA  # torch is slow to import

        records = pd.concat(self._tables.take(self.labels))[list(self._tables.fields)]
        return InvDA(
            self._job.debias.invda_model,
            records.drop_duplicates().to_dict("records"),
            changeable_fields(self._job, self._tables),
            seed=self._job.seed,
        )

    def _labelled(self, fold: int) -> Examples:
        return Examples.of(self._tables, self._outside(fold).drop(columns=["implied", "fold"]))

    def _outside(self, fold: int) -> pd.DataFrame:
        return self.labels if fold == NO_FOLD else self.labels[self.labels["fold"] != fold]

    def _url(self, index: int, fold: int, part: str) -> str:
        name = "examples" if fold == NO_FOLD else f"examples-fold-{fold}"
        return f"{round_url(self._run, index)}/{name}/{part}.parquet"
