"""The stream DAG under the real scheduler."""

import json
import signal

import pytest

from er_core.keys import SIDES
from er_core.local.kafka import Kafka
from er_core.streaming import Broker
from er_core.streaming.sender import send
from tests.registry import LOGIN, LoopbackRegistry, avro_record
from tests.system.checkouts import (
    add_dag_in_checkouts,
    assert_an_edit_starts_a_new_wait,
    remove_sensors_checkouts,
)
from tests.system.deployment import add_connection, eventually, self_signed

# With no bar to clear, `er train` promotes its model.
LENIENT = {"beta": 1, "min_rate_ratio": 0}


def instances(api, job, state):
    found = api.get(f"dags/er_stream_{job}/dagRuns/~/taskInstances", state=state)
    return [task["task_id"] for task in found["task_instances"]]


def test_it_waits_for_a_model_without_a_worker_slot_then_drains_share_the_topic(deployment, api):
    job_file = deployment.write_job("waiting", debias=LENIENT, stream={"drains": 2})
    pairs = job_file.parent / "test.csv"
    add_dag_in_checkouts(deployment, job_file)
    deployment.er("send", job_file, pairs)

    count = len(pairs.read_text().splitlines()) - 1
    reason = f"has no promoted model, so its stream waits ({count} messages"
    eventually(lambda: reason in deployment.logs("er_stream_waiting"))
    assert instances(api, "waiting", "deferred") == ["wait_for_messages"]
    assert eventually(lambda: api.get("pools/default_pool")["occupied_slots"] == 0)
    assert deployment.sql("SELECT * FROM er.scores WHERE job = 'waiting'").empty

    assert_an_edit_starts_a_new_wait(api, job_file)
    remove_sensors_checkouts(job_file)
    deployment.er("train", job_file)
    eventually(lambda: instances(api, "waiting", "success").count("drain") == 2)
    offsets = deployment.sql(
        "SELECT offsets FROM er.batches WHERE job = 'waiting' AND messages > 0"
    )
    shares = {
        frozenset(int(partition) % 2 for partition in batch["er.waiting"])
        for batch in offsets["offsets"]
    }
    assert shares == {frozenset([0]), frozenset([1])}

    # Later messages are left to a later run.
    more, both = job_file.parent / "valid.csv", job_file.parent / "both.csv"
    both.write_text(pairs.read_text() + more.read_text().partition("\n")[2])
    deployment.er("send", job_file, more)
    deployment.assert_stream_complete(job_file, both)

    login, _, password = LOGIN.partition(":")
    with LoopbackRegistry() as registry, Broker(deployment.stack.kafka.client_config) as broker:
        connection = {"connection_id": "er_schema_registry", "conn_type": "http"}
        connection |= {"host": registry.url, "login": login, "password": password}
        api.request("POST", "connections", json=connection).raise_for_status()
        sides = {side: avro_record(side, id="string", family_name="string") for side in SIDES}
        pair = {side: {"id": "avro", "family_name": "Lee"} for side in SIDES}
        send(broker, "er.waiting", [(None, registry.avro(avro_record("pair", **sides))(pair))])
        scored = "SELECT * FROM er.scores WHERE job = 'waiting' AND left_id = 'avro'"
        eventually(lambda: len(deployment.sql(scored)))

    kept = deployment.airflow_database_text() + deployment.logs("er_stream_waiting")
    assert "wait_for_messages" in kept
    assert password not in kept
    assert deployment.stack.kafka.client_config["sasl.password"] not in kept


def test_killing_the_scheduler_mid_stream_loses_and_repeats_nothing(deployment, api):
    stream = {"batch_size": 10, "max_wait_seconds": 0.2}
    job_file = deployment.write_job("killed", debias=LENIENT, stream=stream)
    pairs = job_file.parent / "test.csv"
    deployment.er("train", job_file)
    deployment.er("up", job_file)
    sender = deployment.start("send", job_file, pairs, "--batch-size", 5, "--interval", 0.5)

    stored = "SELECT * FROM er.scores WHERE job = 'killed'"
    eventually(lambda: len(deployment.sql(stored)) and instances(api, "killed", "running"))
    deployment.stack.airflow.components["scheduler"].stop(signal.SIGKILL)
    assert len(deployment.sql(stored)) < len(pairs.read_text().splitlines()) - 1

    deployment.er("up")
    sender.communicate()
    assert sender.returncode == 0
    deployment.assert_stream_complete(job_file, pairs)


@pytest.fixture
def secure_broker(tmp_path):
    """The client settings for a listener that demands SASL over TLS."""
    certificate, key = self_signed(tmp_path)
    (keystore := tmp_path / "keystore.pem").write_text(key.read_text() + certificate.read_text())
    properties = {"ssl.keystore.type": "PEM", "ssl.keystore.location": str(keystore)}
    broker = Kafka(tmp_path / "kafka", properties=properties, sasl_ssl=True)
    try:
        broker.start()
        yield {
            **broker.client_config,
            "bootstrap.servers": broker.address("SASL_SSL"),
            "security.protocol": "SASL_SSL",
            "ssl.ca.location": str(certificate),
        }
    finally:
        broker.stop(crash=True)


def test_sasl_over_tls_works_through_a_connection(deployment, api, secure_broker):
    job_file = deployment.write_job("secure", debias=LENIENT)
    pairs = job_file.parent / "test.csv"
    add_connection(api, "secure", "kafka", {**secure_broker, "sasl.password": "mistyped"})
    deployment.add_dag_file(job_file, kafka="secure")
    deployment.er("train", job_file)
    deployment.er("send", job_file, pairs, ER_KAFKA_CONFIG=json.dumps(secure_broker))
    eventually(lambda: "Invalid username or password" in deployment.logs("er_stream_secure"))

    api.request("DELETE", "connections/secure").raise_for_status()
    add_connection(api, "secure", "kafka", secure_broker)
    deployment.assert_stream_complete(job_file, pairs)
    assert secure_broker["sasl.password"] not in deployment.logs("er_stream_secure")
    api.request("PATCH", "dags/er_stream_secure", json={"is_paused": True}).raise_for_status()
