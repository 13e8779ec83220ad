"""Finding a record."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from er_core.store import sql
from er_core.store.database import AnyRow, as_json, run
from er_core.text.search import like_pattern, plain_words, regular_expression

# An index on the text would slow every write of the stream, so a search reads on in short steps.
STEP_RECORDS = 10_000


def by_id(connection: Connection, job_id: int, text: str) -> Sequence[AnyRow]:
    """The records with this id or key, then those of the entity with this id."""
    return run(
        connection,
        f"""
        SELECT source, record_id, fields FROM (
            SELECT unnest(sources), :text FROM er_store.jobs WHERE job_id = :job
            UNION SELECT er_store.source_of(:text), er_store.id_of(:text)
            UNION (
                SELECT source, record_id FROM er_store.entities
                WHERE (generation, entity_id) = ({sql.ENTITIES}, :text) LIMIT 10
            )
        ) wanted (source, record_id), LATERAL (
            SELECT fields FROM er_store.records r
            WHERE (generation, r.source, r.record_id)
                = ({sql.RECORDS}, wanted.source, wanted.record_id) LIMIT 1
        ) found WHERE fields IS NOT NULL ORDER BY record_id <> :text, source, record_id
        """,
        job=job_id,
        text=text,
    ).all()


def golden_records(
    connection: Connection, job_id: int, entity_ids: Collection[str]
) -> Sequence[AnyRow]:
    """`entity_id, record, records` of those of the entities that exist, without the lineage."""
    statement = f"SELECT entity_id, record, records FROM {sql.of_entities('golden_records')}"
    return run(connection, statement, job=job_id, ids=as_json(sorted(entity_ids))).all()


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

    It reads at most `STEP_RECORDS`. Characters are compared in their plain form, as in matching,
    and a stored word is found without its apostrophes too.
    """
    if not (words := plain_words(words)):
        return [], None
    step = f"""
        SELECT source, record_id, fields FROM er_store.records
        WHERE generation = {sql.RECORDS} AND (source, record_id) > (:source, :id)
        ORDER BY source, record_id LIMIT :step
    """
    scope = {"job": job_id, "source": after[0], "id": after[1], "step": STEP_RECORDS}
    hits = run(
        connection,
        f"""
        SELECT source, record_id, fields FROM (
            SELECT *, whole || CASE WHEN whole ~ :apostrophe
                THEN ' ' || regexp_replace(whole, :apostrophe, '', 'g') ELSE '' END AS text
            FROM (
                SELECT *, record_id || jsonb_path_query_array(fields, '$.*')::text AS whole
                FROM ({step}) r OFFSET 0
            ) r OFFSET 0
        ) r WHERE CASE
            WHEN octet_length(text) = length(text) THEN lower(text) LIKE ALL(:likes)
            ELSE text ~ ALL(:expressions)
        END LIMIT :count
        """,
        **scope,
        apostrophe=regular_expression("'"),
        likes=[like_pattern(word) for word in words],
        expressions=[regular_expression(word) for word in words],
        count=count,
    ).all()
    if len(hits) == count:
        return hits, (hits[-1].source, hits[-1].record_id)
    last = f"SELECT source, record_id FROM ({step}) r OFFSET :step - 1"
    end = run(connection, last, **scope).first()
    return hits, end and (end.source, end.record_id)
