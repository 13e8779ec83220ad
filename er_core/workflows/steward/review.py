"""The labelling queue of a job in the database, for `er label` and the Review page."""

import pandas as pd
from sqlalchemy import Engine

from er_core.debiasing.completion import without
from er_core.fairness import Report
from er_core.job import Job
from er_core.matching import Model
from er_core.records import PAIR, Tables
from er_core.store import jobs, models, overview, review, review_fills, seen
from er_core.store.answers import read_answers
from er_core.workflows import artifacts
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.current import Engines, current_dataset
from er_core.workflows.serving.registered import open_model
from er_core.workflows.steward import learning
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


def outdated_pairs(engine: Engine, job: Job, tables: Tables) -> pd.DataFrame:
    """`left_key, right_key, split, why` for the pairs that go back for review, as in the page."""
    with engine.connect() as connection:
        splits = seen.outdated_pairs(connection, jobs.find_job(connection, job.name))
        stored = read_answers(connection, job.name)
    rows = [(*pair, split, seen.WHY_AGAIN) for pair, split in splits.items()]
    pairs = without(pd.DataFrame(rows, columns=[*PAIR, "split", "why"], dtype="str"), [stored])
    return pairs[
        (tables.rows_at(pairs["left_key"]) >= 0) & (tables.rows_at(pairs["right_key"]) >= 0)
    ]


def fill_queue(
    engine: Engine,
    job: Job,
    *,
    count: int = 200,
    artifact_url: str | None = None,
    engines: Engines = None,
) -> int:
    """Queue the pairs that `er label` would ask about, and return how many there are.

    A job without `labels` leaves its study under the `artifact_url`, for the page to learn with.
    """
    with engine.connect() as connection:
        moment = review_fills.now(connection, jobs.find_job(connection, job.name))
    dataset = current_dataset(engine, job, engines=engines)
    (version, trained), answers = newest_model(engine, job), stored_answers(engine, job)
    labelling = Labelling(job, dataset, trained, answers)
    questions = learning.as_questions(labelling.next_batch(answers, count), dataset.tables)
    url, progress = None, labelling.progress(answers)
    if artifact_url and job.labels is None:
        url = learning.save(job, labelling.study(answers), artifact_url)
    with engine.begin() as connection:
        job_id = jobs.lock(connection, job, add=True).job_id
        before = review_fills.last(connection, job_id)
        review.fill(connection, job_id, questions, moment.change)
        review_fills.save(
            connection,
            job_id,
            moment,
            version=version,
            found=len(questions),
            url=url,
            progress=progress,
        )
    if before and before.url:
        artifacts.remove(before.url)
    return len(questions)
