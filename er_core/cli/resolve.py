"""`er init` and `er resolve`."""

from pathlib import Path
from typing import Annotated

import typer

from er_core.cli.database import database, send_changes_now
from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError

app = typer.Typer()


@app.command()
def init(
    tables: Annotated[
        list[str], typer.Argument(help="Files, or with --connection the names of tables.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write.")] = Path("job.yaml"),
    name: Annotated[
        str | None, typer.Option(help="Of the job. Default: the first table's.")
    ] = None,
    id_column: Annotated[
        str | None, typer.Option("--id", metavar="COLUMN", help="Default: found in the tables.")
    ] = None,
    labels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Labelled pairs or entities.")
    ] = None,
    sensitive: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Audit accuracy by this column.")
    ] = None,
    connection: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Read tables from the database at $ER_CONNECTION_<ID>."),
    ] = None,
    encoding: Annotated[str, typer.Option(help="Of the files.")] = "utf-8",
) -> None:
    """Look at any number of tables, and write a commented job file."""
    from er_core.job import SqlTable
    from er_core.workflows.tools.init import write_job

    sources = [
        SqlTable(connection=connection, table=table)
        if connection and not Path(table).exists()
        else Path(table)
        for table in tables
    ]
    options = {"name": name, "id_column": id_column, "sensitive": sensitive}
    write_job(out, sources, labels=labels, encoding=encoding, **options)
    typer.echo(
        f"Wrote {out}. Read it over, then:\n  er train {out} --out model\n"
        f"  er resolve {out} --model model --out entities.csv"
    )


@app.command()
def resolve(
    job_path: JobPath,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A model folder. Default: the serving model.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write CSV here, keeping the entity ids that it has."),
    ] = None,
    previous: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --out: keep this file's ids instead.")
    ] = None,
    golden: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write the golden records: .csv, .parquet, .xlsx."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Publish even if a table shrank or entities churn.")
    ] = False,
    full: Annotated[
        bool, typer.Option("--full", help="Resolve every record, even if few rows have changed.")
    ] = False,
    overrides: Overrides = None,
) -> None:
    """Block, score and cluster whole tables. Without --out, the entities go to the database."""
    from er_core.job import load_job
    from er_core.workflows.resolve.in_memory import check_output, resolve_to_file

    job = load_job(job_path, overrides or ())
    if golden:
        check_output(job, golden, out, previous)
    if out is None:
        if previous is not None:
            raise UserError("--previous needs --out; the database keeps its own ids")
        from er_core import settings
        from er_core.workflows.resolve.steps import resolve_to_database
        from er_core.workflows.tools.exporting import export_to_file

        with database() as engine:
            url = settings.artifact_url()
            summary = resolve_to_database(
                engine, job, url, model_folder=model, force=force, full=full
            )
            typer.echo(summary, err=str(golden) == "-")
            send_changes_now(engine, job)
            if golden:
                export_to_file(engine, job, "golden_records", golden)
        return
    if model is None:
        raise UserError("--out needs --model DIR, which `er train JOB --out DIR` writes")

    from er_core.matching import load_model
    from er_core.records.mapped import set_aside
    from er_core.workflows.inputs.loading import load_tables

    matcher, tables = load_model(model), set_aside(load_tables(job))
    summary = resolve_to_file(
        job, tables, matcher, out, previous=previous, golden=golden, force=force
    )
    typer.echo(summary, err=True)
