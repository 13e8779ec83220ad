"""The records that a dead letter is about, so that deleting one erases the letter too."""

import json
import re

from er_core.job import Job, Side
from er_core.limits import MAX_ID_BYTES
from er_core.records.values import column_key, column_namer, to_text
from er_core.resolving.ranking import RecordKey
from er_core.store.dead_letters import Message
from er_core.streaming.messages import Decoder

_MEMBER = re.compile(r'"([^"\\]{1,200})"\s*:\s*("(?:[^"\\]|\\.){0,3072}"|-?\d[\d.]*|\{)')
_MENTIONS = 100


def mentions(decoder: Decoder, message: Message) -> tuple[RecordKey, ...]:
    """The records that a bad message seems to be about, so that deleting one erases it too.

    The bytes may be any wreck of JSON, so they are searched rather than parsed.
    """
    job = decoder.job
    parts = (message.key or b"", message.payload or b"")
    text = b" ".join(parts).decode(errors="replace").replace("\0", "")
    id_keys = _id_keys(job)
    source: str | None = decoder.source_of(message.topic)
    side: str | None = None
    found: list[tuple[str | None, str]] = []
    for name, value in _MEMBER.findall(text):
        if value == "{":
            side = name if name in ("left", "right") else side
        elif name == "source" and value in ('"left"', '"right"') and side is None:
            source = value.strip('"')
        elif column_key(name) in id_keys and len(found) < _MENTIONS:
            found.append((side, value))
    keys: dict[RecordKey, None] = {}
    sides: tuple[Side, ...] = ("left",) if job.dedupe else ("left", "right")
    for side, value in found:
        try:
            record_id = to_text(json.loads(value, strict=False))
            if "\0" in record_id or len(record_id.encode()) > MAX_ID_BYTES:
                continue
        except ValueError:
            continue
        keys |= {(s, record_id): None for s in sides if job.dedupe or (side or source or s) == s}
    return tuple(keys)


def _id_keys(job: Job) -> set[str]:
    names = (*column_namer(job, "left").items(), *column_namer(job, "right").items())
    return {"id", "delete", *(key for key, name in names if name == job.id)}
