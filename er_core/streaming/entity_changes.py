"""The messages of `stream.changes_topic`. Each tells all about one entity, so the latest counts."""

from datetime import UTC
from typing import Any

from pydantic_core import from_json, to_json

from er_core.keys import split_key
from er_core.store.outbox import Change

# A broker takes a megabyte by default. A message that it refused would hold up all later ones.
_MAX_BYTES = 900_000
_FIRST_TO_GO = ("members", "lineage", "record")


def encode(job_name: str, change: Change) -> tuple[bytes, bytes]:
    """The key and the value of a change's message."""
    members = from_json(change.members)
    message: dict[str, Any] = {
        "change_id": change.change_id,
        "changed_at": change.changed_at.astimezone(UTC),
        "job": job_name,
        "entity_id": change.entity_id,
        "kind": "changed" if change.record else "merged" if change.merged_into else "ended",
        "merged_into": change.merged_into,
        "record": change.record and from_json(change.record),
        "lineage": change.lineage and from_json(change.lineage),
        "records": len(members),
        "members": [{"source": s, "id": i} for s, i in map(split_key, members)],
    }
    value = to_json(message)
    for count, name in enumerate(_FIRST_TO_GO, 1):
        if len(value) > _MAX_BYTES:
            message |= {name: None, "left_out": _FIRST_TO_GO[:count]}
            value = to_json(message)
    return change.entity_id.encode(), value
