"""`er score` and `er explain`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from er_core.cli.options import JobPath, Overrides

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
    from er_core.output import replacing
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
                with_ids(part, job.pairing).to_csv(
                    file, index=False, header=number == 0, lineterminator="\n"
                )


@app.command()
def explain(
    job_path: JobPath,
    left_id: Annotated[str, typer.Argument(help="The left record's id, or SOURCE:ID.")],
    right_id: Annotated[str, typer.Argument(help="The right record's id, or SOURCE:ID.")],
    model_folder: ModelFolder,
    context: UseContext = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    overrides: Overrides = None,
) -> None:
    """Say which fields pushed a pair's score up or down."""
    from er_core.cli.tables import print_table
    from er_core.job import load_job
    from er_core.matching import load_model
    from er_core.workflows.inputs.loading import load_tables
    from er_core.workflows.serving.bound_model import BoundModel
    from er_core.workflows.serving.scoring import explain_pair

    job = load_job(job_path, overrides or ())
    model, tables = load_model(model_folder), load_tables(job)
    found = explain_pair(
        BoundModel.to_tables(model, job, tables, context=context), left_id, right_id
    )
    if as_json:
        effects = found.effects.to_dict("records")
        typer.echo(json.dumps(vars(found) | {"effects": effects}, indent=1, ensure_ascii=False))
        return
    verdict = "a match" if found.match else "not a match"
    typer.echo(f"Score {found.score:.4f}, threshold {found.threshold:.4f}: {verdict}.")
    print_table(found.effects, {"effect": "+.2f"})
    typer.echo("In log-odds, + is the gain over a stranger's value, and - the cost of differing.")
