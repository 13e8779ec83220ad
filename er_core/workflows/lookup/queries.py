"""Records to look up, read as the stream reads those of messages."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from er_core.errors import UserError
from er_core.job import Job
from er_core.records.combining import with_combined_values
from er_core.store.records import Fields
from er_core.streaming.parsing import BadMessageError
from er_core.streaming.rows import RowReader

DEFAULT_TOP = 3


class BadQueryError(UserError):
    """What was asked can't be looked up, whatever is stored."""


class Request(NamedTuple):
    """Some records as they were given, and what is wanted of them."""

    rows: Sequence[object]
    source: str | None = None
    top: int = DEFAULT_TOP
    """How many entities to give for each."""
    explain: bool = False
    """Whether to work out each field's effect on the score, which takes the model many calls."""


class Query(NamedTuple):
    """One record, with its columns under the job's names."""

    source: str
    """The source whose way of writing it has."""
    belongs: bool
    """Whether it is known to be of that source, and so falls under its rule for pairing."""
    id: str
    fields: Fields
    top: int
    explain: bool


class QueryReader:
    """`fields` are the model's, and `columns` are those that each source is known to have."""

    def __init__(
        self, job: Job, fields: Sequence[str], columns: Mapping[str, Collection[str]]
    ) -> None:
        self._job = job
        self._readers = {s: RowReader(job, s, fields, columns.get(s, ())) for s in job.sources}

    def read(self, request: Request) -> list[Query]:
        """A record that names no source is read as the one that has most of its columns."""
        if request.source is not None and request.source not in self._readers:
            names = ", ".join(self._readers)
            raise BadQueryError(f"the job has no source {request.source[:40]!r}; it has {names}")
        given = next(iter(self._readers)) if len(self._readers) == 1 else request.source
        queries = []
        for number, row in enumerate(request.rows, 1):
            source = given or self._named_in(row)
            reader = self._readers[source] if source else self._closest(row)
            try:
                record_id, fields = reader.unstored_record(row)
            except BadMessageError as error:
                raise BadQueryError(f"record {number}: {error}") from None
            fields = with_combined_values(fields, self._job.sources[reader.source].combine)
            wanted = request.top, request.explain
            queries.append(Query(reader.source, bool(source), record_id, fields, *wanted))
        return queries

    def _named_in(self, row: object) -> str | None:
        """The source that a record names under `source`, unless that is one of its columns."""
        name = row.get("source") if isinstance(row, dict) else None
        reader = self._readers.get(name) if isinstance(name, str) else None
        return reader.source if reader and not reader.is_column("source") else None

    def _closest(self, row: object) -> RowReader:
        names = row if isinstance(row, dict) else ()
        return max(self._readers.values(), key=lambda reader: sum(map(reader.is_column, names)))
