"""`er train`, and the train step as a pod runs it."""

from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from er_core import extras
from er_core.cli.database import database, report_decision
from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError
from er_core.scratch import scratch_folder

app = typer.Typer()


@app.command()
def train(
    job_path: JobPath,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the model and its report here; needs no database."),
    ] = None,
    overrides: Overrides = None,
) -> None:
    """Train and debias a matcher. Without --out, it serves if it passes the gate."""
    from er_core import settings
    from er_core.fairness.terminal import print_report
    from er_core.job import load_job
    from er_core.workflows.debias.reports import export
    from er_core.workflows.debias.steps import read_report, run_loop

    job = load_job(job_path, overrides or ())
    if out is not None:
        _require_writable(out)
        with scratch_folder() as scratch:
            run = run_loop(job, scratch)
            export(run, out)
            standing = f"The model, report.json and report.html are in {out}."
            print_report(read_report(run), standing)
        return

    from er_core.workflows.debias.promotion import in_plain_words, promote_or_reject
    from er_core.workflows.debias.pruning import prune_after_command
    from er_core.workflows.inputs.current import current_dataset

    with database() as engine:
        run = run_loop(job, settings.artifact_url(), dataset=current_dataset(engine, job))
        decision = promote_or_reject(engine, job, run)
        print_report(read_report(run), in_plain_words(engine, job, decision))
        typer.echo(f"The report is {run}/report.html")
        report_decision(engine, job, decision)
        prune_after_command(engine, job, settings.artifact_url())


def _require_writable(folder: Path) -> None:
    """Fail now, and not after the training, without leaving an empty folder behind."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise UserError(f"cannot write to --out {folder}: {error.strerror}") from None


@app.command(hidden=True)
def train_round(run: str, index: int, require_gpu: bool = False) -> None:
    """Train one round of the run at an artifact URL."""
    from er_core.matching.neural.extra import has_gpu
    from er_core.workflows.debias import steps as debias_steps

    if require_gpu:
        extras.require("training on a GPU", "neural")
        if not has_gpu():
            raise UserError(
                "this pod was promised a GPU and finds none. The training image needs NVIDIA's "
                "driver 580 or later on the node; to train without a GPU, set ER_TRAIN_GPUS=0"
            )
    debias_steps.train(run, index)
