"""Choosing each entity's values from those of its records, for all entities at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.job.golden import Golden, Preference, Rule
from er_core.keys import RecordKey, split_key
from er_core.records.tables import split_keys
from er_core.records.values import select_fields
from er_core.resolving.golden.columns import Column
from er_core.text.folding import hash_text, replace
from er_core.text.spelling import Spelling
from er_core.text.timestamps import as_seconds

Rows = NDArray[np.intp]
Lineage = dict[str, dict[str, Any]]

_NO_ROW = -1
_NAME_PARTS = ("given_name", "family_name", "name_suffix")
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
    _keys: pd.Index
    """Every member, entity after entity."""
    _starts: Rows
    """Where each entity's members begin in `_keys`, and then where the last one's end."""
    _givers: Rows
    """For each entity and field, the place in `_keys` of the record that gave the value."""
    _pins: Mapping[int, Mapping[str, Pin]]

    def digests(self) -> NDArray[np.int64]:
        """A hash for each entity, which changes when its values, lineage or members do."""
        if not len(self.values):
            return np.zeros(0, np.int64)
        keys = np.append(hash_text(pa.array(self._keys)), np.uint64(0))
        digests = np.add.reduceat(keys[:-1], self._starts[:-1])
        names = hash_text(pa.array(self.values.columns))
        for place, (_, values) in enumerate(self.values.items()):
            parts = hash_text(pa.array(values)) * _MIX + keys[self._givers[:, place]]
            digests += pd.util.hash_array(parts ^ names[place])
        for row, pins in self._pins.items():
            digests[row] ^= hash_text(
                pa.array([f"{p.pin_id} {p.why}" for p in pins.values()])
            ).sum()
        return digests.view(np.int64)

    def rows(self, chosen: Rows) -> Iterator[GoldenRecord]:
        """The entities at these places, with their lineage."""
        fields, part = self.values.columns.tolist(), self.values.take(chosen)
        starts, sizes = self._starts[chosen], np.diff(self._starts)[chosen]
        offsets = np.cumsum(sizes) - sizes
        keys = self._keys.take(np.repeat(starts - offsets, sizes) + np.arange(sizes.sum()))
        origins = [
            {"source": s, "id": i} for s, i in zip(*map(list, split_keys(keys)), strict=True)
        ]
        givers = self._givers[chosen]
        givers = np.where(givers == _NO_ROW, _NO_ROW, givers + (offsets - starts)[:, None])
        members, ends = (
            keys.tolist(),
            zip(offsets.tolist(), (offsets + sizes).tolist(), strict=True),
        )
        columns = chosen.tolist(), part.index.tolist(), part.to_numpy().tolist(), givers.tolist()
        for row, entity_id, values, places, (start, end) in zip(*columns, ends, strict=True):
            lineage = {f: origins[p] for f, p in zip(fields, places, strict=True) if p != _NO_ROW}
            for name, pin in self._pins.get(row, {}).items():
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
    members = _Members(records, entity_ids, columns)
    fields = list(columns)
    givers = np.full((len(members.entity_ids), len(fields)), _NO_ROW)
    values = {}
    for name, winners in _winners(members, rules, columns):
        givers[:, fields.index(name)] = winners
        values[name] = pd.array(members.column(name).at(winners).fill_null(""), dtype="str")
    frame = pd.DataFrame(values, members.entity_ids, fields)

    pinned: dict[int, dict[str, Pin]] = {}
    spelled = {column_key(name): name for name in fields}
    rows = frame.index.get_indexer([pin.entity_id for pin in pins]).tolist()
    for row, pin in zip(rows, pins, strict=True):
        if row != _NO_ROW and column_key(pin.field) in spelled:
            pinned.setdefault(row, {})[spelled[column_key(pin.field)]] = pin
    for place, name in enumerate(fields):
        if own := {row: of_row[name].value for row, of_row in pinned.items() if name in of_row}:
            frame.iloc[list(own), place], givers[list(own), place] = list(own.values()), _NO_ROW
    return GoldenRecords(frame, members.keys, members.starts, givers, pinned)


def _winners(
    members: "_Members", rules: Golden, columns: Mapping[str, Column]
) -> Iterator[tuple[str, Rows]]:
    """Each field, with the row that gives it to each entity."""
    left = {column_key(name): name for name in columns}
    groups = [
        [left.pop(k) for k in map(column_key, names) if k in left] for names in rules.together
    ]
    name_parts: dict[Rule, list[str]] = {}
    for name in left.values():
        if columns[name].type in _NAME_PARTS:
            name_parts.setdefault(rules.rule_for(name), []).append(name)
        else:
            groups.append([name])
    for group in filter(None, groups):
        rows = members.winners(group, rules.rule_for(*group))
        yield from ((name, members.column(name).givers(rows)) for name in group)
    for rule, parts in name_parts.items():
        yield from _name_winners(members, parts, rule).items()


def _name_winners(members: "_Members", parts: Sequence[str], rule: Rule) -> dict[str, Rows]:
    """A name comes from one record, since another may have its parts swapped.

    A part which that record lacks comes from the others, unless the name already has that word.
    """
    best = members.winners(parts, rule, whole=False)
    chosen = {name: members.column(name).givers(best) for name in parts}

    def words(name: str, rows: Rows) -> pa.Array:
        return _loosely(members.column(name).at(rows))

    for name in parts:
        if (lacking := (chosen[name] == _NO_ROW) & (np.diff(members.starts) > 1)).any():
            others = members.winners([name], rule)
            for part, rows in chosen.items():
                same = pc.equal(words(name, others[lacking]), words(part, rows[lacking]))
                lacking[lacking] = ~np.asarray(same.fill_null(False))
            chosen[name][lacking] = others[lacking]
    return chosen


def _loosely(text: pa.Array) -> pa.Array:
    return replace(pc.utf8_lower(text), r"[[:punct:][:space:]]+", "")


class _Values(NamedTuple):
    """A column as its distinct values, with each row's place among them."""

    distinct: pa.Array
    codes: Rows
    real: NDArray[np.bool_]
    """For each row, whether its value is neither empty nor a placeholder."""

    def givers(self, rows: Rows) -> Rows:
        """These rows, with `_NO_ROW` for those that have no value."""
        return np.where((rows != _NO_ROW) & self.real[rows], rows, _NO_ROW)

    def at(self, rows: Rows) -> pa.Array:
        """The values of these rows, and null where there is none."""
        return self.distinct.take(pa.array(self.codes[rows], mask=self.givers(rows) == _NO_ROW))


class _Members:
    """Records in the order of their entities, and within one by key."""

    def __init__(
        self, records: pd.DataFrame, entity_ids: pd.Series, columns: Mapping[str, Column]
    ) -> None:
        keys = records.index.astype("str")
        entity, names = pd.factorize(entity_ids.astype("str"), sort=True)
        by = pa.table({"entity": entity, "key": pa.array(keys)})
        self._order = pc.sort_indices(by, [(name, "ascending") for name in by.column_names])
        self._records, self._columns = records, columns
        self._entity, self.keys = entity[self._order], keys.take(self._order)
        self.entity_ids = pd.Index(names, dtype="str", name="entity_id")
        self.starts = np.searchsorted(self._entity, np.arange(len(names) + 1))
        self._values: dict[str, _Values] = {}
        self._times: dict[str, NDArray[np.float64]] = {}

    def column(self, name: str) -> _Values:
        if name not in self._values:
            text = pa.table(select_fields(self._records, [name]).reset_index(drop=True))[name]
            encoded = text.cast(pa.large_string()).combine_chunks().dictionary_encode()
            codes = encoded.indices.take(self._order).to_numpy().astype(np.intp)
            real = self._about(name).are_values(encoded.dictionary)[codes]
            self._values[name] = _Values(encoded.dictionary, codes, real)
        return self._values[name]

    def winners(self, group: Sequence[str], rule: Rule, *, whole: bool = True) -> Rows:
        """For each entity, the row that gives these fields, if any has a value for one of them.

        Records vote for the `whole` of their values, or else for each.
        """
        rows = np.flatnonzero(np.any([self.column(name).real for name in group], axis=0))
        entity = self._entity[rows]
        winners = np.full(len(self.entity_ids), _NO_ROW)
        winners[entity] = rows
        if len(rows := rows[np.bincount(entity)[entity] > 1]):
            merits = self._merits(rows, group, rule, whole)
            # The sort is stable, so the last of all ties goes to the lowest key.
            rows = rows[np.lexsort([*(-merit for merit in reversed(merits)), self._entity[rows]])]
            best = rows[np.diff(self._entity[rows], prepend=-1) != 0]
            winners[self._entity[best]] = best
        return winners

    def _merits(
        self, rows: Rows, group: Sequence[str], rule: Rule, whole: bool
    ) -> list[NDArray[Any]]:
        """What speaks for each row, the weightiest first. Higher is better."""
        parts = [self.column(name).at(rows) for name in group]
        filled = [np.asarray(part.is_valid(), int) for part in parts]
        between = pa.scalar("\0", pa.large_string())
        text = pc.binary_join_element_wise(*(part.fill_null("") for part in parts), between)
        length = np.asarray(pc.utf8_length(text))
        ballots = [text] if whole else parts
        dates = [name for name in group if self._about(name).type == "date"]
        by_rule = self._preferred(rows, rule) if isinstance(rule, Preference) else []
        return [
            filled[0] * whole,  # A town alone must not displace a whole address.
            *([length] if rule == "longest" else by_rule),
            np.sum([self._votes(rows, ballot) for ballot in ballots], axis=0),
            np.sum([self._votes(rows, _loosely(ballot)) for ballot in ballots], axis=0),
            np.sum(filled, axis=0),
            *(np.isfinite(self._time(name)[rows]).astype(int) for name in dates),
            length,
            -np.asarray(pc.utf8_is_upper(text), int),
        ]

    def _votes(self, rows: Rows, text: pa.Array) -> Rows:
        """For each row, how many of its entity's rows have the same text.

        A row without one is as good as the best, from which the gap will be filled.
        """
        codes = text.dictionary_encode("encode").indices.to_numpy()
        ballots = pd.factorize(self._entity[rows] * len(rows) + codes)[0]
        given, most = np.asarray(text.is_valid()), np.zeros(len(self.entity_ids), np.intp)
        votes: Rows = np.bincount(ballots)[ballots] * given
        np.maximum.at(most, self._entity[rows], votes)
        votes[~given] = most[self._entity[rows[~given]]]
        return votes

    def _preferred(self, rows: Rows, rule: Preference) -> list[NDArray[Any]]:
        # Sources that aren't listed get -1, and so come last.
        listed = pd.Index(list(dict.fromkeys(rule.sources))[::-1], dtype="str")
        merits: list[NDArray[Any]] = [listed.get_indexer(self._sources.take(rows))]
        return [*merits, self._time(rule.latest)[rows]] if rule.latest else merits

    def _time(self, name: str) -> NDArray[np.float64]:
        """When each record was last changed, by this column. One that doesn't say is the oldest."""
        if name not in self._times:
            column, times = self.column(name), np.full(len(self.keys), np.nan)
            wanted = column.real & (np.diff(self.starts)[self._entity] > 1)
            for source in self._sources[wanted].unique():
                rows = wanted & (self._sources == source)
                used, places = np.unique(column.codes[rows], return_inverse=True)
                spelling = self._about(name).spellings.get(source, Spelling())
                values = pd.Series(column.distinct.take(used), dtype="str")
                times[rows] = as_seconds(values, spelling)[places]
            self._times[name] = np.where(np.isnan(times), -np.inf, times)
        return self._times[name]

    @cached_property
    def _sources(self) -> pd.Index:
        return split_keys(self.keys)[0]

    def _about(self, name: str) -> Column:
        same = (c for own, c in self._columns.items() if column_key(own) == column_key(name))
        return next(same, Column("text"))
