"""What a batch of messages does to the stored records. Nothing here reads or writes them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple, Self

from er_core.column_names import column_key, value_of
from er_core.job import Job
from er_core.keys import KeyPair, RecordKey, make_key, source_of
from er_core.records.combining import with_combined_values
from er_core.records.overlay import hashed_row
from er_core.store.dead_letters import DeadLetter, Message
from er_core.store.layout import Layout
from er_core.store.records import NO_VERSION, Fields, Record, Version
from er_core.streaming.mentions import mentions
from er_core.streaming.messages import BadMessageError, Decoder, RowKey

_NEVER_SENT = Version(NO_VERSION, -1, -1, -1, None)


class Change(NamedTuple):
    """A message that could be decoded."""

    message: Message
    version: Version
    records: Mapping[RecordKey, Fields | None]
    """Two for a pair, one for a record, and None for a delete. None at all for a delete by key."""
    row_key: RowKey | None

    @property
    def can_have_version(self) -> bool:
        """False for a tombstone, which goes by its place in Kafka alone."""
        return self.message.payload is not None


def decode_all(
    decoder: Decoder, messages: Iterable[Message]
) -> tuple[list[Change], list[DeadLetter]]:
    """The messages that can be used, in order, and those that can't."""
    changes, letters = [], []
    for message in messages:
        try:
            number, records, row_key = decoder.decode(message.payload, message.key, message.topic)
        except BadMessageError as error:
            letters.append(DeadLetter(message, str(error), mentions(decoder, message)))
            continue
        place = message.timestamp_ms, message.partition, message.offset, message.topic_id
        changes.append(Change(message, Version(number, *place), records, row_key))
    return changes, letters


class Effect:
    """The records after some changes, applied one by one so that batch boundaries don't matter."""

    def __init__(
        self, job: Job, stored: Mapping[RecordKey, Record], layout: Layout, *, replayed: bool
    ) -> None:
        """`stored` has every stored record that the changes name, by id or by key."""
        self._combine = {name: s.combine for name, s in job.sources.items() if s.combine}
        self.before, self.records = stored, dict(stored)
        # No run has looked at the table of a source that the job file has gained since the last.
        looked_at = layout.columns if layout.whole_tables else {}
        self._new = {
            name: Record(None, _NEVER_SENT, table_row={} if name in looked_at else None)
            for name in job.sources
        }
        self._columns, self._replayed = layout.columns, replayed
        self._named_by: defaultdict[tuple[str, str], set[RecordKey]] = defaultdict(set)
        for key, record in stored.items():
            if record.row_key:
                self._named_by[source_of(key), record.row_key].add(key)

        self.deleted: dict[RecordKey, Version] = {}
        """The records that were deleted, though a later message may have sent them anew."""
        self.alone: dict[RecordKey, None] = {}
        """The records that came in a message of their own, and so need their pairs found."""
        self.letters: list[DeadLetter] = []
        self.outdated = self.outdated_deletes = 0
        self._pairs: list[tuple[RecordKey, RecordKey, int]] = []
        self._deleted_at: dict[RecordKey, int] = {}

    @property
    def pairs(self) -> list[KeyPair]:
        """The pairs that were sent, without those that a later delete took."""
        return [
            (left, right)
            for left, right, number in self._pairs
            if max(self._deleted_at.get(left, 0), self._deleted_at.get(right, 0)) <= number
        ]

    @cached_property
    def new_values(self) -> dict[RecordKey, Fields | None]:
        """Those of the records that are new or have other values, once all changes are applied."""
        before = self.before
        return {
            key: record.fields
            for key, record in self.records.items()
            if key not in before or before[key].fields != record.fields
        }

    @cached_property
    def to_link(self) -> dict[RecordKey, Fields]:
        """The records that came alone, and whose present values have not been blocked."""
        alone = ((key, self.records.get(key)) for key in self.alone)
        return {key: r.fields for key, r in alone if r and r.fields and not r.linked}

    @cached_property
    def to_store(self) -> dict[RecordKey, Record]:
        """`records`, as they are once those have been."""
        return self.records | {key: self.records[key]._replace(linked=True) for key in self.to_link}

    def same_as(self, other: Self) -> bool:
        """Whether both take the same records from the same values to the same values."""
        own = self.before, self.records, self.to_link
        return own == (other.before, other.records, other.to_link)

    def apply(self, change: Change) -> None:
        """Let the next message take effect."""
        try:
            records = self._with_row_key(change) if change.row_key else change.records
        except BadMessageError as error:
            assert change.row_key
            about = [make_key(change.row_key.source, change.row_key.text)]
            self.letters.append(DeadLetter(change.message, str(error), about))
            return
        lost = [fields for key, fields in records.items() if not self._put(key, fields, change)]
        self.outdated += bool(lost)
        self.outdated_deletes += None in lost
        if len(change.records) == 2:
            left, right = change.records
            if None not in (self.records[left].fields, self.records[right].fields):
                self._pairs.append((left, right, len(self._pairs)))
        else:
            self.alone.update({key: None for key, fields in records.items() if fields is not None})

    def _put(self, key: RecordKey, sent: Fields | None, change: Change) -> bool:
        """Change one record. False if that was called for, and its higher version forbade it."""
        old = self.records.get(key) or self._new[source_of(key)]
        held = old.fields
        if held is None:  # What a delete erased stays empty, though the table may still have it.
            held = dict.fromkeys(self._columns.get(source_of(key), ()) if old.table_row else (), "")
        fields = None if sent is None else _patched(held, sent)
        if fields and self._combine and (combine := self._combine.get(source_of(key))):
            fields = with_combined_values(fields, combine)
        if not self._is_later(change, old.version):
            return fields == old.fields
        version = change.version
        if not change.can_have_version:
            version = version._replace(number=old.version.number)
        if version.timestamp_ms < old.version.timestamp_ms:
            version = version._replace(timestamp_ms=old.version.timestamp_ms)

        row_key = old.row_key
        if change.row_key:
            row_key = change.row_key.text
            self._named_by[source_of(key), row_key].add(key)
        if fields == old.fields:
            new = Record(fields, version, *old[2:-1], row_key)
        elif old.streamed:
            in_table = old.in_table and fields is not None
            new = Record(fields, version, True, old.table_row, in_table, False, row_key)
        else:
            table_row = hashed_row(old.fields or {})
            new = Record(fields, version, True, table_row, fields is not None, False, row_key)
        self.records[key] = new
        if sent is None:
            self.deleted[key] = change.version
            self._deleted_at[key] = len(self._pairs)
        return True

    def _is_later(self, change: Change, old: Version) -> bool:
        new = change.version
        if new.number != old.number and change.can_have_version:
            return new.number > old.number
        if new.partition == old.partition and old.topic_id in (None, new.topic_id):
            # A partition is read in order, whatever its producers' clocks say.
            return not self._replayed or new.offset > old.offset
        return new[1:4] > old[1:4] or old.partition < 0

    def _with_row_key(self, change: Change) -> Mapping[RecordKey, Fields | None]:
        """The change's records, and a delete for each that its key names and it does away with."""
        row_key = change.row_key
        assert row_key
        if change.records and not row_key.exclusive:
            return change.records
        named = [
            key
            for key in sorted(self._named_by[row_key.source, row_key.text])
            if self.records[key].row_key == row_key.text
        ]
        if not named and not change.records:
            named = [key for key, record in self.before.items() if _holds(key, record, row_key)]
        living = [key for key in named if self.records[key].fields is not None]
        if not change.records and (not named or len(living) > 1):
            count = f"{len(living)} stored records" if named else "no stored record"
            raise BadMessageError(f"the delete has no id, and its key names {count}")
        # Where the row now has another id, the record with its old one is no more.
        return dict.fromkeys(living if change.records else living or named) | {**change.records}


def _holds(key: RecordKey, record: Record, row_key: RowKey) -> bool:
    return (
        source_of(key) == row_key.source
        and record.fields is not None
        and all(value_of(record.fields, name) == text for name, text in row_key.columns.items())
    )


def _patched(held: Fields, sent: Fields) -> Fields:
    """A record with the values that were sent. A column that wasn't keeps its value."""
    if not held or sent.keys() <= held.keys():
        return held | sent
    spelling = {column_key(name): name for name in held}
    return held | {spelling.get(column_key(name), name): text for name, text in sent.items()}
