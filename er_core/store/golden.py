"""Golden records, kept in step with the stored entities. Writers need the job's lock.

`store.entities.replace` and `remove` call `refresh`, so whoever changes entities needn't.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd
from pydantic import TypeAdapter
from sqlalchemy import Connection

from er_core.column_names import column_key, value_of
from er_core.errors import UserError
from er_core.job import Pairing
from er_core.job.golden import Golden
from er_core.keys import RecordKey, for_display, make_key
from er_core.limits import MAX_VALUE_BYTES
from er_core.records import Tables
from er_core.resolving.golden import Column, Pin, study_columns
from er_core.store import golden_rows, pins, sql
from er_core.store.database import as_json, run
from er_core.store.frames import read_frame
from er_core.store.golden_rows import Merged
from er_core.store.layout import Layout
from er_core.store.records import Fields
from er_core.text.types.headers import suggested_type

_CHUNK_ENTITIES = 10_000
_COLUMNS = TypeAdapter(dict[str, Column])
_WANTED = sql.of_entities("golden_records")


class Stored(NamedTuple):
    """A row of `er.golden_records`."""

    record: Fields
    lineage: dict[str, dict[str, Any]]
    records: int


class _Setup(NamedTuple):
    rules: Golden
    columns: dict[str, Column]


def read(connection: Connection, job_id: int, entity_ids: Collection[str]) -> dict[str, Stored]:
    """The golden records of those of the entities that exist."""
    statement = f"SELECT entity_id, record, lineage::jsonb, records FROM {_WANTED}"
    rows = run(connection, statement, job=job_id, ids=as_json(list(entity_ids)))
    return {row[0]: Stored(*row[1:]) for row in rows}


def fields(connection: Connection, job_id: int) -> list[str]:
    """The fields of the job's golden records, in the order of the tables' columns."""
    return list(_setup(connection, job_id).columns)


def columns(connection: Connection, job_id: int) -> dict[str, Column]:
    """What is known of each of these fields."""
    return _setup(connection, job_id).columns


def refresh(
    connection: Connection,
    job_id: int,
    entity_ids: Collection[str],
    merged_into: Mapping[str, str] | None = None,
    *,
    ahead: Merged | None = None,
) -> None:
    """Merge these entities' stored records again, and write and announce what has changed.

    An id that no record has any longer loses its golden record. `merged_into` has its successor.
    What was merged `ahead`, without pins, is taken for the entities that have none.
    """
    changed = []
    if ahead is not None:
        pinned = {pin.entity_id for pin in pins.read(connection, job_id, entity_ids)}
        plain, entity_ids = sorted(set(entity_ids) - pinned), pinned
        changed = golden_rows.put(connection, job_id, plain, ahead.only(plain))
    changed += merge_again(connection, job_id, entity_ids)
    golden_rows.announce(connection, job_id, changed, merged_into or {})


def merge_again(connection: Connection, job_id: int, entity_ids: Collection[str]) -> list[str]:
    """`refresh` without announcing. It returns the entities that have changed or ended."""
    if not len(entity_ids):
        return []
    (rules, known), ordered, changed = _setup(connection, job_id), sorted(entity_ids), []
    for start in range(0, len(ordered), _CHUNK_ENTITIES):
        ids = ordered[start : start + _CHUNK_ENTITIES]
        members = _members(connection, job_id, ids)
        values = {key: fields for key, (_, fields) in members.items()}
        merged = Merged.of(
            Tables.of_records(values, list(known), Pairing(())).records,
            pd.Series([entity_id for entity_id, _ in members.values()], dtype="str"),
            rules,
            known,
            pins.read(connection, job_id, ids),
        )
        changed += golden_rows.put(connection, job_id, ids, merged)
    return changed


def refresh_all(connection: Connection, job_id: int) -> None:
    """`refresh` for every entity."""
    statement = (
        f"SELECT DISTINCT entity_id FROM er_store.entities WHERE generation = {sql.ENTITIES}"
    )
    refresh(connection, job_id, run(connection, statement, job=job_id).scalars().all())


def pin(
    connection: Connection,
    job_id: int,
    entity_id: str,
    field: str,
    *,
    value: str | None = None,
    record: RecordKey | None = None,
    who: str,
    why: str = "",
) -> Pin:
    """Fix a field of a golden record to a `value`, or to the one that a member `record` has now.

    A `value` that a member has counts as that member's, and so goes when it is erased.
    """
    if (value is None) == (record is None):
        raise UserError("give either the value to pin or the record to take it from")
    field = _field_named(connection, job_id, field)
    members = _members(connection, job_id, [entity_id])
    held = {key: value_of(fields, field) for key, (_, fields) in sorted(members.items())}
    if not held:
        raise UserError(f"there is no entity {entity_id!r}")
    if record is not None and record not in held:
        raise UserError(f"the record {for_display(record)!r} is not in the entity {entity_id}")
    value = held[record] if record is not None else (value or "").strip()
    if "\0" in value + who + why or len((value + who + why).encode()) > MAX_VALUE_BYTES:
        raise UserError(f"a pin holds at most {MAX_VALUE_BYTES // 1000} kB, and no NUL character")
    record = record or next((key for key, own in held.items() if value and own == value), None)
    pins.add(connection, job_id, entity_id, field, value, record, who, why)
    refresh(connection, job_id, [entity_id])
    return pins.read(connection, job_id, [entity_id])[-1]


def unpin(
    connection: Connection, job_id: int, entity_id: str, field: str, *, pin_id: int | None = None
) -> list[Pin]:
    """Remove and return a field's pins, or just one, which uncovers the one before it."""
    removed = [
        found
        for found in pins.read(connection, job_id, [entity_id])
        if column_key(found.field) == column_key(field) and pin_id in (None, found.pin_id)
    ]
    if removed:
        pins.remove(connection, job_id, [found.pin_id for found in removed])
        refresh(connection, job_id, [entity_id])
    return removed


def erase(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> None:
    """Delete the records' pins, and the unsent changes that name them. A `refresh` must follow."""
    if not keys:
        return
    pins.erase(connection, job_id, keys)
    member = sql.record("wanted", "entities")
    # Their entities are announced again, even if a record is sent anew just as it was.
    statement = f"""
        WITH dropped AS (
            DELETE FROM er_store.outbox WHERE job_id = :job AND EXISTS (
                SELECT FROM jsonb_array_elements_text(members) member WHERE member = ANY (:keys)
            ) RETURNING entity_id
        )
        UPDATE er_store.golden_records SET digest = 0
        WHERE generation = {sql.ENTITIES} AND entity_id = ANY (ARRAY(
            SELECT entity_id FROM dropped INTERSECT
            SELECT entity_id FROM unnest(:keys) wanted, LATERAL {member} e
        ))
    """
    run(connection, statement, job=job_id, keys=list(keys))


def fill_in(connection: Connection) -> None:
    """Give golden records to the entities of a release that had none, by the default rules."""
    statement = """
        SELECT job_id, layout FROM er_store.jobs j
        WHERE EXISTS (SELECT FROM er_store.entities WHERE generation = j.entity_generation)
            AND NOT EXISTS (
                SELECT FROM er_store.golden_records WHERE generation = j.entity_generation
            )
    """
    for job_id, saved in run(connection, statement).all():
        if (layout := Layout.model_validate(saved)).whole_tables:
            tables = _stored_tables(connection, job_id, layout)
            save_columns(connection, job_id, study_columns(tables))
        refresh_all(connection, job_id)


def _stored_tables(connection: Connection, job_id: int, layout: Layout) -> Tables:
    frames = {}
    for source, names in layout.columns.items():
        columns = {f"c{number}": name for number, name in enumerate(names)}
        statement = f"""
            SELECT {", ".join(["record_id", *(f"coalesce(fields ->> :{c}, '')" for c in columns)])}
            FROM er_store.records
            WHERE generation = {sql.RECORDS} AND source = :source AND fields IS NOT NULL
        """
        types = dict.fromkeys(["id", *columns], "str")
        frame = read_frame(connection, statement, types, job=job_id, source=source, **columns)
        frames[source] = frame.set_index("id").rename(columns=columns)
    return Tables.stack(frames, (), Pairing(tuple(frames)))


def _setup(connection: Connection, job_id: int) -> _Setup:
    statement = "SELECT golden_rules, golden_columns, layout FROM er_store.jobs WHERE job_id = :job"
    saved, studied, layout = run(connection, statement, job=job_id).one()
    rules = Golden.model_validate(saved)
    if studied is not None:
        return _Setup(rules, _COLUMNS.validate_python(studied))
    # No resolve has read the tables, so the columns' names are all that there is to go by.
    columns: dict[str, Column] = {}
    own = Layout.model_validate(layout).columns.values()
    for name in (*(name for names in own for name in names), *rules.columns):
        if column_key(name) not in map(column_key, columns):
            columns[name] = Column(suggested_type(name) or "text")
    return _Setup(rules, columns)


def _field_named(connection: Connection, job_id: int, name: str) -> str:
    known = fields(connection, job_id)
    if found := [field for field in known if column_key(field) == column_key(name)]:
        return found[0]
    raise UserError(f"golden records have no field {name!r}; they have {', '.join(known)}")


def save_columns(connection: Connection, job_id: int, columns: dict[str, Column]) -> None:
    """Keep what a resolve has learnt of the columns."""
    statement = "UPDATE er_store.jobs SET golden_columns = :columns WHERE job_id = :job"
    run(connection, statement, job=job_id, columns=_COLUMNS.dump_json(columns).decode())


def _members(
    connection: Connection, job_id: int, entity_ids: Sequence[str]
) -> dict[RecordKey, tuple[str, Fields]]:
    """The entity and the values of each record in these entities."""
    statement = f"""
        SELECT m.key, wanted, (SELECT fields FROM {sql.record("m.key")} r)
        FROM (SELECT {sql.RECORD_KEY} AS key, wanted FROM {sql.of_entities("entities")}) m
    """
    rows = run(connection, statement, job=job_id, ids=as_json(entity_ids)).all()
    members = {key: (entity_id, fields or {}) for key, entity_id, fields in rows}
    # A resolve with a model that wasn't serving stores no records. What they gave is still known.
    if unstored := {key: entity_id for key, entity_id, fields in rows if fields is None}:
        for stored in read(connection, job_id, set(unstored.values())).values():
            for name, origin in stored.lineage.items():
                if (key := make_key(origin["source"], origin["id"])) in unstored:
                    members[key][1][name] = stored.record[name]
    return members
