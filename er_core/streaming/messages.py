"""The three messages, each with an optional `version`.

{"left": {"id": ..., ...}, "right": {...}}
{"source": "left", "record": {"id": ..., ...}}
{"source": "left", "delete": ID}

In a job with `sources`, each side of a pair names its source: beside its columns, as
{"source": "crm", "record": {...}}, or under "left_source" and "right_source".

A source's own topic also takes its table's rows: bare, or as Debezium sends them.
Any of these may be Avro or JSON Schema, from a Schema Registry.
"""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from pkgutil import resolve_name
from typing import Any, NamedTuple, cast

from pydantic_core import to_json

from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import SIDES, RecordKey, make_key, source_of
from er_core.limits import MAX_MESSAGE_BYTES, MAX_VALUE_BYTES
from er_core.records.values import is_text, to_text
from er_core.store.records import NO_VERSION, Fields
from er_core.streaming import debezium
from er_core.streaming.encoded import EncodedColumns, TableSample
from er_core.streaming.parsing import (
    BadMessageError,
    Cause,
    UnreadableError,
    check_depth,
    kind_of,
    parse_json,
    quoted,
)
from er_core.streaming.registry import Registry, schema_id
from er_core.streaming.rows import RowKey, RowReader

__all__ = ["BadMessageError", "Decoded", "Decoder", "RowKey", "encode", "is_row"]

_MESSAGE_MEMBERS = frozenset(("left", "right", "source", "record", "delete", "version"))
_PAIR_SOURCES = frozenset(f"{side}_source" for side in SIDES)
_SURELY_SHORT = MAX_VALUE_BYTES // 2


class Decoded(NamedTuple):
    """A message's content: two records for a pair, one for a record, and None for a delete."""

    version: int
    records: dict[RecordKey, Fields | None]
    """Each with only the columns that it came with. Empty for a delete by `row_key` alone."""
    row_key: RowKey | None = None


class Decoder:
    """Reads a job's messages.

    `fields` are the model's, and `columns` are those that each table is known to have, without
    its id. A record must have at least one of them. `registry` is by default the environment's.
    `sample` tells of a table's values, and is asked only if its rows come without a schema.
    """

    def __init__(
        self,
        job: Job,
        fields: Sequence[str],
        columns: Mapping[str, Collection[str]] | None = None,
        registry: Registry | None = None,
        sample: Callable[[str], TableSample] = lambda _: TableSample(),
    ) -> None:
        self.job, self.registry = job, registry or Registry()
        self.readers = {
            s: RowReader(job, s, fields, (columns or {}).get(s, ())) for s in job.sources
        }
        self._encoded = {s: EncodedColumns(reader, sample) for s, reader in self.readers.items()}
        self.pairing, self._named = job.pairing, job.pairing.named
        self._implied_sources: dict[str, object] = {
            side: self.pairing.implied_source(side) for side in SIDES
        }
        self._sources = {topic: source for source, topic in job.stream.topics.items()}
        name = job.stream.decoder
        self._users_decoder = _load_decoder(name) if name and name != "debezium" else None

    def source_of(self, topic: str) -> str | None:
        """The table that a topic's records are of, if that goes without saying."""
        return self.pairing.names[0] if len(self.readers) == 1 else self._sources.get(topic)

    def reads_debezium(self, topic: str) -> bool:
        """Whether the job says that a topic's messages are Debezium's."""
        return self.job.stream.decoder == "debezium" and self._decoder_reads(topic)

    def carries_rows(self, topic: str) -> bool:
        """Whether a topic's messages may be a table's rows, and their keys name rows."""
        return topic in self._sources or self.reads_debezium(topic)

    def decode(self, payload: bytes | None, key: bytes | None = None, topic: str = "") -> Decoded:
        """One message, or `BadMessageError`. A registry that is down raises a `UserError`."""
        if payload is not None and len(payload) > MAX_MESSAGE_BYTES:
            raise BadMessageError(f"{len(payload):,} bytes, over the limit of 1 MiB a message")
        if self._users_decoder:
            payload = self.translate(payload, key, topic)
        if payload is None:
            if not self.carries_rows(topic):
                raise BadMessageError("the message's value is null")
            return self._change(None, key, topic)
        if payload and payload[0]:
            decoded = self._read(parse_json(payload), key, topic)
            # JSON can carry a NUL, or half of a character, only as an escape.
            risky = len(payload) > _SURELY_SHORT or (b"\\" in payload and _has_bad_escape(payload))
        else:
            decoded, risky = self._read(self.parse(payload, topic), key, topic), True
        if risky:
            for record_key, fields in decoded.records.items():
                self.readers[source_of(record_key)].check_text(fields or {})
        return decoded

    def parse(self, data: bytes, topic: str) -> object:
        """The content of a key or value, in the form that it would have as JSON."""
        if not schema_id(data):
            return parse_json(data)
        content, from_connect = self.registry.read(data)
        if self.reads_debezium(topic) or (from_connect and topic in self._sources):
            return {"schema": None, "payload": content}
        if isinstance(content, dict) and content.keys() <= _MESSAGE_MEMBERS | _PAIR_SOURCES:
            # One schema for the three messages has null for the members of the other two.
            return {name: value for name, value in content.items() if value is not None}
        return content

    def translate(self, payload: bytes | None, key: bytes | None, topic: str) -> bytes | None:
        """A message's value after the user's decoder, if there is one for its topic."""
        if not self._users_decoder or not self._decoder_reads(topic):
            return payload
        try:
            content = self._users_decoder(payload, key, self.source_of(topic))
            return json.dumps(content, default=to_text).encode()
        except Exception as error:  # It is the user's code, on anyone's bytes.
            raise BadMessageError(f"the decoder raised {error!a:.500}") from None

    def read_key(
        self, key: bytes | None, topic: str, source: str, *, needed: bool = False
    ) -> str | RowKey | None:
        """The id or the row that a key names, if it is an object on a topic of rows.

        If it is `needed`, a key whose schema can't be had raises `UnreadableError`.
        """
        if not key or (key[0] and b"{" not in key) or not self.carries_rows(topic):
            return None
        try:
            content = debezium.without_schema(parse_json(key) if key[0] else self.parse(key, topic))
        except BadMessageError as error:
            if needed and isinstance(error, UnreadableError) and schema_id(key):
                raise
            return None
        return self.readers[source].read_key(content, exclusive=self.reads_debezium(topic))

    def _decoder_reads(self, topic: str) -> bool:
        return topic in self._sources or not self._sources

    def _read(self, content: object, key: bytes | None, topic: str) -> Decoded:
        if self.reads_debezium(topic):
            return self._change(content, key, topic)
        if not isinstance(content, dict):
            if content is None and topic in self._sources:  # Flattening's tombstone.
                return self._change(None, key, topic)
            raise BadMessageError(f"a message must be a JSON object, not {kind_of(content)}")
        if topic in self._sources and is_row(content, reader := self._reader(topic)):
            return self._row(reader, content, key, topic)
        if len(content) > 2:
            check_depth(content)
        if "left" in content and "right" in content:
            return Decoded(_version(content.get("version")), self._pair(content))
        if "record" in content or "delete" in content:
            return self._single(content, key, topic)
        raise BadMessageError('a message needs "left" and "right", or "record", or "delete"')

    def _reader(self, topic: str, named: object = None) -> RowReader:
        source = named or self.source_of(topic)
        if not isinstance(source, str) or source not in self.readers:
            choices = " or ".join(self.readers)
            raise BadMessageError(f'"source" must be {choices}, not {quoted(source)}')
        return self.readers[source]

    def _pair(self, message: dict[str, Any]) -> dict[RecordKey, Fields | None]:
        records: dict[RecordKey, Fields | None] = {}
        for side, source in self._implied_sources.items():
            row = message[side]
            if self._named:
                source, row = self._named_side(message.get(f"{side}_source", source), row)
            reader = self._reader("", source)
            record_id, fields = reader.record(row, alias=True)
            records[make_key(reader.source, record_id)] = fields
        if len(records) == 1:
            raise BadMessageError(f"the record {record_id[:80]!r} is paired with itself")
        if self._named and not self.pairing.allows(*map(source_of, records)):
            raise BadMessageError(
                f"the job pairs no two records of {reader.source} with each other"
            )
        return records

    def _named_side(self, source: object, row: object) -> tuple[object, object]:
        """The source and the row of one side of a pair, which may carry its own `source`."""
        if not isinstance(row, dict) or "source" not in row:
            return source, row
        if row.keys() == {"source", "record"}:
            return row["source"], row["record"]
        reader = self.readers.get(source) if isinstance(source, str) else None
        if reader and reader.is_column("source"):
            return source, row
        return row["source"], {name: value for name, value in row.items() if name != "source"}

    def _single(self, message: dict[str, Any], key: bytes | None, topic: str) -> Decoded:
        reader = self._reader(topic, message.get("source"))
        version = _version(message.get("version"))
        row_key = self._row_key(key, topic, reader.source)
        if "delete" not in message:
            return _stored(reader, message["record"], version, row_key, alias=True)
        if "record" in message:
            raise BadMessageError('a message can\'t have both "record" and "delete"')
        if isinstance(doomed := message["delete"], dict):
            return _deleted(reader, reader.find_id(doomed, alias=True), version, row_key)
        return _deleted(reader, reader.checked_id(doomed), version, row_key)

    def _row(
        self, reader: RowReader, row: dict[str, Any], key: bytes | None, topic: str
    ) -> Decoded:
        """A row on a source's topic, in a job that does not name Debezium."""
        from_connect = debezium.has_schema(row)
        content = row["payload"] if from_connect else row
        if isinstance(content, dict) and debezium.is_event(content):
            raise UnreadableError("it is a Debezium change event", Cause.NO_DECODER)
        if from_connect or debezium.is_flattened(row):
            return self._change(row, key, topic)
        if key and key[:1] == b"{":  # Only its key tells a flattened row from a bare record.
            self._encoded[reader.source].check(row)
        row = debezium.available(row)
        # A table's own `version` may be a product's or a document's, which orders no messages.
        version = None
        if "version" in row and not reader.is_column("version"):
            version = _whole_number(row["version"])
            if version is not None or row["version"] is None:
                del row["version"]
        row_key = self._row_key(key, topic, reader.source)
        return _stored(reader, row, NO_VERSION if version is None else version, row_key, alias=True)

    def _change(self, content: object, key: bytes | None, topic: str) -> Decoded:
        """An event, a flattened row or a tombstone. All its columns are the table's."""
        reader = self._reader(topic)
        has_schema = debezium.has_schema(content)
        if has_schema:
            content = debezium.without_schema(content)
        row, deleted = debezium.read_change(content, reader.column_names)
        named = self.read_key(key, topic, reader.source, needed=content is None)
        row_key = named if isinstance(named, RowKey) else None
        if not deleted:
            if not has_schema:
                self._encoded[reader.source].check(row)
            elif bytes in map(type, row.values()):
                row = _without_pictures(row, reader)
            return _stored(reader, row, NO_VERSION, row_key, alias=False)
        if isinstance(named, str):
            return _deleted(reader, named, NO_VERSION, None)
        if content is None and not row_key:
            raise BadMessageError("the message's value is null, and its key names no row")
        record_id = reader.find_id(row, alias=False)
        if record_id and debezium.is_filler(record_id):
            record_id = None
        return _deleted(reader, record_id, NO_VERSION, row_key)

    def _row_key(self, key: bytes | None, topic: str, source: str) -> RowKey | None:
        named = self.read_key(key, topic, source)
        return named if isinstance(named, RowKey) else None


def is_row(content: Mapping[str, Any], reader: RowReader) -> bool:
    """Whether an object on a source's topic is a row, and not one of the three messages.

    A row may have columns named like a message's members, but it has others too: its id at least.
    """
    if "record" not in content and "delete" not in content:
        paired = isinstance(content.get("left"), dict) and isinstance(content.get("right"), dict)
        return not paired or any(reader.is_id(name, alias=True) for name in content)
    others = content.keys() - _MESSAGE_MEMBERS
    if others and "delete" in content and reader.is_column("delete"):
        return True
    return debezium.is_flattened(content) or any(
        reader.is_column(name) or reader.is_id(name, alias=True) for name in others
    )


def encode(left: Mapping[str, object], right: Mapping[str, object]) -> bytes:
    """The message for two records, each with its id."""
    return to_json({"left": left, "right": right})


def _without_pictures(row: dict[str, Any], reader: RowReader) -> dict[str, Any]:
    """Without the columns of bytes that reading the table leaves out."""
    return {
        name: value
        for name, value in row.items()
        if type(value) is not bytes or reader.is_column(name) or is_text(value)
    }


def _stored(
    reader: RowReader, row: object, version: int, row_key: RowKey | None, *, alias: bool
) -> Decoded:
    record_id, fields = reader.record(row, alias=alias)
    return Decoded(version, {make_key(reader.source, record_id): fields}, row_key)


def _deleted(
    reader: RowReader, record_id: str | None, version: int, row_key: RowKey | None
) -> Decoded:
    if record_id:
        return Decoded(version, {make_key(reader.source, record_id): None}, row_key)
    if row_key:
        return Decoded(version, {}, row_key)
    raise BadMessageError(f"{reader.no_id()}, and the delete's key names no row")


def _load_decoder(name: str) -> Callable[[bytes | None, bytes | None, str | None], object]:
    try:
        function = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise UserError(f"stream.decoder: cannot import {name!r}: {error}") from None
    if not callable(function):
        raise UserError(f"stream.decoder: {name!r} is not a function; write it as module:function")
    return cast(Callable[..., object], function)


def _has_bad_escape(payload: bytes) -> bool:
    """Whether JSON may hold a NUL or a surrogate. Most messages are spared the closer look."""
    return b"\\u0000" in payload or b"\\ud" in payload or b"\\uD" in payload


def _version(value: object) -> int:
    if value is None:
        return NO_VERSION
    if (number := _whole_number(value)) is None:
        raise BadMessageError(
            f'"version" must be a whole number from 0 to 2^63-1, not {quoted(value)}'
        )
    return number


def _whole_number(value: object) -> int | None:
    """The value as a version, if it can be one."""
    text = "" if isinstance(value, (dict, list)) else to_text(value)
    if len(text) <= 19 and text.isascii() and text.isdecimal() and int(text) < 2**63:
        return int(text)
    return None
