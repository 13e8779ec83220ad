"""`er export`."""

from typing import Annotated

import typer

from er_core.cli.database import database
from er_core.cli.options import JobPath, Overrides

app = typer.Typer()


@app.command()
def export(
    job_path: JobPath,
    view: Annotated[str, typer.Argument(metavar="VIEW", help="entities or golden_records.")],
    to: Annotated[
        str,
        typer.Option(
            metavar="TARGET",
            help="A .csv, .parquet or .xlsx file, - for standard output, or CONNECTION:TABLE in "
            "the database at $ER_CONNECTION_<CONNECTION>.",
        ),
    ],
    lineage: Annotated[
        bool, typer.Option("--lineage", help="Add which record gave each value, as JSON.")
    ] = False,
    overrides: Overrides = None,
) -> None:
    """Copy entities or golden records to a file, or replace a table's rows in one transaction."""
    from er_core.job import load_job
    from er_core.workflows.tools import exporting

    job = load_job(job_path, overrides or ())
    with database() as engine:
        count = exporting.export(engine, job, view, to, lineage=lineage)
    typer.echo(f"Exported {count:,} rows to {to}", err=True)
