"""Scored pairs."""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.column_names import value_of
from er_core.job import Sensitive
from er_core.keys import SIDES, KeyPair, RecordKey
from er_core.records import group_of
from er_core.resolving.ranking import pair_group
from er_core.store import sql
from er_core.store.database import AnyRow, as_json, json_parts, run, sized_chunks
from er_core.store.jobs import ScoreSet
from er_core.store.records import Fields, characters

CHUNK_PAIRS = 2000


class Pair(NamedTuple):
    """Two records, ready to be scored."""

    left_key: RecordKey
    right_key: RecordKey
    left: Fields
    right: Fields
    sent: bool = False
    """Whether a message named the pair. One that only blocking found lasts until a resolve."""

    @property
    def keys(self) -> KeyPair:
        return self[:2]


def _with_records(
    connection: Connection, scores: ScoreSet, pairs: str, size: int, **parameters: object
) -> Generator[Sequence[AnyRow]]:
    return sized_chunks(
        connection,
        sql.with_records(pairs),
        size,
        lambda row: characters(row[-2]) + characters(row[-1]),
        set=scores.set_id,
        job=scores.job_id,
        **parameters,
    )


def read_pairs(
    connection: Connection, scores: ScoreSet, pairs: str, size: int, **parameters: object
) -> Generator[list[Pair]]:
    """The pairs of a query that gives `left_key, right_key, sent`, in chunks."""
    for rows in _with_records(connection, scores, pairs, size, **parameters):
        yield [Pair(a, b, left, right, sent) for a, b, sent, left, right in rows]


def write(
    connection: Connection, into: ScoreSet, pairs: Sequence[Pair], scores: Sequence[float]
) -> list[KeyPair]:
    """Store or replace the scores of distinct pairs. Returns those that are new or changed."""
    rules = into.settings.sensitive
    group = _grouper(rules) if rules else None
    # With listed groups, only matches have theirs stored.
    lowest = into.threshold if into.settings.listed else 0.0
    rows = [
        (left_key, right_key, score, sent, group(left), group(right))
        if group and score >= lowest
        else (left_key, right_key, score, sent, "", "")
        for (left_key, right_key, left, right, sent), score in zip(pairs, scores, strict=True)
    ]
    return write_grouped(connection, into, rows)


def write_grouped(
    connection: Connection,
    into: ScoreSet,
    rows: Iterable[tuple[RecordKey, RecordKey, float, bool, str, str]],
) -> list[KeyPair]:
    """`write` for both keys, the score, `sent`, and the groups of both records."""
    statement = f"""
        INSERT INTO er_store.scores AS old
            (set_id, {sql.PAIR_COLUMNS}, score, sent, group_name, unmatched_group)
        SELECT :set, {sql.pair_values("left_key", "right_key")}, score, sent,
               CASE WHEN score >= :threshold THEN name END,
               CASE WHEN score < :threshold AND :groups_from_values THEN name END
        FROM (
            SELECT r ->> 0, r ->> 1, (r ->> 2)::float8, (r -> 3)::boolean, r ->> 4
            FROM jsonb_array_elements(:rows) r OFFSET 0
        ) AS new (left_key, right_key, score, sent, name)
        ON CONFLICT (set_id, {sql.PAIR_COLUMNS}) DO UPDATE
        SET score = excluded.score, group_name = excluded.group_name,
            unmatched_group = excluded.unmatched_group, sent = old.sent OR excluded.sent
        WHERE excluded.sent > old.sent OR (old.score, old.group_name, old.unmatched_group)
            IS DISTINCT FROM (excluded.score, excluded.group_name, excluded.unmatched_group)
        RETURNING {sql.PAIR_KEYS}
    """
    group = cache(partial(pair_group, listed=into.settings.listed))
    rules = {"threshold": into.threshold, "groups_from_values": into.settings.groups_from_values}
    return [
        (left, right)
        for part in json_parts([(*row[:4], group(*row[4:])) for row in rows])
        for left, right in run(connection, statement, set=into.set_id, rows=part, **rules).all()
    ]


_LISTED = f"jsonb_array_elements(:rows) r, LATERAL {sql.score('r ->> 0', 'r ->> 1')} s"


def remove(connection: Connection, scores: ScoreSet, pairs: Sequence[KeyPair]) -> None:
    """Delete these pairs from a set."""
    delete = f"DELETE FROM er_store.scores WHERE ctid = ANY (ARRAY(SELECT place FROM {_LISTED}))"
    for rows in json_parts(pairs):
        run(connection, delete, set=scores.set_id, rows=rows)


def pairs_among(
    connection: Connection, scores: ScoreSet, pairs: Collection[KeyPair]
) -> Iterator[list[Pair]]:
    """Those of the pairs that are stored, in chunks."""
    stored = f"SELECT {sql.PAIR_KEYS}, sent FROM {_LISTED}"
    return read_pairs(connection, scores, stored, CHUNK_PAIRS, rows=as_json(list(pairs)))


def pairs_of(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> Iterator[list[Pair]]:
    """The stored pairs that hold any of these records, in chunks."""
    if keys:
        pairs = " UNION ".join(
            f"SELECT {sql.PAIR_KEYS}, sent FROM {sql.scores_on(s)}" for s in SIDES
        )
        yield from read_pairs(connection, scores, pairs, CHUNK_PAIRS, keys=as_json(sorted(keys)))


def around(
    connection: Connection, scores: ScoreSet, pairs: Collection[KeyPair]
) -> Iterator[list[Pair]]:
    """The stored pairs that share a record with any of `pairs`, in chunks."""
    return pairs_of(connection, scores, {key for pair in pairs for key in pair})


def regroup(connection: Connection, scores: ScoreSet) -> None:
    """Bring the stored pairs' groups into line with the set's threshold and rules."""
    affected = f"""
        SELECT {sql.PAIR_KEYS}, score FROM er_store.scores WHERE set_id = (SELECT :set) AND (
            :all OR score >= :threshold OR group_name IS NOT NULL OR unmatched_group IS NOT NULL
        )
    """
    which = {"threshold": scores.threshold, "all": scores.settings.groups_from_values}
    for rows in _with_records(connection, scores, affected, CHUNK_PAIRS, **which):
        pairs = [Pair(a, b, left, right) for a, b, _, left, right in rows]
        write(connection, scores, pairs, [row.score for row in rows])


def _grouper(rules: Sensitive) -> Callable[[Fields], str]:
    """Gives a record's group, and applies the rules once to each set of sensitive values."""
    columns = rules.columns

    @cache
    def of_values(*values: str) -> str:
        return group_of(rules, dict(zip(columns, values, strict=True)))

    return lambda record: of_values(*[value_of(record, column) for column in columns])
