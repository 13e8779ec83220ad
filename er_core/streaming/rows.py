"""JSON objects as rows of one of a job's tables: which column is which, and which is the id."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from er_core.column_names import column_key
from er_core.job import Job
from er_core.limits import MAX_COLUMNS, MAX_ID_BYTES, MAX_VALUE_BYTES
from er_core.records.values import column_namer, to_text
from er_core.store.records import Fields
from er_core.streaming.parsing import BadMessageError, check_depth, kind_of

# A key's text must fit in one entry of a Postgres index.
_MAX_KEY_BYTES = 2048
_NESTED = frozenset((list, dict))
# What `to_text` does for the commonest types, without its search for the type.
_QUICK_TEXT: Mapping[type, Callable[[Any], str]] = {str: str.strip, int: str}


class RowKey(NamedTuple):
    """A Kafka key that names a table's row by other columns than the job's id."""

    source: str
    columns: Fields
    """Under the job's names."""
    exclusive: bool
    """Whether it is known to be the primary key, which no two rows share."""

    @property
    def text(self) -> str:
        """Stands for the key where a record's id would, as in a dead letter's mentions."""
        return "key:" + json.dumps(self.columns, sort_keys=True)


class _Layout(NamedTuple):
    """What follows from an object's keys alone."""

    names: list[str]
    """The job's name for each key."""
    id_place: int | None
    has_content: bool
    """Whether a key besides the id is one of the model's fields or the table's columns."""


class RowReader:
    """Reads one table's rows.

    The id is under the job's id column. With `alias`, it may be under `id` instead, unless the
    table has a column of that name. Rows that were copied from a database get no alias: there,
    `id` is some other column even if the job has never seen it.
    """

    def __init__(
        self, job: Job, source: str, fields: Sequence[str], columns: Collection[str]
    ) -> None:
        self.source = source
        self._id = job.sources[source].id
        self._fields = tuple(fields)
        self._namer = column_namer(job, source)
        columns = (*columns, *chain.from_iterable(job.sources[source].combine.values()))
        self._content = {column_key(name) for name in (*fields, *columns)}
        self.column_names = frozenset((*fields, *columns, *self._namer.values()))
        self._column_keys = set(map(column_key, self.column_names))
        # A producer sends the same keys every time, so their names are worked out once.
        self._layout = lru_cache(maxsize=256)(self._find_layout)

    def name(self, key: str) -> str:
        """The job's name for a message's key."""
        return self._namer.get(column_key(key), key.strip())

    def is_column(self, key: str) -> bool:
        """Whether a message's key names a column that the table is known to have."""
        return column_key(self.name(key)) in self._column_keys

    def is_id(self, key: str, *, alias: bool) -> bool:
        """Whether the id may be under a message's key."""
        name = column_key(self.name(key))
        return name == column_key(self._id) or (
            alias and name == "id" and name not in self._column_keys
        )

    def record(self, row: object, *, alias: bool) -> tuple[str, Fields]:
        """A row's id and its other columns."""
        record_id, fields, has_content = self._read(row, alias)
        if record_id is None:
            raise self.no_id()
        if not has_content:
            raise self._no_content()
        return self._storable_id(record_id), fields

    def unstored_record(self, row: object) -> tuple[str, Fields]:
        """The same for a row that is only looked up, whose id may be empty."""
        record_id, fields, has_content = self._read(row, True)
        if not has_content:
            raise self._no_content()
        self.check_text(fields)
        return self._storable_id(record_id) if record_id else "", fields

    def find_id(self, row: object, *, alias: bool) -> str | None:
        """A row's id, or None if it has none or an empty one."""
        record_id = self._read(row, alias)[0]
        return self._storable_id(record_id) if record_id else None

    def checked_id(self, value: object) -> str:
        """A JSON value as an id that can be stored."""
        if isinstance(value, (bool, list, dict)):
            raise self._not_an_id(value)
        return self._storable_id(to_text(value))

    def read_key(self, key: object, *, exclusive: bool) -> str | RowKey | None:
        """What a parsed Kafka key names: a record by its id, a row by other columns, or nothing."""
        try:
            record_id, columns, _ = self._read(key, False)
            if record_id is not None:
                return self._storable_id(record_id)
            self.check_text(columns)
        except BadMessageError:
            return None  # A key is its producer's affair, and the value may well do without it.
        row_key = RowKey(self.source, columns, exclusive)
        return row_key if any(columns.values()) and len(row_key.text) <= _MAX_KEY_BYTES else None

    def check_text(self, fields: Fields) -> None:
        """Refuse names and values that Postgres can't store, or that are over the limit."""
        for name, value in fields.items():
            try:
                size = max(len(name.encode()), len(value.encode()))
            except UnicodeEncodeError:
                problem = "holds a hex escape that is only half of a character"
            else:
                if "\0" in name or "\0" in value:
                    problem = "holds a NUL character"
                elif size > MAX_VALUE_BYTES:
                    problem = f"is over the limit of {MAX_VALUE_BYTES // 1000} kB a value"
                else:
                    continue
            raise BadMessageError(f"{name[:80]!r} in the {self.source} record {problem}")

    def no_id(self) -> BadMessageError:
        """The error for a row without the id column."""
        return BadMessageError(f"the {self.source} record has no id under {self._id!r}")

    def _no_content(self) -> BadMessageError:
        names = ", ".join(self._fields[:20])
        return BadMessageError(f"the {self.source} record has none of the fields {names}")

    def _storable_id(self, record_id: str) -> str:
        if not record_id:
            raise BadMessageError(f"the {self.source} record's id is empty or null")
        if not record_id.isprintable():
            self.check_text({self._id: record_id})
        if len(record_id.encode()) > MAX_ID_BYTES:
            raise BadMessageError(f"an id is over the limit of {MAX_ID_BYTES} bytes")
        return record_id

    def _not_an_id(self, value: object) -> BadMessageError:
        return BadMessageError(
            f"the {self.source} id must be text or a number, not {kind_of(value)}"
        )

    def _read(self, row: Any, alias: bool) -> tuple[str | None, Fields, bool]:
        if not isinstance(row, dict):
            raise BadMessageError(f"the {self.source} record must be an object, not {kind_of(row)}")
        if len(row) > MAX_COLUMNS:
            raise BadMessageError(
                f"the {self.source} record is over the limit of {MAX_COLUMNS:,} columns"
            )
        names, id_place, has_content = self._layout(tuple(row), alias)
        try:
            fields = dict(zip(names, map(str.strip, row.values()), strict=True))
        except TypeError:  # Some value is not text.
            values = list(row.values())
            if not _NESTED.isdisjoint(map(type, values)):
                check_depth(row, depth=2)
            if id_place is not None and isinstance(values[id_place], (bool, list, dict)):
                raise self._not_an_id(values[id_place]) from None
            texts = [_QUICK_TEXT.get(type(value), to_text)(value) for value in values]
            fields = dict(zip(names, texts, strict=True))
            # A number's text can be longer than its JSON.
            if max(map(len, fields.values())) > MAX_VALUE_BYTES:
                self.check_text(fields)
        return None if id_place is None else fields.pop(names[id_place]), fields, has_content

    def _find_layout(self, keys: tuple[str, ...], alias: bool) -> _Layout:
        names = [self.name(key) for key in keys]
        places = {column_key(name): place for place, name in enumerate(names)}
        if len(places) < len(names):
            name = next(n for place, n in enumerate(names) if places[column_key(n)] != place)
            raise BadMessageError(f"the {self.source} record has the column {name[:80]!r} twice")
        id_place = places.pop(column_key(self._id), None)
        if id_place is None and alias and "id" not in self._column_keys:
            id_place = places.pop("id", None)
        return _Layout(names, id_place, not self._content.isdisjoint(places))
