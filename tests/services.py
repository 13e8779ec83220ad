"""Fixtures for real Postgres and real Apache Kafka, started once for all tests."""

import uuid

import pytest


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    """The shared server. A test may stop or restart it, and must leave it running."""
    from er_core.local.postgres import Postgres

    server = Postgres(
        tmp_path_factory.mktemp("postgres"), settings={"fsync": "off", "timezone": "UTC"}
    )
    try:
        server.start()
        yield server
    finally:
        server.destroy()


@pytest.fixture(scope="session")
def kafka(tmp_path_factory):
    """The shared broker, with no password. A test may restart it, and must leave it running."""
    from er_core.local.kafka import Kafka

    properties = {"log.cleaner.backoff.ms": "500"}
    broker = Kafka(tmp_path_factory.mktemp("kafka"), authenticate=False, properties=properties)
    try:
        broker.start()
        yield broker
    finally:
        broker.stop(crash=True)


@pytest.fixture
def database_url(postgres):
    """The URL of a new, empty database."""
    return postgres.create_database(f"test_{uuid.uuid4().hex}")


@pytest.fixture(scope="session")
def kafka_bootstrap(kafka):
    return kafka.bootstrap
