"""Records as the pages show them: which fields, and where two values differ."""

import hashlib
import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel

from er_core.column_names import column_key, value_of
from er_core.keys import RecordKey, for_display, make_key, split_key
from er_core.store.records import Fields

Marked = list[tuple[str, bool]]
"""A value in pieces, each with whether the other value lacks it."""

# A word, or one sign. Letters outside ASCII stay with their word, and so do their accents.
_TOKEN = re.compile(r"(\s*)([^\s!-/:-@\[-`{-~]+|\S)")
_CHARACTERS_OF_A_WORD = 10
_CHARACTERS_ON_ONE_LINE = 28


class Compared(NamedTuple):
    """One field of two records."""

    field: str
    sides: tuple[Marked, Marked]
    length: Literal["word", "brief", "long"]
    """A table never wraps a word, such as a date, and always wraps what is long."""


def compare(left: Fields, right: Fields, fields: Sequence[str], limit: int) -> list[Compared]:
    """Each of `fields`, with the values cut to `limit` characters."""
    values = ((name, value_of(left, name), value_of(right, name)) for name in fields)
    return [Compared(name, differences(a, b, limit), _length(a, b)) for name, a, b in values]


def _length(*values: str) -> Literal["word", "brief", "long"]:
    if (longest := max(map(len, values))) <= _CHARACTERS_OF_A_WORD:
        return "word"
    return "brief" if longest <= _CHARACTERS_ON_ONE_LINE else "long"


def field_order(first: Sequence[str], records: Iterable[Fields | None]) -> list[str]:
    """The fields in `first`, then any others that the records have."""
    names = {column_key(name): name for name in first}
    for name in sorted({name for record in records for name in record or ()}):
        names.setdefault(column_key(name), name)
    return list(names.values())


def values(record: Fields, first: Sequence[str]) -> list[str]:
    """The record's values that are not empty, in the order of `field_order`."""
    return [value for name in field_order(first, [record]) if (value := value_of(record, name))]


def distinct_values(records: Mapping[RecordKey, Fields], field: str) -> list[tuple[str, RecordKey]]:
    """A field's values that are not empty, each with the first record that has it."""
    first: dict[str, RecordKey] = {}
    for key, record in records.items():
        first.setdefault(value_of(record, field), key)
    return [(value, key) for value, key in first.items() if value]


def shorten(text: str, limit: int) -> str:
    """The text, cut to `limit` characters."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def record_name(key: RecordKey, limit: int) -> str:
    """A record as users write it. The id is cut to about `limit` characters, the source never.

    Ids mostly differ near their end, so that stays. A checksum tells the rest apart.

    >>> record_name("billing:account-0123456789", 12), record_name("left:17", 12)
    ('billing:acco…23456789 #de50', '17')
    """
    source, record_id = split_key(key)
    if len(record_id) > limit:
        head, checksum = limit // 3, zlib.crc32(record_id.encode()) % 0x10000
        record_id = f"{record_id[:head]}…{record_id[head - limit :]} #{checksum:04x}"
    return for_display(make_key(source, record_id))


def readable_bytes(content: bytes | memoryview, limit: int) -> str:
    r"""The first `limit` bytes as text, with escapes for what is not UTF-8 or can't be seen.

    >>> print(readable_bytes(b"\x00Zo\xc3\xab\xff\n...", 7))
    \x00Zoë\xff\n
    """
    text = bytes(content[:limit]).decode(errors="backslashreplace")
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def differences(left: str, right: str, limit: int = 100_000) -> tuple[Marked, Marked]:
    """Both values, cut to `limit` characters, with the words that differ in more than case.

    >>> differences("12 High St", "12 HIGH Street")
    ([('12 High ', False), ('St', True)], [('12 HIGH ', False), ('Street', True)])
    """
    texts = [shorten(value, limit) for value in (left, right)]
    tokens = [_TOKEN.findall(text) for text in texts]
    shared: tuple[set[int], set[int]] = (set(), set())
    words = ([word.casefold() for _, word in side] for side in tokens)
    for block in Indel.opcodes(*words).as_matching_blocks():
        shared[0].update(range(block.a, block.a + block.size))
        shared[1].update(range(block.b, block.b + block.size))
    if texts[0] == texts[1] and left.casefold() != right.casefold():
        for side, places in zip(tokens, shared, strict=True):
            places.discard(len(side) - 1)  # They differ in what was cut off.
    return _pieces(tokens[0], shared[0]), _pieces(tokens[1], shared[1])


def _pieces(tokens: list[tuple[str, str]], shared: set[int]) -> Marked:
    """Join (space, word) tokens into runs. `shared` has the positions of those not to mark."""
    parts: Marked = []
    for place, (space, word) in enumerate(tokens):
        differs = place not in shared
        parts += [(space, differs and place > 0 and place - 1 not in shared), (word, differs)]
    runs = groupby((part for part in parts if part[0]), key=lambda part: part[1])
    return [("".join(text for text, _ in run), differs) for differs, run in runs]


def digest_of_view(values: object) -> str:
    """A digest of what a page shows, by which a request that comes too late is refused."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]
