"""`er label`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from er_core.cli.database import current_author, database, send_changes_now
from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError
from er_core.keys import SIDES, for_display
from er_core.settings import current_user

if TYPE_CHECKING:
    import pandas as pd
    from sqlalchemy import Engine

    from er_core.fairness import Report
    from er_core.job import Job
    from er_core.matching import Model
    from er_core.records import Tables

app = typer.Typer()

_LABELS = {"y": 1, "n": 0, "u": None}
_BATCH = 10
_NOTHING_LEFT = "No pair is left to ask about."


@app.command()
def label(
    job_path: JobPath,
    model: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Work without a database: use this model if it is trained yet, and keep answers "
            "in the job's `answers` file. By default a database is used, if there is one.",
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
    from er_core import settings
    from er_core.debiasing.answers import with_answers
    from er_core.debiasing.progress import group_names, progress_of
    from er_core.debiasing.queue import FIRST_TO_LEARN
    from er_core.fairness.terminal import progress_lines
    from er_core.job import load_job
    from er_core.output import replacing, write_frame
    from er_core.records import read_pairs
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
        in_database = model is None and settings.has_database()
        if in_database:
            from er_core.workflows.inputs.current import current_dataset
            from er_core.workflows.steward import review

            engine = stack.enter_context(database())
            dataset, save = current_dataset(engine, job), partial(_save_in_database, engine, job)
            read = partial(review.stored_answers, engine, job)
        else:
            dataset, save = load_dataset(job), partial(append_answers, job)
            read = partial(all_answers, job)

        groups = group_names(job, dataset)

        def show_progress(*, err: bool = False) -> None:
            now = with_answers(dataset, read())
            lines = progress_lines(progress_of(job, now, groups))
            if lines and job.labels is None and now.valid.empty:
                lines.append(f"The first {FIRST_TO_LEARN} answers teach, and later ones measure.")
            typer.echo("\n".join(lines or ["There are enough answers for a verdict."]), err=err)

        if answers is not None:
            given = labelling.read_sheet(answers, dataset.tables, answered_by=current_user())
            save(given)
            typer.echo(f"Stored {len(given):,} answers. The next `er train` uses them.")
            show_progress()
            return

        listed = None if pool is None else read_pairs(pool, dataset.tables, encoding=job.encoding)
        trained = review.newest_model(engine, job)[1] if in_database else _trained_in(model)
        chooser = labelling.Labelling(job, dataset, trained, read(), listed)

        def choose(size: int) -> "pd.DataFrame":
            if not in_database:
                return chooser.next_batch(read(), size)
            again = review.outdated_pairs(engine, job, dataset.tables)
            return chooser.batch_after(again, read(), size)

        if ask or (ask is None and out is None and sys.stdin.isatty() and sys.stdout.isatty()):

            def next_batch(size: int) -> "pd.DataFrame":
                show_progress()
                return choose(size)

            _ask(next_batch, count, dataset.tables, save)
            show_progress()
            return
        queue = choose(count)
        with replacing(out or Path("-")) as file:
            write_frame(file, labelling.as_sheet(queue, dataset.tables))
        show_progress(err=True)
        advice = "Fill in `label` with 1 or 0, then pass the file to --answers."
        typer.echo(advice if len(queue) else _NOTHING_LEFT, err=True)


def _save_in_database(engine: "Engine", job: "Job", given: "pd.DataFrame") -> None:
    from er_core.store.answers import in_frame
    from er_core.workflows.steward.answering import record_answers

    record_answers(engine, job, in_frame(given), current_author())
    send_changes_now(engine, job)


def _trained_in(folder: Path | None) -> "tuple[Model, Report] | None":
    """The model and report in a folder; None if `er train` has yet to write it."""
    from er_core.fairness import Report
    from er_core.matching import load_model
    from er_core.workflows import artifacts

    if folder is None or not folder.exists():
        return None
    return load_model(folder), Report.from_json(artifacts.read_json(str(folder / "report.json")))


def _ask(
    next_batch: Callable[[int], "pd.DataFrame"],
    count: int,
    tables: "Tables",
    save: Callable[["pd.DataFrame"], None],
) -> None:
    """Ask about each pair, storing each answer at once so that an interruption loses none."""
    import pandas as pd
    from rich.console import Console
    from rich.table import Table

    from er_core.fairness.terminal import plain

    console = Console(highlight=False)
    queue = next_batch(min(_BATCH, count))
    at = reached = 0
    while at < count:
        if at == len(queue):
            queue = pd.concat([queue, next_batch(min(_BATCH, count - at))])
        if at == len(queue):
            typer.echo(_NOTHING_LEFT)
            break
        pair = queue.iloc[[at]]
        left, right = tables.take(pair)
        table = Table(title=f"Pair {at + 1} of {count}")
        for header in ("", *(for_display(pair[f"{side}_key"].item()) for side in SIDES)):
            table.add_column(plain(header), overflow="fold")
        for field in tables.fields:
            values = left[field][0], right[field][0]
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
