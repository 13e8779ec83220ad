"""Changing what serves: another model or head, which rescores, or other settings, which don't."""

import logging
import math
from dataclasses import replace

from sqlalchemy import Connection, Engine

from er_core.job import Job
from er_core.store import batches, jobs, models, records, rescoring, scores
from er_core.store.jobs import JobState, ScoreSet, Settings
from er_core.store.layout import Layout
from er_core.store.models import Decision, Registered
from er_core.store.rescoring import NoLongerPendingError
from er_core.store.scores import Pair
from er_core.workflows.serving import Scorer, Scorers, score_stored
from er_core.workflows.snapshots import read_inputs
from er_core.workflows.watching import settings_due

log = logging.getLogger(__name__)

_REPORT_EVERY = 50_000


def switch(
    engine: Engine,
    job: Job,
    scorers: Scorers,
    model: Registered,
    decision: Decision | None,
    *,
    force: bool = False,
) -> None:
    """Make `model` serve under the job file's settings, and log `decision` as it takes effect.

    The old model serves until the last step. After a crash, the same call carries on. Without a
    decision this only changes the serving model's head, and yields to any promotion.
    """
    fields = scorers.model(model.url).fields
    with engine.begin() as connection:
        before = jobs.read_state(connection, job)
        stored = records.exist(connection, before.job_id)
    if before.serving and before.serving.version == model.version:
        layout = before.layout
    elif decision and stored and not before.layout.serves(job, fields):
        _read_tables_and_switch(engine, job, scorers, before, model, decision, force=force)
        return
    else:
        layout = (before.layout if stored else Layout()).for_model(job, fields)

    settings = Settings.of(job)
    scorer = scorers.get(model.url, layout, context=settings.context)
    wanted = (model.version, settings.context)
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        if not decision and any(
            s and s.version != model.version for s in (state.serving, state.pending)
        ):
            return
        if _is(state.serving, wanted):
            rescoring.abandon(connection, state.job_id)
        elif not _is(state.pending, wanted):
            threshold = scorer.threshold(settings.threshold)
            rescoring.begin(
                connection, job, version=model.version, threshold=threshold, settings=settings
            )
        state = jobs.read_state(connection, job)

    if state.pending:
        try:
            if state.serving:
                _fill(engine, state.serving, state.pending, scorer)
            _take_over(engine, job, state.pending, scorer, decision, (before.layout, layout))
        except NoLongerPendingError:
            with engine.begin() as connection:
                if decision and not _is(jobs.read_state(connection, job).serving, wanted):
                    raise
    rescoring.sweep(engine, state.job_id)


def _read_tables_and_switch(
    engine: Engine,
    job: Job,
    scorers: Scorers,
    state: JobState,
    registered: Registered,
    decision: Decision,
    *,
    force: bool,
) -> None:
    """Promote a model whose fields the stored records lack, or have under other names.

    The records have to change together with the model, so this is a whole resolve. A job that was
    never resolved only has its streamed records filled in from the tables.
    """
    from er_core.workflows.publishing import Result, publish  # Few promotions need these.
    from er_core.workflows.resolution import score_candidates
    from er_core.workflows.scoring import fit_to

    log.info("The stored records were read for other fields, so the tables are read again")
    assert state.serving
    inputs, _ = read_inputs(engine, job, engines=scorers.engines)
    model = fit_to(scorers.model(registered.url), inputs.tables)
    scored = score_candidates(job, inputs.tables, model) if state.layout.whole_tables else None
    publish(engine, job, Result(inputs, model, scored, state.serving.set_id, decision), force=force)
    rescoring.sweep(engine, state.job_id)


def apply_settings(engine: Engine, job: Job, scorers: Scorers) -> None:
    """Bring what is stored into line with the job file's k, ranking, threshold, groups and head."""
    with engine.begin() as connection:
        state = jobs.read_state(connection, job)
        if not (serving := state.serving) or not settings_due(state, job):
            return
        model = models.find(connection, job.name, serving.version)
    if serving.context != job.stream.context:
        switch(engine, job, scorers, model, None)
        return
    settings = Settings.of(job)
    threshold = scorers.model(serving.url).threshold(context=serving.context, rule=job.threshold)
    changed = replace(serving, settings=settings, threshold=threshold)
    with engine.begin() as connection:
        if jobs.lock(connection, job).serving != serving:
            return  # Another process came first. If the file still differs, the sensor says so.
        entry = batches.Entry("settings")
        log.info("Applying the job file's ranking settings to the stored pairs")
        rescoring.save_settings(connection, changed)
        same = threshold == serving.threshold and settings.same_groups(serving.settings)
        if serving.regroup_due or not same:
            scores.regroup(connection, changed)
        batches.rank_and_log(connection, changed, entry)


def _is(scores: ScoreSet | None, wanted: tuple[int, bool]) -> bool:
    return scores is not None and (scores.version, scores.context) == wanted


def _fill(engine: Engine, serving: ScoreSet, pending: ScoreSet, scorer: Scorer) -> None:
    """Score all that can be scored without holding the stream up."""
    with engine.begin() as connection:
        end = rescoring.last_pair(connection, serving)
    done = 0
    while True:
        with engine.begin() as connection:
            if not (pairs := rescoring.next_to_walk(connection, serving, pending, end)):
                break
            _rescore(connection, serving, pending, pairs, scorer)
            rescoring.mark_walked(connection, pending, max(pair[:2] for pair in pairs))
        count = len(pairs)
        if (done + count) // _REPORT_EVERY > done // _REPORT_EVERY:
            log.info("Rescored %s pairs with version %d", f"{done + count:,}", pending.version)
        done += count
    # Chase the stream for as long as that gains on it. What is left is done while it waits.
    before = math.inf
    while True:
        with engine.begin() as connection:
            backlog = rescoring.backlog(connection, pending)
        if not scores.CHUNK_PAIRS < backlog < 0.8 * before:
            break
        before = backlog
        for _ in range(math.ceil(backlog / scores.CHUNK_PAIRS)):
            with engine.begin() as connection:
                _catch_up(connection, serving, pending, scorer)


def _rescore(
    connection: Connection, serving: ScoreSet, pending: ScoreSet, pairs: list[Pair], scorer: Scorer
) -> None:
    scores.write(connection, pending, pairs, score_stored(connection, serving, pairs, scorer))


def _catch_up(connection: Connection, serving: ScoreSet, pending: ScoreSet, scorer: Scorer) -> int:
    """Bring the next chunk of the queue into `pending`; return how many pairs it held."""
    queued = rescoring.dequeue(connection, pending)
    due = scores.around if scorer.reads_sets else scores.pairs_among
    for pairs in due(connection, serving, queued):
        _rescore(connection, serving, pending, pairs, scorer)
    return len(queued)


def _take_over(
    engine: Engine,
    job: Job,
    pending: ScoreSet,
    scorer: Scorer,
    decision: Decision | None,
    layouts: tuple[Layout, Layout],
) -> None:
    """Let the pending set serve, and change the layout from the first to the second."""
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        if state.layout != layouts[0]:
            raise NoLongerPendingError(
                f"the promotion of version {pending.version} was overtaken by another, or by a "
                "resolve that changed the columns; see er.decisions, and promote it again"
            )
        previous = state.serving
        jobs.save_layout(connection, state.job_id, layouts[1])
        entry = batches.Entry("promotion" if decision else "settings")
        while count := _catch_up(connection, previous or pending, pending, scorer):
            entry.rescored += count
        rescoring.flip(connection, pending)
        batches.rank_and_log(connection, pending, entry)
        if decision:
            replaced = previous.version if previous else None
            models.log_decision(connection, pending.job_id, decision, replaced)
