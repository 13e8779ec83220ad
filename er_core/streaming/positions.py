"""Where a job stands in its topic, and whether it has missed anything."""

from dataclasses import dataclass

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.store import jobs, offsets
from er_core.store.offsets import Stored
from er_core.streaming.broker import Broker, Partition, Topic
from er_core.streaming.rights import MissingRightError


class MissedMessages(UserError):
    """Messages that the job had yet to read may be gone. Only a person can accept that."""


@dataclass(frozen=True)
class Positions:
    """Those of a job's topics that exist, and the next offset to read in each partition."""

    topics: dict[str, Topic]
    next_offsets: dict[Partition, int]
    lag: int


def topics_of(job: Job) -> list[str]:
    """The names of all the topics that a job reads."""
    return [job.topic, *job.stream.topics.values()]


def is_optional(job: Job, name: str) -> bool:
    """Whether this is the default topic of a job that names only its sources' topics."""
    return name == job.topic and not job.stream.topic and bool(job.stream.topics)


def describe(broker: Broker, job: Job) -> dict[str, Topic]:
    """Those of the job's topics that exist. An optional one counts only if we may see it."""
    found = {
        name: broker.describe_if_allowed(name) if is_optional(job, name) else broker.describe(name)
        for name in topics_of(job)
    }
    return {name: topic for name, topic in found.items() if topic}


def locate(engine: Engine, broker: Broker, job: Job, *, store: bool = True) -> Positions:
    """Compare the stored offsets with the job's topics. With `store`, adopt new partitions."""
    topics = describe(broker, job)
    if is_optional(job, job.topic) and job.topic not in topics:
        _stop_if_withdrawn(engine, broker, job, store)
    places = {
        (name, number): (row.next_offset or 0, row.end_offset or 0)
        for name, topic in topics.items()
        for number, row in _reconcile(engine, broker, job, name, topic, store).items()
    }
    return Positions(
        topics,
        {partition: start for partition, (start, _) in places.items()},
        lag=sum(max(end - start, 0) for start, end in places.values()),
    )


def _stop_if_withdrawn(engine: Engine, broker: Broker, job: Job, store: bool) -> None:
    """An optional topic that has had messages is in use, and must not be left unread in silence."""
    with engine.begin() as connection:
        job_id = jobs.find_job(connection, job.name)
        before = offsets.read(connection, job_id, job.topic)
    if not any(row.end_offset or row.next_offset for row in before.values()):
        return
    try:
        broker.describe(job.topic)
    except MissingRightError as error:
        if store:
            why = "the right to read the topic was taken away"
            after = {partition: row._replace(stopped=why) for partition, row in before.items()}
            with engine.begin() as connection:
                offsets.replace(connection, job_id, job.topic, before, after)
        raise MissedMessages(
            f"{error}. The job has had messages there. If it needs no more, run `er resume JOB` "
            "once its stream has stopped for this."
        ) from None


def _reconcile(
    engine: Engine, broker: Broker, job: Job, name: str, topic: Topic, store: bool
) -> dict[int, Stored]:
    # Read after the topic's bounds, another drain's progress would look like a lost tail.
    with engine.begin() as connection:
        job_id = jobs.find_job(connection, job.name)
        before = offsets.read(connection, job_id, name)
    if remade := any(row.topic_id != topic.topic_id for row in before.values()):
        after = {p: row._replace(stopped=_unread(p, row)) for p, row in before.items()}
    else:
        after = {
            partition: _compare(partition, before.get(partition), topic, *bounds, first=not before)
            for partition, bounds in broker.bounds(name, range(topic.partitions)).items()
        }
    stored = after
    if job_id and store:
        with engine.begin() as connection:
            offsets.replace(connection, job_id, name, before, after)
            stored = offsets.read(connection, job_id, name)
    if missed := [row.stopped for row in stored.values() if row.stopped]:
        what = "was deleted and made again" if remade else "has lost messages"
        more = [f"and {len(missed) - 8} more in er.offsets"] if len(missed) > 8 else []
        raise MissedMessages(
            f"the topic {name} {what}: {'; '.join(missed[:8] + more)}. Nothing stored is "
            "harmed. Run `er resume JOB` to go on from the oldest messages that the topic now has, "
            "and send again whatever was missed."
        )
    return stored


def _compare(
    partition: int, stored: Stored | None, topic: Topic, oldest: int, end: int, *, first: bool
) -> Stored:
    if stored is None:
        # A partition added to a topic that the job already reads is owed from its very start.
        start = oldest if first else 0
    else:
        start = oldest if stored.next_offset is None else stored.next_offset
    missed = None
    if start < oldest:
        missed = (
            f"in partition {partition}, retention deleted the unread offsets {start} to "
            f"{oldest - 1} (up to {oldest - start:,} messages)"
        )
    elif start > end:
        missed = (
            f"partition {partition} was read up to offset {start} but now ends at {end}, so the "
            "broker lost its tail and reuses those offsets"
        )
    return Stored(topic.topic_id, start, end, missed)


def _unread(partition: int, row: Stored) -> str:
    known = (row.end_offset or 0) - (row.next_offset or 0)
    return (
        f"anything from offset {row.next_offset or 0} on in the old partition {partition} is gone"
        + (f" (the {known:,} offsets last seen there, at least)" if known > 0 else "")
    )
