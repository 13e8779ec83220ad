"""Which records a new one would be clustered with.

Each gets its own copy of its neighbourhood, so that one call clusters all and none sees another.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd

from er_core.keys import RecordKey, source_of, split_key
from er_core.records import PAIR, Tables
from er_core.resolving.clustering import cluster_rows
from er_core.resolving.neighbourhoods import links_of, widen
from er_core.store.records import Fields
from er_core.workflows.lookup.known import MAX_NEIGHBOURS, Bond, Known
from er_core.workflows.lookup.queries import Query
from er_core.workflows.stream.hopeless import bridged_pairs, left_out

_NO_SOURCE = "?"
_Scored = tuple[RecordKey, RecordKey, float]


class Newcomer(NamedTuple):
    """A record, and the scores of its candidates, best first."""

    query: Query
    scores: Mapping[RecordKey, float]


def mates_of(
    known: Known, newcomers: Sequence[Newcomer]
) -> tuple[list[list[RecordKey]], Mapping[RecordKey, str]]:
    """The records that would share an entity with each, and the present entities around them."""
    bound, threshold = known.bound, known.threshold
    around = [{key for key, score in n.scores.items() if score >= threshold} for n in newcomers]
    if not any(around):
        return [[] for _ in newcomers], {}
    entity_of = widen(
        around,
        matches=known.matches,
        entities=known.entities,
        answered=lambda _: known.answers.matches,
        rivals=MAX_NEIGHBOURS if bound.sources.unique else 0,
    )
    everyone, guarded = set().union(*around), bound.job.resolve.never_conflict
    values = known.records(everyone) if guarded else {}
    stored: dict[RecordKey, list[tuple[RecordKey, float]]] = {}
    for left, right, score in (scored := list(known.scores(everyone))):
        stored.setdefault(left, []).append((right, score))

    copies = _Copies()
    rows = [
        copies.add(newcomer, keys, values, stored, _bonds(known, newcomer, keys, entity_of))
        if keys
        else {}
        for newcomer, keys in zip(newcomers, around, strict=True)
    ]
    for places, more in zip(rows, _left_out(known, newcomers, entity_of, scored), strict=True):
        copies.scored += [(places[left], places[right], score) for left, right, score in more]
    clusters = cluster_rows(
        bound.tuned_job,
        Tables.of_records(copies.records, guarded, bound.sources),
        pd.DataFrame(copies.scored, columns=["left", "right", "score"]),
        threshold=threshold,
        answers=pd.DataFrame(copies.answers, columns=[*PAIR, "label"]) if copies.answers else None,
        ids=np.array(copies.ids, object),
    ).tolist()
    # A newcomer's row follows those of its neighbours.
    own = [clusters[max(places.values()) + 1] if places else None for places in rows]
    return [
        [key for key, row in places.items() if clusters[row] == cluster]
        for places, cluster in zip(rows, own, strict=True)
    ], entity_of


def _left_out(
    known: Known,
    newcomers: Sequence[Newcomer],
    entity_of: Mapping[RecordKey, str],
    stored: Sequence[_Scored],
) -> list[list[_Scored]]:
    """For each record, the unstored pairs among its matches that the stream would bring back."""
    if not known.lowest_stored:
        return [[] for _ in newcomers]
    matches = ({k: s for k, s in n.scores.items() if s >= known.threshold} for n in newcomers)
    bridged = [bridged_pairs(known.bound, own) for own in matches]
    found = left_out(
        chain.from_iterable(bridged),
        known.lowest_stored,
        score=known.bound,
        entity_ids=lambda _: entity_of,
        stored=lambda _: stored,
        values=known.records,
    )
    scores = {pair.keys: score for pair, score in found}
    return [[(*pair, scores[pair]) for pair in own if pair in scores] for own in bridged]


def _bonds(
    known: Known, newcomer: Newcomer, keys: set[RecordKey], entity_of: Mapping[RecordKey, str]
) -> list[Bond]:
    """People's answers. A record of no source takes no one's place, so entities stay whole too."""
    answered = known.answers.among(keys)
    if newcomer.query.belongs:
        return answered
    members = links_of((entity_of[key], key) for key in sorted(keys) if key in entity_of)
    return [*((own[0], key, 1) for own in members.values() for key in own[1:]), *answered]


class _Copies:
    """Neighbourhoods side by side, as one table whose ids are its row numbers."""

    def __init__(self) -> None:
        self.records: dict[RecordKey, Fields] = {}
        self.ids: list[str] = []
        self.scored: list[tuple[int, int, float]] = []
        self.answers: list[Bond] = []

    def add(
        self,
        newcomer: Newcomer,
        keys: set[RecordKey],
        values: Mapping[RecordKey, Fields],
        stored: Mapping[RecordKey, list[tuple[RecordKey, float]]],
        bonds: Sequence[Bond],
    ) -> dict[RecordKey, int]:
        """Add a record after its neighbours, and return their rows."""
        query = newcomer.query
        rows = {key: self._add(*split_key(key), values.get(key, {})) for key in sorted(keys)}
        source = query.source if query.belongs else _NO_SOURCE
        own = self._add(source, query.id, query.fields)
        # Rivals meet only if their pairs have their sources in one order.
        self.scored += [
            (own, rows[key], score) if source < source_of(key) else (rows[key], own, score)
            for key, score in newcomer.scores.items()
            if key in rows
        ]
        self.scored += [
            (row, rows[other], score)
            for key, row in rows.items()
            for other, score in stored.get(key, ())
            if other in rows
        ]
        self.answers += [
            (f"{source_of(left)}:{rows[left]}", f"{source_of(right)}:{rows[right]}", label)
            for left, right, label in bonds
        ]
        return rows

    def _add(self, source: str, record_id: str, fields: Fields) -> int:
        self.records[f"{source}:{len(self.ids)}"] = fields
        self.ids.append(record_id)
        return len(self.ids) - 1
