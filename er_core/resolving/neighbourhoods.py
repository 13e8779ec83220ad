"""Which records have to be clustered together to decide about a few.

The stream asks for one neighbourhood in a batch, and a lookup for one for each record.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

import pandas as pd

from er_core.keys import RecordKey
from er_core.records import PAIR

Links = Mapping[RecordKey, Collection[RecordKey]]
"""For some records, the others that each is linked with."""


def answered_matches(answers: pd.DataFrame) -> Links:
    """For each record, those that a person has matched with it."""
    pairs = answers.loc[answers["label"].fillna(0) == 1, PAIR].to_numpy().tolist()
    return links_of([*pairs, *(pair[::-1] for pair in pairs)])


def links_of(pairs: Iterable[Sequence[str]]) -> dict[str, list[str]]:
    """The second ends of some pairs, by their first.

    >>> links_of([("a", "x"), ("b", "x"), ("a", "y")])
    {'a': ['x', 'y'], 'b': ['x']}
    """
    links = defaultdict(list)
    for one, other in pairs:
        links[one].append(other)
    return dict(links)


def widen(
    neighbourhoods: Sequence[set[RecordKey]],
    *,
    matches: Callable[[set[RecordKey]], Links],
    entities: Callable[[set[RecordKey]], Mapping[RecordKey, str]],
    answered: Callable[[set[RecordKey]], Links],
    rivals: int,
) -> dict[RecordKey, str]:
    """Add to each set of records those that answers connect them with, and their whole entities.

    Where partners compete, all that matches connect them with comes too, since a rival has rivals
    of its own. Far ones hardly matter, so that stops once a set has gained `rivals` records.

    `entities` gives the entity of each record that shares one with the given records. All that it
    gave is returned. It, `matches` and `answered` are asked for all the sets at once.
    """
    entity_of: dict[RecordKey, str] = {}
    limits = [len(own) + rivals for own in neighbourhoods]
    latest = [set(own) for own in neighbourhoods]

    def add(links: Links, sets: list[set[RecordKey]]) -> list[set[RecordKey]]:
        gained = [{other for key in keys for other in links.get(key, ())} for keys in sets]
        for own, new in zip(neighbourhoods, gained, strict=True):
            new -= own
            own |= new
        return gained

    def with_room(sets: list[set[RecordKey]]) -> list[set[RecordKey]]:
        sizes = zip(sets, neighbourhoods, limits, strict=True)
        return [keys if len(own) < limit else set() for keys, own, limit in sizes]

    while any(latest):
        reached = latest
        while any(reached := with_room(reached)):
            reached = add(matches(set().union(*reached)), reached)
            latest = [*map(set.union, latest, reached)]
        joined, reached = [set[RecordKey]() for _ in latest], latest
        while any(reached := add(answered(set().union(*reached)), reached)):
            joined = [*map(set.union, joined, reached)]
        latest = [*map(set.union, latest, joined)]
        entity_of |= (found := entities(set().union(*latest)))
        members = links_of((entity, key) for key, entity in found.items())
        mates = add(members, [{found[key] for key in keys if key in found} for keys in latest])
        latest = with_room([*map(set.union, joined, mates)])
    return entity_of
