"""The model registry and its log of decisions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.job import Job, Pairing
from er_core.store import jobs
from er_core.store.database import as_json, run

if TYPE_CHECKING:
    from er_core.fairness import Report

Action = Literal["promoted", "rejected", "held"]
# What training left out of its inputs can change while the model and the digests stay.
_LEFT_OUT = ("dropped_labels", "new_columns")


@dataclass(frozen=True)
class Registered:
    """A model version."""

    version: int
    url: str
    verdict: str
    model_digest: str


@dataclass(frozen=True)
class DagRun:
    """The run of the debias DAG that trained a model."""

    run_id: str
    params: Mapping[str, Any]


@dataclass(frozen=True)
class Decision:
    """What became of a model version, and why."""

    version: int
    action: Action
    reason: str
    who: str = "gate"
    by_hand: bool = False

    @property
    def promoted(self) -> bool:
        """Whether the version was let into service."""
        return self.action == "promoted"

    def __str__(self) -> str:
        return f"Version {self.version} is {self.action}: {self.reason}"


def register(connection: Connection, job: Job, url: str, report: Mapping[str, Any]) -> Registered:
    """Give the model at `url` a version. The same model, data and settings keep theirs.

    `report` is stored as JSON. It needs only the verdict and the three digests.
    """
    job_id = jobs.lock(connection, job, add=True).job_id
    facts = {name: report[name] for name in ("model_digest", "data_digest", "job_digest")}
    version = run(
        connection,
        """
        UPDATE er_store.jobs SET sources = :sources WHERE job_id = :job;
        UPDATE er_store.models
        SET url = :url, report = report || CAST(:left_out AS jsonb),
            wanted_at = now(), expired_at = NULL, files_deleted = false
        WHERE (job_id, model_digest, data_digest, job_digest)
            = (:job, :model_digest, :data_digest, :job_digest)
        RETURNING version
        """,
        job=job_id,
        sources=list(job.sources),
        url=url,
        left_out=as_json({key: report[key] for key in _LEFT_OUT if key in report}),
        **facts,
    ).scalar()
    if version is None:
        version = run(
            connection,
            """
            INSERT INTO er_store.models
            SELECT :job, coalesce(max(version), 0) + 1, :url, :verdict,
                   :model_digest, :data_digest, :job_digest, :report
            FROM er_store.models WHERE job_id = :job RETURNING version
            """,
            job=job_id,
            url=url,
            verdict=report["verdict"],
            report=as_json(dict(report)),
            **facts,
        ).scalar_one()
        _add_group_metrics(connection, job_id, version, report)
    return find(connection, job.name, version)


def note_training(
    connection: Connection, job_id: int, version: int, dag_run: DagRun | None
) -> None:
    """Record that a training has just given this version."""
    run(
        connection,
        """
        UPDATE er_store.models
        SET trained_at = clock_timestamp(), dag_run_id = coalesce(:run_id, dag_run_id),
            params = coalesce(CAST(:params AS jsonb), params)
        WHERE (job_id, version) = (:job, :version)
        """,
        job=job_id,
        version=version,
        run_id=dag_run and dag_run.run_id,
        params=dag_run and as_json(dict(dag_run.params)),
    )


def is_rollback(connection: Connection, job_id: int, version: int) -> bool:
    """Whether promoting this version now would be a rollback."""
    statement = "SELECT er_store.is_rollback_now(:job, :version)"
    return bool(run(connection, statement, job=job_id, version=version).scalar_one())


def find(connection: Connection, job_name: str, version: int | None = None) -> Registered:
    """A version of the job's model; by default the newest."""
    rows = run(
        connection,
        "SELECT version, url, verdict, model_digest FROM er.models WHERE job = :name ORDER BY 1",
        name=job_name,
    )
    known = {row.version: Registered(*row) for row in rows}
    if not known:
        raise UserError(f"the job {job_name!r} has no model yet; train one with `er train`")
    if version is not None and version not in known:
        raise UserError(
            f"the job {job_name!r} has no version {version}; the newest is {max(known)}"
        )
    return known[version or max(known)]


def report(connection: Connection, job_name: str, version: int) -> "Report":
    """The training report of a version."""
    from er_core.fairness import Report  # Most users of the store shouldn't wait for scipy.

    stored = "SELECT report FROM er.models WHERE job = :name AND version = :version"
    return Report.from_json(run(connection, stored, name=job_name, version=version).scalar_one())


def sources(connection: Connection, job_id: int, job: Job, version: int) -> Pairing:
    """The job's sources, with those unique in which a version's training found no duplicates."""
    statement = """
        SELECT key FROM er_store.models, jsonb_each_text(report -> 'inferred_unique')
        WHERE (job_id, version) = (:job, :version) AND value = 'true'
    """
    unique = set(run(connection, statement, job=job_id, version=version).scalars())
    return job.pairing.with_unique(unique.intersection(job.sources_to_infer))


def resolve_settings(connection: Connection, job_id: int, version: int) -> dict[str, float]:
    """The keys of `resolve` that a version's training chose."""
    statement = """
        SELECT report -> 'rounds' -> CAST(report ->> 'best_round' AS int) -> 'resolve'
        FROM er_store.models WHERE (job_id, version) = (:job, :version)
    """
    return run(connection, statement, job=job_id, version=version).scalar() or {}


def model_urls(connection: Connection, job_name: str) -> list[str]:
    """The folders of the job's versions that `er promote` may be asked for."""
    statement = "SELECT DISTINCT url FROM er.models WHERE job = :name AND expired_at IS NULL"
    return list(run(connection, statement, name=job_name).scalars())


def reserve(connection: Connection, job_id: int, version: int) -> None:
    """Keep a version that is about to be promoted from expiring, or refuse one that has."""
    statement = """
        UPDATE er_store.models SET wanted_at = now()
        WHERE (job_id, version) = (:job, :version) AND expired_at IS NULL
    """
    if not run(connection, statement, job=job_id, version=version).rowcount:
        raise UserError(
            f"version {version} can no longer serve: it was unused for `retention.model_days`, "
            "so its files were deleted. Those that can have no `expired_at` in er.models."
        )


def log_decision(
    connection: Connection, job_id: int, decision: Decision, previous_version: int | None
) -> None:
    """Append to the log."""
    run(
        connection,
        """
        INSERT INTO er_store.decisions
            (job_id, version, action, by_hand, who, why, previous_version)
        VALUES (:job, :version, :action, :by_hand, :who, :reason, :previous)
        """,
        job=job_id,
        previous=previous_version,
        **vars(decision),
    )


def withdrawn_by(connection: Connection, job_id: int, model_digest: str) -> str | None:
    """The person who took this model out of service, if that is the last that happened to it."""
    last = run(
        connection,
        """
        SELECT d.who, d.by_hand AND previous.model_digest = :digest
                      AND next.model_digest <> :digest AS withdrew
        FROM er_store.decisions d
        JOIN er_store.models next USING (job_id, version)
        JOIN er_store.models previous
            ON (previous.job_id, previous.version) = (d.job_id, d.previous_version)
        WHERE d.job_id = :job AND d.action = 'promoted'
            AND :digest IN (previous.model_digest, next.model_digest)
        ORDER BY d.decision_id DESC LIMIT 1
        """,
        job=job_id,
        digest=model_digest,
    ).first()
    return last.who if last and last.withdrew else None


def set_best(connection: Connection, job_id: int, version: int) -> None:
    """Remember the best version promoted so far, which later ones are compared with."""
    update = "UPDATE er_store.jobs SET best_version = :version WHERE job_id = :job"
    run(connection, update, job=job_id, version=version)


def _add_group_metrics(
    connection: Connection, job_id: int, version: int, report: Mapping[str, Any]
) -> None:
    rows = [
        (entry["round"], split, head, group, figures)
        for entry in report.get("rounds", ())
        for split in ("valid", "test")
        for head, audit in entry[split].items()
        for group, figures in audit["groups"].items()
    ]
    run(
        connection,
        """
        INSERT INTO er_store.group_metrics
        SELECT :job, :version, (r -> 0)::integer, r ->> 1, r ->> 2, r ->> 3, r -> 4
        FROM jsonb_array_elements(:rows) r
        """,
        job=job_id,
        version=version,
        rows=as_json(rows),
    )
