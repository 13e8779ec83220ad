"""`er label`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from er_core.cli.database import current_user, database
from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError
from er_core.keys import SIDES, for_display

if TYPE_CHECKING:
    import pandas as pd

    from er_core.records import Tables

app = typer.Typer()

_LABELS = {"y": 1, "n": 0, "u": None}


@app.command()
def label(
    job_path: JobPath,
    model: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Work without a database: use this model, and keep answers in the job's "
            "`answers` file. By default the newest registered model and the database are used.",
        ),
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="How many pairs to queue.")] = 50,
    pool: Annotated[
        Path | None, typer.Option(metavar="PAIRS", help="Choose among these pairs only.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="List the queue as CSV in a new file.")
    ] = None,
    ask: Annotated[
        bool | None,
        typer.Option("--ask/--list", help="Ask, or print CSV. By default a terminal is asked."),
    ] = None,
    answers: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Store the labels of a filled-in list.")
    ] = None,
    overrides: Overrides = None,
) -> None:
    """List or ask the pairs whose labels would help most. The next training uses the answers."""
    from er_core.fairness import Report
    from er_core.job import load_job
    from er_core.matching import load_model
    from er_core.records import read_pairs
    from er_core.workflows import artifacts
    from er_core.workflows.inputs.answers import all_answers, append_answers
    from er_core.workflows.inputs.loading import load_dataset
    from er_core.workflows.steward import queue as labelling

    job = load_job(job_path, overrides or ())
    if sum((out is not None, answers is not None, bool(ask))) > 1:
        raise UserError("give only one of --out, --ask and --answers")
    if out is not None and out.exists():
        raise UserError(
            f"{out} exists and may hold answers; store them with --answers, or delete it"
        )
    with ExitStack() as stack:
        save: Callable[[pd.DataFrame], None]
        if model is None:
            from er_core.store.answers import save_answers
            from er_core.workflows.inputs.current import current_dataset
            from er_core.workflows.steward.review import newest_models_queue

            try:
                engine = stack.enter_context(database())
            except UserError as error:
                raise UserError(
                    f"{error}\nTo label without a database, give --model DIR."
                ) from None
            dataset, save = current_dataset(engine, job), partial(save_answers, engine, job.name)
        else:
            dataset, save = load_dataset(job), partial(append_answers, job)

        if answers is not None:
            given = labelling.read_sheet(answers, dataset.tables, answered_by=current_user())
            save(given)
            typer.echo(f"Stored {len(given):,} answers. The next `er train` uses them.")
            return

        listed = None if pool is None else read_pairs(pool, dataset.tables, encoding=job.encoding)
        if model is None:
            _, queue = newest_models_queue(engine, job, dataset, count=count, pool=listed)
        else:
            matcher, given = load_model(model), all_answers(job)
            report = Report.from_json(artifacts.read_json(str(model / "report.json")))
            queue = labelling.labelling_queue(
                job, dataset, matcher, report, given, count=count, pool=listed
            )
        if ask or (ask is None and out is None and sys.stdin.isatty() and sys.stdout.isatty()):
            _ask(queue, dataset.tables, save)
        else:
            labelling.as_sheet(queue, dataset.tables).to_csv(out or sys.stdout, index=False)
            typer.echo("Fill in `label` with 1 or 0, then pass the file to --answers.", err=True)


def _ask(queue: "pd.DataFrame", tables: "Tables", save: Callable[["pd.DataFrame"], None]) -> None:
    """Ask about each pair, storing each answer at once so that an interruption loses none."""
    import pandas as pd
    from rich.console import Console
    from rich.table import Table

    from er_core.fairness.terminal import plain

    console = Console(highlight=False)
    left, right = tables.take(queue)
    at = reached = 0
    while at < len(queue):
        pair = queue.iloc[[at]]
        table = Table(title=f"Pair {at + 1} of {len(queue)}")
        for header in ("", *(for_display(pair[f"{side}_key"].item()) for side in SIDES)):
            table.add_column(plain(header), overflow="fold")
        for field in tables.fields:
            values = left[field][at], right[field][at]
            style = "" if values[0] == values[1] else "bold yellow"
            table.add_row(plain(field), *map(plain, values), style=style)
        console.print(table)
        key = typer.prompt("Match? (y)es, (n)o, (u)nsure, (b)ack, (q)uit").strip().lower()[:1]
        if key == "q":
            break
        if key == "b":
            at = max(at - 1, 0)
        elif key in _LABELS:
            given = pd.array([_LABELS[key]], dtype="Int64")
            save(pair.assign(label=given, answered_by=current_user()))
            at += 1
            reached = max(reached, at)
    typer.echo(f"Stored {reached} answers. The next `er train` uses them.")
