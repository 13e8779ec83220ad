"""The transaction in which a person's answer or correction is stored and takes effect."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection, Engine

from er_core.job import Job, Pairing
from er_core.keys import KeyPair, RecordKey
from er_core.store import batches, entities, jobs, models, rescoring, scores
from er_core.store.jobs import JobState
from er_core.workflows.stream.entity_updates import update_entities


@dataclass(frozen=True)
class Edit:
    """A job whose lock is held. It needs neither the user's tables nor a model."""

    connection: Connection
    job: Job
    state: JobState

    @property
    def job_id(self) -> int:
        return self.state.job_id

    def take_effect(self, pairs: Collection[KeyPair], records: Collection[RecordKey] = ()) -> None:
        """Bring matches, top-k and entities into line with the answers about these, as now."""
        connection, serving = self.connection, self.state.serving
        if serving is None:
            return
        entry = batches.Entry("answer", pairs=len(pairs))
        scores.obey_answers(connection, serving, pairs, self.job.pairing)
        if self.state.pending:
            rescoring.enqueue(connection, self.state.pending, list(pairs))
        if entities.exist(connection, self.job_id):
            touched = {*records, *(key for pair in pairs for key in pair)}
            update_entities(connection, self.job, self._sources(serving.version), serving, touched)
        batches.rank_and_log(connection, serving, entry)

    def _sources(self, version: int) -> Pairing:
        unique = models.unique_sources(self.connection, self.job_id, version)
        return self.job.pairing.with_unique(unique.intersection(self.job.sources_to_infer))


@contextmanager
def editing(engine: Engine, job: Job | str) -> Iterator[Edit]:
    """Lock a job until the block ends. Given a name, take the job as its last writer had it."""
    with engine.begin() as connection:
        job = jobs.stored_job(connection, job) if isinstance(job, str) else job
        yield Edit(connection, job, jobs.lock(connection, job, add=True))
