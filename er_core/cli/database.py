"""Commands on the match database."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from er_core.cli.options import JobPath, Overrides
from er_core.settings import current_user

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from er_core.job import Job
    from er_core.store.answers import Author
    from er_core.store.models import Decision

app = typer.Typer()


@contextmanager
def database() -> Iterator[Engine]:
    """The configured match database."""
    from er_core import settings
    from er_core.store import connect

    engine = connect(settings.database_url())
    try:
        yield engine
    finally:
        engine.dispose()


def report_decision(engine: Engine, job: Job, decision: Decision) -> None:
    """Print what became of a model, and whether the entities have yet to follow it."""
    from er_core.workflows.resolve.steps import is_due

    typer.echo(decision)
    send_changes_now(engine, job)
    if is_due(engine, job, promoted=False):
        typer.echo("The entities are another model's until `er resolve JOB` or the nightly run.")


def send_changes_now(engine: Engine, job: Job) -> None:
    """After a command has changed entities, tell `stream.changes_topic` ahead of any drain."""
    if job.stream.changes_topic:
        from er_core import settings
        from er_core.steward import send_changes

        if count := send_changes(engine, job, settings.database_url()):
            typer.echo(f"Sent {count:,} changes to {job.stream.changes_topic}", err=True)


def current_author() -> Author:
    """Who runs the command, for answers and corrections."""
    from er_core.store.answers import Author

    return Author.named(current_user())


@app.command()
def promote(
    job_path: JobPath,
    version: Annotated[int | None, typer.Argument(help="Default: the newest.")] = None,
    reason: Annotated[str, typer.Option(help="Why, for the log in er.decisions.")] = "",
    force: Annotated[
        bool, typer.Option("--force", help="If it has to resolve again, as for `er resolve`.")
    ] = False,
    overrides: Overrides = None,
) -> None:
    """Promote or roll back a model. This overrules the gate, and rescores the stored pairs."""
    from er_core.job import load_job
    from er_core.workflows.debias import promotion

    job = load_job(job_path, overrides or ())
    with database() as engine:
        who = current_user()
        decision = promotion.promote(engine, job, version, who=who, why=reason, force=force)
        report_decision(engine, job, decision)


@app.command()
def migrate() -> None:
    """Create or upgrade the match database's tables, for roles that may only use them."""
    from er_core.store import schema
    from er_core.store.database import address_of

    with database() as engine, engine.connect() as connection:
        schema.pending(connection)  # Refuses a role for which connecting has migrated nothing.
        typer.echo(f"The database at {address_of(engine)} is up to date")


@app.command()
def sql(
    query: Annotated[str, typer.Argument(help="The query; - reads it from standard input.")],
    write: Annotated[bool, typer.Option("--write", help="Let it change the database.")] = False,
) -> None:
    """Run a query on the match database and print CSV."""
    from er_core.store.queries import write_csv

    with database() as engine:
        write_csv(engine, sys.stdin.read() if query == "-" else query, sys.stdout, may_write=write)
