"""Correcting and explaining the entities in the match database, from Python."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine

from er_core import settings
from er_core.job import Job, load_job
from er_core.records.values import to_text
from er_core.store import connect
from er_core.store.answers import Author
from er_core.streaming import Broker
from er_core.workflows.steward.corrections import Correction, Corrector
from er_core.workflows.steward.editing import editing
from er_core.workflows.steward.entity_story import EntityStory, read_story
from er_core.workflows.stream.changes_topic import send_if_possible

_PATIENCE_SECONDS = 10


class Steward:
    """One person's corrections to a job's stored entities. Each is in force when it returns.

    A record is `SOURCE:ID`, or its id alone where that is clear. An entity is its id, an id that it
    once had, or any of its records.
    """

    def __init__(
        self,
        job: str | Path,
        overrides: Iterable[str] = (),
        *,
        who: str | None = None,
        database_url: str | None = None,
    ) -> None:
        """`job` is a job file. `who` and the database are by default those of the `er` command."""
        self.job = load_job(job, tuple(overrides))
        self._author = Author.named(who or settings.current_user())
        self._database_url = database_url or settings.database_url()

    def merge(self, one: object, other: object, *, why: str = "") -> Correction:
        """Make one entity of two. Given two records of one entity, confirm that they match."""
        with self._correcting(why) as corrector:
            return corrector.merge(to_text(one), to_text(other))

    def split(self, record: object, other: object = None, *, why: str = "") -> Correction:
        """Keep two records apart, or given one, take it out of its entity."""
        with self._correcting(why) as corrector:
            if other is None:
                return corrector.split_off(to_text(record))
            return corrector.split(to_text(record), to_text(other))

    def unlabel(self, record: object, other: object, *, why: str = "") -> Correction:
        """Withdraw everyone's answers about two records, so that the model decides again."""
        with self._correcting(why) as corrector:
            return corrector.unlabel(to_text(record), to_text(other))

    def pin(
        self,
        entity: object,
        field: str,
        value: object = None,
        *,
        record: object = None,
        why: str = "",
    ) -> Correction:
        """Fix a field of a golden record to a `value`, or to the one that a `record` has."""
        given, giver = (None if part is None else to_text(part) for part in (value, record))
        with self._correcting(why) as corrector:
            return corrector.pin(to_text(entity), field, given, record=giver)

    def unpin(self, entity: object, field: str, *, why: str = "") -> Correction:
        """Let the job's rules choose a field again."""
        with self._correcting(why) as corrector:
            return corrector.unpin(to_text(entity), field)

    def undo(self, number: int | None = None, *, why: str = "") -> Correction:
        """Undo the correction with this number, by default one's own latest."""
        with self._correcting(why) as corrector:
            return corrector.undo(number)

    def explain(self, entity: object) -> EntityStory:
        """An entity's golden record and members, how they came together, and who is not in it."""
        with self._database() as engine:
            return read_story(engine, self.job, to_text(entity))

    @contextmanager
    def _database(self) -> Iterator[Engine]:
        engine = connect(self._database_url)
        try:
            yield engine
        finally:
            engine.dispose()

    @contextmanager
    def _correcting(self, why: str) -> Iterator[Corrector]:
        with self._database() as engine:
            with editing(engine, self.job) as edit:
                yield Corrector(edit, self._author, why)
            send_changes(engine, self.job, self._database_url)


def send_changes(engine: Engine, job: Job, database_url: str) -> int:
    """Tell the job's `stream.changes_topic` of what has just changed, on the configured brokers."""

    def broker() -> Broker:
        return Broker(settings.kafka_config_beside(database_url), timeout_seconds=_PATIENCE_SECONDS)

    return send_if_possible(engine, job.name, broker)
