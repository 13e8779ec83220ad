"""The labelling queue as a step: from a model to pairs to label, and a filled sheet to answers."""

import logging
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from er_core.blocking.candidates import candidates, some_records
from er_core.debiasing.answers import with_answers
from er_core.debiasing.completion import without
from er_core.debiasing.drawing import Frame
from er_core.debiasing.grouping import is_estimated, with_groups
from er_core.debiasing.progress import group_names, progress_of, worth_drawing_for
from er_core.debiasing.queue import (
    FIRST_TO_LEARN,
    THEN_TO_MEASURE,
    interleave,
    rank_for_learning,
    turns_to_measure,
    with_weaker_group,
)
from er_core.debiasing.rounds import CONTEXT
from er_core.errors import UserError
from er_core.fairness import Report
from er_core.fairness.membership import in_groups
from er_core.fairness.report import EVERYONE, Support
from er_core.job import Job
from er_core.keys import in_order
from er_core.matching.model import Model
from er_core.matching.thresholds import EVEN, logit, probability
from er_core.records import PAIR, Dataset, Tables, assign_groups, pair_names, stable_draw
from er_core.records.files import read_numbered
from er_core.records.pairs import SOURCE_COLUMNS, pairs_in, with_ids
from er_core.resolving.clustering import cluster_rows
from er_core.resolving.excerpt import Excerpt
from er_core.resolving.lessons import Lesson, PreparedStudy
from er_core.resolving.study import Study
from er_core.workflows.inputs.answers import checked_answers
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.steward.telling import most_telling, taught_by

log = logging.getLogger(__name__)

_MAX_BLOCKED_RECORDS = 60_000
_MAX_SCORED = 100_000
_LEAST_DOUBTFUL_SCORE = 0.3
_RESERVED = 0.5
"""The share of an unjudged group's listed pairs that is set aside for validation."""
_LIKE_A_FORMULA = re.compile(r"^(?=['=+\-@\t\r])")


class Labelling:
    """Chooses the pairs whose labels would help most, batch after batch.

    The pairs come from `pool`, or else from the blocker. `trained` is the latest model with its
    report, if there is one. A model that was trained on label files chooses by its scores. Any
    other job's choices come from its tables and answers, so each batch learns from those before.
    """

    def __init__(
        self,
        job: Job,
        dataset: Dataset,
        trained: tuple[Model, Report] | None,
        answers: pd.DataFrame,
        pool: pd.DataFrame | None = None,
    ) -> None:
        self._job, self._dataset, self._pool = job, dataset, pool
        self._audit = trained[1].best.audit if trained else None
        self._groups = group_names(job, dataset)
        self._last_frame: tuple[pd.DataFrame, Frame] | None = None
        self._source: Study | pd.DataFrame
        if job.labels and trained:
            self._source = _scored(job, dataset, *trained, pool)
        else:
            include = pd.concat([taught_by(dataset, answers), pool])
            self._source = Study(job, Excerpt.of(job, dataset.tables, include), include)

    def progress(self, answers: pd.DataFrame) -> tuple[Support, ...]:
        """How far each group is from a verdict."""
        return progress_of(self._job, with_answers(self._dataset, answers), self._groups)

    def next_batch(self, answers: pd.DataFrame, count: int) -> pd.DataFrame:
        """Up to `count` pairs that have no label or answer: `left_key, right_key, split, why`.

        There is a `score` too, and a `group` unless the job has no groups or estimates them.
        Pairs that are drawn to measure the entities have `one_in`, which their answers must keep.
        """
        job, dataset = self._job, self._dataset
        seen = pd.concat([dataset.train, dataset.valid, dataset.test, answers])[PAIR]
        asked = int((~pair_names(seen).duplicated()).sum())
        turns = turns_to_measure(
            count,
            asked=FIRST_TO_LEARN if job.labels else asked,
            drawn=THEN_TO_MEASURE if job.labels else len(with_answers(dataset, answers).valid),
        )
        draw = partial(self._draw, answers=answers, seen=seen, count=int(turns.sum()))
        uncertain = partial(self._uncertain, answers, seen, count)
        if not turns.any():
            pool, drawn = (pool := uncertain()), pool[:0]
        elif job.labels or self._pool is not None:
            pool, drawn = self._draw_from_list(uncertain(), draw, answers)
        else:
            drawn = draw(self._frame(answers))
            pool = (
                without(uncertain(), [drawn]) if len(drawn) < count else drawn.assign(place=0)[:0]
            )
        to_learn = rank_for_learning(pool, self._audit)
        queue = interleave(to_learn, with_weaker_group(drawn, self._audit), turns)
        shown = ["group"] if job.sensitive and not is_estimated(job) else []
        queue = queue.reindex(columns=[*PAIR, "score", "split", "why", "one_in", *shown])
        return queue.astype({"one_in": "Int64"})

    def batch_after(self, first: pd.DataFrame, answers: pd.DataFrame, count: int) -> pd.DataFrame:
        """`next_batch`, beginning with the pairs `first`, as far as the pool has them."""
        if self._pool is not None:
            first = first[pair_names(first).isin(pair_names(self._pool))]
        batch = self.next_batch(answers, max(count - len(first), 1))
        queue = pd.concat([first, without(batch, [first])], ignore_index=True)
        return queue[batch.columns].head(count)

    def study(self, answers: pd.DataFrame) -> PreparedStudy:
        """What a job without `labels` learns with, given these answers."""
        assert isinstance(self._source, Study)
        return self._source.prepared(taught_by(self._dataset, answers))

    def _uncertain(self, answers: pd.DataFrame, seen: pd.DataFrame, count: int) -> pd.DataFrame:
        if not isinstance(self._source, Study):
            return without(self._source, [seen])
        lesson = self.study(answers).learn(taught_by(self._dataset, answers))
        listed = True if self._pool is None else lesson.holds(self._pool)
        return most_telling(self._job, lesson, ~lesson.holds(seen) & listed, count)

    def _frame(self, answers: pd.DataFrame) -> Frame:
        """The pairs to draw from. Answers that only measure leave them as they are."""
        taught = taught_by(self._dataset, answers)
        if self._last_frame is None or not self._last_frame[0].equals(taught):
            lesson = self.study(answers).learn(taught)
            self._last_frame = taught, _frame_of(self._job, lesson, taught)
        return self._last_frame[1]

    def _draw(
        self, frame: Frame, *, answers: pd.DataFrame, seen: pd.DataFrame, count: int
    ) -> pd.DataFrame:
        job, tables = self._job, frame.tables
        rows = frame.draw(
            count,
            groups=assign_groups(job.sensitive, tables.records, estimates=True),
            progress=self.progress(answers),
            asked=tables.as_rows(seen),
            generator=np.random.default_rng([job.seed, len(answers)]),
        )
        drawn = tables.as_keys(rows)
        drawn[PAIR] = np.reshape([in_order(*pair) for pair in drawn[PAIR].to_numpy()], (-1, 2))
        return with_groups(job, tables, drawn.astype(dict.fromkeys(PAIR, "str")))

    def _draw_from_list(
        self, pool: pd.DataFrame, draw: Callable[[Frame], pd.DataFrame], answers: pd.DataFrame
    ) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The pairs left to learn from, and those drawn for the groups that can't be judged yet.

        They are audited with pairs like those of the list, so they are drawn from it alone.
        """
        tables = self._dataset.tables
        # The lot depends on the pair alone. Earlier queues have therefore not taken the hard pairs
        # out of what is left for validation.
        lot = stable_draw("queue" + pair_names(pool))
        likely = pool[(lot < _RESERVED) & (pool["score"] >= EVEN)]
        short = worth_drawing_for(self.progress(answers), likely)
        wanted = in_groups(pool, short) if self._groups else EVERYONE in short
        reserved = wanted & (lot < _RESERVED)
        if self._pool is not None:  # Nothing says how the list was made, so it has no weights.
            return pool[~reserved], pool[reserved].iloc[np.argsort(lot[reserved])]
        rows = tables.as_rows(pool[reserved]).eval(f"together = score >= {EVEN}")
        frame = Frame.of(tables, np.arange(len(tables)), rows, rows[:0])
        return pool[~reserved], draw(frame)


def _frame_of(job: Job, lesson: Lesson, taught: pd.DataFrame) -> Frame:
    """The pairs within the entities that the lesson gives, and between near ones."""
    tables, labels = lesson.tables, lesson.pairs["label"].to_numpy()
    scored = lesson.pairs.assign(score=probability(lesson.logits))
    clusters = cluster_rows(job, tables, scored, threshold=EVEN, answers=taught)
    logits = np.where(np.isnan(labels), lesson.logits, 50 * labels - 25)
    scored = scored.assign(score=probability(lesson.learner.competition(logits)), together=False)
    return Frame.of(tables, clusters, scored, tables.as_rows(taught))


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
    """One batch of `Labelling`."""
    return Labelling(job, dataset, (model, report), answers, pool).next_batch(answers, count)


def _scored(
    job: Job, dataset: Dataset, model: Model, report: Report, pool: pd.DataFrame | None
) -> pd.DataFrame:
    """The pairs with their groups and `score`, placed by how near the threshold that is."""
    bound = BoundModel.to_tables(model, job, dataset.tables, context=report.best.head == CONTEXT)
    tables = bound.tables
    if pool is None:
        around = some_records(tables, _MAX_BLOCKED_RECORDS, job.sensitive)
        pool = candidates(tables, job.candidates, around=around)
    pool = without(pool[PAIR], [dataset.train, dataset.valid, dataset.test])
    pool = _thinned(with_groups(job, tables, pool[~pair_names(pool).duplicated()]), job.seed)
    log.info("Scoring %d unlabelled pairs", len(pool))
    scores = bound.score(pool)
    # Far more pairs lie just under a low threshold than over it, and they are seldom in doubt.
    nearest_even = logit(np.array(max(bound.threshold, _LEAST_DOUBTFUL_SCORE)))
    return pool.assign(score=scores, place=np.abs(logit(scores) - nearest_even))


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
        .join(queue.drop(columns=[*PAIR, "score"]).astype("str").fillna(""))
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
        sheet[column] = bare.where(bare.isin(tables.ids[tables.ids.isin(bare)]), sheet[column])
    for column in sheet.columns.intersection(SOURCE_COLUMNS):
        sheet[column] = sheet[column].str.removeprefix("'")
    answers = pairs_in(tables, sheet.drop(columns="label"), path).assign(label=sheet["label"])
    return checked_answers(answers, str(path))
