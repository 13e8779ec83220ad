"""An audit or a training report as tables in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from er_core.fairness import Audit, Report
from er_core.fairness.wording import (
    HEADS,
    STAGES,
    VERDICTS,
    figure,
    interval,
    notes,
    ordered_groups,
    outcome,
    stage_rows,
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
            *(
                Text(figure(group, key)) + Text(f"\n{interval(group, key)}", "dim")
                for key in _COLUMNS
            ),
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
        console.print(plain(line))


def print_audit(audit: Audit) -> None:
    """Print the groups from the worst served up, the overall figures and the verdict."""
    console = _console()
    _print_groups(console, audit)
    console.print(f"{audit.pairs:,} pairs, with 95% intervals: {_overall(audit)}")
    _print_verdict(console, audit)


def print_report(report: Report) -> None:
    """Print a training report: its rounds, the best round's groups and the verdict."""
    console = _console()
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
    best = report.best
    if best.head is not None:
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
    _print_verdict(console, report)
