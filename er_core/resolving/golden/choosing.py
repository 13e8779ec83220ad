"""Which record gives each field of an entity, for all entities at once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.job.golden import Golden, Preference, Rule
from er_core.records.tables import split_keys
from er_core.records.values import select_fields
from er_core.resolving.golden.columns import Column
from er_core.text.folding import replace
from er_core.text.spelling import Spelling
from er_core.text.timestamps import as_seconds

Rows = NDArray[np.intp]

NO_ROW = -1
_NAME_PARTS = ("given_name", "family_name", "name_suffix")


class _Values(NamedTuple):
    """A column as its distinct values, with each row's place among them."""

    distinct: pa.Array
    codes: Rows
    real: NDArray[np.bool_]
    """For each row, whether its value is neither empty nor a placeholder."""

    def givers(self, rows: Rows) -> Rows:
        """These rows, with `NO_ROW` for those that have no value."""
        return np.where((rows != NO_ROW) & self.real[rows], rows, NO_ROW)

    def at(self, rows: Rows) -> pa.Array:
        """The values of these rows, and null where there is none."""
        return self.distinct.take(pa.array(self.codes[rows], mask=self.givers(rows) == NO_ROW))


class Members:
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
        winners = np.full(len(self.entity_ids), NO_ROW)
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


def giving_rows(
    members: Members, rules: Golden, columns: Mapping[str, Column]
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


def _name_winners(members: Members, parts: Sequence[str], rule: Rule) -> dict[str, Rows]:
    """A name comes from one record, since another may have its parts swapped.

    A part which that record lacks comes from the others, unless the name already has that word.
    """
    best = members.winners(parts, rule, whole=False)
    chosen = {name: members.column(name).givers(best) for name in parts}

    def words(name: str, rows: Rows) -> pa.Array:
        return _loosely(members.column(name).at(rows))

    for name in parts:
        if (lacking := (chosen[name] == NO_ROW) & (np.diff(members.starts) > 1)).any():
            others = members.winners([name], rule)
            for part, rows in chosen.items():
                same = pc.equal(words(name, others[lacking]), words(part, rows[lacking]))
                lacking[lacking] = ~np.asarray(same.fill_null(False))
            chosen[name][lacking] = others[lacking]
    return chosen


def _loosely(text: pa.Array) -> pa.Array:
    return replace(pc.utf8_lower(text), r"[[:punct:][:space:]]+", "")
