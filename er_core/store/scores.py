"""Scored pairs.

Statements name their set as `(SELECT :set)`. Given the bare number of a set that is newer than
the statistics, the planner would expect one row, and think any index as good as another.
"""

from collections.abc import Collection, Generator, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row

from er_core.records import group_of
from er_core.resolving.ranking import RecordKey, pair_group
from er_core.store.database import as_json, json_parts, run, sized_chunks
from er_core.store.jobs import ScoreSet
from er_core.store.records import Fields, characters, value_of

CHUNK_PAIRS = 2000


class Pair(NamedTuple):
    """Two records, ready to be scored."""

    left_id: str
    right_id: str
    left: Fields
    right: Fields
    sent: bool = False
    """Whether a message named the pair. One that only blocking found lasts until a resolve."""


def with_records(
    connection: Connection, scores: ScoreSet, pairs: str, size: int, **parameters: object
) -> Generator[Sequence[Row[*tuple[Any, ...]]]]:
    """The rows of the query `pairs` in chunks, each row ending in the fields of both records."""
    statement = f"""
        SELECT p.*,
            (SELECT fields FROM er_store.records
             WHERE (job_id, source, record_id) = ((SELECT :job), 'left', p.left_id)),
            (SELECT fields FROM er_store.records
             WHERE (job_id, source, record_id) = ((SELECT :job), :right_source, p.right_id))
        FROM ({pairs}) p
    """
    return sized_chunks(
        connection,
        statement,
        size,
        lambda row: characters(row[-2]) + characters(row[-1]),
        set=scores.set_id,
        job=scores.job_id,
        right_source=scores.right_source,
        **parameters,
    )


def read_pairs(
    connection: Connection, scores: ScoreSet, pairs: str, size: int, **parameters: object
) -> Generator[list[Pair]]:
    """The pairs of a query that gives `left_id, right_id, sent`, in chunks."""
    for rows in with_records(connection, scores, pairs, size, **parameters):
        yield [Pair(a, b, left, right, sent) for a, b, sent, left, right in rows]


def write(
    connection: Connection, into: ScoreSet, pairs: Sequence[Pair], scores: Sequence[float]
) -> list[tuple[str, str]]:
    """Store or replace the scores of distinct pairs. Returns those that are new or changed."""
    return _write_rows(
        connection,
        into,
        [
            (left_id, right_id, score, *_groups(into, score, left, right), sent)
            for (left_id, right_id, left, right, sent), score in zip(pairs, scores, strict=True)
        ],
    )


def remove(connection: Connection, scores: ScoreSet, pairs: Sequence[tuple[str, str]]) -> None:
    """Delete these pairs from a set."""
    statement = """
        DELETE FROM er_store.scores WHERE ctid = ANY (ARRAY(
            SELECT (
                SELECT ctid FROM er_store.scores
                WHERE (set_id, left_id, right_id) = ((SELECT :set), r ->> 0, r ->> 1)
            ) FROM jsonb_array_elements(:rows) r
        ))
    """
    for rows in json_parts(pairs):
        run(connection, statement, set=scores.set_id, rows=rows)


def pairs_among(
    connection: Connection, scores: ScoreSet, pairs: Collection[tuple[str, str]]
) -> Iterator[list[Pair]]:
    """Those of the pairs that are stored, in chunks."""
    stored = """
        SELECT s.* FROM jsonb_array_elements(:rows) r, LATERAL (
            SELECT left_id, right_id, sent FROM er_store.scores
            WHERE (set_id, left_id, right_id) = ((SELECT :set), r ->> 0, r ->> 1) LIMIT 1
        ) s
    """
    return read_pairs(connection, scores, stored, CHUNK_PAIRS, rows=as_json(list(pairs)))


def pairs_of(
    connection: Connection, scores: ScoreSet, records: Sequence[RecordKey]
) -> Iterator[list[Pair]]:
    """The stored pairs that hold any of `records`, in chunks."""
    if not records:
        return
    on_side = """
        SELECT s.* FROM unnest(CAST(:{side}s AS text[])) changed, LATERAL (
            SELECT left_id, right_id, sent FROM er_store.scores
            WHERE set_id = (SELECT :set) AND {side}_id = changed OFFSET 0
        ) s
    """
    yield from read_pairs(
        connection,
        scores,
        on_side.format(side="left") + "UNION" + on_side.format(side="right"),
        CHUNK_PAIRS,
        lefts=[record_id for source, record_id in records if source == "left"],
        rights=[record_id for source, record_id in records if source == scores.right_source],
    )


def records_of(scores: ScoreSet, pairs: Collection[tuple[str, str]]) -> set[RecordKey]:
    """The records that pairs of ids hold."""
    right = scores.right_source
    return {("left", pair[0]) for pair in pairs} | {(right, pair[1]) for pair in pairs}


def around(
    connection: Connection, scores: ScoreSet, pairs: Collection[tuple[str, str]]
) -> Iterator[list[Pair]]:
    """The stored pairs that share a record with any of `pairs`, in chunks."""
    return pairs_of(connection, scores, sorted(records_of(scores, pairs)))


def regroup(connection: Connection, scores: ScoreSet) -> None:
    """Bring the stored pairs' groups into line with the set's threshold and rules."""
    affected = """
        SELECT left_id, right_id, score, group_name, unmatched_group FROM er_store.scores
        WHERE set_id = (SELECT :set) AND (
            :all OR score >= :threshold OR group_name IS NOT NULL OR unmatched_group IS NOT NULL
        )
    """
    which = {"threshold": scores.threshold, "all": scores.settings.groups_from_values}
    for rows in with_records(connection, scores, affected, CHUNK_PAIRS, **which):
        moved = [
            (left_id, right_id, score, *groups, False)
            for left_id, right_id, score, matched, unmatched, left, right in rows
            if (groups := _groups(scores, score, left, right)) != (matched, unmatched)
        ]
        _write_rows(connection, scores, moved)


def _groups(
    scores: ScoreSet, score: float, left: Fields, right: Fields
) -> tuple[str | None, str | None]:
    """A pair's `group_name` and `unmatched_group`, of which at most one is set."""
    settings, match = scores.settings, score >= scores.threshold
    if not (match or settings.groups_from_values):
        return None, None
    columns = settings.sensitive.columns if settings.sensitive else ()
    first, second = (
        group_of(settings.sensitive, {column: value_of(record, column) for column in columns})
        for record in (left, right)
    )
    group = pair_group(first, second, settings.listed)
    return (group, None) if match else (None, group)


def _write_rows(
    connection: Connection, into: ScoreSet, rows: Sequence[tuple[object, ...]]
) -> list[tuple[str, str]]:
    statement = """
        INSERT INTO er_store.scores AS old
            (set_id, left_id, right_id, score, group_name, unmatched_group, sent)
        SELECT :set, r ->> 0, r ->> 1, (r ->> 2)::float8, r ->> 3, r ->> 4, (r -> 5)::boolean
        FROM jsonb_array_elements(:rows) r
        ON CONFLICT (set_id, left_id, right_id) DO UPDATE
        SET score = excluded.score, group_name = excluded.group_name,
            unmatched_group = excluded.unmatched_group, sent = old.sent OR excluded.sent
        WHERE excluded.sent > old.sent OR (old.score, old.group_name, old.unmatched_group)
            IS DISTINCT FROM (excluded.score, excluded.group_name, excluded.unmatched_group)
        RETURNING left_id, right_id
    """
    return [
        (left_id, right_id)
        for part in json_parts(rows)
        for left_id, right_id in run(connection, statement, set=into.set_id, rows=part).all()
    ]
