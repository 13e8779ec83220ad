"""An audit or a training report as tables in the terminal."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from er_core.fairness import Audit, Report, opening
from er_core.fairness.figures import PASSING, EntityFigures
from er_core.fairness.report import Support
from er_core.fairness.wording import (
    ENTITY_COUNTS,
    ENTITY_RATES,
    HEADS,
    STAGES,
    VERDICTS,
    entity_rows,
    figure,
    interval,
    notes,
    ordered_groups,
    outcome,
    stage_rows,
    still_short,
)

_COLUMNS = {"subauc": "subAUC", "recall": "Recall", "precision": "Precision", "fpr": "FPR"}
_OVERALL = {"auc": "AUC", "f1": "F1", "bias": "Bias", "norm_bias": "NormBias"}
_MAX_ROWS = 30
_PIPED_WIDTH = 120


def plain(text: str) -> Text:
    """Users' text as it is: never markup, and never a command to the terminal."""
    return Text("".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text))


def _console() -> Console:
    return Console(highlight=False, width=None if Console().is_terminal else _PIPED_WIDTH)


def _table(*headers: str, words: Iterable[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for header in headers:
        table.add_column(header, justify="left" if header in words else "right", overflow="fold")
    return table


def _cell(figures: Mapping[str, Any], name: str) -> Text:
    return Text(figure(figures, name)) + Text(f"\n{interval(figures, name)}", "dim")


def _overall(audit: Audit) -> str:
    names = _OVERALL | {"chance_norm_bias": "NormBias by chance alone"}
    return ", ".join(
        f"{label} {figure(audit, name)} ({interval(audit, name)})"
        for name, label in names.items()
        if getattr(audit, name) is not None
    )


def _print_groups(console: Console, audit: Audit) -> None:
    judged, small = (ordered_groups(audit, judged=flag) for flag in (True, False))
    title = "Estimated group" if audit.estimated else "Group"
    table = _table(title, "Matches", "Non-\nmatches", *_COLUMNS.values(), words=[title])
    rows = (judged + small)[:_MAX_ROWS]
    for name, group in rows:
        table.add_row(
            plain(name if group.judged else f"{name}\n(too small to judge)"),
            f"{group.matches:,}",
            f"{group.non_matches:,}",
            *(_cell(group, key) for key in _COLUMNS),
        )
    if rows:
        console.print(table)
    if hidden := len(audit.groups) - len(rows):
        console.print(f"{hidden:,} more groups are in the JSON and the HTML report.")


def _print_verdict(console: Console, result: Audit | Report) -> None:
    for line in notes(result):
        console.print(plain(line))
    style = {"met": "bold green", "not_met": "bold red"}.get(result.verdict, "bold")
    console.print(Text(f"\n{VERDICTS[result.verdict]} ({result.verdict})", style))
    for line in result.reasons:
        console.print(plain(line), soft_wrap=True)


def print_audit(audit: Audit) -> None:
    """Print the groups from the worst served up, the overall figures and the verdict."""
    console = _console()
    _print_groups(console, audit)
    console.print(f"{audit.pairs:,} pairs, with 95% intervals: {_overall(audit)}")
    _print_verdict(console, audit)


def progress_lines(progress: Sequence[Support] | None) -> list[str]:
    """How far each group is from a verdict; nothing once they all are there."""
    if not (groups := still_short(progress)):
        return []
    lines = [f"  {group.name}: {opening.progress(group)}" for group in groups]
    return ["Towards a verdict:", *(plain(line).plain for line in lines)]


def print_report(report: Report, standing: str = "") -> None:
    """Print a training report: what it comes to in plain words, and then the figures.

    `standing` says what has become of the model.
    """
    console = _console()
    advice = opening.advice(report)
    if report.verdict not in PASSING:
        advice += " `er label` asks them."
    for line in filter(None, (standing, *opening.opening(report), advice)):
        console.print(plain(line), soft_wrap=True)
    if lines := progress_lines(report.progress):
        console.print(Text("\n".join(["", *lines])), soft_wrap=True)
    console.print()
    entities = report.entities
    # While a job is still gathering answers for a verdict, the figures would only bury the above.
    gathering = report.matcher == "weighted" and report.verdict == "not_measurable"
    if entities and not gathering:
        _print_entities(console, entities, report.estimated)
    if len(report.rounds) > 1:
        _print_rounds(console, report)
    if not gathering:
        _print_pairs(console, report)
    _print_verdict(console, report)


def _print_entities(console: Console, entities: EntityFigures, estimated: bool) -> None:
    title = "Estimated group" if estimated else "Group"
    table = _table(title, *ENTITY_COUNTS.values(), *ENTITY_RATES.values(), words=[title])
    for name, rates in entity_rows(entities)[:_MAX_ROWS]:
        counts = (f"{rates[key]:,}" for key in ENTITY_COUNTS)
        table.add_row(plain(name), *counts, *(_cell(rates, key) for key in ENTITY_RATES))
    console.print(f"The entities, with 95% intervals. {opening.basis(entities)}", table)


def _print_rounds(console: Console, report: Report) -> None:
    words = ("Augmented", "Worst group", "Outcome")
    table = _table("Round", words[0], "NormBias", words[1], "subAUC", "F1", words[2], words=words)
    for entry in report.rounds:
        table.add_row(
            str(entry.round),
            plain(", ".join(entry.augmented)),
            figure(entry, "norm_bias"),
            plain(entry.worst_group or ""),
            figure(entry, "worst_subauc"),
            figure(entry, "f1"),
            outcome(entry, report.best_round),
        )
    console.print(table)


def _print_pairs(console: Console, report: Report) -> None:
    best = report.best
    console.print("The scores of single pairs, before rivals and clustering have their say:")
    if best.head is not None and best.valid[best.head].groups:
        console.print(f"Round {best.round} on validation pairs, {HEADS[best.head]}:")
        _print_groups(console, best.valid[best.head])
    if rows := stage_rows(report):
        stages = _table("Recall of", "Matches", *STAGES.values(), words=["Recall of"])
        for group, figures in rows[:_MAX_ROWS]:
            recalls = (f"{figure(figures, key)} ({interval(figures, key)})" for key in STAGES)
            stages.add_row(plain(group), f"{figures.matches:,}", *recalls)
        console.print(stages)
    for name, audits in (("Validation", best.valid), ("Test", best.test)):
        for head, audit in audits.items():
            console.print(f"{name}, {HEADS[head]}: {_overall(audit)}")
