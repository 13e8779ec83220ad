"""A run that is to publish, and its hold on a job that others go on writing to."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, fields
from importlib.metadata import version

from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.keys import RecordKey
from er_core.parallel import in_threads
from er_core.resolving.guards import SupersededError
from er_core.store import generations, golden_settings, jobs, records, rescoring, resolutions
from er_core.store.database import DatabaseUnavailableError
from er_core.store.generations import GivenUpError
from er_core.store.jobs import JobState, ScoreSet
from er_core.store.layout import Layout
from er_core.store.models import Decision
from er_core.store.records import Record, Version
from er_core.workflows.inputs.current import Inputs, under_new_names
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.serving.bound_model import BoundModel


@dataclass(frozen=True)
class Run:
    """A run's inputs, and its model as bound to `inputs.tables`."""

    inputs: Inputs
    bound: BoundModel
    set_id: int | None
    """The scores that served when the run began. None to store entities and nothing else."""
    artifact_url: str | None = None
    """Where the stream's blocking index goes. Without it, the next drain builds its own."""
    promotion: Decision | None = None
    """If given, the model takes the serving one's place as the result is published."""
    force: bool = False

    def published(self, connection: Connection, state: JobState) -> Summary | None:
        """What the run came to, if it has published. It raises if the run no longer may."""
        if done := resolutions.published_from(connection, state.job_id, self.inputs.read_at):
            if not done["same"]:
                raise SupersededError
            return Summary(*(done[figure.name] for figure in fields(Summary)))
        if self.set_id is not None and not (state.serving and state.serving.continues(self.set_id)):
            raise UserError("another model began to serve during the run; run it again")
        return None

    def layout(self, *, whole_tables: bool = True) -> Layout:
        """That of the records which it stores."""
        bound, model = self.bound, self.bound.model
        layout = Layout.of(bound.job, model.fields, model.source_fields)
        whole = {"columns": dict(bound.tables.columns), "whole_tables": True}
        return layout.model_copy(
            update={"spellings": model.spellings, **(whole if whole_tables else {})}
        )

    def basis(self, serving: ScoreSet) -> str:
        """A hash of all that its entities rest on, but for the records and the stored answers."""
        job = self.bound.job
        # Tonight's export may have another name than last night's.
        settings = job.model_dump(
            mode="json",
            exclude={"name": True, "stream": True, "sources": {"__all__": {"table"}}},
        )
        model = [version("er-core"), serving.set_id, serving.threshold]
        digest = hashlib.sha256(json.dumps([model, settings], sort_keys=True).encode())
        digest.update(job.answers.read_bytes() if job.answers.exists() else b"")
        return digest.hexdigest()


class Watch:
    """Tells a run which records others have `touched` since it read its inputs."""

    def __init__(self, engine: Engine, run: Run, generation: int) -> None:
        self.engine, self.run, self.generation = engine, run, generation
        job, inputs = run.bound.job, run.inputs
        with engine.begin() as connection:
            self.state = jobs.lock(connection, job, add=run.set_id is None)
            self.job_id = self.state.job_id
            if run.published(connection, self.state):
                raise GivenUpError
            generations.begin(connection, self.job_id, generation)
            self.golden_settings = golden_settings.read(connection, self.job_id)
        with engine.connect() as connection:
            self.streamed: Mapping[RecordKey, Record] = records.read_streamed(
                connection, self.job_id
            )
        now = under_new_names(job, self.state.layout, inputs.rows, self.streamed)
        # Inputs that were saved as JSON have lists for versions.
        then = {k: r._replace(version=Version(*r.version)) for k, r in inputs.streamed.items()}
        self.touched = {key for key in now.keys() | then.keys() if now.get(key) != then.get(key)}

    def look(self, connection: Connection) -> None:
        """Add to `touched`. Only under the job's lock does that leave none out."""
        self.touched |= generations.take_noted(connection, self.generation)

    def lock(self, connection: Connection) -> JobState:
        """Take the job's lock and `look`. Any other change to the job ends the run."""
        state = jobs.lock(connection, self.run.bound.job)
        generations.hold(connection, self.generation)
        now = state.serving, state.layout, golden_settings.read(connection, self.job_id)
        if now != (self.state.serving, self.state.layout, self.golden_settings):
            raise GivenUpError
        self.look(connection)
        return state

    def log(
        self, connection: Connection, summary: Summary, serving: ScoreSet | None, **more: int
    ) -> None:
        """Note that the run publishes with this transaction."""
        run = self.run
        figures = asdict(summary) | more | {"forced": run.force}
        if serving:
            figures |= {"version": serving.version, "basis": run.basis(serving)}
        resolutions.log_published(connection, self.job_id, run.inputs.read_at, figures)


@contextmanager
def watching(engine: Engine, run: Run) -> Iterator[Watch]:
    """A watch with a new generation. At the end, all that is then not in use is deleted."""
    try:
        with generations.new(engine) as generation:
            yield Watch(engine, run, generation)
    finally:
        # The next run or drain does this too.
        with suppress(DatabaseUnavailableError):
            with engine.connect() as connection:
                job_id = jobs.find_job(connection, run.bound.job.name)
            in_threads(lambda sweep: sweep(engine, job_id), [generations.sweep, rescoring.sweep])
