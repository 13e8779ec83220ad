"""Live: the fair top-k as it changes, and the health of the stream."""

from typing import Any

from fastapi import APIRouter, Response

from er_core.errors import UserError
from er_core.keys import SIDES
from er_core.limits import MAX_TOP_K
from er_core.store import drift, overview
from er_core.web import ranking, spreadsheet
from er_core.web.visit import Count, CurrentVisit

router = APIRouter()


@router.get("/live")
def live(visit: CurrentVisit, after: Count = 0) -> Response:
    """The page. It shows the ranks that follow `after`."""
    with overview.consistent_reads(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        if job is None or job.serving_version is None:
            return visit.page("live.html", job=visit.job, stored=job, top=None)
        batch = overview.last_batch(connection, job.job_id)
        assert batch is not None  # Promoting a model logs a batch.
        after = after if after < batch.ranked else 0
        pairs = overview.top_pairs(connection, job.job_id, after=after, count=ranking.PAGE_PAIRS)
        fields = overview.model_row(connection, job.job_id, job.serving_version).fields
        dead_letters, reasons = overview.dead_letters(connection, job.job_id)
        checks = drift.latest(connection, job.job_id)
        health: dict[str, Any] = {
            "rate": overview.messages_a_second(connection, job.job_id),
            "reading": overview.reading_status(connection, job.job),
            "dead_letters": dead_letters,
            "reasons": reasons,
            "outdated": overview.outdated_messages(connection, job.job_id),
            "deletes": overview.outdated_messages(connection, job.job_id, deletes_only=True),
            "max_counted": overview.MAX_COUNTED,
            "drift": checks,
            "drifted": [shift for check in checks.values() for shift in check.shifts],
            "past_shift": drift.last_shifted(connection, job.job_id),
        }
    top = ranking.view(pairs, after, batch, fields)
    return visit.page("live.html", job=visit.job, stored=job, top=top, batch=batch, **health)


@router.get("/live.xlsx")
def download(visit: CurrentVisit) -> Response:
    """The whole top-k as a spreadsheet."""
    with overview.consistent_reads(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        if job is None or job.serving_version is None:
            raise UserError("No model serves this job yet, so nothing is ranked.")
        pairs = overview.top_pairs(connection, job.job_id, after=0, count=MAX_TOP_K)
        fields = overview.model_row(connection, job.job_id, job.serving_version).fields
    return Response(
        spreadsheet.workbook(pairs, fields, with_sources=not set(job.sources) <= set(SIDES)),
        media_type=spreadsheet.MEDIA_TYPE,
        headers={"Content-Disposition": f'attachment; filename="{visit.job.name}-top-k.xlsx"'},
    )
