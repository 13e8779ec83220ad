"""Golden records: the chosen values of some entities, with their pins and lineage."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from er_core.arrow import arrow_of
from er_core.column_names import column_key
from er_core.job.golden import Golden
from er_core.keys import RecordKey, split_key
from er_core.records.ids import rows_among
from er_core.records.tables import split_keys
from er_core.resolving.golden.choosing import NO_ROW, Members, Rows, giving_rows
from er_core.resolving.golden.columns import Column
from er_core.text.hashing import hash_text

Lineage = dict[str, dict[str, Any]]

_MIX = np.uint64(0x9E3779B97F4A7C15)


class Pin(NamedTuple):
    """A value that a person chose for a field of an entity. It outranks the rules."""

    pin_id: int
    entity_id: str
    field: str
    value: str
    record: RecordKey | None
    """The record that the value came from, or None if it was typed in."""
    who: str
    why: str
    pinned_at: str

    @property
    def lineage(self) -> dict[str, Any]:
        source, record_id = split_key(self.record) if self.record else (None, None)
        pinned = {"pinned_by": self.who, "why": self.why, "pinned_at": self.pinned_at}
        return {"source": source, "id": record_id, **pinned}


class GoldenRecord(NamedTuple):
    """One entity's merged record. A field without a value is empty, and has no lineage."""

    entity_id: str
    record: dict[str, str]
    lineage: Lineage
    members: list[RecordKey]


@dataclass(frozen=True)
class GoldenRecords:
    """The merged records of some entities, in the order of their ids."""

    values: pd.DataFrame
    """A column for each field, indexed by `entity_id`."""
    keys: pd.Index
    """Every member, entity after entity."""
    starts: Rows
    """Where each entity's members begin in `keys`, and then where the last one's end."""
    givers: Rows
    """For each entity and field, the place in `keys` of the record that gave the value."""
    pins: Mapping[int, Mapping[str, Pin]]

    def digests(self) -> NDArray[np.int64]:
        """A hash for each entity, which changes when its values, lineage or members do."""
        if not len(self.values):
            return np.zeros(0, np.int64)
        keys = np.append(hash_text(pa.array(self.keys)), np.uint64(0))
        digests = np.add.reduceat(keys[:-1], self.starts[:-1])
        names = hash_text(pa.array(self.values.columns))
        for place, (_, values) in enumerate(self.values.items()):
            parts = hash_text(arrow_of(values)) * _MIX + keys[self.givers[:, place]]
            digests += pd.util.hash_array(parts ^ names[place])
        for row, pins in self.pins.items():
            digests[row] ^= hash_text(
                pa.array([f"{p.pin_id} {p.why}" for p in pins.values()])
            ).sum()
        return digests.view(np.int64)

    def rows(self, chosen: Rows) -> Iterator[GoldenRecord]:
        """The entities at these places, with their lineage."""
        fields, part = self.values.columns.tolist(), self.values.take(chosen)
        starts, sizes = self.starts[chosen], np.diff(self.starts)[chosen]
        offsets = np.cumsum(sizes) - sizes
        keys = self.keys.take(np.repeat(starts - offsets, sizes) + np.arange(sizes.sum()))
        origins = [
            {"source": s, "id": i} for s, i in zip(*map(list, split_keys(keys)), strict=True)
        ]
        givers = self.givers[chosen]
        givers = np.where(givers == NO_ROW, NO_ROW, givers + (offsets - starts)[:, None])
        members, ends = (
            keys.tolist(),
            zip(offsets.tolist(), (offsets + sizes).tolist(), strict=True),
        )
        columns = chosen.tolist(), part.index.tolist(), part.to_numpy().tolist(), givers.tolist()
        for row, entity_id, values, places, (start, end) in zip(*columns, ends, strict=True):
            lineage = {f: origins[p] for f, p in zip(fields, places, strict=True) if p != NO_ROW}
            for name, pin in self.pins.get(row, {}).items():
                lineage[name] = pin.lineage
            record = dict(zip(fields, values, strict=True))
            yield GoldenRecord(entity_id, record, lineage, members[start:end])


def golden_records(
    records: pd.DataFrame,
    entity_ids: pd.Series,
    rules: Golden,
    columns: Mapping[str, Column],
    pins: Sequence[Pin] = (),
) -> GoldenRecords:
    """Merge `records`, which are text indexed by key, into one for each of their `entity_ids`.

    The result has the fields in `columns`. An entity's depends on its own records alone, and not on
    their order. Of two `pins` for one field, the later counts.

    >>> names = pd.DataFrame({"name": ["N/A", "N/A", "Ann"]}, ["crm:1", "crm:2", "shop:7"])
    >>> merged = golden_records(names, pd.Series(["e"] * 3), Golden(), {"name": Column("text")})
    >>> next(merged.rows(np.array([0])))[1:3]
    ({'name': 'Ann'}, {'name': {'source': 'shop', 'id': '7'}})
    """
    members = Members(records, entity_ids, columns)
    fields = list(columns)
    givers = np.full((len(members.entity_ids), len(fields)), NO_ROW)
    values = {}
    for name, winners in giving_rows(members, rules, columns):
        givers[:, fields.index(name)] = winners
        values[name] = pd.array(members.column(name).at(winners).fill_null(""), dtype="str")
    frame = pd.DataFrame(values, members.entity_ids, fields)

    pinned: dict[int, dict[str, Pin]] = {}
    spelled = {column_key(name): name for name in fields}
    rows = rows_among(frame.index, [pin.entity_id for pin in pins]).tolist()
    for row, pin in zip(rows, pins, strict=True):
        if row != NO_ROW and column_key(pin.field) in spelled:
            pinned.setdefault(row, {})[spelled[column_key(pin.field)]] = pin
    for place, name in enumerate(fields):
        if own := {row: of_row[name].value for row, of_row in pinned.items() if name in of_row}:
            frame.iloc[list(own), place], givers[list(own), place] = list(own.values()), NO_ROW
    return GoldenRecords(frame, members.keys, members.starts, givers, pinned)
