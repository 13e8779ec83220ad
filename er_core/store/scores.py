"""Scored pairs.

Statements name their set as `(SELECT :set)`. Given the bare number of a set that is newer than
the statistics, the planner would expect one row, and think any index as good as another.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from sqlalchemy import Connection

from er_core.records import group_of
from er_core.resolving.ranking import RecordKey, pair_group
from er_core.store.database import as_json, chunks, run
from er_core.store.jobs import ScoreSet
from er_core.store.records import Fields, value_of

CHUNK_PAIRS = 2000


class Pair(NamedTuple):
    """Two records, ready to be scored."""

    left_id: str
    right_id: str
    left: Fields
    right: Fields


class Score(Protocol):
    """A model, as the store uses it."""

    @property
    def reads_sets(self) -> bool:
        """Whether a pair's score depends on the other pairs of the call that share its records."""

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        """The score of each pair."""


def with_records(pairs: str) -> str:
    """SQL that follows the columns of the query `pairs` with the fields of both records."""
    return f"""
        SELECT p.*,
            (SELECT fields FROM er_store.records
             WHERE (job_id, source, record_id) = ((SELECT :job), 'left', p.left_id)),
            (SELECT fields FROM er_store.records
             WHERE (job_id, source, record_id) = ((SELECT :job), :right_source, p.right_id))
        FROM ({pairs}) p
    """


def scope(scores: ScoreSet) -> dict[str, object]:
    """The parameters that name a set, and its job's records for `with_records`."""
    return {"set": scores.set_id, "job": scores.job_id, "right_source": scores.right_source}


def write(
    connection: Connection, into: ScoreSet, pairs: Sequence[Pair], scores: Sequence[float]
) -> list[tuple[str, str]]:
    """Store or replace the scores of distinct pairs. Returns those that are new or changed."""
    return _write_rows(
        connection,
        into,
        [
            (left_id, right_id, score, _group(into, score, left, right))
            for (left_id, right_id, left, right), score in zip(pairs, scores, strict=True)
        ],
    )


def pairs_of(
    connection: Connection, scores: ScoreSet, records: Sequence[RecordKey]
) -> Iterator[list[Pair]]:
    """The stored pairs that hold any of `records`, in chunks."""
    if not records:
        return
    on_side = """
        SELECT s.* FROM unnest(CAST(:{side}s AS text[])) changed, LATERAL (
            SELECT left_id, right_id FROM er_store.scores
            WHERE set_id = (SELECT :set) AND {side}_id = changed OFFSET 0
        ) s
    """
    for rows in chunks(
        connection,
        with_records(on_side.format(side="left") + "UNION" + on_side.format(side="right")),
        CHUNK_PAIRS,
        lefts=[record_id for source, record_id in records if source == "left"],
        rights=[record_id for source, record_id in records if source == scores.right_source],
        **scope(scores),
    ):
        yield [Pair(*row) for row in rows]


def records_of(scores: ScoreSet, pairs: Collection[tuple[str, str]]) -> set[RecordKey]:
    """The records that pairs of ids hold."""
    right = scores.right_source
    return {("left", pair[0]) for pair in pairs} | {(right, pair[1]) for pair in pairs}


def around(
    connection: Connection, scores: ScoreSet, pairs: Collection[tuple[str, str]]
) -> Iterator[list[Pair]]:
    """The stored pairs that share a record with any of `pairs`, in chunks."""
    return pairs_of(connection, scores, sorted(records_of(scores, pairs)))


def in_company(
    connection: Connection, serving: ScoreSet, pairs: Sequence[Pair], score: Score
) -> list[float]:
    """The scores of stored pairs, a model that reads sets being shown each record's whole set."""
    if not score.reads_sets:
        return score(pairs)
    ids = [(pair.left_id, pair.right_id) for pair in pairs]
    company = {pair[:2]: pair for chunk in around(connection, serving, ids) for pair in chunk}
    company.update(zip(ids, pairs, strict=True))
    ordered = sorted(company)
    scored = dict(zip(ordered, score([company[key] for key in ordered]), strict=True))
    return [scored[key] for key in ids]


def regroup(connection: Connection, scores: ScoreSet) -> None:
    """Bring the stored matches and their groups into line with the set's threshold and rules."""
    affected = """
        SELECT left_id, right_id, score, group_name FROM er_store.scores
        WHERE set_id = (SELECT :set) AND (score >= :threshold OR group_name IS NOT NULL)
    """
    for rows in chunks(
        connection, with_records(affected), CHUNK_PAIRS, threshold=scores.threshold, **scope(scores)
    ):
        moved = [
            (left_id, right_id, score, group)
            for left_id, right_id, score, stored, left, right in rows
            if (group := _group(scores, score, left, right)) != stored
        ]
        _write_rows(connection, scores, moved)


def _group(scores: ScoreSet, score: float, left: Fields, right: Fields) -> str | None:
    """The group that a pair is ranked in; None under the threshold."""
    if score < scores.threshold:
        return None
    rules = scores.settings.sensitive
    columns = rules.columns if rules else ()
    first, second = (
        group_of(rules, {column: value_of(record, column) for column in columns})
        for record in (left, right)
    )
    return pair_group(first, second, scores.settings.listed)


def _write_rows(
    connection: Connection, into: ScoreSet, rows: Iterable[tuple[str, str, float, str | None]]
) -> list[tuple[str, str]]:
    written = run(
        connection,
        """
        INSERT INTO er_store.scores AS old (set_id, left_id, right_id, score, group_name)
        SELECT :set, r ->> 0, r ->> 1, (r ->> 2)::float8, r ->> 3 FROM jsonb_array_elements(:rows) r
        ON CONFLICT (set_id, left_id, right_id) DO UPDATE
        SET score = excluded.score, group_name = excluded.group_name
        WHERE (old.score, old.group_name) IS DISTINCT FROM (excluded.score, excluded.group_name)
        RETURNING left_id, right_id
        """,
        set=into.set_id,
        rows=as_json(rows),
    )
    return [(left_id, right_id) for left_id, right_id in written.all()]
