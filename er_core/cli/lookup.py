"""`er match` and `er serve`."""

from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from itertools import chain, starmap
from pathlib import Path
from typing import Annotated

import typer

from er_core.cli.database import database
from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError

app = typer.Typer()


@app.command()
def match(
    job_path: JobPath,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table of records to look up.")],
    model: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="With --entities: use this model, and no database."),
    ] = None,
    entities: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What `er resolve --out` wrote.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write; - prints.")] = Path(
        "-"
    ),
    source: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The records' source. Default: they may match any."),
    ] = None,
    top: Annotated[int, typer.Option(help="How many entities to give for a record.")] = 3,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json", help="JSON Lines with golden records and reasons, as for a .jsonl FILE."
        ),
    ] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="As --json, with each field's effect on the score.")
    ] = False,
    overrides: Overrides = None,
) -> None:
    """Find the entities of records, best first, without storing the records."""
    if (model is None) != (entities is None):
        raise UserError("give both --model and --entities, or neither to use the database")
    from pydantic_core import to_json

    from er_core.job import load_job
    from er_core.matching import load_model
    from er_core.output import replacing, write_rows
    from er_core.records.files import read_numbered
    from er_core.workflows.inputs.loading import load_tables
    from er_core.workflows.lookup.frames import COLUMNS, Opener, find_rows, lines_of
    from er_core.workflows.lookup.in_database import Follower
    from er_core.workflows.lookup.in_tables import ResolvedTables
    from er_core.workflows.lookup.queries import Request
    from er_core.workflows.resolve.in_memory import check_csv, check_unused, read_entities

    job = load_job(job_path, overrides or ())
    details = as_json or explain or out.suffix.lower() in (".jsonl", ".ndjson")
    check_unused(job, out, job_path, file, entities)
    if not details:
        check_csv(out, "matches")
    table = read_numbered(file, encoding=job.encoding, empty_rows=True)
    with ExitStack() as stack:
        opened: Opener
        if model and entities:
            resolved = job, load_tables(job), load_model(model), read_entities(entities)
            opened = ResolvedTables(*resolved).snapshot
        else:
            opened = partial(Follower(stack.enter_context(database())).snapshot, job)
        output = stack.enter_context(replacing(out))
        results = find_rows(opened, table, Request((), source, top, explain), details=details)
        if details:
            for row, found in results:
                output.write(to_json({"row": row, **asdict(found)}).decode() + "\n")
        else:
            lines = chain.from_iterable(starmap(lines_of, results))
            write_rows(output, chain([COLUMNS], lines))


@app.command()
def serve(
    jobs: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[JOB]...", help="Job files. Default: $ER_JOBS, or `er up`'s."),
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
) -> None:
    """Answer lookups over HTTP. Its token is $ER_LOOKUP_TOKEN, or else is made in $ER_HOME."""
    from er_core.server.running import serve

    with database() as engine:
        serve(engine, jobs or (), host=host, port=port)
