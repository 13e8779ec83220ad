"""Corrections: a form that shows what one is about, and storing it."""

from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, BackgroundTasks, HTTPException, Query, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.keys import SIDES, RecordKey
from er_core.store import corrections, entity_details, golden, jobs, overview, records
from er_core.store.records import Fields
from er_core.web.changes import send_changes
from er_core.web.records import digest_of_view
from er_core.web.visit import NO_NUL, CurrentVisit
from er_core.workflows.steward.corrections import Corrector
from er_core.workflows.steward.editing import editing
from er_core.workflows.steward.entity_story import MAX_MEMBERS
from er_core.workflows.steward.history import correction_in_words
from er_core.workflows.steward.naming import MAX_TEXT, record_or_member

router = APIRouter()

Name = Annotated[str, Field(max_length=MAX_TEXT, pattern=NO_NUL)]


class Proposal(BaseModel):
    """A correction, as far as its button says."""

    action: Literal["merge", "split", "split off", "unlabel", "pin", "unpin", "undo"]
    one: Name = ""
    other: Name = ""
    field: Name = ""
    number: int = 0


class Decision(Proposal):
    """A correction, as its form sends it."""

    why: str = ""
    value: str = ""
    record: Name | None = None
    seen: str | None = None
    """A digest of the entities as they were when the form showed them."""


class _Side(NamedTuple):
    """A record that a correction names, with its entity."""

    key: RecordKey
    entity_id: str | None
    golden: golden.Stored | None
    members: dict[RecordKey, Fields]


@router.get("/entities/correct")
def form(visit: CurrentVisit, given: Annotated[Proposal, Query()]) -> Response:
    """What the correction would do, with a place for the reason."""
    with overview.consistent_reads(visit.engine) as connection:
        job_id = jobs.find_job(connection, visit.job.name)
        sides, fields = _sides(connection, visit.job.name, given), golden.fields(connection, job_id)
        made = corrections.find(connection, job_id, given.number)
    if given.action == "undo" and made is None:
        raise HTTPException(404, "There is no such correction.")
    return visit.page(
        "correction.html",
        given=given,
        sides=sides,
        fields=fields,
        made=made and f"{made.author} {correction_in_words(made)}",
        seen=digest_of_view(sides),
    )


@router.post("/entities/correct")
def correct(visit: CurrentVisit, given: Decision, afterwards: BackgroundTasks) -> dict[str, object]:
    """Store a correction, unless its entities are no longer those that the person saw."""
    with editing(visit.engine, visit.job.name) as edit:
        if given.seen not in (None, digest_of_view(_sides(edit.connection, visit.job.name, given))):
            raise UserError(
                "The entity has changed meanwhile, so nothing was done. Please look again."
            )
        corrector = Corrector(edit, visit.author, given.why)
        match given.action:
            case "merge":
                done = corrector.merge(given.one, given.other)
            case "split":
                done = corrector.split(given.one, given.other)
            case "split off":
                done = corrector.split_off(given.one)
            case "unlabel":
                done = corrector.unlabel(given.one, given.other)
            case "pin":
                typed = None if given.record else given.value
                done = corrector.pin(given.one, given.field, typed, record=given.record)
            case "unpin":
                done = corrector.unpin(given.one, given.field)
            case "undo":
                done = corrector.undo(given.number)
    afterwards.add_task(send_changes, visit)
    return {"number": done.number, "message": str(done)}


def _sides(connection: Connection, job_name: str, given: Proposal) -> list[_Side]:
    job_id = jobs.find_job(connection, job_name)
    sources = jobs.stored_job(connection, job_name).pairing
    count = {"undo": 0, "merge": 2, "split": 2, "unlabel": 2}.get(given.action, 1)
    found = []
    for text, side in zip((given.one, given.other)[:count], SIDES, strict=False):
        key = record_or_member(connection, job_id, sources, text.strip(), side)
        entity_id = entity_details.of_records(connection, job_id, [key]).get(key)
        members = entity_details.members(connection, job_id, entity_id, count=MAX_MEMBERS)
        merged = golden.read(connection, job_id, [entity_id or ""]).get(entity_id or "")
        found.append(
            _Side(key, entity_id, merged, records.fetch(connection, job_id, {key, *members}))
        )
    return found
