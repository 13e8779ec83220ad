"""An audit or a training report as one HTML file, with no script and nothing to fetch."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from er_core.fairness import Audit, Report, charts, wording


def render_page(result: Audit | Report) -> str:
    """Render what `audit` returns, or a training run's report."""
    environment = Environment(
        loader=PackageLoader("er_core.fairness", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    best, audit = (result.best, result.best.audit) if isinstance(result, Report) else (None, result)
    return environment.get_template("page.html").render(
        result=result, best=best, audit=audit, charts=charts, words=wording
    )
