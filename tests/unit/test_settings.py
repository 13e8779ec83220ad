import json
import os

import pytest

from er_core import settings
from er_core.errors import UserError
from er_core.local.kafka import Kafka


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("ER_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ER_HOME", str(tmp_path))
    return tmp_path


def test_a_variable_wins_over_what_up_recorded(home, monkeypatch):
    with pytest.raises(UserError, match=r"Set ER_DATABASE_URL, or .* `er up`"):
        settings.database_url()
    settings.services_file(home).write_text(json.dumps({"database_url": "recorded"}))
    assert settings.database_url() == "recorded"
    monkeypatch.setenv("ER_DATABASE_URL", "given")
    assert settings.database_url() == "given"


def test_wrong_kafka_settings_are_not_echoed(monkeypatch):
    monkeypatch.setenv("ER_KAFKA_CONFIG", '{"sasl.password": "hunter2"')
    with pytest.raises(UserError, match="ER_KAFKA_CONFIG must be a JSON object") as refusal:
        settings.kafka_config()
    assert "hunter2" not in str(refusal.value)


@pytest.fixture
def local_broker(home):
    """What `er up` records about its broker."""
    config = {"bootstrap.servers": "127.0.0.1:15000", "sasl.password": "local"}
    settings.services_file(home).write_text(json.dumps({"kafka_bootstrap": "127.0.0.1:15000"}))
    Kafka(home / "kafka").folder.mkdir()
    Kafka(home / "kafka").client_file.write_text(json.dumps(config))
    return config


def name_brokers(monkeypatch, variable, brokers):
    in_json = json.dumps({"bootstrap.servers": brokers})
    monkeypatch.setenv(variable, in_json if variable == "ER_KAFKA_CONFIG" else brokers)


def test_kafka_settings_add_to_those_of_the_local_broker(local_broker, monkeypatch):
    assert settings.kafka_config() == local_broker
    monkeypatch.setenv("ER_KAFKA_CONFIG", '{"linger.ms": 5}')
    assert settings.kafka_config() == {**local_broker, "linger.ms": 5}


@pytest.mark.parametrize("variable", ["ER_KAFKA_BOOTSTRAP", "ER_KAFKA_CONFIG"])
@pytest.mark.parametrize(
    "brokers",
    ["127.0.0.1:15000", "localhost:15000", "PLAINTEXT://127.0.0.1:15000", " LOCALHOST:15000, "],
)
def test_naming_the_local_broker_finds_its_password(local_broker, monkeypatch, variable, brokers):
    name_brokers(monkeypatch, variable, brokers)
    assert settings.kafka_config() == local_broker


@pytest.mark.parametrize("variable", ["ER_KAFKA_BOOTSTRAP", "ER_KAFKA_CONFIG"])
@pytest.mark.parametrize(
    "brokers",
    [
        "other.invalid:15000",
        "127.0.0.1:15001",
        "127.0.0.1",
        "127.0.0.1:15000,other.invalid:9092",
        "other.invalid:9092 PLAINTEXT://127.0.0.1:15000",
        "localhost.invalid:15000",
    ],
)
def test_no_other_cluster_gets_the_local_password(local_broker, monkeypatch, variable, brokers):
    name_brokers(monkeypatch, variable, brokers)
    assert settings.kafka_config() == {"bootstrap.servers": brokers}


def test_brokers_under_librdkafkas_other_key_get_no_password(local_broker, monkeypatch):
    monkeypatch.setenv("ER_KAFKA_CONFIG", '{"metadata.broker.list": "other.invalid:9092"}')
    assert "sasl.password" not in settings.kafka_config()


def test_after_down_the_port_gets_no_password(home, local_broker, monkeypatch):
    settings.services_file(home).unlink()
    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", "127.0.0.1:15000")
    assert settings.kafka_config() == {"bootstrap.servers": "127.0.0.1:15000"}


def test_a_damaged_record_is_named_and_stops_no_other_cluster(home, local_broker, monkeypatch):
    for path in (home / "kafka" / "client.json", settings.services_file(home)):
        path.write_text('{"sasl.password": "hunter2"')
        with pytest.raises(UserError, match=f"{path.name} is damaged") as refusal:
            settings.kafka_config()
        assert "hunter2" not in str(refusal.value)
    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", "other.invalid:9092")
    assert settings.kafka_config() == {"bootstrap.servers": "other.invalid:9092"}


def test_job_patterns_are_expanded_and_a_missing_file_is_kept(home, monkeypatch):
    for name in ("a.yaml", "b.yaml"):
        (home / name).touch()
    monkeypatch.setenv("ER_JOBS", f"{home}/*.yaml:{home}/a.yaml:{home}/gone.yml:")
    assert [path.name for path in settings.job_files()] == ["a.yaml", "b.yaml", "gone.yml"]


@pytest.mark.parametrize(
    ("variable", "value"),
    [("ER_TRAIN_IMAGE", ""), ("ER_TRAIN_GPUS", "-1"), ("ER_TRAIN_TOLERATIONS", "{}")],
)
def test_a_wrong_cluster_setting_is_named(monkeypatch, variable, value):
    assert settings.cluster() is None
    monkeypatch.setenv("ER_KUBERNETES_CONN_ID", "cluster")
    monkeypatch.setenv("ER_TRAIN_IMAGE", "image")
    assert settings.cluster().gpus == 1
    monkeypatch.setenv(variable, value)
    with pytest.raises(UserError, match=variable):
        settings.cluster()
