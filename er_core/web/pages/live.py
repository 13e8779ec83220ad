"""Live: the fair top-k as it changes, and the health of the stream."""

from typing import Any

from fastapi import APIRouter, Response

from er_core.errors import UserError
from er_core.limits import MAX_TOP_K
from er_core.store import overview
from er_core.web import ranking, spreadsheet
from er_core.web.visit import Count, Viewing

router = APIRouter()


@router.get("/")
@router.get("/live")
def live(visit: Viewing, after: Count = 0) -> Response:
    """The page. It shows the ranks that follow `after`."""
    with overview.one_moment(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        if job is None or job.serving_version is None:
            return visit.page("live.html", job=visit.job, stored=job, top=None)
        batch = overview.last_batch(connection, job.job_id)
        assert batch is not None  # A promotion logs one.
        after = after if after < batch.ranked else 0
        pairs = overview.top_pairs(connection, job.job_id, after=after, count=ranking.PAGE_PAIRS)
        fields = overview.model(connection, job.job_id, job.serving_version).fields
        dead, reasons = overview.dead_letters(connection, job.job_id)
        health: dict[str, Any] = {
            "rate": overview.messages_a_second(connection, job.job_id),
            "backlog": overview.backlog(connection, job.job),
            "dead": min(dead, overview.MAX_COUNTED),
            "more_dead": dead > overview.MAX_COUNTED,
            "reasons": reasons,
        }
    top = ranking.view(pairs, after, batch, fields)
    return visit.page("live.html", job=visit.job, stored=job, top=top, batch=batch, **health)


@router.get("/live.xlsx")
def download(visit: Viewing) -> Response:
    """The whole top-k as a spreadsheet."""
    with overview.one_moment(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        if job is None or job.serving_version is None:
            raise UserError("No model serves this job yet, so nothing is ranked.")
        pairs = overview.top_pairs(connection, job.job_id, after=0, count=MAX_TOP_K)
        fields = overview.model(connection, job.job_id, job.serving_version).fields
    return Response(
        spreadsheet.workbook(pairs, fields),
        media_type=spreadsheet.MEDIA_TYPE,
        headers={"Content-Disposition": f'attachment; filename="{visit.job.name}-top-k.xlsx"'},
    )
