"""The labelling queue of a job in the database, for `er label` and the Review page."""

import pandas as pd
from sqlalchemy import Engine

from er_core.fairness import Report
from er_core.job import Job
from er_core.matching import Model
from er_core.records import PAIR, Tables
from er_core.store import jobs, models, overview, records, review
from er_core.store.review import Question
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.current import Engines, current_dataset
from er_core.workflows.serving.registered import open_model
from er_core.workflows.steward.queue import Labelling


def newest_model(engine: Engine, job: Job) -> tuple[int, tuple[Model, Report] | None]:
    """The job's newest version, promoted or not, with its report; 0 and None if it has none."""
    with engine.connect() as connection:
        row = overview.job_row(connection, job.name)
        if row is None or row.newest_version is None:
            return 0, None
        newest = models.find(connection, job.name)
        report = models.report(connection, job.name, newest.version)
    return newest.version, (open_model(newest.url), report)


def stored_answers(engine: Engine, job: Job) -> pd.DataFrame:
    with engine.connect() as connection:
        return all_answers(job, connection)


def fill_queue(engine: Engine, job: Job, *, count: int = 200, engines: Engines = None) -> int:
    """Queue the pairs that `er label` would ask about, and return how many there are."""
    with engine.connect() as connection:
        change = records.last_change(connection, jobs.find_job(connection, job.name))
    dataset = current_dataset(engine, job, engines=engines)
    (version, trained), answers = newest_model(engine, job), stored_answers(engine, job)
    queue = Labelling(job, dataset, trained, answers).next_batch(answers, count)
    with engine.begin() as connection:
        review.fill(connection, job, version, _as_questions(queue, dataset.tables), change)
    return len(queue)


def _as_questions(queue: pd.DataFrame, tables: Tables) -> list[Question]:
    left, right = (rows[list(tables.fields)].to_dict("records") for rows in tables.take(queue))
    one_in = queue["one_in"].to_numpy(object, na_value=None)
    keys = (queue[column] for column in PAIR)
    return list(map(Question, *keys, left, right, queue["split"], queue["why"], one_in))
