"""Finding a record, and what holds its entity together."""

from collections.abc import Sequence

from sqlalchemy import Connection

from er_core.keys import RecordKey, split_key
from er_core.store import sql
from er_core.store.database import AnyRow, run
from er_core.text.search import like_pattern, plain_words, regular_expression

# An index on the text would slow every write of the stream, so a search reads on in short steps.
STEP_RECORDS = 10_000


def by_id(connection: Connection, job_id: int, text: str) -> Sequence[AnyRow]:
    """The records with this id or key, then those of the entity with this id."""
    return run(
        connection,
        """
        SELECT source, record_id, fields FROM (
            SELECT unnest(sources), :text FROM er_store.jobs WHERE job_id = :job
            UNION SELECT er_store.source_of(:text), er_store.id_of(:text)
            UNION (
                SELECT source, record_id FROM er_store.entities
                WHERE (job_id, entity_id) = (:job, :text) LIMIT 10
            )
        ) wanted (source, record_id), LATERAL (
            SELECT fields FROM er_store.records r
            WHERE (job_id, r.source, r.record_id) = (:job, wanted.source, wanted.record_id) LIMIT 1
        ) found WHERE fields IS NOT NULL ORDER BY record_id <> :text, source, record_id
        """,
        job=job_id,
        text=text,
    ).all()


def top_records(connection: Connection, job_id: int, *, count: int) -> Sequence[AnyRow]:
    """The left records of the first ranks."""
    return run(
        connection,
        f"""
        SELECT source, record_id, fields FROM er_store.ranks k, LATERAL {sql.record("k.left_key")} r
        WHERE k.job_id = :job AND rank <= :count ORDER BY rank
        """,
        job=job_id,
        count=count,
    ).all()


def search(
    connection: Connection, job_id: int, words: Sequence[str], *, after: tuple[str, str], count: int
) -> tuple[Sequence[AnyRow], tuple[str, str] | None]:
    """Up to `count` records that hold every word, and where to go on from if there are more.

    It reads at most `STEP_RECORDS`. Characters are compared in their plain form, as in matching.
    """
    if not (words := plain_words(words)):
        return [], None
    step = """
        SELECT source, record_id, fields FROM er_store.records
        WHERE job_id = (SELECT :job) AND (source, record_id) > (:source, :id)
        ORDER BY source, record_id LIMIT :step
    """
    scope = {"job": job_id, "source": after[0], "id": after[1], "step": STEP_RECORDS}
    hits = run(
        connection,
        f"""
        SELECT source, record_id, fields FROM (
            SELECT *, record_id || jsonb_path_query_array(fields, '$.*')::text AS whole
            FROM ({step}) r OFFSET 0
        ) r WHERE CASE
            WHEN octet_length(whole) = length(whole) THEN lower(whole) LIKE ALL(:likes)
            ELSE whole ~ ALL(:expressions)
        END LIMIT :count
        """,
        **scope,
        likes=[like_pattern(word) for word in words],
        expressions=[regular_expression(word) for word in words],
        count=count,
    ).all()
    if len(hits) == count:
        return hits, (hits[-1].source, hits[-1].record_id)
    last = f"SELECT source, record_id FROM ({step}) r OFFSET :step - 1"
    end = run(connection, last, **scope).first()
    return hits, end and (end.source, end.record_id)


def members(connection: Connection, job_id: int, key: RecordKey, *, count: int) -> Sequence[AnyRow]:
    """The record and up to `count` in all of its entity's, each with `entity_id` and `size`.

    A record that is in no entity comes alone, and one that is not stored gives nothing.
    """
    return run(
        connection,
        """
        WITH entity AS MATERIALIZED (
            SELECT source, record_id, entity_id FROM er_store.entities
            WHERE job_id = :job AND entity_id = (
                SELECT entity_id FROM er_store.entities
                WHERE (job_id, source, record_id) = (:job, :source, :id)
            )
        ), shown AS (
            SELECT 0 AS turn, :source AS source, :id AS record_id
            UNION ALL (
                SELECT 1, source, record_id FROM entity WHERE (source, record_id) <> (:source, :id)
                ORDER BY source, record_id LIMIT :count - 1
            )
        )
        SELECT source, record_id, fields, (SELECT min(entity_id) FROM entity) AS entity_id,
               (SELECT count(*) FROM entity) AS size
        FROM shown, LATERAL (
            SELECT fields FROM er_store.records r
            WHERE (job_id, r.source, r.record_id) = (:job, shown.source, shown.record_id) LIMIT 1
        ) found WHERE fields IS NOT NULL ORDER BY turn, source, record_id
        """,
        job=job_id,
        source=split_key(key)[0],
        id=split_key(key)[1],
        count=count,
    ).all()


def links(
    connection: Connection, job: AnyRow, records: Sequence[RecordKey], *, count: int
) -> Sequence[AnyRow]:
    """The scored or answered pairs among these records: people's matches first, then by score."""
    pairs = f"""
        WITH answered AS MATERIALIZED (
            SELECT left_key, right_key, label, answered_by FROM er_store.standing_answers
            WHERE job_id = :job AND left_key = ANY(:keys) AND right_key = ANY(:keys)
                AND label IS NOT NULL
        ), possible AS (
            SELECT left_key, right_key, (SELECT score FROM {sql.score("left_key", "right_key")} s)
            FROM unnest(:keys) left_key, unnest(:keys) right_key OFFSET 0
        )
        SELECT * FROM possible LEFT JOIN answered USING (left_key, right_key)
        WHERE score IS NOT NULL OR label IS NOT NULL
        ORDER BY label IS NOT DISTINCT FROM 1 DESC, score DESC NULLS LAST, left_key, right_key
        LIMIT :count
    """
    scope = {"job": job.job_id, "set": job.serving_set}
    return run(connection, sql.with_records(pairs), **scope, keys=list(records), count=count).all()
