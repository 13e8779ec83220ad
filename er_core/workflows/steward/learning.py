"""Learning between the Review page's batches, without a DAG run.

The DAG does the slow work on the tables, and saves that study. With it, the API server learns from
the answers and chooses the uncertain pairs anew. Pairs that were drawn to measure stay as they are.
"""

import logging
import threading
import time
import uuid
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pandas as pd
from sqlalchemy import Connection, Engine

from er_core.debiasing.queue import rank_for_learning
from er_core.errors import UserError
from er_core.job import Job
from er_core.records import PAIR, Tables
from er_core.resolving.lessons import PreparedStudy
from er_core.resolving.saved_study import load_study, save_study
from er_core.scratch import scratch_folder
from er_core.store import jobs, models, review, review_fills
from er_core.store.answers import read_answers
from er_core.store.database import AnyRow
from er_core.store.review import Question
from er_core.workflows import artifacts
from er_core.workflows.inputs.answers import all_answers, by_precedence
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.steward.telling import most_telling, taught_by

log = logging.getLogger(__name__)

_BATCH = 10
_CHOSEN = 2 * _BATCH
"""Some are for colleagues, and for the time that the next choice takes."""

# The API server has other work, and a study is large.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class _Saved:
    job: Job
    study: PreparedStudy
    filed_answers: pd.DataFrame
    """Those of the job's `answers` file, which the API server may not see."""


def as_questions(queue: pd.DataFrame, tables: Tables) -> list[Question]:
    """A batch of pairs with their records."""
    left, right = (rows[list(tables.fields)].to_dict("records") for rows in tables.take(queue))
    one_in = queue["one_in"].to_numpy(object, na_value=None)
    keys = (queue[column] for column in PAIR)
    groups = queue.get("group", [None] * len(queue))
    return list(map(Question, *keys, left, right, queue["split"], queue["why"], one_in, groups))


def save(job: Job, study: PreparedStudy, artifact_url: str) -> str:
    """Write a study where the API server can read it, and return its URL."""
    root = artifacts.job_url(artifact_url, job.name, "review")
    url = f"{root}/{time.time_ns() // 1000}-{uuid.uuid4().hex[:8]}"
    with scratch_folder() as folder:
        save_study(study, Path(folder))
        artifacts.copy_folder(folder, url)
    artifacts.write_frame(f"{url}/answers.parquet", all_answers(job))
    artifacts.write_json(f"{url}/job.json", job.model_dump(mode="json"))
    return url


@lru_cache(maxsize=2)
def _open(url: str) -> _Saved:
    job = Job.model_validate(artifacts.read_json(f"{url}/job.json"))
    with artifacts.local_folder(url) as folder:
        return _Saved(job, load_study(folder), pd.read_parquet(folder / "answers.parquet"))


def learn_if_due(engine: Engine, job_name: str) -> None:
    """After each batch of answers, put the pairs that would now teach the most at the front.

    Called sooner, it opens the study, so that the batch won't wait for that. A failure is noted
    for the page to show, and leaves the queue as it is.
    """
    with _one_at_a_time:
        with engine.connect() as connection:
            job_id = jobs.find_job(connection, job_name)
            fill = review_fills.last(connection, job_id)
            latest = review_fills.now(connection, job_id).learned_from
        if fill is None or fill.url is None or fill.outdated:
            return
        try:
            saved = _open(fill.url)
            if fill.new_answers < _BATCH:
                return
            with engine.connect() as connection:
                questions, overruled = _choose(connection, job_name, saved, fill)
        except Exception as error:
            log.exception("Could not learn from the answers of %s", job_name)
            problem = str(error) if isinstance(error, UserError) else "see the API server's log"
            with engine.begin() as connection:
                review_fills.note_learning(connection, fill, fill.learned_from, problem=problem)
            return
        with engine.begin() as connection:
            jobs.stored_job(connection, job_name)  # For its lock.
            now = review_fills.last(connection, job_id)
            if not (now is None or now.outdated) and review_fills.note_learning(
                connection, fill, latest, overruled=overruled
            ):
                review.put_first(connection, job_id, questions, fill.change)


def _choose(
    connection: Connection, job_name: str, saved: _Saved, fill: AnyRow
) -> tuple[list[Question], bool]:
    """The next questions, and whether the answers dispute which sources are unique."""
    job, study = saved.job, saved.study
    answers = by_precedence(saved.filed_answers, read_answers(connection, job_name))
    taught = taught_by(load_dataset(job, tables=study.tables), answers)
    lesson = study.learn(taught)

    kept = pd.DataFrame(review.not_replaceable(connection, fill.job_id), columns=PAIR, dtype="str")
    deleted = study.tables.keys.isin(review_fills.deleted_since(connection, fill))
    may_ask = ~lesson.holds(pd.concat([answers[PAIR], kept]))
    may_ask &= ~deleted[lesson.pairs[["left", "right"]].to_numpy()].any(axis=1)
    audit = models.report(connection, job_name, fill.version).best.audit if fill.version else None
    queue = rank_for_learning(most_telling(job, lesson, may_ask, _CHOSEN), audit).head(_CHOSEN)
    queue = queue.assign(split="train", why="uncertain", one_in=None)
    return as_questions(queue, study.tables), study.is_overruled(job, taught)
