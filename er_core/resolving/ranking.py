"""The fair top-k: groups take turns, and no record is used twice.

Files and the database both rank with `rank`. It reads its queues lazily, so that the database
need hand over only their heads.
"""

import heapq
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from er_core.job import OTHERS
from er_core.keys import KeyPair, RecordKey, tie_order

Ranked = TypeVar("Ranked")
Strategy = Literal["fair", "score"]

# A sensitive value can be far longer than a database index takes.
_GROUP_NAME_CHARACTERS = 200


class Match(NamedTuple):
    """A pair at or above the threshold."""

    left_key: RecordKey
    right_key: RecordKey
    score: float
    group: str

    def priority(self) -> tuple[float, tuple[str, ...]]:
        """Sorts the best match first, and ties by their ids' code points."""
        return -self.score, tie_order(self.left_key, self.right_key)

    @property
    def records(self) -> KeyPair:
        """The two records' keys."""
        return self.left_key, self.right_key


class Queue(NamedTuple):
    """Matches of one group, best first. A group may be spread over several queues.

    An empty queue says that the group has scored pairs, so it counts even without a match.
    `hub` is a record that all of them hold: once it is used, the queue is dropped unread.
    """

    group: str
    matches: Iterable[Match]
    hub: RecordKey | None = None


@dataclass(frozen=True)
class Ranking(Generic[Ranked]):
    """The top-k, and how evenly the groups share it."""

    matches: list[Ranked]
    counts: dict[str, int]
    """Places held by each group, with zeros."""
    short_groups: list[str]
    """The groups that ran out of matches before they had their share of k."""

    @property
    def bias(self) -> float | None:
        """(Largest count − smallest) / pairs returned; None for an empty ranking."""
        if not self.matches:
            return None
        return (max(self.counts.values()) - min(self.counts.values())) / len(self.matches)


def pair_group(left: str, right: str, listed: Sequence[str]) -> str:
    """The one group that a pair is ranked in, from its records' groups ("" for none).

    >>> pair_group("sony", "apple", ["microsoft", "sony", "apple"])
    'sony'
    >>> pair_group("sony", "apple", []), pair_group("", "sony", []), pair_group("", "", [])
    ('apple', 'sony', 'others')
    """
    if listed:
        return next((name for name in listed if name in (left, right)), OTHERS)
    return min(left or right, right or left)[:_GROUP_NAME_CHARACTERS] or OTHERS


def by_precedence(groups: Iterable[str], listed: Sequence[str]) -> list[str]:
    """Records' groups in an order in which the earlier of two decides their `pair_group`.

    >>> by_precedence(["", "sony", "apple"], []), by_precedence(["", "apple", "sony"], ["sony"])
    (['apple', 'sony', ''], ['sony', 'apple', ''])
    """
    place = {name: number for number, name in enumerate(listed)}
    return sorted(groups, key=lambda name: (place.get(name, len(listed)), not name, name))


def rank(
    queues: Iterable[Queue],
    *,
    top_k: int,
    listed: Sequence[str] = (),
    ranking: Strategy = "fair",
) -> Ranking[Match]:
    """Rank the matches in `queues`.

    `listed` groups take turns in that order, with `others` last. Without any, every group that
    has a queue does: by its best match, and then those with no match by their code points.

    >>> g = [Match("a", "y", 0.95, "g"), Match("a", "x", 0.9, "g"), Match("b", "x", 0.8, "g")]
    >>> queues = [Queue("g", g), Queue("others", [Match("c", "z", 0.7, "others")])]
    >>> [m.left_key + m.right_key for m in rank(queues, top_k=3, listed=["g"]).matches]
    ['ay', 'cz', 'bx']
    """
    heads: defaultdict[str, list[_Head]] = defaultdict(list)
    for number, queue in enumerate(queues):
        rest, of_group = iter(queue.matches), heads[queue.group]
        if first := next(rest, None):
            of_group.append(_Head(first.priority(), number, first, rest, queue.hub))
    groups = [*listed, OTHERS] if listed else _turn_order(heads)

    used: set[RecordKey] = set()
    if ranking == "fair":
        turns = deque(_free_matches(heads[group], used) for group in groups)
    else:
        turns = deque([_free_matches([h for g in groups for h in heads[g]], used)])
    matches: list[Match] = []
    counts = dict.fromkeys(groups, 0)
    while turns and len(matches) < top_k:
        turn = turns.popleft()
        if match := next(turn, None):
            matches.append(match)
            counts[match.group] += 1
            used.update(match.records)
            turns.append(turn)

    short = []
    if ranking == "fair" and groups:
        each, extra = divmod(top_k, len(groups))
        short = [g for place, g in enumerate(groups) if counts[g] < each + (place < extra)]
    return Ranking(matches, counts, short)


class _Head(NamedTuple):
    priority: tuple[float, tuple[str, ...]]
    number: int  # Unique, so that comparing two heads never reaches the iterators.
    match: Match
    rest: Iterator[Match]
    hub: RecordKey | None


def _turn_order(heads: Mapping[str, list[_Head]]) -> list[str]:
    matched = sorted((group for group in heads if heads[group]), key=lambda g: min(heads[g]))
    return matched + sorted(group for group in heads if not heads[group])


def _free_matches(heads: list[_Head], used: set[RecordKey]) -> Iterator[Match]:
    """Merge queues, giving each time the best match whose records are unused at that moment."""
    heapq.heapify(heads)
    while heads:
        _, number, match, rest, hub = heapq.heappop(heads)
        if used.isdisjoint(match.records):
            yield match
        if hub not in used and (after := next(rest, None)):
            heapq.heappush(heads, _Head(after.priority(), number, after, rest, hub))
