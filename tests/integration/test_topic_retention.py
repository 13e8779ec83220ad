"""Which messages `er up`'s broker lets go of."""

import random
import uuid
from datetime import UTC, datetime

import pytest
from confluent_kafka import Consumer, ConsumerGroupTopicPartitions, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic

from er_core.local.topic_retention import trim_topics
from er_core.store import jobs, offsets
from er_core.store.offsets import Stored
from tests.processes import wait_for
from tests.streams import make_job

BEFORE = datetime(2001, 1, 1, tzinfo=UTC)
OLD, YOUNG = (int(BEFORE.timestamp() * 1000) + shift for shift in (-1, 0))
PARTITIONS = (0, 1)


class Topics:
    def __init__(self, kafka, broker, engine):
        self.config, self.broker, self.engine = kafka.client_config, broker, engine
        self.admin, self.producer = AdminClient(self.config), broker.producer(in_order=True)

    def make(self, times=(OLD,) * 6, **settings):
        """A topic with a message in each partition for each of the `times`."""
        name = f"topic{uuid.uuid4().hex}"
        self.admin.create_topics([NewTopic(name, 2, config=settings)])[name].result()
        wait_for(lambda: self.broker.describe(name))
        for time in times:
            for partition in PARTITIONS:
                self.producer.produce(name, b"{}", b"key", partition=partition, timestamp=time)
        assert self.producer.flush(60) == 0
        return name

    def job_reads(self, name, places, *, topic_id=None, stopped=None):
        topic_id = topic_id or self.broker.describe(name).topic_id
        rows = {p: Stored(topic_id, at, at, stopped) for p, at in places.items()}
        with self.engine.begin() as connection:
            job_id = jobs.ensure_job(connection, make_job().name)
            offsets.replace(connection, job_id, name, {}, rows)

    def group_reads(self, name, places):
        places = [TopicPartition(name, *place) for place in places.items()]
        request = ConsumerGroupTopicPartitions(uuid.uuid4().hex, places)

        def committed():
            (answer,) = self.admin.alter_consumer_group_offsets([request]).values()
            return not answer.exception() and not any(
                place.error for place in answer.result().topic_partitions
            )

        wait_for(committed)  # A new broker takes a moment to have a coordinator.

    def oldest_after_trimming(self, names, given_jobs=()):
        trim_topics(self.config, self.engine, given_jobs, BEFORE)
        bounds = (self.broker.bounds(name, PARTITIONS) for name in names)
        return [[found[partition][0] for partition in PARTITIONS] for found in bounds]


@pytest.fixture
def topics(kafka, broker, engine):
    return Topics(kafka, broker, engine)


def test_a_message_goes_once_it_and_all_before_it_are_old_and_read_by_everyone(topics):
    rng, expected = random.Random(0), {}
    for _ in range(10):
        times = rng.choices([OLD, YOUNG], [8, 1], k=6)
        name = topics.make(times)
        readers = [
            {p: rng.choice([2, 4, 6, 6]) for p in rng.choice([PARTITIONS] * 4 + [[1]])}
            for _ in range(rng.choice([0, 1, 1, 2, 2, 3]))
        ]
        for places in readers:
            rng.choice([topics.job_reads, topics.group_reads])(name, places)
        expected[name] = []
        for partition in PARTITIONS:
            goes = [
                bool(readers) and time == OLD and all(at < r.get(partition, 0) for r in readers)
                for at, time in enumerate(times)
            ]
            expected[name].append([*goes, False].index(False))
    assert {0, 2, 6} <= {offset for pair in expected.values() for offset in pair}
    assert topics.oldest_after_trimming(expected) == list(expected.values())


def test_a_reader_whose_place_is_in_doubt_and_a_topics_own_retention_keep_everything(topics):
    end = dict.fromkeys(PARTITIONS, 6)
    names = [topics.make() for _ in range(7)]
    names += [topics.make(**{"retention.ms": "-1"}), topics.make(**{"cleanup.policy": "delete"})]
    for name in names:
        topics.job_reads(name, end)
    _, never_drained, remade, stopped, resumed, past_the_end, uncommitted, *_ = names
    waiting = make_job(stream={"topic": never_drained})
    topics.job_reads(remade, end, topic_id="an earlier topic")
    topics.job_reads(stopped, end, stopped="the broker lost its tail")
    topics.job_reads(resumed, dict.fromkeys(PARTITIONS))
    topics.group_reads(past_the_end, dict.fromkeys(PARTITIONS, 7))
    consumer = Consumer({**topics.config, "group.id": uncommitted, "enable.auto.commit": False})
    try:
        consumer.subscribe([uncommitted])
        wait_for(lambda: (consumer.poll(0.1), consumer.assignment())[1])
        assert topics.oldest_after_trimming(names, [waiting]) == [[6, 6]] + [[0, 0]] * 8
    finally:
        consumer.close()
