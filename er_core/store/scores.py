"""Scored pairs."""

from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from sqlalchemy import Connection

from er_core.column_names import value_of
from er_core.job import Pairing, Sensitive
from er_core.keys import SIDES, KeyPair, RecordKey, source_of
from er_core.records import group_of
from er_core.resolving.ranking import pair_group
from er_core.store import answers, sql
from er_core.store.database import AnyRow, as_json, json_parts, run, sized_chunks
from er_core.store.jobs import ScoreSet
from er_core.store.records import Fields, characters

CHUNK_PAIRS = 2000

Grouped = tuple[RecordKey, RecordKey, float, bool, str, str]
"""Both keys, the score, `Pair.sent`, and the groups of both records."""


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
    connection: Connection,
    into: ScoreSet,
    pairs: Sequence[Pair],
    scores: Sequence[float],
    *,
    by_model: bool = True,
) -> list[KeyPair]:
    """Store or replace the scores of distinct pairs. Returns those that are new or changed.

    A pair is a match if a person says so, or if nobody has said and it reaches the threshold.
    Without `by_model`, the scores are the stored ones, and a new pair is marked as unscored.
    """
    rules = into.settings.sensitive
    group = _grouper(rules) if rules else None
    labels = answers.labels(connection, into.job_id, (pair.left_key for pair in pairs))
    # With listed groups, only matches have theirs stored.
    lowest = into.threshold if into.settings.listed else 0.0
    rows = [
        (left_key, right_key, score, sent, group(left), group(right))
        if group and (score >= lowest or (left_key, right_key) in labels)
        else (left_key, right_key, score, sent, "", "")
        for (left_key, right_key, left, right, sent), score in zip(pairs, scores, strict=True)
    ]
    return _upsert(connection, into, rows, labels, by_model=by_model)


def write_grouped(connection: Connection, into: ScoreSet, rows: Sequence[Grouped]) -> list[KeyPair]:
    """`write` for pairs whose records' groups are known."""
    labels = answers.labels(connection, into.job_id, (row[0] for row in rows))
    return _upsert(connection, into, rows, labels, by_model=True)


def _upsert(
    connection: Connection,
    into: ScoreSet,
    rows: Sequence[Grouped],
    labels: Mapping[KeyPair, int],
    *,
    by_model: bool,
) -> list[KeyPair]:
    statement = f"""
        INSERT INTO er_store.scores AS old
            (set_id, {sql.PAIR_COLUMNS}, score, sent, label, unscored, group_name, unmatched_group)
        SELECT :set, {sql.pair_values("left_key", "right_key")}, score, sent, label, NOT :by_model,
               CASE WHEN match THEN name END,
               CASE WHEN NOT match AND :groups_from_values THEN name END
        FROM (
            SELECT r ->> 0, r ->> 1, (r ->> 2)::float8, (r -> 3)::boolean, r ->> 4,
                   (r ->> 5)::smallint
            FROM jsonb_array_elements(:rows) r OFFSET 0
        ) AS new (left_key, right_key, score, sent, name, label),
        LATERAL (SELECT coalesce(label = 1, score >= :threshold) AS match) decided
        ON CONFLICT (set_id, {sql.PAIR_COLUMNS}) DO UPDATE
        SET score = excluded.score, group_name = excluded.group_name,
            unmatched_group = excluded.unmatched_group, sent = old.sent OR excluded.sent,
            label = excluded.label, unscored = old.unscored AND excluded.unscored
        WHERE excluded.sent > old.sent OR excluded.unscored < old.unscored
            OR (old.score, old.group_name, old.unmatched_group, old.label) IS DISTINCT FROM
                (excluded.score, excluded.group_name, excluded.unmatched_group, excluded.label)
        RETURNING {sql.PAIR_KEYS}
    """
    group = cache(partial(pair_group, listed=into.settings.listed))
    given = {
        "set": into.set_id,
        "by_model": by_model,
        "threshold": into.threshold,
        "groups_from_values": into.settings.groups_from_values,
    }
    return [
        (left, right)
        for part in json_parts([(*row[:4], group(*row[4:]), labels.get(row[:2])) for row in rows])
        for left, right in run(connection, statement, rows=part, **given).all()
    ]


_LISTED = f"jsonb_array_elements(:rows) r, LATERAL {sql.score('r ->> 0', 'r ->> 1')} s"
_HOLDING = " UNION ".join(f"SELECT {sql.PAIR_KEYS}, sent FROM {sql.scores_on(s)}" for s in SIDES)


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


def stored_with(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> dict[KeyPair, bool]:
    """The stored pairs that hold any of these records, and whether a message has named each."""
    rows = run(connection, _HOLDING, set=scores.set_id, keys=as_json(list(keys)))
    return {(left, right): sent for left, right, sent in rows.all()}


def pairs_of(
    connection: Connection, scores: ScoreSet, keys: Collection[RecordKey]
) -> Iterator[list[Pair]]:
    """The stored pairs that hold any of these records, in chunks."""
    if keys:
        yield from read_pairs(connection, scores, _HOLDING, CHUNK_PAIRS, keys=as_json(sorted(keys)))


def around(
    connection: Connection, scores: ScoreSet, pairs: Collection[KeyPair]
) -> Iterator[list[Pair]]:
    """The stored pairs that share a record with any of `pairs`, in chunks."""
    return pairs_of(connection, scores, {key for pair in pairs for key in pair})


def regroup(connection: Connection, scores: ScoreSet) -> None:
    """Bring the stored pairs' groups into line with the set's threshold and rules."""
    affected = f"""
        SELECT {sql.PAIR_KEYS}, score FROM er_store.scores WHERE set_id = (SELECT :set) AND (
            :all OR score >= :threshold OR label IS NOT NULL
            OR group_name IS NOT NULL OR unmatched_group IS NOT NULL
        )
    """
    which = {"threshold": scores.threshold, "all": scores.settings.groups_from_values}
    for rows in _with_records(connection, scores, affected, CHUNK_PAIRS, **which):
        pairs = [Pair(a, b, left, right) for a, b, _, left, right in rows]
        write(connection, scores, pairs, [row.score for row in rows], by_model=False)


def obey_answers(
    connection: Connection, scores: ScoreSet, pairs: Collection[KeyPair], sources: Pairing
) -> None:
    """Make these pairs matches or not as people's answers now say. Needs the job's lock.

    A pair that a person has matched and the model has not scored is stored with the score 1.
    """
    labels = answers.labels(connection, scores.job_id, (left for left, _ in pairs))
    listed = f"""
        SELECT r ->> 0 AS left_key, r ->> 1 AS right_key, s.score, s.unscored
        FROM jsonb_array_elements(:rows) r LEFT JOIN LATERAL {sql.score("r ->> 0", "r ->> 1")} s
            ON true
    """
    for rows in _with_records(connection, scores, listed, CHUNK_PAIRS, rows=as_json(list(pairs))):
        kept, values, dropped = [], [], []
        for a, b, score, unscored, left, right in rows:
            may_pair = sources.allows(source_of(a), source_of(b)) and None not in (left, right)
            if (score is not None and not unscored) or (labels.get((a, b)) == 1 and may_pair):
                kept.append(Pair(a, b, left, right))
                values.append(1.0 if score is None else score)
            elif unscored:
                dropped.append((a, b))
        remove(connection, scores, dropped)
        write(connection, scores, kept, values, by_model=False)


def _grouper(rules: Sensitive) -> Callable[[Fields], str]:
    """Gives a record's group, and applies the rules once to each set of sensitive values."""
    columns = rules.columns

    @cache
    def of_values(*values: str) -> str:
        return group_of(rules, dict(zip(columns, values, strict=True)))

    return lambda record: of_values(*[value_of(record, column) for column in columns])
