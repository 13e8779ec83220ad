"""The log of comparisons with training, and what they read of the stream's records."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection

from er_core.drift.findings import Finding, shifts_in
from er_core.keys import SIDES, RecordKey
from er_core.store import sql
from er_core.store.database import as_json, run
from er_core.store.jobs import ScoreSet
from er_core.store.records import Fields

Step = Literal["drain", "train", "resolve"]

_COLUMNS = "step, version, findings, change, since, checked_at"
_CHECKS_KEPT = 50
_CHANGES_READ = 10_000


@dataclass(frozen=True)
class Check:
    """One step's comparison of records with the serving model's training."""

    step: Step
    version: int
    findings: list[Finding] | None
    """None if the model has no baseline."""
    change: int
    """For a drain, the last change to a record that it saw."""
    since: datetime
    checked_at: datetime

    @property
    def shifts(self) -> list[Finding]:
        return shifts_in(self.findings or [])

    def having(self, *statuses: str) -> list[Finding]:
        """The findings with one of these statuses."""
        return [finding for finding in self.findings or () if finding.status in statuses]


def latest(connection: Connection, job_id: int) -> dict[Step, Check]:
    """Each step's last check."""
    return {check.step: check for check in _read(connection, job_id, "latest")}


def last_shifted(connection: Connection, job_id: int) -> Check | None:
    """The last check of the past week that found a shift."""
    recent = "shifted AND checked_at > now() - interval '7 days' ORDER BY checked_at DESC LIMIT 1"
    return next(iter(_read(connection, job_id, recent)), None)


def unreported(connection: Connection, job_id: int, step: Step) -> list[Check]:
    """The step's checks with a shift that no task has failed for. They now count as reported."""
    statement = f"""
        UPDATE er_store.drift_checks SET reported = true
        WHERE job_id = :job AND step = :step AND shifted AND NOT reported RETURNING {_COLUMNS}
    """
    return [_check(*row) for row in run(connection, statement, job=job_id, step=step)]


def save(
    connection: Connection,
    serving: ScoreSet,
    step: Step,
    findings: Sequence[Finding] | None,
    change: int = 0,
) -> None:
    """Log a check. Needs the job's lock.

    A stream is checked often, so its check replaces the last one if model and verdict are the same.
    """
    shifted = any(finding.status == "shifted" for finding in findings or ())
    run(
        connection,
        """
        WITH replaced AS (
            DELETE FROM er_store.drift_checks WHERE job_id = :job AND step = :step AND latest
                AND step = 'drain' AND (version, shifted) = (:version, :shifted)
            RETURNING since, reported
        )
        INSERT INTO er_store.drift_checks
            (job_id, step, version, findings, shifted, change, since, reported)
        SELECT :job, :step, :version, nullif(CAST(:findings AS jsonb), 'null'), :shifted, :change,
               coalesce(min(since), now()), coalesce(bool_or(reported), false)
        FROM replaced;
        UPDATE er_store.drift_checks SET latest = false
        WHERE job_id = :job AND step = :step AND latest AND check_id < lastval();
        DELETE FROM er_store.drift_checks WHERE check_id IN (
            SELECT check_id FROM er_store.drift_checks WHERE job_id = :job AND step = :step
            ORDER BY check_id DESC OFFSET :kept
        )
        """,
        job=serving.job_id,
        step=step,
        version=serving.version,
        findings=as_json(findings and list(map(asdict, findings))),
        shifted=shifted,
        change=change,
        kept=_CHECKS_KEPT,
    )


def last_streamed(
    connection: Connection, job_id: int, count: int
) -> tuple[int, dict[RecordKey, Fields]]:
    """The stream's last change, and the last `count` records of each source that it changed."""
    statement = f"""
        SELECT change, key, (SELECT fields FROM {sql.record("key")} r) AS fields FROM (
            SELECT change, {sql.RECORD_KEY} AS key,
                   row_number() OVER (PARTITION BY source ORDER BY change DESC) AS age
            FROM (
                SELECT change, source, record_id, streamed AND fields IS NOT NULL AS wanted
                FROM er_store.records WHERE generation = {sql.RECORDS}
                ORDER BY change DESC LIMIT :read
            ) changed WHERE wanted
        ) aged WHERE age <= :count
    """
    rows = run(connection, statement, job=job_id, count=count, read=_CHANGES_READ).all()
    return max((row.change for row in rows), default=0), {row.key: row.fields for row in rows}


def best_scores(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> dict[RecordKey, float]:
    """The best stored score of each of these records that is in a pair."""
    ends = " UNION ALL ".join(f"SELECT wanted, score FROM {sql.scores_on(s)}" for s in SIDES)
    statement = f"SELECT wanted, max(score) FROM ({ends}) ends GROUP BY wanted"
    rows = run(connection, statement, set=scores.set_id, keys=as_json(list(keys)))
    return {row.wanted: row.max for row in rows}


def _read(connection: Connection, job_id: int, condition: str) -> list[Check]:
    statement = f"SELECT {_COLUMNS} FROM er_store.drift_checks WHERE job_id = :job AND {condition}"
    return [_check(*row) for row in run(connection, statement, job=job_id)]


def _check(*row: Any) -> Check:
    check = Check(*row)
    return replace(check, findings=row[2] and [Finding(**finding) for finding in row[2]])
