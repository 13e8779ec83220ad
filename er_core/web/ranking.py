"""A ranking as the Live and Replay pages show it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from er_core.resolving import Ranking
from er_core.store.database import AnyRow
from er_core.store.rankings import colours_for
from er_core.web.records import field_order

PAGE_PAIRS = 50
_MAX_FIELDS = 8
_MAX_GROUPS = 12
_SMALLEST_SHOWN = 4


@dataclass(frozen=True)
class Share:
    """How many ranked pairs are of one group."""

    name: str
    count: int
    short: bool
    """Whether it has too few matches to fill its share of a fair ranking."""


@dataclass(frozen=True)
class RankingView:
    """One page of the top-k, with the Bias and the groups' shares of all of it."""

    pairs: Sequence[AnyRow]
    after: int
    ranked: int
    bias: float | None
    fields: list[str]
    more_fields: int
    shares: list[Share]
    more_groups: int
    colours: dict[str, int]
    page_pairs: int = PAGE_PAIRS


@dataclass(frozen=True)
class Figures:
    """What the pages say of a whole ranking."""

    ranked: int
    bias: float | None
    group_counts: Mapping[str, int]
    short_groups: Sequence[str]
    colours: Mapping[str, int]

    @classmethod
    def of_stream(cls, row: AnyRow) -> Self:
        """For what `rankings.read` gives."""
        return cls(row.ranked, row.bias, row.group_counts, row.short_groups, row.colours)

    @classmethod
    def of_replay(cls, row: AnyRow) -> Self:
        """For what `replays.latest` gives. They count the pairs that no delete has taken."""
        counts = dict.fromkeys([*row.short_groups, *row.group_counts], 0) | Counter(row.groups)
        bias = Ranking(row.groups, counts, row.short_groups).bias
        return cls(len(row.groups), bias, counts, row.short_groups, row.colours)


def view(
    pairs: Sequence[AnyRow], after: int, figures: Figures, fields: Sequence[str]
) -> RankingView:
    """The page of ranks that follow `after`. `fields` are the model's."""
    short = set(figures.short_groups)
    # Batches of release 0.1.0 lack the groups that have no place.
    counts = {**dict.fromkeys(short, 0), **figures.group_counts}
    shown = sorted(counts, key=lambda name: (-counts[name], name))
    # The largest and the smallest group set the Bias, so those left out are of middling size.
    del shown[_MAX_GROUPS - _SMALLEST_SHOWN : -_SMALLEST_SHOWN]
    names = list(fields) or field_order([], (pair.left_fields for pair in pairs))
    return RankingView(
        pairs=pairs,
        after=after,
        ranked=figures.ranked,
        bias=figures.bias,
        fields=names[:_MAX_FIELDS],
        more_fields=len(names[_MAX_FIELDS:]),
        # By name, so that a group keeps its place while the counts move.
        shares=[Share(name, counts[name], name in short) for name in sorted(shown)],
        more_groups=len(counts) - len(shown),
        colours=colours_for(counts, figures.colours),
    )
