"""`er score` and `er explain`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from er_core.cli.database import database
from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError

if TYPE_CHECKING:
    from er_core.job import Job
    from er_core.workflows.serving.scoring import Explanation

app = typer.Typer()
ModelFolder = Annotated[Path, typer.Option("--model", metavar="DIR", help="A model folder.")]
UseContext = Annotated[
    bool, typer.Option("--context/--no-context", help="Compare with rivals in the job's tables.")
]


class _Format(StrEnum):
    csv = "csv"
    ditto = "ditto"


@app.command()
def score(
    job_path: JobPath,
    pairs_path: Annotated[
        Path, typer.Argument(metavar="PAIRS", help="left_id,right_id, or Ditto's JSON Lines.")
    ],
    model_folder: ModelFolder,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write; - prints.")],
    context: UseContext = True,
    output_format: Annotated[
        _Format | None, typer.Option("--format", help="Default: ditto for a .jsonl FILE, else csv.")
    ] = None,
    overrides: Overrides = None,
) -> None:
    """Score pairs, in order. Pairs that bring their own records are scored without context."""
    from er_core.job import load_job
    from er_core.matching import load_model
    from er_core.output import replacing, write_frame
    from er_core.records import ditto, read_pairs
    from er_core.records.pairs import with_ids
    from er_core.workflows.inputs.loading import load_tables
    from er_core.workflows.serving.bound_model import BoundModel
    from er_core.workflows.serving.scoring import score_chunks
    from er_core.workflows.tools import ditto_files

    job = load_job(job_path, overrides or ())
    model = load_model(model_folder)
    if given := ditto.holds_record_pairs(pairs_path):
        tables, pairs = ditto_files.tables_of_pairs(job, model, pairs_path)
    else:
        tables = load_tables(job)
        pairs = read_pairs(pairs_path, tables, encoding=job.encoding)
    with replacing(out) as file:
        bound = BoundModel.to_tables(model, job, tables, context=context and not given)
        scored = score_chunks(bound, pairs)
        if (output_format or (_Format.ditto if out.suffix == ".jsonl" else None)) == _Format.ditto:
            file.writelines(ditto_files.predictions(scored, tables, pairs, given))
        else:
            for number, part in enumerate(scored):
                write_frame(file, with_ids(part, job.pairing), header=number == 0)


@app.command()
def explain(
    job_path: JobPath,
    left_id: Annotated[
        str | None, typer.Argument(help="The left record's id, or SOURCE:ID.")
    ] = None,
    right_id: Annotated[
        str | None, typer.Argument(help="The right record's id, or SOURCE:ID.")
    ] = None,
    entity: Annotated[
        str | None, typer.Option(metavar="ID", help="Explain this entity, or this record's.")
    ] = None,
    model_folder: Annotated[
        Path | None,
        typer.Option("--model", metavar="DIR", help="A model folder. Default: the serving model."),
    ] = None,
    context: Annotated[
        bool | None,
        typer.Option(
            "--context/--no-context",
            help="Compare with rivals in the job's tables. Default: as served; with --model, do.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    overrides: Overrides = None,
) -> None:
    """Say which fields pushed a pair's score up or down, or how an entity came together."""
    from er_core import settings
    from er_core.cli import explanations
    from er_core.job import load_job

    job = load_job(job_path, overrides or ())
    if entity is not None and (left_id, model_folder) == (None, None):
        from er_core.workflows.steward.entity_story import read_story

        with database() as engine:
            explanations.print_entity(read_story(engine, job, entity), as_json=as_json)
        return
    if left_id is None or right_id is None or entity is not None:
        raise UserError("give the ids of two records, or else --entity ID without --model")
    if model_folder is None and not settings.has_database():
        raise UserError("without a match database no model serves, so give --model DIR")
    found = _explain_pair(job, left_id, right_id, model_folder, context)
    explanations.print_pair(found, as_json=as_json)


def _explain_pair(
    job: "Job", left: str, right: str, model_folder: Path | None, context: bool | None
) -> "Explanation":
    from er_core import settings
    from er_core.matching import load_model
    from er_core.workflows.inputs.loading import load_tables
    from er_core.workflows.serving.bound_model import BoundModel
    from er_core.workflows.serving.scoring import explain_pair

    if model_folder is None:
        from er_core.workflows.steward.pair_story import explain_as_served

        with database() as engine:
            return explain_as_served(engine, job, left, right, context=context)
    model, tables = load_model(model_folder), load_tables(job)
    bound = BoundModel.to_tables(model, job, tables, context=context is not False)
    found = explain_pair(bound, left, right)
    if not settings.has_database():
        return found

    from er_core.store import DatabaseUnavailableError
    from er_core.workflows.steward.pair_story import with_stored_answer

    try:
        with database() as engine:
            return with_stored_answer(engine, job, found, left, right)
    except DatabaseUnavailableError as error:
        typer.echo(f"warning: answers in the database were not read: {error}", err=True)
        return found
