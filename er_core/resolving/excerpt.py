"""What training reads of the tables. Of large ones that is a sample, and some neighbourhoods.

In a random sample few records would have their duplicates. So some records, the centres, come with
their nearest: the labelled ones, and others that are drawn by lot.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from er_core.blocking.candidates import candidate_rows
from er_core.drift.baseline import Sample
from er_core.field_types import FieldType
from er_core.job import Job
from er_core.matching.weighted.fields import PEOPLE
from er_core.parallel import in_threads
from er_core.records import PAIR, Tables, assign_groups
from er_core.records.labels import in_drawn_order
from er_core.records.values import select_fields
from er_core.text.types import Counted, find_placeholders, infer_type

Mask = NDArray[np.bool_]

_MOST_SEARCHED_WHOLE = 30_000
MOST_STUDIED_WHOLE = 60_000
_MOST_KEPT_WHOLE = 200_000
_COUNTED = 200_000
_COUNTED_BESIDE_LABELS = 60_000
_NEIGHBOURS = 60_000
"""The drawn centres have so many nearest between them, and as many in other sources."""
_LEAST_SHARE_OF_SOURCES = 0.25
"""So much of the lot is dealt equally, so that a small source has its say."""
_NEIGHBOURS_OF_GROUPS = 60_000
_NEAREST_FOLLOWED = 3
WIDER = 3
"""How many times the candidates tuning may try."""


@dataclass(frozen=True)
class Excerpt:
    """Some of the records, with what only the whole tables can tell. Row order is no matter."""

    tables: Tables
    roles: pd.DataFrame
    """A row for each record. `place` is its place in the lot, and `turn` that among the centres
    that were drawn, or infinite. The `counted` are a random sample. Drift compares the `measured`.
    """
    near: pd.DataFrame
    """The candidates of each `centre` in the whole tables: `left`, `right` and `rank`."""
    records: int
    """How many the whole tables have."""
    types: Mapping[str, FieldType]
    placeholders: Mapping[str, Sequence[str]]

    @classmethod
    def of(
        cls, job: Job, tables: Tables, labels: pd.DataFrame, held_out: pd.DataFrame | None = None
    ) -> Self:
        """`labels` has all the pairs that training will read, and `held_out` those that measure."""
        types, placeholders = _types_and_placeholders(job, tables)
        roles = _roles(job, tables)
        roles["centre"] |= _named(tables, labels)
        pa.default_memory_pool().release_unused()  # Or it would add to the peak, in blocking.
        around = None if roles["centre"].all() else tables.keys[roles["centre"]]
        near = candidate_rows(tables, job.candidates, around=around)[["left", "right", "rank"]]
        if len(tables) <= _MOST_KEPT_WHOLE:
            return cls(tables, roles, near, len(tables), types, placeholders)
        kept = (roles["counted"] | roles["centre"]).to_numpy() | _in(near, len(tables))
        if held_out is not None and len(held_out):
            kept |= _beyond(job, tables, near, held_out)
        number = np.cumsum(kept) - 1
        near = near.assign(left=number[near["left"]], right=number[near["right"]])
        some, roles = tables.with_records(tables.records[kept]), roles[kept].reset_index(drop=True)
        return cls(some, roles, near, len(tables), types, placeholders)

    @property
    def is_whole(self) -> bool:
        return len(self.tables) == self.records

    def rows(self, role: str) -> NDArray[np.intp]:
        """The row numbers of the records that are `counted`, `measured` or a `centre`."""
        return np.flatnonzero(self.roles[role])

    def only(self, role: str) -> Tables:
        """Those records, or all if none of the tables' are left out."""
        rows = slice(None) if self.is_whole else self.rows(role)
        return self.tables.with_records(self.tables.records.iloc[rows])

    def neighbourhoods(self, labels: pd.DataFrame, size: int | None = None) -> Mask:
        """The labelled records and the drawn centres, with their nearest.

        With a `size`, as many centres take their turn as bring about so many records.
        """
        left, right = (self.near[side].to_numpy() for side in ("left", "right"))
        own = self.roles["turn"].to_numpy()
        turn, named = own.copy(), _named(self.tables, labels)
        np.minimum.at(turn, left, own[right])
        np.minimum.at(turn, right, own[left])
        last = np.sort(turn)[min(size or len(turn), len(turn)) - 1]
        drawn = np.isfinite(turn) & (turn <= last)
        return np.asarray(drawn | named | _in(self.near[named[left] | named[right]], len(turn)))

    def save(self, folder: Path) -> None:
        """Write all but the tables."""
        self.roles.to_parquet(folder / "roles.parquet")
        self.near.to_parquet(folder / "near.parquet")
        whole = {"records": self.records, "types": self.types, "placeholders": self.placeholders}
        (folder / "whole.json").write_text(json.dumps(whole), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, tables: Tables) -> Self:
        roles, near = (pd.read_parquet(folder / f"{name}.parquet") for name in ("roles", "near"))
        whole = json.loads((folder / "whole.json").read_text(encoding="utf-8"))
        return cls(tables, roles, near, **whole)


def _types_and_placeholders(
    job: Job, tables: Tables
) -> tuple[dict[str, FieldType], dict[str, list[str]]]:
    """From all the records: a sample would miss a rare spelling of "unknown"."""
    records = select_fields(tables.records, tables.fields).reset_index(drop=True)

    def count_and_type(name: str) -> tuple[Counted, FieldType]:
        column = Counted(records[name])
        return column, job.type_of(name) or infer_type(name, column, tables.fields)

    typed = in_threads(count_and_type, tables.fields)
    types = {name: kind for name, (_, kind) in zip(tables.fields, typed, strict=True)}
    names = next((records[name] for name in types if types[name] in (*PEOPLE, "company")), None)
    found = in_threads(lambda column: find_placeholders(*column, names=names), typed)
    return types, dict(zip(types, found, strict=True))


def _roles(job: Job, tables: Tables) -> pd.DataFrame:
    """All but which records are labelled."""
    order, size = in_drawn_order(tables.keys), len(tables)
    place = np.empty(size, np.int32)
    place[order] = np.arange(size)
    turn = place.astype(np.float32)
    for source in tables.sources.names:
        own = order[(tables.source == source)[order]][:_NEIGHBOURS]
        dealt = np.arange(len(own)) * len(tables.sources.names) / _LEAST_SHARE_OF_SOURCES
        turn[own] = np.minimum(turn[own], dealt)
    # Where a larger study would take all the records, only the quick one needs centres.
    turn[turn >= _NEIGHBOURS / job.candidates / (2 if size <= MOST_STUDIED_WHOLE else 1)] = np.inf

    measured = np.zeros(size, bool)
    measured[tables.rows_at(Sample.of(tables, job.sensitive, order=order).tables.keys)] = True
    centre = np.isfinite(turn) | measured | (size <= _MOST_SEARCHED_WHOLE)
    counted = place < _COUNTED
    if job.labels and size > _MOST_KEPT_WHOLE:
        counted = place < _COUNTED_BESIDE_LABELS
        # The sieve learns from twice a study's candidates, and self-training from a weak group's.
        centre |= place < 2 * _NEIGHBOURS / job.candidates
        groups = pd.factorize(assign_groups(job.sensitive, tables.records))[0]
        in_turn = order[
            np.argsort(pd.Series(order).groupby(groups[order]).cumcount(), kind="stable")
        ]
        centre[in_turn[: _NEIGHBOURS_OF_GROUPS // job.candidates]] = True
    flags = {"counted": counted, "measured": measured, "centre": centre}
    return pd.DataFrame({"place": place, "turn": turn, **flags})


def _beyond(job: Job, tables: Tables, near: pd.DataFrame, held_out: pd.DataFrame) -> Mask:
    """The records past their nearest that bear on the entities of the held-out ones.

    A neighbour without its own best partner would be taken for theirs. And tuning must see the
    further candidates that a missed match would have to beat.
    """

    def touching(pairs: pd.DataFrame, rows: Mask) -> Mask:
        return np.asarray(rows[pairs["left"]] | rows[pairs["right"]])

    tuned = bool(job.labels and job.sensitive and job.debias.max_rounds)
    matched = _named(tables, held_out[held_out["label"] == 1]) & tuned
    nearest = touching(near, _named(tables, held_out)) & (near["rank"] <= _NEAREST_FOLLOWED)
    around = tables.keys[_in(near[nearest], len(tables)) | matched]
    found = candidate_rows(tables, job.candidates * (WIDER if tuned else 1), around=around)
    return _in(found[touching(found, matched) | (found["rank"] <= _NEAREST_FOLLOWED)], len(tables))


def _named(tables: Tables, pairs: pd.DataFrame) -> Mask:
    """The records of these pairs of keys."""
    return _in(tables.as_rows(pairs[PAIR]), len(tables))


def _in(pairs: pd.DataFrame, size: int) -> Mask:
    """The records of these pairs of rows."""
    found = np.zeros(size, bool)
    found[pairs["left"]] = found[pairs["right"]] = True
    return found
