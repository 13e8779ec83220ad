"""What a lookup gives. The server's OpenAPI schema is made from these."""

from dataclasses import dataclass, field
from typing import Any, Literal

Agreement = Literal["same", "similar", "different", "missing"]


@dataclass(frozen=True, slots=True)
class Member:
    """A stored record."""

    source: str
    id: str


@dataclass(slots=True)
class Hit:
    """An entity that is like the record.

    `score` is that of its `closest` member. `match` says whether the record would join it, which a
    rival, a conflict or the other members can prevent even above the threshold. `record` is the
    golden record of its `records` members. `reasons` compares the record with the closest member
    field by field, and `effects` has how far each field moved the score, in log-odds.
    """

    entity_id: str
    score: float
    match: bool
    closest: Member
    record: dict[str, str] = field(default_factory=dict)
    records: int = 0
    reasons: dict[str, Agreement] = field(default_factory=dict)
    effects: dict[str, float] | None = None


@dataclass(frozen=True, slots=True)
class Found:
    """`entity_id` is the entity that the record would join, or null if it would be a new one."""

    entity_id: str | None
    entities: list[Hit]


@dataclass(frozen=True, slots=True)
class Entity:
    """A row of `er.golden_records`, with the first thousand of its `records` members."""

    entity_id: str
    record: dict[str, str]
    lineage: dict[str, dict[str, Any]]
    records: int
    members: list[Member]
