"""The stored record or entity that a person means by an id."""

from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.job import Pairing
from er_core.keys import RecordKey, make_key
from er_core.store import entity_details, records

MAX_TEXT = 1000


def checked_text(text: str, what: str) -> str:
    """Text that the database can hold, and a page can show."""
    if len(text) > MAX_TEXT or "\0" in text or text.encode(errors="replace").decode() != text:
        raise UserError(f"{what} must be valid text of at most {MAX_TEXT:,} characters")
    return text


def find_record(
    connection: Connection, job_id: int, sources: Pairing, text: str, side: str = "left"
) -> RecordKey | None:
    """The record given as `SOURCE:ID`, or by an id that this side's source or one other has."""
    by_id = [make_key(source, checked_text(text, "an id")) for source in sources.names]
    implied = sources.implied_source(side)
    stored = records.fetch(connection, job_id, [text, *by_id], values=False)
    for key in (text, make_key(implied or "", text)):
        if key in stored:
            return key
    if len(stored) > 1:
        raise UserError(
            f"several sources have the id {text!r}; write {' or '.join(sorted(stored))}"
        )
    return next(iter(stored), None)


def record_or_member(
    connection: Connection, job_id: int, sources: Pairing, text: str, side: str = "left"
) -> RecordKey:
    """`find_record`, or else the first record of the entity that has or had this id."""
    if key := find_record(connection, job_id, sources, text, side):
        return key
    if entity_id := entity_details.successor(connection, job_id, text):
        return entity_details.members(connection, job_id, entity_id, count=1)[0]
    raise UserError(f"the job has no stored record and no entity with the id {text!r}")
