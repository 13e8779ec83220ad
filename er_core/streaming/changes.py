"""Sums a batch of messages up into the changes that the store applies."""

from collections.abc import Iterable

from er_core.resolving.ranking import RecordKey
from er_core.store.batches import Changes
from er_core.store.dead_letters import DeadLetter, Message
from er_core.store.records import Record, Version
from er_core.store.scores import Pair
from er_core.streaming.mentions import mentions
from er_core.streaming.messages import BadMessageError, Decoder


def collect(decoder: Decoder, messages: Iterable[Message]) -> tuple[Changes, list[DeadLetter]]:
    """What the messages change, whatever their order, and those that can't be used."""
    dedupe = decoder.job.dedupe
    records: dict[RecordKey, Record] = {}
    deletes: dict[RecordKey, Record] = {}
    pairs: dict[tuple[RecordKey, ...], Version] = {}
    alone: dict[RecordKey, None] = {}
    letters = []
    for message in messages:
        try:
            number, content, _ = decoder.decode(message.payload, message.key, message.topic)
        except BadMessageError as error:
            letters.append(DeadLetter(message, str(error), mentions(decoder, message)))
            continue
        version = Version(number, message.timestamp_ms, message.partition, message.offset)
        for key, fields in content.items():
            latest = deletes if fields is None else records
            if key not in latest or latest[key].version < version:
                latest[key] = Record(version, fields)
        if len(content) == 2:
            keys = tuple(sorted(content) if dedupe else content)
            pairs[keys] = max(version, pairs.get(keys, version))
        else:
            alone.update(dict.fromkeys(content))

    def outranked(key: RecordKey, version: Version) -> bool:
        return key in deletes and deletes[key].version > version

    if deletes:
        pairs = {keys: v for keys, v in pairs.items() if not any(outranked(k, v) for k in keys)}
        records = {key: r for key, r in records.items() if not outranked(key, r.version)}
    whole = [Pair(a[1], b[1], records[a].fields or {}, records[b].fields or {}) for a, b in pairs]
    return Changes(records, whole, deletes, [key for key in alone if key in records]), letters
