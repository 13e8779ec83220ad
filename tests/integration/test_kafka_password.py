"""The local broker's password."""

import pytest
from confluent_kafka import TopicPartition

from er_core.local.kafka import Kafka
from er_core.local.state import recall
from er_core.streaming import Broker
from tests.kafka_login import assert_demands, listening_ports, serves


@pytest.fixture
def local(tmp_path):
    kafka = Kafka(tmp_path / "kafka")
    yield kafka
    kafka.stop(crash=True)


def send(config, value):
    with Broker(config) as broker:
        broker.create("kept")
        producer = broker.producer()
        producer.produce("kept", value, partition=0)
        assert producer.flush(60) == 0


def read(config, count):
    with Broker(config) as broker:
        consumer = broker.consumer("reader")
        consumer.assign([TopicPartition("kept", 0, 0)])
        values = [message.value() for message in consumer.consume(count, 60)]
        consumer.close()
    return values


def test_a_running_broker_without_a_password_gains_one_and_keeps_its_messages(local):
    # As release 0.1.0 left it.
    Kafka(local.folder, authenticate=False).start()
    local.client_file.unlink()
    address, ports = local.bootstrap, listening_ports(local.daemon)
    assert [serves(port) for port in ports] == [True, True]
    send({"bootstrap.servers": address}, b"before")

    local.start()
    config = recall(local.client_file)
    assert (config["bootstrap.servers"], listening_ports(local.daemon)) == (address, ports)
    assert_demands(config["sasl.password"], ports)
    send(config, b"after")
    assert read(config, 2) == [b"before", b"after"]


def test_the_password_stays_private_and_lasts_until_its_file_is_deleted(local):
    local.start()
    config, (process,) = local.client_config, local.daemon.processes()
    password, ports = config["sasl.password"], listening_ports(local.daemon)
    assert_demands(password, ports)

    local.client_file.chmod(0o644)
    local.start()
    assert (local.client_config, local.daemon.processes()) == (config, [process])
    assert password not in " ".join(process.cmdline())
    files = [path for path in local.folder.rglob("*") if path.is_file()]
    holders = {
        p.name: p.stat().st_mode & 0o777 for p in files if password.encode() in p.read_bytes()
    }
    assert holders == {"client.json": 0o600, "server.properties": 0o600}

    local.client_file.unlink()
    local.start()
    assert_demands(local.client_config["sasl.password"], ports)
    assert [serves(port, password) for port in ports] == [False, False]
