"""The audit's charts, as SVG that takes its text colour from the page around it."""

import io
import re
import threading
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from er_core.fairness.figures import Audit, Group
from er_core.fairness.report import Round, Split
from er_core.fairness.wording import ordered_groups

P = ParamSpec("P")

_BLUE, _ORANGE, _GREY = "#2f7ed8", "#d9730d", "#8a8f98"
_INK = "#010203"
"""Stands for the page's text colour, which matplotlib has no name for."""
_WIDTH = 9.0
_SPLITS: tuple[tuple[Split, str, str], ...] = (
    ("valid", "validation", _BLUE),
    ("test", "test", _ORANGE),
)
_MAX_GROUPS, _MAX_PANELS = 30, 6
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "er",
    "text.parse_math": False,
    "font.size": 9.5,
    "font.sans-serif": ["DejaVu Sans"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _GREY,
    "axes.formatter.useoffset": False,
    "axes.titlesize": 10,
    "legend.frameon": False,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
}
_STYLE_LOCK = threading.Lock()


def _svg(draw: Callable[P, Figure]) -> Callable[P, str]:
    @wraps(draw)
    def render(*args: P.args, **kwargs: P.kwargs) -> str:
        buffer = io.StringIO()
        # matplotlib's settings are global, and a web server draws in several threads.
        with _STYLE_LOCK, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
            # The browser draws the text, so the glyphs that matplotlib's font lacks don't matter.
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
            draw(*args, **kwargs).savefig(buffer, format="svg", transparent=True, metadata=metadata)
        svg = buffer.getvalue().replace(_INK, "currentColor")
        return re.sub(r"<!--.*?-->", "", svg[svg.index("<svg") :], flags=re.DOTALL)

    return render


def _short(name: str) -> str:
    name = "".join(c if c.isprintable() else " " for c in name)
    return name if len(name) <= 28 else name[:27] + "…"


def _worst_and_best(audit: Audit, limit: int) -> list[tuple[str, Group]]:
    groups = ordered_groups(audit, judged=True)
    return groups if len(groups) <= limit else [*groups[: limit - 1], groups[-1]]


@_svg
def subauc_by_group(audit: Audit) -> Figure:
    """Each judged group's subAUC with its interval, against the least that β allows."""
    groups = _worst_and_best(audit, _MAX_GROUPS)
    floor = groups[-1][1].subauc * (1 - audit.beta)
    figure = Figure((_WIDTH, 1.1 + 0.3 * len(groups)), layout="constrained")
    axes = figure.subplots()
    for row, (_, group) in enumerate(groups):
        colour = _ORANGE if group.subauc < floor else _BLUE
        if group.subauc_ci:
            axes.plot(group.subauc_ci, [row, row], color=colour, linewidth=2, alpha=0.55)
        axes.plot(group.subauc, row, "o", color=colour)
    axes.axvline(floor, color=_GREY, linestyle="--", label="least that β allows")
    axes.set_yticks(range(len(groups)), [_short(name) for name, _ in groups])
    axes.set(ylim=(len(groups) - 0.4, -0.6), xlabel="subAUC, with its 95% interval")
    if (judged := len(ordered_groups(audit, judged=True))) > len(groups):
        axes.set_title(f"The {len(groups) - 1} worst served of {judged:,} groups, and the best")
    figure.legend(loc="outside upper right")
    return figure


@_svg
def by_round(rounds: Sequence[Round], *, head: str, beta: float) -> Figure:
    """One head's NormBias and AUC in each round, on validation and on test pairs."""
    figure = Figure((_WIDTH, 2.8), layout="constrained")
    panels = figure.subplots(1, 2)
    panels[0].axhline(beta, color=_GREY, linestyle="--", label="β")
    for axes, name, title in zip(panels, ("norm_bias", "auc"), ("NormBias", "AUC"), strict=True):
        for split, label, colour in _SPLITS:
            audits = {
                entry.round: audit
                for entry in rounds
                if (audit := entry.audits(split).get(head)) and getattr(audit, name) is not None
            }
            if audits:
                at = np.array(list(audits)) + (0.03 if split == "test" else -0.03)
                values = [getattr(a, name) for a in audits.values()]
                axes.plot(at, values, "o-", color=colour, label=label)
                low, high = zip(*(getattr(a, f"{name}_ci") for a in audits.values()), strict=True)
                axes.vlines(at, low, high, color=colour, alpha=0.45)
        axes.set(title=title, xlabel="round", xlim=(-0.4, len(rounds) - 0.6))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    panels[0].set_ylim(bottom=0)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper right", ncols=3)
    return figure


@_svg
def score_distributions(audit: Audit) -> Figure:
    """Where the scores of matches and non-matches fall: overall, and in the extreme groups."""
    groups = _worst_and_best(audit, _MAX_PANELS - 1)
    panels = [("all pairs", audit.histogram), *((name, group.histogram) for name, group in groups)]
    columns = 2 if len(panels) == 4 else min(3, len(panels))
    rows = -(-len(panels) // columns)
    figure = Figure((_WIDTH, 0.6 + 1.8 * rows), layout="constrained")
    grid = figure.subplots(rows, columns, sharey=True, squeeze=False).ravel()
    for axes, (name, histogram) in zip(grid, panels, strict=False):
        for kind, colour in (("non_matches", _GREY), ("matches", _BLUE)):
            counts = np.array(getattr(histogram, kind))
            shares = counts * 100 / max(counts.sum(), 1)
            label = kind.replace("_", "-")
            axes.stairs(
                shares, audit.histogram.edges, fill=True, alpha=0.6, color=colour, label=label
            )
        axes.set(title=_short(name), yscale="symlog", ylim=(0, 100))
        axes.set_yticks([0, 1, 10, 100], ["0", "1%", "10%", "100%"])
    for axes in grid[len(panels) :]:
        axes.remove()
    figure.supxlabel("score", fontsize=_STYLE["font.size"])
    figure.legend(*grid[0].get_legend_handles_labels(), loc="outside upper right", ncols=2)
    return figure
