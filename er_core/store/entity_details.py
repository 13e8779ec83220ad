"""What is read to explain an entity, and to find those that need a look."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from er_core.keys import SIDES, RecordKey
from er_core.store import sql
from er_core.store.database import AnyRow, as_json, run

_LOWEST_MATCHES = 20_000


def of_records(
    connection: Connection, job_id: int, keys: Collection[RecordKey]
) -> dict[RecordKey, str]:
    """The entity of each of these records that has one."""
    statement = f"""
        SELECT wanted, entity_id
        FROM jsonb_array_elements_text(:keys) wanted, LATERAL {sql.record("wanted", "entities")} e
    """
    rows = run(connection, statement, job=job_id, keys=as_json(list(keys)))
    return dict(rows.all())


def members(
    connection: Connection, job_id: int, entity_id: str | None, *, count: int
) -> list[RecordKey]:
    """The first of an entity's records."""
    statement = f"""
        SELECT {sql.RECORD_KEY} FROM (
            SELECT * FROM er_store.entities
            WHERE (generation, entity_id) = ({sql.ENTITIES}, :entity) OFFSET 0
        ) e ORDER BY source, record_id LIMIT :count
    """
    return list(run(connection, statement, job=job_id, entity=entity_id, count=count).scalars())


def successor(connection: Connection, job_id: int, entity_id: str) -> str | None:
    """The entity that has this id, or that took over its records. None if there is neither."""
    # A person's merge knows its records, and so still leads to them after it was undone.
    step = f"""
        SELECT coalesce((
            SELECT entity_id FROM er_store.entities
            WHERE (generation, entity_id) = ({sql.ENTITIES}, :entity) LIMIT 1
        ), (
            SELECT mode() WITHIN GROUP (ORDER BY e.entity_id)
            FROM er_store.merged_records m, LATERAL {sql.record("m.record_key", "entities")} e
            WHERE (m.job_id, m.entity_id) = (:job, :entity) AND NOT m.outdated
            GROUP BY correction_id ORDER BY correction_id DESC LIMIT 1
        ), (
            SELECT new_entity_id FROM er_store.entity_changes
            WHERE (job_id, old_entity_id, kind) = (:job, :entity, 'merge')
            ORDER BY records DESC, change_id LIMIT 1
        ))
    """
    while True:
        found: str | None = run(connection, step, job=job_id, entity=entity_id).scalar()
        if found in (None, entity_id):
            return found
        entity_id = found


def scored(
    connection: Connection, set_id: int | None, keys: Collection[RecordKey], *, count: int
) -> Sequence[AnyRow]:
    """Both keys and the `score` of the best pairs that the model has scored with these records."""
    sides = (
        f"SELECT {sql.PAIR_KEYS}, score FROM {sql.scores_on(side)} WHERE NOT unscored"
        for side in SIDES
    )
    statement = f"{' UNION '.join(sides)} ORDER BY score DESC, left_key, right_key LIMIT :count"
    return run(connection, statement, set=set_id, keys=as_json(list(keys)), count=count).all()


def answered(connection: Connection, job_id: int, keys: Collection[RecordKey]) -> Sequence[AnyRow]:
    """Both keys, `label, who, why` and `implied` (by a merge) for what people said of these."""
    statement = f"""
        SELECT * FROM (
            SELECT left_key, right_key, 1 AS label, author AS who, why, true AS implied
            FROM {sql.MERGES_OF_KEYS}
            UNION ALL
            SELECT left_key, right_key, label, answered_by, why, false
            FROM {sql.ANSWERS_ABOUT_KEYS} WHERE label IS NOT NULL
        ) said
        WHERE left_key = ANY (CAST(:own AS text[])) OR right_key = ANY (CAST(:own AS text[]))
        ORDER BY implied DESC
    """
    return run(connection, statement, job=job_id, keys=as_json(list(keys)), own=list(keys)).all()


def former_ids(connection: Connection, job_id: int, entity_id: str, *, count: int) -> list[str]:
    """The entity's id, and those of the entities that ended in it."""
    statement = """
        WITH RECURSIVE ids (id) AS (
            SELECT CAST(:entity AS text) COLLATE "C"
            UNION
            SELECT old_entity_id FROM ids JOIN er_store.entity_changes
                ON (job_id, new_entity_id, kind) = (:job, id, 'merge')
        ) SELECT id FROM ids LIMIT :count
    """
    return list(run(connection, statement, job=job_id, entity=entity_id, count=count).scalars())


def changes(
    connection: Connection, job_id: int, entity_ids: Sequence[str], *, count: int
) -> Sequence[AnyRow]:
    """The latest merges and splits of these entities."""
    statement = """
        SELECT * FROM er_store.entity_changes WHERE job_id = :job
            AND (old_entity_id = ANY (:ids) OR new_entity_id = ANY (:ids))
        ORDER BY changed_at DESC LIMIT :count
    """
    return run(connection, statement, job=job_id, ids=list(entity_ids), count=count).all()


def corrections(
    connection: Connection,
    job_id: int,
    entity_ids: Sequence[str],
    keys: Collection[RecordKey],
    *,
    count: int,
) -> Sequence[AnyRow]:
    """The latest corrections to these entities or records, with any `pinned` value."""
    statement = """
        SELECT c.*, p.value AS pinned
        FROM er_store.corrections c LEFT JOIN er_store.pins p USING (job_id, pin_id)
        WHERE job_id = :job AND (
            c.entity_id = ANY (CAST(:ids AS text[])) OR left_key = ANY (:keys)
            OR right_key = ANY (:keys) OR correction_id = ANY (ARRAY(
                SELECT correction_id FROM er_store.merged_records
                WHERE job_id = :job AND record_key = ANY (:keys)
            ))
        ) ORDER BY made_at DESC LIMIT :count
    """
    wanted = {"ids": list(entity_ids), "keys": list(keys)}
    return run(connection, statement, job=job_id, count=count, **wanted).all()


def answers(
    connection: Connection, job_id: int, keys: Collection[RecordKey], *, count: int
) -> Sequence[AnyRow]:
    """The latest answers about these records that are no part of a correction, or are outdated."""
    statement = """
        SELECT left_key, right_key, label, answered_by, answered_at, why, correction_id, outdated,
               withdrawn_by
        FROM er_store.answers
        WHERE job_id = :job AND (left_key = ANY (:keys) OR right_key = ANY (:keys))
            AND label IS NOT NULL AND (correction_id IS NULL OR outdated)
        ORDER BY answered_at DESC LIMIT :count
    """
    return run(connection, statement, job=job_id, keys=list(keys), count=count).all()


def largest(connection: Connection, job_id: int, *, count: int) -> list[str]:
    """The entities with the most records, if that is more than one."""
    statement = f"""
        SELECT entity_id FROM er_store.golden_records
        WHERE generation = {sql.ENTITIES} AND records > 1
        ORDER BY records DESC, entity_id LIMIT :count
    """
    return list(run(connection, statement, job=job_id, count=count).scalars())


def most_conflicting(connection: Connection, job_id: int, *, count: int) -> Sequence[AnyRow]:
    """`entity_id, fields` for the entities whose records disagree in the most fields."""
    statement = f"""
        SELECT entity_id, fields FROM er_store.conflicts WHERE generation = {sql.ENTITIES}
        ORDER BY jsonb_array_length(fields) DESC, entity_id LIMIT :count
    """
    return run(connection, statement, job=job_id, count=count).all()


def with_weak_matches(
    connection: Connection, job_id: int, set_id: int | None, *, count: int
) -> list[str]:
    """The entities that hold the `count` lowest-scored matches that no person has confirmed."""
    statement = f"""
        SELECT DISTINCT entity_id FROM (
            SELECT a.entity_id FROM (
                SELECT {sql.PAIR_KEYS}, score, label FROM er_store.scores
                WHERE set_id = (SELECT :set) AND group_name IS NOT NULL
                ORDER BY score LIMIT :lowest
            ) s, LATERAL {sql.record("s.left_key", "entities")} a,
                LATERAL {sql.record("s.right_key", "entities")} b
            WHERE s.label IS NULL AND a.entity_id = b.entity_id ORDER BY score LIMIT :count
        ) weak
    """
    wanted = {"job": job_id, "set": set_id, "lowest": _LOWEST_MATCHES, "count": count}
    return list(run(connection, statement, **wanted).scalars())
