"""What has happened to an entity, in words."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from er_core.keys import RecordKey, for_display
from er_core.store import entity_details
from er_core.store.database import AnyRow

MAX_EVENTS = 50
_CORRECTIONS = {
    "merge": "merged {left} and {right}",
    "split": "split {left} from {right}",
    "split off": "split {left} off",
    "unlabel": "withdrew the answers about {left} and {right}",
    "pin": "pinned {field}",
}


@dataclass(frozen=True)
class Event:
    """One thing that a person did, or one change of the entity's records."""

    at: datetime
    who: str
    """Empty for a change of records, which follows from the scores and from what people said."""
    what: str
    why: str = ""
    state: str = ""
    """Why it no longer holds, if it doesn't."""
    correction: int | None = None
    """The number of a correction that can be undone."""
    other_entity: str | None = None


def history(
    connection: Connection, job_id: int, entity_id: str | None, keys: Collection[RecordKey]
) -> list[Event]:
    """The latest events of an entity, of those that ended in it, and of its records."""
    job, count = (connection, job_id), MAX_EVENTS
    ids = entity_details.former_ids(*job, entity_id, count=1000) if entity_id else []
    answers = entity_details.answers(*job, keys, count=count)
    outdated = {row.correction_id for row in answers}
    events = [
        *(_change(row, entity_id) for row in entity_details.changes(*job, ids, count=count)),
        *(_answer(row) for row in answers if row.correction_id is None),
        *(
            _correction(row, row.correction_id in outdated)
            for row in entity_details.corrections(*job, ids, keys, count=count)
        ),
    ]
    return sorted(events, key=lambda event: event.at, reverse=True)[:count]


def correction_in_words(row: AnyRow) -> str:
    """What the author of a correction did."""
    left, right = (
        for_display(key) if key else "a deleted record" for key in (row.left_key, row.right_key)
    )
    return _CORRECTIONS[row.kind].format(left=left, right=right, field=row.field)


def _correction(row: AnyRow, outdated: bool) -> Event:
    what = correction_in_words(row) + ("" if row.pinned is None else f" to “{row.pinned}”")
    if row.undone_at:
        state = f"undone by {row.undone_by}" + (f": {row.undone_why}" if row.undone_why else "")
        return Event(row.made_at, row.author, what, row.why, state)
    return Event(row.made_at, row.author, what, row.why, _lapsed(outdated), row.correction_id)


def _answer(row: AnyRow) -> Event:
    pair = " and ".join(map(for_display, (row.left_key, row.right_key)))
    what = f"answered that {pair} {'match' if row.label else 'do not match'}"
    state = f"withdrawn by {row.withdrawn_by}" if row.withdrawn_by else _lapsed(row.outdated)
    return Event(row.answered_at, row.answered_by, what, row.why, state)


def _lapsed(outdated: bool) -> str:
    return "outdated: a record has become another thing" if outdated else ""


def _change(row: AnyRow, entity_id: str | None) -> Event:
    old, new = row.old_entity_id, row.new_entity_id
    moved = f"{row.records:,} record{'s' * (row.records != 1)}"
    if new == entity_id:
        what = f"{moved} came from {old}" + ", which ended" * (row.kind == "merge")
    else:
        what = f"{moved} left {'for' if old == entity_id else f'{old} for'} {new}"
    return Event(row.changed_at, "", what, other_entity=old if new == entity_id else new)
