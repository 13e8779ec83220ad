"""What `er explain` prints."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import pandas as pd
import typer
from pydantic_core import to_json

from er_core.cli.tables import print_table, printable
from er_core.column_names import value_of
from er_core.keys import for_display, make_key
from er_core.text.scores import score_text, threshold_text

if TYPE_CHECKING:
    from er_core.workflows.serving.scoring import Explanation
    from er_core.workflows.steward.entity_story import EntityStory

_MOST_ROWS = 50
_MOST_FIELDS = 6


def print_pair(found: "Explanation", *, as_json: bool) -> None:
    """A pair's verdict, and each field's effect."""
    if as_json:
        _print_json(vars(found) | {"effects": found.effects.to_dict("records")})
        return
    verdict = "a match" if found.match else "not a match"
    score, threshold = found.score, found.threshold
    scored = f"Score {score_text(score, threshold)}, threshold {threshold_text(threshold, score)}"
    if found.answered_by is None:
        typer.echo(f"{scored}: {verdict}.")
    else:
        said = f"{found.answered_by or 'a person'} said so{f' ({found.why})' * bool(found.why)}"
        typer.echo(printable(f"{scored}: {verdict}, because {said}, which outranks the model."))
    if found.same_entity not in (None, found.match):
        where = "in one entity" if found.same_entity else "in different entities"
        typer.echo(f"Yet the two are {where}; `er explain JOB --entity ID` says why.")
    print_table(found.effects, {"effect": "+.2f"})
    typer.echo("In log-odds, + is the gain over a stranger's value, and - the cost of differing.")


def print_entity(story: "EntityStory", *, as_json: bool) -> None:
    """An entity's story. The tables are cut short, and the JSON is not."""
    if as_json:
        _print_json(asdict(story))
        return
    if story.entity_id:
        typer.echo(
            f"Entity {story.entity_id} has {story.records:,} record{'s' * (story.records > 1)}.\n"
        )
    else:
        typer.echo("This record is in no entity yet.\n")
    fields = list(story.golden or next(iter(story.members.values())))[:_MOST_FIELDS]
    _section(
        "Golden record",
        ["field", "value", "from"],
        [(name, value, _origin(story.lineage.get(name))) for name, value in story.golden.items()],
    )
    _section(
        "Records",
        ["(record)", *fields],
        [
            (for_display(key), *(value_of(record, name) for name in fields))
            for key, record in story.members.items()
        ],
    )
    against = [link for link in story.other_links if not link.match]
    for title, links in (("How they came together", story.joined_by), ("Against that", against)):
        rows = [(*map(for_display, link.keys), link.score, link.verdict) for link in links]
        _section(title, ["record", "with", "score", "link"], rows, scored=True)
    _section(
        "Near entities",
        ["entity", "golden record", "why not"],
        [
            (near.entity_id, ", ".join([*filter(None, near.record.values())][:4]), near.why_not)
            for near in story.near
        ],
    )
    _section(
        "History",
        ["when", "who", "what", "why", "undo"],
        [
            (
                f"{event.at.astimezone():%Y-%m-%d %H:%M}",
                event.who,
                event.what + f" ({event.state})" * bool(event.state),
                event.why,
                event.correction or "",
            )
            for event in story.history
        ],
    )


def _origin(lineage: dict[str, str] | None) -> str:
    if lineage and "pinned_by" in lineage:
        return f"pinned by {lineage['pinned_by']}"
    return for_display(make_key(lineage["source"], lineage["id"])) if lineage else ""


def _section(
    title: str, columns: list[str], rows: Sequence[Sequence[object]], scored: bool = False
) -> None:
    if rows:
        cut = f" (the first {_MOST_ROWS} of {len(rows):,})" * (len(rows) > _MOST_ROWS)
        typer.echo(title + cut)
        formats = {"score": ".4f"} if scored else {}
        print_table(pd.DataFrame(rows[:_MOST_ROWS], columns=columns), formats)


def _print_json(content: object) -> None:
    typer.echo(to_json(content, indent=1).decode())
