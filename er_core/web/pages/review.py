"""Review: the labelling queue, one pair at a time."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from er_core.errors import UserError
from er_core.store import answers, jobs, overview, review
from er_core.web.visit import NO_NUL, CurrentVisit
from er_core.workflows.steward.answering import record_answer, take_back

router = APIRouter()

_LABELS = {"match": 1, "no match": 0, "unsure": None}
# The queue is refilled when fewer pairs than this wait, so that nobody has to wait for it.
_RUNNING_LOW = 20


class Answer(BaseModel):
    """What a person said of a pair."""

    left: Annotated[str, Field(pattern=NO_NUL)]
    right: Annotated[str, Field(pattern=NO_NUL)]
    answer: Literal["match", "no match", "unsure"]


class Undo(BaseModel):
    """Names the answer to take back, so that a repeated request takes back no other."""

    answer_id: int


@router.get("/review")
def page(visit: CurrentVisit) -> Response:
    """The next pair."""
    run = visit.last_run("review")
    with visit.engine.begin() as connection:
        if (job := overview.job_row(connection, visit.job.name)) is None:
            return visit.page("review.html", job=visit.job, stored=None)
        pair = review.next_question(connection, job.job_id, visit.who, hold=visit.may("answer"))
        progress = review.progress(connection, job.job_id, visit.who)
        last = review.last_answer(connection, job.job_id, visit.who)
        fields = overview.model_row(connection, job.job_id, job.newest_version).fields
    # After a refill that failed or found few pairs, only the button starts another.
    needs_refill = progress.version != job.newest_version or (
        progress.waiting < _RUNNING_LOW < progress.found - _RUNNING_LOW
    )
    idle = (run is None or run.state == "success") and not visit.job.paused["review"]
    return visit.page(
        "review.html",
        job=visit.job,
        stored=job,
        pair=pair,
        fields=fields,
        progress=progress,
        last=last,
        said=last and next(word for word, label in _LABELS.items() if label == last.label),
        run=run,
        refill=needs_refill and idle and visit.may("answer"),
    )


@router.post("/review/fill")
def fill(visit: CurrentVisit) -> dict[str, str]:
    """Trigger the DAG that chooses the next pairs, unless it is already running."""
    run = visit.last_run("review")
    return {"run_id": run.run_id if run and run.under_way else visit.trigger("review", {})}


@router.post("/review/answer")
def answer(visit: CurrentVisit, given: Answer) -> dict[str, str]:
    """Store an answer. The queue decides its split, never the browser."""
    with visit.engine.begin() as connection:
        job_id = jobs.find_job(connection, visit.job.name)
        queued = review.as_queued(connection, job_id, given.left, given.right)
    if queued is None:
        raise UserError("That pair has left the queue, so the answer was not stored.")
    said = answers.Answer(given.left, given.right, _LABELS[given.answer], **queued._mapping)
    record_answer(visit.engine, visit.job.name, said, visit.author)
    return {}


@router.post("/review/undo")
def undo(visit: CurrentVisit, given: Undo) -> dict[str, str]:
    """Take back the user's latest answer, and ask about its pair again."""
    with visit.engine.begin() as connection:
        last = review.last_answer(connection, jobs.find_job(connection, visit.job.name), visit.who)
    if last is None or last.answer_id != given.answer_id:
        raise UserError("That is no longer your latest answer, so nothing was taken back.")
    take_back(visit.engine, visit.job.name, given.answer_id, visit.author)
    return {}
