"""Comparing the stream and the tables with what the serving model was trained on.

A check only reads and logs. No message, model or entity waits for it or depends on it.
"""

import logging
import time

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Engine

from er_core.blocking.candidates import candidate_rows
from er_core.drift.baseline import FILE, NEAREST_SCORED, Baseline, Sample
from er_core.drift.findings import Finding, compare, shifts_in
from er_core.errors import UserError
from er_core.job import Job
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.resolving.components import Scored
from er_core.resolving.excerpt import Excerpt
from er_core.store import drift, jobs
from er_core.store.drift import Step
from er_core.store.jobs import JobState, ScoreSet
from er_core.workflows import artifacts
from er_core.workflows.inputs.current import under_stored_names
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import open_model

log = logging.getLogger(__name__)

_STREAMED_RECORDS = 400
_SECONDS_BETWEEN_CHECKS = 30.0
_SHIFTS_LOGGED = 5


def check_training_tables(engine: Engine, job: Job, state: JobState, excerpt: Excerpt) -> None:
    """Compare the tables that a new model was trained on with the serving model's."""
    serving, findings, tables = state.serving, None, excerpt.tables
    assert serving
    if baseline := _read_baseline(serving.url):
        try:
            model = open_model(serving.url)
        except UserError as error:  # The gate holds the new model back for this, and says so.
            log.warning("Drift is not checked: %s", error)
            return
        # A column that the tables have lost is empty to the serving model.
        records = select_fields(
            under_stored_names(job, state.layout, tables).records, baseline.columns
        )
        columns = dict.fromkeys(tables.columns, baseline.columns)
        as_read = Tables(records, model.fields, tables.sources, columns)
        bound = BoundModel.to_tables(model, job, as_read, context=serving.context)
        rows = bound.tables.rows_at(excerpt.only("measured").keys)
        sample = baseline.sample(bound.tables.with_records(bound.tables.records.take(rows)))
        findings = compare(baseline.figures, baseline.measure(sample, _best_scores(bound, sample)))
    _log(engine, job, serving, "train", findings)


def check_resolved_tables(
    engine: Engine, bound: BoundModel, scored: Scored | None, set_id: int | None
) -> None:
    """Compare the tables of a resolve, if the model that it began with still serves.

    Without `scored`, the stored scores are taken.
    """
    with engine.connect() as connection:
        serving, findings = jobs.read_state(connection, bound.job).serving, None
    if serving is None or not serving.continues(set_id):
        return
    if baseline := _read_baseline(serving.url):
        sample = baseline.sample(bound.tables)
        if scored is None:
            with engine.connect() as connection:
                best = _best_stored_scores(connection, serving, sample)
        else:
            best = sample.best_scores(bound.tables, scored)
        findings = compare(baseline.figures, baseline.measure(sample, best))
    _log(engine, bound.job, serving, "resolve", findings)


class StreamWatch:
    """Compares the records that the stream changed last.

    They are read back from the store, so it doesn't matter how the stream was cut into batches.
    """

    def __init__(self, engine: Engine, job: Job) -> None:
        self._engine, self._job = engine, job
        self._checked = time.monotonic()

    def check_if_due(self) -> None:
        """Check, unless that was done a short while ago."""
        if time.monotonic() - self._checked >= _SECONDS_BETWEEN_CHECKS:
            self.check()

    def check(self) -> None:
        """Check, if the stream has changed a record since the last time."""
        self._checked = time.monotonic()
        with self._engine.connect() as connection:
            serving, findings = jobs.read_state(connection, self._job).serving, None
            assert serving
            last = drift.latest(connection, serving.job_id).get("drain")
            change, records = drift.last_streamed(connection, serving.job_id, _STREAMED_RECORDS)
            if change <= (last.change if last else 0):
                return
            if baseline := _read_baseline(serving.url):
                tables = Tables.of_records(records, baseline.columns, self._job.pairing)
                sample = baseline.sample(tables)
                best = _best_stored_scores(connection, serving, sample)
                before = last.findings if last and last.version == serving.version else None
                earlier = {finding.subject: finding for finding in before or ()}
                findings = compare(baseline.figures, baseline.measure(sample, best), earlier)
        _log(self._engine, self._job, serving, "drain", findings, change)


def _best_stored_scores(
    connection: Connection, serving: ScoreSet, sample: Sample
) -> NDArray[np.float64]:
    scores = drift.best_scores(connection, serving, keys := sample.tables.keys.tolist())
    return np.array([scores.get(key, 0.0) for key in keys])


def _best_scores(bound: BoundModel, sample: Sample) -> NDArray[np.float64]:
    pairs = candidate_rows(bound.tables, bound.tuned_job.candidates, around=sample.tables.keys)
    scored = bound.score_rows(pairs[pairs["rank"] <= NEAREST_SCORED])
    return sample.best_scores(bound.tables, [scored])


def _read_baseline(model_url: str) -> Baseline | None:
    try:
        return Baseline.model_validate_json(artifacts.read_bytes(f"{model_url}/{FILE}"))
    except (UserError, ValueError):
        log.warning("Drift can't be seen: the serving model has no baseline; train a new one")
        return None


def _log(
    engine: Engine,
    job: Job,
    serving: ScoreSet,
    step: Step,
    findings: list[Finding] | None,
    change: int = 0,
) -> None:
    for shift in shifts_in(findings or [])[:_SHIFTS_LOGGED]:
        log.warning("Drift from version %d's training. %s", serving.version, shift)
    with engine.begin() as connection:
        jobs.lock(connection, job)
        drift.save(connection, serving, step, findings, change)
