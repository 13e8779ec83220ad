"""What becomes of single records and their pairs as a run publishes."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import chain

from sqlalchemy import Connection

from er_core.job import Job
from er_core.keys import KeyPair, RecordKey, source_of
from er_core.records import Tables
from er_core.records.ids import are_among
from er_core.records.overlay import hashed_row, rows_of
from er_core.store import bulk, records, scores
from er_core.store.jobs import ScoreSet
from er_core.store.layout import Layout
from er_core.store.records import NO_MESSAGE, Fields, Record
from er_core.store.scores import Pair
from er_core.workflows.inputs.current import Inputs, under_new_names
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import score_with_neighbours

Settled = Mapping[RecordKey, Record | None]
"""Records as a run leaves them. One that is forgotten altogether is None."""


def settle_streamed(inputs: Inputs, *, whole_tables: bool = True) -> dict[RecordKey, Record | None]:
    """What the tables make of the streamed records. Only `whole_tables` take any of them over."""
    after: dict[RecordKey, Record | None] = {}
    for key, record in inputs.streamed.items():
        values, row = inputs.changes[key], inputs.streamed_rows.get(key)
        if values is None and record.fields is not None:
            after[key] = None
        elif whole_tables and row is not None and values == row:
            after[key] = _as_row(row, record)
        else:
            # A column that is missing today is still compared with its last value when it is back.
            table_row = {} if row is None else (record.table_row or {}) | hashed_row(row)
            after[key] = record._replace(
                fields=values,
                table_row=table_row,
                in_table=whole_tables and row is not None and values is not None,
                linked=whole_tables or record.linked,
            )
    return after


def settle(
    inputs: Inputs,
    layout: Layout,
    keys: Collection[RecordKey],
    stored: Mapping[RecordKey, Record],
    *,
    whole_tables: bool = True,
) -> dict[RecordKey, Record | None]:
    """What the tables make of these records, given those of them that are `stored` in `layout`."""
    near = inputs.rows.with_records(inputs.rows.records[are_among(inputs.rows.keys, keys)])
    streamed = {key: record for key, record in stored.items() if record.streamed}
    renamed = under_new_names(inputs.job, layout, near, streamed)
    after = settle_streamed(replace(inputs, rows=near, streamed=renamed), whole_tables=whole_tables)
    rows = rows_of(near, set(keys) - streamed.keys())
    after |= {key: _as_row(row, stored.get(key)) for key, row in rows.items()}
    return dict.fromkeys(keys) | deletes_of_lost_sources(inputs.job, streamed) | after


def deletes_of_lost_sources(
    job: Job, stored: Mapping[RecordKey, Record]
) -> dict[RecordKey, Record]:
    """A delete outlasts its source's absence from the job file."""
    return {k: r for k, r in stored.items() if r.fields is None and source_of(k) not in job.sources}


def _as_row(row: Fields, stored: Record | None) -> Record:
    version, row_key = (stored.version, stored.row_key) if stored else (NO_MESSAGE, None)
    return Record(row, version, streamed=False, linked=True, row_key=row_key)


def values_of(record: Record | None) -> Fields | None:
    """None for a record that is deleted or not there."""
    return record.fields if record else None


def put_records(
    connection: Connection,
    job_id: int,
    after: Settled,
    before: Mapping[RecordKey, Record],
    rows: Tables,
) -> None:
    """Write those that differ from what was stored `before`. Needs the job's lock."""
    kept = {key: record for key, record in after.items() if record and record != before.get(key)}
    records.write(connection, job_id, kept, before)
    records.remove(connection, job_id, [key for key in after if key in before and not after[key]])
    if plain := [key for key, record in kept.items() if not record.streamed]:
        bulk.save_digests(connection, job_id, rows.records[are_among(rows.keys, plain)])


def score_stored(
    connection: Connection,
    into: ScoreSet,
    bound: BoundModel,
    pairs: Mapping[KeyPair, bool],
    *,
    erased: Collection[KeyPair] = (),
) -> None:
    """Score and store those of these pairs whose records are stored. True marks one as sent."""
    values = records.fetch(connection, into.job_id, set(chain(*pairs)))
    own = [
        Pair(a, b, values[a], values[b], sent)
        for (a, b), sent in sorted(pairs.items())
        if a in values and b in values
    ]
    # A model that reads sets can score nothing until every pair is in place.
    scores.write(connection, into, own, [0.0] * len(own) if bound.reads_sets else bound(own))
    for chunk in scores.around(connection, into, [*pairs, *erased] if bound.reads_sets else ()):
        scores.write(connection, into, chunk, score_with_neighbours(connection, into, chunk, bound))


def renamed_columns(job: Job, stored: Layout, tables: Tables) -> dict[str, str]:
    """The new name of each stored column that no table has any longer."""
    by_source = (stored.renamed(job, source, own) for source, own in tables.columns.items())
    return {
        old: new for names in by_source for old, new in names.items() if old not in tables.records
    }
