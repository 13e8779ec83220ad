"""`er merge`, `er split`, `er unlabel`, `er pin`, `er unpin` and `er undo`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from er_core.cli.database import database, send_changes_now
from er_core.cli.options import JobPath, Overrides

if TYPE_CHECKING:
    from er_core.steward import Steward

app = typer.Typer()

_RECORD = "A record's id, or SOURCE:ID."
Record = Annotated[str, typer.Argument(help=_RECORD)]
Entity = Annotated[str, typer.Argument(help="An entity's id, or one of its records.")]
Field = Annotated[str, typer.Argument(help="A field of the golden record.")]
Why = Annotated[str, typer.Option("--why", "--reason", help="For the log in er.corrections.")]


@contextmanager
def _steward(job_path: Path, overrides: list[str] | None) -> Iterator["Steward"]:
    from er_core.steward import Steward

    yield (steward := Steward(job_path, overrides or ()))
    with database() as engine:
        send_changes_now(engine, steward.job)


@app.command()
def merge(
    job_path: JobPath, a: Entity, b: Entity, why: Why = "", overrides: Overrides = None
) -> None:
    """Make one entity of two, whatever the model says now or later."""
    with _steward(job_path, overrides) as steward:
        typer.echo(steward.merge(a, b, why=why))


@app.command()
def split(
    job_path: JobPath,
    a: Record,
    b: Annotated[str | None, typer.Argument(help=_RECORD)] = None,
    why: Why = "",
    overrides: Overrides = None,
) -> None:
    """Keep two records apart. With A alone, take that record out of its entity."""
    with _steward(job_path, overrides) as steward:
        typer.echo(steward.split(a, b, why=why))


@app.command()
def unlabel(
    job_path: JobPath, a: Record, b: Record, why: Why = "", overrides: Overrides = None
) -> None:
    """Withdraw everyone's answers about two records, so that the model decides again."""
    with _steward(job_path, overrides) as steward:
        typer.echo(steward.unlabel(a, b, why=why))


@app.command()
def pin(
    job_path: JobPath,
    entity: Entity,
    field: Field,
    value: Annotated[
        str | None, typer.Argument(help="The value; '' keeps the field empty.")
    ] = None,
    record: Annotated[
        str | None, typer.Option("--from", metavar="RECORD", help="Take this member's value.")
    ] = None,
    why: Why = "",
    overrides: Overrides = None,
) -> None:
    """Fix a value of a golden record, whatever the rules would choose."""
    with _steward(job_path, overrides) as steward:
        typer.echo(steward.pin(entity, field, value, record=record, why=why))


@app.command()
def unpin(
    job_path: JobPath, entity: Entity, field: Field, why: Why = "", overrides: Overrides = None
) -> None:
    """Let the rules choose a value of a golden record again."""
    with _steward(job_path, overrides) as steward:
        typer.echo(steward.unpin(entity, field, why=why))


@app.command()
def undo(
    job_path: JobPath,
    number: Annotated[
        int | None, typer.Argument(help="From er.corrections. Default: your latest.")
    ] = None,
    why: Why = "",
    overrides: Overrides = None,
) -> None:
    """Undo a merge, a split, an unlabel or a pin."""
    with _steward(job_path, overrides) as steward:
        typer.echo(steward.undo(number, why=why))
