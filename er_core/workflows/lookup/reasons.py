"""How a record compares with the closest member of each entity that it is like."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import pyarrow as pa
from rapidfuzz import fuzz

from er_core.column_names import value_of
from er_core.keys import RecordKey, make_key
from er_core.matching.explaining import explain
from er_core.records import Tables
from er_core.store.records import Fields
from er_core.text.spelling import Spelling, normalise
from er_core.text.words import words_of
from er_core.workflows.lookup.known import Known
from er_core.workflows.lookup.queries import Query
from er_core.workflows.lookup.results import Agreement, Hit
from er_core.workflows.serving.bound_model import BoundModel

_SIMILAR = 75


def add_reasons(
    known: Known,
    queries: Sequence[Query],
    hits: Sequence[Sequence[Hit]],
    values: Mapping[RecordKey, Fields],
) -> None:
    """Fill in the `reasons` of each record's hits, and their `effects` where those are wanted."""
    members = [[make_key(hit.closest.source, hit.closest.id) for hit in own] for own in hits]
    records = []
    for query, own, keys in zip(queries, hits, members, strict=True):
        records.append((query.source, query.fields))
        records += [(hit.closest.source, values[key]) for hit, key in zip(own, keys, strict=True)]
    plain = iter(_plain(known.bound, records))
    for query, own, keys in zip(queries, hits, members, strict=True):
        asked = next(plain)
        for hit, key in zip(own, keys, strict=True):
            agreements = map(_agreement, asked, next(plain))
            hit.reasons = dict(zip(known.bound.fields, agreements, strict=True))
            if query.explain:
                hit.effects = _effects(known, query, key, values[key])


def _plain(bound: BoundModel, records: Sequence[tuple[str, Fields]]) -> list[list[str]]:
    """The words of each record's fields, with dates and numbers read as its source writes them."""
    spelled = {}
    for source in {source for source, _ in records}:
        how = bound.model.spellings.get(source, {})
        spelled[source] = [Spelling(**how.get(name, {})) for name in bound.fields]
    rows = [[value_of(fields, name) for name in bound.fields] for _, fields in records]
    written: defaultdict[Spelling, set[str]] = defaultdict(set)
    for source, spellings in spelled.items():
        own = (row for row, (of, _) in zip(rows, records, strict=True) if of == source)
        for spelling, column in zip(spellings, zip(*own, strict=True), strict=True):
            written[spelling].update(column)
    read = {}
    for spelling, distinct in written.items():
        texts = list(distinct)
        words = words_of(normalise(pa.array(texts, pa.string()), spelling, stray_dates=True))
        read[spelling] = dict(zip(texts, words.to_pylist(), strict=True))
    readers = {source: [read[spelling] for spelling in own] for source, own in spelled.items()}
    return [
        list(map(dict.__getitem__, readers[source], row))
        for (source, _), row in zip(records, rows, strict=True)
    ]


def _agreement(one: str, other: str) -> Agreement:
    """How two values look, which is not how much they count.

    >>> [_agreement("ann lee", other) for other in ("ann lee", "lee anne", "bo chan", "")]
    ['same', 'similar', 'different', 'missing']
    """
    if not (one and other):
        return "missing"
    if one == other:
        return "same"
    return "similar" if fuzz.token_set_ratio(one, other) >= _SIMILAR else "different"


def _effects(known: Known, query: Query, key: RecordKey, member: Fields) -> dict[str, float]:
    bound = known.bound
    pair, strangers = (
        Tables.of_records(records, bound.fields, bound.sources).for_matcher(bound.fields)
        for records in (
            {make_key(query.source, " "): query.fields, key: member},
            known.strangers(key),
        )
    )
    effects = explain(bound.model, pair, strangers, context=bound.context)
    return dict(zip(effects["field"], effects["effect"].tolist(), strict=True))
