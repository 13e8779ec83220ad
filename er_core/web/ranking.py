"""A ranking as the Live and Replay pages show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from er_core.store.database import AnyRow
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


def view(
    pairs: Sequence[AnyRow], after: int, figures: AnyRow, fields: Sequence[str]
) -> RankingView:
    """The page of ranks that follow `after`.

    `figures` is the row of the latest batch or of a replay, and `fields` are the model's.
    """
    short = set(figures.short_groups)
    # Batches of release 0.1.0 lack the groups that have no place.
    counts: dict[str, int] = dict.fromkeys(short, 0) | figures.group_counts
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
        # By name, so that a group keeps its place and its colour while the counts move.
        shares=[Share(name, counts[name], name in short) for name in sorted(shown)],
        more_groups=len(counts) - len(shown),
        colours={name: place % 8 for place, name in enumerate(sorted(counts))},
    )
