"""From an audit's figures to a verdict, with its reasons in plain words."""

from collections.abc import Iterable, Mapping, Sequence

from er_core.fairness.figures import Audit, EntityRates, Group, RateGap, Verdict
from er_core.fairness.result import Interval

_WORST_FIRST: tuple[Verdict, ...] = ("not_met", "not_measurable", "met", "not_requested")
_MAX_NAMED = 5


def worst_verdict(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the least favourable of several verdicts."""
    return min(verdicts, key=_WORST_FIRST.index)


def rate_gaps(
    groups: Mapping[str, Group | EntityRates], min_rate_ratio: float
) -> tuple[RateGap, ...]:
    """List the judged groups whose whole recall or precision interval is too far under the best."""
    gaps = []
    for rate in ("recall", "precision"):
        measured = {
            name: (getattr(group, rate), interval[1])
            for name, group in groups.items()
            if group.judges(rate) and (interval := getattr(group, f"{rate}_ci"))
        }
        if not measured:
            continue
        best = max(measured, key=lambda name: measured[name][0])
        best_value = measured[best][0]
        gaps += [
            RateGap(group=name, rate=rate, value=value, best_group=best, best_value=best_value)
            for name, (value, upper_end) in measured.items()
            if upper_end < min_rate_ratio * best_value
        ]
    return tuple(gaps)


def judge(audit: Audit) -> tuple[Verdict, list[str]]:
    """Return the verdict on an audit's figures and the sentences that explain it."""
    if audit.norm_bias is None or audit.norm_bias_ci is None:
        support = audit.min_support
        judged = sum(group.judged for group in audit.groups.values())
        return "not_measurable", [
            f"Comparing takes two groups with {support} labelled matches and {support} labelled "
            f"non-matches each, and there {'is 1' if judged == 1 else f'are {judged}'}. "
            "`er label` lists pairs to label in the groups that are too small."
        ]
    biased = audit.norm_bias > audit.beta
    reasons = [
        f"NormBias is {audit.norm_bias:.4f}, {'above' if biased else 'within'} "
        f"β = {audit.beta:g}. The worst served group is {audit.worst_group!r}, "
        f"with subAUC {audit.worst_subauc:.4f}.",
        _certainty(audit.norm_bias_ci, audit.labels_to_settle),
    ]
    chance = audit.chance_norm_bias_ci
    if biased and chance and audit.norm_bias <= chance[1]:
        reasons.append(
            f"With groups of these sizes, chance alone gives a NormBias of up to {chance[1]:.4f}."
        )
    if biased and chance and audit.beta < chance[1]:
        reasons.append(
            f"A fair model could miss this β by chance: raise β above {chance[1]:.4f}, "
            "or label more pairs."
        )
    reasons += gaps_in_words(audit.rate_gaps, audit.min_rate_ratio)
    return ("not_met" if biased or audit.rate_gaps else "met"), reasons


def gaps_in_words(gaps: Sequence[RateGap], min_rate_ratio: float, start: str = "The") -> list[str]:
    """A sentence on each of the first few gaps."""
    sentences = [
        f"{start} {gap.rate} of {gap.group!r} is {gap.value:.1%}, clearly under "
        f"{min_rate_ratio:g} of the {gap.best_value:.1%} of {gap.best_group!r}."
        for gap in gaps[:_MAX_NAMED]
    ]
    if len(gaps) > _MAX_NAMED:
        sentences.append(f"There are {len(gaps) - _MAX_NAMED} more such gaps.")
    return sentences


def _certainty(norm_bias_ci: Interval, more: int | None) -> str:
    low, high = norm_bias_ci
    interval = f"NormBias's 95% interval, {low:.4f} to {high:.4f},"
    if more == 0:
        return f"{interval} agrees."
    if more is None:
        return f"{interval} includes β."
    rounded = int(float(f"{more:.2g}"))
    return f"{interval} includes β: about {rounded:,} more labelled pairs would settle it."
