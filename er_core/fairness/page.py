"""An audit or a training report as one HTML file, with no script and nothing to fetch."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from er_core.fairness import Audit, Report, opening, wording


class _Charts:
    """`fairness.charts`, imported on first use: matplotlib is slow, and some pages have none."""

    def __getattr__(self, name: str) -> object:
        from er_core.fairness import charts

        return getattr(charts, name)


def render_page(result: Audit | Report, registry: Sequence[str] = ()) -> str:
    """Render what `audit` returns, or a training run's report.

    `registry` has sentences on the model's version and the decisions on it, the first a headline.
    """
    environment = Environment(
        loader=PackageLoader("er_core.fairness", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    best, audit = (result.best, result.best.audit) if isinstance(result, Report) else (None, result)
    return environment.get_template("page.html").render(
        result=result,
        best=best,
        audit=audit,
        registry=registry,
        charts=_Charts(),
        words=wording,
        plainly=opening,
    )
