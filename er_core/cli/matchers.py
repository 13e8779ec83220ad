"""`er compare`, `er download` and `er import-ditto`."""

from pathlib import Path
from typing import Annotated

import typer

from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError

app = typer.Typer()


@app.command()
def compare(
    job_path: JobPath,
    matchers: Annotated[
        str, typer.Option(metavar="A,B", help="Kinds or import paths.")
    ] = "cascade,ditto,gnem",
    overrides: Overrides = None,
) -> None:
    """Compare matchers by F1, NormBias and speed.

    To be cheap, it gives them all MiniLM unless the job names a backbone, and runs no debiasing
    rounds unless --set debias.max_rounds asks for some.
    """
    from er_core.cli.tables import print_table
    from er_core.job import SMALL_BACKBONE, load_job
    from er_core.matching.model import matcher_class
    from er_core.workflows.tools import comparing

    cheap = ["debias.max_rounds=0", "debias.stage_recall=false"]
    if load_job(job_path, overrides or ()).matcher.backbone is None:
        cheap.append(f"matcher.backbone={SMALL_BACKBONE}")
    kinds = [kind.strip() for kind in matchers.split(",")]
    # No model of these will serve, so one without a head for the stream is compared too.
    settings = [*cheap, *(overrides or ()), "stream.context=false"]
    jobs = [load_job(job_path, [*settings, f"matcher.kind={kind}"]) for kind in kinds]
    for job in jobs:
        matcher_class(job.matcher.kind)  # Refuses a wrong path now, and not after the others.
    columns = {
        "f1": ("F1", ".3f"),
        "test_f1": ("test F1", ".3f"),
        "norm_bias": ("NormBias", ".4f"),
        "pairs_per_second": ("pairs/s", ",.0f"),
        "training_seconds": ("train s", ",.0f"),
    }
    rows = comparing.compare(jobs).rename(columns={k: title for k, (title, _) in columns.items()})
    print_table(rows, dict(columns.values()))
    typer.echo("F1 and NormBias are on validation: choose on them, not on test F1.")


@app.command()
def download(
    name: Annotated[
        str | None, typer.Argument(help="A Hugging Face name. By default, the cascade's MiniLM.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Also copy it here.")] = None,
) -> None:
    """Download a pretrained model now, so that training needs no internet."""
    from er_core import extras
    from er_core.job import SMALL_BACKBONE
    from er_core.matching.neural.pretrained import cached_folder, load_pretrained
    from er_core.workflows.debias.backbones import copy_model_files

    name = name or SMALL_BACKBONE
    extras.require("`er download`", "neural")
    load_pretrained(name, key="matcher.backbone")
    if (folder := cached_folder(name)) is None:
        raise UserError(f"{name} is a folder already, and not a Hugging Face name")
    if out:
        copy_model_files(folder, str(out))
    typer.echo(f"{name} is in {out or folder}")


@app.command()
def import_ditto(
    source: Annotated[
        Path, typer.Argument(metavar="DIR", help="Has train.txt, valid.txt and test.txt.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR2", help="Where to write the job.")],
) -> None:
    """Turn a dataset of Ditto's into a job."""
    from er_core.workflows.tools import ditto_files

    typer.echo(f"Wrote {ditto_files.import_ditto(source, out)}")
