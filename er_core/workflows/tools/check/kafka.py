"""Checks of a job's topics: the rights on them, and what they hold."""

from collections.abc import Callable, Iterator

from er_core.errors import UserError
from er_core.job import Job
from er_core.records import Tables
from er_core.streaming import Broker
from er_core.streaming.changes import decode_all
from er_core.streaming.formats import check_topic, newest_messages
from er_core.streaming.messages import Decoder
from er_core.streaming.positions import is_optional, topics_of
from er_core.streaming.registry import Registry
from er_core.streaming.rights import MissingRightError
from er_core.workflows.tools.check.findings import Finding, State, tried


class KafkaCheck:
    """Asks the broker what the user may do. Nothing is created, sent or committed."""

    def __init__(self, broker: Broker, job: Job) -> None:
        self.broker, self._job = broker, job
        self.readable: list[str] = []
        """The topics that exist and may be read."""
        self.may_read_all = True

    def findings(self) -> Iterator[Finding]:
        """A missing right is a problem if the stream needs it, and else a note."""
        broker, job = self.broker, self._job
        for name in topics_of(job):
            yield self._reading(name)
        if name := job.stream.changes_topic or "":
            yield _right(f"Topic {name}", "PROBLEM", lambda: self._writing(name))
        if not is_optional(job, job.topic):
            yield _right("`er send`", "note", lambda: self._writing(job.topic))
        yield _right("The Replay page", "note", self._replaying)
        group = f"Group {broker.group(job.name)}"
        if broker.may_mirror(job.name):
            yield Finding("ok", group, "lag tools will see the offsets")
        else:
            yield Finding("note", group, "grant Read on it if lag tools should see the offsets")

    def _reading(self, name: str) -> Finding:
        subject, job = f"Topic {name}", self._job
        if is_optional(job, name) and not self.broker.describe_if_allowed(name):
            return Finding("ok", subject, "not needed, since the sources have topics of their own")
        try:
            exists = self.broker.require("Read", name)
        except MissingRightError as error:
            self.may_read_all = False
            return Finding("PROBLEM", subject, str(error))
        if exists:
            self.readable.append(name)
            return Finding("ok", subject, "may be read")
        if name == job.topic:
            text = "does not exist yet, so the stream waits. Check again once it does."
            return Finding("note", subject, text)
        text = "does not exist; correct `stream.topics`, or start what writes to it"
        return Finding("PROBLEM", subject, text)

    def _writing(self, name: str) -> str:
        if self.broker.require("Write", name):
            return f"may write to {name}"
        self.broker.create(name, only_try=True)
        return f"may create {name}"

    def _replaying(self) -> str:
        prefix = f"{self._job.topic[:220]}.replay."
        try:
            self.broker.create(f"{prefix}check", only_try=True)
        except MissingRightError:
            raise UserError(
                f"needs Create, Write, Read and Delete on the topics with the prefix {prefix}"
            ) from None
        return "may create its topics"


def _right(subject: str, if_lacking: State, action: Callable[[], str]) -> Finding:
    finding = tried(subject, action)
    return finding if finding.state == "ok" else finding._replace(state=if_lacking)


def registry_findings(registry: Registry) -> Iterator[Finding]:
    """Nothing, if none is set: the messages show whether one is needed."""
    if address := registry.check():
        yield Finding("ok", "Schema Registry", f"{address} answers")


def message_findings(
    broker: Broker,
    job: Job,
    name: str,
    tables: Tables | None,
    registry: Registry,
    decoder: Decoder | None,
) -> Iterator[Finding]:
    """Whether the topic's newest messages would stop the stream, or become dead letters."""
    subject = f"Messages on {name}"
    if not check_topic(broker, job, name, tables=tables, registry=registry):
        yield Finding("note", subject, "there are none to try yet")
    elif decoder is None:
        yield Finding("note", subject, "their format can be read; their columns were not tried")
    else:
        messages = newest_messages(broker, job, name)
        changes, letters = decode_all(decoder, messages)
        if not letters:
            yield Finding("ok", subject, f"the newest {len(messages):,} can be used")
            return
        message, reason = letters[-1][:2]
        yield Finding(
            "note" if changes else "PROBLEM",
            subject,
            f"{len(letters):,} of the newest {len(messages):,} would be dead letters. At offset "
            f"{message.offset} of partition {message.partition}: {reason}",
        )
