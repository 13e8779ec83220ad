"""The loop's rules: how a round is summed up, which round is best, and what to augment next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from er_core.fairness import POOL, Audit, Round
from er_core.fairness.report import Summary
from er_core.fairness.verdict import worst_verdict
from er_core.job import Job

PAIR_ONLY, CONTEXT = "pair_only", "context"


def judged_head(heads: Mapping[str, Audit]) -> str:
    """Name the head that decides: the one with the worse verdict, then the larger NormBias."""
    verdict = worst_verdict(audit.verdict for audit in heads.values())
    return max(
        (head for head in heads if heads[head].verdict == verdict),
        key=lambda head: heads[head].norm_bias or 0.0,
    )


def summarize(heads: Mapping[str, Audit], job: Job) -> Summary:
    """Sum up a model by the validation audit of its worse head."""
    if not heads:
        return Summary(
            head=None,
            verdict="not_measurable",
            reasons=(_labels_needed(job),),
            norm_bias=None,
            worst_group=None,
            auc=None,
            f1=None,
            worst_subauc=None,
            lowest_subauc=None,
        )
    head = judged_head(heads)
    audit = heads[head]
    worst = [other.worst_subauc for other in heads.values() if other.worst_subauc is not None]
    summary = Summary(
        head=head,
        verdict=audit.verdict,
        reasons=audit.reasons,
        norm_bias=audit.norm_bias,
        worst_group=audit.worst_group,
        auc=audit.auc,
        f1=audit.f1,
        worst_subauc=audit.worst_subauc,
        lowest_subauc=min(worst, default=None),
    )
    # A model that learned without labels must not pass as "not requested" on a handful of answers.
    if job.labels is None and min(audit.matches, audit.non_matches) < job.debias.min_support:
        reasons = (_labels_needed(job),)
        return replace(summary, verdict="not_measurable", reasons=reasons, auc=None, f1=None)
    return summary


def _labels_needed(job: Job) -> str:
    least = max(job.debias.min_support, 1)
    return (
        f"Measuring a model takes {least} labelled matches and {least} non-matches that it was not "
        "trained on. Answer the questions of `er label`, then run `er train` again."
    )


def why_not_kept(candidate: Summary, best: Summary, *, f1_fell: bool) -> str:
    """Say why a round does not replace the best so far, or return "" if it does."""
    # Rounds go on only while groups can be compared, and all audit the same pairs.
    assert candidate.lowest_subauc is not None
    assert best.lowest_subauc is not None
    assert candidate.norm_bias is not None
    assert best.norm_bias is not None
    narrower = candidate.norm_bias < best.norm_bias
    if candidate.lowest_subauc <= best.lowest_subauc:
        return "levels down" if narrower else "worst group no better"
    if f1_fell:
        return "F1 clearly under round 0"
    if candidate.verdict != "met" and not narrower:
        return "NormBias no lower"
    return ""


def best_round(rounds: Sequence[Round]) -> Round:
    """Return the last round that was kept. Round 0 always is."""
    return [entry for entry in rounds if entry.kept][-1]


def weakest_first(audit: Audit) -> list[str]:
    """Order the judged groups: those with a gap at the threshold, then by rising subAUC."""
    lagging = {gap.group for gap in audit.rate_gaps}
    groups = audit.groups
    return sorted(
        (name for name in groups if groups[name].judged),
        key=lambda name: (name not in lagging, groups[name].subauc, name),
    )


def next_groups(rounds: Sequence[Round], *, count: int, max_rounds: int) -> list[str]:
    """The branch on beta: the groups to augment next, or none if the loop is done."""
    latest = rounds[-1]
    if (
        best_round(rounds).verdict != "not_met"
        or latest.audit is None
        or latest.round >= max_rounds
    ):
        return []
    done = {name for entry in rounds for name in entry.augmented}
    return [name for name in weakest_first(latest.audit) if name not in done][:count]


def members_of(group: str, audit: Audit, present: Sequence[str]) -> list[str]:
    """Expand the pool into those of the groups `present` that the audit does not judge alone."""
    if group != POOL:
        return [group]
    judged = {name for name, figures in audit.groups.items() if figures.judged}
    return [name for name in present if name not in judged]
