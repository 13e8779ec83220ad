"""The order of the checks. Services are asked side by side, so that their silences overlap."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from sqlalchemy import URL, Engine

from er_core import settings
from er_core.errors import UserError
from er_core.job import Job, SqlTable
from er_core.records import Tables
from er_core.storage_errors import without_secrets
from er_core.store.database import address_of, engine_at
from er_core.streaming import Broker
from er_core.streaming.messages import Decoder
from er_core.streaming.positions import locate
from er_core.streaming.registry import Registry
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.tools.check import inputs, kafka
from er_core.workflows.tools.check.database import DatabaseCheck, artifact_findings
from er_core.workflows.tools.check.findings import Finding, InBackground, failure, until_failure

T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    """How to find a job's services: by the environment, or by Airflow's connections."""

    database_url: Callable[[], str | URL]
    broker: Callable[[], Broker] | None
    """None if the job does without Kafka."""
    engine_of: Callable[[str], Engine]
    registry: Callable[[], Registry]
    others: Mapping[str, Iterable[Finding]] = field(default_factory=dict)
    """By subject, any checks that only the caller can make."""


def check_job(
    job: Job, services: Services, tell: Callable[[str], None], *, patience_seconds: float = 15
) -> None:
    """`tell` each finding as it comes, and raise at the end if any is a problem.

    A service that is silent for `patience_seconds` is one.
    """
    problems = []
    with ExitStack() as closing:
        for finding in _Check(job, services, patience_seconds, closing).findings():
            tell(str(finding))
            problems += [finding.subject] * (finding.state == "PROBLEM")
    if problems:
        count = f"{len(problems)} problem{'s' * (len(problems) > 1)}"
        raise UserError(f"found {count}: {', '.join(dict.fromkeys(problems))}")
    tell("Found no problem.")


class _Check:
    def __init__(self, job: Job, services: Services, patience: float, closing: ExitStack) -> None:
        self._job, self._services, self._patience, self._closing = job, services, patience, closing
        self._asked: list[Iterable[Finding]] = []
        self._answering: dict[str, Engine] = {}
        self._decoder: Decoder | None = None

    def findings(self) -> Iterator[Finding]:
        job, registry = self._job, self._services.registry()
        database, topics = self._ask_database(), self._ask_kafka(registry)
        self._ask_artifacts()
        self._ask_connections()
        for subject, findings in self._services.others.items():
            self._ask(subject, findings)
        for findings in self._asked:
            yield from findings
        yield from until_failure("Extras", inputs.package_findings(job))

        usable = database.engine if database and database.state else None
        read = inputs.InputsCheck(job, dict(self._answering), usable)
        yield from read.findings()
        if database:
            yield from until_failure("Model", self._model_findings(database, registry))
        if topics and topics.readable:
            yield from self._stream_findings(topics, usable, read.tables, registry)

    def _found(self, subject: str, find: Callable[[], T]) -> T | None:
        """A service's settings. They are looked up in this thread, as Airflow prefers."""
        try:
            return find()
        except Exception as error:
            self._asked.append([failure(subject, error)])
            return None

    def _ask(self, subject: str, findings: Iterable[Finding]) -> None:
        self._asked.append(InBackground(subject, findings, self._patience))

    def _ask_database(self) -> DatabaseCheck | None:
        if not (
            engine := self._found("Postgres", lambda: engine_at(self._services.database_url()))
        ):
            return None
        self._closing.callback(engine.dispose)
        check = DatabaseCheck(engine, self._job)
        self._ask(f"Postgres at {address_of(engine)}", check.findings())
        return check

    def _ask_kafka(self, registry: Registry) -> kafka.KafkaCheck | None:
        if not self._services.broker:
            self._asked.append([Finding("note", "Kafka", "none is set, so there is no stream")])
            return None
        if not (broker := self._found("Kafka", self._services.broker)):
            return None
        self._closing.enter_context(broker)
        broker.timeout_seconds = self._patience * 2 / 3  # So that it tells the cause in time.
        check = kafka.KafkaCheck(broker, self._job)
        self._ask(f"Kafka at {broker.address}", check.findings())
        self._ask("Schema Registry", kafka.registry_findings(registry))
        return check

    def _ask_artifacts(self) -> None:
        if url := self._found("Artifacts", settings.artifact_url):
            self._ask(f"Artifacts at {without_secrets(url)}", artifact_findings(url, self._job))

    def _ask_connections(self) -> None:
        def findings(name: str, engine: Engine) -> Iterator[Finding]:
            yield from inputs.connection_findings(name, engine)
            self._answering[name] = engine

        tables = (source.table for source in self._job.sources.values())
        for name in dict.fromkeys(t.connection for t in tables if isinstance(t, SqlTable)):
            subject = f"Connection {name}"
            if engine := self._found(subject, partial(self._services.engine_of, name)):
                self._closing.callback(engine.dispose)
                self._ask(subject, findings(name, engine))

    def _model_findings(self, database: DatabaseCheck, registry: Registry) -> Iterator[Finding]:
        if not (state := database.state):
            return
        if not (serving := state.serving):
            yield Finding("note", "Model", "none serves yet, so a stream waits for `er train`")
            return
        job, layout = self._job, state.layout
        bound = ModelCache(database.engine, job).bound(serving.url, job, layout)
        yield Finding("ok", "Model", f"version {serving.version} serves, and opens here")
        self._decoder = Decoder(layout.for_messages(job), bound.fields, layout.columns, registry)

    def _stream_findings(
        self,
        topics: kafka.KafkaCheck,
        engine: Engine | None,
        tables: Tables | None,
        registry: Registry,
    ) -> Iterator[Finding]:
        job, broker = self._job, topics.broker

        def messages(name: str) -> Iterator[Finding]:
            decoder = self._decoder
            if tables and not decoder:
                decoder = Decoder(job, tables.fields, tables.columns, registry)
            yield from kafka.message_findings(broker, job, name, tables, registry, decoder)

        def offsets(engine: Engine) -> Iterator[Finding]:
            lag = locate(engine, broker, job, store=False).lag
            yield Finding("ok", "Offsets", f"nothing was missed, and {lag:,} messages wait")

        # One at a time, since a decoder is for one thread.
        for name in topics.readable:
            yield from InBackground(f"Messages on {name}", messages(name), self._patience)
        if engine and topics.may_read_all:
            yield from InBackground("Offsets", offsets(engine), self._patience)
