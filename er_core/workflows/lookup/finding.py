"""The stream's steps for a record that arrives alone, with nothing written: block, score, cluster.

Each record is decided as if it were the only new one, though a batch shares every call.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice
from operator import itemgetter

from er_core.keys import RecordKey, in_order, make_key, split_key
from er_core.records import Tables
from er_core.store.records import Fields
from er_core.store.scores import Pair
from er_core.workflows.lookup.joining import Newcomer, mates_of
from er_core.workflows.lookup.known import Known
from er_core.workflows.lookup.queries import Query
from er_core.workflows.lookup.reasons import add_reasons
from er_core.workflows.lookup.results import Found, Hit, Member

_MEMBERS_EXPECTED = 2
_RECORDS_IN_A_PART = 250


def find(known: Known, queries: Sequence[Query], *, details: bool = True) -> list[Found]:
    """Each record's best entities. Without `details` they lack golden records and reasons."""
    # No stored id begins with a space.
    asked = {make_key(q.source, f" {n}"): q for n, q in enumerate(_without_twins(known, queries))}
    newcomers, values = _with_scores(known, asked)
    mates, entity_of = mates_of(known, newcomers)
    entity_of = _with_best_candidates(known, newcomers, dict(entity_of))
    hits = [_hits(*own, entity_of) for own in zip(newcomers, mates, strict=True)]
    if details:
        golden = known.golden({hit.entity_id for hit in chain.from_iterable(hits)})
        for hit in chain.from_iterable(hits):
            hit.record, hit.records = golden[hit.entity_id]
        add_reasons(known, queries, hits, values)
    return [Found(own[0].entity_id if own and own[0].match else None, own) for own in hits]


def _without_twins(known: Known, queries: Sequence[Query]) -> list[Query]:
    """A record that its source already has must not be kept from itself by that source's rule."""
    within = known.bound.sources.within
    keys = {make_key(q.source, q.id) for q in queries if q.belongs and q.source not in within}
    stored = known.records(keys) if keys else {}
    return [q._replace(belongs=False) if make_key(q.source, q.id) in stored else q for q in queries]


def _with_scores(
    known: Known, asked: Mapping[RecordKey, Query]
) -> tuple[list[Newcomer], dict[RecordKey, Fields]]:
    """The records with their scored candidates, and the candidates' values."""
    values: dict[RecordKey, Fields] = {}
    # A model that reads sets needs the database too.
    if len(asked) <= _RECORDS_IN_A_PART or known.bound.reads_sets:
        return _score(known, asked, _block(known, asked, values), values), values
    # One part is scored while the next is blocked.
    with ThreadPoolExecutor(1, "score") as scoring:
        parts, rest = [], iter(asked.items())
        while part := dict(islice(rest, _RECORDS_IN_A_PART)):
            parts.append(scoring.submit(_score, known, part, _block(known, part, values), values))
    return [newcomer for scored in parts for newcomer in scored.result()], values


def _block(
    known: Known, asked: Mapping[RecordKey, Query], values: dict[RecordKey, Fields]
) -> dict[RecordKey, list[RecordKey]]:
    """Each record's candidates. Their values are added to `values`."""
    bound = known.bound
    nearest: dict[RecordKey, list[RecordKey]] = {key: [] for key in asked}

    def exist(keys: list[RecordKey]) -> list[RecordKey]:
        values.update(known.records([key for key in keys if key not in values]))
        return [key for key in keys if key in values]

    with_any = replace(bound.sources, within=frozenset(bound.sources.names))
    for belongs, sources in ((True, bound.sources), (False, with_any)):
        if own := {key: query.fields for key, query in asked.items() if query.belongs == belongs}:
            records = Tables.of_records(own, bound.fields, sources).records
            for key, other in known.index.nearest(
                records, sources, exist, bound.tuned_job.candidates, indexed=False
            ):
                nearest[key].append(other)
    return nearest


def _score(
    known: Known,
    asked: Mapping[RecordKey, Query],
    nearest: Mapping[RecordKey, list[RecordKey]],
    values: Mapping[RecordKey, Fields],
) -> list[Newcomer]:
    """Each record with the scores of its candidates."""
    pairs = []
    for key, query in asked.items():
        sent = make_key(query.source, query.id)
        pairs.append(
            [
                Pair(key, other, query.fields, values[other])
                if in_order(sent, other)[0] == sent
                else Pair(other, key, values[other], query.fields)
                for other in nearest[key]
            ]
        )
    if known.bound.reads_sets:
        scores = chain.from_iterable(map(known.score_with_neighbours, pairs))
    else:
        scores = chain(known.bound(list(chain.from_iterable(pairs))))
    found = (zip(others, scores, strict=False) for others in nearest.values())
    return [
        Newcomer(query, dict(sorted(own, key=itemgetter(1), reverse=True)))
        for query, own in zip(asked.values(), found, strict=True)
    ]


def _with_best_candidates(
    known: Known, newcomers: Sequence[Newcomer], entity_of: dict[RecordKey, str]
) -> dict[RecordKey, str]:
    """Add the entities of each record's candidates, from the best until it has enough of them."""
    for first in (True, False):
        wanted: set[RecordKey] = set()
        for query, scores in newcomers:
            best = list(islice(scores, _MEMBERS_EXPECTED * query.top))
            if first:
                wanted.update(best)
            elif len({entity_of[key] for key in best if key in entity_of}) < query.top:
                wanted.update(scores)
        entity_of |= known.entity_ids(wanted - entity_of.keys())
    return entity_of


def _hits(
    newcomer: Newcomer, mates: list[RecordKey], entity_of: Mapping[RecordKey, str]
) -> list[Hit]:
    """First the entities that it would join, led by the one whose id would last. Then by score."""
    joined = Counter(entity_of[key] for key in mates if key in entity_of)
    closest: dict[str, RecordKey] = {}
    for key in newcomer.scores:
        if key in entity_of:
            closest.setdefault(entity_of[key], key)
    best = sorted(closest.keys() & joined.keys(), key=lambda entity: (-joined[entity], entity))
    best += [entity for entity in closest if entity not in joined]
    return [
        Hit(e, newcomer.scores[closest[e]], e in joined, Member(*split_key(closest[e])))
        for e in best[: newcomer.query.top]
    ]
