"""`er merge`, `er split`, `er unlabel`, `er pin`, `er unpin` and `er undo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from er_core.cli.options import JobPath, Overrides

if TYPE_CHECKING:
    from er_core.steward import Steward

app = typer.Typer()

_RECORD = "A record's id, or SOURCE:ID."
Record = Annotated[str, typer.Argument(help=_RECORD)]
Entity = Annotated[str, typer.Argument(help="An entity's id, or one of its records.")]
Field = Annotated[str, typer.Argument(help="A field of the golden record.")]
Why = Annotated[str, typer.Option("--why", "--reason", help="For the log in er.corrections.")]


def _steward(job_path: Path, overrides: list[str] | None) -> "Steward":
    from er_core.steward import Steward

    return Steward(job_path, overrides or ())


@app.command()
def merge(
    job_path: JobPath, a: Entity, b: Entity, why: Why = "", overrides: Overrides = None
) -> None:
    """Make one entity of two, whatever the model says now or later."""
    typer.echo(_steward(job_path, overrides).merge(a, b, why=why))


@app.command()
def split(
    job_path: JobPath,
    a: Record,
    b: Annotated[str | None, typer.Argument(help=_RECORD)] = None,
    why: Why = "",
    overrides: Overrides = None,
) -> None:
    """Keep two records apart. With A alone, take that record out of its entity."""
    typer.echo(_steward(job_path, overrides).split(a, b, why=why))


@app.command()
def unlabel(
    job_path: JobPath, a: Record, b: Record, why: Why = "", overrides: Overrides = None
) -> None:
    """Withdraw everyone's answers about two records, so that the model decides again."""
    typer.echo(_steward(job_path, overrides).unlabel(a, b, why=why))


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
    typer.echo(_steward(job_path, overrides).pin(entity, field, value, record=record, why=why))


@app.command()
def unpin(
    job_path: JobPath, entity: Entity, field: Field, why: Why = "", overrides: Overrides = None
) -> None:
    """Let the rules choose a value of a golden record again."""
    typer.echo(_steward(job_path, overrides).unpin(entity, field, why=why))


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
    typer.echo(_steward(job_path, overrides).undo(number, why=why))
