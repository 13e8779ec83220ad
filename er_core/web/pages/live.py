"""Live: the fair top-k as it changes, and the health of the stream."""

from typing import Any

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.keys import SIDES
from er_core.limits import MAX_TOP_K
from er_core.store import drift, jobs, overview, rankings
from er_core.web import ranking, spreadsheet
from er_core.web.visit import Count, CurrentVisit

router = APIRouter()

_LETTERS, _LETTER_BYTES = 3, 80
_LETTERS_IN_DIALOG, _LETTER_BYTES_IN_DIALOG = 20, 2000


@router.get("/live")
def live(visit: CurrentVisit, after: Count = 0) -> Response:
    """The page. It shows the ranks that follow `after`."""
    with overview.consistent_reads(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        if job is None or job.serving_version is None:
            return visit.page("live.html", job=visit.job, stored=job, top=None)
        batch = rankings.read(connection, job.job_id)
        assert batch is not None  # Promoting a model ranks.
        after = after if after < batch.ranked else 0
        pairs = overview.top_pairs(connection, job.job_id, after=after, count=ranking.PAGE_PAIRS)
        fields = overview.model_row(connection, job.job_id, job.serving_version).fields
        checks = drift.latest(connection, job.job_id)
        health: dict[str, Any] = {
            "rate": overview.messages_a_second(connection, job.job_id),
            "dead_letters": overview.count_dead_letters(connection, job.job_id),
            **_letters(connection, job.job_id, whole=False),
            "outdated": overview.outdated_messages(connection, job.job_id),
            "max_counted": overview.MAX_COUNTED,
            "drift": checks,
            "drifted": [shift for check in checks.values() for shift in check.shifts],
            "past_shift": drift.last_shifted(connection, job.job_id),
        }
    top = ranking.view(pairs, after, ranking.Figures.of_stream(batch), fields)
    return visit.page("live.html", job=visit.job, stored=job, top=top, batch=batch, **health)


@router.get("/live/letters")
def letters(visit: CurrentVisit) -> Response:
    """The latest dead letters, for the dialog."""
    with visit.engine.connect() as connection:
        found = _letters(connection, jobs.find_job(connection, visit.job.name), whole=True)
    return visit.page("letters.html", **found)


def _letters(connection: Connection, job_id: int, *, whole: bool) -> dict[str, Any]:
    count = _LETTERS_IN_DIALOG if whole else _LETTERS
    size = _LETTER_BYTES_IN_DIALOG if whole else _LETTER_BYTES
    found = overview.latest_dead_letters(connection, job_id, count=count, first_bytes=size)
    return {"letters": found, "shown_bytes": size, "whole": whole}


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
