"""One figure from version to version, placed on a small chart that the template draws."""

from collections.abc import Sequence
from dataclasses import dataclass

from er_core.store.database import AnyRow


@dataclass(frozen=True)
class Point:
    """A version's figure. `x` and `y` run from 0 to 1, rightwards and upwards."""

    model: AnyRow
    x: float
    y: float
    limit: float | None
    """The `y` of that version's β, if the chart shows it."""


@dataclass(frozen=True)
class Trend:
    """The points, oldest first, and the values at the foot and the top of the chart."""

    name: str
    points: list[Point]
    low: float
    high: float


def of_figure(history: Sequence[AnyRow], name: str) -> Trend:
    """The trend of `norm_bias` or `f1`. Versions that lack the figure leave a gap."""
    known = [(at, m) for at, m in enumerate(reversed(history)) if getattr(m, name) is not None]
    values = [getattr(model, name) for _, model in known] or [0.0]
    if name == "norm_bias":
        # A β far above every figure would flatten them all.
        limits = [model.beta for _, model in known if model.beta <= max(4 * max(values), 0.05)]
        low, high = 0.0, 1.15 * max(*values, *limits, 0.001)
    else:
        low, high = max(min(values) - 0.02, 0), min(max(values) + 0.02, 1)
    points = [
        Point(
            model,
            x=(at + 0.5) / len(history),
            y=(getattr(model, name) - low) / (high - low),
            limit=model.beta / high if name == "norm_bias" and model.beta <= high else None,
        )
        for at, model in known
    ]
    return Trend(name, points, low, high)
