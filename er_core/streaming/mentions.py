"""The records that a dead letter is about, so that deleting one erases the letter too.

To miss a record keeps its values after its erasure, and to name a stranger loses a letter. So a
letter that says which id is its own is taken at its word. Only in one that doesn't is every value
that could be an id counted as one.
"""

import csv
import io
import json
import re
import zlib
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.keys import SIDES, RecordKey, make_key, split_key
from er_core.records.values import to_text
from er_core.store.dead_letters import Message
from er_core.streaming import debezium
from er_core.streaming.messages import Decoder, is_row
from er_core.streaming.parsing import BadMessageError, UnreadableError, parse_json
from er_core.streaming.registry import Registry, schema_id
from er_core.streaming.rows import RowKey, RowReader

UNREAD = make_key("", "unread")
"""Stands among the mentions of a letter whose schema could not be had, so its ids are guesses."""

_MAX_MENTIONS = 1_000
_MAX_BYTES = 4 * 1024 * 1024
_MAX_VALUES = 50_000
_MAX_DELIMITED_CHARACTERS = 100_000

# A name and its value, in broken JSON, a Python repr, `name=value` or XML.
_MEMBER = re.compile(
    r"""(?:"([^"\\]{1,200})"\s*:|'([^'\\]{1,200})'\s*:|\b(\w{1,200})[=>])\s*
    ("(?:[^"\\]|\\.){0,3072}"|'[^']{0,512}'|\{|[^\s"'<>,;&\[\]{}]{1,512})""",
    re.VERBOSE,
)
_ESCAPED_QUOTE = re.compile(r'(?<!\\)\\+"')
_PAIR_KEY = re.compile(r"([0-9]{1,3}):(.+)", re.DOTALL)
_WORD = re.compile(r"[^\s\x00-\x1f\ufffd]+")
# The members under which a message or a change event holds its rows.
_HOLDERS = ("left", "right", "record", "delete", "before", "after", "payload")

_Readers = tuple[RowReader, ...]


def mentions(decoder: Decoder, message: Message) -> tuple[RecordKey, ...]:
    """The ids that a bad message seems to be about, and the `RowKey.text` of its key."""
    source = decoder.source_of(message.topic)
    readers = (decoder.readers[source],) if source else tuple(decoder.readers.values())
    payload = message.payload
    with suppress(BadMessageError):
        payload = decoder.translate(payload, message.key, message.topic)
    payload, value_unread = _as_json(decoder, payload, message.topic)
    key_as_json, key_unread = _as_json(decoder, message.key, message.topic)
    in_value = _Search(decoder, message.topic, readers, payload)

    keys: list[RecordKey] = []
    for reader in readers:
        if named := decoder.read_key(message.key, message.topic, reader.source):
            keys.append(make_key(reader.source, named.text if isinstance(named, RowKey) else named))
    if keys:
        found = keys + [key for key in in_value.named if not debezium.is_filler(split_key(key)[1])]
    elif in_value.named and in_value.well_formed:
        found = _pair_key(decoder, message.key) + in_value.named
    else:
        in_key = _Search(decoder, message.topic, readers, key_as_json)
        found = _pair_key(decoder, message.key) + in_key.named + in_value.named
        if key_as_json and not in_key.named:
            found += _ids(readers, [key_as_json.decode(errors="replace")]) + in_key.guessed
        # A key that is also among the line's cells shows which of them is the id.
        if set(found).isdisjoint(in_value.guessed):
            found += in_value.guessed
    marks = (UNREAD, unread_by(decoder.registry)) if value_unread or key_unread else ()
    return (*islice(dict.fromkeys(found), _MAX_MENTIONS), *marks)


def unread_by(registry: Registry) -> RecordKey:
    """Goes with `UNREAD`, and says which registry need not be asked again."""
    return f"{UNREAD} by {zlib.crc32((registry.address or '').encode())}"


def _as_json(decoder: Decoder, data: bytes | None, topic: str) -> tuple[bytes | None, bool]:
    """A key or value out of the registry's format, and whether its schema could not be had."""
    if not data or not schema_id(data):
        return data, False
    try:
        return json.dumps(decoder.parse(data, topic), default=to_text).encode(), False
    except (BadMessageError, RecursionError) as error:
        return data, isinstance(error, UnreadableError)


class _Search:
    """The ids in a key or value: those `named` as ids, and those that are only `guessed`."""

    def __init__(self, decoder: Decoder, topic: str, readers: _Readers, data: bytes | None) -> None:
        self.named: list[RecordKey] = []
        self.guessed: list[RecordKey] = []
        self.well_formed = False
        self._decoder = decoder
        self._alias = not decoder.reads_debezium(topic)
        self._rows = decoder.carries_rows(topic)
        self._waiting: deque[tuple[_Readers, Any]] = deque()
        self._room = _MAX_VALUES
        data = data or b""
        if len(data) > _MAX_BYTES:
            data = data[: _MAX_BYTES // 2] + b"\n" + data[-_MAX_BYTES // 2 :]
        try:
            content = parse_json(data)
        except BadMessageError:
            # Without its NULs, UTF-16 reads as what it says.
            self._search_text(readers, data.decode(errors="replace").replace("\0", ""))
        else:
            self.well_formed = True
            self._search_json(readers, content)

    def _search_json(self, readers: _Readers, content: object) -> None:
        self._add(readers, [content])
        while self._waiting:
            readers, value = self._waiting.popleft()
            if isinstance(value, dict):
                self._search_object(readers, value)
            elif isinstance(value, list):
                self._add(readers, value)
            else:
                self.guessed += _ids(readers, [value])
                if isinstance(value, str):
                    self._search_string(readers, value)
        if self.named:
            self.guessed = []

    def _add(self, readers: _Readers, values: Iterable[object]) -> None:
        for value in islice(values, self._room):
            self._waiting.append((readers, value))
            self._room -= 1

    def _search_string(self, readers: _Readers, text: str) -> None:
        """A JSON string may hold a whole message, encoded once more."""
        if text.lstrip()[:1] in ("{", "[", '"'):
            with suppress(BadMessageError):
                self._add(readers, [parse_json(text.encode(errors="replace"))])
                return
        if len(self.guessed) < _MAX_MENTIONS:
            self._search_text(readers, text)

    def _search_object(self, readers: _Readers, members: dict[str, Any]) -> None:
        if debezium.has_schema(members):
            with suppress(BadMessageError):
                members = {"payload": debezium.without_schema(members)}
            members = {"payload": members["payload"]}
        if debezium.is_event(members):
            self._alias = False
            members = {name: members.get(name) for name in ("before", "after")}
        elif debezium.is_flattened(members):
            self._alias = False
        members = dict(islice(members.items(), self._room))
        self._room -= len(members)

        is_message = not (self._rows and is_row(members, readers[0]))
        if is_message and len(readers) > 1:
            readers = self._readers_for(members.get("source"), readers)
        own = [key for r in readers for key in _ids((r,), self._under_id(r, members.items()))]
        if is_message and not own:
            own = _ids(readers, [members.get("delete")])
        self.named += own
        for name, value in members.items():
            inner = self._readers_for(name, readers) if is_message else readers
            is_column = any(reader.is_column(name) for reader in readers)
            if own:  # What else it holds, such as an address with an id of its own, is no record.
                wanted = name in _HOLDERS and isinstance(value, dict) and not is_column
            else:
                wanted = name in _HOLDERS or isinstance(value, (dict, list))
                wanted |= not is_column and column_key(name) != "id"
            if wanted:
                self._add(inner, [value])

    def _under_id(self, reader: RowReader, members: Collection[tuple[str, Any]]) -> list[Any]:
        """The values under the job's id column, or failing that under `id`."""
        for alias in (False, self._alias):
            if values := [value for name, value in members if reader.is_id(name, alias=alias)]:
                return values
        return []

    def _readers_for(self, name: object, otherwise: _Readers) -> _Readers:
        if name in SIDES and not self._decoder.pairing.has_sides:
            return tuple(self._decoder.readers.values())
        chosen = tuple(reader for reader in self._decoder.readers.values() if reader.source == name)
        return chosen or otherwise

    def _search_text(self, readers: _Readers, text: str) -> None:
        is_markup = text.lstrip(' \t\r\n"\ufeff\ufffd')[:1] in ("{", "<")
        named = self._search_members(readers, text)
        if not named and '\\"' in text:
            named = self._search_members(readers, _ESCAPED_QUOTE.sub('"', text))
        if is_markup:
            self.named += named
        else:  # A line's own id may be in one cell, and something like `id=3` in another.
            self.guessed += named + _in_cells(readers, text[:_MAX_DELIMITED_CHARACTERS])

    def _search_members(self, readers: _Readers, text: str) -> list[RecordKey]:
        source = readers
        within: _Readers = ()
        tokens: dict[_Readers, list[tuple[str, str]]] = {}
        for match in islice(_MEMBER.finditer(text), self._room):
            self._room -= 1
            name, token = match[1] or match[2] or match[3], match[4]
            if token == "{":
                within = self._readers_for(name, within)
            elif name == "source" and not within and not self._rows:
                source = self._readers_for(token.strip("\"'"), source)
            else:
                tokens.setdefault(within, []).append((name, token))
        found: list[RecordKey] = []
        for within, members in tokens.items():
            for reader in within or source:
                own = self._under_id(reader, members) or [t for n, t in members if n == "delete"]
                found += _ids((reader,), map(_literal, own))
        return found


def _literal(token: str) -> object:
    try:
        return parse_json(token.encode(errors="replace"))
    except BadMessageError:
        return token.strip("\"'")


def _in_cells(readers: _Readers, text: str) -> list[RecordKey]:
    """The id column's cells if the lines have a header, and otherwise all their cells."""
    cells: list[str] = []
    for separator in (mark for mark in ",;\t|" if mark in text):
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        rows = list(islice(filter(None, lines), _MAX_MENTIONS))
        header = rows[0][:_MAX_MENTIONS] if len(rows) > 1 else []
        for place, name in enumerate(header):
            if own := tuple(reader for reader in readers if reader.is_id(name, alias=False)):
                return _ids(own, [row[place] for row in rows[1:] if place < len(row)])
        cells += (cell.strip(" \"'[]()\ufeff") for row in rows for cell in row)
    # Binary formats such as Avro keep their text between bytes that are no text.
    if not cells or not text.replace("\t", "").strip().isprintable():
        cells += _WORD.findall(text)
    return _ids(readers, cells[:_MAX_MENTIONS])


def _pair_key(decoder: Decoder, key: bytes | None) -> list[RecordKey]:
    """The records in a key from `er send`: the first one's length, and both."""
    if not key or not (match := _PAIR_KEY.fullmatch(key.decode(errors="replace"))):
        return []
    length, text = int(match[1]), match[2]
    if text[length : length + 1] != ":":
        return []
    found = []
    for side, given in zip(SIDES, (text[:length], text[length + 1 :]), strict=True):
        with suppress(UserError):
            source, record_id = split_key(decoder.pairing.parse_key(given, side))
            found += _ids((decoder.readers[source],), [record_id])
    return found


def _ids(readers: _Readers, values: Iterable[object]) -> list[RecordKey]:
    """Those of the values that can be ids, in each of these tables."""
    return [
        make_key(r.source, record_id) for record_id in _valid(readers[0], values) for r in readers
    ]


def _valid(reader: RowReader, values: Iterable[object]) -> Iterator[str]:
    for value in values:
        with suppress(BadMessageError):
            yield reader.checked_id(value)
