"""The drain: from Kafka, through the model, to Postgres, each message taking effect once."""

import logging
import math
import time
from dataclasses import dataclass

from sqlalchemy import Engine

from er_core.job import Job
from er_core.store import golden, golden_settings, health, jobs, resolutions
from er_core.store.batches import Entry
from er_core.store.layout import Layout
from er_core.store.offsets import OvertakenError
from er_core.streaming import Broker
from er_core.streaming.positions import locate
from er_core.streaming.reader import ReadError
from er_core.streaming.registry import Registry
from er_core.workflows.inputs.current import Engines
from er_core.workflows.retention import apply_retention
from er_core.workflows.serving.drift import StreamWatch
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.serving.rescoring import apply_settings
from er_core.workflows.stream.changes_topic import ChangesTopic
from er_core.workflows.stream.health import NoModelError, failures_noted, lag_measured
from er_core.workflows.stream.pipeline import Pipeline
from er_core.workflows.stream.status import no_model, no_topic, note_positions

log = logging.getLogger(__name__)

_IDLE_SECONDS = 2.0
_READ_ATTEMPTS = 5
_REPORT_SECONDS = 2.0


@dataclass
class DrainSummary:
    """What a drain committed."""

    batches: int = 0
    messages: int = 0
    pairs: int = 0
    dead_letters: int = 0
    outdated: int = 0
    outdated_deletes: int = 0
    changes_sent: int = 0

    def __str__(self) -> str:
        outdated = (
            f", {self.outdated:,} ignored for a higher version, "
            f"of which {self.outdated_deletes:,} deletes"
        )
        return (
            f"{self.messages:,} messages in {self.batches:,} batches: "
            f"{self.pairs:,} pairs, {self.dead_letters:,} dead letters"
            + bool(self.outdated) * outdated
            + bool(self.changes_sent) * f"; sent {self.changes_sent:,} changes to entities"
        )


def drain(
    engine: Engine,
    broker: Broker,
    job: Job,
    *,
    share: tuple[int, int] = (0, 1),
    max_seconds: float = 600.0,
    idle_seconds: float | None = None,
    engines: Engines = None,
    artifact_url: str | None = None,
    cache: ModelCache | None = None,
    registry: Registry | None = None,
    skip_unreadable: bool = False,
) -> DrainSummary:
    """Work through the job's topic until it is idle, or `max_seconds` have passed.

    `share=(i, n)` takes the partitions whose number is i modulo n. Any number of drains may run at
    once, and any may be killed. The index that record messages need is kept under
    `artifact_url`. `cache` keeps the model loaded from one call to the next. All along, changes to
    entities go to `stream.changes_topic`, and the stream's health to `er.jobs`. `registry` is by
    default the environment's. With `skip_unreadable`, a topic that can't be read gives dead letters
    and does not stop the drain.
    """
    cache = cache or ModelCache(engine, job, engines)
    idle = _IDLE_SECONDS if idle_seconds is None else idle_seconds
    summary = DrainSummary()
    reported = -math.inf
    watch = StreamWatch(engine, job)

    def count(entry: Entry) -> None:
        nonlocal reported
        if entry.messages and not summary.messages:
            with engine.begin() as connection:
                health.clear_failures(connection, job.name, share)
        summary.batches += bool(entry.messages)
        summary.messages += entry.messages
        summary.pairs += entry.pairs
        summary.dead_letters += entry.dead_letters
        summary.outdated += entry.outdated
        summary.outdated_deletes += entry.outdated_deletes
        if entry.outdated_deletes:
            log.warning(
                "%d deletes were ignored, since their records have a higher version",
                entry.outdated_deletes,
            )
        if entry.messages and time.monotonic() - reported > _REPORT_SECONDS:
            reported = time.monotonic()
            log.info("%s so far", summary)
        watch.check_if_due()

    with lag_measured(engine, broker, job), failures_noted(engine, job.name, share=share[0]):
        apply_retention(engine, job, artifact_url)
        _apply_golden_settings(engine, job)
        changes = ChangesTopic(engine, broker, job.name)
        changes.keep_up()  # Even if the stream turns out to be stopped.
        apply_settings(engine, job, cache)
        deadline = time.monotonic() + max_seconds
        failures: list[int] = []
        while True:
            positions = locate(engine, broker, job)
            note_positions(engine, job, positions, None)
            with engine.begin() as connection:
                state = jobs.read_state(connection, job)
            if state.serving is None:
                raise NoModelError(no_model(job, positions.lag))
            if not positions.topics:
                log.warning("Nothing to drain: %s", no_topic(job))
            starts = {
                p: at for p, at in positions.next_offsets.items() if p[1] % share[1] == share[0]
            }
            if not starts:
                break
            if state.pending:
                log.info(
                    "Version %d is being promoted, or awaits `er promote`", state.pending.version
                )
            _warn_of_changed_sources(job, state.layout)
            bound = cache.serving(job, state.serving, state.layout)
            pipeline = Pipeline(
                engine,
                broker,
                job,
                positions.topics,
                starts,
                state,
                bound,
                count,
                changes.keep_up,
                registry,
                skip_unreadable,
            )
            try:
                pipeline.run(deadline, idle, artifact_url)
            except OvertakenError as change:
                log.info("%s; going on from the stored offsets", change)
                if time.monotonic() >= deadline:
                    break
            except ReadError as error:
                # The next look at the offsets names the usual causes. Others get a few more tries.
                failures.append(summary.batches)
                if failures.count(summary.batches) == _READ_ATTEMPTS:
                    raise broker.unavailable(error.cause) from None
                time.sleep(0.5)
            else:
                break
        watch.check()
        summary.changes_sent = changes.send_all()
        note_positions(engine, job, positions, share)
        return summary


def _apply_golden_settings(engine: Engine, job: Job) -> None:
    with engine.begin() as connection:
        if not golden_settings.are_due(connection, job):
            return
        read_at, job_id = resolutions.now(connection), jobs.lock(connection, job).job_id
        if golden_settings.are_due(connection, job):  # Another drain may have come first.
            log.info("Applying the job file's `golden` and `stream.changes_topic`")
            golden_settings.save(connection, job_id, job, read_at)
            golden.refresh_all(connection, job_id)


def _warn_of_changed_sources(job: Job, layout: Layout) -> None:
    if not layout.columns:
        return
    for name in sorted(job.sources.keys() - layout.columns.keys()):
        log.warning(
            "The source %s is new: its messages take effect, but its table waits for `er resolve`",
            name,
        )
    for name in sorted(layout.columns.keys() - job.sources.keys()):
        log.warning(
            "The job file no longer has the source %s: its messages become dead letters, and its "
            "records stay until `er resolve --force`",
            name,
        )
