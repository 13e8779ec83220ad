"""Ranking a file of scores, and the commands that feed, drain and repair a stream."""

import math
import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from er_core.cli.database import database
from er_core.cli.options import JobPath, Overrides
from er_core.errors import UserError
from er_core.limits import MAX_TOP_K
from er_core.output import write_rows
from er_core.settings import current_user

app = typer.Typer()


class _Ranking(StrEnum):
    fair = "fair"
    score = "score"


@app.command()
def rank(
    scores: Annotated[Path, typer.Argument(help="Scored pairs, such as `er score` writes.")],
    top_k: Annotated[int, typer.Option(metavar="K", help="How many pairs to return.")],
    groups: Annotated[
        str, typer.Option(metavar="A,B", help="The groups, in the order of their turns.")
    ] = "",
    threshold: Annotated[
        float | None, typer.Option(help="The lowest score to rank. Default: the match column.")
    ] = None,
    ranking: Annotated[_Ranking, typer.Option(help="By turns, or by score alone.")] = _Ranking.fair,
    dedupe: Annotated[bool, typer.Option("--dedupe", help="Both ids are of one table.")] = False,
) -> None:
    """Print the fair top-k of a score file as CSV."""
    if not 1 <= top_k <= MAX_TOP_K:  # Before a large file is read.
        raise UserError(f"--top-k must be between 1 and the limit of {MAX_TOP_K:,}")
    from er_core.records import read_scores
    from er_core.resolving import rank_scores
    from er_core.resolving.scored import RankedPair, RankedPairOfSources

    scored = read_scores(scores)
    result = rank_scores(
        scored,
        top_k=top_k,
        groups=[name.strip() for name in groups.split(",") if name.strip()],
        threshold=threshold,
        ranking=ranking.value,
        dedupe=dedupe,
    )
    shape = RankedPairOfSources if {"left_source", "right_source"} <= set(scored) else RankedPair
    write_rows(sys.stdout, [["rank", *shape._fields]])
    write_rows(sys.stdout, ((place, *match) for place, match in enumerate(result.matches, 1)))


@app.command()
def send(
    job_path: JobPath,
    pairs: Annotated[Path, typer.Argument(help="Pairs of ids: left_id,right_id.")],
    batch_size: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Pairs to send at a time.")
    ] = None,
    interval: Annotated[
        float, typer.Option(metavar="S", min=0, max=86_400, help="Seconds between batches.")
    ] = 0,
    overrides: Overrides = None,
) -> None:
    """Publish pairs, with their records, to the job's topic."""
    from er_core import settings
    from er_core.job import load_job
    from er_core.records import read_pairs
    from er_core.streaming import Broker
    from er_core.workflows.inputs.loading import load_tables
    from er_core.workflows.stream.sending import send_pairs

    job = load_job(job_path, overrides or ())
    with Broker(settings.kafka_config()) as broker:
        tables = load_tables(job)
        count = send_pairs(
            broker,
            job,
            tables,
            read_pairs(pairs, tables, encoding=job.encoding),
            batch_size=batch_size,
            interval=interval,
            where=str(pairs),
        )
    typer.echo(f"Sent {count:,} pairs to {job.topic}")


@app.command()
def drain(
    job_path: JobPath,
    idle_seconds: Annotated[
        float, typer.Option(metavar="S", min=0, help="Stop once nothing has come for this long.")
    ] = 2,
    share: Annotated[
        tuple[int, int],
        typer.Option(metavar="I N", help="Take only the partitions whose number is I modulo N."),
    ] = (0, 1),
    skip_unreadable: Annotated[
        bool,
        typer.Option("--skip-unreadable", help="Make dead letters of a topic that can't be read."),
    ] = False,
    overrides: Overrides = None,
) -> None:
    """Score the job's topic into Postgres until it is idle."""
    from er_core import settings
    from er_core.job import load_job
    from er_core.streaming import Broker
    from er_core.workflows.stream import draining

    if not 0 <= share[0] < share[1]:
        raise UserError("--share I N needs I from 0 to N - 1")
    job = load_job(job_path, overrides or ())
    with database() as engine, Broker(settings.kafka_config()) as broker:
        artifact_url = None
        with suppress(UserError):  # Without one, the blocking index is built anew when needed.
            artifact_url = settings.artifact_url()
        summary = draining.drain(
            engine,
            broker,
            job,
            share=share,
            max_seconds=math.inf,
            idle_seconds=idle_seconds,
            artifact_url=artifact_url,
            skip_unreadable=skip_unreadable,
        )
    typer.echo(f"Drained {summary}")


@app.command()
def replay(
    job_path: JobPath,
    letter_ids: Annotated[
        list[int] | None,
        typer.Argument(metavar="[LETTER_ID]...", min=1, max=2**63 - 1, help="Default: all."),
    ] = None,
    message: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A corrected message for one letter.")
    ] = None,
    overrides: Overrides = None,
) -> None:
    """Try the job's dead letters again."""
    from er_core.job import load_job
    from er_core.workflows.stream import dead_letters

    job = load_job(job_path, overrides or ())
    corrected = message.read_bytes() if message else None
    with database() as engine:
        summary = dead_letters.replay(engine, job, letter_ids or (), corrected=corrected)
    typer.echo(f"Replayed {summary.replayed:,} dead letters")
    if summary.outdated:
        typer.echo(f"{summary.outdated:,} of them lost to a higher version of their record")
    if summary.remaining:
        typer.echo(
            f"{summary.remaining:,} remain in er.dead_letters; first: {summary.first_reason}"
        )


@app.command()
def resume(job_path: JobPath, overrides: Overrides = None) -> None:
    """Let a stream that missed messages go on."""
    from er_core.job import load_job
    from er_core.workflows.stream import status

    job = load_job(job_path, overrides or ())
    with database() as engine:
        missed = status.resume(engine, job, who=current_user())
    for text in missed:
        typer.echo(f"Accepted: {text}")
    typer.echo(
        "The stream goes on." if missed else "The stream is not stopped for missed messages."
    )
