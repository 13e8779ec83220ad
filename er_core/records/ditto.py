"""Ditto's files: `left<TAB>right<TAB>label` for training, and JSON Lines pairs for matching."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pandas as pd

from er_core.errors import UserError
from er_core.records.frames import missing_from, tidy
from er_core.records.json_files import JSON_ERRORS, JSON_FORMATS, beginning
from er_core.records.opening import format_of, numbered_lines
from er_core.records.pairs import LEFT_ID, RIGHT_ID, parse_labels
from er_core.records.values import parse_json, to_text

_ATTRIBUTE = re.compile(r"(?:^|\s)COL ((?:(?!COL )\S+ ){1,8}?)VAL(?=\s|$)")


def attributes_of(texts: Sequence[str]) -> list[str]:
    """The attribute names that serialized records share, in order.

    A value may itself contain "COL x VAL"; such an x is in few of the records.
    """
    found = [[name.strip() for name in _ATTRIBUTE.findall(text)] for text in texts]
    counts = Counter(name for names in found for name in dict.fromkeys(names))
    opening = {names[0] for names in found if names}
    return [name for name, count in counts.items() if count > len(texts) / 2 or name in opening]


def parse_record(text: str, attributes: Sequence[str]) -> dict[str, str]:
    """A serialized record. Only the first marker of each known attribute is a marker.

    >>> parse_record("COL name VAL the COL de VAL inn COL town VAL", ["name", "town"])
    {'name': 'the COL de VAL inn', 'town': ''}
    """
    markers: dict[str, re.Match[str]] = {}
    for found in _ATTRIBUTE.finditer(text):
        if found[1].strip() in attributes:
            markers.setdefault(found[1].strip(), found)
    ends = [*(marker.start() for marker in markers.values()), len(text)][1:]
    return {
        name: text[marker.end() : end].strip()
        for (name, marker), end in zip(markers.items(), ends, strict=True)
    }


def read_training_file(path: Path) -> pd.DataFrame:
    """`left` and `right` as serialized text, and `label`, indexed by line."""
    rows = {}
    for line, text in numbered_lines(path):
        if len(cells := text.rstrip().split("\t")) != 3:
            raise UserError(f"{path}, line {line}: expected left<TAB>right<TAB>label")
        rows[line] = [cell.strip() for cell in cells]
    frame = pd.DataFrame(list(rows.values()), list(rows), ["left", "right", "label"], dtype="str")
    return frame.assign(label=parse_labels(frame["label"], str(path)))


def holds_record_pairs(path: Path) -> bool:
    """Whether a file is Ditto's JSON Lines of `[left, right]`, and not a table of ids."""
    if format_of(path) not in JSON_FORMATS or not (text := beginning(path)).startswith("["):
        return False
    try:
        first = json.JSONDecoder().raw_decode(text[1:].lstrip())[0]
    except JSON_ERRORS:
        return True
    return not isinstance(first, dict) or bool(missing_from(first, [LEFT_ID, RIGHT_ID]))


def read_record_pairs(path: Path) -> Iterator[tuple[int, list[object]]]:
    """Each line's number and its two records, as the file has them."""
    for line, text in numbered_lines(path):
        try:
            pair = parse_json(text)
        except JSON_ERRORS:
            pair = None
        records = pair[:2] if isinstance(pair, list) else []
        if len(records) < 2 or not all(isinstance(record, dict | str) for record in records):
            raise UserError(f"{path}, line {line}: expected [left, right], as objects or as text")
        yield line, records


def records_frame(
    records: Mapping[int, object], attributes: Sequence[str], where: str
) -> pd.DataFrame:
    """Objects or serialized texts, by line, as a frame of text with a row for each."""
    rows = []
    for line, record in records.items():
        values = record if isinstance(record, dict) else parse_record(str(record), attributes)
        if not values:
            known = ", ".join(attributes) or "name"
            raise UserError(f"{where}, line {line}: a record has no `COL {known} VAL ...`")
        rows.append({name: to_text(value) for name, value in values.items()})
    frame = pd.DataFrame(rows, index=list(records), dtype="str").fillna("")
    return tidy(frame, (), where).reindex(frame.index, fill_value="")
