"""How right the entities are, overall and by group, from a sample of their pairs.

A sample is a frame of pairs with their groups, if there are any, and these columns:

    label       whether the two records are truly one entity
    together    whether they were put into one
    weight      how many pairs of the tables it stands for
    entity      a number that the pairs of one true entity share
    held_out    false if its answer is imposed on the entities, and so shows nothing about others

Drawn answers are imposed too in the end, so a sample of them also says what that changes:

    mended       the share of a wrong pair's weight that is put right
    also_joined  for each link, how many other pairs are joined, as to a second-best partner
    also_parted  and how many other pairs are parted
"""

from dataclasses import astuple, dataclass

import numpy as np
import pandas as pd

from er_core.fairness.bias import TAILS
from er_core.fairness.comparison import Comparison, paired_f1
from er_core.fairness.figures import Basis, EntityFigures, EntityRates
from er_core.fairness.measures import Floats, ratio
from er_core.fairness.membership import membership
from er_core.fairness.rates import Mask, Shares, Tally, figures_of, rates
from er_core.fairness.verdict import rate_gaps

_FURTHER = 3
_LEAST_FALL = 0.005
"""Any retraining moves some entities, so a smaller fall in F1 is not held against a model."""


def estimate_entities(
    sample: pd.DataFrame, *, basis: Basis, min_support: int, min_rate_ratio: float
) -> EntityFigures:
    """Pairwise precision, recall and F1 of the entities."""
    names, tally = _tally(sample, min_support)
    labels, together, held_out = (
        sample[name].to_numpy(bool) for name in ("label", "together", "held_out")
    )
    shares = rates(tally, labels, together, _next_miss(tally, labels, ~together & held_out))
    if basis == "drawn_answers":
        shares["precision"] = _unchecked_only(shares["precision"], tally, together)
        shares = _once_imposed(shares, tally, sample)
    links, matches = tally.count(together & held_out), tally.count(labels & held_out)

    def row(number: int) -> EntityRates:
        counts = {"precision": links[number], "recall": matches[number]}
        counts["f1"] = max(counts.values())
        return EntityRates(
            **figures_of(shares, number),
            links=int(links[number]),
            matches=int(matches[number]),
            too_few=tuple(name for name, count in counts.items() if count < max(min_support, 1)),
        )

    groups = {name: row(number) for number, name in enumerate(names, 1)}
    return EntityFigures(
        **vars(row(0)), basis=basis, groups=groups, rate_gaps=rate_gaps(groups, min_rate_ratio)
    )


def _next_miss(tally: Tally, labels: Mask, apart: Mask) -> Floats:
    """What one more missed match might weigh, in each row.

    Pairs of different entities are drawn ever more thinly the less alike they are. The next miss is
    taken to be among the nearest, or else further out than those that were found.
    """

    def total(chosen: Mask, power: int) -> Floats:
        return np.asarray(tally.rows @ (chosen * tally.weights**power))

    near, mean = ratio(total(apart, 0), total(apart, -1)), ratio(total(apart, 1), total(apart, 0))
    further = _FURTHER * ratio(total(apart & labels, 2), total(apart & labels, 1))
    return np.nan_to_num(np.fmax(near, np.minimum(further, mean)))


def _unchecked_only(precision: Shares, tally: Tally, together: Mask) -> Shares:
    """Narrowed as far as the links were all checked. One is always taken to be left."""
    checked, links = tally.rows @ together.astype(float), tally.of(together).sum(axis=1)
    left = np.sqrt(ratio(np.maximum(links - checked, 1), np.maximum(links, 1)))
    value, low, high = astuple(precision)
    return Shares(value, value + left * (low - value), value + left * (high - value))


def _once_imposed(
    shares: dict[str, Shares], tally: Tally, sample: pd.DataFrame
) -> dict[str, Shares]:
    """Moved by what the answers change. Nobody has checked the side effects of that.

    So the interval reaches from all of those being wrong to all being right.
    """
    true, together, mended = sample["label"] == 1, sample["together"].astype(bool), sample["mended"]

    def total(share: pd.Series) -> Floats:
        return np.asarray(tally.rows @ (tally.weights * share.to_numpy(np.float64)))

    found = total(true & together) + total((true & ~together) * mended)
    false, missed = (total(rows * (1 - mended)) for rows in (~true & together, true & ~together))
    joined, parted = (total(together * sample[name]) for name in ("also_joined", "also_parted"))

    def moved(right: float) -> dict[str, Floats]:
        gained = right * joined - (1 - right) * parted
        hits, misses = np.maximum(found + gained, 0), np.maximum(missed - gained, 0)
        errors = np.maximum(false + joined - parted - gained, 0)
        after = {
            "precision": ratio(hits, hits + errors),
            "recall": ratio(hits, hits + misses),
            "f1": ratio(2 * hits, 2 * hits + errors + misses),
        }
        return {name: np.nan_to_num(after[name] - shares[name].value) for name in after}

    half, none, every = moved(0.5), moved(0), moved(1)
    ends = {
        name: (share.value + half[name], share.low + none[name], share.high + every[name])
        for name, share in shares.items()
    }
    return {name: Shares(*np.clip(own, 0, 1)) for name, own in ends.items()}


@dataclass(frozen=True)
class Fall:
    """Where a model's entities are clearly worse than another's."""

    group: str | None
    """None for all the records."""
    f1: Comparison


def clear_fall(
    candidate: pd.DataFrame, incumbent: pd.DataFrame, *, min_support: int, seed: int
) -> Fall | None:
    """Compare two models' samples, which number the entities alike, by a paired bootstrap of F1.

    The groups share the 2.5% chance of a false alarm, or with many one would sound every night.
    """
    both = pd.concat([candidate.assign(new=True), incumbent.assign(new=False)], ignore_index=True)
    # Either model's sample has every match, so together they have each twice.
    names, tally = _tally(both, 2 * min_support)
    labels, together, new = (both[name].to_numpy(bool) for name in ("label", "together", "new"))
    rows = np.flatnonzero(tally.count(labels & both["held_out"].to_numpy()) >= max(min_support, 1))
    counts = [
        tally.of(own & kind)
        for own in (new, ~new)
        for kind in (labels & together, labels != together)
    ]
    found, wrong, found_before, wrong_before = (count.sum(axis=1) for count in counts)
    now = ratio(2 * found, 2 * found + wrong)
    before = ratio(2 * found_before, 2 * found_before + wrong_before)
    for row in rows[(before - now)[rows] >= _LEAST_FALL]:
        f1, no_worse = paired_f1(np.vstack([count[[row]].toarray() for count in counts]).T, seed)
        if no_worse < TAILS[0] / (len(rows) - 1 if row else 1):
            return Fall(names[row - 1] if row else None, f1)
    return None


def _tally(sample: pd.DataFrame, min_support: int) -> tuple[list[str], Tally]:
    """The groups' names, and a tally whose rows are all the pairs and then each group's."""
    members = membership(sample, min_support=min_support, needs_non_matches=False)
    entities, weights = sample["entity"].to_numpy(np.intp), sample["weight"].to_numpy(np.float64)
    return members.names, Tally(members.rows, entities, weights)
