"""`er jobs`."""

import sys
from datetime import UTC, datetime
from typing import Annotated

import typer

from er_core import settings
from er_core.cli.database import database
from er_core.errors import UserError

app = typer.Typer()
_jobs = typer.Typer(rich_markup_mode=None)
app.add_typer(_jobs, name="jobs")


@_jobs.callback(invoke_without_command=True)
def jobs(context: typer.Context) -> None:
    """List the jobs in the database with their health, or rename or delete one."""
    if context.invoked_subcommand:
        return
    from er_core.store.whole_jobs import summaries
    from er_core.workflows.tools.jobs import health

    with database() as engine, engine.connect() as connection:
        found = summaries(connection)
    times = ["resolved (UTC)", "lag measured (UTC)"]
    rows = [["job", "serving", "records", "entities", "answers", *times, "health"]]
    rows += [
        [
            job.job,
            f"version {job.serving_version}" if job.serving_version else "-",
            *(f"{count:,}" for count in (job.records, job.entities, job.answers)),
            *map(_minute, (job.published_at, job.lag_measured_at)),
            health(job),
        ]
        for job in found
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    typer.echo("\n".join(lines) if found else "No job yet. `er train JOB` adds one.")
    for job in found:
        if job.stream_problem:
            since = f" since {_minute(at)} UTC" if (at := job.stream_problem_since) else ""
            typer.echo(
                f"\nThe stream of {job.job} is {job.stream_status}{since}: {job.stream_problem}"
            )


def _minute(moment: datetime | None) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M}" if moment else "-"


@app.command()
def metrics(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve them at /metrics on this port.")
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Print every job's metrics for Prometheus, or serve them under the token of `er serve`."""
    from er_core.server import job_metrics

    with database() as engine:
        if port is None:
            typer.echo(job_metrics.text(engine).decode(), nl=False)
        else:
            job_metrics.serve(engine, host=host, port=port)


@_jobs.command()
def rename(old: str, new: str) -> None:
    """Rename a job. It keeps its models, answers, entity ids and offsets."""
    from er_core.local.known_jobs import KnownJobs
    from er_core.workflows.tools import jobs

    with database() as engine:
        topics = jobs.rename(engine, old, new, _artifact_url())
    if (known := KnownJobs(settings.home())).stored_in(settings.database_url()):
        known.rename(old, new)
    typer.echo(f"Renamed {old} to {new}. Now set in its job file:\n  name: {new}")
    if f"er.{old}" in topics:
        typer.echo(f"  stream.topic: er.{old}    (the topic that it reads was named after it)")
    typer.echo(f"If {old}.answers.csv lies beside the job file, rename it to {new}.answers.csv.")


@_jobs.command()
def delete(
    name: str, yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False
) -> None:
    """Erase a job from the database and the artifacts. Your own files and topics stay."""
    from er_core.local.known_jobs import KnownJobs
    from er_core.workflows.tools import jobs

    with database() as engine:
        job, folders = jobs.holdings(engine, name, _artifact_url())
        if not yes:
            typer.echo("\n  ".join([f"This erases {name}:", *folders]))
            if job:
                held = f"{job.models:,} models, {job.answers:,} answers, {job.entities:,} entities"
                typer.echo(f"  {held}, and all else that the database has of it")
            typer.echo("It cannot be undone. Delete it? [y/N] ", nl=False)
            if sys.stdin.readline().strip().lower() not in ("y", "yes"):
                raise UserError("nothing was deleted; answer y, or pass --yes")
        known = KnownJobs(settings.home())
        forgotten = known.stored_in(settings.database_url()) and known.forget(name)
        jobs.delete(engine, name, _artifact_url())
    advice = " If an Airflow runs its job file, take that away, or it will be trained again."
    typer.echo(f"Deleted {name}.{'' if forgotten else advice}")


def _artifact_url() -> str | None:
    return settings.artifact_url() if settings.has_artifact_url() else None
