"""A micro-batch's effect on records, scores and the ranking."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy import Connection

from er_core.resolving.ranking import RecordKey
from er_core.store import erasure, ranks, records, rescoring, scores
from er_core.store.database import as_json, run
from er_core.store.jobs import ScoreSet
from er_core.store.offsets import Spans
from er_core.store.records import Fields, Record
from er_core.store.scores import Pair, Score

Link = Callable[[Connection, Mapping[RecordKey, Fields]], Sequence[Pair]]
"""Finds the candidate pairs of records among all that are stored."""


@dataclass(frozen=True)
class Changes:
    """The sum of some messages: each pair once, each record and delete at its highest version."""

    records: Mapping[RecordKey, Record]
    """Those that no delete among the messages outranks."""
    pairs: Sequence[Pair]
    deletes: Mapping[RecordKey, Record] = field(default_factory=dict)
    to_link: Collection[RecordKey] = ()
    """The records that came alone, and so need their pairs found."""


@dataclass
class Entry:
    """A row of `er.batches`, filled in as the work goes."""

    kind: Literal["stream", "replay", "settings", "promotion", "resolve"]
    messages: int = 0
    pairs: int = 0
    rescored: int = 0
    dead_letters: int = 0
    offsets: Spans = field(default_factory=dict)
    score_seconds: float = 0.0
    started: float = field(default_factory=time.perf_counter)


def apply(
    connection: Connection,
    serving: ScoreSet,
    pending: ScoreSet | None,
    changes: Changes,
    entry: Entry,
    *,
    scored: Sequence[float],
    score: Score,
    link: Link,
) -> set[RecordKey]:
    """Store the changes under the job's lock. Returns the records whose entities may change.

    `scored` are the serving model's scores of `changes.pairs`, which the caller worked out before
    taking the lock. `score` is called only for what could not be known then.
    """
    written: set[tuple[str, str]] = set()
    altered: set[tuple[str, str]] = set()

    def write(pairs: Sequence[Pair], values: Sequence[float]) -> None:
        if pairs:
            altered.update(scores.write(connection, serving, pairs, values))
            written.update(pair[:2] for pair in pairs)
            if pending:
                rescoring.enqueue(connection, pending, pairs)

    outranked = records.upsert(connection, serving.job_id, changes.deletes).kept
    deleted = {k: r.version.timestamp_ms for k, r in changes.deletes.items() if k not in outranked}
    erased = erasure.erase(connection, serving.job_id, serving.dedupe, deleted)

    changed, kept = records.upsert(connection, serving.job_id, changes.records)
    ready, values, unscored = _against_stored(serving, changes.pairs, scored, kept)
    own = {pair[:2] for pair in (*ready, *unscored)}
    if linked := records.take_unlinked(connection, serving.job_id, changes.to_link):
        unscored += [pair for pair in link(connection, linked) if pair[:2] not in own]
        own.update(pair[:2] for pair in unscored)

    # A model that reads sets can score nothing until every pair is in place.
    alone = (lambda pairs: [0.0] * len(pairs)) if score.reads_sets else score
    for chunk in scores.pairs_of(connection, serving, changed):
        others = [pair for pair in chunk if pair[:2] not in own]
        write(others, alone(others))
    write([*ready, *unscored], [*values, *alone(unscored)])
    if score.reads_sets:
        for chunk in scores.around(connection, serving, [*written, *erased]):
            write(chunk, scores.in_company(connection, serving, chunk, score))
    entry.pairs, entry.rescored = len(own), len(written) - len(own)
    sent = [pair[:2] for pair in changes.pairs if pair[:2] in altered]
    moved = [*written, *erased] if score.reads_sets else sent
    return {*deleted, *changed, *linked, *scores.records_of(serving, moved)}


def _against_stored(
    serving: ScoreSet,
    pairs: Sequence[Pair],
    scored: Sequence[float],
    kept: Mapping[RecordKey, Fields | None],
) -> tuple[list[Pair], list[float], list[Pair]]:
    """The pairs whose scores stand, those scores, and the pairs that hold a newer stored record."""
    if not kept:
        return list(pairs), list(scored), []
    ready, values, unscored = [], [], []
    for pair, value in zip(pairs, scored, strict=True):
        left = kept.get(("left", pair.left_id), pair.left)
        right = kept.get((serving.right_source, pair.right_id), pair.right)
        if left is pair.left and right is pair.right:
            ready.append(pair)
            values.append(value)
        elif left is not None and right is not None:
            unscored.append(pair._replace(left=left, right=right))
    return ready, values, unscored


def finish(connection: Connection, serving: ScoreSet, entry: Entry) -> None:
    """Rank again, and log the batch."""
    ranking = ranks.refresh(connection, serving)
    run(
        connection,
        """
        INSERT INTO er_store.batches (
            job_id, kind, version, messages, pairs, rescored, dead_letters, offsets,
            score_seconds, write_seconds, ranked, bias, group_counts, short_groups
        ) VALUES (
            :job, :kind, :version, :messages, :pairs, :rescored, :dead_letters, :offsets,
            :score_seconds, :write_seconds, :ranked, :bias, :counts, :short_groups
        )
        """,
        **vars(entry) | {"offsets": as_json(entry.offsets)},
        job=serving.job_id,
        version=serving.version,
        write_seconds=time.perf_counter() - entry.started,
        ranked=len(ranking.matches),
        bias=ranking.bias,
        counts=as_json({group: count for group, count in ranking.counts.items() if count}),
        short_groups=ranking.short_groups,
    )
