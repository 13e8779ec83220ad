"""Where the services are and how this deployment trains: `ER_*` variables, else `er up`'s record.

Standard library only, so that every layer and every DAG file can afford to import it.
"""

from __future__ import annotations

import getpass
import glob
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from er_core.errors import UserError

T = TypeVar("T")


def home() -> Path:
    """The folder that holds the local services' state: `$ER_HOME`, or `~/.er`."""
    return Path(os.environ.get("ER_HOME") or "~/.er").expanduser().absolute()


def current_user() -> str:
    """Who runs this process, for the logs of decisions and corrections."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run as a user that has no name.
        return f"uid {os.getuid()}"


def services_file(folder: Path) -> Path:
    """The file in which `er up` records the addresses of the services it started in `folder`."""
    return folder / "services.json"


def database_url() -> str:
    """The URL of the match database."""
    return _address("database_url", "database")


def has_database() -> bool:
    """Whether a match database is configured."""
    return bool(_configured("database_url"))


def has_kafka() -> bool:
    """Whether a Kafka cluster is configured."""
    return bool(os.environ.get("ER_KAFKA_CONFIG") or _configured("kafka_bootstrap"))


def kafka_bootstrap() -> str:
    """The Kafka brokers, as `host:port[,host:port...]`."""
    return _address("kafka_bootstrap", "Kafka broker")


def kafka_config() -> dict[str, Any]:
    """The brokers, with any librdkafka settings (SASL, TLS) given as JSON in `ER_KAFKA_CONFIG`.

    The password of `er up`'s broker is added when that broker, and no other, is named.
    """
    config = _json("ER_KAFKA_CONFIG", dict)
    if "bootstrap.servers" not in config:
        config["bootstrap.servers"] = kafka_bootstrap()
    # librdkafka has two names for the list of brokers.
    lists = [config[key] for key in ("bootstrap.servers", "metadata.broker.list") if key in config]
    named = {_broker_address(broker) for brokers in lists for broker in str(brokers).split(",")}
    # `er down` deletes this record, so a later owner of the port isn't taken for our broker.
    local = None
    with suppress(UserError):  # Naming a cluster must work even where $ER_HOME can't be read.
        local = read_record(services_file(home())).get("kafka_bootstrap")
    if named - {""} != {local}:
        return config
    config.pop("metadata.broker.list", None)
    # The address as recorded: `localhost` can also mean ::1, where anyone may listen.
    return {**read_record(home() / "kafka" / "client.json"), **config, "bootstrap.servers": local}


def kafka_config_beside(database: str) -> dict[str, Any]:
    """`kafka_config`, unless that is only `er up`'s broker and the database is not its own.

    What that database has for Kafka would go to a cluster that nobody reads.
    """
    if not os.environ.get("ER_KAFKA_BOOTSTRAP") and not os.environ.get("ER_KAFKA_CONFIG"):
        local = read_record(services_file(home()))
        if local.get("database_url", database) != database:
            raise UserError("This database has no Kafka broker. Set ER_KAFKA_BOOTSTRAP.")
    return kafka_config()


def _broker_address(broker: str) -> str:
    """`[protocol://]host:port`, as `er up` would have written it."""
    address = re.sub(r"^\w+://", "", broker.strip().lower())
    return re.sub(r"^localhost:", "127.0.0.1:", address)


def schema_registry_config() -> dict[str, Any]:
    """`ER_SCHEMA_REGISTRY_URL`, with any of the client's settings: `ER_SCHEMA_REGISTRY_CONFIG`."""
    url = os.environ.get("ER_SCHEMA_REGISTRY_URL")
    return ({"url": url} if url else {}) | _json("ER_SCHEMA_REGISTRY_CONFIG", dict)


def schema_registry_config_of(
    *,
    host: str | None,
    scheme: str | None,
    port: int | None,
    login: str | None,
    password: str | None,
    extra: Mapping[str, Any],
    conn_type: str | None = None,
) -> dict[str, Any]:
    """The same from the fields of an Airflow connection, whose `host` may be a whole URL."""
    path = ""
    if scheme not in ("http", "https"):  # Given as a URI, a connection has its path there.
        scheme, path = "https" if conn_type == "https" else "http", scheme or ""
    own_scheme, _, place = (host or "").rpartition("://")
    name, _, own_path = place.partition("/")
    address = f"{name}:{port}" if port else name
    url = f"{own_scheme or scheme}://{address}/{own_path or path.lstrip('/')}"
    config = {"url": url.removesuffix("/")}
    if login:
        config["basic.auth.user.info"] = f"{login}:{password or ''}"
    return config | dict(extra)


def artifact_url() -> str:
    """The folder or object-storage URL that holds snapshots and models."""
    return _address("artifact_url", "place for models")


def has_artifact_url() -> bool:
    """Whether a place for models is configured."""
    return bool(_configured("artifact_url"))


def _configured(key: str) -> object:
    return os.environ.get(f"ER_{key.upper()}") or read_record(services_file(home())).get(key)


def _address(key: str, what: str) -> str:
    if value := _configured(key):
        return str(value)
    raise UserError(
        f"No {what} is configured. Set ER_{key.upper()}, or start local services with `er up`."
    )


def read_record(path: Path) -> dict[str, Any]:
    """The JSON object that `er up` wrote to `path`, or an empty one if it has written none."""
    try:
        return dict(json.loads(path.read_text()))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except (TypeError, ValueError):
        # The file may hold a password, so its text stays out of the message.
        raise UserError(f"{path} is damaged: it must hold a JSON object.") from None


def jobs_file(folder: Path) -> Path:
    """The file in which `er up` records the job files it was given, by job name."""
    return folder / "jobs.json"


def job_files() -> list[Path]:
    """The job files that Airflow runs: `ER_JOBS` lists paths or patterns, with `:` between them."""
    if patterns := os.environ.get("ER_JOBS"):
        # A pattern that matches nothing stands for itself, and so is reported as missing.
        paths = [
            path
            for pattern in filter(None, patterns.split(":"))
            for path in glob.glob(pattern, recursive=True) or [pattern]
        ]
    elif (record := jobs_file(home())).exists():
        paths = list(json.loads(record.read_text()).values())
    else:
        paths = []
    return sorted({Path(path).absolute() for path in paths})


def on_gpu_queue() -> dict[str, Any]:
    """The task arguments that send drains and rescoring to the workers of `ER_GPU_QUEUE`."""
    queue = os.environ.get("ER_GPU_QUEUE")
    return {"queue": queue} if queue else {}


@dataclass(frozen=True)
class Cluster:
    """The Kubernetes cluster that trains. Whoever triggers a DAG has no say in any of it."""

    connection: str
    image: str
    namespace: str | None
    service_account: str | None
    gpus: int
    node_selector: dict[str, str]
    tolerations: list[dict[str, Any]]
    resources: dict[str, dict[str, str]]
    secrets: list[str]


def cluster() -> Cluster | None:
    """The cluster named by `ER_KUBERNETES_CONN_ID`, or None to train on Airflow's workers."""
    connection = os.environ.get("ER_KUBERNETES_CONN_ID")
    if not connection:
        return None
    image = os.environ.get("ER_TRAIN_IMAGE")
    if not image:
        raise UserError("ER_KUBERNETES_CONN_ID is set, so ER_TRAIN_IMAGE must name an image.")
    return Cluster(
        connection=connection,
        image=image,
        namespace=os.environ.get("ER_TRAIN_NAMESPACE") or None,
        service_account=os.environ.get("ER_TRAIN_SERVICE_ACCOUNT") or None,
        gpus=_count("ER_TRAIN_GPUS", default=1, least=0),
        node_selector=_json("ER_TRAIN_NODE_SELECTOR", dict),
        tolerations=_json("ER_TRAIN_TOLERATIONS", list),
        resources=_json("ER_TRAIN_RESOURCES", dict),
        secrets=os.environ.get("ER_TRAIN_SECRETS", "").replace(",", " ").split(),
    )


def _count(variable: str, *, default: int, least: int) -> int:
    text = os.environ.get(variable, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise UserError(f"{variable} must be a whole number of at least {least}, not {text!r}.")
    return int(text)


def _json(variable: str, kind: type[T]) -> T:
    text = os.environ.get(variable)
    try:
        value = json.loads(text) if text else kind()
    except ValueError:
        value = None
    if not isinstance(value, kind):
        shape = "object" if kind is dict else "list"
        # The value may hold a password, so it stays out of the message.
        raise UserError(f"{variable} must be a JSON {shape}.")
    return value
