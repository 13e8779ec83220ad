"""Whether a job's stream has work to do. The sensor runs this, so it imports no pandas."""

from dataclasses import dataclass

from sqlalchemy import Connection, Engine

from er_core.job import Job
from er_core.store import golden_settings, health, jobs, offsets, outbox, retention
from er_core.store.jobs import JobState
from er_core.streaming import Broker
from er_core.streaming.positions import Positions, describe, locate, topics_of
from er_core.workflows.stream.health import failures_noted, note_measurement

_ALL_SHARES = (0, 1)


@dataclass(frozen=True)
class StreamStatus:
    """Whether to drain now, and why or why not."""

    ready: bool
    reason: str
    lag: int
    partitions: int
    job_stored: bool = True


def check_stream(
    engine: Engine, broker: Broker, job: Job, *, add_job: bool = True, announces: bool = False
) -> StreamStatus:
    """Compare the topic and the job file with the database. Consumes nothing.

    With `add_job`, a job that was never trained has its offsets put on record, so that any that
    expire while it waits are noticed. `announces` says that the drain tells Airflow of changes.
    What it finds, or why it fails, goes into the stream's health in `er.jobs`.
    """
    with failures_noted(engine, job.name):
        return _check(engine, broker, job, add_job, announces)


def _check(
    engine: Engine, broker: Broker, job: Job, add_job: bool, announces: bool
) -> StreamStatus:
    with engine.begin() as connection:
        state = jobs.read_state(connection, job)
        other_work = _other_work(connection, job, state, announces)
    stored = bool(state.job_id)
    if add_job and not stored and (stored := bool(describe(broker, job))):
        with engine.begin() as connection:
            jobs.ensure_job(connection, job.name)
    positions = locate(engine, broker, job)
    lag = positions.lag
    # With nothing left to do, what a drain once failed at no longer matters.
    note_positions(engine, job, positions, None if lag or other_work else _ALL_SHARES)
    partitions = max((topic.partitions for topic in positions.topics.values()), default=1)
    if state.serving is None:
        return StreamStatus(False, no_model(job, lag), lag, partitions, stored)
    if lag:
        return StreamStatus(True, f"{lag:,} messages are waiting", lag, partitions)
    if other_work:
        return StreamStatus(True, other_work, lag, partitions)
    reason = "no new messages" if positions.topics else no_topic(job)
    return StreamStatus(False, reason, lag, partitions)


def note_positions(
    engine: Engine, job: Job, positions: Positions, mended: tuple[int, int] | None
) -> None:
    """Record a look at the topics, and that the sensor and the share `mended` fail no longer."""
    with engine.begin() as connection:
        note_measurement(connection, job)
        read = offsets.topics(connection, jobs.find_job(connection, job.name))
        if gone := [t for t in topics_of(job) if t in read and t not in positions.topics]:
            health.note_failure(connection, job.name, None, f"the topic {gone[0]} no longer exists")
        else:
            health.clear_failures(connection, job.name, mended)


def _other_work(connection: Connection, job: Job, state: JobState, announces: bool) -> str | None:
    """What a drain has to do besides reading messages."""
    if state.settings_due(job):
        return "the job file's ranking settings have changed"
    if golden_settings.are_due(connection, job):
        return "the job file's `golden` or `stream.changes_topic` has changed"
    if topic := outbox.waiting_topic(connection, state.job_id):
        return f"changes to entities are waiting for {topic}"
    if announces and outbox.unannounced(connection, state.job_id):
        return "entities have changed since their Asset was updated"
    if retention.is_overdue(connection, state.job_id, job.retention):
        return "dead letters or batches are past their retention"
    return None


def no_topic(job: Job) -> str:
    """Why a stream has nothing to read."""
    return f"there is no topic {' or '.join(topics_of(job))} yet"


def no_model(job: Job, lag: int) -> str:
    """Why a stream waits."""
    return (
        f"the job {job.name!r} has no promoted model, so its stream waits ({lag:,} messages stay "
        f"in Kafka); train one with `er train`, or promote one with `er promote`"
    )


def resume(engine: Engine, job: Job, *, who: str) -> list[str]:
    """Accept the loss that stopped the job's stream, and return what was missed."""
    with engine.begin() as connection:
        job_id = jobs.lock(connection, job).job_id
        gaps = (offsets.accept_gaps(connection, job_id, name, who=who) for name in topics_of(job))
        if missed := [text for texts in gaps for text in texts]:
            health.clear_failures(connection, job.name, _ALL_SHARES)
        return missed
