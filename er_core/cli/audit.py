"""`er audit`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from er_core.errors import UserError

app = typer.Typer()


@app.command()
def audit(
    scores: Annotated[
        Path, typer.Argument(help="A file with score, label, left_group and right_group.")
    ],
    min_support: Annotated[
        int, typer.Option(min=0, help="Matches, and non-matches, that a group needs to be judged.")
    ] = 10,
    beta: Annotated[float, typer.Option(min=0, max=1, help="The most NormBias allowed.")] = 0.02,
    min_rate_ratio: Annotated[
        float,
        typer.Option(min=0, max=1, help="The least recall or precision, relative to the best."),
    ] = 0.8,
    threshold: Annotated[
        float | None, typer.Option(help="Decide matches by this score, not by the match column.")
    ] = None,
    resamples: Annotated[int, typer.Option(min=100, max=100_000, help="For intervals.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, help="For resampling.")] = 0,
    dedupe: Annotated[bool, typer.Option("--dedupe", help="Both ids are of one table.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a report with charts.")
    ] = None,
) -> None:
    """Audit any matcher's scores for bias between groups."""
    from er_core import fairness
    from er_core.fairness.constraints import constraint_violations
    from er_core.fairness.figures import FileAudit
    from er_core.records import read_scores
    from er_core.records.pairs import sources_in, with_keys

    if html is not None and html.resolve() == scores.resolve():
        raise UserError("--html names the score file itself")
    pairs = read_scores(scores)
    if "label" not in pairs:
        raise UserError(f"{scores}: no column 'label'; an audit compares scores with labels")
    if threshold is not None:
        pairs["match"] = pairs["score"] >= threshold
    if {"left_id", "right_id"} <= set(pairs):
        pairs = with_keys(pairs, sources_in(pairs, dedupe=dedupe), scores)
    audited = fairness.audit(
        pairs,
        beta=beta,
        min_support=min_support,
        min_rate_ratio=min_rate_ratio,
        resamples=resamples,
        seed=seed,
    )
    decided = {"left_key", "match"} <= set(pairs)
    result = FileAudit(
        **vars(audited),
        group_coverage=fairness.coverage(pairs),
        constraints=constraint_violations(pairs) if decided else None,
    )

    if html is not None:
        from er_core.fairness.page import render_page

        html.write_text(render_page(result), encoding="utf-8")
    if as_json:
        typer.echo(json.dumps(result, indent=1, allow_nan=False))
    else:
        from er_core.fairness.terminal import print_audit

        print_audit(result)
