"""The least rights under Kafka's own authorizer."""

import itertools
import json
import logging
import random
import re
from contextlib import closing

import pytest
from confluent_kafka import TopicPartition
from confluent_kafka.admin import (
    AclBinding,
    AclBindingFilter,
    AclOperation,
    AclPermissionType,
    AdminClient,
    ResourcePatternType,
    ResourceType,
)

from er_core.errors import UserError
from er_core.local.kafka import Kafka
from er_core.streaming import Broker, MissedMessages
from er_core.streaming.sender import send
from er_core.workflows.stream.changes_topic import send_changes
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.status import check_stream, resume
from tests.checks import Checked, write_job
from tests.golden import Customers, match_equal_values, payload, stored_golden
from tests.integration.test_changes_topic import Subscriber
from tests.integration.test_stream_drain import until
from tests.streams import (
    edited,
    expected,
    make_job,
    pair,
    random_messages,
    rows,
    serve,
    stored_scores,
)

pytestmark = pytest.mark.usefixtures("hash_models")

USERS = [f"user{number}" for number in range(20)]
PASSWORD = "a-password-of-the-tests"
_next_user = itertools.count()


@pytest.fixture(scope="module")
def kafka(tmp_path_factory):
    """Its open listener is the administrator's. On the other, a user may do what ACLs allow."""
    logins = " ".join(f'user_{name}="{PASSWORD}"' for name in USERS)
    properties = {
        "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
        "super.users": "User:ANONYMOUS",
        "num.partitions": "1",
        "listener.security.protocol.map": (
            "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_PLAINTEXT"
        ),
        "sasl.enabled.mechanisms": "PLAIN",
        "listener.name.sasl_ssl.plain.sasl.jaas.config": (
            f"org.apache.kafka.common.security.plain.PlainLoginModule required {logins};"
        ),
    }
    folder = tmp_path_factory.mktemp("guarded")
    server = Kafka(folder, authenticate=False, properties=properties, sasl_ssl=True)
    try:
        server.start()
        yield server
    finally:
        server.stop(crash=True)


@pytest.fixture
def kafka_bootstrap(kafka):
    """So `broker` is the administrator's."""
    return kafka.bootstrap


class User:
    """Starts with no right at all."""

    def __init__(self, kafka):
        self._name = USERS[next(_next_user)]
        self._admin = AdminClient(kafka.client_config | {"log_level": 0})
        self.config = {
            "bootstrap.servers": kafka.address("SASL_SSL"),
            "security.protocol": "SASL_PLAINTEXT",
            "sasl.mechanism": "PLAIN",
            "sasl.username": self._name,
            "sasl.password": PASSWORD,
        }

    @property
    def broker(self):
        return Broker(self.config)

    def grant(self, operation, name, kind="TOPIC", pattern="LITERAL"):
        acl = self._acl(operation, name, kind, pattern)
        for answer in self._admin.create_acls([AclBinding(*acl)]).values():
            answer.result()
        until(lambda: self._admin.describe_acls(AclBindingFilter(*acl)).result())

    def revoke(self, operation, name):
        acl = AclBindingFilter(*self._acl(operation, name, "TOPIC", "LITERAL"))
        self._admin.delete_acls([acl])[acl].result()
        until(lambda: not self._admin.describe_acls(acl).result())

    def _acl(self, operation, name, kind, pattern):
        resource = ResourceType[kind], name, ResourcePatternType[pattern]
        allowed = AclOperation[operation.upper()], AclPermissionType.ALLOW
        return (*resource, f"User:{self._name}", "*", *allowed)


@pytest.fixture
def user(kafka):
    return User(kafka)


def lacks(operation, topic):
    return pytest.raises(UserError, match=f"lacks {operation} on the topic {topic}; grant it")


def sent(broker, topic, payloads):
    return send(broker, topic, [(None, value) for value in payloads])


def allow_replays(user, job):
    for operation in ("Create", "Write", "Read", "Delete"):
        user.grant(operation, f"{job.topic}.replay.", pattern="PREFIXED")


def mirrored(broker, job):
    with closing(broker.consumer(job.name)) as consumer:
        return consumer.committed([TopicPartition(job.topic, 0)], 60)[0].offset


def test_reading_the_topic_is_all_that_a_stream_needs(engine, broker, user, caplog):
    job = make_job(stream={"batch_size": 10})
    model = serve(engine, job)
    messages = random_messages(random.Random(0), 60)
    sent(broker, job.topic, messages[:50])
    with lacks("Read", job.topic):
        check_stream(engine, user.broker, job)
    user.grant("Describe", job.topic)
    with lacks("Read", job.topic):
        drain(engine, user.broker, job, idle_seconds=0)

    user.revoke("Describe", job.topic)
    user.grant("Read", job.topic)
    assert check_stream(engine, user.broker, job).lag == 50
    caplog.set_level(logging.INFO, "er_core")
    assert drain(engine, user.broker, job, idle_seconds=0).messages == 50
    assert not check_stream(engine, user.broker, job).ready
    about_the_group = [r.levelname for r in caplog.records if f"group er.{job.name}" in r.message]
    assert about_the_group == ["INFO"]
    assert mirrored(broker, job) < 0

    user.grant("Read", f"er.{job.name}", "GROUP")
    sent(broker, job.topic, messages[50:])
    assert drain(engine, user.broker, job, idle_seconds=0).messages == 10
    assert stored_scores(engine) == expected(job, model, list(enumerate(messages)))[0]
    assert mirrored(broker, job) == 60


def test_a_job_with_only_source_topics_needs_no_right_on_its_own(engine, broker, user):
    job = make_job(dedupe=True)
    job = edited(job, stream={"topics": {"left": (source := f"{job.name}.left")}})
    serve(engine, job)
    sent(broker, source, [b'{"id": "1", "v": "ann"}'])
    user.grant("Read", source)
    assert check_stream(engine, user.broker, job).lag == 1
    assert drain(engine, user.broker, job, idle_seconds=0).messages == 1
    with lacks("Read", job.topic):  # A topic that the job file names is never passed over.
        check_stream(engine, user.broker, edited(job, stream={"topic": job.topic}))

    # Once it has been in use, it isn't dropped without a word.
    user.grant("Read", job.topic)
    sent(broker, job.topic, [pair("2", "3")])
    assert drain(engine, user.broker, job, idle_seconds=0).pairs
    user.revoke("Read", job.topic)
    with pytest.raises(MissedMessages, match=f"lacks Read on the topic {job.topic}.*er resume"):
        check_stream(engine, user.broker, job)
    assert resume(engine, job, who="tester") == ["the right to read the topic was taken away"]
    assert check_stream(engine, user.broker, job).reason == "no new messages"


def test_sending_needs_write_and_for_a_new_topic_create(broker, user):
    topic = make_job().topic
    with lacks("Write", topic):
        sent(user.broker, topic, [b"{}"])
    user.grant("Write", topic)
    with lacks("Create", topic):
        sent(user.broker, topic, [b"{}"])
    user.grant("Create", topic)
    assert sent(user.broker, topic, [b"{}"]) == 1
    user.revoke("Create", topic)
    assert sent(user.broker, topic, [b"{}"]) == 1
    user.revoke("Write", topic)
    user.grant("Read", topic)
    with lacks("Write", topic):
        sent(user.broker, topic, [b"{}"])
    with lacks("Delete", topic):
        user.broker.delete(topic)
    assert broker.bounds(topic, [0]) == {0: (0, 2)}


def test_changes_wait_until_their_topic_may_be_written(
    engine, broker, kafka_bootstrap, user, tmp_path, monkeypatch
):
    match_equal_values(monkeypatch)
    subscriber = Subscriber(broker, kafka_bootstrap)
    customers = Customers(engine, tmp_path, stream={"changes_topic": subscriber.topic})
    customers.resolve()
    job = customers.job
    user.grant("Read", subscriber.topic)
    with lacks("Write", subscriber.topic):  # Of a user who may write nowhere,
        send_changes(engine, user.broker, job)
    user.grant("Write", job.topic)
    with lacks("Write", subscriber.topic):  # and of one who may write elsewhere.
        send_changes(engine, user.broker, job)
    assert len(rows(engine, "SELECT * FROM er.unsent_changes")) == 3

    user.revoke("Read", subscriber.topic)
    user.grant("Write", subscriber.topic)
    user.grant("Read", job.topic)
    sent(broker, job.topic, [payload({"id": "6", "v": "dee"})])
    assert drain(engine, user.broker, job, idle_seconds=0).changes_sent == 4
    assert subscriber.copy() == stored_golden(engine)


def test_er_check_names_each_missing_right_until_there_is_none(
    database_url, broker, user, tmp_path
):
    job = make_job(dedupe=True)
    source, changes = f"{job.name}.left", f"{job.name}.changes"
    path = write_job(tmp_path, edited(job, stream={"topics": {"left": source}}))
    sent(broker, source, [b'{"id": "1", "v": "ann"}'])

    def check():
        services = {"DATABASE_URL": database_url, "ARTIFACT_URL": str(tmp_path / "artifacts")}
        setting = f"--set=stream.changes_topic={changes}"
        return Checked(path, setting, KAFKA_CONFIG=json.dumps(user.config), **services)

    def lacking():
        return set(re.findall(r"lacks (\w+) on the topic (\S+);", str(check().problems)))

    assert lacking() == {("Read", source), ("Write", changes)}
    user.grant("Describe", job.name, pattern="PREFIXED")
    assert lacking() == {("Read", source), ("Create", changes)}
    broker.create(changes)
    until(lambda: broker.describe(changes))
    user.grant("Read", source)
    assert lacking() == {("Write", changes)}
    user.grant("Write", changes)
    checked, optional = check(), {"The Replay page", f"Group er.{job.name}"}
    assert checked.problems == {}
    assert checked.notes.keys() >= optional
    assert checked.fine[f"Messages on {source}"] == "the newest 1 can be used"
    user.grant("Read", f"er.{job.name}", "GROUP")
    allow_replays(user, job)
    assert check().fine.keys() >= optional


def test_a_replays_topic_needs_only_the_rights_on_its_prefix(engine, broker, user):
    job = make_job()
    allow_replays(user, job)
    serve(engine, scratch := edited(job, stream={"topic": f"{job.topic}.replay.1"}))
    sent(user.broker, scratch.topic, [pair("1", "2")])
    assert drain(engine, user.broker, scratch, idle_seconds=0).pairs == 1
    user.broker.delete(scratch.topic)
    until(lambda: not broker.describe(scratch.topic))
