"""Resolving only around the rows that have changed since the last run, where that will do.

It pairs changed records as the stream does, with their nearest in the stream's index. A full run
also finds the pairs that only an unchanged record would ask for, and reads the tables anew for
placeholders, so changes may pile up only so far before one is due.
"""

import logging
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime

import pandas as pd
from sqlalchemy import Engine

from er_core.keys import RecordKey, source_of
from er_core.records.ids import are_among
from er_core.store import bulk, golden_settings, jobs, resolutions
from er_core.store.generations import GivenUpError
from er_core.workflows.resolve.difference import Difference
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.resolve.runs import Run, watching
from er_core.workflows.resolve.storing import settle_streamed
from er_core.workflows.stream.linking import Linker

log = logging.getLogger(__name__)

MOST_AT_ONCE = 0.03
MOST_IN_ALL = 0.2
"""Shares of the records: changed since the last run, and since the last full one."""
MOST_RUNS = 30


@dataclass(frozen=True)
class Changes:
    """The records that are new, changed or gone since the run that read the tables at `since`."""

    keys: list[RecordKey]
    since: datetime


def few_changes(engine: Engine, run: Run) -> Changes | None:
    """What has changed, or None if that or anything else calls for a full run."""
    bound, inputs = run.bound, run.inputs
    with engine.connect() as connection:
        state = jobs.read_state(connection, bound.job)
        earlier = resolutions.since_last_full(connection, state.job_id)
        if not earlier or not state.serving or not state.serving.continues(run.set_id):
            return None
        if bound.reads_sets:
            return _full("the matcher reads a record's pairs together")
        if earlier[0].basis != run.basis(state.serving) or golden_settings.are_due(
            connection, bound.job
        ):
            return _full("the model, the job file or the answers file has changed")
        if run.layout() != state.layout:
            return _full("the tables' columns or their spellings have changed")
        if len(earlier) > MOST_RUNS:
            return _full(f"the last full one was {MOST_RUNS} runs ago")
        with ThreadPoolExecutor(1) as thread:
            hashing = thread.submit(bulk.digests, inputs.rows.records)
            stored, digests = bulk.stored_digests(connection, state.job_id), hashing.result()

    size, streamed = len(bound.tables), inputs.streamed
    new = inputs.rows.keys[~pd.Index(digests).isin(stored["digest"])]
    lost = pd.Index(stored.loc[~stored["digest"].isin(digests), "key"])
    new, gone = new[~are_among(new, streamed)], lost[~are_among(lost, new)]
    settled = [k for k, r in settle_streamed(inputs).items() if r != inputs.streamed[k]]
    if (count := len(new) + len(gone) + len(settled)) > MOST_AT_ONCE * size:
        return _full(f"{count:,} records have changed")
    if count + sum(row.changed or 0 for row in earlier) > MOST_IN_ALL * size:
        return _full("many records have changed since the last full one")
    removed = [*gone, *(key for key in settled if inputs.changes[key] is None)]
    for source, left in Counter(map(source_of, removed)).items():
        # No more than it had, so that a full run gets to judge every doubtful case.
        kept = (inputs.rows.source == source).sum() - new.str.startswith(f"{source}:").sum()
        if left > bound.job.resolve.max_shrink * kept and not run.force:
            return _full(f"the {source} table has shrunk")
    return Changes([*new, *gone, *settled], earlier[0].read_at)


def _full(reason: str) -> Changes | None:
    log.info("This is a full run, since %s", reason)
    return None


def publish_changes(engine: Engine, run: Run, changes: Changes) -> Summary | None:
    """Write what the changes come to, in one transaction. None if a full run is due after all."""
    with engine.connect() as connection:
        state = jobs.read_state(connection, run.bound.job)
        if summary := run.published(connection, state):
            return summary
    assert state.serving
    log.info("Resolving around %s records that are new, changed or gone", f"{len(changes.keys):,}")
    linker = Linker(engine, run.bound, state.serving)
    if run.artifact_url:  # While it has only what is stored.
        linker.save(run.artifact_url)
    try:
        with watching(engine, run) as watch:
            with engine.connect() as connection:
                last = resolutions.since_last_full(connection, watch.job_id)[0]
                if last.read_at != changes.since or watch.state.serving != state.serving:
                    return None
                difference = Difference(connection, watch, linker, changes.keys, changes.since)
                linker.catch_up(connection)  # So that less of it is left for under the lock.
            with engine.begin() as connection:
                return difference.write(connection, watch.lock(connection))
    except GivenUpError:
        return None
