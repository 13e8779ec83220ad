"""A job's row: its lock, and which set of scores serves under which settings."""

from dataclasses import dataclass
from typing import Self

from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.job import Job, Section, Sensitive, Threshold
from er_core.keys import SIDES
from er_core.resolving.ranking import Strategy
from er_core.store.database import run
from er_core.store.layout import Layout


class Settings(Section):
    """The keys of the job file that shape stored results."""

    top_k: int
    ranking: Strategy
    context: bool
    threshold: Threshold
    sensitive: Sensitive | None

    @classmethod
    def of(cls, job: Job) -> Self:
        """What the job file asks for."""
        return cls(
            top_k=job.stream.top_k,
            ranking=job.stream.ranking,
            context=job.stream.context,
            threshold=job.threshold,
            sensitive=job.sensitive,
        )

    @property
    def listed(self) -> tuple[str, ...]:
        """The named groups, in the order of their turns."""
        return self.sensitive.listed if self.sensitive else ()

    @property
    def groups_from_values(self) -> bool:
        """Whether the groups are whatever sensitive values occur, with no list to name them."""
        return self.sensitive is not None and not self.listed

    def same_groups(self, other: Self) -> bool:
        """Whether the two put every pair in the same group. The order of the rules matters."""
        return self.sensitive == other.sensitive and self.listed == other.listed

    def same_as(self, other: Self) -> bool:
        """Whether the two give the same results."""
        return self == other and self.same_groups(other)


@dataclass(frozen=True)
class ScoreSet:
    """All of a job's pairs as one head of one model scores them."""

    set_id: int
    job_id: int
    version: int
    url: str
    context: bool
    threshold: float
    settings: Settings
    regroup_due: bool
    """Whether an earlier release stored its pairs' groups."""
    record_generation: int
    """That of the job's records. A full resolve replaces them together with the set."""
    first_set: int
    """The set with which this model and head began to serve."""

    def continues(self, set_id: int | None) -> bool:
        """Whether this model and head have served ever since that set did."""
        return set_id is not None and self.first_set <= set_id


@dataclass(frozen=True)
class JobState:
    """A job as the database has it."""

    job_id: int
    """0 for a job that the database has never seen."""
    serving: ScoreSet | None
    pending: ScoreSet | None
    best_version: int | None
    layout: Layout

    def settings_due(self, job: Job) -> bool:
        """Whether the job file asks for other settings than serve, and they can be applied now."""
        if self.serving is None:
            return False
        if self.serving.settings.same_as(Settings.of(job)):
            return self.serving.regroup_due
        # A change of head rescores everything, which must not push a promotion aside.
        promoting = self.pending is not None and self.pending.version != self.serving.version
        return not (promoting and self.serving.context != job.stream.context)


def find_job(connection: Connection, name: str) -> int:
    """The job's number, or 0, which no row has, if the database has never seen it."""
    find = "SELECT job_id FROM er_store.jobs WHERE name = :name"
    return int(run(connection, find, name=name).scalar() or 0)


def ensure_job(connection: Connection, name: str) -> int:
    """The job's number. A job that the database has never seen is added."""
    if not (found := find_job(connection, name)):
        add = "INSERT INTO er_store.jobs (name) VALUES (:name) ON CONFLICT DO NOTHING"
        run(connection, add, name=name)
    return found or find_job(connection, name)


def read_state(connection: Connection, job: Job) -> JobState:
    """The job's state at this moment."""
    rows = run(
        connection,
        """
        SELECT j.job_id, j.sources, j.serving_set, j.pending_set, j.best_version, j.layout,
               s.set_id, s.version, m.url, s.context, s.threshold, s.settings, s.regroup_due,
               j.record_generation, coalesce(s.first_set, s.set_id) AS first_set
        FROM er_store.jobs j
        LEFT JOIN (er_store.score_sets s JOIN er_store.models m USING (job_id, version))
            ON s.set_id IN (j.serving_set, j.pending_set)
        WHERE j.name = :name
        """,
        name=job.name,
    ).all()
    if not rows:
        return JobState(0, None, None, None, Layout())
    first = rows[0]
    # Sources may come and go, but between these two a pair message would change its meaning.
    if {tuple(first.sources or ()), job.pairing.names} == {SIDES[:1], SIDES}:
        was = "deduplicates one table" if len(first.sources) == 1 else "links two tables"
        raise UserError(
            f"the job {job.name!r} in the database {was}, and this one does not; rename it"
        )
    sets = {
        row.set_id: ScoreSet(
            *(row.set_id, row.job_id, row.version, row.url, row.context, row.threshold),
            Settings.model_validate(row.settings),
            *(row.regroup_due, row.record_generation, row.first_set),
        )
        for row in rows
        if row.set_id
    }
    return JobState(
        first.job_id,
        sets.get(first.serving_set),
        sets.get(first.pending_set),
        first.best_version,
        Layout.model_validate(first.layout),
    )


def lock(connection: Connection, job: Job, *, add: bool = False) -> JobState:
    """Keep the job's other writers waiting until this transaction ends, and read its state.

    The job is stored as given, for `stored_job`. Only a transaction that gives a new job something
    to keep should `add` it.
    """
    if add:
        ensure_job(connection, job.name)
    hold = "SELECT FROM er_store.jobs WHERE name = :name FOR NO KEY UPDATE"
    if not run(connection, hold, name=job.name).rowcount:
        raise no_such_job(job.name)
    run(
        connection,
        "UPDATE er_store.jobs SET definition = CAST(:text AS json)"
        " WHERE name = :name AND definition::text IS DISTINCT FROM :text",
        name=job.name,
        text=job.model_dump_json(),
    )
    return read_state(connection, job)


def stored_job(connection: Connection, name: str, *, locked: bool = False) -> Job:
    """A job as its last writer had it, for those who have no job file."""
    if locked:
        run(connection, "SELECT FROM er_store.jobs WHERE name = :name FOR NO KEY UPDATE", name=name)
    if (job := last_definition(connection, name)) is None:
        raise UserError(f"the database lacks the settings of {name!r}; run its resolve DAG once")
    return job


def last_definition(connection: Connection, name: str) -> Job | None:
    """`stored_job`, or None until this release has written to the job."""
    read = "SELECT definition FROM er_store.jobs WHERE name = :name"
    definition = run(connection, read, name=name).scalar()
    return Job.model_validate(definition | {"name": name}) if definition else None


def no_such_job(name: str) -> UserError:
    """The error for a job that was never trained, or has been renamed or deleted."""
    return UserError(f"the database has no job {name!r}; `er jobs` lists those that it has")


def save_layout(connection: Connection, job_id: int, layout: Layout) -> None:
    """Say how the stored records now are. Needs the job's lock."""
    statement = "UPDATE er_store.jobs SET layout = :layout WHERE job_id = :job"
    run(connection, statement, job=job_id, layout=layout.model_dump_json())
