"""The labelling queue of a job in the database, for `er label` and the Review page."""

import pandas as pd
from sqlalchemy import Engine

from er_core.job import Job
from er_core.records import PAIR, Dataset
from er_core.store import models, review
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.current import Engines, current_dataset
from er_core.workflows.serving.registered import open_model
from er_core.workflows.steward.queue import labelling_queue


def newest_models_queue(
    engine: Engine, job: Job, dataset: Dataset, *, count: int, pool: pd.DataFrame | None = None
) -> tuple[int, pd.DataFrame]:
    """The job's newest version, promoted or not, and the pairs that it would ask about."""
    with engine.connect() as connection:
        newest = models.find(connection, job.name)
        report = models.report(connection, job.name, newest.version)
        answers = all_answers(job, connection)
    model = open_model(newest.url)
    queue = labelling_queue(job, dataset, model, report, answers, count=count, pool=pool)
    return newest.version, queue


def fill_review_queue(
    engine: Engine, job: Job, *, count: int = 200, engines: Engines = None
) -> int:
    """Queue the pairs that `er label` would ask about, and return how many there are."""
    dataset = current_dataset(engine, job, engines=engines)
    version, queue = newest_models_queue(engine, job, dataset, count=count)
    fields = list(dataset.tables.fields)
    left, right = (rows[fields].to_dict("records") for rows in dataset.tables.take(queue))
    columns = (*(queue[column] for column in PAIR), left, right, queue["split"], queue["why"])
    with engine.begin() as connection:
        review.fill(connection, job, version, list(zip(*columns, strict=True)))
    return len(queue)
