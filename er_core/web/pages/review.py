"""Review: the labelling queue, one pair at a time."""

from typing import Annotated, Literal

from fastapi import APIRouter, BackgroundTasks, Query, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection, Engine

from er_core.errors import UserError
from er_core.fairness.report import EVERYONE, Support
from er_core.store import answers, jobs, overview, review, review_fills
from er_core.store.database import AnyRow
from er_core.store.review import Question, Screen
from er_core.web.changes import send_changes
from er_core.web.records import digest_of_view
from er_core.web.visit import NO_NUL, CurrentVisit
from er_core.workflows.steward.answering import record_answer, take_back

router = APIRouter()

_LABELS = {"match": 1, "no match": 0, "unsure": None}
# The queue is refilled when fewer pairs than this wait, so that nobody has to wait for it.
_RUNNING_LOW = 20

Tab = Annotated[str, Query(pattern=r"^[a-z0-9]{0,32}$")]
"""The name that a browser's tab has given itself."""


class Answer(BaseModel):
    """What a person said of a pair."""

    left: Annotated[str, Field(pattern=NO_NUL)]
    right: Annotated[str, Field(pattern=NO_NUL)]
    answer: Literal["match", "no match", "unsure"]
    seen: str | None = None
    """A digest of the values that were on the screen."""


class Undo(BaseModel):
    """Names the answer to take back, so that a repeated request takes back no other."""

    answer_id: int


@router.get("/review")
def page(visit: CurrentVisit, tab: Tab = "") -> Response:
    """The next pair."""
    run, screen = visit.last_run("review"), Screen(visit.user_id, tab)
    with visit.engine.begin() as connection:
        if (job := overview.job_row(connection, visit.job.name)) is None:
            return visit.page("review.html", job=visit.job, stored=None)
        pair = review.next_question(connection, job.job_id, screen, hold=visit.may("answer"))
        progress = review.progress(connection, job.job_id, screen, visit.author)
        last = next(iter(review.own_answers(connection, job.job_id, visit.author)), None)
        filled = review_fills.last(connection, job.job_id)
        groups = _progress_of_groups(connection, filled) if filled else []
        fields = overview.model_row(connection, job.job_id, job.newest_version).fields
    # After a refill that failed or found few pairs, only the button starts another.
    needs_refill = (
        filled is None
        or filled.outdated
        or progress.waiting < _RUNNING_LOW < filled.found - _RUNNING_LOW
    )
    idle = (run is None or run.state == "success") and not visit.job.paused["review"]
    return visit.page(
        "review.html",
        job=visit.job,
        stored=job,
        pair=pair,
        seen=pair and _digest(pair),
        fields=fields,
        progress=progress,
        filled=filled,
        groups=groups,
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
def answer(visit: CurrentVisit, given: Answer, afterwards: BackgroundTasks) -> dict[str, str]:
    """Store an answer. The queue decides its split, never the browser."""
    with visit.engine.connect() as connection:
        job_id = jobs.find_job(connection, visit.job.name)
        pair = review.question(connection, job_id, (given.left, given.right))
    if pair is None:
        raise UserError("That pair has left the queue, so the answer was not stored.")
    if given.seen not in (None, _digest(pair)):
        raise UserError("A record has changed, so the answer was not stored. Please look again.")
    said = answers.Answer(
        given.left,
        given.right,
        _LABELS[given.answer],
        split=pair.split,
        one_in=pair.one_in,
        left_seen=pair.left_fields,
        right_seen=pair.right_fields,
    )
    record_answer(visit.engine, visit.job.name, said, visit.author)
    afterwards.add_task(_learn, visit.engine, visit.job.name)
    afterwards.add_task(send_changes, visit)
    return {}


@router.post("/review/undo")
def undo(
    visit: CurrentVisit, given: Undo, afterwards: BackgroundTasks, tab: Tab = ""
) -> dict[str, str]:
    """Take back one of the user's answers, and ask about its pair again."""
    with visit.engine.connect() as connection:
        job_id = jobs.find_job(connection, visit.job.name)
        own = review.own_answers(connection, job_id, visit.author)
    if given.answer_id not in (row.answer_id for row in own):
        raise UserError("That answer no longer stands, so nothing was taken back.")
    pair = take_back(visit.engine, visit.job.name, given.answer_id, visit.author)
    with visit.engine.begin() as connection:
        review.ask_again(connection, job_id, pair, Screen(visit.user_id, tab))
    afterwards.add_task(send_changes, visit)
    return {}


@router.post("/review/leave")
def leave(visit: CurrentVisit, tab: Tab = "") -> dict[str, str]:
    """The tab is closing, so others may have its pair."""
    with visit.engine.begin() as connection:
        job_id = jobs.find_job(connection, visit.job.name)
        review.release(connection, job_id, Screen(visit.user_id, tab))
    return {}


def _learn(engine: Engine, job_name: str) -> None:
    from er_core.workflows.steward.learning import learn_if_due  # slow to import

    learn_if_due(engine, job_name)


def _progress_of_groups(connection: Connection, filled: AnyRow) -> list[Support]:
    """How far each group is from a verdict: as at the last fill, with the answers since."""
    since = review.measuring_answers(connection, filled.job_id, filled.progress_to)
    groups = {group["name"]: dict(group) for group in filled.progress}
    for row in since:
        if group := groups.get(row.group_name or EVERYONE):
            group["matches"] += row.matches
            group["non_matches"] += row.non_matches
    return [Support(**group) for group in groups.values()]


def _digest(pair: Question) -> str:
    return digest_of_view([pair.left_fields, pair.right_fields])
