"""Scoring and storing the pairs of one batch, under the job's lock."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from sqlalchemy import Connection

from er_core.column_names import value_of
from er_core.keys import KeyPair, RecordKey
from er_core.store import entities, entity_details, records, rescoring, scores
from er_core.store.jobs import JobState
from er_core.store.scores import Pair
from er_core.streaming.changes import Effect
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import Score, score_with_neighbours
from er_core.workflows.stream.hopeless import bridged_pairs, left_out

ScoredAhead = Mapping[KeyPair, tuple[Pair, float]]
"""Pairs as they were foreseen, with their scores, by their keys."""


class BatchScores:
    """A new record's candidate that scores under `lowest` is stored only if clustering reads it."""

    def __init__(
        self,
        connection: Connection,
        state: JobState,
        bound: BoundModel,
        score: Score,
        *,
        effect: Effect,
        lowest: float,
    ) -> None:
        assert state.serving
        self._connection, self._serving, self._pending = connection, state.serving, state.pending
        self._bound, self._score, self._effect, self._lowest = bound, score, effect, lowest
        self._held_back: list[tuple[Pair, float]] = []
        self._matches: defaultdict[RecordKey, dict[RecordKey, float]] = defaultdict(dict)
        self.written: set[KeyPair] = set()
        self.altered: set[KeyPair] = set()
        """Those of the written pairs that are new or have a new score."""

    def write(
        self,
        own: Mapping[KeyPair, Pair],
        changed: Sequence[RecordKey],
        erased: Sequence[KeyPair],
        ahead: ScoredAhead,
    ) -> None:
        """Score and store the batch's pairs, and the changed records' others."""
        connection, serving, reads_sets = self._connection, self._serving, self._bound.reads_sets
        # A model that reads sets can score nothing until every pair is in place.
        first = (lambda pairs: [0.0] * len(pairs)) if reads_sets else self._score
        for chunk in scores.pairs_of(connection, serving, changed):
            others = [pair for pair in chunk if pair.keys not in own]
            self._write([*zip(others, first(others), strict=True)])
        scored, unscored = [], []
        for keys, pair in own.items():
            if (then := ahead.get(keys)) and _same_values(pair, then[0], self._bound.fields):
                scored.append((pair, then[1]))
            else:
                unscored.append(pair)
        scored += zip(unscored, first(unscored), strict=True)
        self._write(self._without_hopeless(scored) if self._lowest else scored)
        if reads_sets:
            for chunk in scores.around(connection, serving, [*self.written, *erased]):
                values = score_with_neighbours(connection, serving, chunk, self._score)
                self._write([*zip(chunk, values, strict=True)])

    def complete(self, clustered: Collection[RecordKey]) -> None:
        """Store the hopeless pairs that have a say in the entities of these records."""
        connection, job_id = self._connection, self._serving.job_id
        self._write([s for s in self._held_back if s[0][0] in clustered and s[0][1] in clustered])
        several = (own for own in self._matches.values() if len(own) > 1)
        self._write(
            left_out(
                (pair for own in several for pair in bridged_pairs(self._bound, own)),
                self._lowest,
                score=self._score,
                entity_ids=partial(entity_details.of_records, connection, job_id),
                stored=partial(entities.few_scores_among, connection, self._serving),
                values=partial(records.fetch, connection, job_id),
            )
        )

    def _without_hopeless(self, scored: list[tuple[Pair, float]]) -> list[tuple[Pair, float]]:
        linked, kept = self._effect.to_link, []
        # An older record's pair may have a row to replace, and any pair may be its group's only.
        by_groups = self._serving.settings.groups_from_values
        new = set() if by_groups else linked.keys() - self._effect.before.keys()
        for pair, score in scored:
            left, right = pair.keys
            if score < self._lowest and not pair.sent and (left in new or right in new):
                self._held_back.append((pair, score))
                continue
            kept.append((pair, score))
            if score >= self._serving.threshold:
                for one, other in ((left, right), (right, left)):
                    if one in linked:
                        self._matches[one][other] = score
        return kept

    def _write(self, scored: Sequence[tuple[Pair, float]]) -> None:
        if not scored:
            return
        pairs, values = zip(*scored, strict=True)
        self.altered.update(scores.write(self._connection, self._serving, pairs, values))
        self.written.update(keys := [pair.keys for pair in pairs])
        if self._pending:
            rescoring.enqueue(self._connection, self._pending, keys)


def _same_values(pair: Pair, other: Pair, fields: Sequence[str]) -> bool:
    return pair == other or all(
        now == then or all(value_of(now, name) == value_of(then, name) for name in fields)
        for now, then in ((pair.left, other.left), (pair.right, other.right))
    )
