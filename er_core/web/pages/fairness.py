"""Fairness: each model's audit, the trend from one to the next, and promotion."""

import threading
from datetime import UTC, datetime
from typing import Annotated, Literal

from cachetools import LRUCache, cached
from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.fairness.report import Report, Round, Split
from er_core.store import models, overview
from er_core.store.database import AnyRow
from er_core.web import trend
from er_core.web.standing import Standing, without_commands
from er_core.web.visit import NO_NUL, Count, CurrentVisit, Visit

router = APIRouter()

_VERSIONS_SHOWN = 30

Version = Annotated[int | None, Query(ge=1, lt=10**9)]
Head = Literal["pair_only", "context"]


class Promotion(BaseModel):
    """The version that a person wants to serve, and their reason."""

    version: Annotated[int, Field(ge=1, lt=10**9)]
    why: Annotated[str, Field(max_length=1000, pattern=NO_NUL)] | None = None


@router.get("/fairness")
def page(
    visit: CurrentVisit,
    version: Version = None,
    round: Annotated[int | None, Query(ge=0)] = None,
    split: Split = "valid",
    head: Head | None = None,
    older: Count = 0,
) -> Response:
    """One version's audit (by default the last trained one's), under the list of versions."""
    run, training = visit.last_run("promote"), visit.last_run("debias")
    with overview.consistent_reads(visit.engine) as connection:
        if (job := overview.job_row(connection, visit.job.name)) is None:
            return visit.page("fairness.html", job=visit.job, stored=None, training=training)
        version = version or job.last_trained
        report = _report(connection, visit, version)
        last = max(job.newest_version - older, 1)
        history = overview.model_history(connection, job.job_id, last=last, count=_VERSIONS_SHOWN)
        model, standing = _standing(connection, job, version)
        # A run also fails when the gate rejects its model, which that version's page says.
        if training and overview.gave_a_model(connection, job.job_id, training.run_id):
            training = None
    shown = _round(report, round)
    shown_head = head or shown.head
    return visit.page(
        "fairness.html",
        job=visit.job,
        stored=job,
        version=version,
        report=report,
        headline=report.best.audit,
        shown=shown,
        split=split,
        head=shown_head,
        audit=shown.audits(split).get(shown_head) if shown_head else None,
        history=history,
        older=older,
        trends=[trend.of_figure(history, "norm_bias"), trend.of_figure(history, "f1")],
        model=model,
        standing=standing,
        reasons=list(filter(None, map(without_commands, report.reasons))),
        run=run,
        training=training,
    )


@router.get("/fairness/chart")
def chart(
    visit: CurrentVisit,
    name: Literal["groups", "rounds", "scores"],
    version: Annotated[int, Query(ge=1, lt=10**9)],
    round: Count,
    split: Split,
    head: Head,
) -> Response:
    """One of the audit's charts. Drawing is slow, so each has a request of its own."""
    with visit.engine.connect() as connection:
        report = _report(connection, visit, version)
    entry = _round(report, round)
    audit = entry.audits(split).get(head)
    if audit is None or (name == "groups" and not any(g.judged for g in audit.groups.values())):
        raise HTTPException(404, "The audit has no such chart.")
    return HTMLResponse(_draw(report, name, round, split, head))


@router.get("/fairness/report")
def full_report(visit: CurrentVisit, version: Annotated[int, Query(ge=1, lt=10**9)]) -> Response:
    """The report as one file, to keep or to send on."""
    from er_core.fairness.page import render_page  # matplotlib is slow to import

    with visit.engine.connect() as connection:
        report = _report(connection, visit, version)
        model, standing = _standing(connection, _job(connection, visit), version)
    registry = [
        f"Version {version}, trained {_moment(model.created_at)}: {standing.headline}.",
        *(f"{_moment(e.at)}: {e.what} by {e.who}: {e.why}" for e in standing.events),
    ]
    disposition = f'attachment; filename="{visit.job.name}-{version}-audit.html"'
    return HTMLResponse(render_page(report, registry), headers={"Content-Disposition": disposition})


@router.post("/fairness/promote")
def promote(visit: CurrentVisit, decision: Promotion) -> dict[str, str]:
    """Trigger the DAG that promotes or rolls back."""
    with visit.engine.connect() as connection:
        models.find(connection, visit.job.name, decision.version)
        model, standing = _standing(connection, _job(connection, visit), decision.version)
    if model.expired_at:
        raise UserError("This version can no longer serve: retention has deleted its files.")
    if (run := visit.last_run("promote")) and run.under_way:
        raise UserError("Another promotion of this job is under way. Wait for it to end.")
    if standing.overrules_gate and not (decision.why or "").strip():
        raise UserError("The gate did not pass this version. Say why it should serve.")
    return {"run_id": visit.trigger("promote", decision.model_dump())}


def _report(connection: Connection, visit: Visit, version: int) -> Report:
    models.find(connection, visit.job.name, version)
    return models.report(connection, visit.job.name, version)


def _job(connection: Connection, visit: Visit) -> AnyRow:
    job = overview.job_row(connection, visit.job.name)
    assert job is not None  # Its model was found.
    return job


def _standing(connection: Connection, job: AnyRow, version: int) -> tuple[AnyRow, Standing]:
    (model,) = overview.model_history(connection, job.job_id, last=version, count=1)
    decisions = overview.decisions(connection, job.job_id, version)
    return model, Standing.of(model, decisions, job.serving_version)


def _moment(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _round(report: Report, index: int | None) -> Round:
    if index is not None and index >= len(report.rounds):
        raise HTTPException(404, f"This model's training had no round {index}.")
    return report.rounds[report.best_round if index is None else index]


def _chart_key(report: Report, *choice: object) -> tuple[object, ...]:
    """A chart's key in the cache. Two reports with the same digests have the same figures."""
    return report.model_digest, report.data_digest, report.job_digest, *choice


@cached(LRUCache(256), key=_chart_key, lock=threading.Lock())
def _draw(report: Report, name: str, index: int, split: Split, head: str) -> str:
    from er_core.fairness import charts  # matplotlib is slow to import

    if name == "rounds":
        return charts.by_round(report.rounds, head=head, beta=report.beta)
    draw = charts.subauc_by_group if name == "groups" else charts.score_distributions
    return draw(report.rounds[index].audits(split)[head])
