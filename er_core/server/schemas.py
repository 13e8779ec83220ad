"""The bodies of requests and responses."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, model_validator

from er_core.limits import MAX_LOOKUP_EXPLAINED, MAX_LOOKUP_RECORDS, MAX_LOOKUP_TOP
from er_core.workflows.lookup.queries import DEFAULT_TOP, Request
from er_core.workflows.lookup.results import Found

# The stream's reader checks it, with the stream's messages.
_Row = Annotated[Any, WithJsonSchema({"type": "object", "additionalProperties": True})]

Status = Literal["ready", "no_entities", "loading", "failing"]


class Question(BaseModel):
    """One `record`, or a batch of `records`, with the columns of the job's tables."""

    model_config = ConfigDict(extra="forbid", strict=True)

    record: _Row | None = None
    records: list[_Row] | None = Field(None, max_length=MAX_LOOKUP_RECORDS)
    source: str | None = Field(None, description="Theirs. Without it they may match any source.")
    top: int = Field(DEFAULT_TOP, ge=1, le=MAX_LOOKUP_TOP, description="Entities for each record.")
    explain: bool = Field(False, description="Also work out each field's effect on the score.")

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if (self.record is None) == (self.records is None):
            raise ValueError('give either "record" or "records"')
        if self.explain and len(self.request.rows) * self.top > MAX_LOOKUP_EXPLAINED:
            raise ValueError(f"with explain, records times top is at most {MAX_LOOKUP_EXPLAINED}")
        return self

    @property
    def request(self) -> Request:
        rows = [self.record] if self.records is None else self.records
        return Request(rows, self.source, self.top, self.explain)


@dataclass(frozen=True)
class Matches:
    """A result for each record, in their order."""

    model_version: int
    threshold: float
    results: list[Found]


@dataclass(frozen=True)
class JobHealth:
    """Whether lookups in a job can be answered, and why not."""

    status: Status
    detail: str = ""
    model_version: int | None = None


@dataclass(frozen=True)
class Health:
    """`jobs` is given only to a request with the token."""

    status: Literal["ok", "unavailable"]
    jobs: dict[str, JobHealth] | None


@dataclass(frozen=True)
class Problem:
    """What went wrong."""

    detail: str
