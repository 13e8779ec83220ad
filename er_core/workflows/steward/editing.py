"""The transaction in which a person's answer or correction is stored and takes effect."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection, Engine

from er_core.job import Job, Pairing
from er_core.keys import KeyPair, RecordKey
from er_core.store import batches, entities, generations, jobs, models, rescoring
from er_core.store.jobs import JobState
from er_core.workflows.stream.entity_updates import update_entities


@dataclass(frozen=True)
class Edit:
    """A job whose lock is held. It needs neither the user's tables nor a model."""

    connection: Connection
    job: Job
    state: JobState
    has_job_file: bool
    """False if `job` came from the database, with the paths of another machine."""

    @property
    def job_id(self) -> int:
        return self.state.job_id

    @property
    def sources(self) -> Pairing:
        """Which records may pair, as the serving model has it."""
        assert self.state.serving
        return models.sources(self.connection, self.job_id, self.job, self.state.serving.version)

    def take_effect(self, pairs: Collection[KeyPair], records: Collection[RecordKey] = ()) -> None:
        """Bring matches, top-k and entities into line with the answers about these, as now."""
        connection, serving = self.connection, self.state.serving
        if serving is None:
            return
        touched = {*records, *(key for pair in pairs for key in pair)}
        generations.note(connection, self.job_id, touched)
        entry = batches.Entry("answer", pairs=len(pairs))
        rescoring.obey_answers(connection, serving, self.state.pending, pairs, self.job.pairing)
        if entities.exist(connection, self.job_id):
            chosen = models.resolve_settings(connection, self.job_id, serving.version)
            job = self.job.with_resolve_defaults(chosen)
            update_entities(
                connection, job, self.sources, serving, touched, has_job_file=self.has_job_file
            )
        batches.rank_and_log(connection, serving, entry)


@contextmanager
def editing(engine: Engine, job: Job | str) -> Iterator[Edit]:
    """Lock a job until the block ends. Given a name, take the job as its last writer had it."""
    with engine.begin() as connection:
        has_job_file = isinstance(job, Job)
        job = jobs.stored_job(connection, job, locked=True) if isinstance(job, str) else job
        yield Edit(connection, job, jobs.lock(connection, job, add=True), has_job_file)
