"""From Airflow's connections to the engines and the broker that the workflows are handed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from airflow.sdk import BaseHook
from airflow.sdk.exceptions import AirflowNotFoundException

from er_core import settings
from er_core.errors import UserError
from er_core.job import Job, SqlTable

if TYPE_CHECKING:
    from sqlalchemy import URL, Engine

    from er_core.streaming import Broker
    from er_core.streaming.registry import Registry


@dataclass(frozen=True)
class Connections:
    """The ids of a job's connections. Only ids are kept, so no secret is serialized with a DAG."""

    postgres: str = "er_postgres"
    kafka: str = "er_kafka"
    registry: str = "er_schema_registry"

    def as_tags(self) -> set[str]:
        """DAG tags that tell the pages, which see no job file, of ids other than the usual ones."""
        usual = asdict(Connections())
        return {f"{kind}:{own}" for kind, own in asdict(self).items() if own != usual[kind]}

    @classmethod
    def from_tags(cls, tags: Iterable[str]) -> Connections:
        """The connections of the DAGs with these tags."""
        parts = (tag.partition(":") for tag in tags)
        return cls(**{kind: own for kind, _, own in parts if own and kind in asdict(cls())})

    def database_url(self) -> URL:
        """The match database's URL."""
        with _named_if_missing(self.postgres):
            return _postgres_url(self.postgres)

    @contextmanager
    def database(self) -> Iterator[Engine]:
        """The match database."""
        from er_core.store import connect

        engine = connect(self.database_url())
        try:
            yield engine
        finally:
            engine.dispose()

    def broker(self) -> Broker:
        """The brokers, with the settings that the Kafka provider's hook builds (SASL, TLS, IAM)."""
        from airflow.providers.apache.kafka.hooks.base import KafkaBaseHook

        from er_core.streaming import Broker

        class BrokerHook(KafkaBaseHook):
            def _get_client(self, config: dict[str, Any]) -> Broker:
                return Broker(config)

        with _named_if_missing(self.kafka):
            broker: Broker = BrokerHook(self.kafka).get_conn  # type: ignore[no-untyped-call]
        return broker

    def schema_registry(self) -> Registry:
        """The Schema Registry. Its connection is read only once a message needs a schema."""
        from er_core.streaming.registry import Registry

        return Registry(self._registry_settings)

    def _registry_settings(self) -> dict[str, Any]:
        try:
            connection = BaseHook.get_connection(self.registry)
        except AirflowNotFoundException:
            # Another registry than the one that was named could give its ids other meanings.
            if self.registry != Connections.registry:
                raise _no_connection(self.registry) from None
            return settings.schema_registry_config()
        return settings.schema_registry_config_of(
            conn_type=connection.conn_type,
            host=connection.host,
            scheme=connection.schema,
            port=connection.port,
            login=connection.login,
            password=connection.password,
            extra=connection.extra_dejson,
        )


def source_engines(job: Job) -> dict[str, Engine]:
    """An engine for each connection that the job's tables are behind."""
    ids = {s.table.connection for s in job.sources.values() if isinstance(s.table, SqlTable)}
    return {conn_id: engine_of(conn_id) for conn_id in ids}


def engine_of(conn_id: str) -> Engine:
    """An engine for the database behind a connection."""
    from er_core.workflows.inputs.loading import connection_variable, engine_for, engine_for_url

    try:
        connection = BaseHook.get_connection(conn_id)
    except AirflowNotFoundException:
        # A job that works with the command then works under `er up`, which hands the variable on.
        if os.environ.get(connection_variable(conn_id)):
            return engine_for(conn_id)
        raise _no_connection(conn_id) from None
    if connection.conn_type == "postgres":
        return engine_for_url(_postgres_url(conn_id))
    engine: Engine = connection.get_hook().get_sqlalchemy_engine()  # type: ignore[no-untyped-call]
    return engine


@contextmanager
def _named_if_missing(conn_id: str) -> Iterator[None]:
    try:
        yield
    except AirflowNotFoundException:
        raise _no_connection(conn_id) from None


def _no_connection(conn_id: str) -> UserError:
    return UserError(f"Airflow has no connection {conn_id!r}. Add it under Admin, Connections.")


def _postgres_url(conn_id: str) -> URL:
    from airflow.providers.postgres.hooks.postgres import PostgresHook

    hook = PostgresHook(postgres_conn_id=conn_id)
    # The hook's own URL leaves out the connection's extras, and with them `sslmode`.
    options = {
        name: str(value)
        for name, value in hook.connection.extra_dejson.items()
        if name not in hook.ignored_extra_options
    }
    return hook.sqlalchemy_url.update_query_dict(options)
