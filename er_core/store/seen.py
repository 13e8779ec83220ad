"""The records as people saw them when they answered or merged. Writers need the job's lock.

What a person said holds until a record has become another thing, and again if it changes back.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import pandas as pd
from sqlalchemy import Connection

from er_core.column_names import column_key, value_of
from er_core.keys import KeyPair, RecordKey, in_order, source_of
from er_core.records.overlay import hashed_row
from er_core.resolving.golden import Column
from er_core.resolving.likeness import became_other_things
from er_core.store import copies, golden, sql
from er_core.store.database import AnyRow, json_parts, run
from er_core.store.records import Fields

# Each table's columns for a record's key, and for its values as they were.
_COLUMNS = {
    "answers": {"left_key": "left_seen", "right_key": "right_seen"},
    "merged_records": {"record_key": "seen"},
}
WHY_AGAIN = "A record has become another thing since someone judged this pair."


class Affected(NamedTuple):
    """The pairs and the merged records about which a person's word has lapsed or returned."""

    pairs: set[KeyPair]
    records: set[RecordKey]


def check(
    connection: Connection,
    job_id: int,
    fields: Sequence[str],
    keys: Collection[RecordKey] | None = None,
) -> Affected:
    """Compare these records, or all, with what was seen. What is outdated goes back for review.

    `fields` are those that the model matches on.
    """
    affected = Affected(set(), set())
    if keys is not None and not (keys and _anything_said(connection, job_id)):
        return affected
    for table in _COLUMNS:
        rows = _read(connection, job_id, table, keys, differing=True)
        if not (rows := [row for row in rows if None not in row.now]):
            continue
        outdated = _are_outdated(rows, _columns(connection, job_id, fields))
        changes = []
        for row, gone in zip(rows, outdated, strict=True):
            seen = row.seen if gone else list(map(_filled_in, row.seen, row.now))
            if (gone, seen) != (row.outdated, row.seen):
                changes.append((row.place, gone, *seen))
            if gone != row.outdated:
                affected.records.update(row.keys)
                affected.pairs.update([tuple(row.keys)] if table == "answers" else [])
        _write(connection, table, changes)
    if affected.records:
        queue_outdated(connection, job_id)
    return affected


def forget(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Keep only hashes of records that left their tables, by which to know them if they return."""
    if not (gone := set(keys)):
        return
    for table in _COLUMNS:
        changes = []
        for row in _read(connection, job_id, table, gone, differing=False):
            ends = zip(row.keys, row.seen, strict=True)
            kept = (hashed_row(seen) if seen and key in gone else seen for key, seen in ends)
            changes.append((row.place, row.outdated, *kept))
        _write(connection, table, changes)
    copies.erase(connection, job_id, gone)


def outdated_pairs(connection: Connection, job_id: int) -> dict[KeyPair, str]:
    """The pairs whose answers or merges are outdated, each with its split."""
    answered = """
        SELECT left_key, right_key, split FROM er_store.answers a
        WHERE job_id = :job AND outdated AND label IS NOT NULL AND split IS NOT NULL
            AND answer_id = (
                SELECT max(answer_id) FILTER (WHERE withdrawn_at IS NULL) FROM er_store.answers
                WHERE (job_id, left_key, right_key) = (a.job_id, a.left_key, a.right_key)
            )
        ORDER BY left_key, right_key
    """
    splits = {
        (row.left_key, row.right_key): row.split for row in run(connection, answered, job=job_id)
    }
    merged = """
        SELECT m.record_key, a.left_key, a.right_key, a.split
        FROM er_store.merged_records m, LATERAL (
            SELECT left_key, right_key FROM er_store.answers
            WHERE (job_id, correction_id) = (m.job_id, m.correction_id) OFFSET 0
        ) named, LATERAL (
            SELECT * FROM er_store.standing_answers WHERE correction_id = m.correction_id
                AND (job_id, left_key, right_key) = (m.job_id, named.left_key, named.right_key)
            OFFSET 0
        ) a
        WHERE m.job_id = :job AND m.outdated AND a.split IS NOT NULL
            AND m.record_key NOT IN (a.left_key, a.right_key)
    """
    for key, left, right, split in run(connection, merged, job=job_id):
        # Records of one source may not be allowed to pair.
        splits[in_order(key, right if source_of(key) == source_of(left) else left)] = split
    # A merge that named two records of a unique source is asked about through another source's.
    unnamed = """
        SELECT m.record_key, (
            SELECT min(record_key) FROM er_store.merged_records
            WHERE (job_id, correction_id) = (m.job_id, m.correction_id) AND entity_id <> m.entity_id
                AND er_store.source_of(record_key) <> er_store.source_of(m.record_key)
        )
        FROM er_store.merged_records m WHERE job_id = :job AND outdated AND EXISTS (
            SELECT FROM er_store.answers WHERE (job_id, correction_id) = (m.job_id, m.correction_id)
                AND split IS NULL AND withdrawn_at IS NULL OFFSET 0
        )
    """
    for key, other in run(connection, unnamed, job=job_id):
        if other:
            splits.setdefault(in_order(key, other), "train")
    return splits


def queue_outdated(connection: Connection, job_id: int) -> None:
    """Put those pairs first in the review queue."""
    splits = outdated_pairs(connection, job_id)
    pairs = """
        SELECT r ->> 0 AS left_key, r ->> 1 AS right_key, r ->> 2 AS split
        FROM jsonb_array_elements(:rows) r
    """
    statement = f"""
        INSERT INTO er_store.review_queue
            (job_id, place, left_key, right_key, left_fields, right_fields, split, why)
        OVERRIDING SYSTEM VALUE
        SELECT :job, -nextval(pg_get_serial_sequence('er_store.review_queue', 'place')),
               left_key, right_key, left_fields, right_fields, split, :why
        FROM ({sql.with_records(pairs)}) p
        WHERE left_fields IS NOT NULL AND right_fields IS NOT NULL
        ON CONFLICT (job_id, left_key, right_key) DO UPDATE SET why = excluded.why,
            left_fields = excluded.left_fields, right_fields = excluded.right_fields
    """
    for rows in json_parts([(*pair, split) for pair, split in splits.items()]):
        run(connection, statement, job=job_id, rows=rows, why=WHY_AGAIN)


def _anything_said(connection: Connection, job_id: int) -> bool:
    anything = " UNION ALL ".join(f"SELECT FROM er_store.{t} WHERE job_id = :job" for t in _COLUMNS)
    return bool(run(connection, f"{anything} LIMIT 1", job=job_id).rowcount)


def _read(
    connection: Connection,
    job_id: int,
    table: str,
    keys: Collection[RecordKey] | None,
    *,
    differing: bool,
) -> Sequence[AnyRow]:
    """Rows with their records' `keys`, and their values as `seen` and `now`."""
    own = _COLUMNS[table]
    named = " OR ".join(f"{key} = ANY (CAST(:keys AS text[]))" for key in own)
    now = ", ".join(f"(SELECT fields FROM {sql.record(f't.{key}')} r)" for key in own)
    statement = f"""
        SELECT * FROM (
            SELECT ctid::text AS place, outdated, ARRAY[{", ".join(own)}] AS keys,
                   {"label = 1" if table == "answers" else "false"} AS matched,
                   jsonb_build_array({", ".join(own.values())}) AS seen,
                   jsonb_build_array({now}) AS now
            FROM er_store.{table} t WHERE job_id = :job AND (:all OR {named}) OFFSET 0
        ) t WHERE NOT :differing OR outdated OR seen <> now
    """
    wanted = {"all": keys is None, "keys": list(keys or ()), "differing": differing}
    return run(connection, statement, job=job_id, **wanted).all()


def _write(connection: Connection, table: str, changes: Sequence[tuple[object, ...]]) -> None:
    """Each change is a row's place, whether it is outdated, and each of its records as seen."""
    seen = (
        f"{name} = nullif(r -> {n}, 'null')" for n, name in enumerate(_COLUMNS[table].values(), 2)
    )
    statement = f"""
        UPDATE er_store.{table} t SET outdated = (r -> 1)::boolean, {", ".join(seen)}
        FROM jsonb_array_elements(:rows) r WHERE t.ctid = (r ->> 0)::tid
            AND t.ctid = ANY (ARRAY(SELECT (r ->> 0)::tid FROM jsonb_array_elements(:rows) r))
    """
    for rows in json_parts(changes):
        run(connection, statement, rows=rows)


def _columns(connection: Connection, job_id: int, fields: Sequence[str]) -> dict[str, Column]:
    known = {column_key(name): own for name, own in golden.columns(connection, job_id).items()}
    return {name: known.get(column_key(name), Column("text")) for name in fields}


def _are_outdated(rows: Sequence[AnyRow], columns: Mapping[str, Column]) -> list[bool]:
    keys, then, now = [], [], []
    for row in rows:
        for key, seen, fields, other in zip(
            row.keys, row.seen, row.now, row.seen[::-1], strict=True
        ):
            before = _filled_in(seen, fields)
            new = [value_of(fields, name) for name in columns]
            # To take over a value from the record that it was matched with only bears that out.
            then.append(
                [
                    value
                    if row.matched and value == value_of(other or {}, name)
                    else value_of(before, name)
                    for name, value in zip(columns, new, strict=True)
                ]
            )
            now.append(new)
            keys.append(key)
    frames = (pd.DataFrame(values, keys, list(columns), dtype="str") for values in (then, now))
    other_things = became_other_things(next(frames), next(frames), columns)
    return [bool(ends.any()) for ends in other_things.reshape(len(rows), -1)]


def _filled_in(seen: Fields | None, now: Fields) -> Fields:
    """What was seen, in today's columns. Values that were not seen count from when they appear."""
    hashes = hashed_row(now)
    before = {name: value_of(seen or {}, name) for name in now}
    return {name: now[name] if old in ("", hashes[name]) else old for name, old in before.items()}
