"""The entities that are likeliest to be wrong."""

from typing import NamedTuple

from sqlalchemy import Connection

from er_core.store import entity_details, golden
from er_core.store.database import AnyRow
from er_core.workflows.steward.links import links_around, spanning

_WEAK_MATCHES = 100
_MOST_WEIGHED = 100
"""An entity with more records is not weighed for its weakest link. It is among the largest."""


class Listed(NamedTuple):
    """An entity, and why it is listed."""

    entity_id: str
    golden: golden.Stored
    note: str


def worth_a_look(connection: Connection, job: AnyRow, *, count: int) -> dict[str, list[Listed]]:
    """The `largest`, the `weakest` and the `most conflicting`. `job` is from `job_row`."""
    conflicting = entity_details.most_conflicting(connection, job.job_id, count=count)
    notes = {
        "largest": dict.fromkeys(entity_details.largest(connection, job.job_id, count=count), ""),
        "weakest": {
            name: f"held together by a score of {score:.4f}"
            for name, score in _weakest(connection, job)[:count]
        },
        "most conflicting": {
            name: f"unlike in {', '.join(fields)}" for name, fields in conflicting
        },
    }
    merged = golden.read(connection, job.job_id, {name for own in notes.values() for name in own})
    return {
        kind: [Listed(name, merged[name], note) for name, note in own.items()]
        for kind, own in notes.items()
    }


def _weakest(connection: Connection, job: AnyRow) -> list[tuple[str, float]]:
    """Entities with the lowest score that each needs to stay in one piece, lowest first."""
    ids = entity_details.with_weak_matches(
        connection, job.job_id, job.serving_set, count=_WEAK_MATCHES
    )
    entity_of = {
        key: name
        for name, merged in golden.read(connection, job.job_id, ids).items()
        if merged.records <= _MOST_WEIGHED
        for key in entity_details.members(connection, job.job_id, name, count=_MOST_WEIGHED)
    }
    inside = (
        link
        for link in links_around(connection, job, entity_of)
        if entity_of.get(link.left_key) == entity_of.get(link.right_key)
    )
    # An entity's last link is its weakest.
    weakest = {
        entity_of[link.left_key]: link.score or 0 for link in spanning(inside) if link.who is None
    }
    return sorted(weakest.items(), key=lambda item: item[::-1])
