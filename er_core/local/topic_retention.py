"""Deletes the local broker's old messages, but only those that every reader has read.

Kafka's own retention would also delete what waits for a model, or for a reader that is behind.
"""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any

from confluent_kafka import ConsumerGroupTopicPartitions, TopicPartition
from confluent_kafka.admin import (  # type: ignore[attr-defined]
    AdminClient,
    ConfigResource,
    ConfigSource,
    OffsetSpec,
    ResourceType,
)
from sqlalchemy import Connection, Engine

from er_core.job import Job
from er_core.store import jobs, offsets, whole_jobs
from er_core.streaming import Broker
from er_core.streaming.positions import topics_of

log = logging.getLogger(__name__)

Reader = tuple[str, dict[int, int]]
"""A topic, and by partition the first offset that one of its readers has yet to read."""

_OWN_RETENTION = ("cleanup.policy", "retention.ms", "retention.bytes")


def trim_topics(
    config: Mapping[str, str], engine: Engine, given_jobs: Iterable[Job], before: datetime
) -> None:
    """Delete the messages from `before` that all jobs and consumer groups on their topic have read.

    The jobs are those in the database, and `given_jobs`. A topic with no reader keeps everything.
    """
    admin = AdminClient({**config, "log_level": 0})
    with Broker(config) as broker:
        with engine.connect() as connection:
            readers = [*_job_readers(connection, broker, given_jobs), *_group_readers(admin)]
        for name in sorted({name for name, _ in readers}):
            topic = broker.describe(name)
            if not topic or _has_own_retention(admin, name):
                continue
            places = [place for read, place in readers if read == name]
            for number, (oldest, end) in broker.bounds(name, range(topic.partitions)).items():
                wanted = [place.get(number, 0) for place in places]
                # A reader past the end has lost its place, and has not read what is there now.
                unread = min(offset if offset <= end else 0 for offset in wanted)
                keep = min(unread, _first_since(admin, name, number, before, otherwise=end))
                if keep > oldest:
                    _answer(admin.delete_records([TopicPartition(name, number, keep)]))
                    log.info("Deleted offsets %d to %d of %s/%d", oldest, keep - 1, name, number)


def _job_readers(
    connection: Connection, broker: Broker, given_jobs: Iterable[Job]
) -> Iterator[Reader]:
    topics = {job.name: set(topics_of(job)) for job in given_jobs}
    for row in whole_jobs.summaries(connection):
        stored = jobs.last_definition(connection, row.job)
        topics.setdefault(row.job, set(topics_of(stored) if stored else ()))
    for job_name, names in topics.items():
        job_id = jobs.find_job(connection, job_name)
        for name in names.union(offsets.topics(connection, job_id)):
            if topic := broker.describe(name):
                rows = offsets.read(connection, job_id, name).items()
                sound = ((p, r) for p, r in rows if r.topic_id == topic.topic_id and not r.stopped)
                yield name, {partition: row.next_offset or 0 for partition, row in sound}


def _group_readers(admin: AdminClient) -> Iterator[Reader]:
    groups = admin.list_consumer_groups().result()
    if groups.errors:  # A group that wasn't listed may be behind.
        raise groups.errors[0]
    for group in groups.valid:
        members = _answer(admin.describe_consumer_groups([group.group_id])).members
        assigned = [place for member in members for place in member.assignment.topic_partitions]
        places: dict[str, dict[int, int]] = {place.topic: {} for place in assigned}
        request = ConsumerGroupTopicPartitions(group.group_id)
        for place in _answer(admin.list_consumer_group_offsets([request])).topic_partitions:
            places.setdefault(place.topic, {})[place.partition] = max(place.offset, 0)
        yield from places.items()


def _has_own_retention(admin: AdminClient, name: str) -> bool:
    settings = _answer(admin.describe_configs([ConfigResource(ResourceType.TOPIC, name)]))
    sources = (ConfigSource(settings[key].source) for key in _OWN_RETENTION)
    return ConfigSource.DYNAMIC_TOPIC_CONFIG in sources


def _first_since(
    admin: AdminClient, name: str, partition: int, moment: datetime, *, otherwise: int
) -> int:
    since = OffsetSpec.for_timestamp(int(moment.timestamp() * 1000))
    offset = _answer(admin.list_offsets({TopicPartition(name, partition): since})).offset
    return int(offset) if offset >= 0 else otherwise


def _answer(futures: Mapping[Any, Any]) -> Any:
    (future,) = futures.values()
    return future.result()
