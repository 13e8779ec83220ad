"""Golden records as rows: merging them, writing them and announcing them.

Whoever writes to the generation in use needs the job's lock.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from sqlalchemy import Connection

from er_core.job.golden import Golden
from er_core.records.tables import split_keys
from er_core.resolving.golden import Column, GoldenRecords, Pin, golden_records
from er_core.resolving.golden.choosing import NO_ROW
from er_core.resolving.likeness import conflicts as conflicts_among
from er_core.store import conflicts, generations, outbox, sql
from er_core.store.copying import as_jsonb, copy_in, joined, json_objects, text
from er_core.store.database import as_json, json_parts, run

_WANTED = sql.of_entities("golden_records")


@dataclass(frozen=True)
class Merged:
    """Some entities' rows of `golden_records`, and the fields in which their records disagree."""

    rows: pa.Table
    conflicts: Mapping[str, list[str]]

    @classmethod
    def of(
        cls,
        records: pd.DataFrame,
        entity_ids: pd.Series,
        rules: Golden,
        columns: Mapping[str, Column],
        pins: Sequence[Pin] = (),
    ) -> Self:
        """As `golden_records` merges them. A pinned field has no conflict."""
        merged = golden_records(records, entity_ids, rules, columns, pins)
        values = {str(name): text(column) for name, column in merged.values.items()}
        record = json_objects(values) if values else text(["{}"] * len(merged.values))
        rows = {
            "entity_id": text(merged.values.index),
            "record": as_jsonb(record),
            "lineage": _lineage(merged),
            "records": np.diff(merged.starts).astype(np.int32),
            "digest": merged.digests(),
        }
        settled = {(pin.entity_id, pin.field) for pin in pins}
        unlike = {
            entity_id: unsettled
            for entity_id, fields in conflicts_among(records, entity_ids, columns).items()
            if (unsettled := [name for name in fields if (entity_id, name) not in settled])
        }
        return cls(pa.table(rows), unlike)

    def only(self, entity_ids: Collection[str]) -> Self:
        """Those of these entities."""
        wanted = set(entity_ids)
        rows = self.rows.filter(pc.is_in(self.rows["entity_id"], text(list(wanted))))
        return type(self)(rows, {e: own for e, own in self.conflicts.items() if e in wanted})


def _lineage(merged: GoldenRecords) -> pa.Array:
    origins = json_objects(
        dict(zip(("source", "id"), map(text, split_keys(merged.keys)), strict=True))
    )
    entries = [
        joined(f",{json.dumps(name)}:", origins.take(pa.array(rows, mask=rows == NO_ROW)))
        for name, rows in zip(merged.values.columns, merged.givers.T, strict=True)
    ]
    nothing = text(pa.repeat("", len(merged.values)))
    listed = joined(nothing, *(entry.fill_null(b"") for entry in entries))
    lineage = joined("{", pc.binary_replace_slice(listed, 0, 1, b""), "}")
    if not merged.pins:
        return lineage
    pinned = np.isin(np.arange(len(lineage)), list(merged.pins))
    own = [as_json(row.lineage) for row in merged.rows(np.flatnonzero(pinned))]
    return pc.replace_with_mask(lineage, pinned, pa.array(own, lineage.type))


def load(connection: Connection, generation: int, merged: Merged) -> None:
    """Add entities that the generation doesn't have yet."""
    _load_rows(connection, generation, merged.rows)
    conflicts.load(connection, generation, merged.conflicts)


def put(
    connection: Connection, job_id: int, entity_ids: Collection[str], merged: Merged
) -> list[str]:
    """Make `merged` all that is left of these entities. Return those that changed or ended."""
    generation, wanted = generations.in_use(connection, job_id).entities, list(entity_ids)
    stored = f"SELECT entity_id, digest FROM {_WANTED}"
    before = dict(run(connection, stored, job=job_id, ids=as_json(wanted)).all())
    now = dict(zip(*(merged.rows[c].to_pylist() for c in ("entity_id", "digest")), strict=True))
    differing = [name for name in wanted if before.get(name) != now.get(name)]
    delete = f"""
        DELETE FROM er_store.golden_records WHERE ctid = ANY (ARRAY(SELECT place FROM {_WANTED}))
    """
    for ids in json_parts([name for name in differing if name in before]):
        run(connection, delete, job=job_id, ids=ids)
    _load_rows(connection, generation, merged.only(differing).rows)
    conflicts.replace(connection, job_id, generation, wanted, merged.conflicts)
    return differing


def _load_rows(connection: Connection, generation: int, rows: pa.Table) -> None:
    own = {"generation": pa.scalar(generation, pa.int32())}
    copy_in(connection, "golden_records", own | {name: rows[name] for name in rows.column_names})


def differing(
    connection: Connection, one: int, other: int, among: Collection[str] | None = None
) -> list[str]:
    """The entities, of all or of some, whose golden records differ between two generations."""
    digest = "SELECT digest FROM er_store.golden_records WHERE (generation, entity_id) = ({}, id)"
    some = f"""
        SELECT id FROM jsonb_array_elements_text(:ids) id
        WHERE ({digest.format(":one")}) IS DISTINCT FROM ({digest.format(":other")})
    """
    every = """
        SELECT entity_id FROM er_store.golden_records WHERE generation IN (:one, :other)
        GROUP BY entity_id HAVING count(*) = 1 OR min(digest) <> max(digest)
    """
    parts = [None] if among is None else json_parts(list(among))
    return [
        entity_id
        for ids in parts
        for entity_id in run(
            connection, some if ids else every, one=one, other=other, ids=ids
        ).scalars()
    ]


def announce(
    connection: Connection, job_id: int, entity_ids: Collection[str], merged_into: Mapping[str, str]
) -> None:
    """Tell of these entities as they now are: first those that exist, and then those that ended."""
    if not entity_ids:
        return
    outbox.raise_revision(connection, job_id)
    if outbox.topic(connection, job_id) is None:
        return
    living = f"""
        INSERT INTO er_store.outbox (job_id, entity_id, record, lineage, members)
        SELECT :job, entity_id, record, lineage::jsonb, (
            SELECT jsonb_agg({sql.RECORD_KEY} ORDER BY {sql.RECORD_KEY}) FROM er_store.entities
            WHERE (generation, entity_id) = ({sql.ENTITIES}, e.entity_id)
        ) FROM {_WANTED} RETURNING entity_id
    """
    ended = set(entity_ids)
    for ids in json_parts(sorted(ended)):
        ended -= set(run(connection, living, job=job_id, ids=ids).scalars())
    statement = """
        INSERT INTO er_store.outbox (job_id, entity_id, merged_into)
        SELECT :job, r ->> 0, r ->> 1 FROM jsonb_array_elements(:rows) r
    """
    for rows in json_parts([(name, merged_into.get(name)) for name in sorted(ended)]):
        run(connection, statement, job=job_id, rows=rows)
