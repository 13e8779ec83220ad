"""Completion: the matches that labelled matches imply by transitivity.

Matchers are symmetric and see reflexive pairs by themselves, so only transitive pairs are added.
"""

import random
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, combinations_with_replacement, groupby
from math import comb, isqrt

import pandas as pd

from er_core.job import Pairing
from er_core.keys import KeyPair, RecordKey, source_of
from er_core.records import PAIR, pair_names


@dataclass(frozen=True)
class Completion:
    """Labels with `implied` and `weight` columns, and the non-matches that matches contradict."""

    pairs: pd.DataFrame
    conflicts: list[KeyPair]


def listed(pairs: pd.DataFrame) -> list[KeyPair]:
    """Each row's two keys."""
    return list(zip(pairs["left_key"].tolist(), pairs["right_key"].tolist(), strict=True))


def without(pairs: pd.DataFrame, others: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """Drop the pairs that occur in any of `others`."""
    taken = {name for other in others for name in pair_names(other).tolist()}
    return pairs[~pair_names(pairs).isin(taken)]


def match_classes(labels: pd.DataFrame) -> list[list[RecordKey]]:
    """Return the sets of records that matches join, in a repeatable order."""
    if not (matches := listed(labels[labels["label"] == 1])):
        return []
    import networkx as nx  # slow to import, and a job without labels needs no graph

    graph: nx.Graph[RecordKey] = nx.Graph(matches)
    return sorted(sorted(members) for members in nx.connected_components(graph))


def complete_labels(
    labels: pd.DataFrame, sources: Pairing, *, exclude: Iterable[pd.DataFrame] = (), seed: int = 0
) -> Completion:
    """Add implied matches of the kind that the job scores, none of them in `exclude`.

    A class that holds an explicit non-match has a wrong label somewhere, so it implies nothing.
    Any other gives at most as many pairs as it has records, and its matches then share the weight
    that they had before: completion must not tilt the balance of matches and non-matches.
    """
    classes = match_classes(labels)
    class_of = {node: index for index, members in enumerate(classes) for node in members}
    keys = listed(labels)
    homes = [class_of.get(a, -1) for a, _ in keys]
    conflicts = [
        (key, home)
        for key, home, label in zip(keys, homes, labels["label"], strict=True)
        if not label and home == class_of.get(key[1])
    ]
    disputed = {home for _, home in conflicts}
    known = set(keys).union(*map(listed, exclude))
    known |= {(b, a) for a, b in known}
    implied = [
        (*pair, 1, index)
        for index, members in enumerate(classes)
        if len(members) > 2 and index not in disputed
        for pair in implied_pairs(members, known, sources, seed)
    ]
    pairs = labels[[*PAIR, "label"]].assign(home=homes, implied=False)
    if implied:
        added = pd.DataFrame(implied, columns=[*PAIR, "label", "home"]).assign(implied=True)
        pairs = pd.concat([pairs, added])
    pairs = pairs.reset_index(drop=True)
    implied_share = pairs.groupby(["home", "label"])["implied"].transform("mean")
    pairs = pairs.assign(weight=1 - implied_share.astype(float)).drop(columns="home")
    return Completion(pairs, [key for key, _ in conflicts])


def implied_pairs(
    members: list[RecordKey], known: set[KeyPair], sources: Pairing, seed: int
) -> Iterator[KeyPair]:
    """Draw at most as many new pairs of one class as it has `members`, which are sorted.

    They are drawn by their number, since a large class has too many to list.
    """
    by_source = [list(keys) for _, keys in groupby(members, source_of)]
    blocks = [
        (left, right)
        for left, right in combinations_with_replacement(by_source, 2)
        if sources.allows(source_of(left[0]), source_of(right[0]))
    ]
    sizes = (comb(len(a), 2) if a is b else len(a) * len(b) for a, b in blocks)
    *starts, total = accumulate(sizes, initial=0)
    room = len(members)
    for number in random.Random(seed).sample(range(total), min(total, 10 * room)):
        block = bisect_right(starts, number) - 1
        (left, right), number = blocks[block], number - starts[block]
        if left is right:
            second = (1 + isqrt(1 + 8 * number)) // 2
            first = number - comb(second, 2)
        else:
            first, second = divmod(number, len(right))
        if room and (left[first], right[second]) not in known:
            room -= 1
            yield left[first], right[second]
