"""Putting a full run's result in place of the old one.

The result is loaded as a new generation while the stream goes on. The job's lock is held only to
catch up with the stream, in short turns, and in the last of them to point the job to the result.
"""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import islice

import pandas as pd
from sqlalchemy import Engine

from er_core.keys import source_of
from er_core.records.ids import are_among, rows_among
from er_core.resolving.clustering import find_entities
from er_core.resolving.components import Scored
from er_core.resolving.guards import check_churn, check_shrink, check_sources
from er_core.resolving.identity import Entities, member_keys
from er_core.scratch import scratch_folder
from er_core.store import answers, entities, generations, jobs, seen
from er_core.store.generations import GivenUpError, InUse
from er_core.workflows import artifacts
from er_core.workflows.inputs.answers import Bonds
from er_core.workflows.resolve.catching_up import CatchUp
from er_core.workflows.resolve.draft import Draft
from er_core.workflows.resolve.flipping import Flip
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.resolve.runs import Run, Watch, watching
from er_core.workflows.stream.linking import new_index_url, remove_older_indexes

log = logging.getLogger(__name__)

_ATTEMPTS = 3
_LOADERS = 3
_TURN_SECONDS = 0.4
_FIRST_TURN_RECORDS = 300


def publish(engine: Engine, run: Run, score: Callable[[], Scored]) -> Summary:
    """Cluster and store a run, together with what has been streamed since. Safe to retry.

    `score` gives the scored pairs, as row numbers of the run's tables, while the records load. The
    serving model's records and scores are stored too, for the stream to go on from.
    """
    score = cache(score)
    for _ in range(_ATTEMPTS):
        with engine.connect() as connection:
            if summary := run.published(connection, jobs.read_state(connection, run.bound.job)):
                return summary
        try:
            with watching(engine, run) as watch, _drafting(watch) as draft:
                return _catch_up_and_flip(draft, _fill(draft, score()))
        except GivenUpError:
            log.info("Another run has published, or settings have changed; storing begins anew")
    raise GivenUpError


@contextmanager
def _drafting(watch: Watch) -> Iterator[Draft]:
    run = watch.run
    with scratch_folder() as folder:
        kept_under = run.artifact_url if run.set_id is not None else None
        index_url = new_index_url(kept_under or folder, run.bound.job)
        threads = ThreadPoolExecutor(_LOADERS, "load")
        try:
            yield Draft(watch, threads, index_url)
        except BaseException:
            threads.shutdown(cancel_futures=True)
            artifacts.remove(index_url)
            raise
        threads.shutdown()


def _fill(draft: Draft, scored: Scored) -> Entities:
    watch, run = draft.watch, draft.watch.run
    job, tables = run.bound.job, run.bound.tables
    with watch.engine.begin() as connection:
        previous = entities.all_members(connection, watch.job_id)
        former = entities.former_ids(connection, watch.job_id)
        watch.look(connection)
    keys = member_keys(previous)
    if not run.force:
        if run.set_id is not None:  # Records that came in pairs may have no entities to be missed.
            check_sources(job, (source_of(key) for key, r in watch.streamed.items() if r.fields))
        check_shrink(job, tables, previous[~are_among(keys, watch.touched)])

    log.info("Clustering")
    scored, sent = draft.with_sent_pairs(scored)
    bonds = _bonds(draft)
    draft.load_scores(scored, sent, bonds)
    found = find_entities(
        run.bound.tuned_job,
        tables,
        scored,
        threshold=draft.scores.threshold,
        answers=bonds,
        previous=previous,
        in_use=former.intersection,
    )
    if not run.force:
        check_churn(job, found)
    log.info("Storing records, scores and entities")
    draft.load_entities(found)
    lost = keys[rows_among(tables.keys, keys) < 0].tolist() if len(keys) else []
    draft.wait()
    draft.gone.update(lost)
    return found


def _bonds(draft: Draft) -> pd.DataFrame:
    """What people have said, as it will stand once the draft's records are in use."""
    watch, bound = draft.watch, draft.watch.run.bound
    with watch.engine.connect() as connection:
        if watch.run.set_id is None or not answers.exist(connection, watch.job_id):
            return Bonds(bound.job, connection).of()
    draft.records_loaded.result()
    with watch.engine.connect() as connection:  # It is rolled back.
        jobs.lock(connection, bound.job)
        own = InUse(draft.generation, draft.generation)
        with generations.pointing_to(connection, watch.job_id, own):
            seen.check(connection, watch.job_id, bound.fields)
            return Bonds(bound.job, connection).of()


def _catch_up_and_flip(draft: Draft, found: Entities) -> Summary:
    watch, catch_up = draft.watch, CatchUp(draft, found)
    seconds, size, behind, prepared = _TURN_SECONDS, _FIRST_TURN_RECORDS, None, False
    flip = Flip(draft)
    while True:
        with watch.engine.begin() as connection:
            state = watch.lock(connection)
            if watch.touched and prepared:
                # A stream that gains on these turns must wait for longer ones.
                longer = 1 if behind is None or len(watch.touched) < behind else 2
                behind, seconds, size = len(watch.touched), seconds * longer, size * longer
                keys, started = list(islice(watch.touched, size)), time.monotonic()
                catch_up(connection, keys)
                watch.touched.difference_update(keys)
                in_time = len(keys) * seconds / (time.monotonic() - started)
                size = max(_FIRST_TURN_RECORDS, int(in_time))
            if not watch.touched:
                flip(connection, state, catch_up)
                break
        if not prepared:
            log.info("Catching up with %s records", f"{len(watch.touched):,}")
            catch_up.prepare()
            prepared = True
    remove_older_indexes(draft.index_url, flip.replaced_index)
    return catch_up.summary
