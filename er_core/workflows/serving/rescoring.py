"""Changing what serves: another model or head, which rescores, or other settings, which don't."""

import logging
import math
from dataclasses import replace

from sqlalchemy import Connection, Engine

from er_core.job import Job
from er_core.keys import tie_order
from er_core.store import batches, jobs, models, records, rescoring, scores
from er_core.store.jobs import ScoreSet, Settings
from er_core.store.layout import Layout
from er_core.store.models import Decision, Registered
from er_core.store.rescoring import NoLongerPendingError
from er_core.store.scores import Pair
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import ModelCache, score_with_neighbours

log = logging.getLogger(__name__)

_REPORT_EVERY = 50_000


def rescore_and_serve(
    engine: Engine, job: Job, cache: ModelCache, registered: Registered, decision: Decision | None
) -> None:
    """Make a model serve under the job file's settings, and log `decision` as it takes effect.

    The old model serves until the last step. After a crash, the same call carries on. Without a
    decision this only changes the serving model's head, and yields to any promotion.
    """
    model, settings = cache.model(registered.url), Settings.of(job)
    with engine.begin() as connection:
        before = jobs.read_state(connection, job)
        layout = before.layout
        if not before.serving or before.serving.version != registered.version:
            kept = layout if records.exist(connection, before.job_id) else Layout()
            layout = kept.for_model(job, model.fields, model.source_fields)
    threshold = cache.bound(registered.url, job, layout).threshold
    wanted = (registered.version, settings.context)
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        if not decision and any(
            s and s.version != registered.version for s in (state.serving, state.pending)
        ):
            return
        pending = state.pending
        if _is(state.serving, wanted):
            rescoring.abandon(connection, state.job_id)
            pending = None
        elif not _is(pending, wanted):
            pending = rescoring.begin(
                connection, job, version=registered.version, threshold=threshold, settings=settings
            )

    if pending:
        try:
            bound = cache.serving(job, pending, layout)
            if state.serving:
                _fill(engine, state.serving, pending, bound)
            _take_over(engine, pending, bound, decision, (before.layout, layout))
        except NoLongerPendingError:
            with engine.begin() as connection:
                now = jobs.read_state(connection, job)
            if _is(now.pending, wanted) and now.pending and now.pending.set_id != pending.set_id:
                log.info("A resolve has replaced the stored pairs, so rescoring begins anew")
                rescore_and_serve(engine, job, cache, registered, decision)
            elif decision and not _is(now.serving, wanted):
                raise
    rescoring.sweep(engine, state.job_id)


def apply_settings(engine: Engine, job: Job, cache: ModelCache) -> None:
    """Bring what is stored into line with the job file's k, ranking, threshold, groups and head."""
    with engine.begin() as connection:
        state = jobs.read_state(connection, job)
        if not (serving := state.serving) or not state.settings_due(job):
            return
        registered = models.find(connection, job.name, serving.version)
    if serving.context != job.stream.context:
        rescore_and_serve(engine, job, cache, registered, None)
        return

    settings, threshold = Settings.of(job), cache.bound(serving.url, job, state.layout).threshold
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


def _fill(engine: Engine, serving: ScoreSet, pending: ScoreSet, bound: BoundModel) -> None:
    """Score all that can be scored without holding the stream up."""
    with engine.begin() as connection:
        end = rescoring.last_pair(connection, serving)
    done = 0
    while True:
        with engine.begin() as connection:
            if not (pairs := rescoring.next_to_walk(connection, serving, pending, end)):
                break
            _rescore(connection, serving, pending, pairs, bound)
            last = max((pair.keys for pair in pairs), key=lambda keys: tie_order(*keys))
            rescoring.mark_walked(connection, pending, last)
        if (done + len(pairs)) // _REPORT_EVERY > done // _REPORT_EVERY:
            log.info("Rescored %s pairs with version %d", f"{done + len(pairs):,}", pending.version)
        done += len(pairs)
    with engine.begin() as connection:
        rescoring.rank_ahead(connection, pending)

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
                _catch_up(connection, serving, pending, bound)


def _rescore(
    connection: Connection,
    serving: ScoreSet,
    pending: ScoreSet,
    pairs: list[Pair],
    bound: BoundModel,
) -> None:
    values = (
        score_with_neighbours(connection, serving, pairs, bound)
        if bound.reads_sets
        else bound(pairs)
    )
    scores.write(connection, pending, pairs, values)


def _catch_up(
    connection: Connection, serving: ScoreSet, pending: ScoreSet, bound: BoundModel
) -> int:
    """Bring the next chunk of the queue into `pending`; return how many pairs it held."""
    queued = rescoring.dequeue(connection, pending)
    due = scores.around if bound.reads_sets else scores.pairs_among
    for pairs in due(connection, serving, queued):
        _rescore(connection, serving, pending, pairs, bound)
    return len(queued)


def _take_over(
    engine: Engine,
    pending: ScoreSet,
    bound: BoundModel,
    decision: Decision | None,
    layouts: tuple[Layout, Layout],
) -> None:
    """Let the pending set serve, and change the layout from the first to the second."""
    with engine.begin() as connection:
        state = jobs.lock(connection, bound.job)
        if state.layout != layouts[0]:
            raise NoLongerPendingError(
                f"the promotion of version {pending.version} was overtaken by another, or by a "
                "resolve that changed the columns; see er.decisions, and promote it again"
            )
        previous = state.serving
        jobs.save_layout(connection, state.job_id, layouts[1])
        entry = batches.Entry("promotion" if decision else "settings")
        while count := _catch_up(connection, previous or pending, pending, bound):
            entry.rescored += count
        rescoring.flip(connection, pending)
        batches.rank_and_log(connection, pending, entry)
        if decision:
            replaced = previous.version if previous else None
            models.log_decision(connection, pending.job_id, decision, replaced)
