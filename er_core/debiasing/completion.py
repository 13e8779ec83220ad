"""Completion: the matches that labelled matches imply by transitivity.

Matchers are symmetric and see reflexive pairs by themselves, so only transitive pairs are added.
"""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import isqrt

import pandas as pd

from er_core.records import pair_keys

Pair = tuple[str, str]
Node = tuple[int, str]

PAIR = ["left_id", "right_id"]


@dataclass(frozen=True)
class Completion:
    """Labels with `implied` and `weight` columns, and the non-matches that matches contradict."""

    pairs: pd.DataFrame
    conflicts: list[Pair]


def _listed(pairs: pd.DataFrame) -> list[Pair]:
    return list(zip(pairs["left_id"].tolist(), pairs["right_id"].tolist(), strict=True))


def without(pairs: pd.DataFrame, others: Iterable[pd.DataFrame], *, dedupe: bool) -> pd.DataFrame:
    """Drop the pairs that occur in any of `others`."""
    taken = {key for other in others for key in pair_keys(other, dedupe).tolist()}
    return pairs[~pair_keys(pairs, dedupe).isin(taken)]


def match_classes(labels: pd.DataFrame, *, dedupe: bool) -> list[list[Node]]:
    """Return the sets of records that matches join, as (table, id), in a repeatable order."""
    import networkx as nx  # reading answers imports this module, and needs no graph

    graph: nx.Graph[Node] = nx.Graph()
    side = 0 if dedupe else 1
    matches = _listed(labels[labels["label"] == 1])
    graph.add_edges_from(((0, a), (side, b)) for a, b in matches)
    return sorted(sorted(members) for members in nx.connected_components(graph))


def complete_labels(
    labels: pd.DataFrame, *, dedupe: bool, exclude: Iterable[pd.DataFrame] = (), seed: int = 0
) -> Completion:
    """Add implied matches of the kind that the job scores, none of them in `exclude`.

    A class that holds an explicit non-match has a wrong label somewhere, so it implies nothing.
    Any other gives at most as many pairs as it has records, and its matches then share the weight
    that they had before: completion must not tilt the balance of matches and non-matches.
    """
    classes = match_classes(labels, dedupe=dedupe)
    class_of = {node: index for index, members in enumerate(classes) for node in members}
    keys = _listed(labels)
    side = 0 if dedupe else 1
    homes = [class_of.get((0, a), -1) for a, _ in keys]
    conflicts = [
        (key, home)
        for key, home, label in zip(keys, homes, labels["label"], strict=True)
        if not label and home == class_of.get((side, key[1]))
    ]
    disputed = {home for _, home in conflicts}
    known = set(keys).union(*map(_listed, exclude))
    if dedupe:
        known |= {(b, a) for a, b in known}
    implied = [
        (*pair, 1, index)
        for index, members in enumerate(classes)
        if len(members) > 2 and index not in disputed
        for pair in _implied(members, known, dedupe=dedupe, seed=seed)
    ]
    pairs = labels[[*PAIR, "label"]].assign(home=homes, implied=False)
    if implied:
        added = pd.DataFrame(implied, columns=[*PAIR, "label", "home"]).assign(implied=True)
        pairs = pd.concat([pairs, added])
    pairs = pairs.reset_index(drop=True)
    implied_share = pairs.groupby(["home", "label"])["implied"].transform("mean")
    pairs = pairs.assign(weight=1 - implied_share.astype(float)).drop(columns="home")
    return Completion(pairs, [key for key, _ in conflicts])


def _implied(members: list[Node], known: set[Pair], *, dedupe: bool, seed: int) -> Iterator[Pair]:
    """Draw new pairs of one class by their number, since a large class has too many to list."""
    left = [name for side, name in members if side == 0]
    right = left if dedupe else [name for side, name in members if side == 1]
    total = len(left) * (len(left) - 1) // 2 if dedupe else len(left) * len(right)
    room = len(members)
    for number in random.Random(seed).sample(range(total), min(total, 10 * room)):
        if dedupe:
            second = (1 + isqrt(1 + 8 * number)) // 2
            first = number - second * (second - 1) // 2
        else:
            first, second = divmod(number, len(right))
        if room and (left[first], right[second]) not in known:
            room -= 1
            yield left[first], right[second]
