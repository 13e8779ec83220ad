"""The sentences that open a report, for a reader who knows neither the method nor its terms."""

from math import ceil, floor

from er_core.fairness.figures import Basis, EntityFigures, EntityRates
from er_core.fairness.report import Report, Support

_NAME_LENGTH = 60
_VERDICTS = {
    "met": "The model passes the fairness check.",
    "not_met": "The model fails the fairness check: it serves some groups worse than others.",
    "not_measurable": "There are too few answers yet for a verdict on it.",
    "not_requested": "No groups were named, so fairness was not checked.",
}
_BASES: dict[Basis, str] = {
    "entity_labels": "These figures come from the labelled entities that training did not see. "
    "They hold for the whole tables if those entities were picked at random.",
    "pair_labels": "These figures come from the labelled pairs that training did not see. They "
    "hold for the whole tables only as far as those pairs are typical: where the labels name few "
    "of a record's lookalikes, more links are wrong than they show.",
    "drawn_answers": "These figures come from answers about pairs that were drawn at random, each "
    "weighted by its chance. Recall can't see matches between entities that blocking never brought "
    "near each other, nor duplicates within a source that is taken to have none. Records that "
    "came after the draws are not represented.",
    "nothing": "",
}


def opening(report: Report) -> list[str]:
    """How often the entities are wrong, for everyone and for two groups, and the verdict."""
    if (entities := report.entities) is None:
        return [_VERDICTS[report.verdict]]
    return [*_errors(entities), *_groups(entities, report.estimated), _VERDICTS[report.verdict]]


def advice(report: Report) -> str:
    """What to do about the verdict."""
    if report.verdict == "not_measurable":
        return "Have someone answer the model's questions, and then train it again."
    if report.verdict == "not_met":
        return (
            "Have someone answer the model's questions, which are mostly about the worst served "
            "groups, and then train it again. Use this one only if you accept the gap."
        )
    return "Nothing needs doing if you can accept these errors. More answers can lessen them."


def basis(entities: EntityFigures) -> str:
    """What the figures about entities rest on, and what they can't show."""
    return _BASES[entities.basis]


def progress(group: Support) -> str:
    """How far a group is from being judged.

    >>> progress(Support(name="north", matches=14, non_matches=3, needed=10))
    '10 of 10 matches and 3 of 10 non-matches'
    """
    if group.enough:
        return "enough answers"
    matches, others = (min(count, group.needed) for count in (group.matches, group.non_matches))
    return f"{matches} of {group.needed} matches and {others} of {group.needed} non-matches"


def _errors(entities: EntityFigures) -> list[str]:
    links = "The model links records that it takes to be the same."
    if not entities.judges("f1"):
        return [f"{links} Too few links have been checked to say how many are wrong or missed."]
    overall = f"{links} Overall, {_in_a_hundred(entities)}."
    if entities.basis == "pair_labels":
        overall += " That is among the labelled pairs: elsewhere, more links may be wrong."
    return [overall]


def _groups(entities: EntityFigures, estimated: bool) -> list[str]:
    measured = {name: rates for name, rates in entities.groups.items() if rates.judges("f1")}
    if len(measured) < 2:
        return []
    worst, *_, best = sorted(measured, key=lambda name: (measured[name].f1 or 0, name))
    if measured[worst].f1 == measured[best].f1:
        return [f"In what was checked, the {len(measured)} groups are served equally well."]
    kind = "estimated group" if estimated else "group"
    lines = [
        f"For the {which} served {kind}, {name[:_NAME_LENGTH]!r}, {_in_a_hundred(measured[name])}."
        for which, name in (("worst", worst), ("best", best))
    ]
    low, high = measured[worst].f1_ci, measured[best].f1_ci
    if low and high and low[1] >= (measured[best].f1 or 0) and high[0] <= (measured[worst].f1 or 0):
        lines.append("A difference of that size may well be chance.")
    return lines


def _in_a_hundred(rates: EntityRates) -> str:
    wrong, missed = (_count(rates, rate) for rate in ("precision", "recall"))
    return ", and ".join(
        (
            f"{wrong[0]} in 100 links are wrong {wrong[1]}"
            if wrong
            else "too few links have been checked to say how many are wrong",
            f"{missed[0]} in 100 true links are missed {missed[1]}"
            if missed
            else "too few true links are known to say how many are missed",
        )
    )


def _count(rates: EntityRates, rate: str) -> tuple[str, str] | None:
    """The errors in a hundred and their range, rounded outwards; None if too few are known."""
    if not rates.judges(rate) or rates[rate] is None:
        return None
    errors, most, least = (100 * (1 - share) for share in (rates[rate], *rates[f"{rate}_ci"]))
    about = f"about {errors:.0f}" if errors >= 1 else "under 1"
    if least < 1:
        return about, f"(it could be up to {ceil(most)})"
    return about, f"(it could be {floor(least)} to {ceil(most)})"
