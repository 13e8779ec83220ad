"""How the terminal and the page put an audit's figures into words."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import Any

from er_core.fairness.figures import Audit, EntityFigures, EntityRates, FileAudit, Group
from er_core.fairness.report import EVERYONE, Recalls, Report, Round, Support

VERDICTS = {
    "met": "Fairness constraint met",
    "not_met": "Fairness constraint not met",
    "not_measurable": "Fairness not measurable",
    "not_requested": "Fairness not requested",
}
HEADS = {"pair_only": "pairs alone", "context": "with context"}
STAGES = {"blocking_recall": "After blocking", "clustering_recall": "After clustering"}
ENTITY_COUNTS = {"links": "Links checked", "matches": "Matches known"}
ENTITY_RATES = {"precision": "Precision", "recall": "Recall", "f1": "F1"}
_SHARES = ("recall", "precision", "fpr", "f1", *STAGES)
_MAX_COLUMNS_NAMED = 10
_MAX_GROUPS_SHOWN = 8


def figure(figures: Mapping[str, Any], name: str) -> str:
    """A rate as a percentage, any other figure with four decimals, and a dash if undefined.

    One that rests on too little is not given, though its interval is.
    """
    if figures.get(name) is not None and _rests_on_too_little(figures, name):
        return "too few to tell"
    return _number(figures.get(name), name)


def _rests_on_too_little(figures: Mapping[str, Any], name: str) -> bool:
    if isinstance(figures, Audit):
        return min(figures.matches, figures.non_matches) < figures.min_support
    return isinstance(figures, EntityRates | Group) and not figures.judges(name)


def interval(figures: Mapping[str, Any], name: str) -> str:
    """The 95% interval of a figure, or nothing. It is rounded outwards, to keep its width."""
    if (ends := figures.get(f"{name}_ci")) is None:
        return ""
    steps = 1000 if name in _SHARES else 10_000
    ends = floor(round(ends[0] * steps, 6)) / steps, ceil(round(ends[1] * steps, 6)) / steps
    return "–".join(_number(end, name).rstrip("%") for end in ends)


def _number(value: float | None, name: str) -> str:
    if value is None:
        return "–"
    return f"{value:.1%}" if name in _SHARES else f"{value:.4f}"


def ordered_groups(audit: Audit, *, judged: bool) -> list[tuple[str, Group]]:
    """The judged groups from the worst served up, or the others from the largest down."""
    groups = [item for item in audit.groups.items() if item[1].judged == judged]
    return sorted(groups, key=lambda item: item[1].subauc if judged else -item[1].pairs)


def entity_rows(entities: EntityFigures) -> list[tuple[str, EntityRates]]:
    """The entities' figures: overall, then from the worst served group up, then those with few."""
    groups = sorted(
        entities.groups.items(),
        key=lambda item: (0, item[1].f1 or 0) if item[1].judges("f1") else (1, -item[1].matches),
    )
    return [(EVERYONE, entities), *groups]


def still_short(progress: Sequence[Support] | None) -> Sequence[Support]:
    """The groups whose progress to show: the largest few, unless they all can be judged."""
    shown = (progress or ())[:_MAX_GROUPS_SHOWN]
    return () if all(group.enough for group in shown) else shown


def stage_rows(report: Report) -> list[tuple[str, Recalls]]:
    """Recall by stage: overall, then for the groups from the one with most matches down."""
    if (stages := report.stage_recall) is None:
        return []
    groups = sorted(stages.groups.items(), key=lambda item: -item[1].matches)
    return [("all matches", stages), *groups]


def outcome(entry: Round, best_round: int) -> str:
    """What became of a round."""
    if entry.round == best_round:
        changed = (f"resolve.{key} {value:g}" for key, value in (entry.resolve or {}).items())
        return "best" + (f", by {' and '.join(changed)}" if entry.resolve else "")
    return "superseded" if entry.kept else entry.not_kept


def left_out(report: Report) -> list[str]:
    """Sentences on the labels and columns that training did not use."""
    lines = []
    if report.dropped_labels:
        lines.append(
            "Labels left out because their records are gone from the tables: "
            f"{report.dropped_labels:,}."
        )
    if columns := report.new_columns:
        named = ", ".join(map(repr, columns[:_MAX_COLUMNS_NAMED]))
        if more := len(columns[_MAX_COLUMNS_NAMED:]):
            named += f" and {more:,} more"
        lines.append(f"New columns, left out until `fields` in the job file names them: {named}.")
    return lines


def notes(result: Report | Audit) -> list[str]:
    """Sentences on what a report or an audit rests on."""
    if not isinstance(result, Report | FileAudit):
        return []
    lines = []
    if result.group_coverage is not None:
        lines.append(f"{result.group_coverage:.1%} of the records have a group.")
    if isinstance(result, Report):
        lines += [*_source_notes(result), *_label_notes(result), *left_out(result)]
    constraints = vars(result.constraints) if result.constraints else {}
    checks = [
        f"{name} {check.rate:.1%} of {check.checked:,}"
        for name, check in constraints.items()
        if check.violated
    ]
    return [*lines, f"Violations: {', '.join(checks)}."] if checks else lines


def _source_notes(report: Report) -> list[str]:
    return [
        f"The source {name!r} shows no duplicates, so an entity gets at most one of its records."
        if unique
        else f"The source {name!r} may hold duplicates, so an entity may get several of them."
        for name, unique in report.inferred_unique.items()
    ]


def _label_notes(report: Report) -> list[str]:
    lines = []
    if report.cross_validated:
        lines.append("Labels are few, so the figures include cross-validated training pairs.")
    for split, done in report.completion.items():
        if done.conflicts:
            first = " and ".join(map(repr, done.first_conflicts[0]))
            lines.append(
                f"Non-matches that other {split} labels imply to match: {done.conflicts:,}, "
                f"the first being {first}. They were kept as labelled."
            )
    return lines
